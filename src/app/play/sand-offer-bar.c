/* The buttons for the actions on offer.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-offer-bar.h"

#include "sand-seat-actions.h"
#include "sand-widgets.h"

#define MOST_ACROSS 4

struct _SandOfferBar
{
  GtkBox parent_instance;

  GtkFlowBox *buttons;

  SandSession *session;
  GPtrArray *shown; /* the SandAction of each button */
  gboolean for_selection;
};

G_DEFINE_FINAL_TYPE (SandOfferBar, sand_offer_bar, GTK_TYPE_BOX)

static void
append_group_offers (GArray *offers, SandGame *game)
{
  GPtrArray *actions = sand_rules_get_actions (sand_game_get_rules (game));

  for (guint i = 0; i < actions->len; i++)
    if (sand_action_takes_pieces (actions->pdata[i]))
      {
        SandOffer offer = { .action = actions->pdata[i] };

        g_array_append_val (offers, offer);
      }
}

GArray *
sand_session_dup_offers (SandSession *session, gboolean for_selection)
{
  SandGame *game = sand_session_get_game (session);
  SandPiece *piece = for_selection ? sand_session_get_piece (session) : NULL;
  GArray *offers = for_selection && piece == NULL
                     ? sand_dup_offers_together (sand_session_get_selection (session))
                     : sand_game_dup_offers (game, piece);

  for (guint i = offers->len; i-- > 0;)
    {
      const SandAction *action = g_array_index (offers, SandOffer, i).action;

      if (sand_words_include ("set add", action->name) || sand_action_takes_pieces (action)
          || sand_action_changes_seats (action))
        g_array_remove_index (offers, i);
    }

  if (for_selection && sand_session_get_selection (session)->len > 0 && sand_game_get_board (game) != NULL)
    append_group_offers (offers, game);
  return offers;
}

static gboolean
has_button (SandOfferBar *self, const SandAction *action)
{
  if (sand_session_get_selection (self->session)->len > 1)
    return !sand_action_can_be_together (action) || !(action->flags & SAND_ACTION_OCCASIONAL);
  /* The sequencer has buttons for those of the game's own actions that are due. */
  if (!self->for_selection)
    return sand_words_include ("note roll ally", action->name);
  return !(action->flags & (SAND_ACTION_OCCASIONAL | SAND_ACTION_UMPIRE));
}

static const char *
get_command (SandOfferBar *self)
{
  return self->for_selection ? "play.act" : "play.act-for-game";
}

static void
create_menu (GtkMenuButton *button, gpointer data)
{
  SandOfferBar *self = data;
  g_autoptr (GArray) offers = sand_session_dup_offers (self->session, self->for_selection);
  GPtrArray *kinds = sand_schema_get_kinds (sand_game_get_schema (sand_session_get_game (self->session)));
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) kind_menu = g_menu_new ();

  for (guint i = 0; i < offers->len; i++)
    {
      const SandAction *action = g_array_index (offers, SandOffer, i).action;

      if (!has_button (self, action))
        sand_menu_add (menu, _ (action->label), get_command (self), g_variant_new_string (action->name));
    }

  for (guint i = 0; i < kinds->len; i++)
    sand_menu_add (kind_menu, _ (sand_kind_get_info (kinds->pdata[i])->label), "play.add",
                   g_variant_new_string (sand_kind_get_name (kinds->pdata[i])));
  if (!self->for_selection)
    g_menu_append_submenu (menu, _ ("Add a Piece"), G_MENU_MODEL (kind_menu));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
append_button (SandOfferBar *self, const SandAction *action)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", 5, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "focus-on-click", FALSE, NULL);

  gtk_box_append (GTK_BOX (box), sand_caption_new (_ (action->label), NULL));
  if (action->key != 0)
    {
      char key[] = { g_ascii_toupper (action->key), '\0' };
      GtkWidget *hint = gtk_label_new (key);

      gtk_widget_add_css_class (hint, "key");
      gtk_box_append (GTK_BOX (box), hint);
    }

  sand_widget_set_name (button, _ (action->label));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", action->name);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), get_command (self));
  sand_flow_box_add (self->buttons, button);
  g_ptr_array_add (self->shown, (gpointer) action);
}

static void
keep_buttons (SandOfferBar *self, guint count)
{
  while (self->shown->len > count)
    {
      gtk_flow_box_remove (self->buttons, GTK_WIDGET (gtk_flow_box_get_child_at_index (
                                            self->buttons, (int) self->shown->len - 1)));
      g_ptr_array_remove_index (self->shown, self->shown->len - 1);
    }
}

/* An action that is out of turn is dimmed, but can still be pressed: the umpire may allow it. */
static void
show_offer (SandOfferBar *self, guint index, const SandOffer *offer)
{
  const char *blurb = offer->action->blurb != NULL ? _ (offer->action->blurb) : NULL;
  const char *tooltip = offer->objection != NULL ? offer->objection : blurb;
  GtkWidget *button;

  if (index < self->shown->len && self->shown->pdata[index] != offer->action)
    keep_buttons (self, index);
  if (index == self->shown->len)
    append_button (self, offer->action);

  button = gtk_flow_box_child_get_child (gtk_flow_box_get_child_at_index (self->buttons, (int) index));
  sand_widget_set_style (button, "out-of-turn", offer->objection != NULL);
  if (g_strcmp0 (tooltip, gtk_widget_get_tooltip_text (button)) != 0)
    gtk_widget_set_tooltip_text (button, tooltip);
}

static void
sand_offer_bar_finalize (GObject *object)
{
  SandOfferBar *self = SAND_OFFER_BAR (object);

  g_ptr_array_unref (self->shown);

  G_OBJECT_CLASS (sand_offer_bar_parent_class)->finalize (object);
}

static void
sand_offer_bar_class_init (SandOfferBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_offer_bar_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/offer-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, SandOfferBar, buttons);
}

static void
sand_offer_bar_init (SandOfferBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->shown = g_ptr_array_new ();
}

void
sand_offer_bar_show (SandOfferBar *self, SandSession *session)
{
  gboolean for_selection = sand_session_get_selection (session)->len > 0;
  g_autoptr (GArray) offers = sand_session_dup_offers (session, for_selection);
  guint count = 0;

  if (for_selection != self->for_selection)
    keep_buttons (self, 0);
  self->session = session;
  self->for_selection = for_selection;

  for (guint i = 0; i < offers->len; i++)
    if (has_button (self, g_array_index (offers, SandOffer, i).action))
      show_offer (self, count++, &g_array_index (offers, SandOffer, i));
  keep_buttons (self, count);
  gtk_flow_box_set_max_children_per_line (self->buttons,
                                          count > MOST_ACROSS ? MOST_ACROSS - 1 : MAX (count, 1));
  gtk_widget_set_visible (GTK_WIDGET (self), count > 0 && !SAND_IS_SIDE (sand_session_get_subject (session)));
}

void
sand_offer_bar_serve_menu (SandOfferBar *self, GtkMenuButton *button)
{
  gtk_menu_button_set_create_popup_func (button, create_menu, self, NULL);
}
