/* A file that is only ever appended to, is locked, and notices when anything else changes it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <gio/gio.h>

typedef struct _SandSaveFile SandSaveFile;

/* Opens it for appending and reads it all. Fails with G_IO_ERROR_BUSY if another program holds it for longer
 * than
 * @patience milliseconds. */
SandSaveFile *sand_save_file_open (const char *path, int patience, GString **contents, GError **error);
/* Only reads it. */
GString *sand_save_file_read (const char *path, GError **error);
/* The file appears whole or not at all. Unless @replace is set, one already there is G_IO_ERROR_EXISTS. */
SandSaveFile *sand_save_file_create (const char *path,
                                     const char *contents,
                                     gsize length,
                                     gboolean replace,
                                     GError **error);
/* Gives it new contents, whole or not at all, and keeps the old ones beside it, under its name and @suffix.
 * Through the portal they go to the user's data folder instead. Returns the path of those. */
char *sand_save_file_replace (SandSaveFile *self,
                              const char *contents,
                              gsize length,
                              const char *suffix,
                              GError **error);
void sand_save_file_free (SandSaveFile *self);

/* Whether @path names this very file. */
gboolean sand_save_file_is_at (SandSaveFile *self, const char *path);
/* Whether its own path still leads to the same bytes. A sync client may have changed its time, or put a copy
 * in its place; from then on, that is the file. */
gboolean sand_save_file_is_unchanged (SandSaveFile *self);
/* Between these, no other Sandtable writes to it under another path. Freeing it ends the turn too. */
void sand_save_file_begin_turn (SandSaveFile *self);
void sand_save_file_end_turn (SandSaveFile *self);
/* Cuts the file to @offset, writes there and syncs. */
gboolean
sand_save_file_append (SandSaveFile *self, gsize offset, const char *text, gsize length, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandSaveFile, sand_save_file_free)
