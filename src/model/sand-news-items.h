/* A step's news as it is gone through at the table, one line at a time: the weightiest first, each with the
 * piece that it is about and any move that the step gave that piece.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-view.h"

typedef struct
{
  char *text;       /* translated */
  SandPiece *piece; /* a reference to the view's own, or NULL */
  gboolean moved;   /* this is the line that tells of its move */
  SandPoint from, to;
  GArray *way; /* each SandPoint that it was put at on its move, ending with @to; NULL if it had no start */
  GPtrArray *companions; /* the others that it names and that moved the same way, or NULL */
} SandNewsItem;

/* Each SandNewsItem of a step that the view has just signalled. */
GArray *sand_view_dup_news_items (SandView *view, SandStep *step);
guint sand_news_items_count_moves (GArray *items);
/* Each piece in sight that the headline or the news of that step names, once, the headline's first. */
GPtrArray *sand_view_dup_named_pieces (SandView *view, SandStep *step);
