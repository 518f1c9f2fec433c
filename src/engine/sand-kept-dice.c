/* Matching the rolls of a rule that is run again to those that were recorded.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-kept-dice.h"

#include "sand-engine-private.h"
#include "sand-roll-reuse.h"

struct _SandKeptDice
{
  SandStep *step;
  GPtrArray *versions; /* for the step and each earlier version so far needed, from a key to a SandRoll */
  GHashTable *heirs; /* from the id of a piece that rolled to the id of the one that rolls now; may be NULL */
  GArray *changed;
};

static void
clear_changed (gpointer data)
{
  g_free (((SandChangedRoll *) data)->key);
}

SandKeptDice *
sand_kept_dice_new (SandStep *step)
{
  g_return_val_if_fail (SAND_IS_STEP (step), NULL);

  SandKeptDice *self = g_new0 (SandKeptDice, 1);

  self->step = step;
  self->versions = g_ptr_array_new_with_free_func ((GDestroyNotify) g_hash_table_unref);
  self->changed = g_array_new (FALSE, FALSE, sizeof (SandChangedRoll));
  g_array_set_clear_func (self->changed, clear_changed);
  return self;
}

void
sand_kept_dice_free (SandKeptDice *self)
{
  g_return_if_fail (self != NULL);

  g_ptr_array_unref (self->versions);
  g_clear_pointer (&self->heirs, g_hash_table_unref);
  g_array_unref (self->changed);
  g_free (self);
}

void
sand_kept_dice_hand_over (SandKeptDice *self, const char *earlier_id, const char *id)
{
  g_return_if_fail (self != NULL);

  if (self->heirs == NULL)
    self->heirs = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  g_hash_table_insert (self->heirs, g_strdup (earlier_id), g_strdup (id));
}

/* A saved game holds no keys, so they are made again. */
static GHashTable *
index_rolls (SandStep *step, GHashTable *heirs)
{
  GHashTable *rolls = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < step->lines->len; i++)
    {
      SandRoll *roll = g_array_index (step->lines, SandLine, i).roll;
      const char *id;
      char *series;
      guint occurrence;

      if (roll == NULL)
        continue;

      id = roll->piece != NULL ? roll->piece : "";
      if (heirs != NULL && g_hash_table_contains (heirs, id))
        id = g_hash_table_lookup (heirs, id);

      series = sand_roll_dup_key (id, roll->purpose, 0);
      occurrence = GPOINTER_TO_UINT (g_hash_table_lookup (counts, series)) + 1;
      g_hash_table_insert (counts, series, GUINT_TO_POINTER (occurrence));
      g_hash_table_insert (rolls, sand_roll_dup_key (id, roll->purpose, occurrence), roll);
    }

  return rolls;
}

/* A real card stays what it was, and the rules object if it has gone. */
static gboolean
will_do (const SandRoll *earlier, const SandDice *dice, const int *left, int n_left)
{
  return sand_roll_will_do (earlier, dice)
         && (left == NULL || (earlier->result < n_left && (earlier->typed || left[earlier->result] > 0)));
}

void
sand_kept_dice_recall (SandKeptDice *self, SandRoll *roll, const int *left, int n_left)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (roll != NULL);

  SandChangedRoll changed = { 0 };
  guint age = 0;

  for (SandStep *version = self->step; version != NULL; version = version->earlier, age++)
    {
      const SandRoll *earlier;

      if (age == self->versions->len)
        g_ptr_array_add (self->versions, index_rolls (version, self->heirs));

      earlier = g_hash_table_lookup (self->versions->pdata[age], roll->key);
      if (earlier != NULL && will_do (earlier, &roll->dice, left, n_left))
        {
          sand_roll_reuse (roll, earlier);
          return;
        }
      if (changed.earlier == NULL)
        changed.earlier = earlier;
    }

  if (changed.earlier != NULL && sand_roll_will_partly_do (changed.earlier, &roll->dice))
    sand_roll_reuse_part (roll, changed.earlier);
  changed.key = g_strdup (roll->key);
  g_array_append_val (self->changed, changed);
}

GArray *
sand_kept_dice_get_changed (SandKeptDice *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->changed;
}
