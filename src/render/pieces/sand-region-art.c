/* The mark in the middle of a region of a town plan.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-counter-art.h"

/* The holder's initial, or a query where nobody has been. */
void
sand_paint_region (const SandCanvas *canvas, const SandCounter *region)
{
  cairo_t *cr = canvas->cr;
  char initial[8] = { 0 };
  g_autoptr (PangoLayout) text = NULL;

  cairo_scale (cr, canvas->pixel, canvas->pixel);
  if (region->look.veiled)
    {
      sand_set_colour (cr, SAND_INK, 0.5);
      sand_paint_symbol (cr, SAND_SYMBOL_BLIND, 17);
    }
  else if (region->side >= 0)
    {
      g_unichar_to_utf8 (region->initial, initial);
      text = sand_text_new (initial, SAND_FONT_BOLD, 12, 0);
      sand_trace_block (cr, region->side, 20, 16);
      sand_fill_edged (cr, region->colour, 1);
      sand_set_colour (cr, sand_colour_contrast (region->colour), 1);
      sand_text_show (cr, text, (SandPoint){ 0, 0 }, 0.5);
    }
}
