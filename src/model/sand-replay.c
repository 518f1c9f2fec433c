/* A game's past.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-model-private.h"

struct _SandReplay
{
  SandGame *copy;
  SandView *view;
  GArray *shown;    /* of guint: the place in the history of each step that the view sees */
  GPtrArray *steps; /* those steps, which the history gives only while they are in force */
  SandStep *begun;  /* the step that it is part of the way through, or NULL… */
  guint n_made;     /* …and how many of its changes are made */
};

/* From the game, its sides and its pieces to their twins in @copy. */
static GHashTable *
pair_entities (SandGame *game, SandGame *copy)
{
  GHashTable *twins = g_hash_table_new (NULL, NULL);

  for (int scope = SAND_SCOPE_GAME; scope < SAND_N_SCOPES; scope++)
    g_hash_table_insert (twins, sand_game_get_entity (game, scope), sand_game_get_entity (copy, scope));
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    g_hash_table_insert (twins, sand_game_get_side (game, i), sand_game_get_side (copy, i));
  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    g_hash_table_insert (twins, sand_game_get_piece (game, i), sand_game_get_piece (copy, i));
  return twins;
}

/* Takes @change back in @copy, and returns its twin there. A piece that was removed gets its twin now. */
static SandChange
mirror_change (const SandChange *change, SandGame *copy, GHashTable *twins)
{
  SandChange twin = { change->type, g_hash_table_lookup (twins, change->entity), change->slot,
                      sand_value_ref (change->before), sand_value_ref (change->after) };

  if (change->type == SAND_CHANGE_REMOVE)
    {
      SandPiece *piece = g_object_ref (
        sand_game_add_piece (copy, sand_get_kind (change->entity), sand_get_id (change->entity)));

      sand_game_extract_piece (copy, piece);
      twin.entity = SAND_ENTITY (piece);
      g_hash_table_insert (twins, change->entity, piece);
    }
  else if (change->type == SAND_CHANGE_ADD)
    g_object_ref (twin.entity);

  sand_change_make (&twin, FALSE);
  return twin;
}

static SandStep *
mirror_step (SandStep *step, SandGame *copy, GHashTable *twins)
{
  SandStep *twin = sand_step_copy_working (step);

  g_array_set_size (twin->changes, step->changes->len);
  for (guint i = step->changes->len; i-- > 0;)
    g_array_index (twin->changes, SandChange, i) =
      mirror_change (&g_array_index (step->changes, SandChange, i), copy, twins);
  return twin;
}

SandReplay *
sand_replay_new (SandView *view)
{
  g_return_val_if_fail (SAND_IS_VIEW (view), NULL);

  SandGame *game = sand_view_get_game (view), *copy = sand_game_copy (game, 0);
  SandHistory *history = sand_game_get_history (game);
  g_autoptr (GHashTable) twins = pair_entities (game, copy);
  g_autoptr (GPtrArray) latest_first = g_ptr_array_new_with_free_func (g_object_unref);
  SandReplay *self = g_new0 (SandReplay, 1);

  for (guint i = sand_history_get_length (history); i-- > 0;)
    g_ptr_array_add (latest_first, mirror_step (sand_history_get_step (history, i), copy, twins));

  self->copy = copy;
  self->shown = g_array_new (FALSE, FALSE, sizeof (guint));
  self->steps = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint i = 0; i < latest_first->len; i++)
    {
      SandStep *step = latest_first->pdata[latest_first->len - 1 - i];

      sand_step_apply (step);
      sand_history_push (sand_game_get_history (copy), step);
      if (sand_view_is_among (view, step->audience))
        {
          g_array_append_val (self->shown, i);
          g_ptr_array_add (self->steps, g_object_ref (step));
        }
    }
  self->view = sand_view_new_like (view, copy);
  return self;
}

void
sand_replay_free (SandReplay *self)
{
  g_return_if_fail (self != NULL);

  g_array_unref (self->shown);
  g_ptr_array_unref (self->steps);
  g_object_unref (self->view);
  g_object_unref (self->copy);
  g_free (self);
}

SandView *
sand_replay_get_view (SandReplay *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->view;
}

guint
sand_replay_get_length (SandReplay *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->shown->len;
}

SandStep *
sand_replay_get_step (SandReplay *self, guint index)
{
  g_return_val_if_fail (index < self->shown->len, NULL);

  return self->steps->pdata[index];
}

static void
make_changes (SandReplay *self, guint n_changes)
{
  while (self->n_made < n_changes)
    sand_change_make (&g_array_index (self->begun->changes, SandChange, self->n_made++), TRUE);
  while (self->n_made > n_changes)
    sand_change_make (&g_array_index (self->begun->changes, SandChange, --self->n_made), FALSE);
}

void
sand_replay_seek_within (SandReplay *self, guint index, guint n_changes)
{
  SandStep *step = sand_replay_get_step (self, index);

  g_return_if_fail (step != NULL && n_changes <= step->changes->len);

  if (self->begun != step)
    sand_replay_seek (self, index);
  self->begun = step;
  make_changes (self, n_changes);
}

void
sand_replay_seek (SandReplay *self, guint n_steps)
{
  g_return_if_fail (self != NULL);

  make_changes (self, 0);
  self->begun = NULL;
  sand_history_go_to (sand_game_get_history (self->copy),
                      n_steps < self->shown->len ? g_array_index (self->shown, guint, n_steps) : G_MAXUINT);
}
