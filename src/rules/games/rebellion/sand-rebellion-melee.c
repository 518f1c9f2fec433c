/* Melee between any number of units (R19, R20).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-rebellion-private.h"

/* In the order of RebellionFortune. */
const SandChoice rebellion_contests[] = {
  { "attacker-wins", N_ ("The attacker wins") },
  { "draw", N_ ("A draw") },
  { "defender-wins", N_ ("The defender wins") },
  {},
};

static const SandProperty dice_columns[] = {
  { "normal", N_ ("Infantry and Cavalry"), .type = SAND_VALUE_INTEGER, .max = 10 },
  { "fierce", N_ ("Fierce Irregulars"), .type = SAND_VALUE_INTEGER, .max = 10 },
  { "charging-cavalry", N_ ("Charging Cavalry"), .type = SAND_VALUE_INTEGER, .max = 10 },
  { "elephants", N_ ("Elephants"), .type = SAND_VALUE_INTEGER, .max = 10 },
  {},
};

static const SandProperty melee_columns[] = {
  { "need", N_ ("Needed"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 6, .citation = "R20 S" },
  { "minor", N_ ("Minor Advantage"), .type = SAND_VALUE_INTEGER, .max = 6 },
  { "major", N_ ("Major Advantage"), .type = SAND_VALUE_INTEGER, .max = 6 },
  { "won", N_ ("Ds for Winning"), .type = SAND_VALUE_INTEGER, .max = 20, .citation = "R21 T" },
  { "drew", N_ ("Ds for a Draw"), .type = SAND_VALUE_INTEGER, .max = 20, .citation = "R21 S" },
  { "lost", N_ ("Ds for Losing"), .type = SAND_VALUE_INTEGER, .max = 20, .citation = "R21 T" },
  { "heat", N_ ("Ds for Europeans at Mid-day"), .type = SAND_VALUE_INTEGER, .max = 20, .citation = "R21 T" },
  {},
};

static const SandTable dice_table = { "melee-dice", N_ ("Melee Dice per CE"), "R19 T", NULL, dice_columns };
const SandTable rebellion_melee_table = { "melee", N_ ("Melee"), "R20 T", NULL, melee_columns };

static int
get_dice_per_ce (SandPiece *unit, gboolean impact)
{
  const SandIntKey *column = COLUMN_NORMAL;

  if (sand_is_kind (unit, KIND_ELEPHANTS))
    column = COLUMN_ELEPHANTS;
  else if (sand_is_kind (unit, KIND_CAVALRY) && impact)
    column = COLUMN_CHARGING_CAVALRY;
  else if (sand_get_choice (unit, KEY_FIGHTERS) == REBELLION_FIERCE && !sand_is_kind (unit, KIND_CAVALRY))
    column = COLUMN_FIERCE;

  return sand_figure_int (sand_get_game (unit), &dice_table, 0, column);
}

/* R19 */
static int
count_dice (SandResolution *r, SandPiece *unit, gboolean impact, gboolean obstacle)
{
  int penalty = rebellion_is (unit, REBELLION_EXCITED) + 2 * rebellion_is (unit, REBELLION_RELUCTANT);
  int ce, dice, each = get_dice_per_ce (unit, impact);

  if (sand_get_choice (unit, KEY_FIGHTERS) == REBELLION_RABBLE)
    {
      sand_explain (r, "R19 T", N_ ("{piece}: rabble roll one die, whatever their Ds"), unit);
      return 1;
    }

  ce = rebellion_explain_fighting_ce (r, unit);
  if (penalty > 0)
    sand_explain (r, "R19 T", N_ ("{status}: CE −{penalty}"), sand_get_term (unit, KEY_STATUS), penalty);
  ce = MAX (0, ce - penalty);
  if (obstacle)
    sand_explain (r, "R19 T", N_ ("Attacking an obstacle halves CE"));
  if (obstacle && ce % 2 != 0)
    sand_explain (r, "R19 R", N_ ("The half is rounded up"));
  ce = obstacle ? (ce + 1) / 2 : ce;

  dice = MAX (0, ce * each - sand_get_int (unit, KEY_DISORDER));
  sand_explain (r, sand_is_kind (unit, KIND_ARTILLERY) ? "R19 R" : "R19 T",
                NP_ ("{piece}: CE {ce} × {each}, less {disorder} for Ds: {n} die",
                     "{piece}: CE {ce} × {each}, less {disorder} for Ds: {n} dice"),
                unit, ce, each, sand_get_int (unit, KEY_DISORDER), dice);
  if (dice == 0)
    sand_explain (r, "R19 R", N_ ("A unit always has one die"));
  return MAX (1, dice);
}

static gboolean
is_listed (SandResolution *r, SandAnyKey list, SandPiece *unit)
{
  return sand_has_argument (r, list)
         && sand_value_find_text (sand_argument (r, list), sand_get_id (unit)) >= 0;
}

static int
get_advantage (SandResolution *r, SandPiece *unit)
{
  if (is_listed (r, ARG_MAJOR, unit))
    return REBELLION_MAJOR_ADVANTAGE;
  if (is_listed (r, ARG_MINOR, unit))
    return REBELLION_MINOR_ADVANTAGE;
  if (unit == sand_argument_piece (r, ARG_PIECE))
    return sand_argument_choice (r, ARG_ADVANTAGE);

  return unit == sand_argument_piece (r, ARG_TARGET) ? sand_argument_choice (r, ARG_TARGET_ADVANTAGE)
                                                     : REBELLION_NO_ADVANTAGE;
}

static gboolean
is_across_obstacle (SandResolution *r, SandPiece *unit)
{
  return is_listed (r, ARG_ACROSS, unit)
         || (unit == sand_argument_piece (r, ARG_PIECE) && sand_argument_boolean (r, ARG_OBSTACLE));
}

/* R17 */
static gboolean
has_impact (SandResolution *r, SandPiece *unit, SandPiece *enemy)
{
  g_autoptr (GPtrArray) contacts = rebellion_dup_contacts (unit, enemy);

  for (guint i = 0; i < contacts->len; i++)
    if (sand_get_choice (contacts->pdata[i], KEY_FORMATION) == REBELLION_SQUARE)
      return FALSE;

  return unit == sand_argument_piece (r, ARG_PIECE) ? sand_argument_boolean (r, ARG_CHARGING)
                                                    : sand_is_set (unit, KEY_IMPACT);
}

/* R20 */
static void
add_pools (SandResolution *r, GArray *pools, GPtrArray *party, SandPiece *enemy, gboolean against)
{
  SandGame *game = sand_get_game (enemy);

  for (guint i = 0; i < party->len; i++)
    {
      SandPiece *unit = g_ptr_array_index (party, i);
      int dice = count_dice (r, unit, has_impact (r, unit, enemy), is_across_obstacle (r, unit));
      const SandChoice *advantage = &rebellion_advantages[get_advantage (r, unit)];
      int bonus =
        advantage != rebellion_advantages ? sand_figure_int (
          game, &rebellion_melee_table, 0,
          advantage == &rebellion_advantages[REBELLION_MAJOR_ADVANTAGE] ? COLUMN_MAJOR : COLUMN_MINOR)
                                          : 0;
      gboolean fired = sand_is_set (unit, KEY_FIRED_AT_CHARGERS);
      SandPool pool = { unit, dice,
                        sand_figure_int (game, &rebellion_melee_table, 0, COLUMN_NEED) - bonus + fired,
                        .against = against };

      if (bonus > 0)
        sand_explain (r, "R20 T", N_ ("{piece}, {advantage}: +{bonus}"), unit, advantage, bonus);
      if (fired)
        sand_explain (r, "R20 T", N_ ("{piece} fired at the chargers: −1"), unit);
      g_array_append_val (pools, pool);
    }
}

/* R20: the attackers roll first. */
static void
exchange_blows (SandResolution *r, RebellionResult *result)
{
  g_autoptr (GArray) pools = g_array_new (FALSE, FALSE, sizeof (SandPool));
  int margin;

  add_pools (r, pools, result->attackers, g_ptr_array_index (result->defenders, 0), FALSE);
  add_pools (r, pools, result->defenders, g_ptr_array_index (result->attackers, 0), TRUE);
  margin = sand_roll_opposed (r, "R20 S", N_ ("Melee"), &g_array_index (pools, SandPool, 0), pools->len);

  for (guint i = result->attackers->len; i < pools->len; i++)
    result->taken += g_array_index (pools, SandPool, i).hits;
  result->dealt = margin + result->taken;
}

static int
count_kept_hits (SandResolution *r, GPtrArray *units)
{
  int kept = 0;

  for (guint i = 0; i < units->len; i++)
    {
      SandPiece *unit = g_ptr_array_index (units, i);

      kept += sand_get_int (unit, KEY_MELEE_HITS);
      if (sand_get_int (unit, KEY_MELEE_HITS) > 0)
        sand_explain (r, "R21 R",
                      NP_ ("{piece} took {n} hit in the charge", "{piece} took {n} hits in the charge"), unit,
                      sand_get_int (unit, KEY_MELEE_HITS));
    }

  return kept;
}

/* R21: all who are going in fight together. */
static void
require_charges_settled (SandResolution *r, SandPiece *unit)
{
  g_autoptr (GPtrArray) chargers = sand_piece_dup_referrers (unit, KEY_CHARGING);

  for (guint i = 0; i < chargers->len; i++)
    sand_require (r, !rebellion_charge_is_due (chargers->pdata[i]), "R21 R",
                  N_ ("Settle the charge of {charger} on {piece} first."), (SandPiece *) chargers->pdata[i],
                  unit);
}

static gboolean
check_party (SandResolution *r, GPtrArray *party, GPtrArray *enemies)
{
  for (guint i = 0; i < party->len; i++)
    {
      SandPiece *unit = g_ptr_array_index (party, i);

      if (g_ptr_array_find (enemies, unit, NULL))
        {
          sand_refuse (r, N_ ("{piece} cannot fight itself."), unit);
          return FALSE;
        }

      sand_attack_openly (r, unit, NULL);
      sand_require_in_play (r, unit);
      sand_require (r, !rebellion_is (unit, REBELLION_RELUCTANT), "R7 T",
                    N_ ("Being reluctant, {piece} will break rather than fight."), unit);
      /* A melee that has begun must be fought, however the horses came to be there. */
      if (sand_is_kind (unit, KIND_CAVALRY) && !sand_has (unit, KEY_FIGHTING))
        sand_require (r, !is_across_obstacle (r, unit), "R19 T",
                      N_ ("Cavalry cannot attack across an obstacle."));
      require_charges_settled (r, unit);
    }

  return TRUE;
}

static void
require_contact (SandResolution *r, SandPiece *unit, SandPiece *target)
{
  g_autoptr (GPtrArray) fighters = NULL;

  if (!sand_require (r, sand_are_enemies (unit, target), "R19 R",
                     N_ ("That would be attacking a friend, {target}."), target)
      || !sand_has (unit, KEY_FIGHTING))
    return;

  fighters = rebellion_dup_fighters (unit, sand_get_piece (unit, KEY_FIGHTING));
  sand_require (r, g_ptr_array_find (fighters, target, NULL), "R21 R",
                N_ ("{target} has no part in the melee of {piece}."), target, unit);
}

static void
melee (SandResolution *r)
{
  static const char *const headlines[] = {
    N_ ("{piece} beat {target}, by {dealt} to {taken}"),
    N_ ("{piece} and {target} stayed locked, at {dealt} to {taken}"),
    N_ ("{piece} lost to {target}, by {dealt} to {taken}"),
  };
  SandPiece *unit = sand_argument_piece (r, ARG_PIECE);
  SandPiece *target = sand_argument_piece (r, ARG_TARGET);
  g_autoptr (GPtrArray) attackers =
    rebellion_dup_party (sand_resolution_get_request (r), ARG_PIECE, ARG_ALLIES);
  g_autoptr (GPtrArray) defenders =
    rebellion_dup_party (sand_resolution_get_request (r), ARG_TARGET, ARG_ALSO);
  RebellionResult result = { .attackers = attackers, .defenders = defenders };
  int dealt, taken;

  if (!check_party (r, attackers, defenders) || !check_party (r, defenders, attackers))
    return;

  require_contact (r, unit, target);
  taken = count_kept_hits (r, attackers);
  dealt = count_kept_hits (r, defenders);
  exchange_blows (r, &result);
  taken += result.taken;
  dealt += result.dealt;
  result.attack = dealt > taken ? REBELLION_WON : dealt < taken ? REBELLION_LOST : REBELLION_DREW;
  if (sand_outcome (r, &rebellion_contests[result.attack]))
    return;

  sand_headline (r, headlines[result.attack], unit, target, dealt, taken);
  rebellion_conclude (r, &result);
}

static void
check_melee (SandResolution *r, SandPiece *unit)
{
  if (rebellion_require_phase (r, REBELLION_PHASE_MELEE, REBELLION_PHASE_MELEE)
      && sand_require (r, !sand_is_set (unit, KEY_FOUGHT), "R3 R", N_ ("{piece} already fought this turn."),
                       unit))
    sand_require (r, sand_has (unit, KEY_FIGHTING), "R3 R",
                  N_ ("No charge has brought {piece} into contact."), unit);
}

static const SandAction melee_action = {
  .name = "melee",
  .label = N_ ("Melee"),
  .blurb = N_ ("Fight hand to hand. The side that takes more hits loses, and is pushed back."),
  .key = 'e',
  .flags = SAND_ACTION_DECIDES,
  .arguments = rebellion_melee_arguments,
  .outcomes = rebellion_contests,
  .check = check_melee,
  .run = melee,
};

void
rebellion_add_melee (SandRules *rules)
{
  sand_rules_add_table (rules, &dice_table);
  sand_rules_add_table (rules, &rebellion_melee_table);
  sand_rules_add_action (rules, &melee_action);
}
