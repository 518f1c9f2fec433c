/* How a grid is painted as open country: hexes, or squares in a rule set's own terrain.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-grid-art.h"
#include "sand-land.h"

/* The paper round such a map, and between its outermost hexes. */
#define SAND_COUNTRY_MARGIN 0xf7f1df

typedef struct
{
  SandColour ground; /* of the whole cell, or of its road or river */
  SandColour detail; /* of its edges, contours or furrows */
} SandSceneryColours;

SandSceneryColours sand_scenery_get_colours (const SandBoard *board, SandScenery scenery);
SandSceneryColours sand_ground_get_colours (const SandBoard *board, const SandGround *ground);
SandScenery sand_patch_get_scenery (const SandPatch *patch, SandCell cell);

/* From the bottom up, on clear ground that is already there. The first paints the next three as well. */
void sand_paint_country (const SandCanvas *canvas, const SandBoard *board);
void sand_paint_country_rivers (const SandPatch *patch);
void sand_paint_country_roads (const SandPatch *patch);
void sand_paint_country_features (const SandPatch *patch);
/* Covers whatever has been painted where there is no cell. */
void sand_paint_country_margin (const SandPatch *patch);
/* In place of all that, over a picture. */
void sand_paint_country_tints (const SandPatch *patch);

/* The lines between the cells of open country, or of any grid that lies over a picture. */
void sand_paint_cell_lines (const SandPatch *patch, double alpha);
/* The reference in each cell, once it is large enough to read. */
void sand_paint_cell_references (const SandPatch *patch, SandColour colour);
/* The columns' and rows' parts of them, in a rim of that width round the board. */
void
sand_paint_rim_references (const SandCanvas *canvas, const SandBoard *board, double rim, SandColour colour);
