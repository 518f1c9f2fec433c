/* Where a file is, and what lies beside it. In a sandbox, a file that the user chooses comes through the
 * document portal: its path is one that he has never seen, and its folder holds nothing else.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <glib.h>

gboolean sand_path_is_in_portal (const char *path);
/* The path that the desktop knows the file by. NULL if it is in a portal too old to say. */
char *sand_file_dup_host_path (const char *path);
/* For messages: that path as text, or else the file's name alone. */
char *sand_file_dup_display_name (const char *path);

/* The path of the file that the file at @path calls @name: the one beside it, or else the one that the user
 * has pointed out. NULL if neither is there. On any thread. */
char *sand_file_dup_neighbour (const char *path, const char *name);
/* Remembers that the user has pointed out @found, for every later run and for the command line too. */
gboolean sand_file_remember_neighbour (const char *path, const char *name, const char *found, GError **error);
