/* What the map can tell the rules: range, sight, cover and the going. Every rule works without it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-troops.h"

/* What a move's "ground" can be. */
typedef enum
{
  SAND_GOING_OPEN,
  SAND_GOING_ROUGH,
} SandGoing;

extern const SandChoice sand_goings[];

/* Near enough to board, enter, join or work on something, in inches. */
#define SAND_ARMS_LENGTH 3.0

/* A piece's footprint. FALSE unless the game follows the map and the piece is on it. */
gboolean sand_locate (SandPiece *piece, SandBox *box);
/* The gap from edge to edge, to a tenth of an inch. FALSE if the map cannot tell. */
gboolean sand_measure (SandPiece *a, SandPiece *b, double *range);
/* Whether they are within @inches, or the map cannot tell. */
gboolean sand_may_be_within (SandPiece *a, SandPiece *b, double inches);

/* FALSE only if the map shows a wood, a hill or a building in between. */
gboolean sand_can_see (SandPiece *from, SandPiece *to);
/* From what it is in, or else from the ground under its centre. */
SandCover sand_get_cover (SandPiece *piece);
/* A wall, hedge, fence, trench, wire or dry watercourse. */
gboolean sand_is_obstacle (const SandTerrain *terrain);
/* Whether one of those or a river lies between them. */
gboolean sand_is_behind_obstacle (SandPiece *from, SandPiece *to);

gboolean sand_is_rough (SandPiece *piece, SandPoint point);
/* Whether a straight move crosses a hedge, fence, trench or wire, which makes it rough going. */
gboolean sand_must_climb (SandPiece *piece, SandPoint from, SandPoint to);
/* The same for a move of the argument "piece". @to may be NULL. */
gboolean sand_means_to_climb (SandRequest *request, const SandValue *to);
/* Terrain of the rule set's own that bars a straight move of @piece, or NULL. */
const SandTerrain *sand_find_closed_ground (SandPiece *piece, SandPoint from, SandPoint to);
/* Terrain that ends a move, and that a straight one goes into and out of again; else NULL. */
const SandTerrain *sand_find_ground_that_halts (const SandBoard *board, SandPoint from, SandPoint to);
gboolean sand_is_water (const SandBoard *board, SandPoint point);
/* Water with no ford or bridge. */
gboolean sand_is_deep_water (const SandBoard *board, SandPoint point);

/* For SandArgument.supply, from the arguments "piece" and "target". */
SandValue *sand_supply_range (SandRequest *request);
SandValue *sand_supply_sight (SandRequest *request);
/* For SandArgument.matters: whether "piece" is on a map that the game follows. */
gboolean sand_matters_on_map (SandRequest *request);
