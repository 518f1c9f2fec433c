/* Where an automatic player moves a unit on a grid.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-grid.h"

/* In steps nearer to the goal: what each degree of cover is worth, and each enemy beyond the first next door.
 */
#define COVER_WORTH 0.3
#define CROWD_COST 0.4
#define UNROLLED_MOVE 8

/* The costs from a cell two moves along the cheapest way to @goal, so that a large map takes no longer. They
 * are over the bare ground, since the enemy may not stay where he is. NULL if there is no way. */
static SandWays *
survey (const SandMobility *bare, SandCell from, SandCell goal, double allowance)
{
  g_autoptr (SandWays) way = sand_ways_new_towards (bare, from, goal, TRUE);
  g_autoptr (GArray) path = sand_ways_dup_path (way, goal);
  guint ahead = 0;

  if (path->len == 0)
    return NULL;

  while (ahead + 1 < path->len
         && sand_ways_get_cost (way, g_array_index (path, SandCell, ahead)) < 2 * allowance)
    ahead++;
  goal = g_array_index (path, SandCell, ahead);
  return sand_ways_new (bare, goal, sand_ways_get_cost (way, goal) + allowance);
}

/* The survey ran backwards, so it counts the cell's own ground, which is behind one who stands there. */
static double
measure (const SandMobility *bare, const SandWays *costs, SandCell cell, SandCell goal)
{
  gsize ground = sand_board_get_ground (bare->board, cell) - sand_board_get_legend (bare->board)->grounds;

  return costs != NULL ? sand_ways_get_cost (costs, cell) - bare->costs[ground]
                       : sand_cell_distance (cell, goal);
}

static int
count_enemies_beside (const SandMobility *mobility, SandCell cell)
{
  SandCell neighbours[SAND_MOST_NEIGHBOURS];
  int count = 0;

  for (guint i = sand_cell_get_neighbours (cell, neighbours); i-- > 0;)
    count += (sand_grid_get (mobility->grid, neighbours[i]) & SAND_GRID_BODY) != 0;
  return count;
}

gboolean
custom_find_way_on_grid (SandPiece *unit, SandPoint goal, SandPoint *to)
{
  g_autoptr (SandMobility) mobility = custom_mobility_new (unit);
  double allowance = custom_get_known_allowance (unit), least = INFINITY;
  g_autoptr (SandMobility) bare = custom_mobility_new_bare (unit);
  g_autoptr (SandWays) costs = NULL;
  g_autoptr (GArray) cells = NULL;
  SandCell from, best;

  sand_get_cell (unit, &from);
  /* A move that has yet to be rolled goes as far as it can towards a cell well on the way. */
  allowance = allowance > 0 ? allowance : UNROLLED_MOVE;
  memset (bare->ends_move, 0, sizeof bare->ends_move);
  costs = survey (bare, from, sand_find_cell (unit, goal), allowance);
  cells = custom_dup_destinations (mobility, from, allowance);
  best = from;
  for (guint i = 0; i < cells->len; i++)
    {
      SandCell cell = g_array_index (cells, SandCell, i);
      double score = measure (bare, costs, cell, sand_find_cell (unit, goal))
                     - COVER_WORTH * sand_board_get_ground (mobility->board, cell)->cover
                     + CROWD_COST * MAX (count_enemies_beside (mobility, cell) - 1, 0);

      if (score < least)
        {
          least = score;
          best = cell;
        }
    }

  *to = sand_cell_get_centre (best);
  return !sand_cell_equal (best, from);
}
