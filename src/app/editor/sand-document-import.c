/* Adding a spreadsheet's pieces to a document, off the main thread, since there may be thousands.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-document-private.h"
#include "sand-import-edit.h"
#include "sand-workers.h"

/* The worker's alone until it returns. */
typedef struct
{
  char *path, *text;
  guint edition;
  SandImportResult *result;
  GString *summary;
  GPtrArray *ids;
  const char *encoding;
} Intake;

static void
free_intake (gpointer data)
{
  g_autofree Intake *intake = data;

  g_free (intake->path);
  g_free (intake->text);
  sand_import_result_unref (intake->result);
  g_string_free (intake->summary, TRUE);
  g_ptr_array_unref (intake->ids);
}

static void
import_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  Intake *intake = data;
  GError *error = NULL;
  g_autoptr (SandParsedScenario) parsed =
    sand_parsed_scenario_new (intake->path, intake->text, intake->encoding);
  SandParsedScenario *revised =
    sand_problems_propagate (sand_parsed_scenario_get_problems (parsed), &error)
      ? sand_import_apply (intake->result, parsed, intake->ids, intake->summary, &error)
      : NULL;

  if (revised != NULL)
    g_task_return_pointer (task, revised, (GDestroyNotify) sand_parsed_scenario_unref);
  else
    g_task_return_error (task, error);
}

static void
on_imported (GObject *object, GAsyncResult *work, gpointer data)
{
  g_autoptr (GTask) task = data;
  SandDocument *self = g_task_get_source_object (task);
  const Intake *intake = g_task_get_task_data (G_TASK (work));
  GError *error = NULL;
  g_autoptr (SandParsedScenario) revised = g_task_propagate_pointer (G_TASK (work), &error);

  if (revised == NULL)
    g_task_return_error (task, error);
  else if (intake->edition != self->edition)
    g_task_return_new_error (task, SAND_ERROR, SAND_ERROR_INVALID, "%s",
                             _ ("The text has changed meanwhile. Add the pieces again."));
  else
    {
      sand_document_take_revised (self, revised, intake->ids);
      sand_document_notify (self, intake->summary->str);
      g_task_return_boolean (task, TRUE);
    }
}

void
sand_document_import_async (SandDocument *self,
                            SandImportResult *result,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer data)
{
  g_autoptr (GTask) work =
    g_task_new (NULL, cancellable, on_imported, g_task_new (self, cancellable, callback, data));
  Intake intake = { g_strdup (self->path), sand_document_dup_text (self),
                    self->edition,         sand_import_result_ref (result),
                    g_string_new (NULL),   g_ptr_array_new_with_free_func (g_free),
                    self->encoding };

  g_task_set_task_data (work, g_memdup2 (&intake, sizeof intake), free_intake);
  sand_workers_run (work, import_in_thread);
}

gboolean
sand_document_import_finish (SandDocument *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
