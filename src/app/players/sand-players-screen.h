/* What the players may see, in large type: the map, who is up, the card and the last roll. It is given a
 * view and never the session, so that no secret can reach it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-model.h"

#define SAND_TYPE_PLAYERS_SCREEN (sand_players_screen_get_type ())
G_DECLARE_FINAL_TYPE (SandPlayersScreen, sand_players_screen, SAND, PLAYERS_SCREEN, GtkBox)

GtkWidget *sand_players_screen_new (SandView *view);
