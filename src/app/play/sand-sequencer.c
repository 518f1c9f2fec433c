/* The prompt and its buttons.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-sequencer.h"

#include "sand-card-picker.h"
#include "sand-prompt-bar.h"
#include "sand-sheet-model.h"
#include "sand-side-by-side.h"
#include "sand-strip-bar.h"
#include "sand-widgets.h"

/* Any more go in a menu. */
#define MOST_BUTTONS 3

struct _SandSequencer
{
  GtkBox parent_instance;

  SandPromptBar *bar;
  SandStripBar *strips;
  GtkWidget *real_card;
  GtkEditable *card_entry;
  GtkWidget *sheet;
  GtkMenuButton *overflow;
  GtkBox *button_box;
  GtkWidget *result;
  GtkButton *reports;

  SandSession *session;
  SandPrompt *prompt;
  GtkWidget *buttons[MOST_BUTTONS];
};

G_DEFINE_FINAL_TYPE (SandSequencer, sand_sequencer, GTK_TYPE_BOX)

static void
show_buttons (SandSequencer *self)
{
  GArray *buttons = self->prompt->buttons;

  for (guint i = 0; i < MOST_BUTTONS; i++)
    {
      gtk_widget_set_visible (self->buttons[i], i < buttons->len);
      if (i < buttons->len)
        {
          const char *label = g_array_index (buttons, SandButton, i).label;

          sand_label_show (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (self->buttons[i]))), label);
          sand_widget_set_name (self->buttons[i], label);
        }
    }
  gtk_widget_set_visible (GTK_WIDGET (self->overflow), buttons->len > MOST_BUTTONS);
}

static void
create_overflow (GtkMenuButton *button, gpointer data)
{
  SandSequencer *self = data;
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = MOST_BUTTONS; i < self->prompt->buttons->len; i++)
    sand_menu_add (menu, g_array_index (self->prompt->buttons, SandButton, i).label, "play.press",
                   g_variant_new_uint32 (i));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

/* After the end, Space answers no question, but it still rolls what is left to roll. */
gboolean
sand_sequencer_has_primary (SandSequencer *self)
{
  GArray *buttons = self->prompt->buttons;

  return !sand_get_boolean (sand_session_get_game (self->session), KEY_OVER)
         || (buttons->len > 0
             && sand_request_get_action (g_array_index (buttons, SandButton, 0).request)->flags
                  & SAND_ACTION_BRISK);
}

/* While an action is unfolded, Space belongs to that. */
static void
mark_primary (SandSequencer *self)
{
  gboolean primary = self->prompt != NULL && sand_sequencer_has_primary (self);

  sand_widget_set_style (self->buttons[0], "primary", primary);
  sand_widget_set_style (self->buttons[0], "suggested-action",
                         primary && sand_session_get_pending (self->session) == NULL);
  gtk_widget_set_has_tooltip (self->buttons[0], primary);
}

static void
update (SandSequencer *self)
{
  gboolean over = sand_get_boolean (sand_session_get_game (self->session), KEY_OVER);
  const char *reports =
    sand_rules_get_book (sand_game_get_rules (sand_session_get_game (self->session)))->reports;

  g_clear_pointer (&self->prompt, sand_prompt_free);
  self->prompt = sand_prompt_new (sand_session_get_view (self->session));
  sand_prompt_bar_show (self->bar, self->prompt, sand_session_get_view (self->session));
  sand_strip_bar_show (self->strips, self->prompt, sand_session_get_view (self->session));
  gtk_widget_set_visible (self->real_card, self->prompt->has_pack && !over);
  gtk_widget_set_visible (self->result, over && self->prompt->buttons->len == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->reports), reports != NULL && !over);
  if (reports != NULL)
    gtk_button_set_label (self->reports, _ (reports));
  gtk_widget_set_visible (self->sheet, sand_prompt_get_sheet_action (self->prompt) != NULL);
  show_buttons (self);
  mark_primary (self);
}

static void
on_strip_chosen (SandSequencer *self, SandEntity *entity)
{
  if (SAND_IS_PIECE (entity))
    sand_session_choose (self->session, SAND_PIECE (entity));
  else
    sand_session_select (self->session, entity);
}

static gboolean
draws_card (SandRequest *request)
{
  g_autoptr (SandVerdict) verdict = NULL;

  sand_request_set_forced (request, TRUE);
  verdict = sand_request_preview (request);
  sand_request_set_forced (request, FALSE);
  return verdict->next_roll != NULL && verdict->next_roll->dice.type == SAND_DICE_CARD;
}

/* The game's own action that begins by drawing a card. One that is in order comes before one that is not. */
static SandRequest *
dup_drawing_request (SandGame *game)
{
  g_autoptr (GArray) offers = sand_game_dup_offers (game, NULL);
  g_autoptr (SandRequest) out_of_order = NULL;

  for (guint i = 0; i < offers->len; i++)
    {
      const SandOffer *offer = &g_array_index (offers, SandOffer, i);
      g_autoptr (SandRequest) request = sand_request_new (game, offer->action);

      if ((offer->action->flags & SAND_ACTION_UMPIRE) || !draws_card (request))
        continue;
      if (offer->objection == NULL)
        return g_steal_pointer (&request);
      if (out_of_order == NULL)
        out_of_order = g_steal_pointer (&request);
    }
  return g_steal_pointer (&out_of_order);
}

static void
on_card_picked (SandSequencer *self, SandCard card)
{
  g_autoptr (SandRequest) request = dup_drawing_request (sand_session_get_game (self->session));

  gtk_editable_set_text (self->card_entry, "");
  gtk_widget_activate_action (GTK_WIDGET (self), "play.rest", NULL);
  if (request == NULL)
    {
      sand_session_notify (self->session, _ ("No card can be turned now"));
      return;
    }

  sand_request_set_dice (request, sand_card_get_code (card));
  sand_session_propose (self->session, request);
}

static void
on_card_typed (SandSequencer *self)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->card_entry)));
  SandCard card = sand_card_parse (text);

  if (card != SAND_NO_CARD)
    on_card_picked (self, card);
  else
    sand_session_notify (self->session, _ ("Type a card as its rank and suit, such as QH or 10S"));
}

static void
sand_sequencer_finalize (GObject *object)
{
  SandSequencer *self = SAND_SEQUENCER (object);

  g_clear_pointer (&self->prompt, sand_prompt_free);

  G_OBJECT_CLASS (sand_sequencer_parent_class)->finalize (object);
}

static void
sand_sequencer_class_init (SandSequencerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_sequencer_finalize;

  g_type_ensure (SAND_TYPE_CARD_PICKER);
  g_type_ensure (SAND_TYPE_PROMPT_BAR);
  g_type_ensure (SAND_TYPE_STRIP_BAR);
  g_type_ensure (SAND_TYPE_SIDE_BY_SIDE);
  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/sequencer.ui");
  gtk_widget_class_bind_template_child (widget_class, SandSequencer, bar);
  gtk_widget_class_bind_template_child (widget_class, SandSequencer, strips);
  gtk_widget_class_bind_template_child (widget_class, SandSequencer, real_card);
  gtk_widget_class_bind_template_child (widget_class, SandSequencer, card_entry);
  gtk_widget_class_bind_template_child (widget_class, SandSequencer, sheet);
  gtk_widget_class_bind_template_child (widget_class, SandSequencer, overflow);
  gtk_widget_class_bind_template_child (widget_class, SandSequencer, button_box);
  gtk_widget_class_bind_template_child (widget_class, SandSequencer, result);
  gtk_widget_class_bind_template_child (widget_class, SandSequencer, reports);
  gtk_widget_class_bind_template_callback (widget_class, on_card_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_card_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_strip_chosen);
}

static void
sand_sequencer_init (SandSequencer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->overflow, create_overflow, self, NULL);

  for (guint i = 0; i < MOST_BUTTONS; i++)
    {
      GtkWidget *label =
        g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 22, NULL);

      self->buttons[i] = g_object_new (GTK_TYPE_BUTTON, "child", label, "focus-on-click", FALSE, NULL);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (self->buttons[i]), "u", i);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (self->buttons[i]), "play.press");
      gtk_box_prepend (self->button_box, self->buttons[i]);
    }
  gtk_widget_set_tooltip_text (self->buttons[0], _ ("Space"));
}

void
sand_sequencer_attach (SandSequencer *self, SandSession *session)
{
  self->session = session;
  g_signal_connect_object (session, "stepped", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "pending-changed", G_CALLBACK (mark_primary), self, G_CONNECT_SWAPPED);
  update (self);
}

/* Whether @pending is the button's own action, held up by nothing but its reminders. */
static gboolean
only_reminds (SandPendingAction *pending, const SandButton *button)
{
  const SandVerdict *verdict = sand_pending_action_get_verdict (pending);

  return verdict->type == SAND_VERDICT_READY && verdict->leftovers != NULL
         && sand_pending_action_continues (pending, button->request);
}

/* Whether @pending holds a message that would stay unsent if @button were pressed. */
static gboolean
strands_message (SandPendingAction *pending, const SandButton *button)
{
  const SandAction *action = sand_pending_action_get_action (pending);

  if ((action->flags & SAND_ACTION_UMPIRE) || sand_pending_action_continues (pending, button->request))
    return FALSE;

  for (guint i = 0; i < sand_action_count_arguments (action); i++)
    if ((action->arguments[i].property.flags & SAND_PROSE)
        && sand_pending_action_get_given (pending, action->arguments[i].property.name) != NULL)
      return TRUE;
  return FALSE;
}

void
sand_sequencer_press (SandSequencer *self, guint index)
{
  /* From a prompt of its own, so that nothing typed into a cancelled pending action lingers in the request.
   */
  g_autoptr (SandPrompt) prompt = sand_prompt_new (sand_session_get_view (self->session));
  SandPendingAction *pending = sand_session_get_pending (self->session);
  const SandButton *button =
    index < prompt->buttons->len ? &g_array_index (prompt->buttons, SandButton, index) : NULL;

  if (button == NULL)
    return;

  if (pending != NULL && only_reminds (pending, button))
    sand_pending_action_take (pending);
  else if (pending != NULL && !sand_pending_action_is_sheet (pending)
           && sand_pending_action_has_dice_down (pending))
    sand_session_notify (
      self->session,
      _ ("Dice have been rolled for the open action. Finish it first, or cancel it with Escape."));
  else if (pending != NULL && strands_message (pending, button))
    sand_session_notify (
      self->session, _ ("The open message has not been sent. Finish it first, or cancel it with Escape."));
  else
    sand_session_propose (self->session, button->request);
}

void
sand_sequencer_ask_for_card (SandSequencer *self)
{
  if (gtk_widget_get_visible (self->real_card))
    gtk_widget_grab_focus (GTK_WIDGET (self->card_entry));
}
