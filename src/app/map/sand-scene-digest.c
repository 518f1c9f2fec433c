/* Comparing two editions of a scene.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-scene-digest.h"

#define DIGEST "sand-scene-digest"
/* Beyond this many, drawing afresh on the other thread is quicker than mending on this one. */
#define MOST_DIFFERENCES 64

typedef struct
{
  guint64 hash;
  SandBounds bounds;
} Mark;

typedef struct
{
  GArray *marks;        /* in order of their hashes */
  gboolean has_picture; /* which may be lent to the game, or changed, at any time */
} Digest;

static void
free_digest (gpointer data)
{
  g_autofree Digest *digest = data;

  g_array_unref (digest->marks);
}

/* Drawing a counter reads nothing else. Whatever else of its game it points to makes it differ, which is
 * safe.
 */
static guint64
hash_counter (const SandCounter *counter)
{
  guint64 words[(sizeof *counter + 7) / 8] = { 0 }, hash = 0;

  memcpy (words, counter, sizeof *counter);
  memset ((char *) words + G_STRUCT_OFFSET (SandCounter, piece), 0, sizeof (gpointer));
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    {
      hash = (hash ^ words[i]) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
      hash ^= hash >> 29;
    }
  return hash;
}

static int
compare_marks (gconstpointer a, gconstpointer b)
{
  guint64 first = ((const Mark *) a)->hash, second = ((const Mark *) b)->hash;

  return (first > second) - (first < second);
}

static const Digest *
get_digest (const SandScene *scene)
{
  return g_object_get_data (G_OBJECT (sand_scene_get_view (scene)), DIGEST);
}

static SandEntity *
get_entity (const SandScene *scene, SandScope scope)
{
  return sand_game_get_entity (sand_view_get_game (sand_scene_get_view (scene)), scope);
}

void
sand_scene_digest (const SandScene *scene)
{
  g_autoptr (GPtrArray) counters = NULL;
  Digest digest;

  if (get_digest (scene) != NULL)
    return;

  counters =
    sand_scene_query (scene, sand_bounds_grow (sand_scene_get_bounds (scene), SAND_MAX_NUMBER), G_MAXUINT);
  digest = (Digest){ g_array_sized_new (FALSE, FALSE, sizeof (Mark), counters->len),
                     sand_has (get_entity (scene, SAND_SCOPE_MAP), KEY_PICTURE) };
  for (guint i = 0; i < counters->len; i++)
    g_array_append_vals (
      digest.marks,
      &(Mark){ hash_counter (counters->pdata[i]), ((SandCounter *) counters->pdata[i])->bounds }, 1);
  g_array_sort (digest.marks, compare_marks);
  g_object_set_data_full (G_OBJECT (sand_scene_get_view (scene)), DIGEST, g_memdup2 (&digest, sizeof digest),
                          free_digest);
}

static gboolean
have_same_values (const SandScene *before, const SandScene *after, SandScope scope)
{
  SandEntity *first = get_entity (before, scope), *second = get_entity (after, scope);
  guint n_slots = sand_kind_get_n_properties (sand_get_kind (first));

  if (n_slots != sand_kind_get_n_properties (sand_get_kind (second)))
    return FALSE;
  for (guint slot = 0; slot < n_slots; slot++)
    if (!sand_value_equal (sand_entity_get_slot (first, slot), sand_entity_get_slot (second, slot)))
      return FALSE;
  return TRUE;
}

/* A rule set may declare terrain, so the scenario's own values count too. */
static gboolean
have_same_ground (const SandScene *before, const SandScene *after)
{
  return !get_digest (before)->has_picture && have_same_values (before, after, SAND_SCOPE_MAP)
         && have_same_values (before, after, SAND_SCOPE_SCENARIO);
}

GArray *
sand_scene_dup_differences (const SandScene *before, const SandScene *after)
{
  GArray *old = get_digest (before)->marks, *new = get_digest (after)->marks;
  g_autoptr (GArray) regions = g_array_new (FALSE, FALSE, sizeof (SandBounds));

  if (!have_same_ground (before, after))
    return NULL;

  for (guint i = 0, j = 0; i < old->len || j < new->len;)
    {
      int order = i == old->len ? 1
                  : j == new->len
                    ? -1
                    : compare_marks (&g_array_index (old, Mark, i), &g_array_index (new, Mark, j));

      if (order != 0)
        g_array_append_val (regions, g_array_index ((order < 0 ? old : new), Mark, order < 0 ? i : j).bounds);
      i += order <= 0;
      j += order >= 0;
    }
  return regions->len <= MOST_DIFFERENCES ? g_steal_pointer (&regions) : NULL;
}
