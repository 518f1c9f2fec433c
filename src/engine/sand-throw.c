/* Rolling dice again, and keeping their faces.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-engine-private.h"

static gboolean
goes_again (const SandThrow *throw, int face)
{
  switch (throw->again)
    {
    case SAND_AGAIN_FACE:
      return sand_dice_get_first_alike (&throw->dice, face) == throw->face;
    case SAND_AGAIN_FAILURES:
      return !sand_dice_passes (&throw->dice, face);
    case SAND_AGAIN_SUCCESSES:
      return sand_dice_passes (&throw->dice, face);
    default:
      return FALSE;
    }
}

void
sand_throw_weigh_faces (const SandThrow *throw, double *chances)
{
  g_return_if_fail (throw != NULL);

  int n_faces = sand_dice_count_faces (&throw->dice), n_again = 0;

  for (int i = 0; i < n_faces; i++)
    {
      chances[i] = goes_again (throw, sand_dice_get_face (&throw->dice, i)) ? 0 : n_faces;
      n_again += chances[i] == 0;
    }
  for (int i = 0; i < n_faces; i++)
    chances[i] = (chances[i] + n_again) / n_faces / n_faces;
}

/* Gives how much the result changes. */
static int
roll_again (SandResolution *r, const SandThrow *first, guint16 *faces, const char *typed)
{
  SandThrow second = { first->roller, first->second_purpose, first->favours, .dice = first->dice };
  guint16 earlier[SAND_MAX_DICE], later[SAND_MAX_DICE];
  SandThrown thrown = { .faces = later, .typed = typed, .is_second = TRUE };
  int change;

  second.dice.count = second.dice.bonus = 0;
  for (int i = 0; i < first->dice.count; i++)
    if (goes_again (first, faces[i]))
      earlier[second.dice.count++] = faces[i];
  if (second.dice.count == 0 && typed != NULL)
    sand_refuse (r, N_ ("“{result}” is left over: none of these dice is rolled again."), typed);

  change = sand_resolution_throw (r, &second, &thrown) - sand_dice_read_faces (&second.dice, earlier);
  for (int i = 0, next = 0; i < first->dice.count && next < thrown.n_faces; i++)
    if (goes_again (first, faces[i]))
      faces[i] = later[next++];

  return change;
}

int
sand_throw (SandResolution *r, const SandThrow *throw, guint16 faces[SAND_MAX_DICE], int *n_faces)
{
  g_return_val_if_fail (r != NULL, 0);
  g_return_val_if_fail (throw->again == SAND_AGAIN_NONE || sand_dice_is_plain (&throw->dice), 0);

  SandThrown thrown = { .faces = faces };
  int result = sand_resolution_throw (r, throw, &thrown);
  g_autofree char *rest = thrown.rest;

  if (thrown.n_faces > 0 && throw->again != SAND_AGAIN_NONE)
    result += roll_again (r, throw, faces, rest);

  *n_faces = thrown.n_faces;
  return result;
}
