/* The table and its terrain. Any part comes out the same whether it is drawn alone or with the rest.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-board.h"
#include "sand-paint.h"

/* The table with its wooden rim. */
SandBounds sand_landscape_get_bounds (const SandBoard *board);
/* The regions among @counters are part of the ground. */
void sand_landscape_draw (const SandCanvas *canvas, const SandBoard *board, GPtrArray *counters);
