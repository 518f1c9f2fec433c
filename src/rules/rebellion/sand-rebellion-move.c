/* Movement, for one piece or as a sheet for the whole army (R7 to R12).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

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

static const SandProperty movement_columns[] = {
  { "ce", N_ ("Times CE"), .type = SAND_VALUE_INTEGER, .max = 10 },
  { "dice", N_ ("Average Dice"), .type = SAND_VALUE_INTEGER, .max = 10 },
  { "charge-dice", N_ ("Average Dice in a Charge"), .type = SAND_VALUE_INTEGER, .max = 10 },
  { "charge-minimum", N_ ("Least Charge, Times CE"), .type = SAND_VALUE_INTEGER, .max = 10 },
  {},
};

static const SandTable movement = { "movement", N_ ("Movement"), "R9 T", gaits, movement_columns };

static int
get_gait (SandPiece *piece)
{
  return (sand_get_choice (piece, "troops") >= REBELLION_REBEL ? OTHER_FOOT : DRILLED_FOOT)
         + sand_is_kind (piece, "cavalry leader");
}

static int
get_figure (SandPiece *piece, const char *column)
{
  return sand_figure_int (sand_get_game (piece), &movement, get_gait (piece), column);
}

/* R9: LDR replaces CE whenever it is higher. */
static int
get_rating (SandPiece *piece)
{
  SandPiece *leader = rebellion_is_unit (piece) ? rebellion_find_leader (piece, FALSE) : piece;

  return MAX (rebellion_is_unit (piece) ? sand_get_int (piece, "ce") : 0,
              leader != NULL ? sand_get_int (leader, "ldr") : 0);
}

static int
get_disorder (SandPiece *piece)
{
  return rebellion_is_unit (piece) ? sand_get_int (piece, "disorder") : 0;
}

double
rebellion_get_longest_charge (SandPiece *unit)
{
  int rating = get_rating (unit);
  int best_die = get_gait (unit) >= OTHER_FOOT ? MAX (BEST_AVERAGE_DIE, rating) : BEST_AVERAGE_DIE;

  return MAX (get_figure (unit, "ce") * rating + get_figure (unit, "charge-dice") * best_die,
              get_figure (unit, "charge-minimum") * rating)
         - get_disorder (unit);
}

/* The text gives no pace for guns, elephants or leaders. */
static const char *
cite_pace (SandPiece *piece)
{
  return sand_is_kind (piece, "infantry cavalry") ? "R9 T" : "R9 S";
}

/* R9 */
static int
roll_pace (SandResolution *r, SandPiece *piece, gboolean charging)
{
  int rating = get_rating (piece);
  int dice = get_figure (piece, charging ? "charge-dice" : "dice");
  int least = charging ? get_figure (piece, "charge-minimum") * rating : 0;
  int pace = get_figure (piece, "ce") * rating;

  if (charging && get_gait (piece) >= OTHER_FOOT)
    {
      int least_die = sand_house_rule (sand_get_game (piece), "charge-minimum-total") ? 0 : rating;

      if (least_die > 0)
        sand_explain (r, "R9 R", N_ ("{piece}: each die counts as at least {rating}"), piece, rating);
      for (int i = 0; i < dice; i++)
        {
          int die = sand_roll_sum (r, piece, cite_pace (piece), N_ ("Charge"), 1, SAND_AVERAGE_DIE);

          pace += MAX (die, least_die);
        }
    }
  else
    pace += sand_roll_sum (r, piece, cite_pace (piece), charging ? N_ ("Charge") : N_ ("Move"), dice,
                           SAND_AVERAGE_DIE);

  if (pace < least)
    sand_explain (r, "R9 T", N_ ("{piece} may charge at least {distance}"), piece, sand_inches (least));
  return MAX (pace, least);
}

void
rebellion_fall_back (SandResolution *r,
                     SandPiece *unit,
                     SandPiece *enemy,
                     double inches,
                     const char *citation)
{
  sand_announce (r, citation, N_ ("{piece} went back {distance} ({paces} paces)"), unit, sand_inches (inches),
                 inches * 10);
  if (sand_fall_back (r, unit, enemy, inches) && rebellion_is (unit, REBELLION_BROKEN))
    {
      sand_set_choice (r, unit, "status", REBELLION_GONE);
      sand_announce (r, "R8 S", N_ ("{piece} fled off the table"), unit);
    }
}

static void
retreat (SandResolution *r, SandPiece *unit, double inches, const char *citation)
{
  sand_allow_move (r, unit, -inches);
  sand_set_boolean (r, unit, "moved", TRUE);
  sand_set_boolean (r, unit, "acted", TRUE);
  rebellion_fall_back (r, unit, NULL, inches, citation);
}

/* R10 */
double
rebellion_set_allowance (SandResolution *r, SandPiece *piece, double pace, gboolean half)
{
  double inches = (half ? pace / 2 : pace) - get_disorder (piece);

  if (half || get_disorder (piece) > 0)
    sand_explain (r, "R10 T",
                  half ? N_ ("{piece}: {pace}, halved, less {disorder} for Ds")
                       : N_ ("{piece}: {pace}, less {disorder} for Ds"),
                  piece, sand_inches (pace), get_disorder (piece));

  sand_set_number (r, piece, "pace", pace);
  if (half)
    sand_set_boolean (r, piece, "half-speed", TRUE);
  else
    sand_unset (r, piece, "half-speed");

  if (inches < 0)
    retreat (r, piece, -inches, "R10 T");
  else if (sand_has (piece, "moved-from") && !sand_get_boolean (piece, "moved"))
    sand_set_number (r, piece, "allowance", inches);
  else
    sand_allow_move (r, piece, inches);

  return inches;
}

static void
mark_moved (SandResolution *r, SandPiece *piece, gboolean advancing)
{
  sand_set_boolean (r, piece, "moved", TRUE);
  sand_set_boolean (r, piece, "acted", TRUE);
  if (advancing && rebellion_is_unit (piece) && !sand_is_set (piece, "advancing"))
    {
      sand_set_boolean (r, piece, "advancing", TRUE);
      rebellion_honour_advance (r, piece);
    }
}

/* R12 */
static void
suffer_heat (SandResolution *r, SandPiece *unit)
{
  if (sand_get_boolean (sand_get_game (unit), "midday") && rebellion_is_european (unit)
      && sand_is_kind (unit, "infantry"))
    {
      int markers = sand_roll_sum (r, unit, "R12 T", N_ ("The heat"), 1, SAND_AVERAGE_DIE)
                    + sand_get_int (unit, "charges");

      sand_add_int (r, unit, "disorder", markers);
      sand_announce (r, "R12 T",
                     NP_ ("{piece} took {n} D from the heat, making {total}",
                          "{piece} took {n} Ds from the heat, making {total}"),
                     unit, markers, sand_get_int (unit, "disorder"));
    }

  sand_add_int (r, unit, "charges", 1);
}

void
rebellion_launch_charge (SandResolution *r, SandPiece *unit, SandPiece *target, gboolean half)
{
  double inches = rebellion_set_allowance (r, unit, roll_pace (r, unit, TRUE), half);

  sand_set_reference (r, unit, "charging", target);
  sand_set_boolean (r, unit, "launched", TRUE);
  sand_unset (r, unit, "charged");
  if (inches >= 0)
    sand_announce (r, "R9 T", N_ ("{piece} can charge {distance} ({paces} paces) at {target}"), unit,
                   sand_inches (inches), inches * 10, target);

  mark_moved (r, unit, inches > 0);
  rebellion_honour_attempt (r, unit);
  suffer_heat (r, unit);
}

/* R7, R8: the move of a unit that will not obey. FALSE for any other. */
static gboolean
move_unwillingly (SandResolution *r, SandPiece *unit)
{
  if (rebellion_is (unit, REBELLION_BROKEN))
    retreat (r, unit, roll_pace (r, unit, FALSE), "R8 S");
  else if (rebellion_is (unit, REBELLION_RELUCTANT) && sand_is_set (unit, "pressed"))
    retreat (r, unit, sand_roll_sum (r, unit, "R7 T", N_ ("Fall back"), 1, SAND_AVERAGE_DIE), "R7 T");
  else
    return FALSE;

  return TRUE;
}

static gboolean
is_under_way (SandPiece *piece)
{
  if (!rebellion_is_unit (piece))
    return sand_piece_get_carrier (piece) == NULL;

  return !sand_has (piece, "in") && !rebellion_is (piece, REBELLION_RELUCTANT)
         && (rebellion_is (piece, REBELLION_EXCITED)
             || sand_get_choice (piece, "order") != REBELLION_ORDER_STAND);
}

/* On the map, a unit has moved once it is dragged; without one, its orders say so. */
static void
move_on_sheet (SandResolution *r, SandPiece *piece)
{
  gboolean half =
    rebellion_is_unit (piece)
    && (sand_get_choice (piece, "order") == REBELLION_ORDER_HALF || sand_is_set (piece, "reformed"));
  double inches;
  SandBox box;

  if (move_unwillingly (r, piece))
    return;

  if (sand_has (piece, "charging"))
    rebellion_launch_charge (r, piece, sand_get_piece (piece, "charging"), half);
  else if (is_under_way (piece))
    {
      inches = rebellion_set_allowance (r, piece, roll_pace (r, piece, FALSE), half);
      if (inches < 0)
        return;

      sand_announce (r, cite_pace (piece), N_ ("{piece} may move {distance} ({paces} paces)"), piece,
                     sand_inches (inches), inches * 10);
      if (!sand_locate (piece, &box))
        mark_moved (r, piece, inches > 0);
    }
}

static void
move_armies (SandResolution *r, SandGame *game)
{
  int rolled = 0;

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *piece = sand_game_get_piece (game, i);

      if (!sand_is_unit (piece) || !sand_is_in_play (piece) || sand_get_boolean (piece, "moved")
          || sand_has (piece, "allowance") || sand_has (piece, "fighting")
          || (sand_has (piece, "in") && sand_is_vehicle (sand_get_piece (piece, "in"))))
        continue;

      move_on_sheet (r, piece);
      rolled += sand_has (piece, "allowance") && sand_is_known_to_all (piece);
    }

  sand_set_boolean (r, game, "sheet-done", rebellion_get_phase (game) == REBELLION_PHASE_MOVE);
  sand_headline (r, NP_ ("Movement is rolled for {n} piece", "Movement is rolled for {n} pieces"), rolled);
}

gboolean
rebellion_measure_move (SandPiece *unit, double *inches)
{
  SandBox box;

  if (!sand_has (unit, "moved-from") || !sand_locate (unit, &box))
    return FALSE;

  *inches = sand_point_distance (sand_get_point (unit, "moved-from"), box.centre);
  return TRUE;
}

static gboolean
is_ahead (SandPiece *unit, SandPoint point)
{
  return !sand_has (unit, "moved-from")
         || fabs (sand_angle_between (sand_get_number (unit, "faced"),
                                      sand_point_bearing (sand_get_point (unit, "moved-from"), point)))
              < 80;
}

/* R11 */
static void
march_to (SandResolution *r, SandPiece *piece, SandPoint to, double inches)
{
  double gone;

  sand_require_dry_land (r, to, "R10 S");
  sand_march (r, piece, to, inches, "R9 T");
  if (rebellion_measure_move (piece, &gone) && !sand_is_set (piece, "half-speed"))
    sand_require (r, gone >= MIN (inches / 2, inches - 0.1) - 0.05, "R11 T",
                  N_ ("{piece} must go at least {distance}, unless it meets an obstacle."), piece,
                  sand_inches (inches / 2));
}

/* A move that the sheet has rolled is not rolled again. */
static void
march (SandResolution *r, SandPiece *piece)
{
  gboolean rolled = sand_has (piece, "pace") && !sand_get_boolean (piece, "moved");
  double pace = rolled ? sand_get_number (piece, "pace") : roll_pace (r, piece, FALSE);
  double inches = rebellion_set_allowance (r, piece, pace, sand_argument_boolean (r, "half"));

  if (inches < 0)
    {
      sand_headline (r, N_ ("Too disordered to advance, {piece} pulled back"), piece);
      return;
    }

  if (sand_has_argument (r, "to"))
    march_to (r, piece, sand_argument_point (r, "to"), inches);
  else
    sand_explain (r, "R11 T", N_ ("It goes at least {distance}, unless it meets an obstacle"),
                  sand_inches (inches / 2));

  mark_moved (r, piece,
              inches > 0
                && (!sand_has_argument (r, "to") || is_ahead (piece, sand_argument_point (r, "to"))));
  sand_headline (r, N_ ("{piece} may move {distance} ({paces} paces)"), piece, sand_inches (inches),
                 inches * 10);
}

static void
move_troops (SandResolution *r, SandPiece *piece)
{
  SandPiece *target = sand_has_argument (r, "charge") ? sand_argument_piece (r, "charge") : NULL;
  SandPiece *berth = sand_get_piece (piece, "in");

  if (target != NULL && !rebellion_is_unit (piece))
    {
      sand_refuse (r, N_ ("A leader charges with a unit, not by himself."));
      return;
    }

  if (berth != NULL)
    sand_require (r, !sand_is_vehicle (berth), "B12 T", N_ ("{piece} must first be unloaded from {vehicle}."),
                  piece, berth);
  sand_set_down (r, piece);
  rebellion_act (r, piece);
  if (target == NULL && move_unwillingly (r, piece))
    {
      sand_headline (r, N_ ("{piece} gave ground"), piece);
      return;
    }

  sand_require (r, !rebellion_is (piece, REBELLION_RELUCTANT), "R7 T",
                N_ ("Being reluctant, {piece} will not move."), piece);
  if (target == NULL)
    {
      march (r, piece);
      return;
    }

  rebellion_require_charge (r, piece, target);
  rebellion_launch_charge (r, piece, target, sand_argument_boolean (r, "half"));
  sand_headline (r, N_ ("{piece} began a charge at {target}"), piece, target);
}

static void
move (SandResolution *r)
{
  SandPiece *piece = sand_has_argument (r, "piece") ? sand_argument_piece (r, "piece") : NULL;

  if (piece == NULL)
    move_armies (r, sand_resolution_get_game (r));
  else if (sand_is_unit (piece))
    move_troops (r, piece);
  else if (rebellion_spend_move (r, piece) && sand_is_kind (piece, "train"))
    sand_move_train (r, piece);
  else
    sand_move_boat (r, piece);
}

void
rebellion_check_move (SandResolution *r, SandPiece *piece)
{
  SandGame *game = sand_resolution_get_game (r);

  if (!rebellion_require_phase (r, REBELLION_PHASE_MOVE, REBELLION_PHASE_MOVE))
    return;

  if (piece == NULL)
    {
      sand_require (r, !sand_is_set (game, "sheet-done"), "R3 R", N_ ("The armies have already rolled."));
      sand_require (r, !rebellion_uses_cards (game), "B1 R",
                    N_ ("With card activation, pieces move one by one."));
    }
  else if (sand_require_in_play (r, piece)
           && sand_require (r, !sand_is_set (sand_get_actor (piece), "moved"), "R3 R",
                            N_ ("{piece} already moved this turn."), sand_get_actor (piece))
           && sand_require (r, !sand_has (piece, "fighting"), "R21 S",
                            N_ ("{piece} must finish the melee first."), piece)
           && rebellion_uses_cards (game))
    sand_check_activation (r, piece);
}

gboolean
rebellion_spend_move (SandResolution *r, SandPiece *piece)
{
  sand_set_boolean (r, sand_get_actor (piece), "moved", TRUE);
  rebellion_act (r, piece);
  return TRUE;
}

/* R9 */
static void
report_overrun (SandResolution *r, SandPiece *piece)
{
  double gone, allowance = sand_get_number (piece, "allowance");

  if (rebellion_measure_move (piece, &gone) && allowance >= 0 && gone > allowance + 0.1)
    sand_announce (r, "R9 T", N_ ("{piece} went {distance}, and had only {allowance}"), piece,
                   sand_inches (gone), sand_inches (allowance));
}

/* R11 */
void
rebellion_report_laggards (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *unit = sand_game_get_piece (game, i);
      double gone, allowance;

      if (!rebellion_is_unit (unit) || sand_has (unit, "charging") || !rebellion_measure_move (unit, &gone)
          || gone == 0)
        continue;

      allowance = sand_get_number (unit, "allowance");
      report_overrun (r, unit);
      if (gone < allowance / 2 - 0.1 && !sand_is_set (unit, "half-speed"))
        sand_announce (r, "R11 T", N_ ("{piece} went less than half of its {allowance}"), unit,
                       sand_inches (allowance));
    }
}

/* Dragging a piece in the movement phase is its move. */
static void
settle (SandResolution *r, SandEntity *entity)
{
  SandGame *game = sand_get_game (entity);

  if (sand_is_unit (entity) && rebellion_get_phase (game) == REBELLION_PHASE_MOVE
      && sand_has_changed (r, entity, "at") && sand_has (entity, "at") && sand_has (entity, "allowance")
      && !sand_get_boolean (entity, "moved"))
    {
      mark_moved (r, SAND_PIECE (entity), is_ahead (SAND_PIECE (entity), sand_get_point (entity, "at")));
      report_overrun (r, SAND_PIECE (entity));
    }
}

static SandValue *
supply_charge (SandRequest *request)
{
  SandPiece *piece = sand_request_get_piece (request, "piece");

  return piece != NULL && sand_has (piece, "charging") && !sand_is_set (piece, "launched")
           ? sand_dup (piece, "charging")
           : NULL;
}

static SandValue *
supply_half (SandRequest *request)
{
  SandPiece *piece = sand_request_get_piece (request, "piece");

  if (piece == NULL || !rebellion_is_unit (piece))
    return NULL;

  return sand_value_new_boolean (sand_is_set (piece, "reformed")
                                 || sand_get_choice (piece, "order") == REBELLION_ORDER_HALF);
}

static gboolean
moves_a_unit (SandRequest *request)
{
  SandPiece *piece = sand_request_get_piece (request, "piece");

  return piece != NULL && rebellion_is_unit (piece);
}

static gboolean
moves_a_boat (SandRequest *request)
{
  SandPiece *piece = sand_request_get_piece (request, "piece");

  return piece != NULL && sand_is_kind (piece, "boat");
}

static const SandArgument move_arguments[] = {
  { { "piece", N_ ("Piece"), .type = SAND_VALUE_PIECE, .kinds = REBELLION_TROOPS " train boat" },
    .suits = sand_suits_in_play },
  { { "charge", N_ ("Charging"), .type = SAND_VALUE_PIECE, .kinds = REBELLION_UNITS },
    rebellion_suits_charge,
    supply_charge,
    .matters = moves_a_unit },
  { { "half", N_ ("Half Speed"), N_ ("To cross an obstacle, fire on the move or change formation."),
      SAND_VALUE_BOOLEAN, .initial = "false" },
    .supply = supply_half,
    .matters = moves_a_unit },
  { { "to", N_ ("Towards"), N_ ("Leave this out to roll first, and then drag the piece."),
      .type = SAND_VALUE_POINT },
    .matters = sand_matters_on_map },
  { { "turn", N_ ("Turn By"), N_ ("Degrees to starboard, or to port if negative."), SAND_VALUE_NUMBER,
      .initial = "0", .min = -360, .max = 360 },
    .matters = moves_a_boat },
  {},
};

static const SandAction move_action = {
  .name = "move",
  .label = N_ ("Move"),
  .blurb = N_ ("Roll for how many inches the piece may go."),
  .key = 'm',
  .flags = SAND_ACTION_SHEET,
  .arguments = move_arguments,
  .check = rebellion_check_move,
  .run = move,
};

void
rebellion_add_movement (SandRules *rules)
{
  static const SandChapter chapter = { .settle = settle };

  sand_rules_add_table (rules, &movement);
  sand_rules_add_action (rules, &move_action);
  sand_rules_add_chapter (rules, &chapter);
}
