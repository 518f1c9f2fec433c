/* One run of an action’s steps, whether it follows the dice or all the ways that they could fall.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-custom-use.h"
#include "sand-paths.h"
#include "sand-throw.h"

typedef struct
{
  SandPaths *paths; /* NULL when only one is followed */
  GArray *kept;     /* with paths, the slots that are still needed */
  SandDatum *slots;
  gboolean for_odds;
  gboolean at_structure;
  gboolean is_looping; /* on any path */
  gboolean has_stated_odds;
  int n_dice;
  SandAudience audience; /* of the outcome */
  gboolean has_outcome;
  const char *sequel; /* the last result or answer after it that every witness knows of */
} CustomRun;

typedef struct
{
  double add;
  int dice;
} CustomModifiers;

/* What odds still need once a step is done. */
typedef struct
{
  gboolean wanted, acts;
  guint64 steps, values;
} CustomNeed;

/* Works back from the outcome, and from the @values that are read afterwards, to what each step up to @last
 * is needed for. */
void custom_plan_steps (const CustomUse *use, int last, guint64 values, CustomNeed *needs);

/* Runs the steps, and gives the outcome. With paths, it states the outcome of each. */
SandDatum custom_run_steps (CustomRun *run, CustomUse *use);

/* The parts of a step. Each leaves what it finds in the step's slots. */
void custom_find_step_value (CustomRun *run, CustomUse *use, const CustomStep *step);
/* Whether the action that it runs can be done. */
gboolean custom_begin_call (CustomUse *use, const CustomStep *step);
/* Its results, its tallies and, if it @acts, its effects. */
void custom_conclude_step (CustomRun *run, CustomUse *use, const CustomStep *step, gboolean acts);
CustomModifiers custom_add_up_modifiers (CustomUse *use, const CustomStep *step);
void custom_throw_dice (CustomRun *run, CustomUse *use, const CustomStep *step);
/* Branches the path in hand for every way that the dice could fall, or gives FALSE if they must be thrown. */
gboolean
custom_weigh_dice (CustomRun *run, CustomUse *use, const CustomStep *step, const SandThrow *throw, int added);
/* What one die adds to a step's value and then to each of its tallies, and the storing of such totals. */
void custom_score_face (const CustomStep *step, const SandDice *dice, int face, double *scores);
void custom_store_scores (CustomUse *use, const CustomStep *step, const double *scores);
/* The result that a step's value gives, which becomes its word; or NULL. */
const CustomResult *custom_choose_result (CustomUse *use, const CustomStep *step);
void custom_announce_result (CustomUse *use, const CustomResult *result);
