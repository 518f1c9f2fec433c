/* A few words on the map.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-label.h"

#include <math.h>

/* In pixels. */
#define HALO 2
#define LONGEST 170

static const struct
{
  SandFont font;
  double size;
  SandColour ink, halo;
  double halo_alpha;
} styles[] = {
  [SAND_LABEL_PIECE] = { SAND_FONT_BOLD, 11.5, SAND_INK, SAND_PAPER, 0.85 },
  [SAND_LABEL_BUILDING] = { SAND_FONT_PLAIN, 11, SAND_INK, 0xf7ecd0, 0.8 },
  [SAND_LABEL_PLACE] = { SAND_FONT_PLACE, 11.5, 0x5b3714, 0xf2e4c0, 0.88 },
  [SAND_LABEL_WATER] = { SAND_FONT_PLACE, 11.5, 0x123f5c, 0xcbe6e6, 0.8 },
  [SAND_LABEL_SIGN] = { SAND_FONT_PLAIN, 10.5, SAND_INK, SAND_PAPER, 0.94 },
  [SAND_LABEL_TAG] = { SAND_FONT_BOLD, 12.5, SAND_PAPER, SAND_INK, 0.9 },
};

void
sand_label_init (SandLabel *self, const char *text, SandLabelStyle style, double text_scale)
{
  self->style = style;
  self->text =
    sand_text_new (text, styles[style].font, styles[style].size * text_scale, LONGEST * text_scale);
  sand_label_set_angle (self, 0);
}

void
sand_label_clear (SandLabel *self)
{
  g_clear_object (&self->text);
}

void
sand_label_set_angle (SandLabel *self, double angle)
{
  gboolean plate = self->style == SAND_LABEL_TAG;
  double along = fabs (cos (sand_radians (angle))), across = fabs (sin (sand_radians (angle)));
  int width, height;

  pango_layout_get_pixel_size (self->text, &width, &height);
  width += plate ? height : self->style == SAND_LABEL_SIGN ? 4 * HALO : 2 * HALO;
  height += plate ? 4 : 0;

  self->angle = angle;
  self->width = ceil (width * along + height * across);
  self->height = ceil (width * across + height * along);
}

void
sand_label_draw (const SandLabel *self, cairo_t *cr)
{
  int width, height;

  pango_layout_get_pixel_size (self->text, &width, &height);
  cairo_save (cr);
  if (self->style == SAND_LABEL_TAG)
    {
      sand_trace_rounded (cr, 0, 0, self->width, self->height, self->height / 2);
      sand_fill (cr, styles[self->style].halo, styles[self->style].halo_alpha);
    }

  else if (self->style == SAND_LABEL_SIGN)
    {
      sand_trace_rounded (cr, 0.5, 0.5, self->width - 1, self->height - 1, HALO);
      sand_set_colour (cr, styles[self->style].halo, styles[self->style].halo_alpha);
      cairo_fill_preserve (cr);
      sand_stroke (cr, SAND_INK, 0.55, 0.8);
    }

  cairo_translate (cr, self->width / 2, self->height / 2);
  cairo_rotate (cr, sand_radians (self->angle));
  cairo_translate (cr, -width / 2.0, -height / 2.0);

  if (self->style < SAND_LABEL_SIGN)
    {
      cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
      cairo_set_tolerance (cr, 0.4);
      cairo_move_to (cr, 0, 0);
      pango_cairo_layout_path (cr, self->text);
      sand_stroke (cr, styles[self->style].halo, styles[self->style].halo_alpha, 1.6 * HALO);
    }

  cairo_move_to (cr, 0, 0);
  sand_set_colour (cr, styles[self->style].ink, 1);
  pango_cairo_show_layout (cr, self->text);
  cairo_new_path (cr);
  cairo_restore (cr);
}
