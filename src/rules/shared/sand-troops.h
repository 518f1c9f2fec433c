/* What the shared rules need to know of a game's troops, and the questions that every rule asks of a piece.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-engine.h"
#include "sand-shared-keys.h"

/* The room that a unit needs. */
typedef enum
{
  SAND_BULK_FOOT,
  SAND_BULK_MOUNTED,
  SAND_BULK_GUN,
} SandBulk;

/* What they can ride in. */
typedef enum
{
  SAND_BOAT_WARSHIP,
  SAND_BOAT_MERCHANT,
} SandBoatPurpose;

typedef enum
{
  SAND_WAGON_CARRIAGE,
  SAND_WAGON_HORSE,
  SAND_WAGON_OPEN,
  SAND_WAGON_ARMOURED,
  SAND_WAGON_GUN,
} SandWagonType;

typedef struct _SandFireRules SandFireRules;

typedef struct
{
  SandKinds kinds; /* of troops */
  const SandProperty
    *armament; /* a table with the "guns" of a wagon or a boat: a list of the game's weapons */

  int (*count_figures) (SandPiece *unit);
  SandBulk (*get_bulk) (SandPiece *unit);
  /* Whether it is out of the fight for good. */
  gboolean (*is_lost) (SandPiece *unit);
  void (*take_casualties) (SandResolution *r, SandPiece *unit, int figures);
  /* Shares out a unit's strength with @part, its copy, and takes it back. */
  void (*divide) (SandResolution *r, SandPiece *unit, SandPiece *part, int figures);
  void (*unite) (SandResolution *r, SandPiece *unit, SandPiece *part);

  /* The sequence of play, for whatever takes the place of a move: objects if it is not the moment, spends the
   * piece's go (FALSE if that comes to nothing), and tells whether it has had it. */
  void (*check_turn) (SandResolution *r, SandPiece *piece);
  gboolean (*take_turn) (SandResolution *r, SandPiece *piece);
  gboolean (*has_acted) (SandPiece *piece);

  /* The index of its weapon among those that a vehicle's "guns" can be, or -1 if it has none. */
  int (*get_weapon) (SandPiece *unit);
  /* Widens @reach to the ranges of the weapon with this index. */
  void (*add_ranges) (SandGame *game, int weapon, SandReach *reach);
  const SandFireRules *fire; /* NULL if the rules have no table of weapons */
} SandTroops;

void sand_set_troops (SandRules *rules, const SandTroops *troops);
const SandTroops *sand_rules_get_troops (SandRules *rules);
/* The troops of the game that @entity is in. */
const SandTroops *sand_get_troops (SandAnyEntity entity);
/* Adds a table of properties to each of @kinds. */
void sand_extend_kinds (SandRules *rules, SandKinds kinds, const SandProperty *table);

/* Whether a switch is on, and putting a property back to its default. The entity's kind may lack it. */
gboolean sand_is_set (SandAnyEntity entity, const SandBooleanKey *key);
void sand_unset (SandResolution *r, SandAnyEntity entity, SandAnyKey key);

/* These take any entity. */
gboolean sand_is_unit (SandAnyEntity entity);
gboolean sand_is_structure (SandAnyEntity entity);
gboolean sand_is_vehicle (SandAnyEntity entity);

int sand_count_figures (SandPiece *unit);
/* Destroyed, routed, wrecked or the like. */
gboolean sand_is_lost (SandPiece *piece);
/* Whether it, or whatever takes it along, has been brought off the table. */
gboolean sand_has_left_table (SandPiece *piece);
gboolean sand_is_in_play (SandPiece *piece);
gboolean sand_are_enemies (SandPiece *a, SandPiece *b);
/* The wagon, boat or building that a piece is in, itself or with its unit; else NULL. */
SandPiece *sand_get_shelter (SandPiece *piece);
/* The piece whose go it takes for this one to act: a wagon's train, a character's unit, or else itself. */
SandPiece *sand_get_actor (SandPiece *piece);
/* The gun wagon or warship whose armament a loaded gun is (B12); NULL for any other piece. */
SandPiece *sand_get_mount (SandPiece *piece);

/* Objects if @piece is out of the game. */
gboolean sand_require_in_play (SandResolution *r, SandPiece *piece);
/* For SandArgument.suits: any piece in play, and any of them that is troops. */
gboolean sand_suits_in_play (SandRequest *request, SandPiece *candidate);
gboolean sand_suits_unit (SandRequest *request, SandPiece *candidate);
/* For SandAction.check: SandTroops.check_turn. */
void sand_check_turn (SandResolution *r, SandPiece *piece);

/* What the shared rules make use of, and each game describes in its own words. */
SAND_DECLARE_KEY (KEY_GUNS, SandCompoundKey);
SAND_DECLARE_KEY (KEY_WITH, SandPieceKey);
SAND_DECLARE_KEY (ARG_TURN, SandNumberKey);
