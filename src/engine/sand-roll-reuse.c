/* Making an earlier roll serve again.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-roll-reuse.h"

static gboolean
start_alike (const SandDice *a, const SandDice *b)
{
  return a->type == b->type && a->sides == b->sides && a->explodes == b->explodes;
}

/* Faces can be read against any number needed, and a total against any bonus. A count of hits cannot. */
gboolean
sand_roll_will_do (const SandRoll *earlier, const SandDice *dice)
{
  if (!start_alike (&earlier->dice, dice) || earlier->dice.count != dice->count
      || memcmp (earlier->dice.others, dice->others, sizeof dice->others) != 0)
    return FALSE;

  return earlier->faces != NULL
         || (!dice->wants_faces && earlier->dice.need == dice->need && earlier->dice.keep == dice->keep);
}

void
sand_roll_reuse (SandRoll *roll, const SandRoll *earlier)
{
  g_free (roll->faces);
  roll->faces =
    g_memdup2 (earlier->faces, sand_dice_count_thrown (&roll->dice, earlier->faces) * sizeof *roll->faces);
  roll->typed = earlier->typed;
  roll->result = roll->faces != NULL ? sand_dice_read_faces (&roll->dice, roll->faces)
                                     : earlier->result - earlier->dice.bonus + roll->dice.bonus;
}

/* The program's dice come in no order, so its first ones are as fair as any. A player's do not. */
gboolean
sand_roll_will_partly_do (const SandRoll *earlier, const SandDice *dice)
{
  return !earlier->typed && earlier->faces != NULL && start_alike (&earlier->dice, dice);
}

/* Gives each die a column of @table, with a row for each time that it may be thrown, and 0 where it was not.
 */
static void
tabulate (const SandRoll *roll, guint16 *table)
{
  int count = roll->dice.count, n_read = 0;

  for (int i = 0; i < count * (1 + roll->dice.explodes); i++)
    {
      SandDice die = sand_dice_get_die (&roll->dice, i % count, NULL);
      int top = sand_dice_get_face (&die, sand_dice_count_faces (&die) - 1);

      table[i] = i < count || table[i - count] == top ? roll->faces[n_read++] : 0;
    }
}

/* The first die of @dice with @sides that is not yet @used, which it then is; or -1. */
static int
take_die (const SandDice *dice, int sides, gboolean *used)
{
  for (int i = 0; i < dice->count; i++)
    if (!used[i] && sand_dice_get_die (dice, i, NULL).sides == sides)
      {
        used[i] = TRUE;
        return i;
      }

  return -1;
}

void
sand_roll_reuse_part (SandRoll *roll, const SandRoll *earlier)
{
  int count = roll->dice.count, n_rows = 1 + roll->dice.explodes, n_faces = 0;
  g_autofree guint16 *before = g_new0 (guint16, (gsize) earlier->dice.count * n_rows);
  g_autofree guint16 *now = g_new0 (guint16, (gsize) count * n_rows);
  g_autofree gboolean *used = g_new0 (gboolean, earlier->dice.count);

  if (roll->faces == NULL)
    return;

  tabulate (earlier, before);
  tabulate (roll, now);
  for (int i = 0; i < count; i++)
    {
      int column = take_die (&earlier->dice, sand_dice_get_die (&roll->dice, i, NULL).sides, used);

      for (int row = 0; column >= 0 && row < n_rows; row++)
        now[row * count + i] = before[row * earlier->dice.count + column];
    }

  for (int i = 0; i < count * n_rows; i++)
    if (now[i] != 0)
      now[n_faces++] = now[i];

  g_free (roll->faces);
  roll->faces = g_steal_pointer (&now);
  roll->result = sand_dice_read_faces (&roll->dice, roll->faces);
}
