/* A form's rows, and how what is entered in them reaches the text.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-damage-panel.h"
#include "sand-form-private.h"
#include "sand-row-list.h"
#include "sand-yaml-writer.h"

/* The pause after which text that is still being typed goes to the draft. */
#define PAUSE_MS 300

/* Damage */

typedef struct
{
  char *name;
  SandValue *value, *full;
} Tick;

static void
free_tick (gpointer data)
{
  g_autofree Tick *tick = data;

  g_free (tick->name);
  sand_value_unref (tick->value);
  sand_value_unref (tick->full);
}

/* The full number is written too, since a scenario that leaves it out starts undamaged. */
static void
write_tick (SandScenarioEdit *edit, GPtrArray *selection, const char *piece, gpointer data)
{
  const Tick *tick = data;
  g_autofree char *path = g_strjoin ("/", piece, tick->name, NULL);
  g_autofree char *full_path = g_strconcat (piece, "/full-", tick->name, NULL);

  sand_scenario_edit_set (edit, path, tick->value);
  if (tick->full != NULL)
    sand_scenario_edit_set (edit, full_path, tick->full);
}

static void
on_ticked (SandForm *self, SandPiece *piece, const char *property, int number)
{
  const char *path = sand_parsed_scenario_get_path (sand_document_get_parsed (self->document), piece);
  g_autofree char *full_name = g_strconcat ("full-", property, NULL);
  Tick tick;

  if (path == NULL)
    return;
  tick = (Tick){ .name = g_strdup (property), .value = sand_value_new_int (number) };
  if (sand_find_property (piece, sand_key_named (full_name)) != NULL)
    tick.full = sand_dup (piece, sand_key_named (full_name));
  sand_document_edit (
    self->document, (SandEditRequest){ .make = write_tick, path, g_memdup2 (&tick, sizeof tick), free_tick });
}

void
sand_form_add_damage (SandForm *self, SandView *view, SandPiece *piece)
{
  SandFormItem *item = sand_form_list_item (self, g_strdup ("damage"));

  if (item->widget == NULL)
    {
      item->widget = g_object_new (SAND_TYPE_DAMAGE_PANEL, NULL);
      g_signal_connect_object (item->widget, "ticked", G_CALLBACK (on_ticked), self, G_CONNECT_SWAPPED);
      gtk_box_append (GTK_BOX (self), item->widget);
    }
  sand_damage_panel_show (SAND_DAMAGE_PANEL (item->widget), view, piece);
  g_set_object (&item->game, sand_view_get_game (view));
}

/* Rows */

/* A value that is on its way from a row to the text. */
typedef struct
{
  SandPropertyRow *row;
  SandGame *described_by;
  char *name;
  SandFormWrite *write;
  SandValue *value;
  SandNode *tree;
} Entry;

static void
free_entry (gpointer data)
{
  g_autofree Entry *entry = data;

  g_clear_pointer (&entry->tree, sand_node_unref);
  sand_value_unref (entry->value);
  g_object_unref (entry->row);
  g_object_unref (entry->described_by);
  g_free (entry->name);
}

static void
write_entry (SandScenarioEdit *edit, GPtrArray *selection, const char *path, gpointer data)
{
  const Entry *entry = data;

  if (entry->write != NULL)
    entry->write (edit, path, entry->value);
  else if (entry->tree != NULL)
    sand_yaml_editor_set (sand_scenario_edit_get_yaml_editor (edit), path, sand_node_ref (entry->tree));
  else if (path != NULL)
    sand_scenario_edit_set (edit, path, entry->value);
  else
    sand_scenario_edit_set_pieces (edit, selection, entry->name, entry->value);
}

static void
on_entry_written (SandDocument *document, const GError *refusal, gpointer data)
{
  const Entry *entry = data;
  GtkWidget *form = gtk_widget_get_ancestor (GTK_WIDGET (entry->row), SAND_TYPE_FORM);
  SandFormItem *item = form != NULL ? g_object_get_data (G_OBJECT (entry->row), "item") : NULL;

  if (item == NULL || item->awaited != entry)
    {
      if (refusal != NULL)
        sand_document_notify (document, refusal->message);
      return;
    }

  item->awaited = NULL;
  /* A record may be refused only because it is half filled in, so it stays to be finished. */
  if (refusal != NULL && (item->property.type == SAND_VALUE_RECORD || item->is_tree))
    sand_property_row_set_value (entry->row, entry->value);
  if (refusal != NULL)
    sand_field_reject (sand_property_row_get_field (entry->row), refusal->message);
  else
    sand_form_refresh (SAND_FORM (form));
}

/* FALSE if @value is to be YAML, and is not. */
static gboolean
prepare_entry (const SandFormItem *item, SandValue *value, SandEditRequest *request, GError **error)
{
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);
  Entry entry = { g_object_ref (SAND_PROPERTY_ROW (item->widget)),
                  g_object_ref (item->described_by),
                  g_strdup (item->property.name),
                  item->write,
                  sand_value_ref (value),
                  item->is_tree && value != NULL ? sand_yaml_parse (sand_value_get_text (value), problems)
                                                 : NULL };

  *request = (SandEditRequest){
    .make = write_entry, item->path, g_memdup2 (&entry, sizeof entry), free_entry, on_entry_written
  };
  if (sand_problems_propagate (problems, error))
    return TRUE;
  free_entry (request->data);
  return FALSE;
}

static void
on_pause (gpointer data)
{
  SandForm *self = data;
  SandEditRequest request;

  self->pause = 0;
  if (prepare_entry (self->typed_in, self->typed, &request, NULL))
    sand_document_keep_typing (self->document, request);
}

static void
on_typed (SandForm *self, SandValue *value, SandPropertyRow *row)
{
  g_clear_pointer (&self->typed, sand_value_unref);
  self->typed = value != NULL ? sand_value_ref (value) : NULL;
  self->typed_in = g_object_get_data (G_OBJECT (row), "item");
  if (self->pause == 0)
    self->pause = g_timeout_add_once (PAUSE_MS, on_pause, self);
}

static void
on_edited (SandForm *self, SandValue *value, SandPropertyRow *row)
{
  SandFormItem *item = g_object_get_data (G_OBJECT (row), "item");
  g_autoptr (SandGame) schema_holder = NULL;
  g_autoptr (GError) error = NULL;
  SandEditRequest request;

  if (self->filling)
    return;
  g_clear_handle_id (&self->pause, g_source_remove);
  if (!prepare_entry (item, value, &request, &error))
    {
      sand_property_row_set_value (row, value);
      sand_field_reject (sand_property_row_get_field (row), error->message);
      return;
    }

  schema_holder = g_object_ref (item->described_by);
  g_object_ref (row);
  item->awaited = request.data;
  sand_document_edit (self->document, request);
  /* Until the text has it, the row shows what was asked for, so that a second click adds to the first. */
  if (gtk_widget_get_parent (GTK_WIDGET (row)) != NULL && item->awaited != NULL)
    sand_property_row_set_value (row, value);
  g_object_unref (row);
}

static void
build_row (SandForm *self, SandFormItem *item, const SandProperty *property, const char *path)
{
  item->property = *property;
  item->property.label = item->label = g_strdup (property->label);
  item->path = g_strdup (path);
  item->is_tree = property->type == SAND_VALUE_TREE;
  item->described_by = g_object_ref (sand_document_get_game (self->document));
  if (item->is_tree)
    {
      item->property.type = SAND_VALUE_TEXT;
      item->property.flags |= SAND_PROSE;
    }
  item->widget =
    sand_property_row_new (&item->property, item->described_by, !sand_property_is_derived (property));
  if (property->type == SAND_VALUE_TEXT || property->type == SAND_VALUE_ID
      || (property->item != NULL && property->item->type == SAND_VALUE_ID))
    sand_property_row_widen (SAND_PROPERTY_ROW (item->widget));
  g_object_set_data (G_OBJECT (item->widget), "item", item);
  g_signal_connect_object (item->widget, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (item->widget, "typed", G_CALLBACK (on_typed), self, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (self->section->card), item->widget);
}

void
sand_form_add_row_full (SandForm *self,
                        const SandProperty *property,
                        const char *path,
                        SandValue *value,
                        SandFormWrite *write)
{
  g_autofree char *key = sand_property_dup_row_key (property);
  SandFormItem *item = sand_form_list_item (self, g_strjoin (" ", "row", key, path, NULL));
  SandGame *game = sand_document_get_game (self->document);
  g_autoptr (GString) yaml = g_string_new (NULL);
  g_autoptr (SandValue) typed = NULL;

  if (item->widget == NULL)
    build_row (self, item, property, path);
  item->write = write;
  if (item->is_tree && value != NULL)
    {
      sand_yaml_write_flow (sand_value_get_tree (value), 0, yaml);
      value = typed = sand_value_new_text (yaml->str);
    }
  else if (value != NULL && property->flags & SAND_REFLOWED)
    {
      g_autofree char *paragraphs = sand_prose_reflow (sand_value_get_text (value));

      value = typed = sand_value_new_text (paragraphs);
    }
  sand_field_set_game (sand_property_row_get_field (SAND_PROPERTY_ROW (item->widget)), game);
  if (item->awaited == NULL)
    sand_property_row_set_value (SAND_PROPERTY_ROW (item->widget), value);
  g_set_object (&item->game, game);
}

void
sand_form_add_row (SandForm *self, const SandProperty *property, const char *path, SandValue *value)
{
  sand_form_add_row_full (self, property, path, value, NULL);
}

void
sand_form_add_field (SandForm *self, const SandProperty *field, const char *holder, const SandValue *record)
{
  g_autofree char *path = g_strjoin ("/", holder, field->name, NULL);

  sand_form_add_row (self, field, path, sand_value_get_field (record, sand_key_named (field->name)));
}

void
sand_form_add_key (SandForm *self,
                   const SandProperty *property,
                   const char *holder,
                   const char *key,
                   SandFormWrite *write)
{
  g_autofree char *path = g_build_path ("/", holder, key, NULL);
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);
  g_autoptr (SandValue) value = sand_property_read (
    property, sand_parsed_scenario_lookup (sand_document_get_parsed (self->document), path), NULL, problems);

  if (value == NULL && write == NULL)
    value = sand_property_dup_initial (property);
  sand_form_add_row_full (self, property, path, value, write);
}
