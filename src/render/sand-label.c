/* A few words on the map.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-label.h"

#include <math.h>

/* In pixels. */
#define HALO 2
#define HALO_REACH 1.5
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
  [SAND_LABEL_WORKS] = { SAND_FONT_PLAIN, 9.5, SAND_INK, 0xf7ecd0, 0.85 },
  [SAND_LABEL_STREET] = { SAND_FONT_PLACE, 9.5, 0x5b3714, 0xf2e4c0, 0.88 },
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
sand_label_wrap (SandLabel *self)
{
  int width;

  if (!pango_layout_is_ellipsized (self->text))
    return;

  sand_text_wrap (self->text, pango_units_to_double (pango_layout_get_width (self->text)));
  pango_layout_get_size (self->text, &width, NULL);
  pango_layout_set_width (self->text, width + PANGO_SCALE);
  pango_layout_set_alignment (self->text, PANGO_ALIGN_CENTER);
  sand_label_set_angle (self, self->angle);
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

static void
stroke_halo (const SandLabel *self, cairo_t *cr)
{
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_move_to (cr, 0, 0);
  pango_cairo_layout_path (cr, self->text);
  sand_stroke (cr, styles[self->style].halo, styles[self->style].halo_alpha, 2 * HALO_REACH);
}

/* In pixels, stamping the letters all round is several times as quick as stroking their outlines. */
static void
smear_halo (const SandLabel *self, cairo_t *cr)
{
  const int stamps = 8;
  cairo_pattern_t *letters, *halo;

  cairo_push_group_with_content (cr, CAIRO_CONTENT_ALPHA);
  cairo_move_to (cr, 0, 0);
  pango_cairo_show_layout (cr, self->text);
  letters = cairo_pop_group (cr);

  cairo_push_group_with_content (cr, CAIRO_CONTENT_ALPHA);
  cairo_set_operator (cr, CAIRO_OPERATOR_ADD);
  for (int i = 0; i < stamps; i++)
    {
      SandPoint shift = sand_point_advance ((SandPoint){ 0, 0 }, 360.0 * i / stamps, HALO_REACH);

      cairo_save (cr);
      cairo_translate (cr, shift.x, shift.y);
      cairo_set_source (cr, letters);
      cairo_paint (cr);
      cairo_restore (cr);
    }
  halo = cairo_pop_group (cr);

  sand_set_colour (cr, styles[self->style].halo, styles[self->style].halo_alpha);
  cairo_mask (cr, halo);
  cairo_pattern_destroy (halo);
  cairo_pattern_destroy (letters);
}

void
sand_label_draw (const SandLabel *self, cairo_t *cr)
{
  int width, height;

  pango_layout_get_pixel_size (self->text, &width, &height);
  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, self->width, self->height);
  cairo_clip (cr);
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
    (cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_IMAGE ? smear_halo
                                                                                : stroke_halo) (self, cr);

  cairo_move_to (cr, 0, 0);
  sand_set_colour (cr, styles[self->style].ink, 1);
  pango_cairo_show_layout (cr, self->text);
  cairo_new_path (cr);
  cairo_restore (cr);
}
