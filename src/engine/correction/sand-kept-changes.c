/* Making a recorded step's changes again, in a game that a correction has altered, with no rule.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-engine-private.h"
#include "sand-rerun.h"

typedef struct
{
  SandGame *game;
  gboolean missing;
} Search;

static void
look_for_missing (gpointer id, gpointer data)
{
  Search *search = data;

  search->missing |= sand_game_lookup_piece (search->game, id) == NULL;
}

/* A count goes up or down by as much as it did, or the step would wipe out the correction. */
static SandValue *
dup_new_value (const SandChange *change, SandEntity *entity)
{
  const SandKind *kind = sand_get_kind (entity);
  const SandProperty *property = sand_kind_get_property (kind, change->slot);
  SandValue *initial = sand_kind_get_initial (kind, change->slot);
  SandValue *stored = sand_entity_get_slot (entity, change->slot);
  SandValue *now = stored != NULL ? stored : initial;
  SandValue *before = change->before != NULL ? change->before : initial;

  if (property->type != SAND_VALUE_INTEGER || now == NULL || before == NULL || change->after == NULL)
    return sand_value_ref (change->after);

  return sand_property_fit (property, sand_value_new_number (sand_value_get_number (now)
                                                             - sand_value_get_number (before)
                                                             + sand_value_get_number (change->after)));
}

static gboolean
repeat_value (SandStep *step, SandEntity *entity, const SandChange *change)
{
  const SandProperty *property = sand_kind_get_property (sand_get_kind (entity), change->slot);
  g_autoptr (SandValue) value = dup_new_value (change, entity);
  Search search = { sand_get_game (entity), FALSE };

  sand_property_foreach_piece (property, value, look_for_missing, &search);
  if (search.missing || sand_entity_would_carry_itself (entity, property, value))
    return FALSE;

  sand_step_store (step, entity, change->slot, g_steal_pointer (&value));
  return TRUE;
}

static gboolean
repeat_removal (SandStep *step, SandPiece *piece)
{
  g_autoptr (GPtrArray) referrers = sand_piece_dup_referrers (piece, NULL);

  if (referrers->len == 0)
    sand_step_remove_piece (step, piece);
  return referrers->len == 0;
}

static gboolean
repeat_change (SandStep *step, SandGame *game, const SandChange *change)
{
  const char *id = sand_get_id (change->entity);
  SandEntity *entity = sand_game_find_counterpart (game, change->entity);

  if (change->type == SAND_CHANGE_ADD)
    return sand_game_lookup_piece (game, id) == NULL && sand_game_get_n_pieces (game) < SAND_MAX_PIECES
           && sand_step_add_piece (step, game, sand_get_kind (change->entity), id) != NULL;
  if (entity == NULL)
    return FALSE;

  return change->type == SAND_CHANGE_REMOVE ? repeat_removal (step, SAND_PIECE (entity))
                                            : repeat_value (step, entity, change);
}

SandStep *
sand_step_repeat_changes (SandStep *recorded, SandGame *game)
{
  g_autoptr (SandStep) step = sand_step_copy_working (recorded);

  for (guint i = 0; i < recorded->changes->len; i++)
    if (!repeat_change (step, game, &g_array_index (recorded->changes, SandChange, i)))
      {
        sand_step_revert (step);
        return NULL;
      }

  return g_steal_pointer (&step);
}
