/* The time and memory that the application takes to show a scenario's map, against an empty window.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "launch.h"
#include "scenarios.h"

/* In megabytes, beyond an empty window. */
#define SCAN_ALLOWANCE 400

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

  bench_compare ((BenchRow){ time, "ms", 0 }, (BenchProbe){ bench_launch_time, &game },
                 (BenchProbe){ bench_launch_time, &empty });
  bench_compare ((BenchRow){ memory, "MB", 1.5 }, (BenchProbe){ bench_launch_memory, &game },
                 (BenchProbe){ bench_launch_memory, &empty });
}

static void
run_long_game (void)
{
  const char *name = "start to first frame, a game of 10000 steps";
  g_autofree char *path = g_build_filename (g_get_home_dir (), "long" SAND_SAVE_SUFFIX, NULL);
  Launch game = { .program = SANDTABLE_PROGRAM, .argument = path, .widget = "SandMap" };
  Launch empty = { .program = EMPTY_WINDOW_PROGRAM, .widget = "AdwApplicationWindow" };

  if (!bench_wants (name))
    return;

  bench_write_long_game (path, 10000);
  bench_compare ((BenchRow){ name, "ms", 2 }, (BenchProbe){ bench_launch_time, &game },
                 (BenchProbe){ bench_launch_time, &empty });
}

static double
measure_allowance (gpointer empty)
{
  return bench_launch_memory (empty) + SCAN_ALLOWANCE;
}

static void
run_scan (void)
{
  const char *name = "memory at first frame, a scan of 75 megapixels";
  g_autofree char *path = bench_wants (name) ? bench_write_scanned_battle () : NULL;
  Launch game = { .program = SANDTABLE_PROGRAM, .argument = path, .widget = "SandMap" };
  Launch empty = { .program = EMPTY_WINDOW_PROGRAM, .widget = "AdwApplicationWindow" };

  bench_set_rounds (3);
  if (path != NULL)
    bench_compare ((BenchRow){ name, "MB", 1 }, (BenchProbe){ bench_launch_memory, &game },
                   (BenchProbe){ measure_allowance, &empty });
}

int
main (int argc, char **argv)
{
  bench_init (argc, argv);
  /* One launch can take a third longer than the next. */
  bench_set_rounds (25);

  run_rows ("wadi-halt");
  run_rows ("grand-battle");
  run_long_game ();
  run_scan ();

  return 0;
}
