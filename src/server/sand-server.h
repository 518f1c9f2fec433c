/* Serves one game to its players' phones, on the main loop. Nothing listens until it is started, but the
 * queue of an earlier sitting is there from the first.
 *
 * Properties: "running"; "held"; and "reached", once any request has come since it was started.
 *
 * A step that came from a phone has a giver; see sand-step.h.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-link.h"
#include "sand-local-addresses.h"
#include "sand-queued-request.h"
#include "sand-save.h"

/* In place of a port: the one that this game had last time, so that its links still work, or else any. */
#define SAND_USUAL_PORT (-1)

#define SAND_TYPE_SERVER (sand_server_get_type ())
G_DECLARE_FINAL_TYPE (SandServer, sand_server, SAND, SERVER, GObject)

SandServer *sand_server_new (SandSave *save);

/* Listens there and nowhere else. Port 0 is any free one. */
gboolean sand_server_start (SandServer *self, GInetAddress *address, int port, GError **error);
/* Stops @former, and listens on its network. With @same_players, each seat that both games have on the same
 * side keeps its link, as does a campaign's side that fights a battle, and the other phones are told that
 * they have no seat. A game that has been served before keeps its own links and port. */
gboolean sand_server_take_over (SandServer *self, SandServer *former, gboolean same_players, GError **error);
/* Drops every connection. Dropping the last reference does too. */
void sand_server_stop (SandServer *self);
gboolean sand_server_is_running (SandServer *self);
/* The address that this game was last served on, as text, or NULL. */
const char *sand_server_get_last_address (SandServer *self);

/* A SandLink for each seat, which follows the game's seats. */
GListModel *sand_server_get_seats (SandServer *self);
/* A seat's, or that of "table" or "umpire"; NULL if there is none. */
SandLink *sand_server_lookup_link (SandServer *self, const char *id);

/* Each SandQueuedRequest that waits, for the umpire or for a seat, oldest first. */
GListModel *sand_server_get_queue (SandServer *self);
/* While it is held, no phone changes the game. Their requests are taken in order afterwards. */
void sand_server_set_held (SandServer *self, gboolean held);

/* The seat that could give from its phone what a verdict on the umpire's own request lacks: the answer to
 * its question, or else its next roll. NULL if there is none, or it is not connected, or only watches. */
SandLink *sand_server_find_answerer (SandServer *self, const SandVerdict *verdict);
/* Leaves a copy of the umpire's own request in the queue, for @answerer to give his answers and rolls. The
 * program throws the other dice. */
void sand_server_hand_over (SandServer *self, SandRequest *request, SandLink *answerer);
