/* playtest: many automatic games, shared among worker processes. Threads would gain nothing, because of
 * GLib's global locks.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "sand-cli.h"
#include "sand-player.h"
#include "sand-playtest.h"

#define USUAL_GAMES 1000
#define MOST_GAMES 10000000
#define MOST_JOBS 256
/* In microseconds, between counts of the games. */
#define PROGRESS_INTERVAL 100000

typedef struct
{
  const SandScenario *scenario;
  SandGame *start;
  guint64 seed, games, jobs;
  SandAudience at_random;
  const char *keep;
  gboolean progress;
} Trial;

/* Set by SIGUSR1, which asks for the findings of the games that have been played so far. */
static volatile sig_atomic_t enough;

static void
on_enough (int number)
{
  enough = TRUE;
}

/* Reading the scenario again is needed only if dice were rolled to set it up. */
static SandGame *
begin (const Trial *trial, guint64 seed)
{
  g_autoptr (SandProblems) problems = NULL;

  if (sand_get_int (trial->start, KEY_ROLL_COUNT) == 0)
    return sand_game_copy (trial->start, seed);

  problems = sand_problems_new (NULL);
  return sand_scenario_start (trial->scenario, seed, problems);
}

static SandNode *
play (const Trial *trial, guint number, GError **error)
{
  g_autoptr (SandGame) game = begin (trial, sand_playtest_get_seed (trial->seed, number));
  g_autofree char *name = g_strdup_printf ("game-%04u" SAND_SAVE_SUFFIX, number);
  g_autofree char *path = trial->keep != NULL ? g_build_filename (trial->keep, name, NULL) : NULL;
  g_autoptr (SandSave) save = path != NULL && game != NULL ? sand_save_new (game, trial->scenario) : NULL;
  guint n_steps;

  if (game == NULL)
    {
      g_set_error (error, SAND_ERROR, SAND_ERROR_INVALID, _ ("Game %u could not be set up."), number);
      return NULL;
    }
  if (save != NULL && !sand_save_move (save, path, FALSE, error))
    return NULL;

  sand_play_out (game, trial->at_random, save == NULL, &n_steps);
  return save == NULL || sand_save_flush (save, error) ? sand_playtest_record (game, number, n_steps) : NULL;
}

/* Sends a line for each game. If the parent has gone, writing ends this process too. */
G_NORETURN static void
work (const Trial *trial, guint first, FILE *out)
{
  signal (SIGPIPE, SIG_DFL);
  for (guint64 number = first; number <= trial->games; number += trial->jobs)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (SandNode) record = play (trial, (guint) number, &error);
      g_autoptr (GString) line = g_string_new (NULL);

      if (record == NULL)
        {
          sand_print_error ("%s", error->message);
          _exit (SAND_EXIT_FAILED);
        }

      sand_node_write_json (record, FALSE, line);
      if (fprintf (out, "%s\n", line->str) < 0 || fflush (out) != 0)
        _exit (SAND_EXIT_FAILED);
    }

  _exit (SAND_EXIT_DONE);
}

/* Adds the whole lines that have come, and keeps the rest. */
static void
take_lines (GString *pending, SandPlaytest *tally)
{
  for (const char *end; (end = memchr (pending->str, '\n', pending->len)) != NULL;)
    {
      g_autoptr (SandProblems) problems = sand_problems_new (NULL);
      g_autoptr (SandNode) record = sand_json_parse (pending->str, end - pending->str, problems);

      if (record != NULL)
        sand_playtest_add (tally, record);
      g_string_erase (pending, 0, end + 1 - pending->str);
    }
}

static void
free_string (gpointer string)
{
  g_string_free (string, TRUE);
}

static void
gather (const Trial *trial, struct pollfd *pipes, guint n_pipes, SandPlaytest *tally)
{
  g_autoptr (GPtrArray) pending = g_ptr_array_new_with_free_func (free_string);
  guint n_open = n_pipes;
  gint64 reported = 0;
  char buffer[16384];

  for (guint i = 0; i < n_pipes; i++)
    g_ptr_array_add (pending, g_string_new (NULL));

  while (n_open > 0 && !enough && (poll (pipes, n_pipes, -1) >= 0 || errno == EINTR))
    for (guint i = 0; i < n_pipes; i++)
      {
        ssize_t length;

        if (pipes[i].fd < 0 || pipes[i].revents == 0 || enough)
          continue;

        length = read (pipes[i].fd, buffer, sizeof buffer);
        if (length > 0)
          take_lines (g_string_append_len (pending->pdata[i], buffer, length), tally);
        else
          {
            close (pipes[i].fd);
            pipes[i].fd = -1;
            n_open--;
          }

        if (trial->progress && (n_open == 0 || g_get_monotonic_time () >= reported + PROGRESS_INTERVAL))
          {
            reported = g_get_monotonic_time ();
            sand_print_error ("%u/%u", sand_playtest_count_games (tally), (guint) trial->games);
          }
      }
}

static guint
start_workers (const Trial *trial, struct pollfd *pipes, pid_t *workers)
{
  guint count = 0;

  fflush (NULL);
  for (int ends[2]; count < trial->jobs && pipe (ends) == 0; count++)
    {
      pipes[count] = (struct pollfd){ .fd = ends[0], .events = POLLIN };
      workers[count] = fork ();
      if (workers[count] == 0)
        {
          for (guint i = 0; i <= count; i++)
            close (pipes[i].fd);
          work (trial, count + 1, fdopen (ends[1], "w"));
        }
      close (ends[1]);
    }

  return count;
}

static SandNode *
run (const Trial *trial, GError **error)
{
  g_autoptr (SandPlaytest) tally = sand_playtest_new (trial->start, trial->seed);
  struct pollfd pipes[MOST_JOBS];
  gint64 began = g_get_monotonic_time ();
  g_autoptr (SandNode) findings = NULL;
  pid_t workers[MOST_JOBS];
  guint n_workers = start_workers (trial, pipes, workers);
  double seconds;

  if (trial->progress)
    signal (SIGUSR1, on_enough);
  gather (trial, pipes, n_workers, tally);
  for (guint i = 0; i < n_workers; i++)
    if (pipes[i].fd >= 0 && workers[i] > 0)
      {
        kill (workers[i], SIGKILL);
        close (pipes[i].fd);
      }
  while (wait (NULL) > 0)
    continue;

  if (sand_playtest_count_games (tally) < (enough ? 1 : trial->games))
    {
      g_set_error (error, SAND_ERROR, SAND_ERROR_INVALID,
                   _ ("The playtest stopped after %u of its %u games."), sand_playtest_count_games (tally),
                   (guint) trial->games);
      return NULL;
    }

  findings = sand_playtest_to_node (tally);
  if (sand_playtest_read (findings, "finished") == 0)
    {
      g_set_error (error, SAND_ERROR, SAND_ERROR_INVALID, _ ("No game was finished. %s"),
                   sand_node_lookup_text (findings, "unfinished"));
      return NULL;
    }

  seconds = (double) (g_get_monotonic_time () - began) / G_USEC_PER_SEC;
  sand_print_error (_ ("Time: %.2f s. Games a second: %.1f. Jobs: %u."), seconds,
                    sand_playtest_count_games (tally) / seconds, (guint) trial->jobs);
  return g_steal_pointer (&findings);
}

static gboolean
read_sides (Trial *trial, const char *list, GError **error)
{
  g_auto (GStrv) ids = g_strsplit (list != NULL ? list : "", ",", -1);

  for (guint i = 0; ids[i] != NULL; i++)
    {
      SandSide *side = sand_game_lookup_side (trial->start, ids[i]);

      if (side == NULL)
        {
          g_set_error (error, SAND_ERROR, SAND_ERROR_INVALID, _ ("There is no side “%s”. %s"), ids[i], "");
          return FALSE;
        }
      trial->at_random |= sand_side_get_audience (side);
    }

  return TRUE;
}

static SandNode *
test_scenario (Trial trial, const SandInvocation *invocation, const SandScenario *scenario, GError **error)
{
  g_autoptr (SandGame) start =
    scenario != NULL ? sand_cli_start (scenario, sand_playtest_get_seed (trial.seed, 1)) : NULL;

  if (start == NULL || !sand_playtest_check (start, error))
    return NULL;

  trial.scenario = scenario;
  trial.start = start;
  return read_sides (&trial, invocation->random, error) ? run (&trial, error) : NULL;
}

static SandScenario *
load (const SandInvocation *invocation, GError **error)
{
  g_autofree char *text = NULL;
  SandScenario *scenario;

  if (invocation->text == NULL)
    return sand_scenario_load (invocation->words[0], invocation->encoding, error);

  text = sand_text_load (invocation->text, SAND_MAX_TEXT, invocation->encoding, error);
  if (text == NULL)
    return NULL;

  scenario = sand_scenario_new (invocation->words[0], text);
  sand_scenario_set_encoding (scenario, invocation->encoding);
  return scenario;
}

static void
print_tables (SandNode *first, SandNode *second)
{
  g_autoptr (GPtrArray) reports = sand_playtest_dup_reports (first, second);

  for (guint i = 0; i < reports->len; i++)
    sand_print_report (reports->pdata[i]);
  sand_print ("\n%s", sand_playtest_get_caveat ());
}

SandExit
sand_cli_playtest (const SandInvocation *invocation, GError **error)
{
  Trial trial = { .seed = sand_seed_new (),
                  .games = USUAL_GAMES,
                  .jobs = MIN (g_get_num_processors (), MOST_JOBS),
                  .keep = invocation->keep,
                  .progress = invocation->progress };
  g_autoptr (SandScenario) scenario = NULL, variant = NULL;
  g_autoptr (SandNode) first = NULL, second = NULL;

  if (!sand_cli_read_number ("--seed", invocation->seed, 0, G_MAXUINT64, &trial.seed, error)
      || !sand_cli_read_number ("--games", invocation->games, 1, MOST_GAMES, &trial.games, error)
      || !sand_cli_read_number ("--jobs", invocation->jobs, 1, MOST_JOBS, &trial.jobs, error))
    return SAND_EXIT_USAGE;

  trial.jobs = MIN (trial.jobs, trial.games);
  scenario = load (invocation, error);
  if (scenario == NULL
      || (invocation->compare != NULL
          && (variant = sand_scenario_load (invocation->compare, invocation->encoding, error)) == NULL))
    return SAND_EXIT_FAILED;
  if (trial.keep != NULL && g_mkdir_with_parents (trial.keep, 0777) != 0)
    {
      sand_file_error (error, _ ("Could not write %s: %s"), trial.keep);
      return SAND_EXIT_FAILED;
    }

  first = test_scenario (trial, invocation, scenario, error);
  trial.keep = NULL;
  second = first != NULL && variant != NULL ? test_scenario (trial, invocation, variant, error) : NULL;
  if (first == NULL || (variant != NULL && second == NULL))
    return SAND_EXIT_FAILED;

  if (!invocation->json)
    print_tables (first, second);
  else
    {
      if (second != NULL)
        sand_node_insert (first, "compared", g_steal_pointer (&second));
      sand_print_json (g_steal_pointer (&first));
    }

  return SAND_EXIT_DONE;
}
