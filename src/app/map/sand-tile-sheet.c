/* A scene at one scale, cut into square textures.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-tile-sheet.h"

#include <math.h>

#include "sand-lettering.h"
#include "sand-picture.h"
#include "sand-raster.h"

/* Enough to keep the other thread busy, and few enough that little is wasted when the scale changes. */
#define MOST_PENDING 3

typedef struct
{
  int column, row;
  cairo_surface_t *bare;  /* without names; NULL where there is nothing to show */
  cairo_surface_t *shown; /* the pixels of… */
  GdkTexture *texture;    /* …this, which owns them */
  guint64 lettering;      /* the digest of the names on it */
  SandRaster *raster;     /* while its first picture is being made */
  gboolean spoilt;
  SandBounds stain; /* what is out of date, in inches */
} Tile;

struct _SandTileSheet
{
  const SandScene *scene;
  double scale;
  int factor;
  GHashTable *tiles; /* a set */
};

static guint
tile_hash (gconstpointer data)
{
  const Tile *tile = data;

  return (guint) tile->column * 8191 + (guint) tile->row;
}

static gboolean
tile_equal (gconstpointer a, gconstpointer b)
{
  const Tile *first = a, *second = b;

  return first->column == second->column && first->row == second->row;
}

static void
tile_free (gpointer data)
{
  Tile *tile = data;

  g_clear_pointer (&tile->raster, sand_raster_free);
  g_clear_pointer (&tile->bare, cairo_surface_destroy);
  g_clear_object (&tile->texture);
  g_free (tile);
}

SandTileSheet *
sand_tile_sheet_new (const SandScene *scene, double scale, int factor)
{
  SandTileSheet *self = g_new (SandTileSheet, 1);

  *self =
    (SandTileSheet){ scene, scale, factor, g_hash_table_new_full (tile_hash, tile_equal, tile_free, NULL) };

  return self;
}

void
sand_tile_sheet_free (SandTileSheet *self)
{
  g_hash_table_unref (self->tiles);
  g_free (self);
}

double
sand_tile_sheet_get_scale (const SandTileSheet *self)
{
  return self->scale;
}

static SandBounds
get_tile_region (const SandTileSheet *self, const Tile *tile)
{
  return sand_bounds_scale ((SandBounds){ tile->column, tile->row, tile->column + 1, tile->row + 1 },
                            SAND_TILE_SIZE / self->scale);
}

void
sand_tile_sheet_spoil (SandTileSheet *self, GArray *regions)
{
  double fringe = SAND_COUNTER_FRINGE / self->scale;
  GHashTableIter iter;
  Tile *tile;

  g_hash_table_iter_init (&iter, self->tiles);
  while (g_hash_table_iter_next (&iter, (gpointer *) &tile, NULL))
    {
      SandBounds near = sand_bounds_grow (get_tile_region (self, tile), fringe);

      for (guint i = 0; i < regions->len; i++)
        if (sand_bounds_overlap (&g_array_index (regions, SandBounds, i), &near))
          {
            SandBounds stain = sand_bounds_grow (g_array_index (regions, SandBounds, i), fringe);

            tile->stain = tile->spoilt ? sand_bounds_join (tile->stain, stain) : stain;
            tile->spoilt = TRUE;
          }
    }
}

static gboolean
is_blank (const SandTileSheet *self, const Tile *tile)
{
  SandBounds near = sand_bounds_grow (get_tile_region (self, tile), SAND_COUNTER_FRINGE / self->scale);
  SandBounds table = sand_scene_get_bounds (self->scene);
  g_autoptr (GPtrArray) none =
    sand_bounds_overlap (&table, &near) ? NULL : sand_scene_query (self->scene, near, 0);

  return none != NULL;
}

static cairo_t *
begin_copy (const SandTileSheet *self, const Tile *tile)
{
  cairo_t *cr = sand_picture_begin (SAND_TILE_SIZE, SAND_TILE_SIZE, self->factor);

  if (tile->bare != NULL)
    {
      cairo_set_source_surface (cr, tile->bare, 0, 0);
      cairo_paint (cr);
    }
  return cr;
}

/* Wipes the stain off a copy of the tile, and leaves nothing else to draw on. */
static void
wipe_stain (const SandTileSheet *self, const Tile *tile, cairo_t *cr)
{
  SandBounds stain = sand_bounds_scale (tile->stain, self->scale);
  double x = (double) tile->column * SAND_TILE_SIZE, y = (double) tile->row * SAND_TILE_SIZE;
  double left = floor (MAX (stain.left - x, 0)), top = floor (MAX (stain.top - y, 0));

  cairo_rectangle (cr, left, top, ceil (MIN (stain.right - x, SAND_TILE_SIZE)) - left,
                   ceil (MIN (stain.bottom - y, SAND_TILE_SIZE)) - top);
  cairo_clip (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
  cairo_paint (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
}

static void
paint_tile (const SandTileSheet *self, const Tile *tile, cairo_t *cr)
{
  SandCanvas canvas;

  cairo_translate (cr, (double) -tile->column * SAND_TILE_SIZE, (double) -tile->row * SAND_TILE_SIZE);
  canvas = sand_canvas_begin (cr, self->scale);
  sand_scene_draw (self->scene, &canvas);
  sand_canvas_end (&canvas);
}

/* @bare is taken, and may be NULL. */
static void
set_picture (Tile *tile, cairo_surface_t *bare)
{
  g_clear_pointer (&tile->bare, cairo_surface_destroy);
  g_clear_object (&tile->texture);
  tile->bare = tile->shown = bare;
  tile->texture = bare != NULL ? sand_picture_share (bare) : NULL;
  tile->lettering = 0;
}

static void
send_tile (const SandTileSheet *self, Tile *tile)
{
  cairo_t *cr;

  if (is_blank (self, tile))
    return;
  cr = sand_raster_begin (SAND_TILE_SIZE);
  paint_tile (self, tile, cr);
  tile->raster = sand_raster_new (cr, sand_picture_begin (SAND_TILE_SIZE, SAND_TILE_SIZE, self->factor));
}

/* Takes in the tiles that are ready, and returns how many are not. */
static int
collect_tiles (SandTileSheet *self, gboolean wait)
{
  GHashTableIter iter;
  int n_pending = 0;
  Tile *tile;

  g_hash_table_iter_init (&iter, self->tiles);
  while (g_hash_table_iter_next (&iter, (gpointer *) &tile, NULL))
    {
      cairo_t *cr = tile->raster != NULL ? sand_raster_steal_result (tile->raster, wait) : NULL;

      if (cr != NULL)
        {
          set_picture (tile, sand_picture_end_as_surface (cr));
          g_clear_pointer (&tile->raster, sand_raster_free);
        }
      n_pending += tile->raster != NULL;
    }
  return n_pending;
}

static void
mend_tile (const SandTileSheet *self, Tile *tile)
{
  cairo_t *cr;

  tile->spoilt = FALSE;
  if (is_blank (self, tile))
    {
      set_picture (tile, NULL);
      return;
    }

  cr = begin_copy (self, tile);
  if (tile->bare != NULL)
    wipe_stain (self, tile, cr);
  paint_tile (self, tile, cr);
  set_picture (tile, sand_picture_end_as_surface (cr));
}

/* The tile over @region that most needs drawing: a spoilt one, or else the missing one nearest the middle. */
static gboolean
find_work (const SandTileSheet *self, SandBounds region, Tile *place)
{
  SandBounds span = sand_bounds_scale (region, self->scale / SAND_TILE_SIZE);
  SandPoint middle = sand_bounds_to_box (span).centre;
  double least = INFINITY;

  for (int row = (int) floor (span.top); row < span.bottom; row++)
    for (int column = (int) floor (span.left); column < span.right; column++)
      {
        Tile here = { .column = column, .row = row };
        const Tile *tile = g_hash_table_lookup (self->tiles, &here);
        double distance =
          tile != NULL ? -1 : sand_point_distance (middle, (SandPoint){ column + 0.5, row + 0.5 });

        if ((tile == NULL || (tile->spoilt && tile->raster == NULL)) && distance < least)
          {
            least = distance;
            *place = here;
          }
      }

  return isfinite (least);
}

static Tile *
start_tile (SandTileSheet *self, const Tile *place)
{
  Tile *tile = g_memdup2 (place, sizeof *place);

  g_hash_table_add (self->tiles, tile);
  send_tile (self, tile);
  return tile;
}

gboolean
sand_tile_sheet_build (SandTileSheet *self, SandBounds region, gint64 deadline)
{
  int n_pending = collect_tiles (self, FALSE);
  Tile place = { 0 };

  for (gboolean first = TRUE; find_work (self, region, &place); first = FALSE)
    {
      Tile *tile = g_hash_table_lookup (self->tiles, &place);

      if ((!first && g_get_monotonic_time () > deadline) || (tile == NULL && n_pending >= MOST_PENDING))
        return FALSE;

      if (tile != NULL)
        mend_tile (self, tile);
      else
        n_pending += start_tile (self, &place)->raster != NULL;
    }

  return n_pending == 0;
}

void
sand_tile_sheet_order (SandTileSheet *self, SandBounds region)
{
  Tile place = { 0 };

  g_return_if_fail (g_hash_table_size (self->tiles) == 0);

  while (find_work (self, region, &place))
    start_tile (self, &place);
}

void
sand_tile_sheet_wait (SandTileSheet *self)
{
  collect_tiles (self, TRUE);
}

static void
letter_tile (const SandTileSheet *self, Tile *tile, SandNames *names)
{
  SandBounds area = sand_bounds_scale (
    (SandBounds){ tile->column, tile->row, tile->column + 1, tile->row + 1 }, SAND_TILE_SIZE);
  guint64 lettering = sand_lettering_digest (names, area);
  cairo_t *cr;

  if (lettering == tile->lettering)
    return;

  cr = begin_copy (self, tile);
  sand_lettering_paste (names, area, cr);
  g_object_unref (tile->texture);
  tile->shown = cairo_get_target (cr);
  tile->texture = sand_picture_end (cr);
  tile->lettering = lettering;
}

void
sand_tile_sheet_letter (SandTileSheet *self, SandBounds region, SandNames *names)
{
  GHashTableIter iter;
  Tile *tile;

  g_hash_table_iter_init (&iter, self->tiles);
  while (g_hash_table_iter_next (&iter, (gpointer *) &tile, NULL))
    {
      SandBounds covered = get_tile_region (self, tile);

      if (tile->bare != NULL && sand_bounds_overlap (&covered, &region))
        letter_tile (self, tile, names);
    }
}

void
sand_tile_sheet_trim (SandTileSheet *self, SandBounds region)
{
  GHashTableIter iter;
  Tile *tile;

  g_hash_table_iter_init (&iter, self->tiles);
  while (g_hash_table_iter_next (&iter, (gpointer *) &tile, NULL))
    {
      SandBounds covered = get_tile_region (self, tile);

      if (!sand_bounds_overlap (&covered, &region))
        g_hash_table_iter_remove (&iter);
    }
}

/* Edges fall on whole pixels, so that stretched tiles meet without a seam. */
static cairo_rectangle_int_t
place_tile (const SandTileSheet *self, const Tile *tile, const SandCamera *camera)
{
  SandBounds region = get_tile_region (self, tile);
  SandPoint first = sand_camera_from_table (camera, (SandPoint){ region.left, region.top });
  SandPoint last = sand_camera_from_table (camera, (SandPoint){ region.right, region.bottom });
  int x = (int) lround (first.x), y = (int) lround (first.y);

  return (cairo_rectangle_int_t){ x, y, (int) lround (last.x) - x, (int) lround (last.y) - y };
}

static graphene_rect_t
to_rect (const cairo_rectangle_int_t *pixels)
{
  return GRAPHENE_RECT_INIT (pixels->x, pixels->y, pixels->width, pixels->height);
}

/* The GL renderer shades all of a clipped texture, and a stretched tile can cover the window. So only the
 * pixels that @part needs are handed to it. */
static void
snapshot_part (GtkSnapshot *snapshot,
               const Tile *tile,
               const cairo_rectangle_int_t *place,
               const cairo_rectangle_int_t *part)
{
  int size = gdk_texture_get_width (tile->texture);
  double across = (double) place->width / size, down = (double) place->height / size;
  int left = MAX (0, (int) ((part->x - place->x) / across) - 1),
      top = MAX (0, (int) ((part->y - place->y) / down) - 1);
  int right = MIN (size, (int) ((part->x + part->width - place->x) / across) + 2),
      bottom = MIN (size, (int) ((part->y + part->height - place->y) / down) + 2);
  g_autoptr (GdkTexture) crop =
    sand_picture_crop (tile->shown, &(cairo_rectangle_int_t){ left, top, right - left, bottom - top });
  graphene_rect_t clip = to_rect (part);

  gtk_snapshot_push_clip (snapshot, &clip);
  gtk_snapshot_append_texture (snapshot, crop,
                               &GRAPHENE_RECT_INIT (place->x + left * across, place->y + top * down,
                                                    (right - left) * across, (bottom - top) * down));
  gtk_snapshot_pop (snapshot);
}

/* Those parts of a tile that lie in @area. What is beyond @window needs no clipping. */
static void
snapshot_tile (GtkSnapshot *snapshot,
               const Tile *tile,
               const cairo_rectangle_int_t *place,
               const cairo_rectangle_int_t *window,
               const cairo_region_t *area)
{
  graphene_rect_t whole = to_rect (place);
  cairo_rectangle_int_t part;
  cairo_region_t *parts;

  if (!gdk_rectangle_intersect (place, window, &part))
    return;
  if (cairo_region_contains_rectangle (area, &part) == CAIRO_REGION_OVERLAP_IN)
    {
      gtk_snapshot_append_texture (snapshot, tile->texture, &whole);
      return;
    }

  parts = cairo_region_copy (area);
  cairo_region_intersect_rectangle (parts, place);
  for (int i = 0; i < cairo_region_num_rectangles (parts); i++)
    {
      cairo_region_get_rectangle (parts, i, &part);
      snapshot_part (snapshot, tile, place, &part);
    }
  cairo_region_destroy (parts);
}

void
sand_tile_sheet_snapshot (SandTileSheet *self,
                          GtkSnapshot *snapshot,
                          const SandCamera *camera,
                          cairo_region_t *area)
{
  cairo_rectangle_int_t window = { 0, 0, (int) camera->width, (int) camera->height };
  GHashTableIter iter;
  Tile *tile;

  g_hash_table_iter_init (&iter, self->tiles);
  while (g_hash_table_iter_next (&iter, (gpointer *) &tile, NULL) && !cairo_region_is_empty (area))
    {
      cairo_rectangle_int_t place = place_tile (self, tile, camera);

      if (tile->raster != NULL)
        continue;
      if (tile->texture != NULL)
        snapshot_tile (snapshot, tile, &place, &window, area);
      cairo_region_subtract_rectangle (area, &place);
    }
}
