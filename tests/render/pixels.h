/* Comparing pictures in tests.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <cairo.h>
#include <glib.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)

/* A context on a clear image of its own. */
cairo_t *pixels_new (int width, int height);
/* 0xaarrggbb. */
guint32 pixels_get (cairo_t *cr, int x, int y);
/* How many pixels differ by more than @tolerance in some channel. Both contexts must be free of errors. */
int pixels_count_differences (cairo_t *a, cairo_t *b, int tolerance);
