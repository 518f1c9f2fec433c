/* A file that only its owner can read, replaced whole and synced off the main thread. "written" comes when a
 * write has ended, well or badly.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <gio/gio.h>

#define SAND_TYPE_PRIVATE_FILE (sand_private_file_get_type ())
G_DECLARE_FINAL_TYPE (SandPrivateFile, sand_private_file, SAND, PRIVATE_FILE, GObject)

SandPrivateFile *sand_private_file_new (const char *path);
const char *sand_private_file_get_path (SandPrivateFile *self);

/* Each takes @text, and overtakes any earlier write. */
void sand_private_file_write (SandPrivateFile *self, char *text);
gboolean sand_private_file_write_now (SandPrivateFile *self, char *text, GError **error);
void sand_private_file_remove (SandPrivateFile *self);

gboolean sand_private_file_is_writing (SandPrivateFile *self);
/* Whether the last write to end did not reach the disk. */
gboolean sand_private_file_has_failed (SandPrivateFile *self);
