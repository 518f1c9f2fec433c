/* Opens games off the main thread.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-opening.h"

#include "sand-backdrop.h"

#define MOST_PROBLEMS 8

typedef struct
{
  char *source;
  char *warnings;
} Opening;

static void
opening_free (gpointer data)
{
  Opening *opening = data;

  g_free (opening->source);
  g_free (opening->warnings);
  g_free (opening);
}

static char *
list_problems (SandProblems *problems, SandSeverity severity)
{
  g_autoptr (GString) text = g_string_new (NULL);
  int count = 0;

  for (guint i = 0; i < sand_problems_get_length (problems); i++)
    if (sand_problems_get (problems, i)->severity == severity && count++ < MOST_PROBLEMS)
      {
        g_autofree char *line = sand_problems_describe (problems, i);

        g_string_append (text, text->len > 0 ? "\n\n" : "");
        g_string_append (text, line);
      }

  if (count > MOST_PROBLEMS)
    {
      g_autofree char *more =
        sand_format (NP_ ("There is {n} more.", "There are {n} more."), count - MOST_PROBLEMS);

      g_string_append_printf (text, "\n\n%s", more);
    }
  return count > 0 ? g_strdup (text->str) : NULL;
}

static SandSave *
start_scenario (Opening *opening, GError **error)
{
  g_autoptr (SandScenario) scenario = sand_scenario_load (opening->source, error);

  if (scenario == NULL)
    return NULL;

  g_autoptr (SandProblems) problems = sand_problems_new (sand_scenario_get_file (scenario));
  g_autoptr (SandGame) game = sand_scenario_start (scenario, sand_seed_new (), problems);

  if (game == NULL)
    {
      g_autofree char *errors = list_problems (problems, SAND_SEVERITY_ERROR);
      g_autofree char *rule_set = sand_scenario_dup_missing_rule_set (scenario);

      g_set_error_literal (error, SAND_ERROR, rule_set != NULL ? SAND_ERROR_NO_RULE_SET : SAND_ERROR_INVALID,
                           errors);
      return NULL;
    }

  opening->warnings = list_problems (problems, SAND_SEVERITY_WARNING);
  return sand_save_new (game, scenario);
}

static void
open_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  Opening *opening = data;
  GError *error = NULL;
  SandSave *save = sand_source_is_saved_game (opening->source)
                     ? sand_save_open (opening->source, SAND_SAVE_PLAY, &error)
                     : start_scenario (opening, &error);

  if (save != NULL)
    sand_backdrop_get (sand_save_get_game (save));

  if (save != NULL)
    g_task_return_pointer (task, save, g_object_unref);
  else
    g_task_return_error (task, error);
}

void
sand_open_async (const char *source, GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);
  Opening *opening = g_new0 (Opening, 1);

  opening->source = g_strdup (source);
  g_task_set_task_data (task, opening, opening_free);
  g_task_run_in_thread (task, open_in_thread);
}

SandSave *
sand_open_finish (GAsyncResult *result, char **warnings, GError **error)
{
  SandSave *save = g_task_propagate_pointer (G_TASK (result), error);

  if (save != NULL)
    *warnings = g_strdup (((Opening *) g_task_get_task_data (G_TASK (result)))->warnings);
  return save;
}

const char *
sand_open_get_source (GAsyncResult *result)
{
  return ((Opening *) g_task_get_task_data (G_TASK (result)))->source;
}
