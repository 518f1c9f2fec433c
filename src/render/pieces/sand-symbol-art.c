/* The silhouette that stands for each kind of piece, drawn in a square from -10 to 10.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-counter-art.h"

static void
stroke (cairo_t *cr, double width)
{
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
paint_rifles (cairo_t *cr)
{
  for (int s = -1; s <= 1; s += 2)
    {
      sand_trace_polygon (cr, s * 11, -8.6, s * 10, -9.6, s * -3, 0.2, s * -4.6, 2.2, s * -11.5, 5, s * -8.4,
                          9.8, s * -3.2, 4.2, s * -0.6, 2.6, s * 5.5, -3);
      cairo_fill (cr);
    }
}

static void
paint_shield_and_spears (cairo_t *cr)
{
  for (int s = -1; s <= 1; s += 2)
    {
      sand_trace_line (cr, s * -8.5, 8.5, s * 7, -7);
      stroke (cr, 1.6);
      sand_trace_polygon (cr, s * 10.5, -10.5, s * 8.6, -5, s * 6, -6, s * 5, -8.6);
      cairo_fill (cr);
    }
  sand_trace_circle (cr, 0, 0.5, 5.6);
  cairo_fill (cr);
}

static void
paint_horse (cairo_t *cr)
{
  cairo_move_to (cr, -7.5, 9.5);
  cairo_curve_to (cr, -8.5, 0, -6, -6, -0.5, -7.5);
  cairo_line_to (cr, 1.2, -10.5);
  cairo_line_to (cr, 2.8, -7);
  cairo_curve_to (cr, 5, -5, 7, -2, 9.5, 1);
  cairo_curve_to (cr, 9.5, 3.5, 7.5, 4.2, 6.2, 3.2);
  cairo_curve_to (cr, 4.5, 1.5, 3, 1.8, 0.8, 0);
  cairo_curve_to (cr, 0.5, 4, 4.5, 6, 5, 9.5);
  cairo_close_path (cr);
  cairo_fill (cr);
}

static void
paint_wheel (cairo_t *cr, double x, double y, double radius)
{
  sand_trace_circle (cr, x, y, radius);
  stroke (cr, 1.7);
  for (int i = 0; i < 3; i++)
    {
      SandPoint spoke = sand_point_advance ((SandPoint){ 0, 0 }, 60 * i, radius);

      sand_trace_line (cr, x - spoke.x, y - spoke.y, x + spoke.x, y + spoke.y);
    }
  stroke (cr, 0.9);
}

static void
paint_cannon (cairo_t *cr)
{
  sand_trace_polygon (cr, -6.5, -4.2, 10, -8.2, 10.7, -5.2, -5, 0.4, -7, -1.2);
  sand_trace_polygon (cr, -3, 0, -1.5, 2.5, -10.5, 8.8, -11, 6.8);
  cairo_fill (cr);
  paint_wheel (cr, 0.5, 3.4, 4.9);
}

static void
paint_machine_gun (cairo_t *cr)
{
  sand_trace_polygon (cr, -9, -6, 7, -6, 7, -4.7, 10.5, -4.7, 10.5, -3, 7, -3, 7, -1.6, -9, -1.6);
  cairo_fill (cr);
  sand_trace_line (cr, -1.5, -2, -8, 8);
  sand_trace_line (cr, -1.5, -2, 5, 8);
  sand_trace_line (cr, -1.5, -2, -1.5, 8);
  stroke (cr, 1.8);
}

static void
paint_cart (cairo_t *cr)
{
  sand_trace_polygon (cr, -9, -4, -7, -8, 2, -8, 4, -4, 4, -1.8, 11, -1.8, 11, -0.2, -9, -0.2);
  cairo_fill (cr);
  paint_wheel (cr, -2.5, 4.4, 4.2);
}

static void
paint_elephant (cairo_t *cr)
{
  sand_trace_rounded (cr, -10, -6, 15, 10, 5);
  sand_trace_circle (cr, 5, -3.4, 4.3);
  cairo_rectangle (cr, -9.6, 0, 3.8, 8.5);
  cairo_rectangle (cr, -1, 0, 3.8, 8.5);
  cairo_fill (cr);
  cairo_move_to (cr, 7.8, -3);
  cairo_curve_to (cr, 9.6, 0, 7.4, 4, 9.6, 6.4);
  stroke (cr, 2.3);
}

static void
paint_spears (cairo_t *cr)
{
  for (int x = -7; x <= 7; x += 7)
    {
      sand_trace_line (cr, x - 2, 9.5, x + 1, -4);
      stroke (cr, 1.7);
      sand_trace_polygon (cr, x + 2.5, -11, x + 3.4, -4.6, x + 0.7, -2.6, x - 1, -5.6);
      cairo_fill (cr);
    }
}

static void
paint_swords (cairo_t *cr)
{
  for (int s = -1; s <= 1; s += 2)
    {
      sand_trace_polygon (cr, s * 10, -10, s * 9, -6.4, s * -3.6, 6, s * -6, 3.6, s * 6.4, -9);
      cairo_fill (cr);
      sand_trace_line (cr, s * -8, 2, s * -2, 8);
      sand_trace_line (cr, s * -5, 5, s * -9, 9);
      stroke (cr, 2);
    }
}

static void
paint_bow (cairo_t *cr)
{
  cairo_move_to (cr, -4, -9.5);
  cairo_curve_to (cr, 6, -6, 6, 6, -4, 9.5);
  stroke (cr, 2.3);
  sand_trace_line (cr, -4, -9.5, -4, 9.5);
  stroke (cr, 0.9);
  sand_trace_line (cr, -9.5, 0, 7, 0);
  stroke (cr, 1.6);
  sand_trace_polygon (cr, 11.5, 0, 6, -2.8, 6, 2.8);
}

static void
paint_tank (cairo_t *cr)
{
  sand_trace_polygon (cr, -6, -2.2, -4.6, -7, 2, -7, 3, -5.6, 11.5, -5.6, 11.5, -4, 3.6, -4, 4, -2.2);
  sand_trace_polygon (cr, -10.5, 1.4, -9.5, -1.4, 6.5, -1.4, 10, 1.4);
  cairo_fill (cr);
  sand_trace_rounded (cr, -11, 2.2, 21.5, 5.6, 2.8);
  for (int i = 0; i < 5; i++)
    sand_trace_circle (cr, -8.1 + 3.9 * i, 5, 1.3);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
}

static void
paint_rolling_stock (cairo_t *cr, SandSymbol symbol)
{
  if (symbol == SAND_SYMBOL_LOCOMOTIVE)
    sand_trace_polygon (cr, -11, -8, -3, -8, -3, -3, 4.5, -3, 4, -8.5, 8.5, -8.5, 8, -3, 10, -3, 10, 2, 12, 4,
                        -10, 4, -10, -6.5, -11, -6.5);
  else if (symbol == SAND_SYMBOL_OPEN_WAGON)
    cairo_rectangle (cr, -11, -2, 22, 6);
  else if (symbol == SAND_SYMBOL_GUN_WAGON)
    sand_trace_polygon (cr, -11, 4, -11, -1, -6, -1, -5, -5.5, 10, -8.5, 10.4, -6.4, 1, -3.4, 1, -1, 11, -1,
                        11, 4);
  else if (symbol == SAND_SYMBOL_ARMOURED_WAGON)
    sand_trace_polygon (cr, -11, 4, -8, -6, 8, -6, 11, 4);
  else
    sand_trace_rounded (cr, -11, -7, 22, 11, 2);

  if (symbol == SAND_SYMBOL_CARRIAGE)
    for (int i = 0; i < 3; i++)
      cairo_rectangle (cr, -8.5 + 6.4 * i, -4.5, 4.2, 4);
  if (symbol == SAND_SYMBOL_HORSE_WAGON)
    cairo_rectangle (cr, -3, -4.5, 6, 6.5);

  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_fill (cr);
  sand_trace_circle (cr, -6, 6.6, 2.4);
  sand_trace_circle (cr, 6, 6.6, 2.4);
  cairo_fill (cr);
}

static void
paint_vessel (cairo_t *cr, SandSymbol symbol)
{
  sand_trace_polygon (cr, -11, 3, 12, 2, 8, 8.5, -9, 8.5);
  cairo_fill (cr);

  if (symbol == SAND_SYMBOL_SAILING_BOAT)
    sand_trace_polygon (cr, -7, -10.5, 10, 0.4, -6, 1.2, -4.6, -4);
  else if (symbol == SAND_SYMBOL_ROWING_BOAT)
    sand_trace_polygon (cr, -7, -5, -5.6, -6, 2, 3, 0, 3);
  else
    sand_trace_polygon (cr, -7, 1.4, -7, -3, -2, -3, -2.6, -9, 1.4, -9, 2, -3, 5.5, -3, 5.5, 1.2);
  cairo_fill (cr);
}

void
sand_paint_symbol (cairo_t *cr, SandSymbol symbol, double size)
{
  cairo_save (cr);
  cairo_scale (cr, size / 20, size / 20);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);

  switch (symbol)
    {
    case SAND_SYMBOL_INFANTRY:
      paint_rifles (cr);
      break;
    case SAND_SYMBOL_WARBAND:
      paint_shield_and_spears (cr);
      break;
    case SAND_SYMBOL_CAVALRY:
      paint_horse (cr);
      break;
    case SAND_SYMBOL_ARTILLERY:
      paint_cannon (cr);
      break;
    case SAND_SYMBOL_MACHINE_GUN:
      paint_machine_gun (cr);
      break;
    case SAND_SYMBOL_TRANSPORT:
      paint_cart (cr);
      break;
    case SAND_SYMBOL_ELEPHANTS:
      paint_elephant (cr);
      break;
    case SAND_SYMBOL_SPEARS:
      paint_spears (cr);
      break;
    case SAND_SYMBOL_SWORDS:
      paint_swords (cr);
      break;
    case SAND_SYMBOL_BOWS:
      paint_bow (cr);
      break;
    case SAND_SYMBOL_TANK:
      paint_tank (cr);
      break;
    case SAND_SYMBOL_LEADER:
      sand_trace_star (cr, 0, 0.4, 10.5);
      break;
    case SAND_SYMBOL_TRACK_CUT:
      sand_trace_line (cr, -6, -6, 6, 6);
      sand_trace_line (cr, -6, 6, 6, -6);
      stroke (cr, 4);
      break;
    case SAND_SYMBOL_BUILDING:
      sand_trace_polygon (cr, 0, -9.5, 11, 0, 8, 0, 8, 9, 2.2, 9, 2.2, 2, -2.2, 2, -2.2, 9, -8, 9, -8, 0, -11,
                          0);
      break;
    default:
      if (symbol >= SAND_SYMBOL_SWORDSMAN)
        sand_trace_figure_symbol (cr, symbol);
      else if (symbol >= SAND_SYMBOL_PIKES && symbol <= SAND_SYMBOL_HEADQUARTERS)
        sand_paint_period_symbol (cr, symbol);
      else if (sand_symbol_get_family (symbol) == SAND_FAMILY_TRAIN)
        paint_rolling_stock (cr, symbol);
      else if (sand_symbol_get_family (symbol) == SAND_FAMILY_BOAT)
        paint_vessel (cr, symbol);
      else
        sand_trace_polygon (cr, -6, 9, -6, -9, 9, -4, -3.8, 1, -3.8, 9);
    }

  cairo_fill (cr);
  cairo_restore (cr);
}
