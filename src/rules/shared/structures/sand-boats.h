/* Boats and ships (B14 to B18).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-troops.h"

void sand_add_boats (SandRules *rules);

/* Its flotation when sound. */
int sand_rate_boat (SandPiece *boat);
int sand_get_boat_capacity (SandPiece *boat);
/* The places that so many figures take up aboard. */
int sand_count_boat_places (SandGame *game, SandBulk bulk, int figures);

/* The body of a "move" action, from its arguments "to" and "turn". */
void sand_move_boat (SandResolution *r, SandPiece *boat);
/* Sails a boat that has rolled its @inches, and made any turn, already. */
void sand_finish_boat_move (SandResolution *r, SandPiece *boat, SandPoint to, double inches);
