/* A shot in a phase of fire (R13 to R15), also at trains, boats and buildings.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-rebellion-private.h"

/* R3 */
void
rebellion_land_hits (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *unit = sand_game_get_piece (game, i);

      if (sand_has (unit, KEY_PENDING_HITS))
        rebellion_add_disorder (r, unit, sand_get_int (unit, KEY_PENDING_HITS), "R3 R");
      sand_unset (r, unit, KEY_PENDING_HITS);
    }
}

/* R15 */
static void
warn_of_chargers (SandResolution *r, SandPiece *firer)
{
  g_autoptr (GPtrArray) chargers = sand_piece_dup_referrers (firer, KEY_CHARGING);

  for (guint i = 0; i < chargers->len && !sand_is_set (firer, KEY_MOVED); i++)
    if (rebellion_has_charge_to_settle (chargers->pdata[i]))
      sand_announce (r, "R15 R", N_ ("By firing now, {piece} will have no shot at the charge of {charger}"),
                     firer, (SandPiece *) chargers->pdata[i]);
}

static gboolean
is_charger_of (SandPiece *target, SandPiece *firer)
{
  return target != NULL && rebellion_has_charge_to_settle (target)
         && sand_get_piece (target, KEY_CHARGING) == firer;
}

/* R15: a shot at one's own charger is the same, whether it is taken here or as the charge is settled. */
static void
aim_at_charger (SandResolution *r, SandShot *volley)
{
  SandPiece *firer = volley->firer;
  double distance = volley->range;

  if (!sand_request_was_given (sand_resolution_get_request (r), ARG_RANGE))
    rebellion_measure_charge (volley->target, firer, &distance);

  if (!sand_require (r, !sand_is_set (firer, KEY_MOVED), "R15 T",
                     N_ ("{piece} moved, and cannot fire at the chargers."), firer))
    return;

  if (volley->called && !sand_has_argument (r, ARG_RANGE))
    volley->point_blank = rebellion_holds_its_fire (firer);
  else
    sand_require (r, rebellion_aim_at_chargers (r, volley, &distance), "R15 T",
                  N_ ("The chargers arrive before {piece} can fire."), firer);
}

/* What the form says of who moved is true for the rest of the turn. */
static void
note_movement (SandResolution *r, SandPiece *actor, const SandBooleanKey *argument)
{
  if (sand_find_property (actor, KEY_MOVED) != NULL
      && sand_argument_boolean (r, argument) != sand_is_set (actor, KEY_MOVED))
    sand_set_boolean (r, actor, KEY_MOVED, sand_argument_boolean (r, argument));
}

static void
strike (SandResolution *r, SandPiece *target, int hits)
{
  RebellionPhase phase = rebellion_get_phase (sand_get_game (target));

  if (sand_is_structure (target))
    sand_damage_structure (r, target, hits);
  else if (phase != REBELLION_PHASE_STATIONARY_FIRE && phase != REBELLION_PHASE_MOVING_FIRE)
    rebellion_add_disorder (r, target, hits, "R13 R");
  else if (hits > 0)
    {
      sand_add_int (r, target, KEY_PENDING_HITS, hits);
      sand_explain (r, "R3 R", N_ ("The hits become Ds when this phase ends"));
    }

  rebellion_slow_charge (r, target, hits);
}

static SandPiece *
find_target (SandPiece *mark, gboolean at_structure)
{
  if (sand_is_structure (mark) == at_structure)
    return mark;

  return at_structure ? sand_get_shelter (mark) : sand_find_occupant (mark);
}

/* R13: fire at those inside a structure falls on one unit. FALSE if there is none. */
static gboolean
aim_at_unit (SandResolution *r, SandShot *volley)
{
  SandPiece *mark = volley->target;

  volley->target = find_target (mark, volley->at_structure);
  if (volley->target != NULL && !sand_is_kind (volley->target, KIND_LEADER))
    return TRUE;

  sand_refuse (r, N_ ("There is no unit in {target}."), mark);
  return FALSE;
}

static void
fire (SandResolution *r)
{
  SandShot volley;
  gboolean at_charger;
  int hits;

  if (!sand_shot_read (r, &volley) || !aim_at_unit (r, &volley))
    return;

  sand_attack_openly (r, volley.firer, volley.target);
  note_movement (r, rebellion_get_firing_actor (volley.firer), ARG_MOVED);
  note_movement (r, sand_get_actor (volley.target), ARG_TARGET_MOVED);
  at_charger = is_charger_of (volley.target, volley.firer);
  if (at_charger)
    aim_at_charger (r, &volley);
  else if (rebellion_volley_can_hit (&volley))
    warn_of_chargers (r, volley.firer);

  sand_shot_check (r, &volley, volley.target);
  hits = rebellion_roll_volley (r, &volley);
  if (sand_outcome_int (r, hits))
    return;

  rebellion_act (r, volley.firer);
  if (!rebellion_volley_can_hit (&volley))
    {
      sand_headline (r, N_ ("{piece} could not hit {target}, and did not fire"), volley.firer, volley.target);
      return;
    }

  if (at_charger)
    rebellion_note_fire_at_chargers (r, &volley, hits);
  strike (r, volley.target, hits);
  sand_shot_headline (r, &volley, hits);
}

/* R10: on the map, a unit that went no further than half speed would have taken it is let fire. So is one
 * whose move was not rolled here, or that only went back. */
static gboolean
kept_to_half_speed (SandPiece *unit)
{
  double gone;

  return sand_is_set (unit, KEY_HALF_SPEED) || sand_get_number (unit, KEY_ALLOWANCE) <= 0
         || (!sand_has (unit, KEY_CHARGING) && rebellion_measure_move (unit, &gone)
             && gone <= sand_get_number (unit, KEY_PACE) / 2 - sand_get_int (unit, KEY_DISORDER) + 0.1);
}

static void
check_fire (SandResolution *r, SandPiece *piece)
{
  SandPiece *actor = rebellion_get_firing_actor (piece);
  gboolean moved = sand_argument_boolean (r, ARG_MOVED);
  gboolean at_charger =
    is_charger_of (sand_request_get_piece (sand_resolution_get_request (r), ARG_TARGET), piece);
  RebellionPhase first = moved || (sand_is_set (actor, KEY_REFORMED) && !at_charger)
                           ? REBELLION_PHASE_MOVING_FIRE
                           : REBELLION_PHASE_STATIONARY_FIRE;
  gboolean too_fast = moved && !sand_is_vehicle (piece) && !kept_to_half_speed (piece);

  /* One that can fire in no phase is not sent on to a later one. */
  if (too_fast)
    first = REBELLION_PHASE_STATIONARY_FIRE;
  if (!rebellion_require_phase (r, first, at_charger ? REBELLION_PHASE_MELEE : REBELLION_PHASE_MOVING_FIRE)
      || !sand_require (r, !sand_is_set (actor, KEY_FIRED), "R15 R", N_ ("{piece} already fired this turn."),
                        actor))
    return;

  if (sand_is_vehicle (actor))
    sand_require (r, !moved, "B12 T", N_ ("{piece} can fire only when stationary."), actor);
  if (!sand_is_vehicle (piece) && sand_require_in_play (r, piece)
      && sand_require (r, !rebellion_is (piece, REBELLION_BROKEN), "R8 S",
                       N_ ("{piece} cannot fire while fleeing."), piece)
      && sand_require (r, !sand_has (piece, KEY_FIGHTING), "R21 S",
                       N_ ("{piece} must finish the melee first."), piece)
      && sand_require (r, !sand_has (piece, KEY_CHARGING) || sand_is_set (piece, KEY_LAUNCHED), "R10 T",
                       N_ ("{piece} must roll the charge at half speed, to fire as well."), piece))
    sand_require (r, !too_fast, "R10 T", N_ ("{piece} moved at full speed, and cannot fire too."), piece);

  if (rebellion_uses_cards (sand_get_game (piece)))
    sand_check_activation (r, piece);
}

/* R15: a charger will come within range. */
static gboolean
is_target (SandRequest *request, SandPiece *candidate)
{
  SandPiece *firer = sand_request_get_piece (request, ARG_PIECE);

  return is_charger_of (candidate, firer) ? sand_could_fire_at (firer, candidate)
                                          : sand_suits_target (request, candidate);
}

static SandValue *
supply_moved (SandRequest *request)
{
  SandPiece *firer = sand_request_get_piece (request, ARG_PIECE);

  return firer != NULL ? sand_value_new_boolean (sand_is_set (rebellion_get_firing_actor (firer), KEY_MOVED))
                       : NULL;
}

static SandValue *
supply_target_moved (SandRequest *request)
{
  SandPiece *target = sand_request_get_piece (request, ARG_TARGET);

  if (target != NULL)
    target =
      find_target (target, sand_value_get_choice (sand_request_get (request, ARG_AIM)) == SAND_AIM_STRUCTURE);

  return target != NULL ? sand_value_new_boolean (sand_is_set (sand_get_actor (target), KEY_MOVED)) : NULL;
}

static const SandArgument fire_arguments[] = {
  { { "piece", N_ ("Firer"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
      .kinds = SAND_KINDS (REBELLION_UNITS, KIND_TRAIN, KIND_WAGON, KIND_BOAT) },
    .suits = sand_suits_firer },
  { { "target", N_ ("Target"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
      .kinds = SAND_KINDS (REBELLION_UNITS, KIND_TRAIN, KIND_WAGON, KIND_BOAT, KIND_BUILDING) },
    .suits = is_target,
    .recall = SAND_RECALL_OF_PIECE },
  SAND_RANGE_ARGUMENT (1000),
  SAND_AIM_ARGUMENT,
  SAND_COVER_ARGUMENT,
  SAND_SIGHT_ARGUMENT,
  SAND_HITS_ARGUMENT,
  { { "moved", N_ ("The Firer Moved"), .type = SAND_VALUE_BOOLEAN, .initial = "false" },
    .supply = supply_moved },
  { { "target-moved", N_ ("The Target Moved"), .type = SAND_VALUE_BOOLEAN, .initial = "false" },
    .supply = supply_target_moved },
  REBELLION_IN_TIME_ARGUMENT,
  SAND_REVEAL_ARGUMENT,
  SAND_TOGETHER_ARGUMENT,
  {},
};

static const SandAction fire_action = {
  .name = "fire",
  .label = N_ ("Fire"),
  .blurb = N_ ("Roll a die for each point of CE; every hit is a D."),
  .key = 'f',
  .arguments = fire_arguments,
  .check = check_fire,
  .run = fire,
};

void
rebellion_add_fire (SandRules *rules)
{
  rebellion_add_volleys (rules);
  sand_rules_add_action (rules, &fire_action);
}
