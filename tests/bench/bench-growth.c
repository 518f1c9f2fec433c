/* Ten times the size, against a tenth. Each figure, of processor time or peak memory, is for a whole run of
 * sandtable-cli, less that of a run that only prints its version. The window's are to its first frame.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <sys/resource.h>
#include <sys/wait.h>

#include "launch.h"
#include "scenarios.h"

#define TARGET 12

typedef struct
{
  double milliseconds, megabytes;
} Cost;

/* In its commands, which are run in a folder for each size, the scenario is "s.yaml". */
typedef struct
{
  const char *name;
  char *(*dup_scenario) (int size); /* or NULL for a "game" of so many steps */
  int size;
  const char *command; /* or NULL to open the window */
  const char *before;  /* those that prepare for it, unmeasured, separated by semicolons */
} Work;

#define NEW "new s.yaml game --seed 1"
#define REOPEN "odds game roll dice=1d6"
#define PLAYTEST "playtest s.yaml --games 1 --seed 1"

static const Work works[] = {
  { "check 20000 pieces", bench_dup_bundok_battle, 20000, .command = "check s.yaml" },
  { "start 20000 pieces", bench_dup_bundok_battle, 20000, .command = NEW },
  { "reopen 20000 pieces", bench_dup_bundok_battle, 20000, REOPEN, NEW },
  { "reopen 20000 steps", NULL, 20000, .command = REOPEN },
  { "check 10000 mobs", bench_dup_mobs, 10000, .command = "check s.yaml" },
  { "open outlines of 10000 points", bench_dup_outlines, .size = 10000 },
  { "draw outlines of 10000 points", bench_dup_outlines, 10000, .command = "export s.yaml map -o out.png" },
  { "move 3000 sentries", bench_dup_sentries, 3000, "do game sentries --force", NEW },
  { "autoplay an army of 30000", bench_dup_army, 30000, "do game autoplay side=a",
    NEW ";do game draw --dice QH" },
  { "playtest an army of 3000", bench_dup_army, 3000, .command = PLAYTEST },
  { "playtest 1857 with 3000", bench_dup_rebellion_battle, 3000, .command = PLAYTEST },
  { "playtest a city 500 wide", bench_dup_city, 500, .command = PLAYTEST },
  { "print a word of 100000 letters", bench_dup_word, 100000,
    .command = "export s.yaml briefing -o out.pdf" },
  { "print a roster of 30000", bench_dup_army, 30000, .command = "export s.yaml roster -o out.pdf" },
};

/* One size of some work. */
typedef struct
{
  const Work *work;
  int size;
  const char *folder;
} Trial;

/* A child starts with its parent's peak of memory, so the file is made by a process of its own. */
static void
write_input (const Trial *trial)
{
  if (fork () != 0)
    {
      wait (NULL);
      return;
    }

  g_mkdir_with_parents (trial->folder, 0777);
  if (chdir (trial->folder) != 0)
    _exit (1);
  if (trial->work->dup_scenario != NULL)
    g_file_set_contents ("s.yaml", trial->work->dup_scenario (trial->size), -1, NULL);
  else
    bench_write_long_game ("game", trial->size);
  _exit (0);
}

static double
to_milliseconds (struct timeval time)
{
  return (double) time.tv_sec * 1e3 + (double) time.tv_usec / 1e3;
}

static Cost
run (const Trial *trial, const char *command)
{
  g_autofree char *program = g_shell_quote (CLI_PROGRAM), *line = g_strjoin (" ", program, command, NULL);
  g_auto (GStrv) words = NULL;
  struct rusage usage;
  int status;
  GPid child;

  if (!g_shell_parse_argv (line, NULL, &words, NULL)
      || !g_spawn_async (trial->folder, words, NULL,
                         G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL,
                         NULL, NULL, &child, NULL)
      || wait4 (child, &status, 0, &usage) != child || status != 0)
    g_error ("%s failed", line);
  return (Cost){ to_milliseconds (usage.ru_utime) + to_milliseconds (usage.ru_stime),
                 (double) usage.ru_maxrss / 1024 };
}

static Cost
open_window (const Trial *trial)
{
  g_autofree char *path = g_build_filename (trial->folder, "s.yaml", NULL);
  Launch launch = { .program = SANDTABLE_PROGRAM, .argument = path, .widget = "SandMap" };

  bench_launch_time (&launch);
  return (Cost){ launch.milliseconds, launch.megabytes };
}

static Cost
measure (const Trial *trial)
{
  g_autofree char *game = g_build_filename (trial->folder, "game", NULL);
  g_auto (GStrv) before = g_strsplit (trial->work->before != NULL ? trial->work->before : "", ";", -1);
  Cost idle, busy;

  if (trial->work->command == NULL)
    return open_window (trial);

  /* "new" never overwrites. */
  if (trial->work->dup_scenario != NULL)
    unlink (game);
  for (char **command = before; *command != NULL; command++)
    run (trial, *command);
  idle = run (trial, "--version");
  busy = run (trial, trial->work->command);
  return (Cost){ busy.milliseconds - idle.milliseconds, busy.megabytes - idle.megabytes };
}

static double
measure_time (gpointer trial)
{
  return measure (trial).milliseconds;
}

static double
measure_memory (gpointer trial)
{
  return measure (trial).megabytes;
}

static void
compare (const Work *work)
{
  g_autofree char *time = g_strconcat ("growth, time to ", work->name, NULL),
                  *memory = g_strconcat ("growth, memory to ", work->name, NULL);
  Trial large = { work, work->size, "large" }, small = { work, work->size / 10, "small" };

  if (!bench_wants (time) && !bench_wants (memory))
    return;

  write_input (&large);
  write_input (&small);
  bench_compare ((BenchRow){ time, "ms", TARGET }, (BenchProbe){ measure_time, &large },
                 (BenchProbe){ measure_time, &small });
  bench_compare ((BenchRow){ memory, "MB", TARGET }, (BenchProbe){ measure_memory, &large },
                 (BenchProbe){ measure_memory, &small });
}

int
main (int argc, char **argv)
{
  bench_init (argc, argv);
  if (chdir (g_get_home_dir ()) != 0)
    return 1;

  for (gsize i = 0; i < G_N_ELEMENTS (works); i++)
    compare (&works[i]);
  return 0;
}
