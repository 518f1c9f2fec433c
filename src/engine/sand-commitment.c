/* Taking a request by stages.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-commitment-private.h"

SandCommitment *
sand_commitment_new_empty (SandRequest *request)
{
  SandCommitment *self = g_new0 (SandCommitment, 1);

  self->request = request;
  self->thrown_for = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->allowed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return self;
}

void
sand_commitment_free (SandCommitment *self)
{
  g_return_if_fail (self != NULL);

  sand_request_unref (self->request);
  g_free (self->only_seat);
  g_free (self->noted_working);
  g_hash_table_unref (self->thrown_for);
  g_hash_table_unref (self->allowed);
  g_clear_pointer (&self->verdict, sand_verdict_free);
  g_free (self->awaited_seat);
  g_free (self);
}

void
sand_commitment_go_on (SandCommitment *self)
{
  g_return_if_fail (self != NULL && self->wait != SAND_WAIT_NONE);

  SAND_SPEAK (NULL);
  g_autoptr (SandStep) step = NULL;

  self->begun = TRUE;
  if (!sand_commitment_run_stage (self))
    {
      sand_commitment_note_working (self);
      return;
    }

  step = g_object_ref (self->verdict->step);
  self->wait = SAND_WAIT_NONE;
  sand_step_apply (step);
  sand_history_push (sand_game_get_history (self->request->game), step);
}

SandCommitment *
sand_commitment_new (SandRequest *request, guint serial)
{
  g_return_val_if_fail (request != NULL && request->asker != NULL && request->key != NULL, NULL);

  SandCommitment *self = sand_commitment_new_empty (sand_request_dup_for_source (request));

  self->request->serial = serial;
  g_hash_table_add (self->thrown_for, g_strdup (request->giver));
  sand_commitment_review (self);
  return self;
}

SandCommitment *
sand_commitment_new_for_seat (SandRequest *request, const char *seat, guint serial)
{
  g_return_val_if_fail (request != NULL && request->asker == NULL && request->key != NULL, NULL);

  SandCommitment *self = sand_commitment_new_empty (sand_request_dup_for_source (request));
  g_autoptr (SandVerdict) seen = sand_request_preview (request);

  self->request->serial = serial;
  self->only_seat = g_strdup (seat);
  for (guint i = 0; i < seen->n_settled; i++)
    if (g_array_index (seen->step->lines, SandLine, i).roll != NULL)
      sand_request_keep_fallen (self->request, g_array_index (seen->step->lines, SandLine, i).roll);
  if (self->request->fallen != NULL)
    g_clear_pointer (&self->request->dice, g_strfreev);

  sand_commitment_review (self);
  if (request->forced)
    sand_commitment_overrule (self, self->n_lines);
  return self;
}

void
sand_commitment_allow (SandCommitment *self)
{
  g_return_if_fail (self != NULL);

  self->working_changed = FALSE;
  sand_commitment_check_working (self);
  if (self->wait == SAND_WAIT_ROLL)
    g_hash_table_add (self->thrown_for, g_strdup (self->awaited_seat));
  else if (self->changed != NULL)
    sand_commitment_accept_change (self);
  else
    sand_commitment_overrule (self, sand_commitment_count_shown (self));
  sand_commitment_go_on (self);
}

static gboolean
give_roll (SandCommitment *self, const char *text, GError **error)
{
  SandRoll roll = *sand_commitment_get_roll (self);
  g_autofree char *typed =
    g_strconcat (text, roll.dice.count == 1 && roll.dice.explodes == 0 ? "/" : NULL, NULL);
  g_autofree char *complaint = NULL;

  roll.typed = TRUE;
  roll.faces = NULL;
  if (!sand_typed_result_parse (typed, &roll.dice, 0, &roll.result, &roll.faces, &complaint))
    {
      g_set_error_literal (error, SAND_ERROR, SAND_ERROR_INVALID, complaint);
      return FALSE;
    }

  sand_request_keep_fallen (self->request, &roll);
  g_free (roll.faces);
  return TRUE;
}

/* It is read on the answerer's own game, where a hidden piece is unknown. */
static gboolean
give_answer (SandCommitment *self, SandView *answerer, const char *text, GError **error)
{
  const SandProperty *property = &self->verdict->question->property;
  g_autoptr (SandRequest) known = sand_commitment_dup_request (self, answerer);
  SandValue *value;

  if (!sand_request_parse (known, property->name, text != NULL ? text : "", error))
    return FALSE;

  value = sand_request_get (known, sand_key_named (property->name));
  if (value == NULL)
    {
      g_set_error_literal (error, SAND_ERROR, SAND_ERROR_INVALID, _ ("Give an answer."));
      return FALSE;
    }

  sand_request_set (self->request, sand_key_named (property->name), sand_value_ref (value));
  self->request->answers[self->verdict->question - self->request->action->arguments].by_owner = TRUE;
  return TRUE;
}

gboolean
sand_commitment_answer (SandCommitment *self, SandView *answerer, const char *text, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);
  g_return_val_if_fail (self->wait == SAND_WAIT_ANSWER || self->wait == SAND_WAIT_ROLL, FALSE);

  sand_commitment_check_working (self);
  if (self->wait == SAND_WAIT_ROLL && text == NULL)
    g_hash_table_add (self->thrown_for, g_strdup (self->awaited_seat));
  else if (self->wait == SAND_WAIT_ROLL ? !give_roll (self, text, error)
                                        : !give_answer (self, answerer, text, error))
    return FALSE;

  sand_commitment_go_on (self);
  return TRUE;
}

char *
sand_commitment_dup_reason (SandCommitment *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  const SandRoll *roll = sand_commitment_get_roll (self);
  g_autofree char *name = roll != NULL ? sand_roll_dup_name (roll) : NULL;
  g_autofree char *dice = roll != NULL ? sand_dice_describe (&roll->dice) : NULL;
  g_autofree char *objections = NULL;

  if (roll != NULL)
    return sand_format (N_ ("{purpose} · {roll}"), name, dice);
  if (self->changed != NULL)
    return sand_commitment_describe_change (self);
  if (self->wait == SAND_WAIT_ANSWER)
    return g_strdup (_ (self->verdict->question->property.label));

  if (self->wait == SAND_WAIT_CHANGE)
    return g_strdup (self->verdict->message);

  objections = sand_step_dup_objections (self->verdict->step, sand_commitment_count_shown (self));
  if (!self->working_changed)
    return g_steal_pointer (&objections);

  return g_strjoin ("\n", _ ("Its working has changed since the dice were rolled."),
                    objections != NULL && *objections != '\0' ? objections : NULL, NULL);
}
