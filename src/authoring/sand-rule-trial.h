/* One action of a club's rules, tried between two pieces. They are alone and have no map, so whatever a map
 * would say is an argument, and the sequence of play has no say.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-parsed-scenario.h"

G_BEGIN_DECLS

typedef struct
{
  /* What is tried */
  char *text, *action;
  GHashTable *arguments; /* typed texts, by name */
  guint64 seed;          /* of a trial roll, or 0 for none */

  /* What came of it */
  SandGame *game;
  SandPiece *pieces[2];
  SandRequest *request;
  SandVerdict *verdict; /* with every objection overruled */
  SandOdds *odds;       /* NULL if it has none */
  GError *why_no_odds;
  GError *error; /* if there is no verdict */
} SandRuleTrial;

/* The items of a list, which may be missing, or be written as its only item. */
GPtrArray *sand_rule_list_dup_items (SandNode *list);
/* Every action, test, table and deck of a rule set, as its SandNode. */
GPtrArray *sand_rule_set_dup_actions (SandNode *rule_set);

/* @pieces are the one that acts and its target, written as in a scenario; @scenario gives the sides and the
 * starting values. The trial shares nothing with any of them, so a worker may run it. */
SandRuleTrial *sand_rule_trial_new (SandNode *rule_set,
                                    SandParsedScenario *scenario,
                                    const char *action,
                                    SandNode *const pieces[2]);
void sand_rule_trial_free (SandRuleTrial *self);
/* One that the action does not take is passed over. */
void sand_rule_trial_give (SandRuleTrial *self, const char *argument, const char *text);
void sand_rule_trial_run (SandRuleTrial *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandRuleTrial, sand_rule_trial_free)

G_END_DECLS
