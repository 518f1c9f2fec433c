/* What stands for a piece on its counter: the author's own picture, or else its symbol.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-counter.h"

/* The picture of a piece that @view shows face up, or NULL. It lasts as long as @view. */
cairo_surface_t *sand_view_peek_picture (SandView *view, SandPiece *piece);
/* Centred on the origin, @size high and at most a quarter as wide again. A symbol is in the current colour.
 */
void sand_paint_emblem (cairo_t *cr, const SandCounter *counter, double size);
