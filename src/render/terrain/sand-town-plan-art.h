/* A printed street map, and the regions that the sides hold on it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-counter.h"

/* From the bottom up: the paper, each region's streets and colour, and the terrain that runs across them. */
void sand_paint_plan_paper (const SandCanvas *canvas, const SandBoard *board);
void sand_paint_region_ground (const SandCanvas *canvas, const SandCounter *region);
/* @features holds SandTerrain. */
void sand_paint_plan_terrain (const SandCanvas *canvas, GArray *features);
