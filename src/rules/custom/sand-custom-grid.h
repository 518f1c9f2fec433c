/* A club's rules on a grid of squares or hexes: its terrain, zones of control and stacks.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-custom-private.h"
#include "sand-grid-ways.h"

/* The rule set's "grid". */
extern const SandProperty custom_grid_fields[];

/* "terrain" and "grid". */
extern const CustomSection custom_grid_section;
void custom_add_grid (CustomRules *self);
/* Adds what a unit's counter shows on a grid. */
void custom_look_on_grid (SandPiece *unit, SandLook *look);

/* How a unit gets about: over the ground alone, and among the pieces that it knows of. */
SandMobility *custom_mobility_new_bare (SandPiece *unit);
SandMobility *custom_mobility_new (SandPiece *unit);
/* The enemy of @unit whose zone of control covers @cell, or NULL. */
SandPiece *custom_find_controller (SandPiece *unit, SandCell cell);
/* The units of @unit's side in a cell, itself among them if it is there. */
GPtrArray *custom_dup_stack (SandPiece *unit, SandCell cell);
/* What they and @unit would count for together against the limit, and that limit, which may be infinite. */
double custom_weigh_stack (SandPiece *unit, SandCell cell);
double custom_get_stack_limit (SandPiece *unit);

/* Whether both are on the grid, and its terrain or the pieces on it come between them. */
gboolean custom_grid_hides (SandPiece *piece, SandPiece *target);

/* Each SandCell where a move could end, starting with @from itself. */
GArray *custom_dup_destinations (const SandMobility *mobility, SandCell from, double allowance);
/* For SandKindInfo. */
void custom_mark_cells (SandView *view, SandPiece *unit, guint8 *marks);
/* What it may spend on its next move, or 0 if that has yet to be rolled. */
double custom_get_known_allowance (SandPiece *unit);

/* How many cells, up to @most, it could retreat from @enemy. */
int custom_count_retreat (SandPiece *unit, SandPiece *enemy, int most);
/* Takes it into a neighbouring cell, if the enemy has left that and there is room. */
void custom_advance (SandResolution *r, SandPiece *unit, SandCell to);

/* For an automatic player: where a unit should move on its way to @goal. FALSE if it should stay. */
gboolean custom_find_way_on_grid (SandPiece *unit, SandPoint goal, SandPoint *to);
