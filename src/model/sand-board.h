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

/* In inches. */
double sand_board_get_width (const SandBoard *self);
double sand_board_get_height (const SandBoard *self);
gboolean sand_board_contains (const SandBoard *self, SandPoint point);

/* In the scenario's order. */
guint sand_board_get_n_terrain (const SandBoard *self);
const SandTerrain *sand_board_get_terrain (const SandBoard *self, guint index);
const SandTerrain *sand_board_lookup_terrain (const SandBoard *self, const char *id);
/* The first feature of that kind under @point, or NULL. */
const SandTerrain *sand_board_find_terrain (const SandBoard *self, SandTerrainKind kind, SandPoint point);
