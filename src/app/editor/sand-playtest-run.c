/* One playtest, carried out by sandtable-cli.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-playtest-run.h"

#include <glib/gstdio.h>
#include <signal.h>

#include "sand-formats.h"
#include "sand-player.h"
#include "sand-playtest.h"
#include "sand-workers.h"

typedef struct
{
  char *folder, *draft, *findings;
  GSubprocess *process;
  GDataInputStream *messages;
  SandProgressFunc *progress;
  char *complaint; /* the last line that was no count of games */
} Run;

static void
run_free (gpointer data)
{
  Run *run = data;

  if (run->process != NULL)
    g_subprocess_force_exit (run->process);
  if (run->folder != NULL)
    {
      g_remove (run->draft);
      g_remove (run->findings);
      g_remove (run->folder);
    }
  g_clear_object (&run->process);
  g_clear_object (&run->messages);
  g_free (run->folder);
  g_free (run->draft);
  g_free (run->findings);
  g_free (run->complaint);
  g_free (run);
}

/* Beside this program, whether installed or in the build folder; else wherever the path has it. */
static char *
find_program (void)
{
  static const char *const places[] = { "sandtable-cli", "../cli/sandtable-cli" };
  g_autofree char *self = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = self != NULL ? g_path_get_dirname (self) : NULL;

  for (gsize i = 0; folder != NULL && i < G_N_ELEMENTS (places); i++)
    {
      g_autofree char *path = g_build_filename (folder, places[i], NULL);

      if (g_file_test (path, G_FILE_TEST_IS_EXECUTABLE))
        return g_steal_pointer (&path);
    }

  return g_strdup (places[0]);
}

static void
on_exited (GObject *process, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  Run *run = g_task_get_task_data (task);
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);
  g_autofree char *json = NULL;
  SandNode *findings = NULL;
  gsize length;

  if (g_subprocess_wait_check_finish (run->process, result, NULL)
      && g_file_get_contents (run->findings, &json, &length, NULL))
    findings = sand_json_parse (json, length, problems);

  if (findings != NULL)
    g_task_return_pointer (task, findings, (GDestroyNotify) sand_node_unref);
  else
    g_task_return_new_error (task, SAND_ERROR, SAND_ERROR_INVALID, "%s",
                             run->complaint != NULL ? run->complaint
                                                    : _ ("The playtest stopped without a result."));
}

static void
on_line (GObject *stream, GAsyncResult *result, gpointer data)
{
  GTask *task = data;
  Run *run = g_task_get_task_data (task);
  g_autofree char *line = g_data_input_stream_read_line_finish (run->messages, result, NULL, NULL);
  char *rest;
  guint played;

  /* Waiting for the process would not notice a cancellation that has already happened. */
  if (g_task_return_error_if_cancelled (task))
    {
      g_subprocess_force_exit (run->process);
      g_object_unref (task);
      return;
    }
  if (line == NULL)
    {
      g_subprocess_wait_check_async (run->process, g_task_get_cancellable (task), on_exited, task);
      return;
    }

  played = (guint) g_ascii_strtoull (line, &rest, 10);
  if (rest == line || *rest != '/')
    {
      g_free (run->complaint);
      run->complaint = g_utf8_make_valid (line, -1);
    }
  else if (!run->progress (played, (guint) g_ascii_strtoull (rest + 1, NULL, 10),
                           g_task_get_source_object (task)))
    g_subprocess_send_signal (run->process, SIGUSR1);
  g_data_input_stream_read_line_async (run->messages, G_PRIORITY_DEFAULT, g_task_get_cancellable (task),
                                       on_line, task);
}

static gboolean
launch (Run *run, SandParsedScenario *parsed, guint games, guint64 seed, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autofree char *program = find_program ();
  g_autofree char *games_option = g_strdup_printf ("--games=%u", games);
  g_autofree char *seed_option = g_strdup_printf ("--seed=%" G_GUINT64_FORMAT, seed);
  const char *file = sand_parsed_scenario_get_file (parsed);
  const char *encoding = sand_parsed_scenario_get_encoding (parsed);

  run->folder = g_dir_make_tmp ("sandtable-playtest-XXXXXX", error);
  if (run->folder == NULL)
    return FALSE;

  run->draft = g_build_filename (run->folder, "draft", NULL);
  run->findings = g_build_filename (run->folder, "findings", NULL);
  g_subprocess_launcher_set_stdout_file_path (launcher, run->findings);
  if (g_file_set_contents (run->draft, sand_parsed_scenario_get_text (parsed), -1, error))
    run->process = g_subprocess_launcher_spawn (
      launcher, error, program, "playtest", games_option, seed_option, "--json", "--progress", "--encoding",
      encoding != NULL ? encoding : "UTF-8", "--text", run->draft,
      file != NULL && g_path_is_absolute (file) ? file : run->draft, NULL);

  return run->process != NULL;
}

void
sand_playtest_run_async (gpointer source,
                         SandParsedScenario *parsed,
                         guint games,
                         guint64 seed,
                         SandProgressFunc *progress,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback)
{
  g_autoptr (GTask) task = g_task_new (source, cancellable, callback, NULL);
  Run *run = g_new0 (Run, 1);
  GError *error = NULL;

  run->progress = progress;
  g_task_set_task_data (task, run, run_free);
  if (!sand_playtest_check (sand_parsed_scenario_get_game (parsed), &error)
      || !launch (run, parsed, games, seed, &error))
    {
      g_task_return_error (task, error);
      return;
    }

  run->messages = g_data_input_stream_new (g_subprocess_get_stderr_pipe (run->process));
  g_data_input_stream_read_line_async (run->messages, G_PRIORITY_DEFAULT, cancellable, on_line,
                                       g_steal_pointer (&task));
}

SandNode *
sand_playtest_run_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

typedef struct
{
  SandScenario *scenario;
  guint64 seed;
} Replay;

static void
free_replay (gpointer data)
{
  g_autofree Replay *replay = data;

  sand_scenario_free (replay->scenario);
}

static void
replay_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  const Replay *replay = data;
  SandProblems *problems = sand_problems_new (NULL);
  SandGame *game = sand_scenario_start (replay->scenario, replay->seed, problems);
  SandSave *save;

  sand_problems_free (problems);
  if (game == NULL)
    {
      g_task_return_new_error (task, SAND_ERROR, SAND_ERROR_INVALID, "%s",
                               _ ("That game can no longer be set up. Run the playtest again."));
      return;
    }

  save = sand_save_new (game, replay->scenario);
  sand_play_out (game, 0, FALSE, NULL);
  g_object_unref (game);
  g_task_return_pointer (task, save, g_object_unref);
}

void
sand_playtest_replay_async (SandParsedScenario *parsed,
                            guint64 seed,
                            GAsyncReadyCallback callback,
                            gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, data);
  const char *file = sand_parsed_scenario_get_file (parsed);
  Replay replay = { sand_scenario_new (file != NULL ? file : "", sand_parsed_scenario_get_text (parsed)),
                    seed };

  sand_scenario_set_encoding (replay.scenario, sand_parsed_scenario_get_encoding (parsed));
  g_task_set_task_data (task, g_memdup2 (&replay, sizeof replay), free_replay);
  sand_workers_run (task, replay_in_thread);
}

SandSave *
sand_playtest_replay_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
