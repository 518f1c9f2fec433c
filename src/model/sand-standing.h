/* How each seat's units stand, in the few words that a player needs. It is read from their looks, so each
 * game says what matters. The players' board and the slips both show it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-seats.h"

/* Each text is translated, and is "" where there is nothing to say. */
typedef struct
{
  SandPiece *piece;
  SandLook look;
  char *number;
  char *move;     /* 8″, or −3″ to go back */
  char *strength; /* 4/6 */
  char *markers;  /* 3 Ds */
  char *status;   /* 2 hits · Reluctant */
} SandStanding;

SandStanding sand_view_read_standing (SandView *view, SandPiece *piece);
void sand_standing_clear (SandStanding *standing);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SandStanding, sand_standing_clear)

typedef struct
{
  const SandSeat *seat;
  GArray *units; /* of SandStanding, by number, with those that are gone */
} SandSeatStanding;

/* A SandSeatStanding for each seat that @view lists. It lasts until the game next changes. */
GArray *sand_view_dup_standings (SandView *view);
