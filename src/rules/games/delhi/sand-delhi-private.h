/* What the chapters of Escape from Old Delhi share.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-concealment.h"
#include "sand-delhi-keys.h"
#include "sand-player.h"
#include "sand-secret-deed.h"
#include "sand-walk.h"

G_BEGIN_DECLS

/* The pieces: sand-delhi-pieces.c */

#define DELHI_PEOPLE KIND_OFFICER, KIND_TOWNSPERSON
#define DELHI_FIGURES DELHI_PEOPLE, KIND_MOB

typedef enum
{
  DELHI_ARMS_NONE,
  DELHI_ARMS_SWORD,
  DELHI_ARMS_MUSKET,
} DelhiArms;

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
/* Objects unless it is in play, and gives whether it is. */
gboolean delhi_require_present (SandResolution *r, SandPiece *piece);
/* Those that tell on an officer, which one dealt in secret does not until it shows. */
int delhi_count_wounds (SandPiece *officer);
/* The pieces of a kind that are in play; and those that an officer has with him, in play or escaped. */
GPtrArray *delhi_dup_in_play (SandAnyEntity entity, const SandKindKey *kind);
GPtrArray *delhi_dup_party (SandPiece *officer, SandKinds kinds);
int delhi_officer_figure (SandAnyEntity entity, const SandIntKey *key);
/* For SandArgument.suits. */
gboolean delhi_suits_in_play (SandRequest *request, SandPiece *candidate);
gboolean delhi_suits_at_hand (SandRequest *request, SandPiece *candidate);

#define DELHI_OFFICER_ARGUMENT                                                                               \
  {                                                                                                          \
    { "piece", N_ ("Officer"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,                             \
      .kinds = SAND_KINDS (KIND_OFFICER) },                                                                  \
      .suits = delhi_suits_in_play                                                                           \
  }

/* How they look: sand-delhi-looks.c */

void delhi_look_at_officer (SandView *view, SandPiece *officer, SandLook *look);
void delhi_look_at_townsperson (SandView *view, SandPiece *person, SandLook *look);
void delhi_look_at_mob (SandView *view, SandPiece *mob, SandLook *look);
void delhi_look_at_gate (SandView *view, SandPiece *gate, SandLook *look);
void delhi_look_at_item (SandView *view, SandPiece *item, SandLook *look);
char *delhi_describe_officer (SandView *view, SandPiece *officer);
char *delhi_describe_townsperson (SandView *view, SandPiece *person);
char *delhi_describe_mob (SandView *view, SandPiece *mob);
char *delhi_describe_gate (SandView *view, SandPiece *gate);

/* The great buildings: sand-delhi-buildings.c */

/* The one that a piece is inside, or NULL. */
const SandTerrain *delhi_find_building (SandPiece *piece);
/* Shows everyone what it holds, with a line of news if it is to be @told. @building may be NULL. */
void delhi_lay_open (SandResolution *r, const SandTerrain *building, gboolean told);
void delhi_look_in (SandResolution *r, SandPiece *officer);
void delhi_add_buildings (SandRules *rules);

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
SandGrid *delhi_grid_new (SandAnyEntity entity, SandView *view, SandPiece *mover);
/* TRUE when the grid cannot tell. */
gboolean delhi_may_see (SandPiece *a, SandPiece *b);
/* Where a figure stands by itself, if it is in play and @view, unless that is NULL, shows it. */
gboolean delhi_stands_at (SandPiece *piece, SandView *view, SandCell *square);
/* How much of a square it takes, when a square holds @full figures. */
int delhi_count_room (SandPiece *piece, int full);
int delhi_count_steps (SandView *view, SandPiece *piece, SandPoint to);
void delhi_grid_marks (SandView *view, SandPiece *piece, guint8 *marks);
void delhi_reveal (SandResolution *r, SandPiece *mob);
/* D17: reveals each counter that an officer now sees. */
void delhi_look_around (SandResolution *r);
void delhi_add_streets (SandRules *rules);

/* Moving and escaping: sand-delhi-move.c */

int delhi_get_pace (SandPiece *officer);
void delhi_add_moves (SandRules *rules);

/* The mobs in each square: sand-delhi-crowd.c */

typedef struct
{
  SandGrid *people;   /* with the officers and townspeople alone, as mobs see the streets and walk them */
  SandGrid *everyone; /* with the revealed mobs too, as the streets are for a shot or an officer's eye */
  GHashTable *squares;
  int full;
} DelhiCrowd;

DelhiCrowd *delhi_crowd_new (SandGame *game);
void delhi_crowd_free (DelhiCrowd *self);
/* A mob leaves the crowd before it moves, is revealed or changes in size, and joins it again afterwards. */
void delhi_crowd_leave (DelhiCrowd *self, SandPiece *mob);
void delhi_crowd_join (DelhiCrowd *self, SandPiece *mob);
gboolean delhi_crowd_has_room (DelhiCrowd *self, SandCell square, int room);
int delhi_crowd_count_figures (DelhiCrowd *self, SandCell square);
/* The mobs that stand on the grid, square by square in reading order. */
GPtrArray *delhi_dup_mobs_by_square (SandGame *game);
/* In squares, or SAND_NO_ROUTE. */
int delhi_measure_to_nearest (GPtrArray *officers, SandCell from);
/* D17: sends the surplus of each square that holds too many further back. */
void delhi_spread_out (SandResolution *r);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DelhiCrowd, delhi_crowd_free)

/* An officer's other actions: sand-delhi-officer-actions.c, sand-delhi-party.c and sand-delhi-items.c */

void delhi_load_gun (SandResolution *r, SandPiece *officer);
gboolean delhi_is_portable (SandPiece *item);
/* Objects unless @piece is at hand. FALSE if it turns out to have gone, which is then the whole deed. */
gboolean delhi_reach_for (SandResolution *r, SandPiece *officer, SandPiece *piece);
void delhi_take_along (SandResolution *r, SandPiece *officer, SandPiece *piece);
void delhi_put_down (SandResolution *r, SandPiece *officer, SandPiece *piece);
void delhi_find_bullets (SandResolution *r, SandPiece *officer);
void delhi_dress_wound (SandResolution *r, SandPiece *officer);
char *delhi_describe_item (SandView *view, SandPiece *item);
void delhi_add_items (SandRules *rules);
void delhi_add_party (SandRules *rules);
void delhi_add_deeds (SandRules *rules);

/* Shooting and fighting: sand-delhi-combat.c, sand-delhi-daring.c and sand-delhi-wounds.c */

extern const SandChoice delhi_outcomes[];
typedef enum
{
  DELHI_REFUSED,
  DELHI_MISS,
  DELHI_HIT,
  DELHI_WOUND,
} DelhiOutcome;

int delhi_get_range (SandAnyEntity entity, DelhiFirearm firearm);
/* D8: the roll to wound, and what a wound does. */
gboolean delhi_roll_to_wound (SandResolution *r, SandPiece *roller, SandPiece *target);
void delhi_wound (SandResolution *r, SandPiece *target);
/* Rolls to wound for each figure of a piece, as a cannon or a blast does. */
void delhi_hit_every_figure (SandResolution *r, SandPiece *roller, SandPiece *target);
void delhi_fire_cannon (SandResolution *r, SandPiece *officer, SandPiece *cannon, SandPiece *target);
SandValue *delhi_supply_cover (SandRequest *request);
SandValue *delhi_supply_moving (SandRequest *request);
gboolean delhi_is_woman_or_child (SandPiece *target);
/* D12: whether he passes, and so sinks a little lower. */
gboolean delhi_test_cad (SandResolution *r, SandPiece *officer);
gboolean delhi_dare (SandResolution *r, SandPiece *officer, SandPiece *target);
void delhi_add_wounds (SandRules *rules);
void delhi_add_combat (SandRules *rules);

#define DELHI_COVER_ARGUMENT(when)                                                                           \
  {                                                                                                          \
    { "cover", N_ ("Cover"), .type = SAND_VALUE_BOOLEAN }, .supply = delhi_supply_cover, .matters = (when)   \
  }
#define DELHI_MOVING_ARGUMENT(when)                                                                          \
  {                                                                                                          \
    { "moving", N_ ("Moves This Turn"), N_ ("At −1 he may shoot and run. Otherwise he gives up moving."),    \
      .type = SAND_VALUE_BOOLEAN },                                                                          \
      .supply = delhi_supply_moving, .matters = (when)                                                       \
  }

/* The mobs: sand-delhi-mob-phase.c, sand-delhi-mob-moves.c, sand-delhi-mob-news.c and sand-delhi-bag.c */

/* What a mob has gone for. */
typedef struct
{
  SandPiece *briton; /* NULL for a noise */
  gboolean secret;   /* the noise is one that the players do not know of */
} DelhiLure;

/* What one mob has done in a mob phase on the grid. */
typedef struct
{
  gboolean advanced;
  DelhiLure lure;
  SandPiece *victim; /* NULL if it has made no attack */
  gboolean fired;
  DelhiOutcome outcome;
} DelhiMobGo;

extern const SandTable delhi_mob_table;

int delhi_mob_figure (SandAnyEntity entity, const SandIntKey *key);
void delhi_make_noise (SandResolution *r, SandPiece *source, DelhiFirearm loudness);
/* Who knows of every figure in the square of @mob. */
SandAudience delhi_find_witnesses (SandPiece *mob);
/* D18: one roll for all the mobs in @mob's square, which @crowd counts. */
DelhiOutcome delhi_mob_attack (SandResolution *r,
                               DelhiCrowd *crowd,
                               SandPiece *mob,
                               SandPiece *target,
                               SandAudience witnesses);
DelhiOutcome delhi_fire_muskets (SandResolution *r, SandPiece *mob, SandPiece *target);
/* Whether a mob has made every attack that it may in this phase. */
gboolean delhi_has_attacked (SandPiece *mob);
/* D16 to D18, on the grid: every mob's volley, move and attack. Gives the DelhiMobGo of each that acted. */
GHashTable *delhi_hunt (SandResolution *r);
/* D13: shows what secret deeds have done to anybody. */
void delhi_bring_to_light (SandResolution *r);
/* While this holds, what mobs do is not told as it happens, but left to delhi_tell_goes(). */
gboolean delhi_is_hunting (SandResolution *r);
void delhi_tell_face_up (SandResolution *r, SandPiece *mob);
void delhi_tell_attack (SandResolution *r,
                        SandPiece *mob,
                        SandPiece *target,
                        gboolean fired,
                        DelhiOutcome outcome);
/* A counter at a time, so that each is handled once: where it goes, what it turns out to be, and its attack.
 */
void delhi_tell_goes (SandResolution *r, GHashTable *goes);
/* D16: says where those are that were not moved on the table, once an officer is near. */
void delhi_bring_up_mobs (SandResolution *r);
/* Objects if the grid shows a mob in contact that has yet to attack. */
void delhi_require_attacks_made (SandResolution *r);
void delhi_play_mobs (SandResolution *r);
void delhi_add_mobs (SandRules *rules);
/* Gives it the next letter. */
void delhi_name_mob (SandResolution *r, SandPiece *mob);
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

/* The automatic player: sand-delhi-autoplay.c */

extern const SandStrategy delhi_strategy;

G_END_DECLS
