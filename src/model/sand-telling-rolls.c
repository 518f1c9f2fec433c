/* Choosing the rolls that stand for a step.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-telling-rolls.h"

/* A step with more rolls than this is many contests, or none. */
#define MOST_CONTEST_ROLLS 64

SandSide *
sand_view_find_rolling_side (SandView *view, const SandRoll *roll)
{
  SandPiece *piece = sand_view_lookup_piece (view, roll->piece);

  return piece != NULL ? sand_piece_get_side (piece) : NULL;
}

/* The rolls that have the same purpose as @first, and how many dice they hold; NULL unless two sides made
 * them.
 */
static GPtrArray *
dup_contest (SandView *view, GPtrArray *rolls, const SandRoll *first, int *n_dice)
{
  g_autoptr (GPtrArray) contest = g_ptr_array_new ();
  SandSide *own = sand_view_find_rolling_side (view, first);
  gboolean opposed = FALSE;

  *n_dice = 0;
  for (guint i = 0; own != NULL && i < rolls->len; i++)
    {
      SandRoll *roll = rolls->pdata[i];
      SandSide *side = sand_view_find_rolling_side (view, roll);

      if (side == NULL || roll->favours != SAND_FAVOURS_ROLLER || roll->dice.names != NULL
          || !g_str_equal (roll->purpose, first->purpose))
        continue;
      g_ptr_array_add (contest, roll);
      *n_dice += roll->dice.count;
      opposed |= side != own;
    }
  return opposed ? g_steal_pointer (&contest) : NULL;
}

/* Hits decide a fight, so a contest of pools outranks one of totals, such as two charges' lengths. */
static GPtrArray *
dup_greatest_contest (SandView *view, GPtrArray *rolls)
{
  g_autoptr (GPtrArray) greatest = NULL;
  int best = 0;

  for (guint i = 0; rolls->len <= MOST_CONTEST_ROLLS && i < rolls->len; i++)
    {
      const SandRoll *roll = rolls->pdata[i];
      int n_dice;
      g_autoptr (GPtrArray) contest = dup_contest (view, rolls, roll, &n_dice);
      int rank = n_dice + (sand_dice_is_pool (&roll->dice) ? SAND_MAX_DICE : 0);

      if (contest == NULL || rank <= best)
        continue;
      best = rank;
      g_clear_pointer (&greatest, g_ptr_array_unref);
      greatest = g_steal_pointer (&contest);
    }
  return g_steal_pointer (&greatest);
}

static int
weigh_roll (const SandRoll *roll, const char *actor)
{
  return g_strcmp0 (roll->piece, actor) == 0 ? roll->dice.count : 0;
}

/* The players are not told a step's arguments, and a headline of format 1 has no ids. */
static const char *
find_actor (SandStep *step)
{
  const char *named = step->headline != NULL ? sand_message_get_piece (step->headline, 0) : NULL;

  return named != NULL ? named : sand_node_lookup_text (step->arguments, "piece");
}

GPtrArray *
sand_view_dup_telling_rolls (SandView *view, SandStep *step)
{
  g_return_val_if_fail (SAND_IS_VIEW (view), NULL);
  g_return_val_if_fail (SAND_IS_STEP (step), NULL);

  const char *actor = find_actor (step);
  g_autoptr (GPtrArray) rolls = g_ptr_array_new ();
  GPtrArray *telling;
  SandRoll *best = NULL;
  guint n_events = 0;
  gboolean has_hits = FALSE;

  for (guint i = 0; i < step->lines->len; i++)
    {
      const SandLine *line = &g_array_index (step->lines, SandLine, i);

      if (!sand_view_is_among (view, line->audience))
        continue;
      n_events += line->roll != NULL || (line->type == SAND_LINE_NEWS && best == NULL);
      if (line->roll == NULL || sand_dice_is_draw (&line->roll->dice))
        continue;
      g_ptr_array_add (rolls, line->roll);
      has_hits |= sand_dice_is_pool (&line->roll->dice);
      if (best == NULL || weigh_roll (line->roll, actor) > weigh_roll (best, actor))
        best = line->roll;
    }

  telling = actor != NULL ? dup_greatest_contest (view, rolls) : NULL;
  if (telling != NULL)
    return telling;

  /* Where only the enemy had dice to hit with, a total such as a retreat would pass for the result. */
  telling = g_ptr_array_new ();
  if (best != NULL && (actor != NULL || n_events == 1) && !(has_hits && best->dice.type == SAND_DICE_SUM))
    g_ptr_array_add (telling, best);
  return telling;
}

char *
sand_view_describe_side_rolls (SandView *view, GPtrArray *rolls, SandSide *side)
{
  g_return_val_if_fail (rolls != NULL && rolls->len > 0, NULL);

  const SandDice *dice = &((const SandRoll *) rolls->pdata[0])->dice;
  g_autoptr (GString) results = g_string_new (NULL);
  int hits = 0;

  for (guint i = 0; i < rolls->len; i++)
    {
      const SandRoll *roll = rolls->pdata[i];
      g_autofree char *result = NULL;

      if (sand_view_find_rolling_side (view, roll) != side)
        continue;
      result = sand_dice_describe_result (&roll->dice, roll->result);
      g_string_append_printf (results, "%s%s", results->len > 0 ? ", " : "", result);
      hits += roll->result;
    }
  return sand_dice_is_pool (dice) ? sand_dice_describe_result (dice, hits) : g_strdup (results->str);
}
