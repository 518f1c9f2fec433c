/* Places and strokes along a line of terrain.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-stations.h"

#include <math.h>

GArray *
sand_line_dup_stations (const SandCanvas *canvas, const SandTerrain *terrain, double spacing)
{
  GArray *stations = g_array_new (FALSE, FALSE, sizeof (SandStation));
  SandBounds near = sand_bounds_grow (canvas->region, terrain->width + spacing);
  double start = 0;

  for (guint i = 1; i < terrain->path.n_points && spacing >= 2.5 * canvas->pixel; i++)
    {
      SandPoint from = terrain->path.points[i - 1], to = terrain->path.points[i];
      SandBounds leg = sand_bounds_between (from, to);
      double length = sand_point_distance (from, to);

      if (sand_bounds_overlap (&leg, &near))
        for (int n = (int) ceil (start / spacing); n * spacing < start + length; n++)
          {
            SandPoint at = sand_point_between (from, to, (n * spacing - start) / length);
            SandStation station = { at, sand_point_bearing (from, to), n };

            if (sand_bounds_contain (&near, at))
              g_array_append_val (stations, station);
          }
      start += length;
    }

  return stations;
}

void
sand_trace_rungs (const SandCanvas *canvas, const SandTerrain *terrain, double spacing, double half_length)
{
  g_autoptr (GArray) stations = sand_line_dup_stations (canvas, terrain, spacing);

  for (guint i = 0; i < stations->len; i++)
    {
      const SandStation *station = &g_array_index (stations, SandStation, i);
      SandPoint left = sand_point_advance (station->at, station->heading - 90, half_length);
      SandPoint right = sand_point_advance (station->at, station->heading + 90, half_length);

      sand_trace_line (canvas->cr, left.x, left.y, right.x, right.y);
    }
}

void
sand_trace_sides (cairo_t *cr, const SandPath *path, double offset)
{
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_new_sub_path (cr);
      for (guint i = 0; i < path->n_points; i++)
        {
          SandPoint here = path->points[i];
          guint leg_in = MAX (i, 1), leg_out = MIN (i + 1, path->n_points - 1);
          double in = sand_point_bearing (path->points[leg_in - 1], path->points[leg_in]);
          double out = sand_point_bearing (path->points[leg_out - 1], path->points[leg_out]);
          SandPoint beside =
            sand_point_advance (here, in + sand_angle_between (in, out) / 2 + 90, side * offset);

          cairo_line_to (cr, beside.x, beside.y);
        }
    }
}

void
sand_paint_ribbon (const SandCanvas *canvas,
                   const SandTerrain *terrain,
                   double width,
                   SandColour colour,
                   double alpha)
{
  sand_trace_path (canvas->cr, &terrain->path);
  sand_stroke (canvas->cr, colour, alpha, MAX (width, 0));
}

void
sand_paint_ribbon_shadow (const SandCanvas *canvas, const SandTerrain *terrain, double width, double height)
{
  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, height, height);
  sand_paint_ribbon (canvas, terrain, width, SAND_SHADE, 0.3);
  cairo_restore (canvas->cr);
}
