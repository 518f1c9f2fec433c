/* The marks on a grid. Each has a line or a shade of its own, as well as a colour.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-grid-marks-art.h"

#include "sand-language.h"

#define NEAR 0x12803c
#define FAR 0x1c62b8
#define WATCHED 0xd81e2c
#define UNSEEN 0x2a1808
#define KEY_HEIGHT 24

typedef struct
{
  const SandBoard *board;
  const guint8 *marks;
  int width, height;
} GridMarks;

guint
sand_grid_marks_gather (const SandBoard *board, const guint8 *marks)
{
  guint present = 0;

  for (int i = (int) (sand_board_get_width (board) * sand_board_get_height (board)); i-- > 0;)
    present |= marks[i];
  return present;
}

static gboolean
has (const GridMarks *grid_marks, int x, int y, guint wanted)
{
  return x >= 0 && y >= 0 && x < grid_marks->width && y < grid_marks->height
         && (grid_marks->marks[y * grid_marks->width + x] & wanted) != 0;
}

/* The squares where a figure can stand that have a mark in @with, unless that is 0, and none in @without. */
static void
trace_squares (cairo_t *cr, const GridMarks *grid_marks, guint with, guint without)
{
  for (int y = 0; y < grid_marks->height; y++)
    for (int x = 0; x < grid_marks->width; x++)
      {
        int start = x;

        while (sand_board_get_square (grid_marks->board, x, y) < SAND_GROUND_WATER
               && (with == 0 || has (grid_marks, x, y, with)) && !has (grid_marks, x, y, without))
          x++;
        if (x > start)
          cairo_rectangle (cr, start - 0.5, y - 0.5, x - start, 1);
      }
}

static void
trace_border (cairo_t *cr, const GridMarks *grid_marks, guint wanted)
{
  for (int y = 0; y <= grid_marks->height; y++)
    for (int x = 0; x <= grid_marks->width; x++)
      {
        if (has (grid_marks, x, y, wanted) != has (grid_marks, x, y - 1, wanted))
          sand_trace_line (cr, x - 0.5, y - 0.5, x + 0.5, y - 0.5);
        if (has (grid_marks, x, y, wanted) != has (grid_marks, x - 1, y, wanted))
          sand_trace_line (cr, x - 0.5, y - 0.5, x - 0.5, y + 0.5);
      }
}

static void
stroke_mark (cairo_t *cr, guint mark, double pixel)
{
  cairo_set_dash (cr, (double[]){ 0.01 * pixel, 4 * pixel }, mark == SAND_CELL_AT_A_STRETCH ? 2 : 0, 0);
  sand_stroke (cr,
               mark == SAND_CELL_IN_REACH  ? NEAR
               : mark == SAND_CELL_WATCHER ? WATCHED
                                           : FAR,
               1, 2.2 * pixel);
}

static void
fill_mark (cairo_t *cr, guint mark)
{
  if (mark == SAND_CELL_IN_SIGHT)
    sand_fill (cr, UNSEEN, 0.19);
  else
    sand_fill (cr, mark == SAND_CELL_IN_REACH ? NEAR : FAR, mark == SAND_CELL_IN_REACH ? 0.24 : 0.06);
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
  GridMarks grid_marks = { board, marks, (int) sand_board_get_width (board),
                           (int) sand_board_get_height (board) };
  guint present = sand_grid_marks_gather (board, marks);
  cairo_t *cr = canvas->cr;

  if (present & SAND_CELL_IN_SIGHT)
    {
      trace_squares (cr, &grid_marks, 0, SAND_CELL_IN_SIGHT);
      fill_mark (cr, SAND_CELL_IN_SIGHT);
    }
  trace_squares (cr, &grid_marks, SAND_CELL_AT_A_STRETCH, SAND_CELL_IN_REACH);
  fill_mark (cr, SAND_CELL_AT_A_STRETCH);
  trace_squares (cr, &grid_marks, SAND_CELL_IN_REACH, 0);
  fill_mark (cr, SAND_CELL_IN_REACH);

  if (present & SAND_CELL_AT_A_STRETCH)
    trace_border (cr, &grid_marks, SAND_CELL_AT_A_STRETCH | SAND_CELL_IN_REACH);
  stroke_mark (cr, SAND_CELL_AT_A_STRETCH, canvas->pixel);
  trace_border (cr, &grid_marks, SAND_CELL_IN_REACH);
  stroke_mark (cr, SAND_CELL_IN_REACH, canvas->pixel);

  for (int y = 0; y < grid_marks.height; y++)
    for (int x = 0; x < grid_marks.width; x++)
      if (has (&grid_marks, x, y, SAND_CELL_WATCHER))
        trace_sights (cr, x, y, 0.66);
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
                                          N_ ("Watching") };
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
