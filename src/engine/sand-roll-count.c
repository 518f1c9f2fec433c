/* How far a run has got through the real dice of its request.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-engine-private.h"

struct _SandRollCount
{
  guint n_dice_used, n_keys_used;
  GHashTable *occurrences;
};

static GHashTable *
copy_table (GHashTable *table)
{
  GHashTable *copy = g_hash_table_new (NULL, NULL);
  GHashTableIter iter;
  gpointer key, value;

  if (table == NULL)
    return copy;

  g_hash_table_iter_init (&iter, table);
  while (g_hash_table_iter_next (&iter, &key, &value))
    g_hash_table_insert (copy, key, value);

  return copy;
}

SandRollCount *
sand_roll_count_new (SandResolution *r)
{
  SandRollCount *self = g_new (SandRollCount, 1);

  *self = (SandRollCount){ r->n_dice_used, r->n_keys_used, copy_table (r->occurrences) };
  return self;
}

void
sand_roll_count_restore (const SandRollCount *self, SandResolution *r)
{
  r->n_dice_used = self->n_dice_used;
  r->n_keys_used = self->n_keys_used;
  g_clear_pointer (&r->occurrences, g_hash_table_unref);
  r->occurrences = copy_table (self->occurrences);
}

void
sand_roll_count_free (SandRollCount *self)
{
  g_hash_table_unref (self->occurrences);
  g_free (self);
}

gboolean
sand_resolution_set_real_dice_aside (SandResolution *r)
{
  GHashTable *typed = r->request->typed, *thrown = r->request->thrown;

  r->sets_real_dice_aside = TRUE;
  return r->n_keys_used >= (typed != NULL ? g_hash_table_size (typed) : 0)
                             + (thrown != NULL ? g_hash_table_size (thrown) : 0);
}
