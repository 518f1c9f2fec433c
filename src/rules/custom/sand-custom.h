/* The club's own rules, which a scenario declares under "rule-set" with no code.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-engine.h"

extern const SandRulebook sand_custom_book;

/* The whole language, as one record. It is also a property of every scenario that uses these rules. */
extern const SandProperty sand_rule_set_property;
