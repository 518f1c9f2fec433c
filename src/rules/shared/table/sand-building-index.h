/* Finds the buildings at a point or across a line, for cover and sight.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-troops.h"

/* A collapsed building under @point; else NULL. */
SandPiece *sand_find_ruin_at (SandGame *game, SandPoint point);
/* A standing building that the line passes right through; else NULL. */
SandPiece *sand_find_building_between (SandGame *game, SandPoint from, SandPoint to);
