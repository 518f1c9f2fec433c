/* The first page: games to continue, and the shipped scenarios.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#define SAND_TYPE_START_PAGE (sand_start_page_get_type ())
G_DECLARE_FINAL_TYPE (SandStartPage, sand_start_page, SAND, START_PAGE, GtkBox)
