/* One action for several pieces, with the same facts, as one step. An action allows it by having
 * SAND_TOGETHER_ARGUMENT among its rows; its rule still sees one piece at a time, unless it is
 * SAND_ACTION_AS_ONE. One whose second row is "pieces" takes them all in that.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-offer.h"
#include "sand-request.h"

#define SAND_TOGETHER_ARGUMENT                                                                               \
  {                                                                                                          \
    { "together", N_ ("Together With"), N_ ("Other pieces that do the same, in the same step."),             \
      SAND_VALUE_LIST, .item = &sand_piece_item },                                                           \
      .suits = sand_suits_together, .matters = sand_request_is_together                                      \
  }

gboolean sand_action_can_be_together (const SandAction *action);
gboolean sand_suits_together (SandRequest *request, SandPiece *candidate);
gboolean sand_request_is_together (SandRequest *request);

/* Gives the first of @pieces as the piece that acts, and any others as those that act with it. */
void sand_request_set_actors (SandRequest *request, GPtrArray *pieces);
/* The same pieces again, in a new array. */
GPtrArray *sand_request_dup_actors (SandRequest *request);

/* A GArray of SandOffer: what any of @pieces could do together, each for the readiest of them. */
GArray *sand_dup_offers_together (GPtrArray *pieces);
/* Those of @pieces that may take @action now. The others that it suits are added to @left_out. If none may,
 * it gives all that it suits, for the rules to object to. */
GPtrArray *sand_action_dup_able (const SandAction *action, GPtrArray *pieces, GPtrArray *left_out);
/* A sentence that names them, or NULL if there are none. */
char *sand_describe_left_out (GPtrArray *left_out);
