/* What dragging pieces on a map asks of the game.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-request.h"

extern const SandAction sand_move_together_action;

/* A move under the rules, by the offset @by. For one piece that is the game's own "move" with the place as
 * "to". For several, or for one of a kind that has no move, it is "move-together". @pieces is not empty. */
SandRequest *sand_request_new_drag (GPtrArray *pieces, SandPoint by);
/* The attack that the phase expects, where it expects no move and the drag ends on an enemy; or NULL. */
SandRequest *sand_request_new_attack_by_drag (GPtrArray *pieces, SandPoint by);
/* The umpire's ruling that the pieces stand @by from where they did, whatever the rules say. */
SandRequest *sand_request_new_placing (GPtrArray *pieces, SandPoint by);

/* A request for an action whose first argument is "pieces". */
SandRequest *sand_request_new_for_pieces (SandGame *game, const SandAction *action, GPtrArray *pieces);
