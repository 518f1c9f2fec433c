/* What a campaign tells one faction between club nights. The game supplies the words, and paper adds the map.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-rules.h"

/* All text is translated and plain. */
typedef struct
{
  char *moment;       /* such as the week, and who holds the story */
  GPtrArray *reports; /* of SandReport. The last is the news, newest first, and is cut to fit the page. */
  GPtrArray *blanks;  /* a caption for each line on which orders are to be written */
} SandDispatch;

/* @view is a side's, or a seat's. */
typedef void SandDispatchFunc (SandView *view, SandDispatch *dispatch);

void sand_rules_set_dispatch (SandRules *rules, SandDispatchFunc *write);
gboolean sand_game_has_dispatches (SandGame *game);

/* The game must have dispatches, and @view a side of its own. */
SandDispatch *sand_dispatch_new (SandView *view);
void sand_dispatch_free (SandDispatch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandDispatch, sand_dispatch_free)
