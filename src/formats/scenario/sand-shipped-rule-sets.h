/* The rule sets that come with the program, which any scenario can name.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The names in one shipped folder, without their suffixes and in alphabetical order. */
GStrv sand_list_shipped (const char *folder);

GStrv sand_list_shipped_rule_sets (void);
/* Both give NULL if none has that name. */
char *sand_shipped_rule_set_dup_text (const char *name);
char *sand_shipped_rule_set_dup_title (const char *name);
/* A scenario's text with the shipped rule set that it names written out in the name's place, comments and
 * all. NULL unless it names one, on a line of its own. */
char *sand_shipped_rule_set_write_into (const char *scenario);

G_END_DECLS
