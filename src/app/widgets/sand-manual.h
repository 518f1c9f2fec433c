/* The manual: the pages under docs/ that are built into the program. A link is the name of a page, with or
 * without a heading, as in "games/delhi" or "umpiring#files".
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <glib.h>

/* A heading, and all up to the next. */
typedef struct
{
  char *title;
  char *link;
  GString *text; /* Markdown, with the heading */
} SandManualSection;

typedef struct
{
  const char *name;
  const char *part;    /* N_(); only the first page of a part has it */
  GPtrArray *sections; /* the first has the page's title */
  gsize length;
} SandManualPage;

/* In the order of the contents. NULL after the last. */
const SandManualPage *sand_manual_get_page (guint index);
/* Both give NULL if it is not in the manual. A link with no heading leads to the first section. */
const SandManualPage *sand_manual_find_page (const char *link);
const SandManualSection *sand_manual_find_section (const char *link);
/* The link for @reference, which is as it is written on the page @from. NULL if it leads out of the manual.
 */
char *sand_manual_resolve (const SandManualPage *from, const char *reference);
/* The sections that hold every word of @typed, those with them in their heading first. */
GPtrArray *sand_manual_search (const char *typed);
