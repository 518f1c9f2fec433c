/* Line charts.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-line-chart.h"

#include <math.h>

#include "sand-paint.h"

#define TEXT_SIZE 11
#define KEY_PITCH 18
#define ROOM_FOR_TICK 46
#define LONGEST_TICK 150
#define LEFT_MARGIN 48
/* A key's stroke and the gap after its name. */
#define KEY_SAMPLE 50
#define MOST_KEY_ROWS 4

typedef struct
{
  cairo_t *cr;
  SandView *view;
  GStrv columns;
  GPtrArray *rows;
  SandColour ink;
  SandBounds plot;
  double least, most, step;
} Chart;

static gboolean
read_cell (const Chart *chart, guint row, guint column, double *number)
{
  const char *rest;

  return sand_number_parse (((GStrv) chart->rows->pdata[row])[column], number, &rest);
}

/* Round limits that include zero, about four steps apart. */
static void
choose_scale (Chart *chart)
{
  double number, rough;

  for (guint row = 0; row < chart->rows->len; row++)
    for (guint column = 1; chart->columns[column] != NULL; column++)
      if (read_cell (chart, row, column, &number))
        {
          chart->least = MIN (chart->least, number);
          chart->most = MAX (chart->most, number);
        }
  rough = MAX ((chart->most - chart->least) / 4, 1);
  chart->step = pow (10, floor (log10 (rough)));
  chart->step *= rough > 5 * chart->step ? 10 : rough > 2 * chart->step ? 5 : rough > chart->step ? 2 : 1;
  chart->least = chart->step * floor (chart->least / chart->step);
  chart->most = MAX (chart->step * ceil (chart->most / chart->step), chart->least + chart->step);
}

static SandPoint
locate (const Chart *chart, guint row, double number)
{
  const SandBounds *plot = &chart->plot;
  double along = chart->rows->len > 1 ? (double) row / (chart->rows->len - 1) : 0.5;

  return (SandPoint){
    plot->left + along * (plot->right - plot->left),
    plot->bottom - (number - chart->least) / (chart->most - chart->least) * (plot->bottom - plot->top)
  };
}

static double
measure (const char *words)
{
  g_autoptr (PangoLayout) text = sand_text_new (words, SAND_FONT_PLAIN, TEXT_SIZE, 0);
  int width;

  pango_layout_get_pixel_size (text, &width, NULL);
  return width;
}

static void
show (const Chart *chart, const char *words, SandPoint at, double align, double longest)
{
  g_autoptr (PangoLayout) text = sand_text_new (words, SAND_FONT_PLAIN, TEXT_SIZE, longest);

  sand_set_colour (chart->cr, chart->ink, 1);
  sand_text_show (chart->cr, text, at, align);
}

static SandColour
find_hue (const Chart *chart, guint column)
{
  static const SandColour colours[] = { 0x1c71d8, 0xe66100, 0x26a269, 0x9141ac, 0xc01c28, 0x986a44 };
  SandGame *game = sand_view_get_game (chart->view);

  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    if (g_str_equal (sand_get_name (sand_game_get_side (game, i)), chart->columns[column]))
      return sand_colour_parse (sand_side_get_colour (sand_game_get_side (game, i)));
  return colours[(column - 1) % G_N_ELEMENTS (colours)];
}

/* A side's colour is meant for sand, and is too deep for a dark ground. */
static SandColour
choose_colour (const Chart *chart, guint column)
{
  return sand_colour_mix (find_hue (chart, column), SAND_WHITE, chart->ink == SAND_WHITE ? 0.35 : 0);
}

static void
stroke_series (const Chart *chart, guint column)
{
  static const double dashes[][2] = { { 1, 0 }, { 7, 4 }, { 2, 3 }, { 13, 4 } };

  cairo_set_dash (chart->cr, dashes[(column - 1) % 4], (column - 1) % 4 == 0 ? 0 : 2, 0);
  sand_stroke (chart->cr, choose_colour (chart, column), 1, 2);
  cairo_set_dash (chart->cr, NULL, 0, 0);
}

static void
draw_marker (const Chart *chart, guint column, SandPoint at)
{
  guint corners = column == 1 ? 12 : 3 + (column - 2) % 3;

  for (guint i = 0; i < corners; i++)
    {
      SandPoint corner =
        sand_point_advance (at, 360.0 * i / corners + (column > 4 ? 180 : 0), corners < 5 ? 4.8 : 3.6);

      cairo_line_to (chart->cr, corner.x, corner.y);
    }
  sand_fill (chart->cr, choose_colour (chart, column), 1);
}

/* The room for @name in the key: after @last, or else on the next row. */
static SandBounds
place_in_key (SandBounds last, const char *name, double width)
{
  double length = KEY_SAMPLE + measure (name);

  if (last.right + length > width && last.right > LEFT_MARGIN)
    return (SandBounds){ LEFT_MARGIN, last.bottom, LEFT_MARGIN + length, last.bottom + KEY_PITCH };
  return (SandBounds){ last.right, last.top, last.right + length, last.bottom };
}

static const SandBounds key_start = { LEFT_MARGIN, 0, LEFT_MARGIN, KEY_PITCH };

/* Returns where it ends. */
static double
draw_key (const Chart *chart, double width)
{
  SandBounds place = key_start;

  for (guint column = 1; chart->columns[column] != NULL; column++)
    {
      SandPoint at;

      place = place_in_key (place, chart->columns[column], width);
      at = (SandPoint){ place.left, place.top + KEY_PITCH / 2.0 };
      sand_trace_line (chart->cr, at.x, at.y, at.x + 28, at.y);
      stroke_series (chart, column);
      draw_marker (chart, column, (SandPoint){ at.x + 14, at.y });
      show (chart, chart->columns[column], (SandPoint){ at.x + 33, at.y }, 0, width - at.x - 33);
    }
  return place.bottom + KEY_PITCH / 2.0;
}

gboolean
sand_chart_has_room (GStrv columns, GPtrArray *rows, double width)
{
  SandBounds place = key_start;

  for (guint column = 1; columns[column] != NULL && place.right <= width; column++)
    place = place_in_key (place, columns[column], width);
  for (guint row = 0; row < rows->len; row++)
    if (measure (((GStrv) rows->pdata[row])[0]) > LONGEST_TICK)
      return FALSE;
  return place.right <= width && place.bottom <= MOST_KEY_ROWS * KEY_PITCH
         && measure (columns[0]) <= LONGEST_TICK;
}

static void
draw_axes (const Chart *chart)
{
  const SandBounds *plot = &chart->plot;
  guint stride = 1 + (guint) (chart->rows->len * ROOM_FOR_TICK / MAX (plot->right - plot->left, 1));

  for (int i = 0; chart->least + i * chart->step <= chart->most && i < 12; i++)
    {
      double number = chart->least + i * chart->step, y = round (locate (chart, 0, number).y) + 0.5;
      g_autofree char *text = g_strdup_printf ("%.0f", number);

      sand_trace_line (chart->cr, plot->left, y, plot->right, y);
      sand_stroke (chart->cr, chart->ink, number == 0 ? 0.6 : 0.15, 1);
      show (chart, text, (SandPoint){ plot->left - 9, y }, 1, LONGEST_TICK);
    }
  for (guint row = 0; row < chart->rows->len; row += stride)
    show (chart, ((GStrv) chart->rows->pdata[row])[0],
          (SandPoint){ locate (chart, row, 0).x, plot->bottom + 13 }, 0.5, LONGEST_TICK);
  show (chart, chart->columns[0], (SandPoint){ (plot->left + plot->right) / 2, plot->bottom + 28 }, 0.5,
        LONGEST_TICK);
}

static void
draw_series (const Chart *chart, guint column)
{
  double number;

  for (guint row = 0; row < chart->rows->len; row++)
    if (read_cell (chart, row, column, &number))
      cairo_line_to (chart->cr, locate (chart, row, number).x, locate (chart, row, number).y);
    else
      cairo_new_sub_path (chart->cr);
  stroke_series (chart, column);

  for (guint row = 0; row < chart->rows->len; row += 1 + chart->rows->len / 40)
    if (read_cell (chart, row, column, &number))
      draw_marker (chart, column, locate (chart, row, number));
}

void
sand_render_chart (cairo_t *cr,
                   SandView *view,
                   GStrv columns,
                   GPtrArray *rows,
                   SandTheme theme,
                   double width,
                   double height)
{
  Chart chart = { cr,
                  view,
                  columns,
                  rows,
                  theme == SAND_THEME_DARK ? SAND_WHITE : SAND_INK,
                  .plot = { LEFT_MARGIN, 0, width - 20, height - 38 } };

  cairo_save (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  choose_scale (&chart);
  chart.plot.top = draw_key (&chart, width);
  draw_axes (&chart);
  for (guint column = 1; columns[column] != NULL; column++)
    draw_series (&chart, column);
  cairo_restore (cr);
}
