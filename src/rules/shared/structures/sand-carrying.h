/* Troops in wagons, boats and buildings, and the detachments made when only some of them fit.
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

/* Splits @figures off @unit as a new piece, which can rejoin it. */
SandPiece *sand_detach (SandResolution *r, SandPiece *unit, int figures);

/* Objects unless @leader may join @unit, and the same test for SandArgument.suits. */
void sand_require_joining (SandResolution *r, SandPiece *leader, SandPiece *unit, const char *citation);
gboolean sand_suits_joining (SandRequest *request, SandPiece *candidate);
