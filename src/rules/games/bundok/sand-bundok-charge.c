/* Charges and hand-to-hand fighting (B7).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-bundok-private.h"

enum
{
  ATTACKER_WINS,
  DEFENDER_WINS,
  FALLS_SHORT,
  FAILS_MORALE,
};

static const SandChoice outcomes[] = {
  { "attacker-wins", N_ ("The attacker wins") },
  { "defender-wins", N_ ("The defender holds") },
  { "falls-short", N_ ("The charge falls short") },
  { "fails-morale", N_ ("They will not charge") },
  {},
};

static const SandProperty charge_columns[] = {
  { "need", N_ ("Needed"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 6 },
  { "figures-per-die", N_ ("Figures per Die on Foot"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 100 },
  { "cavalry", N_ ("Bonus for Cavalry in the Open"), .type = SAND_VALUE_INTEGER, .max = 6 },
  { "hand-weapons", N_ ("Bonus for Hand Weapons"), .type = SAND_VALUE_INTEGER, .max = 6 },
  { "hard", N_ ("Penalty Against Hard Cover"), .type = SAND_VALUE_INTEGER, .max = 6 },
  {},
};

static const SandTable charge_table = { "charge", N_ ("Charges"), "B7 S", NULL, charge_columns };

static int
get_figure (SandResolution *r, const SandIntKey *column)
{
  return sand_figure_int (sand_resolution_get_game (r), &charge_table, 0, column);
}

static int
add_up_attack (SandResolution *r, SandPiece *attacker)
{
  SandCover cover = sand_argument_choice (r, ARG_COVER);
  int bonus = 0;

  if (sand_is_kind (attacker, KIND_CAVALRY) && !bundok_ground_is_rough (r) && cover == SAND_COVER_NONE)
    {
      bonus += get_figure (r, COLUMN_CAVALRY);
      sand_explain (r, "B7 S", N_ ("Cavalry charging in the open: +{bonus}"), get_figure (r, COLUMN_CAVALRY));
    }
  if (sand_get_choice (attacker, KEY_WEAPON) == BUNDOK_WEAPON_HAND)
    {
      bonus += get_figure (r, COLUMN_HAND_WEAPONS);
      sand_explain (r, "B7 S", N_ ("Charging with hand weapons: +{bonus}"),
                    get_figure (r, COLUMN_HAND_WEAPONS));
    }
  if (cover == SAND_COVER_HARD)
    {
      bonus -= get_figure (r, COLUMN_HARD);
      sand_explain (r, "B7 S", N_ ("Against hard cover: −{penalty}"), get_figure (r, COLUMN_HARD));
    }

  return bonus;
}

/* The figures that @unit cuts down. */
static int
strike (SandResolution *r, SandPiece *unit, SandPiece *enemy, int bonus)
{
  int share = sand_is_kind (unit, KIND_CAVALRY) ? 1 : MAX (1, get_figure (r, COLUMN_FIGURES_PER_DIE));
  BundokSway sway = bundok_use_sway (r, unit, BUNDOK_ROLL_FIGHT);
  int hits = bundok_roll_pool (r, unit, sway, "B7 S", N_ ("Fight"),
                               (sand_get_int (unit, KEY_FIGURES) + share - 1) / share,
                               get_figure (r, COLUMN_NEED) - bonus - sway.bonus);

  return MIN (hits, sand_get_int (enemy, KEY_FIGURES));
}

static void
fight (SandResolution *r, SandPiece *attacker, SandPiece *defender)
{
  int dealt = strike (r, attacker, defender, add_up_attack (r, attacker));
  int taken = strike (r, defender, attacker, 0);
  gboolean won = taken < sand_get_int (attacker, KEY_FIGURES)
                 && (dealt > taken || dealt == sand_get_int (defender, KEY_FIGURES));

  if (sand_outcome (r, &outcomes[won ? ATTACKER_WINS : DEFENDER_WINS]))
    return;

  sand_headline (r,
                 won ? N_ ("{piece} charged {target} and won, {dealt} to {taken}")
                     : N_ ("{piece} charged {target} and lost, {dealt} to {taken}"),
                 attacker, defender, dealt, taken);
  bundok_take_casualties (r, defender, dealt);
  bundok_take_casualties (r, attacker, taken);
  bundok_fall_back (r, won ? defender : attacker, won ? attacker : defender, "B7 S");
}

static gboolean
reaches (SandResolution *r, SandPiece *attacker, int inches)
{
  if (sand_has_argument (r, ARG_RANGE))
    return inches >= sand_argument_number (r, ARG_RANGE);

  sand_announce (r, "B7 S", N_ ("{piece} can charge {distance}"), attacker, sand_inches (inches));
  return sand_argument_boolean (r, ARG_REACHES);
}

/* B7 */
static void
charge (SandResolution *r)
{
  SandPiece *attacker = sand_argument_piece (r, ARG_PIECE);
  SandPiece *target = sand_argument_piece (r, ARG_TARGET);
  SandPiece *defender = sand_is_unit (target) ? sand_get_actor (target) : sand_find_occupant (target);
  gboolean home;
  int inches;

  if (defender == NULL || defender == attacker)
    {
      sand_refuse (r, N_ ("{piece} would find nobody to fight there."), attacker);
      return;
    }

  sand_require_in_play (r, defender);
  sand_require (r, sand_are_enemies (attacker, defender), "B7 S",
                N_ ("That would be attacking a friend, {target}."), defender);
  sand_require_afoot (r, attacker);
  if (sand_get_shelter (defender) == NULL)
    sand_require_dry_way (r, attacker, defender, "B7 S");
  sand_attack_openly (r, attacker, defender);
  if (!bundok_take_turn (r, attacker))
    {
      sand_outcome (r, &outcomes[FAILS_MORALE]);
      return;
    }

  if (sand_has_argument (r, ARG_RANGE))
    sand_explain (r, "B7 S", N_ ("The distance to {target} is {range}"), defender,
                  sand_inches (sand_argument_number (r, ARG_RANGE)));
  inches = bundok_roll_move (r, attacker, bundok_ground_is_rough (r));
  home = reaches (r, attacker, inches);
  sand_set_down (r, attacker);
  sand_close_with (r, attacker, defender, home ? G_MAXINT : inches, 0);
  if (home)
    {
      fight (r, attacker, defender);
      return;
    }

  sand_outcome (r, &outcomes[FALLS_SHORT]);
  sand_headline (r, N_ ("{piece} charged {distance}, and fell short of {target}"), attacker,
                 sand_inches (inches), defender);
}

static gboolean
is_within_charge (SandRequest *request, SandPiece *candidate)
{
  SandPiece *attacker = sand_request_get_piece (request, ARG_PIECE);

  return attacker != NULL && sand_suits_unit (request, candidate) && sand_are_enemies (attacker, candidate)
         && sand_knows_of (attacker, candidate) && !sand_has (candidate, KEY_WITH)
         && sand_may_be_within (attacker, candidate, 6 * bundok_count_move_dice (attacker, FALSE));
}

static const SandArgument charge_arguments[] = {
  { { "piece", N_ ("Attacker"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
      .kinds = SAND_KINDS (BUNDOK_FIGHTERS) },
    .suits = sand_suits_in_play },
  { { "target", N_ ("Target"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
      .kinds = SAND_KINDS (BUNDOK_TROOPS, KIND_TRAIN, KIND_WAGON, KIND_BOAT, KIND_BUILDING) },
    .suits = is_within_charge,
    .recall = SAND_RECALL_OF_PIECE },
  { { "range", N_ ("Distance"), N_ ("Leave this out to roll first, and then measure."), SAND_VALUE_DISTANCE,
      .max = 1000 },
    .supply = sand_supply_range,
    .called = TRUE },
  { { "ground", N_ ("Ground"), .type = SAND_VALUE_CHOICE, .initial = "open", .choices = sand_goings },
    .supply = bundok_supply_ground },
  { { "cover", N_ ("Cover"), .type = SAND_VALUE_CHOICE, .initial = "none", .choices = sand_covers },
    .supply = sand_supply_cover },
  { { "reaches", N_ ("Does the Charge Reach?"), .type = SAND_VALUE_BOOLEAN }, .asked = TRUE },
  SAND_REVEAL_ARGUMENT,
  SAND_TOGETHER_ARGUMENT,
  {},
};

static const SandAction charge_action = {
  .name = "charge",
  .label = N_ ("Charge"),
  .blurb = N_ ("Roll to move, and fight hand to hand if that reaches the enemy."),
  .key = 'c',
  .arguments = charge_arguments,
  .outcomes = outcomes,
  .check = bundok_check_turn,
  .run = charge,
};

void
bundok_add_charge (SandRules *rules)
{
  sand_rules_add_table (rules, &charge_table);
  sand_rules_add_action (rules, &charge_action);
}
