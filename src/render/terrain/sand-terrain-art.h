/* How each kind of terrain is painted. Some take two coats, so that features of a kind run together.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-land.h"

typedef void SandTerrainPainter (const SandCanvas *canvas, const SandTerrain *terrain);

static inline const SandLandColours *
sand_canvas_get_colours (const SandCanvas *canvas)
{
  return sand_land_get_colours (canvas->land);
}

/* The colour that a rule set gives its own terrain, or else @usual. */
static inline SandColour
sand_terrain_get_colour (const SandTerrain *terrain, SandColour usual)
{
  return terrain->ground != NULL && terrain->ground->colour != NULL
           ? sand_colour_parse (terrain->ground->colour)
           : usual;
}

/* These cover the canvas's whole region. The grain goes on last, over the terrain. */
void sand_paint_bare_table (const SandCanvas *canvas);
void sand_paint_bare_country (const SandCanvas *canvas, const SandBoard *board);
void sand_paint_grain (const SandCanvas *canvas);

/* Ripples, tufts and pebbles over the whole region, too faint to be taken for terrain. */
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
SandSprigPainter sand_paint_fruit_tree;
SandSprigPainter sand_paint_palm;
/* A crown of leaves with its shadow, in as much detail as its size deserves. */
void sand_paint_crown (const SandCanvas *canvas, const SandSprig *sprig, double radius, SandColour colour);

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
SandTerrainPainter sand_paint_parapet;
SandTerrainPainter sand_paint_trench;
SandTerrainPainter sand_paint_wire;
SandTerrainPainter sand_paint_fence;
SandTerrainPainter sand_paint_hedge;
