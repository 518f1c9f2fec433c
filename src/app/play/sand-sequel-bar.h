/* The bar that says what can follow a finished game. It also opens the battles that a campaign stages.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <gtk/gtk.h>

#include "sand-desk.h"

#define SAND_TYPE_SEQUEL_BAR (sand_sequel_bar_get_type ())
G_DECLARE_FINAL_TYPE (SandSequelBar, sand_sequel_bar, SAND, SEQUEL_BAR, GtkBox)

void sand_sequel_bar_attach (SandSequelBar *self, SandDesk *desk);
