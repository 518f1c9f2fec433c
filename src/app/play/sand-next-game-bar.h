/* The bar that says what can follow a finished game. It also opens the battles that a campaign stages.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <gtk/gtk.h>

#include "sand-session.h"

#define SAND_TYPE_NEXT_GAME_BAR (sand_next_game_bar_get_type ())
G_DECLARE_FINAL_TYPE (SandNextGameBar, sand_next_game_bar, SAND, NEXT_GAME_BAR, GtkBox)

void sand_next_game_bar_attach (SandNextGameBar *self, SandSession *session);
