/* A charge, from its dice to its outcome (R15, R16). The melee is a step of its own.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-rebellion-charge.h"

/* In inches: where a faltering charge stops, and how far cavalry bounce. */
#define FALTER 1.0
#define BOUNCE 2.0

static const SandChoice outcomes[] = {
  { "falls-short", N_ ("The charge falls short") }, { "falters", N_ ("The charge falters") },
  { "bounces", N_ ("Bounced by the square") },      { "target-breaks", N_ ("The target breaks") },
  { "melee", N_ ("They come to blows") },           {},
};

static const char *const headlines[] = {
  N_ ("{piece} charged {target}, and fell short"),  N_ ("{piece} charged {target}, and faltered"),
  N_ ("{piece} charged {target}, and bounced off"), N_ ("{piece} charged home, and {target} broke"),
  N_ ("{piece} charged home on {target}"),
};

/* R15. Two that charge each other close the gap between them. */
static gboolean
reaches (SandResolution *r, const RebellionCharge *charge)
{
  double inches;

  for (guint i = 0; i < charge->defenders->len && sand_argument_boolean (r, ARG_FIRE); i++)
    if (rebellion_can_fire_at_chargers (g_ptr_array_index (charge->defenders, i)))
      rebellion_fire_at_chargers (r, g_ptr_array_index (charge->defenders, i), charge->unit,
                                  charge->measured ? &charge->range : NULL);

  inches = rebellion_get_charge_left (charge->unit);
  if (charge->head_on)
    {
      inches = MAX (0, inches) + MAX (0, rebellion_get_charge_left (charge->target));
      sand_explain (r, "R15 R", N_ ("Charging each other, they cover {distance} between them"),
                    sand_inches (inches));
    }

  return charge->measured ? inches >= charge->range : sand_argument_boolean (r, ARG_REACHES);
}

/* Chargers who lose heart are reached all the same by an enemy who is charging them and does not. */
static gboolean
falters (SandResolution *r, RebellionCharge *charge)
{
  charge->halted = rebellion_loses_heart (charge->unit);
  if (charge->halted)
    sand_announce (r, "R16 R", N_ ("With more Ds than CE, {piece} stopped an inch short"), charge->unit);

  return charge->halted && (!charge->head_on || rebellion_loses_heart (charge->target));
}

static gboolean
was_met_head_on (SandPiece *unit, SandPiece *target)
{
  return !sand_is_set (unit, KEY_CHARGED) && sand_get_piece (unit, KEY_CHARGING) == target
         && sand_get_piece (target, KEY_CHARGING) == unit && sand_get_piece (target, KEY_FIGHTING) == unit;
}

/* A charger that was dragged after its roll starts again from where it began. */
static void
return_to_start (SandResolution *r, SandPiece *unit)
{
  if (sand_has (unit, KEY_MOVED_FROM) && sand_game_follows_map (sand_get_game (unit))
      && sand_get_number (unit, KEY_ALLOWANCE) >= 0)
    sand_set_point (r, unit, KEY_AT, sand_get_point (unit, KEY_MOVED_FROM));
}

static void
close_in (SandResolution *r, const RebellionCharge *charge, RebellionOutcome outcome)
{
  double inches = MAX (0, rebellion_get_charge_left (charge->unit));
  double met = charge->head_on && outcome != REBELLION_FALLS_SHORT
                 ? MAX (0, rebellion_get_charge_left (charge->target))
                 : 0;

  return_to_start (r, charge->unit);
  if (met > 0)
    {
      return_to_start (r, charge->target);
      sand_close_with (r, charge->target, charge->unit, charge->range * met / (met + inches), 0);
    }
  if (inches == 0)
    return;

  sand_close_with (r, charge->unit, charge->target, outcome == REBELLION_FALLS_SHORT ? inches : G_MAXINT,
                   outcome == REBELLION_FALTERS ? FALTER : 0);
  sand_stand_clear (r, charge->unit, outcome >= REBELLION_BREAKS ? charge->target : NULL);
}

/* A charge that the armies' sheet did not roll is rolled now. */
static void
launch (SandResolution *r, RebellionCharge *charge)
{
  SandPiece *unit = charge->unit, *target = charge->target;
  SandArg inches;

  if (!sand_is_set (unit, KEY_LAUNCHED) || sand_is_set (unit, KEY_CHARGED))
    rebellion_launch_charge (r, unit, target, rebellion_goes_at_half_speed (unit));

  charge->head_on = sand_get_piece (target, KEY_CHARGING) == unit && rebellion_charge_is_due (target)
                    && !sand_has (target, KEY_FIGHTING);
  if (charge->head_on && !sand_is_set (target, KEY_LAUNCHED))
    rebellion_launch_charge (r, target, unit, rebellion_goes_at_half_speed (target));

  inches = sand_inches (rebellion_get_charge_left (unit));
  if (charge->measured)
    sand_explain (r, "R9 T",
                  N_ ("The distance to {target} is {range}, and the charge is good for {distance}"), target,
                  sand_inches (charge->range), inches);
  else
    sand_explain (r, "R9 T", N_ ("The charge is good for {distance}"), inches);
}

static void
charge (SandResolution *r)
{
  SandPiece *unit = sand_argument_piece (r, ARG_PIECE);
  SandPiece *target = sand_argument_piece (r, ARG_TARGET);
  g_autoptr (GPtrArray) defenders =
    rebellion_dup_party (sand_resolution_get_request (r), ARG_TARGET, ARG_ALSO);
  g_autoptr (GPtrArray) beaten = g_ptr_array_new ();
  g_autoptr (GPtrArray) ridden_down = g_ptr_array_new ();
  gboolean met = was_met_head_on (unit, target);
  RebellionCharge charge = { unit,   target,      defenders,
                             beaten, ridden_down, .measured = sand_has_argument (r, ARG_RANGE) };
  RebellionOutcome outcome;

  if (g_ptr_array_find (defenders, unit, NULL))
    {
      sand_refuse (r, N_ ("{piece} cannot fight itself."), unit);
      return;
    }

  charge.range = charge.measured ? sand_argument_number (r, ARG_RANGE) : 0;
  sand_attack_openly (r, unit, NULL);
  rebellion_require_charge (r, unit, target);
  if (sand_has (unit, KEY_CHARGING))
    sand_require (r, sand_get_piece (unit, KEY_CHARGING) == target, "R9 T",
                  N_ ("{piece} declared a charge on {target}."), unit, sand_get_piece (unit, KEY_CHARGING));
  sand_require (r, !sand_is_kind (unit, KIND_CAVALRY) || !sand_argument_boolean (r, ARG_OBSTACLE), "R19 T",
                N_ ("Cavalry cannot attack across an obstacle."));
  launch (r, &charge);
  if (met)
    outcome = rebellion_go_in (r, &charge);
  else
    outcome = !reaches (r, &charge)  ? REBELLION_FALLS_SHORT
              : falters (r, &charge) ? REBELLION_FALTERS
                                     : rebellion_go_in (r, &charge);
  if (sand_outcome (r, &outcomes[outcome]))
    return;

  sand_headline (r, headlines[outcome], unit, target);
  sand_set_boolean (r, unit, KEY_CHARGED, TRUE);
  sand_set_boolean (r, unit, KEY_ACTED, outcome != REBELLION_CONTACT);
  sand_set_boolean (r, unit, KEY_IMPACT,
                    outcome == REBELLION_CONTACT && !charge.halted
                      && sand_argument_boolean (r, ARG_STRAIGHT));
  if (!met)
    close_in (r, &charge, outcome);
  if (outcome == REBELLION_BOUNCES)
    rebellion_fall_back (r, unit, target, BOUNCE, "R17 T");
  else if (outcome >= REBELLION_BREAKS)
    rebellion_come_to_blows (r, &charge);
}

static void
check_charge (SandResolution *r, SandPiece *unit)
{
  if (rebellion_require_phase (r, REBELLION_PHASE_MELEE, REBELLION_PHASE_MELEE)
      && sand_require (r, sand_has (unit, KEY_CHARGING), "R9 T", N_ ("{piece} did not declare a charge."),
                       unit))
    sand_require (r, !sand_is_set (unit, KEY_CHARGED), "R3 R", N_ ("The charge of {piece} has been settled."),
                  unit);
}

static SandValue *
supply_target (SandRequest *request)
{
  SandPiece *unit = sand_request_get_piece (request, ARG_PIECE);

  return unit != NULL ? sand_dup (unit, KEY_CHARGING) : NULL;
}

static SandValue *
supply_range (SandRequest *request)
{
  SandPiece *unit = sand_request_get_piece (request, ARG_PIECE);
  SandPiece *target = sand_request_get_piece (request, ARG_TARGET);
  double inches;

  return unit != NULL && target != NULL && rebellion_measure_charge (unit, target, &inches)
           ? sand_value_new_number (inches)
           : NULL;
}

static SandValue *
supply_obstacle (SandRequest *request)
{
  SandPiece *unit = sand_request_get_piece (request, ARG_PIECE);
  SandPiece *target = sand_request_get_piece (request, ARG_TARGET);

  return unit != NULL && target != NULL ? sand_value_new_boolean (rebellion_is_behind_obstacle (target, unit))
                                        : NULL;
}

static gboolean
target_can_fire (SandRequest *request)
{
  SandPiece *target = sand_request_get_piece (request, ARG_TARGET);

  return target != NULL && rebellion_can_fire_at_chargers (target);
}

static gboolean
target_picks_its_moment (SandRequest *request)
{
  SandPiece *target = sand_request_get_piece (request, ARG_TARGET);

  return target_can_fire (request) && !rebellion_holds_its_fire (target);
}

static gboolean
is_cavalry (SandRequest *request)
{
  SandPiece *unit = sand_request_get_piece (request, ARG_PIECE);

  return unit != NULL && sand_is_kind (unit, KIND_CAVALRY);
}

static gboolean
has_bayonets (SandRequest *request)
{
  SandPiece *unit = sand_request_get_piece (request, ARG_PIECE);

  return unit != NULL && rebellion_carries_bayonets (unit);
}

static gboolean
has_impact (SandRequest *request)
{
  return is_cavalry (request) || has_bayonets (request);
}

static gboolean
has_dice_to_split (SandRequest *request)
{
  return has_bayonets (request) && sand_value_get_length (sand_request_get (request, ARG_ALSO)) > 0;
}

static const SandArgument charge_arguments[] = {
  { { "piece", N_ ("Charger"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
      .kinds = SAND_KINDS (KIND_INFANTRY, KIND_CAVALRY, KIND_ELEPHANTS) },
    .suits = sand_suits_in_play },
  { { "target", N_ ("Target"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
      .kinds = SAND_KINDS (REBELLION_UNITS) },
    rebellion_suits_charge,
    .supply = supply_target },
  { { "range", N_ ("Distance"), N_ ("From where the charge began."), SAND_VALUE_DISTANCE, .max = 1000 },
    .supply = supply_range,
    .called = TRUE },
  { { "fire", N_ ("The Target Fires"), .type = SAND_VALUE_BOOLEAN, .initial = "true" },
    .matters = target_can_fire },
  { { "fire-range", N_ ("Range of Its Fire"), N_ ("Any point after half way; the closest if left out."),
      SAND_VALUE_DISTANCE, .max = 1000 },
    .matters = target_picks_its_moment },
  { { "straight", N_ ("Last Half Straight"), N_ ("Without it there is no impact, and no bayonet."),
      SAND_VALUE_BOOLEAN, .initial = "true" },
    .matters = has_impact },
  { { "obstacle", N_ ("Across an Obstacle"), .type = SAND_VALUE_BOOLEAN, .initial = "false" },
    .supply = supply_obstacle },
  { { "also", N_ ("Also Hits"), N_ ("Other units in the chargers' path."), SAND_VALUE_LIST,
      .item = &rebellion_unit_item },
    .suits = rebellion_suits_charge },
  { { "split", N_ ("Bayonet Dice for Each"), N_ ("The target first; shared evenly if left out."),
      SAND_VALUE_LIST, .item = &sand_integer_item },
    .matters = has_dice_to_split },
  REBELLION_IN_TIME_ARGUMENT,
  SAND_REVEAL_ARGUMENT,
  { { "reaches", N_ ("Does the Charge Reach?"), .type = SAND_VALUE_BOOLEAN }, .asked = TRUE },
  {},
};

static const SandAction charge_action = {
  .name = "charge",
  .label = N_ ("Charge"),
  .blurb = N_ ("Settle the defenders' fire, whether the charge reaches, and any square or bayonet."),
  .key = 'c',
  .flags = SAND_ACTION_DECIDES,
  .arguments = charge_arguments,
  .outcomes = outcomes,
  .check = check_charge,
  .run = charge,
};

void
rebellion_add_charge (SandRules *rules)
{
  sand_rules_add_action (rules, &charge_action);
}
