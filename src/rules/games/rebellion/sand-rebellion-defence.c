/* Fire at chargers, and what hits do to a charge (R15).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-rebellion-private.h"

gboolean
rebellion_can_fire_at_chargers (SandPiece *defender)
{
  SandPiece *actor = rebellion_get_firing_actor (defender);

  return !sand_get_boolean (actor, KEY_MOVED) && !sand_get_boolean (actor, KEY_FIRED)
         && !sand_has (defender, KEY_CHARGING) && !sand_has (defender, KEY_FIGHTING)
         && !rebellion_is (defender, REBELLION_BROKEN) && sand_get_longest_range (defender, FALSE) > 0;
}

gboolean
rebellion_holds_its_fire (SandPiece *defender)
{
  return rebellion_is_regular (defender) && rebellion_is (defender, REBELLION_OK);
}

gboolean
rebellion_measure_charge (SandPiece *unit, SandPiece *target, double *inches)
{
  SandPiece *shelter = sand_get_shelter (target);
  SandBox start, goal;

  if (!sand_is_set (unit, KEY_LAUNCHED) || sand_is_set (unit, KEY_CHARGED) || !sand_has (unit, KEY_MOVED_FROM)
      || !rebellion_locate_start (unit, &start) || !sand_locate (shelter != NULL ? shelter : target, &goal))
    return sand_measure (unit, target, inches);

  if (sand_get_piece (target, KEY_CHARGING) == unit && rebellion_has_charge_to_settle (target))
    rebellion_locate_start (target, &goal);
  *inches = round (sand_box_distance (&start, &goal, NULL, NULL) * 10) / 10;
  return TRUE;
}

double
rebellion_get_charge_left (SandPiece *unit)
{
  return sand_get_number (unit, KEY_ALLOWANCE) - sand_get_int (unit, KEY_CHARGE_HITS);
}

void
rebellion_slow_charge (SandResolution *r, SandPiece *target, int hits)
{
  if (hits == 0 || !rebellion_has_charge_to_settle (target) || !sand_is_set (target, KEY_LAUNCHED))
    return;

  sand_add_int (r, target, KEY_CHARGE_HITS, hits);
  sand_announce (r, "R15 T", N_ ("Fire cuts the charge of {piece} to {distance}"), target,
                 sand_inches (MAX (0, rebellion_get_charge_left (target))));
}

gboolean
rebellion_aim_at_chargers (SandResolution *r, SandShot *volley, const double *distance)
{
  SandPiece *charger = volley->target;
  gboolean rolled = sand_is_set (charger, KEY_LAUNCHED);
  double allowance =
    rolled ? sand_get_number (charger, KEY_ALLOWANCE) : rebellion_get_longest_charge (charger);

  volley->range = 0;
  volley->point_blank = rebellion_holds_its_fire (volley->firer);
  if (volley->point_blank)
    return TRUE;

  if (distance == NULL || (!rolled && *distance < allowance / 2))
    return sand_argument_boolean (r, ARG_IN_TIME);
  if (*distance < allowance / 2)
    return FALSE;

  volley->range = MAX (0, *distance - MAX (0, allowance));
  sand_explain (r, "R15 R", N_ ("{piece} waited until the chargers were at their closest"), volley->firer);
  return TRUE;
}

void
rebellion_note_fire_at_chargers (SandResolution *r, const SandShot *volley, int hits)
{
  sand_set_boolean (r, volley->firer, KEY_FIRED_AT_CHARGERS, TRUE);
  if (volley->point_blank && hits > 0)
    sand_add_int (r, volley->target, KEY_MELEE_HITS, hits);
}

/* The umpire may name any point after half way. */
static void
aim_as_told (SandResolution *r, SandShot *volley, const double *distance)
{
  volley->range = sand_argument_number (r, ARG_FIRE_RANGE);
  sand_require (
    r, distance == NULL || volley->range <= *distance - sand_get_number (volley->target, KEY_ALLOWANCE) / 2,
    "R15 T", N_ ("{piece} can fire only after the chargers have come half way."), volley->firer);
}

void
rebellion_fire_at_chargers (SandResolution *r,
                            SandPiece *defender,
                            SandPiece *charger,
                            const double *distance)
{
  SandShot volley = { .firer = defender, .target = charger };
  int hits;

  if (sand_has_argument (r, ARG_FIRE_RANGE))
    aim_as_told (r, &volley, distance);
  else if (!rebellion_aim_at_chargers (r, &volley, distance))
    {
      sand_explain (r, "R15 T", N_ ("The chargers arrive before {piece} can fire"), defender);
      return;
    }

  if (volley.range > sand_get_longest_range (defender, FALSE) || !rebellion_volley_can_hit (&volley))
    {
      sand_explain (r, "R15 R", N_ ("{piece} could not hit {target}, and did not fire"), defender, charger);
      return;
    }

  sand_reveal (r, defender);
  hits = rebellion_roll_volley (r, &volley);
  rebellion_note_fire_at_chargers (r, &volley, hits);
  rebellion_add_disorder (r, charger, hits, "R13 R");
  rebellion_slow_charge (r, charger, hits);
}
