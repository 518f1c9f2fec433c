/* The forms of a field that hold other fields: a list, and a record.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-field-private.h"
#include "sand-property-row.h"

static guint
get_index (GtkWidget *child)
{
  guint index = 0;

  while ((child = gtk_widget_get_prev_sibling (child)) != NULL)
    index++;
  return index;
}

/* A list shows a field for each item, and then an empty one that adds another. */
static SandValue *
replace_item (SandField *self, SandValue *item, GtkWidget *field)
{
  guint index = get_index (gtk_widget_get_parent (field));
  guint length = sand_value_get_length (self->value);
  g_autoptr (GPtrArray) items = g_ptr_array_new ();

  for (guint i = 0; i <= length; i++)
    {
      SandValue *kept = i < length ? sand_value_get_item (self->value, i) : NULL;

      if (i == index)
        kept = item;
      if (kept != NULL)
        g_ptr_array_add (items, sand_value_ref (kept));
    }
  return sand_value_new_list ((SandValue **) items->pdata, items->len);
}

static void
on_item_edited (SandField *self, SandValue *item, GtkWidget *field)
{
  sand_field_propose (self, replace_item (self, item, field));
}

static void
on_item_typed (SandField *self, SandValue *item, GtkWidget *field)
{
  sand_field_report_typing (self, replace_item (self, item, field));
}

static void
on_item_removed (SandField *self, GtkWidget *button)
{
  sand_field_propose (self, sand_value_remove (self->value, get_index (gtk_widget_get_parent (button))));
}

static GtkWidget *
item_new (SandField *self)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);
  GtkWidget *field = sand_field_new_for_item (self);
  GtkWidget *remove = sand_icon_button_new ("sand-minus-symbolic", _ ("Remove"));

  gtk_widget_set_hexpand (field, TRUE);
  if (GTK_IS_MENU_BUTTON (SAND_FIELD (field)->control))
    gtk_widget_set_halign (field, GTK_ALIGN_START);
  g_signal_connect_object (field, "edited", G_CALLBACK (on_item_edited), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (field, "typed", G_CALLBACK (on_item_typed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (field, "rejected", G_CALLBACK (sand_field_reject), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (remove, "clicked", G_CALLBACK (on_item_removed), self, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (line), field);
  gtk_box_append (GTK_BOX (line), remove);
  gtk_box_append (GTK_BOX (self->control), line);
  return line;
}

static GtkWidget *
build_box (SandField *self)
{
  self->control = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  return self->control;
}

static void
show_list (SandField *self)
{
  guint length = sand_value_get_length (self->value);
  GtkWidget *line = gtk_widget_get_first_child (self->control);

  for (guint i = 0; i <= length; i++)
    {
      if (line == NULL)
        line = item_new (self);
      sand_field_set_value (SAND_FIELD (gtk_widget_get_first_child (line)),
                            i < length ? sand_value_get_item (self->value, i) : NULL);
      gtk_widget_set_visible (gtk_widget_get_last_child (line), i < length);
      line = gtk_widget_get_next_sibling (line);
    }

  while (line != NULL)
    {
      GtkWidget *spare = line;

      line = gtk_widget_get_next_sibling (line);
      gtk_box_remove (GTK_BOX (self->control), spare);
    }
}

const SandFieldForm sand_field_list = { build_box, show_list, TRUE, NULL };

static SandValue *
replace_part (SandField *self, SandValue *part, SandPropertyRow *row)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new ();

  for (const SandProperty *field = self->property->fields; field->name != NULL; field++)
    {
      SandValue *kept = field == sand_property_row_get_property (row)
                          ? part
                          : sand_value_get_field (self->value, sand_key_named (field->name));

      g_ptr_array_add (parts, kept != NULL ? sand_value_ref (kept) : sand_property_dup_initial (field));
    }
  return sand_value_new_record (self->property->fields, (SandValue **) parts->pdata);
}

static void
on_part_edited (SandField *self, SandValue *part, SandPropertyRow *row)
{
  sand_field_propose (self, replace_part (self, part, row));
}

static void
on_part_typed (SandField *self, SandValue *part, SandPropertyRow *row)
{
  sand_field_report_typing (self, replace_part (self, part, row));
}

static GtkWidget *
build_record (SandField *self)
{
  build_box (self);
  for (const SandProperty *field = self->property->fields; field->name != NULL; field++)
    {
      GtkWidget *row = sand_property_row_new (field, self->game, TRUE);

      g_signal_connect_object (row, "edited", G_CALLBACK (on_part_edited), self, G_CONNECT_SWAPPED);
      g_signal_connect_object (row, "typed", G_CALLBACK (on_part_typed), self, G_CONNECT_SWAPPED);
      gtk_box_append (GTK_BOX (self->control), row);
    }
  return self->control;
}

static void
show_record (SandField *self)
{
  for (GtkWidget *child = gtk_widget_get_first_child (self->control); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      SandPropertyRow *row = SAND_PROPERTY_ROW (child);

      sand_property_row_set_value (
        row, sand_value_get_field (self->value, sand_key_named (sand_property_row_get_property (row)->name)));
    }
}

const SandFieldForm sand_field_record = { build_record, show_record, TRUE, NULL };
