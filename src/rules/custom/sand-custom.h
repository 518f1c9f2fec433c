/* The club's own rules, which a scenario declares under "rule-set" with no code.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-engine.h"

extern const SandRulebook sand_custom_book;

/* The whole language, as one record. It is also a property of every scenario that uses these rules. */
extern const SandProperty sand_rule_set_property;

/* What a formula can name in a rule set, which may be faulty: in @action, below its first @n_steps steps, or
 * with NULL, in a derived value. Charts and functions end with their opening bracket. */
GPtrArray *sand_rule_set_dup_formula_names (SandNode *rule_set, const char *action, guint n_steps);

/* Plays each of the "examples" in a copy of a game that has no sides or pieces yet, and reports what does not
 * come out, as no worse than @severity. It does nothing for other rules. */
void sand_rule_set_play_examples (SandGame *empty, SandSeverity severity, SandProblems *problems);
