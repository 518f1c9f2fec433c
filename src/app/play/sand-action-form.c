/* An action, unfolded.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-action-form.h"

#include "sand-citation-tag.h"
#include "sand-dice-entry.h"
#include "sand-fact-list.h"
#include "sand-leftover-list.h"
#include "sand-odds-chart.h"
#include "sand-piece-chooser.h"
#include "sand-settings.h"
#include "sand-side-list.h"
#include "sand-widgets.h"
#include "sand-working.h"

/* Under an objection, where more would widen the inspector. */
#define MOST_TAGS 3

struct _SandActionForm
{
  GtkBox parent_instance;

  GtkLabel *title;
  SandSideList *sides;
  SandFactList *facts;
  GtkButton *more_switches;
  GtkLabel *question;
  GtkBox *answers;
  SandPieceChooser *chooser;
  SandLeftoverList *leftovers;
  SandWorking *working;
  SandOddsChart *odds;
  GtkLabel *objection;
  GtkBox *objecting_rules;
  SandDiceEntry *dice;
  GtkLabel *yes_or_no;
  GtkWidget *yes;
  GtkWidget *no;
  GtkWidget *allow;
  GtkWidget *throw_one;
  GtkButton *confirm;
  GtkWidget *hand_over;
  GtkLabel *answerer;

  SandSession *session;
  SandPendingAction *pending;
  GSignalGroup *pending_signals;
  guint n_verdicts; /* that have been shown for this pending action */
};

G_DEFINE_FINAL_TYPE (SandActionForm, sand_action_form, GTK_TYPE_BOX)

static guint
count_rolls_to_come (const SandVerdict *verdict)
{
  guint count = 0;

  for (guint i = verdict->n_settled; verdict->step != NULL && i < verdict->step->lines->len; i++)
    count += g_array_index (verdict->step->lines, SandLine, i).roll != NULL;
  return count;
}

static gboolean
asks_for_piece (const SandVerdict *verdict)
{
  return verdict->type == SAND_VERDICT_QUESTION && verdict->question->property.type == SAND_VALUE_PIECE;
}

static gboolean
asks_yes_or_no (const SandVerdict *verdict)
{
  return verdict->type == SAND_VERDICT_QUESTION && verdict->question->property.type == SAND_VALUE_BOOLEAN;
}

/* Whether it can be taken unseen. A foregone outcome, such as that of a shot that cannot hit, is shown first.
 */
static gboolean
speaks_for_itself (const SandVerdict *verdict)
{
  return verdict->type == SAND_VERDICT_READY && verdict->step->outcome == NULL;
}

static gboolean
goes_side_by_side (SandActionForm *self)
{
  return sand_pending_action_get_action (self->pending)->records != NULL;
}

/* With a NULL @side, for the next that has yet to take the action, if there is one. */
static void
open_for_side (SandActionForm *self, const SandAction *action, SandSide *side)
{
  g_autoptr (SandRequest) request = sand_request_new (sand_session_get_game (self->session), action);

  if (side != NULL)
    sand_request_set (request, ARG_SIDE, sand_value_new_text (sand_get_id (side)));
  if (sand_request_get (request, ARG_SIDE) != NULL)
    sand_session_unfold (self->session, request);
}

static void
take (SandActionForm *self)
{
  const SandAction *action = sand_pending_action_get_action (self->pending);

  if (sand_pending_action_take (self->pending) && action->records != NULL)
    open_for_side (self, action, NULL);
}

/* What has been written for one side is recorded on leaving it for another. */
static void
on_side_chosen (SandActionForm *self, SandSide *side)
{
  const SandAction *action = sand_pending_action_get_action (self->pending);

  if (sand_fact_list_flush (self->facts)
      && (sand_pending_action_get_verdict (self->pending)->type != SAND_VERDICT_READY
          || sand_pending_action_take (self->pending)))
    open_for_side (self, action, side);
}

static void
on_choice_answered (SandActionForm *self, GtkWidget *button)
{
  const SandProperty *asked = &sand_pending_action_get_verdict (self->pending)->question->property;
  const SandChoice *choice = g_object_get_data (G_OBJECT (button), "choice");

  sand_pending_action_set (self->pending, asked->name,
                           sand_value_new_choice (asked->choices, (int) (choice - asked->choices)));
  /* Once its dice have been seen, the answer was the last thing to decide. */
  if (speaks_for_itself (sand_pending_action_get_verdict (self->pending))
      || (sand_pending_action_get_verdict (self->pending)->type == SAND_VERDICT_READY
          && sand_pending_action_has_dice_down (self->pending)))
    take (self);
}

static GtkWidget *
answer_new (SandActionForm *self, const SandArgument *question, int index)
{
  const char *name = _ (question->property.choices[index].label);
  g_autofree char *text =
    question->describe_choice != NULL
      ? question->describe_choice (sand_pending_action_get_request (self->pending), index)
      : NULL;
  GtkWidget *box =
    g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, NULL);

  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END, "xalign",
                                text != NULL ? 0.0 : 0.5, NULL));
  if (text != NULL)
    gtk_box_append (GTK_BOX (box), sand_paragraph_new (text, "caption"));
  sand_widget_set_name (button, name);
  return button;
}

static void
show_answers (SandActionForm *self, const SandVerdict *verdict)
{
  const SandChoice *choices =
    sand_verdict_asks_short_choice (verdict) ? verdict->question->property.choices : NULL;
  GtkWidget *focus = gtk_widget_get_focus_child (GTK_WIDGET (self->answers));
  const SandChoice *focused = focus != NULL ? g_object_get_data (G_OBJECT (focus), "choice") : NULL;

  sand_box_clear (self->answers);
  for (const SandChoice *choice = choices; choice != NULL && choice->name != NULL; choice++)
    {
      GtkWidget *button;

      if (!sand_request_offers_choice (sand_pending_action_get_request (self->pending),
                                       sand_key_named (verdict->question->property.name),
                                       (int) (choice - choices)))
        continue;

      button = answer_new (self, verdict->question, (int) (choice - choices));
      g_object_set_data (G_OBJECT (button), "choice", (gpointer) choice);
      g_signal_connect_object (button, "clicked", G_CALLBACK (on_choice_answered), self, G_CONNECT_SWAPPED);
      gtk_box_append (self->answers, button);
      if (choice == focused)
        gtk_widget_grab_focus (button);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->answers), choices != NULL);
}

/* Where its label asks the question, its blurb only explains it. */
static gboolean
is_worded_as_question (const SandProperty *asked)
{
  return g_str_has_suffix (asked->label, "?");
}

static void
show_question (SandActionForm *self, const SandVerdict *verdict)
{
  const SandProperty *asked = verdict->type == SAND_VERDICT_QUESTION ? &verdict->question->property : NULL;
  const SandArgument *wanted = sand_pending_action_get_wanted (self->pending);
  gboolean on_map = wanted != NULL && wanted->property.type == SAND_VALUE_POINT
                    && (asked == NULL || asked == &wanted->property)
                    && sand_game_follows_map (sand_session_get_game (self->session));

  if (asks_for_piece (verdict) && asked != NULL)
    {
      g_autoptr (GPtrArray) candidates = sand_request_dup_candidates (
        sand_pending_action_get_request (self->pending), sand_key_named (asked->name));
      g_autofree char *text =
        sand_format (N_ ("{fact}: click one, or type its name."), sand_term (asked->label));

      if (!sand_session_is_players_step (self->session)
          || !gtk_widget_get_visible (GTK_WIDGET (self->chooser)))
        sand_piece_chooser_clear (self->chooser);
      sand_piece_chooser_offer (self->chooser, sand_session_get_game (self->session), asked, candidates,
                                sand_pending_action_get_actor (self->pending));
      if (candidates->len == 0 && g_str_equal (asked->name, "target")
          && sand_action_find_argument (sand_pending_action_get_action (self->pending),
                                        sand_key_named ("range"))
               >= 0)
        sand_piece_chooser_explain_no_target (self->chooser, sand_pending_action_get_request (self->pending));
      sand_label_show (self->question, text);
    }
  else if (asks_yes_or_no (verdict) && asked != NULL)
    sand_label_show (self->question,
                     is_worded_as_question (asked) && asked->blurb != NULL ? _ (asked->blurb) : NULL);
  else if (sand_verdict_asks_short_choice (verdict) && asked != NULL)
    {
      const char *words = _ (asked->blurb != NULL ? asked->blurb : asked->label);
      g_autofree char *addressed = verdict->question_for != NULL
                                     ? sand_format (N_ ("{label}: {value}"), verdict->question_for, words)
                                     : NULL;

      sand_label_show (self->question, addressed != NULL ? addressed : words);
    }
  else if (on_map)
    sand_label_show (self->question, asked != NULL ? _ ("Click the place on the map, or type it.")
                                                   : _ ("You can give the place by clicking the map."));
  else
    sand_label_show (self->question, asked != NULL && asked->blurb != NULL ? _ (asked->blurb) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->chooser), asks_for_piece (verdict));
  sand_label_show (self->yes_or_no,
                   asks_yes_or_no (verdict) && asked != NULL ? _ (
                     asked->blurb != NULL && !is_worded_as_question (asked) ? asked->blurb : asked->label)
                                                             : NULL);
  show_answers (self, verdict);
}

/* A rule that gets a tag is taken out of @words, so that it is named once. */
static void
show_objecting_rules (SandActionForm *self, const SandVerdict *verdict, GString *words)
{
  SandStep *step = verdict->type == SAND_VERDICT_OBJECTION ? verdict->step : NULL;
  const char *cited[MOST_TAGS + 1] = { NULL };
  guint n_tags = 0;

  sand_box_clear (self->objecting_rules);
  for (guint i = 0; step != NULL && i < step->lines->len && n_tags < MOST_TAGS; i++)
    {
      const SandLine *line = &g_array_index (step->lines, SandLine, i);

      if (line->type == SAND_LINE_OBJECTION && line->citation != NULL
          && !g_strv_contains (cited, line->citation))
        {
          g_autofree char *rule = sand_citation_dup_rule (line->citation);
          g_autofree char *mention = g_strdup_printf (" (%s)", rule);

          g_string_replace (words, mention, "", 0);
          gtk_box_append (self->objecting_rules, sand_citation_tag_new (line->citation));
          cited[n_tags++] = line->citation;
        }
    }
  gtk_widget_set_visible (GTK_WIDGET (self->objecting_rules), n_tags > 0);
}

static void
show_buttons (SandActionForm *self, const SandVerdict *verdict)
{
  gboolean rolling = verdict->type == SAND_VERDICT_ROLL;
  gboolean several = rolling && count_rolls_to_come (verdict) > 1;
  const char *label = _ (sand_pending_action_get_action (self->pending)->label);

  if (rolling)
    label = several                                         ? _ ("Roll All")
            : sand_dice_is_draw (&verdict->next_roll->dice) ? C_ ("verb", "Draw")
                                                            : _ ("Roll");

  gtk_button_set_label (self->confirm, label);
  sand_widget_set_name (self->confirm, verdict->type == SAND_VERDICT_READY ? _ ("Confirm") : label);
  gtk_widget_set_visible (GTK_WIDGET (self->confirm),
                          verdict->type != SAND_VERDICT_OBJECTION && !asks_for_piece (verdict)
                            && !asks_yes_or_no (verdict) && !sand_verdict_asks_short_choice (verdict));
  gtk_widget_set_visible (self->yes, asks_yes_or_no (verdict));
  gtk_widget_set_visible (self->no, asks_yes_or_no (verdict));
  gtk_widget_set_sensitive (GTK_WIDGET (self->confirm), verdict->type != SAND_VERDICT_ERROR);
  gtk_widget_set_visible (self->throw_one, several && sand_settings_ask_for_dice ());
  gtk_widget_set_visible (self->allow, verdict->type == SAND_VERDICT_OBJECTION);
}

static void
show_answerer (SandActionForm *self)
{
  SandLink *link = sand_session_find_answerer (self->session);
  g_autofree char *label =
    link != NULL ? sand_format (N_ ("Ask {seat} by Phone"), sand_link_get_name (link)) : NULL;

  sand_label_show (self->answerer, label);
  gtk_widget_set_visible (self->hand_over, link != NULL);
}

static void
show_more_switches (SandActionForm *self)
{
  guint count = sand_fact_list_get_n_folded (self->facts);
  g_autofree char *label = sand_format (N_ ("Switches That Are _Off ({count})"), count);

  gtk_button_set_label (self->more_switches, label);
  gtk_widget_set_visible (GTK_WIDGET (self->more_switches), count > 0);
}

static void
on_more_switches (SandActionForm *self)
{
  sand_fact_list_unfold (self->facts);
  show_more_switches (self);
}

/* A second press of Space must not book a whole game's decision on its defaults. */
static gboolean
starts_at_its_facts (SandActionForm *self, const SandVerdict *verdict)
{
  SandActionFlags flags = sand_pending_action_get_action (self->pending)->flags;

  return (flags & SAND_ACTION_ASSIGNS)
         || ((flags & SAND_ACTION_DECIDES) && sand_pending_action_get_actor (self->pending) == NULL
             && (verdict->type == SAND_VERDICT_READY || !sand_settings_ask_for_dice ()));
}

/* The focus goes to whatever the umpire must deal with next. */
static void
move_focus (SandActionForm *self, const SandVerdict *verdict)
{
  if (asks_for_piece (verdict))
    gtk_widget_grab_focus (GTK_WIDGET (self->chooser));
  else if (asks_yes_or_no (verdict))
    gtk_widget_grab_focus (self->yes);
  else if (sand_verdict_asks_short_choice (verdict))
    gtk_widget_grab_focus (gtk_widget_get_first_child (GTK_WIDGET (self->answers)));
  else if (verdict->type == SAND_VERDICT_QUESTION)
    sand_fact_list_focus (self->facts, verdict->question);
  else if ((self->n_verdicts == 1 || goes_side_by_side (self)) && sand_fact_list_focus_words (self->facts))
    return;
  else if (self->n_verdicts == 1 && starts_at_its_facts (self, verdict))
    gtk_widget_child_focus (GTK_WIDGET (self->facts), GTK_DIR_TAB_FORWARD);
  else if (verdict->type == SAND_VERDICT_ROLL && sand_settings_ask_for_dice ())
    gtk_widget_grab_focus (GTK_WIDGET (self->dice));
  else if (verdict->type == SAND_VERDICT_ROLL || verdict->type == SAND_VERDICT_READY)
    gtk_widget_grab_focus (GTK_WIDGET (self->confirm));
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "play.rest", NULL);
}

static void
update (SandActionForm *self)
{
  const SandVerdict *verdict = sand_pending_action_get_verdict (self->pending);
  gboolean rolling = verdict->type == SAND_VERDICT_ROLL;
  gboolean stopped = verdict->type == SAND_VERDICT_OBJECTION || verdict->type == SAND_VERDICT_ERROR;
  g_autoptr (GString) complaint = g_string_new (stopped ? verdict->message : NULL);

  self->n_verdicts++;
  sand_side_list_show (self->sides, sand_pending_action_get_request (self->pending));
  sand_fact_list_show (self->facts, self->pending);
  show_more_switches (self);
  show_question (self, verdict);
  sand_working_show (self->working,
                     asks_for_piece (verdict) || verdict->leftovers != NULL ? NULL : verdict->step,
                     verdict->n_settled, SAND_ALL_LINES & ~(stopped ? SAND_LINES (SAND_LINE_OBJECTION) : 0));
  sand_odds_chart_show (self->odds, rolling ? sand_pending_action_get_request (self->pending) : NULL);
  show_objecting_rules (self, verdict, complaint);
  sand_label_show (self->objection,
                   !sand_leftover_list_show (self->leftovers, verdict) && stopped ? complaint->str : NULL);
  sand_widget_set_style (self->objection, "nonsense", verdict->type == SAND_VERDICT_ERROR);
  sand_dice_entry_ask (self->dice, self->pending,
                       rolling && sand_settings_ask_for_dice () ? verdict->next_roll : NULL);
  show_buttons (self, verdict);
  show_answerer (self);
  if (!sand_fact_list_is_being_tabbed (self->facts) && !sand_session_is_players_step (self->session))
    move_focus (self, verdict);
}

/* Else a player's own answer, coming in meanwhile, would pass what is being typed on to the next side. */
static void
settle_on_side (SandRequest *request)
{
  sand_request_set (request, ARG_SIDE, sand_value_ref (sand_request_get (request, ARG_SIDE)));
}

static void
on_pending_changed (SandActionForm *self)
{
  SandPendingAction *pending = sand_session_get_pending (self->session);

  if (pending != NULL && sand_pending_action_is_sheet (pending))
    pending = NULL;
  g_set_object (&self->pending, pending);
  g_signal_group_set_target (self->pending_signals, pending);
  self->n_verdicts = 0;

  gtk_widget_set_visible (GTK_WIDGET (self), pending != NULL);
  if (pending == NULL)
    {
      sand_fact_list_show (self->facts, NULL);
      sand_dice_entry_ask (self->dice, NULL, NULL);
      return;
    }

  if (goes_side_by_side (self))
    settle_on_side (sand_pending_action_get_request (pending));
  gtk_label_set_text (self->title, _ (sand_pending_action_get_action (pending)->label));
  update (self);
}

static void
on_chosen (SandActionForm *self, SandPiece *piece)
{
  if (self->pending != NULL)
    sand_pending_action_pick (self->pending, piece);
}

static void
on_entered (SandActionForm *self)
{
  if (sand_pending_action_get_verdict (self->pending)->type == SAND_VERDICT_READY)
    take (self);
}

static void
on_answered (SandActionForm *self, GtkWidget *button)
{
  sand_pending_action_set (self->pending,
                           sand_pending_action_get_verdict (self->pending)->question->property.name,
                           sand_value_new_boolean (button == self->yes));
  on_entered (self);
}

static void
on_allow (SandActionForm *self)
{
  sand_pending_action_allow (self->pending);
}

static void
on_throw_one (SandActionForm *self)
{
  sand_pending_action_throw_next_roll (self->pending);
}

static void
on_hand_over (SandActionForm *self)
{
  sand_session_hand_over (self->session);
}

/* With no dice to type, a digit is meant for the action's number. */
static gboolean
on_confirm_key (SandActionForm *self, guint key)
{
  char digit[] = { (char) gdk_keyval_to_unicode (key), '\0' };

  return g_unichar_isdigit (gdk_keyval_to_unicode (key)) && g_ascii_isdigit (digit[0])
         && sand_fact_list_start_number (self->facts, digit);
}

static void
confirm_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  sand_action_form_confirm (SAND_ACTION_FORM (widget));
}

static void
sand_action_form_dispose (GObject *object)
{
  SandActionForm *self = SAND_ACTION_FORM (object);

  g_clear_object (&self->pending_signals);
  g_clear_object (&self->pending);

  G_OBJECT_CLASS (sand_action_form_parent_class)->dispose (object);
}

static void
sand_action_form_class_init (SandActionFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_action_form_dispose;

  gtk_widget_class_install_action (widget_class, "form.confirm", NULL, confirm_cb);

  g_type_ensure (SAND_TYPE_DICE_ENTRY);
  g_type_ensure (SAND_TYPE_FACT_LIST);
  g_type_ensure (SAND_TYPE_LEFTOVER_LIST);
  g_type_ensure (SAND_TYPE_ODDS_CHART);
  g_type_ensure (SAND_TYPE_PIECE_CHOOSER);
  g_type_ensure (SAND_TYPE_SIDE_LIST);
  g_type_ensure (SAND_TYPE_WORKING);
  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/action-form.ui");
  gtk_widget_class_bind_template_child (widget_class, SandActionForm, title);
  gtk_widget_class_bind_template_child (widget_class, SandActionForm, sides);
  gtk_widget_class_bind_template_callback (widget_class, on_side_chosen);
  gtk_widget_class_bind_template_child (widget_class, SandActionForm, facts);
  gtk_widget_class_bind_template_child (widget_class, SandActionForm, more_switches);
  gtk_widget_class_bind_template_callback (widget_class, on_more_switches);
  gtk_widget_class_bind_template_child (widget_class, SandActionForm, question);
  gtk_widget_class_bind_template_child (widget_class, SandActionForm, answers);
  gtk_widget_class_bind_template_child (widget_class, SandActionForm, yes_or_no);
  gtk_widget_class_bind_template_child (widget_class, SandActionForm, chooser);
  gtk_widget_class_bind_template_child (widget_class, SandActionForm, working);
  gtk_widget_class_bind_template_child (widget_class, SandActionForm, leftovers);
  gtk_widget_class_bind_template_child (widget_class, SandActionForm, odds);
  gtk_widget_class_bind_template_child (widget_class, SandActionForm, objection);
  gtk_widget_class_bind_template_child (widget_class, SandActionForm, objecting_rules);
  gtk_widget_class_bind_template_child (widget_class, SandActionForm, dice);
  gtk_widget_class_bind_template_child (widget_class, SandActionForm, yes);
  gtk_widget_class_bind_template_child (widget_class, SandActionForm, no);
  gtk_widget_class_bind_template_child (widget_class, SandActionForm, allow);

  gtk_widget_class_bind_template_child (widget_class, SandActionForm, throw_one);
  gtk_widget_class_bind_template_child (widget_class, SandActionForm, confirm);
  gtk_widget_class_bind_template_child (widget_class, SandActionForm, hand_over);
  gtk_widget_class_bind_template_child (widget_class, SandActionForm, answerer);
  gtk_widget_class_bind_template_callback (widget_class, on_hand_over);
  gtk_widget_class_bind_template_callback (widget_class, on_allow);
  gtk_widget_class_bind_template_callback (widget_class, on_answered);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_confirm_key);
  gtk_widget_class_bind_template_callback (widget_class, on_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_throw_one);
}

static void
sand_action_form_init (SandActionForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->pending_signals = g_signal_group_new (SAND_TYPE_PENDING_ACTION);
  g_signal_group_connect_swapped (self->pending_signals, "changed", G_CALLBACK (update), self);
}

static void
on_flush (SandActionForm *self)
{
  sand_dice_entry_hand_in (self->dice);
}

void
sand_action_form_attach (SandActionForm *self, SandSession *session)
{
  self->session = session;
  g_signal_connect_object (session, "flush", G_CALLBACK (on_flush), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "pending-changed", G_CALLBACK (on_pending_changed), self,
                           G_CONNECT_SWAPPED);
  on_pending_changed (self);
}

void
sand_action_form_confirm (SandActionForm *self)
{
  guint n_verdicts = self->n_verdicts;
  const SandVerdict *verdict;

  if (self->pending == NULL || !sand_fact_list_flush (self->facts) || !sand_dice_entry_flush (self->dice))
    return;

  verdict = sand_pending_action_get_verdict (self->pending);
  /* A fact that has only just been typed may change the working and the dice, so those are shown first. */
  if (n_verdicts == self->n_verdicts
        ? verdict->type == SAND_VERDICT_READY || verdict->type == SAND_VERDICT_ROLL
        : speaks_for_itself (verdict))
    take (self);
  else if (verdict->question != NULL)
    move_focus (self, verdict);
}
