/* The map's names as pictures, for pasting into its tiles. A hundred textures of their own would cost each
 * frame as much as the tiles do.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <gtk/gtk.h>

#include "sand-camera.h"
#include "sand-name-placement.h"

/* Places and draws the names in sight. FALSE if some must wait for another frame. */
gboolean sand_name_cache_prepare (SandNames *names, const SandCamera *camera, int factor);

/* An @area is in pixels from the table's origin. Its digest changes with the names that reach into it, and is
 * 0 when there are none. */
guint64 sand_name_cache_digest (SandNames *names, SandBounds area);
void sand_name_cache_paste (SandNames *names, SandBounds area, cairo_t *cr);

/* Prepares the names and shows them as textures after all, for a map that draws between them and its tiles.
 */
gboolean
sand_name_cache_snapshot (SandNames *names, GtkSnapshot *snapshot, const SandCamera *camera, int factor);
