/* Assembles the 1857 rules.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-rebellion.h"

#include "sand-rebellion-private.h"

static void
define (SandRules *rules)
{
  rebellion_add_rally (rules);
  rebellion_add_control (rules);
  rebellion_add_orders (rules);
  rebellion_add_movement (rules);
  rebellion_add_fire (rules);
  rebellion_add_charge (rules);
  rebellion_add_melee (rules);
  rebellion_add_troops (rules);
  rebellion_add_leaders (rules);
  rebellion_add_honour (rules);
  sand_rules_set_strategy (rules, &rebellion_strategy);
  rebellion_add_sequence (rules);
}

const SandRulebook sand_rebellion_book = {
  .name = "rebellion",
  .title = N_ ("The Great 1857 Rebellion"),
  .credit = N_ ("Battle rules of 1998, by an author who is not named"),
  .define = define,
};
