/* Print and Export.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-dispatch.h"
#include "sand-paper-dialog.h"

#include <math.h>

#include "sand-compat.h"
#include "sand-printing.h"
#include "sand-wait.h"
#include "sand-widgets.h"

#define SHEET_MARGIN 14

/* The rows of the list in the template. Those of the list of readers are SandReader. */
enum
{
  SHEET_A4,
  SHEET_LETTER
};

struct _SandPaperDialog
{
  AdwWindow parent_instance;

  AdwToastOverlay *toasts;
  GtkListBox *kinds;
  AdwComboRow *reader, *sheet, *scale, *format;
  GtkStringList *readers;
  GtkDrawingArea *preview;
  GtkLabel *folio;

  char *title;
  SandPaperWorker *worker;
  SandPreview *shown; /* NULL until the pages are set, or if they cannot be */
  guint page;
  GCancellable *previewing;
  SandWait *wait; /* for that */
  gboolean printing, exporting;
};

G_DEFINE_FINAL_TYPE (SandPaperDialog, sand_paper_dialog, ADW_TYPE_WINDOW)

/* The list of scales has one sheet, and then each whole number of inches to a square. */
static SandPaperOrder
get_order (SandPaperDialog *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->kinds);
  SandPaperKind kind = row != NULL ? gtk_list_box_row_get_index (row) : SAND_PAPER_BRIEFING;
  guint inches = kind == SAND_PAPER_MAP ? adw_combo_row_get_selected (self->scale) : 0;

  return (SandPaperOrder){ kind,
                           adw_combo_row_get_selected (self->sheet) == SHEET_LETTER ? SAND_SHEET_LETTER
                                                                                    : SAND_SHEET_A4,
                           inches > 0, inches };
}

static void
update_commands (SandPaperDialog *self)
{
  guint length = self->shown != NULL ? self->shown->n_pages : 0;
  gboolean ready = length > 0 && !self->printing && !self->exporting;

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "paper.previous", self->page > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "paper.next", self->page + 1 < length);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "paper.print", ready);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "paper.export", ready);
  gtk_widget_set_sensitive (GTK_WIDGET (self->toasts), !self->printing);
}

static void
on_previewed (GObject *worker, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  SandPreview *preview = sand_paper_worker_preview_finish (SAND_PAPER_WORKER (worker), result, &error);
  SandPaperDialog *self = data;
  g_autofree char *folio = NULL;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_clear_pointer (&self->wait, sand_wait_end);
  g_clear_pointer (&self->shown, sand_preview_free);
  self->shown = preview;
  folio = preview != NULL ? sand_format (N_ ("Page {page} of {pages}"), self->page + 1, preview->n_pages)
                          : g_strdup (error->message);
  gtk_label_set_text (self->folio, folio);
  gtk_widget_queue_draw (GTK_WIDGET (self->preview));
  update_commands (self);
}

/* In the preview's own units. */
static SandPoint
get_room (SandPaperDialog *self)
{
  return (SandPoint){ gtk_widget_get_width (GTK_WIDGET (self->preview)) - 2 * SHEET_MARGIN,
                      gtk_widget_get_height (GTK_WIDGET (self->preview)) - SHEET_MARGIN };
}

static void
ask_for_preview (SandPaperDialog *self)
{
  SandPaperOrder order = get_order (self);
  SandPoint room = get_room (self);
  int factor = gtk_widget_get_scale_factor (GTK_WIDGET (self));

  if (self->worker == NULL || self->printing || MIN (room.x, room.y) <= 0)
    return;

  g_cancellable_cancel (self->previewing);
  g_clear_object (&self->previewing);
  self->previewing = g_cancellable_new ();
  if (self->wait == NULL)
    self->wait = sand_wait_begin (self->toasts, _ ("Laying out the pages…"));
  sand_paper_worker_preview_async (self->worker, &order, adw_combo_row_get_selected (self->reader),
                                   self->page, (SandPoint){ room.x * factor, room.y * factor },
                                   self->previewing, on_previewed, self);
}

static void
turn_to (SandPaperDialog *self, guint page)
{
  self->page = page;
  update_commands (self);
  ask_for_preview (self);
}

static void
list_formats (SandPaperDialog *self, const SandPaperOrder *order)
{
  g_autofree char *capitals = g_ascii_strup (order->tiled ? "pdf" : sand_paper_get_formats (order->kind), -1);
  g_auto (GStrv) names = g_strsplit (capitals, " ", -1);
  g_autoptr (GtkStringList) list = gtk_string_list_new ((const char *const *) names);

  adw_combo_row_set_model (self->format, G_LIST_MODEL (list));
}

static void
on_order_changed (SandPaperDialog *self)
{
  SandPaperOrder order;

  if (self->worker == NULL)
    return;
  order = get_order (self);
  g_clear_pointer (&self->shown, sand_preview_free);
  gtk_label_set_text (self->folio, "");
  gtk_widget_queue_draw (GTK_WIDGET (self->preview));
  gtk_widget_set_visible (GTK_WIDGET (self->scale), order.kind == SAND_PAPER_MAP);
  list_formats (self, &order);
  turn_to (self, 0);
}

/* A blank sheet stands in for a page that is on its way. */
static void
draw_preview (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  SandPaperDialog *self = data;
  SandPoint size = self->shown != NULL ? self->shown->size : get_order (self).sheet, room = get_room (self);
  double scale = MIN (room.x / size.x, room.y / size.y);

  if (scale <= 0 || (self->shown == NULL && self->wait == NULL))
    return;
  size = (SandPoint){ ceil (size.x * scale), ceil (size.y * scale) };
  cairo_translate (cr, (int) ((width - size.x) / 2), (int) ((height - size.y) / 2));
  cairo_rectangle (cr, -0.5, -0.5, size.x + 1, size.y + 1);
  sand_stroke (cr, SAND_BLACK, 0.2, 1);
  cairo_rectangle (cr, 0, 0, size.x, size.y);
  sand_set_colour (cr, SAND_WHITE, 1);
  if (self->shown != NULL)
    {
      cairo_scale (cr, size.x / cairo_image_surface_get_width (self->shown->image),
                   size.y / cairo_image_surface_get_height (self->shown->image));
      cairo_set_source_surface (cr, self->shown->image, 0, 0);
    }
  cairo_fill (cr);
}

static void
print_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (SandPaperDialog) self = g_object_ref (SAND_PAPER_DIALOG (widget));
  g_autoptr (GtkPrintOperation) operation = sand_print_operation_new (self->worker, self->shown, self->title);

  gtk_print_operation_set_current_page (operation, (int) self->page);
  self->printing = TRUE;
  update_commands (self);
  sand_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, GTK_WINDOW (self));
  self->printing = FALSE;
  turn_to (self, self->page);
}

/* The file is finished even if the dialog has been closed, and then any window tells of a failure. */
static void
on_exported (GObject *worker, GAsyncResult *result, gpointer wait)
{
  SandPaperDialog *self = sand_wait_end (wait);
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());
  GtkWindow *window = self != NULL ? GTK_WINDOW (self) : gtk_application_get_active_window (application);
  g_autoptr (GError) error = NULL;

  if (!sand_paper_worker_export_finish (SAND_PAPER_WORKER (worker), result, &error))
    sand_show_alert (window, _ ("The File Could Not Be Written"), error->message);
  else if (self != NULL)
    adw_toast_overlay_add_toast (self->toasts, adw_toast_new (_ ("The file has been written")));
  if (self != NULL)
    {
      self->exporting = FALSE;
      update_commands (self);
    }
  g_application_release (G_APPLICATION (application));
}

static void
on_file_chosen (GtkWindow *window, GFile *file)
{
  SandPaperDialog *self = SAND_PAPER_DIALOG (window);
  const char *path = sand_file_get_local_path (window, file);
  SandPaperOrder order = get_order (self);

  if (path == NULL)
    return;

  self->exporting = TRUE;
  update_commands (self);
  g_application_hold (g_application_get_default ());
  sand_paper_worker_export_async (self->worker, &order, adw_combo_row_get_selected (self->reader), path,
                                  on_exported, sand_wait_begin (self->toasts, _ ("Writing the file…")));
}

static void
export_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SandPaperDialog *self = SAND_PAPER_DIALOG (widget);
  g_autofree char *extension =
    g_ascii_strdown (gtk_string_object_get_string (adw_combo_row_get_selected_item (self->format)), -1);
  g_autofree char *name = g_strdup_printf (
    "%s – %s – %s.%s", self->title, _ (sand_paper_kinds[get_order (self).kind].label),
    gtk_string_object_get_string (adw_combo_row_get_selected_item (self->reader)), extension);

  sand_choose_file_to_save (GTK_WINDOW (self), _ ("Export"), name, on_file_chosen);
}

static void
turn_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SandPaperDialog *self = SAND_PAPER_DIALOG (widget);

  turn_to (self, g_str_equal (name, "paper.next") ? self->page + 1 : self->page - 1);
}

static void
sand_paper_dialog_dispose (GObject *object)
{
  SandPaperDialog *self = SAND_PAPER_DIALOG (object);

  g_cancellable_cancel (self->previewing);
  g_clear_object (&self->previewing);
  g_clear_pointer (&self->wait, sand_wait_end);
  g_clear_pointer (&self->shown, sand_preview_free);
  g_clear_pointer (&self->title, g_free);
  g_clear_object (&self->worker);

  G_OBJECT_CLASS (sand_paper_dialog_parent_class)->dispose (object);
}

static void
sand_paper_dialog_class_init (SandPaperDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_paper_dialog_dispose;
  gtk_widget_class_install_action (widget_class, "paper.export", NULL, export_cb);
  gtk_widget_class_install_action (widget_class, "paper.next", NULL, turn_cb);
  gtk_widget_class_install_action (widget_class, "paper.previous", NULL, turn_cb);
  gtk_widget_class_install_action (widget_class, "paper.print", NULL, print_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/paper-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, SandPaperDialog, toasts);
  gtk_widget_class_bind_template_child (widget_class, SandPaperDialog, kinds);
  gtk_widget_class_bind_template_child (widget_class, SandPaperDialog, reader);
  gtk_widget_class_bind_template_child (widget_class, SandPaperDialog, sheet);
  gtk_widget_class_bind_template_child (widget_class, SandPaperDialog, scale);
  gtk_widget_class_bind_template_child (widget_class, SandPaperDialog, format);
  gtk_widget_class_bind_template_child (widget_class, SandPaperDialog, readers);
  gtk_widget_class_bind_template_child (widget_class, SandPaperDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, SandPaperDialog, folio);
  gtk_widget_class_bind_template_callback (widget_class, on_order_changed);
}

static void
sand_paper_dialog_init (SandPaperDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->preview, draw_preview, self, NULL);
  g_signal_connect_object (self->preview, "resize", G_CALLBACK (ask_for_preview), self, G_CONNECT_SWAPPED);
  adw_combo_row_set_selected (
    self->sheet, sand_paper_get_usual_sheet ().x == SAND_SHEET_LETTER.x ? SHEET_LETTER : SHEET_A4);

  for (SandPaperKind kind = 0; kind < SAND_N_PAPERS; kind++)
    {
      GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child",
                                     sand_caption_new (_ (sand_paper_kinds[kind].label), NULL),
                                     "tooltip-text", sand_paper_get_blurb (kind), NULL);

      sand_widget_set_name (row, _ (sand_paper_kinds[kind].label));
      gtk_list_box_append (self->kinds, row);
    }
  gtk_list_box_select_row (self->kinds, gtk_list_box_get_row_at_index (self->kinds, 0));
}

static void
list_scales (SandPaperDialog *self, const SandBoard *board)
{
  const char *measured[] = { _ ("One Sheet"), _ ("True Scale"), NULL };
  const char *size = sand_board_has_hexes (board) ? N_ ("{size} Hexes") : N_ ("{size} Squares");
  g_autofree char *small = sand_format (size, sand_inches (1));
  g_autofree char *large = sand_format (size, sand_inches (2));
  const char *squared[] = { _ ("One Sheet"), small, large, NULL };
  g_autoptr (GtkStringList) list =
    gtk_string_list_new (board != NULL && sand_board_is_grid (board) ? squared : measured);

  adw_combo_row_set_model (self->scale, G_LIST_MODEL (list));
  gtk_widget_set_visible (GTK_WIDGET (gtk_list_box_get_row_at_index (self->kinds, SAND_PAPER_MAP)),
                          board != NULL);
}

/* They are what a campaign prints every week, so they are chosen from the start. */
static void
offer_dispatches (SandPaperDialog *self, gboolean offered)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->kinds, SAND_PAPER_DISPATCH);

  gtk_widget_set_visible (GTK_WIDGET (row), offered);
  if (offered)
    gtk_list_box_select_row (self->kinds, row);
}

/* Takes @worker. */
static GtkWindow *
create (SandPaperWorker *worker, SandGame *game)
{
  SandPaperDialog *self = g_object_new (SAND_TYPE_PAPER_DIALOG, NULL);

  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    gtk_string_list_append (self->readers, sand_get_name (sand_game_get_side (game, i)));
  list_scales (self, sand_game_get_board (game));
  self->title = g_strdup (sand_game_get_title (game));
  self->worker = worker;
  on_order_changed (self);
  offer_dispatches (self, sand_game_has_dispatches (game));
  return GTK_WINDOW (self);
}

GtkWindow *
sand_paper_dialog_new (SandSave *save)
{
  return create (sand_paper_worker_new (save), sand_save_get_game (save));
}

GtkWindow *
sand_paper_dialog_new_for_scenario (SandScenario *scenario, SandGame *game)
{
  return create (sand_paper_worker_new_for_scenario (scenario), game);
}
