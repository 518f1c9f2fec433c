/* A property's label beside its field.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-property-row.h"

#include "sand-column-layout.h"
#include "sand-widgets.h"

struct _SandPropertyRow
{
  GtkBox parent_instance;

  GtkBox *line;
  GtkLabel *label;
  GtkLabel *fault;

  const SandProperty *property;
  SandField *field;
};

G_DEFINE_FINAL_TYPE (SandPropertyRow, sand_property_row, GTK_TYPE_BOX)

enum
{
  EDITED,
  TYPED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
on_edited (SandPropertyRow *self, SandValue *value)
{
  sand_label_show (self->fault, NULL);
  g_signal_emit (self, signals[EDITED], 0, value);
}

static void
on_typed (SandPropertyRow *self, SandValue *value)
{
  g_signal_emit (self, signals[TYPED], 0, value);
}

static void
on_rejected (SandPropertyRow *self, const char *sentence)
{
  sand_label_show (self->fault, sentence);
}

static void
sand_property_row_class_init (SandPropertyRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  signals[EDITED] = g_signal_new ("edited", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[TYPED] = g_signal_new ("typed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);

  g_type_ensure (SAND_TYPE_COLUMN_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/property-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SandPropertyRow, line);
  gtk_widget_class_bind_template_child (widget_class, SandPropertyRow, label);
  gtk_widget_class_bind_template_child (widget_class, SandPropertyRow, fault);
}

static void
sand_property_row_init (SandPropertyRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sand_property_row_new (const SandProperty *property, SandGame *game, gboolean editable)
{
  SandPropertyRow *self = g_object_new (SAND_TYPE_PROPERTY_ROW, NULL);
  const char *label = property->label != NULL ? _ (property->label) : property->name;

  self->property = property;
  self->field = SAND_FIELD (sand_field_new (property, label, game, editable));
  gtk_label_set_text (self->label, label);
  if (property->blurb != NULL)
    gtk_widget_set_tooltip_text (GTK_WIDGET (self->label), _ (property->blurb));

  if (sand_field_is_wide (self->field))
    {
      gtk_orientable_set_orientation (GTK_ORIENTABLE (self->line), GTK_ORIENTATION_VERTICAL);
      gtk_widget_add_css_class (GTK_WIDGET (self), "wide");
    }
  gtk_box_append (self->line, GTK_WIDGET (self->field));
  g_signal_connect_object (self->field, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->field, "typed", G_CALLBACK (on_typed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->field, "rejected", G_CALLBACK (on_rejected), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

void
sand_property_row_widen (SandPropertyRow *self)
{
  g_object_set (self->label, "hexpand", FALSE, "width-chars", 9, NULL);
  gtk_widget_set_hexpand (GTK_WIDGET (self->field), TRUE);
}

const SandProperty *
sand_property_row_get_property (SandPropertyRow *self)
{
  return self->property;
}

SandField *
sand_property_row_get_field (SandPropertyRow *self)
{
  return self->field;
}

void
sand_property_row_set_value (SandPropertyRow *self, SandValue *value)
{
  sand_field_set_value (self->field, value);
  if (!sand_field_holds_typing (self->field))
    sand_label_show (self->fault, NULL);
}
