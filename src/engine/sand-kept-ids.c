/* The ids of the pieces that a step adds when it is run again. Later steps, and the labels on the table, know
 * a piece by the id that it was first given.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-engine-private.h"

/* Whether @id is @stem, or @stem and a number. */
static gboolean
is_made_from (const char *id, const char *stem)
{
  const char *rest = g_str_has_prefix (id, stem) ? id + strlen (stem) : NULL;

  return rest != NULL
         && (*rest == '\0' || (*rest == '-' && rest[1 + strspn (rest + 1, "0123456789")] == '\0'));
}

static const char *
find_recorded (SandRequest *self, const char *stem)
{
  for (SandStep *version = self->recorded; version != NULL; version = version->earlier)
    for (guint i = 0; i < version->changes->len; i++)
      {
        const SandChange *change = &g_array_index (version->changes, SandChange, i);
        const char *id = sand_get_id (change->entity);

        if (change->type == SAND_CHANGE_ADD && is_made_from (id, stem)
            && sand_game_lookup_piece (self->game, id) == NULL)
          return id;
      }

  return NULL;
}

char *
sand_request_dup_new_id (SandRequest *self, const char *stem)
{
  const char *recorded = find_recorded (self, stem);

  return recorded != NULL ? g_strdup (recorded)
                          : sand_game_dup_free_id (self->game, stem, self->reserved_ids);
}

void
sand_step_collect_new_ids (SandStep *step, GHashTable *ids)
{
  for (guint i = 0; i < step->changes->len; i++)
    if (g_array_index (step->changes, SandChange, i).type == SAND_CHANGE_ADD)
      g_hash_table_add (ids, (gpointer) sand_get_id (g_array_index (step->changes, SandChange, i).entity));
}
