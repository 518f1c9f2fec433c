/* How each kind of terrain is painted. Some take two coats, so that features of a kind run together.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-board.h"
#include "sand-paint.h"

typedef void SandTerrainPainter (const SandCanvas *canvas, const SandTerrain *terrain);

/* Ripples and pebbles over the whole region, too faint to be taken for terrain. */
void sand_paint_open_ground (const SandCanvas *canvas);

/* One of the things scattered over an area. */
typedef struct
{
  SandPoint at;
  double size; /* from 0 to 1 */
  guint32 seed;
} SandSprig;

typedef void SandSprigPainter (const SandCanvas *canvas, const SandSprig *sprig);

SandSprigPainter sand_paint_rock;
SandSprigPainter sand_paint_reeds;
SandSprigPainter sand_paint_bush;
SandSprigPainter sand_paint_tree;

SandTerrainPainter sand_paint_hill;

SandTerrainPainter sand_paint_field;
SandTerrainPainter sand_paint_town;
SandTerrainPainter sand_paint_rough;
SandTerrainPainter sand_paint_marsh;
SandTerrainPainter sand_paint_scrub;
SandTerrainPainter sand_paint_wood;
SandTerrainPainter sand_paint_palms;
SandTerrainPainter sand_paint_zone;

SandTerrainPainter sand_paint_gully;
SandTerrainPainter sand_paint_banks;
SandTerrainPainter sand_paint_shallows;
SandTerrainPainter sand_paint_deeps;
SandTerrainPainter sand_paint_ford;
SandTerrainPainter sand_paint_verges;
SandTerrainPainter sand_paint_road;
SandTerrainPainter sand_paint_bridge;
SandTerrainPainter sand_paint_sleepers;
SandTerrainPainter sand_paint_rails;
SandTerrainPainter sand_paint_wall;
