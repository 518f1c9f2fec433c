/* What a game's rules are called, and whose they are. A rule set may say so for itself.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-rules.h"

/* Both are translated. The second may be NULL. */
const char *sand_game_get_rules_title (SandGame *game);
const char *sand_game_get_rules_credit (SandGame *game);
