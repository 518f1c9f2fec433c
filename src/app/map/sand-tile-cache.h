/* A scene at one scale, cut into square textures that are drawn when needed and mended where it changes.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-tile.h"

typedef struct _SandTileCache SandTileCache;

/* Borrows @scene. Regions are in inches. */
SandTileCache *sand_tile_cache_new (const SandScene *scene, double scale, int factor);
void sand_tile_cache_free (SandTileCache *self);
void sand_tile_cache_set_scene (SandTileCache *self, const SandScene *scene);
double sand_tile_cache_get_scale (const SandTileCache *self);

/* Marks the drawings within these SandBounds as out of date. They are still shown until mended. */
void sand_tile_cache_invalidate (SandTileCache *self, GArray *regions);
/* Mends and draws the tiles over @region, from the middle outwards: at least one, and more until the
 * monotonic time @deadline. Returns whether all are ready.
 * A missing tile is finished on another thread, and taken in by a later call. */
gboolean sand_tile_cache_build (SandTileCache *self, SandBounds region, gint64 deadline);
/* The same, but begins no new tile. */
gboolean sand_tile_cache_mend (SandTileCache *self, SandBounds region, gint64 deadline);
/* Sends all the tiles over @region of a new cache to the other thread. */
void sand_tile_cache_order (SandTileCache *self, SandBounds region);
/* Takes in each tile that the other thread finishes by the monotonic time @deadline. */
void sand_tile_cache_wait (SandTileCache *self, gint64 deadline);
/* Has the tiles over @region show @names, which are arranged for the cache's scale. Returns whether that
 * changed any. */
gboolean sand_tile_cache_letter (SandTileCache *self, SandBounds region, SandNames *names);
/* Forgets the tiles outside @region. */
void sand_tile_cache_trim (SandTileCache *self, SandBounds region);

/* Paints the tiles that it has, in pixels from the table's origin. */
void sand_tile_cache_paint (SandTileCache *self, cairo_t *cr);
/* Shows the tiles that it has within @area of the widget, stretched to the camera's scale, and takes what
 * they cover out of @area. */
void sand_tile_cache_snapshot (SandTileCache *self,
                               GtkSnapshot *snapshot,
                               const SandCamera *camera,
                               const SandPixelGrid *grid,
                               cairo_region_t *area);
