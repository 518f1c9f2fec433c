/* Two children: words, and the controls that go with them. The controls stand beside the words and are never
 * squeezed. Where that would leave the words too little room, they go underneath.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <gtk/gtk.h>

#define SAND_TYPE_SIDE_BY_SIDE (sand_side_by_side_get_type ())
G_DECLARE_FINAL_TYPE (SandSideBySide, sand_side_by_side, SAND, SIDE_BY_SIDE, GtkWidget)
