/* What the games on squares share.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-grid-pieces.h"

gboolean
sand_follows_grid (SandAnyEntity entity)
{
  SandGame *game = sand_get_game (entity);

  return sand_game_follows_map (game) && sand_board_is_grid (sand_game_get_board (game));
}

SandCell
sand_find_cell (SandAnyEntity entity, SandPoint point)
{
  return sand_board_find_cell (sand_game_get_board (sand_get_game (entity)), point);
}

char *
sand_dup_cell_reference (SandAnyEntity entity, SandCell cell)
{
  return sand_board_dup_reference (sand_game_get_board (sand_get_game (entity)), cell);
}

gboolean
sand_get_cell (SandPiece *piece, SandCell *square)
{
  SandBox box = { 0 };
  gboolean placed = piece != NULL && sand_piece_get_box (piece, &box) && sand_follows_grid (piece)
                    && sand_board_contains (sand_game_get_board (sand_get_game (piece)), box.centre);

  *square = piece != NULL ? sand_find_cell (piece, box.centre) : (SandCell){ 0 };
  return placed;
}

void
sand_set_cell (SandResolution *r, SandPiece *piece, SandCell square)
{
  sand_set_point (r, piece, KEY_AT, sand_cell_get_centre (square));
}

SandGrid *
sand_grid_new_for (SandAnyEntity entity)
{
  return sand_grid_new (sand_game_get_board (sand_get_game (entity)));
}

int
sand_count_cells (SandPiece *a, SandPiece *b)
{
  SandCell from, to;

  return sand_get_cell (a, &from) && sand_get_cell (b, &to) ? sand_cell_distance (from, to) : SAND_NO_ROUTE;
}

typedef struct
{
  SandPiece *piece;
  SandCell square;
} Placed;

static Placed
locate (SandPiece *piece)
{
  Placed placed = { .piece = piece };

  sand_get_cell (piece, &placed.square);
  return placed;
}

static int
compare_placed (gconstpointer first, gconstpointer second)
{
  const Placed *a = first, *b = second;
  int order = sand_cell_compare (a->square, b->square);

  return order != 0 ? order : strcmp (sand_get_id (a->piece), sand_get_id (b->piece));
}

int
sand_compare_by_cell (SandPiece *a, SandPiece *b)
{
  Placed first = locate (a), second = locate (b);

  return compare_placed (&first, &second);
}

void
sand_sort_by_cell (GPtrArray *pieces)
{
  g_autoptr (GArray) placed = g_array_sized_new (FALSE, FALSE, sizeof (Placed), pieces->len);

  g_array_set_size (placed, pieces->len);
  for (guint i = 0; i < pieces->len; i++)
    g_array_index (placed, Placed, i) = locate (pieces->pdata[i]);
  g_array_sort (placed, compare_placed);
  for (guint i = 0; i < pieces->len; i++)
    pieces->pdata[i] = g_array_index (placed, Placed, i).piece;
}

void
sand_move_regardless (SandResolution *r, SandPiece *piece)
{
  const SandBoard *board = sand_game_get_board (sand_get_game (piece));
  SandPoint to = sand_argument_point (r, ARG_TO);

  if (board != NULL && !sand_board_contains (board, to))
    {
      sand_refuse (r, N_ ("{piece} cannot move off the map."), piece);
      return;
    }

  if (sand_has (piece, KEY_WITH))
    sand_set (r, piece, KEY_WITH, NULL);
  sand_set_point (r, piece, KEY_AT, to);
  if (sand_board_is_grid (board))
    {
      g_autofree char *reference = sand_dup_cell_reference (piece, sand_find_cell (piece, to));

      sand_headline (r, N_ ("Put in {cell}: {piece}"), reference, piece);
    }
  else
    sand_headline (r, N_ ("{piece} moved"), piece);
}

gboolean
sand_may_touch (SandPiece *a, SandPiece *b)
{
  g_autoptr (SandGrid) grid = NULL;
  SandCell from, to;

  if (!sand_get_cell (a, &from) || !sand_get_cell (b, &to))
    return TRUE;
  if (sand_cell_distance (from, to) > 1)
    return FALSE;

  grid = sand_grid_new_for (a);
  return sand_grid_touches (grid, from, to);
}

gboolean
sand_stands_in_cover (SandPiece *piece)
{
  SandCell square;

  return sand_get_cell (piece, &square)
         && sand_board_get_ground (sand_game_get_board (sand_get_game (piece)), square)->cover
              != SAND_COVER_NONE;
}

SandValue *
sand_supply_cells (SandRequest *request)
{
  int squares = sand_count_cells (sand_request_get_piece (request, ARG_PIECE),
                                  sand_request_get_piece (request, ARG_TARGET));

  return squares != SAND_NO_ROUTE ? sand_value_new_int (squares) : NULL;
}

gboolean
sand_matters_on_grid (SandRequest *request)
{
  SandCell square;

  return sand_get_cell (sand_request_get_piece (request, ARG_PIECE), &square);
}

gboolean
sand_matters_off_grid (SandRequest *request)
{
  return !sand_matters_on_grid (request);
}

void
sand_grid_marks_set (const SandGrid *grid, guint8 *marks, SandCell square, SandCellMarks mark)
{
  if (sand_grid_contains (grid, square))
    marks[square.y * sand_grid_get_width (grid) + square.x] |= mark;
}

void
sand_grid_marks_add_reach (const SandGrid *grid, guint8 *marks, SandCell from, int near, int far)
{
  g_autoptr (SandRoutes) routes = sand_routes_new (grid, from, far);

  for (guint i = 1; i < sand_routes_count_cells (routes); i++)
    {
      SandCell square = sand_routes_get_cell (routes, i);

      if (sand_grid_is_free (grid, square))
        sand_grid_marks_set (grid, marks, square,
                             sand_routes_get_length (routes, square) <= near ? SAND_CELL_IN_REACH
                                                                             : SAND_CELL_AT_A_STRETCH);
    }
}

void
sand_grid_marks_add_sight (const SandGrid *grid, guint8 *marks, SandCell from, double facing)
{
  for (int y = 0; y < sand_grid_get_height (grid); y++)
    for (int x = 0; x < sand_grid_get_width (grid); x++)
      {
        SandCell square = { x, y, from.shape };

        if (!(sand_grid_get (grid, square) & SAND_GRID_WALL)
            && (facing < 0 || sand_cell_faces (from, facing, square)) && sand_grid_sees (grid, from, square))
          sand_grid_marks_set (grid, marks, square, SAND_CELL_IN_SIGHT);
      }
}

void
sand_keep_in_cell (SandResolution *r, SandEntity *entity)
{
  const SandBoard *board = sand_game_get_board (sand_get_game (entity));

  if (SAND_IS_PIECE (entity) && sand_has (entity, KEY_AT) && board != NULL && sand_board_is_grid (board))
    sand_set_cell (r, SAND_PIECE (entity), sand_find_cell (entity, sand_get_point (entity, KEY_AT)));
}

static void
audit (SandAudit *audit, SandGame *game)
{
  const SandBoard *board = sand_game_get_board (game);

  if (board != NULL && !sand_board_is_grid (board))
    sand_warn (
      audit, sand_game_get_entity (game, SAND_SCOPE_MAP), NULL, NULL,
      N_ ("This game is played on squares, so a map without “squares” supplies no ranges or sight."));

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *piece = sand_game_get_piece (game, i);
      SandCell square;

      if (sand_has (piece, KEY_AT) && sand_get_cell (piece, &square)
          && sand_board_get_square (board, square.x, square.y) >= SAND_GROUND_WATER)
        sand_warn (audit, piece, KEY_AT, NULL, N_ ("{piece} is in a square where nothing can stand."), piece);
    }
}

void
sand_add_grid (SandRules *rules)
{
  static const SandChapter chapter = { .settle = sand_keep_in_cell, .audit = audit };

  sand_rules_add_chapter (rules, &chapter);
}
