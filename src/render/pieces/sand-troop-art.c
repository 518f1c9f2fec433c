/* Troops as blocks, leaders and markers as discs, and passengers as small tiles.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-counter-art.h"
#include "sand-emblem.h"

/* In pixels. */
#define LEAST_SYMBOL 5
#define LEAST_NUMBER 7.5

void
sand_trace_block (cairo_t *cr, int side, double width, double depth)
{
  double x = width / 2, y = depth / 2, cut = MIN (width, depth) * 0.3;

  switch (MAX (side, 0) % 4)
    {
    case 1: /* bevelled */
      sand_trace_polygon (cr, -x, -y, x, -y, x, y - cut, x - cut, y, cut - x, y, -x, y - cut);
      break;
    case 2: /* waisted */
      sand_trace_polygon (cr, -x, -y, x, -y, x - cut * 0.7, 0, x, y, -x, y, cut * 0.7 - x, 0);
      break;
    case 3: /* stepped */
      sand_trace_polygon (cr, -x, -y, x, -y, x, y - cut, x - cut, y - cut, x - cut, y, cut - x, y, cut - x,
                          y - cut, -x, y - cut);
      break;
    default:
      cairo_rectangle (cr, -x, -y, width, depth);
    }
}

/* Symbols and numbers stay upright, whichever way the piece faces. */
static void
paint_upright_symbol (cairo_t *cr, const SandCounter *counter, SandPoint at, double size)
{
  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_rotate (cr, -sand_radians (counter->box.facing));
  sand_set_colour (cr, sand_colour_contrast (sand_counter_get_livery (counter)), 1);
  sand_paint_emblem (cr, counter, size);
  cairo_restore (cr);
}

static void
paint_upright_strength (cairo_t *cr, const SandCounter *counter, SandPoint at, double size)
{
  int strength = counter->look.strength;

  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_rotate (cr, -sand_radians (counter->box.facing));
  sand_show_number (cr, MIN (strength, 999), (SandPoint){ 0, 0 }, strength < 100 ? size : size * 0.7,
                    sand_colour_contrast (sand_counter_get_livery (counter)));
  cairo_restore (cr);
}

/* The symbol, and where there is room the strength, which follows it in reading order. */
static void
paint_face (const SandCanvas *canvas, const SandCounter *counter, double front, double rear)
{
  const SandBox *box = &counter->box;
  double depth = box->depth - front - rear, y = (front - rear) / 2;
  gboolean across = box->width >= depth;
  double length = MAX (box->width, depth);
  double size = MIN (MIN (box->width, depth) * 0.84, 1.5);
  double paired = MIN (size, length / 2.5);
  double reading = sand_angle_normalize (box->facing + (across ? 0 : 90) + 45) < 180 ? 1 : -1;
  double apart = reading * MIN (length * 0.22, paired * 0.72);

  if (counter->look.full_strength > 0 && paired >= LEAST_NUMBER * canvas->pixel && paired > size * 0.7)
    {
      paint_upright_symbol (canvas->cr, counter,
                            across ? (SandPoint){ -apart, y } : (SandPoint){ 0, y - apart }, paired);
      paint_upright_strength (canvas->cr, counter,
                              across ? (SandPoint){ apart, y } : (SandPoint){ 0, y + apart }, paired * 1.05);
    }
  else if (size >= LEAST_SYMBOL * canvas->pixel)
    paint_upright_symbol (canvas->cr, counter, (SandPoint){ 0, y }, size);
}

/* A bar along the rear of a unit that has taken losses. */
static void
paint_strength_bar (cairo_t *cr, const SandCounter *counter, double thickness)
{
  double length = counter->box.width - MIN (counter->box.width, counter->box.depth) * 0.6;
  double top = counter->box.depth / 2 - thickness, left = 1 - sand_counter_get_damage (counter);

  cairo_rectangle (cr, -length / 2, top, length, thickness);
  sand_fill (cr, SAND_INK, 0.9);
  cairo_rectangle (cr, -length / 2, top, length * left, thickness);
  sand_fill (cr, left > 0.5 ? 0x9be08a : SAND_AMBER, 1);
}

void
sand_paint_troops (const SandCanvas *canvas, const SandCounter *counter)
{
  cairo_t *cr = canvas->cr;
  double width = counter->box.width, depth = counter->box.depth, x = width / 2, y = depth / 2;
  double front = MIN (MAX (0.12, 1.8 * canvas->pixel), depth * 0.25);
  double nose = MIN (front * 2, x * 0.5);
  double rear = sand_counter_get_damage (counter) > 0 ? front : 0;
  SandColour livery = sand_counter_get_livery (counter);
  SandPoint shadow = sand_counter_get_shadow (counter, 0.14);

  cairo_set_line_join (cr, CAIRO_LINE_JOIN_MITER);
  cairo_translate (cr, shadow.x, shadow.y);
  sand_trace_block (cr, counter->side, width, depth);
  sand_fill (cr, SAND_SHADE, 0.35);
  cairo_translate (cr, -shadow.x, -shadow.y);

  sand_trace_block (cr, counter->side, width, depth);
  sand_fill_edged (cr, livery, canvas->pixel);
  if (rear > 0)
    paint_strength_bar (cr, counter, rear);

  sand_trace_polygon (cr, -x, -y, -nose, -y, 0, -y - nose, nose, -y, x, -y, x, front - y, -x, front - y);
  sand_set_colour (cr, counter->look.condition == SAND_CONDITION_WRECKED ? 0xa59d90 : SAND_PAPER, 1);
  cairo_fill_preserve (cr);
  sand_stroke (cr, sand_colour_mix (livery, SAND_BLACK, 0.55), 1, canvas->pixel * 0.8);

  paint_face (canvas, counter, front, rear);
}

void
sand_paint_token (const SandCanvas *canvas, const SandCounter *counter)
{
  cairo_t *cr = canvas->cr;
  /* A little over life size when small, so that a leader is never lost among his troops. */
  double radius = MIN (counter->box.width, counter->box.depth) / 2;
  SandPoint shadow = sand_counter_get_shadow (counter, 0.1);

  radius = MAX (radius, MIN (6.5 * canvas->pixel, radius * 1.35));
  if (counter->look.symbol == SAND_SYMBOL_WORKS)
    radius = MAX (radius, 8.5 * canvas->pixel);
  sand_trace_circle (cr, shadow.x, shadow.y, radius);
  sand_fill (cr, SAND_SHADE, 0.35);
  sand_trace_circle (cr, 0, 0, radius);
  sand_fill_edged (cr, counter->look.symbol == SAND_SYMBOL_LEADER ? 0xf0cf6b : SAND_PAPER,
                   canvas->pixel * 0.8);
  sand_trace_circle (cr, 0, 0, radius * 0.8);
  sand_fill (cr, sand_counter_get_livery (counter), 1);
  paint_upright_symbol (cr, counter, (SandPoint){ 0, 0 }, radius * 1.25);
}

void
sand_paint_passenger (const SandCanvas *canvas, const SandCounter *counter)
{
  cairo_t *cr = canvas->cr;
  double size = counter->box.width;

  sand_trace_block (cr, counter->side, size, size);
  sand_fill_edged (cr, SAND_PAPER, canvas->pixel * 0.8);
  sand_trace_block (cr, counter->side, size * 0.82, size * 0.82);
  sand_fill (cr, sand_counter_get_livery (counter), 1);
  paint_upright_symbol (cr, counter, (SandPoint){ 0, 0 }, size * 0.62);
}

void
sand_paint_badge (cairo_t *cr, const SandCounter *counter, double width, double height)
{
  SandColour livery = sand_counter_get_livery (counter);

  sand_trace_block (cr, counter->side, width - 1, height - 1);
  sand_fill_edged (cr, livery, 1);
  sand_set_colour (cr, sand_colour_contrast (livery), 1);
  sand_paint_emblem (cr, counter, MIN (width, height) * 0.7);
}
