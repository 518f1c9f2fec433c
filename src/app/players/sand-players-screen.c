/* What the players may see.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-players-screen.h"

#include "sand-map.h"
#include "sand-prompt-bar.h"
#include "sand-small-drawings.h"
#include "sand-strip-bar.h"
#include "sand-widgets.h"
#include "sand-working.h"

#define FEW_NEWS 3
#define MOST_NEWS 9
#define DICE_ACROSS 8
#define MOST_DICE 24

struct _SandPlayersScreen
{
  GtkBox parent_instance;

  SandPromptBar *bar;
  SandStripBar *strips;
  SandMap *map;
  GtkLabel *story;
  GtkWidget *latest;
  GtkLabel *headline;
  GtkLabel *news;
  GtkBox *dice;
  GtkLabel *roll;

  SandView *view;
};

G_DEFINE_FINAL_TYPE (SandPlayersScreen, sand_players_screen, GTK_TYPE_BOX)

static void
show_news (SandPlayersScreen *self, SandStep *step)
{
  g_autoptr (GString) text = g_string_new (NULL);
  int count = 0;

  for (guint i = 0; step != NULL && i < step->lines->len; i++)
    {
      const SandLine *line = &g_array_index (step->lines, SandLine, i);

      if (line->type == SAND_LINE_NEWS && sand_view_is_among (self->view, line->audience)
          && count++ < MOST_NEWS)
        {
          g_autofree char *sentence = sand_line_translate (line);

          g_string_append_printf (text, "%s%s", count > 1 ? "\n" : "", sentence);
        }
    }
  if (count > MOST_NEWS)
    {
      g_autofree char *rest = sand_format (NP_ ("…and {n} more", "…and {n} more"), count - MOST_NEWS);

      g_string_append_printf (text, "\n%s", rest);
    }
  sand_label_show (self->news, text->str);
  sand_widget_set_style (self->news, "many", count > FEW_NEWS);
}

static gboolean
is_worth_showing (SandPlayersScreen *self, SandStep *step)
{
  if (!sand_view_is_among (self->view, step->audience))
    return FALSE;

  for (guint i = 0; i < step->lines->len; i++)
    {
      const SandLine *line = &g_array_index (step->lines, SandLine, i);

      if (sand_line_is_worth_telling (line) && sand_view_is_among (self->view, line->audience))
        return TRUE;
    }
  return g_str_equal (step->action, "note");
}

static SandStep *
find_latest (SandPlayersScreen *self)
{
  SandHistory *history = sand_game_get_history (sand_view_get_game (self->view));

  for (guint i = sand_history_get_length (history); i-- > 0;)
    if (is_worth_showing (self, sand_history_get_step (history, i)))
      return sand_history_get_step (history, i);
  return NULL;
}

static void
show_dice (SandPlayersScreen *self, const SandRoll *roll)
{
  sand_box_clear (self->dice);

  for (int first = 0; roll != NULL && roll->faces != NULL && first < MIN (roll->dice.count, MOST_DICE);
       first += DICE_ACROSS)
    {
      SandRoll rest = *roll;

      rest.faces += first;
      rest.dice.count -= first;
      gtk_box_append (self->dice, sand_dice_picture_new (&rest, 36, DICE_ACROSS));
    }
}

static void
show_latest (SandPlayersScreen *self, SandStep *step)
{
  const SandRoll *roll = step != NULL ? sand_step_find_telling_roll (step, self->view) : NULL;
  g_autofree char *headline = step != NULL ? sand_step_dup_headline (step) : NULL;

  g_autofree char *described = roll != NULL ? sand_roll_describe (roll) : NULL;

  gtk_widget_set_visible (self->latest, step != NULL);
  sand_label_show (self->headline, headline);
  show_news (self, step);
  sand_label_show (self->roll, described);
  show_dice (self, roll);
}

static void
show_prompt (SandPlayersScreen *self)
{
  g_autoptr (SandPrompt) prompt = sand_prompt_new (self->view);

  sand_prompt_bar_show (self->bar, prompt, self->view);
  sand_strip_bar_show (self->strips, prompt, self->view);
}

static void
on_stepped (SandPlayersScreen *self, SandStep *step, SandMotion motion)
{
  show_prompt (self);
  if ((motion == SAND_MOTION_DO || motion == SAND_MOTION_CORRECT) && is_worth_showing (self, step))
    show_latest (self, step);
  else if (motion != SAND_MOTION_DO)
    show_latest (self, find_latest (self));
}

static void
sand_players_screen_dispose (GObject *object)
{
  SandPlayersScreen *self = SAND_PLAYERS_SCREEN (object);

  g_clear_object (&self->view);

  G_OBJECT_CLASS (sand_players_screen_parent_class)->dispose (object);
}

static void
sand_players_screen_class_init (SandPlayersScreenClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_players_screen_dispose;

  g_type_ensure (SAND_TYPE_MAP);
  g_type_ensure (SAND_TYPE_PROMPT_BAR);
  g_type_ensure (SAND_TYPE_STRIP_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/players-screen.ui");
  gtk_widget_class_bind_template_child (widget_class, SandPlayersScreen, bar);
  gtk_widget_class_bind_template_child (widget_class, SandPlayersScreen, strips);
  gtk_widget_class_bind_template_child (widget_class, SandPlayersScreen, map);
  gtk_widget_class_bind_template_child (widget_class, SandPlayersScreen, story);
  gtk_widget_class_bind_template_child (widget_class, SandPlayersScreen, latest);
  gtk_widget_class_bind_template_child (widget_class, SandPlayersScreen, headline);
  gtk_widget_class_bind_template_child (widget_class, SandPlayersScreen, news);
  gtk_widget_class_bind_template_child (widget_class, SandPlayersScreen, dice);
  gtk_widget_class_bind_template_child (widget_class, SandPlayersScreen, roll);
}

static void
sand_players_screen_init (SandPlayersScreen *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sand_prompt_bar_stand (self->bar);
}

GtkWidget *
sand_players_screen_new (SandView *view)
{
  SandPlayersScreen *self = g_object_new (SAND_TYPE_PLAYERS_SCREEN, NULL);
  gboolean has_map = sand_view_get_board (view) != NULL;
  g_autoptr (SandValue) story =
    sand_view_dup (view, sand_game_get_entity (sand_view_get_game (view), SAND_SCOPE_SCENARIO), KEY_BRIEFING);

  self->view = g_object_ref (view);
  sand_map_set_view (self->map, view);
  gtk_widget_set_visible (GTK_WIDGET (self->map), has_map);
  gtk_widget_set_visible (GTK_WIDGET (self->story), !has_map);
  if (!has_map && story != NULL)
    {
      g_autofree char *text = sand_prose_reflow (sand_value_get_text (story));

      gtk_label_set_text (self->story, text);
    }
  g_signal_connect_object (view, "stepped", G_CALLBACK (on_stepped), self, G_CONNECT_SWAPPED);
  show_prompt (self);
  show_latest (self, find_latest (self));
  return GTK_WIDGET (self);
}
