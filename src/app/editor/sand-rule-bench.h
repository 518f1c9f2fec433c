/* Where any action of a club's rules is tried between two pieces: its switches, its odds, its working and a
 * trial roll. It follows the text, and a worker does the reckoning.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-document.h"

#define SAND_TYPE_RULE_BENCH (sand_rule_bench_get_type ())
G_DECLARE_FINAL_TYPE (SandRuleBench, sand_rule_bench, SAND, RULE_BENCH, GtkBox)

/* @rules holds the rule set, and @scenario the pieces. They may be the same. */
void sand_rule_bench_set_documents (SandRuleBench *self, SandDocument *rules, SandDocument *scenario);
