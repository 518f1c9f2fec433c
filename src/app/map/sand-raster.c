/* Pixels made off the main thread.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-raster.h"

struct _SandRaster
{
  cairo_surface_t *recording;
  cairo_t *picture;
  gboolean abandoned, done; /* atomic */
};

static void
clear (gpointer data)
{
  SandRaster *self = data;

  cairo_surface_destroy (self->recording);
  g_clear_pointer (&self->picture, cairo_destroy);
}

static void
paint (gpointer data, gpointer unused)
{
  SandRaster *self = data;

  if (!g_atomic_int_get (&self->abandoned))
    {
      cairo_save (self->picture);
      cairo_set_source_surface (self->picture, self->recording, 0, 0);
      cairo_paint (self->picture);
      cairo_restore (self->picture);
    }
  g_atomic_int_set (&self->done, TRUE);
  g_atomic_rc_box_release_full (self, clear);
}

cairo_t *
sand_raster_begin (int size)
{
  cairo_surface_t *surface =
    cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, size, size });
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  return cr;
}

SandRaster *
sand_raster_new (cairo_t *recording, cairo_t *picture)
{
  static GThreadPool *pool;
  SandRaster *self = g_atomic_rc_box_new0 (SandRaster);

  self->recording = cairo_surface_reference (cairo_get_target (recording));
  self->picture = picture;
  cairo_destroy (recording);

  if (pool == NULL)
    pool = g_thread_pool_new (paint, NULL, 1, FALSE, NULL);
  g_thread_pool_push (pool, g_atomic_rc_box_acquire (self), NULL);
  return self;
}

void
sand_raster_free (SandRaster *self)
{
  g_atomic_int_set (&self->abandoned, TRUE);
  g_atomic_rc_box_release_full (self, clear);
}

cairo_t *
sand_raster_steal_result (SandRaster *self)
{
  return g_atomic_int_get (&self->done) ? g_steal_pointer (&self->picture) : NULL;
}
