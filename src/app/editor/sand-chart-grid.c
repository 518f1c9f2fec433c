/* Editing a chart.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-chart-grid.h"

#include "sand-chart-cells.h"
#include "sand-widgets.h"

#define MOST_CELLS 800
#define WIDEST 18

struct _SandChartGrid
{
  GtkBox parent_instance;

  GtkGrid *grid;
  GtkLabel *fault;

  SandDocument *document;
  char *path;
  SandChartCells *cells;
  SandChartCells *written; /* as the text last had them */
  guint n_rows, n_columns; /* of the grid */
  guint row, column;       /* that last had the focus */
  gboolean typed_in, showing;
  guint n_awaited; /* edits */
};

G_DEFINE_FINAL_TYPE (SandChartGrid, sand_chart_grid, GTK_TYPE_BOX)

static void show_cells (SandChartGrid *self);

/* Writing */

typedef struct
{
  SandChartGrid *grid;
  SandChartCells *cells;
} Change;

static void
free_change (gpointer data)
{
  g_autofree Change *change = data;

  g_object_unref (change->grid);
  sand_chart_cells_free (change->cells);
}

static void
write_change (SandScenarioEdit *edit, GPtrArray *selection, const char *path, gpointer change)
{
  sand_chart_cells_write (((Change *) change)->cells, sand_scenario_edit_get_yaml_editor (edit), path,
                          sand_parsed_scenario_lookup (sand_scenario_edit_get_parsed (edit), path));
}

/* Cells that are refused stay in the grid, since the next one that is typed may put them right. */
static void
on_written (SandDocument *document, const GError *refusal, gpointer change)
{
  SandChartGrid *self = ((Change *) change)->grid;
  g_autofree char *sentence =
    refusal != NULL ? sand_format (N_ ("Not in the rules yet. {cause}"), refusal->message) : NULL;

  self->n_awaited--;
  if (gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    sand_label_show (self->fault, sentence);
  else if (sentence != NULL)
    sand_document_notify (document, sentence);
}

static SandEditRequest
new_request (SandChartGrid *self)
{
  Change change = { g_object_ref (self), sand_chart_cells_copy (self->cells) };

  return (SandEditRequest){ write_change, self->path, g_memdup2 (&change, sizeof change), free_change,
                            on_written };
}

static void
write_cells (SandChartGrid *self)
{
  g_autoptr (SandChartGrid) held = g_object_ref (self);

  held->typed_in = FALSE;
  held->n_awaited++;
  show_cells (held);
  sand_document_edit (held->document, new_request (held));
}

static void
flush (SandChartGrid *self)
{
  if (self->typed_in && !self->showing && gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    write_cells (self);
}

/* Cells. A viewport scrolls to the parent of a GtkText that takes the focus, so each has a parent of its own.
 */

static GtkWidget *
get_cell (SandChartGrid *self, guint row, guint column)
{
  GtkWidget *bin = gtk_grid_get_child_at (self->grid, (int) column, (int) row);

  return bin != NULL ? adw_bin_get_child (ADW_BIN (bin)) : NULL;
}

static void
on_entered (SandChartGrid *self, GtkEventController *focus)
{
  int column, row;

  gtk_grid_query_child (self->grid, gtk_widget_get_parent (gtk_event_controller_get_widget (focus)), &column,
                        &row, NULL, NULL);
  self->row = row;
  self->column = column;
}

static void
on_changed (SandChartGrid *self, GtkEditable *cell)
{
  int column, row;

  if (self->showing)
    return;
  gtk_grid_query_child (self->grid, gtk_widget_get_parent (GTK_WIDGET (cell)), &column, &row, NULL, NULL);
  sand_chart_cells_set (self->cells, row, column, gtk_editable_get_text (cell));
  self->typed_in = TRUE;
  sand_document_keep_typing (self->document, new_request (self));
}

static void
on_activated (SandChartGrid *self)
{
  GtkWidget *below = get_cell (self, self->row + 1, self->column);

  if (below != NULL)
    gtk_widget_grab_focus (below);
  else
    flush (self);
}

static void
paste (SandChartGrid *self, guint row, guint column, const char *text)
{
  g_autoptr (GError) error = NULL;

  if (sand_chart_cells_paste (self->cells, row, column, text != NULL ? text : "", &error))
    write_cells (self);
  else
    sand_label_show (self->fault, error->message);
}

static void
on_chart_copied (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (SandChartGrid) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    paste (self, 0, 0, text);
}

/* Cells whose corner is empty are a whole chart, wherever they are pasted. */
static void
on_cells_copied (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (SandChartGrid) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  gboolean whole = text != NULL && *text == '\t' && (self->row == 0 || self->column == 0);

  if (gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    paste (self, whole ? 0 : self->row, whole ? 0 : self->column, text);
}

static void
on_paste (SandChartGrid *self, GtkText *cell)
{
  g_signal_stop_emission_by_name (cell, "paste-clipboard");
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), NULL, on_cells_copied,
                                 g_object_ref (self));
}

static GtkWidget *
cell_new (SandChartGrid *self, guint row, guint column)
{
  GtkWidget *cell =
    g_object_new (GTK_TYPE_TEXT, "xalign", column > 0 ? 0.5 : 0.0, "hexpand", column > 0, "enable-undo",
                  FALSE, "editable", row + column > 0, "accessible-role", GTK_ACCESSIBLE_ROLE_TEXT_BOX, NULL);
  GtkEventController *focus = gtk_event_controller_focus_new ();
  g_autofree char *name = sand_format (N_ ("Row {row}, column {column}"), row, column);

  sand_widget_set_name (cell, name);
  sand_widget_set_style (cell, "heading-cell", row == 0 || column == 0);
  g_signal_connect_object (cell, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (cell, "activate", G_CALLBACK (on_activated), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (cell, "paste-clipboard", G_CALLBACK (on_paste), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (focus, "enter", G_CALLBACK (on_entered), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (focus, "leave", G_CALLBACK (flush), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (cell, focus);
  return cell;
}

static void
show_cell (SandChartGrid *self, guint row, guint column)
{
  GtkWidget *cell = get_cell (self, row, column);
  const char *text = sand_chart_cells_get (self->cells, row, column);
  int width = (int) CLAMP (g_utf8_strlen (text, -1), 3, WIDEST);

  if (cell == NULL)
    gtk_grid_attach (self->grid,
                     g_object_new (ADW_TYPE_BIN, "child", cell = cell_new (self, row, column), NULL),
                     (int) column, (int) row, 1, 1);
  if (!g_str_equal (gtk_editable_get_text (GTK_EDITABLE (cell)), text))
    gtk_editable_set_text (GTK_EDITABLE (cell), text);
  g_object_set (cell, "width-chars", width, "max-width-chars", width, NULL);
}

static void
show_cells (SandChartGrid *self)
{
  guint n_rows = sand_chart_cells_get_n_rows (self->cells),
        n_columns = sand_chart_cells_get_n_columns (self->cells);
  guint n_shown = MIN (n_rows, MOST_CELLS / MAX (n_columns, 1));

  self->showing = TRUE;
  for (; self->n_rows > n_shown; self->n_rows--)
    gtk_grid_remove_row (self->grid, (int) self->n_rows - 1);
  for (; self->n_columns > n_columns; self->n_columns--)
    gtk_grid_remove_column (self->grid, (int) self->n_columns - 1);
  self->n_rows = n_shown;
  self->n_columns = n_columns;
  for (guint row = 0; row < n_shown; row++)
    for (guint column = 0; column < n_columns; column++)
      show_cell (self, row, column);
  self->showing = FALSE;
  sand_label_show (self->fault, n_shown < n_rows ? _ ("The rest of this chart is in the text.") : NULL);
}

void
sand_chart_grid_show (SandChartGrid *self, SandDocument *document, const char *path)
{
  g_autoptr (SandChartCells) before = g_steal_pointer (&self->written);

  if (self->document == NULL)
    {
      self->document = g_object_ref (document);
      self->path = g_strdup (path);
      g_signal_connect_object (document, "flush", G_CALLBACK (flush), self, G_CONNECT_SWAPPED);
    }

  self->written =
    sand_chart_cells_new (sand_parsed_scenario_lookup (sand_document_get_parsed (document), path));
  if (self->typed_in || self->n_awaited > 1
      || (before != NULL && sand_chart_cells_equal (before, self->written)))
    return;
  g_clear_pointer (&self->cells, sand_chart_cells_free);
  self->cells = sand_chart_cells_copy (self->written);
  show_cells (self);
}

/* Commands */

static void
paste_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (widget), NULL, on_chart_copied,
                                 g_object_ref (widget));
}

/* What is removed is the row or column that last had the focus, or else the last. */
static void
reshape_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SandChartGrid *self = SAND_CHART_GRID (widget);
  guint n_rows = sand_chart_cells_get_n_rows (self->cells);

  if (g_str_equal (action, "chart.add-row"))
    sand_chart_cells_add_row (self->cells);
  else if (g_str_equal (action, "chart.add-column"))
    sand_chart_cells_add_column (self->cells);
  else if (g_str_equal (action, "chart.remove-row"))
    sand_chart_cells_remove_row (self->cells, self->row > 0 && self->row < n_rows ? self->row : n_rows - 1);
  else
    sand_chart_cells_remove_column (
      self->cells, self->column > 0 && self->column < self->n_columns ? self->column : self->n_columns - 1);
  write_cells (self);
}

static void
sand_chart_grid_finalize (GObject *object)
{
  SandChartGrid *self = SAND_CHART_GRID (object);

  g_clear_pointer (&self->cells, sand_chart_cells_free);
  g_clear_pointer (&self->written, sand_chart_cells_free);
  g_clear_object (&self->document);
  g_free (self->path);
  G_OBJECT_CLASS (sand_chart_grid_parent_class)->finalize (object);
}

static void
sand_chart_grid_class_init (SandChartGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_chart_grid_finalize;

  gtk_widget_class_install_action (widget_class, "chart.paste", NULL, paste_cb);
  gtk_widget_class_install_action (widget_class, "chart.add-row", NULL, reshape_cb);
  gtk_widget_class_install_action (widget_class, "chart.add-column", NULL, reshape_cb);
  gtk_widget_class_install_action (widget_class, "chart.remove-row", NULL, reshape_cb);
  gtk_widget_class_install_action (widget_class, "chart.remove-column", NULL, reshape_cb);

  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/chart-grid.ui");
  gtk_widget_class_bind_template_child (widget_class, SandChartGrid, grid);
  gtk_widget_class_bind_template_child (widget_class, SandChartGrid, fault);
}

static void
sand_chart_grid_init (SandChartGrid *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
