/* Playtests: their pace, how they share the cores, and their memory.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <sys/resource.h>
#include <sys/wait.h>

#include "launch.h"

#define STARTS 30

typedef struct
{
  const char *scenario;
  int games, jobs;
  double milliseconds, megabytes;
} Playtest;

/* The peak of memory is that of the largest process, the workers included. */
static void
run (Playtest *self)
{
  g_autofree char *games = g_strdup_printf ("--games=%d", self->games);
  g_autofree char *jobs = g_strdup_printf ("--jobs=%d", self->jobs);
  const char *words[] = { CLI_PROGRAM, "playtest", self->scenario, games, jobs, "--seed=1", NULL };
  double began = bench_now ();
  struct rusage usage;
  int status;
  GPid child;

  if (!g_spawn_async (NULL, (char **) words, NULL,
                      G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL,
                      NULL, NULL, &child, NULL)
      || wait4 (child, &status, 0, &usage) < 0 || status != 0)
    g_error ("The playtest of %s failed", self->scenario);

  self->milliseconds = bench_now () - began;
  self->megabytes = (double) usage.ru_maxrss / 1024;
}

static double
measure_time (gpointer data)
{
  run (data);
  return ((Playtest *) data)->milliseconds;
}

static double
measure_memory (gpointer data)
{
  run (data);
  return ((Playtest *) data)->megabytes;
}

static double
measure_starts (gpointer data)
{
  return STARTS
         * bench_launch_time (&(Launch){ .program = EMPTY_WINDOW_PROGRAM, .widget = "AdwApplicationWindow" });
}

static void
report_pace (const char *scenario)
{
  g_autofree char *name = g_strconcat ("playtest pace, ", scenario, NULL);
  Playtest playtest = { scenario, 2, .jobs = (int) g_get_num_processors () };

  if (!bench_wants (name))
    return;

  for (run (&playtest); playtest.milliseconds < 1000; run (&playtest))
    playtest.games *= 3;
  g_print ("%s: %.1f games a second\n", name, 1000 * playtest.games / playtest.milliseconds);
}

int
main (int argc, char **argv)
{
  g_auto (GStrv) shipped = NULL;

  bench_init (argc, argv);
  shipped = sand_scenario_list_shipped ();
  for (guint i = 0; shipped[i] != NULL; i++)
    report_pace (shipped[i]);

  bench_compare (
    (BenchRow){ "playtest, 1,000 games of wadi-halt against 30 starts", "ms", 1 },
    (BenchProbe){ measure_time, &(Playtest){ "wadi-halt", 1000, .jobs = (int) g_get_num_processors () } },
    (BenchProbe){ measure_starts, NULL });
  bench_compare ((BenchRow){ "playtest, two jobs against one", "ms", 1 / 1.7 },
                 (BenchProbe){ measure_time, &(Playtest){ "wadi-halt", 200, .jobs = 2 } },
                 (BenchProbe){ measure_time, &(Playtest){ "wadi-halt", 200, .jobs = 1 } });
  bench_compare ((BenchRow){ "playtest memory, 2,000 games against 200", "MB", 1.05 },
                 (BenchProbe){ measure_memory, &(Playtest){ "first-patrol", 2000, .jobs = 2 } },
                 (BenchProbe){ measure_memory, &(Playtest){ "first-patrol", 200, .jobs = 2 } });
  return 0;
}
