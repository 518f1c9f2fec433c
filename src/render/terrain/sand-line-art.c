/* Terrain that runs along a line: water, roads, bridges, railways and walls.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-terrain-art.h"

#define SHALLOW_WATER 0x93c6c6
#define DEEP_WATER 0x4f93b0

/* A place on a line. */
typedef struct
{
  SandPoint at;
  double heading;
  int number; /* counted from the line's start */
} Station;

/* The places at every @spacing along a line that are near the region; none if they would blur together. */
static GArray *
find_stations (const SandCanvas *canvas, const SandTerrain *terrain, double spacing)
{
  GArray *stations = g_array_new (FALSE, FALSE, sizeof (Station));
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
            Station station = { at, sand_point_bearing (from, to), n };

            if (sand_bounds_contain (&near, at))
              g_array_append_val (stations, station);
          }
      start += length;
    }

  return stations;
}

/* Strokes across the line, reaching @half_length to either side. */
static void
trace_rungs (const SandCanvas *canvas, const SandTerrain *terrain, double spacing, double half_length)
{
  g_autoptr (GArray) stations = find_stations (canvas, terrain, spacing);

  for (guint i = 0; i < stations->len; i++)
    {
      const Station *station = &g_array_index (stations, Station, i);
      SandPoint left = sand_point_advance (station->at, station->heading - 90, half_length);
      SandPoint right = sand_point_advance (station->at, station->heading + 90, half_length);

      sand_trace_line (canvas->cr, left.x, left.y, right.x, right.y);
    }
}

/* Two lines that keep @offset to either side of the path. */
static void
trace_sides (cairo_t *cr, const SandPath *path, double offset)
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

static void
ribbon (const SandCanvas *canvas, const SandTerrain *terrain, double width, SandColour colour, double alpha)
{
  sand_trace_path (canvas->cr, &terrain->path);
  sand_stroke (canvas->cr, colour, alpha, MAX (width, 0));
}

static void
ribbon_shadow (const SandCanvas *canvas, const SandTerrain *terrain, double width, double height)
{
  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, height, height);
  ribbon (canvas, terrain, width, SAND_SHADE, 0.3);
  cairo_restore (canvas->cr);
}

/* Stones or tufts along both sides, which keep an edge from looking ruled. */
static void
trace_ragged_edges (const SandCanvas *canvas,
                    const SandTerrain *terrain,
                    double offset,
                    double radius,
                    guint32 seed)
{
  g_autoptr (GArray) stations = find_stations (canvas, terrain, radius * 2.2);

  for (guint i = 0; i < stations->len; i++)
    for (int side = -1; side <= 1; side += 2)
      {
        const Station *station = &g_array_index (stations, Station, i);
        double size = sand_noise (seed, station->number, side);
        SandPoint at =
          sand_point_advance (station->at, station->heading + 90,
                              side * offset * (0.85 + 0.3 * sand_noise (seed + 1, station->number, side)));

        if (size > 0.45)
          sand_trace_circle (canvas->cr, at.x, at.y, radius * size);
      }
}

void
sand_paint_gully (const SandCanvas *canvas, const SandTerrain *terrain)
{
  cairo_t *cr = canvas->cr;
  double width = terrain->width;

  ribbon (canvas, terrain, width + 0.3, 0xb8955c, 0.35);
  ribbon (canvas, terrain, width, 0xbf9d66, 1);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  trace_rungs (canvas, terrain, 0.4, width / 2);
  sand_stroke (cr, 0x7b5a2e, 0.55, MAX (0.06, canvas->pixel * 0.8));
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  ribbon (canvas, terrain, width * 0.62, 0xcfb37e, 1);
  ribbon (canvas, terrain, width * 0.42, 0xe6d5ab, 1);
  trace_ragged_edges (canvas, terrain, width * 0.13, 0.13, 3);
  sand_fill (cr, 0x9c8866, 0.7);
}

static double
water_width (const SandTerrain *terrain)
{
  return terrain->path.closed ? 0 : terrain->width;
}

void
sand_paint_banks (const SandCanvas *canvas, const SandTerrain *terrain)
{
  double width = water_width (terrain);

  ribbon (canvas, terrain, width + 2.4, 0x9db06a, 0.18);
  ribbon (canvas, terrain, width + 1.4, 0x93aa62, 0.34);
  if (!terrain->path.closed)
    {
      trace_ragged_edges (canvas, terrain, width / 2 + 0.4, 0.3, 1);
      sand_fill (canvas->cr, 0x76934e, 0.55);
    }
  ribbon (canvas, terrain, width + 0.42, 0xd9c797, 1);
  ribbon (canvas, terrain, width + 2 * canvas->pixel, 0x5d8583, 1);
}

void
sand_paint_shallows (const SandCanvas *canvas, const SandTerrain *terrain)
{
  if (terrain->path.closed)
    {
      sand_trace_path (canvas->cr, &terrain->path);
      sand_fill (canvas->cr, SHALLOW_WATER, 1);
    }
  else
    ribbon (canvas, terrain, terrain->width, SHALLOW_WATER, 1);
}

static void
paint_ripples (const SandCanvas *canvas, const SandTerrain *terrain)
{
  g_autoptr (GArray) stations = find_stations (canvas, terrain, 1.1);

  for (guint i = 0; i < stations->len; i++)
    {
      const Station *station = &g_array_index (stations, Station, i);
      double across = (sand_noise (5, station->number, 0) - 0.5) * terrain->width * 0.7;
      double length = 0.4 + 0.7 * sand_noise (5, station->number, 1);
      SandPoint from = sand_point_advance (station->at, station->heading + 90, across);
      SandPoint rise = sand_point_advance (from, station->heading - 25, length * 0.4);
      SandPoint fall = sand_point_advance (from, station->heading + 17, length * 0.6);
      SandPoint to = sand_point_advance (from, station->heading, length);

      cairo_move_to (canvas->cr, from.x, from.y);
      cairo_curve_to (canvas->cr, rise.x, rise.y, fall.x, fall.y, to.x, to.y);
    }
  sand_stroke (canvas->cr, SAND_WHITE, 0.35, MAX (0.05, canvas->pixel * 0.8));
}

void
sand_paint_deeps (const SandCanvas *canvas, const SandTerrain *terrain)
{
  const int steps = 4;
  cairo_t *cr = canvas->cr;

  if (terrain->path.closed)
    {
      sand_trace_path (cr, &terrain->path);
      cairo_clip (cr);
      sand_set_colour (cr, DEEP_WATER, 1);
      cairo_paint (cr);
      for (int i = steps; i > 0; i--)
        ribbon (canvas, terrain, 0.6 * i, sand_colour_mix (SHALLOW_WATER, DEEP_WATER, (i - 1.0) / steps), 1);
      return;
    }

  /* Where two waters meet, the deeper shows. */
  cairo_set_operator (cr, CAIRO_OPERATOR_DARKEN);
  for (int i = 1; i <= steps; i++)
    ribbon (canvas, terrain, terrain->width * (1 - 0.035 * i * i - 0.05),
            sand_colour_mix (SHALLOW_WATER, DEEP_WATER, 0.85 * i / steps + 0.15), 1);
  cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
  paint_ripples (canvas, terrain);
}

void
sand_paint_ford (const SandCanvas *canvas, const SandTerrain *terrain)
{
  /* A bar of sand under the water, which is lost against the banks. */
  for (int i = 0; i < 4; i++)
    ribbon (canvas, terrain, terrain->width * (1.3 - 0.2 * i), 0xe6dcb0, 0.24);
  trace_ragged_edges (canvas, terrain, terrain->width * 0.45, 0.2, 7);
  sand_fill_edged (canvas->cr, 0xc2b69c, canvas->pixel * 0.6);
}

void
sand_paint_verges (const SandCanvas *canvas, const SandTerrain *terrain)
{
  ribbon (canvas, terrain, terrain->width + 0.4, 0xa98a56, 0.18);
  ribbon (canvas, terrain, terrain->width + 1.6 * canvas->pixel, 0xa98a56, 0.8);
}

void
sand_paint_road (const SandCanvas *canvas, const SandTerrain *terrain)
{
  ribbon (canvas, terrain, terrain->width, 0xf2e6c6, 1);
  trace_sides (canvas->cr, &terrain->path, terrain->width * 0.19);
  sand_stroke (canvas->cr, 0xbfa26d, 0.3, terrain->width * 0.09);
}

void
sand_paint_bridge (const SandCanvas *canvas, const SandTerrain *terrain)
{
  cairo_t *cr = canvas->cr;
  double width = terrain->width;

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  ribbon_shadow (canvas, terrain, width + 0.3, 0.3);
  ribbon (canvas, terrain, width, 0xc09c68, 1);
  trace_rungs (canvas, terrain, 0.35, width / 2);
  sand_stroke (cr, 0x6b4a26, 0.45, MAX (0.035, canvas->pixel * 0.7));

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_SQUARE);
  trace_sides (cr, &terrain->path, width / 2);
  sand_stroke (cr, 0x4f4336, 1, 0.26 + 1.5 * canvas->pixel);
  trace_sides (cr, &terrain->path, width / 2);
  sand_stroke (cr, 0xcfc3ab, 1, 0.26);
}

void
sand_paint_sleepers (const SandCanvas *canvas, const SandTerrain *terrain)
{
  cairo_set_line_cap (canvas->cr, CAIRO_LINE_CAP_BUTT);
  ribbon (canvas, terrain, terrain->width * 1.3, 0xa39479, 0.3);
  ribbon (canvas, terrain, terrain->width * 1.08, 0xb9ab92, 0.9);
  trace_rungs (canvas, terrain, terrain->width * 0.38, terrain->width * 0.45);
  sand_stroke (canvas->cr, 0x74553a, 0.95, terrain->width * 0.14);
}

void
sand_paint_rails (const SandCanvas *canvas, const SandTerrain *terrain)
{
  double rail = MAX (terrain->width * 0.075, canvas->pixel);

  cairo_set_line_cap (canvas->cr, CAIRO_LINE_CAP_BUTT);
  trace_sides (canvas->cr, &terrain->path, terrain->width * 0.26);
  sand_stroke (canvas->cr, 0x3b3836, 1, rail);

  if (rail > 2.2 * canvas->pixel)
    {
      trace_sides (canvas->cr, &terrain->path, terrain->width * 0.26);
      sand_stroke (canvas->cr, 0xc9ccce, 1, rail * 0.35);
    }
}

void
sand_paint_wall (const SandCanvas *canvas, const SandTerrain *terrain)
{
  cairo_t *cr = canvas->cr;

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_SQUARE);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_MITER);
  cairo_set_miter_limit (cr, 2);
  ribbon_shadow (canvas, terrain, terrain->width, 0.2);
  ribbon (canvas, terrain, terrain->width + 1.6 * canvas->pixel, 0x5c4a35, 1);
  ribbon (canvas, terrain, terrain->width, 0xcdbb9b, 1);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  trace_rungs (canvas, terrain, 0.55, terrain->width / 2);
  sand_stroke (cr, 0x5c4a35, 0.45, canvas->pixel * 0.8);
}
