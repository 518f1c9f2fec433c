/* The control for one property: which form it takes, and what all forms do.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-field-private.h"

G_DEFINE_FINAL_TYPE (SandField, sand_field, ADW_TYPE_BIN)

/* A window's weak reference to the field that was last typed in. */
#define LAST_TYPED "sand-last-typed-field"

enum
{
  EDITED,
  TYPED,
  REJECTED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static GtkWidget *
build_readout (SandField *self)
{
  self->control = sand_paragraph_new (NULL, "dim-label");
  gtk_label_set_xalign (GTK_LABEL (self->control), 1);
  gtk_label_set_justify (GTK_LABEL (self->control), GTK_JUSTIFY_RIGHT);
  return self->control;
}

static void
show_readout (SandField *self)
{
  g_autofree char *text = sand_property_display (self->property, self->value, self->game);

  gtk_label_set_text (GTK_LABEL (self->control), self->value != NULL && *text != '\0' ? text : "–");
}

static const SandFieldForm readout = { build_readout, show_readout, FALSE, NULL };

static const SandFieldForm *
choose_list_form (const SandProperty *item)
{
  switch (item->type)
    {
    case SAND_VALUE_SIDE:
      return &sand_field_checklist;
    case SAND_VALUE_PIECE:
      return &sand_field_piece;
    case SAND_VALUE_INTEGER:
    case SAND_VALUE_NUMBER:
    case SAND_VALUE_DISTANCE:
    case SAND_VALUE_CARD:
    case SAND_VALUE_ID:
      return &sand_field_entry;
    default:
      return &sand_field_list;
    }
}

static const SandFieldForm *
choose_form (const SandProperty *property)
{
  switch (property->type)
    {
    case SAND_VALUE_BOOLEAN:
      return &sand_field_switch;
    case SAND_VALUE_INTEGER:
      return &sand_field_counter;
    case SAND_VALUE_CHOICE:
    case SAND_VALUE_SIDE:
      return &sand_field_menu;
    case SAND_VALUE_PIECE:
      return &sand_field_piece;
    case SAND_VALUE_COLOUR:
      return &sand_field_colour;
    case SAND_VALUE_LIST:
      return choose_list_form (property->item);
    case SAND_VALUE_RECORD:
      return &sand_field_record;
    case SAND_VALUE_TREE:
      return &readout;
    default:
      return property->flags & SAND_PROSE ? &sand_field_prose : &sand_field_entry;
    }
}

static void
show (SandField *self)
{
  self->showing = TRUE;
  self->form->show (self);
  self->showing = FALSE;
  self->typed_in = FALSE;
}

static gboolean
sand_field_grab_focus (GtkWidget *widget)
{
  GtkWidget *control = SAND_FIELD (widget)->control;

  return gtk_widget_grab_focus (control) || gtk_widget_child_focus (control, GTK_DIR_TAB_FORWARD);
}

static void
sand_field_finalize (GObject *object)
{
  SandField *self = SAND_FIELD (object);

  g_clear_pointer (&self->value, sand_value_unref);
  g_clear_pointer (&self->request, sand_request_unref);
  g_free (self->name);
  g_free (self->hint);

  G_OBJECT_CLASS (sand_field_parent_class)->finalize (object);
}

static void
sand_field_class_init (SandFieldClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_field_finalize;

  widget_class->grab_focus = sand_field_grab_focus;
  gtk_widget_class_set_css_name (widget_class, "field");

  signals[EDITED] = g_signal_new ("edited", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[TYPED] = g_signal_new ("typed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[REJECTED] = g_signal_new ("rejected", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
sand_field_init (SandField *self)
{
}

static GtkWidget *
field_new (const SandProperty *property,
           const char *name,
           const char *hint,
           SandGame *game,
           gboolean editable)
{
  SandField *self = g_object_new (SAND_TYPE_FIELD, NULL);

  self->property = property;
  self->name = g_strdup (name);
  self->hint = g_strdup (hint);
  self->game = game;
  self->form = editable ? choose_form (property) : &readout;
  self->showing = TRUE;
  adw_bin_set_child (ADW_BIN (self), self->form->build (self));
  if (self->form != &readout)
    sand_widget_set_name (self->control, name);
  show (self);
  return GTK_WIDGET (self);
}

GtkWidget *
sand_field_new (const SandProperty *property, const char *name, SandGame *game, gboolean editable)
{
  return field_new (property, name, NULL, game, editable);
}

GtkWidget *
sand_field_new_for_item (SandField *list)
{
  return field_new (list->property->item, list->name, _ ("Add…"), list->game, TRUE);
}

void
sand_field_set_value (SandField *self, SandValue *value)
{
  g_autoptr (SandValue) old = self->value;

  self->value = value != NULL ? sand_value_ref (value) : NULL;
  if (!sand_value_equal (old, value))
    show (self);
}

static void
set_game_within (GtkWidget *widget, SandGame *game)
{
  SandField *self = SAND_IS_FIELD (widget) ? SAND_FIELD (widget) : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    set_game_within (child, game);
  if (self == NULL || self->game == game)
    return;

  /* The side or piece that it names may have another name there. */
  self->game = game;
  if (self->form->commit == NULL && !self->form->wide)
    show (self);
}

void
sand_field_set_game (SandField *self, SandGame *game)
{
  set_game_within (GTK_WIDGET (self), game);
}

void
sand_field_set_request (SandField *self, SandRequest *request)
{
  g_clear_pointer (&self->request, sand_request_unref);
  self->request = sand_request_ref (request);
}

void
sand_field_set_hint (SandField *self, const char *hint)
{
  if (g_strcmp0 (hint, self->hint) == 0)
    return;

  g_free (self->hint);
  self->hint = g_strdup (hint);
  if (GTK_IS_ENTRY (self->control))
    g_object_set (self->control, "placeholder-text", hint, "max-width-chars",
                  MAX (gtk_editable_get_max_width_chars (GTK_EDITABLE (self->control)),
                       hint != NULL ? (int) g_utf8_strlen (hint, -1) : 0),
                  NULL);
  else if (self->form->commit == NULL)
    show (self);
}

gboolean
sand_field_is_wide (SandField *self)
{
  return self->form->wide;
}

void
sand_field_propose (SandField *self, SandValue *value)
{
  g_autoptr (SandValue) wanted = value;

  if (self->showing)
    return;

  g_object_ref (self);
  self->typed_in = self->rejected = FALSE;
  /* A switch or a menu is worked without taking the focus from a field that is being typed in. */
  if (self->form->commit == NULL && !self->form->wide)
    sand_fields_flush (GTK_WIDGET (self));
  if (!sand_value_equal (wanted, self->value))
    g_signal_emit (self, signals[EDITED], 0, wanted);
  /* Whoever listens has set the value by now, unless the edit was refused. Then any text stays, to be mended.
   */
  if (self->rejected && self->form->commit != NULL)
    self->typed_in = TRUE;
  else if (gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    show (self);
  g_object_unref (self);
}

void
sand_field_reject (SandField *self, const char *sentence)
{
  self->rejected = TRUE;
  g_signal_emit (self, signals[REJECTED], 0, sentence);
}

gboolean
sand_field_flush (SandField *self)
{
  g_autoptr (SandField) held = g_object_ref (self);

  if (held->typed_in && gtk_widget_get_root (GTK_WIDGET (held)) != NULL)
    held->form->commit (held);
  return !held->typed_in;
}

gboolean
sand_field_is_being_left (SandField *self)
{
  return self->being_left;
}

gboolean
sand_field_holds_typing (SandField *self)
{
  return self->typed_in;
}

static void
free_weak_ref (gpointer ref)
{
  g_weak_ref_clear (ref);
  g_free (ref);
}

void
sand_field_begin_typing (SandField *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GWeakRef *last;

  self->typed_in = TRUE;
  if (root == NULL)
    return;

  last = g_new (GWeakRef, 1);
  g_weak_ref_init (last, self);
  g_object_set_data_full (G_OBJECT (root), LAST_TYPED, last, free_weak_ref);
}

void
sand_field_report_typing (SandField *self, SandValue *value)
{
  g_autoptr (SandValue) taken = value;

  g_signal_emit (self, signals[TYPED], 0, taken);
}

void
sand_fields_flush (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GWeakRef *last = root != NULL ? g_object_get_data (G_OBJECT (root), LAST_TYPED) : NULL;
  g_autoptr (SandField) field = last != NULL ? g_weak_ref_get (last) : NULL;

  if (field != NULL)
    sand_field_flush (field);
}

void
sand_fields_discard (GtkWidget *widget)
{
  if (SAND_IS_FIELD (widget) && SAND_FIELD (widget)->typed_in)
    show (SAND_FIELD (widget));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    sand_fields_discard (child);
}
