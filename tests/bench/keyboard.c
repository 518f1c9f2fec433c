/* Real key presses.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "keyboard.h"

/* Between keys, for whatever the window leaves until it is idle. */
#define PAUSE_MS 15
/* A blinking cursor keeps the frame clock ticking, and a key must not be timed waiting for the next tick,
 * since no floor frame is. */
#define TICK_MS 17

char *
bench_run (const char *const *argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) process =
    g_subprocess_newv (argv, G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_INHERIT_FDS, &error);
  char *output = NULL;

  if (process == NULL || !g_subprocess_communicate_utf8 (process, NULL, NULL, &output, NULL, &error)
      || !g_subprocess_wait_check (process, NULL, &error))
    g_error ("%s: %s", argv[0], error->message);
  return output;
}

static gboolean
on_event (BenchKeyboard *self, GdkEvent *event)
{
  if (gdk_event_get_event_type (event) == GDK_KEY_RELEASE && !gdk_key_event_is_modifier (event))
    {
      self->released = TRUE;
      gdk_frame_clock_request_phase (gtk_widget_get_frame_clock (self->window),
                                     GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    }
  return GDK_EVENT_PROPAGATE;
}

static void
on_after_paint (BenchKeyboard *self)
{
  self->painted = self->released;
}

void
bench_keyboard_init (BenchKeyboard *self, GtkWidget *window)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();

  *self = (BenchKeyboard){ .window = window, .waits = g_array_new (FALSE, FALSE, sizeof (double)) };
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (controller, "event", G_CALLBACK (on_event), self);
  gtk_widget_add_controller (window, controller);
  g_signal_connect_data (gtk_widget_get_frame_clock (window), "after-paint", G_CALLBACK (on_after_paint),
                         self, NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  g_free (
    bench_run ((const char *[]){ "xdotool", "search", "--onlyvisible", "--name", ".", "windowfocus", NULL }));
  bench_rest (500);
}

/* The main loop stands still while the key is sent, so the key is waiting when the timing begins. */
void
bench_keyboard_press (BenchKeyboard *self, const char *key)
{
  double began, taken;

  bench_rest (PAUSE_MS);
  self->released = self->painted = FALSE;
  g_free (bench_run ((const char *[]){ "xdotool", "key", "--delay", "0", key, NULL }));
  g_usleep (TICK_MS * G_TIME_SPAN_MILLISECOND);

  began = bench_now ();
  while (!self->painted)
    g_main_context_iteration (NULL, TRUE);
  gdk_display_sync (gdk_display_get_default ());
  taken = bench_now () - began;
  g_array_append_val (self->waits, taken);
}

void
bench_keyboard_take_text (BenchKeyboard *self, char *text)
{
  for (const char *p = text; *p != '\0'; p++)
    bench_keyboard_press (self, gdk_keyval_name (gdk_unicode_to_keyval (*p)));
  g_free (text);
}
