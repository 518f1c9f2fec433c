/* Two children: words, and the controls that go with them. The controls stand beside the words and are never
 * squeezed. Where that would leave the words too little room, they go underneath.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <gtk/gtk.h>

#define SAND_TYPE_TWO_UP (sand_two_up_get_type ())
G_DECLARE_FINAL_TYPE (SandTwoUp, sand_two_up, SAND, TWO_UP, GtkWidget)
