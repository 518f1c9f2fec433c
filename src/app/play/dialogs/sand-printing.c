/* Printing, and the one key that prints the slips.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-printing.h"

#include "sand-compat.h"

/* The keys of a window's data: the GtkPrintSettings of its last slips, and the Job that is under way. */
#define SLIP_SETTINGS "sand-slip-settings"
#define SLIP_JOB "sand-slip-job"

typedef struct
{
  GtkWindow *window;
  SandSession *session;
  gboolean ask;
} Job;

/* The size of the sheets has been chosen. Should the printer have others, each page shrinks to fit. */
static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, SandPaperWorker *worker)
{
  GtkPageSetup *setup = gtk_print_operation_get_default_page_setup (operation);
  cairo_t *cr = gtk_print_context_get_cairo_context (context);
  double scale =
    MIN (gtk_print_context_get_width (context) / gtk_page_setup_get_paper_width (setup, GTK_UNIT_POINTS),
         gtk_print_context_get_height (context) / gtk_page_setup_get_paper_height (setup, GTK_UNIT_POINTS));

  if (scale < 0.99)
    cairo_scale (cr, scale, scale);
  sand_paper_worker_draw (worker, page, cr);
}

GtkPrintOperation *
sand_print_operation_new (SandPaperWorker *worker, const SandPreview *preview, const char *title)
{
  SandPoint size = preview->size;
  GtkPrintOperation *operation = gtk_print_operation_new ();
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  g_autoptr (GtkPaperSize) paper = gtk_paper_size_new (
    MIN (size.x, size.y) == SAND_SHEET_LETTER.x ? GTK_PAPER_NAME_LETTER : GTK_PAPER_NAME_A4);

  gtk_page_setup_set_paper_size (setup, paper);
  gtk_page_setup_set_orientation (setup, size.x > size.y ? GTK_PAGE_ORIENTATION_LANDSCAPE
                                                         : GTK_PAGE_ORIENTATION_PORTRAIT);
  g_object_set (operation, "default-page-setup", setup, "job-name", title, "n-pages", (int) preview->n_pages,
                "unit", GTK_UNIT_POINTS, "use-full-page", TRUE, "show-progress", TRUE, NULL);
  g_signal_connect_object (operation, "draw-page", G_CALLBACK (on_draw_page), worker, 0);
  return operation;
}

static void
tell_of_failure (GtkWindow *parent, const GError *error)
{
  sand_show_alert (parent, _ ("The Pages Could Not Be Printed"), error->message);
}

/* GTK draws a page at a time, between events, and shows how far it has got. */
gboolean
sand_print_operation_run (GtkPrintOperation *operation, GtkPrintOperationAction action, GtkWindow *parent)
{
  g_autoptr (GError) error = NULL;
  GtkPrintOperationResult result = gtk_print_operation_run (operation, action, parent, &error);

  if (error != NULL)
    tell_of_failure (parent, error);
  return result == GTK_PRINT_OPERATION_RESULT_APPLY;
}

/* With NULL @settings it asks for them. Gives those that were used, or NULL if nothing was sent. GTK never
 * finds its own "Print to File" unasked, and may search for ever, so a file is exported. */
static GtkPrintSettings *
print_with (const Job *job, SandPaperWorker *worker, const SandPreview *preview, GtkPrintSettings *settings)
{
  g_autoptr (GtkPrintOperation) operation =
    sand_print_operation_new (worker, preview, _ (sand_paper_kinds[SAND_PAPER_SLIPS].label));
  const char *uri =
    settings != NULL ? gtk_print_settings_get (settings, GTK_PRINT_SETTINGS_OUTPUT_URI) : NULL;
  g_autofree char *path =
    uri != NULL && g_str_has_suffix (uri, ".pdf") ? g_filename_from_uri (uri, NULL, NULL) : NULL;
  GtkPrintOperationAction action = GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG;

  if (path != NULL)
    action = GTK_PRINT_OPERATION_ACTION_EXPORT;
  else if (settings != NULL && uri == NULL)
    action = GTK_PRINT_OPERATION_ACTION_PRINT;

  gtk_print_operation_set_export_filename (operation, path);
  gtk_print_operation_set_print_settings (operation, settings);
  if (!sand_print_operation_run (operation, action, job->window))
    return NULL;
  return gtk_print_settings_copy (gtk_print_operation_get_print_settings (operation));
}

/* If the last printer has gone, it asks for another. */
static void
send_slips (const Job *job, SandPaperWorker *worker, const SandPreview *preview)
{
  GtkPrintSettings *last = job->ask ? NULL : g_object_get_data (G_OBJECT (job->window), SLIP_SETTINGS);
  GtkPrintSettings *used = last != NULL ? print_with (job, worker, preview, last) : NULL;

  if (used == NULL)
    used = print_with (job, worker, preview, NULL);
  if (used == NULL)
    return;

  gtk_print_settings_set_print_pages (used, GTK_PRINT_PAGES_ALL);
  g_object_set_data_full (G_OBJECT (job->window), SLIP_SETTINGS, used, g_object_unref);
  sand_session_notify (job->session, _ ("The slips are printed. Shift+F4 chooses another printer or file."));
}

static void
on_typeset (GObject *worker, GAsyncResult *result, gpointer data)
{
  g_autofree Job *job = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (SandPreview) preview =
    sand_paper_worker_preview_finish (SAND_PAPER_WORKER (worker), result, &error);

  if (gtk_widget_get_visible (GTK_WIDGET (job->window)))
    {
      if (preview != NULL)
        send_slips (job, SAND_PAPER_WORKER (worker), preview);
      else
        tell_of_failure (job->window, error);
    }

  g_object_set_data (G_OBJECT (job->window), SLIP_JOB, NULL);
  g_object_unref (job->window);
  g_object_unref (job->session);
}

void
sand_print_slips (GtkWindow *window, SandSession *session, SandSave *save, gboolean ask)
{
  SandPaperOrder order = { .kind = SAND_PAPER_SLIPS, .sheet = sand_paper_get_usual_sheet () };
  g_autoptr (SandPaperWorker) worker = NULL;
  Job *job;

  if (!ask && g_object_get_data (G_OBJECT (window), SLIP_JOB) != NULL)
    {
      sand_session_notify (session,
                           _ ("The slips are on their way. Shift+F4 chooses another printer or file."));
      return;
    }

  job = g_new (Job, 1);
  *job = (Job){ g_object_ref (window), g_object_ref (session), ask };
  g_object_set_data (G_OBJECT (window), SLIP_JOB, job);
  worker = sand_paper_worker_new (save);
  sand_paper_worker_preview_async (worker, &order, SAND_READER_UMPIRE, 0, (SandPoint){ 1, 1 }, NULL,
                                   on_typeset, job);
}
