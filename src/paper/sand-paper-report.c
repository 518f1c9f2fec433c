/* The after-action report. It goes through a replay of the game, and so learns no more than its view did.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-paper-private.h"
#include "sand-turn-record.h"

typedef struct
{
  int dice, made;
  double expected, variance;
} Fortune;

typedef struct
{
  SandReplay *replay;
  SandView *view;
  SandGame *game;
  Fortune fortunes[SAND_MAX_SIDES];
  GPtrArray *reports;
  SandReport *rulings;
} Chronicle;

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
      || sand_dice_is_draw (&roll->dice) || !sand_dice_is_plain (&roll->dice))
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

/* Reads a step before it is taken. Moving figures by hand is no ruling worth recording. */
static void
note_step (Chronicle *self, guint index)
{
  SandStep *step = sand_replay_get_step (self->replay, index);
  g_autoptr (GString) overruled = g_string_new (NULL);

  for (guint i = 0; i < step->lines->len; i++)
    {
      const SandLine *line = &g_array_index (step->lines, SandLine, i);

      if (!sand_view_is_among (self->view, line->audience))
        continue;
      if (line->roll != NULL)
        note_roll (self, line->roll);
      else if (line->type == SAND_LINE_OBJECTION)
        {
          g_autofree char *words = sand_line_translate (line);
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

static void
add_luck (SandPaperContent *paper, Chronicle *self)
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
  sand_paper_content_add_report (paper, self->view, luck);
  if (luck->rows->len > 0)
    sand_paper_content_add (
      paper, SAND_BLOCK_NOTE,
      _ (
        "These are the dice that had a number to make. One scores when it goes its side’s way. “A little” is one standard deviation, and “well” is two."));
}

static void
add_result (SandPaperContent *paper, SandView *view, SandTurnRecord *turns)
{
  SandGame *game = sand_view_get_game (view);
  g_autoptr (SandPrompt) prompt = sand_prompt_new (view);
  g_autoptr (GPtrArray) reports = sand_reports_new (view);
  gboolean over = sand_get_boolean (game, KEY_OVER);

  sand_paper_content_add (paper, SAND_BLOCK_TITLE, sand_game_get_title (game));
  sand_paper_content_add (paper, SAND_BLOCK_HEADING,
                          over ? prompt->headline : _ ("The game is not yet over"));
  sand_paper_content_add (paper, SAND_BLOCK_PROSE, over ? prompt->detail : NULL);
  sand_turn_record_add_story (turns, paper);
  sand_paper_content_add_reports (paper, view, reports, SAND_USE_READING);
}

void
sand_write_report (SandPaperContent *paper, SandView *view)
{
  g_autoptr (SandReplay) replay = sand_replay_new (view);
  g_autoptr (GPtrArray) reports = sand_reports_new_empty ();
  g_autoptr (SandTurnRecord) turns = sand_turn_record_new (replay);
  Chronicle self = { replay, sand_replay_get_view (replay),
                     sand_view_get_game (sand_replay_get_view (replay)), .reports = reports };

  self.rulings = sand_reports_add (reports, _ ("The Umpire’s Rulings and Notes"), _ ("Step"), _ ("Ruling"),
                                   _ ("Objection Overruled"), NULL);
  for (guint i = 0; i < sand_replay_get_length (replay); i++)
    {
      note_step (&self, i);
      sand_turn_record_take_step (turns, i);
    }

  add_result (paper, view, turns);
  sand_turn_record_add_losses (turns, paper);
  add_luck (paper, &self);
  sand_paper_content_add_report (paper, view, self.rulings);
  sand_turn_record_add_turns (turns, paper);
}
