/* The facts of one unit on a sheet.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-army-sheet-row-facts.h"

#include "sand-property-row.h"
#include "sand-widgets.h"

struct _SandArmySheetRowFacts
{
  GtkBox parent_instance;

  SandPendingAction *pending;
  SandPiece *piece;
};

G_DEFINE_FINAL_TYPE (SandArmySheetRowFacts, sand_army_sheet_row_facts, GTK_TYPE_BOX)

static const SandProperty *
get_fields (SandPendingAction *pending)
{
  const SandAction *action = sand_pending_action_get_action (pending);
  int index = sand_action_find_argument (action, ARG_ROWS);

  return index >= 0 ? action->arguments[index].property.item->fields : NULL;
}

static SandValue *
get_rows (SandArmySheetRowFacts *self)
{
  return sand_request_get (sand_pending_action_get_request (self->pending), ARG_ROWS);
}

/* The piece's record and its place in the list, or NULL. */
static SandValue *
find_record (SandArmySheetRowFacts *self, guint *index)
{
  for (*index = 0; *index < sand_value_get_length (get_rows (self)); (*index)++)
    {
      SandValue *record = sand_value_get_item (get_rows (self), *index);

      if (g_str_equal (sand_value_get_text (sand_value_get_field (record, FIELD_PIECE)),
                       sand_get_id (self->piece)))
        return record;
    }
  return NULL;
}

static void
on_edited (SandArmySheetRowFacts *self, SandValue *value, SandPropertyRow *row)
{
  const SandProperty *fields = get_fields (self->pending);
  g_autoptr (GPtrArray) parts = g_ptr_array_new ();
  guint index;
  SandValue *record = find_record (self, &index);
  g_autoptr (SandValue) others = record != NULL ? sand_value_remove (get_rows (self), index) : NULL;

  for (const SandProperty *field = fields; field->name != NULL; field++)
    {
      SandValue *part = field == sand_property_row_get_property (row)
                          ? value
                          : sand_value_get_field (record, sand_key_named (field->name));

      if (g_str_equal (field->name, "piece"))
        g_ptr_array_add (parts, sand_value_new_text (sand_get_id (self->piece)));
      else
        g_ptr_array_add (parts, part != NULL ? sand_value_ref (part) : NULL);
    }

  sand_pending_action_set (self->pending, sand_key_get_name (ARG_ROWS),
                           sand_value_append (record != NULL ? others : get_rows (self),
                                              sand_value_new_record (fields, (SandValue **) parts->pdata)));
}

static void
fill (SandArmySheetRowFacts *self)
{
  for (const SandProperty *field = get_fields (self->pending); field != NULL && field->name != NULL; field++)
    if (!g_str_equal (field->name, "piece"))
      {
        GtkWidget *row = sand_property_row_new (
          field, sand_request_get_game (sand_pending_action_get_request (self->pending)), TRUE);

        g_signal_connect_object (row, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
        gtk_box_append (GTK_BOX (self), row);
      }
}

/* Until it is corrected, a fact is what the unit would have if it acted alone. */
static void
show_values (SandArmySheetRowFacts *self)
{
  g_autoptr (SandRequest) alone =
    sand_request_new (sand_request_get_game (sand_pending_action_get_request (self->pending)),
                      sand_pending_action_get_action (self->pending));
  guint index;
  SandValue *record = find_record (self, &index);

  sand_request_set_piece (alone, ARG_PIECE, self->piece);
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      const char *name = sand_property_row_get_property (SAND_PROPERTY_ROW (child))->name;
      SandValue *given = sand_value_get_field (record, sand_key_named (name));

      sand_property_row_set_value (SAND_PROPERTY_ROW (child),
                                   given != NULL ? given : sand_request_get (alone, sand_key_named (name)));
    }
}

static void
sand_army_sheet_row_facts_dispose (GObject *object)
{
  SandArmySheetRowFacts *self = SAND_ARMY_SHEET_ROW_FACTS (object);

  g_clear_object (&self->pending);
  g_clear_object (&self->piece);
  G_OBJECT_CLASS (sand_army_sheet_row_facts_parent_class)->dispose (object);
}

static void
sand_army_sheet_row_facts_class_init (SandArmySheetRowFactsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sand_army_sheet_row_facts_dispose;
}

static void
sand_army_sheet_row_facts_init (SandArmySheetRowFacts *self)
{
  g_object_set (self, "spacing", 18, "halign", GTK_ALIGN_START, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "facts");
}

void
sand_army_sheet_row_facts_show (SandArmySheetRowFacts *self, SandPendingAction *pending, SandPiece *piece)
{
  gboolean shown = pending != NULL && piece != NULL && get_fields (pending) != NULL;

  if (g_set_object (&self->piece, piece))
    sand_fields_discard (GTK_WIDGET (self));
  if (g_set_object (&self->pending, pending))
    sand_box_clear (GTK_BOX (self));
  if (shown && gtk_widget_get_first_child (GTK_WIDGET (self)) == NULL)
    fill (self);
  if (shown)
    show_values (self);
  gtk_widget_set_visible (GTK_WIDGET (self), shown);
}
