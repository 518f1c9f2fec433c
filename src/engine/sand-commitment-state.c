/* What can be told of a commitment between its stages.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-commitment-private.h"

SandWait
sand_commitment_get_wait (SandCommitment *self)
{
  g_return_val_if_fail (self != NULL, SAND_WAIT_NONE);

  return self->wait;
}

gboolean
sand_commitment_has_begun (SandCommitment *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->begun;
}

const char *
sand_commitment_get_awaited_seat (SandCommitment *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->awaited_seat;
}

const SandArgument *
sand_commitment_get_question (SandCommitment *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->wait == SAND_WAIT_ANSWER ? self->verdict->question : NULL;
}

const SandRoll *
sand_commitment_get_roll (SandCommitment *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->wait == SAND_WAIT_ROLL
           ? g_array_index (self->verdict->step->lines, SandLine, self->n_lines).roll
           : NULL;
}

/* Until it has begun no secret has taken effect, so a player is shown nothing that the game itself has said.
 */
GPtrArray *
sand_commitment_dup_working (SandCommitment *self, SandView *view)
{
  g_return_val_if_fail (self != NULL, NULL);

  SandStep *step = self->verdict->step;
  gboolean is_told =
    sand_view_is_umpire (view) || (self->awaited_seat != NULL && sand_view_is_among (view, step->audience));
  GPtrArray *lines = g_ptr_array_new ();

  for (guint i = sand_view_is_umpire (view) ? 0 : step->n_secret_lines; is_told && i < self->n_lines; i++)
    if (sand_view_is_among (view, g_array_index (step->lines, SandLine, i).audience))
      g_ptr_array_add (lines, &g_array_index (step->lines, SandLine, i));

  return lines;
}

static GHashTable *
copy_typed (GHashTable *typed)
{
  GHashTable *copy = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  GHashTableIter iter;
  gpointer key, text;

  for (g_hash_table_iter_init (&iter, typed); g_hash_table_iter_next (&iter, &key, &text);)
    g_hash_table_insert (copy, g_strdup (key), g_strdup (text));
  return copy;
}

SandRequest *
sand_commitment_dup_request (SandCommitment *self, SandView *view)
{
  g_return_val_if_fail (self != NULL, NULL);

  SandRequest *real = self->request, *copy = sand_request_new (sand_view_get_game (view), real->action);
  g_autoptr (SandNode) arguments = sand_request_dup_arguments (real);

  for (guint i = 0; i < sand_node_get_length (arguments); i++)
    sand_request_read (copy, sand_node_get_key (arguments, i)->text, sand_node_get_item (arguments, i), NULL);

  sand_request_sign (copy, real->giver, real->key);
  copy->dice = g_strdupv (real->dice);
  copy->typed = real->typed != NULL ? copy_typed (real->typed) : NULL;
  copy->fallen = real->fallen != NULL ? g_hash_table_ref (real->fallen) : NULL;
  copy->serial = real->serial;
  copy->reads_faces = real->reads_faces;
  return copy;
}

gboolean
sand_commitment_shares_actor (SandCommitment *self, SandRequest *request)
{
  g_return_val_if_fail (self != NULL, FALSE);

  g_autoptr (GPtrArray) ours = sand_request_dup_actors (self->request);
  g_autoptr (GPtrArray) theirs = sand_request_dup_actors (request);

  for (guint i = 0; i < theirs->len; i++)
    if (g_ptr_array_find (ours, sand_game_find_counterpart (self->request->game, theirs->pdata[i]), NULL))
      return TRUE;

  /* With no piece, the same action would throw the same dice. */
  return ours->len == 0 && request->action == self->request->action
         && g_strcmp0 (request->giver, self->request->giver) == 0;
}
