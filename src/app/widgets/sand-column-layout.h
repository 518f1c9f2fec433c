/* A layout for a bin of wrapping text, whose height follows from its width and never the other way about.
 *
 * Scrolled windows and boxes ask a child how wide it must be to fit a height, and GTK answers by laying out
 * every label again and again in a search. This layout never passes that question on.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#define SAND_TYPE_COLUMN_LAYOUT (sand_column_layout_get_type ())
G_DECLARE_FINAL_TYPE (SandColumnLayout, sand_column_layout, SAND, COLUMN_LAYOUT, GtkLayoutManager)

/* A bin with this layout. */
GtkWidget *sand_column_new (GtkWidget *child);
