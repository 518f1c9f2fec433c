/* Going from one game to another, as actions of the window:
 *
 *   win.fight       opens the battle that the open campaign has staged
 *   win.bring-back  opens the open battle's campaign, with its result ready to enter
 *   win.play-again  starts the same scenario with the open game's survivors
 *   win.play-on     the same for another scenario, by its name; with "" it asks for a file
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-window.h"

void sand_window_add_next_game_actions (SandWindow *window);
/* Leaves a staged battle for its campaign. FALSE if the open game is none, or that cannot be done. */
gboolean sand_window_return_to_campaign (SandWindow *window);
/* Starts a scenario whose rule set or picture is out of reach, once the umpire has pointed that out. */
void sand_window_ask_for_files (SandWindow *window, const char *source, const char *encoding);
