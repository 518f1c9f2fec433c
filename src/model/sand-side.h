/* One of the sides in a game. It has a name, a colour and a briefing, and whatever its rules add.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-entity.h"

#define SAND_TYPE_SIDE (sand_side_get_type ())
G_DECLARE_FINAL_TYPE (SandSide, sand_side, SAND, SIDE, SandEntity)

guint sand_side_get_index (SandSide *self);
/* The audience that is this side alone. */
SandAudience sand_side_get_audience (SandSide *self);
/* "#rrggbb": the scenario's, or one from a palette that colour-blind players can tell apart. */
const char *sand_side_get_colour (SandSide *self);

/* The audience that is a list of sides. */
SandAudience sand_sides_get_audience (SandGame *game, const SandValue *sides);
