/* Keeping a card's rows in step with a list of properties.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-row-list.h"

typedef struct
{
  char *key;
  SandProperty property;
  SandGame *described_by, *game;
  GtkWidget *widget;
} Row;

struct _SandRowList
{
  GtkBox parent_instance;

  GPtrArray *rows;
  guint n_listed;
};

G_DEFINE_FINAL_TYPE (SandRowList, sand_row_list, GTK_TYPE_BOX)

char *
sand_property_dup_row_key (const SandProperty *property)
{
  GString *key = g_string_new (NULL);

  g_string_printf (key, "%s %s %d %g %g", property->name, property->label != NULL ? property->label : "",
                   property->type, property->min, property->max);
  for (const SandChoice *choice = property->choices; choice != NULL && choice->name != NULL; choice++)
    g_string_append_printf (key, " %s=%s", choice->name, choice->label != NULL ? choice->label : "");
  return g_string_free (key, FALSE);
}

static void
free_row (gpointer data)
{
  g_autofree Row *row = data;

  sand_fields_discard (row->widget);
  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (row->widget)), row->widget);
  g_object_unref (row->described_by);
  g_object_unref (row->game);
  g_free (row->key);
}

static void
on_edited (SandRowList *self, SandValue *value, SandPropertyRow *row)
{
  sand_property_row_set_value (row, value);
  g_signal_emit_by_name (self, "edited", sand_property_row_get_property (row)->name, value);
}

void
sand_row_list_add (SandRowList *self, const SandProperty *property, SandValue *value, SandGame *game)
{
  g_autofree char *key = sand_property_dup_row_key (property);
  Row *row = self->n_listed < self->rows->len ? self->rows->pdata[self->n_listed] : NULL;

  if (row == NULL || !g_str_equal (row->key, key))
    {
      g_ptr_array_set_size (self->rows, (int) self->n_listed);
      row = g_new0 (Row, 1);
      *row = (Row){ g_steal_pointer (&key), *property, .described_by = g_object_ref (game) };
      row->widget = sand_property_row_new (&row->property, game, TRUE);
      g_signal_connect_object (row->widget, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
      gtk_box_append (GTK_BOX (self), row->widget);
      g_ptr_array_add (self->rows, row);
    }

  sand_property_row_set_value (SAND_PROPERTY_ROW (row->widget), value);
  g_set_object (&row->game, game);
  self->n_listed++;
}

void
sand_row_list_end (SandRowList *self)
{
  g_ptr_array_set_size (self->rows, (int) self->n_listed);
  gtk_widget_set_visible (GTK_WIDGET (self), self->n_listed > 0);
  self->n_listed = 0;
}

static void
sand_row_list_dispose (GObject *object)
{
  g_clear_pointer (&SAND_ROW_LIST (object)->rows, g_ptr_array_unref);
  G_OBJECT_CLASS (sand_row_list_parent_class)->dispose (object);
}

static void
sand_row_list_class_init (SandRowListClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sand_row_list_dispose;

  g_signal_new ("edited", SAND_TYPE_ROW_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_STRING, G_TYPE_POINTER);
}

static void
sand_row_list_init (SandRowList *self)
{
  self->rows = g_ptr_array_new_with_free_func (free_row);
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "visible", FALSE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "card");
  gtk_widget_add_css_class (GTK_WIDGET (self), "rows");
}
