/* Deeds that a player does unseen. To everyone else they are all alike: one headline, no working, and no
 * change but to what is SAND_CONSPICUOUS. The doer's seat and the umpire are told the truth, and so is
 * everyone once the game is over. What the deed changed keeps its semblance until the rules let it show.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-rules.h"
#include "sand-semblance.h"

/* A row for the arguments of an action that may be taken unseen, by its "piece". */
#define SAND_SECRET_ARGUMENT                                                                                 \
  {                                                                                                          \
    .property = { "secret", N_ ("In Secret"), N_ ("The others see only that something was done."),           \
                  SAND_VALUE_BOOLEAN, .initial = "false" },                                                  \
    .aside = TRUE                                                                                            \
  }

SAND_DECLARE_KEY (ARG_SECRET, SandBooleanKey);

/* Call it once the rules have all their kinds. Only pieces of @kinds keep a semblance. */
void sand_add_secret_deeds (SandRules *rules, SandKinds kinds);

/* Makes the whole of this run a secret deed of @doer, whatever its arguments, or with NULL an open one. */
void sand_keep_deed_secret (SandResolution *r, SandPiece *doer);
gboolean sand_deed_is_secret (SandResolution *r);

/* Lets one value of a piece be seen as it is, and gives whether it was not before. The second does them all.
 */
gboolean sand_let_show (SandResolution *r, SandPiece *piece, SandAnyKey key);
void sand_let_all_show (SandResolution *r, SandPiece *piece);
