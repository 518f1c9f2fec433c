/* The time and memory that the application takes to show a scenario's map, against an empty window.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "bench.h"

typedef struct
{
  const char *program, *argument;
  const char *widget; /* the type whose first frame is awaited */
  double milliseconds, megabytes;
} Launch;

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

static double
measure_time (gpointer data)
{
  launch (data);

  return ((Launch *) data)->milliseconds;
}

static double
measure_memory (gpointer data)
{
  launch (data);

  return ((Launch *) data)->megabytes;
}

static void
run_rows (const char *scenario)
{
  g_autofree char *time = g_strconcat ("start to first frame, ", scenario, NULL);
  g_autofree char *memory = g_strconcat ("memory at first frame, ", scenario, NULL);
  g_auto (GStrv) shipped = sand_scenario_list_shipped ();
  Launch game = { .program = SANDTABLE_PROGRAM, .argument = scenario, .widget = "SandMap" };
  Launch empty = { .program = EMPTY_WINDOW_PROGRAM, .widget = "AdwApplicationWindow" };

  if (!g_strv_contains ((const char *const *) shipped, scenario))
    {
      bench_skip (time, "the scenario is not built in");
      bench_skip (memory, "the scenario is not built in");
      return;
    }

  bench_compare ((BenchRow){ time, "ms", 1.5 }, (BenchProbe){ measure_time, &game },
                 (BenchProbe){ measure_time, &empty });
  bench_compare ((BenchRow){ memory, "MB", 1.5 }, (BenchProbe){ measure_memory, &game },
                 (BenchProbe){ measure_memory, &empty });
}

int
main (int argc, char **argv)
{
  bench_init (argc, argv);

  run_rows ("wadi-halt");
  run_rows ("grand-battle");

  return 0;
}
