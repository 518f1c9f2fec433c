/* What was said last time: a piece's last target and the range to it, and a target's cover. An argument's row
 * says whether it is remembered.
 *
 * It is read from the history, and given to a request as if it had been typed. So the step records it, no
 * rule knows of it, and a script's command means only what it says.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-request.h"

/* Gives what is remembered for each argument that has not been given, and that the game cannot tell. Call it
 * again after a change: it first withdraws what it gave before. */
void sand_request_recall (SandRequest *self);
/* The same, but only what is remembered of the target, unless the request has recalled more already. */
void sand_request_recall_of_target (SandRequest *self);
gboolean sand_request_was_recalled (SandRequest *self, SandAnyKey key);
/* Only the target that sand_request_recall() would give, or NULL. It changes nothing. */
SandPiece *sand_request_recall_target (SandRequest *self);
