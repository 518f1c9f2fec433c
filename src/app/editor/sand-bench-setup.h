/* What the author has put on the bench: an action, two pieces, and any values and arguments that he has
 * changed.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-row-list.h"
#include "sand-rule-trial.h"

typedef struct _SandBenchSetup SandBenchSetup;

SandBenchSetup *sand_bench_setup_new (void);
void sand_bench_setup_free (SandBenchSetup *self);

/* Takes in new readings, and chooses afresh wherever a choice is no longer there. FALSE if there is no
 * action. */
gboolean
sand_bench_setup_follow (SandBenchSetup *self, SandParsedScenario *rules, SandParsedScenario *scenario);
/* The menus "action", "piece" and "target". A trial's @action says which of the last two are wanted. */
void sand_bench_setup_list_menus (SandBenchSetup *self, SandRowList *rows, const SandAction *action);
/* Says whether that changed anything. */
gboolean sand_bench_setup_choose (SandBenchSetup *self, const char *menu, const char *choice);
/* @which is 0 for the piece and 1 for the target. */
void sand_bench_setup_set_value (SandBenchSetup *self, guint which, const char *name, SandValue *value);
void sand_bench_setup_set_argument (SandBenchSetup *self, const char *name, SandValue *value);

SandRuleTrial *sand_bench_setup_new_trial (SandBenchSetup *self);
