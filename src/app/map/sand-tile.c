/* One square of a scene at one scale, as a texture.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-tile.h"

#include <math.h>

#include "sand-name-cache.h"
#include "sand-raster.h"
#include "sand-texture.h"

struct _SandTile
{
  const SandTileSource *source;
  SandBounds pixels;  /* from the table's origin */
  SandRaster *raster; /* while its first picture is being made */

  cairo_surface_t *bare;     /* without names; NULL where there is nothing to show */
  cairo_surface_t *lettered; /* owned by the texture */
  guint64 names_digest;      /* the digest of the names on it */
  GdkTexture *texture;

  gboolean spoilt;
  SandBounds stain; /* what is out of date, in inches */
};

SandBounds
sand_tile_get_region (const SandTile *self)
{
  return sand_bounds_scale (self->pixels, 1 / self->source->scale);
}

static double
get_fringe (const SandTile *self)
{
  return SAND_COUNTER_FRINGE / self->source->scale;
}

static gboolean
is_blank (const SandTile *self)
{
  SandBounds near = sand_bounds_grow (sand_tile_get_region (self), get_fringe (self));
  SandBounds table = sand_scene_get_bounds (self->source->scene);
  g_autoptr (GPtrArray) none =
    sand_bounds_overlap (&table, &near) ? NULL : sand_scene_query (self->source->scene, near, 0);

  return none != NULL;
}

/* A new picture, with whatever the tile has but its names. */
static cairo_t *
begin_copy (const SandTile *self)
{
  cairo_t *cr = sand_texture_begin (SAND_TILE_SIZE, SAND_TILE_SIZE, self->source->factor);

  if (self->bare != NULL)
    {
      cairo_set_source_surface (cr, self->bare, 0, 0);
      cairo_paint (cr);
    }
  return cr;
}

static void
draw_scene (const SandTile *self, cairo_t *cr)
{
  SandCanvas canvas;

  cairo_translate (cr, -self->pixels.left, -self->pixels.top);
  canvas = sand_canvas_begin (cr, self->source->scale);
  sand_scene_draw (self->source->scene, &canvas);
  sand_canvas_end (&canvas);
}

static void
show (SandTile *self, cairo_surface_t *surface, guint64 names_digest)
{
  g_clear_object (&self->texture);
  self->texture = surface != NULL ? sand_texture_share (surface) : NULL;
  self->lettered = surface;
  self->names_digest = names_digest;
}

/* Takes @picture, which may be NULL. */
static void
set_picture (SandTile *self, cairo_t *picture)
{
  g_clear_pointer (&self->bare, cairo_surface_destroy);
  self->bare = picture != NULL ? sand_texture_end_as_surface (picture) : NULL;
  show (self, self->bare, 0);
}

SandTile *
sand_tile_new (const SandTileSource *source, int column, int row)
{
  SandTile *self = g_new0 (SandTile, 1);

  self->source = source;
  self->pixels = sand_bounds_scale ((SandBounds){ column, row, column + 1, row + 1 }, SAND_TILE_SIZE);
  if (!is_blank (self))
    {
      cairo_t *recording = sand_raster_begin (SAND_TILE_SIZE);

      draw_scene (self, recording);
      self->raster = sand_raster_new (recording, begin_copy (self));
    }

  return self;
}

void
sand_tile_free (SandTile *self)
{
  g_clear_pointer (&self->raster, sand_raster_free);
  set_picture (self, NULL);
  g_free (self);
}

gboolean
sand_tile_collect (SandTile *self, gint64 deadline)
{
  cairo_t *picture = self->raster != NULL ? sand_raster_steal_result (self->raster, deadline) : NULL;

  if (picture != NULL)
    {
      set_picture (self, picture);
      g_clear_pointer (&self->raster, sand_raster_free);
    }

  return self->raster == NULL;
}

void
sand_tile_invalidate (SandTile *self, GArray *regions)
{
  SandBounds covered = sand_tile_get_region (self);

  for (guint i = 0; i < regions->len; i++)
    {
      SandBounds stain = sand_bounds_grow (g_array_index (regions, SandBounds, i), get_fringe (self));

      if (sand_bounds_overlap (&stain, &covered))
        {
          self->stain = self->spoilt ? sand_bounds_join (self->stain, stain) : stain;
          self->spoilt = TRUE;
        }
    }
}

gboolean
sand_tile_needs_mending (const SandTile *self)
{
  return self->spoilt && self->raster == NULL;
}

/* Wipes the stain off a copy of the tile, and leaves nothing else to draw on. */
static void
wipe_stain (const SandTile *self, cairo_t *cr)
{
  SandBounds stain = sand_bounds_scale (self->stain, self->source->scale);
  double x = self->pixels.left, y = self->pixels.top;
  double left = floor (MAX (stain.left - x, 0)), top = floor (MAX (stain.top - y, 0));

  cairo_rectangle (cr, left, top, ceil (MIN (stain.right - x, SAND_TILE_SIZE)) - left,
                   ceil (MIN (stain.bottom - y, SAND_TILE_SIZE)) - top);
  cairo_clip (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
  cairo_paint (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
}

void
sand_tile_mend (SandTile *self)
{
  cairo_t *cr = is_blank (self) ? NULL : begin_copy (self);

  if (cr != NULL && self->bare != NULL)
    wipe_stain (self, cr);
  if (cr != NULL)
    draw_scene (self, cr);
  set_picture (self, cr);
  self->spoilt = FALSE;
}

gboolean
sand_tile_letter (SandTile *self, SandNames *names)
{
  guint64 names_digest = sand_name_cache_digest (names, self->pixels);
  cairo_surface_t *surface;
  cairo_t *cr;

  if (self->bare == NULL || names_digest == self->names_digest)
    return FALSE;

  cr = begin_copy (self);
  sand_name_cache_paste (names, self->pixels, cr);
  surface = sand_texture_end_as_surface (cr);
  show (self, surface, names_digest);
  cairo_surface_destroy (surface);
  return TRUE;
}

void
sand_tile_paint (const SandTile *self, cairo_t *cr)
{
  if (self->lettered == NULL)
    return;

  cairo_set_source_surface (cr, self->lettered, self->pixels.left, self->pixels.top);
  cairo_paint (cr);
}

/* In whole pixels of the widget, so that stretched tiles share their edges. */
static cairo_rectangle_int_t
find_place (const SandTile *self, const SandCamera *camera)
{
  SandBounds region = sand_tile_get_region (self);
  SandPoint first = sand_camera_from_table (camera, (SandPoint){ region.left, region.top });
  SandPoint last = sand_camera_from_table (camera, (SandPoint){ region.right, region.bottom });
  int x = (int) lround (first.x), y = (int) lround (first.y);

  return (cairo_rectangle_int_t){ x, y, (int) lround (last.x) - x, (int) lround (last.y) - y };
}

/* The GL renderer shades all of a clipped texture, and a stretched tile can cover the window. So only the
 * pixels that @part needs are handed to it. */
static void
snapshot_part (const SandTile *self,
               GtkSnapshot *snapshot,
               const SandPixelGrid *grid,
               const cairo_rectangle_int_t *place,
               const cairo_rectangle_int_t *part)
{
  int size = gdk_texture_get_width (self->texture);
  graphene_rect_t whole = sand_pixel_grid_snap (grid, place), clip = sand_pixel_grid_snap (grid, part);
  double across = (double) whole.size.width / size, down = (double) whole.size.height / size;
  double x = clip.origin.x - whole.origin.x, y = clip.origin.y - whole.origin.y;
  int left = MAX (0, (int) (x / across) - 1), top = MAX (0, (int) (y / down) - 1);
  int right = MIN (size, (int) ((x + clip.size.width) / across) + 2),
      bottom = MIN (size, (int) ((y + clip.size.height) / down) + 2);
  g_autoptr (GdkTexture) crop =
    sand_texture_crop (self->lettered, &(cairo_rectangle_int_t){ left, top, right - left, bottom - top });

  gtk_snapshot_push_clip (snapshot, &clip);
  gtk_snapshot_append_texture (snapshot, crop,
                               &GRAPHENE_RECT_INIT (whole.origin.x + left * across,
                                                    whole.origin.y + top * down, (right - left) * across,
                                                    (bottom - top) * down));
  gtk_snapshot_pop (snapshot);
}

static void
snapshot_parts (const SandTile *self,
                GtkSnapshot *snapshot,
                const SandPixelGrid *grid,
                const cairo_rectangle_int_t *place,
                const cairo_region_t *area)
{
  cairo_region_t *parts = cairo_region_copy (area);

  cairo_region_intersect_rectangle (parts, place);
  for (int i = 0; i < cairo_region_num_rectangles (parts); i++)
    {
      cairo_rectangle_int_t part;

      cairo_region_get_rectangle (parts, i, &part);
      snapshot_part (self, snapshot, grid, place, &part);
    }
  cairo_region_destroy (parts);
}

void
sand_tile_snapshot (const SandTile *self,
                    GtkSnapshot *snapshot,
                    const SandCamera *camera,
                    const SandPixelGrid *grid,
                    cairo_region_t *area)
{
  cairo_rectangle_int_t widget = { 0, 0, (int) camera->width, (int) camera->height };
  cairo_rectangle_int_t place = find_place (self, camera), part;
  graphene_rect_t whole = sand_pixel_grid_snap (grid, &place);

  if (self->raster != NULL || !gdk_rectangle_intersect (&place, &widget, &part))
    return;
  /* A stand-in for sharper tiles is not mended, and may show a piece that has since been hidden. */
  if (self->spoilt && self->source->scale != camera->scale)
    return;

  if (self->texture != NULL && cairo_region_contains_rectangle (area, &part) == CAIRO_REGION_OVERLAP_IN)
    gtk_snapshot_append_texture (snapshot, self->texture, &whole);
  else if (self->texture != NULL)
    snapshot_parts (self, snapshot, grid, &place, area);
  cairo_region_subtract_rectangle (area, &place);
}
