/* Silhouettes for particular periods, from chariots to aircraft, drawn in a square from -10 to 10.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-counter-art.h"

static void
paint_line (cairo_t *cr, double x1, double y1, double x2, double y2, double width)
{
  sand_trace_line (cr, x1, y1, x2, y2);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
paint_tyre (cairo_t *cr, double x, double y, double radius)
{
  sand_trace_circle (cr, x, y, radius * 0.68);
  cairo_set_line_width (cr, radius * 0.64);
  cairo_stroke (cr);
}

static void
paint_pikes (cairo_t *cr)
{
  for (int x = -9; x <= 3; x += 4)
    {
      paint_line (cr, x, 10, x + 6, -7, 1.3);
      sand_trace_polygon (cr, x + 7.4, -11, x + 7.3, -6, x + 4.4, -7);
      cairo_fill (cr);
    }
  paint_line (cr, -9.5, 4, 8, 4, 1.8);
}

static void
paint_skirmishers (cairo_t *cr)
{
  sand_trace_circle (cr, 0.5, -4.6, 2.3);
  cairo_fill (cr);
  paint_line (cr, 0, -1.5, -1, 3.5, 3);
  paint_line (cr, -1, 3.5, -6.5, 9.5, 2.2);
  paint_line (cr, -1, 3.5, 3.5, 5, 2.2);
  paint_line (cr, 3.5, 5, 4, 9.5, 2.2);
  paint_line (cr, 0, -1, 6, 0, 1.8);
  paint_line (cr, 0, -1, -5, -2.5, 1.8);
  paint_line (cr, -5, -2.5, -5, -7, 1.8);
  paint_line (cr, -11, -6.6, 8, -9.6, 1.2);
  sand_trace_polygon (cr, 11.5, -10.2, 7, -11.2, 7.5, -7.8);
  cairo_fill (cr);
}

static void
paint_chariots (cairo_t *cr)
{
  sand_trace_polygon (cr, -11, 1, -10.5, -2, -6, -3, -3.5, -6.5, -1.5, -6, -1, 1);
  cairo_fill (cr);
  paint_line (cr, -2, 0.5, 3, -0.5, 1.2);
  sand_trace_polygon (cr, 1.5, -2, 6, -2.5, 7.5, -7.5, 9, -8.8, 12, -4.6, 11, -3.6, 9.6, -4.6, 9.4, 2, 1.5,
                      2);
  cairo_fill (cr);
  paint_line (cr, 2.4, 1.5, 1.4, 8.5, 1.5);
  paint_line (cr, 8.4, 1.5, 10.4, 8, 1.5);
  sand_trace_circle (cr, -6, 5, 3.7);
  paint_line (cr, -9.5, 5, -2.5, 5, 1.3);
  paint_line (cr, -6, 1.5, -6, 8.5, 1.1);
}

static void
paint_catapult (cairo_t *cr)
{
  paint_line (cr, -10, 5, 10, 5, 2.2);
  paint_line (cr, 4, 5, 4, -4, 1.8);
  paint_line (cr, 4, -4, 9, 5, 1.6);
  paint_line (cr, 2, 5, -7, -5, 1.9);
  sand_trace_circle (cr, -7, -7, 2.9);
  cairo_fill (cr);
  paint_tyre (cr, -6, 8, 2.3);
  paint_tyre (cr, 6, 8, 2.3);
}

static void
paint_armoured_car (cairo_t *cr)
{
  sand_trace_polygon (cr, -5, -2.6, -4, -7, 1.5, -7, 2.2, -5.6, 9, -5.6, 9, -4.3, 2.8, -4.3, 3.2, -2.6);
  cairo_fill (cr);
  sand_trace_polygon (cr, -11, 2.6, -9, -1.8, 5, -1.8, 11, 1, 11, 2.6);
  cairo_fill (cr);
  paint_tyre (cr, -6, 6, 3.1);
  paint_tyre (cr, 6, 6, 3.1);
}

static void
paint_half_track (cairo_t *cr)
{
  sand_trace_polygon (cr, -11, 2.6, -11, -5, 2, -5, 4, -2, 10.5, -1.2, 11, 2.6);
  cairo_fill (cr);
  paint_line (cr, -1, -5, -1, -7.5, 1.2);
  paint_line (cr, -3, -7.6, 4, -8.2, 1.4);
  sand_trace_rounded (cr, -10, 4.2, 11.5, 4, 2);
  cairo_set_line_width (cr, 1.7);
  cairo_stroke (cr);
  paint_tyre (cr, 7, 6.2, 2.9);
}

static void
paint_lorry (cairo_t *cr)
{
  sand_trace_rounded (cr, -11, -7.5, 13, 10.5, 1.6);
  cairo_fill (cr);
  sand_trace_polygon (cr, 3, 3, 3, -5, 7, -5, 8.4, -1.4, 11, -0.8, 11, 3);
  cairo_fill (cr);
  paint_tyre (cr, -6, 6.2, 2.8);
  paint_tyre (cr, 6.6, 6.2, 2.8);
}

static void
paint_anti_tank (cairo_t *cr)
{
  paint_line (cr, -4, -1.5, 10, -1.5, 1.6);
  paint_line (cr, 9.6, -1.5, 10.2, -1.5, 3);
  paint_line (cr, -3, -6.5, 1, 2, 2);
  paint_line (cr, -2, 3, -11, 7, 1.8);
  paint_line (cr, -5.5, -1.3, -2, -1.3, 3.2);
  paint_tyre (cr, 0, 4.8, 3.4);
}

static void
paint_anti_aircraft (cairo_t *cr)
{
  paint_line (cr, -3, 1, 5.5, -10, 1.6);
  paint_line (cr, 0, 3, 8.5, -8, 1.6);
  sand_trace_polygon (cr, -6, 5.5, -5.5, 0, -1, -1.5, 3, 2, 3.5, 5.5);
  cairo_fill (cr);
  paint_line (cr, -10, 9, -5, 6, 2);
  paint_line (cr, 8, 9, 3, 6, 2);
  paint_line (cr, -5, 6, 3, 6, 2);
}

static void
paint_mortar (cairo_t *cr)
{
  paint_line (cr, -5.5, 6, 4, -7.5, 3.6);
  paint_line (cr, 1.5, -2.5, 7, 8.5, 1.5);
  paint_line (cr, 1.5, -2.5, 2.5, 8.5, 1.5);
  paint_line (cr, -10, 8.6, -2, 8.6, 2.2);
}

static void
paint_aircraft (cairo_t *cr)
{
  sand_trace_ellipse (cr, 0, -0.5, 1.9, 10);
  cairo_fill (cr);
  sand_trace_polygon (cr, -11, -1, -10.4, -3, 0, -5.4, 10.4, -3, 11, -1, 0, 0.6);
  cairo_fill (cr);
  sand_trace_polygon (cr, -4.6, 9.6, -4.2, 8, 0, 6, 4.2, 8, 4.6, 9.6);
  cairo_fill (cr);
}

static void
paint_engineers (cairo_t *cr)
{
  paint_line (cr, -8, 9, 5, -6, 1.7);
  sand_trace_polygon (cr, -2, -9.6, 3, -9.4, 6.6, -6.8, 9.6, -3, 10, 1.4, 7, -2.6, 3, -6.6);
  cairo_fill (cr);
  paint_line (cr, 8, 9, -4, -4, 1.7);
  sand_trace_polygon (cr, -9.6, -10, -4.6, -9, -1.6, -5.6, -5.6, -1.8, -8.8, -5);
  cairo_fill (cr);
}

static void
paint_headquarters (cairo_t *cr)
{
  paint_line (cr, -7.5, -9.5, -7.5, 9.5, 1.9);
  sand_trace_polygon (cr, -6, -9, 10, -9, 6, -4, 10, 1, -6, 1);
  cairo_fill (cr);
}

void
sand_paint_period_symbol (cairo_t *cr, SandSymbol symbol)
{
  static void (*const painters[]) (cairo_t * cr) = {
    [SAND_SYMBOL_PIKES] = paint_pikes,
    [SAND_SYMBOL_SKIRMISHERS] = paint_skirmishers,
    [SAND_SYMBOL_CHARIOTS] = paint_chariots,
    [SAND_SYMBOL_CATAPULT] = paint_catapult,
    [SAND_SYMBOL_ARMOURED_CAR] = paint_armoured_car,
    [SAND_SYMBOL_HALF_TRACK] = paint_half_track,
    [SAND_SYMBOL_LORRY] = paint_lorry,
    [SAND_SYMBOL_ANTI_TANK] = paint_anti_tank,
    [SAND_SYMBOL_ANTI_AIRCRAFT] = paint_anti_aircraft,
    [SAND_SYMBOL_MORTAR] = paint_mortar,
    [SAND_SYMBOL_AIRCRAFT] = paint_aircraft,
    [SAND_SYMBOL_ENGINEERS] = paint_engineers,
    [SAND_SYMBOL_HEADQUARTERS] = paint_headquarters,
  };

  painters[symbol](cr);
}
