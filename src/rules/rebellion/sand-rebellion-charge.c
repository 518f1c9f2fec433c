/* A charge, from the defenders' fire to the bayonet (R15 to R18). The melee is a step of its own.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-rebellion-private.h"

/* In inches: where a faltering charge stops, and how far cavalry bounce. */
#define FALTER 1.0
#define BOUNCE 2.0

typedef enum
{
  FALLS_SHORT,
  FALTERS,
  BOUNCES,
  BREAKS,
  CONTACT,
} Outcome;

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

typedef struct
{
  SandPiece *unit, *target;
  GPtrArray *defenders; /* the target first */
  GPtrArray *beaten;    /* those whom the bayonet breaks */
  gboolean measured;
  double range, allowance;
} Charge;

static gboolean
can_fire_at_chargers (SandPiece *defender)
{
  return !sand_get_boolean (defender, "moved") && !sand_get_boolean (defender, "fired")
         && !sand_has (defender, "charging") && !sand_has (defender, "fighting")
         && !rebellion_is (defender, REBELLION_BROKEN) && rebellion_get_longest_range (defender, FALSE) > 0;
}

/* R15 */
static int
fire_at_chargers (SandResolution *r, const Charge *charge, SandPiece *defender)
{
  RebellionVolley volley = { defender, charge->unit,
                             .point_blank =
                               rebellion_is_regular (defender) && rebellion_is (defender, REBELLION_OK) };
  int hits;

  if (!volley.point_blank)
    {
      volley.range = charge->measured ? charge->range - charge->allowance / 2 : 0;
      if (charge->measured ? volley.range < 0 : !sand_argument_boolean (r, "in-time"))
        {
          sand_explain (r, "R15 T", N_ ("The chargers arrive before {piece} can fire"), defender);
          return 0;
        }
      if (volley.range > rebellion_get_longest_range (defender, FALSE))
        return 0;
    }

  hits = rebellion_roll_volley (r, &volley);
  sand_set_boolean (r, defender, "fired-at-chargers", TRUE);
  rebellion_add_disorder (r, charge->unit, hits, "R15 T");
  if (volley.point_blank && hits > 0)
    sand_add_int (r, charge->unit, "melee-hits", hits);

  return hits;
}

static gboolean
run_the_gauntlet (SandResolution *r, Charge *charge)
{
  int hits = 0;

  for (guint i = 0; i < charge->defenders->len && sand_argument_boolean (r, "fire"); i++)
    if (can_fire_at_chargers (g_ptr_array_index (charge->defenders, i)))
      hits += fire_at_chargers (r, charge, g_ptr_array_index (charge->defenders, i));

  charge->allowance -= hits;
  if (hits > 0)
    sand_announce (r, "R15 T", N_ ("Fire cuts the charge to {distance}"),
                   sand_inches (MAX (0, charge->allowance)));

  return charge->measured ? charge->allowance >= charge->range : sand_argument_boolean (r, "reaches");
}

/* R16 */
static gboolean
falters (SandResolution *r, SandPiece *unit)
{
  if (sand_get_int (unit, "disorder") <= sand_get_int (unit, "ce") || rebellion_is (unit, REBELLION_EXCITED)
      || sand_get_choice (unit, "fighters") == REBELLION_RABBLE
      || sand_house_rule (sand_get_game (unit), "charges-never-falter"))
    return FALSE;

  sand_announce (r, "R16 R", N_ ("With more Ds than CE, {piece} stopped an inch short"), unit);
  return TRUE;
}

/* R17. FALSE if the cavalry bounce. */
static gboolean
ride_at_square (SandResolution *r, SandPiece *cavalry, SandPiece *square)
{
  int ce = sand_get_int (cavalry, "ce");

  sand_explain (r, "R17 T", N_ ("The square of {piece} cancels the impact of cavalry"), square);
  rebellion_add_disorder (r, cavalry, sand_get_int (square, "ce"), "R17 T");
  sand_add_int (r, cavalry, "melee-hits", sand_get_int (square, "ce"));
  if (sand_get_int (cavalry, "disorder") > ce)
    return FALSE;

  if (ce - sand_get_int (cavalry, "disorder") > sand_get_int (square, "ce"))
    {
      rebellion_add_disorder (r, square, ce, "R17 T");
      rebellion_break (r, square, "R17 T");
    }

  return TRUE;
}

static gboolean
stands (SandPiece *defender)
{
  return !rebellion_is (defender, REBELLION_BROKEN) && !rebellion_is (defender, REBELLION_GONE);
}

/* The umpire's split, or else an even one. */
static int
share_bayonet_dice (SandResolution *r, const Charge *charge, guint index)
{
  int ce = sand_get_int (charge->unit, "ce");
  int n_defenders = (int) charge->defenders->len;

  if (!sand_has_argument (r, "split"))
    return (ce + n_defenders - 1 - (int) index) / n_defenders;

  return index < sand_value_get_length (sand_argument (r, "split")) ? CLAMP (
           sand_value_get_int (sand_value_get_item (sand_argument (r, "split"), index)), 0, SAND_MAX_DICE)
                                                                    : 0;
}

/* R18 */
static void
level_bayonets (SandResolution *r, Charge *charge)
{
  int thrown = 0;

  for (guint i = 0; i < charge->defenders->len; i++)
    {
      SandPiece *defender = g_ptr_array_index (charge->defenders, i);
      int dice = stands (defender) ? share_bayonet_dice (r, charge, i) : 0;
      int hits =
        sand_roll_pool (r, charge->unit, "R18 T", N_ ("The bayonet"), dice, sand_get_int (defender, "ce"));

      thrown += dice;
      if (hits == 0)
        continue;

      sand_announce (
        r, "R18 T",
        NP_ ("{piece} took {n} morale hit against CE {ce}", "{piece} took {n} morale hits against CE {ce}"),
        defender, hits, sand_get_int (defender, "ce"));
      if (hits > sand_get_int (defender, "ce"))
        g_ptr_array_add (charge->beaten, defender);
      else
        sand_add_int (r, defender, "melee-hits", hits);
    }

  sand_require (r, thrown <= sand_get_int (charge->unit, "ce"), "R18 T",
                N_ ("{piece} cannot split more dice than CE."), charge->unit);
}

static gboolean
carries_bayonets (SandPiece *unit)
{
  return rebellion_is_european (unit) && sand_is_kind (unit, "infantry");
}

static Outcome
go_in (SandResolution *r, Charge *charge)
{
  guint standing = 0;

  for (guint i = 0; i < charge->defenders->len; i++)
    {
      SandPiece *defender = g_ptr_array_index (charge->defenders, i);

      if (rebellion_is (defender, REBELLION_RELUCTANT) || rebellion_is (defender, REBELLION_BROKEN))
        rebellion_break (r, defender, "R7 T");
      else if (sand_is_kind (charge->unit, "cavalry")
               && sand_get_choice (defender, "formation") == REBELLION_SQUARE
               && !ride_at_square (r, charge->unit, defender))
        return BOUNCES;

      standing += stands (defender);
    }

  if (carries_bayonets (charge->unit) && sand_argument_boolean (r, "straight"))
    level_bayonets (r, charge);

  return standing > charge->beaten->len ? CONTACT : BREAKS;
}

/* R15: what becomes of the charge of a unit that is itself charged first. Two that charge each other meet
 * once, and only a bayonet is left to settle. */
static void
forestall (SandResolution *r, SandPiece *defender, SandPiece *charger)
{
  if (!sand_has (defender, "charging") || sand_is_set (defender, "charged"))
    return;

  if (sand_get_piece (defender, "charging") != charger)
    {
      sand_announce (r, "R15 R", N_ ("Caught on the way, {piece} cannot charge {target}"), defender,
                     sand_get_piece (defender, "charging"));
      sand_set_boolean (r, defender, "charged", TRUE);
    }
  else if (!carries_bayonets (defender))
    {
      sand_set_boolean (r, defender, "charged", TRUE);
      sand_set_boolean (r, defender, "impact", TRUE);
    }
}

static gboolean
was_met_head_on (SandPiece *unit, SandPiece *target)
{
  return !sand_is_set (unit, "charged") && sand_get_piece (unit, "charging") == target
         && sand_get_piece (target, "charging") == unit && sand_get_piece (target, "fighting") == unit;
}

static void
engage (SandResolution *r, const Charge *charge)
{
  g_autoptr (GPtrArray) victor = g_ptr_array_new ();

  rebellion_honour_charge_home (r, charge->unit);
  g_ptr_array_add (victor, charge->unit);
  for (guint i = 0; i < charge->beaten->len; i++)
    rebellion_break (r, g_ptr_array_index (charge->beaten, i), "R18 T");

  for (guint i = 0; i < charge->defenders->len; i++)
    {
      SandPiece *defender = g_ptr_array_index (charge->defenders, i);

      if (stands (defender) && !sand_has (charge->unit, "fighting"))
        sand_set_reference (r, charge->unit, "fighting", defender);
      if (stands (defender) && !sand_has (defender, "fighting"))
        sand_set_reference (r, defender, "fighting", charge->unit);
      forestall (r, defender, charge->unit);
    }

  /* R18: a break counts as a lost melee. Chargers who have another to fight are judged by that one. */
  if (sand_has (charge->unit, "fighting"))
    g_ptr_array_set_size (victor, 0);
  if (charge->beaten->len > 0)
    rebellion_conclude (r, victor, charge->beaten, REBELLION_WON, 0, 0);
}

/* A charger that was dragged after its roll starts again from where it began. */
static void
close_in (SandResolution *r, const Charge *charge, Outcome outcome)
{
  if (charge->allowance < 0)
    return;

  if (sand_has (charge->unit, "moved-from") && sand_game_follows_map (sand_get_game (charge->unit)))
    sand_set_point (r, charge->unit, "at", sand_get_point (charge->unit, "moved-from"));
  sand_close_with (r, charge->unit, charge->target, outcome == FALLS_SHORT ? charge->allowance : G_MAXINT,
                   outcome == FALTERS ? FALTER : 0);
  sand_stand_clear (r, charge->unit, outcome >= BREAKS ? charge->target : NULL);
}

static void
charge (SandResolution *r)
{
  SandPiece *unit = sand_argument_piece (r, "piece");
  SandPiece *target = sand_argument_piece (r, "target");
  g_autoptr (GPtrArray) defenders = rebellion_dup_party (r, target, "also");
  g_autoptr (GPtrArray) beaten = g_ptr_array_new ();
  Charge charge = { unit, target, defenders, beaten, .measured = sand_has_argument (r, "range") };
  Outcome outcome;

  if (g_ptr_array_find (defenders, unit, NULL))
    {
      sand_refuse (r, N_ ("{piece} cannot fight itself."), unit);
      return;
    }

  charge.range = charge.measured ? sand_argument_number (r, "range") : 0;
  rebellion_require_charge (r, unit, target);
  sand_require (r, !sand_is_kind (unit, "cavalry") || !sand_argument_boolean (r, "obstacle"), "R19 T",
                N_ ("Cavalry cannot attack across an obstacle."));
  sand_set_down (r, unit);
  if (!sand_is_set (unit, "launched") || sand_is_set (unit, "charged"))
    rebellion_launch_charge (r, unit, target, FALSE);

  charge.allowance = sand_get_number (unit, "allowance");
  if (charge.measured)
    sand_explain (r, "R9 T",
                  N_ ("The distance to {target} is {range}, and the charge is good for {distance}"), target,
                  sand_inches (charge.range), sand_inches (charge.allowance));
  else
    sand_explain (r, "R9 T", N_ ("The charge is good for {distance}"), sand_inches (charge.allowance));

  if (was_met_head_on (unit, target))
    outcome = go_in (r, &charge);
  else
    outcome = !run_the_gauntlet (r, &charge) ? FALLS_SHORT : falters (r, unit) ? FALTERS : go_in (r, &charge);
  if (sand_outcome (r, outcomes[outcome].name))
    return;

  sand_headline (r, headlines[outcome], unit, target);
  sand_set_boolean (r, unit, "charged", TRUE);
  sand_set_boolean (r, unit, "acted", outcome != CONTACT);
  sand_set_boolean (r, unit, "impact", outcome == CONTACT && sand_argument_boolean (r, "straight"));
  close_in (r, &charge, outcome);
  if (outcome == BOUNCES)
    rebellion_fall_back (r, unit, target, BOUNCE, "R17 T");
  else if (outcome >= BREAKS)
    engage (r, &charge);
}

static void
check_charge (SandResolution *r, SandPiece *unit)
{
  if (rebellion_require_phase (r, REBELLION_PHASE_MELEE, REBELLION_PHASE_MELEE)
      && sand_require (r, sand_has (unit, "charging"), "R9 T", N_ ("{piece} did not declare a charge."),
                       unit))
    sand_require (r, !sand_is_set (unit, "charged"), "R3 R", N_ ("The charge of {piece} has been settled."),
                  unit);
}

static SandValue *
supply_target (SandRequest *request)
{
  SandPiece *unit = sand_request_get_piece (request, "piece");

  return unit != NULL ? sand_dup (unit, "charging") : NULL;
}

/* From where the charge began. */
static SandValue *
supply_range (SandRequest *request)
{
  SandPiece *unit = sand_request_get_piece (request, "piece");
  SandPiece *target = sand_request_get_piece (request, "target");
  SandBox start, goal;

  if (unit == NULL || target == NULL || !sand_is_set (unit, "launched") || sand_is_set (unit, "charged")
      || !sand_has (unit, "moved-from") || !sand_locate (unit, &start)
      || !sand_locate (sand_get_shelter (target) != NULL ? sand_get_shelter (target) : target, &goal))
    return sand_supply_range (request);

  start.centre = sand_get_point (unit, "moved-from");
  return sand_value_new_number (round (sand_box_distance (&start, &goal, NULL, NULL) * 10) / 10);
}

static gboolean
target_can_fire (SandRequest *request)
{
  SandPiece *target = sand_request_get_piece (request, "target");

  return target != NULL && can_fire_at_chargers (target);
}

static gboolean
is_cavalry (SandRequest *request)
{
  SandPiece *unit = sand_request_get_piece (request, "piece");

  return unit != NULL && sand_is_kind (unit, "cavalry");
}

static gboolean
has_bayonets (SandRequest *request)
{
  SandPiece *unit = sand_request_get_piece (request, "piece");

  return unit != NULL && carries_bayonets (unit);
}

static gboolean
has_impact (SandRequest *request)
{
  return is_cavalry (request) || has_bayonets (request);
}

static gboolean
has_dice_to_split (SandRequest *request)
{
  return has_bayonets (request) && sand_value_get_length (sand_request_get (request, "also")) > 0;
}

static const SandArgument charge_arguments[] = {
  { { "piece", N_ ("Charger"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
      .kinds = "infantry cavalry elephants" },
    .suits = sand_suits_in_play },
  { { "target", N_ ("Target"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED, .kinds = REBELLION_UNITS },
    rebellion_suits_charge,
    .supply = supply_target },
  { { "range", N_ ("Distance"), N_ ("From where the charge began."), SAND_VALUE_DISTANCE, .max = 1000 },
    .supply = supply_range },
  { { "fire", N_ ("The Target Fires"), .type = SAND_VALUE_BOOLEAN, .initial = "true" },
    .matters = target_can_fire },
  { { "straight", N_ ("Last Half Straight"), N_ ("Without it there is no impact, and no bayonet."),
      SAND_VALUE_BOOLEAN, .initial = "true" },
    .matters = has_impact },
  { { "obstacle", N_ ("Across an Obstacle"), .type = SAND_VALUE_BOOLEAN, .initial = "false" },
    .supply = rebellion_supply_obstacle,
    .matters = is_cavalry },
  { { "also", N_ ("Also Hits"), N_ ("Other units in the chargers' path."), SAND_VALUE_LIST,
      .item = &rebellion_unit_item },
    .suits = rebellion_suits_charge },
  { { "split", N_ ("Bayonet Dice for Each"), N_ ("The target first; shared evenly if left out."),
      SAND_VALUE_LIST, .item = &sand_integer_item },
    .matters = has_dice_to_split },
  { { "in-time", N_ ("Do the Chargers Need Half Their Move or More?"), .type = SAND_VALUE_BOOLEAN },
    .asked = TRUE },
  { { "reaches", N_ ("Does the Charge Reach?"), .type = SAND_VALUE_BOOLEAN }, .asked = TRUE },
  {},
};

static const SandAction charge_action = {
  .name = "charge",
  .label = N_ ("Charge"),
  .blurb = N_ ("Settle the defenders' fire, whether the charge reaches, and any square or bayonet."),
  .key = 'c',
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
