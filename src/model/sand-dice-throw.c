/* The faces of one throw, and how they are read.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-dice.h"

/* For each face of a throw: the die that it belongs to, and how often that had exploded before. */
typedef struct
{
  int length;
  guint16 owner[SAND_MAX_DICE];
  guint8 depth[SAND_MAX_DICE];
} Throw;

static void
begin (Throw *throw, const SandDice *dice)
{
  throw->length = dice->count;
  for (int i = 0; i < dice->count; i++)
    {
      throw->owner[i] = i;
      throw->depth[i] = 0;
    }
}

/* Lengthens the throw if the face at @index explodes. */
static void
see_face (Throw *throw, int index, const SandDice *die, int face)
{
  if (throw->depth[index] >= die->explodes
      || face != sand_dice_get_face (die, sand_dice_count_faces (die) - 1))
    return;

  throw->owner[throw->length] = throw->owner[index];
  throw->depth[throw->length++] = throw->depth[index] + 1;
}

static void
follow (Throw *throw, const SandDice *dice, const guint16 *faces)
{
  begin (throw, dice);
  for (int i = 0; dice->explodes > 0 && i < throw->length; i++)
    {
      SandDice die = sand_dice_get_die (dice, throw->owner[i], NULL);

      see_face (throw, i, &die, faces[i]);
    }
}

int
sand_dice_throw (const SandDice *self,
                 int (*pick) (gpointer data, int n_faces),
                 gpointer data,
                 guint16 *faces)
{
  g_return_val_if_fail (self != NULL, 0);

  SandDice die = *self;
  Throw throw;

  begin (&throw, self);
  for (int i = 0; i < throw.length; i++)
    {
      if (self->others[0].count > 0)
        die = sand_dice_get_die (self, throw.owner[i], NULL);
      faces[i] = sand_dice_get_face (&die, pick (data, sand_dice_count_faces (&die)));
      see_face (&throw, i, &die, faces[i]);
    }

  return throw.length;
}

int
sand_dice_check_faces (const SandDice *self, const guint16 *faces, int n_faces, int *wrong, SandDice *die)
{
  g_return_val_if_fail (self != NULL, 0);

  Throw throw;

  *wrong = -1;
  begin (&throw, self);
  for (int i = 0; i < MIN (throw.length, n_faces) && *wrong < 0; i++)
    {
      *die = sand_dice_get_die (self, throw.owner[i], NULL);
      if (sand_dice_has_face (die, faces[i]))
        see_face (&throw, i, die, faces[i]);
      else
        *wrong = i;
    }

  return throw.length;
}

int
sand_dice_count_thrown (const SandDice *self, const guint16 *faces)
{
  g_return_val_if_fail (self != NULL, 0);

  Throw throw;

  if (faces == NULL || self->explodes == 0)
    return faces != NULL ? self->count : 0;

  follow (&throw, self, faces);
  return throw.length;
}

/* What each die scores, with all its explosions. */
static void
score_dice (const SandDice *dice, const Throw *throw, const guint16 *faces, int *scores)
{
  memset (scores, 0, dice->count * sizeof *scores);
  for (int i = 0; i < throw->length; i++)
    scores[throw->owner[i]] += sand_dice_is_pool (dice) ? sand_dice_passes (dice, faces[i]) : faces[i];
}

/* Of two equal dice, the earlier is kept. */
static gboolean
is_kept (const SandDice *dice, const int *scores, int index)
{
  int n_better = 0;

  for (int i = 0; dice->keep != 0 && i < dice->count; i++)
    n_better += scores[i] == scores[index] ? i < index : (scores[i] > scores[index]) == (dice->keep > 0);

  return dice->keep == 0 || n_better < ABS (dice->keep);
}

int
sand_dice_read_faces (const SandDice *self, const guint16 *faces)
{
  g_return_val_if_fail (self != NULL, 0);

  int result = sand_dice_is_pool (self) ? 0 : self->bonus, scores[SAND_MAX_DICE];
  Throw throw;

  follow (&throw, self, faces);
  score_dice (self, &throw, faces, scores);
  for (int i = 0; i < self->count; i++)
    {
      gboolean subtracted = FALSE;

      if (self->others[0].count > 0)
        sand_dice_get_die (self, i, &subtracted);
      if (is_kept (self, scores, i))
        result += subtracted ? -scores[i] : scores[i];
    }

  return result;
}

GArray *
sand_dice_list_real (const SandDice *self, const guint16 *faces)
{
  g_return_val_if_fail (self != NULL, NULL);
  g_return_val_if_fail (faces != NULL, NULL);

  GArray *real = g_array_new (FALSE, FALSE, sizeof (SandRealDie));
  int digits = sand_dice_count_digits (self), scores[SAND_MAX_DICE];
  Throw throw;

  follow (&throw, self, faces);
  score_dice (self, &throw, faces, scores);
  for (int i = 0; i < throw.length; i++)
    {
      SandRealDie die = { faces[i], digits > 1 ? 6 : sand_dice_get_die (self, throw.owner[i], NULL).sides,
                          self->type == SAND_DICE_SUM ? is_kept (self, scores, throw.owner[i])
                                                      : sand_dice_passes (self, faces[i]) };

      for (int place = digits == 3 ? 100 : digits == 2 ? 10 : 1; place > 0; place /= 10)
        {
          die.face = digits > 1 ? faces[i] / place % 10 : faces[i];
          g_array_append_val (real, die);
        }
    }

  return real;
}
