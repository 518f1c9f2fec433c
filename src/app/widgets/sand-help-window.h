/* The window that shows the manual, with its contents, a search and a way back.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#define SAND_TYPE_HELP_WINDOW (sand_help_window_get_type ())
G_DECLARE_FINAL_TYPE (SandHelpWindow, sand_help_window, SAND, HELP_WINDOW, AdwWindow)

/* Opens it beside @parent, or raises it, at a link such as "custom-rules" or "umpiring#files". Borrowed. */
GtkWindow *sand_help_window_present (GtkWindow *parent, const char *link);
