/* A scenario or a saved game on the start page: a button that opens it, with a smaller one in its corner for
 * what else can be done. All but a shipped scenario have a low one, with the thumbnail at the side.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-shelf-item.h"

#define SAND_TYPE_GAME_CARD (sand_game_card_get_type ())
G_DECLARE_FINAL_TYPE (SandGameCard, sand_game_card, SAND, GAME_CARD, AdwBin)

GtkWidget *sand_game_card_new (SandShelfItem *item);
/* Does what a click would. */
void sand_game_card_open (SandGameCard *self);
