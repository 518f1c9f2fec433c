/* Starting a program, and measuring it at its first frame.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "launch.h"

static void
launch (Launch *self)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  g_autoptr (GSubprocess) process = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *report = NULL;
  gint64 began = g_get_monotonic_time ();
  char *rest;

  g_subprocess_launcher_setenv (launcher, "LD_PRELOAD", FIRST_FRAME_MODULE, TRUE);
  g_subprocess_launcher_setenv (launcher, "BENCH_WIDGET", self->widget, TRUE);
  process = g_subprocess_launcher_spawn (launcher, &error, self->program, self->argument, NULL);
  if (process == NULL || !g_subprocess_communicate_utf8 (process, NULL, NULL, &report, NULL, &error))
    g_error ("%s", error->message);
  if (!g_ascii_isdigit (report[0]))
    g_error ("%s ended without showing a %s", self->program, self->widget);

  self->milliseconds = (double) (g_ascii_strtoll (report, &rest, 10) - began) / 1000;
  self->megabytes = g_ascii_strtod (rest, NULL) / 1024;
}

double
bench_launch_time (gpointer data)
{
  launch (data);

  return ((Launch *) data)->milliseconds;
}

double
bench_launch_memory (gpointer data)
{
  launch (data);

  return ((Launch *) data)->megabytes;
}
