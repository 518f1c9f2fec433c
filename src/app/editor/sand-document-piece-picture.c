/* Giving the selected pieces a picture, which is shrunk off the main thread.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-document-private.h"
#include "sand-piece-pictures.h"
#include "sand-workers.h"

typedef struct
{
  GStrv ids; /* of the pieces that were selected when it was chosen */
  char *path, *data;
} Choice;

static void
free_choice (gpointer data)
{
  g_autofree Choice *choice = data;

  g_strfreev (choice->ids);
  g_free (choice->path);
  g_free (choice->data);
}

static void
give_picture (SandScenarioEdit *edit, GPtrArray *selection, const char *path, gpointer data)
{
  const Choice *choice = data;
  SandGame *game = sand_parsed_scenario_get_game (sand_scenario_edit_get_parsed (edit));
  g_autoptr (GPtrArray) pieces = g_ptr_array_new ();
  g_autofree char *name = g_filename_display_basename (choice->path);
  char *dot = strrchr (name, '.');

  if (dot != NULL)
    *dot = '\0';
  for (guint i = 0; choice->ids[i] != NULL; i++)
    if (sand_game_lookup_piece (game, choice->ids[i]) != NULL)
      g_ptr_array_add (pieces, sand_game_lookup_piece (game, choice->ids[i]));
  sand_scenario_edit_set_picture (edit, pieces, name, choice->data);
}

static void
load_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  Choice *choice = data;
  GError *error = NULL;

  choice->data = sand_piece_picture_load (choice->path, &error);
  if (choice->data != NULL)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_loaded (GObject *object, GAsyncResult *result, gpointer data)
{
  g_autoptr (SandDocument) self = data;
  Choice *choice = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    sand_document_edit (self, (SandEditRequest){ .make = give_picture, NULL, choice, free_choice });
  else
    {
      sand_document_notify (self, error->message);
      free_choice (choice);
    }
}

void
sand_document_choose_piece_picture (SandDocument *self, const char *path)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_loaded, g_object_ref (self));
  GPtrArray *selection = sand_document_get_selection (self);
  Choice *choice = g_new (Choice, 1);

  *choice = (Choice){ .ids = g_new0 (char *, selection->len + 1), .path = g_strdup (path) };
  for (guint i = 0; i < selection->len; i++)
    choice->ids[i] = g_strdup (sand_get_id (selection->pdata[i]));
  g_task_set_task_data (task, choice, NULL);
  sand_workers_run (task, load_in_thread);
}

static void
remove_picture (SandScenarioEdit *edit, GPtrArray *selection, const char *path, gpointer data)
{
  sand_scenario_edit_set_picture (edit, selection, NULL, NULL);
}

void
sand_document_remove_piece_picture (SandDocument *self)
{
  sand_document_edit (self, (SandEditRequest){ .make = remove_picture });
}
