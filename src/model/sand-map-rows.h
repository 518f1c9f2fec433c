/* One schema's copy of the map's properties, in which terrain may also be of a rule set's own kinds.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-board.h"

typedef struct _SandMapRows SandMapRows;

SandMapRows *sand_map_rows_new (void);
void sand_map_rows_free (SandMapRows *self);
const SandProperty *sand_map_rows_get_properties (const SandMapRows *self);
const SandChoice *sand_map_rows_get_terrain_choices (const SandMapRows *self);
/* Only once. @legend's grounds must outlive it. */
void sand_map_rows_add_terrain (SandMapRows *self, const SandLegend *legend);

/* What a rule set's own terrain is drawn as, on a measured table. */
SandTerrainKind sand_ground_get_terrain_kind (const SandGround *ground);
