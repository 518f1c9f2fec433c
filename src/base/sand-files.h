/* Text files as people save them.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-encoding.h"

#define SAND_MAX_TEXT ((gsize) 16 * 1024 * 1024)

/* Reads the rest of an open file, but fails rather than go past @limit bytes. @path is for messages.
 * (transfer full) */
GByteArray *sand_read_limited (int fd, const char *path, gsize limit, GError **error);
/* Sets @error from errno, in a sentence whose first %s is the file and whose second is the cause. Returns
 * FALSE. */
gboolean sand_file_error (GError **error, const char *format, const char *path);
/* When it was last written, in seconds since 1970; 0 if it is not there. */
gint64 sand_file_get_time (const char *path);
void sand_files_sort_latest_first (GPtrArray *paths);

/* The whole of a file, unless it is longer than @limit bytes. (transfer full) */
GBytes *sand_file_load (const char *path, gsize limit, GError **error);
/* The same as text, by sand_text_decode(). */
char *sand_text_load (const char *path, gsize limit, const char *encoding, GError **error);
/* Replaces a file, whole or not at all, keeping its permissions. */
gboolean sand_file_save (const char *path, const char *contents, gsize length, GError **error);
/* The same with UTF-8. */
gboolean sand_text_save (const char *path, const char *text, GError **error);

/* A file that is built into the program, such as "rules/common.yaml"; NULL if there is none. */
char *sand_text_load_shipped (const char *name);
/* The names in one folder of those, in no order. */
GStrv sand_text_list_shipped (const char *folder);
