/* Dice: their faces, and the results that they can give.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-dice.h"

#include "sand-message.h"

#define GREATEST_FIGURE 1000000

static const int average_faces[] = { 2, 3, 3, 4, 4, 5 };

int
sand_dice_get_sides_for (int number)
{
  return number == 66 ? SAND_D66 : number == 666 ? SAND_D666 : number;
}

char *
sand_dice_describe_result (const SandDice *self, int result)
{
  g_return_val_if_fail (self != NULL, NULL);

  if (self->type == SAND_DICE_CARD)
    return sand_card_dup_name (result);
  if (self->type == SAND_DICE_POOL && self->not_hits)
    return sand_format (NP_ ("{n} success", "{n} successes"), result);
  if (self->type == SAND_DICE_POOL)
    return sand_format (NP_ ("{n} hit", "{n} hits"), result);
  if (self->type == SAND_DICE_POOL_UNDER)
    return sand_format (NP_ ("{n} die", "{n} dice"), result);

  return g_strdup_printf ("%d", result);
}

const char *
sand_dice_get_prompt (const SandDice *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  if (self->type == SAND_DICE_CARD)
    return _ ("Which card?");
  if (self->count == 1 && self->explodes == 0 && !sand_dice_is_draw (self))
    return _ ("Which face?");
  if (self->wants_faces)
    return _ ("Every face?");
  if (sand_dice_is_pool (self))
    return _ ("How many?");
  return self->type == SAND_DICE_SUM ? _ ("Total?") : _ ("Number?");
}

gboolean
sand_dice_is_plain (const SandDice *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->others[0].count == 0 && self->keep == 0 && self->explodes == 0;
}

SandDice
sand_dice_get_die (const SandDice *self, int index, gboolean *subtracted)
{
  SandOtherDice sort = { .sides = self->sides };
  int first = self->count;

  for (int i = G_N_ELEMENTS (self->others); i-- > 0 && index < first;)
    {
      first -= self->others[i].count;
      if (index >= first)
        sort = self->others[i];
    }
  if (subtracted != NULL)
    *subtracted = sort.subtracted;

  return (SandDice){ self->type, 1, sort.sides, self->need, .explodes = self->explodes };
}

gboolean
sand_dice_is_pool (const SandDice *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->type == SAND_DICE_POOL || self->type == SAND_DICE_POOL_UNDER;
}

gboolean
sand_dice_is_draw (const SandDice *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->type == SAND_DICE_CARD || self->type == SAND_DICE_COUNTER;
}

gboolean
sand_dice_passes (const SandDice *self, int face)
{
  g_return_val_if_fail (self != NULL, FALSE);

  if (self->type == SAND_DICE_POOL || self->type == SAND_DICE_TEST)
    return face >= self->need;

  return (self->type == SAND_DICE_POOL_UNDER || self->type == SAND_DICE_TEST_UNDER) && face <= self->need;
}

int
sand_dice_count_digits (const SandDice *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->sides == SAND_D66 ? 2 : self->sides == SAND_D666 ? 3 : 1;
}

int
sand_dice_count_faces (const SandDice *self)
{
  g_return_val_if_fail (self != NULL, 0);

  switch (self->sides)
    {
    case SAND_AVERAGE_DIE:
      return G_N_ELEMENTS (average_faces);
    case SAND_D66:
      return 6 * 6;
    case SAND_D666:
      return 6 * 6 * 6;
    default:
      return self->sides;
    }
}

int
sand_dice_get_face (const SandDice *self, int index)
{
  g_return_val_if_fail (self != NULL, 0);

  switch (self->sides)
    {
    case SAND_AVERAGE_DIE:
      return average_faces[index];
    case SAND_D66:
      return 11 + index / 6 * 10 + index % 6;
    case SAND_D666:
      return 111 + index / 36 * 100 + index / 6 % 6 * 10 + index % 6;
    default:
      return index + 1;
    }
}

gboolean
sand_dice_has_face (const SandDice *self, int face)
{
  g_return_val_if_fail (self != NULL, FALSE);

  for (int i = 0; i < sand_dice_count_faces (self); i++)
    if (sand_dice_get_face (self, i) == face)
      return TRUE;

  return FALSE;
}

double
sand_dice_get_chance (const SandDice *self)
{
  g_return_val_if_fail (self != NULL, 0);

  int n_faces = sand_dice_count_faces (self), passing = 0;

  for (int i = 0; i < n_faces; i++)
    passing += sand_dice_passes (self, sand_dice_get_face (self, i));

  return (double) passing / n_faces;
}

static int
compare_ints (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

static int
add_up_extreme (const SandDice *self, gboolean greatest)
{
  int scores[SAND_MAX_DICE], total = self->bonus, n_kept = self->keep != 0 ? ABS (self->keep) : self->count;

  for (int i = 0; i < self->count; i++)
    {
      gboolean subtracted;
      SandDice die = sand_dice_get_die (self, i, &subtracted);

      scores[i] = greatest != subtracted
                    ? sand_dice_get_face (&die, sand_dice_count_faces (&die) - 1) * (1 + self->explodes)
                    : sand_dice_get_face (&die, 0);
      scores[i] *= subtracted ? -1 : 1;
    }
  if (self->keep != 0)
    qsort (scores, self->count, sizeof *scores, compare_ints);
  for (int i = 0; i < n_kept; i++)
    total += scores[self->keep > 0 ? self->count - 1 - i : i];

  return total;
}

void
sand_dice_get_limits (const SandDice *self, int *least, int *greatest)
{
  g_return_if_fail (self != NULL);

  if (sand_dice_is_draw (self))
    {
      *least = 0;
      *greatest = self->type == SAND_DICE_CARD ? SAND_N_CARDS - 1 : GREATEST_FIGURE;
    }
  else if (sand_dice_is_pool (self))
    {
      *least = 0;
      *greatest = self->count * (1 + self->explodes);
    }
  else if (!sand_dice_is_plain (self))
    {
      *least = add_up_extreme (self, FALSE);
      *greatest = add_up_extreme (self, TRUE);
    }
  else
    {
      *least = self->count * sand_dice_get_face (self, 0) + self->bonus;
      *greatest = self->count * sand_dice_get_face (self, sand_dice_count_faces (self) - 1) + self->bonus;
    }
}

gboolean
sand_dice_skips (const SandDice *self, int result)
{
  g_return_val_if_fail (self != NULL, FALSE);

  int least, greatest;

  if (self->count != 1 || self->type != SAND_DICE_SUM)
    return FALSE;

  sand_dice_get_limits (self, &least, &greatest);
  if (result <= least || result >= greatest)
    return FALSE;
  if (self->explodes > 0)
    {
      g_autofree double *chances = sand_dice_weigh (self);

      return chances[result - least] == 0;
    }

  return !sand_dice_has_face (self, result - self->bonus);
}
