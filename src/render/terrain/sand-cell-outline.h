/* The outline of any set of a grid's cells, sharp or as nature would round it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-grid-art.h"

typedef struct _SandCellOutline SandCellOutline;

/* Round the cells of @patch that are @within. It is closed along the patch's edges, which are out of sight.
 */
SandCellOutline *sand_cell_outline_new (const SandPatch *patch, SandCellTest within, gconstpointer data);
void sand_cell_outline_free (SandCellOutline *self);

/* These add it to the current path, @inset inside the cells' sides. The second curves, and wanders by up to
 * @roughness. */
void sand_cell_outline_trace (const SandCellOutline *self, cairo_t *cr, double inset);
void
sand_cell_outline_trace_natural (const SandCellOutline *self, cairo_t *cr, double inset, double roughness);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandCellOutline, sand_cell_outline_free)
