/* Games that come of other games: a campaign's battles, and the same scenario played again.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-save.h"

/* The action that stages a battle, or NULL if the rules have none. */
const SandAction *sand_find_staging_action (SandGame *game);
/* The battle that a campaign has in hand, as a new game. The staging action must be possible. */
SandSave *sand_stage_battle (SandSave *campaign, GError **error);

gboolean sand_is_staged_battle (SandGame *game);
/* Where its campaign was kept when it was staged, or NULL. */
const char *sand_get_campaign_path (SandGame *battle);
/* The id of the campaign's side that fights as @side, or NULL. */
const char *sand_get_campaign_side (SandSide *side);
/* The side that the players of @side have in @sequel, which follows their game or is its campaign; or NULL.
 */
SandSide *sand_find_side_in_sequel (SandSide *side, SandGame *sequel);
/* The request that enters a finished battle's result, to be previewed and then performed. */
SandRequest *sand_recall_battle (SandGame *campaign, SandGame *battle, GError **error);

/* The scenario that a game started from, with any rule set that it embeds. */
SandScenario *sand_save_dup_scenario (SandSave *save);
