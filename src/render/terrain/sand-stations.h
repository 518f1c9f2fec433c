/* Places and strokes along a line of terrain.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-terrain-art.h"

/* A place on a line. */
typedef struct
{
  SandPoint at;
  double heading;
  int number; /* counted from the line's start */
} SandStation;

/* The places at every @spacing along a line that are near the region; none if they would blur together. */
GArray *sand_line_dup_stations (const SandCanvas *canvas, const SandTerrain *terrain, double spacing);

/* Strokes across the line, reaching @half_length to either side. */
void
sand_trace_rungs (const SandCanvas *canvas, const SandTerrain *terrain, double spacing, double half_length);

/* Two lines that keep @offset to either side of the path. */
void sand_trace_sides (cairo_t *cr, const SandPath *path, double offset);

void sand_paint_ribbon (const SandCanvas *canvas,
                        const SandTerrain *terrain,
                        double width,
                        SandColour colour,
                        double alpha);

void
sand_paint_ribbon_shadow (const SandCanvas *canvas, const SandTerrain *terrain, double width, double height);
