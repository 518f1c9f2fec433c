/* The colours of a table of sand, grass or snow.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-board.h"
#include "sand-paint.h"

typedef struct
{
  SandColour ground, low, high; /* on average, in its hollows and on its rises */
  SandColour paper;             /* the same in print */
  SandColour hill_foot, hill_top, contour, shade;
  SandColour road, rut, verge;
  SandColour town, rough, rock, marsh, scrub, wood;
  SandColour bush, tree, tree_other, leaf_light;
  SandColour bank, shore, shallows, deeps;
  SandColour earth; /* that has been dug or washed out */
  SandColour headland, crops[4], furrow;
} SandLandColours;

/* @board may be NULL. */
SandLand sand_board_get_land (const SandBoard *board);
const SandLandColours *sand_land_get_colours (SandLand land);
/* Whether it is open country on a grid: hexes, or squares in a rule set's own terrain. */
gboolean sand_board_is_country (const SandBoard *board);
