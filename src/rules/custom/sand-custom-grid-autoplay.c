/* Where an automatic player moves a unit on a grid.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-grid.h"

/* In steps nearer to the goal: what each degree of cover is worth, and each enemy beyond the first next door.
 */
#define COVER_WORTH 0.3
#define CROWD_COST 0.4

/* Each SandCell of the cheapest way over the bare ground, since the enemy may not stay where he is. */
static GArray *
dup_way (SandPiece *unit, SandCell from, SandCell goal)
{
  g_autoptr (SandMobility) bare = custom_mobility_new_bare (unit);
  g_autoptr (SandWays) ways = sand_ways_new_towards (bare, from, goal, TRUE);
  GArray *path = sand_ways_dup_path (ways, goal);

  if (path->len == 0)
    g_array_append_val (path, goal);
  return path;
}

/* The steps to the goal for one who joins the way where it suits him, within @sight cells of its start. */
static double
measure (GArray *way, guint sight, SandCell cell)
{
  double least = INFINITY;

  for (guint i = 0; i < MIN (way->len, sight); i++)
    least = MIN (least, 1.1 * sand_cell_distance (cell, g_array_index (way, SandCell, i)) + way->len - 1 - i);
  return least;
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
  g_autoptr (GArray) way = NULL;
  g_autoptr (GArray) cells = NULL;
  SandCell from, best;

  sand_get_cell (unit, &from);
  way = dup_way (unit, from, sand_find_cell (unit, goal));
  /* A move that has yet to be rolled goes as far as it can towards a cell well on the way. */
  cells = custom_dup_destinations (mobility, from, allowance > 0 ? allowance : 12);
  best = from;
  for (guint i = 0; i < cells->len; i++)
    {
      SandCell cell = g_array_index (cells, SandCell, i);
      double score = measure (way, 2 * (guint) sand_cell_distance (from, cell) + 1, cell)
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
