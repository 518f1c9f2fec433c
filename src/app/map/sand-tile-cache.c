/* A scene at one scale, cut into square textures.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-tile-cache.h"

#include <math.h>

/* Enough to keep the other thread busy, and few enough that little is wasted when the scale changes. */
#define MOST_PENDING 3

typedef struct
{
  int column, row;
} Place;

struct _SandTileCache
{
  SandTileSource source;
  GHashTable *tiles; /* by their Place */
};

static guint
place_hash (gconstpointer data)
{
  const Place *place = data;

  return (guint) place->column * 8191 + (guint) place->row;
}

static gboolean
place_equal (gconstpointer a, gconstpointer b)
{
  const Place *first = a, *second = b;

  return first->column == second->column && first->row == second->row;
}

SandTileCache *
sand_tile_cache_new (const SandScene *scene, double scale, int factor)
{
  SandTileCache *self = g_new (SandTileCache, 1);

  self->source = (SandTileSource){ scene, scale, factor };
  self->tiles = g_hash_table_new_full (place_hash, place_equal, g_free, (GDestroyNotify) sand_tile_free);

  return self;
}

void
sand_tile_cache_free (SandTileCache *self)
{
  g_hash_table_unref (self->tiles);
  g_free (self);
}

void
sand_tile_cache_set_scene (SandTileCache *self, const SandScene *scene)
{
  self->source.scene = scene;
}

double
sand_tile_cache_get_scale (const SandTileCache *self)
{
  return self->source.scale;
}

void
sand_tile_cache_invalidate (SandTileCache *self, GArray *regions)
{
  GHashTableIter iter;
  gpointer tile;

  g_hash_table_iter_init (&iter, self->tiles);
  while (g_hash_table_iter_next (&iter, NULL, &tile))
    sand_tile_invalidate (tile, regions);
}

/* Takes in the tiles that are ready, and returns how many are not. */
static int
collect_tiles (SandTileCache *self, gint64 deadline)
{
  GHashTableIter iter;
  int n_pending = 0;
  gpointer tile;

  g_hash_table_iter_init (&iter, self->tiles);
  while (g_hash_table_iter_next (&iter, NULL, &tile))
    n_pending += !sand_tile_collect (tile, deadline);

  return n_pending;
}

/* The tile over @region that most needs drawing: a spoilt one, or else the missing one nearest the middle. */
static gboolean
find_work (const SandTileCache *self, SandBounds region, Place *place)
{
  SandBounds span = sand_bounds_scale (region, self->source.scale / SAND_TILE_SIZE);
  SandPoint middle = sand_bounds_to_box (span).centre;
  double least = INFINITY;

  for (int row = (int) floor (span.top); row < span.bottom; row++)
    for (int column = (int) floor (span.left); column < span.right; column++)
      {
        Place here = { column, row };
        const SandTile *tile = g_hash_table_lookup (self->tiles, &here);
        double distance =
          tile != NULL ? -1 : sand_point_distance (middle, (SandPoint){ column + 0.5, row + 0.5 });

        if ((tile == NULL || sand_tile_needs_mending (tile)) && distance < least)
          {
            least = distance;
            *place = here;
          }
      }

  return isfinite (least);
}

static SandTile *
add_tile (SandTileCache *self, Place place)
{
  SandTile *tile = sand_tile_new (&self->source, place.column, place.row);

  g_hash_table_insert (self->tiles, g_memdup2 (&place, sizeof place), tile);
  return tile;
}

static gboolean
work (SandTileCache *self, SandBounds region, gint64 deadline, int most_pending)
{
  int n_pending = collect_tiles (self, 0);
  Place place = { 0 };

  for (gboolean first = TRUE; find_work (self, region, &place); first = FALSE)
    {
      SandTile *tile = g_hash_table_lookup (self->tiles, &place);

      if ((!first && g_get_monotonic_time () > deadline) || (tile == NULL && n_pending >= most_pending))
        return FALSE;

      if (tile != NULL)
        sand_tile_mend (tile);
      else
        n_pending += !sand_tile_collect (add_tile (self, place), 0);
    }

  return n_pending == 0;
}

gboolean
sand_tile_cache_mend (SandTileCache *self, SandBounds region, gint64 deadline)
{
  return work (self, region, deadline, 0);
}

gboolean
sand_tile_cache_build (SandTileCache *self, SandBounds region, gint64 deadline)
{
  return work (self, region, deadline, MOST_PENDING);
}

void
sand_tile_cache_order (SandTileCache *self, SandBounds region)
{
  Place place = { 0 };

  g_return_if_fail (g_hash_table_size (self->tiles) == 0);

  while (find_work (self, region, &place))
    add_tile (self, place);
}

void
sand_tile_cache_wait (SandTileCache *self, gint64 deadline)
{
  collect_tiles (self, deadline);
}

static gboolean
overlaps (const SandTile *tile, const SandBounds *region)
{
  SandBounds covered = sand_tile_get_region (tile);

  return sand_bounds_overlap (&covered, region);
}

gboolean
sand_tile_cache_letter (SandTileCache *self, SandBounds region, SandNames *names)
{
  gboolean changed = FALSE;
  GHashTableIter iter;
  gpointer tile;

  g_hash_table_iter_init (&iter, self->tiles);
  while (g_hash_table_iter_next (&iter, NULL, &tile))
    if (overlaps (tile, &region))
      changed |= sand_tile_letter (tile, names);

  return changed;
}

void
sand_tile_cache_trim (SandTileCache *self, SandBounds region)
{
  GHashTableIter iter;
  gpointer tile;

  g_hash_table_iter_init (&iter, self->tiles);
  while (g_hash_table_iter_next (&iter, NULL, &tile))
    if (!overlaps (tile, &region))
      g_hash_table_iter_remove (&iter);
}

void
sand_tile_cache_paint (SandTileCache *self, cairo_t *cr)
{
  GHashTableIter iter;
  gpointer tile;

  g_hash_table_iter_init (&iter, self->tiles);
  while (g_hash_table_iter_next (&iter, NULL, &tile))
    sand_tile_paint (tile, cr);
}

void
sand_tile_cache_snapshot (SandTileCache *self,
                          GtkSnapshot *snapshot,
                          const SandCamera *camera,
                          const SandPixelGrid *grid,
                          cairo_region_t *area)
{
  GHashTableIter iter;
  gpointer tile;

  g_hash_table_iter_init (&iter, self->tiles);
  while (g_hash_table_iter_next (&iter, NULL, &tile) && !cairo_region_is_empty (area))
    sand_tile_snapshot (tile, snapshot, camera, grid, area);
}
