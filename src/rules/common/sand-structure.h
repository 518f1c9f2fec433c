/* What trains, wagons, boats and buildings share: they take damage, and fall on those inside.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-forces.h"

typedef enum
{
  SAND_AIM_OCCUPANTS,
  SAND_AIM_STRUCTURE,
} SandAim;

extern const SandChoice sand_aims[];

void sand_add_structures (SandRules *rules);

/* Takes hits off its structure or flotation, with all that follows. */
void sand_damage_structure (SandResolution *r, SandPiece *structure, int hits);
/* Fills in all of @look but the symbol. */
void sand_structure_look (SandPiece *structure, SandLook *look);
/* For SandKindInfo.reach. */
void sand_vehicle_reach (SandView *view, SandPiece *vehicle, SandReach *reach);

/* The weapons that a boat, a wagon or a whole train can fire, as a GArray of int. */
GArray *sand_dup_armament (SandPiece *vehicle);
gboolean sand_is_armed (SandPiece *vehicle);

/* Whether @target is, or holds, something that @piece would want to shoot at. */
gboolean sand_is_hostile (SandPiece *piece, SandPiece *target);
/* For SandArgument.supply. */
SandValue *sand_supply_aim (SandRequest *request);
/* For SandArgument.matters: whether "target" has a structure, and whether the shot is at anything else. */
gboolean sand_matters_at_structure (SandRequest *request);
gboolean sand_matters_at_troops (SandRequest *request);
