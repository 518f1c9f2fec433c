/* Where every unit stands, indexed once so that a sheet for the whole army can ask who is near whom.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-measured-table.h"

typedef struct _RebellionPositions RebellionPositions;

/* Good until a unit moves. */
RebellionPositions *rebellion_positions_new (SandGame *game);
void rebellion_positions_free (RebellionPositions *self);

/* The closest enemy unit within @inches, or NULL. Of two as close, the one whose id comes first. */
SandPiece *rebellion_positions_find_nearest_enemy (RebellionPositions *self, SandPiece *unit, double inches);
/* Whether any of @side's enemies is advancing. */
gboolean rebellion_positions_faces_advance (RebellionPositions *self, SandSide *side);
/* Whether more of @side's enemies than of its own units are advancing. */
gboolean rebellion_positions_is_outpaced (RebellionPositions *self, SandSide *side);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RebellionPositions, rebellion_positions_free)
