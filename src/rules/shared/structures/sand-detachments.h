/* Parts of a unit that leave it and rejoin it, and leaders who join one.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-troops.h"

void sand_add_detachments (SandRules *rules);

/* Splits @figures off @unit as a new piece, which can rejoin it. */
SandPiece *sand_detach (SandResolution *r, SandPiece *unit, int figures);

/* Objects unless @leader may join @unit, and the same test for SandArgument.suits. */
void sand_require_joining (SandResolution *r, SandPiece *leader, SandPiece *unit, const char *citation);
gboolean sand_suits_joining (SandRequest *request, SandPiece *candidate);
