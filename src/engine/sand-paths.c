/* Carrying paths through the stages of a rule, and merging those that agree.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-paths.h"

#include "sand-change-sets.h"
#include "sand-engine-private.h"

#define WORK_OF_A_STAGE 4

typedef struct
{
  double chance;
  gconstpointer changes;
  SandDatum slots[]; /* only those that are kept */
} Path;

/* The paths between two stages. */
typedef struct
{
  GArray *kept;
  gsize size; /* of a path */
  char *paths;
  guint length;
  guint *index;   /* each path's number from 1, at its hash or the next free place */
  guint capacity; /* a power of two; the index is twice as long */
} Front;

struct _SandPaths
{
  SandResolution *r;
  SandDatum *state;
  SandChangeSets *sets;
  Front present, next;
  double chance; /* of the path in hand */
  gboolean branched;
};

static Path *
get_path (const Front *front, guint index)
{
  return (gpointer) (front->paths + index * front->size);
}

static guint *
find_place (const Front *front, const Path *path)
{
  guint64 hash = GPOINTER_TO_SIZE (path->changes);
  guint place;

  for (guint i = 0; i < front->kept->len; i++)
    {
      guint64 bits;

      memcpy (&bits, &path->slots[i].number, sizeof bits);
      hash = sand_mix (hash ^ bits) + GPOINTER_TO_SIZE (path->slots[i].word);
    }

  for (place = (guint) (hash ^ hash >> 7);; place++)
    {
      guint *entry = &front->index[place & (2 * front->capacity - 1)];

      if (*entry == 0
          || memcmp (&get_path (front, *entry - 1)->changes, &path->changes, front->size - sizeof (double))
               == 0)
        return entry;
    }
}

static void
grow (Front *front)
{
  front->capacity = MAX (16, 4 * front->capacity);
  front->paths = g_realloc_n (front->paths, front->capacity, front->size);
  g_free (front->index);
  front->index = g_new0 (guint, 2 * front->capacity);
  for (guint i = 0; i < front->length; i++)
    *find_place (front, get_path (front, i)) = i + 1;
}

static void
add_path (Front *front, const SandDatum *state, gconstpointer changes, double chance)
{
  Path *path;
  guint *entry;

  if (front->length == front->capacity)
    grow (front);

  path = get_path (front, front->length);
  path->chance = chance;
  path->changes = changes;
  for (guint i = 0; i < front->kept->len; i++)
    path->slots[i] = state[g_array_index (front->kept, guint, i)];

  entry = find_place (front, path);
  if (*entry == 0)
    *entry = ++front->length;
  else
    get_path (front, *entry - 1)->chance += chance;
}

static Front
new_front (const GArray *kept)
{
  GArray *copy = kept != NULL ? g_array_copy ((GArray *) kept) : g_array_new (FALSE, FALSE, sizeof (guint));

  return (Front){ copy, .size = sizeof (Path) + copy->len * sizeof (SandDatum) };
}

static void
clear_front (Front *front)
{
  g_array_unref (front->kept);
  g_free (front->paths);
  g_free (front->index);
}

SandPaths *
sand_paths_new (SandResolution *r, SandDatum *state)
{
  g_return_val_if_fail (r != NULL, NULL);

  SandPaths *self;

  if (r->oracle == NULL || r->oracle->sampling)
    return NULL;

  r->oracle->merging = TRUE;
  self = g_new (SandPaths, 1);
  *self = (SandPaths){ r, state, sand_change_sets_new (r), .present = new_front (NULL) };
  add_path (&self->present, state, NULL, 1);
  return self;
}

void
sand_paths_free (SandPaths *self)
{
  g_return_if_fail (self != NULL);

  sand_change_sets_free (self->sets);
  clear_front (&self->present);
  g_free (self);
}

gboolean
sand_paths_have_overflowed (SandPaths *self)
{
  return self->r->oracle->overflowed;
}

gboolean
sand_paths_branch (SandPaths *self, double chance)
{
  SandOracle *oracle = self->r->oracle;
  gconstpointer changes;

  self->branched = TRUE;
  if (!sand_change_sets_capture (self->sets, &changes))
    oracle->overflowed = TRUE;
  chance *= self->chance * sand_oracle_weigh_path (oracle);
  if (chance > 0)
    add_path (&self->next, self->state, changes, chance);

  return sand_oracle_spend (oracle, 1 + self->next.kept->len / 4);
}

static void
restore (SandPaths *self, const Path *path)
{
  for (guint i = 0; i < self->present.kept->len; i++)
    self->state[g_array_index (self->present.kept, guint, i)] = path->slots[i];
  sand_change_sets_restore (self->sets, path->changes);
  self->chance = path->chance;
}

static void
follow (SandPaths *self, const Path *path, void (*stage) (gpointer data), gpointer data)
{
  g_autoptr (SandRollCount) count = sand_has_real_dice (self->r) ? sand_roll_count_new (self->r) : NULL;
  gboolean again = FALSE;

  do
    {
      if (again && count != NULL)
        sand_roll_count_restore (count, self->r);
      restore (self, path);
      self->branched = FALSE;
      stage (data);
      if (!self->branched)
        sand_paths_branch (self, 1);
      again = TRUE;
    }
  while (sand_oracle_spend (self->r->oracle, WORK_OF_A_STAGE)
         && sand_oracle_turn_to_next_path (self->r->oracle));
}

void
sand_paths_advance (SandPaths *self, void (*stage) (gpointer data), gpointer data, const GArray *kept)
{
  g_return_if_fail (self != NULL);

  self->next = new_front (kept);
  for (guint i = 0; i < self->present.length && !sand_paths_have_overflowed (self); i++)
    follow (self, get_path (&self->present, i), stage, data);
  clear_front (&self->present);
  self->present = self->next;

  /* Which roll a real result is for depends on the rolls before it, so merged paths cannot take one. */
  if (self->present.length > 1 && sand_has_real_dice (self->r)
      && !sand_resolution_set_real_dice_aside (self->r))
    self->r->oracle->overflowed = TRUE;
}

void
sand_paths_conclude (SandPaths *self, guint slot, gboolean named)
{
  g_return_if_fail (self != NULL);

  for (guint i = 0; i < self->present.length && !sand_paths_have_overflowed (self); i++)
    {
      const SandDatum *outcome = &self->state[slot];

      restore (self, get_path (&self->present, i));
      sand_oracle_tally (self->r->oracle,
                         !named                  ? NULL
                         : outcome->word != NULL ? outcome->word
                                                 : "none",
                         named ? 0 : sand_round_down (outcome->number), self->chance);
    }
}

gboolean
sand_keeps_working (SandResolution *r)
{
  g_return_val_if_fail (r != NULL, FALSE);

  return r->recording;
}

gboolean
sand_wants_odds (SandResolution *r)
{
  g_return_val_if_fail (r != NULL, FALSE);

  return r->mode == SAND_RUN_TRIAL;
}

guint64
sand_spend (SandResolution *r, SandBudget budget, guint amount)
{
  g_return_val_if_fail (r != NULL, 0);

  return r->spent[budget] += amount;
}

void
sand_count_work (SandResolution *r, guint work)
{
  g_return_if_fail (r != NULL);

  if (r->oracle != NULL)
    sand_oracle_spend (r->oracle, work);
}
