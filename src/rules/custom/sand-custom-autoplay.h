/* What the parts of the automatic player for a club's own rules share.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-custom-play.h"

/* In whole pieces, as all worth is. */
#define CUSTOM_MARCH_WORTH 0.07

/* What the player's side stands to gain by a request on its view, in whole pieces. It gives the answers to
 * any questions too. FALSE if the rules would not allow it. */
gboolean custom_weigh (SandFront *front, SandRequest *request, double *worth);
/* A guess at the same for a go at a deed. */
double custom_weigh_go (SandFront *front, SandPiece *piece, int deed);
/* Whether it can be aimed at an enemy. */
gboolean custom_is_attack (const CustomProcedure *procedure);
/* Takes a piece one move on its way, unless it should stay. */
gboolean custom_march (SandFront *front, const SandPost *post);
/* The place to which the last message that @piece had sends it. FALSE if that names none. */
gboolean custom_read_orders (SandPiece *piece, SandGoal *goal);
/* Whether the rules would allow a request, but for any question. */
gboolean custom_is_allowed (SandFront *front, SandRequest *request);
/* Whether the kinds, conditions and range of an action let a piece take it. @target may be NULL. */
gboolean custom_could_aim (const CustomProcedure *procedure, SandPiece *piece, SandPiece *target);
gboolean custom_play_best_card (SandFront *front);
