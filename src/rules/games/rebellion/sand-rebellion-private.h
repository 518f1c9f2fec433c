/* What the chapters of the 1857 rules share. CE is combat effectiveness, LDR a leader's rating, and a D one
 * marker of disorganisation.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-measured-table.h"
#include "sand-player.h"
#include "sand-rebellion-keys.h"

#define REBELLION_UNITS KIND_INFANTRY, KIND_CAVALRY, KIND_ARTILLERY, KIND_ELEPHANTS
#define REBELLION_TROOPS REBELLION_UNITS, KIND_LEADER

typedef enum
{
  REBELLION_WEAPON_HAND,
  REBELLION_WEAPON_MUSKET,
  REBELLION_WEAPON_RIFLE,
  REBELLION_WEAPON_JEZAIL,
  REBELLION_WEAPON_LIGHT_GUN,
  REBELLION_WEAPON_FIELD_GUN,
  REBELLION_WEAPON_HEAVY_GUN,
} RebellionWeapon;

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
  REBELLION_ORDER_RETIRE,
} RebellionOrder;

typedef enum
{
  REBELLION_WON,
  REBELLION_DREW,
  REBELLION_LOST,
} RebellionFortune;

typedef enum
{
  REBELLION_NO_ADVANTAGE,
  REBELLION_MINOR_ADVANTAGE,
  REBELLION_MAJOR_ADVANTAGE,
} RebellionAdvantage;

extern const SandChoice rebellion_advantages[];
extern const SandChoice rebellion_phases[];
extern const SandTurn rebellion_turn;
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
gboolean rebellion_is_left_for_sheet (SandPiece *piece);
/* Objects unless the sheet of @phase, or its row for @unit, is still to be rolled. */
void rebellion_check_sheet (SandResolution *r, SandPiece *unit, RebellionPhase phase);
void rebellion_add_prompt (SandRules *rules);
void rebellion_add_fights (SandRules *rules);
/* Every charge comes before any melee, so that all who are going in are there for it. A charge that the rules
 * forbid comes last, since it is only for the umpire to allow. NULL if @view shows none. */
SandPiece *rebellion_find_next_fight (SandView *view);
const char *rebellion_get_phase_title (RebellionPhase phase);
/* Whether it is excited, and free to declare a charge. */
gboolean rebellion_may_have_to_charge (SandPiece *piece);
/* As a phase ends: objects to what must still happen in it, and reminds of what might. */
void rebellion_review_phase (SandResolution *r);
/* For SandArgument.matters: whether units may have moved with nothing here to show it. */
gboolean rebellion_movers_are_in_doubt (SandRequest *request);

/* Troops */
void rebellion_add_troops (SandRules *rules);
gboolean rebellion_is_unit (SandPiece *piece);
gboolean rebellion_is (SandPiece *unit, RebellionStatus status);
gboolean rebellion_is_european (SandPiece *piece);
gboolean rebellion_is_regular (SandPiece *piece);
/* R1: a CE or an LDR of at least @least. */
int rebellion_roll_rating (SandResolution *r, SandPiece *piece, int least);
void rebellion_add_disorder (SandResolution *r, SandPiece *unit, int markers, const char *citation);
/* The rule that governs a unit which is out of hand. */
const char *rebellion_cite_status (SandPiece *unit);
void rebellion_break (SandResolution *r, SandPiece *unit, const char *citation);
/* Ends its part in any charge or melee, and frees those who were fighting it and nobody else. */
void rebellion_disengage (SandResolution *r, SandPiece *unit);
void rebellion_measure (SandPiece *piece, double *width, double *depth);
void rebellion_look (SandView *view, SandPiece *piece, SandLook *look);
void rebellion_reach (SandView *view, SandPiece *piece, SandReach *reach);
char *rebellion_describe (SandView *view, SandPiece *piece);

/* Rally and control */
void rebellion_add_rally (SandRules *rules);
void rebellion_add_control (SandRules *rules);
gboolean rebellion_needs_rally (SandPiece *piece);
gboolean rebellion_needs_control (SandPiece *piece);

/* Orders */
void rebellion_add_orders (SandRules *rules);
/* Objects if @unit may not charge @target. */
void rebellion_require_charge (SandResolution *r, SandPiece *unit, SandPiece *target);
gboolean rebellion_suits_charge (SandRequest *request, SandPiece *candidate);

/* Movement */
void rebellion_add_movement (SandRules *rules);
void rebellion_check_move (SandResolution *r, SandPiece *piece);
gboolean rebellion_spend_move (SandResolution *r, SandPiece *piece);
/* Whether it has neither moved nor rolled, and nothing holds it. */
gboolean rebellion_is_free_to_move (SandPiece *piece);
/* What its orders, or its excitement, make it do when the armies roll. */
gboolean rebellion_is_under_way (SandPiece *piece);
gboolean rebellion_is_ordered_forward (SandPiece *piece);

/* Paces */
void rebellion_add_paces (SandRules *rules);
const char *rebellion_cite_pace (SandPiece *piece, gboolean charging);
int rebellion_roll_pace (SandResolution *r, SandPiece *piece, gboolean charging);
gboolean rebellion_goes_at_half_speed (SandPiece *piece);
void rebellion_mark_moved (SandResolution *r, SandPiece *piece, gboolean advancing);
/* R7, R8: the move of a unit that is broken, or reluctant and pressed. */
gboolean rebellion_must_give_ground (SandPiece *unit);
void rebellion_give_ground (SandResolution *r, SandPiece *unit);
/* Turns a rolled move into an allowance. A negative one is a pull-back, and is made at once. */
double rebellion_set_allowance (SandResolution *r, SandPiece *piece, double pace, gboolean half);
/* The furthest that a unit could move or charge, with the best of dice. */
double rebellion_get_longest_move (SandPiece *piece);
double rebellion_get_longest_charge (SandPiece *unit);
/* Rolls a charge's allowance, with its heat and its honour. */
void rebellion_launch_charge (SandResolution *r, SandPiece *unit, SandPiece *target, gboolean half);
/* Announces it in inches and in paces. A unit that is broken is lost at the table's edge. */
void rebellion_fall_back (SandResolution *r,
                          SandPiece *unit,
                          SandPiece *enemy,
                          double inches,
                          const char *citation);

/* Marches on the map */
void rebellion_add_marches (SandRules *rules);
/* Whether it has rolled its move, and still stands on the map where it did then. */
gboolean rebellion_awaits_placing (SandPiece *piece);
/* Its footprint before this turn's move. */
gboolean rebellion_locate_start (SandPiece *piece, SandBox *box);
/* Whether @to is nearer the enemy than where it began. With none on the map, whether it is ahead. */
gboolean rebellion_is_advance (SandPiece *piece, SandPoint to);
/* Whether a wall or a gully lies on the way to @to, within its move. */
gboolean rebellion_meets_obstacle (SandPiece *unit, SandPoint to);
/* Spends its allowance. */
void rebellion_march_to (SandResolution *r, SandPiece *piece, SandPoint to);
/* How far it stands from where its move began; FALSE if the map cannot tell. */
gboolean rebellion_measure_move (SandPiece *unit, double *inches);
void rebellion_report_laggards (SandResolution *r);

/* Fire */

extern const SandFireRules rebellion_fire_rules;

void rebellion_add_fire (SandRules *rules);
void rebellion_add_volleys (SandRules *rules);
void rebellion_add_ranges (SandGame *game, int weapon, SandReach *reach);
/* The piece whose shot it takes for @firer to fire: the train or warship of a mounted gun, or else itself. */
SandPiece *rebellion_get_firing_actor (SandPiece *firer);
gboolean rebellion_volley_can_hit (const SandShot *volley);
/* It spends the firer's shot, unless it cannot hit. */
int rebellion_roll_volley (SandResolution *r, const SandShot *volley);
void rebellion_land_hits (SandResolution *r);

/* Fire at chargers (R15). @distance is from where the charge began, or NULL if nobody has measured it. */
#define REBELLION_IN_TIME_ARGUMENT                                                                           \
  {                                                                                                          \
    { "in-time", N_ ("Do the Chargers Need Half Their Move or More?"), .type = SAND_VALUE_BOOLEAN },         \
      .asked = TRUE                                                                                          \
  }

gboolean rebellion_can_fire_at_chargers (SandPiece *defender);
/* Whether it waits for chargers to come to point-blank range. */
gboolean rebellion_holds_its_fire (SandPiece *defender);
/* From where the charge began; FALSE if the map cannot tell. */
gboolean rebellion_measure_charge (SandPiece *unit, SandPiece *target, double *inches);
/* Its allowance, less an inch for each hit since it rolled. */
double rebellion_get_charge_left (SandPiece *unit);
/* Does nothing unless @target is charging. */
void rebellion_slow_charge (SandResolution *r, SandPiece *target, int hits);
/* Sets the volley's range, or makes it point blank. FALSE if the chargers arrive first. */
gboolean rebellion_aim_at_chargers (SandResolution *r, SandShot *volley, const double *distance);
/* Keeps what the volley means for the melee. */
void rebellion_note_fire_at_chargers (SandResolution *r, const SandShot *volley, int hits);
void rebellion_fire_at_chargers (SandResolution *r,
                                 SandPiece *defender,
                                 SandPiece *charger,
                                 const double *distance);

/* Contact. @otherwise, which may be NULL, is the enemy of a unit that no charge has brought into contact. */
extern const SandProperty rebellion_unit_item;

gboolean rebellion_has_charge_to_settle (SandPiece *unit);
/* Whether it has one that the rules allow, or a melee to fight this turn. */
gboolean rebellion_charge_is_due (SandPiece *unit);
gboolean rebellion_melee_is_due (SandPiece *unit);
gboolean rebellion_is_behind_obstacle (SandPiece *target, SandPiece *attacker);
void rebellion_engage (SandResolution *r, SandPiece *unit, SandPiece *enemy, gboolean across_obstacle);
GPtrArray *rebellion_dup_contacts (SandPiece *unit, SandPiece *otherwise);
/* @unit and @target, then all who are in contact with them, directly or through others. With no @target,
 * @unit alone. */
GPtrArray *rebellion_dup_fighters (SandPiece *unit, SandPiece *target);
/* The piece of the argument @first, then those of the list @others, each once. */
GPtrArray *rebellion_dup_party (SandRequest *request, const SandPieceKey *first, SandAnyKey others);
/* Those in contact with most enemies first, then the largest, then by id. */
GPtrArray *rebellion_dup_by_exposure (GPtrArray *units);
/* The best that the map gives it over an enemy in contact. */
RebellionAdvantage rebellion_find_advantage (SandPiece *unit, SandPiece *otherwise);
gboolean rebellion_attacks_obstacle (SandPiece *unit, SandPiece *otherwise);
/* Its CE in close quarters, which is the LDR of a leader who fights; and the same with a line of working. */
int rebellion_get_fighting_ce (SandPiece *unit);
int rebellion_explain_fighting_ce (SandResolution *r, SandPiece *unit);

/* Close quarters */
typedef struct
{
  GPtrArray *attackers, *defenders;
  RebellionFortune attack;
  int dealt, taken; /* the hits that the attackers scored and suffered */
  gboolean by_bayonet;
} RebellionResult;

extern const SandTable rebellion_melee_table;
extern const SandArgument rebellion_melee_arguments[];

void rebellion_add_charge (SandRules *rules);
void rebellion_add_melee (SandRules *rules);
/* R21 to R23: what follows a fight. */
void rebellion_conclude (SandResolution *r, const RebellionResult *result);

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
RebellionFate rebellion_roll_risk (SandResolution *r, SandPiece *leader, RebellionFortune fortune);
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
/* For a charge that broke units with no melee against them. If it has none to come either, this is the turn's
 * fight. */
void rebellion_honour_rout (SandResolution *r, SandPiece *unit, int ce_broken, gboolean fight_is_over);
