/* The heading of a row or a column of a chart: a word, a number, "2-3", "5+", "3 or less" or a ratio.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-formula.h"

typedef enum
{
  SAND_HEADING_WORD,
  SAND_HEADING_NUMBERS,
  SAND_HEADING_RATIO,
} SandHeadingType;

typedef struct
{
  SandHeadingType type;
  double least, most; /* a ratio is its least; either may be infinite */
} SandHeading;

/* Whatever is no number, span or ratio is a word. */
SandHeading sand_heading_parse (const char *text);
gboolean sand_heading_takes (const SandHeading *self, double number);
gboolean sand_heading_is_within (const SandHeading *self, const SandHeading *other);
/* The index of the heading for @number, or -1 if all are words. Of "5+" and "10+", the narrower wins. A ratio
 * takes the best that it reaches, a fraction that none takes rounds down, and what is past the ends takes the
 * end. */
int sand_headings_find (const SandHeading *headings, guint n_headings, double number);
