/* Where every unit stands, indexed once so that a sheet for the whole army can ask who is near whom.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-common.h"

typedef struct _RebellionField RebellionField;

/* Good until a unit moves. */
RebellionField *rebellion_field_new (SandGame *game);
void rebellion_field_free (RebellionField *self);

/* The closest enemy unit within @inches, or NULL. Of two as close, the one whose id comes first. */
SandPiece *rebellion_field_find_nearest_enemy (RebellionField *self, SandPiece *unit, double inches);
/* Whether any of @side's enemies is advancing. */
gboolean rebellion_field_faces_advance (RebellionField *self, SandSide *side);
/* Whether more of @side's enemies than of its own units are advancing. */
gboolean rebellion_field_is_outpaced (RebellionField *self, SandSide *side);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RebellionField, rebellion_field_free)
