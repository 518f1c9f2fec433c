/* Turns a Cairo drawing into a texture.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-texture.h"

#include <math.h>

#include "sand-compat.h"

cairo_t *
sand_texture_begin (int width, int height, int factor)
{
  cairo_surface_t *surface =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, MAX (width, 1) * factor, MAX (height, 1) * factor);
  cairo_t *cr;

  cairo_surface_set_device_scale (surface, factor, factor);
  cr = cairo_create (surface);
  cairo_surface_destroy (surface);

  return cr;
}

GdkTexture *
sand_texture_crop (cairo_surface_t *surface, const cairo_rectangle_int_t *pixels)
{
  gsize stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) bytes = g_bytes_new_with_free_func (
    cairo_image_surface_get_data (surface) + pixels->y * stride + pixels->x * sizeof (guint32),
    (pixels->height - 1) * stride + pixels->width * sizeof (guint32), (GDestroyNotify) cairo_surface_destroy,
    cairo_surface_reference (surface));

  return gdk_memory_texture_new (pixels->width, pixels->height, GDK_MEMORY_DEFAULT, bytes, stride);
}

GdkTexture *
sand_texture_share (cairo_surface_t *surface)
{
  return sand_texture_crop (surface, &(cairo_rectangle_int_t){ 0, 0, cairo_image_surface_get_width (surface),
                                                               cairo_image_surface_get_height (surface) });
}

cairo_surface_t *
sand_texture_end_as_surface (cairo_t *cr)
{
  cairo_surface_t *surface = cairo_surface_reference (cairo_get_target (cr));

  cairo_destroy (cr);
  cairo_surface_flush (surface);
  return surface;
}

GdkTexture *
sand_texture_end (cairo_t *cr)
{
  cairo_surface_t *surface = sand_texture_end_as_surface (cr);
  GdkTexture *texture = sand_texture_share (surface);

  cairo_surface_destroy (surface);
  return texture;
}

GdkTexture *
sand_texture_of_label (const SandLabel *label, int factor)
{
  cairo_t *cr = sand_texture_begin ((int) label->width, (int) label->height, factor);

  sand_label_draw (label, cr);

  return sand_texture_end (cr);
}

graphene_rect_t
sand_bounds_to_rect (SandBounds bounds)
{
  return GRAPHENE_RECT_INIT ((float) bounds.left, (float) bounds.top, (float) (bounds.right - bounds.left),
                             (float) (bounds.bottom - bounds.top));
}

GdkRGBA
sand_colour_to_rgba (SandColour colour, double alpha)
{
  return (GdkRGBA){ (float) (colour >> 16 & 0xff) / 255, (float) (colour >> 8 & 0xff) / 255,
                    (float) (colour & 0xff) / 255, (float) alpha };
}

SandPixelGrid
sand_widget_get_pixel_grid (GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  int factor = gtk_widget_get_scale_factor (widget);
  SandPixelGrid grid = { factor, factor, { 0, 0 } };
  graphene_point_t corner;

  if (native == NULL || gtk_native_get_surface (native) == NULL
      || !gtk_widget_compute_point (widget, GTK_WIDGET (native), &GRAPHENE_POINT_INIT (0, 0), &corner))
    return grid;

  gtk_native_get_surface_transform (native, &grid.corner.x, &grid.corner.y);
  grid.corner.x += corner.x;
  grid.corner.y += corner.y;
  grid.scale = sand_surface_get_scale (gtk_native_get_surface (native));
  return grid;
}

static double
snap (int edge, double corner, double scale)
{
  return round ((edge + corner) * scale) / scale - corner;
}

graphene_rect_t
sand_pixel_grid_snap (const SandPixelGrid *grid, const cairo_rectangle_int_t *rectangle)
{
  return sand_bounds_to_rect ((SandBounds){
    snap (rectangle->x, grid->corner.x, grid->scale), snap (rectangle->y, grid->corner.y, grid->scale),
    snap (rectangle->x + rectangle->width, grid->corner.x, grid->scale),
    snap (rectangle->y + rectangle->height, grid->corner.y, grid->scale) });
}
