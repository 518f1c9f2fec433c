/* What trains, wagons, boats and buildings share: they take damage, and fall on those inside.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-table-facts.h"

void sand_add_structures (SandRules *rules);

/* Takes hits off its structure or flotation, with all that follows. */
void sand_damage_structure (SandResolution *r, SandPiece *structure, int hits);
/* Fills in all of @look but the symbol. */
void sand_structure_look (SandPiece *structure, SandLook *look);
