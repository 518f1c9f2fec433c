/* Previewing and performing a request.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-engine-private.h"

static char *
ask (const SandArgument *argument)
{
  const SandProperty *property = &argument->property;
  g_autofree char *question =
    sand_format (N_ ("{label} is needed: give “{name}”."), sand_term (property->label), property->name);

  return g_strjoin (" ", question, property->blurb != NULL ? _ (property->blurb) : NULL, NULL);
}

static SandVerdictType
judge (SandResolution *r)
{
  if (r->error != NULL)
    return SAND_VERDICT_ERROR;
  if (r->n_objections > 0 && !r->request->forced)
    return SAND_VERDICT_OBJECTION;
  if (r->question != NULL)
    return SAND_VERDICT_QUESTION;

  return r->unsure ? SAND_VERDICT_ROLL : SAND_VERDICT_READY;
}

/* FALSE if the rule read a value that is withheld from this game, so that its working is only a guess. */
static gboolean
run (SandResolution *r)
{
  guint n_withheld_reads = sand_game_count_withheld_reads (r->game);
  gboolean informed;

  r->question = sand_request_settle (r->request);
  if (r->question != NULL)
    return TRUE;

  if (sand_request_is_together (r->request) && !(r->request->action->flags & SAND_ACTION_AS_ONE))
    sand_resolution_run_together (r);
  else
    {
      sand_resolution_begin_deed (r);
      sand_resolution_run (r);
    }
  informed = sand_game_count_withheld_reads (r->game) == n_withheld_reads;
  sand_resolution_end_deed (r);
  sand_resolution_finish (r);
  return informed;
}

static void
complete_step (SandResolution *r)
{
  SandStep *step = r->step;

  sand_step_take_arguments (step, sand_request_dup_arguments (r->request));
  step->giver = g_strdup (r->request->giver);
  step->key = g_strdup (r->request->key);
  step->throws = r->request->throws;
  step->ruling |= r->n_objections > 0 || step->throws > 0;

  if (step->headline == NULL)
    step->headline = sand_message_new (r->request->action->label, NULL);
  if (r->has_outcome)
    step->outcome = r->outcome != NULL ? g_strdup (r->outcome) : g_strdup_printf ("%d", r->outcome_number);
}

SandVerdict *
sand_request_resolve (SandRequest *request, SandRunMode mode)
{
  SandVerdict *self = g_new0 (SandVerdict, 1);
  gboolean informed;
  SandResolution r;

  request->usurped = NULL;
  self->step = sand_step_new (request->action->name);
  sand_resolution_init (&r, request->game, request, self->step, mode, TRUE);
  informed = run (&r);
  complete_step (&r);

  self->type = judge (&r);
  self->question = r.question;
  self->question_for = r.question_for;
  self->next_roll = r.next_roll;
  self->leftovers = g_steal_pointer (&r.leftovers);
  self->n_settled = r.unsure ? r.n_settled : self->step->lines->len;

  if (self->type == SAND_VERDICT_ERROR)
    self->message = g_steal_pointer (&r.error);
  else if (self->type == SAND_VERDICT_OBJECTION)
    self->message = sand_step_dup_objections (self->step, self->n_settled);
  else if (self->type == SAND_VERDICT_QUESTION)
    self->message = ask (r.question);

  if (!informed)
    {
      self->n_settled = 0;
      self->next_roll = NULL;
    }

  sand_resolution_clear (&r);
  return self;
}

static SandRequest *
repeat (SandRequest *request, SandStep *last, GError **error)
{
  SandRequest *again = sand_request_new_from_step (request->game, last, error);

  if (again == NULL)
    return NULL;

  if (request->key != NULL)
    sand_request_sign (again, request->giver, request->key);
  again->throws = last->throws + 1;
  again->forced |= request->forced;
  again->reads_faces = request->reads_faces;
  again->dice = g_strdupv (request->dice);
  again->typed = request->typed != NULL ? g_hash_table_ref (request->typed) : NULL;
  again->thrown = request->thrown != NULL ? g_hash_table_ref (request->thrown) : NULL;
  return again;
}

/* The last step is silently set aside for the run, and only undone for good once the new one is sure to
 * stand. */
static SandVerdict *
resolve_again (SandRequest *request, SandStep *last, SandRunMode mode)
{
  g_autoptr (SandRequest) again = NULL;
  g_autoptr (GError) error = NULL;
  SandVerdict *self;

  sand_step_revert (last);
  again = repeat (request, last, &error);
  if (again != NULL)
    self = sand_request_resolve (again, mode);
  else
    {
      self = g_new0 (SandVerdict, 1);
      *self = (SandVerdict){ .type = SAND_VERDICT_ERROR,
                             .message = g_strdup (error->message),
                             .step = sand_step_new (last->action) };
    }
  sand_step_revert (self->step);
  sand_step_apply (last);

  /* The question belongs to another action, so the caller has no way to answer it. */
  self->question = NULL;
  if (self->type == SAND_VERDICT_QUESTION)
    self->type = SAND_VERDICT_ERROR;

  if (mode == SAND_RUN_PLAY && self->type == SAND_VERDICT_READY)
    {
      SandHistory *history = sand_game_get_history (request->game);

      /* An undo might take back a whole correction. */
      sand_history_go_to (history, sand_history_get_length (history) - 1);
      sand_step_apply (self->step);
      sand_history_push (history, self->step);
    }

  return self;
}

static SandVerdict *
reach_verdict (SandRequest *request, SandRunMode mode)
{
  SandHistory *history = sand_game_get_history (request->game);
  SandStep *last = sand_history_get_last (history);
  SandVerdict *self;

  if (request->action->flags & SAND_ACTION_REPEATS && last != NULL && sand_step_has_rolls (last))
    return resolve_again (request, last, mode);

  if (request->action->take_steps != NULL && mode == SAND_RUN_PLAY
      && request->action->take_steps (request, FALSE))
    {
      self = g_new0 (SandVerdict, 1);
      self->step = g_object_ref (sand_history_get_last (history));
      self->n_settled = self->step->lines->len;
      return self;
    }

  self = sand_request_resolve (request, mode);
  if (mode == SAND_RUN_PLAY && self->type == SAND_VERDICT_READY)
    sand_history_push (history, self->step);
  else
    sand_step_revert (self->step);

  return self;
}

SandVerdict *
sand_request_preview (SandRequest *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->asker != NULL ? sand_request_preview_for_player (self)
                             : reach_verdict (self, SAND_RUN_PREVIEW);
}

SandVerdict *
sand_request_perform (SandRequest *self)
{
  g_return_val_if_fail (self != NULL, NULL);
  g_return_val_if_fail (self->asker != NULL || !sand_game_is_redacted (self->game), NULL);

  /* A handler of the step's signals may well drop the form that owns the request. */
  g_autoptr (SandRequest) held = sand_request_ref (self);

  return held->asker != NULL ? sand_request_perform_for_player (held) : reach_verdict (held, SAND_RUN_PLAY);
}

SandVerdictType
sand_request_resolve_quietly (SandRequest *self, SandStep *step, const SandArgument **question)
{
  SandVerdictType type;
  SandResolution r;

  sand_resolution_init (&r, self->game, self, step, SAND_RUN_PLAY, FALSE);
  run (&r);
  type = judge (&r);
  if (question != NULL)
    *question = r.question;
  sand_resolution_clear (&r);
  return type;
}

static SandVerdictType
try_quietly (SandRequest *self, const SandArgument **question)
{
  g_autoptr (SandStep) step = sand_step_new (NULL);
  SandVerdictType type;

  *question = NULL;
  if (self->action->take_steps != NULL && self->action->take_steps (self, TRUE))
    return SAND_VERDICT_READY;

  type = sand_request_resolve_quietly (self, step, question);
  if (type != SAND_VERDICT_READY)
    sand_step_revert (step);
  return type;
}

SandVerdictType
sand_request_try (SandRequest *self, gboolean quietly, const SandArgument **question)
{
  g_autoptr (SandVerdict) verdict = NULL;

  if (quietly)
    return try_quietly (self, question);

  verdict = sand_request_perform (self);
  *question = verdict->question;
  return verdict->type;
}

void
sand_verdict_free (SandVerdict *self)
{
  g_return_if_fail (self != NULL);

  g_free (self->message);
  g_clear_pointer (&self->leftovers, g_array_unref);
  g_object_unref (self->step);
  g_free (self);
}

gboolean
sand_verdict_propagate (const SandVerdict *self, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  if (self->type == SAND_VERDICT_READY || self->type == SAND_VERDICT_ROLL)
    return TRUE;

  g_set_error_literal (error, SAND_ERROR,
                       self->type == SAND_VERDICT_OBJECTION ? SAND_ERROR_OBJECTION
                       : self->forbidden                    ? SAND_ERROR_FORBIDDEN
                                                            : SAND_ERROR_INVALID,
                       self->message);
  return FALSE;
}
