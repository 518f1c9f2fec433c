/* A shot on a measured table: what it can be aimed at, what forbids it, and which weapons bear. Each game
 * adds its own dice and what its hits do.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-table-facts.h"
#include "sand-weapons.h"

typedef enum
{
  SAND_AIM_OCCUPANTS,
  SAND_AIM_STRUCTURE,
} SandAim;

extern const SandChoice sand_aims[];

/* The facts of a shot, for any action that has a "piece" and a "target". */

#define SAND_RANGE_ARGUMENT(longest)                                                                         \
  {                                                                                                          \
    { "range", N_ ("Range"), .type = SAND_VALUE_DISTANCE, .flags = SAND_REQUIRED, .max = (longest) },        \
      .supply = sand_supply_range, .reach = sand_reach_of_actor, .matters = sand_matters_for_dice,           \
      .recall = SAND_RECALL_OF_PIECE                                                                         \
  }
#define SAND_AIM_ARGUMENT                                                                                    \
  {                                                                                                          \
    { "aim", N_ ("Aim At"), .type = SAND_VALUE_CHOICE, .initial = "occupants", .choices = sand_aims },       \
      .supply = sand_supply_aim, .matters = sand_matters_at_structure, .recall = SAND_RECALL_OF_TARGET       \
  }
#define SAND_COVER_ARGUMENT                                                                                  \
  {                                                                                                          \
    { "cover", N_ ("Cover"), .type = SAND_VALUE_CHOICE, .initial = "none", .choices = sand_covers },         \
      .supply = sand_supply_cover, .matters = sand_matters_at_troops, .recall = SAND_RECALL_OF_TARGET        \
  }
#define SAND_SIGHT_ARGUMENT                                                                                  \
  {                                                                                                          \
    { "in-sight", N_ ("In Sight"), .type = SAND_VALUE_BOOLEAN, .initial = "true" },                          \
      .supply = sand_supply_sight, .matters = sand_matters_on_map                                            \
  }
#define SAND_HITS_ARGUMENT                                                                                   \
  {                                                                                                          \
    { "hits", N_ ("Hits Called Out"),                                                                        \
      N_ ("For a shot that the players settled themselves. It needs no range."), SAND_VALUE_INTEGER,         \
      .max = SAND_MAX_DICE },                                                                                \
      .matters = sand_matters_off_map                                                                        \
  }

SandValue *sand_supply_aim (SandRequest *request);
SandValue *sand_supply_cover (SandRequest *request);
/* Whether "target" has a structure, and whether the shot is at anything else. */
gboolean sand_matters_at_structure (SandRequest *request);
gboolean sand_matters_at_troops (SandRequest *request);
/* Whether no "hits" have been called out, and whether they might be, since the map is not followed. */
gboolean sand_matters_for_dice (SandRequest *request);
gboolean sand_matters_off_map (SandRequest *request);

/* The "hits" that were called out. It objects if they are more than @most_dice could score. */
int sand_take_called_hits (SandResolution *r, SandPiece *firer, int most_dice);
/* Object if "in-sight" is off, and if @range is beyond @longest. */
void sand_require_sight (SandResolution *r, const char *citation, SandPiece *firer, SandPiece *target);
void
sand_require_range (SandResolution *r, const char *citation, SandPiece *firer, double range, double longest);
/* The structure that @mark is, or is in. If there is none, it refuses the shot and gives NULL. */
SandPiece *sand_aim_at_structure (SandResolution *r, SandPiece *mark);
/* Whether @target is, or holds, something that @piece would want to shoot at. */
gboolean sand_is_hostile (SandPiece *piece, SandPiece *target);

/* The rest is for rules with a table of weapons, which they describe in SandTroops.fire. */

typedef struct
{
  SandPiece *firer, *target;
  double range;
  SandCover cover;
  gboolean at_structure;
  gboolean called;      /* the players have settled it, so its range is 0 unless that is known */
  gboolean point_blank; /* at chargers, as they arrive */
} SandShot;

struct _SandFireRules
{
  const SandChoice *weapons;
  int first_gun; /* this weapon and those after it can harm a structure (B19) */
  double (*get_range) (SandGame *game, int weapon);
  /* At the best range. */
  int (*count_most_dice) (SandResolution *r, const SandShot *shot, const SandWeapon *weapon);

  const char *aim_citation;    /* for who can fire, and at whom */
  const char *range_citation;  /* for a target out of range */
  const char *weapon_citation; /* for one weapon of several that falls short */
};

/* The range of a piece's longest weapon, or of its longest that can harm a structure; 0 if it has none. */
double sand_get_longest_range (SandPiece *firer, gboolean at_structure);
/* Whether @firer, which may be NULL, knows of @target, would shoot at it and could harm it at some range. */
gboolean sand_could_fire_at (SandPiece *firer, SandPiece *target);
/* For SandArgument.suits. */
gboolean sand_suits_firer (SandRequest *request, SandPiece *candidate);
gboolean sand_suits_target (SandRequest *request, SandPiece *candidate);

/* The shot that the arguments "piece", "target", "range", "cover", "aim" and "hits" describe. One at a
 * structure has that as its target. FALSE if it is refused. */
gboolean sand_shot_read (SandResolution *r, SandShot *shot);
/* Objects to all that forbids it in any game. @victim must be no friend: the target, or whoever is inside. */
void sand_shot_check (SandResolution *r, const SandShot *shot, SandPiece *victim);

/* One weapon's dice. Gives its hits. */
typedef int (*SandWeaponRoll) (SandResolution *r,
                               const SandShot *shot,
                               const SandWeapon *weapon,
                               gconstpointer data);

/* Rolls for each weapon that bears, and says why any does not. Gives all the hits, or those called out. */
int sand_shot_roll (SandResolution *r, const SandShot *shot, SandWeaponRoll roll, gconstpointer data);
void sand_shot_headline (SandResolution *r, const SandShot *shot, int hits);
