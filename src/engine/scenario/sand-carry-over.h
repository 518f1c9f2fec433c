/* Starting a game with the survivors of another.
 *
 * A piece whose kind has a SAND_CARRIES_OVER property is a veteran. It gives those values to the new game's
 * piece of the same id and kind, or joins its side off the map if there is none. If it was lost, that piece
 * is left out. A SandChapter says who was lost, and does whatever else the interval between two games calls
 * for.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-rules.h"

/* Whether a game is over, and its rules carry anything over. */
gboolean sand_game_has_veterans (SandGame *game);

/* Takes the first step of @game, which can be undone like any other. On failure nothing has changed. */
gboolean sand_game_carry_over (SandGame *game, SandGame *earlier, GError **error);
