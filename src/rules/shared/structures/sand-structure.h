/* What trains, wagons, boats and buildings share: they take damage, and fall on those inside.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-table-facts.h"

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

/* The "guns" of a boat, a wagon or a whole train, as a GArray of int. */
GArray *sand_dup_armament (SandPiece *vehicle);
/* The loaded guns that are part of a vehicle's armament: see sand_get_mount(). */
GPtrArray *sand_dup_gun_crews (SandPiece *vehicle);
/* The weapons of any firer. A vehicle's end with those of its gun crews, and troops have their "weapon". */
GArray *sand_dup_weapons (SandPiece *firer);

/* Whether @target is, or holds, something that @piece would want to shoot at. */
gboolean sand_is_hostile (SandPiece *piece, SandPiece *target);
/* For SandArgument.supply. */
SandValue *sand_supply_aim (SandRequest *request);
/* For SandArgument.matters: whether "target" has a structure, and whether the shot is at anything else. */
gboolean sand_matters_at_structure (SandRequest *request);
gboolean sand_matters_at_troops (SandRequest *request);

/* The arguments of a shot, after its "piece" and "target". */
#define SAND_SHOT_ARGUMENTS                                                                                  \
  { { "range", N_ ("Range"), .type = SAND_VALUE_DISTANCE, .flags = SAND_REQUIRED, .max = 1000 },             \
    .supply = sand_supply_range },                                                                           \
    { { "aim", N_ ("Aim At"), .type = SAND_VALUE_CHOICE, .initial = "occupants", .choices = sand_aims },     \
      .supply = sand_supply_aim,                                                                             \
      .matters = sand_matters_at_structure },                                                                \
    { { "cover", N_ ("Cover"), .type = SAND_VALUE_CHOICE, .initial = "none", .choices = sand_covers },       \
      .supply = sand_supply_cover,                                                                           \
      .matters = sand_matters_at_troops },                                                                   \
  {                                                                                                          \
    { "in-sight", N_ ("In Sight"), .type = SAND_VALUE_BOOLEAN, .initial = "true" },                          \
      .supply = sand_supply_sight, .matters = sand_matters_on_map                                            \
  }
