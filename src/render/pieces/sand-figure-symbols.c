/* The silhouettes of single figures and fixtures, drawn in a square from -10 to 10.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-counter-art.h"

static void
trace_bust (cairo_t *cr, double x, double y, double scale)
{
  sand_trace_circle (cr, x, y - 4.8 * scale, 4.4 * scale);
  cairo_move_to (cr, x - 8 * scale, y + 9 * scale);
  cairo_curve_to (cr, x - 8 * scale, y - 2 * scale, x + 8 * scale, y - 2 * scale, x + 8 * scale,
                  y + 9 * scale);
  cairo_close_path (cr);
}

static void
trace_sword (cairo_t *cr)
{
  cairo_rotate (cr, G_PI_4);
  sand_trace_polygon (cr, 0, -14, 2.4, -10, 2.4, 4, 6.5, 4, 6.5, 7, 1.6, 7, 1.6, 13, -1.6, 13, -1.6, 7, -6.5,
                      7, -6.5, 4, -2.4, 4, -2.4, -10);
}

static void
trace_shield (cairo_t *cr)
{
  sand_trace_polygon (cr, 0, -10, 8.5, -7.5, 8, 2, 4.5, 7.5, 0, 10.5, -4.5, 7.5, -8, 2, -8.5, -7.5);
  sand_trace_polygon (cr, -5.4, -3, 0, 0.6, 5.4, -3, 5, 1, 0, 4.6, -5, 1);
}

static void
trace_query (cairo_t *cr)
{
  cairo_move_to (cr, -4.5, -4);
  cairo_curve_to (cr, -4, -10, 5.5, -9.5, 4.5, -3.5);
  cairo_curve_to (cr, 4, -0.5, 0, -0.5, 0, 3);
  cairo_set_line_width (cr, 3.2);
  cairo_stroke (cr);
  sand_trace_circle (cr, 0, 8, 2);
}

static void
trace_source (cairo_t *cr)
{
  sand_trace_circle (cr, 0, 0, 3.2);
  for (int i = 0; i < 6; i++)
    {
      cairo_rotate (cr, G_PI / 3);
      sand_trace_polygon (cr, 0, -10.5, 3, -5.2, -3, -5.2);
    }
}

static void
trace_door (cairo_t *cr, SandSymbol symbol)
{
  cairo_rectangle (cr, -7, -10, 14, 20);
  if (symbol == SAND_SYMBOL_OPEN_DOOR)
    sand_trace_polygon (cr, -5, -8, 1, -5.5, 1, 10, -5, 10);
  else if (symbol == SAND_SYMBOL_SEALED_DOOR)
    sand_trace_polygon (cr, -5, -3, -3, -5, 0, -2, 3, -5, 5, -3, 2, 0, 5, 3, 3, 5, 0, 2, -3, 5, -5, 3, -2, 0);
  else
    sand_trace_circle (cr, 3.4, 1, 1.8);
}

void
sand_trace_figure_symbol (cairo_t *cr, SandSymbol symbol)
{
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  switch (symbol)
    {
    case SAND_SYMBOL_SWORDSMAN:
      trace_sword (cr);
      break;
    case SAND_SYMBOL_GUNMAN:
      sand_trace_polygon (cr, -8, -7, 11, -7, 11, -2, 2.5, -2, 2, 2, -2, 2, -3.4, 9, -10, 9, -7.4, -1.4, -10,
                          -3.6);
      break;
    case SAND_SYMBOL_GUARD:
      trace_shield (cr);
      break;
    case SAND_SYMBOL_CIVILIAN:
      trace_bust (cr, 0, -0.5, 1);
      break;
    case SAND_SYMBOL_CROWD:
      cairo_set_fill_rule (cr, CAIRO_FILL_RULE_WINDING);
      trace_bust (cr, -7.5, 0, 0.6);
      trace_bust (cr, 7.5, 0, 0.6);
      trace_bust (cr, 0, 1, 0.8);
      break;
    case SAND_SYMBOL_BLIND:
      trace_query (cr);
      break;
    case SAND_SYMBOL_ITEM:
      sand_trace_rounded (cr, -9, -7, 18, 5.5, 2);
      cairo_rectangle (cr, -9, 0, 18, 8);
      cairo_rectangle (cr, -2, 0, 4, 3.5);
      break;
    case SAND_SYMBOL_SOURCE:
      trace_source (cr);
      break;
    case SAND_SYMBOL_EXIT:
      sand_trace_polygon (cr, 0, -10, -10, -10, -10, 10, 0, 10, 0, 7, -7, 7, -7, -7, 0, -7);
      sand_trace_polygon (cr, -3.5, -2.2, 3.5, -2.2, 3.5, -7, 11, 0, 3.5, 7, 3.5, 2.2, -3.5, 2.2);
      break;
    case SAND_SYMBOL_ROOM:
      sand_trace_polygon (cr, -3, 9, -9, 9, -9, -9, 9, -9, 9, 9, 3, 9, 3, 6, 6, 6, 6, -6, -6, -6, -6, 6, -3,
                          6);
      break;
    case SAND_SYMBOL_ROOF:
      sand_trace_polygon (cr, -11, 0, 0, -10, 11, 0, 7, 0, 7, 9, -7, 9, -7, 0);
      break;
    case SAND_SYMBOL_RUIN:
      sand_trace_polygon (cr, -10, 9, -10, -8, -6, -4, -4, 3, 0, 0, 3, 5, 6, -2, 10, -5, 10, 9);
      break;
    case SAND_SYMBOL_REGION:
      sand_trace_polygon (cr, -10, -5, -1, -9, 10, -6, 7, 7, -3, 9, -8, 4);
      break;
    case SAND_SYMBOL_WORKS:
      sand_trace_polygon (cr, -10, 9, -10, -1, -3.5, -5, -3.5, -1, 3.5, -5, 3.5, -1, 5, -1, 5.6, -10, 9.4,
                          -10, 10, 9);
      for (int i = 0; i < 3; i++)
        cairo_rectangle (cr, -7.4 + 5.6 * i, 2.4, 3.4, 3.4);
      break;
    default:
      trace_door (cr, symbol);
    }
}
