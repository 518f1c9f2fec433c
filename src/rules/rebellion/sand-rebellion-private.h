/* What the chapters of the 1857 rules share. CE is combat effectiveness, LDR a leader's rating, and a D one
 * marker of disorganisation.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-common.h"
#include "sand-shorthand.h"

#define REBELLION_UNITS "infantry cavalry artillery elephants"
#define REBELLION_TROOPS REBELLION_UNITS " leader"

typedef enum
{
  REBELLION_PHASE_HONOUR,
  REBELLION_PHASE_RALLY,
  REBELLION_PHASE_CONTROL,
  REBELLION_PHASE_DECLARE,
  REBELLION_PHASE_MOVE,
  REBELLION_PHASE_STATIONARY_FIRE,
  REBELLION_PHASE_MOVING_FIRE,
  REBELLION_PHASE_MELEE,
} RebellionPhase;

typedef enum
{
  REBELLION_EUROPEAN,
  REBELLION_SIKH,
  REBELLION_GURKHA,
  REBELLION_LOYAL,
  REBELLION_REBEL,
  REBELLION_IRREGULAR,
} RebellionTroops;

typedef enum
{
  REBELLION_OK,
  REBELLION_EXCITED,
  REBELLION_RELUCTANT,
  REBELLION_BROKEN,
  REBELLION_GONE,
} RebellionStatus;

typedef enum
{
  REBELLION_LEADER_OK,
  REBELLION_LEADER_RETIRED,
  REBELLION_LEADER_KILLED,
} RebellionLeaderStatus;

typedef enum
{
  REBELLION_NORMAL,
  REBELLION_FIERCE,
  REBELLION_RABBLE,
} RebellionFighters;

typedef enum
{
  REBELLION_LINE,
  REBELLION_COLUMN,
  REBELLION_SQUARE,
  REBELLION_SKIRMISH,
} RebellionFormation;

typedef enum
{
  REBELLION_ORDER_MOVE,
  REBELLION_ORDER_HALF,
  REBELLION_ORDER_STAND,
} RebellionOrder;

typedef enum
{
  REBELLION_WON,
  REBELLION_DREW,
  REBELLION_LOST,
} RebellionFortune;

extern const SandChoice rebellion_phases[];
extern const SandChoice rebellion_statuses[];
extern const SandChoice rebellion_formations[];
extern const SandChoice rebellion_orders[];
extern const SandChoice rebellion_fortunes[];
extern const SandChoice rebellion_weapons[];
extern const SandChoice rebellion_contests[];

/* The sequence of play */
void rebellion_add_sequence (SandRules *rules);
RebellionPhase rebellion_get_phase (SandGame *game);
gboolean rebellion_require_phase (SandResolution *r, RebellionPhase first, RebellionPhase last);
gboolean rebellion_uses_cards (SandGame *game);
/* Marks a piece as having had its go in this phase, and spends a card's activation if cards are in use. */
void rebellion_act (SandResolution *r, SandPiece *piece);

/* Troops */
void rebellion_add_troops (SandRules *rules);
gboolean rebellion_is_unit (SandPiece *piece);
gboolean rebellion_is (SandPiece *unit, RebellionStatus status);
gboolean rebellion_is_european (SandPiece *piece);
gboolean rebellion_is_regular (SandPiece *piece);
/* R1: a CE or an LDR of at least @least. */
int rebellion_roll_rating (SandResolution *r, SandPiece *piece, int least);
void rebellion_add_disorder (SandResolution *r, SandPiece *unit, int markers, const char *citation);
void rebellion_break (SandResolution *r, SandPiece *unit, const char *citation);
/* Ends its part in any charge or melee, and frees those who were fighting it. */
void rebellion_disengage (SandResolution *r, SandPiece *unit);
void rebellion_measure (SandPiece *piece, double *width, double *depth);
void rebellion_look (SandView *view, SandPiece *piece, SandLook *look);
void rebellion_reach (SandView *view, SandPiece *piece, SandReach *reach);
char *rebellion_describe (SandView *view, SandPiece *piece);

/* Rally and control */
void rebellion_add_control (SandRules *rules);

/* Orders */
void rebellion_add_orders (SandRules *rules);
/* Objects if @unit may not charge @target. */
void rebellion_require_charge (SandResolution *r, SandPiece *unit, SandPiece *target);
gboolean rebellion_suits_charge (SandRequest *request, SandPiece *candidate);

/* Movement */
void rebellion_add_movement (SandRules *rules);
void rebellion_check_move (SandResolution *r, SandPiece *piece);
gboolean rebellion_spend_move (SandResolution *r, SandPiece *piece);
/* Turns a rolled move into an allowance. A negative one is a pull-back, and is made at once. */
double rebellion_set_allowance (SandResolution *r, SandPiece *piece, double pace, gboolean half);
/* The furthest that a unit could charge, with the best of dice. */
double rebellion_get_longest_charge (SandPiece *unit);
/* Rolls a charge's allowance, with its heat and its honour. */
void rebellion_launch_charge (SandResolution *r, SandPiece *unit, SandPiece *target, gboolean half);
/* Announces it in inches and in paces. A unit that is broken is lost at the table's edge. */
void rebellion_fall_back (SandResolution *r,
                          SandPiece *unit,
                          SandPiece *enemy,
                          double inches,
                          const char *citation);
/* How far it stands from where its move began; FALSE if the map cannot tell. */
gboolean rebellion_measure_move (SandPiece *unit, double *inches);
void rebellion_report_laggards (SandResolution *r);

/* Fire */
typedef struct
{
  SandPiece *firer, *target;
  double range;
  SandCover cover;
  gboolean point_blank;
  gboolean at_structure;
} RebellionVolley;

void rebellion_add_fire (SandRules *rules);
void rebellion_add_ranges (SandGame *game, int weapon, SandReach *reach);
double rebellion_get_longest_range (SandPiece *firer, gboolean at_structure);
int rebellion_roll_volley (SandResolution *r, const RebellionVolley *volley);
void rebellion_land_hits (SandResolution *r);

/* Close quarters */
void rebellion_add_charge (SandRules *rules);
void rebellion_add_melee (SandRules *rules);
extern const SandProperty rebellion_unit_item;
SandValue *rebellion_supply_obstacle (SandRequest *request);
/* @first, then the pieces of a list argument, each once. */
GPtrArray *rebellion_dup_party (SandResolution *r, SandPiece *first, const char *others);
/* R21 to R23: what follows a fight between two parties of units, in which the attackers scored @dealt hits
 * and suffered @taken. */
void rebellion_conclude (SandResolution *r,
                         GPtrArray *attackers,
                         GPtrArray *defenders,
                         RebellionFortune attack,
                         int dealt,
                         int taken);

/* Leaders */
typedef enum
{
  REBELLION_UNHURT,
  REBELLION_WOUNDED,
  REBELLION_KILLED,
} RebellionFate;

void rebellion_add_leaders (SandRules *rules);
/* The best leader with a unit, or the best of those who fight; else NULL. */
SandPiece *rebellion_find_leader (SandPiece *unit, gboolean fighting);
gboolean rebellion_awaits_heir (SandPiece *leader);
RebellionFate rebellion_roll_risk (SandResolution *r, SandPiece *leader, gboolean lost);
void rebellion_suffer (SandResolution *r, SandPiece *leader, RebellionFate fate, const char *citation);

/* The automatic player */

extern const SandStrategy rebellion_strategy;

/* Honour */
void rebellion_add_honour (SandRules *rules);
gboolean rebellion_collects_honour (SandPiece *leader);
void rebellion_honour_position (SandResolution *r);
void rebellion_honour_advance (SandResolution *r, SandPiece *unit);
void rebellion_honour_attempt (SandResolution *r, SandPiece *unit);
void rebellion_honour_charge_home (SandResolution *r, SandPiece *unit);
void rebellion_honour_fight (SandResolution *r, SandPiece *leader, RebellionFate fate, int ce_beaten);
