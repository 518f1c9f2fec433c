/* The chance of each outcome of a request, found by running its rule for every way that the dice could fall.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-request.h"

typedef struct
{
  char *outcome;
  double probability;
} SandChance;

typedef struct
{
  GArray *chances; /* of SandChance, in the order of the action's outcomes or of number */
  gboolean exact;  /* FALSE when there were too many ways, and they were sampled */
  double margin;   /* of a sampled probability, at 95% */
  char *note;      /* says which answers to a player's questions they take, or NULL */
} SandOdds;

/* Typed results are taken as given. Fails as a preview would, for an action that states no outcome, and for a
 * player if the rule reads a value that is kept from him, whatever that value is. */
SandOdds *sand_odds_new (SandRequest *request, GError **error);
/* The same for a window, which must not wait: a club's own rule is sampled sooner, and less. */
SandOdds *sand_odds_new_promptly (SandRequest *request, GError **error);
void sand_odds_free (SandOdds *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandOdds, sand_odds_free)
