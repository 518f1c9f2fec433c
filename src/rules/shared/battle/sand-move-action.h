/* The parts of "move" that every game on a measured table shares. A move is made in one step, with "to", or
 * in two: the roll, and then "to", which is how a piece is dragged after its dice.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-troops.h"

/* Gives troops their allowance, and marches them if the request has "to". */
void
sand_move_troops (SandResolution *r, SandPiece *unit, double inches, gboolean rough, const char *citation);
/* The whole move of a train or a boat. A wagon moves its train, and anything else draws an objection. */
void sand_move_structure (SandResolution *r, SandPiece *piece);

/* Whether the request gives "to" for a move that @piece has rolled and not yet made. That takes no go, so the
 * game skips its own checks and calls sand_finish_move(). */
gboolean sand_is_finishing_move (SandResolution *r, SandPiece *piece);
void sand_finish_move (SandResolution *r, SandPiece *piece, const char *citation);
