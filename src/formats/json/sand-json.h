/* Games, steps and odds as the JSON that the command line prints. Equal states give equal bytes.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-correction.h"
#include "sand-engine.h"

SandNode *sand_json_from_state (SandView *view);
/* Only the umpire's view has the step's arguments, outcome and changes. */
SandNode *sand_json_from_step (SandView *view, SandStep *step);
SandNode *sand_json_from_log (SandView *view);
/* What a correction does, for the umpire; and an array of SandBranch. */
SandNode *sand_json_from_correction (SandView *view, SandCorrection *correction);
SandNode *sand_json_from_branches (GArray *branches);
SandNode *sand_json_from_odds (const SandOdds *odds);

/* Indented, and ending with a new line. Takes @node. */
char *sand_json_print (SandNode *node);
