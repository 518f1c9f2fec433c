/* What any automatic player on a measured table needs: who stands where, and where each piece should go.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-player.h"
#include "sand-post-index.h"
#include "sand-table-facts.h"

G_BEGIN_DECLS

/* A place that scores. */
typedef struct
{
  SandPoint at;
  int points;
  SandPiece *building;        /* either this… */
  const SandTerrain *terrain; /* …or this */
} SandGoal;

typedef struct
{
  SandPlayer *player;
  SandGame *game;
  GArray *friends, *enemies; /* of SandPost */
  GArray *goals;             /* of SandGoal */
  GArray *prizes;            /* of SandPost: the enemy vehicles that the scenario pays for destroying */
  SandPostIndex *friend_index, *enemy_index;
  GHashTable *to_destroy, *to_bring_off; /* sets of ids */
} SandFront;

/* Good until something moves. Empty if the game does not follow a map. */
SandFront *sand_front_new (SandPlayer *player);
void sand_front_free (SandFront *self);

/* Up to @most enemy units within @inches, nearest first. Gives how many. */
guint sand_front_find_enemies (SandFront *self,
                               const SandPost *post,
                               double inches,
                               const SandPost **found,
                               guint most);

/* The place that is most worth a unit's while, given its friends; NULL if nothing scores. */
const SandGoal *sand_front_choose_goal (SandFront *self, const SandPost *post);
gboolean sand_goal_holds (const SandGoal *goal, const SandPost *post);
/* Where a unit should march next: for @goal, or with NULL for the nearest enemy, by way of a ford or bridge
 * and into any cover that is at hand. FALSE if it should stay. */
gboolean sand_front_find_way (SandFront *self, const SandPost *post, const SandGoal *goal, SandPoint *to);

/* Whether the scenario pays for bringing a piece off the table. */
gboolean sand_front_must_leave (SandFront *self, SandPiece *piece);
/* Takes one step for a train or a boat: it carries its passengers towards their goal and sets them down,
 * mends cut track, or makes for the table's edge if it must leave. A piece of any kind can do the last. */
gboolean sand_front_run_errand (SandFront *self, const SandPost *post);
/* Takes a unit into the building that it holds, or that it has stopped beside with an enemy near. */
gboolean sand_front_take_shelter (SandFront *self, const SandPost *post, const SandGoal *goal);

/* For SandStrategy.has_fallen. */
gboolean sand_has_fallen (SandPiece *piece);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandFront, sand_front_free)

G_END_DECLS
