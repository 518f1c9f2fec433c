/* Print and Export.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-paper-dialog.h"

#include "sand-compat.h"
#include "sand-paper.h"
#include "sand-widgets.h"

#define SHEET_MARGIN 14

/* The rows of the lists in the template. The sides follow these readers. */
enum
{
  READER_UMPIRE,
  READER_TABLE,
  READER_FIRST_SIDE
};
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

  SandGame *game;
  SandPages *pages; /* NULL if they cannot be made */
  guint page;
};

G_DEFINE_FINAL_TYPE (SandPaperDialog, sand_paper_dialog, ADW_TYPE_WINDOW)

static SandView *
dup_view (SandPaperDialog *self)
{
  guint reader = adw_combo_row_get_selected (self->reader);

  if (reader >= READER_FIRST_SIDE)
    return sand_view_new_for_side (sand_game_get_side (self->game, reader - READER_FIRST_SIDE));
  return reader == READER_TABLE ? sand_view_new_for_table (self->game)
                                : sand_view_new_for_umpire (self->game);
}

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
turn_to (SandPaperDialog *self, guint page)
{
  guint length = self->pages != NULL ? sand_pages_get_length (self->pages) : 0;
  g_autofree char *folio = sand_format (N_ ("Page {page} of {pages}"), page + 1, length);

  self->page = page;
  if (length > 0)
    gtk_label_set_text (self->folio, folio);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "paper.previous", page > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "paper.next", page + 1 < length);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "paper.print", length > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "paper.export", length > 0);
  gtk_widget_queue_draw (GTK_WIDGET (self->preview));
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
  g_autoptr (SandView) view = NULL;
  g_autoptr (GError) error = NULL;
  SandPaperOrder order;

  if (self->game == NULL)
    return;
  view = dup_view (self);
  order = get_order (self);
  g_clear_pointer (&self->pages, sand_pages_free);
  self->pages = sand_paper_typeset (view, &order, &error);
  if (error != NULL)
    gtk_label_set_text (self->folio, error->message);

  gtk_widget_set_visible (GTK_WIDGET (self->scale), order.kind == SAND_PAPER_MAP);
  list_formats (self, &order);
  turn_to (self, 0);
}

static void
draw_preview (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  SandPaperDialog *self = data;
  SandPoint size;
  double scale;

  if (self->pages == NULL)
    return;
  size = sand_pages_get_size (self->pages);
  scale = MIN ((width - 2 * SHEET_MARGIN) / size.x, (height - SHEET_MARGIN) / size.y);
  cairo_translate (cr, (int) ((width - size.x * scale) / 2), (int) ((height - size.y * scale) / 2));
  cairo_scale (cr, scale, scale);
  cairo_rectangle (cr, 0, 0, size.x, size.y);
  sand_set_colour (cr, SAND_WHITE, 1);
  cairo_fill_preserve (cr);
  sand_stroke (cr, SAND_BLACK, 0.3, 1 / scale);
  sand_pages_draw (self->pages, self->page, cr);
}

/* The size of the sheets was chosen here. Should the printer have others, each page shrinks to fit. */
static void
on_draw_page (SandPaperDialog *self, GtkPrintContext *context, int page)
{
  cairo_t *cr = gtk_print_context_get_cairo_context (context);
  SandPoint size = sand_pages_get_size (self->pages);
  double scale =
    MIN (gtk_print_context_get_width (context) / size.x, gtk_print_context_get_height (context) / size.y);

  if (scale < 0.99)
    cairo_scale (cr, scale, scale);
  sand_pages_draw (self->pages, page, cr);
}

static void
print_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SandPaperDialog *self = SAND_PAPER_DIALOG (widget);
  SandPoint size = sand_pages_get_size (self->pages);
  g_autoptr (GtkPrintOperation) operation = gtk_print_operation_new ();
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  g_autoptr (GtkPaperSize) paper = gtk_paper_size_new (
    adw_combo_row_get_selected (self->sheet) == SHEET_LETTER ? GTK_PAPER_NAME_LETTER : GTK_PAPER_NAME_A4);
  g_autoptr (GError) error = NULL;

  gtk_page_setup_set_paper_size (setup, paper);
  gtk_page_setup_set_orientation (setup, size.x > size.y ? GTK_PAGE_ORIENTATION_LANDSCAPE
                                                         : GTK_PAGE_ORIENTATION_PORTRAIT);
  g_object_set (operation, "default-page-setup", setup, "job-name", sand_game_get_title (self->game),
                "n-pages", (int) sand_pages_get_length (self->pages), "current-page", (int) self->page,
                "unit", GTK_UNIT_POINTS, "use-full-page", TRUE, NULL);
  g_signal_connect_object (operation, "draw-page", G_CALLBACK (on_draw_page), self, G_CONNECT_SWAPPED);
  if (gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, GTK_WINDOW (self), &error)
      == GTK_PRINT_OPERATION_RESULT_ERROR)
    sand_show_alert (GTK_WINDOW (self), _ ("The Pages Could Not Be Printed"), error->message);
}

static void
on_file_chosen (GtkWindow *window, GFile *file)
{
  SandPaperDialog *self = SAND_PAPER_DIALOG (window);
  g_autoptr (SandView) view = dup_view (self);
  g_autoptr (GError) error = NULL;
  g_autofree char *path = g_file_get_path (file);
  SandPaperOrder order = get_order (self);

  if (path == NULL)
    sand_show_alert (window, _ ("The File Could Not Be Written"), _ ("Choose a folder on this computer."));
  else if (!sand_paper_export (view, &order, path, &error))
    sand_show_alert (window, _ ("The File Could Not Be Written"), error->message);
  else
    adw_toast_overlay_add_toast (self->toasts, adw_toast_new (_ ("The file has been written")));
}

static void
export_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SandPaperDialog *self = SAND_PAPER_DIALOG (widget);
  g_autofree char *extension =
    g_ascii_strdown (gtk_string_object_get_string (adw_combo_row_get_selected_item (self->format)), -1);
  g_autofree char *name = g_strdup_printf (
    "%s – %s – %s.%s", sand_game_get_title (self->game), _ (sand_paper_kinds[get_order (self).kind].label),
    gtk_string_object_get_string (adw_combo_row_get_selected_item (self->reader)), extension);

  sand_choose_file_to_save (GTK_WINDOW (self), _ ("Export"), g_strdelimit (name, "/\n", '-'), on_file_chosen);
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

  g_clear_pointer (&self->pages, sand_pages_free);
  g_clear_object (&self->game);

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
  g_autofree char *small = sand_format (N_ ("{size} Squares"), sand_inches (1));
  g_autofree char *large = sand_format (N_ ("{size} Squares"), sand_inches (2));
  const char *squared[] = { _ ("One Sheet"), small, large, NULL };
  g_autoptr (GtkStringList) list =
    gtk_string_list_new (board != NULL && sand_board_is_grid (board) ? squared : measured);

  adw_combo_row_set_model (self->scale, G_LIST_MODEL (list));
  gtk_widget_set_visible (GTK_WIDGET (gtk_list_box_get_row_at_index (self->kinds, SAND_PAPER_MAP)),
                          board != NULL);
}

GtkWindow *
sand_paper_dialog_new (SandGame *game)
{
  SandPaperDialog *self = g_object_new (SAND_TYPE_PAPER_DIALOG, NULL);

  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    gtk_string_list_append (self->readers, sand_get_name (sand_game_get_side (game, i)));
  list_scales (self, sand_game_get_board (game));
  self->game = g_object_ref (game);
  on_order_changed (self);
  return GTK_WINDOW (self);
}
