/* Troops in wagons, boats and buildings, and the room that they take.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-troops.h"

void sand_add_carrying (SandRules *rules);

/* The units in play inside a wagon, a boat, a building or a whole train: the largest first, and then by id.
 */
GPtrArray *sand_dup_occupants (SandPiece *structure);
/* The first of them; NULL if there is none, or @piece is no structure. */
SandPiece *sand_find_occupant (SandPiece *piece);

/* The places in a wagon, a boat or a building: the rule that gives them, how many there are, how many some of
 * a unit's figures take (-1 if this is no place for them), and how many are free. */
const char *sand_cite_capacity (SandPiece *carrier);
int sand_get_capacity (SandPiece *carrier);
int sand_count_places (SandPiece *carrier, SandPiece *unit, int figures);
int sand_count_room (SandPiece *carrier);
