/* A game that is only to be looked at, in which nothing has been rolled: whatever the dice would settle as a
 * piece is set up is left open. See sand_is_left_to_roll().
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-model.h"

/* As sand_game_start(), but with no dice and no audit. */
void sand_game_start_unrolled (SandGame *game);
