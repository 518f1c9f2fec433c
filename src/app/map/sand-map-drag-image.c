/* The pieces in hand during a drag or a turn. They are drawn once, and the picture follows the pointer.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-map-private.h"
#include "sand-texture.h"

/* Of a selection too large to picture whole, this many pixels are kept on each side of the widget. */
#define BEYOND_SIGHT 400
/* With more in hand than this, the places that they left are not marked. */
#define MAX_FADED 200

SandPoint
sand_drag_get_shift (const SandDrag *self)
{
  SandPoint from = sand_cell_get_centre (sand_cell_at (self->shape, self->from)),
            to = sand_cell_get_centre (sand_cell_at (self->shape, self->to));

  if (self->snaps)
    return (SandPoint){ to.x - from.x, to.y - from.y };
  return (SandPoint){ round ((self->to.x - self->from.x) * 10) / 10,
                      round ((self->to.y - self->from.y) * 10) / 10 };
}

SandBox
sand_drag_carry (const SandDrag *self, SandBox box)
{
  if (self->under_way && self->mode == SAND_DRAG_MOVE)
    {
      box.centre.x += sand_drag_get_shift (self).x;
      box.centre.y += sand_drag_get_shift (self).y;
    }
  box.facing += self->turn;

  return box;
}

/* In whole pixels from the table's origin. */
static SandBounds
find_extent (const SandCamera *camera, GPtrArray *counters, const SandCounter *held)
{
  SandBounds limit =
    sand_bounds_grow (sand_bounds_scale (sand_camera_get_region (camera), camera->scale), BEYOND_SIGHT);
  SandBounds extent = held->bounds;

  for (guint i = 0; i < counters->len; i++)
    extent = sand_bounds_join (extent, ((const SandCounter *) g_ptr_array_index (counters, i))->bounds);
  extent = sand_bounds_grow (sand_bounds_scale (extent, camera->scale), SAND_COUNTER_FRINGE);

  return (SandBounds){ floor (MAX (extent.left, limit.left)), floor (MAX (extent.top, limit.top)),
                       ceil (MIN (extent.right, limit.right)), ceil (MIN (extent.bottom, limit.bottom)) };
}

static void
draw_drag_image (SandMap *self, const SandCounter *held)
{
  g_autoptr (GPtrArray) counters = sand_scene_dup_convoy (self->scene, self->selection);
  SandBounds extent = find_extent (&self->camera, counters, held);
  cairo_t *cr = sand_texture_begin ((int) (extent.right - extent.left), (int) (extent.bottom - extent.top),
                                    gtk_widget_get_scale_factor (GTK_WIDGET (self)));
  SandCanvas canvas;

  cairo_translate (cr, -extent.left, -extent.top);
  canvas = sand_canvas_begin (cr, self->camera.scale);
  for (guint i = 0; i < counters->len; i++)
    {
      const SandCounter *counter = g_ptr_array_index (counters, i);

      if (sand_bounds_overlap (&counter->bounds, &canvas.region))
        sand_counter_draw (counter, &canvas);
    }
  sand_canvas_end (&canvas);

  self->drag.drag_image = sand_texture_end (cr);
  self->drag.drag_image_region = sand_bounds_scale (extent, 1 / self->camera.scale);
}

static void
fade_originals (SandMap *self, GtkSnapshot *snapshot)
{
  for (guint i = 0; i < self->selection->len && self->selection->len <= MAX_FADED; i++)
    {
      const SandCounter *counter = sand_map_find_counter (self, g_ptr_array_index (self->selection, i));
      SandBox box;

      if (counter == NULL)
        continue;

      box = sand_camera_project (&self->camera, &counter->box);
      sand_overlay_strokes_tint (snapshot, SAND_STROKE_HOVER, &box, 0.55);
    }
}

void
sand_map_snapshot_drag_image (SandMap *self, GtkSnapshot *snapshot)
{
  const SandDrag *drag = &self->drag;
  const SandCounter *held = sand_map_find_counter (self, drag->piece);
  SandPoint pivot;
  SandBounds picture;
  graphene_rect_t place;

  if (held == NULL || !drag->under_way || (drag->mode != SAND_DRAG_MOVE && drag->mode != SAND_DRAG_TURN))
    return;

  if (drag->drag_image == NULL)
    draw_drag_image (self, held);
  fade_originals (self, snapshot);

  pivot = sand_camera_from_table (&self->camera, sand_drag_carry (drag, held->box).centre);
  picture = (SandBounds){ drag->drag_image_region.left - held->box.centre.x,
                          drag->drag_image_region.top - held->box.centre.y,
                          drag->drag_image_region.right - held->box.centre.x,
                          drag->drag_image_region.bottom - held->box.centre.y };
  place = sand_bounds_to_rect (sand_bounds_scale (picture, self->camera.scale));

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((float) pivot.x, (float) pivot.y));
  gtk_snapshot_rotate (snapshot, (float) drag->turn);
  gtk_snapshot_append_texture (snapshot, drag->drag_image, &place);
  gtk_snapshot_restore (snapshot);
}
