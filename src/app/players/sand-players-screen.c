/* What the players may see.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-players-screen.h"

#include "sand-dispatch.h"
#include "sand-map.h"
#include "sand-news-banner.h"
#include "sand-news.h"
#include "sand-paged-list.h"
#include "sand-prompt-bar.h"
#include "sand-small-drawings.h"
#include "sand-standing.h"
#include "sand-strip-bar.h"
#include "sand-telling-rolls.h"
#include "sand-widgets.h"
#include "sand-working.h"

/* More news than this turns its own pages. */
#define FEW_NEWS 3
#define NEWS_LINES 28
/* On a television of 40 inches, this makes the board's figures over a centimetre high. */
#define BOARD_LINES 22
/* A board of more units gives their numbers alone, so that each player waits less for his page. */
#define MOST_NAMED 40
#define DICE_ACROSS 8
#define MOST_DICE 24

struct _SandPlayersScreen
{
  GtkBox parent_instance;

  SandPromptBar *bar;
  SandStripBar *strips;
  SandMap *map;
  SandPagedList *board;
  GtkLabel *story;
  SandNewsBanner *banner;
  GtkWidget *latest;
  GtkLabel *headline;
  GtkLabel *news;
  SandPagedList *long_news;
  GtkBox *rolls;

  SandView *view;
};

G_DEFINE_FINAL_TYPE (SandPlayersScreen, sand_players_screen, GTK_TYPE_BOX)

static void
list_news (SandPlayersScreen *self, GPtrArray *lines)
{
  g_autoptr (GArray) groups = sand_news_group (self->view, lines);

  sand_paged_list_clear (self->long_news);
  sand_paged_list_rewind (self->long_news);
  for (guint i = 0; i < groups->len; i++)
    {
      const SandNewsGroup *group = &g_array_index (groups, SandNewsGroup, i);

      sand_paged_list_add_heading (self->long_news, group->title, group->colour);
      for (guint j = 0; j < group->lines->len; j++)
        {
          const SandLine *line = group->lines->pdata[j];
          g_autofree char *sentence = sand_line_translate (line);

          sand_paged_list_add_row (self->long_news, (const char *[]){ sentence, NULL },
                                   line->weight >= SAND_WEIGHT_LEADING);
        }
    }
}

/* Beside the board, which says where routine results have left each unit, a whole army's are not listed
 * again. */
static GPtrArray *
dup_news (SandPlayersScreen *self, SandStep *step)
{
  g_autoptr (GPtrArray) lines = sand_view_dup_news (self->view, step, SAND_WEIGHT_ROUTINE);

  return lines->len > MOST_NAMED && gtk_widget_get_visible (GTK_WIDGET (self->board))
           ? sand_view_dup_news (self->view, step, SAND_WEIGHT_SETBACK)
           : g_steal_pointer (&lines);
}

static void
show_news (SandPlayersScreen *self, SandStep *step)
{
  g_autoptr (GPtrArray) lines = dup_news (self, step);
  g_autoptr (GString) text = g_string_new (NULL);
  gboolean many = lines->len > FEW_NEWS;

  if (many)
    list_news (self, lines);
  sand_news_sort (lines);
  for (guint i = 0; !many && i < lines->len; i++)
    {
      g_autofree char *sentence = sand_line_translate (lines->pdata[i]);

      g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", sentence);
    }
  sand_label_show (self->news, text->str);
  gtk_widget_set_visible (GTK_WIDGET (self->long_news), many);
  gtk_widget_set_valign (self->latest, many ? GTK_ALIGN_FILL : GTK_ALIGN_END);
}

/* A campaign's news, such as an alliance or a victory, is often a headline alone. */
static gboolean
is_campaign_news (SandGame *game, SandStep *step)
{
  const SandAction *action = sand_rules_lookup_action (sand_game_get_rules (game), step->action);

  return sand_game_has_dispatches (game) && action != NULL && !(action->flags & SAND_ACTION_UMPIRE);
}

/* Where each player has one figure, all that he does is the table's business. A secret deed names no action.
 */
static gboolean
is_players_own_deed (SandView *view, SandStep *step)
{
  const SandAction *action =
    sand_rules_lookup_action (sand_game_get_rules (sand_view_get_game (view)), step->action);
  SandPiece *doer =
    step->headline != NULL ? sand_view_lookup_piece (view, sand_message_get_piece (step->headline, 0)) : NULL;
  const SandSeat *seat = doer != NULL ? sand_piece_get_seat (doer) : NULL;

  return seat != NULL && seat->piece != NULL
         && (action == NULL || (sand_action_takes_piece (action) && !(action->flags & SAND_ACTION_UMPIRE)));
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
  return g_strcmp0 (step->action, "note") == 0 || is_players_own_deed (self->view, step)
         || is_campaign_news (sand_view_get_game (self->view), step);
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

/* Some of the dice would belie their score, so more than @most are left out. */
static void
append_dice (SandPlayersScreen *self, const SandRoll *roll, int most)
{
  int digits = sand_dice_count_digits (&roll->dice);
  int count = sand_dice_count_thrown (&roll->dice, roll->faces) * digits;

  for (int first = 0; count <= most && first < count; first += DICE_ACROSS / digits * digits)
    {
      GtkWidget *picture = sand_dice_picture_new (roll, 36, first, DICE_ACROSS);

      if (picture != NULL)
        gtk_box_append (self->rolls, picture);
    }
}

static void
show_roll (SandPlayersScreen *self, const SandRoll *roll)
{
  g_autofree char *described = sand_roll_describe (roll);

  append_dice (self, roll, MOST_DICE);
  gtk_box_append (self->rolls, sand_paragraph_new (described, "detail"));
}

/* Each side's score, with the dice where it has only one roll. */
static void
show_contest (SandPlayersScreen *self, GPtrArray *rolls)
{
  g_autoptr (GHashTable) shown = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < rolls->len; i++)
    {
      SandSide *side = sand_view_find_rolling_side (self->view, rolls->pdata[i]);
      g_autofree char *result = NULL, *score = NULL;

      if (!g_hash_table_add (shown, side))
        continue;
      if (rolls->len == 2)
        append_dice (self, rolls->pdata[i], DICE_ACROSS);
      result = sand_view_describe_side_rolls (self->view, rolls, side);
      score = sand_format (N_ ("{label}: {value}"), side, result);
      gtk_box_append (self->rolls, sand_paragraph_new (score, "detail"));
    }
}

static void
show_latest (SandPlayersScreen *self, SandStep *step)
{
  g_autoptr (GPtrArray) rolls = NULL;
  g_autofree char *headline = NULL;

  gtk_widget_set_visible (self->latest, step != NULL);
  if (step == NULL)
    return;

  headline = sand_step_dup_headline (step);
  sand_label_show (self->headline, headline);
  show_news (self, step);

  rolls = sand_view_dup_telling_rolls (self->view, step);
  sand_box_clear (self->rolls);
  gtk_widget_set_visible (GTK_WIDGET (self->rolls), rolls->len > 0);
  if (rolls->len == 1)
    show_roll (self, rolls->pdata[0]);
  else
    show_contest (self, rolls);
}

static guint
count_present (const SandSeatStanding *seat)
{
  guint count = 0;

  for (guint i = 0; i < seat->units->len; i++)
    count += g_array_index (seat->units, SandStanding, i).look.condition != SAND_CONDITION_GONE;
  return count;
}

/* Its strength and then any markers. On a crowded board, a unit that keeps a tally and is unharmed has
 * neither, so that many share a row. */
static char *
dup_harm (const SandStanding *unit, gboolean crowded)
{
  gboolean unharmed = unit->look.markers == 0 && unit->look.strength >= unit->look.full_strength;

  if (unit->look.tally != NULL && ((crowded && unharmed) || *unit->strength == '\0'))
    return g_strdup (unit->markers);
  return g_strjoin (" · ", unit->strength, *unit->markers != '\0' ? unit->markers : NULL, NULL);
}

static gboolean
follows_alike (const SandStanding *unit, const SandStanding *next)
{
  g_autofree char *harm = dup_harm (unit, TRUE), *next_harm = dup_harm (next, TRUE);

  return sand_piece_get_number (next->piece) == sand_piece_get_number (unit->piece) + 1
         && next->look.condition == unit->look.condition && g_str_equal (next->move, unit->move)
         && g_str_equal (next_harm, harm) && g_str_equal (next->status, unit->status);
}

/* Without names, units that are told the same share a row, as "101–108". */
static void
add_to_board (SandPlayersScreen *self, const SandSeatStanding *seat, gboolean named)
{
  const SandStanding *units = (const SandStanding *) seat->units->data;

  sand_paged_list_add_heading (self->board, seat->seat->name,
                               sand_view_get_seat_colour (self->view, seat->seat));
  for (guint first = 0, last = 0; first < seat->units->len; first = ++last)
    {
      const SandStanding *unit = &units[first];

      while (!named && last + 1 < seat->units->len && follows_alike (&units[last], &units[last + 1]))
        last++;

      g_autofree char *numbers =
        g_strconcat (unit->number, last > first ? "–" : NULL, units[last].number, NULL);
      g_autofree char *harm = dup_harm (unit, !named);
      const char *cells[] = { numbers,      named ? sand_get_name (unit->piece) : "",
                              unit->move,   harm,
                              unit->status, NULL };

      if (unit->look.condition != SAND_CONDITION_GONE)
        sand_paged_list_add_row (self->board, cells, unit->look.condition == SAND_CONDITION_TROUBLED);
    }
}

/* Gives whether there is anybody on it. */
static gboolean
fill_board (SandPlayersScreen *self)
{
  g_autoptr (GArray) seats = sand_view_dup_standings (self->view);
  guint n_units = 0;

  for (guint i = 0; i < seats->len; i++)
    n_units += count_present (&g_array_index (seats, SandSeatStanding, i));

  sand_paged_list_clear (self->board);
  for (guint i = 0; i < seats->len; i++)
    if (count_present (&g_array_index (seats, SandSeatStanding, i)) > 0)
      add_to_board (self, &g_array_index (seats, SandSeatStanding, i), n_units <= MOST_NAMED);
  return n_units > 0;
}

/* A map that nobody keeps in step would mislead, so the board takes its place. */
static void
show_table (SandPlayersScreen *self)
{
  gboolean mapped = sand_game_follows_map (sand_view_get_game (self->view));
  gboolean listed = !mapped && fill_board (self);

  gtk_widget_set_visible (GTK_WIDGET (self->map), mapped);
  gtk_widget_set_visible (GTK_WIDGET (self->board), listed);
  gtk_widget_set_visible (GTK_WIDGET (self->story), !mapped && !listed);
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
  show_table (self);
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
  g_type_ensure (SAND_TYPE_NEWS_BANNER);
  g_type_ensure (SAND_TYPE_PAGED_LIST);
  g_type_ensure (SAND_TYPE_PROMPT_BAR);
  g_type_ensure (SAND_TYPE_STRIP_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/players-screen.ui");
  gtk_widget_class_bind_template_child (widget_class, SandPlayersScreen, bar);
  gtk_widget_class_bind_template_child (widget_class, SandPlayersScreen, strips);
  gtk_widget_class_bind_template_child (widget_class, SandPlayersScreen, map);
  gtk_widget_class_bind_template_child (widget_class, SandPlayersScreen, board);
  gtk_widget_class_bind_template_child (widget_class, SandPlayersScreen, story);
  gtk_widget_class_bind_template_child (widget_class, SandPlayersScreen, banner);
  gtk_widget_class_bind_template_child (widget_class, SandPlayersScreen, latest);
  gtk_widget_class_bind_template_child (widget_class, SandPlayersScreen, headline);
  gtk_widget_class_bind_template_child (widget_class, SandPlayersScreen, news);
  gtk_widget_class_bind_template_child (widget_class, SandPlayersScreen, long_news);
  gtk_widget_class_bind_template_child (widget_class, SandPlayersScreen, rolls);
}

static void
sand_players_screen_init (SandPlayersScreen *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sand_prompt_bar_stand (self->bar);
  sand_paged_list_set_lines (self->board, BOARD_LINES);
  sand_paged_list_set_titles (
    self->board, (const char *[]){ _ ("No."), _ ("Unit"), _ ("Move"), _ ("Condition"), _ ("Status"), NULL });
  sand_paged_list_set_lines (self->long_news, NEWS_LINES);
}

GtkWidget *
sand_players_screen_new (SandView *view)
{
  SandPlayersScreen *self = g_object_new (SAND_TYPE_PLAYERS_SCREEN, NULL);
  g_autoptr (SandValue) story =
    sand_view_dup (view, sand_game_get_entity (sand_view_get_game (view), SAND_SCOPE_SCENARIO), KEY_BRIEFING);

  self->view = g_object_ref (view);
  sand_map_set_view (self->map, view);
  sand_news_banner_watch (self->banner, view);
  if (story != NULL)
    {
      g_autofree char *text = sand_prose_reflow (sand_value_get_text (story));

      gtk_label_set_text (self->story, text);
    }
  g_signal_connect_object (view, "stepped", G_CALLBACK (on_stepped), self, G_CONNECT_SWAPPED);
  show_table (self);
  show_prompt (self);
  show_latest (self, find_latest (self));
  return GTK_WIDGET (self);
}
