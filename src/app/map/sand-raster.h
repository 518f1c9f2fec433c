/* Turns a drawing into pixels on another thread. Recording it reads the game and is quick; filling and
 * stroking it is slow, and needs only the recording.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <cairo.h>
#include <glib.h>

typedef struct _SandRaster SandRaster;

/* A context that records a square of that size. */
cairo_t *sand_raster_begin (int size);
/* Takes both contexts, and has what @recording drew painted on @picture. */
SandRaster *sand_raster_new (cairo_t *recording, cairo_t *picture);
/* Gives up any work that has not begun. */
void sand_raster_free (SandRaster *self);
/* Gives @picture back if it is painted by the monotonic time @deadline, and otherwise NULL. */
cairo_t *sand_raster_steal_result (SandRaster *self, gint64 deadline);
