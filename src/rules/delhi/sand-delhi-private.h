/* What the chapters of Escape from Old Delhi share.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-shorthand.h"
#include "sand-squares.h"

G_BEGIN_DECLS

/* The cast: sand-delhi-cast.c */

#define DELHI_PEOPLE "officer townsperson"
#define DELHI_FIGURES DELHI_PEOPLE " mob"

typedef enum
{
  DELHI_STATUS_OK,
  DELHI_STATUS_OUT,
  DELHI_STATUS_ESCAPED,
} DelhiStatus;
typedef enum
{
  DELHI_FIREARM_NONE,
  DELHI_FIREARM_PISTOL,
  DELHI_FIREARM_MUSKET,
  DELHI_FIREARM_RIFLED_MUSKET,
  DELHI_FIREARM_CANNON,
} DelhiFirearm;
typedef enum
{
  DELHI_HAND_SWORD,
  DELHI_HAND_IMPROVISED,
  DELHI_HAND_UNARMED,
} DelhiHandWeapon;
typedef enum
{
  DELHI_PERSON_MAN,
  DELHI_PERSON_WOMAN,
  DELHI_PERSON_CHILD,
} DelhiPerson;
typedef enum
{
  DELHI_LOYAL,
  DELHI_DISLOYAL,
  DELHI_DOUBTFUL,
} DelhiLoyalty;
/* The first five match DelhiFirearm. */
typedef enum
{
  DELHI_USE_LOOT,
  DELHI_USE_PISTOL,
  DELHI_USE_MUSKET,
  DELHI_USE_RIFLED_MUSKET,
  DELHI_USE_CANNON,
  DELHI_USE_SWORD,
  DELHI_USE_SHIELD,
  DELHI_USE_BULLETS,
  DELHI_USE_DRESSING,
  DELHI_USE_POWDER,
} DelhiUse;
typedef enum
{
  DELHI_GATE_EXIT,
  DELHI_GATE_ENTRY,
} DelhiGate;

extern const SandChoice delhi_firearms[];
extern const SandChoice delhi_hand_weapons[];
extern const SandTable delhi_officer_table;

void delhi_add_cast (SandRules *rules);
/* Whether a figure is still in the city and on its feet, or an item is yet to be used up. */
gboolean delhi_is_in_play (SandPiece *piece);
gboolean delhi_is_blind (SandPiece *piece);
/* The pieces of a kind that are in play; and those that an officer has with him, in play or escaped. */
GPtrArray *delhi_dup_in_play (gpointer entity, const char *kind);
GPtrArray *delhi_dup_party (SandPiece *officer, const char *kind);
int delhi_officer_figure (gpointer entity, const char *name);
/* For SandArgument.suits. */
gboolean delhi_suits_in_play (SandRequest *request, SandPiece *candidate);
gboolean delhi_suits_at_hand (SandRequest *request, SandPiece *candidate);

#define DELHI_OFFICER_ARGUMENT                                                                               \
  {                                                                                                          \
    { "piece", N_ ("Officer"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED, .kinds = "officer" },       \
      .suits = delhi_suits_in_play                                                                           \
  }

/* The sequence of play: sand-delhi.c */

typedef enum
{
  DELHI_PHASE_OFFICERS,
  DELHI_PHASE_MOBS,
  DELHI_PHASE_CHECKLIST,
} DelhiPhase;

/* The officer who goes after @officer this turn, or with NULL the first; NULL if there is none. */
SandPiece *delhi_find_next_officer (SandGame *game, SandPiece *officer);
void delhi_check_point (SandResolution *r, SandPiece *officer);
void delhi_spend (SandResolution *r, SandPiece *officer, int points);
/* To the next officer, or after the last, to the mobs. */
void delhi_pass_on (SandResolution *r);
void delhi_end_turn (SandResolution *r);

/* The streets: sand-delhi-streets.c */

/* What is in the way of @mover, an officer or a mob, or with NULL only of sight. Just what @view shows
 * counts, unless that is NULL. */
SandFloor *delhi_floor_new (gpointer entity, SandView *view, SandPiece *mover);
/* TRUE when the grid cannot tell. */
gboolean delhi_may_see (SandPiece *a, SandPiece *b);
int delhi_get_pace (SandPiece *officer);
void delhi_survey (SandView *view, SandPiece *piece, guint8 *marks);
void delhi_reveal (SandResolution *r, SandPiece *mob);
/* D17: reveals each counter that an officer now sees. */
void delhi_look_around (SandResolution *r);
void delhi_add_streets (SandRules *rules);

/* An officer's deeds: sand-delhi-deeds.c */

void delhi_add_deeds (SandRules *rules);

/* Shooting and fighting: sand-delhi-combat.c */

extern const SandChoice delhi_outcomes[];
typedef enum
{
  DELHI_REFUSED,
  DELHI_MISS,
  DELHI_HIT,
  DELHI_WOUND,
} DelhiOutcome;

int delhi_get_range (gpointer entity, DelhiFirearm firearm);
/* D8: the roll to wound, and what a wound does. */
gboolean delhi_roll_to_wound (SandResolution *r, SandPiece *roller, SandPiece *target);
void delhi_wound (SandResolution *r, SandPiece *target);
/* Rolls to wound for each figure of a piece, as a cannon or a blast does. */
void delhi_hit_every_figure (SandResolution *r, SandPiece *roller, SandPiece *target);
void delhi_fire_cannon (SandResolution *r, SandPiece *officer, SandPiece *cannon, SandPiece *target);
void delhi_add_combat (SandRules *rules);

/* The mobs: sand-delhi-mobs.c and sand-delhi-bag.c */

extern const SandTable delhi_mob_table;

int delhi_mob_figure (gpointer entity, const char *name);
void delhi_make_noise (SandResolution *r, SandPiece *source, DelhiFirearm loudness);
/* D18: one roll for all the mobs in @mob's square. */
DelhiOutcome delhi_mob_attack (SandResolution *r, SandPiece *mob, SandPiece *target);
void delhi_play_mobs (SandResolution *r);
void delhi_add_mobs (SandRules *rules);
/* A new mob near @place, with no figures yet. */
SandPiece *delhi_add_mob (SandResolution *r, SandPiece *place);
/* The same, from the bag; NULL if every counter is on the table. */
SandPiece *delhi_place_counter (SandResolution *r, SandPiece *place);
void delhi_add_bag (SandRules *rules);

/* Street events and powder: sand-delhi-hazards.c */

void delhi_play_hazards (SandResolution *r);
void delhi_add_hazards (SandRules *rules);

/* Seats and the ranking: sand-delhi-seats.c */

void delhi_add_seats (SandRules *rules);

/* The automatic player: sand-delhi-player.c */

extern const SandStrategy delhi_strategy;

G_END_DECLS
