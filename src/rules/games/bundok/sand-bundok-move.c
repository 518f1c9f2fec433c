/* Spending an activation, morale, and moving (B4, B5, B8).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-bundok-private.h"

static const SandChoice arms[] = {
  { "infantry", N_ ("Infantry") },   { "cavalry", N_ ("Cavalry") },     { "artillery", N_ ("Artillery") },
  { "transport", N_ ("Transport") }, { "character", N_ ("Character") }, {},
};

static const SandProperty movement_columns[] = {
  { "open", N_ ("Dice in the Open"), .type = SAND_VALUE_INTEGER, .max = 20,
    .cells = (const SandCellCitation[]){ { "infantry", "B5 T" }, { "cavalry", "B5 T" }, {} } },
  { "rough", N_ ("Dice in Rough Ground"), .type = SAND_VALUE_INTEGER, .max = 20 },
  {},
};

/* The first three are indexed by the quarters lost. */
static const SandProperty morale_columns[] = {
  { "quarter-lost", N_ ("Needed With a Quarter Lost"), .type = SAND_VALUE_INTEGER, .max = 10 },
  { "half-lost", N_ ("With Half Lost"), .type = SAND_VALUE_INTEGER, .max = 10 },
  { "three-quarters-lost", N_ ("With Three Quarters Lost"), .type = SAND_VALUE_INTEGER, .max = 10 },
  { "regular", N_ ("Bonus for Regulars"), .type = SAND_VALUE_INTEGER, .max = 6 },
  { "character", N_ ("Bonus for a Character"), .type = SAND_VALUE_INTEGER, .max = 6 },
  {},
};

static const SandTable movement = { "movement", N_ ("Movement"), "B5 S", arms, movement_columns };
static const SandTable morale = { "morale", N_ ("Morale"), "B8 S", NULL, morale_columns };

static int
get_arm (SandPiece *unit)
{
  return sand_choices_find (arms, sand_kind_get_name (sand_get_kind (unit)));
}

int
bundok_count_move_dice (SandPiece *unit, gboolean rough)
{
  return sand_figure_int (sand_get_game (unit), &movement, get_arm (unit),
                          rough ? COLUMN_ROUGH : COLUMN_OPEN);
}

/* B5 */
int
bundok_roll_move (SandResolution *r, SandPiece *unit, gboolean rough)
{
  const char *citation = sand_table_cite (&movement, get_arm (unit), rough ? COLUMN_ROUGH : COLUMN_OPEN);
  int dice = bundok_count_move_dice (unit, rough);
  BundokSway sway = bundok_use_sway (r, unit, BUNDOK_ROLL_MOVE);
  int inches, again;

  sand_explain (r, citation,
                rough ? NP_ ("Rough ground: {n} die", "Rough ground: {n} dice")
                      : NP_ ("Open ground: {n} die", "Open ground: {n} dice"),
                dice);
  inches = sand_roll_sum (r, unit, citation, N_ ("Move"), dice, 6);
  again = sway.again ? sand_roll_sum (r, unit, "B24 R", N_ ("Roll again"), dice, 6) : 0;

  return MAX (inches, again) + sway.bonus;
}

static gboolean
stands_in_rough (SandPiece *unit)
{
  SandBox box;

  return sand_locate (unit, &box) && sand_is_rough (unit, box.centre);
}

void
bundok_fall_back (SandResolution *r, SandPiece *unit, SandPiece *enemy, const char *citation)
{
  SandPiece *shelter = sand_get_shelter (unit);
  int inches;

  if (sand_is_lost (unit) || (shelter != NULL && sand_is_vehicle (shelter)))
    return;

  inches = sand_roll_sum (r, unit, citation, N_ ("Fall back"),
                          bundok_count_move_dice (unit, stands_in_rough (unit)), 6);
  sand_announce (r, citation, N_ ("{piece} fell back {distance}"), unit, sand_inches (inches));
  sand_fall_back (r, unit, enemy, inches);
}

/* B8 */
static gboolean
roll_morale (SandResolution *r, SandPiece *unit)
{
  static const SandIntKey *const by_losses[] = { COLUMN_QUARTER_LOST, COLUMN_HALF_LOST,
                                                 COLUMN_THREE_QUARTERS_LOST };
  SandGame *game = sand_get_game (unit);
  SandPiece *character = bundok_find_character (unit);
  int need = sand_figure_int (game, &morale, 0, by_losses[MIN (3, bundok_count_quarters_lost (unit)) - 1]);
  BundokSway sway;

  sand_explain (r, "B8 S", N_ ("Morale, with {left} of {start} figures left: {need}+"),
                sand_get_int (unit, KEY_FIGURES), sand_get_int (unit, KEY_STARTING_FIGURES), need);
  if (sand_get_boolean (unit, KEY_REGULAR))
    {
      need -= sand_figure_int (game, &morale, 0, COLUMN_REGULAR);
      sand_explain (r, "B8 S", N_ ("Regulars: +{bonus}"), sand_figure_int (game, &morale, 0, COLUMN_REGULAR));
    }
  if (character != NULL)
    {
      need -= sand_figure_int (game, &morale, 0, COLUMN_CHARACTER);
      sand_explain (r, "B8 S", N_ ("{character} is with them: +{bonus}"), character,
                    sand_figure_int (game, &morale, 0, COLUMN_CHARACTER));
    }

  sway = bundok_use_sway (r, unit, BUNDOK_ROLL_MORALE);
  need = MAX (2, need - sway.bonus);
  return sand_roll_test (r, unit, "B8 S", N_ ("Morale"), need)
         || (sway.again && sand_roll_test (r, unit, "B24 R", N_ ("Roll again"), need));
}

static gboolean
must_check_morale (SandPiece *piece)
{
  SandPiece *shelter = sand_get_shelter (piece);

  return sand_is_kind (piece, BUNDOK_UNITS) && !sand_is_lost (piece) && bundok_count_quarters_lost (piece) > 0
         && (shelter == NULL || !sand_is_vehicle (shelter));
}

void
bundok_check_turn (SandResolution *r, SandPiece *piece)
{
  if (sand_require_in_play (r, piece) && sand_find_property (piece, KEY_ACTIVATED) != NULL)
    sand_check_activation (r, piece);
}

/* B4, B8 */
gboolean
bundok_take_turn (SandResolution *r, SandPiece *piece)
{
  sand_activate (r, piece);
  sand_unset (r, sand_get_activated (piece), KEY_ALLOWANCE);
  if (!must_check_morale (piece))
    return TRUE;

  if (roll_morale (r, piece))
    {
      sand_set (r, piece, KEY_FAILED_MORALE, NULL);
      return TRUE;
    }

  if (sand_get_boolean (piece, KEY_FAILED_MORALE))
    {
      sand_set_choice (r, piece, KEY_STATUS, BUNDOK_STATUS_ROUTED);
      sand_announce_as (r, SAND_WEIGHT_ROUT, "B8 S",
                        N_ ("{piece} failed twice running, and must be taken off"), piece);
      sand_headline (r, N_ ("{piece} routed"), piece);
      return FALSE;
    }

  sand_set_boolean (r, piece, KEY_FAILED_MORALE, TRUE);
  bundok_fall_back (r, piece, NULL, "B8 S");
  sand_headline (r, N_ ("{piece} lost heart and fell back"), piece);
  return FALSE;
}

gboolean
bundok_ground_is_rough (SandResolution *r)
{
  return sand_argument_choice (r, ARG_GROUND) == SAND_GOING_ROUGH;
}

/* B5 */
static void
march (SandResolution *r, SandPiece *unit)
{
  int inches;

  sand_require_afoot (r, unit);
  if (sand_has_argument (r, ARG_TO))
    sand_require_dry_land (r, sand_argument_point (r, ARG_TO), "B5 S");
  if (sand_has (unit, KEY_WITH))
    sand_set_down (r, unit);

  if (!bundok_take_turn (r, unit))
    {
      sand_outcome_int (r, 0);
      return;
    }

  inches = bundok_roll_move (r, unit, bundok_ground_is_rough (r));
  if (sand_outcome_int (r, inches))
    return;

  sand_move_troops (r, unit, inches, bundok_ground_is_rough (r), "B5 S");
  sand_turn_by (r, unit, sand_argument_number (r, ARG_TURN));
}

static void
check_move (SandResolution *r, SandPiece *piece)
{
  if (!sand_is_finishing_move (r, piece))
    bundok_check_turn (r, piece);
}

static void
move (SandResolution *r)
{
  SandPiece *piece = sand_argument_piece (r, ARG_PIECE);

  if (sand_is_finishing_move (r, piece))
    sand_finish_move (r, piece, "B5 S");
  else if (sand_is_unit (piece))
    march (r, piece);
  else if (bundok_take_turn (r, piece))
    sand_move_structure (r, piece);
}

/* The going is rough if it is so where the move starts, or where it is meant to end. */
SandValue *
bundok_supply_ground (SandRequest *request)
{
  SandPiece *piece = sand_request_get_piece (request, ARG_PIECE);
  gboolean is_move = sand_action_find_argument (sand_request_get_action (request), ARG_TO) >= 0;
  SandValue *to = is_move ? sand_request_get (request, ARG_TO) : NULL;
  SandPiece *target = is_move ? NULL : sand_request_get_piece (request, ARG_TARGET);
  SandBox box;

  if (piece == NULL || !sand_locate (piece, &box))
    return NULL;

  return sand_value_new_choice (sand_goings,
                                stands_in_rough (piece) || sand_means_to_climb (request, to)
                                  || (target != NULL && stands_in_rough (target))
                                  || (to != NULL && sand_is_rough (piece, sand_value_get_point (to))));
}

static gboolean
can_move (SandRequest *request, SandPiece *candidate)
{
  return sand_is_in_play (candidate) && !sand_is_kind (sand_get_actor (candidate), KIND_WAGON);
}

static gboolean
moves_by_land (SandRequest *request)
{
  SandPiece *piece = sand_request_get_piece (request, ARG_PIECE);

  return piece != NULL && sand_is_unit (piece);
}

static gboolean
moves_by_water (SandRequest *request)
{
  SandPiece *piece = sand_request_get_piece (request, ARG_PIECE);

  return piece != NULL && sand_is_kind (piece, KIND_BOAT);
}

static const SandArgument move_arguments[] = {
  { { "piece", N_ ("Piece"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
      .kinds = SAND_KINDS (BUNDOK_TROOPS, KIND_TRAIN, KIND_WAGON, KIND_BOAT) },
    .suits = can_move },
  { { "to", N_ ("Towards"), N_ ("Leave this out to roll first, and then drag the piece."),
      .type = SAND_VALUE_POINT },
    .matters = sand_matters_on_map },
  { { "ground", N_ ("Ground"), .type = SAND_VALUE_CHOICE, .initial = "open", .choices = sand_goings },
    .supply = bundok_supply_ground,
    .matters = moves_by_land },
  { { "turn", N_ ("Turn By"), N_ ("Degrees to starboard, or to port if negative."), SAND_VALUE_NUMBER,
      .initial = "0", .min = -360, .max = 360 },
    .matters = moves_by_water },
  SAND_TOGETHER_ARGUMENT,
  {},
};

static const SandAction move_action = {
  .name = "move",
  .label = N_ ("Move"),
  .blurb = N_ ("Roll for how many inches the piece may go."),
  .key = 'm',
  .arguments = move_arguments,
  .check = check_move,
  .run = move,
};

void
bundok_add_movement (SandRules *rules)
{
  sand_rules_add_table (rules, &movement);
  sand_rules_add_table (rules, &morale);
  sand_rules_add_action (rules, &move_action);
}
