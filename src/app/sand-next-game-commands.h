/* Going from one game to another in a window: a campaign's battle, its result, and the survivors' next game.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-window.h"

/* Opens the battle that the open campaign has just staged. */
void sand_window_fight (SandWindow *window);
/* Goes from a finished battle to its campaign, and unfolds the result there. */
void sand_window_bring_back (SandWindow *window);
/* Starts a scenario with the survivors of the open game. With NULL it is the same one, and with "" the umpire
 * chooses a file. */
void sand_window_play_on (SandWindow *window, const char *source);
/* Starts a scenario whose rule set is not beside it, once the umpire has found that. */
void sand_window_ask_for_rule_set (SandWindow *window, const char *source, const char *encoding);
