/* Panels keep the sizes to which they have been dragged, from one run to the next.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

/* The panel is whichever child of @paned does not grow with the window. @name must be static. */
void sand_keep_panel_size (GtkPaned *paned, const char *name);
