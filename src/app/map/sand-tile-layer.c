/* The bottom layer of the map.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-tile-layer.h"

#include "sand-land.h"
#include "sand-name-cache.h"
#include "sand-texture.h"

/* The time that one frame may spend on tiles. */
#define BUDGET (2 * G_TIME_SPAN_MILLISECOND)
#define BUDGET_FIRST (50 * G_TIME_SPAN_MILLISECOND)
#define BUDGET_AFTER_STEP (25 * G_TIME_SPAN_MILLISECOND)

/* How long the map must be left alone before it works ahead, and the time between tiles when it does. */
#define REST_MS 120
#define PAUSE_MS 2

#define COARSE_SIZE (3 * SAND_TILE_SIZE)

struct _SandTileLayer
{
  const SandScene *scene;
  int factor; /* of the sharp cache */

  SandTileCache *sharp, *former, *coarse;
  gboolean sharp_was_finished;
  gboolean stepped;
  SandBounds region; /* in sight at the last frame */
  guint after_frame, timeout;

  SandCamera camera; /* at the last frame */
  gboolean finished; /* that frame lacked nothing, and nothing has changed since */
  GdkTexture *still; /* the same as one picture, which is quicker to show than its tiles */
};

SandTileLayer *
sand_tile_layer_new (const SandScene *scene)
{
  SandTileLayer *self = g_new0 (SandTileLayer, 1);
  SandBox table = sand_bounds_to_box (sand_scene_get_bounds (scene));

  self->scene = scene;
  self->coarse = sand_tile_cache_new (scene, COARSE_SIZE / MAX (table.width, table.depth), 1);

  return self;
}

void
sand_tile_layer_free (SandTileLayer *self)
{
  g_clear_handle_id (&self->after_frame, g_source_remove);
  g_clear_handle_id (&self->timeout, g_source_remove);
  g_clear_pointer (&self->sharp, sand_tile_cache_free);
  g_clear_pointer (&self->former, sand_tile_cache_free);
  sand_tile_cache_free (self->coarse);
  g_clear_object (&self->still);
  g_free (self);
}

void
sand_tile_layer_sketch (SandTileLayer *self)
{
  sand_tile_cache_order (self->coarse, sand_scene_get_bounds (self->scene));
}

static void
stir (SandTileLayer *self)
{
  self->finished = FALSE;
  g_clear_object (&self->still);
}

void
sand_tile_layer_invalidate (SandTileLayer *self, GArray *regions)
{
  if (regions->len == 0)
    return;

  stir (self);
  self->stepped = TRUE;
  g_clear_pointer (&self->former, sand_tile_cache_free);
  sand_tile_cache_invalidate (self->coarse, regions);
  if (self->sharp != NULL)
    sand_tile_cache_invalidate (self->sharp, regions);
}

void
sand_tile_layer_set_scene (SandTileLayer *self, const SandScene *scene, GArray *differences)
{
  self->scene = scene;
  g_clear_pointer (&self->former, sand_tile_cache_free);
  sand_tile_cache_set_scene (self->coarse, scene);
  if (self->sharp != NULL)
    sand_tile_cache_set_scene (self->sharp, scene);
  sand_tile_layer_invalidate (self, differences);
}

static SandBounds
get_surroundings (SandTileLayer *self, double tiles)
{
  return sand_bounds_grow (self->region, tiles * SAND_TILE_SIZE / sand_tile_cache_get_scale (self->sharp));
}

static GdkTexture *
draw_still (SandTileLayer *self)
{
  cairo_t *cr = sand_texture_begin ((int) self->camera.width, (int) self->camera.height, self->factor);
  SandPoint offset = sand_camera_get_offset (&self->camera);

  cairo_translate (cr, offset.x, offset.y);
  sand_tile_cache_paint (self->sharp, cr);
  return sand_texture_end (cr);
}

/* One tile at a time, of the coarse cache and then of what a pan would bring into sight. */
static gboolean
work_ahead (gpointer data)
{
  SandTileLayer *self = data;
  gboolean finished = sand_tile_cache_build (self->coarse, sand_scene_get_bounds (self->scene), 0)
                      && sand_tile_cache_build (self->sharp, get_surroundings (self, 0.5), 0);

  if (self->finished && self->still == NULL)
    self->still = draw_still (self);
  self->timeout = finished ? 0 : g_timeout_add_full (G_PRIORITY_LOW, PAUSE_MS, work_ahead, self, NULL);

  return G_SOURCE_REMOVE;
}

/* Just after a frame, so that recording and painting a tile use the time that is left before the next. */
static gboolean
fill_gaps (gpointer data)
{
  SandTileLayer *self = data;

  sand_tile_cache_build (self->sharp, self->region, g_get_monotonic_time () + BUDGET);
  self->after_frame = 0;

  return G_SOURCE_REMOVE;
}

static void
change_scale (SandTileLayer *self, double scale, int factor)
{
  if (self->sharp_was_finished)
    {
      g_clear_pointer (&self->former, sand_tile_cache_free);
      self->former = g_steal_pointer (&self->sharp);
    }

  g_clear_pointer (&self->sharp, sand_tile_cache_free);
  self->sharp = sand_tile_cache_new (self->scene, scale, factor);
  self->factor = factor;
  self->sharp_was_finished = FALSE;
}

static gboolean
build (SandTileLayer *self, const SandCamera *camera, int factor, SandNames *names)
{
  gint64 budget = self->stepped ? BUDGET_AFTER_STEP : BUDGET;
  gboolean built, lettered;

  self->region = sand_camera_get_region (camera);
  self->stepped = FALSE;
  if (self->sharp == NULL)
    sand_tile_cache_wait (self->coarse, g_get_monotonic_time () + BUDGET_FIRST);
  if (self->sharp == NULL || sand_tile_cache_get_scale (self->sharp) != camera->scale
      || self->factor != factor)
    {
      /* In the middle of a pinch or a first layout, tiles drawn now would be of no use by the next frame. */
      change_scale (self, camera->scale, factor);
      return FALSE;
    }

  sand_tile_cache_trim (self->sharp, get_surroundings (self, 1.5));
  built = sand_tile_cache_mend (self->sharp, self->region, g_get_monotonic_time () + budget);
  if (!built && self->after_frame == 0)
    self->after_frame = g_idle_add_full (G_PRIORITY_HIGH_IDLE, fill_gaps, self, NULL);
  lettered = names == NULL || sand_name_cache_prepare (names, camera, factor);
  if (names != NULL && sand_tile_cache_letter (self->sharp, self->region, names))
    stir (self);

  if (built)
    {
      self->sharp_was_finished = TRUE;
      g_clear_pointer (&self->former, sand_tile_cache_free);
    }
  return built && lettered;
}

static void
snapshot_bare_ground (SandTileLayer *self,
                      GtkSnapshot *snapshot,
                      const SandCamera *camera,
                      const SandPixelGrid *grid,
                      cairo_region_t *area)
{
  SandBox table = sand_bounds_to_box (sand_scene_get_bounds (self->scene));
  SandBox shown = sand_camera_project (camera, &table);
  graphene_rect_t whole = sand_bounds_to_rect (sand_box_get_bounds (&shown));
  GdkRGBA sand = sand_colour_to_rgba (
    sand_land_get_colours (sand_board_get_land (sand_view_get_board (sand_scene_get_view (self->scene))))
      ->ground,
    1);

  for (int i = 0; i < cairo_region_num_rectangles (area); i++)
    {
      cairo_rectangle_int_t gap;
      graphene_rect_t bare;

      cairo_region_get_rectangle (area, i, &gap);
      bare = sand_pixel_grid_snap (grid, &gap);
      if (graphene_rect_intersection (&whole, &bare, &bare))
        gtk_snapshot_append_color (snapshot, &sand, &bare);
    }
}

static void
snapshot_caches (SandTileLayer *self,
                 GtkSnapshot *snapshot,
                 const SandCamera *camera,
                 const SandPixelGrid *grid)
{
  cairo_region_t *area = cairo_region_create_rectangle (
    &(cairo_rectangle_int_t){ 0, 0, (int) camera->width, (int) camera->height });

  sand_tile_cache_snapshot (self->sharp, snapshot, camera, grid, area);
  if (self->former != NULL)
    sand_tile_cache_snapshot (self->former, snapshot, camera, grid, area);
  sand_tile_cache_snapshot (self->coarse, snapshot, camera, grid, area);
  snapshot_bare_ground (self, snapshot, camera, grid, area);
  cairo_region_destroy (area);
}

gboolean
sand_tile_layer_snapshot (SandTileLayer *self,
                          GtkSnapshot *snapshot,
                          const SandCamera *camera,
                          const SandPixelGrid *grid,
                          SandNames *names)
{
  SandBounds before = self->region;
  gboolean finished = build (self, camera, grid->factor, names);
  graphene_rect_t whole =
    sand_pixel_grid_snap (grid, &(cairo_rectangle_int_t){ 0, 0, (int) camera->width, (int) camera->height });

  if (!finished || !sand_bounds_enclose (&before, &self->region)
      || !sand_bounds_enclose (&self->region, &before))
    stir (self);
  self->camera = *camera;
  self->finished = finished;

  if (self->still != NULL)
    gtk_snapshot_append_texture (snapshot, self->still, &whole);
  else
    snapshot_caches (self, snapshot, camera, grid);

  g_clear_handle_id (&self->timeout, g_source_remove);
  self->timeout = g_timeout_add_full (G_PRIORITY_LOW, REST_MS, work_ahead, self, NULL);

  return finished;
}
