/* Making a document of a file or of a game. All the reading is done off the main thread.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-document-private.h"
#include "sand-scenario-picture.h"
#include "sand-slow-release.h"
#include "sand-workers.h"

typedef struct
{
  SandScenario *file, *draft;
  SandParsedScenario *file_reading, *draft_reading;
} Opened;

static void
free_opened (Opened *opened)
{
  sand_scenario_free (opened->file);
  g_clear_pointer (&opened->draft, sand_scenario_free);
  g_clear_pointer (&opened->file_reading, sand_parsed_scenario_unref);
  g_clear_pointer (&opened->draft_reading, sand_parsed_scenario_unref);
  g_free (opened);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Opened, free_opened)

/* Takes @file. */
static void
return_opened (GTask *task, SandScenario *file)
{
  g_autoptr (Opened) opened = g_new0 (Opened, 1);
  const char *path = sand_scenario_get_path (file);
  const char *encoding = sand_scenario_get_encoding (file);
  GError *error = NULL;

  if (path != NULL && sand_document_is_draft_path (path))
    path = NULL;
  opened->file = file;
  opened->file_reading = sand_parsed_scenario_new (path, sand_scenario_get_text (file), encoding);
  if (sand_parsed_scenario_get_game (opened->file_reading) != NULL)
    sand_release_slowly (opened->file_reading);
  opened->draft = path != NULL ? sand_document_load_draft (path) : NULL;
  if (opened->draft != NULL)
    opened->draft_reading = sand_parsed_scenario_new (path, sand_scenario_get_text (opened->draft), encoding);

  if (sand_parsed_scenario_get_game (opened->file_reading) == NULL
      && !sand_scenario_check_encoding (file, &error))
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, g_steal_pointer (&opened), (GDestroyNotify) free_opened);
}

typedef struct
{
  char *source;
  const char *encoding; /* interned */
} Wanted;

static void
free_wanted (gpointer data)
{
  g_autofree Wanted *wanted = data;

  g_free (wanted->source);
}

static void
open_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  const Wanted *wanted = data;
  GError *error = NULL;
  SandScenario *file = sand_scenario_load (wanted->source, wanted->encoding, &error);

  if (file != NULL)
    return_opened (task, file);
  else
    g_task_return_error (task, error);
}

void
sand_document_open_async (const char *source,
                          const char *encoding,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);
  Wanted wanted = { g_strdup (source), g_intern_string (encoding) };

  g_task_set_task_data (task, g_memdup2 (&wanted, sizeof wanted), free_wanted);
  sand_workers_run (task, open_in_thread);
}

const char *
sand_document_open_get_source (GAsyncResult *result)
{
  const Wanted *wanted = g_task_get_task_data (G_TASK (result));

  return wanted->source;
}

typedef struct
{
  char *lines, *source;
  gboolean as_it_stands;
} Played;

static void
free_played (gpointer data)
{
  g_autofree Played *played = data;

  g_free (played->lines);
  g_free (played->source);
}

static void
open_game_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  const Played *played = data;
  GError *error = NULL;
  g_autoptr (SandGame) game = sand_save_read_lines (played->lines, &error);
  g_autofree char *text = NULL, *whole = NULL;

  if (game != NULL)
    text = played->as_it_stands ? sand_game_dup_scenario_text (game, played->source, &error)
                                : sand_game_dup_source (game, played->source, &error);
  if (text == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  whole =
    sand_picture_attach (text, sand_get_text (sand_game_get_entity (game, SAND_SCOPE_MAP), KEY_PICTURE_DATA));
  return_opened (task, sand_scenario_new ("", whole));
}

void
sand_document_open_game_async (SandSave *save,
                               gboolean as_it_stands,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);
  Played played = { sand_save_dup_lines (save), g_strdup (sand_save_get_scenario_text (save)), as_it_stands };

  g_task_set_task_data (task, g_memdup2 (&played, sizeof played), free_played);
  sand_workers_run (task, open_game_in_thread);
}

SandDocument *
sand_document_open_finish (GAsyncResult *result, GError **error)
{
  g_autoptr (Opened) opened = g_task_propagate_pointer (G_TASK (result), error);
  SandDocument *self;

  if (opened == NULL)
    return NULL;

  self = sand_document_new_unread (sand_scenario_get_text (opened->file),
                                   sand_scenario_get_picture (opened->file));
  self->encoding = sand_scenario_get_encoding (opened->file);
  if (sand_scenario_get_path (opened->file) != NULL)
    sand_document_settle (self, sand_scenario_get_path (opened->file));
  sand_document_adopt (self, g_steal_pointer (&opened->file_reading), NULL);
  if (opened->draft != NULL)
    {
      sand_document_take_text (self, opened->draft);
      sand_document_check_base (self);
      sand_document_adopt (self, g_steal_pointer (&opened->draft_reading), NULL);
    }
  return self;
}
