/* The bottom layer of the map: the table, all that stands on it and their names, from cached tiles.
 *
 * Each pixel comes from the best cache that has it: the one at the camera's scale, the last finished one, or
 * a coarse one of the whole table. So a frame never waits for more than a few tiles to be drawn.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-tile-cache.h"

typedef struct _SandTileLayer SandTileLayer;

/* Borrows @scene. */
SandTileLayer *sand_tile_layer_new (const SandScene *scene);
void sand_tile_layer_free (SandTileLayer *self);

/* Sets the other thread to the coarse cache at once. The first frame waits a moment for it. */
void sand_tile_layer_sketch (SandTileLayer *self);
/* Takes note of the SandBounds that a step has changed. */
void sand_tile_layer_invalidate (SandTileLayer *self, GArray *regions);
/* Goes over to a scene that is the same outside these SandBounds. */
void sand_tile_layer_set_scene (SandTileLayer *self, const SandScene *scene, GArray *differences);
/* @names may be NULL. Returns FALSE if it needs another frame to finish. */
gboolean sand_tile_layer_snapshot (SandTileLayer *self,
                                   GtkSnapshot *snapshot,
                                   const SandCamera *camera,
                                   const SandPixelGrid *grid,
                                   SandNames *names);
