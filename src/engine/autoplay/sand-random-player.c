/* A player who picks at random among the actions on offer.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-random-player.h"

#include "sand-engine-private.h"

#define N_TRIES 12
#define N_LAST_TRIES 40
#define MOST_QUESTIONS 8

typedef struct
{
  SandGame *game;
  GRand *random;
  gboolean quiet;
  SandAudience sides; /* that it plays for */
} Player;

static guint
pick (Player *player, guint n_ways)
{
  return g_rand_int_range (player->random, 0, (int) n_ways);
}

static gboolean
one_in (Player *player, guint n_ways)
{
  return pick (player, n_ways) == 0;
}

static SandValue *
invent_piece (Player *player, SandRequest *request, const char *name)
{
  guint n_pieces = sand_game_get_n_pieces (player->game);
  g_autoptr (GPtrArray) candidates = NULL;

  for (int i = 0; n_pieces > 0 && i < N_TRIES; i++)
    {
      SandPiece *piece = sand_game_get_piece (player->game, pick (player, n_pieces));

      if (sand_request_suits (request, sand_key_named (name), piece))
        return sand_value_new_text (sand_get_id (piece));
    }

  candidates = sand_request_dup_candidates (request, sand_key_named (name));
  return candidates->len > 0
           ? sand_value_new_text (sand_get_id (candidates->pdata[pick (player, candidates->len)]))
           : NULL;
}

static SandValue *
invent_choice (Player *player, SandRequest *request, const char *name, const SandChoice *choices)
{
  guint n_choices = sand_choices_count (choices), choice = pick (player, n_choices);

  for (guint i = 0;
       i < n_choices && !sand_request_offers_choice (request, sand_key_named (name), (int) choice); i++)
    choice = (choice + 1) % n_choices;

  return sand_value_new_choice (choices, (int) choice);
}

static SandValue *
invent_point (Player *player, SandRequest *request)
{
  SandPiece *piece =
    sand_action_takes_piece (request->action) ? sand_request_get_piece (request, ARG_PIECE) : NULL;
  SandBox box = { .centre = { 8, 8 } };
  int reach = one_in (player, 2) ? 3 : 8;

  if (piece != NULL)
    sand_piece_get_box (piece, &box);

  box.centre.x += g_rand_int_range (player->random, -reach, reach + 1);
  box.centre.y += g_rand_int_range (player->random, -reach, reach + 1);
  return sand_value_new_position (request->game,
                                  sand_board_snap (sand_game_get_board (request->game), box.centre));
}

static SandValue *
invent (Player *player, SandRequest *request, const char *name, const SandProperty *property)
{
  double least = MAX (property->min, -4);
  SandValue *item;

  switch (property->type)
    {
    case SAND_VALUE_BOOLEAN:
      return sand_value_new_boolean (one_in (player, 2));
    case SAND_VALUE_INTEGER:
      return sand_value_new_number (least + pick (player, 9));
    case SAND_VALUE_NUMBER:
    case SAND_VALUE_DISTANCE:
      return sand_value_new_number (least + pick (player, 25));
    case SAND_VALUE_ANGLE:
      return sand_value_new_number (45.0 * pick (player, 8));
    case SAND_VALUE_CHOICE:
      return invent_choice (player, request, name, property->choices);
    case SAND_VALUE_POINT:
      return invent_point (player, request);
    case SAND_VALUE_PIECE:
      return invent_piece (player, request, name);
    case SAND_VALUE_SIDE:
      return sand_value_new_text (
        sand_get_id (sand_game_get_side (player->game, pick (player, sand_game_get_n_sides (player->game)))));
    case SAND_VALUE_CARD:
      return sand_value_new_text (sand_card_get_code ((SandCard) pick (player, SAND_N_CARDS)));
    case SAND_VALUE_TEXT:
      return sand_value_new_text ("…");
    case SAND_VALUE_LIST:
      item = invent (player, request, name, property->item);
      return item != NULL ? sand_value_new_list (&item, 1) : NULL;
    default:
      return NULL;
    }
}

static gboolean
answer (Player *player, SandRequest *request, const SandArgument *argument)
{
  SandValue *value = invent (player, request, argument->property.name, &argument->property);

  sand_request_set (request, sand_key_named (argument->property.name), value);
  return value != NULL;
}

/* Gives what is required, and now and then what is not. */
static gboolean
fill_in (Player *player, SandRequest *request, gboolean venturesome)
{
  for (guint i = 0; i < sand_action_count_arguments (request->action); i++)
    {
      const SandArgument *argument = &request->action->arguments[i];
      const char *name = argument->property.name;

      if (argument->property.flags & SAND_REQUIRED
          && sand_request_get (request, sand_key_named (name)) == NULL)
        {
          if (!answer (player, request, argument))
            return FALSE;
        }
      else if (venturesome && !sand_request_was_given (request, sand_key_named (name))
               && (argument->matters == NULL || argument->matters (request))
               && (argument->supply == NULL || sand_request_get (request, sand_key_named (name)) == NULL)
               && one_in (player, argument->property.type == SAND_VALUE_POINT ? 2 : 4))
        answer (player, request, argument);
    }

  return TRUE;
}

static gboolean
attempt (Player *player, SandRequest *request, gboolean venturesome)
{
  if (!fill_in (player, request, venturesome))
    return FALSE;

  for (int i = 0; i < MOST_QUESTIONS; i++)
    {
      const SandArgument *question;
      SandVerdictType type = sand_request_try (request, player->quiet, &question);

      if (type != SAND_VERDICT_QUESTION)
        return type == SAND_VERDICT_READY;
      if (!answer (player, request, question))
        return FALSE;
    }

  return FALSE;
}

static SandPiece *
choose_piece (Player *player, const SandPrompt *prompt)
{
  guint n_pieces = sand_game_get_n_pieces (player->game);
  SandPiece *piece = NULL;

  if (n_pieces == 0 || one_in (player, 8))
    return NULL;
  if (prompt->piece != NULL && !one_in (player, 8))
    return prompt->piece;

  for (int i = 0; i < N_TRIES
                  && (piece == NULL || (prompt->side != NULL && sand_piece_get_side (piece) != prompt->side));
       i++)
    piece = sand_game_get_piece (player->game, pick (player, n_pieces));

  return piece;
}

static gboolean
plays_for (Player *player, SandSide *side)
{
  return side == NULL || (player->sides & sand_side_get_audience (side)) != 0;
}

static gboolean
try_action (Player *player, SandPiece *piece)
{
  GPtrArray *actions = sand_rules_get_actions (sand_game_get_rules (player->game));
  g_autoptr (GPtrArray) offered = g_ptr_array_new ();
  g_autoptr (SandRequest) request = NULL;

  if (piece != NULL && !plays_for (player, sand_piece_get_side (piece)))
    return FALSE;

  for (guint i = 0; i < actions->len; i++)
    {
      const SandAction *action = actions->pdata[i];

      if (!(action->flags & SAND_ACTION_UMPIRE) && sand_game_offers (player->game, action, piece))
        g_ptr_array_add (offered, actions->pdata[i]);
    }

  if (offered->len == 0)
    return FALSE;

  request = sand_request_new (player->game, offered->pdata[pick (player, offered->len)]);
  if (piece != NULL)
    sand_request_set_piece (request, ARG_PIECE, piece);
  return attempt (player, request, TRUE);
}

static gboolean
press_button (Player *player, const SandPrompt *prompt)
{
  for (guint i = 0; i < prompt->buttons->len; i++)
    if (attempt (player, g_array_index (prompt->buttons, SandButton, i).request, FALSE))
      return TRUE;

  return FALSE;
}

static gboolean
play (Player *player)
{
  g_autoptr (SandView) view = sand_view_new_for_umpire (player->game);
  g_autoptr (SandPrompt) prompt = sand_prompt_new (view);
  int n_tries = player->sides == 0 || !plays_for (player, prompt->side) || one_in (player, 8) ? 0 : N_TRIES;

  if (sand_get_boolean (player->game, KEY_OVER))
    return FALSE;

  for (int i = 0; i < n_tries; i++)
    if (try_action (player, choose_piece (player, prompt)))
      return TRUE;

  if (press_button (player, prompt))
    return TRUE;

  for (int i = 0; i < N_LAST_TRIES; i++)
    if (try_action (player, i % 2 == 0 ? NULL : choose_piece (player, prompt)))
      return TRUE;

  return FALSE;
}

gboolean
sand_play_some_at_random (SandGame *game, SandAudience sides, GRand *random, gboolean quiet)
{
  return play (&(Player){ game, random, quiet, sides });
}
