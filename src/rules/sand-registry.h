/* The games that Sandtable can run.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-engine.h"
#include "sand-shared-keys.h"

/* Ends with NULL. */
const SandRulebook *const *sand_registry_get_books (void);
const SandRulebook *sand_registry_lookup (const char *name);

/* The book that takes a club's own rule set. */
const SandRulebook *sand_registry_get_custom_book (void);
/* For an editor: the language of a club's own rules as one record, and what a formula can name in @action,
 * below its first @n_steps steps, or with NULL, in a derived value. Charts and functions end with their
 * bracket. */
const SandProperty *sand_registry_get_rule_language (void);
GPtrArray *sand_registry_dup_formula_names (SandNode *rule_set, const char *action, guint n_steps);
