/* A player who picks at random among the actions on offer. It finds crashes, dead ends and endless games.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-request.h"

/* One step at random for any of @sides whose moment it is, or else the first of the umpire's buttons that
 * works. FALSE if there is none, which before the end is a fault in the rules. */
gboolean sand_play_some_at_random (SandGame *game, SandAudience sides, GRand *random, gboolean quiet);
