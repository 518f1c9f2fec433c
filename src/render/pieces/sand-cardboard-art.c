/* Troops on a grid, as the square cardboard counters of a board game.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-counter-art.h"
#include "sand-emblem.h"

/* In pixels: the smallest counter that has room for numbers. */
#define LEAST_NUMBERED 20
/* With more strength than this, a bar takes the place of pips. */
#define MOST_PIPS 6

/* The rest is drawn on a counter that is 1 across. */
static void
paint_card (cairo_t *cr, const SandCounter *counter, double pixel)
{
  SandColour livery = sand_counter_get_livery (counter);
  SandPoint shadow = sand_counter_get_shadow (counter, 0.08), edge = sand_counter_get_shadow (counter, 0.035);

  sand_trace_rounded (cr, shadow.x - 0.5, shadow.y - 0.5, 1, 1, 0.14);
  sand_fill (cr, SAND_SHADE, 0.35);
  cairo_translate (cr, edge.x, edge.y);
  sand_trace_block (cr, counter->side, 1, 1);
  sand_fill_edged (cr, 0xd9cfb8, pixel);
  cairo_translate (cr, -edge.x, -edge.y);
  sand_trace_block (cr, counter->side, 1, 1);
  sand_fill_edged (cr, livery, pixel);

  if (counter->look.directed)
    {
      sand_trace_polygon (cr, -0.5, -0.5, -0.17, -0.5, 0, -0.68, 0.17, -0.5, 0.5, -0.5, 0.5, -0.42, -0.5,
                          -0.42);
      sand_set_colour (cr, SAND_PAPER, 1);
      cairo_fill_preserve (cr);
      sand_stroke (cr, sand_colour_mix (livery, SAND_BLACK, 0.55), 1, pixel * 0.8);
    }
}

static void
paint_strength (cairo_t *cr, const SandLook *look, double y, SandColour ink)
{
  if (look->full_strength > MOST_PIPS)
    {
      cairo_rectangle (cr, -0.33, y - 0.035, 0.66, 0.07);
      sand_fill (cr, ink, 0.3);
      cairo_rectangle (cr, -0.33, y - 0.035, 0.66 * look->strength / look->full_strength, 0.07);
      sand_fill (cr, ink, 1);
      return;
    }

  for (int i = 0; i < look->full_strength; i++)
    {
      sand_trace_circle (cr, (i - (look->full_strength - 1) / 2.0) * 0.135, y, 0.05);
      sand_fill (cr, ink, i < look->strength ? 1 : 0.28);
    }
}

/* Such as "6-4", or with no factors, its strength. */
static char *
dup_numbers (const SandCounter *counter)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < counter->n_factors; i++)
    g_string_append_printf (text, "%s%d", i > 0 ? "-" : "", counter->factors[i]);
  if (text->len == 0 && counter->look.full_strength > 1)
    g_string_append_printf (text, "%d", counter->look.strength);
  return g_string_free (text, FALSE);
}

static void
paint_numbers (cairo_t *cr, const char *numbers)
{
  g_autoptr (PangoLayout) text = sand_text_new (numbers, SAND_FONT_BOLD, 12, 0);
  double scale;
  int width;

  pango_layout_get_pixel_size (text, &width, NULL);
  scale = MIN (0.36 / 12, 0.66 / MAX (width, 1));
  cairo_translate (cr, 0, 0.28);
  cairo_scale (cr, scale, scale);
  sand_text_show (cr, text, (SandPoint){ 0, 0 }, 0.5);
}

void
sand_paint_cardboard (const SandCanvas *canvas, const SandCounter *counter)
{
  cairo_t *cr = canvas->cr;
  double pixel = canvas->pixel / counter->box.width;
  SandColour ink = sand_colour_contrast (sand_counter_get_livery (counter));
  g_autofree char *numbers = dup_numbers (counter);
  gboolean numbered = *numbers != '\0' && pixel * LEAST_NUMBERED <= 1;

  cairo_scale (cr, counter->box.width, counter->box.width);
  paint_card (cr, counter, pixel);
  if (counter->rank + 1 < counter->n_ranked)
    return;

  cairo_rotate (cr, -sand_radians (counter->box.facing));
  if (counter->look.directed)
    cairo_scale (cr, 0.86, 0.86);
  if (counter->look.full_strength > 1 && pixel * LEAST_NUMBERED <= 1)
    paint_strength (cr, &counter->look, -0.385, ink);

  sand_set_colour (cr, ink, 1);
  cairo_save (cr);
  cairo_translate (cr, 0, numbered ? -0.1 : 0);
  sand_paint_emblem (cr, counter, numbered ? 0.42 : 0.66);
  cairo_restore (cr);
  if (numbered)
    paint_numbers (cr, numbers);
}
