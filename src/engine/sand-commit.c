/* Previewing a player's request on his view, and committing it to the game itself.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-engine-private.h"
#include "sand-view-source.h"

#define REFERRAL "refer"

/* Takes @message. */
static SandVerdict *
forbid (SandRequest *request, char *message)
{
  SandVerdict *self = g_new (SandVerdict, 1);

  *self = (SandVerdict){ .type = SAND_VERDICT_ERROR,
                         .message = message,
                         .step = sand_step_new (request->action->name),
                         .forbidden = TRUE };
  return self;
}

/* What the asker has given although it is not his to give, as a sentence; or NULL. The step must have been
 * reverted. */
static char *
dup_trespass (SandRequest *self, SandStep *step)
{
  for (guint i = 0; i < step->lines->len; i++)
    {
      const SandLine *line = &g_array_index (step->lines, SandLine, i);

      if (line->roll == NULL || !line->roll->typed
          || (i >= step->n_secret_lines && sand_view_may_type (self->asker, line)))
        continue;

      return sand_view_owns_roll (self->asker, line->roll)
               ? sand_format (N_ ("Only the umpire can give the result of “{roll}”."),
                              sand_term (line->roll->purpose))
               : sand_format (N_ ("“{roll}” is for {piece} to roll. Give only your own dice."),
                              sand_term (line->roll->purpose), line->roll->piece_name);
    }

  return self->usurped != NULL ? sand_format (N_ ("“{question}” is for another player to answer."),
                                              sand_term (self->usurped->property.label))
                               : NULL;
}

SandVerdict *
sand_request_preview_for_player (SandRequest *self)
{
  g_autoptr (SandVerdict) verdict = NULL;
  char *prohibition;

  /* The game may have moved on without a signal since the request was made. */
  sand_view_get_game (self->asker);
  prohibition = sand_request_dup_prohibition (self);
  if (prohibition != NULL)
    return forbid (self, prohibition);

  verdict = sand_request_resolve (self, SAND_RUN_PREVIEW);
  sand_step_revert (verdict->step);
  prohibition = dup_trespass (self, verdict->step);
  return prohibition != NULL ? forbid (self, prohibition) : g_steal_pointer (&verdict);
}

/* A player is not told that his piece is hidden, so he cannot be asked whether to reveal it. */
SandRequest *
sand_request_dup_for_source (SandRequest *self)
{
  SandRequest *real =
    sand_request_new (self->asker != NULL ? sand_view_get_source (self->asker) : self->game, self->action);

  for (guint i = 0; i < sand_action_count_arguments (self->action); i++)
    real->answers[i] =
      (SandAnswer){ .given = sand_value_ref (self->answers[i].given), .band = self->answers[i].band };
  if (self->asker != NULL && sand_action_find_argument (self->action, ARG_REVEAL) >= 0
      && !sand_request_was_given (real, ARG_REVEAL))
    sand_request_set (real, ARG_REVEAL, sand_value_new_boolean (TRUE));

  g_set_object (&real->asker, self->asker);
  sand_request_sign (real, self->giver, self->key);
  real->dice = g_strdupv (self->dice);
  real->typed = self->typed != NULL ? g_hash_table_ref (self->typed) : NULL;
  real->reads_faces = self->reads_faces;
  return real;
}

static char *
dup_words (SandRequest *request)
{
  GString *words = g_string_new (request->action->name);

  for (guint i = 0; i < sand_action_count_arguments (request->action); i++)
    {
      g_autofree char *text = sand_value_to_text (request->answers[i].given);

      if (request->answers[i].given != NULL)
        g_string_append_printf (words, " %s=%s", request->action->arguments[i].property.name, text);
    }

  return g_string_free (words, FALSE);
}

/* A step that tells the asker only that his request waits, and the umpire why. */
static SandStep *
refer (SandRequest *real, gboolean secret, const char *reason)
{
  SandStep *step = sand_step_new (REFERRAL);
  SandSide *side = sand_view_get_own_side (real->asker);
  g_autofree char *words = dup_words (real);
  SandResolution r;

  step->giver = g_strdup (real->giver);
  sand_resolution_init (&r, real->game, NULL, step, SAND_RUN_PLAY, TRUE);
  sand_confide (&r, sand_side_get_audience (side));
  sand_headline (&r, N_ ("{side} · {action}: for the umpire to rule on"), side,
                 sand_term (secret ? N_ ("A secret deed") : real->action->label));
  sand_confide (&r, SAND_UMPIRE_ONLY);
  sand_explain (&r, NULL, N_ ("Asked for: {request}"), words);
  sand_announce (&r, NULL, N_ ("Not taken, for a reason that the player cannot see: {reason}"), reason);
  sand_resolution_clear (&r);
  return step;
}

SandStep *
sand_view_dup_own_step (SandView *asker, SandStep *step)
{
  g_return_val_if_fail (SAND_IS_VIEW (asker), NULL);

  SandStep *told = sand_view_is_umpire (asker) ? g_object_ref (step) : sand_view_redact_step (asker, step);

  if (told == NULL)
    {
      told = sand_step_new (step->action);
      told->headline =
        sand_message_new (N_ ("It is done in secret. Only the umpire is told the result."), NULL);
    }

  return told;
}

gboolean
sand_verdict_asks_another (const SandVerdict *self, SandRequest *request)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->type == SAND_VERDICT_QUESTION && !sand_request_answers_for (request, self->question_for);
}

SandVerdict *
sand_request_perform_for_player (SandRequest *self)
{
  SandVerdict *verdict = sand_request_preview_for_player (self);
  g_autoptr (SandRequest) real = NULL;
  g_autoptr (SandVerdict) truth = NULL;
  g_autoptr (SandStep) step = NULL;
  g_autofree char *obstacle = NULL;

  if (!sand_verdict_propagate (verdict, NULL) && !sand_verdict_asks_another (verdict, self))
    return verdict;

  real = sand_request_dup_for_source (self);
  truth = sand_request_resolve (real, SAND_RUN_PLAY);
  sand_step_revert (truth->step);
  obstacle = truth->type != SAND_VERDICT_READY ? g_strdup (truth->message) : dup_trespass (real, truth->step);
  if (obstacle == NULL)
    sand_step_apply (truth->step);
  step =
    obstacle == NULL ? g_object_ref (truth->step) : refer (real, truth->step->n_secret_lines > 0, obstacle);
  sand_history_push (sand_game_get_history (real->game), step);

  sand_verdict_free (verdict);
  verdict = g_new (SandVerdict, 1);
  *verdict = (SandVerdict){ .step = sand_view_dup_own_step (self->asker, step) };
  verdict->n_settled = verdict->step->lines->len;
  return verdict;
}

gboolean
sand_step_is_referral (SandStep *step)
{
  g_return_val_if_fail (SAND_IS_STEP (step), FALSE);

  return g_strcmp0 (step->action, REFERRAL) == 0;
}
