/* A club's rules on a grid: moves, pushes, ranges and sight in squares.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-private.h"
#include "sand-task.h"

gboolean
custom_is_on_grid (SandPiece *piece)
{
  SandCell square;

  return sand_get_cell (piece, &square);
}

static gboolean
bars_way (SandPiece *unit, SandPiece *other)
{
  return sand_is_unit (other) && sand_are_enemies (unit, other) && sand_is_in_play (other)
         && sand_piece_get_carrier (other) == NULL && sand_knows_of (unit, other);
}

/* The board, with the enemies that @unit knows of and, unless it is NULL, @view shows. */
static SandGrid *
grid_new (SandPiece *unit, SandView *view)
{
  SandGame *game = sand_get_game (unit);
  SandGrid *grid = sand_grid_new_for (game);
  SandCell square;

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *piece = sand_game_get_piece (game, i);

      if (bars_way (unit, piece) && (view == NULL || sand_view_shows (view, piece))
          && sand_get_cell (piece, &square))
        sand_grid_mark (grid, square, SAND_GRID_BODY);
    }

  return grid;
}

int
custom_count_steps (SandView *view, SandPiece *unit, SandPoint to)
{
  g_autoptr (SandGrid) grid = grid_new (unit, view);

  sand_grid_unmark (grid, sand_find_cell (unit, to), SAND_GRID_BODY);
  return sand_count_steps_on (grid, unit, to);
}

static gboolean
is_flooded (SandPiece *unit, SandCell square)
{
  return sand_is_deep_water (sand_game_get_board (sand_get_game (unit)), sand_cell_get_centre (square));
}

static gboolean
is_rough (SandPiece *unit, SandCell square)
{
  return sand_is_rough (sand_game_get_board (sand_get_game (unit)), sand_cell_get_centre (square));
}

static void
walk_to (SandResolution *r, SandPiece *unit, SandCell to, int squares, gboolean rolled_for_open)
{
  g_autoptr (SandGrid) grid = grid_new (unit, NULL);
  g_autoptr (SandWalk) walk = NULL;
  gboolean held = (sand_grid_get (grid, to) & SAND_GRID_BODY) != 0;
  SandCell from, at;
  int gone = 0;

  sand_get_cell (unit, &from);
  sand_grid_unmark (grid, from, SAND_GRID_BODY);
  sand_grid_unmark (grid, to, SAND_GRID_BODY);
  walk = sand_walk_new (unit, grid, to);
  sand_walk_require_way (r, walk, NULL);
  sand_walk_straighten (walk);
  for (at = from; gone < squares && sand_walk_step (walk); gone++)
    {
      /* Water that the umpire has allowed it into does not stop it. */
      if (is_flooded (unit, walk->at) && !is_flooded (unit, from) && !is_flooded (unit, to))
        break;
      sand_face_cell (r, unit, at, walk->at);
      at = walk->at;
    }

  sand_require (r, !held || gone == 0 || !sand_cell_equal (at, to), NULL,
                N_ ("Nobody can stop in that square."));
  sand_require (r, !rolled_for_open || is_rough (unit, from) || !is_rough (unit, at), NULL,
                N_ ("{piece} rolled for open ground, and that is rough."), unit);
  sand_set_cell (r, unit, at);
  sand_headline_walk (r, unit, gone);
  if (gone < (int) walk->path->len)
    sand_announce (r, NULL, NP_ ("{piece} stops {n} square short", "{piece} stops {n} squares short"), unit,
                   (int) walk->path->len - gone);
}

void
custom_walk (SandResolution *r, SandPiece *unit, int squares, gboolean rough)
{
  gboolean rolled_for_open = sand_get_task (unit) == SAND_TASK_MOVE;

  sand_set_down (r, unit);
  sand_allow_move (r, unit, squares);
  if (sand_has_argument (r, ARG_TO))
    {
      sand_require_dry_land (r, sand_argument_point (r, ARG_TO), NULL);
      walk_to (r, unit, sand_find_cell (unit, sand_argument_point (r, ARG_TO)), squares, rolled_for_open);
      return;
    }

  sand_set_task (r, unit, rough ? SAND_TASK_ROUGH_MOVE : SAND_TASK_MOVE);
  sand_headline_allowance (r, unit, squares);
}

void
custom_push (SandResolution *r, SandPiece *unit, SandPiece *enemy, int squares)
{
  g_autoptr (SandGrid) grid = grid_new (unit, NULL);
  double bearing = sand_get_number (unit, KEY_FACING) + 180;
  SandCell at, threat;
  int gone = 0;

  sand_get_cell (unit, &at);
  if (sand_get_cell (enemy, &threat) && !sand_cell_equal (threat, at))
    bearing = sand_cell_bearing (threat, at);

  for (; gone < squares; gone++)
    {
      g_autoptr (SandRoutes) routes = sand_routes_new (grid, at, 1);
      SandCell next = sand_cell_step (at, bearing);

      if (sand_routes_get_length (routes, next) == SAND_NO_ROUTE || is_flooded (unit, next))
        break;
      at = next;
    }

  sand_set_cell (r, unit, at);
  sand_announce (r, NULL, NP_ ("{piece} falls back {n} square", "{piece} falls back {n} squares"), unit,
                 gone);
}

gboolean
custom_may_be_within (SandPiece *a, SandPiece *b, double reach)
{
  int squares = sand_count_cells (a, b);

  return squares != SAND_NO_ROUTE ? squares <= reach : sand_may_be_within (a, b, reach);
}

SandValue *
custom_supply_range (SandRequest *request)
{
  int squares = sand_count_cells (sand_request_get_piece (request, ARG_PIECE),
                                  sand_request_get_piece (request, ARG_TARGET));

  return squares != SAND_NO_ROUTE ? sand_value_new_number (squares) : sand_supply_range (request);
}

SandValue *
custom_supply_sight (SandRequest *request)
{
  SandPiece *piece = sand_request_get_piece (request, ARG_PIECE);
  SandCell from, to;

  if (sand_get_cell (piece, &from) && sand_get_cell (sand_request_get_piece (request, ARG_TARGET), &to))
    {
      g_autoptr (SandGrid) grid = sand_grid_new_for (piece);

      if (!sand_grid_sees (grid, from, to))
        return sand_value_new_boolean (FALSE);
    }

  return sand_supply_sight (request);
}
