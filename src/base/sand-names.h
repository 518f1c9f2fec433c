/* Names that people read: in order, and on files.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <glib.h>

/* As the locale sorts, but with numbers as numbers: 1st, 2nd, 10th. Either may be NULL. */
int sand_names_compare (const char *first, const char *second);
/* @name, with its suffix, as one that every file system takes, a memory stick's included. */
char *sand_name_for_file (const char *name);
