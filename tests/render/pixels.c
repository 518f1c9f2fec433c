/* Comparing pictures in tests.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "pixels.h"

cairo_t *
pixels_new (int width, int height)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);

  return cr;
}

static const guint32 *
get_row (cairo_t *cr, int y)
{
  cairo_surface_t *surface = cairo_get_target (cr);

  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush (surface);

  return (const guint32 *) (cairo_image_surface_get_data (surface)
                            + (gsize) y * cairo_image_surface_get_stride (surface));
}

guint32
pixels_get (cairo_t *cr, int x, int y)
{
  return get_row (cr, y)[x];
}

static gboolean
differ (guint32 a, guint32 b, int tolerance)
{
  for (int shift = 0; a != b && shift < 32; shift += 8)
    if (ABS ((int) (a >> shift & 0xff) - (int) (b >> shift & 0xff)) > tolerance)
      return TRUE;

  return FALSE;
}

int
pixels_count_differences (cairo_t *a, cairo_t *b, int tolerance)
{
  int width = cairo_image_surface_get_width (cairo_get_target (a));
  int count = 0;

  for (int y = 0; y < cairo_image_surface_get_height (cairo_get_target (a)); y++)
    {
      const guint32 *first = get_row (a, y), *second = get_row (b, y);

      for (int x = 0; x < width; x++)
        count += differ (first[x], second[x], tolerance);
    }

  return count;
}
