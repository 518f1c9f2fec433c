/* The preview of an import. The file and its rows are read off the main thread.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-import-dialog-private.h"
#include "sand-import-line.h"
#include "sand-workers.h"

typedef struct
{
  GBytes *bytes;
  char *path;
  const char *encoding;
  char separator;
  guint number; /* only the latest is wanted */
} Loading;

typedef struct
{
  SandImport *import;
  SandParsedScenario *parsed; /* whose tree that reads */
} Reading;

G_DEFINE_FINAL_TYPE (SandImportDialog, sand_import_dialog, ADW_TYPE_WINDOW)

static void
show_busy (SandImportDialog *self, gboolean busy)
{
  gtk_widget_set_visible (self->spinner, busy);
  gtk_widget_set_sensitive (GTK_WIDGET (self->confirm),
                            !busy && self->result != NULL
                              && sand_problems_count_errors (self->result->problems) == 0);
}

/* Reading the rows */

static void
free_reading (gpointer data)
{
  g_autofree Reading *reading = data;

  sand_import_free (reading->import);
  sand_parsed_scenario_unref (reading->parsed);
}

static void
read_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  g_task_return_pointer (task, sand_import_read (((Reading *) data)->import),
                         (GDestroyNotify) sand_import_result_unref);
}

static void
on_read (GObject *object, GAsyncResult *task, gpointer data)
{
  g_autoptr (SandImportDialog) self = data;
  g_autoptr (SandImportResult) result = g_task_propagate_pointer (G_TASK (task), NULL), before = NULL;

  g_task_set_task_data (G_TASK (task), NULL, NULL);
  self->working = FALSE;
  if (result == NULL || self->import == NULL)
    return;
  if (self->stale)
    {
      sand_import_dialog_refresh (self);
      return;
    }
  before = self->result;
  self->result = g_steal_pointer (&result);
  sand_import_dialog_show_rows (self);
  show_busy (self, FALSE);
}

void
sand_import_dialog_refresh (SandImportDialog *self)
{
  g_autoptr (GTask) task = NULL;
  Reading *reading;

  show_busy (self, TRUE);
  self->stale = self->working;
  if (self->working)
    return;

  self->working = TRUE;
  reading = g_new (Reading, 1);
  *reading =
    (Reading){ sand_import_copy (self->import, self->game_copy), sand_parsed_scenario_ref (self->parsed) };
  task = g_task_new (NULL, self->closing, on_read, g_object_ref (self));
  g_task_set_task_data (task, reading, free_reading);
  sand_workers_run (task, read_in_thread);
}

/* Reading the file */

static void
show_sheet (SandImportDialog *self)
{
  self->showing = TRUE;
  gtk_spin_button_set_value (self->header, sand_import_get_header (self->import));
  self->showing = FALSE;
  sand_import_dialog_show_choices (self);
  sand_import_dialog_refresh (self);
}

/* Works out what is likely for the import's sheet, and shows it. */
static void
start_sheet (SandImportDialog *self)
{
  const SandProperty *side = sand_import_find_target (self->import, "side", NULL);

  if (side != NULL)
    {
      sand_import_set_default (self->import, side, NULL);
      sand_import_set_earlier (self->import, sand_import_find_earlier (self->import, NULL, NULL));
      sand_import_recall (self->import);
      sand_import_propose (self->import);
    }
  show_sheet (self);
}

void
sand_import_dialog_change_sheet (SandImportDialog *self, guint index)
{
  SandImport *left = self->import;

  g_hash_table_insert (self->set_aside, GUINT_TO_POINTER (sand_import_get_sheet (left)), left);
  if (g_hash_table_steal_extended (self->set_aside, GUINT_TO_POINTER (index), NULL,
                                   (gpointer *) &self->import))
    {
      show_sheet (self);
      return;
    }
  self->import = sand_import_copy (left, sand_parsed_scenario_get_game (self->parsed));
  sand_import_set_sheet (self->import, index);
  start_sheet (self);
}

static void
free_loading (gpointer data)
{
  g_autofree Loading *loading = data;

  g_bytes_unref (loading->bytes);
  g_free (loading->path);
}

static void
load_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  const Loading *loading = data;
  GError *error = NULL;
  SandWorkbook *book =
    sand_workbook_new (loading->bytes, loading->path, loading->encoding, loading->separator, &error);

  if (book != NULL)
    g_task_return_pointer (task, book, (GDestroyNotify) sand_workbook_unref);
  else
    g_task_return_error (task, error);
}

/* Once one army's sheet is in, the author has most likely come back for the other's. */
static void
take_book (SandImportDialog *self, SandWorkbook *book)
{
  int sheet = self->first_sheet;

  self->book = sand_workbook_ref (book);
  self->import = sand_import_new (book, sand_parsed_scenario_get_game (self->parsed),
                                  sand_parsed_scenario_lookup (self->parsed, ""), NULL);
  self->first_sheet = -1;
  if (sheet < 0 && sand_import_find_earlier (self->import, NULL, NULL) >= 0)
    sheet = sand_import_find_fresh_sheet (self->import);
  if (sheet >= 0)
    sand_import_set_sheet (self->import, sheet);
  start_sheet (self);
}

static void
on_loaded (GObject *object, GAsyncResult *task, gpointer data)
{
  g_autoptr (SandImportDialog) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (SandWorkbook) book = g_task_propagate_pointer (G_TASK (task), &error);
  g_autoptr (SandImportResult) before = NULL;
  g_autofree char *question = NULL;

  if (g_cancellable_is_cancelled (self->closing)
      || ((Loading *) g_task_get_task_data (G_TASK (task)))->number != self->n_loads)
    return;
  before = g_steal_pointer (&self->result);
  sand_import_dialog_show_rows (self);
  g_hash_table_remove_all (self->set_aside);
  g_clear_pointer (&self->import, sand_import_free);
  g_clear_pointer (&self->book, sand_workbook_unref);
  if (book != NULL)
    {
      take_book (self, book);
      return;
    }

  if (error->domain == SAND_ENCODING_ERROR)
    {
      self->needs_encoding = TRUE;
      question = sand_format (
        N_ ("Line {line} is not UTF-8. Choose the file’s encoding, and check that the names look right."),
        sand_encoding_error_get_line (error));
    }
  sand_import_dialog_show_choices (self);
  sand_import_dialog_show_error (self, question != NULL ? question : error->message);
  show_busy (self, FALSE);
}

void
sand_import_dialog_load (SandImportDialog *self)
{
  g_autoptr (GTask) task = g_task_new (NULL, self->closing, on_loaded, g_object_ref (self));
  Loading loading = { g_bytes_ref (self->bytes), g_strdup (self->path), self->encoding, self->separator,
                      ++self->n_loads };

  show_busy (self, TRUE);
  g_task_set_task_data (task, g_memdup2 (&loading, sizeof loading), free_loading);
  sand_workers_run (task, load_in_thread);
}

/* Adding */

static void
close_or_go_on (SandImportDialog *self)
{
  int next = gtk_check_button_get_active (self->go_on) ? sand_import_find_next_sheet (self->import) : -1;
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));
  SandImportDialog *sequel;

  gtk_window_close (GTK_WINDOW (self));
  if (next < 0 || !sand_document_catch_up (self->document))
    return;
  sequel = SAND_IMPORT_DIALOG (sand_import_dialog_new (parent, self->document, self->bytes, self->path));
  sequel->first_sheet = next;
  sequel->showing = TRUE;
  gtk_switch_set_active (sequel->leaders, gtk_switch_get_active (self->leaders));
  sequel->showing = FALSE;
  if (self->encoding != NULL || self->separator != '\0')
    {
      sequel->encoding = self->encoding;
      sequel->needs_encoding = self->needs_encoding;
      sequel->separator = self->separator;
      sand_import_dialog_load (sequel);
    }
  gtk_window_present (GTK_WINDOW (sequel));
}

static void
on_added (GObject *document, GAsyncResult *result, gpointer data)
{
  g_autoptr (SandImportDialog) self = data;
  g_autoptr (GError) error = NULL;

  if (sand_document_import_finish (SAND_DOCUMENT (document), result, &error))
    close_or_go_on (self);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      show_busy (self, FALSE);
      gtk_widget_set_sensitive (self->body, TRUE);
      sand_import_dialog_show_error (self, error->message);
    }
}

static void
on_confirmed (SandImportDialog *self)
{
  if (!sand_document_catch_up (self->document)
      || !g_str_equal (sand_parsed_scenario_get_text (sand_document_get_parsed (self->document)),
                       sand_parsed_scenario_get_text (self->parsed)))
    {
      sand_import_dialog_show_error (self, _ ("The text has changed meanwhile. Add the pieces again."));
      return;
    }
  show_busy (self, TRUE);
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_widget_set_sensitive (self->body, FALSE);
  sand_document_import_async (self->document, self->result, self->closing, on_added, g_object_ref (self));
}

/* Closing the dialog withdraws the pieces that are on their way. */
static void
sand_import_dialog_unrealize (GtkWidget *widget)
{
  g_cancellable_cancel (SAND_IMPORT_DIALOG (widget)->closing);
  SAND_IMPORT_DIALOG (widget)->showing = TRUE;
  GTK_WIDGET_CLASS (sand_import_dialog_parent_class)->unrealize (widget);
}

static void
sand_import_dialog_finalize (GObject *object)
{
  SandImportDialog *self = SAND_IMPORT_DIALOG (object);

  g_hash_table_unref (self->set_aside);
  g_ptr_array_unref (self->items);
  g_ptr_array_unref (self->shown);
  g_object_unref (self->selection);
  g_clear_pointer (&self->result, sand_import_result_unref);
  g_clear_pointer (&self->import, sand_import_free);
  g_clear_pointer (&self->book, sand_workbook_unref);
  g_free (self->path);
  g_bytes_unref (self->bytes);
  g_object_unref (self->closing);
  g_object_unref (self->game_copy);
  sand_parsed_scenario_unref (self->parsed);
  g_object_unref (self->document);
  G_OBJECT_CLASS (sand_import_dialog_parent_class)->finalize (object);
}

static void
sand_import_dialog_class_init (SandImportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SAND_TYPE_IMPORT_LINE);
  G_OBJECT_CLASS (klass)->finalize = sand_import_dialog_finalize;
  widget_class->unrealize = sand_import_dialog_unrealize;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/import-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, SandImportDialog, confirm);
  gtk_widget_class_bind_template_child (widget_class, SandImportDialog, spinner);
  gtk_widget_class_bind_template_child (widget_class, SandImportDialog, body);
  gtk_widget_class_bind_template_child (widget_class, SandImportDialog, reading);
  gtk_widget_class_bind_template_child (widget_class, SandImportDialog, men_row);
  gtk_widget_class_bind_template_child (widget_class, SandImportDialog, removes_row);
  gtk_widget_class_bind_template_child (widget_class, SandImportDialog, notice_pane);
  gtk_widget_class_bind_template_child (widget_class, SandImportDialog, row_editor);
  gtk_widget_class_bind_template_child (widget_class, SandImportDialog, faults);
  gtk_widget_class_bind_template_child (widget_class, SandImportDialog, show_faulty);
  gtk_widget_class_bind_template_child (widget_class, SandImportDialog, keep_notes);
  gtk_widget_class_bind_template_child (widget_class, SandImportDialog, skip_faulty);
  gtk_widget_class_bind_template_child (widget_class, SandImportDialog, file);
  gtk_widget_class_bind_template_child (widget_class, SandImportDialog, defaults);
  gtk_widget_class_bind_template_child (widget_class, SandImportDialog, columns);
  gtk_widget_class_bind_template_child (widget_class, SandImportDialog, notices);
  gtk_widget_class_bind_template_child (widget_class, SandImportDialog, header);
  gtk_widget_class_bind_template_child (widget_class, SandImportDialog, men);
  gtk_widget_class_bind_template_child (widget_class, SandImportDialog, kinds_from_names);
  gtk_widget_class_bind_template_child (widget_class, SandImportDialog, removes);
  gtk_widget_class_bind_template_child (widget_class, SandImportDialog, leaders_row);
  gtk_widget_class_bind_template_child (widget_class, SandImportDialog, leaders);
  gtk_widget_class_bind_template_child (widget_class, SandImportDialog, go_on);
  gtk_widget_class_bind_template_child (widget_class, SandImportDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, SandImportDialog, fault_count);
  gtk_widget_class_bind_template_child (widget_class, SandImportDialog, row_title);
  gtk_widget_class_bind_template_child (widget_class, SandImportDialog, only_remarks);
  gtk_widget_class_bind_template_child (widget_class, SandImportDialog, list);
  gtk_widget_class_bind_template_child (widget_class, SandImportDialog, role);
  gtk_widget_class_bind_template_child (widget_class, SandImportDialog, cells);
  gtk_widget_class_bind_template_callback (widget_class, on_confirmed);
}

static void
sand_import_dialog_init (SandImportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->closing = g_cancellable_new ();
  self->first_sheet = -1;
  self->set_aside = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) sand_import_free);
  sand_import_dialog_init_choices (self);
  sand_import_dialog_init_rows (self);
}

GtkWindow *
sand_import_dialog_new (GtkWindow *parent, SandDocument *document, GBytes *bytes, const char *path)
{
  SandImportDialog *self = g_object_new (SAND_TYPE_IMPORT_DIALOG, "transient-for", parent, NULL);

  self->document = g_object_ref (document);
  self->parsed = sand_parsed_scenario_ref (sand_document_get_parsed (document));
  self->game_copy = sand_game_copy (sand_parsed_scenario_get_game (self->parsed), 0);
  self->bytes = g_bytes_ref (bytes);
  self->path = g_strdup (path);
  sand_import_dialog_load (self);
  return GTK_WINDOW (self);
}
