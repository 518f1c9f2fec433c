/* Turns a Cairo drawing into a texture, which later frames show without drawing it again.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <gtk/gtk.h>

#include "sand-camera.h"
#include "sand-label.h"

/* A clear picture of that size, with @factor device pixels to each of its own. */
cairo_t *sand_texture_begin (int width, int height, int factor);
/* Destroys @cr. The texture shares its surface's pixels, so nothing may draw on that again. */
GdkTexture *sand_texture_end (cairo_t *cr);
/* The same, for a picture that is yet to be made part of another. */
cairo_surface_t *sand_texture_end_as_surface (cairo_t *cr);
GdkTexture *sand_texture_share (cairo_surface_t *surface);
/* A texture that shares some of the pixels of a finished picture's surface. */
GdkTexture *sand_texture_crop (cairo_surface_t *surface, const cairo_rectangle_int_t *pixels);
GdkTexture *sand_texture_of_label (const SandLabel *label, int factor);

graphene_rect_t sand_bounds_to_rect (SandBounds bounds);
GdkRGBA sand_colour_to_rgba (SandColour colour, double alpha);

SandPixelGrid sand_widget_get_pixel_grid (GtkWidget *widget);
/* Moves each edge to the nearest of the screen's, so that rectangles that touch leave no seam. */
graphene_rect_t sand_pixel_grid_snap (const SandPixelGrid *grid, const cairo_rectangle_int_t *rectangle);
