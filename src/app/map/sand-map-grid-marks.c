/* The layer that shades a grid for the selected piece, and its key.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-grid-marks-art.h"
#include "sand-map-private.h"
#include "sand-texture.h"

/* In pixels. Marks that spread any wider on the screen have their picture stretched. */
#define LARGEST 2048
/* In pixels: the key's distance from the edge, and the room for the buttons in the opposite corner. */
#define KEY_MARGIN 8
#define TOOLS_WIDTH 164

void
sand_map_forget_grid_marks (SandMap *self)
{
  g_clear_object (&self->grid_marks.cells);
  g_clear_object (&self->grid_marks.key);
  g_clear_pointer (&self->grid_marks.marks, g_free);
  self->grid_marks.made = FALSE;
}

static GdkTexture *
draw_key (guint present, int factor)
{
  SandPoint size = sand_grid_marks_draw_key (NULL, present);
  cairo_t *cr = sand_texture_begin ((int) size.x, (int) size.y, factor);

  sand_trace_rounded (cr, 0.5, 0.5, size.x - 1, size.y - 1, 8);
  sand_fill_edged (cr, SAND_PAPER, 0.6);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  sand_grid_marks_draw_key (cr, present);
  return sand_texture_end (cr);
}

static void
find_grid_marks (SandMap *self, const SandBoard *board)
{
  SandGridMarksLayer *layer = &self->grid_marks;
  guint present;

  *layer = (SandGridMarksLayer){ .made = TRUE,
                                 .marks = sand_view_dup_grid_marks (self->view, self->selection->pdata[0]) };
  present = layer->marks != NULL ? sand_grid_marks_gather (board, layer->marks, &layer->extent) : 0;
  if (present != 0)
    layer->key = draw_key (present, gtk_widget_get_scale_factor (GTK_WIDGET (self)));
}

/* A tint would make a counter look like another side's. */
static void
uncover_counters (SandMap *self, const SandCanvas *canvas)
{
  g_autoptr (GPtrArray) counters = sand_scene_query (self->scene, canvas->region, G_MAXUINT);
  SandPoint corners[4];

  for (guint i = 0; i < counters->len; i++)
    if (((const SandCounter *) counters->pdata[i])->stacks)
      {
        sand_box_get_corners (&((const SandCounter *) counters->pdata[i])->box, corners);
        sand_trace_path (canvas->cr, &(SandPath){ corners, 4, TRUE });
      }
  cairo_set_operator (canvas->cr, CAIRO_OPERATOR_CLEAR);
  cairo_fill (canvas->cr);
}

static void
draw_grid_marks (SandMap *self, const SandBoard *board, double scale)
{
  SandBounds extent = sand_bounds_scale (self->grid_marks.extent, scale);
  cairo_t *cr =
    sand_texture_begin ((int) lround (extent.right - extent.left), (int) lround (extent.bottom - extent.top),
                        gtk_widget_get_scale_factor (GTK_WIDGET (self)));
  SandCanvas canvas;

  cairo_translate (cr, -extent.left, -extent.top);
  canvas = sand_canvas_begin (cr, scale);
  sand_grid_marks_draw (&canvas, board, self->grid_marks.marks);
  uncover_counters (self, &canvas);
  sand_canvas_end (&canvas);
  g_clear_object (&self->grid_marks.cells);
  self->grid_marks.cells = sand_texture_end (cr);
  self->grid_marks.scale = scale;
}

void
sand_map_snapshot_grid_marks (SandMap *self, GtkSnapshot *snapshot)
{
  const SandBoard *board = sand_view_get_board (self->view);
  graphene_rect_t place;
  SandBox extent;
  double scale;

  if (!sand_map_is_grid (self) || self->selection->len != 1)
    return;
  if (!self->grid_marks.made)
    find_grid_marks (self, board);
  if (self->grid_marks.key == NULL)
    return;

  extent = sand_bounds_to_box (self->grid_marks.extent);
  /* In coarse steps, so that a zoom seldom has it drawn again. */
  scale = floor (MIN (8 * ceil (self->camera.scale / 8), LARGEST / MAX (extent.width, extent.depth)));
  if (self->grid_marks.scale != scale)
    draw_grid_marks (self, board, scale);
  extent = sand_camera_project (&self->camera, &extent);
  place = sand_bounds_to_rect (sand_box_get_bounds (&extent));
  gtk_snapshot_append_texture (snapshot, self->grid_marks.cells, &place);
}

void
sand_map_snapshot_grid_marks_key (SandMap *self, GtkSnapshot *snapshot)
{
  GdkTexture *key = self->grid_marks.key;
  float room = (float) self->camera.width - 2 * KEY_MARGIN, width, height, top;

  if (key == NULL)
    return;
  width =
    MIN (room, (float) gdk_texture_get_width (key) / (float) gtk_widget_get_scale_factor (GTK_WIDGET (self)));
  height = width * (float) gdk_texture_get_height (key) / (float) gdk_texture_get_width (key);
  top = width + TOOLS_WIDTH > room ? KEY_MARGIN : (float) self->camera.height - height - KEY_MARGIN;
  gtk_snapshot_append_texture (snapshot, key, &GRAPHENE_RECT_INIT (KEY_MARGIN, top, width, height));
}
