/* The rows for an entity's properties.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-property-list.h"

#include "sand-property-row.h"
#include "sand-widgets.h"

struct _SandPropertyList
{
  GtkBox parent_instance;

  GtkBox *major;
  GtkExpander *more;
  GtkBox *minor; /* filled only while it is unfolded */

  SandEntity *entity;
  GSignalGroup *entity_signals;
  GHashTable *rows; /* by the name of their property */
};

G_DEFINE_FINAL_TYPE (SandPropertyList, sand_property_list, GTK_TYPE_BOX)

enum
{
  EDITED,
  TYPED,
  N_SIGNALS,
};

enum
{
  PROP_ENTITY = 1,
  N_PROPERTIES,
};

static guint signals[N_SIGNALS];
static GParamSpec *properties[N_PROPERTIES];

static void
on_edited (SandPropertyList *self, SandValue *value, SandPropertyRow *row)
{
  g_signal_emit (self, signals[EDITED], 0, sand_property_row_get_property (row)->name, value);
}

static void
on_typed (SandPropertyList *self, SandValue *value, SandPropertyRow *row)
{
  g_signal_emit (self, signals[TYPED], 0, sand_property_row_get_property (row)->name, value);
}

static gboolean
is_listed (const SandProperty *property)
{
  return !(property->flags & SAND_INTERNAL) && property->type != SAND_VALUE_TREE;
}

static gboolean
is_minor (const SandProperty *property)
{
  return (property->flags & SAND_MINOR) != 0;
}

/* Every piece's table begins with the same few rows, but what its own rules add matters more in play. */
static guint
find_first_slot (const SandKind *kind, gboolean minor)
{
  return minor ? 0 : (guint) (sand_kind_find (kind, "notes") + 1);
}

static void
fill (SandPropertyList *self, GtkBox *box)
{
  const SandKind *kind = sand_get_kind (self->entity);
  guint count = sand_kind_get_n_properties (kind);
  guint first = find_first_slot (kind, box == self->minor);

  for (guint i = 0; i < count; i++)
    {
      const SandProperty *property = sand_kind_get_property (kind, (first + i) % count);
      GtkWidget *row;

      if (!is_listed (property))
        continue;
      if (is_minor (property))
        gtk_widget_set_visible (GTK_WIDGET (self->more), TRUE);
      if (is_minor (property) != (box == self->minor))
        continue;

      row =
        sand_property_row_new (property, sand_get_game (self->entity), !sand_property_is_derived (property));
      g_signal_connect_object (row, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
      g_signal_connect_object (row, "typed", G_CALLBACK (on_typed), self, G_CONNECT_SWAPPED);
      g_hash_table_insert (self->rows, (gpointer) property->name, row);
      gtk_box_append (box, row);
    }
}

static void
show_value (SandPropertyList *self, SandPropertyRow *row)
{
  g_autoptr (SandValue) value =
    sand_dup (self->entity, sand_key_named (sand_property_row_get_property (row)->name));

  sand_property_row_set_value (row, value);
}

static void
update (SandPropertyList *self, GtkBox *box)
{
  if (gtk_widget_get_first_child (GTK_WIDGET (box)) == NULL)
    fill (self, box);

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (box)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    show_value (self, SAND_PROPERTY_ROW (child));
  gtk_widget_set_visible (GTK_WIDGET (box), gtk_widget_get_first_child (GTK_WIDGET (box)) != NULL);
}

static void
on_entity_changed (SandPropertyList *self, const char *name)
{
  SandPropertyRow *row = g_hash_table_lookup (self->rows, name);

  if (row != NULL)
    show_value (self, row);
}

static void
on_unfolded (SandPropertyList *self)
{
  if (self->entity != NULL && gtk_expander_get_expanded (self->more))
    update (self, self->minor);
}

static void
set_entity (SandPropertyList *self, SandEntity *entity)
{
  gboolean same_rows = entity != NULL && self->entity != NULL
                       && sand_get_kind (entity) == sand_get_kind (self->entity)
                       && sand_get_game (entity) == sand_get_game (self->entity);

  if (entity != self->entity)
    sand_fields_discard (GTK_WIDGET (self));
  if (!same_rows)
    {
      g_clear_object (&self->entity);
      g_hash_table_remove_all (self->rows);
      sand_box_clear (self->major);
      sand_box_clear (self->minor);
      gtk_widget_set_visible (GTK_WIDGET (self->more), FALSE);
    }

  if (g_set_object (&self->entity, entity))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ENTITY]);
  g_signal_group_set_target (self->entity_signals, entity);
  if (entity == NULL)
    {
      gtk_widget_set_visible (GTK_WIDGET (self->major), FALSE);
      return;
    }
  update (self, self->major);
  on_unfolded (self);
}

static void
sand_property_list_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_ENTITY)
    g_value_set_object (value, SAND_PROPERTY_LIST (object)->entity);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
sand_property_list_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_ENTITY)
    set_entity (SAND_PROPERTY_LIST (object), g_value_get_object (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
sand_property_list_finalize (GObject *object)
{
  SandPropertyList *self = SAND_PROPERTY_LIST (object);

  g_object_unref (self->entity_signals);
  g_hash_table_unref (self->rows);

  G_OBJECT_CLASS (sand_property_list_parent_class)->finalize (object);
}

static void
sand_property_list_dispose (GObject *object)
{
  SandPropertyList *self = SAND_PROPERTY_LIST (object);

  g_signal_group_set_target (self->entity_signals, NULL);
  g_hash_table_remove_all (self->rows);
  g_clear_object (&self->entity);

  G_OBJECT_CLASS (sand_property_list_parent_class)->dispose (object);
}

static void
sand_property_list_class_init (SandPropertyListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_property_list_dispose;
  G_OBJECT_CLASS (klass)->finalize = sand_property_list_finalize;
  G_OBJECT_CLASS (klass)->get_property = sand_property_list_get_property;
  G_OBJECT_CLASS (klass)->set_property = sand_property_list_set_property;

  properties[PROP_ENTITY] =
    g_param_spec_object ("entity", NULL, NULL, SAND_TYPE_ENTITY,
                         G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPERTIES, properties);

  signals[EDITED] = g_signal_new ("edited", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_POINTER);
  signals[TYPED] = g_signal_new ("typed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/property-list.ui");
  gtk_widget_class_bind_template_child (widget_class, SandPropertyList, major);
  gtk_widget_class_bind_template_child (widget_class, SandPropertyList, more);
  gtk_widget_class_bind_template_child (widget_class, SandPropertyList, minor);
  gtk_widget_class_bind_template_callback (widget_class, on_unfolded);
}

static void
sand_property_list_init (SandPropertyList *self)
{
  self->rows = g_hash_table_new (g_str_hash, g_str_equal);
  self->entity_signals = g_signal_group_new (SAND_TYPE_ENTITY);
  g_signal_group_connect_swapped (self->entity_signals, "changed", G_CALLBACK (on_entity_changed), self);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sand_property_list_refresh (SandPropertyList *self)
{
  GHashTableIter iter;
  gpointer row;

  g_return_if_fail (SAND_IS_PROPERTY_LIST (self));

  g_hash_table_iter_init (&iter, self->rows);
  while (g_hash_table_iter_next (&iter, NULL, &row))
    {
      const SandProperty *property = sand_property_row_get_property (row);

      if (sand_property_is_derived (property) || sand_property_names_pieces (property)
          || property->type == SAND_VALUE_SIDE)
        show_value (self, row);
    }
}
