/* What the parts of completion share.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-completion.h"

/* Where the cursor is in a rule set. */
typedef struct
{
  SandNode *rule_set;
  const char *action; /* the id of the action or test, or "" */
  guint n_steps;      /* that are above it there */
} SandRulePlace;

/* Adds the values that @property can take there. FALSE if a rule set has no bearing on them. */
gboolean
sand_completion_add_rule_words (GArray *words, const SandRulePlace *place, const SandProperty *property);
