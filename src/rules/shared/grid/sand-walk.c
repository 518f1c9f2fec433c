/* One piece's move from square to square.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-walk.h"

SandWalk *
sand_walk_new (SandPiece *piece, const SandGrid *grid, SandCell to)
{
  SandWalk *self = g_new (SandWalk, 1);
  g_autoptr (SandRoutes) routes = NULL;
  SandCell from;

  sand_get_cell (piece, &from);
  routes = sand_routes_new_towards (grid, from, to);
  *self =
    (SandWalk){ piece, grid, from, to, .path = sand_routes_dup_path (routes, to), .last = from, .at = from };
  self->length = self->path->len > 0 ? (int) self->path->len : sand_cell_distance (from, to);
  return self;
}

void
sand_walk_free (SandWalk *self)
{
  g_array_unref (self->path);
  g_free (self);
}

void
sand_walk_prefer (SandWalk *self, const SandGrid *stricter)
{
  g_autoptr (SandRoutes) routes = sand_routes_new (stricter, self->from, self->length);

  if (sand_routes_get_length (routes, self->to) == SAND_NO_ROUTE)
    return;

  g_array_unref (self->path);
  self->path = sand_routes_dup_path (routes, self->to);
}

/* Of the steps from @at that keep to a shortest way, the one that ends nearest to where @ways start. */
static SandCell
choose_step (const SandGrid *grid, const SandRoutes *ways, SandCell at)
{
  g_autoptr (SandRoutes) steps = sand_routes_new (grid, at, 1);
  SandPoint goal = sand_cell_get_centre (sand_routes_get_cell (ways, 0));
  SandCell best = sand_routes_retrace (ways, at, 1);

  for (guint i = 1; i < sand_routes_count_cells (steps); i++)
    {
      SandCell step = sand_routes_get_cell (steps, i);

      if (sand_routes_get_length (ways, step) == sand_routes_get_length (ways, best)
          && sand_point_distance (sand_cell_get_centre (step), goal)
               < sand_point_distance (sand_cell_get_centre (best), goal))
        best = step;
    }

  return best;
}

void
sand_walk_straighten (SandWalk *self)
{
  g_autoptr (SandRoutes) ways =
    self->path->len > 0 ? sand_routes_new (self->grid, self->to, self->length) : NULL;

  g_array_set_size (self->path, 0);
  for (SandCell at = self->from; !sand_cell_equal (at, self->to);)
    {
      at = ways != NULL && sand_routes_get_length (ways, at) != SAND_NO_ROUTE
             ? choose_step (self->grid, ways, at)
             : sand_cell_step (at, sand_cell_bearing (at, self->to));
      if (!sand_grid_contains (self->grid, at))
        break;
      g_array_append_val (self->path, at);
    }
}

gboolean
sand_walk_stays_on_map (SandResolution *r, const SandWalk *self)
{
  if (sand_grid_contains (self->grid, self->to))
    return TRUE;

  sand_refuse (r, N_ ("{piece} cannot move off the map."), self->piece);
  return FALSE;
}

SandPiece *
sand_find_blocker (SandAnyEntity entity, SandCell square, SandBlocksFunc blocks)
{
  SandGame *game = sand_get_game (entity);
  SandCell at;

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *piece = sand_game_get_piece (game, i);

      if (blocks (piece) && sand_get_cell (piece, &at) && sand_cell_equal (at, square)
          && sand_is_known_to_all (piece))
        return piece;
    }

  return NULL;
}

/* The first that bars the way which it would take on an empty board, or NULL. */
static SandPiece *
find_first_blocker (const SandWalk *self, SandBlocksFunc blocks)
{
  g_autoptr (SandGrid) bare = sand_grid_new_for (self->piece);
  g_autoptr (SandWalk) unhindered = sand_walk_new (self->piece, bare, self->to);
  SandPiece *blocker = NULL;

  while (blocker == NULL && sand_walk_step (unhindered))
    if (sand_grid_get (self->grid, unhindered->at) & (SAND_GRID_WALL | SAND_GRID_BODY))
      blocker = sand_find_blocker (self->piece, unhindered->at, blocks);

  return blocker;
}

gboolean
sand_walk_require_way (SandResolution *r, const SandWalk *self, SandBlocksFunc blocks, const char *citation)
{
  SandPiece *blocker;

  if (self->length == 0 || self->path->len > 0)
    return TRUE;

  blocker = find_first_blocker (self, blocks);
  if (blocker == NULL)
    return sand_require (r, FALSE, citation, N_ ("{piece} has no way to that square."), self->piece);

  return sand_require (r, FALSE, citation, N_ ("{piece} has no way to that square past {obstacle}."),
                       self->piece, blocker);
}

gboolean
sand_walk_step (SandWalk *self)
{
  if (self->gone == self->path->len)
    return FALSE;

  self->last = self->at;
  self->at = g_array_index (self->path, SandCell, self->gone++);
  return TRUE;
}

void
sand_face_cell (SandResolution *r, SandPiece *piece, SandCell from, SandCell towards)
{
  if (!sand_cell_equal (from, towards))
    sand_set_number (r, piece, KEY_FACING, sand_cell_bearing (from, towards));
}

void
sand_headline_walk (SandResolution *r, SandPiece *piece, int squares)
{
  sand_headline (r, NP_ ("{piece} moves {n} square", "{piece} moves {n} squares"), piece, squares);
}

void
sand_headline_allowance (SandResolution *r, SandPiece *piece, int squares)
{
  sand_headline (r, NP_ ("{piece} moves up to {n} square", "{piece} moves up to {n} squares"), piece,
                 squares);
}

int
sand_count_steps_on (const SandGrid *grid, SandPiece *mover, SandPoint to)
{
  g_autoptr (SandWalk) walk = sand_walk_new (mover, grid, sand_find_cell (mover, to));

  return walk->length;
}
