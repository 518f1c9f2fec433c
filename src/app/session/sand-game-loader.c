/* Opens games off the main thread.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-game-loader.h"

#include "sand-backdrop.h"
#include "sand-workers.h"

#define MOST_PROBLEMS 8

struct _SandGameLoader
{
  GObject parent_instance;

  char *source;
  const char *encoding; /* interned */
  gboolean finished;

  /* These are the worker's until then. */
  SandSave *save;
  GError *error;
  char *warnings;
  gboolean lacks_picture;
};

G_DEFINE_FINAL_TYPE (SandGameLoader, sand_game_loader, G_TYPE_OBJECT)

enum
{
  FINISHED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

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
start_scenario (SandGameLoader *self, GError **error)
{
  g_autoptr (SandScenario) scenario = sand_scenario_load (self->source, self->encoding, error);

  if (scenario == NULL)
    return NULL;

  g_autoptr (SandProblems) problems = sand_problems_new (sand_scenario_get_file (scenario));
  g_autoptr (SandGame) game = sand_scenario_start (scenario, sand_seed_new (), problems);

  if (game == NULL && !sand_scenario_check_encoding (scenario, error))
    return NULL;
  if (game == NULL)
    {
      g_autofree char *errors = list_problems (problems, SAND_SEVERITY_ERROR);
      g_autofree char *rule_set = sand_scenario_dup_missing_rule_set (scenario);

      g_set_error_literal (error, SAND_ERROR, rule_set != NULL ? SAND_ERROR_NO_RULE_SET : SAND_ERROR_INVALID,
                           errors);
      return NULL;
    }

  g_autofree char *picture = sand_scenario_dup_unreached_picture (scenario);

  self->lacks_picture = picture != NULL;
  self->warnings = list_problems (problems, SAND_SEVERITY_WARNING);
  return sand_save_new (game, scenario);
}

static void
open_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  SandGameLoader *self = object;

  self->save = sand_source_is_saved_game (self->source)
                 ? sand_save_open (self->source, SAND_SAVE_PLAY, &self->error)
                 : start_scenario (self, &self->error);
  if (self->save != NULL)
    sand_backdrop_get (sand_save_get_game (self->save));
  g_task_return_boolean (task, TRUE);
}

static void
on_returned (GObject *object, GAsyncResult *result, gpointer data)
{
  SandGameLoader *self = SAND_GAME_LOADER (object);

  self->finished = TRUE;
  g_signal_emit (self, signals[FINISHED], 0);
}

static void
sand_game_loader_finalize (GObject *object)
{
  SandGameLoader *self = SAND_GAME_LOADER (object);

  g_free (self->source);
  g_clear_object (&self->save);
  g_clear_error (&self->error);
  g_free (self->warnings);

  G_OBJECT_CLASS (sand_game_loader_parent_class)->finalize (object);
}

static void
sand_game_loader_class_init (SandGameLoaderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sand_game_loader_finalize;

  signals[FINISHED] = g_signal_new ("finished", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
}

static void
sand_game_loader_init (SandGameLoader *self)
{
}

SandGameLoader *
sand_game_loader_new (const char *source, const char *encoding)
{
  SandGameLoader *self = g_object_new (SAND_TYPE_GAME_LOADER, NULL);
  g_autoptr (GTask) task = g_task_new (self, NULL, on_returned, NULL);

  self->source = g_strdup (source);
  self->encoding = g_intern_string (encoding);
  sand_workers_run (task, open_in_thread);
  return self;
}

const char *
sand_game_loader_get_source (SandGameLoader *self)
{
  return self->source;
}

const char *
sand_game_loader_get_encoding (SandGameLoader *self)
{
  return self->encoding;
}

gboolean
sand_game_loader_is_finished (SandGameLoader *self)
{
  return self->finished;
}

SandSave *
sand_game_loader_get_save (SandGameLoader *self)
{
  g_return_val_if_fail (self->finished, NULL);

  return self->save;
}

const GError *
sand_game_loader_get_error (SandGameLoader *self)
{
  g_return_val_if_fail (self->finished, NULL);

  return self->error;
}

const char *
sand_game_loader_get_warnings (SandGameLoader *self)
{
  g_return_val_if_fail (self->finished, NULL);

  return self->warnings;
}

gboolean
sand_game_loader_lacks_file (SandGameLoader *self)
{
  g_return_val_if_fail (self->finished, FALSE);

  return self->lacks_picture || g_error_matches (self->error, SAND_ERROR, SAND_ERROR_NO_RULE_SET);
}
