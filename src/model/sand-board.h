/* The table and its terrain, worked out once from the map's properties. Rules and drawing share its curves.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-property.h"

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
  const char *id, *name; /* either may be NULL */
  SandPath path;         /* with its corners rounded where nature would; closed for an area */
  double width;          /* of a line */
  int levels;            /* of a hill */
  SandBounds bounds;     /* width included */
} SandTerrain;

gboolean sand_terrain_kind_is_line (SandTerrainKind kind);
gboolean sand_terrain_contains (const SandTerrain *self, SandPoint point);

/* What a square of a grid is. A figure can stand in those before water, and see across those before solid. */
typedef enum
{
  SAND_GROUND_OPEN,
  SAND_GROUND_ROAD,
  SAND_GROUND_FLOOR,
  SAND_GROUND_CLUTTER, /* gives cover */
  SAND_GROUND_DOORWAY, /* likewise */
  SAND_GROUND_WATER,
  SAND_GROUND_SOLID,
  SAND_GROUND_RAMPART,
  SAND_GROUND_VOID,
} SandSquareType;

/* The character for each of those in a map's "squares". */
#define SAND_SQUARE_LEGEND ".=_,+~#W "

typedef enum
{
  SAND_STYLE_SAND,      /* a sand table, or on a grid, the streets of a sun-baked city */
  SAND_STYLE_STEEL,     /* indoors: plates, gratings and bulkheads */
  SAND_STYLE_TOWN_PLAN, /* a printed street map */
} SandMapStyle;

SandMapStyle sand_board_get_style (const SandBoard *self);

/* On a grid the unit is a square, and a square's centre is at its whole coordinates, from 0. */
gboolean sand_board_is_grid (const SandBoard *self);
/* SAND_GROUND_VOID beyond the edge. */
SandSquareType sand_board_get_square (const SandBoard *self, int x, int y);
/* Each square's SandSquareType, row by row; NULL unless it is a grid. Borrowed. */
const guint8 *sand_board_get_squares (const SandBoard *self);

/* From 0, or on a grid from −½. */
SandBounds sand_board_get_bounds (const SandBoard *self);
/* In inches or squares. */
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
/* The facing of a door in that square: 0 if its wall runs across the map, and 90 if it runs down. */
double sand_board_get_door_facing (const SandBoard *self, int x, int y);
