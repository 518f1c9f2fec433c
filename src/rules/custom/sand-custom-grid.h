/* A club's rules on a grid of squares or hexes: its terrain, zones of control and stacks.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-custom-private.h"
#include "sand-grid-ways.h"

#define CUSTOM_MOST_FACTORS 4 /* on a counter */

/* The rule set's "grid". */
extern const SandProperty custom_grid_fields[];

/* What is made of it once, and kept with the rules. */
typedef struct _CustomGrid
{
  SandFormula *zones_when, *stack_size; /* either may be NULL */
  const char **factors;
} CustomGrid;

CustomGrid *custom_get_grid (CustomRules *rules);

extern const CustomFact custom_grid_facts[];
extern const CustomEffectType custom_grid_effects[];
/* Reads a push's "if-blocked", and pushes a unit with that penalty. */
void custom_read_blocked (CustomReader *reader, CustomPart part, CustomEffect *effect);
void
custom_retreat (SandResolution *r, const CustomEffect *effect, SandPiece *unit, SandPiece *enemy, int cells);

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

/* Of the ground that it stands on, in levels. */
int custom_get_ground_height (SandPiece *piece);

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
