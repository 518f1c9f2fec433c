/* What the chapters of Prison Break share.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-concealment.h"
#include "sand-player.h"
#include "sand-prison-keys.h"
#include "sand-walk.h"

G_BEGIN_DECLS

/* Fighters: sand-prison-fighters.c */

typedef enum
{
  PRISON_CULT,
  PRISON_STAFF,
} PrisonCamp;
typedef enum
{
  PRISON_ROLE_CULT_LEADER,
  PRISON_ROLE_CULTIST,
  PRISON_ROLE_PRISONER,
  PRISON_ROLE_WARDEN,
  PRISON_ROLE_CHIEF_WARDEN,
  PRISON_ROLE_GUARD,
  PRISON_ROLE_COMMANDER,
} PrisonRole;
typedef enum
{
  PRISON_OK,
  PRISON_PINNED,
  PRISON_DOWN,
  PRISON_OUT,
  PRISON_ESCAPED,
  PRISON_RESERVE,
} PrisonStatus;
typedef enum
{
  PRISON_PACE_NONE,
  PRISON_PACE_WALK,
  PRISON_PACE_RUN,
  PRISON_PACE_CHARGE,
} PrisonPace;
typedef enum
{
  PRISON_WAY_FAR,
  PRISON_WAY_SIDE,
  PRISON_WAY_CULT,
} PrisonWay;
typedef enum
{
  PRISON_REVOLVER,
  PRISON_AUTO_PISTOL,
  PRISON_LASER_PISTOL,
  PRISON_PLASMA_PISTOL,
  PRISON_AUTO_RIFLE,
  PRISON_LASER_RIFLE,
  PRISON_HEAVY_RIFLE,
  PRISON_SHOTGUN,
  PRISON_POWER_MAUL,
  PRISON_SHOCK_STAFF,
  PRISON_KNIFE,
  PRISON_SWORD,
} PrisonWeapon;

extern const SandChoice prison_roles[];
extern const SandChoice prison_paces[];
extern const SandChoice prison_ways[];
extern const SandChoice prison_weapons[];

void prison_add_fighters (SandRules *rules);
GPtrArray *prison_get_fighters (SandAnyEntity entity);
PrisonCamp prison_get_camp (SandPiece *fighter);
PrisonStatus prison_get_status (SandPiece *fighter);
/* Whether he is standing, pinned or down. */
gboolean prison_is_on_board (SandPiece *fighter);
GPtrArray *prison_dup_on_board (SandAnyEntity entity, PrisonCamp camp);
SandSide *prison_get_side (SandGame *game, PrisonCamp camp);
/* A skill, less his flesh wounds. */
int prison_get_skill (SandPiece *fighter, const SandIntKey *key);
int prison_get_initiative (SandPiece *fighter);
gboolean prison_carries (SandPiece *fighter, PrisonWeapon weapon);
/* The next after all that are in use, for one who is to be named by it. */
int prison_give_number (SandResolution *r, SandPiece *fighter);
void prison_arm (SandResolution *r, SandPiece *fighter, const char *weapons);
gboolean prison_suits_on_board (SandRequest *request, SandPiece *candidate);

#define PRISON_FIGHTER_ARGUMENT                                                                              \
  {                                                                                                          \
    { "piece", N_ ("Fighter"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,                             \
      .kinds = SAND_KINDS (KIND_FIGHTER) },                                                                  \
      .suits = prison_suits_on_board                                                                         \
  }

/* The sequence of play: sand-prison.c */

typedef enum
{
  PRISON_PHASE_MOVE,
  PRISON_PHASE_SHOOT,
  PRISON_PHASE_FIGHT,
  PRISON_PHASE_RECOVER,
} PrisonPhase;

gboolean prison_is_phase (SandAnyEntity entity, PrisonCamp camp, PrisonPhase phase);
gboolean prison_require_phase (SandResolution *r, PrisonCamp camp, PrisonPhase phase);
/* Objects unless it is @phase for the fighter's side, and he is awake to it and no worse than @worst. */
gboolean prison_require_turn (SandResolution *r, SandPiece *fighter, PrisonPhase phase, PrisonStatus worst);

/* The wing: sand-prison-wing.c */

typedef enum
{
  PRISON_ROOM_CELL,
  PRISON_ROOM_SECURITY,
  PRISON_ROOM_CONTROL,
} PrisonRoom;

void prison_add_wing (SandRules *rules);
/* What is in the way of @mover, or with NULL only of sight. Just what @view shows counts, unless that is
 * NULL. */
SandGrid *prison_grid_new (SandAnyEntity entity, SandView *view, SandPiece *mover);
/* Whether it is a shut door, or a fighter on the board. */
gboolean prison_takes_up_square (SandPiece *piece);
/* The walls, with every door as one more. */
SandGrid *prison_walls_new (SandAnyEntity entity);
/* The squares of a room; NULL if it is not on the grid. */
SandRoutes *prison_measure_room (SandPiece *room);
gboolean prison_room_holds (SandPiece *room, PrisonCamp camp);
SandPiece *prison_find_room (SandAnyEntity entity, PrisonRoom purpose);
gboolean prison_is_neutralised (SandAnyEntity entity, PrisonRoom purpose);
gboolean prison_is_cell_door (SandPiece *door);
gboolean prison_is_full_cell_door (SandPiece *door);
/* P10: an operator whose door has yet to open. */
gboolean prison_is_at_his_post (SandPiece *fighter);
/* Puts him in the nearest free square to @place, if that is on the grid. */
void prison_put_near (SandResolution *r, SandPiece *fighter, SandPiece *place);

/* Doors and moves: sand-prison-doors.c and sand-prison-move.c */

extern const SandTable prison_move_table;

void prison_add_doors (SandRules *rules);
void prison_add_moves (SandRules *rules);
void prison_grid_marks (SandView *view, SandPiece *fighter, guint8 *marks);
/* The squares that he may go in all this turn, at a walk and at a run. */
int prison_get_allowance (SandPiece *fighter, PrisonPace pace);
int prison_count_steps (SandView *view, SandPiece *fighter, SandPoint to);

/* A move under the rules, with their objections. */
void prison_walk_to (SandResolution *r, SandPiece *fighter, SandCell to);
/* P18: takes him out by that square if he can get there, and gives whether he can. */
gboolean prison_escape_by (SandResolution *r, SandPiece *fighter, SandCell way_out);
/* Adds a button if there are last turn's seals to keep. */
void prison_offer_seals (SandGame *game, SandPrompt *prompt);

/* Running together: sand-prison-run.c */

void prison_add_run (SandRules *rules);
/* Whether he is next to an enemy who can fight. */
gboolean prison_is_engaged (SandPiece *fighter);
/* The furthest that he gets along @ways in so many @squares. It is never next to an enemy, since that would
 * be a charge. */
SandCell prison_approach (SandPiece *fighter, SandCell from, int squares, const SandRoutes *ways);
/* Adds a button if any are waiting to run, who are @ordered to or else are prisoners, and gives whether it
 * has. */
gboolean prison_offer_run (SandGame *game, SandPrompt *prompt, gboolean ordered);

/* Sending the staff to one place: sand-prison-muster.c */

void prison_add_muster (SandRules *rules);

/* Stealth: sand-prison-stealth.c */

extern const SandTable prison_stealth_table;

void prison_add_stealth (SandRules *rules);
gboolean prison_has_alarm (SandAnyEntity entity);
gboolean prison_sees (const SandGrid *grid, SandPiece *watcher, SandPiece *other);
/* P7: raises the alarm if @watcher sees one of @cult, and gives whether he does. */
gboolean prison_watch (SandResolution *r, const SandGrid *grid, SandPiece *watcher, GPtrArray *cult);
/* P7: raises the alarm if any of the staff now sees any of the cult. Operators count only @at_turns_end. */
void prison_keep_watch (SandResolution *r, gboolean at_turns_end);
/* P7: raises it for any of the staff who was attacked in this phase and is not out. */
void prison_judge_attacks (SandResolution *r);
void prison_roll_for_noise (SandResolution *r, SandPiece *firer);

/* The sentries' rounds: sand-prison-sentries.c */

void prison_add_sentries (SandRules *rules);
gboolean prison_sentries_are_due (SandGame *game);

/* Reinforcements: sand-prison-reserve.c */

void prison_add_reserve (SandRules *rules);
gboolean prison_reinforcements_are_due (SandGame *game);

/* Fighting: sand-prison-wounds.c, sand-prison-shooting.c and sand-prison-melee.c */

typedef enum
{
  PRISON_RESULT_MISS,
  PRISON_RESULT_PINNED,
  PRISON_RESULT_FLESH_WOUND,
  PRISON_RESULT_DOWN,
  PRISON_RESULT_OUT,
  PRISON_RESULT_REPULSED,
} PrisonResult;

extern const SandChoice prison_results[];
/* The same for a fight, and "repulsed". */
extern const SandChoice prison_outcomes[];
extern const SandTable prison_weapon_table;

void prison_add_wounds (SandRules *rules);
/* P16: rolls for one hit and applies it; PRISON_RESULT_MISS if it does no injury. */
PrisonResult
prison_resolve_hit (SandResolution *r, SandPiece *attacker, SandPiece *target, PrisonWeapon weapon);
/* Applies a result that the umpire has given. */
void prison_record_result (SandResolution *r, SandPiece *attacker, SandPiece *target, PrisonResult result);
/* For a result that no headline gives. Going out of action has been told already. */
void prison_tell_injury (SandResolution *r, SandPiece *fighter, PrisonResult result);
void prison_begin_attack (SandResolution *r, SandPiece *attacker, SandPiece *target);
gboolean prison_needs_recovery (SandGame *game, PrisonCamp camp);
void prison_recover (SandResolution *r, PrisonCamp camp);
void prison_add_shooting (SandRules *rules);
/* His longest range, or 0 with no gun. */
int prison_get_range (SandPiece *fighter);
void prison_add_melee (SandRules *rules);
/* The enemies on the board next to @square, those who are best able to fight first. */
GPtrArray *prison_dup_enemies_by (SandPiece *fighter, SandCell square);
SandPiece *prison_find_enemy_next_to (SandPiece *fighter);
/* One who has charged in this turn and has yet to fight. */
SandPiece *prison_find_charger (SandGame *game);
/* Of those that @view shows: such a charger, or else one who is still in a fight on the map. */
SandPiece *prison_find_next_attacker (SandView *view);

/* The end: sand-prison-result.c */

void prison_add_result (SandRules *rules);
gboolean prison_is_cultist (SandPiece *fighter);
/* Whether he will be with the cult in its next game. */
gboolean prison_lives_on (SandPiece *fighter);
/* P20, for one who turns out to have survived after all. */
void prison_award_survival (SandResolution *r, SandPiece *cultist);

/* After the raid: sand-prison-aftermath.c */

typedef enum
{
  PRISON_FATE_DEAD,
  PRISON_FATE_CAPTURED,
  PRISON_FATE_LAID_UP,
  PRISON_FATE_RECOVERED,
  PRISON_FATE_JOINED,
} PrisonFate;

extern const SandChoice prison_fates[];
extern const SandChoice prison_advances[];

void prison_add_aftermath (SandRules *rules);
int prison_count_unspent (SandPiece *cultist);

/* The layout's checks: sand-prison-warnings.c */

void prison_add_audit (SandRules *rules);

/* The automatic player: sand-prison-autoplay.c */

extern const SandStrategy prison_strategy;

G_END_DECLS
