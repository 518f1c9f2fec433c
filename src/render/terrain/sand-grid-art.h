/* How a grid of squares is painted, as a city or as a steel interior.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-board.h"
#include "sand-paint.h"

/* The cells that reach into a canvas, and enough around them for their shadows and towers. */
typedef struct
{
  cairo_t *cr;
  const SandBoard *board;
  double pixel;
  int left, top, right, bottom;
  SandBounds region;
} SandPatch;

/* A set of types of square. */
#define SAND_SQUARES(type) (1U << (type))
#define SAND_WALKABLE (SAND_SQUARES (SAND_GROUND_WATER) - 1)
#define SAND_WALLS (SAND_SQUARES (SAND_GROUND_SOLID) | SAND_SQUARES (SAND_GROUND_RAMPART))

typedef void SandSquarePainter (const SandPatch *patch, int x, int y);

SandPatch sand_patch_new (const SandCanvas *canvas, const SandBoard *board);
int sand_patch_count_cells (const SandPatch *self);
/* In reading order. */
SandCell sand_patch_get_cell (const SandPatch *self, int index);
/* Whether anything within @reach of a cell's centre is in the canvas. */
gboolean sand_patch_shows (const SandPatch *self, SandCell cell, double reach);
gboolean sand_patch_is (const SandPatch *self, int x, int y, guint types);
/* Whether squares are large enough on the screen to be more than a colour. */
gboolean sand_patch_is_detailed (const SandPatch *self);
/* Calls @paint for each square of those types, with the origin at its centre. */
void sand_patch_paint (const SandPatch *self, guint types, SandSquarePainter *paint);

/* These add to the current path: the squares whose ground is of those types, moved right and down by @shift;
 * and the line that runs @inset inside the edge of the squares of those types. Clutter and doorways have the
 * ground of their neighbours. */
void sand_patch_trace_ground (const SandPatch *self, guint types, double shift);
void sand_patch_trace_edge (const SandPatch *self, guint types, double inset);
/* Lines between the squares where a figure can stand. */
void sand_patch_trace_joints (const SandPatch *self);
SandSquareType sand_patch_get_ground (const SandPatch *self, int x, int y);

/* Adds a curve from @from, where the path must be, to @to, that leans towards @corner. */
void sand_trace_bend (cairo_t *cr, SandPoint from, SandPoint corner, SandPoint to);

void sand_paint_city (const SandPatch *patch);
void sand_paint_ramparts (const SandPatch *patch);
void sand_paint_steel (const SandPatch *patch);
SandSquarePainter sand_paint_crates;
