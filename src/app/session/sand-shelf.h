/* What is remembered of games besides their files: those that are kept outside the games folder, the names
 * that they have been given, and which are in the bin. Neither a name nor the bin touches a file, so what
 * knows a game by its path stays right: its phones, its typing, a battle of its campaign, and any other
 * program that has it open. For the main thread.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-save.h"

/* Keeps a game that is being played on the shelf, out of the bin and under its name, wherever it is saved. */
void sand_shelf_follow (SandSave *save);

/* The paths of the games that have been played outside the games folder. */
GStrv sand_shelf_list_outside (void);
/* Whether @path is one of those, or is in the games folder. */
gboolean sand_shelf_knows (const char *path);
/* Forgets all about @path. Its name goes to @heir, unless that is NULL or has one. */
void sand_shelf_forget (const char *path, const char *heir);

/* NULL for a game that goes by its scenario's title. */
char *sand_shelf_dup_name (const char *path);
void sand_shelf_set_name (const char *path, const char *name);
/* Its name, or else that title. */
char *sand_shelf_dup_title (SandSave *save);

gboolean sand_shelf_is_in_bin (const char *path);
void sand_shelf_set_in_bin (const char *path, gboolean in_bin);
