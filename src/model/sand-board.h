/* The table and its terrain, worked out once from the map's properties. Rules and drawing share its curves.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-cell.h"
#include "sand-ground.h"

/* In the order that they are drawn. */
typedef enum
{
  /* Areas */
  SAND_TERRAIN_HILL,
  SAND_TERRAIN_FIELD,
  SAND_TERRAIN_TOWN, /* the ground that a settlement stands on; its buildings are pieces */
  SAND_TERRAIN_ROUGH,
  SAND_TERRAIN_MARSH,
  SAND_TERRAIN_SCRUB,
  SAND_TERRAIN_LAKE,
  /* Lines */
  SAND_TERRAIN_GULLY, /* a dry watercourse */
  SAND_TERRAIN_RIVER,
  SAND_TERRAIN_FORD,
  SAND_TERRAIN_ROAD,
  SAND_TERRAIN_BRIDGE,
  SAND_TERRAIN_RAILWAY,
  SAND_TERRAIN_TRENCH,
  SAND_TERRAIN_WIRE,
  SAND_TERRAIN_FENCE,
  SAND_TERRAIN_HEDGE,
  SAND_TERRAIN_WALL,
  /* Areas again */
  SAND_TERRAIN_WOOD,
  SAND_TERRAIN_PALMS,
  SAND_TERRAIN_ZONE, /* no terrain, only a named place */
} SandTerrainKind;

extern const SandChoice sand_terrain_kinds[];

typedef struct
{
  SandTerrainKind kind;
  const char *id, *name;    /* either may be NULL */
  SandPath path;            /* with its corners rounded where nature would; closed for an area */
  double width;             /* of a line */
  int levels;               /* of a hill */
  SandBounds bounds;        /* width included */
  const SandGround *ground; /* if the rule set declares it; @kind is then only how it is drawn */
} SandTerrain;

gboolean sand_terrain_kind_is_line (SandTerrainKind kind);
gboolean sand_terrain_contains (const SandTerrain *self, SandPoint point);

typedef enum
{
  SAND_STYLE_SAND,      /* a sand table, or on a grid, the streets of a sun-baked city */
  SAND_STYLE_STEEL,     /* indoors: plates, gratings and bulkheads */
  SAND_STYLE_TOWN_PLAN, /* a printed street map */
  SAND_STYLE_GRASS,
  SAND_STYLE_SNOW,
} SandMapStyle;

SandMapStyle sand_board_get_style (const SandBoard *self);

/* Terrain that is drawn across hexes is as wide and as winding as it would be if each were this large. */
#define SAND_INCHES_TO_A_HEX 12

/* What is drawn of a grid that lies over a picture. */
typedef enum
{
  SAND_OVERLAY_TINTS,
  SAND_OVERLAY_GRID,
  SAND_OVERLAY_NOTHING,
} SandOverlay;

/* On a grid the unit is a cell; see sand-cell.h. These six take NULL, for a game with no map. */
gboolean sand_board_is_grid (const SandBoard *self);
gboolean sand_board_has_hexes (const SandBoard *self);
SandGridShape sand_board_get_shape (const SandBoard *self);
SandCell sand_board_find_cell (const SandBoard *self, SandPoint point);
int sand_board_count_cells (const SandBoard *self, SandPoint from, SandPoint to);
/* The centre of the cell that @point is in, or off a grid, @point itself. */
SandPoint sand_board_snap (const SandBoard *self, SandPoint point);

/* 0 unless it is a grid. */
int sand_board_get_columns (const SandBoard *self);
int sand_board_get_rows (const SandBoard *self);
gboolean sand_board_has_cell (const SandBoard *self, SandCell cell);
const SandLegend *sand_board_get_legend (const SandBoard *self);
/* Both give the void beyond the edge. */
const SandGround *sand_board_get_ground (const SandBoard *self, SandCell cell);
SandSquareType sand_board_get_square (const SandBoard *self, int x, int y);
/* The index in the legend of each cell's ground, row by row; NULL unless it is a grid. */
const guint8 *sand_board_get_cells (const SandBoard *self);

/* A cell's printed reference, such as "C7" or "0307". One that is off the board has only its place. */
char *sand_board_dup_reference (const SandBoard *self, SandCell cell);
/* FALSE unless @text is the reference of one of the board's cells. @self may be NULL. */
gboolean sand_board_read_reference (const SandBoard *self, const char *text, SandCell *cell);
/* Whether it has the form of a reference, on any board. */
gboolean sand_is_cell_reference (const char *text);

/* From 0, or on a grid from the outer edges of its cells. */
SandBounds sand_board_get_bounds (const SandBoard *self);
/* Of those bounds, in inches or cells. */
double sand_board_get_width (const SandBoard *self);
double sand_board_get_height (const SandBoard *self);
gboolean sand_board_contains (const SandBoard *self, SandPoint point);

/* In the scenario's order. */
guint sand_board_get_n_terrain (const SandBoard *self);
const SandTerrain *sand_board_get_terrain (const SandBoard *self, guint index);
const SandTerrain *sand_board_lookup_terrain (const SandBoard *self, const char *id);
/* Each const SandTerrain whose bounds overlap @region, in the scenario's order. The cost follows their
 * number. */
GPtrArray *sand_board_dup_terrain_in (const SandBoard *self, SandBounds region);
/* The first feature of that kind under @point, or NULL. */
const SandTerrain *sand_board_find_terrain (const SandBoard *self, SandTerrainKind kind, SandPoint point);
/* The same for the first that @suits. */
const SandTerrain *sand_board_search_terrain (const SandBoard *self,
                                              gboolean (*suits) (const SandTerrain *terrain),
                                              SandPoint point);
/* The facing of a door in that square: 0 if its wall runs across the map, and 90 if it runs down. */
double sand_board_get_door_facing (const SandBoard *self, int x, int y);
