/* Range, sight, cover and the going, read from the map.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-table-facts.h"

#include <math.h>

#include "sand-building-index.h"

const SandChoice sand_goings[] = { { "open", N_ ("Open") }, { "rough", N_ ("Rough") }, {} };

/* Troops this close to a wall, a hedge or a fence are lining it. */
#define WALL_REACH 1.0

gboolean
sand_locate (SandPiece *piece, SandBox *box)
{
  return sand_game_follows_map (sand_get_game (piece)) && sand_piece_get_box (piece, box);
}

/* Those inside something are measured from its walls. */
static gboolean
locate_outside (SandPiece *piece, SandBox *box)
{
  SandPiece *shelter = sand_get_shelter (piece);

  return sand_locate (shelter != NULL ? shelter : piece, box);
}

gboolean
sand_measure (SandPiece *a, SandPiece *b, double *range)
{
  SandBox from, to;

  if (!locate_outside (a, &from) || !locate_outside (b, &to))
    return FALSE;

  *range = round (sand_box_distance (&from, &to, NULL, NULL) * 10) / 10;
  return TRUE;
}

gboolean
sand_may_be_within (SandPiece *a, SandPiece *b, double inches)
{
  double range;

  return !sand_measure (a, b, &range) || range <= inches;
}

static SandBounds
bounds_of_line (SandPoint a, SandPoint b)
{
  return (SandBounds){ MIN (a.x, b.x), MIN (a.y, b.y), MAX (a.x, b.x), MAX (a.y, b.y) };
}

static gboolean
blocks_sight (const SandTerrain *terrain, SandPoint from, SandPoint to)
{
  if (terrain->ground != NULL ? !terrain->ground->blocks_sight
                              : terrain->kind != SAND_TERRAIN_WOOD && terrain->kind != SAND_TERRAIN_HILL)
    return FALSE;

  return sand_path_crosses (&terrain->path, from, to) && !sand_terrain_contains (terrain, from)
         && !sand_terrain_contains (terrain, to);
}

gboolean
sand_can_see (SandPiece *from, SandPiece *to)
{
  SandGame *game = sand_get_game (from);
  const SandBoard *board = sand_game_get_board (game);
  g_autoptr (GPtrArray) near = NULL;
  SandBox a, b;

  if (!locate_outside (from, &a) || !locate_outside (to, &b))
    return TRUE;

  near = sand_board_dup_terrain_in (board, bounds_of_line (a.centre, b.centre));
  for (guint i = 0; i < near->len; i++)
    if (blocks_sight (near->pdata[i], a.centre, b.centre))
      return FALSE;

  return sand_find_building_between (game, a.centre, b.centre) == NULL;
}

static SandCover
get_usual_cover (SandTerrainKind kind)
{
  switch (kind)
    {
    case SAND_TERRAIN_WALL:
    case SAND_TERRAIN_TRENCH:
      return SAND_COVER_HARD;
    case SAND_TERRAIN_WOOD:
    case SAND_TERRAIN_PALMS:
    case SAND_TERRAIN_SCRUB:
    case SAND_TERRAIN_GULLY:
    case SAND_TERRAIN_HEDGE:
    case SAND_TERRAIN_FENCE:
      return SAND_COVER_SOFT;
    default:
      return SAND_COVER_NONE;
    }
}

static SandCover
get_terrain_cover (const SandTerrain *terrain, SandPoint point)
{
  SandCover cover = terrain->ground != NULL ? terrain->ground->cover : get_usual_cover (terrain->kind);
  double gap = INFINITY;

  if (cover == SAND_COVER_NONE)
    return cover;
  if (terrain->kind >= SAND_TERRAIN_FENCE && terrain->kind <= SAND_TERRAIN_WALL)
    sand_path_project (&terrain->path, point, &gap);

  return gap <= WALL_REACH || sand_terrain_contains (terrain, point) ? cover : SAND_COVER_NONE;
}

SandCover
sand_get_cover (SandPiece *piece)
{
  SandGame *game = sand_get_game (piece);
  const SandBoard *board = sand_game_get_board (game);
  SandPiece *shelter = sand_is_structure (piece) ? piece : sand_get_shelter (piece);
  g_autoptr (GPtrArray) near = NULL;
  SandCover cover = SAND_COVER_NONE;
  SandBox box;

  if (shelter != NULL && sand_is_vehicle (shelter))
    return sand_get_boolean (shelter, KEY_ARMOURED) ? SAND_COVER_HARD : SAND_COVER_SOFT;
  if (shelter != NULL)
    return SAND_COVER_HARD;
  if (!sand_locate (piece, &box))
    return SAND_COVER_NONE;
  if (sand_find_ruin_at (game, box.centre) != NULL)
    return SAND_COVER_HARD;
  if (sand_board_is_grid (board))
    cover = sand_board_get_ground (board, sand_board_find_cell (board, box.centre))->cover;

  near =
    sand_board_dup_terrain_in (board, (SandBounds){ box.centre.x - WALL_REACH, box.centre.y - WALL_REACH,
                                                    box.centre.x + WALL_REACH, box.centre.y + WALL_REACH });
  for (guint i = 0; i < near->len; i++)
    {
      SandCover here = get_terrain_cover (near->pdata[i], box.centre);

      cover = MAX (cover, here);
    }

  return cover;
}

gboolean
sand_is_obstacle (const SandTerrain *terrain)
{
  return terrain->kind == SAND_TERRAIN_GULLY
         || (terrain->kind >= SAND_TERRAIN_TRENCH && terrain->kind <= SAND_TERRAIN_WALL);
}

gboolean
sand_is_behind_obstacle (SandPiece *from, SandPiece *to)
{
  const SandBoard *board = sand_game_get_board (sand_get_game (from));
  SandBox a, b;

  if (!sand_locate (from, &a) || !sand_locate (to, &b))
    return FALSE;

  for (guint i = 0; i < sand_board_get_n_terrain (board); i++)
    {
      const SandTerrain *terrain = sand_board_get_terrain (board, i);

      if ((sand_is_obstacle (terrain) || terrain->kind == SAND_TERRAIN_RIVER)
          && sand_path_crosses (&terrain->path, a.centre, b.centre))
        return TRUE;
    }

  return FALSE;
}

static gboolean
is_on (const SandBoard *board, SandTerrainKind kind, SandPoint point)
{
  return sand_board_find_terrain (board, kind, point) != NULL;
}

static gboolean
is_slow (const SandTerrain *terrain)
{
  if (terrain->ground != NULL)
    return terrain->ground->cost > 1;

  switch (terrain->kind)
    {
    case SAND_TERRAIN_ROUGH:
    case SAND_TERRAIN_MARSH:
    case SAND_TERRAIN_SCRUB:
    case SAND_TERRAIN_GULLY:
    case SAND_TERRAIN_FORD:
    case SAND_TERRAIN_WOOD:
    case SAND_TERRAIN_TRENCH:
    case SAND_TERRAIN_WIRE:
    case SAND_TERRAIN_FENCE:
    case SAND_TERRAIN_HEDGE:
      return TRUE;
    default:
      return FALSE;
    }
}

static gboolean
has_costs (const SandTerrain *terrain)
{
  return terrain->ground != NULL && terrain->ground->costs != NULL;
}

static gboolean
is_slow_for_all (const SandTerrain *terrain)
{
  return !has_costs (terrain) && is_slow (terrain);
}

static gboolean
is_slow_for (const SandTerrain *terrain, SandPiece *piece)
{
  const SandNode *own = has_costs (terrain) ? sand_node_lookup (sand_value_get_tree (terrain->ground->costs),
                                                                sand_kind_get_name (sand_get_kind (piece)))
                                            : NULL;
  double cost;

  return own != NULL && sand_number_parse (own->text, &cost, NULL) ? cost > 1 : is_slow (terrain);
}

gboolean
sand_is_rough (SandPiece *piece, SandPoint point)
{
  const SandBoard *board = sand_game_get_board (sand_get_game (piece));
  const SandTerrain *by_kind = sand_board_search_terrain (board, has_costs, point);

  return (sand_board_search_terrain (board, is_slow_for_all, point) != NULL
          || (by_kind != NULL && is_slow_for (by_kind, piece)))
         && !is_on (board, SAND_TERRAIN_ROAD, point) && !is_on (board, SAND_TERRAIN_BRIDGE, point);
}

gboolean
sand_must_climb (SandPiece *piece, SandPoint from, SandPoint to)
{
  const SandBoard *board = sand_game_get_board (sand_get_game (piece));
  g_autoptr (GPtrArray) near = sand_board_dup_terrain_in (board, bounds_of_line (from, to));

  for (guint i = 0; i < near->len; i++)
    {
      const SandTerrain *terrain = near->pdata[i];

      if (terrain->kind >= SAND_TERRAIN_TRENCH && terrain->kind <= SAND_TERRAIN_WALL
          && is_slow_for (terrain, piece) && sand_path_crosses (&terrain->path, from, to))
        return TRUE;
    }

  return FALSE;
}

gboolean
sand_means_to_climb (SandRequest *request, const SandValue *to)
{
  SandPiece *piece = sand_request_get_piece (request, ARG_PIECE);
  const SandBoard *board = sand_game_get_board (sand_request_get_game (request));
  SandBox box;

  return piece != NULL && to != NULL && sand_locate (piece, &box) && !sand_board_is_grid (board)
         && sand_must_climb (piece, box.centre, sand_value_get_point (to));
}

static gboolean
is_water (const SandTerrain *terrain)
{
  return terrain->kind == SAND_TERRAIN_RIVER || terrain->kind == SAND_TERRAIN_LAKE;
}

static gboolean
is_deep (const SandTerrain *terrain)
{
  return is_water (terrain) && (terrain->ground == NULL || terrain->ground->impassable);
}

static gboolean
is_closed_to (const SandTerrain *terrain, SandPiece *piece)
{
  const SandGround *ground = terrain->ground;

  for (guint i = 0; ground != NULL && i < sand_value_get_length (ground->closed_to); i++)
    {
      g_autofree char *kind =
        sand_word_normalize (sand_value_get_text (sand_value_get_item (ground->closed_to, i)));

      if (g_str_equal (kind, sand_kind_get_name (sand_get_kind (piece))))
        return TRUE;
    }

  return ground != NULL && ground->impassable && !is_water (terrain);
}

const SandTerrain *
sand_find_closed_ground (SandPiece *piece, SandPoint from, SandPoint to)
{
  const SandBoard *board = sand_game_get_board (sand_get_game (piece));
  g_autoptr (GPtrArray) near = sand_board_dup_terrain_in (board, bounds_of_line (from, to));

  for (guint i = 0; i < near->len; i++)
    {
      const SandTerrain *terrain = near->pdata[i];

      if (is_closed_to (terrain, piece) && !sand_terrain_contains (terrain, from)
          && (sand_terrain_contains (terrain, to) || sand_path_crosses (&terrain->path, from, to)))
        return terrain;
    }

  return NULL;
}

const SandTerrain *
sand_find_ground_that_halts (const SandBoard *board, SandPoint from, SandPoint to)
{
  g_autoptr (GPtrArray) near = sand_board_dup_terrain_in (board, bounds_of_line (from, to));

  for (guint i = 0; i < near->len; i++)
    {
      const SandTerrain *terrain = near->pdata[i];

      if (terrain->ground != NULL && terrain->ground->ends_move && !sand_terrain_contains (terrain, from)
          && !sand_terrain_contains (terrain, to) && sand_path_crosses (&terrain->path, from, to))
        return terrain;
    }

  return NULL;
}

gboolean
sand_is_water (const SandBoard *board, SandPoint point)
{
  return sand_board_search_terrain (board, is_water, point) != NULL;
}

gboolean
sand_is_deep_water (const SandBoard *board, SandPoint point)
{
  return sand_board_search_terrain (board, is_deep, point) != NULL && !is_on (board, SAND_TERRAIN_FORD, point)
         && !is_on (board, SAND_TERRAIN_BRIDGE, point);
}

SandValue *
sand_supply_range (SandRequest *request)
{
  SandPiece *piece = sand_request_get_piece (request, ARG_PIECE);
  SandPiece *target = sand_request_get_piece (request, ARG_TARGET);
  double range;

  if (piece == NULL || target == NULL || !sand_measure (piece, target, &range))
    return NULL;

  return sand_value_new_number (range);
}

SandValue *
sand_supply_sight (SandRequest *request)
{
  SandPiece *piece = sand_request_get_piece (request, ARG_PIECE);
  SandPiece *target = sand_request_get_piece (request, ARG_TARGET);

  return piece != NULL && target != NULL ? sand_value_new_boolean (sand_can_see (piece, target)) : NULL;
}

gboolean
sand_matters_on_map (SandRequest *request)
{
  SandPiece *piece = sand_request_get_piece (request, ARG_PIECE);
  SandBox box;

  return piece != NULL && sand_locate (piece, &box);
}
