/* The lines of an action's sheet.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-sheet-list.h"

#include "sand-sheet-cells.h"

/* How many lines stay in sight above the selected one, when the list turns a page. */
#define LINES_ABOVE 2

struct _SandSheetList
{
  GtkBox parent_instance;

  SandSheetCells *titles;
  GtkListView *list;
  GtkSingleSelection *selection;
  GtkWidget *empty;

  SandSheetModel *model;
  SandSheetRow *selected;
  GHashTable *cells; /* an item → the SandSheetCells that are bound to it */
  gboolean relisted; /* since the list was last laid out */
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (SandSheetList, sand_sheet_list, GTK_TYPE_BOX)

enum
{
  SELECTED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static int
count_items (SandSheetList *self)
{
  return (int) g_list_model_get_n_items (G_LIST_MODEL (self->selection));
}

/* NULL for a seat's name, and beyond either end. */
static SandSheetRow *
get_row (SandSheetList *self, int position)
{
  g_autoptr (GObject) item =
    position >= 0 ? g_list_model_get_item (G_LIST_MODEL (self->selection), position) : NULL;

  return SAND_IS_SHEET_ROW (item) ? SAND_SHEET_ROW (item) : NULL;
}

static int
get_position (SandSheetList *self)
{
  return (int) gtk_single_selection_get_selected (self->selection);
}

/* It turns a whole page at the bottom, so that the rows to come can be read and do not creep. */
static void
scroll_to (SandSheetList *self, int position)
{
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list));
  double line = gtk_adjustment_get_upper (adjustment) / count_items (self);
  double top = gtk_adjustment_get_value (adjustment), page = gtk_adjustment_get_page_size (adjustment);

  if (self->relisted || page <= (LINES_ABOVE + 1) * line)
    gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u",
                                position > 1 ? position : 0);
  else if ((position - 1) * line < top || (position + 1) * line > top + page)
    gtk_adjustment_set_value (adjustment, (position - LINES_ABOVE) * line);
}

static void
on_selected (SandSheetList *self)
{
  if (!self->updating && g_set_object (&self->selected, get_row (self, get_position (self))))
    g_signal_emit (self, signals[SELECTED], 0);
}

static void
select_position (SandSheetList *self, int position)
{
  gtk_single_selection_set_selected (self->selection, position);
  scroll_to (self, position);
  on_selected (self);
}

static void
on_setup (SandSheetList *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (SAND_TYPE_SHEET_CELLS, NULL));
}

static void
on_bind (SandSheetList *self, GtkListItem *item)
{
  gtk_list_item_set_selectable (item, SAND_IS_SHEET_ROW (gtk_list_item_get_item (item)));
  sand_sheet_cells_show (SAND_SHEET_CELLS (gtk_list_item_get_child (item)), gtk_list_item_get_item (item));
  g_hash_table_insert (self->cells, gtk_list_item_get_item (item), gtk_list_item_get_child (item));
}

static void
on_unbind (SandSheetList *self, GtkListItem *item)
{
  if (g_hash_table_lookup (self->cells, gtk_list_item_get_item (item)) == gtk_list_item_get_child (item))
    g_hash_table_remove (self->cells, gtk_list_item_get_item (item));
  sand_sheet_cells_show (SAND_SHEET_CELLS (gtk_list_item_get_child (item)), NULL);
}

static void
on_relisted (SandSheetList *self)
{
  self->relisted = TRUE;
  gtk_widget_set_visible (self->empty, count_items (self) == 0);
}

static void
on_laid_out (SandSheetList *self)
{
  self->relisted = FALSE;
}

static void
sand_sheet_list_finalize (GObject *object)
{
  SandSheetList *self = SAND_SHEET_LIST (object);

  g_clear_object (&self->model);
  g_clear_object (&self->selected);
  g_hash_table_unref (self->cells);

  G_OBJECT_CLASS (sand_sheet_list_parent_class)->finalize (object);
}

static void
sand_sheet_list_class_init (SandSheetListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_sheet_list_finalize;

  signals[SELECTED] = g_signal_new ("selected", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);

  g_type_ensure (SAND_TYPE_SHEET_CELLS);
  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/sheet-list.ui");
  gtk_widget_class_bind_template_child (widget_class, SandSheetList, titles);
  gtk_widget_class_bind_template_child (widget_class, SandSheetList, list);
  gtk_widget_class_bind_template_child (widget_class, SandSheetList, selection);
  gtk_widget_class_bind_template_child (widget_class, SandSheetList, empty);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_laid_out);
  gtk_widget_class_bind_template_callback (widget_class, on_relisted);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
}

static void
sand_sheet_list_init (SandSheetList *self)
{
  self->cells = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sand_sheet_list_set_model (SandSheetList *self, SandSheetModel *model)
{
  gtk_single_selection_set_model (self->selection, model != NULL ? sand_sheet_model_get_items (model) : NULL);
  g_set_object (&self->model, model);
  if (model != NULL)
    sand_sheet_cells_show_titles (self->titles, sand_sheet_model_get_action (model));
}

static int
find (SandSheetList *self, SandSheetRow *row)
{
  guint position;

  return row != NULL
             && g_list_store_find (G_LIST_STORE (sand_sheet_model_get_items (self->model)), row, &position)
           ? (int) position
           : -1;
}

/* The first open row from @start on and round again, or else the first of all. */
static void
select_open (SandSheetList *self, int start)
{
  for (int i = 0; i < count_items (self); i++)
    {
      SandSheetRow *row = get_row (self, (start + i) % count_items (self));

      if (row != NULL && sand_sheet_row_get_taken (row) == NULL)
        {
          select_position (self, (start + i) % count_items (self));
          return;
        }
    }

  if (find (self, self->selected) < 0 && count_items (self) > 1)
    select_position (self, 1);
  on_selected (self);
}

void
sand_sheet_list_update (SandSheetList *self)
{
  int position = MAX (0, get_position (self));
  GHashTableIter iter;
  gpointer item, cells;

  self->updating = TRUE;
  sand_sheet_model_update (self->model);
  self->updating = FALSE;

  if (find (self, self->selected) >= 0)
    gtk_single_selection_set_selected (self->selection, find (self, self->selected));
  else
    select_open (self, position < count_items (self) ? position : 0);

  g_hash_table_iter_init (&iter, self->cells);
  while (g_hash_table_iter_next (&iter, &item, &cells))
    sand_sheet_cells_show (cells, item);
}

void
sand_sheet_list_update_row (SandSheetList *self, SandSheetRow *row)
{
  if (g_hash_table_contains (self->cells, row))
    sand_sheet_cells_show (g_hash_table_lookup (self->cells, row), row);
}

SandSheetRow *
sand_sheet_list_get_selected (SandSheetList *self)
{
  return self->selected;
}

gboolean
sand_sheet_list_select (SandSheetList *self, SandSheetRow *row)
{
  int position = find (self, row);

  if (position >= 0)
    select_position (self, position);
  return position >= 0;
}

void
sand_sheet_list_move (SandSheetList *self, int way)
{
  for (int i = get_position (self) + way; i >= 0 && i < count_items (self); i += way)
    if (get_row (self, i) != NULL)
      {
        select_position (self, i);
        return;
      }
}

void
sand_sheet_list_move_to_seat (SandSheetList *self, int way)
{
  for (int i = get_position (self) + way; i > 0 && i < count_items (self); i += way)
    if (get_row (self, i - 1) == NULL)
      {
        select_position (self, i);
        return;
      }
}

void
sand_sheet_list_move_to_open (SandSheetList *self)
{
  select_open (self, get_position (self) + 1);
}
