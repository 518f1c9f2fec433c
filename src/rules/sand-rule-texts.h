/* The games' pages from docs/games, which are built into the program so that a rule can be read anywhere.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <glib.h>

/* The Markdown of the list item for a rule such as "D6", without its number or indent; NULL if there is none.
 */
char *sand_rule_texts_dup_rule (const char *rule);

/* Pango markup for one paragraph or cell of that. (T), (R) and (S) are spelt out. */
char *sand_rule_texts_dup_markup (const char *markdown);
