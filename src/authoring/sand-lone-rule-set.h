/* A rule set in a file of its own is checked and edited as the least scenario that could use it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-node.h"

gboolean sand_is_lone_rule_set (const SandNode *root);
/* The tree of that scenario, which shares @rule_set. */
SandNode *sand_lone_rule_set_new_scenario (SandNode *rule_set);
