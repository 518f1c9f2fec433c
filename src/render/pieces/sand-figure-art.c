/* Single figures and counters, which stand in a square, and the fixtures that lie under them.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-counter-art.h"
#include "sand-country-art.h"

/* In pixels. */
#define LEAST_SYMBOL 5
#define LEAST_PAIRED 26
#define FACE_DOWN 0x33261c

/* Each side's base has a shape of its own, so that colour is never the only signal. */
static void
trace_base (cairo_t *cr, int side, double radius)
{
  static const int corners[] = { 0, 4, 6, 5 };
  int n = corners[MAX (side, 0) % 4];

  if (n == 0)
    sand_trace_circle (cr, 0, 0, radius);
  else if (n == 4)
    sand_trace_rounded (cr, -radius * 0.94, -radius * 0.94, radius * 1.88, radius * 1.88, radius * 0.3);
  else
    {
      cairo_new_sub_path (cr);
      for (int i = 0; i < n; i++)
        cairo_line_to (cr, radius * 1.08 * sin (2 * G_PI * i / n), -radius * 1.08 * cos (2 * G_PI * i / n));
      cairo_close_path (cr);
    }
}

void
sand_paint_side_mark (cairo_t *cr, const SandBoard *board, SandSide *side, double size)
{
  SandCounter mark = { .side = (int) sand_side_get_index (side),
                       .colour = sand_colour_parse (sand_side_get_colour (side)),
                       .initial = sand_side_get_initial (side) };

  if (sand_board_get_style (board) == SAND_STYLE_TOWN_PLAN)
    {
      sand_paint_region (&(SandCanvas){ .cr = cr, .pixel = size / 16 }, &mark);
      return;
    }
  if (sand_board_is_country (board))
    sand_trace_block (cr, mark.side, size, size);
  else if (sand_board_is_grid (board))
    trace_base (cr, mark.side, size / 2);
  else
    sand_trace_block (cr, mark.side, size * 1.5, size);
  sand_fill_edged (cr, mark.colour, size / 16);
}

static void
paint_item (const SandCanvas *canvas, const SandCounter *counter, double radius)
{
  cairo_t *cr = canvas->cr;
  double r = radius * 0.8;

  sand_trace_polygon (cr, 0, -r, r, 0, 0, r, -r, 0);
  sand_fill_edged (cr, counter->look.condition == SAND_CONDITION_WRECKED ? 0xa59d90 : 0xf3c846,
                   canvas->pixel);
  sand_set_colour (cr, SAND_INK, 0.9);
  sand_paint_symbol (cr, SAND_SYMBOL_ITEM, r * 0.9);
}

static void
paint_face_down (const SandCanvas *canvas, const SandCounter *counter, double radius)
{
  if (counter->number > 0)
    sand_show_number (canvas->cr, counter->number, (SandPoint){ 0, 0 },
                      radius * (counter->number < 100 ? 1.2 : 0.85), SAND_PAPER);
  else
    {
      sand_set_colour (canvas->cr, SAND_PAPER, 1);
      sand_paint_symbol (canvas->cr, SAND_SYMBOL_BLIND, radius * 1.2);
    }
}

/* Where there is room for only one of them, a crowd's count matters more than its symbol. */
static void
paint_crowd (const SandCanvas *canvas, const SandCounter *counter, double radius, SandColour ink)
{
  cairo_t *cr = canvas->cr;
  gboolean paired = 2 * radius >= LEAST_PAIRED * canvas->pixel;

  sand_show_number (cr, counter->look.strength, (SandPoint){ 0, paired ? radius * 0.36 : 0 },
                    radius * (paired ? 0.9 : 1.5), ink);
  if (paired)
    {
      cairo_translate (cr, 0, -radius * 0.38);
      sand_set_colour (cr, ink, 1);
      sand_paint_symbol (cr, SAND_SYMBOL_CROWD, radius * 0.85);
    }
}

void
sand_paint_figure (const SandCanvas *canvas, const SandCounter *counter)
{
  cairo_t *cr = canvas->cr;
  SandSymbol symbol = counter->look.symbol;
  double radius = MIN (counter->box.width, counter->box.depth) * (counter->look.directed ? 0.44 : 0.49);
  SandColour livery = sand_counter_get_livery (counter), ink = sand_colour_contrast (livery);
  gboolean blind = symbol == SAND_SYMBOL_BLIND;

  if (counter->look.directed && counter->look.condition != SAND_CONDITION_WRECKED)
    {
      sand_trace_polygon (cr, 0, -radius * 1.8, radius * 0.8, -radius * 0.6, -radius * 0.8, -radius * 0.6);
      sand_fill_edged (cr, SAND_AMBER, canvas->pixel);
    }
  cairo_rotate (cr, -sand_radians (counter->box.facing));
  if (symbol == SAND_SYMBOL_ITEM)
    {
      paint_item (canvas, counter, radius);
      return;
    }

  sand_trace_circle (cr, radius * 0.18, radius * 0.18, radius);
  sand_fill (cr, SAND_SHADE, 0.35);
  trace_base (cr, counter->side, radius);
  sand_fill_edged (cr, blind ? livery : SAND_PAPER, canvas->pixel * 0.8);
  trace_base (cr, counter->side, radius * 0.85);
  sand_fill (cr, blind ? FACE_DOWN : livery, 1);

  if (radius * 1.3 < LEAST_SYMBOL * canvas->pixel)
    return;
  if (blind)
    paint_face_down (canvas, counter, radius);
  else if (symbol == SAND_SYMBOL_CROWD && counter->look.strength > 0)
    paint_crowd (canvas, counter, radius, ink);
  else
    {
      sand_set_colour (cr, ink, 1);
      sand_paint_symbol (cr, symbol, radius * 1.25);
    }
}

/* Across a square one unit wide. */
static void
paint_door (cairo_t *cr, SandSymbol symbol, double edge)
{
  double leaf = symbol == SAND_SYMBOL_OPEN_DOOR ? 0.17 : 0.5;

  cairo_rectangle (cr, -0.5, -0.2, leaf, 0.4);
  cairo_rectangle (cr, 0.5 - leaf, -0.2, leaf, 0.4);
  sand_fill_edged (cr,
                   symbol == SAND_SYMBOL_OPEN_DOOR   ? 0x59c27a
                   : symbol == SAND_SYMBOL_SHUT_DOOR ? 0xe8862a
                                                     : 0xb3202a,
                   edge);
  if (symbol != SAND_SYMBOL_SEALED_DOOR)
    return;

  for (int outline = 1; outline >= 0; outline--)
    {
      sand_trace_line (cr, -0.3, -0.3, 0.3, 0.3);
      sand_trace_line (cr, -0.3, 0.3, 0.3, -0.3);
      sand_stroke (cr, outline ? SAND_INK : SAND_PAPER, 1, outline ? 0.19 : 0.1);
    }
}

static void
paint_sign (cairo_t *cr, const SandCounter *counter, SandColour colour, double edge)
{
  sand_trace_rounded (cr, -0.44, -0.44, 0.88, 0.88, 0.1);
  sand_fill_edged (cr, counter->look.condition == SAND_CONDITION_WRECKED ? 0x8d8880 : colour, edge);
  sand_set_colour (cr, SAND_PAPER, 1);
  sand_paint_symbol (cr, counter->look.symbol, 0.62);
}

void
sand_paint_fixture (const SandCanvas *canvas, const SandCounter *counter)
{
  cairo_t *cr = canvas->cr;
  SandSymbol symbol = counter->look.symbol;
  gboolean door = sand_symbol_is_door (symbol);
  double size = door ? counter->box.width : MIN (counter->box.width, counter->box.depth);

  cairo_scale (cr, size, size);
  if (!door)
    cairo_rotate (cr, -sand_radians (counter->box.facing));

  if (door)
    paint_door (cr, symbol, canvas->pixel / size);
  else if (symbol == SAND_SYMBOL_SOURCE)
    {
      sand_trace_circle (cr, 0, 0, 0.47);
      sand_fill (cr, SAND_PAPER, 0.55);
      sand_set_colour (cr, sand_colour_mix (sand_counter_get_livery (counter), SAND_BLACK, 0.2), 0.9);
      sand_paint_symbol (cr, symbol, 0.85);
    }
  else
    paint_sign (cr, counter, symbol == SAND_SYMBOL_EXIT ? 0x1f7a45 : 0x4d6178, canvas->pixel / size);
}
