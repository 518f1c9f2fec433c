/* The rolls that stand for a step, where there is no room for all of its working.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-view.h"

/* Each a borrowed const SandRoll. In a contest, such as a melee, they are the rolls of both sides. Otherwise
 * there is at most one: the acting piece's largest, or the only roll of a step that is no piece's. */
GPtrArray *sand_view_dup_telling_rolls (SandView *view, SandStep *step);

/* The side of the piece that made @roll, if @view knows it. */
SandSide *sand_view_find_rolling_side (SandView *view, const SandRoll *roll);
/* What those of @rolls that @side made came to: "5 hits", or each result where they do not add up. */
char *sand_view_describe_side_rolls (SandView *view, GPtrArray *rolls, SandSide *side);
