/* What a scenario and a saved game both begin with: their rules, and the figures that go with them.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-engine.h"

/* An empty game under the rules that @name gives, with their usual figures; NULL after reporting why not.
 * @rule_set is for rules that a scenario declares, and may be NULL. */
SandGame *sand_setup_game (SandNode *name, SandNode *rule_set, guint64 seed, SandProblems *problems);

/* Stores figures written as "table: {row: {column: value}}". */
void sand_setup_figures (SandGame *game, SandNode *tables, SandProblems *problems);

/* Checks the "sandtable" key of either file against the newest format that can be read. */
gboolean sand_setup_check_format (SandNode *version, int newest, SandProblems *problems);
