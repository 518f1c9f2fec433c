/* Opens a saved game, or starts a scenario, on a worker thread. It needs no display, and emits “finished”
 * from the main loop.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-formats.h"

#define SAND_TYPE_GAME_LOADER (sand_game_loader_get_type ())
G_DECLARE_FINAL_TYPE (SandGameLoader, sand_game_loader, SAND, GAME_LOADER, GObject)

/* @source is a path or a shipped scenario's name. @encoding is as for sand_scenario_load(). */
SandGameLoader *sand_game_loader_new (const char *source, const char *encoding);
const char *sand_game_loader_get_source (SandGameLoader *self);
const char *sand_game_loader_get_encoding (SandGameLoader *self);
gboolean sand_game_loader_is_finished (SandGameLoader *self);

/* Once it has finished, there is either a game or an error that lists every fault with its file and place. */
SandSave *sand_game_loader_get_save (SandGameLoader *self);
const GError *sand_game_loader_get_error (SandGameLoader *self);
/* A scenario's, or NULL if it has none. */
const char *sand_game_loader_get_warnings (SandGameLoader *self);
/* Whether the scenario names a rule set or a picture that the umpire could point out. */
gboolean sand_game_loader_lacks_file (SandGameLoader *self);
