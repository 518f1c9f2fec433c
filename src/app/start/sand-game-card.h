/* A scenario or a saved game on the start page: a button that opens it, and that fills itself in once its
 * file has been read. A saved game's is a low one, with its thumbnail at the side.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#define SAND_TYPE_GAME_CARD (sand_game_card_get_type ())
G_DECLARE_FINAL_TYPE (SandGameCard, sand_game_card, SAND, GAME_CARD, GtkButton)

GtkWidget *sand_game_card_new (const char *source, gboolean saved);
/* A small one that opens a scenario in the editor. */
GtkWidget *sand_game_card_new_for_editing (const char *path);
