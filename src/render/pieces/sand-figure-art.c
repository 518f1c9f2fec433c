/* Single figures and counters, which stand in a square, and the fixtures that lie under them.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-counter-art.h"
#include "sand-emblem.h"
#include "sand-land.h"

/* In pixels. */
#define LEAST_SYMBOL 5
#define LEAST_TAG 10
#define TAG_EM 32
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

/* Letters are laid out at a size that hinting cannot spoil, and then scaled. */
static void
show_tag (cairo_t *cr, const char *tag, SandPoint at, double size)
{
  g_autoptr (PangoLayout) text = sand_text_new (tag, SAND_FONT_BOLD, TAG_EM, 0);

  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_scale (cr, size / TAG_EM, size / TAG_EM);
  sand_set_colour (cr, SAND_PAPER, 1);
  sand_text_show (cr, text, (SandPoint){ 0, 0 }, 0.5);
  cairo_restore (cr);
}

static void
paint_face_down (const SandCanvas *canvas, const SandCounter *counter, double radius)
{
  static const double sizes[] = { 1.3, 1.3, 1.0, 0.75, 0.6 };

  show_tag (canvas->cr, counter->tag, (SandPoint){ 0, 0 }, radius * sizes[g_utf8_strlen (counter->tag, -1)]);
}

/* On a corner, and as dark as a counter that lies face down. */
static void
paint_corner_tag (const SandCanvas *canvas, const SandCounter *counter, double radius)
{
  double size = MIN (MAX (radius * 0.85, LEAST_TAG * canvas->pixel), radius * 1.15);
  double width = size * (0.35 + 0.68 * (double) g_utf8_strlen (counter->tag, -1));
  SandPoint corner = { -radius * 1.05 + width / 2 - size * 0.3,
                       counter->look.strength > 0 ? -radius * 0.8 : radius * 0.75 };

  sand_trace_rounded (canvas->cr, corner.x - width / 2, corner.y - size * 0.55, width, size * 1.1,
                      size * 0.25);
  sand_fill (canvas->cr, FACE_DOWN, 1);
  show_tag (canvas->cr, counter->tag, corner, size);
}

/* Its size, with a musket beside that if it has any. */
static void
paint_crowd (cairo_t *cr, const SandCounter *counter, double radius, SandColour ink)
{
  sand_show_number (cr, counter->look.strength, (SandPoint){ radius * 0.12, radius * 0.16 }, radius * 1.4,
                    ink);
  for (int outline = 1; outline >= 0 && counter->look.symbol == SAND_SYMBOL_GUNMAN; outline--)
    {
      sand_trace_line (cr, radius * 0.72, radius * 0.8, radius * 0.95, -radius * 1.2);
      sand_stroke (cr, outline ? SAND_PAPER : SAND_INK, 1, radius * (outline ? 0.34 : 0.18));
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
  else if (sand_counter_is_crowd (counter))
    paint_crowd (cr, counter, radius, ink);
  else
    {
      sand_set_colour (cr, ink, 1);
      sand_paint_emblem (cr, counter, radius * 1.25);
    }
  if (!blind && *counter->tag != '\0')
    paint_corner_tag (canvas, counter, radius);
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

/* A scorched crater, with stones flung all round it. */
static void
paint_ruin (const SandCanvas *canvas, const SandCounter *counter)
{
  cairo_t *cr = canvas->cr;
  double x = counter->box.width / 2, y = counter->box.depth / 2;

  sand_trace_rounded (cr, -x, -y, 2 * x, 2 * y, 0.2);
  sand_fill (cr, 0x6f6254, 0.95);
  for (int ring = 0; ring < 3; ring++)
    {
      sand_trace_blob (cr, (SandPoint){ 0, 0 }, MIN (x, y) * (1.1 - 0.3 * ring), 11, counter->seed + ring);
      sand_fill (cr, 0x1d1712, 0.35);
    }
  for (int i = 0; i < (int) CLAMP (x * y * 22, 20, 200); i++)
    {
      SandPoint at = sand_point_advance ((SandPoint){ 0, 0 }, 360 * sand_noise (counter->seed, i, 0),
                                         0.55 + 0.55 * sand_noise (counter->seed, i, 1));

      sand_trace_blob (cr, (SandPoint){ at.x * x, at.y * y }, 0.08 + 0.16 * sand_noise (counter->seed, i, 2),
                       4, i);
      sand_fill (cr, sand_colour_mix (0xd9b583, 0x3a3028, sand_noise (counter->seed, i, 3)), 1);
    }
}

/* It lies inside the walls, and leaves the door in sight. */
static void
paint_unknown_roof (const SandCanvas *canvas, const SandCounter *counter)
{
  double x = MAX (0.5, counter->box.width / 2 - 0.9), y = MAX (0.5, counter->box.depth / 2 - 0.9);

  cairo_rectangle (canvas->cr, -x, -y, 2 * x, 2 * y);
  sand_fill_edged (canvas->cr, 0xa9714b, canvas->pixel);
  sand_set_colour (canvas->cr, SAND_PAPER, 0.85);
  sand_paint_symbol (canvas->cr, SAND_SYMBOL_BLIND, MIN (1.4, 1.7 * MIN (x, y)));
}

void
sand_paint_fixture (const SandCanvas *canvas, const SandCounter *counter)
{
  cairo_t *cr = canvas->cr;
  SandSymbol symbol = counter->look.symbol;
  gboolean door = sand_symbol_is_door (symbol);
  double size = door ? counter->box.width : MIN (counter->box.width, counter->box.depth);

  if (sand_symbol_fills_zone (symbol))
    {
      (symbol == SAND_SYMBOL_RUIN ? paint_ruin : paint_unknown_roof) (canvas, counter);
      return;
    }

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
