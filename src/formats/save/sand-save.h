/* The file that keeps a game. Every move of its history is appended and synced off the main thread, so there
 * is no unsaved state.
 *
 * Properties, all read-only, and notified in the global default main context:
 *   "path"     where the game is kept; NULL until its first step
 *   "pending"  whether some step has yet to reach the disk
 *   "failure"  why the game is not being kept, or NULL. Play goes on in memory, and each step tries again.
 * The "notice" signal carries a sentence for the umpire when the game has had to go on in a copy, and
 * "replaced" one when an old or mended file has been written afresh.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-scenario.h"

#define SAND_SAVE_FORMAT 2
#define SAND_SAVE_SUFFIX ".sandtable"

#define SAND_TYPE_SAVE (sand_save_get_type ())
G_DECLARE_FINAL_TYPE (SandSave, sand_save, SAND, SAVE, GObject)

typedef enum
{
  SAND_SAVE_READ,      /* only to look at: steps are not written */
  SAND_SAVE_PLAY,      /* if the file is damaged, busy or read-only, play goes on in a copy */
  SAND_SAVE_THIS_FILE, /* fails rather than write anywhere else */
} SandSaveMode;

/* Keeps a game that has no steps yet. It gets a file in the games folder at its first. */
SandSave *sand_save_new (SandGame *game, const SandScenario *scenario);
/* Opens all that can be trusted, with its undo history, and runs no rule. It may be called on any thread. */
SandSave *sand_save_open (const char *path, SandSaveMode mode, GError **error);

SandGame *sand_save_get_game (SandSave *self);
const char *sand_save_get_path (SandSave *self);
const char *sand_save_get_failure (SandSave *self);
/* What opening had to drop, mend or doubt, and why; NULL if the file was whole. */
const char *sand_save_get_damage (SandSave *self);

/* The text of the scenario that the game started from. */
const char *sand_save_get_scenario_text (SandSave *self);

/* A game's values belong to one thread. So a worker is given the lines of the game as it stands, and reads
 * from them a game of its own, with the whole history. */
char *sand_save_dup_lines (SandSave *self);
SandGame *sand_save_read_lines (const char *lines, GError **error);

/* Writes the game to @path and keeps it there from now on. A file in the games folder is then removed.
 * Unless @replace is set, a file already at @path is an error. On failure nothing has changed. */
gboolean sand_save_move (SandSave *self, const char *path, gboolean replace, GError **error);
/* The same off the main thread, replacing any file at @path. Play can go on meanwhile. */
void sand_save_move_async (SandSave *self, const char *path, GAsyncReadyCallback callback, gpointer data);
gboolean sand_save_move_finish (SandSave *self, GAsyncResult *result, GError **error);
/* From now on it has a spare copy whenever it is kept outside the games folder. */
void sand_save_keep_spare_copy (SandSave *self);
/* Removes its file from the games folder, and returns whether it had one there. sand_save_move() can write it
 * again. */
gboolean sand_save_discard (SandSave *self);
/* Gives a game that has no steps its file at the next flush, which it would otherwise get at its first. */
void sand_save_want_file (SandSave *self);
/* Waits until every step is on the disk. Dropping the last reference waits too. */
gboolean sand_save_flush (SandSave *self, GError **error);

/* The folder, in the user's data folder, where games are kept until they are moved. */
char *sand_save_dup_games_folder (void);
gboolean sand_save_is_in_games_folder (const char *path);

/* Whether @source is a saved game rather than a scenario: by its suffix or, if it has been renamed, by
 * opening as one. */
gboolean sand_source_is_saved_game (const char *source);
