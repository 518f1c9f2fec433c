/* The sorts of ground that a grid is made of, each with its letter in the map. A rule set may declare its
 * own, as its "terrain".
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-property.h"

/* What a cell is to the games that have no terrain of their own. A figure can stand in those before water,
 * and see across those before solid. */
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

/* How a sort of ground is drawn. */
typedef enum
{
  SAND_SCENERY_CLEAR,
  SAND_SCENERY_FIELD,
  SAND_SCENERY_SAND,
  SAND_SCENERY_ROUGH,
  SAND_SCENERY_SCRUB,
  SAND_SCENERY_MARSH,
  SAND_SCENERY_HILL,
  SAND_SCENERY_MOUNTAIN,
  SAND_SCENERY_WOOD,
  SAND_SCENERY_ORCHARD,
  SAND_SCENERY_TOWN,
  SAND_SCENERY_FORT,
  SAND_SCENERY_WATER,
  SAND_SCENERY_RIVER,
  SAND_SCENERY_FORD,
  SAND_SCENERY_BRIDGE,
  SAND_SCENERY_ROAD,
  SAND_SCENERY_RAILWAY,
  SAND_SCENERY_NONE, /* no cell at all */
} SandScenery;

typedef enum
{
  SAND_COVER_NONE,
  SAND_COVER_SOFT,
  SAND_COVER_HARD,
} SandCover;

extern const SandChoice sand_covers[];

typedef struct
{
  const char *id;
  const char *name; /* N_(), or a rule set's own words */
  char letter;      /* 0 if no grid can have it */
  SandScenery scenery;
  double cost; /* of entering it */
  gboolean blocks_sight, impassable;
  SandCover cover;
  const char *colour; /* in place of its scenery's, or NULL */
  SandSquareType type;
  gboolean has_looks;         /* its scenery was given, and not guessed */
  const SandValue *closed_to; /* a list of kinds, or NULL */
  const SandValue *costs;     /* a tree of kinds and their own costs, or NULL */
  gboolean ends_move;
} SandGround;

/* A list of grounds, the last of which is the void that a space stands for. */
typedef struct
{
  const SandGround *grounds;
  guint n_grounds;
} SandLegend;

#define SAND_MAX_GROUNDS 90

/* One item of a rule set's "terrain". */
extern const SandProperty sand_ground_item;

/* From a list of those, which must outlive it. Free its grounds with g_free(). */
SandLegend sand_legend_read (const SandValue *terrain);
/* For a map whose rules declare no terrain. */
SandLegend sand_legend_get_usual (gboolean hexes);
/* Every letter, and then the space. */
char *sand_legend_dup_letters (const SandLegend *self);
