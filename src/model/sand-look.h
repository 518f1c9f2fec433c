/* How a piece appears. Each game describes its pieces in these terms, and the map and panels draw them.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-geometry.h"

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
  const char *state; /* N_(): a word or two for anything out of the ordinary, or NULL */
  int strength;      /* figures, structure or the like… */
  int full_strength; /* …out of this many; 0 when there is none to show */
  int markers;       /* tokens that stand beside it on the table */
  gboolean acted;    /* has had its go */
  gboolean armoured;
} SandLook;

/* What the map shows around the selected piece, in inches from its edge; 0 where there is none. */
typedef struct
{
  double short_range, long_range;
  double allowance;     /* of a move that has been rolled… */
  SandBox started_from; /* …measured from here */
} SandReach;
