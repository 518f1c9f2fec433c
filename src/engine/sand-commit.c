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

/* The first roll that was typed although it is a draw, or one that the asker may not see. */
static const SandRoll *
find_umpires_roll (SandView *asker, SandStep *step)
{
  for (guint i = 0; i < step->lines->len; i++)
    {
      const SandLine *line = &g_array_index (step->lines, SandLine, i);

      if (line->roll != NULL && line->roll->typed
          && (sand_dice_is_draw (&line->roll->dice) || !sand_view_is_among (asker, line->audience)))
        return line->roll;
    }

  return NULL;
}

SandVerdict *
sand_request_preview_for_player (SandRequest *self)
{
  g_autoptr (SandVerdict) verdict = NULL;
  const SandRoll *roll;
  char *prohibition;

  /* The game may have moved on without a signal since the request was made. */
  sand_view_get_game (self->asker);
  prohibition = sand_request_dup_prohibition (self);
  if (prohibition != NULL)
    return forbid (self, prohibition);

  verdict = sand_request_resolve (self, SAND_RUN_PREVIEW);
  sand_step_revert (verdict->step);
  roll = find_umpires_roll (self->asker, verdict->step);
  if (roll != NULL)
    return forbid (
      self, sand_format (N_ ("Only the umpire can give the result of “{roll}”."), sand_term (roll->purpose)));

  return g_steal_pointer (&verdict);
}

/* The same request of the game itself. A player is not told that his piece is hidden, so he cannot be asked
 * whether to reveal it. */
static SandRequest *
dup_for_source (SandRequest *self)
{
  SandRequest *real = sand_request_new (sand_view_get_source (self->asker), self->action);

  for (guint i = 0; i < sand_action_count_arguments (self->action); i++)
    real->answers[i] =
      (SandAnswer){ .given = sand_value_ref (self->answers[i].given), .band = self->answers[i].band };
  if (sand_action_find_argument (self->action, ARG_REVEAL) >= 0 && !sand_request_was_given (real, ARG_REVEAL))
    sand_request_set (real, ARG_REVEAL, sand_value_new_boolean (TRUE));

  real->asker = g_object_ref (self->asker);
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
refer (SandRequest *real, const char *reason)
{
  SandStep *step = sand_step_new (REFERRAL);
  SandSide *side = sand_view_get_own_side (real->asker);
  g_autofree char *words = dup_words (real);
  SandResolution r;

  sand_resolution_init (&r, real->game, NULL, step, SAND_RUN_PLAY, TRUE);
  sand_confide (&r, sand_side_get_audience (side));
  sand_headline (&r, N_ ("{side} · {action}: for the umpire to rule on"), side,
                 sand_term (real->action->label));
  sand_confide (&r, SAND_UMPIRE_ONLY);
  sand_explain (&r, NULL, N_ ("Asked for: {request}"), words);
  sand_announce (&r, NULL, N_ ("Not taken, for a reason that the player cannot see: {reason}"), reason);
  sand_resolution_clear (&r);
  return step;
}

static SandStep *
dup_for_asker (SandView *asker, SandStep *step)
{
  SandStep *told = sand_view_redact_step (asker, step);

  if (told == NULL)
    {
      told = sand_step_new (step->action);
      told->headline =
        sand_message_new (N_ ("It is done in secret. Only the umpire is told the result."), NULL);
    }

  return told;
}

SandVerdict *
sand_request_perform_for_player (SandRequest *self)
{
  SandVerdict *verdict = sand_request_preview_for_player (self);
  g_autoptr (SandRequest) real = NULL;
  g_autoptr (SandVerdict) truth = NULL;
  g_autoptr (SandStep) step = NULL;
  gboolean stands;

  if (!sand_verdict_propagate (verdict, NULL))
    return verdict;

  real = dup_for_source (self);
  truth = sand_request_resolve (real, SAND_RUN_PLAY);
  stands = truth->type == SAND_VERDICT_READY && find_umpires_roll (self->asker, truth->step) == NULL;
  if (!stands)
    sand_step_revert (truth->step);
  step = stands ? g_object_ref (truth->step)
                : refer (real, truth->message != NULL ? truth->message : _ ("A secret roll was typed."));
  sand_history_push (sand_game_get_history (real->game), step);

  sand_verdict_free (verdict);
  verdict = g_new (SandVerdict, 1);
  *verdict = (SandVerdict){ .step = dup_for_asker (self->asker, step) };
  verdict->n_settled = verdict->step->lines->len;
  return verdict;
}

gboolean
sand_step_is_referral (SandStep *step)
{
  g_return_val_if_fail (SAND_IS_STEP (step), FALSE);

  return g_strcmp0 (step->action, REFERRAL) == 0;
}
