/* The month's end: disease and recruits (C7 to C9).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-campaign-private.h"

static const SandChoice diseases[] = {
  { "none", N_ ("No disease") },
  { "dysentery", N_ ("Dysentery") },
  { "cholera", N_ ("Cholera") },
  { "pneumonia", N_ ("Pneumonia") },
  { "typhus", N_ ("Typhus") },
  { "plague", N_ ("Plague") },
  {},
};

static const SandProperty disease_columns[] = {
  { "from", N_ ("From"), .type = SAND_VALUE_INTEGER, .max = 1000 },
  { "killed", N_ ("Dice Killed"), .type = SAND_VALUE_INTEGER, .max = 100 },
  { "killed-sides", N_ ("Their Sides"), .type = SAND_VALUE_INTEGER, .min = 2, .max = 100 },
  { "wounded", N_ ("d10s Wounded"), .type = SAND_VALUE_INTEGER, .max = 100 },
  {},
};
static const SandProperty health_columns[] = {
  { "lowers", N_ ("Lowers the Roll By"), .type = SAND_VALUE_INTEGER, .max = 100 },
  {},
};
static const SandProperty month_columns[] = {
  { "recruit-dice", N_ ("d10s of Recruits"), .type = SAND_VALUE_INTEGER, .max = 100 },
  { "men-per-roll", N_ ("Men per Equipment Roll"), .type = SAND_VALUE_INTEGER, .min = 1,
    .citation = "C10 T" },
  {},
};

static const SandTable disease_table = { "disease", N_ ("Disease"), "C7 T", &diseases[1], disease_columns };
static const SandTable health_table = { "health", N_ ("Health Works"), "C8 T", campaign_facilities,
                                        health_columns };
static const SandTable month_table = { "month", N_ ("Month’s End"), "C9 T", NULL, month_columns };

int
campaign_count_men_per_roll (SandGame *game)
{
  return MAX (1, sand_figure_int (game, &month_table, 0, COLUMN_MEN_PER_ROLL));
}

int
campaign_get_protection (SandPiece *point)
{
  return sand_has (point, KEY_FACILITY) ? sand_figure_int (
           sand_get_game (point), &health_table, sand_get_choice (point, KEY_FACILITY), COLUMN_LOWERS)
                                        : 0;
}

/* C8 */
static int
count_protection (SandResolution *r, SandSide *side)
{
  g_autoptr (GPtrArray) points = campaign_dup_holdings (side, KIND_POINT);
  int total = 0;

  for (guint i = 0; i < points->len; i++)
    {
      SandPiece *point = points->pdata[i];
      int lowers = campaign_get_protection (point);

      if (lowers > 0)
        sand_explain (r, "C8 T", N_ ("{side} holds {point}: −{amount}"), side, point, lowers);
      total += lowers;
    }

  return total;
}

/* C7: an index into the diseases. */
static int
roll_disease (SandResolution *r, SandSide *side)
{
  SandGame *game = sand_get_game (side);
  int protection = count_protection (r, side), roll, disease = 0;

  if (100 - protection < sand_figure_int (game, &disease_table, 0, COLUMN_FROM))
    {
      sand_explain (r, "C8 R", N_ ("No disease can reach {side}"), side);
      return 0;
    }

  roll = sand_roll_sum (r, side, "C7 T", N_ ("Disease"), 1, 100) - protection;
  for (int row = 0; disease_table.rows[row].name != NULL; row++)
    if (sand_figure (game, &disease_table, row, COLUMN_FROM) != NULL
        && roll >= sand_figure_int (game, &disease_table, row, COLUMN_FROM))
      disease = row + 1;

  return disease;
}

static void
suffer (SandResolution *r, SandSide *side, int disease)
{
  SandGame *game = sand_get_game (side);
  int row = disease - 1, killed, sick;

  if (disease == 0)
    {
      sand_announce (r, "C7 T", N_ ("{side} escapes disease"), side);
      return;
    }

  killed =
    campaign_kill (r, side,
                   sand_roll_sum (r, side, "C7 T", N_ ("Killed by disease"),
                                  sand_figure_int (game, &disease_table, row, COLUMN_KILLED),
                                  MAX (2, sand_figure_int (game, &disease_table, row, COLUMN_KILLED_SIDES))));
  sick = campaign_wound (r, side,
                         sand_roll_sum (r, side, "C7 T", N_ ("Struck down"),
                                        sand_figure_int (game, &disease_table, row, COLUMN_WOUNDED), 10),
                         CAMPAIGN_WOUND_SICK);
  if (killed == 0)
    sand_announce_as (r, SAND_WEIGHT_SETBACK, "C7 T",
                      NP_ ("{disease} strikes {side}, and {n} man falls sick",
                           "{disease} strikes {side}, and {n} men fall sick"),
                      &diseases[disease], side, sick);
  else if (sick == 0)
    sand_announce_as (
      r, SAND_WEIGHT_SETBACK, "C7 T",
      NP_ ("{disease} strikes {side}, and {n} man dies", "{disease} strikes {side}, and {n} men die"),
      &diseases[disease], side, killed);
  else
    sand_announce_as (r, SAND_WEIGHT_SETBACK, "C7 T",
                      N_ ("{disease} strikes {side}: {killed} dead and {sick} sick"), &diseases[disease],
                      side, killed, sick);
}

static void
disease (SandResolution *r)
{
  SandSide *side = sand_argument_side (r, ARG_SIDE);
  int disease;

  sand_confide (r, sand_side_get_audience (side));
  disease = roll_disease (r, side);
  if (sand_outcome (r, &diseases[disease]))
    return;

  suffer (r, side, disease);
  if (disease > 0)
    sand_headline (r, N_ ("{disease} strikes {side}"), &diseases[disease], side);
  else
    sand_headline (r, N_ ("{side} escapes disease"), side);
}

/* C9 */
static int
recruit_in (SandResolution *r, SandPiece *parish)
{
  int room = MAX (0, sand_get_int (parish, KEY_POPULATION) - sand_get_int (parish, KEY_FIT));
  int men;

  if (!campaign_is_explored (parish))
    return 0;

  men = sand_roll_sum (r, parish, "C9 T", N_ ("Recruits"),
                       sand_figure_int (sand_get_game (parish), &month_table, 0, COLUMN_RECRUIT_DICE), 10);
  if (men > room)
    sand_explain (r, "C9 R", N_ ("{parish} has only {men} more to give"), parish, room);
  men = MIN (men, room);
  sand_add_int (r, parish, KEY_FIT, men);
  if (sand_has (parish, KEY_SIDE))
    sand_add_int (r, sand_get_side (parish, KEY_SIDE), KEY_RECRUITS, men);

  return men;
}

static void
check_recruit (SandResolution *r, SandPiece *parish)
{
  if (sand_require (r, campaign_is_explored (parish), "C5 T", N_ ("{parish} must be explored first."),
                    parish))
    sand_require (r, sand_has (parish, KEY_SIDE), "C9 R", N_ ("No faction holds {parish}."), parish);
}

static void
recruit (SandResolution *r)
{
  SandPiece *parish = sand_argument_piece (r, ARG_PIECE);
  int men;

  sand_confide (r, campaign_get_party_audience (sand_piece_get_side (parish)));
  men = recruit_in (r, parish);
  sand_outcome_int (r, men);
  sand_headline (r, NP_ ("{n} man takes up arms in {parish}", "{n} men take up arms in {parish}"), men,
                 parish);
}

static void
raise_recruits (SandResolution *r, SandSide *side)
{
  g_autoptr (GPtrArray) parishes = campaign_dup_holdings (side, KIND_PARISH);
  int men = 0;

  for (guint i = 0; i < parishes->len; i++)
    men += recruit_in (r, parishes->pdata[i]);
  campaign_allow_equipment (r, side);
  sand_announce (r, "C9 T", NP_ ("{side} raises {n} recruit", "{side} raises {n} recruits"), side, men);
  sand_announce (r, "C10 T", NP_ ("{side} has {n} equipment roll", "{side} has {n} equipment rolls"), side,
                 sand_get_int (side, KEY_EQUIPMENT_ROLLS));
}

static void
check_month_end (SandResolution *r, SandPiece *piece)
{
  SandGame *game = sand_resolution_get_game (r);

  sand_require (r, sand_get_int (game, KEY_WEEK) >= sand_get_int (game, KEY_MONTH_ENDS), "C7 T",
                N_ ("The month ends with week {week}."), sand_get_int (game, KEY_MONTH_ENDS));
  if (sand_get_int (game, KEY_WEEK) == sand_get_int (game, KEY_MONTH_ENDS))
    campaign_require_mission_settled (r);
}

static void
announce_lapse (SandResolution *r, SandSide *side)
{
  int rolls = campaign_count_lapsing_rolls (side);

  if (rolls > 0)
    sand_remind (r, "C10 R",
                 NP_ ("{side} has {n} unspent equipment roll, which lapses",
                      "{side} has {n} unspent equipment rolls, which lapse"),
                 side, rolls);
}

static void
risk_disease (SandResolution *r, SandSide *side)
{
  suffer (r, side, roll_disease (r, side));
}

/* C13: each hears only its own part. */
static void
for_each_faction (SandResolution *r, void (*func) (SandResolution *r, SandSide *side))
{
  SandGame *game = sand_resolution_get_game (r);

  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    {
      sand_confide (r, sand_side_get_audience (sand_game_get_side (game, i)));
      func (r, sand_game_get_side (game, i));
    }
  sand_confide (r, SAND_EVERYONE);
}

static void
end_month (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  int week = sand_get_int (game, KEY_WEEK), ends = sand_get_int (game, KEY_MONTH_ENDS);
  int month = (ends + CAMPAIGN_WEEKS_IN_MONTH - 1) / CAMPAIGN_WEEKS_IN_MONTH;

  for_each_faction (r, announce_lapse);
  for_each_faction (r, risk_disease);
  for_each_faction (r, raise_recruits);
  campaign_heal (r);
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    campaign_bring_up_effects (r, sand_game_get_side (game, i), CAMPAIGN_AT_MONTH_END);

  if (week >= ends)
    sand_add_int (r, game, KEY_MONTH_ENDS, CAMPAIGN_WEEKS_IN_MONTH);
  if (week == ends)
    campaign_begin_week (r);
  sand_headline (r, N_ ("Month {month} ends, and the factions count their men"), month);
}

static const SandArgument disease_arguments[] = {
  { .property = { "side", N_ ("Faction"), .type = SAND_VALUE_SIDE, .flags = SAND_REQUIRED } },
  {},
};
static const SandArgument recruit_arguments[] = {
  { .property = { "piece", N_ ("Parish"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
                  .kinds = SAND_KINDS (KIND_PARISH) } },
  {},
};

static const SandAction actions[] = {
  { "month-end", N_ ("Month’s End"), N_ ("Roll for disease and recruits, and bring back the wounded."),
    .flags = SAND_ACTION_SHEET, .check = check_month_end, .run = end_month },
  { "disease", N_ ("Roll for Disease"), N_ ("One faction’s roll, apart from the month’s end."),
    .flags = SAND_ACTION_UMPIRE | SAND_ACTION_OCCASIONAL, disease_arguments, diseases, .run = disease },
  { "recruit", N_ ("Recruit"), N_ ("One parish’s recruits, apart from the month’s end."),
    .flags = SAND_ACTION_UMPIRE | SAND_ACTION_OCCASIONAL, recruit_arguments, .check = check_recruit,
    .run = recruit },
};

void
campaign_add_month_end (SandRules *rules)
{
  sand_rules_add_table (rules, &disease_table);
  sand_rules_add_table (rules, &health_table);
  sand_rules_add_table (rules, &month_table);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    sand_rules_add_action (rules, &actions[i]);
}
