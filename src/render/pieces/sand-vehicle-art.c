/* Locomotives and wagons from above.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-counter-art.h"

#define SOOT 0x2a2c30

/* A vehicle's size, as half its width and half its length, and its paint. */
typedef struct
{
  cairo_t *cr;
  double x, y;
  double edge;
  SandColour livery;
} Body;

static void
paint_roof (const Body *body, double half_width, double from, double to, SandColour colour)
{
  sand_trace_rounded (body->cr, -half_width, from, 2 * half_width, to - from, body->x * 0.16);
  sand_shade (body->cr, colour, (SandPoint){ -half_width, 0 }, (SandPoint){ half_width, 0 });
  sand_stroke (body->cr, SAND_INK, 0.85, body->edge);
}

static void
paint_ribs (const Body *body,
            double half_width,
            double from,
            double to,
            int n_panels,
            SandColour colour,
            double alpha)
{
  for (int i = 1; i < n_panels; i++)
    sand_trace_line (body->cr, -half_width, from + (to - from) * i / n_panels, half_width,
                     from + (to - from) * i / n_panels);
  sand_stroke (body->cr, colour, alpha, MAX (body->edge * 0.8, body->x * 0.05));
}

static void
paint_locomotive (const Body *body, gboolean armoured)
{
  cairo_t *cr = body->cr;
  double x = body->x, y = body->y;
  double boiler = x * (armoured ? 0.86 : 0.64);

  sand_trace_polygon (cr, -x * 0.9, -y * 0.84, 0, -y * 1.04, x * 0.9, -y * 0.84);
  sand_fill_edged (cr, armoured ? SAND_IRON : 0xa3372b, body->edge);
  cairo_rectangle (cr, -x, -y * 0.84, 2 * x, y * 1.8);
  sand_fill_edged (cr, 0x44464a, body->edge);

  paint_roof (body, boiler, -y * 0.8, y * 0.2, armoured ? 0x8b9399 : body->livery);
  paint_ribs (body, boiler, -y * 0.8, y * 0.2, 4, armoured ? SAND_INK : SAND_BRASS, 0.9);
  paint_roof (body, x * 0.92, y * 0.14, y * 0.6, armoured ? body->livery : 0xe6dfcf);

  cairo_rectangle (cr, -x * 0.86, y * 0.64, x * 1.72, y * 0.3);
  sand_fill_edged (cr, body->livery, body->edge);
  cairo_rectangle (cr, -x * 0.62, y * 0.68, x * 1.24, y * 0.21);
  sand_fill (cr, 0x17181a, 1);

  sand_trace_circle (cr, 0, -y * 0.16, x * 0.3);
  sand_fill_edged (cr, 0xeec558, body->edge * 0.7);
  sand_trace_circle (cr, 0, -y * 0.6, x * 0.42);
  sand_fill_edged (cr, 0x55585c, body->edge * 0.7);
  sand_trace_circle (cr, 0, -y * 0.6, x * 0.26);
  sand_fill (cr, SAND_BLACK, 1);
}

static void
paint_floor (const Body *body, SandColour colour)
{
  double x = body->x * 0.72, y = body->y * 0.92 - body->x * 0.28;

  cairo_rectangle (body->cr, -x, -y, 2 * x, 2 * y);
  sand_fill_edged (body->cr, colour, body->edge * 0.7);
  paint_ribs (body, x, -y, y, 9, SAND_INK, 0.25);
}

static void
paint_wagon (const Body *body, const SandCounter *counter)
{
  cairo_t *cr = body->cr;
  double x = body->x, y = body->y * 0.92;

  cairo_rectangle (cr, -x * 0.14, -body->y, x * 0.28, 2 * body->y);
  sand_fill (cr, SOOT, 1);
  sand_trace_rounded (cr, -x, -y, 2 * x, 2 * y, x * 0.14);
  sand_fill_edged (cr, body->livery, body->edge);

  switch (counter->look.symbol)
    {
    case SAND_SYMBOL_CARRIAGE:
      paint_roof (body, x * 0.76, -y * 0.94, y * 0.94, 0xe9e2d0);
      paint_roof (body, x * 0.3, -y * 0.7, y * 0.7, 0xd3c9b2);
      paint_ribs (body, x * 0.3, -y * 0.7, y * 0.7, 5, SAND_INK, 0.5);
      break;
    case SAND_SYMBOL_HORSE_WAGON:
      paint_roof (body, x * 0.76, -y * 0.94, y * 0.94, 0xa98254);
      paint_ribs (body, x * 0.76, -y * 0.94, y * 0.94, 7, SAND_INK, 0.45);
      break;
    case SAND_SYMBOL_ARMOURED_WAGON:
      paint_roof (body, x * 0.76, -y * 0.94, y * 0.94, 0x8b9399);
      paint_ribs (body, x * 0.76, -y * 0.94, y * 0.94, 4, SAND_INK, 0.6);
      cairo_rectangle (cr, -x * 0.3, -x * 0.3, x * 0.6, x * 0.6);
      sand_fill_edged (cr, SAND_IRON, body->edge * 0.7);
      break;
    case SAND_SYMBOL_GUN_WAGON:
      paint_floor (body, SAND_IRON);
      if (counter->guns > 0)
        sand_paint_gun (cr, (SandPoint){ 0, -y * 0.15 }, x * 0.62, 0, body->edge);
      break;
    default:
      paint_floor (body, 0xc39f6b);
    }
}

void
sand_paint_vehicle (const SandCanvas *canvas, const SandCounter *counter)
{
  cairo_t *cr = canvas->cr;
  Body body = { cr, counter->box.width / 2, counter->box.depth / 2, canvas->pixel * 0.9,
                sand_counter_get_livery (counter) };
  gboolean wrecked = counter->look.condition == SAND_CONDITION_WRECKED;
  SandPoint shadow = sand_counter_get_shadow (counter, 0.18);

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  /* A wreck has jumped the rails. */
  if (wrecked)
    cairo_rotate (cr, (counter->seed % 2 == 0 ? 1 : -1) * MIN (0.16, 0.3 / body.y));

  cairo_rectangle (cr, shadow.x - body.x, shadow.y - body.y * 0.88, 2 * body.x, body.y * 1.8);
  sand_fill (cr, SAND_SHADE, 0.35);

  if (counter->look.symbol == SAND_SYMBOL_LOCOMOTIVE)
    paint_locomotive (&body, counter->look.armoured);
  else
    paint_wagon (&body, counter);

  if (wrecked)
    {
      cairo_rectangle (cr, -body.x, -body.y * 0.9, 2 * body.x, body.y * 1.84);
      sand_fill (cr, SOOT, 0.55);
    }
  sand_paint_scars (cr, counter, 2 * body.x, body.y * 1.8);
}
