/* Moving pieces about a measured table. Without positions, a move is only a distance to read out.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-troops.h"

/* Gives @kinds an "allowance" and a way off the table. */
void sand_add_movement (SandRules *rules);

/* Records how far a piece may go from where it stands, for the map to show while it is dragged. */
void sand_allow_move (SandResolution *r, SandPiece *piece, double inches);
void sand_reach_add_allowance (SandPiece *piece, SandReach *reach);

/* Objects if troops are aboard a vehicle, themselves or with their unit. */
void sand_require_afoot (SandResolution *r, SandPiece *unit);
/* Objects if deep water lies between troops and @target. */
void sand_require_dry_way (SandResolution *r, SandPiece *unit, SandPiece *target, const char *citation);
/* Objects if troops could not stand at @to. */
void sand_require_dry_land (SandResolution *r, SandPoint to, const char *citation);
/* Takes troops up to @inches towards @to, facing that way, and says how far they got. Objects if that
 * takes them into an enemy unit. */
void sand_march (SandResolution *r, SandPiece *unit, SandPoint to, double inches, const char *citation);
/* Takes troops up to @inches towards @target, stopping @short_by from its edge. */
void sand_close_with (SandResolution *r, SandPiece *unit, SandPiece *target, double inches, double short_by);
/* Takes them straight back, or away from @enemy if there is one. TRUE if the table's edge stopped them. */
gboolean sand_fall_back (SandResolution *r, SandPiece *unit, SandPiece *enemy, double inches);
/* Moves troops who have come to rest on top of others a little to one side, if there is room. They stay in
 * contact with @touching, if it is given. */
void sand_stand_clear (SandResolution *r, SandPiece *unit, SandPiece *touching);

/* Takes a piece out of whatever carries it, and stands it on dry land alongside. */
void sand_set_down (SandResolution *r, SandPiece *piece);
void sand_turn_by (SandResolution *r, SandPiece *piece, double degrees);
