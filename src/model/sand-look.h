/* How a piece appears. Each game describes its pieces in these terms, and the map and panels draw them.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-geometry.h"
#include "sand-types.h"

typedef enum
{
  SAND_SYMBOL_MARKER,
  SAND_SYMBOL_INFANTRY,
  SAND_SYMBOL_WARBAND,
  SAND_SYMBOL_CAVALRY,
  SAND_SYMBOL_ARTILLERY,
  SAND_SYMBOL_MACHINE_GUN,
  SAND_SYMBOL_TRANSPORT,
  SAND_SYMBOL_ELEPHANTS,
  SAND_SYMBOL_SPEARS,
  SAND_SYMBOL_SWORDS,
  SAND_SYMBOL_BOWS,
  SAND_SYMBOL_TANK,
  SAND_SYMBOL_PIKES,
  SAND_SYMBOL_SKIRMISHERS,
  SAND_SYMBOL_CHARIOTS,
  SAND_SYMBOL_CATAPULT,
  SAND_SYMBOL_ARMOURED_CAR,
  SAND_SYMBOL_HALF_TRACK,
  SAND_SYMBOL_LORRY,
  SAND_SYMBOL_ANTI_TANK,
  SAND_SYMBOL_ANTI_AIRCRAFT,
  SAND_SYMBOL_MORTAR,
  SAND_SYMBOL_AIRCRAFT,
  SAND_SYMBOL_ENGINEERS,
  SAND_SYMBOL_HEADQUARTERS,
  SAND_SYMBOL_LEADER,
  SAND_SYMBOL_LOCOMOTIVE,
  SAND_SYMBOL_CARRIAGE,
  SAND_SYMBOL_HORSE_WAGON,
  SAND_SYMBOL_OPEN_WAGON,
  SAND_SYMBOL_ARMOURED_WAGON,
  SAND_SYMBOL_GUN_WAGON,
  SAND_SYMBOL_TRACK_CUT,
  SAND_SYMBOL_ROWING_BOAT,
  SAND_SYMBOL_SAILING_BOAT,
  SAND_SYMBOL_SCREW_STEAMER,
  SAND_SYMBOL_PADDLE_STEAMER,
  SAND_SYMBOL_BUILDING,
  /* Single figures and counters, which stand in a square */
  SAND_SYMBOL_SWORDSMAN,
  SAND_SYMBOL_GUNMAN,
  SAND_SYMBOL_GUARD,
  SAND_SYMBOL_CIVILIAN,
  SAND_SYMBOL_CROWD,
  SAND_SYMBOL_BLIND, /* face down */
  SAND_SYMBOL_ITEM,
  /* Fixtures, which lie under the figures */
  SAND_SYMBOL_SOURCE, /* where new pieces appear */
  SAND_SYMBOL_EXIT,
  SAND_SYMBOL_SHUT_DOOR,
  SAND_SYMBOL_OPEN_DOOR,
  SAND_SYMBOL_SEALED_DOOR,
  SAND_SYMBOL_ROOM,
  SAND_SYMBOL_ROOF, /* these two fill the zone that they stand in */
  SAND_SYMBOL_RUIN,
  /* On a town plan */
  SAND_SYMBOL_REGION, /* fills its SAND_ROLE_OUTLINE */
  SAND_SYMBOL_WORKS,
} SandSymbol;

typedef enum
{
  SAND_CONDITION_FIT,
  SAND_CONDITION_TROUBLED, /* needs the umpire's eye: shaken, stranded, half sunk */
  SAND_CONDITION_WRECKED,  /* out of the game, but its remains stay on the table */
  SAND_CONDITION_GONE,     /* off the table */
} SandCondition;

typedef struct
{
  SandSymbol symbol;
  SandCondition condition;
  const char *state;          /* N_(): a word or two for anything out of the ordinary, or NULL */
  int strength;               /* figures, structure or the like… */
  int full_strength;          /* …out of this many; 0 for a bare count, or for nothing to show */
  int markers;                /* tokens that stand beside it on the table */
  const char *tally;          /* NP_(): the markers in words, counting {n} */
  int pending;                /* hits that it has taken, and that have yet to land */
  double move;                /* the inches that it may go in this phase, or 0; negative if it must go back */
  gboolean acted;             /* has had its go */
  gboolean hidden;            /* from some side; only the umpire is told */
  const char *const *factors; /* the ids of the numbers that its counter shows on a grid, or NULL */
  const char *colour;         /* its own, borrowed, in place of its side's; or NULL */
  SandAudience allies;        /* of a region's holder */
  SandAudience attackers;     /* the sides that have a battle to fight for a region */
  gboolean armoured;
  gboolean directed;  /* a single figure whose facing matters */
  gboolean veiled;    /* a region that nobody has explored */
  gboolean safe;      /* gone, but of its own accord or not yet arrived */
  gboolean forgotten; /* gone, and one of so many that only a search lists it */
} SandLook;

/* What the map shows around the selected piece, in inches from its edge; 0 where there is none. */
typedef struct
{
  double short_range, long_range;
  double allowance;     /* of a move that has been rolled… */
  SandBox started_from; /* …measured from here */
} SandReach;

/* What the map shows in each square of a grid for the selected piece. */
typedef enum
{
  SAND_CELL_IN_REACH = 1 << 0,
  SAND_CELL_AT_A_STRETCH = 1 << 1, /* it can get there, but only by running or with more of its turn */
  SAND_CELL_IN_SIGHT = 1 << 2,
  SAND_CELL_WATCHER = 1 << 3,    /* holds an enemy who sees it */
  SAND_CELL_CONTROLLED = 1 << 4, /* in an enemy's zone of control */
} SandCellMarks;
