/* From a decoded picture to something that Cairo can draw.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <cairo.h>
#include <gdk-pixbuf/gdk-pixbuf.h>

/* The part of @pixbuf in @area, with each square of @shrink pixels each way averaged into one. (transfer
 * full) */
cairo_surface_t *sand_surface_new_from_pixbuf (GdkPixbuf *pixbuf, cairo_rectangle_int_t area, int shrink);
