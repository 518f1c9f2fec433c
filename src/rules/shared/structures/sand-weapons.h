/* What a piece has to fire: a unit's own weapon, or a vehicle's armament (B12, B19).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-troops.h"

typedef struct
{
  int type;        /* its index among the game's weapons */
  SandPiece *crew; /* the unit that serves it; for one of a vehicle's own "guns", the firer */
} SandWeapon;

/* A new array of SandWeapon. A vehicle has its "guns" and those of its wagons, and then the guns that are
 * loaded as its armament: see sand_get_mount(). */
GArray *sand_dup_weapons (SandPiece *firer);
/* For SandKindInfo.reach. */
void sand_vehicle_reach (SandView *view, SandPiece *vehicle, SandReach *reach);
