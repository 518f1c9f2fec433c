/* Where a name may stand among pieces that are packed close, as on a grid or a town plan.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-label.h"
#include "sand-scene.h"

#define SAND_N_FAR_SPOTS 72

/* Whether it is a plan of streets or rooms, where names are few and each must be plainly one piece's. */
gboolean sand_board_is_close_packed (const SandBoard *board);

/* These two are in inches. The second is whether nobody could take @label for the name of another piece. */
gboolean sand_spot_covers (const SandBoard *board, SandBounds label, SandSquareType ground);
gboolean sand_spot_is_plainly_for (const SandScene *scene, const SandBox *label, const SandCounter *counter);

/* These are in pixels: the centre of a spot some way off a piece, the nearest first, and the line between. */
SandPoint sand_spot_find_far (const SandBox *piece, const SandLabel *label, int spot);
void sand_spot_find_leader (SandBounds label, const SandBox *piece, SandPoint ends[2]);
