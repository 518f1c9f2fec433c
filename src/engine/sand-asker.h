/* Requests that a player makes for himself.
 *
 * Such a request is made on his view's game, so all that it draws (a question, an objection, an error, a
 * preview or odds) follows from what he knows. Only when that finds nothing wrong is it committed to the game
 * itself, and from then on it always leaves a step. If a secret stands in its way, that step changes nothing,
 * and refers it to the umpire.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-request.h"

/* Says who is asking. The request must have been made on sand_view_get_game (@view). A player's cannot be
 * forced, or have a roll thrown before it is performed. */
void sand_request_set_asker (SandRequest *self, SandView *view);
/* Whether whoever is asking may act with @piece. For a rule that reaches pieces which no argument names. */
gboolean sand_request_commands (SandRequest *self, SandPiece *piece);
/* Whether a question for the owner of @piece is one for whoever is asking. */
gboolean sand_request_answers_for (SandRequest *self, SandPiece *piece);
/* Gives the giver and the key that its step will have. Saying who asks gives the first already. */
void sand_request_sign (SandRequest *self, const char *giver, const char *key);

/* Whether @roll is the viewer's to make: his piece's, his side's or nobody's. */
gboolean sand_view_owns_roll (SandView *view, const SandRoll *roll);
/* Whether the viewer is one who may take @action with @piece, or with NULL, with no piece. */
gboolean sand_view_may_take (SandView *view, const SandAction *action, SandPiece *piece);

/* Whether all that @request lacks, by this verdict on it, is another player's answer. */
gboolean sand_verdict_asks_another (const SandVerdict *self, SandRequest *request);
/* What the viewer is told of a step of the game itself that he asked for. */
SandStep *sand_view_dup_own_step (SandView *asker, SandStep *step);
/* Whether @step only leaves a player's request to the umpire. */
gboolean sand_step_is_referral (SandStep *step);
