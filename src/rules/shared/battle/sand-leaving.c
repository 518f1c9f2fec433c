/* Bringing a piece off the table.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-leaving.h"

#include "sand-movement.h"
#include "sand-table-facts.h"
#include "sand-trains.h"

/* How near the edge a piece must be to leave the table. */
#define EDGE_REACH 6.0

static gboolean
is_near_edge (SandPiece *piece)
{
  const SandBoard *board = sand_game_get_board (sand_get_game (piece));
  SandBounds bounds;
  SandBox box;

  if (!sand_locate (piece, &box))
    return TRUE;

  bounds = sand_box_get_bounds (&box);
  return MIN (bounds.left, bounds.top) <= EDGE_REACH
         || sand_board_get_width (board) - bounds.right <= EDGE_REACH
         || sand_board_get_height (board) - bounds.bottom <= EDGE_REACH;
}

static gboolean
can_leave (SandRequest *request, SandPiece *candidate)
{
  return sand_has (candidate, KEY_LEFT_TABLE) && sand_is_in_play (candidate)
         && sand_piece_get_carrier (candidate) == NULL && is_near_edge (candidate);
}

static void
leave (SandResolution *r)
{
  SandPiece *piece = sand_argument_piece (r, ARG_PIECE);

  if (!sand_has (piece, KEY_LEFT_TABLE))
    {
      sand_refuse (r, N_ ("{piece} cannot move by itself."), piece);
      return;
    }

  sand_require_afoot (r, piece);
  if (sand_is_kind (piece, KIND_TRAIN))
    sand_require_able_to_steam (r, piece);
  sand_require (r, is_near_edge (piece), NULL, N_ ("{piece} must be within {distance} of the table's edge."),
                piece, sand_inches (EDGE_REACH));
  if (!sand_get_troops (piece)->take_turn (r, piece))
    return;

  sand_set_boolean (r, piece, KEY_LEFT_TABLE, TRUE);
  sand_headline (r, N_ ("{piece} left the table"), piece);
}

static const SandArgument leave_arguments[] = {
  { { "piece", N_ ("Piece"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED }, .suits = can_leave },
  {},
};

static const SandAction leave_action = {
  .name = "leave",
  .label = N_ ("Leave the Table"),
  .blurb = N_ ("Bring the piece off a nearby edge, with all that it carries."),
  .flags = SAND_ACTION_OCCASIONAL,
  .arguments = leave_arguments,
  .check = sand_check_turn,
  .run = leave,
};

void
sand_add_leaving (SandRules *rules)
{
  sand_rules_add_action (rules, &leave_action);
}
