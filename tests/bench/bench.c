/* Measuring work against a floor.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "bench.h"

#include <locale.h>
#include <math.h>

#include "sand-registry.h"

#define NAME_WIDTH "50"

static char **wanted;
static int rounds = 5;

void
bench_init (int argc, char **argv)
{
  sand_init ();
  /* Figures are printed the same way everywhere. */
  setlocale (LC_NUMERIC, "C");
  wanted = argc > 1 ? argv + 1 : NULL;
}

void
bench_set_rounds (int count)
{
  rounds = count;
}

gboolean
bench_wants (const char *name)
{
  for (char **word = wanted; word != NULL && *word != NULL; word++)
    if (strstr (name, *word) != NULL)
      return TRUE;

  return wanted == NULL;
}

double
bench_now (void)
{
  struct timespec now;

  clock_gettime (CLOCK_MONOTONIC, &now);

  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static int
compare_doubles (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double
bench_percentile (GArray *samples, double fraction)
{
  g_array_sort (samples, compare_doubles);

  return g_array_index (samples, double, (guint) lround (fraction * (samples->len - 1)));
}

void
bench_compare (BenchRow row, BenchProbe work, BenchProbe floor)
{
  g_autoptr (GArray) works = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) floors = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) ratios = g_array_new (FALSE, FALSE, sizeof (double));
  double median;

  if (!bench_wants (row.name))
    return;

  for (int round = 0; round < rounds; round++)
    {
      double least = floor.measure (floor.data);
      double taken = work.measure (work.data);
      double ratio = taken / least;

      g_array_append_val (floors, least);
      g_array_append_val (works, taken);
      g_array_append_val (ratios, ratio);
    }

  median = bench_percentile (ratios, 0.5);
  g_print ("%-" NAME_WIDTH "s %8.4g / %-8.4g %-2s = %-6.3g (%.3g to %.3g)", row.name,
           bench_percentile (works, 0.5), bench_percentile (floors, 0.5), row.unit, median,
           bench_percentile (ratios, 0), bench_percentile (ratios, 1));
  if (row.target > 0)
    g_print ("  target %g: %s", row.target, median <= row.target ? "met" : "MISSED");
  g_print ("\n");
}

void
bench_skip (const char *name, const char *reason)
{
  if (bench_wants (name))
    g_print ("%-" NAME_WIDTH "s not run: %s\n", name, reason);
}

SandGame *
bench_start (const char *name, const char *rules, const char *text)
{
  g_autoptr (SandScenario) scenario = sand_scenario_new (name, text);
  g_autoptr (SandProblems) problems = sand_problems_new (name);
  g_autoptr (GError) error = NULL;
  SandGame *game;

  if (sand_registry_lookup (rules) == NULL)
    {
      bench_skip (name, "its rules are not built in");
      return NULL;
    }

  game = sand_scenario_start (scenario, 1, problems);
  if (!sand_problems_propagate (problems, &error))
    g_error ("%s", error->message);

  return game;
}

SandRequest *
bench_request (SandGame *game, const char *command)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) words = g_strsplit (command, " ", -1);
  SandRequest *request = sand_request_new_from_words (game, (const char *const *) words, &error);

  if (request == NULL)
    g_error ("%s: %s", command, error->message);

  sand_request_set_forced (request, TRUE);

  return request;
}

void
bench_perform (SandRequest *request)
{
  g_autoptr (SandVerdict) verdict = sand_request_perform (request);

  if (verdict->type != SAND_VERDICT_READY)
    g_error ("%s", verdict->message);
}
