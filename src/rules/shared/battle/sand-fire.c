/* A shot on a measured table (B12, B19, B22).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-fire.h"

#include "sand-carrying.h"
#include "sand-concealment.h"

const SandChoice sand_aims[] = {
  { "occupants", N_ ("Those inside") },
  { "structure", N_ ("The structure") },
  {},
};

static gboolean
is_empty_structure (SandPiece *piece)
{
  return sand_is_structure (piece) && sand_find_occupant (piece) == NULL;
}

/* There is nothing but the structure to aim at in an empty one. */
SandValue *
sand_supply_aim (SandRequest *request)
{
  SandPiece *target = sand_request_get_piece (request, ARG_TARGET);

  return target != NULL && is_empty_structure (target) ? sand_value_new_choice (sand_aims, SAND_AIM_STRUCTURE)
                                                       : NULL;
}

SandValue *
sand_supply_cover (SandRequest *request)
{
  SandPiece *target = sand_request_get_piece (request, ARG_TARGET);
  SandPiece *occupant;

  if (target == NULL)
    return NULL;

  occupant = sand_find_occupant (target);
  return sand_value_new_choice (sand_covers, sand_get_cover (occupant != NULL ? occupant : target));
}

gboolean
sand_matters_at_structure (SandRequest *request)
{
  SandPiece *target = sand_request_get_piece (request, ARG_TARGET);

  return target != NULL && (sand_is_structure (target) || sand_get_shelter (target) != NULL);
}

gboolean
sand_matters_at_troops (SandRequest *request)
{
  return sand_value_get_choice (sand_request_get (request, ARG_AIM)) != SAND_AIM_STRUCTURE;
}

/* A club's own test may have a modifier of that name instead. */
gboolean
sand_matters_for_dice (SandRequest *request)
{
  const SandAction *action = sand_request_get_action (request);
  int index = sand_action_find_argument (action, ARG_HITS);

  return index < 0 || action->arguments[index].property.type != SAND_VALUE_INTEGER
         || !sand_request_was_given (request, ARG_HITS);
}

gboolean
sand_matters_off_map (SandRequest *request)
{
  return !sand_matters_on_map (request) || !sand_matters_for_dice (request);
}

int
sand_take_called_hits (SandResolution *r, SandPiece *firer, int most_dice)
{
  int hits = sand_argument_int (r, ARG_HITS);

  sand_require (r, hits <= most_dice, NULL,
                NP_ ("{piece} has only {n} die to roll.", "{piece} has only {n} dice to roll."), firer,
                most_dice);
  sand_explain (
    r, NULL,
    NP_ ("The players settled it, and called out {n} hit", "The players settled it, and called out {n} hits"),
    hits);
  return hits;
}

void
sand_require_sight (SandResolution *r, const char *citation, SandPiece *firer, SandPiece *target)
{
  sand_require (r, sand_argument_boolean (r, ARG_IN_SIGHT), citation, N_ ("{piece} cannot see {target}."),
                firer, target);
}

void
sand_require_range (SandResolution *r, const char *citation, SandPiece *firer, double range, double longest)
{
  sand_require (r, range <= longest, citation, N_ ("{range} is out of range; {piece} can reach {longest}."),
                sand_inches (range), firer, sand_inches (longest));
}

SandPiece *
sand_aim_at_structure (SandResolution *r, SandPiece *mark)
{
  SandPiece *structure = sand_is_structure (mark) ? mark : sand_get_shelter (mark);

  if (structure == NULL)
    sand_refuse (r, N_ ("There is no structure to aim at in {target}."), mark);

  return structure;
}

gboolean
sand_is_hostile (SandPiece *piece, SandPiece *target)
{
  SandPiece *occupant = sand_find_occupant (target);

  if (!sand_is_in_play (target) || !(sand_is_unit (target) || sand_is_structure (target)))
    return FALSE;
  if (occupant != NULL)
    return sand_are_enemies (piece, occupant);

  return sand_are_enemies (piece, target) || sand_piece_get_side (target) == NULL;
}

/* B19 */
double
sand_get_longest_range (SandPiece *firer, gboolean at_structure)
{
  const SandFireRules *rules = sand_get_troops (firer)->fire;
  g_autoptr (GArray) weapons = sand_dup_weapons (firer);
  double longest = 0;

  for (guint i = 0; i < weapons->len; i++)
    {
      int type = g_array_index (weapons, SandWeapon, i).type;

      if (!at_structure || type >= rules->first_gun)
        longest = MAX (longest, rules->get_range (sand_get_game (firer), type));
    }

  return longest;
}

static double
get_range_against (SandPiece *firer, SandPiece *target)
{
  return sand_get_longest_range (firer, is_empty_structure (target));
}

gboolean
sand_could_fire_at (SandPiece *firer, SandPiece *target)
{
  return firer != NULL && sand_is_hostile (firer, target) && !sand_has (target, KEY_WITH)
         && sand_knows_of (firer, target) && get_range_against (firer, target) > 0;
}

/* B12: a train's guns can still fire when its locomotive is wrecked. */
gboolean
sand_suits_firer (SandRequest *request, SandPiece *candidate)
{
  return !sand_has_left_table (candidate)
         && (sand_is_kind (candidate, KIND_TRAIN) || !sand_is_lost (candidate))
         && sand_get_longest_range (candidate, FALSE) > 0;
}

gboolean
sand_suits_target (SandRequest *request, SandPiece *candidate)
{
  SandPiece *firer = sand_request_get_piece (request, ARG_PIECE);

  return sand_could_fire_at (firer, candidate)
         && sand_may_be_within (firer, candidate, get_range_against (firer, candidate));
}

gboolean
sand_shot_read (SandResolution *r, SandShot *shot)
{
  gboolean called = sand_has_argument (r, ARG_HITS);

  *shot = (SandShot){
    .firer = sand_argument_piece (r, ARG_PIECE),
    .target = sand_argument_piece (r, ARG_TARGET),
    .range = called && !sand_has_argument (r, ARG_RANGE) ? 0 : sand_argument_number (r, ARG_RANGE),
    .called = called,
    .cover = sand_argument_choice (r, ARG_COVER),
    .at_structure = sand_argument_choice (r, ARG_AIM) == SAND_AIM_STRUCTURE,
  };
  if (shot->at_structure)
    shot->target = sand_aim_at_structure (r, shot->target);

  return shot->target != NULL;
}

void
sand_shot_check (SandResolution *r, const SandShot *shot, SandPiece *victim)
{
  const SandFireRules *rules = sand_get_troops (shot->firer)->fire;
  SandPiece *firer = shot->firer, *target = shot->target;
  double longest = sand_get_longest_range (firer, shot->at_structure);

  sand_require_in_play (r, target);
  sand_require (
    r, sand_piece_get_side (victim) == NULL || sand_piece_get_side (victim) != sand_piece_get_side (firer),
    rules->aim_citation, N_ ("That would be firing on a friend, {target}."), victim);
  sand_require (r, !sand_has (target, KEY_WITH), "B24 R", N_ ("{target} cannot be picked out from a unit."),
                target);
  sand_require_sight (r, rules->aim_citation, firer, target);
  sand_require (r, shot->at_structure || !is_empty_structure (target), "B22 R",
                N_ ("There is nobody in {target}."), target);

  if (sand_require (r, sand_get_longest_range (firer, FALSE) > 0, rules->aim_citation,
                    N_ ("There is nothing for {piece} to fire."), firer)
      && sand_require (r, longest > 0, "B19 R", N_ ("Only artillery can harm a structure.")))
    sand_require_range (r, rules->range_citation, firer, shot->range, longest);
}

/* B12, B19: each weapon that can bear rolls its own pool. If none can, the umpire has allowed them all. */
int
sand_shot_roll (SandResolution *r, const SandShot *shot, SandWeaponRoll roll, gconstpointer data)
{
  SandGame *game = sand_get_game (shot->firer);
  const SandFireRules *rules = sand_get_troops (game)->fire;
  g_autoptr (GArray) weapons = sand_dup_weapons (shot->firer);
  double longest = sand_get_longest_range (shot->firer, shot->at_structure);
  int hits = 0, most_dice = 0;

  for (guint i = 0; i < weapons->len; i++)
    {
      const SandWeapon *weapon = &g_array_index (weapons, SandWeapon, i);
      const SandChoice *name = &rules->weapons[weapon->type];

      if (longest > 0 && shot->at_structure && weapon->type < rules->first_gun)
        sand_explain (r, "B19 R", N_ ("{weapon}: cannot harm a structure"), name);
      else if (shot->range <= longest && shot->range > rules->get_range (game, weapon->type))
        sand_explain (r, rules->weapon_citation, N_ ("{weapon}: out of range"), name);
      else if (shot->called)
        most_dice += rules->count_most_dice (r, shot, weapon);
      else
        hits += roll (r, shot, weapon, data);
    }

  return shot->called ? sand_take_called_hits (r, shot->firer, most_dice) : hits;
}

void
sand_shot_headline (SandResolution *r, const SandShot *shot, int hits)
{
  sand_headline (r, NP_ ("{piece} fired at {target}: {n} hit", "{piece} fired at {target}: {n} hits"),
                 shot->firer, shot->target, hits);
}
