/* The game's tables of results.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-reports-dialog.h"

#include "sand-line-chart.h"
#include "sand-small-drawings.h"
#include "sand-widgets.h"

/* With more reports than this, each has a page. */
#define MOST_ON_ONE_PAGE 4

struct _SandReportsDialog
{
  AdwWindow parent_instance;

  GtkLabel *headline;
  GtkLabel *detail;
  GtkBox *tables;

  SandView *view;
  GPtrArray *reports;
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
draw_chart (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  SandReportsDialog *self = SAND_REPORTS_DIALOG (gtk_widget_get_root (GTK_WIDGET (area)));
  const SandReport *report = data;

  sand_render_chart (cr, self->view, report->columns, report->rows, sand_theme_get (), width, height);
}

/* The figures are folded away under it. */
static GtkWidget *
chart_new (const SandReport *report, GtkGrid *figures)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                              "margin-bottom", 10, NULL);
  GtkWidget *area =
    g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", 250, "vexpand", TRUE, "accessible-role",
                  GTK_ACCESSIBLE_ROLE_IMG, "css-classes", (const char *[]){ "card", "table", NULL }, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_chart, (gpointer) report, NULL);
  sand_theme_follow (area);
  sand_widget_set_name (area, report->title);
  gtk_box_append (box, area);
  gtk_box_append (box, g_object_new (GTK_TYPE_EXPANDER, "label", _ ("The Figures"), "child", figures, NULL));
  return GTK_WIDGET (box);
}

GtkWidget *
sand_report_table_new (const SandReport *report)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 8, "column-spacing", 18, "margin-bottom", 10,
                                "css-classes", (const char *[]){ "card", "table", NULL }, NULL);

  attach_row (grid, report->columns, 0, "column-title");
  for (guint i = 0; i < report->rows->len; i++)
    attach_row (grid, report->rows->pdata[i], (int) i + 1,
                report->totalled && i + 1 == report->rows->len ? "total" : "numeric");
  return GTK_WIDGET (grid);
}

void
sand_report_append_to (const SandReport *report, GtkBox *box)
{
  GtkWidget *table = sand_report_table_new (report);

  gtk_box_append (box, sand_paragraph_new (report->title, "heading"));
  gtk_box_append (box, report->charted ? chart_new (report, GTK_GRID (table)) : table);
}

static void
append_pages (SandReportsDialog *self)
{
  GtkBox *book = g_object_new (GTK_TYPE_BOX, "spacing", 18, "height-request", 460, NULL);
  GtkStack *stack = g_object_new (GTK_TYPE_STACK, "hexpand", TRUE, "hhomogeneous", FALSE, NULL);

  for (guint i = 0; i < self->reports->len; i++)
    {
      const SandReport *report = self->reports->pdata[i];
      GtkBox *page = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);

      /* The margins are room for a card's shadow. */
      g_object_set (page, "margin-start", 3, "margin-end", 3, NULL);
      sand_report_append_to (report, page);
      gtk_stack_add_titled (stack, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", page, NULL), NULL,
                            report->title);
    }
  gtk_box_append (book, g_object_new (GTK_TYPE_STACK_SIDEBAR, "stack", stack, NULL));
  gtk_box_append (book, GTK_WIDGET (stack));
  gtk_box_append (self->tables, GTK_WIDGET (book));
  gtk_window_set_default_size (GTK_WINDOW (self), 1120, -1);
}

/* Left to itself, the scrolled window would be as tall as its text is when wrapped at every word. */
static void
fit_height (SandReportsDialog *self)
{
  GtkWidget *content = gtk_widget_get_parent (GTK_WIDGET (self->tables));
  GtkScrolledWindow *scroller =
    GTK_SCROLLED_WINDOW (gtk_widget_get_ancestor (content, GTK_TYPE_SCROLLED_WINDOW));
  int least, width, height;

  g_object_get (self, "default-width", &width, NULL);
  gtk_widget_measure (content, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  gtk_widget_measure (content, GTK_ORIENTATION_VERTICAL, MAX (least, width), NULL, &height, NULL, NULL);
  gtk_scrolled_window_set_max_content_height (
    scroller, MIN (height, gtk_scrolled_window_get_max_content_height (scroller)));
}

static void
sand_reports_dialog_finalize (GObject *object)
{
  SandReportsDialog *self = SAND_REPORTS_DIALOG (object);

  g_ptr_array_unref (self->reports);
  g_object_unref (self->view);

  G_OBJECT_CLASS (sand_reports_dialog_parent_class)->finalize (object);
}

static void
sand_reports_dialog_class_init (SandReportsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_reports_dialog_finalize;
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
  GPtrArray *reports = sand_reports_new (view);
  g_autoptr (SandPrompt) prompt = sand_prompt_new (view);
  gboolean over = sand_get_boolean (sand_view_get_game (view), KEY_OVER);
  const char *title = sand_rules_get_book (sand_game_get_rules (sand_view_get_game (view)))->reports;

  self->view = g_object_ref (view);
  self->reports = reports;
  gtk_window_set_title (GTK_WINDOW (self), over ? _ ("Result") : title != NULL ? _ (title) : _ ("Score"));
  sand_label_show (self->headline, over ? prompt->headline : NULL);
  sand_label_show (self->detail, over                ? prompt->detail
                                 : reports->len == 0 ? _ ("This game keeps no score.")
                                                     : NULL);
  if (reports->len > MOST_ON_ONE_PAGE)
    append_pages (self);
  else
    for (guint i = 0; i < reports->len; i++)
      sand_report_append_to (reports->pdata[i], self->tables);
  /* A lone table needs no heading that repeats the window's. */
  if (reports->len == 1
      && g_str_equal (((SandReport *) reports->pdata[0])->title, gtk_window_get_title (GTK_WINDOW (self))))
    gtk_widget_set_visible (gtk_widget_get_first_child (GTK_WIDGET (self->tables)), FALSE);
  fit_height (self);
  return GTK_WINDOW (self);
}
