/* The ways into the editor, as actions of the window:
 *
 *   win.new-scenario  from the template for a game, by its name
 *   win.edit-source   a path, or a shipped scenario's name for a copy
 *   win.edit-file     asks which
 *   win.edit-game     the open game's scenario: with true as the game now stands, and with false as it began
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-window.h"

G_BEGIN_DECLS

void sand_window_add_editor_actions (SandWindow *window);
/* Tells of a file that would not open, and offers to edit it if it is a scenario with errors. */
void
sand_window_offer_to_edit (SandWindow *window, const char *source, const char *encoding, const GError *error);

G_END_DECLS
