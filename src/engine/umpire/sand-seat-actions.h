/* How the umpire changes the seats:
 *
 *   add-seat name= side= [id=]
 *   rename-seat seat= name=
 *   remove-seat seat=                       what it commanded falls to its side's own seat
 *   hand-to-seat seat= [groups=] [pieces=]
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-rules.h"

extern const SandAction sand_add_seat_action;
extern const SandAction sand_rename_seat_action;
extern const SandAction sand_remove_seat_action;
extern const SandAction sand_hand_to_seat_action;

void sand_seat_actions_define (SandRules *rules);
/* Whether it is one of these. */
gboolean sand_action_changes_seats (const SandAction *action);
