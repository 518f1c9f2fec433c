/* The right half of the import dialog: each row as it will come in, and the means to mend or skip it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-import-dialog-private.h"
#include "sand-import-line.h"
#include "sand-widgets.h"

#define MOST_CELLS 60

static const SandImportRow *
get_shown (SandImportDialog *self, guint position)
{
  return position < self->shown->len ? self->shown->pdata[position] : NULL;
}

static const SandImportRow *
get_selected (SandImportDialog *self)
{
  return get_shown (self, gtk_single_selection_get_selected (self->selection));
}

/* The cells of the selected row */

static void
on_cell_typed (SandImportDialog *self, GtkEditable *entry)
{
  sand_import_correct (self->import, self->edited->line,
                       GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (entry), "column")),
                       gtk_editable_get_text (entry));
  sand_import_dialog_refresh (self);
}

static void
add_cell (SandImportDialog *self, guint column)
{
  const char *heading = sand_import_get_heading (self->import, column);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *entry =
    g_object_new (GTK_TYPE_ENTRY, "text", sand_import_get_cell (self->import, self->edited, column),
                  "width-chars", 12, "max-width-chars", 12, NULL);

  sand_widget_set_name (entry, heading);
  g_object_set_data (G_OBJECT (entry), "column", GUINT_TO_POINTER (column));
  g_signal_connect_object (entry, "changed", G_CALLBACK (on_cell_typed), self, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (box), sand_caption_new (heading, "caption"));
  gtk_box_append (GTK_BOX (box), entry);
  sand_flow_box_add (self->cells, box);
}

static void
mark_cells (SandImportDialog *self, const SandImportRow *row)
{
  for (GtkWidget *cell = gtk_widget_get_first_child (GTK_WIDGET (self->cells)); cell != NULL;
       cell = gtk_widget_get_next_sibling (cell))
    {
      GtkWidget *entry = sand_widget_find (cell, GTK_TYPE_ENTRY);
      gboolean bad = FALSE;

      for (guint i = 0; i < row->n_problems; i++)
        {
          const SandProblem *problem = sand_problems_get (self->result->problems, row->first_problem + i);

          bad |= problem->severity == SAND_SEVERITY_ERROR
                 && problem->column == GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (entry), "column")) + 1;
        }
      sand_widget_set_style (entry, "error", bad);
    }
}

/* The entries stay while their row is selected, since one may be being typed in. */
static void
show_editor (SandImportDialog *self)
{
  const SandImportRow *row = get_selected (self);
  g_autofree char *title =
    row != NULL ? sand_format (N_ ("Line {line}, as it is read"), row->source->line) : NULL;

  if (self->showing)
    return;
  gtk_widget_set_visible (self->row_editor, row != NULL);
  if (row == NULL || row->source != self->edited)
    while (gtk_widget_get_first_child (GTK_WIDGET (self->cells)) != NULL)
      gtk_flow_box_remove (self->cells, gtk_widget_get_first_child (GTK_WIDGET (self->cells)));
  self->edited = row != NULL ? row->source : NULL;
  if (row == NULL)
    return;

  if (gtk_widget_get_first_child (GTK_WIDGET (self->cells)) == NULL)
    for (guint column = 0; column < MIN (sand_import_get_n_columns (self->import), MOST_CELLS); column++)
      {
        g_autoptr (GPtrArray) written = sand_import_dup_cells (self->import, column, 1);

        if (written->len > 0)
          add_cell (self, column);
      }
  mark_cells (self, row);
  gtk_label_set_text (self->row_title, title);
  self->showing = TRUE;
  gtk_drop_down_set_selected (self->role, row->role - SAND_ROW_PIECE);
  self->showing = FALSE;
}

static void
on_role_chosen (SandImportDialog *self)
{
  if (self->showing || self->edited == NULL)
    return;
  sand_import_set_role (self->import, self->edited->line,
                        SAND_ROW_PIECE + gtk_drop_down_get_selected (self->role));
  sand_import_dialog_refresh (self);
}

/* The list */

/* Ticking a row that was left out makes it a unit. */
static void
on_ticked (SandImportDialog *self, gboolean wanted, SandImportLine *widget)
{
  guint line = sand_import_line_get_number (widget);

  if (wanted && !sand_import_is_skipped (self->import, line))
    sand_import_set_role (self->import, line, SAND_ROW_PIECE);
  sand_import_set_skipped (self->import, line, !wanted);
  sand_import_dialog_refresh (self);
}

static void
set_up_item (SandImportDialog *self, GtkListItem *item)
{
  GtkWidget *line = g_object_new (SAND_TYPE_IMPORT_LINE, NULL);

  g_signal_connect_object (line, "ticked", G_CALLBACK (on_ticked), self, G_CONNECT_SWAPPED);
  gtk_list_item_set_child (item, line);
  gtk_list_item_set_activatable (item, FALSE);
  g_ptr_array_add (self->items, item);
}

static void
tear_down_item (SandImportDialog *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->items, item);
}

static void
show_item (SandImportDialog *self, GtkListItem *item)
{
  const SandImportRow *row = get_shown (self, gtk_list_item_get_position (item));

  if (row != NULL)
    sand_import_line_show (SAND_IMPORT_LINE (gtk_list_item_get_child (item)), self->result, row,
                           sand_parsed_scenario_get_game (self->parsed));
}

/* The model only counts the rows, so the list keeps its place as they are read again. */
static void
count_items (SandImportDialog *self)
{
  GListStore *store = G_LIST_STORE (gtk_single_selection_get_model (self->selection));
  guint before = g_list_model_get_n_items (G_LIST_MODEL (store)), kept = MIN (before, self->shown->len);
  g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func (g_object_unref);

  while (kept + added->len < self->shown->len)
    g_ptr_array_add (added, g_object_new (G_TYPE_OBJECT, NULL));
  g_list_store_splice (store, kept, before - kept, added->pdata, added->len);
}

static gboolean
is_remarkable (SandImportDialog *self, const SandImportRow *row)
{
  return row->n_problems > 0 || row->skipped || row->news != NULL
         || (self->result->earlier >= 0 && row->piece != NULL && row->path == NULL);
}

static void
show_list (SandImportDialog *self)
{
  gboolean all = !gtk_check_button_get_active (self->only_remarks);
  guint selected = GTK_INVALID_LIST_POSITION;

  g_ptr_array_set_size (self->shown, 0);
  for (guint i = 0; self->result != NULL && i < self->result->rows->len; i++)
    {
      SandImportRow *row = self->result->rows->pdata[i];

      if (row->source == self->edited)
        selected = self->shown->len;
      if (all || is_remarkable (self, row) || row->source == self->edited)
        g_ptr_array_add (self->shown, row);
    }
  self->showing = TRUE;
  count_items (self);
  gtk_single_selection_set_selected (self->selection, selected);
  self->showing = FALSE;
  for (guint i = 0; i < self->items->len; i++)
    show_item (self, self->items->pdata[i]);
  show_editor (self);
}

/* All the rows that cannot be read, at once */

static void
on_skip_faulty (SandImportDialog *self)
{
  for (guint i = 0; i < self->result->rows->len; i++)
    {
      const SandImportRow *row = self->result->rows->pdata[i];

      if (row->faulty)
        sand_import_set_skipped (self->import, row->source->line, TRUE);
    }
  sand_import_dialog_refresh (self);
}

static void
on_keep_notes (SandImportDialog *self)
{
  for (guint i = 0; i < sand_problems_get_length (self->result->problems); i++)
    {
      const SandProblem *problem = sand_problems_get (self->result->problems, i);

      if (problem->severity == SAND_SEVERITY_ERROR && problem->column > 0)
        sand_import_keep_as_note (self->import, problem->line, problem->column - 1);
    }
  sand_import_dialog_refresh (self);
}

static void
focus_bad_cell (SandImportDialog *self)
{
  for (GtkWidget *cell = gtk_widget_get_last_child (GTK_WIDGET (self->cells)); cell != NULL;
       cell = gtk_widget_get_prev_sibling (cell))
    if (gtk_widget_has_css_class (sand_widget_find (cell, GTK_TYPE_ENTRY), "error"))
      gtk_widget_grab_focus (sand_widget_find (cell, GTK_TYPE_ENTRY));
}

/* Goes on to the next such row, from the top again after the last. */
static void
on_show_faulty (SandImportDialog *self)
{
  guint start = gtk_single_selection_get_selected (self->selection) + 1;

  for (guint i = 0; i < self->shown->len; i++)
    {
      guint position = (start + i) % self->shown->len;

      if (get_shown (self, position)->faulty)
        {
          gtk_single_selection_set_selected (self->selection, position);
          gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", position);
          focus_bad_cell (self);
          return;
        }
    }
}

/* The whole */

static void
show_counts (SandImportDialog *self)
{
  const SandImportResult *result = self->result;
  g_autofree char *label = result->earlier >= 0
                             ? g_strdup (_ ("Update the Pieces"))
                             : sand_format (NP_ ("Add {n} Piece", "Add {n} Pieces"),
                                            result->n_new + result->n_faulty + result->n_leaders);
  g_autofree char *summary =
    sand_format (N_ ("New: {new}. Updated: {updated}. Unchanged: {same}."), result->n_new + result->n_leaders,
                 result->n_changed, result->n_same);
  g_autofree char *faults =
    sand_format (NP_ ("{n} row cannot be read.", "{n} rows cannot be read."), result->n_faulty);

  gtk_button_set_label (self->confirm, label);
  gtk_label_set_text (self->summary, result->earlier >= 0
                                       ? summary
                                       : _ ("Click a row to correct it, or untick it to skip it."));
  gtk_label_set_text (self->fault_count, faults);
  gtk_button_set_label (GTK_BUTTON (self->skip_faulty),
                        result->n_faulty == 1 ? _ ("Skip It") : _ ("Skip Them"));
}

void
sand_import_dialog_show_rows (SandImportDialog *self)
{
  if (self->result != NULL)
    show_counts (self);
  sand_import_dialog_show_notices (self);
  gtk_widget_set_visible (self->leaders_row, self->result != NULL && self->result->n_unled > 0);
  gtk_widget_set_visible (self->faults, self->result != NULL && self->result->n_faulty > 0);
  gtk_widget_set_visible (self->removes_row, self->result != NULL && self->result->missing->len > 0);
  show_list (self);
}

static void
follow (gpointer object, const char *signal, GCallback callback, SandImportDialog *self)
{
  g_signal_connect_object (object, signal, callback, self, G_CONNECT_SWAPPED);
}

void
sand_import_dialog_init_rows (SandImportDialog *self)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  self->shown = g_ptr_array_new ();
  self->items = g_ptr_array_new ();
  self->selection = gtk_single_selection_new (G_LIST_MODEL (g_list_store_new (G_TYPE_OBJECT)));
  g_object_set (self->selection, "autoselect", FALSE, "can-unselect", TRUE, NULL);
  follow (factory, "setup", G_CALLBACK (set_up_item), self);
  follow (factory, "bind", G_CALLBACK (show_item), self);
  follow (factory, "teardown", G_CALLBACK (tear_down_item), self);
  follow (self->selection, "notify::selected", G_CALLBACK (show_editor), self);
  follow (self->role, "notify::selected", G_CALLBACK (on_role_chosen), self);
  follow (self->only_remarks, "toggled", G_CALLBACK (show_list), self);
  follow (self->show_faulty, "clicked", G_CALLBACK (on_show_faulty), self);
  follow (self->keep_notes, "clicked", G_CALLBACK (on_keep_notes), self);
  follow (self->skip_faulty, "clicked", G_CALLBACK (on_skip_faulty), self);
  gtk_list_view_set_factory (self->list, factory);
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (self->selection));
}
