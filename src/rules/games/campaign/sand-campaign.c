/* The city campaign's calendar, and who holds the story (C1).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-campaign-private.h"
#include "sand-objective-tally.h"
#include "sand-turn.h"

static const SandChoice results[] = { { "victory", N_ ("Victory") }, { "draw", N_ ("Draw") }, {} };

static SandValue *
derive_turn (SandEntity *game)
{
  return sand_dup (game, KEY_WEEK);
}

static int
count_places (SandSide *side)
{
  return campaign_count_holdings (side, KIND_PARISH) + campaign_count_holdings (side, KIND_POINT);
}

static void
add_objective (GArray *scores, SandGame *game, const char *name, const SandKindKey *kind)
{
  SandObjectiveScore score = { .name = g_strdup (name) };

  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    score.points[i] = campaign_count_holdings (sand_game_get_side (game, i), kind);
  g_array_append_val (scores, score);
}

/* The two parts of count_places(), for a playtest. */
static void
list_objectives (SandGame *game, GArray *scores)
{
  add_objective (scores, game, _ ("Parishes held"), KIND_PARISH);
  add_objective (scores, game, _ ("Strategic points held"), KIND_POINT);
}

static SandValue *
derive_points (SandEntity *side)
{
  return sand_value_new_int (count_places (SAND_SIDE (side)));
}

/* The one faction with the most parishes and points, once the campaign is over. */
static SandValue *
derive_winner (SandEntity *game)
{
  SandSide *best = NULL;
  int most = -1;

  for (guint i = 0; sand_get_boolean (game, KEY_OVER) && i < sand_game_get_n_sides (SAND_GAME (game)); i++)
    {
      int places = count_places (sand_game_get_side (SAND_GAME (game), i));

      if (places >= most)
        best = places > most ? sand_game_get_side (SAND_GAME (game), i) : NULL;
      most = MAX (most, places);
    }

  return best != NULL ? sand_value_new_text (sand_get_id (best)) : NULL;
}

static SandValue *
derive_result (SandEntity *game)
{
  g_autoptr (SandValue) winner = derive_winner (SAND_ENTITY (game));

  return sand_get_boolean (game, KEY_OVER) ? sand_value_new_choice (results, winner == NULL) : NULL;
}

static const SandProperty game_properties[] = {
  { "week", N_ ("Week"), .type = SAND_VALUE_INTEGER, .flags = SAND_PUBLIC, .initial = "1", .min = 1,
    .max = 100000 },
  { "initiative", N_ ("Initiative"), N_ ("The faction that holds the story, and chooses the missions."),
    SAND_VALUE_SIDE, .flags = SAND_PUBLIC },
  { "month-ends", N_ ("Last Week of the Month"), .type = SAND_VALUE_INTEGER,
    .flags = SAND_PUBLIC | SAND_MINOR, .min = 1 },
  { "last-week", N_ ("Last Week"),
    N_ ("The campaign ends after it. Left out, it goes on until the umpire ends it."), SAND_VALUE_INTEGER,
    .flags = SAND_PUBLIC | SAND_MINOR, .min = 1 },
  { "turn", N_ ("Week"), N_ ("A scenario’s events count weeks as turns."), SAND_VALUE_INTEGER,
    .flags = SAND_PUBLIC | SAND_INTERNAL, .derive = derive_turn },
  { "result", N_ ("Result"), .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC | SAND_MINOR, .choices = results,
    .derive = derive_result },
  { "winner", N_ ("Winner"), .type = SAND_VALUE_SIDE, .flags = SAND_PUBLIC | SAND_MINOR,
    .derive = derive_winner },
  {},
};

static const SandProperty side_properties[] = {
  { "points", N_ ("Parishes and Points Held"), .type = SAND_VALUE_INTEGER, .flags = SAND_PUBLIC,
    .derive = derive_points },
  {},
};

static const SandProperty house_rules[] = {
  { "weekly-initiative", N_ ("Weekly Initiative"), N_ ("The initiative is rolled afresh every week (C1)."),
    SAND_VALUE_BOOLEAN, .flags = SAND_PUBLIC, .initial = "false" },
  {},
};

void
campaign_check_calendar (SandResolution *r, SandPiece *piece)
{
  SandGame *game = sand_resolution_get_game (r);

  sand_require (r, sand_get_int (game, KEY_WEEK) <= sand_get_int (game, KEY_MONTH_ENDS), "C7 T",
                N_ ("The month’s end comes first."));
}

static void
begin_week (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);

  if (sand_house_rule (game, HOUSE_RULE_WEEKLY_INITIATIVE))
    sand_set (r, game, KEY_INITIATIVE, NULL);
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    campaign_clear_orders (r, sand_game_get_side (game, i));
}

static void
say_over (SandResolution *r)
{
  sand_announce_as (r, SAND_WEIGHT_EVENT, "C1 S", N_ ("The last week is over, and the campaign with it"));
}

void
campaign_begin_week (SandResolution *r)
{
  static const SandTurn week = {
    .count = KEY_WEEK, .last = KEY_LAST_WEEK, .begin = begin_week, .say_over = say_over
  };

  campaign_give_up_mission (r);
  sand_next_turn (r, &week);
}

static void
check_next (SandResolution *r, SandPiece *piece)
{
  campaign_check_calendar (r, piece);
  campaign_require_mission_settled (r);
}

static void
next (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);

  sand_headline (r, N_ ("Week {week} draws to a close"), sand_get_int (game, KEY_WEEK));
  campaign_begin_week (r);
}

/* C1: those who tie for the highest roll again. */
static void
roll_initiative (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  g_autoptr (GPtrArray) leaders = g_ptr_array_new ();

  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    g_ptr_array_add (leaders, sand_game_get_side (game, i));

  while (leaders->len > 1)
    {
      g_autoptr (GPtrArray) rollers = leaders;
      int best = 0;

      leaders = g_ptr_array_new ();
      for (guint i = 0; i < rollers->len; i++)
        {
          int roll = sand_roll_sum (r, rollers->pdata[i], "C1 T", N_ ("Initiative"), 1, 10);

          if (roll > best)
            g_ptr_array_set_size (leaders, 0);
          if (roll >= best)
            g_ptr_array_add (leaders, rollers->pdata[i]);
          best = MAX (best, roll);
        }
      if (leaders->len > 1)
        sand_explain (r, "C1 R", N_ ("A tie on {roll}, so they roll again"), best);
    }

  sand_set_reference (r, game, KEY_INITIATIVE, leaders->pdata[0]);
  sand_headline (r, N_ ("{side} seizes the initiative"), SAND_SIDE (leaders->pdata[0]));
}

static void
check_initiative (SandResolution *r, SandPiece *piece)
{
  SandSide *holder = sand_get_side (sand_resolution_get_game (r), KEY_INITIATIVE);

  sand_require (r, holder == NULL, "C1 R", N_ ("{side} holds the story until it loses a battle."), holder);
}

static const SandAction actions[] = {
  { "initiative", N_ ("Roll for Initiative"), N_ ("Find out which faction holds the story."), 'i',
    .check = check_initiative, .run = roll_initiative },
  { "next", N_ ("Next Week"), N_ ("Close the week."), .check = check_next, .run = next },
};

static void
prepare (SandResolution *r, SandEntity *entity)
{
  if (SAND_IS_GAME (entity) && !sand_has (entity, KEY_MONTH_ENDS))
    sand_set_int (r, entity, KEY_MONTH_ENDS,
                  (sand_get_int (entity, KEY_WEEK) + CAMPAIGN_WEEKS_IN_MONTH - 1) / CAMPAIGN_WEEKS_IN_MONTH
                    * CAMPAIGN_WEEKS_IN_MONTH);
}

static void
define (SandRules *rules)
{
  static const SandChapter chapter = { .prepare = prepare,
                                       .prompt = campaign_prompt,
                                       .report = campaign_report };

  sand_rules_add_properties (rules, SAND_SCOPE_GAME, game_properties);
  sand_rules_add_properties (rules, SAND_SCOPE_HOUSE_RULES, house_rules);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    sand_rules_add_action (rules, &actions[i]);
  campaign_add_city (rules);
  campaign_add_exploring (rules);
  campaign_add_ledger (rules);
  campaign_add_orders (rules);
  campaign_add_missions (rules);
  campaign_add_musters (rules);
  campaign_add_pending_battles (rules);
  campaign_add_battles (rules);
  campaign_add_staging (rules);
  campaign_add_month_end (rules);
  campaign_add_equipment (rules);
  campaign_add_knowledge (rules);
  sand_rules_set_dispatch (rules, campaign_write_dispatch);
  sand_rules_set_strategy (rules, &campaign_strategy);
  sand_rules_set_objectives (rules, list_objectives);
  sand_rules_add_properties (rules, SAND_SCOPE_SIDE, side_properties);
  sand_rules_add_chapter (rules, &chapter);
}

const SandRulebook sand_campaign_book = {
  .name = "campaign",
  .title = N_ ("The City Campaign"),
  .credit = N_ ("A club’s city campaign for A Very British Civil War, author not named"),
  .define = define,
  .reports = N_ ("Ledgers"),
  .stage = campaign_stage,
  .recall = campaign_recall,
};
