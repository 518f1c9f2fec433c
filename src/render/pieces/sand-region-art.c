/* The mark in the middle of a region of a town plan.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-counter-art.h"

/* In pixels. */
#define ALLY_STEP 14
#define BATTLE_RADIUS 10

static void
paint_mark (cairo_t *cr, const SandSideMark *mark, double x, double scale)
{
  char initial[8] = { 0 };
  g_autoptr (PangoLayout) text = NULL;

  g_unichar_to_utf8 (mark->initial, initial);
  text = sand_text_new (initial, SAND_FONT_BOLD, 12, 0);
  cairo_save (cr);
  cairo_translate (cr, x, 0);
  cairo_scale (cr, scale, scale);
  sand_trace_block (cr, mark->side, 20, 16);
  sand_fill_edged (cr, mark->colour, 1);
  sand_set_colour (cr, sand_colour_contrast (mark->colour), 1);
  sand_text_show (cr, text, (SandPoint){ 0, 0 }, 0.5);
  cairo_restore (cr);
}

/* Crossed swords on a disc of the attacker's colour. */
static void
paint_battle (cairo_t *cr, const SandSideMark *attacker, double x)
{
  cairo_save (cr);
  cairo_translate (cr, x, -2);
  cairo_new_path (cr);
  cairo_arc (cr, 0, 0, BATTLE_RADIUS, 0, 2 * G_PI);
  sand_fill_edged (cr, attacker->colour, 1.5);
  sand_set_colour (cr, sand_colour_contrast (attacker->colour), 1);
  sand_paint_symbol (cr, SAND_SYMBOL_SWORDS, 1.5 * BATTLE_RADIUS);
  cairo_restore (cr);
}

/* The holder's initial, or a query where nobody has been. Its allies stand to the right, and its battles to
 * the left. */
void
sand_paint_region (const SandCanvas *canvas, const SandCounter *region)
{
  cairo_t *cr = canvas->cr;
  gboolean marked = region->look.veiled || region->side >= 0;

  cairo_scale (cr, canvas->pixel, canvas->pixel);
  for (int i = 0; i < SAND_MOST_SIDE_MARKS; i++)
    {
      if (region->allies[i].initial != 0)
        paint_mark (cr, &region->allies[i], 3 + (i + 1) * ALLY_STEP, 0.7);
      if (region->attackers[i].initial != 0)
        paint_battle (cr, &region->attackers[i], -(i + marked) * (2 * BATTLE_RADIUS + 2));
    }

  if (region->look.veiled)
    {
      sand_set_colour (cr, SAND_INK, 0.5);
      sand_paint_symbol (cr, SAND_SYMBOL_BLIND, 17);
    }
  else if (region->side >= 0)
    paint_mark (cr, &(SandSideMark){ region->side, region->colour, region->initial }, 0, 1);
}
