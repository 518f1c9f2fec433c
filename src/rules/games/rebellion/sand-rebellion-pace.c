/* How far a piece may go: its dice, its Ds and the heat (R7 to R10, R12).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-rebellion-private.h"

#define BEST_AVERAGE_DIE 5

enum
{
  DRILLED_FOOT,
  DRILLED_HORSE,
  OTHER_FOOT,
  OTHER_HORSE,
};

static const SandChoice gaits[] = {
  { "company-foot", N_ ("European and loyal foot") },
  { "company-horse", N_ ("European and loyal cavalry") },
  { "rebel-foot", N_ ("Rebel and irregular foot") },
  { "rebel-horse", N_ ("Rebel and irregular cavalry") },
  {},
};

static const SandCellCitation dice_citations[] = { { "rebel-horse", "R9 R" }, {} };

static const SandProperty movement_columns[] = {
  { "ce", N_ ("Times CE"), .type = SAND_VALUE_INTEGER, .max = 10 },
  { "dice", N_ ("Average Dice"), .type = SAND_VALUE_INTEGER, .max = 10, .cells = dice_citations },
  { "charge-dice", N_ ("Average Dice in a Charge"), .type = SAND_VALUE_INTEGER, .max = 10 },
  { "charge-minimum", N_ ("Least Charge, Times CE"), .type = SAND_VALUE_INTEGER, .max = 10 },
  {},
};

static const SandTable movement = { "movement", N_ ("Movement"), "R9 T", gaits, movement_columns };

static int
get_gait (SandPiece *piece)
{
  return (sand_get_choice (piece, KEY_TROOPS) >= REBELLION_REBEL ? OTHER_FOOT : DRILLED_FOOT)
         + sand_is_kind (piece, KIND_CAVALRY, KIND_LEADER);
}

static int
get_figure (SandPiece *piece, const SandIntKey *column)
{
  return sand_figure_int (sand_get_game (piece), &movement, get_gait (piece), column);
}

/* R9: LDR replaces CE whenever it is higher. */
static int
get_rating (SandPiece *piece)
{
  SandPiece *leader = rebellion_is_unit (piece) ? rebellion_find_leader (piece, FALSE) : piece;

  return MAX (rebellion_is_unit (piece) ? sand_get_int (piece, KEY_CE) : 0,
              leader != NULL ? sand_get_int (leader, KEY_LDR) : 0);
}

static int
get_disorder (SandPiece *piece)
{
  return rebellion_is_unit (piece) ? sand_get_int (piece, KEY_DISORDER) : 0;
}

double
rebellion_get_longest_move (SandPiece *piece)
{
  return get_figure (piece, COLUMN_CE) * get_rating (piece)
         + get_figure (piece, COLUMN_DICE) * BEST_AVERAGE_DIE - get_disorder (piece);
}

double
rebellion_get_longest_charge (SandPiece *unit)
{
  int rating = get_rating (unit);
  int best_die = get_gait (unit) >= OTHER_FOOT ? MAX (BEST_AVERAGE_DIE, rating) : BEST_AVERAGE_DIE;

  return MAX (get_figure (unit, COLUMN_CE) * rating + get_figure (unit, COLUMN_CHARGE_DICE) * best_die,
              get_figure (unit, COLUMN_CHARGE_MINIMUM) * rating)
         - get_disorder (unit);
}

/* The text gives no pace for guns, elephants or leaders. */
const char *
rebellion_cite_pace (SandPiece *piece, gboolean charging)
{
  if (!sand_is_kind (piece, KIND_INFANTRY, KIND_CAVALRY))
    return "R9 S";

  return sand_table_cite (&movement, get_gait (piece), charging ? COLUMN_CHARGE_DICE : COLUMN_DICE);
}

/* R9 */
int
rebellion_roll_pace (SandResolution *r, SandPiece *piece, gboolean charging)
{
  const char *citation = rebellion_cite_pace (piece, charging);
  int rating = get_rating (piece);
  int dice = get_figure (piece, charging ? COLUMN_CHARGE_DICE : COLUMN_DICE);
  int least = charging ? get_figure (piece, COLUMN_CHARGE_MINIMUM) * rating : 0;
  int pace = get_figure (piece, COLUMN_CE) * rating;

  if (charging && get_gait (piece) >= OTHER_FOOT)
    {
      int least_die = sand_house_rule (sand_get_game (piece), HOUSE_RULE_CHARGE_MINIMUM_TOTAL) ? 0 : rating;

      if (least_die > 0)
        sand_explain (r, "R9 R", N_ ("{piece}: each die counts as at least {rating}"), piece, rating);
      for (int i = 0; i < dice; i++)
        {
          int die = sand_roll_sum (r, piece, citation, N_ ("Charge"), 1, SAND_AVERAGE_DIE);

          pace += MAX (die, least_die);
        }
    }
  else
    pace +=
      sand_roll_sum (r, piece, citation, charging ? N_ ("Charge") : N_ ("Move"), dice, SAND_AVERAGE_DIE);

  if (pace < least)
    sand_explain (r, citation, N_ ("{piece} may charge at least {distance}"), piece, sand_inches (least));
  return MAX (pace, least);
}

void
rebellion_fall_back (SandResolution *r,
                     SandPiece *unit,
                     SandPiece *enemy,
                     double inches,
                     const char *citation)
{
  sand_announce_as (r, SAND_WEIGHT_SETBACK, citation, N_ ("{piece} went back {distance} ({paces} paces)"),
                    unit, sand_inches (inches), inches * 10);
  if (sand_fall_back (r, unit, enemy, inches) && rebellion_is (unit, REBELLION_BROKEN))
    {
      sand_set_choice (r, unit, KEY_STATUS, REBELLION_GONE);
      sand_announce_as (r, SAND_WEIGHT_LOSS, "R8 S", N_ ("{piece} fled off the table"), unit);
    }
}

static void
retreat (SandResolution *r, SandPiece *unit, double inches, const char *citation)
{
  sand_allow_move (r, unit, -inches);
  sand_set_boolean (r, unit, KEY_MOVED, TRUE);
  sand_set_boolean (r, unit, KEY_ACTED, TRUE);
  rebellion_fall_back (r, unit, NULL, inches, citation);
}

/* R10 */
double
rebellion_set_allowance (SandResolution *r, SandPiece *piece, double pace, gboolean half)
{
  double inches = (half ? pace / 2 : pace) - get_disorder (piece);

  if (half || get_disorder (piece) > 0)
    sand_explain (r, half && get_disorder (piece) > 0 ? "R10 R" : "R10 T",
                  half ? N_ ("{piece}: {pace}, halved, less {disorder} for Ds")
                       : N_ ("{piece}: {pace}, less {disorder} for Ds"),
                  piece, sand_inches (pace), get_disorder (piece));

  sand_set_number (r, piece, KEY_PACE, pace);
  if (half)
    sand_set_boolean (r, piece, KEY_HALF_SPEED, TRUE);
  else
    sand_unset (r, piece, KEY_HALF_SPEED);

  if (inches < 0)
    retreat (r, piece, -inches, "R10 T");
  else if (sand_has (piece, KEY_MOVED_FROM) && !sand_get_boolean (piece, KEY_MOVED))
    sand_set_number (r, piece, KEY_ALLOWANCE, inches);
  else
    sand_allow_move (r, piece, inches);

  return inches;
}

void
rebellion_mark_moved (SandResolution *r, SandPiece *piece, gboolean advancing)
{
  sand_set_boolean (r, piece, KEY_MOVED, TRUE);
  sand_set_boolean (r, piece, KEY_ACTED, TRUE);
  if (advancing && rebellion_is_unit (piece) && !sand_is_set (piece, KEY_ADVANCING))
    {
      sand_set_boolean (r, piece, KEY_ADVANCING, TRUE);
      rebellion_honour_advance (r, piece);
    }
}

/* R12 */
static void
suffer_heat (SandResolution *r, SandPiece *unit)
{
  if (sand_get_boolean (sand_get_game (unit), KEY_MIDDAY) && rebellion_is_european (unit)
      && sand_is_kind (unit, KIND_INFANTRY))
    {
      int markers = sand_roll_sum (r, unit, "R12 T", N_ ("The heat"), 1, SAND_AVERAGE_DIE)
                    + sand_get_int (unit, KEY_CHARGES);

      sand_add_int (r, unit, KEY_DISORDER, markers);
      sand_announce (r, sand_get_int (unit, KEY_CHARGES) > 0 ? "R12 R" : "R12 T",
                     NP_ ("{piece} took {n} D from the heat, making {total}",
                          "{piece} took {n} Ds from the heat, making {total}"),
                     unit, markers, sand_get_int (unit, KEY_DISORDER));
    }

  sand_add_int (r, unit, KEY_CHARGES, 1);
}

gboolean
rebellion_goes_at_half_speed (SandPiece *piece)
{
  return rebellion_is_unit (piece)
         && (sand_get_choice (piece, KEY_ORDER) == REBELLION_ORDER_HALF || sand_is_set (piece, KEY_REFORMED));
}

void
rebellion_launch_charge (SandResolution *r, SandPiece *unit, SandPiece *target, gboolean half)
{
  double inches;

  sand_set_down (r, unit);
  inches = rebellion_set_allowance (r, unit, rebellion_roll_pace (r, unit, TRUE), half);
  sand_set_reference (r, unit, KEY_CHARGING, target);
  sand_set_boolean (r, unit, KEY_LAUNCHED, TRUE);
  sand_unset (r, unit, KEY_CHARGED);
  /* Hits that have landed were taken off as Ds. */
  sand_set (r, unit, KEY_CHARGE_HITS, sand_dup (unit, KEY_PENDING_HITS));
  if (inches >= 0)
    sand_announce (r, rebellion_cite_pace (unit, TRUE),
                   N_ ("{piece} can charge {distance} ({paces} paces) at {target}"), unit,
                   sand_inches (inches), inches * 10, target);

  rebellion_mark_moved (r, unit, inches > 0);
  rebellion_honour_attempt (r, unit);
  suffer_heat (r, unit);
}

gboolean
rebellion_must_give_ground (SandPiece *unit)
{
  return rebellion_is (unit, REBELLION_BROKEN)
         || (rebellion_is (unit, REBELLION_RELUCTANT) && sand_is_set (unit, KEY_PRESSED));
}

/* R7, R8 */
void
rebellion_give_ground (SandResolution *r, SandPiece *unit)
{
  if (rebellion_is (unit, REBELLION_BROKEN))
    retreat (r, unit, rebellion_roll_pace (r, unit, FALSE), "R8 S");
  else
    retreat (r, unit, sand_roll_sum (r, unit, "R7 T", N_ ("Fall back"), 1, SAND_AVERAGE_DIE), "R7 T");
}

void
rebellion_add_paces (SandRules *rules)
{
  sand_rules_add_table (rules, &movement);
}
