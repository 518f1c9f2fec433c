/* The page on which one game is umpired. Its commands are the "play." actions.
 *
 * The "notice" signal carries a sentence for the umpire.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-formats.h"
#include "sand-map.h"
#include "sand-session.h"

#define SAND_TYPE_PLAY_PAGE (sand_play_page_get_type ())
G_DECLARE_FINAL_TYPE (SandPlayPage, sand_play_page, SAND, PLAY_PAGE, GtkBox)

/* Gives its game to a page that was made with g_object_new() and has not been shown. */
void sand_play_page_attach (SandPlayPage *self, SandSave *save);

SandSave *sand_play_page_get_save (SandPlayPage *self);
SandSession *sand_play_page_get_session (SandPlayPage *self);
SandMap *sand_play_page_get_map (SandPlayPage *self);
/* Serves its game in place of that of @former, which is serving; see sand_server_take_over(). */
gboolean sand_play_page_take_phones (SandPlayPage *self, SandPlayPage *former, gboolean same_players);
/* Whether phones can reach its game, as they cannot once it is closed. */
gboolean sand_play_page_is_serving (SandPlayPage *self);

/* Space, Escape and the letters of actions. The window passes on every key before the focus sees it. */
gboolean sand_play_page_handle_key (SandPlayPage *self, guint key, guint code, GdkModifierType modifiers);
/* Has the players' window of the page that this one replaces show this game: in a sequel as its side sees it,
 * and otherwise as the whole table does. */
void sand_play_page_take_players (SandPlayPage *self, SandPlayPage *former, gboolean is_sequel);
/* Closes the players' window, and lets go of the game's file. */
void sand_play_page_close (SandPlayPage *self);
