/* Rally, and command and control, for one unit or as a sheet for the whole army (R4 to R8).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-rebellion-field.h"
#include "sand-rebellion-private.h"

/* A reluctant unit takes no notice of an enemy further off than this, in inches. */
#define HORIZON 36.0

static gboolean
is_left_for_sheet (SandPiece *piece)
{
  return rebellion_is_unit (piece) && sand_is_in_play (piece) && !sand_is_set (piece, "acted");
}

static void
check_sheet (SandResolution *r, SandPiece *unit, RebellionPhase phase)
{
  if (!rebellion_require_phase (r, phase, phase)
      || !sand_require (r, !sand_is_set (sand_resolution_get_game (r), "sheet-done"), "R3 R",
                        N_ ("The armies have already rolled.")))
    return;

  if (unit != NULL && sand_require_in_play (r, unit))
    sand_require (r, !sand_is_set (unit, "acted"), "R3 R", N_ ("{piece} already rolled."), unit);
}

/* Those that the game can see for itself: cover, and how its last melee went. */
static int
count_advantages (SandPiece *unit)
{
  return (sand_get_cover (unit) != SAND_COVER_NONE) + (sand_get_choice (unit, "last-melee") == REBELLION_WON);
}

static int
count_disadvantages (SandPiece *unit)
{
  return sand_get_choice (unit, "last-melee") == REBELLION_LOST;
}

/* R4 */
static int
roll_rally (SandResolution *r, SandPiece *unit)
{
  SandPiece *leader = rebellion_find_leader (unit, FALSE);
  int ce = sand_get_int (unit, "ce");
  int ldr = leader != NULL ? sand_get_int (leader, "ldr") : 0;
  int advantages =
    sand_has_argument (r, "advantages") ? sand_argument_int (r, "advantages") : count_advantages (unit);
  int against = sand_has_argument (r, "disadvantages") ? sand_argument_int (r, "disadvantages")
                                                       : count_disadvantages (unit);
  int dice, shed;

  if (ldr > 0 || advantages > 0 || against > 0)
    sand_explain (r, "R4 T",
                  N_ ("{piece}: CE {ce}, LDR +{ldr}, advantages +{advantages}, disadvantages −{against}"),
                  unit, ce, ldr, advantages, against);

  dice = MAX (0, ce + ldr + advantages - against);
  if (ce >= 6)
    sand_explain (r, "R4 T",
                  NP_ ("{piece}: {n} die, which cannot fail", "{piece}: {n} dice, which cannot fail"), unit,
                  dice);
  shed = sand_roll_pool_under (r, unit, "R4 T", N_ ("Rally"), dice, ce);
  return MIN (shed, sand_get_int (unit, "disorder"));
}

static void
shed_disorder (SandResolution *r, SandPiece *unit, int shed)
{
  if (shed == 0)
    return;

  sand_add_int (r, unit, "disorder", -shed);
  sand_announce (r, "R4 T", NP_ ("{piece} shed {n} D, leaving {left}", "{piece} shed {n} Ds, leaving {left}"),
                 unit, shed, sand_get_int (unit, "disorder"));
}

static void
rally_armies (SandResolution *r, SandGame *game)
{
  int rallied = 0;

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *unit = sand_game_get_piece (game, i);
      int shed = is_left_for_sheet (unit) && sand_get_int (unit, "disorder") > 0 ? roll_rally (r, unit) : 0;

      shed_disorder (r, unit, shed);
      rallied += shed > 0 && sand_is_known_to_all (unit);
    }

  sand_set_boolean (r, game, "sheet-done", rebellion_get_phase (game) == REBELLION_PHASE_RALLY);
  sand_headline (r, NP_ ("Rally: {n} unit shed Ds", "Rally: {n} units shed Ds"), rallied);
}

static void
rally (SandResolution *r)
{
  SandPiece *unit;
  int shed;

  if (!sand_has_argument (r, "piece"))
    {
      rally_armies (r, sand_resolution_get_game (r));
      return;
    }

  unit = sand_argument_piece (r, "piece");
  shed = sand_get_int (unit, "disorder") > 0 ? roll_rally (r, unit) : 0;
  if (sand_outcome_int (r, shed))
    return;

  shed_disorder (r, unit, shed);
  sand_set_boolean (r, unit, "acted", rebellion_get_phase (sand_get_game (unit)) == REBELLION_PHASE_RALLY);
  sand_headline (r, NP_ ("{piece} rallied, and shed {n} D", "{piece} rallied, and shed {n} Ds"), unit, shed);
}

/* R5, R8 */
static RebellionStatus
roll_control (SandResolution *r, SandPiece *unit)
{
  int ce = sand_get_int (unit, "ce");
  int disorder = sand_get_int (unit, "disorder");
  SandPiece *leader;
  int rating;

  if (ce >= disorder)
    return REBELLION_OK;
  if (rebellion_is (unit, REBELLION_BROKEN))
    return REBELLION_BROKEN;

  leader = rebellion_find_leader (unit, FALSE);
  rating = MAX (ce, leader != NULL ? sand_get_int (leader, "ldr") : 0);
  sand_explain (r, "R5 T", N_ ("{piece}: a die + {rating} against {disorder} Ds"), unit, rating, disorder);
  return sand_roll_test (r, unit, "R5 T", N_ ("Control"), disorder - rating) ? REBELLION_EXCITED
                                                                             : REBELLION_RELUCTANT;
}

static void
take_status (SandResolution *r, SandPiece *unit, RebellionStatus status)
{
  if (status == REBELLION_OK && !rebellion_is (unit, REBELLION_OK))
    sand_announce (r, "R5 T", N_ ("{piece} came back into hand"), unit);
  else if (status == REBELLION_EXCITED && rebellion_is (unit, status))
    sand_announce (r, "R6 T", N_ ("{piece} stayed excited"), unit);
  else if (status == REBELLION_RELUCTANT && rebellion_is (unit, status))
    sand_announce (r, "R7 T", N_ ("{piece} stayed reluctant"), unit);
  else if (status == REBELLION_RELUCTANT && rebellion_get_longest_range (unit, FALSE) == 0)
    sand_announce (r, "R7 T", N_ ("{piece} became reluctant, and will halt"), unit);
  else if (status == REBELLION_EXCITED)
    sand_announce (r, "R6 T",
                   N_ ("{piece} became excited, and will press on firing or charge the closest enemy"), unit);
  else if (status == REBELLION_RELUCTANT)
    sand_announce (
      r, "R7 T", N_ ("{piece} became reluctant, and will halt and fire wildly at any enemy in sight"), unit);
  else if (status == REBELLION_BROKEN)
    sand_announce (r, "R8 S", N_ ("{piece} will go on fleeing"), unit);

  if (!rebellion_is (unit, status))
    sand_set_choice (r, unit, "status", status);
  if (status == REBELLION_RELUCTANT && sand_has (unit, "fighting"))
    rebellion_break (r, unit, "R7 T");
}

/* R6, R7: what a unit that is out of hand does about the enemy. */
static void
react (SandResolution *r, RebellionField *field, SandPiece *unit)
{
  gboolean excited = rebellion_is (unit, REBELLION_EXCITED);
  SandPiece *enemy =
    rebellion_field_find_nearest_enemy (field, unit, excited ? rebellion_get_longest_charge (unit) : HORIZON);

  if (excited && enemy != NULL && !sand_is_kind (unit, "artillery") && !sand_has (unit, "fighting")
      && !sand_has (unit, "in"))
    {
      sand_set_reference (r, unit, "charging", enemy);
      sand_announce (r, "R6 T", N_ ("{piece} will charge {target}"), unit, enemy);
    }
  else if (!excited
           && (rebellion_field_is_outpaced (field, sand_piece_get_side (unit))
               || (enemy != NULL && sand_is_set (enemy, "advancing"))))
    {
      sand_set_boolean (r, unit, "pressed", TRUE);
      sand_announce (r, "R7 T", N_ ("{piece} will fall back before the enemy's advance"), unit);
    }
}

static void
control_armies (SandResolution *r, SandGame *game)
{
  g_autoptr (RebellionField) field = rebellion_field_new (game);
  int out_of_hand = 0;

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *unit = sand_game_get_piece (game, i);

      if (is_left_for_sheet (unit))
        take_status (r, unit, roll_control (r, unit));
      if (!rebellion_is_unit (unit) || !sand_is_in_play (unit) || rebellion_is (unit, REBELLION_OK))
        continue;

      out_of_hand += sand_is_known_to_all (unit);
      if (!rebellion_is (unit, REBELLION_BROKEN))
        react (r, field, unit);
    }

  sand_set_boolean (r, game, "sheet-done", rebellion_get_phase (game) == REBELLION_PHASE_CONTROL);
  sand_headline (r, NP_ ("Control: {n} unit is out of hand", "Control: {n} units are out of hand"),
                 out_of_hand);
}

static void
control (SandResolution *r)
{
  RebellionStatus status;
  SandPiece *unit;

  if (!sand_has_argument (r, "piece"))
    {
      control_armies (r, sand_resolution_get_game (r));
      return;
    }

  unit = sand_argument_piece (r, "piece");
  status = roll_control (r, unit);
  if (sand_outcome (r, rebellion_statuses[status].name))
    return;

  take_status (r, unit, status);
  sand_set_boolean (r, unit, "acted", rebellion_get_phase (sand_get_game (unit)) == REBELLION_PHASE_CONTROL);
  sand_headline (r, N_ ("{piece} checked control: {status}"), unit, sand_get_term (unit, "status"));
}

static void
break_unit (SandResolution *r)
{
  SandPiece *unit = sand_argument_piece (r, "piece");

  rebellion_break (r, unit, "R8 R");
  sand_headline (r, N_ ("{piece} broke"), unit);
}

/* R8: the map sees this for itself. */
static void
flee (SandResolution *r)
{
  SandPiece *unit = sand_argument_piece (r, "piece");

  sand_set_choice (r, unit, "status", REBELLION_GONE);
  sand_headline (r, N_ ("{piece} fled off the table"), unit);
}

static void
check_flee (SandResolution *r, SandPiece *unit)
{
  sand_require (r, rebellion_is (unit, REBELLION_BROKEN), "R8 S", N_ ("Only a broken unit flees."));
}

static gboolean
flees_unseen (SandRequest *request, SandPiece *candidate)
{
  SandBox box;

  return rebellion_is (candidate, REBELLION_BROKEN) && sand_is_in_play (candidate)
         && !sand_locate (candidate, &box);
}

static void
check_rally (SandResolution *r, SandPiece *unit)
{
  check_sheet (r, unit, REBELLION_PHASE_RALLY);
}

static void
check_control (SandResolution *r, SandPiece *unit)
{
  check_sheet (r, unit, REBELLION_PHASE_CONTROL);
}

static void
check_break (SandResolution *r, SandPiece *unit)
{
  sand_require (r, rebellion_is (unit, REBELLION_RELUCTANT) && sand_has (unit, "fighting"), "R7 T",
                N_ ("Only a reluctant unit in melee breaks of its own accord."));
}

static SandValue *
supply_advantages (SandRequest *request)
{
  SandPiece *unit = sand_request_get_piece (request, "piece");

  return unit != NULL ? sand_value_new_int (count_advantages (unit)) : NULL;
}

static SandValue *
supply_disadvantages (SandRequest *request)
{
  SandPiece *unit = sand_request_get_piece (request, "piece");

  return unit != NULL ? sand_value_new_int (count_disadvantages (unit)) : NULL;
}

static gboolean
is_for_one_unit (SandRequest *request)
{
  return sand_request_get_piece (request, "piece") != NULL;
}

static const SandArgument rally_arguments[] = {
  { { "piece", N_ ("Unit"), .type = SAND_VALUE_PIECE, .kinds = REBELLION_UNITS },
    .suits = sand_suits_in_play },
  { { "advantages", N_ ("Advantages"), N_ ("On a flank, in cover, winning."), SAND_VALUE_INTEGER, .max = 20 },
    .supply = supply_advantages,
    .matters = is_for_one_unit },
  { { "disadvantages", N_ ("Disadvantages"), N_ ("Outflanked, losing."), SAND_VALUE_INTEGER, .max = 20 },
    .supply = supply_disadvantages,
    .matters = is_for_one_unit },
  {},
};

static const SandArgument control_arguments[] = {
  { { "piece", N_ ("Unit"), .type = SAND_VALUE_PIECE, .kinds = REBELLION_UNITS },
    .suits = sand_suits_in_play },
  {},
};

static const SandArgument break_arguments[] = {
  { { "piece", N_ ("Unit"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED, .kinds = REBELLION_UNITS },
    .suits = sand_suits_in_play },
  {},
};

static const SandArgument flee_arguments[] = {
  { { "piece", N_ ("Unit"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED, .kinds = REBELLION_UNITS },
    .suits = flees_unseen },
  {},
};

static const SandAction actions[] = {
  { "rally", N_ ("Rally"), N_ ("Roll to shed Ds."), 'r', SAND_ACTION_SHEET, rally_arguments,
    .check = check_rally, .run = rally },
  { "control", N_ ("Control"), N_ ("See whether a unit with more Ds than CE gets out of hand."), 'o',
    SAND_ACTION_SHEET, control_arguments, rebellion_statuses, check_control, control },
  { "break", N_ ("Break"), N_ ("The unit loses 1 CE for good, and flees."), .flags = SAND_ACTION_OCCASIONAL,
    .arguments = break_arguments, .check = check_break, .run = break_unit },
  { "flee", N_ ("Fled the Table"), N_ ("The broken unit has reached the table's edge, and is lost."), 'x',
    .arguments = flee_arguments, .check = check_flee, .run = flee },
};

void
rebellion_add_control (SandRules *rules)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    sand_rules_add_action (rules, &actions[i]);
}
