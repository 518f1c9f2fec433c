/* The pieces that a scenario's events have yet to bring on. Only the umpire knows of them.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-model.h"

typedef struct
{
  SandPiece *piece;
  const char *cue; /* translated: the turn or the condition that it waits for */
} SandArrival;

typedef struct
{
  SandView *view;  /* of a copy of the game, in which they have all arrived unrolled; NULL if none will */
  GArray *pending; /* of SandArrival */
  GPtrArray *cues;
} SandArrivals;

SandArrivals *sand_arrivals_new (SandView *view);
void sand_arrivals_free (SandArrivals *self);
/* Whether it will be on @side, which is the game's own and not the copy's, or with NULL on none. */
gboolean sand_arrival_joins (const SandArrival *self, SandSide *side);

/* In a step that passes from one turn to the next, whether this line and those after it are the new turn's:
 * an event's are, and so are those from the working “Turn {turn} begins” on. */
gboolean sand_line_opens_turn (const SandLine *line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandArrivals, sand_arrivals_free)
