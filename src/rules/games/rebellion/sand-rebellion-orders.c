/* What players decide before the dice are rolled: charges, orders and formations (R6, R9, R10).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-rebellion-private.h"

const SandChoice rebellion_orders[] = {
  { "move", N_ ("Move") },
  { "half", N_ ("Move at half speed") },
  { "stand", N_ ("Stand") },
  { "retire", N_ ("Move, but not towards the enemy") },
  {},
};

void
rebellion_require_charge (SandResolution *r, SandPiece *unit, SandPiece *target)
{
  sand_require_in_play (r, target);
  sand_require (r, sand_are_enemies (unit, target), "R9 R",
                N_ ("That would be attacking a friend, {target}."), target);
  sand_require (r, sand_knows_of (unit, target), NULL, N_ ("{target} is hidden from {piece}."), target, unit);
  sand_require (r, !sand_is_kind (unit, KIND_ARTILLERY), "R9 S", N_ ("Guns do not charge."));
  sand_require (r, !rebellion_is (unit, REBELLION_BROKEN) && !rebellion_is (unit, REBELLION_RELUCTANT),
                rebellion_cite_status (unit), N_ ("{piece} cannot find the stomach for a charge."), unit);
  if (rebellion_is (unit, REBELLION_EXCITED) && sand_has (unit, KEY_CHARGING))
    sand_require (r, sand_get_piece (unit, KEY_CHARGING) == target, "R6 T",
                  N_ ("Being excited, {piece} must charge the closest enemy."), unit);
}

gboolean
rebellion_suits_charge (SandRequest *request, SandPiece *candidate)
{
  SandPiece *unit = sand_request_get_piece (request, ARG_PIECE);

  return unit != NULL && rebellion_is_unit (unit) && sand_are_enemies (unit, candidate)
         && sand_is_in_play (candidate) && sand_knows_of (unit, candidate)
         && (sand_get_piece (unit, KEY_CHARGING) == candidate
             || sand_may_be_within (unit, candidate, rebellion_get_longest_charge (unit)));
}

/* R9 */
static void
declare (SandResolution *r)
{
  SandPiece *unit = sand_argument_piece (r, ARG_PIECE);
  SandPiece *target = sand_argument_piece (r, ARG_TARGET);
  double range;

  rebellion_require_charge (r, unit, target);
  sand_require_dry_way (r, unit, target, "R10 S");
  sand_require (
    r, !sand_is_kind (unit, KIND_CAVALRY) || !rebellion_is_behind_obstacle (target, unit), "R19 T",
    N_ ("Cavalry cannot attack {target}, which is inside something or behind an obstacle."), target);
  if (sand_measure (unit, target, &range))
    sand_explain (r, "R9 T",
                  N_ ("The distance to {target} is {range}, and the best dice would give {longest}"), target,
                  sand_inches (range), sand_inches (rebellion_get_longest_charge (unit)));

  sand_set_reference (r, unit, KEY_CHARGING, target);
  sand_set_boolean (r, unit, KEY_ACTED, TRUE);
  sand_headline (r, N_ ("{piece} will charge {target}"), unit, target);
}

static void
check_declare (SandResolution *r, SandPiece *unit)
{
  if (rebellion_require_phase (r, REBELLION_PHASE_DECLARE, REBELLION_PHASE_DECLARE)
      && sand_require (r, !sand_has (unit, KEY_FIGHTING), "R21 S",
                       N_ ("{piece} must finish the melee first."), unit))
    sand_require_afoot (r, unit);
}

static gboolean
require_in_hand (SandResolution *r, SandPiece *unit)
{
  return sand_require (r, rebellion_is (unit, REBELLION_OK), rebellion_cite_status (unit),
                       N_ ("Being out of hand, {piece} will ignore orders."), unit);
}

static void
give_order (SandResolution *r)
{
  SandPiece *unit = sand_argument_piece (r, ARG_PIECE);
  int order = sand_argument_choice (r, ARG_ORDER);
  SandGame *game = sand_get_game (unit);

  /* R6: an excited unit goes forward regardless, but may slow down to fire as it does. */
  if (rebellion_is (unit, REBELLION_EXCITED) && order > REBELLION_ORDER_HALF)
    require_in_hand (r, unit);
  sand_set_choice (r, unit, KEY_ORDER, order);
  if (!sand_argument_boolean (r, ARG_WHOLE_GROUP) || !sand_has (unit, KEY_GROUP))
    {
      sand_headline (r, N_ ("Orders for {piece}: {order}"), unit, &rebellion_orders[order]);
      return;
    }

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *other = sand_game_get_piece (game, i);

      if (rebellion_is_unit (other) && sand_piece_get_side (other) == sand_piece_get_side (unit)
          && g_strcmp0 (sand_get_text (other, KEY_GROUP), sand_get_text (unit, KEY_GROUP)) == 0
          && sand_request_commands (sand_resolution_get_request (r), other))
        sand_set_choice (r, other, KEY_ORDER, order);
    }

  sand_confide (r, sand_get_audience (unit));
  sand_headline (r, N_ ("Orders for {piece}: {order}"), sand_get_text (unit, KEY_GROUP),
                 &rebellion_orders[order]);
}

static void
check_order (SandResolution *r, SandPiece *unit)
{
  if (rebellion_require_phase (r, REBELLION_PHASE_DECLARE, REBELLION_PHASE_MOVE)
      && (rebellion_is (unit, REBELLION_EXCITED) || require_in_hand (r, unit)))
    sand_require (r, !sand_has (unit, KEY_ALLOWANCE), "R3 R", N_ ("{piece} already rolled to move."), unit);
}

/* R10 */
static void
change_formation (SandResolution *r)
{
  SandPiece *unit = sand_argument_piece (r, ARG_PIECE);
  int formation = sand_argument_choice (r, ARG_FORMATION);

  sand_require (r, formation != REBELLION_SQUARE || sand_is_kind (unit, KIND_INFANTRY), "R17 R",
                N_ ("Only infantry form square."));
  sand_set_choice (r, unit, KEY_FORMATION, formation);
  sand_set_int (r, unit, KEY_RANKS, sand_argument_int (r, ARG_RANKS));
  sand_set_boolean (r, unit, KEY_REFORMED, TRUE);
  if (formation == REBELLION_SQUARE)
    sand_set_choice (r, unit, KEY_ORDER, REBELLION_ORDER_STAND);

  sand_explain (r, "R10 T", N_ ("Any move that it makes this turn is at half speed"));
  if (sand_has (unit, KEY_PACE) && !sand_get_boolean (unit, KEY_MOVED))
    rebellion_set_allowance (r, unit, sand_get_number (unit, KEY_PACE), TRUE);
  sand_headline (r, N_ ("{piece} changed formation: {formation}"), unit, &rebellion_formations[formation]);
}

static void
check_formation (SandResolution *r, SandPiece *unit)
{
  if (rebellion_require_phase (r, REBELLION_PHASE_DECLARE, REBELLION_PHASE_MOVE) && require_in_hand (r, unit)
      && sand_require (r, !sand_has (unit, KEY_FIGHTING), "R21 S",
                       N_ ("{piece} must finish the melee first."), unit)
      && sand_require (r, !sand_is_set (unit, KEY_REFORMED), "R10 R",
                       N_ ("{piece} already changed formation this turn."), unit))
    sand_require (r, !sand_get_boolean (unit, KEY_MOVED) || sand_is_set (unit, KEY_HALF_SPEED), "R10 T",
                  N_ ("{piece} already moved at full speed."), unit);
}

static SandValue *
supply_ranks (SandRequest *request)
{
  SandPiece *unit = sand_request_get_piece (request, ARG_PIECE);

  return unit != NULL ? sand_dup (unit, KEY_RANKS) : NULL;
}

static gboolean
has_group (SandRequest *request)
{
  SandPiece *unit = sand_request_get_piece (request, ARG_PIECE);

  return unit != NULL && sand_has (unit, KEY_GROUP) && !sand_request_is_together (request);
}

#define UNIT(which)                                                                                          \
  {                                                                                                          \
    { "piece", N_ ("Unit"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED, .kinds = (which) },            \
      .suits = sand_suits_in_play                                                                            \
  }

static const SandArgument declare_arguments[] = {
  UNIT (SAND_KINDS (KIND_INFANTRY, KIND_CAVALRY, KIND_ELEPHANTS)),
  { { "target", N_ ("Target"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
      .kinds = SAND_KINDS (REBELLION_UNITS) },
    .suits = rebellion_suits_charge,
    .recall = SAND_RECALL_OF_PIECE },
  SAND_TOGETHER_ARGUMENT,
  {},
};

static const SandArgument order_arguments[] = {
  UNIT (SAND_KINDS (REBELLION_UNITS)),
  { .property = { "order", N_ ("Order"), .type = SAND_VALUE_CHOICE, .flags = SAND_REQUIRED,
                  .choices = rebellion_orders } },
  { { "whole-group", N_ ("For Its Whole Formation"), .type = SAND_VALUE_BOOLEAN, .initial = "false" },
    .matters = has_group },
  SAND_TOGETHER_ARGUMENT,
  {},
};

static const SandArgument formation_arguments[] = {
  UNIT (SAND_KINDS (KIND_INFANTRY, KIND_CAVALRY)),
  { .property = { "formation", N_ ("Formation"), .type = SAND_VALUE_CHOICE, .flags = SAND_REQUIRED,
                  .choices = rebellion_formations } },
  { { "ranks", N_ ("Ranks"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 20 }, .supply = supply_ranks },
  SAND_TOGETHER_ARGUMENT,
  {},
};

static const SandAction actions[] = {
  { "declare", N_ ("Declare Charge"),
    N_ ("Name the unit that this one will charge, before anyone rolls to move."), 'd',
    .arguments = declare_arguments, .check = check_declare, .run = declare },
  { "order", N_ ("Give Order"),
    N_ ("Say whether the unit moves or stands, in this turn and those that follow."), 'g',
    .arguments = order_arguments, .check = check_order, .run = give_order },
  { "change-formation", N_ ("Change Formation"),
    N_ ("Form line, column or square, at the cost of half of the move."), .flags = SAND_ACTION_OCCASIONAL,
    .arguments = formation_arguments, .check = check_formation, .run = change_formation },
};

void
rebellion_add_orders (SandRules *rules)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    sand_rules_add_action (rules, &actions[i]);
}
