/* New ids that clash with none in a game.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-key.h"

/* An id made from @words that is not yet in @taken, a set that owns its keys. It is added, and borrowed from
 * there. */
const char *sand_id_claim (GHashTable *taken, const char *words);
/* Such a set, of the ids of all the pieces, sides and terrain in @game, and of those that its events bring.
 */
GHashTable *sand_game_dup_ids (SandGame *game);

/* The engine describes a scenario's events, and the pieces that each brings on. */
SAND_DECLARE_KEY (KEY_EVENTS, SandCompoundKey);
SAND_DECLARE_KEY (FIELD_BRING, SandCompoundKey);
