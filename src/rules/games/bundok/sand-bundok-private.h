/* What the chapters of Bundok and Bayonet share.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-bundok-keys.h"
#include "sand-measured-table.h"
#include "sand-player.h"

#define BUNDOK_FIGHTERS KIND_INFANTRY, KIND_CAVALRY, KIND_ARTILLERY
#define BUNDOK_UNITS BUNDOK_FIGHTERS, KIND_TRANSPORT
#define BUNDOK_TROOPS BUNDOK_UNITS, KIND_CHARACTER

typedef enum
{
  BUNDOK_STATUS_OK,
  BUNDOK_STATUS_ROUTED,
  BUNDOK_STATUS_DESTROYED,
} BundokStatus;

typedef enum
{
  BUNDOK_WEAPON_HAND,
  BUNDOK_WEAPON_MUSKET,
  BUNDOK_WEAPON_CARBINE,
  BUNDOK_WEAPON_RIFLE,
  BUNDOK_WEAPON_MACHINE_GUN,
  BUNDOK_WEAPON_LIGHT_GUN,
  BUNDOK_WEAPON_FIELD_GUN,
  BUNDOK_WEAPON_MEDIUM_GUN,
  BUNDOK_WEAPON_HEAVY_GUN,
} BundokWeapon;

/* The rolls that a character's card can sway. */
typedef enum
{
  BUNDOK_ROLL_NEXT,
  BUNDOK_ROLL_MORALE,
  BUNDOK_ROLL_MOVE,
  BUNDOK_ROLL_FIRE,
  BUNDOK_ROLL_FIGHT,
} BundokRoll;

typedef struct
{
  int bonus;
  gboolean again; /* roll twice, and keep the better */
} BundokSway;

extern const SandChoice bundok_weapons[];

/* Troops */
void bundok_add_troops (SandRules *rules);
void bundok_take_casualties (SandResolution *r, SandPiece *unit, int figures);
/* How many quarters of its starting figures a unit has lost. */
int bundok_count_quarters_lost (SandPiece *unit);

/* Moving and morale */
void bundok_add_movement (SandRules *rules);
int bundok_count_move_dice (SandPiece *unit, gboolean rough);
int bundok_roll_move (SandResolution *r, SandPiece *unit, gboolean rough);
void bundok_fall_back (SandResolution *r, SandPiece *unit, SandPiece *enemy, const char *citation);
gboolean bundok_ground_is_rough (SandResolution *r);
SandValue *bundok_supply_ground (SandRequest *request);
void bundok_check_turn (SandResolution *r, SandPiece *piece);
/* Spends the activation. FALSE if the unit fails its morale check and loses it. */
gboolean bundok_take_turn (SandResolution *r, SandPiece *piece);

/* Fighting */
extern const SandFireRules bundok_fire_rules;

void bundok_add_fire (SandRules *rules);
void bundok_add_ranges (SandGame *game, int weapon, SandReach *reach);
void bundok_add_charge (SandRules *rules);

/* The automatic player */

extern const SandStrategy bundok_strategy;

/* The casualties that a shot is likely to cause, roughly. @weapons are from sand_dup_weapons(). */
double bundok_estimate_fire (SandPiece *firer,
                             GArray *weapons,
                             double range,
                             SandCover cover,
                             gboolean at_structure);

/* Characters */
void bundok_add_characters (SandRules *rules);
SandPiece *bundok_find_character (SandPiece *unit);
/* Uses up whatever a character's card has granted @piece for this roll. */
BundokSway bundok_use_sway (SandResolution *r, SandPiece *piece, BundokRoll roll);
/* A pool, rolled twice if @sway says so. Its bonus must be in @need already. */
int bundok_roll_pool (SandResolution *r,
                      SandPiece *piece,
                      BundokSway sway,
                      const char *citation,
                      const char *purpose,
                      int count,
                      int need);
