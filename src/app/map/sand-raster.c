/* Pixels made off the main thread.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-raster.h"

#include "sand-workers.h"

#ifdef __linux__
#include <sys/resource.h>
#include <unistd.h>
#endif

/* Enough for a frame to go first when both want a core, and not so much that a busy machine gets no tiles. */
#define NICENESS 8

struct _SandRaster
{
  cairo_surface_t *recording;
  cairo_t *picture;
  gboolean abandoned; /* atomic */
  gboolean done;      /* under the lock */
};

static GMutex lock;
static GCond finished;

static void
clear (gpointer data)
{
  SandRaster *self = data;

  cairo_surface_destroy (self->recording);
  g_clear_pointer (&self->picture, cairo_destroy);
}

static void
give_way_to_frames (void)
{
#ifdef __linux__
  /* Here a niceness belongs to one thread. */
  setpriority (PRIO_PROCESS, 0, getpriority (PRIO_PROCESS, getpid ()) + NICENESS);
#endif
}

static void
paint (gpointer data, gpointer unused)
{
  SandRaster *self = data;

  give_way_to_frames ();
  if (!g_atomic_int_get (&self->abandoned))
    {
      cairo_save (self->picture);
      cairo_set_source_surface (self->picture, self->recording, 0, 0);
      cairo_paint (self->picture);
      cairo_restore (self->picture);
    }

  g_mutex_lock (&lock);
  self->done = TRUE;
  g_cond_broadcast (&finished);
  g_mutex_unlock (&lock);
  g_atomic_rc_box_release_full (self, clear);
  sand_workers_release ();
}

/* The pool's one thread is its own, so no other work inherits its niceness. */
static gpointer
new_pool (gpointer data)
{
  return g_thread_pool_new (paint, NULL, 1, TRUE, NULL);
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
  static GOnce started = G_ONCE_INIT;
  SandRaster *self = g_atomic_rc_box_new0 (SandRaster);

  self->recording = cairo_surface_reference (cairo_get_target (recording));
  self->picture = picture;
  cairo_destroy (recording);

  sand_workers_hold ();
  g_thread_pool_push (g_once (&started, new_pool, NULL), g_atomic_rc_box_acquire (self), NULL);
  return self;
}

void
sand_raster_free (SandRaster *self)
{
  g_atomic_int_set (&self->abandoned, TRUE);
  g_atomic_rc_box_release_full (self, clear);
}

cairo_t *
sand_raster_steal_result (SandRaster *self, gint64 deadline)
{
  gboolean done;

  g_mutex_lock (&lock);
  while (!self->done && g_get_monotonic_time () < deadline)
    g_cond_wait_until (&finished, &lock, deadline);
  done = self->done;
  g_mutex_unlock (&lock);

  return done ? g_steal_pointer (&self->picture) : NULL;
}
