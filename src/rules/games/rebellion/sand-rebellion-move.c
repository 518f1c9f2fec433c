/* Movement, for one piece or as a sheet for the whole army (R6 to R11).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-rebellion-private.h"

gboolean
rebellion_is_free_to_move (SandPiece *piece)
{
  return sand_is_unit (piece) && sand_is_in_play (piece) && !sand_get_boolean (piece, KEY_MOVED)
         && !sand_has (piece, KEY_ALLOWANCE) && !sand_has (piece, KEY_FIGHTING)
         && !(sand_has (piece, KEY_IN) && sand_is_vehicle (sand_get_piece (piece, KEY_IN)));
}

gboolean
rebellion_is_under_way (SandPiece *piece)
{
  if (!rebellion_is_unit (piece))
    return sand_piece_get_carrier (piece) == NULL;

  return !sand_has (piece, KEY_IN) && !rebellion_is (piece, REBELLION_RELUCTANT)
         && (rebellion_is (piece, REBELLION_EXCITED)
             || sand_get_choice (piece, KEY_ORDER) != REBELLION_ORDER_STAND);
}

gboolean
rebellion_is_ordered_forward (SandPiece *piece)
{
  return !rebellion_is_unit (piece) || rebellion_is (piece, REBELLION_EXCITED)
         || sand_get_choice (piece, KEY_ORDER) != REBELLION_ORDER_RETIRE;
}

/* On the map, a unit has moved once it is dragged; without one, rolling says so. */
static void
move_unseen (SandResolution *r, SandPiece *piece, gboolean advancing)
{
  SandBox box;

  if (!sand_locate (piece, &box))
    rebellion_mark_moved (r, piece, advancing && sand_get_number (piece, KEY_ALLOWANCE) > 0);
}

static void
move_on_sheet (SandResolution *r, SandPiece *piece)
{
  gboolean half = rebellion_goes_at_half_speed (piece);

  if (rebellion_must_give_ground (piece))
    rebellion_give_ground (r, piece);
  else if (sand_has (piece, KEY_CHARGING) && !rebellion_is (piece, REBELLION_RELUCTANT))
    rebellion_launch_charge (r, piece, sand_get_piece (piece, KEY_CHARGING), half);
  else if (rebellion_is_under_way (piece))
    {
      double inches = rebellion_set_allowance (r, piece, rebellion_roll_pace (r, piece, FALSE), half);

      if (inches < 0)
        return;

      sand_announce (r, rebellion_cite_pace (piece, FALSE),
                     N_ ("{piece} may move {distance} ({paces} paces)"), piece, sand_inches (inches),
                     inches * 10);
      move_unseen (r, piece, rebellion_is_ordered_forward (piece));
    }
}

static void
move_armies (SandResolution *r, SandGame *game)
{
  int rolled = 0;

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *piece = sand_game_get_piece (game, i);

      if (!rebellion_is_free_to_move (piece))
        continue;

      move_on_sheet (r, piece);
      rolled += sand_has (piece, KEY_ALLOWANCE) && sand_is_known_to_all (piece);
    }

  sand_set_boolean (r, game, KEY_SHEET_DONE, rebellion_get_phase (game) == REBELLION_PHASE_MOVE);
  sand_headline (r, NP_ ("Movement is rolled for {n} piece", "Movement is rolled for {n} pieces"), rolled);
}

/* A move that has been rolled is not rolled again. */
static void
march (SandResolution *r, SandPiece *piece)
{
  gboolean rolled = sand_has (piece, KEY_PACE) && !sand_get_boolean (piece, KEY_MOVED);
  gboolean advancing = sand_argument_boolean (r, ARG_ADVANCING);
  double pace = rolled ? sand_get_number (piece, KEY_PACE) : rebellion_roll_pace (r, piece, FALSE);
  double gone, inches = rebellion_set_allowance (r, piece, pace, sand_argument_boolean (r, ARG_HALF));

  if (inches < 0)
    {
      sand_headline (r, N_ ("Too disordered to advance, {piece} pulled back"), piece);
      return;
    }

  sand_headline (r, N_ ("{piece} may move {distance} ({paces} paces)"), piece, sand_inches (inches),
                 inches * 10);
  if (!sand_has_argument (r, ARG_TO))
    {
      sand_explain (r, "R11 T", N_ ("It goes at least {distance}, unless it meets an obstacle"),
                    sand_inches (inches / 2));
      move_unseen (r, piece, advancing);
      return;
    }

  rebellion_march_to (r, piece, sand_argument_point (r, ARG_TO));
  rebellion_mark_moved (r, piece, advancing && inches > 0);
  if (rolled && rebellion_measure_move (piece, &gone))
    sand_headline (r, N_ ("{piece} moved {distance}"), piece, sand_inches (gone));
}

/* R6 to R8: a unit that is out of hand does not go where it is told. */
static void
require_obedience (SandResolution *r, SandPiece *piece)
{
  gboolean advancing = sand_argument_boolean (r, ARG_ADVANCING);

  if (rebellion_must_give_ground (piece))
    sand_require (r, FALSE, rebellion_cite_status (piece),
                  N_ ("{piece} must give ground, and cannot advance."), piece);
  else if (rebellion_is (piece, REBELLION_RELUCTANT))
    sand_require (r, FALSE, "R7 T", N_ ("Being reluctant, {piece} will not move."), piece);
  else if (rebellion_is (piece, REBELLION_EXCITED))
    sand_require (r, advancing, "R6 T", N_ ("Being excited, {piece} must advance on the enemy."), piece);
}

/* R9 */
static void
begin_charge (SandResolution *r, SandPiece *unit, SandPiece *target)
{
  rebellion_require_charge (r, unit, target);
  sand_require_dry_way (r, unit, target, "R10 S");
  sand_require (r, !sand_has (unit, KEY_PACE) || sand_get_boolean (unit, KEY_MOVED), "R9 T",
                N_ ("{piece} already rolled to move, and a charge is declared before that."), unit);
  rebellion_launch_charge (r, unit, target, sand_argument_boolean (r, ARG_HALF));
  if (sand_has_argument (r, ARG_TO) && sand_get_number (unit, KEY_ALLOWANCE) >= 0)
    rebellion_march_to (r, unit, sand_argument_point (r, ARG_TO));
  sand_headline (r, N_ ("{piece} began a charge at {target}"), unit, target);
}

static gboolean
is_being_placed (SandResolution *r, SandPiece *piece)
{
  return sand_has_argument (r, ARG_TO) && rebellion_awaits_placing (piece);
}

static void
move_troops (SandResolution *r, SandPiece *piece)
{
  SandPiece *target = sand_has_argument (r, ARG_CHARGE) ? sand_argument_piece (r, ARG_CHARGE) : NULL;
  gboolean placing = is_being_placed (r, piece);

  if (target != NULL && !rebellion_is_unit (piece))
    {
      sand_refuse (r, N_ ("A leader charges with a unit, not by himself."));
      return;
    }

  sand_require_afoot (r, piece);
  sand_set_down (r, piece);
  if (!placing || !sand_is_set (piece, KEY_ACTED))
    rebellion_act (r, piece);

  if (placing && sand_is_set (piece, KEY_LAUNCHED) && sand_has (piece, KEY_CHARGING)
      && (target == NULL || target == sand_get_piece (piece, KEY_CHARGING)))
    {
      rebellion_march_to (r, piece, sand_argument_point (r, ARG_TO));
      sand_headline (r, N_ ("{piece} closed on {target}"), piece, sand_get_piece (piece, KEY_CHARGING));
    }
  else if (target != NULL)
    begin_charge (r, piece, target);
  else if (rebellion_must_give_ground (piece)
           && !(sand_has_argument (r, ARG_TO) && sand_argument_boolean (r, ARG_ADVANCING)))
    {
      rebellion_give_ground (r, piece);
      sand_headline (r, N_ ("{piece} gave ground"), piece);
    }
  else
    {
      require_obedience (r, piece);
      march (r, piece);
    }
}

static void
move (SandResolution *r)
{
  SandPiece *piece = sand_has_argument (r, ARG_PIECE) ? sand_argument_piece (r, ARG_PIECE) : NULL;

  if (piece == NULL)
    move_armies (r, sand_resolution_get_game (r));
  else if (sand_is_unit (piece))
    move_troops (r, piece);
  else if (sand_is_finishing_move (r, piece))
    sand_finish_move (r, piece, NULL);
  else if (sand_find_property (piece, KEY_MOVED) == NULL || rebellion_spend_move (r, piece))
    sand_move_structure (r, piece);
}

void
rebellion_check_move (SandResolution *r, SandPiece *piece)
{
  SandGame *game = sand_resolution_get_game (r);

  if (!rebellion_require_phase (r, REBELLION_PHASE_MOVE, REBELLION_PHASE_MOVE))
    return;

  if (piece == NULL)
    {
      sand_require (r, !sand_is_set (game, KEY_SHEET_DONE), "R3 R", N_ ("The armies have already rolled."));
      sand_require (r, !rebellion_uses_cards (game), "B1 R",
                    N_ ("With card activation, pieces move one by one."));
    }
  else if (sand_require_in_play (r, piece)
           && sand_require (r, !sand_is_set (sand_get_actor (piece), KEY_MOVED), "R3 R",
                            N_ ("{piece} already moved this turn."), sand_get_actor (piece))
           && sand_require (r, !sand_has (piece, KEY_FIGHTING), "R21 S",
                            N_ ("{piece} must finish the melee first."), piece)
           && rebellion_uses_cards (game))
    sand_check_activation (r, piece);
}

/* Rolling a move and then dragging the piece are two halves of one go. */
static void
check_move (SandResolution *r, SandPiece *piece)
{
  if (sand_is_finishing_move (r, piece))
    rebellion_require_phase (r, REBELLION_PHASE_MOVE, REBELLION_PHASE_MOVE);
  else if (piece == NULL || !sand_is_set (piece, KEY_ACTED) || !rebellion_awaits_placing (piece))
    rebellion_check_move (r, piece);
  else if (rebellion_require_phase (r, REBELLION_PHASE_MOVE, REBELLION_PHASE_MOVE)
           && sand_require_in_play (r, piece))
    sand_require (r, sand_has_argument (r, ARG_TO), "R3 R", N_ ("{piece} already rolled to move."), piece);
}

gboolean
rebellion_spend_move (SandResolution *r, SandPiece *piece)
{
  sand_set_boolean (r, sand_get_actor (piece), KEY_MOVED, TRUE);
  rebellion_act (r, piece);
  return TRUE;
}

static gboolean
can_move (SandRequest *request, SandPiece *candidate)
{
  return sand_is_in_play (candidate) && sand_is_kind (candidate, REBELLION_TROOPS, KIND_TRAIN, KIND_BOAT);
}

static SandValue *
supply_charge (SandRequest *request)
{
  SandPiece *piece = sand_request_get_piece (request, ARG_PIECE);

  return piece != NULL && sand_has (piece, KEY_CHARGING) && !sand_is_set (piece, KEY_LAUNCHED)
           ? sand_dup (piece, KEY_CHARGING)
           : NULL;
}

/* R10 */
static SandValue *
supply_half (SandRequest *request)
{
  SandPiece *piece = sand_request_get_piece (request, ARG_PIECE);
  SandValue *to = sand_request_get (request, ARG_TO);

  if (piece == NULL || !rebellion_is_unit (piece))
    return NULL;

  return sand_value_new_boolean (
    rebellion_goes_at_half_speed (piece)
    || (sand_is_set (piece, KEY_HALF_SPEED) && !sand_get_boolean (piece, KEY_MOVED))
    || (to != NULL && rebellion_meets_obstacle (piece, sand_value_get_point (to))));
}

static SandValue *
supply_advancing (SandRequest *request)
{
  SandPiece *piece = sand_request_get_piece (request, ARG_PIECE);
  SandValue *to = sand_request_get (request, ARG_TO);
  SandBox box;

  if (piece == NULL || !rebellion_is_unit (piece))
    return NULL;

  return sand_value_new_boolean (to != NULL && sand_locate (piece, &box)
                                   ? rebellion_is_advance (piece, sand_value_get_point (to))
                                   : rebellion_is_ordered_forward (piece));
}

static gboolean
moves_a_unit_unseen (SandRequest *request)
{
  SandPiece *piece = sand_request_get_piece (request, ARG_PIECE);

  return piece != NULL && rebellion_is_unit (piece) && !sand_matters_on_map (request)
         && sand_request_get (request, ARG_CHARGE) == NULL && !rebellion_must_give_ground (piece);
}

static gboolean
moves_a_unit (SandRequest *request)
{
  SandPiece *piece = sand_request_get_piece (request, ARG_PIECE);

  return piece != NULL && rebellion_is_unit (piece);
}

static gboolean
moves_a_boat (SandRequest *request)
{
  SandPiece *piece = sand_request_get_piece (request, ARG_PIECE);

  return piece != NULL && sand_is_kind (piece, KIND_BOAT);
}

static const SandArgument move_arguments[] = {
  { { "piece", N_ ("Piece"), .type = SAND_VALUE_PIECE,
      .kinds =
        SAND_KINDS (REBELLION_TROOPS, KIND_TRAIN, KIND_WAGON, KIND_BOAT, KIND_BUILDING, KIND_TRACK_CUT) },
    .suits = can_move },
  { { "charge", N_ ("Charging"), .type = SAND_VALUE_PIECE, .kinds = SAND_KINDS (REBELLION_UNITS) },
    rebellion_suits_charge,
    supply_charge,
    .matters = moves_a_unit },
  { { "half", N_ ("Half Speed"), N_ ("To cross an obstacle, fire on the move or change formation."),
      SAND_VALUE_BOOLEAN, .initial = "false" },
    .supply = supply_half,
    .matters = moves_a_unit },
  { { "to", N_ ("Towards"), N_ ("Leave this out to roll first, and then drag the piece."),
      .type = SAND_VALUE_POINT },
    .matters = sand_matters_on_map },
  { { "turn", N_ ("Turn By"), N_ ("Degrees to starboard, or to port if negative."), SAND_VALUE_NUMBER,
      .initial = "0", .min = -360, .max = 360 },
    .matters = moves_a_boat },
  { { "advancing", N_ ("Towards the Enemy"), .type = SAND_VALUE_BOOLEAN, .initial = "true" },
    .supply = supply_advancing,
    .matters = moves_a_unit_unseen },
  SAND_TOGETHER_ARGUMENT,
  {},
};

static const SandAction move_action = {
  .name = "move",
  .label = N_ ("Move"),
  .blurb = N_ ("Roll for how many inches the piece may go."),
  .key = 'm',
  .flags = SAND_ACTION_SHEET,
  .arguments = move_arguments,
  .check = check_move,
  .run = move,
};

void
rebellion_add_movement (SandRules *rules)
{
  rebellion_add_paces (rules);
  sand_rules_add_action (rules, &move_action);
  rebellion_add_marches (rules);
}
