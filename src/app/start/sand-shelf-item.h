/* One scenario or saved game on the start page. It emits “changed” when its summary, name or group has.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-game-summary.h"

/* In the order of the page. */
typedef enum
{
  SAND_GROUP_IN_PLAY,
  SAND_GROUP_OWN, /* scenarios that have been in the editor */
  SAND_GROUP_SHORT,
  SAND_GROUP_EVENING,
  SAND_GROUP_LONG,
  SAND_GROUP_FINISHED,
  SAND_GROUP_BIN,
  SAND_N_GROUPS,
} SandGroup;

#define SAND_TYPE_SHELF_ITEM (sand_shelf_item_get_type ())
G_DECLARE_FINAL_TYPE (SandShelfItem, sand_shelf_item, SAND, SHELF_ITEM, GObject)

/* It has no summary yet. */
SandShelfItem *sand_shelf_item_new_for_scenario (const char *source, SandGroup group);
/* Takes @summary. A game is @missing if its file is out of reach. */
SandShelfItem *sand_shelf_item_new_for_game (const char *path, SandGameSummary *summary, gboolean missing);

const char *sand_shelf_item_get_source (SandShelfItem *self);
SandGroup sand_shelf_item_get_group (SandShelfItem *self);
gboolean sand_shelf_item_is_game (SandShelfItem *self);
gboolean sand_shelf_item_is_missing (SandShelfItem *self);
/* Both are NULL until it has been read. */
SandGameSummary *sand_shelf_item_get_summary (SandShelfItem *self);
const char *sand_shelf_item_get_title (SandShelfItem *self);
gboolean sand_shelf_item_matches (SandShelfItem *self, const char *typed);

void sand_shelf_item_take_summary (SandShelfItem *self, SandGameSummary *summary);
/* Catches up with what the shelf remembers of a game. */
void sand_shelf_item_refresh (SandShelfItem *self);

gboolean sand_group_is_shipped (SandGroup group);
