/* Ten times the pieces or the steps, against a tenth. Each figure, of processor time or peak memory, is for a
 * whole run of sandtable-cli, less that of a run that only prints its version.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <sys/resource.h>
#include <sys/wait.h>

#include "bench.h"

#define TARGET 12

typedef struct
{
  double milliseconds, megabytes;
} Cost;

/* A child starts with its parent's peak of memory, so the files are made by a process of their own. */
static void
write_files (void)
{
  if (fork () != 0)
    {
      wait (NULL);
      return;
    }

  for (int n = 2000; n <= 20000; n *= 10)
    {
      g_autofree char *text = bench_dup_battle ("bundok", "figures: 20, weapon: rifle", n);
      g_autofree char *battle = g_strdup_printf ("%d.scenario.yaml", n),
                      *game = g_strdup_printf ("%d-steps" SAND_SAVE_SUFFIX, n);

      g_file_set_contents (battle, text, -1, NULL);
      bench_write_long_game (game, n);
    }
  _exit (0);
}

static double
to_milliseconds (struct timeval time)
{
  return (double) time.tv_sec * 1e3 + (double) time.tv_usec / 1e3;
}

static Cost
run (const char *arguments)
{
  g_autofree char *line = g_strconcat (CLI_PROGRAM "\t", arguments, NULL);
  g_auto (GStrv) words = g_strsplit (line, "\t", -1);

  struct rusage usage;
  int status;
  GPid child;

  if (!g_spawn_async (NULL, words, NULL,
                      G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL,
                      NULL, NULL, &child, NULL)
      || wait4 (child, &status, 0, &usage) != child || status != 0)
    g_error ("%s failed", line);
  return (Cost){ to_milliseconds (usage.ru_utime) + to_milliseconds (usage.ru_stime),
                 (double) usage.ru_maxrss / 1024 };
}

static Cost
measure (const char *arguments)
{
  Cost idle = run ("--version"), busy;

  /* "new" never overwrites. */
  if (g_str_has_prefix (arguments, "new"))
    unlink (strrchr (arguments, '\t') + 1);
  busy = run (arguments);
  return (Cost){ busy.milliseconds - idle.milliseconds, busy.megabytes - idle.megabytes };
}

static double
measure_time (gpointer arguments)
{
  return measure (arguments).milliseconds;
}

static double
measure_memory (gpointer arguments)
{
  return measure (arguments).megabytes;
}

static void
compare (const char *what, const char *large, const char *small)
{
  g_autofree char *time = g_strconcat ("growth, time to ", what, NULL),
                  *memory = g_strconcat ("growth, memory to ", what, NULL);

  bench_compare ((BenchRow){ time, "ms", TARGET }, (BenchProbe){ measure_time, (gpointer) large },
                 (BenchProbe){ measure_time, (gpointer) small });
  bench_compare ((BenchRow){ memory, "MB", TARGET }, (BenchProbe){ measure_memory, (gpointer) large },
                 (BenchProbe){ measure_memory, (gpointer) small });
}

int
main (int argc, char **argv)
{
  bench_init (argc, argv);
  if (!bench_wants ("growth") || chdir (g_get_home_dir ()) != 0)
    return 0;

  write_files ();
  compare ("check 20000 pieces", "check\t20000.scenario.yaml", "check\t2000.scenario.yaml");
  compare ("start 20000 pieces", "new\t20000.scenario.yaml\tlarge", "new\t2000.scenario.yaml\tsmall");
  compare ("reopen 20000 pieces", "odds\tlarge\troll\tdice=1d6", "odds\tsmall\troll\tdice=1d6");
  compare ("reopen 20000 steps", "odds\t20000-steps.sandtable\troll\tdice=1d6",
           "odds\t2000-steps.sandtable\troll\tdice=1d6");
  return 0;
}
