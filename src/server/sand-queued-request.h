/* A request that waits for the umpire, or for a seat's answer or dice.
 *
 * Properties, all read-only and in the umpire's words:
 *   "from"          the name of the seat that asks
 *   "title"         the action, with its piece and facts
 *   "reason"        why it waits: the objections, the question or the roll
 *   "waiting-for"   the name of the seat that it waits for, or NULL
 *   "needs-umpire"  whether it waits for him, or for a seat that is not connected
 *   "can-allow"     FALSE if it lacks an answer, or has become nonsense, and so must be changed or refused
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-engine.h"

#define SAND_TYPE_QUEUED_REQUEST (sand_queued_request_get_type ())
G_DECLARE_FINAL_TYPE (SandQueuedRequest, sand_queued_request, SAND, QUEUED_REQUEST, GObject)

/* Overrules the objections that it shows, or throws the dice that it waits for. It then leaves the queue, or
 * waits for something else. It fails while the server is held. */
gboolean sand_queued_request_allow (SandQueuedRequest *self, GError **error);
/* @reason is for the player, and may be NULL. */
void sand_queued_request_refuse (SandQueuedRequest *self, const char *reason);
/* A new request of the umpire's own, with the same facts and with the dice that have fallen, for him to
 * change in his form. Once that is performed, this one leaves the queue, and the step is the seat's. NULL if
 * this one waits no longer; and should it stop waiting meanwhile, the form must be closed. */
SandRequest *sand_queued_request_dup_request (SandQueuedRequest *self, GError **error);
