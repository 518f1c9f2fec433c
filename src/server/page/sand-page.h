/* What one view's phone shows of a game, kept up to date in its parts. See docs/phone-calls.md.
 *
 * What a step has touched is brought up to date at once, at a cost that does not grow with the army. A
 * piece's look and offers may also follow from others, so the rest is gone over afterwards, a little at a
 * time.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-engine.h"
#include "sand-page-parts.h"

typedef struct _SandPage SandPage;

/* It fills in @parts, which must outlast it. Call each of these in the same language. */
SandPage *sand_page_new (SandView *view, SandPageParts *parts);
void sand_page_free (SandPage *self);

/* For each of the view's "stepped" signals. */
void sand_page_note_step (SandPage *self, SandStep *step);
/* FALSE if there has been none since it last did. */
gboolean sand_page_catch_up (SandPage *self);
/* Goes over the rest until the monotonic time is @deadline. TRUE once there is none left. */
gboolean sand_page_go_over (SandPage *self, gint64 deadline);

/* The replies to the calls of the same names. The first gives NULL if the view shows no such piece. */
SandNode *sand_page_describe_piece (SandView *view, const char *id);
SandNode *sand_page_describe_sheet (SandView *view);
SandNode *sand_page_describe_reports (SandView *view);
