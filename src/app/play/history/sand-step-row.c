/* One step in the history.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-step-row.h"

#include "sand-news.h"
#include "sand-small-drawings.h"
#include "sand-telling-rolls.h"
#include "sand-widgets.h"
#include "sand-working.h"

#define MOST_DICE 12

struct _SandStepRow
{
  GtkBox parent_instance;

  GtkLabel *number;
  GtkLabel *news;
  GtkLabel *headline;
  GtkBox *marks;
  GtkActionable *correct;

  SandStep *step;
  guint position;
  GtkWidget *details; /* while it is unfolded */
};

G_DEFINE_FINAL_TYPE (SandStepRow, sand_step_row, GTK_TYPE_BOX)

static void
append_result (SandStepRow *self, const char *result)
{
  gtk_box_append (self->marks, g_object_new (GTK_TYPE_LABEL, "label", result, "ellipsize",
                                             PANGO_ELLIPSIZE_END, "max-width-chars", 32, "css-classes",
                                             (const char *[]){ "aside", NULL }, NULL));
}

static void
show_roll (SandStepRow *self, const SandRoll *roll)
{
  GtkWidget *dice = sand_dice_picture_new (roll, 15, 0, MOST_DICE);
  g_autofree char *result = roll->dice.names != NULL && roll->faces != NULL
                              ? sand_dice_dup_names (&roll->dice, roll->faces, roll->dice.count)
                              : sand_dice_describe_result (&roll->dice, roll->result);

  if (dice != NULL)
    gtk_box_append (self->marks, dice);
  append_result (self, result);
}

/* Each side's colour and score, in the order that they rolled. */
static void
show_contest (SandStepRow *self, SandView *view, GPtrArray *rolls)
{
  g_autoptr (GHashTable) shown = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < rolls->len; i++)
    {
      SandSide *side = sand_view_find_rolling_side (view, rolls->pdata[i]);
      g_autofree char *result = NULL;
      GtkWidget *badge;

      if (!g_hash_table_add (shown, side))
        continue;
      badge = sand_badge_new (14);
      sand_badge_set (badge, view, side);
      gtk_widget_set_tooltip_text (badge, sand_get_name (side));
      gtk_box_append (self->marks, badge);
      result = sand_view_describe_side_rolls (view, rolls, side);
      append_result (self, result);
    }
}

/* A secret deed's is the same as any other's, so its last secret line says what was done. */
static char *
dup_headline (SandStep *step)
{
  return step->n_secret_lines > 0 && step->n_secret_lines <= step->lines->len
           ? sand_line_translate (&g_array_index (step->lines, SandLine, step->n_secret_lines - 1))
           : sand_step_dup_headline (step);
}

/* The headline is left out where it only says the news again. */
static void
show_words (SandStepRow *self, SandView *view)
{
  gboolean grave;
  g_auto (GStrv) lines = sand_view_summarise_news (view, self->step, &grave);
  g_autofree char *news = lines != NULL ? g_strjoinv (" · ", lines) : NULL;
  g_autofree char *headline = dup_headline (self->step);
  gboolean repeats = lines != NULL && g_strv_contains ((const char *const *) lines, headline);
  g_autofree char *name = news != NULL && !repeats ? g_strjoin (" · ", news, headline, NULL) : NULL;

  sand_label_show (self->news, news);
  sand_widget_set_style (self->news, "grave", grave);
  sand_label_show (self->headline, repeats ? NULL : headline);
  if (gtk_widget_get_parent (GTK_WIDGET (self)) != NULL)
    sand_widget_set_name (gtk_widget_get_parent (GTK_WIDGET (self)), name != NULL ? name
                                                                     : repeats    ? news
                                                                                  : headline);
}

static void
show_marks (SandStepRow *self, SandView *view)
{
  g_autoptr (GPtrArray) rolls = sand_view_dup_telling_rolls (view, self->step);

  if (rolls->len == 1)
    show_roll (self, rolls->pdata[0]);
  else
    show_contest (self, view, rolls);
  if (self->step->giver != NULL)
    gtk_box_append (self->marks,
                    g_object_new (GTK_TYPE_LABEL, "label",
                                  sand_step_get_giver_name (self->step, sand_view_get_game (view)),
                                  "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 18, "css-classes",
                                  (const char *[]){ "tag", NULL }, NULL));
  if (self->step->audience != SAND_EVERYONE || self->step->n_secret_lines > 0)
    gtk_box_append (self->marks, g_object_new (GTK_TYPE_LABEL, "label", _ ("secret"), "css-classes",
                                               (const char *[]){ "tag", NULL }, NULL));
  if (self->step->dropped != NULL)
    gtk_box_append (self->marks,
                    g_object_new (GTK_TYPE_LABEL, "label", _ ("follows a dropped step"), "css-classes",
                                  (const char *[]){ "tag", "ruling", NULL }, NULL));
  if (sand_view_sees_correction (view, self->step))
    gtk_box_append (self->marks, g_object_new (GTK_TYPE_LABEL, "label", _ ("corrected"), "css-classes",
                                               (const char *[]){ "tag", "ruling", NULL }, NULL));
  if (self->step->ruling)
    gtk_box_append (self->marks, g_object_new (GTK_TYPE_LABEL, "label", _ ("umpire"), "css-classes",
                                               (const char *[]){ "tag", "ruling", NULL }, NULL));
}

static void
append_button (SandStepRow *self, GtkWidget *box, const char *label, const char *action, const char *tooltip)
{
  GtkWidget *button =
    g_object_new (GTK_TYPE_BUTTON, "label", label, "focus-on-click", FALSE, "tooltip-text", tooltip, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", self->position);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_widget_add_css_class (button, "small");
  gtk_box_append (GTK_BOX (box), button);
}

/* The buttons come first, since the working may run well past the bottom of the panel. */
static GtkWidget *
details_new (SandStepRow *self)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
  GtkWidget *buttons = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *working = sand_working_new ();

  append_button (self, buttons, _ ("Correct…"), "play.correct",
                 _ ("Change this step’s facts or dice, and keep every later step"));
  append_button (self, buttons, _ ("Drop…"), "play.drop",
                 _ ("Take this step out, and keep every later step"));
  append_button (
    self, buttons, _ ("Go Back to Here"), "play.go-to",
    _ ("Undo every later step. They can be redone, and are set aside if you do something else."));
  sand_working_show (SAND_WORKING (working), self->step, G_MAXUINT, SAND_ALL_LINES);
  gtk_widget_add_css_class (box, "details");
  gtk_box_append (GTK_BOX (box), buttons);
  gtk_box_append (GTK_BOX (box), working);

  for (guint i = 0; self->step->dropped != NULL && i < self->step->dropped->len; i++)
    {
      g_autofree char *headline = sand_step_dup_headline (self->step->dropped->pdata[i]);
      g_autofree char *text = sand_format (N_ ("Dropped just before this: {headline}"), headline);

      gtk_box_append (GTK_BOX (box), sand_paragraph_new (text, "aside"));
    }
  return box;
}

static void
sand_step_row_dispose (GObject *object)
{
  SandStepRow *self = SAND_STEP_ROW (object);

  g_clear_object (&self->step);

  G_OBJECT_CLASS (sand_step_row_parent_class)->dispose (object);
}

static void
sand_step_row_class_init (SandStepRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_step_row_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/step-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SandStepRow, number);
  gtk_widget_class_bind_template_child (widget_class, SandStepRow, news);
  gtk_widget_class_bind_template_child (widget_class, SandStepRow, headline);
  gtk_widget_class_bind_template_child (widget_class, SandStepRow, marks);
  gtk_widget_class_bind_template_child (widget_class, SandStepRow, correct);
}

static void
sand_step_row_init (SandStepRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sand_step_row_show (SandStepRow *self, SandView *view, SandStep *step, guint number)
{
  /* Each new step has the list bind every row again, to the step that it already shows. */
  if (step == self->step && number == self->position)
    return;

  if (self->details != NULL)
    sand_step_row_toggle (self);
  g_set_object (&self->step, step);
  self->position = number;
  sand_box_clear (self->marks);
  if (step == NULL)
    return;

  g_autofree char *text = g_strdup_printf ("%u", number);
  g_autofree char *correct = sand_format (N_ ("Correct Step {number}"), number);

  sand_widget_set_name (self->correct, correct);
  gtk_actionable_set_action_target (self->correct, "u", number);
  gtk_actionable_set_action_name (self->correct, "play.correct");
  gtk_label_set_text (self->number, text);
  show_words (self, view);
  show_marks (self, view);
}

void
sand_step_row_toggle (SandStepRow *self)
{
  if (self->details != NULL)
    gtk_box_remove (GTK_BOX (self), g_steal_pointer (&self->details));
  else
    {
      self->details = details_new (self);
      gtk_box_append (GTK_BOX (self), self->details);
    }

  gtk_label_set_single_line_mode (self->headline, self->details == NULL);
  gtk_label_set_wrap (self->headline, self->details != NULL);
  gtk_label_set_ellipsize (self->headline,
                           self->details != NULL ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END);
}
