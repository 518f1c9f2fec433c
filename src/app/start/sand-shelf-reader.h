/* Fills the start page. Two workers at most read for it, one the games and one the scenarios, so however many
 * there are, a game that is chosen meanwhile opens at once.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-shelf-item.h"

/* Adds a SandShelfItem to @items for each scenario at once, and for each game as it is read, latest first. */
void sand_shelf_read (GListStore *items, GCancellable *cancellable);
