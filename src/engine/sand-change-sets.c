/* Keeping, comparing and restoring the changes of trial runs.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-change-sets.h"

#include "sand-engine-private.h"

#define WORK_OF_A_CHANGE 8

typedef struct
{
  SandEntity *entity;
  guint slot;
  SandValue *value;
} Setting;

struct _SandChangeSets
{
  SandResolution *r;
  GHashTable *known; /* a set of sorted GArrays of Setting */
  guint n_before;
  const GArray *restored;
  guint n_restored; /* the step's changes, with that set applied */
};

static guint
hash_set (gconstpointer data)
{
  const GArray *set = data;
  guint64 hash = 0;

  for (guint i = 0; i < set->len; i++)
    {
      const Setting *setting = &g_array_index (set, Setting, i);
      SandPoint point = sand_value_get_point (setting->value);
      double number = sand_value_get_number (setting->value) + point.x + 1000 * point.y;

      hash = sand_mix (hash + GPOINTER_TO_SIZE (setting->entity) + setting->slot) + (gint64) (number * 16)
             + sand_value_get_length (setting->value);
    }

  return (guint) sand_mix (hash);
}

static int
compare_places (gconstpointer first, gconstpointer second)
{
  const Setting *a = first, *b = second;

  if (a->entity != b->entity)
    return GPOINTER_TO_SIZE (a->entity) < GPOINTER_TO_SIZE (b->entity) ? -1 : 1;

  return (int) a->slot - (int) b->slot;
}

static gboolean
are_equal (gconstpointer first, gconstpointer second)
{
  const GArray *a = first, *b = second;

  for (guint i = 0; a->len == b->len && i < a->len; i++)
    {
      const Setting *x = &g_array_index (a, Setting, i), *y = &g_array_index (b, Setting, i);

      if (compare_places (x, y) != 0 || !sand_value_equal (x->value, y->value))
        return FALSE;
    }

  return a->len == b->len;
}

SandChangeSets *
sand_change_sets_new (SandResolution *r)
{
  SandChangeSets *self = g_new0 (SandChangeSets, 1);

  self->r = r;
  self->known = g_hash_table_new_full (hash_set, are_equal, (GDestroyNotify) g_array_unref, NULL);
  self->n_before = self->n_restored = r->step->changes->len;
  return self;
}

void
sand_change_sets_free (SandChangeSets *self)
{
  sand_change_sets_restore (self, NULL);
  g_hash_table_unref (self->known);
  g_free (self);
}

static void
clear_setting (gpointer setting)
{
  sand_value_unref (((Setting *) setting)->value);
}

gboolean
sand_change_sets_capture (SandChangeSets *self, gconstpointer *token)
{
  GArray *changes = self->r->step->changes;
  g_autoptr (GArray) set = NULL;

  *token = self->restored;
  if (changes->len == self->n_restored)
    return TRUE;

  set = g_array_new (FALSE, FALSE, sizeof (Setting));
  g_array_set_clear_func (set, clear_setting);
  for (guint i = self->n_before; i < changes->len; i++)
    {
      const SandChange *change = &g_array_index (changes, SandChange, i);
      Setting setting = { change->entity, change->slot, NULL };

      if (change->type != SAND_CHANGE_VALUE)
        return FALSE;
      setting.value = sand_value_ref (sand_entity_get_slot (change->entity, change->slot));
      g_array_append_val (set, setting);
    }
  g_array_sort (set, compare_places);
  for (guint i = set->len; i-- > 1;)
    if (compare_places (&g_array_index (set, Setting, i), &g_array_index (set, Setting, i - 1)) == 0)
      g_array_remove_index (set, i);

  sand_count_work (self->r, WORK_OF_A_CHANGE * set->len);
  *token = g_hash_table_lookup (self->known, set);
  if (*token == NULL)
    {
      *token = set;
      g_hash_table_add (self->known, g_steal_pointer (&set));
    }
  return TRUE;
}

void
sand_change_sets_restore (SandChangeSets *self, gconstpointer token)
{
  const GArray *set = token;
  SandStep *step = self->r->step;

  if (set == self->restored)
    {
      if (step->changes->len > self->n_restored)
        sand_resolution_roll_back (self->r, self->n_restored);
      return;
    }

  sand_resolution_roll_back (self->r, self->n_before);
  for (guint i = 0; set != NULL && i < set->len; i++)
    {
      const Setting *setting = &g_array_index (set, Setting, i);

      sand_step_store (step, setting->entity, setting->slot, sand_value_ref (setting->value));
      sand_count_work (self->r, WORK_OF_A_CHANGE);
    }
  self->restored = set;
  self->n_restored = step->changes->len;
}
