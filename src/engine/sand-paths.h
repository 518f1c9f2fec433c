/* Exact odds for a rule that goes in stages. Every way that the dice could fall is carried through a stage
 * together, and then the paths that agree on all that the rule still needs are merged.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-formula.h"
#include "sand-resolution.h"

typedef struct _SandPaths SandPaths;

/* Whether the working is kept, whether the run is only for odds, and whether any of its dice are real. */
gboolean sand_keeps_working (SandResolution *r);
gboolean sand_wants_odds (SandResolution *r);
gboolean sand_has_real_dice (SandResolution *r);
/* Counts work besides dice, in about the units of one, so that odds can stop in time. */
void sand_count_work (SandResolution *r, guint work);

typedef enum
{
  SAND_BUDGET_STEPS,
  SAND_BUDGET_DICE,
  SAND_N_BUDGETS,
} SandBudget;

/* Adds to a count that is kept for the whole run, and gives what it has come to. */
guint64 sand_spend (SandResolution *r, SandBudget budget, guint amount);

/* One path, with nothing in it; or NULL if this run follows only one. @state is where each stage finds its
 * path's slots, and leaves them. */
SandPaths *sand_paths_new (SandResolution *r, SandDatum *state);
void sand_paths_free (SandPaths *self);

/* Runs @stage for every path, and for every result of any dice that it rolls. It may change the game. Only
 * the slots in @kept are there for the next stage. */
void sand_paths_advance (SandPaths *self, void (*stage) (gpointer data), gpointer data, const GArray *kept);
/* For a stage that weighs its dice itself: the state as it now stands follows with this chance. Gives FALSE
 * once there are too many paths. */
gboolean sand_paths_branch (SandPaths *self, double chance);
/* Whether there were too many, so that the odds will be sampled and the rule may stop. */
gboolean sand_paths_have_overflowed (SandPaths *self);
/* States the outcome of each path: the word in @slot, or unless it is @named, the number. */
void sand_paths_conclude (SandPaths *self, guint slot, gboolean named);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandPaths, sand_paths_free)
