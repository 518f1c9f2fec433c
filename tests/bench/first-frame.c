/* Preloaded into an unchanged program, this ends it at the first frame that shows a widget of the type named
 * by BENCH_WIDGET, and prints the monotonic time in microseconds and the peak resident memory in kilobytes.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <gtk/gtk.h>
#include <sys/resource.h>
#include <unistd.h>

static void
on_after_paint (GdkFrameClock *clock)
{
  struct rusage usage;

  gdk_display_sync (gdk_display_get_default ());
  getrusage (RUSAGE_SELF, &usage);
  g_print ("%" G_GINT64_FORMAT " %ld\n", g_get_monotonic_time (), usage.ru_maxrss);
  _exit (0);
}

static gboolean
on_map (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);

  if (g_strcmp0 (G_OBJECT_TYPE_NAME (widget), g_getenv ("BENCH_WIDGET")) == 0)
    g_signal_connect_after (gtk_widget_get_frame_clock (widget), "after-paint", G_CALLBACK (on_after_paint),
                            NULL);

  return TRUE;
}

__attribute__ ((constructor)) static void
watch_for_widget (void)
{
  /* Whatever the program starts in its turn is not to be watched. */
  g_unsetenv ("LD_PRELOAD");
  g_type_class_ref (GTK_TYPE_WIDGET);
  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, on_map, NULL, NULL);
}
