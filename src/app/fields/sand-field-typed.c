/* The forms of a field that are typed in. What is typed counts on Enter, on leaving, or before any command.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-field-private.h"

static char *
dup_text (SandField *self)
{
  char *text;

  if (GTK_IS_EDITABLE (self->control))
    return g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->control)));

  g_object_get (gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->control)), "text", &text, NULL);
  return text;
}

/* The range that "close" or "long" stands for, if the field is for one. */
static SandValue *
dup_band (SandField *self, const char *text)
{
  const SandAction *action = sand_request_get_action (self->request);
  int index = sand_action_find_argument (action, sand_key_named (self->property->name));

  return index >= 0
           ? sand_request_dup_band (self->request, &action->arguments[index], sand_range_band_find (text))
           : NULL;
}

static gboolean
parse (SandField *self, SandValue **value, GError **error)
{
  g_autofree char *text = dup_text (self);

  if (self->request != NULL && (*value = dup_band (self, g_strstrip (text))) != NULL)
    return TRUE;
  return sand_property_parse_typed (self->property, text, self->game, value, error);
}

static void
commit (SandField *self)
{
  g_autoptr (GError) error = NULL;
  SandValue *value = NULL;

  if (parse (self, &value, &error))
    sand_field_propose (self, value);
  else
    sand_field_reject (self, error->message);
}

static void
on_typed (SandField *self)
{
  SandValue *value = NULL;

  if (self->showing)
    return;

  sand_field_begin_typing (self);
  if (parse (self, &value, NULL))
    sand_field_report_typing (self, value);
}

static void
on_leave (SandField *self)
{
  self->being_left = TRUE;
  sand_field_flush (self);
  self->being_left = FALSE;
}

static void
commit_on_leaving (SandField *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_object (focus, "leave", G_CALLBACK (on_leave), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (self->control, focus);
}

/* In a form, Enter belongs to that, which begins by flushing its fields. */
static void
on_activate (SandField *self)
{
  if (!gtk_widget_activate_action (GTK_WIDGET (self), "form.confirm", NULL))
    sand_field_flush (self);
}

static const char *
get_hint (SandField *self)
{
  switch (self->property->type)
    {
    case SAND_VALUE_DISTANCE:
      if (!sand_units_are_squares (self->game))
        return sand_units_get_name ();
      return sand_board_has_hexes (sand_game_get_board (self->game)) ? _ ("hexes") : _ ("squares");
    case SAND_VALUE_ANGLE:
      return _ ("degrees");
    case SAND_VALUE_POINT:
      return sand_units_are_squares (self->game) && !(self->property->flags & (SAND_EXTENT | SAND_OFFSET))
               ? _ ("map reference")
               : _ ("across, down");
    default:
      return NULL;
    }
}

static GtkWidget *
build_entry (SandField *self)
{
  SandValueType type = self->property->type;
  int width = type == SAND_VALUE_TEXT || type == SAND_VALUE_ID || type == SAND_VALUE_LIST ? 18
              : type == SAND_VALUE_POINT                                                  ? 12
                                                                                          : 7;

  self->control = g_object_new (GTK_TYPE_ENTRY, "width-chars", 3, "max-width-chars", width,
                                "placeholder-text", self->hint != NULL ? self->hint : get_hint (self), NULL);
  g_signal_connect_object (self->control, "changed", G_CALLBACK (on_typed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->control, "activate", G_CALLBACK (on_activate), self, G_CONNECT_SWAPPED);
  commit_on_leaving (self);
  return self->control;
}

static void
show_entry (SandField *self)
{
  g_autofree char *text = sand_units_dup_typed (self->property, self->value, self->game);

  if (!g_str_equal (text, gtk_editable_get_text (GTK_EDITABLE (self->control))))
    gtk_editable_set_text (GTK_EDITABLE (self->control), text);
  sand_text_forget_undo (self->control);
}

const SandFieldForm sand_field_entry = { build_entry, show_entry, FALSE, commit };

static void
count (SandField *self, int by)
{
  double wanted;

  sand_fields_flush (GTK_WIDGET (self));
  wanted = sand_value_get_int (self->value) + by;

  sand_field_propose (self, sand_value_new_int ((int) CLAMP (wanted, self->property->min,
                                                             sand_property_get_max (self->property))));
}

static void
on_fewer (SandField *self)
{
  count (self, -1);
}

static void
on_more (SandField *self)
{
  count (self, 1);
}

static gboolean
on_counter_key (SandField *self, guint key)
{
  if (key != GDK_KEY_Up && key != GDK_KEY_Down)
    return GDK_EVENT_PROPAGATE;
  count (self, key == GDK_KEY_Up ? 1 : -1);
  return GDK_EVENT_STOP;
}

/* Not a spin button, which cannot be empty and would take a step for each repeat of a held click. */
static GtkWidget *
build_counter (SandField *self)
{
  g_autofree char *decrease = sand_format (N_ ("Decrease {property}"), self->name);
  g_autofree char *increase = sand_format (N_ ("Increase {property}"), self->name);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);
  GtkWidget *fewer = sand_icon_button_new ("sand-minus-symbolic", decrease);
  GtkWidget *more = sand_icon_button_new ("sand-plus-symbolic", increase);
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_object_set (build_entry (self), "max-width-chars", 4, "xalign", 0.5, NULL);
  gtk_widget_add_controller (self->control, keys);
  gtk_widget_set_focusable (fewer, FALSE);
  gtk_widget_set_focusable (more, FALSE);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_counter_key), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (fewer, "clicked", G_CALLBACK (on_fewer), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (more, "clicked", G_CALLBACK (on_more), self, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (box), fewer);
  gtk_box_append (GTK_BOX (box), self->control);
  gtk_box_append (GTK_BOX (box), more);
  return box;
}

const SandFieldForm sand_field_counter = { build_counter, show_entry, FALSE, commit };

static GtkTextBuffer *
get_buffer (SandField *self)
{
  return gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->control));
}

/* Enter finishes, as in any other field, and Shift+Enter starts a new line. */
static gboolean
on_prose_key (SandField *self, guint key, guint code, GdkModifierType modifiers)
{
  if ((key != GDK_KEY_Return && key != GDK_KEY_KP_Enter) || (modifiers & GDK_SHIFT_MASK))
    return GDK_EVENT_PROPAGATE;

  on_activate (self);
  return GDK_EVENT_STOP;
}

/* A text view cannot say how high it would be at a given width, so an unseen label under it does that. */
static GtkWidget *
build_prose (SandField *self)
{
  GtkWidget *shadow = sand_paragraph_new (NULL, "shadow");
  GtkWidget *overlay = g_object_new (GTK_TYPE_OVERLAY, "child", shadow, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->control =
    g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE, NULL);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (self->control, keys);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_prose_key), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (get_buffer (self), "changed", G_CALLBACK (on_typed), self, G_CONNECT_SWAPPED);
  commit_on_leaving (self);
  g_object_bind_property (get_buffer (self), "text", shadow, "label", G_BINDING_DEFAULT);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), self->control);
  return overlay;
}

static void
show_prose (SandField *self)
{
  const char *text = sand_value_get_text (self->value);

  gtk_text_buffer_set_text (get_buffer (self), text != NULL ? text : "", -1);
  sand_text_forget_undo (self->control);
}

const SandFieldForm sand_field_prose = { build_prose, show_prose, TRUE, commit };
