/* What each step across a grid costs one piece, what halts it, and where it can retreat.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-grid-ways.h"

#include "sand-bounds.h"
#include "sand-table-facts.h"

/* In cells: how near to the middle of a step a ford or a bridge must lie to carry it. */
#define CROSSING_REACH 0.35

SandMobility *
sand_mobility_new (const SandBoard *board)
{
  const SandLegend *legend = sand_board_get_legend (board);
  SandMobility *self = g_new (SandMobility, 1);

  *self = (SandMobility){ board, sand_grid_new (board), .water_cost = INFINITY };
  for (guint i = 0; i < legend->n_grounds; i++)
    self->costs[i] = legend->grounds[i].impassable ? INFINITY : legend->grounds[i].cost;
  return self;
}

void
sand_mobility_free (SandMobility *self)
{
  sand_grid_free (self->grid);
  g_free (self);
}

static gsize
get_ground (const SandMobility *self, SandCell cell)
{
  return sand_board_get_ground (self->board, cell) - sand_board_get_legend (self->board)->grounds;
}

static gboolean
is_in_zone (const SandMobility *self, SandCell cell)
{
  return self->zones != SAND_ZONES_NONE && sand_grid_get (self->grid, cell) & SAND_GRID_ZONE;
}

/* On hexes a river may run along the sides, and then it wets no hex's centre. */
static gboolean
crosses_river (const SandBoard *board, SandPoint from, SandPoint to)
{
  g_autoptr (GPtrArray) near = sand_board_dup_terrain_in (board, sand_bounds_between (from, to));
  gboolean crosses = FALSE;

  for (guint i = 0; i < near->len; i++)
    {
      const SandTerrain *terrain = near->pdata[i];
      double gap = INFINITY;

      if (terrain->kind == SAND_TERRAIN_BRIDGE || terrain->kind == SAND_TERRAIN_FORD)
        sand_path_project (&terrain->path, sand_point_between (from, to, 0.5), &gap);
      if (gap < CROSSING_REACH)
        return FALSE;
      crosses |= terrain->kind == SAND_TERRAIN_RIVER && sand_path_crosses (&terrain->path, from, to)
                 && !sand_terrain_contains (terrain, from) && !sand_terrain_contains (terrain, to);
    }

  return crosses;
}

gboolean
sand_step_crosses_water (const SandBoard *board, SandCell from, SandCell to)
{
  SandPoint start = sand_cell_get_centre (from), end = sand_cell_get_centre (to);

  return sand_board_get_n_terrain (board) > 0
         && (sand_is_deep_water (board, end)
             || (sand_board_has_hexes (board) && crosses_river (board, start, end)));
}

double
sand_mobility_get_cost (const SandMobility *self, SandCell from, SandCell to)
{
  gboolean diagonal = to.shape == SAND_GRID_SQUARES && from.x != to.x && from.y != to.y;

  if (sand_grid_get (self->grid, to) & (SAND_GRID_WALL | SAND_GRID_BODY)
      || (diagonal
          && (sand_grid_get (self->grid, (SandCell){ from.x, to.y, to.shape })
              | sand_grid_get (self->grid, (SandCell){ to.x, from.y, to.shape }))
               & SAND_GRID_WALL))
    return INFINITY;

  return self->costs[get_ground (self, to)] + (is_in_zone (self, to) ? self->zone_cost : 0)
         + (sand_step_crosses_water (self->board, from, to) ? self->water_cost : 0);
}

SandHalt
sand_mobility_get_halt (const SandMobility *self, SandCell from, SandCell to, gboolean first)
{
  if (is_in_zone (self, from)
      && self->zones >= (!first                  ? SAND_ZONES_STOP
                         : is_in_zone (self, to) ? SAND_ZONES_RIGID
                                                 : SAND_ZONES_LOCKING))
    return SAND_HALT_ZONE;

  return !first && self->ends_move[get_ground (self, from)] ? SAND_HALT_GROUND : SAND_HALT_NONE;
}

/* Retreats */

typedef struct
{
  SandCell cell;
  int previous; /* an index, or -1 at the start */
  int steps;
  double stray; /* from the line straight back, summed over the way here */
} Footing;

static void
keep_straighter (GArray *footings, guint first, Footing next)
{
  for (Footing *rival = (Footing *) footings->data + first;
       rival < (Footing *) footings->data + footings->len; rival++)
    if (sand_cell_equal (rival->cell, next.cell))
      {
        if (next.stray < rival->stray - 0.001)
          *rival = next;
        return;
      }

  g_array_append_val (footings, next);
}

static gboolean
may_retreat (const SandMobility *self, SandCell from, SandCell to)
{
  return isfinite (sand_mobility_get_cost (self, from, to))
         && (!is_in_zone (self, to)
             || (self->friends_lift_zones && sand_grid_get (self->grid, to) & SAND_GRID_FRIEND));
}

/* Adds the cells one step beyond those from @first on. */
static void
spread (const SandMobility *self, GArray *footings, guint first, SandCell threat)
{
  SandCell from = g_array_index (footings, Footing, 0).cell, neighbours[SAND_MOST_NEIGHBOURS];
  double back = sand_cell_bearing (threat, from);
  guint end = footings->len;

  for (guint i = first; i < end; i++)
    {
      Footing last = g_array_index (footings, Footing, i);

      for (guint n = sand_cell_get_neighbours (last.cell, neighbours), j = 0; j < n; j++)
        if ((self->sidesteps
               ? sand_cell_distance (threat, neighbours[j]) > sand_cell_distance (threat, last.cell)
               : sand_cell_equal (neighbours[j], sand_cell_step (last.cell, back)))
            && may_retreat (self, last.cell, neighbours[j]))
          keep_straighter (
            footings, end,
            (Footing){ neighbours[j], (int) i, last.steps + 1,
                       last.stray
                         + fabs (sand_angle_between (back, sand_cell_bearing (from, neighbours[j]))) });
    }
}

GArray *
sand_mobility_dup_retreat (const SandMobility *self, SandCell from, SandCell threat, double facing, int most)
{
  g_autoptr (GArray) footings = g_array_new (FALSE, FALSE, sizeof (Footing));
  GArray *path = g_array_new (FALSE, FALSE, sizeof (SandCell));
  const Footing *all, *best;

  if (sand_cell_equal (from, threat))
    threat = sand_cell_step (from, facing);

  g_array_append_vals (footings, &(Footing){ from, -1, 0, 0 }, 1);
  for (guint first = 0, end = 1; most > 0 && first < end; most--, first = end, end = footings->len)
    spread (self, footings, first, threat);

  best = all = (const Footing *) footings->data;
  for (guint i = 1; i < footings->len; i++)
    if (sand_grid_is_free (self->grid, all[i].cell)
        && (all[i].steps > best->steps || all[i].stray < best->stray - 0.001))
      best = &all[i];

  for (; best->previous >= 0; best = &all[best->previous])
    g_array_prepend_val (path, best->cell);
  return path;
}
