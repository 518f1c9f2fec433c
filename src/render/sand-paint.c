/* The colours, shapes and lettering that every drawing is made of.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-paint.h"

#include <math.h>

static double
channel (SandColour colour, int shift)
{
  return ((colour >> shift) & 0xff) / 255.0;
}

SandColour
sand_colour_parse (const char *text)
{
  return (SandColour) g_ascii_strtoull (text + 1, NULL, 16);
}

SandColour
sand_colour_mix (SandColour from, SandColour to, double fraction)
{
  SandColour mixed = 0;

  for (int shift = 0; shift < 24; shift += 8)
    {
      double level = channel (from, shift) * (1 - fraction) + channel (to, shift) * fraction;

      mixed |= (SandColour) lround (level * 255) << shift;
    }

  return mixed;
}

SandColour
sand_colour_contrast (SandColour background)
{
  double luma =
    0.3 * channel (background, 16) + 0.59 * channel (background, 8) + 0.11 * channel (background, 0);

  return luma > 0.6 ? SAND_INK : SAND_PAPER;
}

double
sand_noise (guint32 seed, int a, int b)
{
  guint32 hash = seed * 0x9e3779b1U + (guint32) a * 0x85ebca77U + (guint32) b * 0xc2b2ae3dU;

  hash = (hash ^ (hash >> 16)) * 0x7feb352dU;
  hash = (hash ^ (hash >> 15)) * 0x846ca68bU;

  return (hash ^ (hash >> 16)) / 4294967296.0;
}

void
sand_trace_line (cairo_t *cr, double x1, double y1, double x2, double y2)
{
  cairo_move_to (cr, x1, y1);
  cairo_line_to (cr, x2, y2);
}

void
sand_trace_circle (cairo_t *cr, double x, double y, double radius)
{
  sand_trace_ellipse (cr, x, y, radius, radius);
}

void
sand_trace_ellipse (cairo_t *cr, double x, double y, double x_radius, double y_radius)
{
  /* Four curves with this much pull are quicker than cairo_arc(), and need no change of matrix. */
  const double pull = 0.5523;
  double dx = x_radius * pull, dy = y_radius * pull;

  cairo_move_to (cr, x + x_radius, y);
  cairo_curve_to (cr, x + x_radius, y + dy, x + dx, y + y_radius, x, y + y_radius);
  cairo_curve_to (cr, x - dx, y + y_radius, x - x_radius, y + dy, x - x_radius, y);
  cairo_curve_to (cr, x - x_radius, y - dy, x - dx, y - y_radius, x, y - y_radius);
  cairo_curve_to (cr, x + dx, y - y_radius, x + x_radius, y - dy, x + x_radius, y);
  cairo_close_path (cr);
}

void
sand_trace_rounded (cairo_t *cr, double x, double y, double width, double height, double radius)
{
  double r = MIN (radius, MIN (width, height) / 2);

  cairo_new_sub_path (cr);
  cairo_arc (cr, x + width - r, y + r, r, -G_PI_2, 0);
  cairo_arc (cr, x + width - r, y + height - r, r, 0, G_PI_2);
  cairo_arc (cr, x + r, y + height - r, r, G_PI_2, G_PI);
  cairo_arc (cr, x + r, y + r, r, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
sand_trace_star (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < 10; i++)
    {
      double reach = i % 2 == 0 ? radius : radius * 0.42;

      cairo_line_to (cr, x + reach * sin (i * G_PI / 5), y - reach * cos (i * G_PI / 5));
    }
  cairo_close_path (cr);
}

void
sand_trace_blob (cairo_t *cr, SandPoint centre, double radius, int lobes, guint32 seed)
{
  double step = 360.0 / lobes;
  double start = 360 * sand_noise (seed, 0, 0);
  SandPoint first = sand_point_advance (centre, start, radius * 0.8);

  cairo_move_to (cr, first.x, first.y);
  for (int i = 0; i < lobes; i++)
    {
      double bulge = radius * (0.98 + 0.22 * sand_noise (seed, i, 1));
      SandPoint out = sand_point_advance (centre, start + step * (i + 0.15), bulge);
      SandPoint back = sand_point_advance (centre, start + step * (i + 0.85), bulge);
      SandPoint end = sand_point_advance (centre, start + step * (i + 1), radius * 0.8);

      cairo_curve_to (cr, out.x, out.y, back.x, back.y, end.x, end.y);
    }
  cairo_close_path (cr);
}

void
sand_trace_path (cairo_t *cr, const SandPath *path)
{
  cairo_new_sub_path (cr);
  for (guint i = 0; i < path->n_points; i++)
    cairo_line_to (cr, path->points[i].x, path->points[i].y);
  if (path->closed)
    cairo_close_path (cr);
}

void
sand_trace_corners (cairo_t *cr, const double *coordinates, gsize n_coordinates)
{
  cairo_new_sub_path (cr);
  for (gsize i = 0; i + 1 < n_coordinates; i += 2)
    cairo_line_to (cr, coordinates[i], coordinates[i + 1]);
  cairo_close_path (cr);
}

void
sand_set_colour (cairo_t *cr, SandColour colour, double alpha)
{
  cairo_set_source_rgba (cr, channel (colour, 16), channel (colour, 8), channel (colour, 0), alpha);
}

void
sand_fill (cairo_t *cr, SandColour colour, double alpha)
{
  sand_set_colour (cr, colour, alpha);
  cairo_fill (cr);
}

void
sand_stroke (cairo_t *cr, SandColour colour, double alpha, double width)
{
  sand_set_colour (cr, colour, alpha);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

void
sand_fill_edged (cairo_t *cr, SandColour colour, double edge)
{
  sand_set_colour (cr, colour, 1);
  cairo_fill_preserve (cr);
  sand_stroke (cr, sand_colour_mix (colour, SAND_BLACK, 0.55), 1, edge);
}

static void
add_stop (cairo_pattern_t *gradient, double offset, SandColour colour)
{
  cairo_pattern_add_color_stop_rgb (gradient, offset, channel (colour, 16), channel (colour, 8),
                                    channel (colour, 0));
}

void
sand_shade (cairo_t *cr, SandColour colour, SandPoint lit, SandPoint shaded)
{
  cairo_pattern_t *gradient = cairo_pattern_create_linear (lit.x, lit.y, shaded.x, shaded.y);

  add_stop (gradient, 0, sand_colour_mix (colour, SAND_WHITE, 0.1));
  add_stop (gradient, 0.25, sand_colour_mix (colour, SAND_WHITE, 0.3));
  add_stop (gradient, 0.6, colour);
  add_stop (gradient, 1, sand_colour_mix (colour, SAND_BLACK, 0.3));
  cairo_set_source (cr, gradient);
  cairo_fill_preserve (cr);
  cairo_pattern_destroy (gradient);
}

/* Without hinting, text takes the same room at every resolution, and on paper. */
static PangoContext *
get_context (void)
{
  static GPrivate key = G_PRIVATE_INIT (g_object_unref);
  PangoContext *context = g_private_get (&key);

  if (context == NULL)
    {
      cairo_font_options_t *options = cairo_font_options_create ();

      cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
      cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
      cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
      context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
      pango_cairo_context_set_font_options (context, options);
      pango_context_set_round_glyph_positions (context, FALSE);
      cairo_font_options_destroy (options);
      g_private_set (&key, context);
    }

  return context;
}

PangoLayout *
sand_text_new (const char *text, SandFont font, double size, double max_width)
{
  g_autoptr (PangoFontDescription) description = pango_font_description_new ();
  PangoLayout *layout = pango_layout_new (get_context ());

  pango_font_description_set_family_static (description,
                                            font == SAND_FONT_PLACE ? "Serif" : "Cantarell,Sans");
  pango_font_description_set_weight (description,
                                     font == SAND_FONT_BOLD ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_style (description,
                                    font == SAND_FONT_PLACE ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
  pango_font_description_set_absolute_size (description, size * PANGO_SCALE);
  pango_layout_set_font_description (layout, description);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_text (layout, text, -1);

  if (max_width > 0)
    {
      pango_layout_set_width (layout, pango_units_from_double (max_width));
      pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
    }

  return layout;
}

void
sand_text_wrap (PangoLayout *text, double width)
{
  pango_layout_set_single_paragraph_mode (text, FALSE);
  pango_layout_set_ellipsize (text, PANGO_ELLIPSIZE_NONE);
  pango_layout_set_wrap (text, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width (text, pango_units_from_double (MAX (width, 1)));
}

void
sand_text_show (cairo_t *cr, PangoLayout *text, SandPoint at, double align)
{
  int width, height;

  pango_layout_get_size (text, &width, &height);
  cairo_move_to (cr, at.x - align * width / PANGO_SCALE, at.y - 0.5 * height / PANGO_SCALE);
  pango_cairo_show_layout (cr, text);
  cairo_new_path (cr);
}

void
sand_show_number (cairo_t *cr, int number, SandPoint at, double size, SandColour colour)
{
  const double nominal = 12;
  g_autofree char *digits = g_strdup_printf ("%d", number);
  g_autoptr (PangoLayout) text = sand_text_new (digits, SAND_FONT_BOLD, nominal, 0);

  /* Cairo's font engine fails for good on a size of nothing. */
  if (size < 1e-3)
    return;

  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_scale (cr, size / nominal, size / nominal);
  sand_set_colour (cr, colour, 1);
  sand_text_show (cr, text, (SandPoint){ 0, 0 }, 0.5);
  cairo_restore (cr);
}
