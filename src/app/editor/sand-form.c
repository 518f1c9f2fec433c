/* Keeping a form's widgets in step with its list of rows.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-field.h"
#include "sand-form-private.h"
#include "sand-widgets.h"

#define INDENT 18

G_DEFINE_FINAL_TYPE (SandForm, sand_form, GTK_TYPE_BOX)

static void
free_item (gpointer data)
{
  g_autofree SandFormItem *item = data;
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

SandFormItem *
sand_form_list_item (SandForm *self, char *key)
{
  if (self->n_listed < self->items->len
      && g_str_equal (((SandFormItem *) self->items->pdata[self->n_listed])->key, key))
    g_free (key);
  else
    {
      drop_unlisted (self);
      g_ptr_array_add (self->items, g_memdup2 (&(SandFormItem){ .key = key }, sizeof (SandFormItem)));
    }
  return self->items->pdata[self->n_listed++];
}

void
sand_form_refresh (SandForm *self)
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
      const SandFormItem *item = self->items->pdata[i];

      if (item->card == NULL)
        continue;
      gtk_widget_set_visible (item->card, gtk_widget_get_first_child (item->card) != NULL);
      gtk_widget_set_visible (item->buttons, gtk_widget_get_first_child (item->buttons) != NULL);
    }
  self->filling = FALSE;
}

/* Sections */

static void
build_section (SandForm *self, SandFormItem *item, GtkWidget *head)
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

  self->section = sand_form_list_item (self, g_strjoin (" ", "heading", style, path, NULL));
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
  sand_form_refresh (self);
}

static GtkExpander *
add_fold (SandForm *self, const char *key, const char *title)
{
  GtkWidget *expander;

  self->section = sand_form_list_item (self, g_strconcat ("fold ", key, NULL));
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
  SandFormItem *item = sand_form_list_item (self, g_strjoin (" ", g_type_name (type), path, NULL));

  if (item->widget == NULL)
    gtk_box_insert_child_after (GTK_BOX (self->section->widget), item->widget = g_object_new (type, NULL),
                                gtk_widget_get_prev_sibling (self->section->card));
  return item->widget;
}

void
sand_form_add_text (SandForm *self, const char *text, const char *style)
{
  SandFormItem *item = sand_form_list_item (self, g_strconcat ("text ", style, NULL));

  if (item->widget == NULL)
    gtk_box_insert_child_after (GTK_BOX (self->section->widget),
                                item->widget = sand_paragraph_new (NULL, style),
                                gtk_widget_get_prev_sibling (self->section->card));
  gtk_label_set_text (GTK_LABEL (item->widget), text);
}

void
sand_form_add_button (SandForm *self, const char *label, const char *action, GVariant *target)
{
  SandFormItem *item = sand_form_list_item (self, g_strjoin (" ", "button", label, action, NULL));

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

/* A row with no path of its own is for whatever is selected. */
static void
on_selection_changed (SandForm *self)
{
  for (guint i = 0; i < self->items->len; i++)
    {
      SandFormItem *item = self->items->pdata[i];

      if (item->described_by == NULL || item->path != NULL)
        continue;
      item->awaited = NULL;
      sand_fields_discard (item->widget);
      if (item == self->typed_in)
        g_clear_handle_id (&self->pause, g_source_remove);
    }
  sand_form_refresh (self);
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
  g_signal_connect_object (document, "read", G_CALLBACK (sand_form_refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "selection-changed", G_CALLBACK (on_selection_changed), self,
                           G_CONNECT_SWAPPED);
  sand_form_refresh (self);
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
  g_signal_connect_after (self, "map", G_CALLBACK (sand_form_refresh), NULL);
}
