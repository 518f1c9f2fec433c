/* Where the selected piece can go on a grid, what it sees and who sees it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-board.h"
#include "sand-look.h"
#include "sand-paint.h"

/* The SandCellMarks that any cell has. If there are some, @extent receives all that drawing them covers. */
guint sand_grid_marks_gather (const SandBoard *board, const guint8 *marks, SandBounds *extent);
void sand_grid_marks_draw (const SandCanvas *canvas, const SandBoard *board, const guint8 *marks);
/* A key to the marks in @present, in one row from the origin. Returns its size; @cr may be NULL to measure.
 */
SandPoint sand_grid_marks_draw_key (cairo_t *cr, guint present);
