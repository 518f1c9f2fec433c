/* The cheapest ways across a grid for one piece, whose steps do not all cost the same, and its retreats.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-grid.h"

G_BEGIN_DECLS

/* What a cell marked SAND_GRID_ZONE does to a move. Each does all that those before it do. */
typedef enum
{
  SAND_ZONES_NONE,
  SAND_ZONES_FLUID,   /* it bars a retreat, and may cost more to enter */
  SAND_ZONES_STOP,    /* entering it ends the move */
  SAND_ZONES_RIGID,   /* no step leads from one straight into another */
  SAND_ZONES_LOCKING, /* none leads out of one at all */
} SandZones;

/* How a piece gets about. An infinite cost bars the way. */
typedef struct
{
  const SandBoard *board;
  SandGrid *grid; /* with the enemies, their zones and the cells that are full */
  double costs[SAND_MAX_GROUNDS + 1];
  gboolean ends_move[SAND_MAX_GROUNDS + 1];
  SandZones zones;
  double zone_cost, water_cost; /* more, for entering a zone and for crossing the map's rivers and lakes */
  gboolean friends_lift_zones, sidesteps; /* in a retreat */
} SandMobility;

/* On the bare board, at the usual cost of each ground. */
SandMobility *sand_mobility_new (const SandBoard *board);
void sand_mobility_free (SandMobility *self);
/* Of a step between neighbours, whatever a zone or the ground that it leaves would say. */
double sand_mobility_get_cost (const SandMobility *self, SandCell from, SandCell to);

typedef enum
{
  SAND_HALT_NONE,
  SAND_HALT_GROUND, /* it has entered ground that ends a move */
  SAND_HALT_ZONE,
} SandHalt;

/* What forbids that step, which may be the @first of a move. */
SandHalt sand_mobility_get_halt (const SandMobility *self, SandCell from, SandCell to, gboolean first);
/* Whether the step leads into or across a river or lake of the map's terrain, with no ford or bridge. */
gboolean sand_step_crosses_water (const SandBoard *board, SandCell from, SandCell to);

/* Each SandCell of the longest retreat, of up to @most steps. Every step leads further from @threat, or if
 * that is @from itself, from the cell that @facing looks at. It keeps out of zones, ends where there is room,
 * and is as straight as it can be. */
GArray *
sand_mobility_dup_retreat (const SandMobility *self, SandCell from, SandCell threat, double facing, int most);

typedef struct _SandWays SandWays;

/* To every cell that costs no more than @most, with no step that must halt. */
SandWays *sand_ways_new (const SandMobility *mobility, SandCell from, double most);
/* To one cell, at any cost, by the straightest of the cheapest. @heedless lets it take steps that must halt.
 */
SandWays *sand_ways_new_towards (const SandMobility *mobility, SandCell from, SandCell to, gboolean heedless);
void sand_ways_free (SandWays *self);
/* Infinite if the cell was not reached. */
double sand_ways_get_cost (const SandWays *self, SandCell to);
/* Each SandCell reached, from the start itself. Borrowed. */
GArray *sand_ways_get_cells (const SandWays *self);
/* Each SandCell on the way to @to, leaving out the start. Empty if there is no way. */
GArray *sand_ways_dup_path (const SandWays *self, SandCell to);

/* Whether @cost is within @allowance, though thirds were added up to make it. */
static inline gboolean
sand_cost_is_within (double cost, double allowance)
{
  return cost <= allowance + 0.001;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandMobility, sand_mobility_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandWays, sand_ways_free)

G_END_DECLS
