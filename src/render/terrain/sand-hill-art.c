/* Hills, as terraces between contours that close in on the ridge line.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-terrain-art.h"

#define N_POINTS 72
#define MAX_TERRACES 9

static void
smooth (SandPoint points[N_POINTS], int passes)
{
  for (int pass = 0; pass < passes; pass++)
    {
      SandPoint first = points[0], before = points[N_POINTS - 1];

      for (int i = 0; i < N_POINTS; i++)
        {
          SandPoint here = points[i], after = i + 1 < N_POINTS ? points[i + 1] : first;

          points[i] = (SandPoint){ (before.x + here.x + after.x) / 3, (before.y + here.y + after.y) / 3 };
          before = here;
        }
    }
}

/* Evenly spaced points round the foot of the hill, clockwise. */
static void
find_foot (const SandPath *outline, SandPoint foot[N_POINTS])
{
  double length = sand_path_get_length (outline), area = 0, heading;

  for (guint i = 0; i < outline->n_points; i++)
    {
      SandPoint a = outline->points[i], b = outline->points[(i + 1) % outline->n_points];

      area += a.x * b.y - b.x * a.y;
    }

  for (int i = 0; i < N_POINTS; i++)
    foot[area > 0 ? i : N_POINTS - 1 - i] = sand_path_get_point (outline, length * i / N_POINTS, &heading);
}

/* The centre of the largest circle that touches the foot at one point and stays inside it. */
static SandPoint
find_crest (const SandPoint foot[N_POINTS], int index)
{
  SandPoint here = foot[index];
  double inwards =
    sand_point_bearing (foot[(index + N_POINTS - 1) % N_POINTS], foot[(index + 1) % N_POINTS]) + 90;
  SandPoint normal = sand_point_advance ((SandPoint){ 0, 0 }, inwards, 1);
  double radius = INFINITY;

  for (int i = 0; i < N_POINTS; i++)
    {
      double dx = foot[i].x - here.x, dy = foot[i].y - here.y;
      double depth = dx * normal.x + dy * normal.y;

      if (depth > 1e-6)
        radius = MIN (radius, (dx * dx + dy * dy) / (2 * depth));
    }

  return isfinite (radius) ? sand_point_advance (here, inwards, radius) : here;
}

/* Curves through the middles of the sides, which stays smooth however close the map is seen. */
static void
trace_contour (cairo_t *cr, const SandPoint points[N_POINTS], double offset)
{
  SandPoint start = sand_point_between (points[N_POINTS - 1], points[0], 0.5);

  cairo_move_to (cr, start.x + offset, start.y + offset);
  for (int i = 0; i < N_POINTS; i++)
    {
      SandPoint in = sand_point_between (points[i], points[(i + N_POINTS - 1) % N_POINTS], 1 / 6.0);
      SandPoint out = sand_point_between (points[i], points[(i + 1) % N_POINTS], 1 / 6.0);
      SandPoint end = sand_point_between (points[i], points[(i + 1) % N_POINTS], 0.5);

      cairo_curve_to (cr, in.x + offset, in.y + offset, out.x + offset, out.y + offset, end.x + offset,
                      end.y + offset);
    }
  cairo_close_path (cr);
}

static void
paint_terrace (const SandCanvas *canvas, const SandPoint contour[N_POINTS], int terrace, SandColour top)
{
  const SandLandColours *land = sand_canvas_get_colours (canvas);
  cairo_t *cr = canvas->cr;
  gboolean whole_level = terrace % 3 == 0;

  trace_contour (cr, contour, -0.14);
  sand_fill (cr, SAND_PAPER, 0.4);
  trace_contour (cr, contour, 0.42);
  sand_fill (cr, land->shade, 0.06);
  trace_contour (cr, contour, 0.2);
  sand_fill (cr, land->shade, 0.11);

  trace_contour (cr, contour, 0);
  sand_set_colour (cr, sand_colour_mix (land->hill_foot, top, (double) terrace / (MAX_TERRACES - 1)), 1);
  cairo_fill_preserve (cr);
  sand_stroke (cr, land->contour, whole_level ? 0.7 : 0.38, canvas->pixel * (whole_level ? 1.1 : 0.8));
}

void
sand_paint_hill (const SandCanvas *canvas, const SandTerrain *terrain)
{
  int terraces = 3 * CLAMP (terrain->levels, 1, MAX_TERRACES / 3);
  SandPoint foot[N_POINTS], crest[N_POINTS], contour[N_POINTS];

  find_foot (&terrain->path, foot);
  for (int i = 0; i < N_POINTS; i++)
    crest[i] = find_crest (foot, i);
  smooth (crest, 24);

  for (int terrace = 0; terrace < terraces; terrace++)
    {
      for (int i = 0; i < N_POINTS; i++)
        {
          double wander =
            terrace == 0 ? 0 : 0.5 * (sand_noise (terrace, i / 4, (int) terrain->bounds.left) - 0.5);

          contour[i] = sand_point_between (foot[i], crest[i], (terrace + wander) / (terraces + 0.4));
        }
      smooth (contour, terrace == 0 ? 0 : 3 + terrace);
      paint_terrace (canvas, contour, terrace,
                     sand_terrain_get_colour (terrain, sand_canvas_get_colours (canvas)->hill_top));
    }
}
