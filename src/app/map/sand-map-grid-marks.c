/* The layer that shades a grid for the selected piece, and its key.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-grid-marks-art.h"
#include "sand-map-private.h"
#include "sand-texture.h"

/* In pixels. A board that is any larger on the screen has its picture stretched. */
#define LARGEST 2048
/* In pixels: the key's distance from the edge, and the room for the buttons in the opposite corner. */
#define KEY_MARGIN 8
#define TOOLS_WIDTH 164

void
sand_map_forget_grid_marks (SandMap *self)
{
  g_clear_object (&self->grid_marks.squares);
  g_clear_object (&self->grid_marks.key);
  self->grid_marks.made = FALSE;
}

static SandBounds
get_extent (const SandBoard *board)
{
  return sand_bounds_grow (sand_board_get_bounds (board), 0.5);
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
draw_grid_marks (SandMap *self, const SandBoard *board, double scale)
{
  g_autofree guint8 *marks = sand_view_dup_grid_marks (self->view, self->selection->pdata[0]);
  guint present = marks != NULL ? sand_grid_marks_gather (board, marks) : 0;
  int factor = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  SandBounds extent = sand_bounds_scale (get_extent (board), scale);
  SandCanvas canvas;
  cairo_t *cr;

  sand_map_forget_grid_marks (self);
  self->grid_marks = (SandGridMarksLayer){ .made = TRUE, .scale = scale };
  if (present == 0)
    return;

  cr = sand_texture_begin ((int) (extent.right - extent.left), (int) (extent.bottom - extent.top), factor);
  cairo_translate (cr, -extent.left, -extent.top);
  canvas = sand_canvas_begin (cr, scale);
  sand_grid_marks_draw (&canvas, board, marks);
  sand_canvas_end (&canvas);
  self->grid_marks.squares = sand_texture_end (cr);
  self->grid_marks.key = draw_key (present, factor);
}

void
sand_map_snapshot_grid_marks (SandMap *self, GtkSnapshot *snapshot)
{
  const SandBoard *board = sand_view_get_board (self->view);
  SandBox extent = sand_bounds_to_box (get_extent (board)),
          shown = sand_camera_project (&self->camera, &extent);
  graphene_rect_t place = sand_bounds_to_rect (sand_box_get_bounds (&shown));
  /* In coarse steps, so that a zoom seldom has it drawn again. */
  double scale = floor (MIN (8 * ceil (self->camera.scale / 8), LARGEST / MAX (extent.width, extent.depth)));

  if (!sand_map_is_grid (self) || self->selection->len != 1)
    return;
  if (!self->grid_marks.made || self->grid_marks.scale != scale)
    draw_grid_marks (self, board, scale);
  if (self->grid_marks.squares != NULL)
    gtk_snapshot_append_texture (snapshot, self->grid_marks.squares, &place);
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
