/* The manual: the pages under docs/ that are built into the program.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#define SAND_TYPE_HELP_WINDOW (sand_help_window_get_type ())
G_DECLARE_FINAL_TYPE (SandHelpWindow, sand_help_window, SAND, HELP_WINDOW, AdwWindow)

/* Opens it beside @parent, or raises it, at a page such as "custom-rules". */
void sand_help_window_present (GtkWindow *parent, const char *page);
