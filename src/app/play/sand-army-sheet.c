/* An army's sheet.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-army-sheet.h"

#include "sand-army-sheet-rolls.h"
#include "sand-army-sheet-row-facts.h"
#include "sand-dice-entry.h"
#include "sand-fact-list.h"
#include "sand-field.h"
#include "sand-widgets.h"
#include "sand-working.h"

struct _SandArmySheet
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *summary;
  GtkEditable *search;

  GtkStack *pages;
  SandFactList *facts;
  SandArmySheetRolls *rolls;
  GtkLabel *objection;
  SandDiceEntry *dice;
  SandArmySheetRowFacts *row_facts;
  GtkWidget *yes, *no;
  GtkWidget *allow;
  GtkButton *confirm;
  SandWorking *news;

  SandSession *session;
  SandPendingAction *pending;
};

G_DEFINE_FINAL_TYPE (SandArmySheet, sand_army_sheet, GTK_TYPE_BOX)

static gboolean
is_asking (SandArmySheet *self)
{
  return sand_pending_action_get_verdict (self->pending)->type == SAND_VERDICT_QUESTION;
}

static void
on_roll_selected (SandArmySheet *self)
{
  const SandRoll *roll = self->pending != NULL ? sand_army_sheet_rolls_get_selected (self->rolls) : NULL;

  sand_dice_entry_ask (self->dice, self->pending, roll);
  sand_army_sheet_row_facts_show (
    self->row_facts, self->pending,
    roll != NULL ? sand_game_lookup_piece (sand_session_get_game (self->session), roll->piece) : NULL);
}

static void
hand_in_dice (SandArmySheet *self)
{
  if (self->pending != NULL)
    sand_dice_entry_hand_in (self->dice);
}

static void
show_question (SandArmySheet *self)
{
  const SandVerdict *verdict = sand_pending_action_get_verdict (self->pending);
  const SandProperty *asked = is_asking (self) ? &verdict->question->property : NULL;
  gboolean yes_or_no = asked != NULL && asked->type == SAND_VALUE_BOOLEAN;

  sand_label_show (self->objection,
                   asked == NULL ? verdict->message : _ (asked->blurb != NULL ? asked->blurb : asked->label));
  gtk_widget_set_visible (self->yes, yes_or_no);
  gtk_widget_set_visible (self->no, yes_or_no);
  gtk_widget_set_visible (self->allow, verdict->type == SAND_VERDICT_OBJECTION);
  gtk_widget_set_visible (GTK_WIDGET (self->confirm), verdict->type != SAND_VERDICT_OBJECTION && !yes_or_no);
}

/* Or whatever else the umpire must deal with next. */
static void
focus_dice (SandArmySheet *self)
{
  if (gtk_widget_get_visible (self->yes))
    gtk_widget_grab_focus (self->yes);
  else if (self->pending != NULL && is_asking (self))
    sand_fact_list_focus (self->facts, sand_pending_action_get_verdict (self->pending)->question);
  else if (!gtk_widget_get_visible (GTK_WIDGET (self->dice))
           || !gtk_widget_grab_focus (GTK_WIDGET (self->dice)))
    gtk_widget_grab_focus (GTK_WIDGET (self->confirm));
}

static void
update (SandArmySheet *self)
{
  guint n_rolls, n_typed;

  sand_fact_list_show (self->facts, self->pending);
  sand_army_sheet_rolls_show (self->rolls, self->pending, gtk_editable_get_text (self->search));
  sand_army_sheet_rolls_count (self->rolls, &n_rolls, &n_typed);
  on_roll_selected (self);

  g_autofree char *summary =
    sand_format (NP_ ("{n} roll, {typed} typed. Type any real dice, and the rest are rolled for you.",
                      "{n} rolls, {typed} typed. Type any real dice, and the rest are rolled for you."),
                 n_rolls, n_typed);

  sand_label_show (self->summary, summary);
  show_question (self);
  gtk_button_set_label (self->confirm, n_typed == n_rolls ? _ ("Finish")
                                       : n_typed > 0      ? _ ("Roll the Rest")
                                                          : _ ("Roll All"));
}

static void
on_taken_back (SandArmySheet *self, const char *key)
{
  sand_army_sheet_rolls_select (self->rolls, key);
}

static void
show_page (SandArmySheet *self, const char *page)
{
  gtk_stack_set_visible_child_name (self->pages, page);
  gtk_widget_set_visible (GTK_WIDGET (self->search), self->pending != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

static void
on_pending_changed (SandArmySheet *self)
{
  SandPendingAction *pending = sand_session_get_pending (self->session);

  if (self->pending != NULL)
    g_signal_handlers_disconnect_by_data (self->pending, self);
  g_clear_object (&self->pending);
  gtk_editable_set_text (self->search, "");
  sand_army_sheet_rolls_show (self->rolls, NULL, NULL);
  on_roll_selected (self);
  if (pending == NULL || !sand_pending_action_is_sheet (pending))
    {
      gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
      return;
    }

  self->pending = g_object_ref (pending);
  gtk_label_set_text (self->title, _ (sand_pending_action_get_action (pending)->label));
  g_signal_connect_object (pending, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (pending, "taken-back", G_CALLBACK (on_taken_back), self, G_CONNECT_SWAPPED);
  update (self);
  show_page (self, "rolls");
  focus_dice (self);
}

static void
on_stepped (SandArmySheet *self, SandStep *step, SandMotion motion)
{
  guint n_news = 0;

  if (self->pending != NULL || sand_session_is_players_step (self->session))
    return;
  if (motion == SAND_MOTION_DO && sand_step_is_sheet (step, sand_session_get_game (self->session)))
    for (guint i = 0; i < step->lines->len; i++)
      n_news += g_array_index (step->lines, SandLine, i).type == SAND_LINE_NEWS;
  if (n_news == 0)
    {
      gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
      return;
    }

  g_autofree char *headline = sand_step_dup_headline (step);
  g_autofree char *summary =
    sand_format (NP_ ("{n} result to read out. F7 shows the players their own, and F4 prints their slips.",
                      "{n} results to read out. F7 shows the players their own, and F4 prints their slips."),
                 n_news);

  gtk_label_set_text (self->title, headline);
  sand_label_show (self->summary, summary);
  sand_working_show_news (self->news, sand_session_get_view (self->session), step,
                          SAND_LINES (SAND_LINE_NEWS));
  show_page (self, "news");
}

static void
on_search_changed (SandArmySheet *self)
{
  if (self->pending != NULL)
    update (self);
}

/* Typing a name, Enter, a result and Enter leaves the whole sheet in sight again. */
static void
on_entered (SandArmySheet *self)
{
  if (*gtk_editable_get_text (self->search) != '\0')
    gtk_editable_set_text (self->search, "");
  sand_army_sheet_rolls_move (self->rolls, 1);
  focus_dice (self);
}

static gboolean
on_key_pressed (SandArmySheet *self, guint key, guint code, GdkModifierType modifiers)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  const SandRoll *roll = sand_army_sheet_rolls_get_selected (self->rolls);

  if (self->pending == NULL || focus == NULL || gtk_widget_get_ancestor (focus, SAND_TYPE_FIELD) != NULL
      || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
    return GDK_EVENT_PROPAGATE;

  if (key == GDK_KEY_Up || key == GDK_KEY_Down)
    {
      if (sand_dice_entry_hand_in (self->dice))
        sand_army_sheet_rolls_move (self->rolls, key == GDK_KEY_Up ? -1 : 1);
      return GDK_EVENT_STOP;
    }
  if (!gtk_widget_is_ancestor (focus, GTK_WIDGET (self->dice)) || roll == NULL)
    return GDK_EVENT_PROPAGATE;

  if (key == GDK_KEY_Delete && sand_pending_action_get_typed (self->pending, roll->key) != NULL)
    {
      g_autofree char *withdrawn = g_strdup (roll->key);

      return sand_pending_action_type_roll (self->pending, withdrawn, "", NULL);
    }
  /* A letter is no die, so it starts a name. */
  if (g_unichar_isalpha (gdk_keyval_to_unicode (key)) && !sand_dice_is_draw (&roll->dice))
    {
      char letter[8] = { 0 };

      g_unichar_to_utf8 (gdk_keyval_to_unicode (key), letter);
      gtk_widget_grab_focus (GTK_WIDGET (self->search));
      gtk_editable_set_text (self->search, letter);
      gtk_editable_set_position (self->search, -1);
      return GDK_EVENT_STOP;
    }
  return GDK_EVENT_PROPAGATE;
}

static void
on_allow (SandArmySheet *self)
{
  sand_pending_action_allow (self->pending);
}

static void
on_answered (SandArmySheet *self, GtkWidget *button)
{
  sand_pending_action_set (self->pending,
                           sand_pending_action_get_verdict (self->pending)->question->property.name,
                           sand_value_new_boolean (button == self->yes));
  focus_dice (self);
}

static void
confirm_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  sand_army_sheet_confirm (SAND_ARMY_SHEET (widget));
}

static void
sand_army_sheet_dispose (GObject *object)
{
  SandArmySheet *self = SAND_ARMY_SHEET (object);

  g_clear_object (&self->pending);

  G_OBJECT_CLASS (sand_army_sheet_parent_class)->dispose (object);
}

static void
sand_army_sheet_class_init (SandArmySheetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_army_sheet_dispose;

  gtk_widget_class_install_action (widget_class, "form.confirm", NULL, confirm_cb);

  g_type_ensure (SAND_TYPE_DICE_ENTRY);
  g_type_ensure (SAND_TYPE_FACT_LIST);
  g_type_ensure (SAND_TYPE_ARMY_SHEET_ROW_FACTS);
  g_type_ensure (SAND_TYPE_ARMY_SHEET_ROLLS);
  g_type_ensure (SAND_TYPE_WORKING);
  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/army-sheet.ui");
  gtk_widget_class_bind_template_child (widget_class, SandArmySheet, title);
  gtk_widget_class_bind_template_child (widget_class, SandArmySheet, summary);
  gtk_widget_class_bind_template_child (widget_class, SandArmySheet, search);

  gtk_widget_class_bind_template_child (widget_class, SandArmySheet, pages);
  gtk_widget_class_bind_template_child (widget_class, SandArmySheet, facts);
  gtk_widget_class_bind_template_child (widget_class, SandArmySheet, rolls);
  gtk_widget_class_bind_template_child (widget_class, SandArmySheet, objection);
  gtk_widget_class_bind_template_child (widget_class, SandArmySheet, dice);
  gtk_widget_class_bind_template_child (widget_class, SandArmySheet, row_facts);
  gtk_widget_class_bind_template_child (widget_class, SandArmySheet, yes);
  gtk_widget_class_bind_template_child (widget_class, SandArmySheet, no);
  gtk_widget_class_bind_template_child (widget_class, SandArmySheet, allow);
  gtk_widget_class_bind_template_child (widget_class, SandArmySheet, confirm);
  gtk_widget_class_bind_template_child (widget_class, SandArmySheet, news);
  gtk_widget_class_bind_template_callback (widget_class, focus_dice);
  gtk_widget_class_bind_template_callback (widget_class, on_allow);
  gtk_widget_class_bind_template_callback (widget_class, on_answered);
  gtk_widget_class_bind_template_callback (widget_class, hand_in_dice);
  gtk_widget_class_bind_template_callback (widget_class, on_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_roll_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
}

static void
sand_army_sheet_init (SandArmySheet *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sand_army_sheet_attach (SandArmySheet *self, SandSession *session)
{
  self->session = session;
  g_signal_connect_object (session, "pending-changed", G_CALLBACK (on_pending_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "flush", G_CALLBACK (hand_in_dice), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "stepped", G_CALLBACK (on_stepped), self, G_CONNECT_SWAPPED);
}

void
sand_army_sheet_confirm (SandArmySheet *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if (self->pending == NULL)
    return;

  sand_fields_flush (GTK_WIDGET (self));
  if (focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self->row_facts)))
    focus_dice (self);
  else if (sand_fact_list_flush (self->facts) && sand_dice_entry_flush (self->dice)
           && !sand_pending_action_take (self->pending) && is_asking (self))
    focus_dice (self);
}

void
sand_army_sheet_dismiss (SandArmySheet *self)
{
  if (self->pending == NULL)
    gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

gboolean
sand_army_sheet_start_search (SandArmySheet *self)
{
  sand_army_sheet_dismiss (self);
  return self->pending != NULL && gtk_widget_grab_focus (GTK_WIDGET (self->search));
}
