/* The game's tables of results.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-reports-dialog.h"

#include "sand-widgets.h"

struct _SandReportsDialog
{
  AdwWindow parent_instance;

  GtkLabel *headline;
  GtkLabel *detail;
  GtkBox *tables;
};

G_DEFINE_FINAL_TYPE (SandReportsDialog, sand_reports_dialog, ADW_TYPE_WINDOW)

static void
attach_row (GtkGrid *grid, GStrv cells, int row, const char *style)
{
  for (int column = 0; cells[column] != NULL; column++)
    {
      GtkWidget *label = sand_paragraph_new (cells[column], style);

      g_object_set (label, "hexpand", TRUE, "wrap-mode", PANGO_WRAP_WORD, "valign", GTK_ALIGN_START, NULL);
      gtk_grid_attach (grid, label, column, row, 1, 1);
    }
}

static void
append_report (SandReportsDialog *self, const SandReport *report)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 8, "column-spacing", 18, "margin-bottom", 10,
                                "css-classes", (const char *[]){ "card", "table", NULL }, NULL);

  attach_row (grid, report->columns, 0, "column-title");
  for (guint i = 0; i < report->rows->len; i++)
    attach_row (grid, report->rows->pdata[i], (int) i + 1, "numeric");
  gtk_box_append (self->tables, sand_paragraph_new (report->title, "heading"));
  gtk_box_append (self->tables, GTK_WIDGET (grid));
}

static void
sand_reports_dialog_class_init (SandReportsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/reports-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, SandReportsDialog, headline);
  gtk_widget_class_bind_template_child (widget_class, SandReportsDialog, detail);
  gtk_widget_class_bind_template_child (widget_class, SandReportsDialog, tables);
}

static void
sand_reports_dialog_init (SandReportsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
sand_reports_dialog_new (SandView *view)
{
  SandReportsDialog *self = g_object_new (SAND_TYPE_REPORTS_DIALOG, NULL);
  g_autoptr (GPtrArray) reports = sand_reports_new (view);
  g_autoptr (SandPrompt) prompt = sand_prompt_new (view);
  gboolean over = sand_get_boolean (sand_view_peek_game (view), "over");

  gtk_window_set_title (GTK_WINDOW (self), over ? _ ("Result") : _ ("Score"));
  sand_label_show (self->headline, over ? prompt->headline : NULL);
  sand_label_show (self->detail, over                ? prompt->detail
                                 : reports->len == 0 ? _ ("This game keeps no score.")
                                                     : NULL);
  for (guint i = 0; i < reports->len; i++)
    append_report (self, reports->pdata[i]);
  return GTK_WINDOW (self);
}
