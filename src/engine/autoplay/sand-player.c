/* Automatic players, and the umpire's way of handing a side to one.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-player.h"

#include "sand-engine-private.h"
#include "sand-random-player.h"
#include "sand-umpire.h"
#include "sand-view-source.h"

/* A game that goes on for longer than this, in steps for each piece, is taken to have no end. */
#define STEPS_FOR_A_PIECE 300
/* No side needs more than these at one go. */
#define STEPS_IN_A_TURN 200
#define STEPS_IN_A_TURN_FOR_A_PIECE 10

typedef enum
{
  PLAY_ALOUD,
  PLAY_QUIETLY,
  PLAY_NOTHING,
  /* only find out whether there is a step to take */
} PlayMode;

struct _SandPlayer
{
  SandView *view;
  SandSide *side; /* the view's own */
  PlayMode mode;
  guint n_steps, most_steps;
  GSList *stopped; /* the pieces that a secret has stood in the way of */
  gboolean looked_for_secrets, has_secret_values;
};

#define STRATEGY "sand-strategy"

void
sand_conclusion_clear (SandConclusion *self)
{
  g_return_if_fail (self != NULL);

  g_clear_pointer (&self->name, g_free);
  g_clear_pointer (&self->label, g_free);
}

const SandStrategy *
sand_rules_get_strategy (SandRules *rules)
{
  g_return_val_if_fail (SAND_IS_RULES (rules), NULL);

  return g_object_get_data (G_OBJECT (rules), STRATEGY);
}

SandView *
sand_player_get_view (SandPlayer *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->view;
}

SandSide *
sand_player_get_side (SandPlayer *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->side;
}

gboolean
sand_player_owns (SandPlayer *self, SandPiece *piece)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return piece != NULL && sand_piece_get_side (piece) == self->side;
}

/* An edited figure can give a side a million things to do, and the window must come back to life. */
gboolean
sand_player_is_spent (SandPlayer *self)
{
  g_return_val_if_fail (self != NULL, TRUE);

  return self->n_steps >= self->most_steps;
}

static gboolean
take (SandPlayer *self, SandRequest *request, const SandArgument **question)
{
  g_autoptr (SandVerdict) verdict = NULL;
  SandVerdictType type;
  gboolean taken;

  *question = NULL;
  if (sand_player_is_spent (self))
    return FALSE;

  if (self->mode != PLAY_NOTHING)
    type = sand_request_try (request, self->mode == PLAY_QUIETLY, question);
  else
    {
      verdict = sand_request_preview (request);
      type = verdict->type;
      *question = verdict->question;
    }
  taken = type == SAND_VERDICT_READY || type == SAND_VERDICT_ROLL;
  if (type != SAND_VERDICT_QUESTION)
    *question = NULL;

  /* A quiet step sends no signal, and the strategy goes on reading the game that it was given. */
  sand_view_get_game (self->view);
  self->n_steps += taken;
  return taken;
}

static gboolean
has_secret_values (const SandKind *kind)
{
  for (guint slot = 0; slot < sand_kind_get_n_properties (kind); slot++)
    {
      const SandProperty *property = sand_kind_get_property (kind, slot);

      if (!(property->flags & (SAND_PUBLIC | SAND_INTERNAL)) && !sand_property_is_derived (property)
          && !sand_words_include ("hidden-from notes notes-for briefing briefing-for", property->name))
        return TRUE;
    }

  return FALSE;
}

/* Whether a rule could come out differently in the player's view. Most battles spare it the second run. */
static gboolean
may_meet_secrets (SandPlayer *self)
{
  SandGame *game = sand_view_get_source (self->view);
  GPtrArray *kinds = sand_schema_get_kinds (sand_game_get_schema (game));

  if (!self->looked_for_secrets)
    {
      self->looked_for_secrets = TRUE;
      self->has_secret_values =
        has_secret_values (sand_get_kind (game)) || has_secret_values (sand_get_kind (self->side));
      for (guint i = 0; i < kinds->len; i++)
        self->has_secret_values |= has_secret_values (kinds->pdata[i]);
    }

  return self->has_secret_values
         || sand_game_get_n_pieces (sand_view_get_game (self->view)) < sand_game_get_n_pieces (game);
}

static gboolean
seems_allowed (SandPlayer *self, SandRequest *request)
{
  g_autoptr (SandRequest) own = sand_request_new (sand_view_get_game (self->view), request->action);
  g_autoptr (SandStep) step = sand_step_new (NULL);
  SandVerdictType type;

  for (guint i = 0; i < sand_action_count_arguments (request->action); i++)
    own->answers[i].given = sand_value_ref (request->answers[i].given);

  type = sand_request_resolve_quietly (own, step, NULL);
  sand_step_revert (step);
  return type == SAND_VERDICT_READY;
}

static gboolean
attempt (SandPlayer *self, SandRequest *request, SandPiece *piece, gboolean answers)
{
  const SandArgument *question;

  if (sand_action_find_argument (request->action, ARG_REVEAL) >= 0)
    sand_request_set (request, ARG_REVEAL, sand_value_new_boolean (TRUE));
  if (g_slist_find (self->stopped, piece) != NULL)
    return FALSE;

  while (!take (self, request, &question))
    if (answers && question != NULL && question->property.type == SAND_VALUE_CHOICE)
      sand_request_set (request, sand_key_named (question->property.name),
                        sand_value_new_choice (question->property.choices, 0));
    else
      {
        /* Trying something else would be a free way to find the secret, so that is the end of this piece's
         * go. */
        if (may_meet_secrets (self) && seems_allowed (self, request))
          self->stopped = g_slist_prepend (self->stopped, piece);
        return FALSE;
      }

  return TRUE;
}

gboolean
sand_player_try (SandPlayer *self, const SandActionKey *action, SandPiece *piece, ...)
{
  g_return_val_if_fail (self != NULL, FALSE);

  SandGame *game = sand_view_get_source (self->view);
  g_autoptr (SandRequest) request =
    sand_request_new (game, sand_rules_get_action (sand_game_get_rules (game), action));
  va_list arguments;

  if (piece != NULL)
    sand_request_set_piece (request, ARG_PIECE, piece);

  va_start (arguments, piece);
  for (const SandKey *key; (key = va_arg (arguments, const SandKey *)) != NULL;)
    sand_request_set (request, key, va_arg (arguments, SandValue *));
  va_end (arguments);

  return attempt (self, request, piece, FALSE);
}

gboolean
sand_player_try_request (SandPlayer *self, SandRequest *request)
{
  g_return_val_if_fail (self != NULL, FALSE);
  g_return_val_if_fail (request != NULL, FALSE);

  g_autoptr (SandRequest) real = sand_request_new (sand_view_get_source (self->view), request->action);

  for (guint i = 0; i < sand_action_count_arguments (request->action); i++)
    real->answers[i].given = sand_value_ref (request->answers[i].given);

  return attempt (
    self, real,
    sand_action_takes_piece (request->action) ? sand_request_get_piece (request, ARG_PIECE) : NULL, TRUE);
}

SandVerdictType
sand_player_rehearse (SandPlayer *self, SandRequest *request, SandRehearsal *rehearsal)
{
  g_return_val_if_fail (self != NULL, SAND_VERDICT_ERROR);
  g_return_val_if_fail (request != NULL && request->game != sand_view_get_source (self->view),
                        SAND_VERDICT_ERROR);

  g_autoptr (SandStep) step = sand_step_new (NULL);
  SandVerdictType type;
  SandResolution r;

  /* A real step is never thrown a negative number of times. */
  request->throws = -2 - rehearsal->throw;
  sand_resolution_init (&r, request->game, request, step, SAND_RUN_PLAY, FALSE);
  r.question = rehearsal->again ? NULL : sand_request_settle (request);
  if (r.question == NULL)
    sand_resolution_run (&r);
  sand_settle (&r);

  type = r.error != NULL      ? SAND_VERDICT_ERROR
         : r.n_objections > 0 ? SAND_VERDICT_OBJECTION
         : r.question != NULL ? SAND_VERDICT_QUESTION
                              : SAND_VERDICT_READY;
  if (type == SAND_VERDICT_READY && rehearsal->judge != NULL)
    rehearsal->judge (&r, rehearsal->data);
  rehearsal->rolled = r.n_rolls > 0;
  rehearsal->question = r.question;
  rehearsal->question_for = r.question_for;

  sand_resolution_clear (&r);
  sand_step_revert (step);
  request->throws = 0;
  return type;
}

gboolean
sand_player_try_at (SandPlayer *self, const SandActionKey *action, SandPiece *piece, SandPiece *target)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return target != NULL
         && sand_player_try (self, action, piece, ARG_TARGET, sand_value_new_text (sand_get_id (target)),
                             NULL);
}

gboolean
sand_player_try_to (SandPlayer *self, const SandActionKey *action, SandPiece *piece, SandPoint to)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return sand_player_try (self, action, piece, ARG_TO, sand_value_new_position (sand_get_game (piece), to),
                          NULL);
}

/* Gives the number of steps taken. */
static guint
play_side (SandSide *side, PlayMode mode)
{
  SandGame *game = sand_get_game (side);
  g_autoptr (SandView) view = sand_view_new_for_side (side);
  guint most_steps = STEPS_IN_A_TURN + STEPS_IN_A_TURN_FOR_A_PIECE * sand_game_get_n_pieces (game);
  SandPlayer player = { view, sand_view_get_own_side (view), mode,
                        .most_steps = mode == PLAY_NOTHING ? 1 : most_steps };

  if (!sand_get_boolean (game, KEY_OVER))
    sand_rules_get_strategy (sand_game_get_rules (game))->play (&player);
  g_slist_free (player.stopped);
  return player.n_steps;
}

static SandSide *
find_waiting_side (SandGame *game)
{
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    if (sand_get_boolean (sand_game_get_side (game, i), KEY_AUTOMATIC)
        && play_side (sand_game_get_side (game, i), PLAY_NOTHING) > 0)
      return sand_game_get_side (game, i);

  return NULL;
}

static SandValue *
supply_side (SandRequest *request)
{
  SandSide *side = find_waiting_side (request->game);

  return side != NULL ? sand_value_new_text (sand_get_id (side)) : NULL;
}

/* The steps themselves are taken by sand_autoplay(), since no rule can take several. This answers a preview.
 */
static void
autoplay (SandResolution *r)
{
  SandSide *side = sand_argument_side (r, ARG_SIDE);

  if (r->mode == SAND_RUN_PLAY || play_side (side, PLAY_NOTHING) == 0)
    sand_refuse (r, N_ ("The automatic player has nothing to do for {side} just now."), side);
  sand_headline (r, N_ ("The automatic player acts for {side}"), side);
}

static const SandArgument autoplay_arguments[] = {
  { { "side", N_ ("Side"), .type = SAND_VALUE_SIDE, .flags = SAND_REQUIRED }, .supply = supply_side },
  {},
};

static gboolean
take_steps (SandRequest *request, gboolean quietly)
{
  SandSide *side =
    sand_game_lookup_side (request->game, sand_value_get_text (sand_request_get (request, ARG_SIDE)));

  return side != NULL && play_side (side, quietly ? PLAY_QUIETLY : PLAY_ALOUD) > 0;
}

static const SandAction autoplay_action = {
  "autoplay",
  N_ ("Play for a Side"),
  N_ ("Lets a simple automatic player take one side’s steps, as far as it can go now."),
  .flags = SAND_ACTION_UMPIRE | SAND_ACTION_OCCASIONAL,
  .arguments = autoplay_arguments,
  .run = autoplay,
  .take_steps = take_steps,
};

static void
offer_autoplay (SandGame *game, SandPrompt *prompt)
{
  SandSide *side = find_waiting_side (game);
  SandButton button;

  if (side == NULL)
    return;

  button =
    (SandButton){ sand_format (N_ ("Play for {side}"), side), sand_request_new (game, &autoplay_action) };
  sand_request_set (button.request, ARG_SIDE, sand_value_new_text (sand_get_id (side)));
  g_array_prepend_val (prompt->buttons, button);
}

void
sand_rules_set_strategy (SandRules *rules, const SandStrategy *strategy)
{
  g_return_if_fail (SAND_IS_RULES (rules));

  static const SandChapter chapter = { .finish_prompt = offer_autoplay };
  static const SandProperty side_properties[] = {
    { "automatic", N_ ("Automatic Player"),
      N_ ("A simple automatic player takes this side’s steps, when the umpire presses Space."),
      SAND_VALUE_BOOLEAN, .flags = SAND_PUBLIC, .initial = "false" },
    {},
  };

  g_object_set_data (G_OBJECT (rules), STRATEGY, (gpointer) strategy);
  sand_rules_add_properties (rules, SAND_SCOPE_SIDE, side_properties);
  sand_rules_add_action (rules, &autoplay_action);
  sand_rules_add_chapter (rules, &chapter);
}

static guint
play_round (SandGame *game, SandAudience at_random, GRand *random, gboolean quiet)
{
  guint n_sides = sand_game_get_n_sides (game), n_steps = 0;

  for (guint i = 0; i < n_sides; i++)
    if (!(at_random & 1U << i))
      n_steps += play_side (sand_game_get_side (game, i), quiet ? PLAY_QUIETLY : PLAY_ALOUD);

  if (at_random != 0 && n_steps > 0)
    return n_steps;
  return n_steps + sand_play_some_at_random (game, at_random, random, quiet);
}

gboolean
sand_play_out (SandGame *game, SandAudience at_random, gboolean quiet, guint *n_steps)
{
  g_return_val_if_fail (SAND_IS_GAME (game), FALSE);

  guint64 seed = sand_game_get_seed (game);
  g_autoptr (GRand) random = g_rand_new_with_seed ((guint32) (seed ^ seed >> 32));
  guint most = SAND_SPARE_STEPS + STEPS_FOR_A_PIECE * sand_game_get_n_pieces (game), taken = 0;

  for (guint more = 1; more > 0 && taken < most && !sand_get_boolean (game, KEY_OVER); taken += more)
    more = play_round (game, at_random, random, quiet);

  if (n_steps != NULL)
    *n_steps = taken;
  return sand_get_boolean (game, KEY_OVER);
}
