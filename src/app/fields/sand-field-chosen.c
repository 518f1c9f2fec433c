/* The forms of a field whose value is chosen: a switch, a menu, some sides, pieces and a colour.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-field-private.h"
#include "sand-piece-chooser.h"

#define SEAT_INDENT 18

static void
on_switched (SandField *self)
{
  sand_field_propose (self, sand_value_new_boolean (gtk_switch_get_active (GTK_SWITCH (self->control))));
}

static GtkWidget *
build_switch (SandField *self)
{
  self->control = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);
  g_signal_connect_object (self->control, "notify::active", G_CALLBACK (on_switched), self,
                           G_CONNECT_SWAPPED);
  return self->control;
}

static void
show_switch (SandField *self)
{
  gtk_switch_set_active (GTK_SWITCH (self->control), sand_value_get_boolean (self->value));
}

const SandFieldForm sand_field_switch = { build_switch, show_switch, FALSE, NULL };

/* The other forms are a button that names the value. Its popover is made each time it opens, so that an
 * inspector full of them is cheap. */
static GtkWidget *
build_button (SandField *self, GtkMenuButtonCreatePopupFunc create)
{
  GtkWidget *label = sand_caption_new (NULL, NULL);

  gtk_label_set_max_width_chars (GTK_LABEL (label), 18);
  self->control = g_object_new (GTK_TYPE_MENU_BUTTON, "child", label, "always-show-arrow", TRUE, "has-frame",
                                FALSE, "focus-on-click", FALSE, NULL);
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (self->control), create, self, NULL);
  return self->control;
}

static void
show_button (SandField *self)
{
  g_autofree char *text = sand_property_display (self->property, self->value, self->game);
  const char *nothing = self->property->flags & SAND_REQUIRED ? _ ("Choose…") : _ ("None");
  const char *shown = self->value != NULL && *text != '\0' ? text : self->hint != NULL ? self->hint : nothing;

  gtk_label_set_text (GTK_LABEL (gtk_menu_button_get_child (GTK_MENU_BUTTON (self->control))), shown);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->control), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, shown,
                                  -1);
}

static void
set_popover (SandField *self, GtkWidget *content)
{
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", content, "has-arrow", FALSE, NULL);

  /* The field may be given another game while this is open. */
  g_object_set_data_full (G_OBJECT (popover), "game", g_object_ref (self->game), g_object_unref);
  gtk_widget_add_css_class (popover, "choices");
  gtk_menu_button_set_popover (GTK_MENU_BUTTON (self->control), popover);
}

static void
choose (SandField *self, SandValue *value)
{
  gtk_menu_button_popdown (GTK_MENU_BUTTON (self->control));
  sand_field_propose (self, value);
}

static gboolean
can_be_unset (const SandProperty *property)
{
  return !(property->flags & SAND_REQUIRED) && property->initial == NULL;
}

static void
on_option_clicked (SandField *self, GObject *button)
{
  SandValue *value = g_object_get_data (button, "value");

  choose (self, value != NULL ? sand_value_ref (value) : NULL);
}

/* Takes @value. */
static void
add_option (SandField *self, GtkWidget *box, const char *label, SandValue *value)
{
  GtkWidget *button =
    g_object_new (GTK_TYPE_BUTTON, "child", sand_caption_new (label, NULL), "has-frame", FALSE, NULL);

  sand_widget_set_name (button, label);
  sand_widget_set_style (button, "current", sand_value_equal (value, self->value));
  if (value != NULL)
    g_object_set_data_full (G_OBJECT (button), "value", value, (GDestroyNotify) sand_value_unref);
  g_signal_connect_object (button, "clicked", G_CALLBACK (on_option_clicked), self, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (box), button);
}

static GtkWidget *
scrolled_new (GtkWidget *child)
{
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", child, "hscrollbar-policy", GTK_POLICY_NEVER,
                       "propagate-natural-height", TRUE, "propagate-natural-width", TRUE,
                       "max-content-height", 400, NULL);
}

/* The pieces that can act for themselves in place of a side. */
static void
add_independents (SandField *self, GtkWidget *box)
{
  g_autoptr (GPtrArray) pieces =
    sand_request_dup_candidates (self->request, sand_key_named (self->property->name));

  for (guint i = 0; i < pieces->len; i++)
    add_option (self, box, sand_get_name (pieces->pdata[i]),
                sand_value_new_text (sand_get_id (pieces->pdata[i])));
}

/* Each but the side's own, for which its name stands. */
static void
add_seat_options (SandField *self, GtkWidget *box, SandSide *side)
{
  GPtrArray *seats = sand_game_get_seats (self->game);

  for (guint i = 0; i < seats->len; i++)
    {
      const SandSeat *seat = seats->pdata[i];

      if (seat->side == side && !g_str_equal (seat->id, sand_get_id (side)))
        add_option (self, box, seat->name, sand_value_new_text (seat->id));
    }
}

static gboolean
is_offered (SandField *self, int choice)
{
  return self->request == NULL
         || sand_request_offers_choice (self->request, sand_key_named (self->property->name), choice);
}

static void
create_menu (GtkMenuButton *button, gpointer data)
{
  SandField *self = data;
  const SandChoice *choices = self->property->choices;
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  if (can_be_unset (self->property))
    add_option (self, box, self->hint != NULL && self->request != NULL ? self->hint : _ ("None"), NULL);
  if (self->property->type == SAND_VALUE_CHOICE)
    for (int i = 0; choices[i].name != NULL; i++)
      {
        if (is_offered (self, i))
          add_option (self, box, _ (choices[i].label), sand_value_new_choice (choices, i));
      }
  else
    for (guint i = 0; i < sand_game_get_n_sides (self->game); i++)
      {
        SandSide *side = sand_game_get_side (self->game, i);

        if (is_offered (self, (int) i))
          add_option (self, box, sand_get_name (side), sand_value_new_text (sand_get_id (side)));
        if (self->property->flags & SAND_OR_SEAT)
          add_seat_options (self, box, side);
      }
  if (self->property->kinds != NULL && self->request != NULL)
    add_independents (self, box);
  set_popover (self, scrolled_new (box));
}

static GtkWidget *
build_menu (SandField *self)
{
  return build_button (self, create_menu);
}

const SandFieldForm sand_field_menu = { build_menu, show_button, FALSE, NULL };

/* The field's list with @id put in or taken out. */
static SandValue *
toggle (SandField *self, const char *id)
{
  int index = sand_value_find_text (self->value, id);

  return index >= 0 ? sand_value_remove (self->value, index)
                    : sand_value_append (self->value, sand_value_new_text (id));
}

static void
on_check_toggled (SandField *self, GObject *check)
{
  sand_field_propose (self, toggle (self, g_object_get_data (check, "id")));
}

static GtkWidget *
add_check (SandField *self, GtkWidget *box, const char *id, const char *name)
{
  GtkWidget *check = gtk_check_button_new_with_label (name);

  gtk_check_button_set_active (GTK_CHECK_BUTTON (check), sand_value_find_text (self->value, id) >= 0);
  g_object_set_data_full (G_OBJECT (check), "id", g_strdup (id), g_free);
  g_signal_connect_object (check, "toggled", G_CALLBACK (on_check_toggled), self, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (box), check);
  return check;
}

static void
add_seat_checks (SandField *self, GtkWidget *box, SandSide *side)
{
  GPtrArray *seats = sand_game_get_seats (self->game);

  for (guint i = 0; i < seats->len; i++)
    {
      const SandSeat *seat = seats->pdata[i];

      if (seat->side == side && !g_str_equal (seat->id, sand_get_id (side)))
        gtk_widget_set_margin_start (add_check (self, box, seat->id, seat->name), SEAT_INDENT);
    }
}

static void
create_checklist (GtkMenuButton *button, gpointer data)
{
  SandField *self = data;
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  for (guint i = 0; i < sand_game_get_n_sides (self->game); i++)
    {
      SandSide *side = sand_game_get_side (self->game, i);

      add_check (self, box, sand_get_id (side), sand_get_name (side));
      if (self->property->item->flags & SAND_OR_SEAT)
        add_seat_checks (self, box, side);
    }
  set_popover (self, scrolled_new (box));
}

static GtkWidget *
build_checklist (SandField *self)
{
  return build_button (self, create_checklist);
}

const SandFieldForm sand_field_checklist = { build_checklist, show_button, FALSE, NULL };

static void
on_piece_chosen (SandField *self, SandPiece *piece)
{
  choose (self, self->property->type == SAND_VALUE_LIST ? toggle (self, sand_get_id (piece))
                                                        : sand_value_new_text (sand_get_id (piece)));
}

static void
create_chooser (GtkMenuButton *button, gpointer data)
{
  SandField *self = data;
  g_autoptr (GPtrArray) candidates =
    self->request != NULL ? sand_request_dup_candidates (self->request, sand_key_named (self->property->name))
                          : NULL;
  GtkWidget *box =
    g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "width-request", 280, NULL);
  SandPieceChooser *chooser = g_object_new (SAND_TYPE_PIECE_CHOOSER, NULL);

  sand_piece_chooser_offer (chooser, self->game, self->property, candidates, NULL);
  g_signal_connect_object (chooser, "chosen", G_CALLBACK (on_piece_chosen), self, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (chooser));
  if (can_be_unset (self->property))
    add_option (self, box, _ ("None"), NULL);
  set_popover (self, box);
}

static GtkWidget *
build_piece (SandField *self)
{
  return build_button (self, create_chooser);
}

const SandFieldForm sand_field_piece = { build_piece, show_button, FALSE, NULL };

static void
on_colour_set (SandField *self)
{
  g_autoptr (GdkRGBA) colour = NULL;
  g_autofree char *text = NULL;

  g_object_get (self->control, "rgba", &colour, NULL);
  text = g_strdup_printf ("#%02x%02x%02x", (int) (colour->red * 255 + 0.5), (int) (colour->green * 255 + 0.5),
                          (int) (colour->blue * 255 + 0.5));
  sand_field_propose (self, sand_value_new_text (text));
}

static GtkWidget *
build_colour (SandField *self)
{
  self->control = gtk_color_button_new ();
  /* It is the button inside that takes the focus. */
  sand_widget_set_name (gtk_widget_get_first_child (self->control), self->name);
  g_signal_connect_object (self->control, "color-set", G_CALLBACK (on_colour_set), self, G_CONNECT_SWAPPED);
  return self->control;
}

static void
show_colour (SandField *self)
{
  GdkRGBA colour = { 0.5F, 0.5F, 0.5F, 1 };

  if (self->value != NULL)
    gdk_rgba_parse (&colour, sand_value_get_text (self->value));
  g_object_set (self->control, "rgba", &colour, NULL);
}

const SandFieldForm sand_field_colour = { build_colour, show_colour, FALSE, NULL };
