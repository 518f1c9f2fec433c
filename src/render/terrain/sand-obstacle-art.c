/* Walls, hedges, fences, wire and trenches.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-stations.h"

void
sand_paint_wall (const SandCanvas *canvas, const SandTerrain *terrain)
{
  cairo_t *cr = canvas->cr;

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_SQUARE);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_MITER);
  cairo_set_miter_limit (cr, 2);
  sand_paint_ribbon_shadow (canvas, terrain, terrain->width, 0.2);
  sand_paint_ribbon (canvas, terrain, terrain->width + 1.6 * canvas->pixel, 0x5c4a35, 1);
  sand_paint_ribbon (canvas, terrain, terrain->width,
                     sand_terrain_get_colour (terrain, canvas->land == SAND_LAND_DESERT
                                                         ? 0xcdbb9b
                                                         : sand_canvas_get_colours (canvas)->rock),
                     1);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  sand_trace_rungs (canvas, terrain, 0.55, terrain->width / 2);
  sand_stroke (cr, 0x5c4a35, 0.45, canvas->pixel * 0.8);
}

void
sand_paint_hedge (const SandCanvas *canvas, const SandTerrain *terrain)
{
  const SandLandColours *land = sand_canvas_get_colours (canvas);
  g_autoptr (GArray) stations = sand_line_dup_stations (canvas, terrain, terrain->width * 0.5);
  SandColour leaves = sand_terrain_get_colour (terrain, land->tree);

  sand_paint_ribbon_shadow (canvas, terrain, terrain->width * 0.8, 0.16);
  sand_paint_ribbon (canvas, terrain, terrain->width * 0.8, leaves, 1);
  for (guint i = 0; i < stations->len; i++)
    {
      const SandStation *station = &g_array_index (stations, SandStation, i);
      double size = sand_noise (11, station->number, 0),
             aside = (sand_noise (11, station->number, 1) - 0.5) * terrain->width * 0.25;
      SandSprig bush = { sand_point_advance (station->at, station->heading + 90, aside), size,
                         (guint32) station->number };

      sand_paint_crown (canvas, &bush, terrain->width * (0.42 + 0.18 * size),
                        sand_colour_mix (leaves, land->bush, sand_noise (11, station->number, 2)));
    }
}

void
sand_paint_fence (const SandCanvas *canvas, const SandTerrain *terrain)
{
  g_autoptr (GArray) posts = sand_line_dup_stations (canvas, terrain, 0.9);
  double rail = MAX (terrain->width * 0.36, canvas->pixel);

  sand_paint_ribbon_shadow (canvas, terrain, rail, 0.14);
  sand_paint_ribbon (canvas, terrain, rail + canvas->pixel, 0x4f3820, 1);
  sand_paint_ribbon (canvas, terrain, rail, sand_terrain_get_colour (terrain, 0xb98f5c), 1);
  for (guint i = 0; i < posts->len; i++)
    {
      SandPoint at = g_array_index (posts, SandStation, i).at;

      sand_trace_circle (canvas->cr, at.x, at.y, MAX (terrain->width * 0.42, canvas->pixel));
    }
  sand_fill_edged (canvas->cr, 0x7a5632, canvas->pixel * 0.6);
}

/* A coil, strung between crossed stakes. */
void
sand_paint_wire (const SandCanvas *canvas, const SandTerrain *terrain)
{
  g_autoptr (GArray) loops = sand_line_dup_stations (canvas, terrain, terrain->width * 0.36);
  SandColour steel = sand_terrain_get_colour (terrain, 0x3b4046);
  cairo_t *cr = canvas->cr;

  sand_paint_ribbon (canvas, terrain, terrain->width, steel, 0.1);
  sand_paint_ribbon (canvas, terrain, MAX (0.03, canvas->pixel * 0.7), steel, 0.8);
  for (guint i = 0; i < loops->len; i++)
    {
      const SandStation *loop = &g_array_index (loops, SandStation, i);
      double radius = terrain->width * (0.34 + 0.1 * sand_noise (12, loop->number, 0));

      sand_trace_circle (cr, loop->at.x, loop->at.y, radius);
      sand_stroke (cr, steel, 0.75, MAX (0.03, canvas->pixel * 0.7));
      for (int turn = 45; turn < 180 && loop->number % 5 == 0; turn += 90)
        {
          SandPoint from = sand_point_advance (loop->at, loop->heading + turn, terrain->width * 0.6),
                    to = sand_point_between (from, loop->at, 2);

          sand_trace_line (cr, from.x, from.y, to.x, to.y);
        }
      sand_stroke (cr, 0x54391c, 1, MAX (0.09, canvas->pixel));
    }
}

/* The spoil and its sandbags. */
void
sand_paint_parapet (const SandCanvas *canvas, const SandTerrain *terrain)
{
  const SandLandColours *land = sand_canvas_get_colours (canvas);
  double width = terrain->width;
  g_autoptr (GArray) bags = sand_line_dup_stations (canvas, terrain, width * 0.3);

  sand_paint_ribbon (canvas, terrain, width * 1.4, land->earth, 0.4);
  sand_paint_ribbon_shadow (canvas, terrain, width, 0.1);
  sand_paint_ribbon (canvas, terrain, width, sand_terrain_get_colour (terrain, land->earth), 1);
  for (guint i = 0; i < 2 * bags->len; i++)
    {
      const SandStation *bag = &g_array_index (bags, SandStation, i / 2);
      SandPoint at = sand_point_advance (bag->at, bag->heading + (i % 2 == 0 ? 90 : -90), width * 0.37);

      cairo_save (canvas->cr);
      cairo_translate (canvas->cr, at.x, at.y);
      cairo_rotate (canvas->cr, sand_radians (bag->heading));
      sand_trace_ellipse (canvas->cr, 0, 0, width * 0.1, width * 0.15);
      sand_fill_edged (canvas->cr, land->road, canvas->pixel * 0.4);
      cairo_restore (canvas->cr);
    }
}

void
sand_paint_trench (const SandCanvas *canvas, const SandTerrain *terrain)
{
  sand_paint_ribbon (canvas, terrain, terrain->width * 0.52, 0x3f2f1e, 1);
  sand_paint_ribbon (canvas, terrain, terrain->width * 0.3, 0x65503a, 1);
  sand_trace_rungs (canvas, terrain, terrain->width * 0.2, terrain->width * 0.11);
  sand_stroke (canvas->cr, 0xb08c5c, 0.8, terrain->width * 0.07);
}
