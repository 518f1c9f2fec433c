/* What a step has to tell, put in order for people to read: the weightiest first, and a long list by seat.
 * The arrays of lines borrow each const SandLine from its step.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-view.h"

/* The least weight of leading news. */
#define SAND_WEIGHT_LEADING SAND_WEIGHT_ARRIVAL

/* The news of at least this weight that @view sees, in the order that it was told. */
GPtrArray *sand_view_dup_news (SandView *view, SandStep *step, SandWeight least);
/* Lines of the same weight keep their order. */
void sand_news_sort (GPtrArray *lines);

typedef struct
{
  const char *title;  /* translated and borrowed */
  const char *colour; /* of a seat, likewise borrowed, or NULL */
  GPtrArray *lines;
} SandNewsGroup;

/* Each SandNewsGroup: the leading news by kind, then what concerns no seat, and then each seat's. */
GArray *sand_news_group (SandView *view, GPtrArray *lines);

/* The same lines, but with only the weightiest of each piece's routs and losses. */
GPtrArray *sand_news_dup_gravest (GPtrArray *lines);
/* A few lines that account for all of this leading news, however much there is: sentences, or else names, or
 * else counts by seat. */
GStrv sand_news_summarise (SandView *view, GPtrArray *lines);
/* The same for the leading news of @step, or NULL if it has none. @grave is set if some is of a rout or a
 * loss. */
GStrv sand_view_summarise_news (SandView *view, SandStep *step, gboolean *grave);
