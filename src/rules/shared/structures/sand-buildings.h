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
