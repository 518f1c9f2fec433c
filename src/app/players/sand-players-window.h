/* A second window, for a television, that shows the game as the whole table or one side may see it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-model.h"

#define SAND_TYPE_PLAYERS_WINDOW (sand_players_window_get_type ())
G_DECLARE_FINAL_TYPE (SandPlayersWindow, sand_players_window, SAND, PLAYERS_WINDOW, AdwWindow)

/* Both take @views, which come from sand_game_dup_players_views(). */
GtkWindow *sand_players_window_new (GPtrArray *views);
/* It shows what @side of their game may see, or with NULL what the whole table may. */
void sand_players_window_set_views (SandPlayersWindow *self, GPtrArray *views, SandSide *side);
SandView *sand_players_window_get_view (SandPlayersWindow *self);
