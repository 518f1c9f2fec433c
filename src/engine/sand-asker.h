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

/* Whether the viewer is one who may take @action with @piece, or with NULL, with no piece. */
gboolean sand_view_may_take (SandView *view, const SandAction *action, SandPiece *piece);

/* Whether @step only leaves a player's request to the umpire. */
gboolean sand_step_is_referral (SandStep *step);
