/* The marks on a grid. Each has a line or a shade of its own, as well as a colour.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-grid-marks-art.h"

#include "sand-language.h"

#include "sand-cell-outline.h"

#define NEAR 0x12803c
#define FAR 0x1c62b8
#define WATCHED 0xd81e2c
#define UNSEEN 0x2a1808
#define KEY_HEIGHT 24

/* The cells where a figure can stand that have a mark in @with, unless that is 0, and none in @without. */
typedef struct
{
  const SandBoard *board;
  const guint8 *marks;
  guint with, without;
} Marked;

static gboolean
is_marked (SandCell cell, gconstpointer data)
{
  const Marked *marked = data;
  guint marks = marked->marks[cell.y * sand_board_get_columns (marked->board) + cell.x];

  return (marked->with == 0 ? !sand_board_get_ground (marked->board, cell)->impassable
                            : (marks & marked->with) != 0)
         && (marks & marked->without) == 0;
}

guint
sand_grid_marks_gather (const SandBoard *board, const guint8 *marks, SandBounds *extent)
{
  int columns = sand_board_get_columns (board);
  guint present = 0;

  for (int i = columns * sand_board_get_rows (board); i-- > 0;)
    if (marks[i] != 0)
      {
        SandPoint at =
          sand_cell_get_centre ((SandCell){ i % columns, i / columns, sand_board_get_shape (board) });
        SandBounds cell = sand_bounds_grow (sand_bounds_between (at, at), 1);

        *extent = present != 0 ? sand_bounds_join (*extent, cell) : cell;
        present |= marks[i];
      }

  if (present & SAND_CELL_IN_SIGHT)
    *extent = sand_bounds_grow (sand_board_get_bounds (board), 0.5);
  return present;
}

static void
trace_cells (const SandPatch *patch, const guint8 *marks, guint with, guint without, double inset)
{
  g_autoptr (SandCellOutline) outline =
    sand_cell_outline_new (patch, is_marked, &(Marked){ patch->board, marks, with, without });

  sand_cell_outline_trace (outline, patch->cr, inset);
}

static SandColour
get_colour (guint mark)
{
  return mark == SAND_CELL_IN_REACH ? NEAR : mark == SAND_CELL_AT_A_STRETCH ? FAR : WATCHED;
}

static void
stroke_mark (cairo_t *cr, guint mark, double pixel)
{
  if (mark == SAND_CELL_CONTROLLED)
    cairo_set_dash (cr, (double[]){ 5 * pixel, 5 * pixel }, 2, 0);
  else
    cairo_set_dash (cr, (double[]){ 0.01 * pixel, 4 * pixel }, mark == SAND_CELL_AT_A_STRETCH ? 2 : 0, 0);
  sand_stroke (cr, get_colour (mark), 1, (mark == SAND_CELL_CONTROLLED ? 1.6 : 2.2) * pixel);
}

static void
fill_mark (cairo_t *cr, guint mark)
{
  if (mark == SAND_CELL_IN_SIGHT)
    sand_fill (cr, UNSEEN, 0.19);
  else
    sand_fill (cr, get_colour (mark),
               mark == SAND_CELL_IN_REACH     ? 0.24
               : mark == SAND_CELL_CONTROLLED ? 0.16
                                              : 0.06);
}

static void
trace_sights (cairo_t *cr, double x, double y, double radius)
{
  sand_trace_circle (cr, x, y, radius);
  for (int i = 0; i < 4; i++)
    {
      SandPoint from = sand_point_advance ((SandPoint){ x, y }, 45 + 90 * i, radius),
                to = sand_point_advance (from, 45 + 90 * i, radius * 0.35);

      sand_trace_line (cr, from.x, from.y, to.x, to.y);
    }
}

void
sand_grid_marks_draw (const SandCanvas *canvas, const SandBoard *board, const guint8 *marks)
{
  SandPatch patch = sand_patch_new (canvas, board);
  guint present = sand_grid_marks_gather (board, marks, &(SandBounds){ 0 });
  cairo_t *cr = canvas->cr;

  if (present & SAND_CELL_IN_SIGHT)
    trace_cells (&patch, marks, 0, SAND_CELL_IN_SIGHT, 0);
  fill_mark (cr, SAND_CELL_IN_SIGHT);
  trace_cells (&patch, marks, SAND_CELL_AT_A_STRETCH, SAND_CELL_IN_REACH, 0);
  fill_mark (cr, SAND_CELL_AT_A_STRETCH);
  trace_cells (&patch, marks, SAND_CELL_IN_REACH, SAND_CELL_CONTROLLED, 0);
  fill_mark (cr, SAND_CELL_IN_REACH);
  trace_cells (&patch, marks, SAND_CELL_CONTROLLED, 0, 0);
  fill_mark (cr, SAND_CELL_CONTROLLED);

  trace_cells (&patch, marks, SAND_CELL_CONTROLLED, 0, 0.07);
  stroke_mark (cr, SAND_CELL_CONTROLLED, canvas->pixel);
  if (present & SAND_CELL_AT_A_STRETCH)
    trace_cells (&patch, marks, SAND_CELL_AT_A_STRETCH | SAND_CELL_IN_REACH, 0, 0);
  stroke_mark (cr, SAND_CELL_AT_A_STRETCH, canvas->pixel);
  trace_cells (&patch, marks, SAND_CELL_IN_REACH, 0, 0);
  stroke_mark (cr, SAND_CELL_IN_REACH, canvas->pixel);

  for (int i = 0; i < sand_patch_count_cells (&patch); i++)
    {
      SandCell cell = sand_patch_get_cell (&patch, i);

      if (is_marked (cell, &(Marked){ board, marks, SAND_CELL_WATCHER, 0 }))
        trace_sights (cr, sand_cell_get_centre (cell).x, sand_cell_get_centre (cell).y, 0.66);
    }
  stroke_mark (cr, SAND_CELL_WATCHER, canvas->pixel);
}

static void
draw_swatch (cairo_t *cr, guint mark, double x)
{
  if (mark == SAND_CELL_WATCHER)
    trace_sights (cr, x + 6, KEY_HEIGHT / 2.0, 5);
  else
    {
      cairo_rectangle (cr, x, 6, 12, 12);
      fill_mark (cr, mark);
      if (mark != SAND_CELL_IN_SIGHT)
        cairo_rectangle (cr, x, 6, 12, 12);
    }
  stroke_mark (cr, mark, 0.8);
}

SandPoint
sand_grid_marks_draw_key (cairo_t *cr, guint present)
{
  static const char *const captions[] = { N_ ("In reach"), N_ ("At a stretch"), N_ ("Out of sight"),
                                          N_ ("Watching"), N_ ("Enemy zone") };
  double x = 10;

  for (guint i = 0; i < G_N_ELEMENTS (captions); i++)
    {
      g_autoptr (PangoLayout) text = sand_text_new (_ (captions[i]), SAND_FONT_PLAIN, 12, 0);
      int width;

      if ((present & (1U << i)) == 0)
        continue;
      if (cr != NULL)
        {
          draw_swatch (cr, 1U << i, x);
          sand_set_colour (cr, SAND_INK, 1);
          sand_text_show (cr, text, (SandPoint){ x + 18, KEY_HEIGHT / 2.0 }, 0);
        }
      pango_layout_get_pixel_size (text, &width, NULL);
      x += width + 30;
    }
  return (SandPoint){ x, KEY_HEIGHT };
}
