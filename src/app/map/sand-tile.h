/* One square of a scene at one scale, as a texture.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <gtk/gtk.h>

#include "sand-camera.h"
#include "sand-name-placement.h"

#define SAND_TILE_SIZE 256

/* What all the tiles of a cache have in common. */
typedef struct
{
  const SandScene *scene;
  double scale;
  int factor;
} SandTileSource;

typedef struct _SandTile SandTile;

/* Borrows @source, and has another thread draw the tile. */
SandTile *sand_tile_new (const SandTileSource *source, int column, int row);
void sand_tile_free (SandTile *self);
/* In inches. */
SandBounds sand_tile_get_region (const SandTile *self);

/* Takes in the other thread's work, if that is done by the monotonic time @deadline. Returns whether the tile
 * is drawn. */
gboolean sand_tile_collect (SandTile *self, gint64 deadline);

/* Marks what lies within these SandBounds as out of date. It is still shown until mended. */
void sand_tile_invalidate (SandTile *self, GArray *regions);
gboolean sand_tile_needs_mending (const SandTile *self);
void sand_tile_mend (SandTile *self);
/* Has it show @names, which are arranged for its scale. Returns whether that changed it. */
gboolean sand_tile_letter (SandTile *self, SandNames *names);

/* In pixels from the table's origin. */
void sand_tile_paint (const SandTile *self, cairo_t *cr);
/* If it is drawn, shows what lies within @area of the widget, stretched to the camera's scale, and takes that
 * out of @area. */
void sand_tile_snapshot (const SandTile *self,
                         GtkSnapshot *snapshot,
                         const SandCamera *camera,
                         const SandPixelGrid *grid,
                         cairo_region_t *area);
