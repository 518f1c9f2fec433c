/* A scenario's "victory": points for places held, for enemy losses and for pieces brought off the table.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-player.h"
#include "sand-troops.h"

/* The score is a report, and becomes each side's "points" and the game's "winner" when the game is over. */
void sand_add_victory (SandRules *rules);
/* For SandStrategy.conclude: the winner's id, "draw" or "unscored". */
SandConclusion sand_conclude_battle (SandGame *game);
/* With NULL, a draw. */
SandConclusion sand_conclude_with_winner (SandSide *winner);

/* Who won a game that is over, as a headline and a line of scores; or the question of who holds a place,
 * where the map cannot tell. */
void sand_prompt_for_result (SandView *view, SandPrompt *prompt);
