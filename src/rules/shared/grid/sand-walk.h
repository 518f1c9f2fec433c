/* One piece's move from square to square: the way that it takes, and how far along that it has come. A game
 * adds what is in the way, how far the piece may go, and what happens at each step:
 *
 *   while (sand_walk_step (walk))
 *     sand_set_cell (r, walk->piece, walk->at);
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-grid-pieces.h"

/* Whether a piece is of a sort, and in a state, to be in the way. */
typedef gboolean (*SandBlocksFunc) (SandPiece *piece);

typedef struct
{
  SandPiece *piece;
  const SandGrid *grid; /* borrowed */
  SandCell from, to;
  int length;   /* what it counts as: the steps of the way there or, with no way, the straight distance */
  GArray *path; /* each SandCell after @from; empty if there is no way */

  guint gone;        /* the steps taken */
  SandCell last, at; /* the two ends of the latest */
} SandWalk;

/* By a shortest way on @grid, from the square that @piece is in. */
SandWalk *sand_walk_new (SandPiece *piece, const SandGrid *grid, SandCell to);
void sand_walk_free (SandWalk *self);

/* Of the shortest ways, these take one that is open on @stricter too if there is any, and the one that keeps
 * nearest to where it is going. With no way, the second makes a straight line, for the umpire to allow. */
void sand_walk_prefer (SandWalk *self, const SandGrid *stricter);
void sand_walk_straighten (SandWalk *self);

/* Refuses a walk that ends off the map, and objects to one that has no way. Each gives whether all is well.
 */
gboolean sand_walk_stays_on_map (SandResolution *r, const SandWalk *self);
gboolean
sand_walk_require_way (SandResolution *r, const SandWalk *self, SandBlocksFunc blocks, const char *citation);
/* The piece in @square that @blocks, or NULL. It is never a hidden one, so it can be named to anybody. */
SandPiece *sand_find_blocker (SandAnyEntity entity, SandCell square, SandBlocksFunc blocks);

/* Goes on by one square of the path, without moving the piece. FALSE if there is none left. */
gboolean sand_walk_step (SandWalk *self);

/* Turns a piece that stands at @from, unless the squares are the same. */
void sand_face_cell (SandResolution *r, SandPiece *piece, SandCell from, SandCell towards);
/* The headlines of a move that has been made, and of one that is left to be made on the table. */
void sand_headline_walk (SandResolution *r, SandPiece *piece, int squares);
void sand_headline_allowance (SandResolution *r, SandPiece *piece, int squares);

/* For SandKindInfo.count_steps, given what is in the mover's way. */
int sand_count_steps_on (const SandGrid *grid, SandPiece *mover, SandPoint to);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandWalk, sand_walk_free)
