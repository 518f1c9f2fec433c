/* Terrain that runs along a line: water, roads, bridges and railways.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-stations.h"

/* Stones or tufts along both sides, which keep an edge from looking ruled. */
static void
trace_ragged_edges (const SandCanvas *canvas,
                    const SandTerrain *terrain,
                    double offset,
                    double radius,
                    guint32 seed)
{
  g_autoptr (GArray) stations = sand_line_dup_stations (canvas, terrain, radius * 2.2);

  for (guint i = 0; i < stations->len; i++)
    for (int side = -1; side <= 1; side += 2)
      {
        const SandStation *station = &g_array_index (stations, SandStation, i);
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
  const SandLandColours *land = sand_canvas_get_colours (canvas);
  cairo_t *cr = canvas->cr;
  double width = terrain->width;

  sand_paint_ribbon (canvas, terrain, width + 0.3, land->earth, 0.35);
  sand_paint_ribbon (canvas, terrain, width, land->earth, 1);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  sand_trace_rungs (canvas, terrain, 0.4, width / 2);
  sand_stroke (cr, 0x7b5a2e, 0.55, MAX (0.06, canvas->pixel * 0.8));
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  sand_paint_ribbon (canvas, terrain, width * 0.62, sand_colour_mix (land->earth, land->road, 0.3), 1);
  sand_paint_ribbon (canvas, terrain, width * 0.42, sand_colour_mix (land->earth, land->road, 0.75), 1);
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
  const SandLandColours *land = sand_canvas_get_colours (canvas);
  double width = water_width (terrain);

  sand_paint_ribbon (canvas, terrain, width + 2.4, land->bank, 0.18);
  sand_paint_ribbon (canvas, terrain, width + 1.4, land->bank, 0.34);
  if (!terrain->path.closed)
    {
      trace_ragged_edges (canvas, terrain, width / 2 + 0.4, 0.3, 1);
      sand_fill (canvas->cr, sand_colour_mix (land->bank, land->tree, 0.35), 0.55);
    }
  sand_paint_ribbon (canvas, terrain, width + 0.42, land->shore, 1);
  sand_paint_ribbon (canvas, terrain, width + 2 * canvas->pixel, 0x5d8583, 1);
}

void
sand_paint_shallows (const SandCanvas *canvas, const SandTerrain *terrain)
{
  const SandLandColours *land = sand_canvas_get_colours (canvas);

  if (terrain->path.closed)
    {
      sand_trace_path (canvas->cr, &terrain->path);
      sand_fill (canvas->cr, land->shallows, 1);
    }
  else
    sand_paint_ribbon (canvas, terrain, terrain->width, land->shallows, 1);
}

static void
paint_ripples (const SandCanvas *canvas, const SandTerrain *terrain)
{
  g_autoptr (GArray) stations = sand_line_dup_stations (canvas, terrain, 1.1);

  for (guint i = 0; i < stations->len; i++)
    {
      const SandStation *station = &g_array_index (stations, SandStation, i);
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
  const SandLandColours *land = sand_canvas_get_colours (canvas);
  const int steps = 4;
  cairo_t *cr = canvas->cr;

  if (terrain->path.closed)
    {
      sand_trace_path (cr, &terrain->path);
      cairo_clip (cr);
      sand_set_colour (cr, land->deeps, 1);
      cairo_paint (cr);
      for (int i = steps; i > 0; i--)
        sand_paint_ribbon (canvas, terrain, 0.6 * i,
                           sand_colour_mix (land->shallows, land->deeps, (i - 1.0) / steps), 1);
      return;
    }

  /* Where two waters meet, the deeper shows. */
  cairo_set_operator (cr, CAIRO_OPERATOR_DARKEN);
  for (int i = 1; i <= steps; i++)
    sand_paint_ribbon (canvas, terrain, terrain->width * (1 - 0.035 * i * i - 0.05),
                       sand_colour_mix (land->shallows, land->deeps, 0.85 * i / steps + 0.15), 1);
  cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
  paint_ripples (canvas, terrain);
}

void
sand_paint_ford (const SandCanvas *canvas, const SandTerrain *terrain)
{
  /* A bar of sand under the water, which is lost against the banks. */
  for (int i = 0; i < 4; i++)
    sand_paint_ribbon (canvas, terrain, terrain->width * (1.3 - 0.2 * i), 0xe6dcb0, 0.24);
  trace_ragged_edges (canvas, terrain, terrain->width * 0.45, 0.2, 7);
  sand_fill_edged (canvas->cr, 0xc2b69c, canvas->pixel * 0.6);
}

void
sand_paint_verges (const SandCanvas *canvas, const SandTerrain *terrain)
{
  sand_paint_ribbon (canvas, terrain, terrain->width + 0.4, sand_canvas_get_colours (canvas)->verge, 0.18);
  sand_paint_ribbon (canvas, terrain, terrain->width + 1.6 * canvas->pixel,
                     sand_canvas_get_colours (canvas)->verge, 0.8);
}

void
sand_paint_road (const SandCanvas *canvas, const SandTerrain *terrain)
{
  sand_paint_ribbon (canvas, terrain, terrain->width,
                     sand_terrain_get_colour (terrain, sand_canvas_get_colours (canvas)->road), 1);
  sand_trace_sides (canvas->cr, &terrain->path, terrain->width * 0.19);
  sand_stroke (canvas->cr, sand_canvas_get_colours (canvas)->rut, 0.3, terrain->width * 0.09);
}

void
sand_paint_bridge (const SandCanvas *canvas, const SandTerrain *terrain)
{
  cairo_t *cr = canvas->cr;
  double width = terrain->width;

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  sand_paint_ribbon_shadow (canvas, terrain, width + 0.3, 0.3);
  sand_paint_ribbon (canvas, terrain, width, 0xc09c68, 1);
  sand_trace_rungs (canvas, terrain, 0.35, width / 2);
  sand_stroke (cr, 0x6b4a26, 0.45, MAX (0.035, canvas->pixel * 0.7));

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_SQUARE);
  sand_trace_sides (cr, &terrain->path, width / 2);
  sand_stroke (cr, 0x4f4336, 1, 0.26 + 1.5 * canvas->pixel);
  sand_trace_sides (cr, &terrain->path, width / 2);
  sand_stroke (cr, 0xcfc3ab, 1, 0.26);
}

void
sand_paint_sleepers (const SandCanvas *canvas, const SandTerrain *terrain)
{
  cairo_set_line_cap (canvas->cr, CAIRO_LINE_CAP_BUTT);
  sand_paint_ribbon (canvas, terrain, terrain->width * 1.3, 0xa39479, 0.3);
  sand_paint_ribbon (canvas, terrain, terrain->width * 1.08, 0xb9ab92, 0.9);
  sand_trace_rungs (canvas, terrain, terrain->width * 0.38, terrain->width * 0.45);
  sand_stroke (canvas->cr, 0x74553a, 0.95, terrain->width * 0.14);
}

void
sand_paint_rails (const SandCanvas *canvas, const SandTerrain *terrain)
{
  double rail = MAX (terrain->width * 0.075, canvas->pixel);

  cairo_set_line_cap (canvas->cr, CAIRO_LINE_CAP_BUTT);
  sand_trace_sides (canvas->cr, &terrain->path, terrain->width * 0.26);
  sand_stroke (canvas->cr, 0x3b3836, 1, rail);

  if (rail > 2.2 * canvas->pixel)
    {
      sand_trace_sides (canvas->cr, &terrain->path, terrain->width * 0.26);
      sand_stroke (canvas->cr, 0xc9ccce, 1, rail * 0.35);
    }
}
