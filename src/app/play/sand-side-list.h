/* What every side has recorded, for an action that each takes in its turn. It emits "chosen" with a side.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <gtk/gtk.h>

#include "sand-request.h"

#define SAND_TYPE_SIDE_LIST (sand_side_list_get_type ())
G_DECLARE_FINAL_TYPE (SandSideList, sand_side_list, SAND, SIDE_LIST, GtkBox)

/* Marks the request's own side. For any other sort of action, the list is hidden. */
void sand_side_list_show (SandSideList *self, SandRequest *request);
