/* Who may ask for what.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-engine-private.h"

static gboolean
is_for_players (const SandAction *action)
{
  return action->taker == SAND_TAKER_ANY_PLAYER
         || (action->taker == SAND_TAKER_OWNER && !(action->flags & SAND_ACTION_UMPIRE));
}

static gboolean
belongs_to_side (const SandAction *action)
{
  return !sand_action_takes_piece (action) && sand_action_find_argument (action, ARG_SIDE) >= 0;
}

static gboolean
must_be_own (const SandArgument *argument)
{
  return argument->own || sand_key_has_name (ARG_PIECE, argument->property.name)
         || sand_key_has_name (ARG_PIECES, argument->property.name)
         || sand_key_has_name (ARG_TOGETHER, argument->property.name);
}

/* A piece of no side, such as a house, serves whoever owns the others that the action names. */
static gboolean
may_use (SandView *view, const SandAction *action, SandPiece *piece)
{
  for (guint i = 0; sand_piece_get_side (piece) == NULL && i < sand_action_count_arguments (action); i++)
    if (action->arguments[i].own)
      return TRUE;

  return sand_view_commands (view, piece);
}

gboolean
sand_view_may_take (SandView *view, const SandAction *action, SandPiece *piece)
{
  g_return_val_if_fail (SAND_IS_VIEW (view), FALSE);
  g_return_val_if_fail (action != NULL, FALSE);

  if (sand_view_is_umpire (view))
    return TRUE;
  if (sand_view_get_own_side (view) == NULL || !is_for_players (action))
    return FALSE;

  return piece != NULL ? may_use (view, action, piece) : belongs_to_side (action);
}

void
sand_request_set_asker (SandRequest *self, SandView *view)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (SAND_IS_VIEW (view) && sand_view_get_game (view) == self->game);

  SandSide *side = sand_view_get_own_side (view);

  if (sand_view_is_umpire (view))
    return;

  g_set_object (&self->asker, view);
  if (side != NULL)
    sand_request_sign (
      self, sand_view_get_seat (view) != NULL ? sand_view_get_seat (view) : sand_get_id (side), NULL);
  if (side != NULL && belongs_to_side (self->action) && !sand_request_was_given (self, ARG_SIDE))
    sand_request_set (self, ARG_SIDE, sand_value_new_text (sand_get_id (side)));
}

gboolean
sand_request_commands (SandRequest *self, SandPiece *piece)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->asker == NULL || sand_view_commands (self->asker, piece);
}

gboolean
sand_request_answers_for (SandRequest *self, SandPiece *piece)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return piece == NULL || sand_request_commands (self, piece);
}

void
sand_request_sign (SandRequest *self, const char *giver, const char *key)
{
  g_return_if_fail (self != NULL);

  g_autofree char *old_giver = self->giver, *old_key = self->key;

  self->giver = g_strdup (giver);
  self->key = g_strdup (key);
}

gboolean
sand_view_owns_roll (SandView *view, const SandRoll *roll)
{
  g_return_val_if_fail (SAND_IS_VIEW (view), FALSE);

  SandPiece *piece = roll->piece != NULL ? sand_view_lookup_piece (view, roll->piece) : NULL;
  SandSide *side =
    roll->piece != NULL ? sand_game_lookup_side (sand_view_get_game (view), roll->piece) : NULL;

  if (piece != NULL)
    return sand_piece_get_side (piece) == NULL || sand_view_commands (view, piece);

  return side == NULL || side == sand_view_get_own_side (view) || sand_view_is_umpire (view);
}

gboolean
sand_view_may_type (SandView *asker, const SandLine *line)
{
  return !sand_dice_is_draw (&line->roll->dice) && sand_view_is_among (asker, line->audience)
         && sand_view_owns_roll (asker, line->roll);
}

/* The first piece in an argument that is not the asker's to name there. Counts those that are his own. */
static SandPiece *
find_stranger (SandRequest *self, const SandArgument *argument, guint *n_own)
{
  SandValue *value = sand_request_get (self, sand_key_named (argument->property.name));

  for (guint i = 0; i < MAX (sand_value_get_length (value), 1); i++)
    {
      SandValue *id = argument->property.type == SAND_VALUE_LIST ? sand_value_get_item (value, i) : value;
      SandPiece *piece = sand_game_lookup_piece (self->game, sand_value_get_text (id));

      if (piece != NULL && sand_view_commands (self->asker, piece))
        ++*n_own;
      else if (piece != NULL && (argument->own || !may_use (self->asker, self->action, piece)))
        return piece;
    }

  return NULL;
}

static char *
check_pieces (SandRequest *self)
{
  gboolean is_complete = sand_request_settle (self) == NULL, takes_pieces = FALSE;
  guint n_own = 0;

  for (guint i = 0; i < sand_action_count_arguments (self->action); i++)
    {
      const SandArgument *argument = &self->action->arguments[i];
      SandPiece *stranger = must_be_own (argument) ? find_stranger (self, argument, &n_own) : NULL;

      if (stranger != NULL)
        return sand_format (N_ ("{piece} is not yours to act with."), stranger);
      takes_pieces |= must_be_own (argument);
    }

  if (!takes_pieces)
    return sand_format (N_ ("Only the umpire can take “{action}”."), self->action->name);

  return n_own > 0 || !is_complete ? NULL : g_strdup (_ ("Name one of your own pieces."));
}

char *
sand_request_dup_prohibition (SandRequest *self)
{
  SandSide *side = sand_view_get_own_side (self->asker);
  SandStep *last = sand_history_get_last (sand_game_get_history (self->game));

  if (side == NULL)
    return g_strdup (_ ("The table only watches. A side or a seat can act."));
  if (!is_for_players (self->action))
    return sand_format (N_ ("Only the umpire can take “{action}”."), self->action->name);
  if (self->forced)
    return g_strdup (_ ("Only the umpire can overrule an objection."));
  if (last != NULL && sand_step_is_referral (last))
    return g_strdup (_ ("Wait for the umpire’s ruling on the last request."));
  if (!belongs_to_side (self->action))
    return check_pieces (self);

  return g_strcmp0 (sand_value_get_text (sand_request_get (self, ARG_SIDE)), sand_get_id (side)) == 0
           ? NULL
           : sand_format (N_ ("You can act only for {side}."), side);
}
