/* Buildings: what they can stand, how many they hold, and what they hide (B20 to B22).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-troops.h"

void sand_add_buildings (SandRules *rules);

/* Its construction value when sound, and the figures that it holds. */
int sand_rate_building (SandPiece *building);
int sand_get_building_capacity (SandPiece *building);

/* A collapsed building under @point; else NULL. */
SandPiece *sand_find_ruin_at (SandGame *game, SandPoint point);
/* A standing building that the line passes right through; else NULL. */
SandPiece *sand_find_building_between (SandGame *game, SandPoint from, SandPoint to);
