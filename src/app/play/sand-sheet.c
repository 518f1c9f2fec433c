/* An army's sheet.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-sheet.h"

#include "sand-dice-entry.h"
#include "sand-fact-list.h"
#include "sand-field.h"
#include "sand-row-facts.h"
#include "sand-sheet-rolls.h"
#include "sand-widgets.h"
#include "sand-working.h"

struct _SandSheet
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *summary;
  GtkEditable *search;

  GtkStack *pages;
  SandFactList *facts;
  SandSheetRolls *rolls;
  GtkLabel *objection;
  SandDiceEntry *dice;
  SandRowFacts *row_facts;
  GtkWidget *yes, *no;
  GtkWidget *allow;
  GtkButton *confirm;
  SandWorking *news;

  SandDesk *desk;
  SandDraft *draft;
};

G_DEFINE_FINAL_TYPE (SandSheet, sand_sheet, GTK_TYPE_BOX)

static gboolean
is_asking (SandSheet *self)
{
  return sand_draft_get_verdict (self->draft)->type == SAND_VERDICT_QUESTION;
}

static void
on_roll_selected (SandSheet *self)
{
  const SandRoll *roll = self->draft != NULL ? sand_sheet_rolls_get_selected (self->rolls) : NULL;

  sand_dice_entry_ask (self->dice, self->draft, roll);
  sand_row_facts_show (self->row_facts, self->draft,
                       roll != NULL ? sand_game_lookup_piece (sand_desk_get_game (self->desk), roll->piece)
                                    : NULL);
}

static void
hand_in_dice (SandSheet *self)
{
  if (self->draft != NULL)
    sand_dice_entry_hand_in (self->dice);
}

static void
show_question (SandSheet *self)
{
  const SandVerdict *verdict = sand_draft_get_verdict (self->draft);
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
focus_dice (SandSheet *self)
{
  if (gtk_widget_get_visible (self->yes))
    gtk_widget_grab_focus (self->yes);
  else if (self->draft != NULL && is_asking (self))
    sand_fact_list_focus (self->facts, sand_draft_get_verdict (self->draft)->question);
  else if (!gtk_widget_get_visible (GTK_WIDGET (self->dice))
           || !gtk_widget_grab_focus (GTK_WIDGET (self->dice)))
    gtk_widget_grab_focus (GTK_WIDGET (self->confirm));
}

static void
update (SandSheet *self)
{
  guint n_rolls, n_typed;

  sand_fact_list_show (self->facts, self->draft);
  sand_sheet_rolls_show (self->rolls, self->draft, gtk_editable_get_text (self->search));
  sand_sheet_rolls_count (self->rolls, &n_rolls, &n_typed);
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
on_taken_back (SandSheet *self, const char *key)
{
  sand_sheet_rolls_select (self->rolls, key);
}

static void
show_page (SandSheet *self, const char *page)
{
  gtk_stack_set_visible_child_name (self->pages, page);
  gtk_widget_set_visible (GTK_WIDGET (self->search), self->draft != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

static void
on_draft_changed (SandSheet *self)
{
  SandDraft *draft = sand_desk_get_draft (self->desk);

  if (self->draft != NULL)
    g_signal_handlers_disconnect_by_data (self->draft, self);
  g_clear_object (&self->draft);
  gtk_editable_set_text (self->search, "");
  sand_sheet_rolls_show (self->rolls, NULL, NULL);
  on_roll_selected (self);
  if (draft == NULL || !sand_draft_is_sheet (draft))
    {
      gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
      return;
    }

  self->draft = g_object_ref (draft);
  gtk_label_set_text (self->title, _ (sand_draft_get_action (draft)->label));
  g_signal_connect_object (draft, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (draft, "taken-back", G_CALLBACK (on_taken_back), self, G_CONNECT_SWAPPED);
  update (self);
  show_page (self, "rolls");
  focus_dice (self);
}

static void
on_stepped (SandSheet *self, SandStep *step, SandMotion motion)
{
  guint n_news = 0;

  if (self->draft != NULL)
    return;
  if (motion == SAND_MOTION_DO && sand_step_is_sheet (step, sand_desk_get_game (self->desk)))
    for (guint i = 0; i < step->lines->len; i++)
      n_news += g_array_index (step->lines, SandLine, i).type == SAND_LINE_NEWS;
  if (n_news == 0)
    {
      gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
      return;
    }

  g_autofree char *headline = sand_step_dup_headline (step);
  g_autofree char *summary =
    sand_format (NP_ ("{n} result to read out. The full working is in the history.",
                      "{n} results to read out. The full working is in the history."),
                 n_news);

  gtk_label_set_text (self->title, headline);
  sand_label_show (self->summary, summary);
  sand_working_show (self->news, step, G_MAXUINT, SAND_LINES (SAND_LINE_NEWS));
  show_page (self, "news");
}

static void
on_search_changed (SandSheet *self)
{
  if (self->draft != NULL)
    update (self);
}

/* Typing a name, Enter, a result and Enter leaves the whole sheet in sight again. */
static void
on_entered (SandSheet *self)
{
  if (*gtk_editable_get_text (self->search) != '\0')
    gtk_editable_set_text (self->search, "");
  sand_sheet_rolls_move (self->rolls, 1);
  focus_dice (self);
}

static gboolean
on_key_pressed (SandSheet *self, guint key, guint code, GdkModifierType modifiers)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  const SandRoll *roll = sand_sheet_rolls_get_selected (self->rolls);

  if (self->draft == NULL || focus == NULL || gtk_widget_get_ancestor (focus, SAND_TYPE_FIELD) != NULL
      || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
    return GDK_EVENT_PROPAGATE;

  if (key == GDK_KEY_Up || key == GDK_KEY_Down)
    {
      if (sand_dice_entry_hand_in (self->dice))
        sand_sheet_rolls_move (self->rolls, key == GDK_KEY_Up ? -1 : 1);
      return GDK_EVENT_STOP;
    }
  if (!gtk_widget_is_ancestor (focus, GTK_WIDGET (self->dice)) || roll == NULL)
    return GDK_EVENT_PROPAGATE;

  if (key == GDK_KEY_Delete && sand_draft_get_typed (self->draft, roll->key) != NULL)
    {
      g_autofree char *withdrawn = g_strdup (roll->key);

      return sand_draft_type_roll (self->draft, withdrawn, "", NULL);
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
on_allow (SandSheet *self)
{
  sand_draft_allow (self->draft);
}

static void
on_answered (SandSheet *self, GtkWidget *button)
{
  sand_draft_set (self->draft, sand_draft_get_verdict (self->draft)->question->property.name,
                  sand_value_new_boolean (button == self->yes));
  focus_dice (self);
}

static void
confirm_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  sand_sheet_confirm (SAND_SHEET (widget));
}

static void
sand_sheet_dispose (GObject *object)
{
  SandSheet *self = SAND_SHEET (object);

  g_clear_object (&self->draft);

  G_OBJECT_CLASS (sand_sheet_parent_class)->dispose (object);
}

static void
sand_sheet_class_init (SandSheetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_sheet_dispose;

  gtk_widget_class_install_action (widget_class, "form.confirm", NULL, confirm_cb);

  g_type_ensure (SAND_TYPE_DICE_ENTRY);
  g_type_ensure (SAND_TYPE_FACT_LIST);
  g_type_ensure (SAND_TYPE_ROW_FACTS);
  g_type_ensure (SAND_TYPE_SHEET_ROLLS);
  g_type_ensure (SAND_TYPE_WORKING);
  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/sheet.ui");
  gtk_widget_class_bind_template_child (widget_class, SandSheet, title);
  gtk_widget_class_bind_template_child (widget_class, SandSheet, summary);
  gtk_widget_class_bind_template_child (widget_class, SandSheet, search);

  gtk_widget_class_bind_template_child (widget_class, SandSheet, pages);
  gtk_widget_class_bind_template_child (widget_class, SandSheet, facts);
  gtk_widget_class_bind_template_child (widget_class, SandSheet, rolls);
  gtk_widget_class_bind_template_child (widget_class, SandSheet, objection);
  gtk_widget_class_bind_template_child (widget_class, SandSheet, dice);
  gtk_widget_class_bind_template_child (widget_class, SandSheet, row_facts);
  gtk_widget_class_bind_template_child (widget_class, SandSheet, yes);
  gtk_widget_class_bind_template_child (widget_class, SandSheet, no);
  gtk_widget_class_bind_template_child (widget_class, SandSheet, allow);
  gtk_widget_class_bind_template_child (widget_class, SandSheet, confirm);
  gtk_widget_class_bind_template_child (widget_class, SandSheet, news);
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
sand_sheet_init (SandSheet *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sand_sheet_attach (SandSheet *self, SandDesk *desk)
{
  self->desk = desk;
  g_signal_connect_object (desk, "draft-changed", G_CALLBACK (on_draft_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (desk, "flush", G_CALLBACK (hand_in_dice), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (desk, "stepped", G_CALLBACK (on_stepped), self, G_CONNECT_SWAPPED);
}

void
sand_sheet_confirm (SandSheet *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if (self->draft == NULL)
    return;

  sand_fields_flush (GTK_WIDGET (self));
  if (focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self->row_facts)))
    focus_dice (self);
  else if (sand_fact_list_flush (self->facts) && sand_dice_entry_flush (self->dice)
           && !sand_draft_take (self->draft) && is_asking (self))
    focus_dice (self);
}

void
sand_sheet_dismiss (SandSheet *self)
{
  if (self->draft == NULL)
    gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

gboolean
sand_sheet_start_search (SandSheet *self)
{
  sand_sheet_dismiss (self);
  return self->draft != NULL && gtk_widget_grab_focus (GTK_WIDGET (self->search));
}
