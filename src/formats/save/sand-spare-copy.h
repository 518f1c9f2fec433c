/* The copy, under the games folder, of a game that is kept elsewhere. That file may be on a stick that has
 * gone home in a pocket, or behind a grant that has lapsed. Any thread may call these.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <glib.h>

/* Where the copy of the game at @path is, if it has one. */
char *sand_spare_copy_dup_path (const char *path);

/* Makes @lines the copy. An earlier one that holds anything more becomes a game of its own. */
gboolean sand_spare_copy_begin (const char *path, const GString *lines, GError **error);
gboolean sand_spare_copy_append (const char *path, const GString *lines, GError **error);

/* Whether the copy of the game at @other has all that the copy of @path has: it is that game, moved. */
gboolean sand_spare_copy_is_within (const char *path, const char *other);
/* Makes the copy a game in the games folder, and returns its path there. */
char *sand_spare_copy_adopt (const char *path, GError **error);

/* Copies the game in @file into the games folder, under a name like that of @path, and returns its path. */
char *sand_save_duplicate (const char *file, const char *path, GError **error);
