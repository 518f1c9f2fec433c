/* Keeping a form's widgets in step with its list of rows.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-form.h"

#include "sand-damage-panel.h"
#include "sand-row-list.h"
#include "sand-widgets.h"
#include "sand-yaml-writer.h"

#define INDENT 18
/* The pause after which text that is still being typed goes to the draft. */
#define PAUSE_MS 300

typedef struct
{
  char *key; /* what it shows, in so far as that decides its widgets */
  GtkWidget *widget;
  GtkWidget *card, *buttons; /* of a section */

  /* Of a row */
  SandProperty property;
  char *label, *path;
  SandFormWrite *write;
  gboolean is_tree;       /* typed as YAML */
  SandGame *described_by; /* whose schema @property points into */
  SandGame *game;         /* that the value comes from */
  gconstpointer awaited;  /* its latest edit, until that has been made */
} Item;

struct _SandForm
{
  GtkBox parent_instance;

  SandDocument *document;
  SandFormFill *fill;
  GPtrArray *items;
  GHashTable *unfolded;           /* the keys of the folds that are open, */
  GHashTable *seen, *seen_before; /* and of the items in this filling, and in the last if there was one */
  guint n_listed;
  Item *section;
  gboolean filling;

  const Item *typed_in;
  SandValue *typed; /* so far */
  guint pause;
};

G_DEFINE_FINAL_TYPE (SandForm, sand_form, GTK_TYPE_BOX)

static void
free_item (gpointer data)
{
  g_autofree Item *item = data;
  GtkWidget *parent = gtk_widget_get_parent (item->widget);

  if (GTK_IS_FLOW_BOX_CHILD (parent))
    gtk_flow_box_remove (GTK_FLOW_BOX (gtk_widget_get_parent (parent)), parent);
  else
    gtk_box_remove (GTK_BOX (parent), item->widget);
  g_clear_object (&item->game);
  g_clear_object (&item->described_by);
  g_free (item->key);
  g_free (item->label);
  g_free (item->path);
}

static void
drop_unlisted (SandForm *self)
{
  while (self->items->len > self->n_listed)
    {
      if (self->items->pdata[self->items->len - 1] == self->typed_in)
        g_clear_handle_id (&self->pause, g_source_remove);
      g_ptr_array_remove_index (self->items, self->items->len - 1);
    }
}

/* Takes @key, and gives the next item, which has no widget if it is new. */
static Item *
list (SandForm *self, char *key)
{
  if (self->n_listed < self->items->len
      && g_str_equal (((Item *) self->items->pdata[self->n_listed])->key, key))
    g_free (key);
  else
    {
      drop_unlisted (self);
      g_ptr_array_add (self->items, g_memdup2 (&(Item){ .key = key }, sizeof (Item)));
    }
  return self->items->pdata[self->n_listed++];
}

static void
refresh (SandForm *self)
{
  if (self->filling || self->document == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  self->filling = TRUE;
  self->n_listed = 0;
  g_clear_pointer (&self->seen_before, g_hash_table_unref);
  self->seen_before = self->seen;
  self->seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  if (sand_document_get_game (self->document) != NULL)
    self->fill (self, self->document);
  drop_unlisted (self);
  for (guint i = 0; i < self->items->len; i++)
    {
      const Item *item = self->items->pdata[i];

      if (item->card == NULL)
        continue;
      gtk_widget_set_visible (item->card, gtk_widget_get_first_child (item->card) != NULL);
      gtk_widget_set_visible (item->buttons, gtk_widget_get_first_child (item->buttons) != NULL);
    }
  self->filling = FALSE;
}

/* Sections */

static void
build_section (SandForm *self, Item *item, GtkWidget *head)
{
  item->widget = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  item->card = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "css-classes",
                             (const char *[]){ "card", "rows", NULL }, NULL);
  item->buttons =
    g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "column-spacing", 6, "row-spacing",
                  6, "min-children-per-line", 2, "max-children-per-line", 4, "homogeneous", TRUE, NULL);
  sand_widget_set_name (item->buttons, _ ("Commands"));
  gtk_box_append (GTK_BOX (item->widget), head);
  gtk_box_append (GTK_BOX (item->widget), item->card);
  gtk_box_append (GTK_BOX (item->widget), item->buttons);
  gtk_box_append (GTK_BOX (self), item->widget);
}

static void
add_heading (SandForm *self, const char *title, const char *path, const char *style)
{
  GtkWidget *head;

  self->section = list (self, g_strjoin (" ", "heading", style, path, NULL));
  if (self->section->widget == NULL)
    {
      build_section (self, self->section, head = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
      gtk_box_append (GTK_BOX (head), sand_caption_new (NULL, style));
      gtk_widget_set_hexpand (gtk_widget_get_first_child (head), TRUE);
      if (path != NULL)
        {
          gtk_box_append (GTK_BOX (head), sand_icon_button_new ("sand-delete-symbolic", _ ("Remove")));
          gtk_actionable_set_action_target (GTK_ACTIONABLE (gtk_widget_get_last_child (head)), "s", path);
          gtk_actionable_set_action_name (GTK_ACTIONABLE (gtk_widget_get_last_child (head)), "editor.remove");
        }
    }
  head = gtk_widget_get_first_child (self->section->widget);
  gtk_widget_set_visible (head, title != NULL);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (head)), title);
}

void
sand_form_add_heading (SandForm *self, const char *title, const char *path)
{
  add_heading (self, title, path, "title-4");
}

void
sand_form_add_subheading (SandForm *self, const char *title, const char *path)
{
  add_heading (self, title, path, "heading");
  gtk_widget_set_margin_start (self->section->widget, INDENT);
}

static void
on_folded (SandForm *self, GParamSpec *pspec, GtkExpander *expander)
{
  const char *key = g_object_get_data (G_OBJECT (expander), "key");

  if (gtk_expander_get_expanded (expander))
    g_hash_table_add (self->unfolded, g_strdup (key));
  else
    g_hash_table_remove (self->unfolded, key);
  refresh (self);
}

static GtkExpander *
add_fold (SandForm *self, const char *key, const char *title)
{
  GtkWidget *expander;

  self->section = list (self, g_strconcat ("fold ", key, NULL));
  if (self->section->widget == NULL)
    {
      expander =
        g_object_new (GTK_TYPE_EXPANDER, "expanded", g_hash_table_contains (self->unfolded, key), NULL);
      g_object_set_data_full (G_OBJECT (expander), "key", g_strdup (key), g_free);
      g_signal_connect_object (expander, "notify::expanded", G_CALLBACK (on_folded), self, G_CONNECT_SWAPPED);
      build_section (self, self->section, expander);
    }
  expander = gtk_widget_get_first_child (self->section->widget);
  sand_widget_set_name (expander, title);
  return GTK_EXPANDER (expander);
}

gboolean
sand_form_add_fold (SandForm *self, const char *title)
{
  GtkExpander *expander = add_fold (self, title, title);

  gtk_expander_set_label (expander, title);
  return gtk_expander_get_expanded (expander);
}

gboolean
sand_form_add_item (SandForm *self, const char *title, const char *summary, const char *path)
{
  g_autofree char *markup =
    g_markup_printf_escaped ("<b>%s</b>   <span alpha='60%%'>%s</span>", title, summary);
  GtkExpander *expander;

  if (self->seen_before != NULL && !g_hash_table_contains (self->seen_before, path))
    g_hash_table_add (self->unfolded, g_strdup (path));
  g_hash_table_add (self->seen, g_strdup (path));
  expander = add_fold (self, path, title);
  if (gtk_expander_get_label_widget (expander) == NULL)
    gtk_expander_set_label_widget (expander, sand_caption_new (NULL, NULL));
  gtk_label_set_markup (GTK_LABEL (gtk_expander_get_label_widget (expander)), markup);
  return gtk_expander_get_expanded (expander);
}

gpointer
sand_form_add_widget (SandForm *self, GType type, const char *path)
{
  Item *item = list (self, g_strjoin (" ", g_type_name (type), path, NULL));

  if (item->widget == NULL)
    gtk_box_insert_child_after (GTK_BOX (self->section->widget), item->widget = g_object_new (type, NULL),
                                gtk_widget_get_prev_sibling (self->section->card));
  return item->widget;
}

void
sand_form_add_text (SandForm *self, const char *text, const char *style)
{
  Item *item = list (self, g_strconcat ("text ", style, NULL));

  if (item->widget == NULL)
    gtk_box_insert_child_after (GTK_BOX (self->section->widget),
                                item->widget = sand_paragraph_new (NULL, style),
                                gtk_widget_get_prev_sibling (self->section->card));
  gtk_label_set_text (GTK_LABEL (item->widget), text);
}

void
sand_form_add_button (SandForm *self, const char *label, const char *action, GVariant *target)
{
  Item *item = list (self, g_strjoin (" ", "button", label, action, NULL));

  if (item->widget == NULL)
    {
      item->widget = g_object_new (GTK_TYPE_BUTTON, "label", label, "css-classes",
                                   (const char *[]){ "small", NULL }, NULL);
      g_object_set (gtk_button_get_child (GTK_BUTTON (item->widget)), "wrap", TRUE, "wrap-mode",
                    PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 20, NULL);
      sand_flow_box_add (GTK_FLOW_BOX (self->section->buttons), item->widget);
    }
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (item->widget), target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (item->widget), action);
}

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
  Item *item = list (self, g_strdup ("damage"));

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
  Item *item = form != NULL ? g_object_get_data (G_OBJECT (entry->row), "item") : NULL;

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
    refresh (SAND_FORM (form));
}

/* FALSE if @value is to be YAML, and is not. */
static gboolean
prepare_entry (const Item *item, SandValue *value, SandEditRequest *request, GError **error)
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
  Item *item = g_object_get_data (G_OBJECT (row), "item");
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
build_row (SandForm *self, Item *item, const SandProperty *property, const char *path)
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
  Item *item = list (self, g_strjoin (" ", "row", key, path, NULL));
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

/* A row with no path of its own is for whatever is selected. */
static void
on_selection_changed (SandForm *self)
{
  for (guint i = 0; i < self->items->len; i++)
    {
      Item *item = self->items->pdata[i];

      if (item->described_by == NULL || item->path != NULL)
        continue;
      item->awaited = NULL;
      sand_fields_discard (item->widget);
      if (item == self->typed_in)
        g_clear_handle_id (&self->pause, g_source_remove);
    }
  refresh (self);
}

void
sand_form_set_document (SandForm *self, SandDocument *document, SandFormFill *fill)
{
  if (self->document == document)
    return;
  if (self->document != NULL)
    g_signal_handlers_disconnect_by_data (self->document, self);
  self->filling = TRUE;
  self->n_listed = 0;
  drop_unlisted (self);
  self->filling = FALSE;
  g_clear_pointer (&self->seen, g_hash_table_unref);

  g_set_object (&self->document, document);
  self->fill = fill;
  g_signal_connect_object (document, "read", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "selection-changed", G_CALLBACK (on_selection_changed), self,
                           G_CONNECT_SWAPPED);
  refresh (self);
}

static void
sand_form_dispose (GObject *object)
{
  SandForm *self = SAND_FORM (object);

  self->filling = TRUE;
  self->n_listed = 0;
  drop_unlisted (self);
  g_clear_pointer (&self->typed, sand_value_unref);
  g_clear_object (&self->document);
  G_OBJECT_CLASS (sand_form_parent_class)->dispose (object);
}

static void
sand_form_finalize (GObject *object)
{
  g_ptr_array_unref (SAND_FORM (object)->items);
  g_hash_table_unref (SAND_FORM (object)->unfolded);
  g_clear_pointer (&SAND_FORM (object)->seen, g_hash_table_unref);
  g_clear_pointer (&SAND_FORM (object)->seen_before, g_hash_table_unref);
  G_OBJECT_CLASS (sand_form_parent_class)->finalize (object);
}

static void
sand_form_class_init (SandFormClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sand_form_dispose;
  G_OBJECT_CLASS (klass)->finalize = sand_form_finalize;
}

static void
sand_form_init (SandForm *self)
{
  self->items = g_ptr_array_new_with_free_func (free_item);
  self->unfolded = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 14, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "editor-form");
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
}
