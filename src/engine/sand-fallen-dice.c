/* The dice that fell for a request before it had to wait.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-commitment-private.h"

static void
free_fallen (gpointer data)
{
  SandRoll *roll = data;

  g_free (roll->key);
  g_free (roll->faces);
  g_free (roll);
}

static guint16 *
copy_faces (const SandRoll *roll)
{
  return g_memdup2 (roll->faces, sand_dice_count_thrown (&roll->dice, roll->faces) * sizeof *roll->faces);
}

void
sand_request_keep_fallen (SandRequest *self, const SandRoll *roll)
{
  SandRoll *kept = g_new (SandRoll, 1);

  *kept = (SandRoll){ .key = g_strdup (roll->key),
                      .dice = roll->dice,
                      .result = roll->result,
                      .faces = copy_faces (roll),
                      .typed = roll->typed };
  if (self->fallen == NULL)
    self->fallen = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, free_fallen);
  g_hash_table_replace (self->fallen, kept->key, kept);
}

/* Faces will do for any number of the same dice. A result alone will do only for the very same roll. */
static const SandRoll *
find_fallen (SandRequest *self, const SandRoll *roll)
{
  const SandRoll *kept = self->fallen != NULL ? g_hash_table_lookup (self->fallen, roll->key) : NULL;

  if (kept == NULL || memcmp (&kept->dice, &roll->dice, sizeof roll->dice) == 0)
    return kept;

  return kept->faces != NULL && kept->dice.sides == roll->dice.sides && sand_dice_is_plain (&kept->dice)
             && sand_dice_is_plain (&roll->dice) && (!kept->typed || kept->dice.count >= roll->dice.count)
           ? kept
           : NULL;
}

gboolean
sand_request_has_fallen (SandRequest *self, const SandRoll *roll)
{
  return find_fallen (self, roll) != NULL;
}

gboolean
sand_request_recall_fallen (SandRequest *self, SandRoll *roll)
{
  const SandRoll *kept = find_fallen (self, roll);

  if (kept == NULL)
    return FALSE;

  roll->typed = kept->typed;
  roll->result = kept->result;
  if (memcmp (&kept->dice, &roll->dice, sizeof roll->dice) == 0)
    {
      g_free (roll->faces);
      roll->faces = copy_faces (kept);
    }
  else if (roll->faces != NULL)
    {
      memcpy (roll->faces, kept->faces, MIN (kept->dice.count, roll->dice.count) * sizeof *roll->faces);
      roll->result = sand_dice_read_faces (&roll->dice, roll->faces);
    }

  return TRUE;
}
