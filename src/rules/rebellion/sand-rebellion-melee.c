/* Melee between any number of units, and what follows it (R19 to R21).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-rebellion-private.h"

enum
{
  ADVANTAGE_NONE,
  ADVANTAGE_MINOR,
  ADVANTAGE_MAJOR,
};

/* Both in the order of RebellionFortune. */
const SandChoice rebellion_contests[] = {
  { "attacker-wins", N_ ("The attacker wins") },
  { "draw", N_ ("A draw") },
  { "defender-wins", N_ ("The defender wins") },
  {},
};
const SandChoice rebellion_fortunes[] = { { "won", N_ ("Won") },
                                          { "drew", N_ ("Drew") },
                                          { "lost", N_ ("Lost") },
                                          {} };

static const SandChoice advantages[] = {
  { "none", N_ ("None") },
  { "minor", N_ ("Minor (overlap, flank)") },
  { "major", N_ ("Major (rear)") },
  {},
};

const SandProperty rebellion_unit_item = { .type = SAND_VALUE_PIECE, .kinds = REBELLION_UNITS };

static const SandProperty dice_columns[] = {
  { "normal", N_ ("Infantry, Gunners and Cavalry"), .type = SAND_VALUE_INTEGER, .max = 10 },
  { "fierce", N_ ("Fierce Irregulars"), .type = SAND_VALUE_INTEGER, .max = 10 },
  { "charging-cavalry", N_ ("Charging Cavalry"), .type = SAND_VALUE_INTEGER, .max = 10 },
  { "elephants", N_ ("Elephants"), .type = SAND_VALUE_INTEGER, .max = 10 },
  {},
};

static const SandProperty melee_columns[] = {
  { "need", N_ ("Needed"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 6 },
  { "minor", N_ ("Minor Advantage"), .type = SAND_VALUE_INTEGER, .max = 6 },
  { "major", N_ ("Major Advantage"), .type = SAND_VALUE_INTEGER, .max = 6 },
  { "won", N_ ("Ds for Winning"), .type = SAND_VALUE_INTEGER, .max = 20 },
  { "drew", N_ ("Ds for a Draw"), .type = SAND_VALUE_INTEGER, .max = 20 },
  { "lost", N_ ("Ds for Losing"), .type = SAND_VALUE_INTEGER, .max = 20 },
  { "heat", N_ ("Ds for Europeans at Mid-day"), .type = SAND_VALUE_INTEGER, .max = 20 },
  {},
};

static const SandTable dice_table = { "melee-dice", N_ ("Melee Dice per CE"), "R19 T", NULL, dice_columns };
static const SandTable melee_table = { "melee", N_ ("Melee"), "R20 R", NULL, melee_columns };

/* How one side goes into the fight. */
typedef struct
{
  GPtrArray *units;
  int advantage;
  gboolean obstacle;
  gboolean leads_charge; /* whether its first unit is charging; the rest know for themselves */
} Party;

GPtrArray *
rebellion_dup_party (SandResolution *r, SandPiece *first, const char *others)
{
  GPtrArray *party =
    sand_has_argument (r, others) ? sand_argument_dup_pieces (r, others) : g_ptr_array_new ();

  g_ptr_array_remove (party, first);
  g_ptr_array_insert (party, 0, first);
  return party;
}

static int
get_dice_per_ce (SandPiece *unit, gboolean impact)
{
  const char *column = "normal";

  if (sand_is_kind (unit, "elephants"))
    column = "elephants";
  else if (sand_is_kind (unit, "cavalry") && impact)
    column = "charging-cavalry";
  else if (sand_get_choice (unit, "fighters") == REBELLION_FIERCE && !sand_is_kind (unit, "cavalry"))
    column = "fierce";

  return sand_figure_int (sand_get_game (unit), &dice_table, 0, column);
}

/* R19 */
static int
count_dice (SandResolution *r, SandPiece *unit, gboolean impact, gboolean obstacle)
{
  SandPiece *leader = rebellion_find_leader (unit, TRUE);
  int ce = leader != NULL ? sand_get_int (leader, "ldr") : sand_get_int (unit, "ce");
  int penalty = rebellion_is (unit, REBELLION_EXCITED) + 2 * rebellion_is (unit, REBELLION_RELUCTANT);
  int dice;

  if (sand_get_choice (unit, "fighters") == REBELLION_RABBLE)
    {
      sand_explain (r, "R19 T", N_ ("{piece}: rabble roll one die, whatever their Ds"), unit);
      return 1;
    }

  if (leader != NULL)
    sand_explain (r, "R19 T", N_ ("{leader} fights, so his LDR of {ldr} stands for CE"), leader, ce);
  if (penalty > 0)
    sand_explain (r, "R19 T", N_ ("{status}: CE −{penalty}"), sand_get_term (unit, "status"), penalty);
  if (obstacle)
    sand_explain (r, "R19 T", N_ ("Attacking an obstacle halves CE"));

  ce = MAX (0, ce - penalty);
  ce = obstacle ? (ce + 1) / 2 : ce;
  dice = MAX (1, ce * get_dice_per_ce (unit, impact) - sand_get_int (unit, "disorder"));
  sand_explain (r, "R19 T",
                NP_ ("{piece}: CE {ce} × {each}, less {disorder} for Ds: {n} die",
                     "{piece}: CE {ce} × {each}, less {disorder} for Ds: {n} dice"),
                unit, ce, get_dice_per_ce (unit, impact), sand_get_int (unit, "disorder"), dice);
  return dice;
}

/* R20 */
static void
add_pools (SandResolution *r, GArray *pools, const Party *party, SandPiece *enemy, gboolean against)
{
  SandGame *game = sand_get_game (enemy);
  int bonus = party->advantage != ADVANTAGE_NONE
                ? sand_figure_int (game, &melee_table, 0, advantages[party->advantage].name)
                : 0;

  if (bonus > 0)
    sand_explain (r, "R20 T", N_ ("{advantage}: +{bonus}"), &advantages[party->advantage], bonus);

  for (guint i = 0; i < party->units->len; i++)
    {
      SandPiece *unit = g_ptr_array_index (party->units, i);
      gboolean charging = i == 0 ? party->leads_charge : sand_is_set (unit, "impact");
      int dice = count_dice (r, unit, charging && sand_get_choice (enemy, "formation") != REBELLION_SQUARE,
                             party->obstacle);
      gboolean fired = sand_is_set (unit, "fired-at-chargers");
      SandPool pool = { unit, dice, sand_figure_int (game, &melee_table, 0, "need") - bonus + fired,
                        .against = against };

      if (fired)
        sand_explain (r, "R20 T", N_ ("{piece} fired at the chargers: −1"), unit);
      g_array_append_val (pools, pool);
    }
}

/* R20: the attackers roll first. Gives their hits less the defenders', which go in @taken. */
static int
exchange_blows (SandResolution *r, const Party *attack, const Party *defence, int *taken)
{
  g_autoptr (GArray) pools = g_array_new (FALSE, FALSE, sizeof (SandPool));
  int margin;

  add_pools (r, pools, attack, g_ptr_array_index (defence->units, 0), FALSE);
  add_pools (r, pools, defence, g_ptr_array_index (attack->units, 0), TRUE);
  margin = sand_roll_opposed (r, "R20 R", N_ ("Melee"), &g_array_index (pools, SandPool, 0), pools->len);

  *taken = 0;
  for (guint i = attack->units->len; i < pools->len; i++)
    *taken += g_array_index (pools, SandPool, i).hits;

  return margin;
}

static int
count_kept_hits (SandResolution *r, GPtrArray *units)
{
  int kept = 0;

  for (guint i = 0; i < units->len; i++)
    {
      SandPiece *unit = g_ptr_array_index (units, i);

      kept += sand_get_int (unit, "melee-hits");
      if (sand_get_int (unit, "melee-hits") > 0)
        sand_explain (r, "R21 R",
                      NP_ ("{piece} took {n} hit in the charge", "{piece} took {n} hits in the charge"), unit,
                      sand_get_int (unit, "melee-hits"));
    }

  return kept;
}

/* R20, R21: a party shares its @hits evenly, and each unit's Ds are read out as one number. */
static void
tire (SandResolution *r, GPtrArray *units, RebellionFortune fortune, int hits)
{
  SandGame *game = sand_resolution_get_game (r);

  for (guint i = 0; i < units->len; i++)
    {
      SandPiece *unit = g_ptr_array_index (units, i);
      int markers = sand_figure_int (game, &melee_table, 0, rebellion_fortunes[fortune].name);
      int share = (hits + (int) (units->len - 1 - i)) / (int) units->len;
      int heat = rebellion_is_european (unit) && sand_get_boolean (game, "midday")
                   ? sand_figure_int (game, &melee_table, 0, "heat")
                   : 0;
      const char *citation = fortune == REBELLION_DREW ? "R21 S" : "R21 T";

      sand_explain (r, citation,
                    heat > 0
                      ? N_ ("{piece}: {hits} for hits, {result} for the result and {heat} for the heat")
                      : N_ ("{piece}: {hits} for hits and {result} for the result"),
                    unit, share, markers, heat);
      rebellion_add_disorder (r, unit, share + markers + heat, citation);
      sand_set_choice (r, unit, "last-melee", fortune);
      sand_set_boolean (r, unit, "fought", TRUE);
      sand_set_boolean (r, unit, "acted", TRUE);
      sand_unset (r, unit, "melee-hits");
      sand_unset (r, unit, "impact");
      sand_unset (r, unit, "fired-at-chargers");
    }
}

/* R21, R6 */
static void
push_back (SandResolution *r, GPtrArray *winners, GPtrArray *losers)
{
  for (guint i = 0; i < losers->len; i++)
    {
      SandPiece *loser = g_ptr_array_index (losers, i);

      rebellion_disengage (r, loser);
      rebellion_fall_back (r, loser, winners->len > 0 ? g_ptr_array_index (winners, 0) : NULL,
                           sand_roll_sum (r, loser, "R21 T", N_ ("Pushed back"), 1, SAND_AVERAGE_DIE),
                           "R21 T");
      sand_stand_clear (r, loser, NULL);
    }

  for (guint i = 0; i < winners->len; i++)
    {
      SandPiece *winner = g_ptr_array_index (winners, i);

      if (rebellion_is (winner, REBELLION_EXCITED) && !sand_has (winner, "in"))
        {
          sand_announce (r, "R6 T", N_ ("Being excited, {piece} followed up"), winner);
          sand_close_with (r, winner, g_ptr_array_index (losers, 0), G_MAXINT, 0);
        }
    }
}

/* One leader's part in a fight. */
typedef struct
{
  SandPiece *leader;
  RebellionFate fate;
  int ce_beaten;
} Exploit;

/* R22 */
static void
risk_leaders (SandResolution *r,
              GArray *exploits,
              GPtrArray *units,
              GPtrArray *enemies,
              RebellionFortune fortune)
{
  int ce_beaten = 0;

  /* A unit that broke in this fight has already lost a point. */
  for (guint i = 0; i < enemies->len && fortune == REBELLION_WON; i++)
    ce_beaten += sand_value_get_int (sand_get_earlier (r, g_ptr_array_index (enemies, i), "ce"));

  for (guint i = 0; i < units->len; i++)
    {
      g_autoptr (GPtrArray) leaders = sand_piece_dup_referrers (g_ptr_array_index (units, i), "with");

      for (guint j = 0; j < leaders->len; j++)
        {
          Exploit exploit = { g_ptr_array_index (leaders, j), .ce_beaten = ce_beaten };

          if (sand_is_lost (exploit.leader) || !sand_get_boolean (exploit.leader, "fights"))
            continue;

          exploit.fate = rebellion_roll_risk (r, exploit.leader, fortune == REBELLION_LOST);
          rebellion_suffer (r, exploit.leader, exploit.fate, "R22 T");
          g_array_append_val (exploits, exploit);
        }
    }
}

void
rebellion_conclude (SandResolution *r,
                    GPtrArray *attackers,
                    GPtrArray *defenders,
                    RebellionFortune attack,
                    int dealt,
                    int taken)
{
  g_autoptr (GArray) exploits = g_array_new (FALSE, FALSE, sizeof (Exploit));
  RebellionFortune defence = REBELLION_LOST - attack;

  tire (r, attackers, attack, taken);
  tire (r, defenders, defence, dealt);
  if (attack == REBELLION_WON)
    push_back (r, attackers, defenders);
  else if (attack == REBELLION_LOST)
    push_back (r, defenders, attackers);

  risk_leaders (r, exploits, attackers, defenders, attack);
  risk_leaders (r, exploits, defenders, attackers, defence);
  for (guint i = 0; i < exploits->len; i++)
    {
      const Exploit *exploit = &g_array_index (exploits, Exploit, i);

      rebellion_honour_fight (r, exploit->leader, exploit->fate, exploit->ce_beaten);
    }
}

static gboolean
check_party (SandResolution *r, const Party *party, GPtrArray *enemies)
{
  for (guint i = 0; i < party->units->len; i++)
    {
      SandPiece *unit = g_ptr_array_index (party->units, i);

      if (g_ptr_array_find (enemies, unit, NULL))
        {
          sand_refuse (r, N_ ("{piece} cannot fight itself."), unit);
          return FALSE;
        }

      sand_require_in_play (r, unit);
      sand_require (r, !rebellion_is (unit, REBELLION_RELUCTANT), "R7 T",
                    N_ ("Being reluctant, {piece} will break rather than fight."), unit);
      sand_require (r, !party->obstacle || !sand_is_kind (unit, "cavalry"), "R19 T",
                    N_ ("Cavalry cannot attack across an obstacle."));
    }

  return TRUE;
}

static void
lock (SandResolution *r, GPtrArray *units, SandPiece *enemy)
{
  for (guint i = 0; i < units->len; i++)
    sand_set_reference (r, g_ptr_array_index (units, i), "fighting", enemy);
}

static void
melee (SandResolution *r)
{
  static const char *const headlines[] = {
    N_ ("{piece} beat {target}, by {dealt} to {taken}"),
    N_ ("{piece} and {target} stayed locked, at {dealt} to {taken}"),
    N_ ("{piece} lost to {target}, by {dealt} to {taken}"),
  };
  SandPiece *unit = sand_argument_piece (r, "piece");
  SandPiece *target = sand_argument_piece (r, "target");
  g_autoptr (GPtrArray) attackers = rebellion_dup_party (r, unit, "allies");
  g_autoptr (GPtrArray) defenders = rebellion_dup_party (r, target, "also");
  Party attack = { attackers, sand_argument_choice (r, "advantage"), sand_argument_boolean (r, "obstacle"),
                   sand_argument_boolean (r, "charging") };
  Party defence = { defenders, sand_argument_choice (r, "target-advantage"), FALSE,
                    sand_is_set (target, "impact") };
  int dealt, taken, dealt_before, taken_before;
  RebellionFortune fortune;

  if (!check_party (r, &attack, defenders) || !check_party (r, &defence, attackers))
    return;

  sand_require (r, sand_are_enemies (unit, target), "R19 T",
                N_ ("That would be attacking a friend, {target}."), target);
  taken_before = count_kept_hits (r, attackers);
  dealt_before = count_kept_hits (r, defenders);
  dealt = exchange_blows (r, &attack, &defence, &taken);
  dealt += taken;
  fortune = dealt + dealt_before > taken + taken_before   ? REBELLION_WON
            : dealt + dealt_before < taken + taken_before ? REBELLION_LOST
                                                          : REBELLION_DREW;
  if (sand_outcome (r, rebellion_contests[fortune].name))
    return;

  sand_headline (r, headlines[fortune], unit, target, dealt + dealt_before, taken + taken_before);
  lock (r, attackers, fortune == REBELLION_DREW ? target : NULL);
  lock (r, defenders, fortune == REBELLION_DREW ? unit : NULL);
  rebellion_conclude (r, attackers, defenders, fortune, dealt, taken);
}

static void
check_melee (SandResolution *r, SandPiece *unit)
{
  if (rebellion_require_phase (r, REBELLION_PHASE_MELEE, REBELLION_PHASE_MELEE)
      && sand_require (r, !sand_is_set (unit, "fought"), "R3 R", N_ ("{piece} already fought this turn."),
                       unit))
    sand_require (r, sand_has (unit, "fighting"), "R19 T", N_ ("No charge has brought {piece} into contact."),
                  unit);
}

static SandValue *
supply_target (SandRequest *request)
{
  SandPiece *unit = sand_request_get_piece (request, "piece");

  return unit != NULL ? sand_dup (unit, "fighting") : NULL;
}

static SandValue *
supply_charging (SandRequest *request)
{
  SandPiece *unit = sand_request_get_piece (request, "piece");

  return unit != NULL ? sand_value_new_boolean (sand_is_set (unit, "impact")) : NULL;
}

/* Which quarter of @target @unit stands in. */
static SandValue *
find_advantage (SandPiece *unit, SandPiece *target)
{
  SandBox attacker, defender;
  double angle, off_centre;

  if (unit == NULL || target == NULL || !sand_locate (unit, &attacker) || !sand_locate (target, &defender)
      || sand_get_choice (target, "formation") == REBELLION_SQUARE || sand_has (target, "in"))
    return NULL;

  angle = fabs (sand_angle_between (defender.facing, sand_point_bearing (defender.centre, attacker.centre)));
  off_centre = sand_point_distance (defender.centre, attacker.centre) * sin (angle * G_PI / 180);
  if (angle > 135 || (angle > 90 && off_centre <= defender.width / 2))
    return sand_value_new_choice (advantages, ADVANTAGE_MAJOR);

  return sand_value_new_choice (advantages, angle > 60 && off_centre > defender.width / 2 ? ADVANTAGE_MINOR
                                                                                          : ADVANTAGE_NONE);
}

static SandValue *
supply_advantage (SandRequest *request)
{
  return find_advantage (sand_request_get_piece (request, "piece"),
                         sand_request_get_piece (request, "target"));
}

static SandValue *
supply_target_advantage (SandRequest *request)
{
  SandPiece *unit = sand_request_get_piece (request, "piece");
  SandPiece *target = sand_request_get_piece (request, "target");

  return unit != NULL && sand_get_piece (unit, "fighting") == target ? find_advantage (target, unit) : NULL;
}

SandValue *
rebellion_supply_obstacle (SandRequest *request)
{
  SandPiece *unit = sand_request_get_piece (request, "piece");
  SandPiece *target = sand_request_get_piece (request, "target");

  if (unit == NULL || target == NULL)
    return NULL;

  return sand_value_new_boolean (sand_has (target, "in") || sand_is_behind_obstacle (unit, target));
}

static void
draw_in (GPtrArray *fighters, SandPiece *unit)
{
  if (unit != NULL && !sand_is_set (unit, "fought") && !g_ptr_array_find (fighters, unit, NULL))
    g_ptr_array_add (fighters, unit);
}

/* R21: all who are in contact, directly or through others, fight one melee. These are the rest of them on
 * one side. */
static SandValue *
list_others (SandRequest *request, gboolean defending)
{
  SandPiece *unit = sand_request_get_piece (request, "piece");
  SandPiece *target = sand_request_get_piece (request, "target");
  g_autoptr (GPtrArray) fighters = g_ptr_array_new ();
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();

  if (unit == NULL || target == NULL)
    return NULL;

  g_ptr_array_add (fighters, unit);
  g_ptr_array_add (fighters, target);
  for (guint i = 0; i < fighters->len; i++)
    {
      SandPiece *fighter = g_ptr_array_index (fighters, i);
      g_autoptr (GPtrArray) opponents = sand_piece_dup_referrers (fighter, "fighting");

      draw_in (fighters, sand_get_piece (fighter, "fighting"));
      for (guint j = 0; j < opponents->len; j++)
        draw_in (fighters, g_ptr_array_index (opponents, j));
      if (i >= 2 && sand_are_enemies (unit, fighter) == defending)
        g_ptr_array_add (ids, sand_value_new_text (sand_get_id (fighter)));
    }

  return ids->len > 0 ? sand_value_new_list ((SandValue *const *) ids->pdata, ids->len) : NULL;
}

static SandValue *
supply_allies (SandRequest *request)
{
  return list_others (request, FALSE);
}

static SandValue *
supply_also (SandRequest *request)
{
  return list_others (request, TRUE);
}

static gboolean
is_close_enemy_of (SandPiece *unit, SandPiece *candidate)
{
  return unit != NULL && sand_are_enemies (unit, candidate) && sand_is_in_play (candidate)
         && (sand_get_piece (candidate, "fighting") == unit
             || sand_may_be_within (unit, candidate, SAND_ARMS_LENGTH));
}

static gboolean
suits_defender (SandRequest *request, SandPiece *candidate)
{
  return is_close_enemy_of (sand_request_get_piece (request, "piece"), candidate);
}

static gboolean
suits_ally (SandRequest *request, SandPiece *candidate)
{
  return is_close_enemy_of (sand_request_get_piece (request, "target"), candidate);
}

static gboolean
is_cavalry (SandRequest *request)
{
  SandPiece *unit = sand_request_get_piece (request, "piece");

  return unit != NULL && sand_is_kind (unit, "cavalry");
}

static const SandArgument melee_arguments[] = {
  { { "piece", N_ ("Attacker"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED, .kinds = REBELLION_UNITS },
    .suits = sand_suits_in_play },
  { { "target", N_ ("Defender"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED, .kinds = REBELLION_UNITS },
    suits_defender,
    .supply = supply_target },
  { { "charging", N_ ("Charging"), .type = SAND_VALUE_BOOLEAN, .initial = "false" },
    .supply = supply_charging,
    .matters = is_cavalry },
  { { "advantage", N_ ("Attacker's Advantage"), .type = SAND_VALUE_CHOICE, .initial = "none",
      .choices = advantages },
    .supply = supply_advantage },
  { { "target-advantage", N_ ("Defender's Advantage"), .type = SAND_VALUE_CHOICE, .initial = "none",
      .choices = advantages },
    .supply = supply_target_advantage },
  { { "obstacle", N_ ("Across an Obstacle"), .type = SAND_VALUE_BOOLEAN, .initial = "false" },
    .supply = rebellion_supply_obstacle },
  { { "allies", N_ ("Other Attackers"), .type = SAND_VALUE_LIST, .item = &rebellion_unit_item },
    suits_ally,
    .supply = supply_allies },
  { { "also", N_ ("Other Defenders"), .type = SAND_VALUE_LIST, .item = &rebellion_unit_item },
    suits_defender,
    .supply = supply_also },
  {},
};

static const SandAction melee_action = {
  .name = "melee",
  .label = N_ ("Melee"),
  .blurb = N_ ("Fight hand to hand. The side that takes more hits loses, and is pushed back."),
  .key = 'e',
  .arguments = melee_arguments,
  .outcomes = rebellion_contests,
  .check = check_melee,
  .run = melee,
};

void
rebellion_add_melee (SandRules *rules)
{
  sand_rules_add_table (rules, &dice_table);
  sand_rules_add_table (rules, &melee_table);
  sand_rules_add_action (rules, &melee_action);
}
