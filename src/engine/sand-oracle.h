/* What picks the results of trial runs, and keeps count of where they lead.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-resolution.h"

typedef struct
{
  const char *name; /* NULL when the outcome is the number */
  int number;
  int rank; /* its place among the action's outcomes */
  double weight;
} SandTally;

typedef struct
{
  GArray *forks; /* the rolls on the path being walked */
  guint depth;
  gboolean overflowed; /* too deep, too wide or too long to walk */
  gboolean sampling;
  gboolean merging; /* the rule walks its own paths; see sand-paths.h */
  GRand *random;
  guint64 work, most_work;

  GArray *tallies;    /* of SandTally */
  GPtrArray *answers; /* the SandArgument of each question that a player would be asked; may be NULL */
} SandOracle;

void sand_oracle_init (SandOracle *self);
void sand_oracle_clear (SandOracle *self);
void sand_oracle_start_over (SandOracle *self, gboolean sampling);

/* @left is as for sand_draw_card(), or NULL. With @pass_only, any face that passes or fails stands for all.
 */
int
sand_oracle_roll (SandOracle *self, const SandDice *dice, gboolean pass_only, const int *left, int n_left);
/* Picks a margin for those pools whose hits are negative, and fills them in. */
void sand_oracle_contest (SandOracle *self, SandPool *pools, guint n_pools);
/* For sand_dice_throw(), with the oracle as @data. */
int sand_oracle_pick_face (gpointer data, int n_faces);

double sand_oracle_weigh_path (SandOracle *self);
/* FALSE once every path has been walked. */
gboolean sand_oracle_turn_to_next_path (SandOracle *self);
/* FALSE once it has overflowed. */
gboolean sand_oracle_spend (SandOracle *self, guint work);
void sand_oracle_tally (SandOracle *self, const char *name, int number, double weight);
