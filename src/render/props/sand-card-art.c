/* Playing cards, drawn on a grid 100 wide and 140 high with the origin in the middle.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-paint.h"
#include "sand-render.h"

#define RED 0xc01c28
#define BLACK 0x241f31
#define BACK 0x7d2a26
/* A card narrower than this, in pixels, has one large pip, since ten would be a blur. */
#define LEAST_FULL_FACE 72

static void
trace_heart (cairo_t *cr, double way, double length)
{
  cairo_move_to (cr, 0, way * length);
  cairo_curve_to (cr, -0.35, way * 0.45, -0.95, way * 0.1, -0.95, way * -0.42);
  cairo_curve_to (cr, -0.95, way * -1.02, -0.15, way * -1.08, 0, way * -0.45);
  cairo_curve_to (cr, 0.15, way * -1.08, 0.95, way * -1.02, 0.95, way * -0.42);
  cairo_curve_to (cr, 0.95, way * 0.1, 0.35, way * 0.45, 0, way * length);
}

/* A negative @radius turns it upside down. */
static void
paint_pip (cairo_t *cr, SandSuit suit, double x, double y, double radius)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, radius, radius);

  if (suit == SAND_SUIT_HEARTS)
    trace_heart (cr, 1, 1);
  else if (suit == SAND_SUIT_DIAMONDS)
    sand_trace_polygon (cr, 0, -1.08, 0.8, 0, 0, 1.08, -0.8, 0);
  else
    {
      sand_trace_polygon (cr, 0, -0.2, 0.14, 0.65, 0.42, 1.05, -0.42, 1.05, -0.14, 0.65);
      cairo_fill (cr);
      if (suit == SAND_SUIT_SPADES)
        {
          cairo_translate (cr, 0, -0.16);
          cairo_scale (cr, 0.95, 0.88);
          trace_heart (cr, -1, 1.05);
        }
      else
        {
          sand_trace_circle (cr, 0, -0.53, 0.47);
          sand_trace_circle (cr, -0.5, 0.2, 0.47);
          sand_trace_circle (cr, 0.5, 0.2, 0.47);
          sand_trace_circle (cr, 0, 0, 0.25);
        }
    }

  cairo_fill (cr);
  cairo_restore (cr);
}

static void
paint_pips (cairo_t *cr, SandSuit suit, int rank)
{
  /* For each rank, how many pips run down each side, and how far down the middle ones are. */
  static const struct
  {
    int each_side;
    double middle[3];
  } layouts[] = {
    [2] = { 0, { -42, 42 } }, [3] = { 0, { -42, 0, 42 } }, [4] = { 2, { 0 } },
    [5] = { 2, { 0 } },       [6] = { 3, { 0 } },          [7] = { 3, { -21 } },
    [8] = { 3, { -21, 21 } }, [9] = { 4, { 0 } },          [10] = { 4, { -28, 28 } },
  };
  int each_side = layouts[rank].each_side;

  for (int i = 0; i < each_side; i++)
    {
      double y = -42 + 84.0 * i / (each_side - 1);

      paint_pip (cr, suit, -18, y, y > 0 ? -10 : 10);
      paint_pip (cr, suit, 18, y, y > 0 ? -10 : 10);
    }
  for (int i = 0; i < rank - 2 * each_side; i++)
    paint_pip (cr, suit, 0, layouts[rank].middle[i], layouts[rank].middle[i] > 0 ? -10 : 10);
}

/* A king's crown, a queen's coronet or a knave's cap, about 44 wide. */
static void
paint_headgear (cairo_t *cr, int rank)
{
  if (rank == SAND_RANK_KING)
    sand_trace_polygon (cr, -18, 12, -22, -10, -10, 0, 0, -16, 10, 0, 22, -10, 18, 12);
  else if (rank == SAND_RANK_QUEEN)
    sand_trace_polygon (cr, -15, 12, -22, -6, -12, 2, -11, -11, -4, 0, 0, -14, 4, 0, 11, -11, 12, 2, 22, -6,
                        15, 12);
  else
    {
      cairo_move_to (cr, 4, -2);
      cairo_curve_to (cr, 6, -14, 14, -18, 23, -18);
      cairo_curve_to (cr, 21, -10, 16, -3, 4, -2);
      sand_fill_edged (cr, RED, 1.2);
      cairo_move_to (cr, -21, 12);
      cairo_line_to (cr, -15, 6);
      cairo_curve_to (cr, -16, -12, 16, -12, 15, 6);
      cairo_line_to (cr, 21, 12);
      cairo_close_path (cr);
    }
  sand_fill_edged (cr, 0xe9b93f, 1.5);
}

static void
paint_rank (cairo_t *cr, SandCard card, SandPoint at, double size, double align)
{
  const char *code = sand_card_get_code (card);
  g_autofree char *rank = g_strndup (code, strlen (code) - 1);
  g_autoptr (PangoLayout) text = sand_text_new (rank, SAND_FONT_BOLD, size, 0);

  sand_text_show (cr, text, at, align);
}

static void
paint_full_face (cairo_t *cr, SandCard card)
{
  SandSuit suit = sand_card_get_suit (card);
  int rank = sand_card_get_rank (card);

  for (int end = 0; end < 2; end++)
    {
      paint_rank (cr, card, (SandPoint){ -38, -56 }, 17, 0.5);
      paint_pip (cr, suit, -38, -39, 6);
      if (sand_card_is_court (card))
        {
          cairo_save (cr);
          cairo_translate (cr, 0, -36);
          paint_headgear (cr, rank);
          cairo_restore (cr);
        }
      cairo_rotate (cr, G_PI);
    }

  if (rank == SAND_RANK_ACE || sand_card_is_court (card))
    paint_pip (cr, suit, 0, 0, rank == SAND_RANK_ACE ? 26 : 17);
  else
    paint_pips (cr, suit, rank);
}

static void
paint_back (cairo_t *cr)
{
  sand_trace_rounded (cr, -43, -63, 86, 126, 5);
  sand_set_colour (cr, BACK, 1);
  cairo_fill_preserve (cr);

  cairo_save (cr);
  cairo_clip (cr);
  for (int x = -112; x <= 112; x += 16)
    {
      sand_trace_line (cr, x - 63, -63, x + 63, 63);
      sand_trace_line (cr, x + 63, -63, x - 63, 63);
    }
  sand_stroke (cr, SAND_GROUND, 0.4, 1.5);
  cairo_restore (cr);

  sand_trace_circle (cr, 0, 0, 22);
  sand_fill (cr, BACK, 1);
  sand_trace_circle (cr, 0, 0, 22);
  sand_stroke (cr, SAND_GROUND, 1, 2.5);
  sand_trace_star (cr, 0, 0, 15);
  sand_fill (cr, SAND_GROUND, 1);
}

void
sand_render_card (cairo_t *cr, SandCard card, double width, double height)
{
  double scale = MIN ((width - 1) / 100, (height - 1) / 140);

  if (scale <= 0)
    return;

  cairo_save (cr);
  cairo_translate (cr, width / 2, height / 2);
  cairo_scale (cr, scale, scale);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  sand_trace_rounded (cr, -50, -70, 100, 140, 10);
  sand_set_colour (cr, 0xfffdf7, 1);
  cairo_fill_preserve (cr);
  sand_stroke (cr, 0xa39c8e, 1, 1 / scale);

  if (card == SAND_NO_CARD)
    paint_back (cr);
  else
    {
      sand_set_colour (cr, sand_card_is_red (card) ? RED : BLACK, 1);
      if (width >= LEAST_FULL_FACE)
        paint_full_face (cr, card);
      else
        {
          paint_rank (cr, card, (SandPoint){ -39, -38 }, 56, 0);
          paint_pip (cr, sand_card_get_suit (card), 10, 30, 29);
        }
    }

  cairo_restore (cr);
}
