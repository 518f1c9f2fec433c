/* From a decoded picture to something that Cairo can draw.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-pixels.h"

typedef struct
{
  const guint8 *pixels;
  gsize stride, n_channels;
} Source;

/* Premultiplied. */
static inline guint32
average (const Source *source, gsize left, gsize top, guint columns, guint rows)
{
  guint32 red = 0, green = 0, blue = 0, alpha = 0, count = MAX (columns * rows, 1);

  for (gsize y = top; y < top + rows; y++)
    {
      const guint8 *in = source->pixels + y * source->stride + left * source->n_channels;

      for (guint x = 0; x < columns; x++, in += source->n_channels)
        {
          guint32 opacity = source->n_channels == 4 ? in[3] : 255;

          red += in[0] * opacity;
          green += in[1] * opacity;
          blue += in[2] * opacity;
          alpha += opacity;
        }
    }

  return alpha / count << 24 | red / 255 / count << 16 | green / 255 / count << 8 | blue / 255 / count;
}

cairo_surface_t *
sand_surface_new_from_pixbuf (GdkPixbuf *pixbuf, cairo_rectangle_int_t area, int shrink)
{
  Source source = { gdk_pixbuf_read_pixels (pixbuf), gdk_pixbuf_get_rowstride (pixbuf),
                    gdk_pixbuf_get_n_channels (pixbuf) };
  cairo_surface_t *image = cairo_image_surface_create (
    CAIRO_FORMAT_ARGB32, (area.width + shrink - 1) / shrink, (area.height + shrink - 1) / shrink);
  guint32 *out = (guint32 *) cairo_image_surface_get_data (image);

  for (int y = 0; out != NULL && y < area.height; y += shrink)
    for (int x = 0; x < area.width; x += shrink)
      *out++ = shrink == 1 ? average (&source, area.x + x, area.y + y, 1, 1)
                           : average (&source, area.x + x, area.y + y, MIN (shrink, area.width - x),
                                      MIN (shrink, area.height - y));
  cairo_surface_mark_dirty (image);
  return image;
}
