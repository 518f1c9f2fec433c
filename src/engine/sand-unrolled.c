/* Setting up without the dice.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-engine-private.h"

/* A number that the dice would add to is unset as well, lest it be taken for the total. */
void
sand_resolution_leave_to_roll (SandResolution *r, guint first_change)
{
  g_autoptr (GArray) rolled = g_array_new (FALSE, FALSE, sizeof (SandChange));

  for (guint i = first_change; i < r->step->changes->len; i++)
    {
      const SandChange *change = &g_array_index (r->step->changes, SandChange, i);

      if (change->type == SAND_CHANGE_VALUE && change->after != NULL)
        {
          g_array_append_val (rolled, *change);
          g_object_ref (change->entity);
        }
    }
  sand_resolution_roll_back (r, first_change);

  for (guint i = 0; i < rolled->len; i++)
    {
      const SandChange *change = &g_array_index (rolled, SandChange, i);
      g_autoptr (SandEntity) entity = change->entity;
      const SandProperty *property = sand_kind_get_property (sand_get_kind (entity), change->slot);

      sand_entity_leave_to_roll (entity, property);
      if (property->type == SAND_VALUE_INTEGER && sand_entity_get_slot (entity, change->slot) != NULL)
        sand_step_store (r->step, entity, change->slot, NULL);
    }
}

void
sand_game_start_unrolled (SandGame *game)
{
  g_return_if_fail (SAND_IS_GAME (game));

  g_autoptr (SandStep) step = sand_step_new (NULL);
  SandResolution r;

  sand_resolution_init (&r, game, NULL, step, SAND_RUN_PLAY, FALSE);
  r.leaves_rolls = TRUE;
  sand_resolution_prepare_all (&r);
  sand_resolution_clear (&r);
}
