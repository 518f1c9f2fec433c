/* The month's end: disease, recruits and equipment (C7 to C10).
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
static const SandChoice finds[] = { { "found", N_ ("Found") }, { "nothing", N_ ("Nothing") }, {} };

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
static const SandProperty equipment_columns[] = {
  { "need", N_ ("Needed on a d100"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 101 },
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
static const SandTable equipment_table = { "equipment", N_ ("Equipment"), "C10 T", campaign_classes,
                                           equipment_columns };
static const SandTable month_table = { "month", N_ ("Month’s End"), "C9 T", NULL, month_columns };

/* C8 */
static int
count_protection (SandResolution *r, SandSide *side)
{
  g_autoptr (GPtrArray) points = campaign_dup_holdings (side, KIND_POINT);
  int total = 0;

  for (guint i = 0; i < points->len; i++)
    {
      SandPiece *point = points->pdata[i];
      int lowers = sand_has (point, KEY_FACILITY)
                     ? sand_figure_int (sand_get_game (side), &health_table,
                                        sand_get_choice (point, KEY_FACILITY), COLUMN_LOWERS)
                     : 0;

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
  sand_announce_as (r, SAND_WEIGHT_EVENT, "C7 T",
                    N_ ("{disease} strikes {side}: {killed} dead and {sick} sick"), &diseases[disease], side,
                    killed, sick);
}

static void
disease (SandResolution *r)
{
  SandSide *side = sand_argument_side (r, ARG_SIDE);
  int disease = roll_disease (r, side);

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
  int men = recruit_in (r, parish);

  sand_outcome_int (r, men);
  sand_headline (r, NP_ ("{n} man takes up arms in {parish}", "{n} men take up arms in {parish}"), men,
                 parish);
}

/* C10 */
static void
allow_equipment (SandResolution *r, SandSide *side)
{
  SandGame *game = sand_get_game (side);
  int rolls =
    campaign_count_fit (side) / MAX (1, sand_figure_int (game, &month_table, 0, COLUMN_MEN_PER_ROLL));

  if (sand_house_rule (game, HOUSE_RULE_EQUIPMENT_ONCE))
    rolls = MAX (rolls, sand_get_int (side, KEY_ROLLS_EARNED));
  else
    sand_set (r, side, KEY_ROLLS_SPENT, NULL);
  sand_set_int (r, side, KEY_ROLLS_EARNED, rolls);
}

static SandValue *
derive_rolls (SandEntity *side)
{
  return sand_value_new_int (
    MAX (0, sand_get_int (side, KEY_ROLLS_EARNED) - sand_get_int (side, KEY_ROLLS_SPENT)));
}

int
campaign_count_lapsing_rolls (SandSide *side)
{
  return sand_house_rule (sand_get_game (side), HOUSE_RULE_EQUIPMENT_ONCE)
           ? 0
           : sand_get_int (side, KEY_EQUIPMENT_ROLLS);
}

static void
equip (SandResolution *r)
{
  SandSide *side = sand_argument_side (r, ARG_SIDE);
  int class = sand_argument_choice (r, ARG_CLASS);
  int need = sand_figure_int (sand_get_game (side), &equipment_table, class, COLUMN_NEED);
  static const char *const usual[] = { N_ ("Heavy Machine Gun"), N_ ("Anti-Tank Gun"), N_ ("Heavy Gun") };
  SandPiece *piece;
  gboolean found;

  if (sand_require (r, sand_get_int (side, KEY_EQUIPMENT_ROLLS) > 0, "C10 T",
                    N_ ("{side} has no equipment roll left."), side))
    sand_add_int (r, side, KEY_ROLLS_SPENT, 1);

  found =
    sand_roll (r, side, "C10 R", N_ ("Equipment"), &(SandDice){ SAND_DICE_TEST, 1, 100, need, .bonus = 0 })
    >= need;
  if (sand_outcome (r, &finds[!found]))
    return;
  if (!found)
    {
      sand_headline (r, N_ ("{side} searches for equipment, and finds none"), side);
      return;
    }

  piece = sand_add_piece (r, KIND_EQUIPMENT, "equipment");
  sand_set_reference (r, piece, KEY_SIDE, side);
  sand_set_choice (r, piece, KEY_CLASS, class);
  sand_set_text (r, piece, KEY_NAME,
                 sand_has_argument (r, ARG_NAME) ? sand_argument_text (r, ARG_NAME) : _ (usual[class]));
  sand_headline (r, N_ ("{side} gets hold of new equipment: {piece}"), side, piece);
}

static void
raise_recruits (SandResolution *r, SandSide *side)
{
  g_autoptr (GPtrArray) parishes = campaign_dup_holdings (side, KIND_PARISH);
  int men = 0;

  for (guint i = 0; i < parishes->len; i++)
    men += recruit_in (r, parishes->pdata[i]);
  allow_equipment (r, side);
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
end_month (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  int week = sand_get_int (game, KEY_WEEK), ends = sand_get_int (game, KEY_MONTH_ENDS);
  int month = (ends + CAMPAIGN_WEEKS_IN_MONTH - 1) / CAMPAIGN_WEEKS_IN_MONTH;

  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    announce_lapse (r, sand_game_get_side (game, i));
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    suffer (r, sand_game_get_side (game, i), roll_disease (r, sand_game_get_side (game, i)));
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    raise_recruits (r, sand_game_get_side (game, i));
  campaign_heal (r);

  if (week >= ends)
    sand_add_int (r, game, KEY_MONTH_ENDS, CAMPAIGN_WEEKS_IN_MONTH);
  if (week == ends)
    campaign_begin_week (r);
  sand_headline (r, N_ ("Month {month} ends, and the factions count their men"), month);
}

static SandValue *
supply_searcher (SandRequest *request)
{
  SandGame *game = sand_request_get_game (request);

  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    if (sand_get_int (sand_game_get_side (game, i), KEY_EQUIPMENT_ROLLS) > 0)
      return sand_value_new_text (sand_get_id (sand_game_get_side (game, i)));

  return NULL;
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
static const SandArgument equip_arguments[] = {
  { { "side", N_ ("Faction"), .type = SAND_VALUE_SIDE, .flags = SAND_REQUIRED }, .supply = supply_searcher },
  { .property = { "class", N_ ("Class"),
                  N_ (
                    "Machine guns and mortars are common, anti-tank guns and armoured cars scarce, and heavy guns and tanks rare."),
                  SAND_VALUE_CHOICE, .initial = "common", .choices = campaign_classes } },
  { .property = { "name", N_ ("Looking For"), N_ ("What to call it, if it is found."),
                  .type = SAND_VALUE_TEXT } },
  {},
};

static const SandAction actions[] = {
  { "month-end", N_ ("Month’s End"), N_ ("Roll for disease and recruits, and bring back the wounded."),
    .flags = SAND_ACTION_SHEET, .check = check_month_end, .run = end_month },
  { "equip", N_ ("Seek Equipment"), N_ ("Spend one of a faction’s equipment rolls."), 'q',
    SAND_ACTION_DECIDES, equip_arguments, finds, .run = equip },
  { "disease", N_ ("Roll for Disease"), N_ ("One faction’s roll, apart from the month’s end."),
    .flags = SAND_ACTION_UMPIRE | SAND_ACTION_OCCASIONAL, disease_arguments, diseases, .run = disease },
  { "recruit", N_ ("Recruit"), N_ ("One parish’s recruits, apart from the month’s end."),
    .flags = SAND_ACTION_UMPIRE | SAND_ACTION_OCCASIONAL, recruit_arguments, .check = check_recruit,
    .run = recruit },
};

static const SandProperty side_properties[] = {
  { "equipment-rolls", N_ ("Equipment Rolls"), .type = SAND_VALUE_INTEGER, .flags = SAND_PUBLIC,
    .derive = derive_rolls },
  { "rolls-earned", N_ ("Equipment Rolls Earned"), .type = SAND_VALUE_INTEGER,
    .flags = SAND_PUBLIC | SAND_MINOR },
  { "rolls-spent", N_ ("Equipment Rolls Spent"), .type = SAND_VALUE_INTEGER,
    .flags = SAND_PUBLIC | SAND_MINOR, .initial = "0" },
  {},
};

static const SandProperty house_rules[] = {
  { "equipment-once", N_ ("Equipment Once"),
    N_ ("Each fifty men earn one equipment roll ever, not one a month (C10)."), SAND_VALUE_BOOLEAN,
    .flags = SAND_PUBLIC, .initial = "false" },
  {},
};

static void
prepare (SandResolution *r, SandEntity *entity)
{
  if (SAND_IS_SIDE (entity) && !sand_has (entity, KEY_ROLLS_EARNED))
    allow_equipment (r, SAND_SIDE (entity));
}

void
campaign_add_month_end (SandRules *rules)
{
  static const SandChapter chapter = { .prepare = prepare };

  sand_rules_add_table (rules, &disease_table);
  sand_rules_add_table (rules, &health_table);
  sand_rules_add_table (rules, &month_table);
  sand_rules_add_table (rules, &equipment_table);
  sand_rules_add_properties (rules, SAND_SCOPE_SIDE, side_properties);
  sand_rules_add_properties (rules, SAND_SCOPE_HOUSE_RULES, house_rules);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    sand_rules_add_action (rules, &actions[i]);
  sand_rules_add_chapter (rules, &chapter);
}
