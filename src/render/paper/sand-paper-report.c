/* The after-action report. It goes through a replay of the game, and so learns no more than its view did.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-counter.h"
#include "sand-paper-private.h"
#include "sand-render.h"

/* A game with more turns than this has several to a map. */
#define MOST_MAPS 20
#define MOST_NEWS 10
#define MAP_HEIGHT 286
#define LEAST_MOVE 0.5

typedef struct
{
  int lost;
  int dice, made;
  double expected, variance;
} Fortune;

/* A piece as it last was. */
typedef struct
{
  SandSide *side;
  int strength;
  gboolean placed;
  SandPoint at;
} Sighting;

typedef struct
{
  SandReplay *replay;
  SandView *view;
  SandGame *game;
  Fortune fortunes[SAND_MAX_SIDES];
  GHashTable *sightings; /* by piece */
  GPtrArray *reports;
  SandReport *losses, *rulings;
  SandGalley *turns;
} Chronicle;

static int
get_turn (Chronicle *self)
{
  return sand_view_get_int (self->view, self->game, "turn");
}

static void
note_roll (Chronicle *self, const SandRoll *roll)
{
  SandPiece *piece = sand_view_lookup_piece (self->view, roll->piece);
  SandSide *side =
    piece != NULL ? sand_view_get_side (self->view, piece) : sand_game_lookup_side (self->game, roll->piece);
  Fortune *fortune;
  double chance;
  int made;

  if (side == NULL || roll->favours == SAND_FAVOURS_NOBODY || roll->dice.type == SAND_DICE_SUM
      || sand_dice_is_draw (&roll->dice))
    return;
  chance = sand_dice_get_chance (&roll->dice);
  made = sand_dice_is_pool (&roll->dice) ? roll->result : sand_dice_passes (&roll->dice, roll->result);
  if (roll->favours == SAND_FAVOURS_ENEMY)
    {
      chance = 1 - chance;
      made = roll->dice.count - made;
    }

  fortune = &self->fortunes[sand_side_get_index (side)];
  fortune->dice += roll->dice.count;
  fortune->made += made;
  fortune->expected += roll->dice.count * chance;
  fortune->variance += roll->dice.count * chance * (1 - chance);
}

/* Reads a step before it is taken, and adds its news to @news. Moving figures by hand is no ruling worth
 * recording. */
static void
note_step (Chronicle *self, guint index, GPtrArray *news)
{
  SandStep *step = sand_replay_get_step (self->replay, index);
  g_autoptr (GString) overruled = g_string_new (NULL);

  for (guint i = 0; i < step->lines->len; i++)
    {
      const SandLine *line = &g_array_index (step->lines, SandLine, i);
      g_autofree char *words = NULL;

      if (!sand_view_is_among (self->view, line->audience) || line->type == SAND_LINE_WORKING)
        continue;
      words = sand_line_translate (line);
      if (line->roll != NULL)
        note_roll (self, line->roll);
      else if (line->type == SAND_LINE_NEWS)
        g_ptr_array_add (news, g_steal_pointer (&words));
      else
        {
          g_autofree char *rule = sand_citation_dup_rule (line->citation);

          g_string_append_printf (overruled, "%s%s", overruled->len > 0 ? "\n" : "", words);
          if (rule != NULL)
            g_string_append_printf (overruled, " (%s)", rule);
        }
    }
  if (g_str_equal (step->action, "note")
      || (step->ruling
          && (overruled->len > 0
              || !sand_words_include ("place shift advance wheel about-face", step->action))))
    {
      g_autofree char *headline = sand_step_dup_headline (step);

      sand_report_add_row (self->rulings, sand_cell (index + 1), headline, overruled->str, NULL);
    }
}

static Sighting
sight (SandView *view, SandPiece *piece)
{
  SandCounter counter;
  gboolean placed = sand_counter_init (&counter, view, piece);
  Sighting sighting = { sand_view_get_side (view, piece), counter.look.strength,
                        placed && counter.area == NULL, counter.box.centre };

  /* A single figure has no strength but its life, and scenery has none that counts. */
  if (counter.look.condition == SAND_CONDITION_WRECKED || counter.family <= SAND_FAMILY_FIXTURE
      || counter.look.symbol == SAND_SYMBOL_ITEM)
    sighting.strength = 0;
  else if (counter.look.full_strength == 0 && sighting.strength == 0)
    sighting.strength = 1;
  return sighting;
}

/* Counts the losses since it was last called, and returns each SandMove since then. */
static GArray *
take_stock (Chronicle *self)
{
  g_autoptr (GHashTable) before = self->sightings;
  g_autoptr (GPtrArray) pieces = sand_view_dup_pieces (self->view);
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (SandMove));

  self->sightings = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  for (guint i = 0; i < pieces->len; i++)
    {
      Sighting now = sight (self->view, pieces->pdata[i]);
      const Sighting *then = before != NULL ? g_hash_table_lookup (before, pieces->pdata[i]) : NULL;

      g_hash_table_insert (self->sightings, pieces->pdata[i], g_memdup2 (&now, sizeof now));
      if (then != NULL && then->side != NULL)
        self->fortunes[sand_side_get_index (then->side)].lost += MAX (then->strength - now.strength, 0);
      if (then != NULL && then->placed && now.placed && sand_piece_get_whole (pieces->pdata[i]) == NULL
          && sand_point_distance (then->at, now.at) >= LEAST_MOVE)
        g_array_append_val (moves, ((SandMove){ then->at, now.at, now.side }));
    }
  return moves;
}

/* The sides' names, or else what each has lost, after @first. */
static GStrv
dup_loss_row (Chronicle *self, const char *first, gboolean names)
{
  GStrv cells = g_new0 (char *, sand_game_get_n_sides (self->game) + 2);

  cells[0] = g_strdup (first);
  for (guint i = 0; i < sand_game_get_n_sides (self->game); i++)
    cells[i + 1] = names ? g_strdup (sand_get_name (sand_game_get_side (self->game, i)))
                         : g_strdup_printf ("%d", self->fortunes[i].lost);
  return cells;
}

static char *
dup_turn_heading (Chronicle *self, int first, int last)
{
  const SandProperty *clock = sand_find_property (self->game, "turn");

  if (clock == NULL)
    return g_strdup (_ ("The Whole Game"));
  return first >= last
           ? sand_format (N_ ("{clock} {number}"), sand_term (clock->label), last)
           : sand_format (N_ ("{clock} {first} to {last}"), sand_term (clock->label), first, last);
}

static void
close_turns (Chronicle *self, int first, int last, GPtrArray *news)
{
  g_autoptr (GArray) moves = take_stock (self);
  g_autoptr (GString) story = g_string_new (NULL);
  guint skipped = news->len > MOST_NEWS ? news->len - MOST_NEWS : 0;

  g_ptr_array_add (self->losses->rows, dup_loss_row (self, sand_cell (last), FALSE));
  for (guint i = skipped; i < news->len; i++)
    g_string_append_printf (story, "%s%s",
                            i > skipped   ? " · "
                            : skipped > 0 ? "… "
                                          : "",
                            (const char *) news->pdata[i]);
  g_ptr_array_set_size (news, 0);

  sand_galley_take (self->turns, SAND_BLOCK_HEADING, dup_turn_heading (self, first, last));
  sand_galley_add_map (self->turns, self->view, moves, MAP_HEIGHT);
  sand_galley_add (self->turns, SAND_BLOCK_NOTE, story->str);
}

/* A step that starts the next turn is counted with the turn that it ends. */
static void
go_through (Chronicle *self)
{
  guint length = sand_replay_get_length (self->replay);
  int stride = 1 + MAX (get_turn (self) - 1, 0) / MOST_MAPS, first;
  g_autoptr (GPtrArray) news = g_ptr_array_new_with_free_func (g_free);

  sand_replay_seek (self->replay, 0);
  first = MAX (get_turn (self), 1);
  g_array_unref (take_stock (self));
  g_ptr_array_add (self->losses->rows, dup_loss_row (self, _ ("Start"), FALSE));
  for (guint i = 0; i < length; i++)
    {
      int turn = get_turn (self);

      note_step (self, i, news);
      sand_replay_seek (self->replay, i + 1);
      if (i + 1 == length || get_turn (self) >= first + stride)
        {
          close_turns (self, first, MAX (turn, first), news);
          first = get_turn (self);
        }
    }
}

static void
add_luck (SandGalley *paper, Chronicle *self)
{
  SandReport *luck = sand_reports_add (self->reports, _ ("Luck"), _ ("Side"), _ ("Dice"), _ ("Expected"),
                                       _ ("Scored"), _ ("Against the Odds"), NULL);

  for (guint i = 0; i < sand_game_get_n_sides (self->game); i++)
    {
      const Fortune *fortune = &self->fortunes[i];
      double excess = fortune->made - fortune->expected,
             deviations = fabs (excess) / sqrt (MAX (fortune->variance, 1));
      g_autofree char *expected = g_strdup_printf ("%.1f", fortune->expected);
      const char *verdict = deviations < 1   ? _ ("About even")
                            : deviations < 2 ? (excess > 0 ? _ ("A little above") : _ ("A little below"))
                                             : (excess > 0 ? _ ("Well above") : _ ("Well below"));

      if (fortune->dice > 0)
        sand_report_add_row (luck, sand_get_name (sand_game_get_side (self->game, i)),
                             sand_cell (fortune->dice), expected, sand_cell (fortune->made), verdict, NULL);
    }
  sand_galley_add_report (paper, self->view, luck);
  if (luck->rows->len > 0)
    sand_galley_add (
      paper, SAND_BLOCK_NOTE,
      _ (
        "These are the dice that had a number to make. One scores when it goes its side’s way. “A little” is one standard deviation, and “well” is two."));
}

static gboolean
has_losses (const Chronicle *self)
{
  for (int i = 0; i < SAND_MAX_SIDES; i++)
    if (self->fortunes[i].lost > 0)
      return TRUE;
  return FALSE;
}

static void
add_result (SandGalley *paper, SandView *view)
{
  SandGame *game = sand_view_peek_game (view);
  g_autoptr (SandPrompt) prompt = sand_prompt_new (view);
  g_autoptr (GPtrArray) reports = sand_reports_new (view);
  gboolean over = sand_get_boolean (game, "over");

  sand_galley_add (paper, SAND_BLOCK_TITLE, sand_game_get_title (game));
  sand_galley_add (paper, SAND_BLOCK_HEADING, over ? prompt->headline : _ ("The game is not yet over"));
  sand_galley_add (paper, SAND_BLOCK_PROSE, over ? prompt->detail : NULL);
  sand_galley_add_reports (paper, view, reports, SAND_USE_READING);
}

void
sand_write_report (SandGalley *paper, SandView *view)
{
  g_autoptr (SandReplay) replay = sand_replay_new (view);
  g_autoptr (GPtrArray) reports = sand_reports_new_empty ();
  g_autoptr (SandGalley) turns = sand_galley_new (NULL, NULL);
  Chronicle self = { replay, sand_replay_get_view (replay),
                     sand_view_peek_game (sand_replay_get_view (replay)), .reports = reports,
                     .turns = turns };
  const SandProperty *clock = sand_find_property (self.game, "turn");

  self.rulings = sand_reports_add (reports, _ ("The Umpire’s Rulings and Notes"), _ ("Step"), _ ("Ruling"),
                                   _ ("Objection Overruled"), NULL);
  self.losses = sand_reports_add (reports, _ ("Strength Lost"), NULL);
  self.losses->charted = TRUE;
  g_strfreev (self.losses->columns);
  self.losses->columns = dup_loss_row (&self, clock != NULL ? _ (clock->label) : "", TRUE);
  go_through (&self);
  g_hash_table_unref (self.sightings);

  add_result (paper, view);
  if (has_losses (&self))
    sand_galley_add_report (paper, view, self.losses);
  add_luck (paper, &self);
  sand_galley_add_report (paper, view, self.rulings);
  sand_galley_move (turns, paper);
}
