/* The picture under the terrain.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-backdrop.h"

#include "sand-image.h"

/* Nearly sixty pixels to the inch on a six-foot table. */
#define LONGEST_SIDE 4096
#define SMALLEST_LEVEL 256

struct _SandBackdrop
{
  cairo_surface_t *image; /* NULL if it could not be decoded */
  SandBounds bounds;
  SandOverlay overlay;
};

/* Each image holds one of half its size, so that no tile has to shrink more than it shows. */
static const cairo_user_data_key_t half_key;

/* It is kept with the schema, which a game shares with its views and replays. */
#define KEY "backdrop"

static cairo_surface_t *
convert (GdkPixbuf *pixbuf)
{
  int width = gdk_pixbuf_get_width (pixbuf), height = gdk_pixbuf_get_height (pixbuf),
      n_channels = gdk_pixbuf_get_n_channels (pixbuf);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  guint32 *out = (guint32 *) cairo_image_surface_get_data (image);

  for (gsize y = 0; out != NULL && y < (gsize) height; y++)
    {
      const guint8 *in = gdk_pixbuf_read_pixels (pixbuf) + y * gdk_pixbuf_get_rowstride (pixbuf);

      for (int x = 0; x < width; x++, in += n_channels)
        {
          guint32 alpha = n_channels == 4 ? in[3] : 255;

          *out++ = alpha << 24 | in[0] * alpha / 255 << 16 | in[1] * alpha / 255 << 8 | in[2] * alpha / 255;
        }
    }
  cairo_surface_mark_dirty (image);
  return image;
}

static cairo_surface_t *
halve (cairo_surface_t *image)
{
  int width = cairo_image_surface_get_width (image), height = cairo_image_surface_get_height (image);
  cairo_surface_t *half = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (width + 1) / 2, (height + 1) / 2);
  cairo_t *cr = cairo_create (half);

  cairo_scale (cr, (double) cairo_image_surface_get_width (half) / width,
               (double) cairo_image_surface_get_height (half) / height);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_set_user_data (image, &half_key, half, (cairo_destroy_func_t) cairo_surface_destroy);
  return half;
}

cairo_surface_t *
sand_backdrop_decode (const char *data, GError **error)
{
  g_autoptr (GBytes) bytes = sand_image_from_base64 (data);
  g_autoptr (GdkPixbuf) pixbuf = sand_image_decode (bytes, LONGEST_SIDE, error);
  cairo_surface_t *image = pixbuf != NULL ? convert (pixbuf) : NULL;

  for (cairo_surface_t *level = image;
       level != NULL && cairo_image_surface_get_width (level) > SMALLEST_LEVEL;)
    level = halve (level);
  return image;
}

static void
free_backdrop (gpointer backdrop)
{
  cairo_surface_destroy (((SandBackdrop *) backdrop)->image);
  g_free (backdrop);
}

void
sand_backdrop_lend (SandGame *game, cairo_surface_t *image)
{
  SandValue *picture = sand_get (sand_game_get_entity (game, SAND_SCOPE_MAP), KEY_PICTURE);
  SandBackdrop *self = g_new0 (SandBackdrop, 1);

  if (image != NULL && picture != NULL)
    {
      SandValue *given = sand_value_get_field (picture, FIELD_WIDTH),
                *corner = sand_value_get_field (picture, FIELD_AT);
      SandBounds table = sand_board_get_bounds (sand_game_get_board (game));
      SandPoint at = corner != NULL ? sand_value_get_point (corner) : (SandPoint){ table.left, table.top };
      double width = given != NULL ? sand_value_get_number (given) : table.right - table.left;
      double depth =
        sand_value_get_field (picture, FIELD_DEPTH) != NULL
          ? sand_value_get_number (sand_value_get_field (picture, FIELD_DEPTH))
          : width * cairo_image_surface_get_height (image) / cairo_image_surface_get_width (image);

      self->image = cairo_surface_reference (image);
      self->bounds = (SandBounds){ at.x, at.y, at.x + width, at.y + depth };
      self->overlay = sand_get_choice (sand_game_get_entity (game, SAND_SCOPE_MAP), KEY_OVERLAY);
    }
  g_object_set_data_full (G_OBJECT (sand_game_get_schema (game)), KEY, self, free_backdrop);
}

const SandBackdrop *
sand_backdrop_get (SandGame *game)
{
  const SandBackdrop *self;

  if (g_object_get_data (G_OBJECT (sand_game_get_schema (game)), KEY) == NULL)
    {
      const char *data = sand_get_text (sand_game_get_entity (game, SAND_SCOPE_MAP), KEY_PICTURE_DATA);
      cairo_surface_t *image = data != NULL ? sand_backdrop_decode (data, NULL) : NULL;

      sand_backdrop_lend (game, image);
      cairo_surface_destroy (image);
    }
  self = g_object_get_data (G_OBJECT (sand_game_get_schema (game)), KEY);
  return self->image != NULL ? self : NULL;
}

SandBounds
sand_backdrop_get_bounds (const SandBackdrop *self)
{
  return self->bounds;
}

SandOverlay
sand_backdrop_get_overlay (const SandBackdrop *self)
{
  return self->overlay;
}

void
sand_backdrop_draw (const SandCanvas *canvas)
{
  const SandBackdrop *self = canvas->backdrop;
  cairo_surface_t *image, *half;
  SandBox box;

  if (self == NULL)
    return;
  box = sand_bounds_to_box (self->bounds);
  for (image = self->image; (half = cairo_surface_get_user_data (image, &half_key)) != NULL
                            && cairo_image_surface_get_width (half) >= box.width / canvas->pixel;)
    image = half;

  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, self->bounds.left, self->bounds.top);
  cairo_scale (canvas->cr, box.width / cairo_image_surface_get_width (image),
               box.depth / cairo_image_surface_get_height (image));
  cairo_set_source_surface (canvas->cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (canvas->cr), CAIRO_FILTER_BILINEAR);
  cairo_paint (canvas->cr);
  cairo_restore (canvas->cr);
}
