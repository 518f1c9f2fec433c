/* The actions that a game offers now.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-action.h"

typedef struct
{
  const SandAction *action;
  SandPiece *piece; /* borrowed; NULL for the game's own actions */
  char *objection;  /* why it is not the moment for this, with the rule; NULL if it is */
} SandOffer;

/* An empty array that frees their objections. */
GArray *sand_offers_new (void);
/* A GArray of SandOffer: the actions that suit @piece, or with NULL, the game's own. The rules' come first,
 * and then the umpire's. */
GArray *sand_game_dup_offers (SandGame *game, SandPiece *piece);
/* Whether an action is for @piece at all, whatever the moment. */
gboolean sand_action_suits (const SandAction *action, SandPiece *piece);
/* Whether an action suits @piece, or with NULL the game, and draws no objection yet. */
gboolean sand_game_offers (SandGame *game, const SandAction *action, SandPiece *piece);
/* The same for one of the view's own pieces, from what it knows, and only if the viewer may take it. */
gboolean sand_view_offers (SandView *view, const SandAction *action, SandPiece *piece);
