/* Timing the frames of a window.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "frames.h"

#define FLOOR_FRAMES 40

typedef struct
{
  BenchMove move;
  gpointer data;
  double began;
  gboolean moved;
  GArray *times;
} Run;

static gboolean
raise_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;

  return G_SOURCE_REMOVE;
}

void
bench_rest (guint milliseconds)
{
  gboolean rested = FALSE;

  g_timeout_add (milliseconds, raise_flag, &rested);
  while (!rested)
    g_main_context_iteration (NULL, TRUE);
}

void
bench_show (GtkWidget *child)
{
  static GtkWindow *window;

  if (window == NULL)
    window = g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, "can-target", FALSE, "default-width",
                           BENCH_WIDTH, "default-height", BENCH_HEIGHT, NULL);

  gtk_window_set_child (window, child);
  gtk_window_present (window);
  while (gtk_widget_get_width (child) == 0)
    g_main_context_iteration (NULL, TRUE);
}

static void
on_before_paint (Run *run)
{
  run->began = bench_now ();
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  Run *run = data;

  run->move (run->data, (int) run->times->len);
  run->moved = TRUE;

  return G_SOURCE_CONTINUE;
}

static void
on_after_paint (Run *run)
{
  double taken;

  gdk_display_sync (gdk_display_get_default ());
  taken = bench_now () - run->began;
  if (run->moved)
    g_array_append_val (run->times, taken);
  run->moved = FALSE;
}

GArray *
bench_time_frames (GtkWidget *widget, BenchMove move, gpointer data, int n_frames)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);
  Run run = { .move = move, .data = data, .times = g_array_new (FALSE, FALSE, sizeof (double)) };
  guint tick = gtk_widget_add_tick_callback (widget, on_tick, &run, NULL);

  g_signal_connect_swapped (clock, "before-paint", G_CALLBACK (on_before_paint), &run);
  g_signal_connect_data (clock, "after-paint", G_CALLBACK (on_after_paint), &run, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  while (run.times->len < (guint) n_frames)
    g_main_context_iteration (NULL, TRUE);

  g_signal_handlers_disconnect_by_data (clock, &run);
  gtk_widget_remove_tick_callback (widget, tick);

  return run.times;
}

static GdkPaintable *
new_texture (guchar grey)
{
  gsize stride = (gsize) BENCH_WIDTH * 4, size = stride * BENCH_HEIGHT;
  guchar *pixels = g_malloc (size);
  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, size);

  for (gsize i = 0; i < size; i++)
    pixels[i] = i % 4 == 3 ? 0xff : grey;

  return GDK_PAINTABLE (
    gdk_memory_texture_new (BENCH_WIDTH, BENCH_HEIGHT, GDK_MEMORY_B8G8R8A8_PREMULTIPLIED, bytes, stride));
}

/* Two textures by turns, both uploaded already, so that every frame must be drawn whole. */
static void
swap_texture (gpointer picture, int frame)
{
  static GdkPaintable *textures[2];

  if (textures[frame % 2] == NULL)
    textures[frame % 2] = new_texture (frame % 2 == 0 ? 0x80 : 0x90);
  gtk_picture_set_paintable (picture, textures[frame % 2]);
}

static double
measure_floor (gpointer fraction)
{
  static GtkWidget *picture;
  g_autoptr (GArray) warming = NULL, times = NULL;

  if (picture == NULL)
    picture = g_object_ref_sink (gtk_picture_new ());

  bench_show (picture);
  warming = bench_time_frames (picture, swap_texture, picture, 4);
  times = bench_time_frames (picture, swap_texture, picture, FLOOR_FRAMES);

  return bench_percentile (times, *(const double *) fraction);
}

const BenchProbe bench_floor_frame = { measure_floor, &(double){ 0.5 } };
const BenchProbe bench_slow_floor_frame = { measure_floor, &(double){ 0.95 } };
