/* The map, as a picture for a phone.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-model.h"

/* Its size, and where the table lies in it; null if the game has no map. */
SandNode *sand_page_describe_map (SandView *view, guint version);

/* Reads the game before it returns, and makes the JPEG off the main thread. The view must have a board. */
void sand_page_draw_map_async (SandView *view, GAsyncReadyCallback callback, gpointer data);
GBytes *sand_page_draw_map_finish (GAsyncResult *result, GError **error);
