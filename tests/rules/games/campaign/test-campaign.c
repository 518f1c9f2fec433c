/* The city campaign, C1 to C11.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-random-player.h"
#include "sand-test.h"

#define assert_side(game, id, name, expected) assert_value (sand_game_lookup_side (game, id), name, expected)

/* No disease, and two recruits in each of two parishes. */
#define QUIET_MONTH "month-end --force --dice 1,1,2,2"

static void
assert_odds (SandGame *game, const char *command, const char *outcome, double expected)
{
  g_autoptr (SandOdds) odds = test_odds (game, command);

  g_assert_true (odds->exact);
  g_assert_cmpfloat_with_epsilon (test_chance (odds, outcome), expected, 1e-9);
}

static char *
dup_reports (SandView *view)
{
  g_autoptr (GPtrArray) reports = sand_reports_new (view);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < reports->len; i++)
    {
      SandReport *report = reports->pdata[i];

      for (guint row = 0; row < report->rows->len; row++)
        {
          g_autofree char *cells = g_strjoinv ("|", report->rows->pdata[row]);

          g_string_append_printf (text, "%s: %s\n", report->title, cells);
        }
    }

  return g_string_free (text, FALSE);
}

static void
test_c1_the_story_passes_to_the_winner (void)
{
  g_autoptr (SandGame) game = test_game ("campaign");

  test_objects (game, "C1", "mission text=Raid");
  test_do (game, "initiative --dice 7,7,3,9");
  assert_value (game, "initiative", "council");
  test_objects (game, "C1", "initiative");
  test_do (game, "next");
  test_do (game, "battle attacker=council defender=league");
  test_do (game, "battle attacker=council defender=league winner=council");
  assert_value (game, "initiative", "council");
  test_do (game, "battle attacker=council defender=league winner=league");
  assert_value (game, "initiative", "league");
  test_do (game, "explore piece=docks");
  test_do (game, "battle attacker=league defender=docks winner=docks");
  assert_value (game, "initiative", "");
}

static void
test_c1_weekly_initiative (void)
{
  g_autoptr (SandGame) game = test_game ("campaign");

  test_do (game, "set weekly-initiative=true");
  test_do (game, "initiative");
  test_do (game, "next");
  assert_value (game, "week", "2");
  assert_value (game, "initiative", "");
}

static void
test_c2_a_tenth_stay_at_home (void)
{
  g_autoptr (SandGame) game = test_game ("campaign");

  test_objects (game, "C2", "muster side=council men=101");
  test_objects (game, "C2", "muster side=council men=91");
  test_do (game, "muster side=council men=90");
  test_objects (game, "C2", "battle attacker=council defender=league attacker-killed=91");
}

static void
test_c3_a_result_moves_men_and_ground (void)
{
  g_autoptr (SandGame) game = test_game ("campaign");

  test_do (game, "set piece=pumps parish=mills");
  test_do (game, "add kind=equipment id=gun side=league");
  test_refuses (game, "two different", "battle attacker=league defender=minster");
  test_refuses (game, "not in this battle", "battle attacker=league defender=council winner=docks");
  test_objects (game, "C3", "battle attacker=league defender=council taken=mills");
  test_do (
    game,
    "battle attacker=league defender=council winner=league taken=mills lost=gun attacker-killed=4 attacker-light=5 defender-killed=10 defender-heavy=20");
  assert_side (game, "league", "fit", "210");
  assert_side (game, "league", "captures", "70");
  assert_side (game, "council", "fit", "0");
  assert_side (game, "council", "wounded", "20");
  assert_side (game, "council", "corrections", "0");
  assert_piece (game, "pumps", "side", "league");
  assert_piece (game, "gun", "lost", "true");
}

static void
test_c4_points_change_hands (void)
{
  g_autoptr (SandGame) game = test_game ("campaign");

  test_do (game, "hand-over piece=pumps side=league");
  assert_odds (game, "disease side=league", "none", 0.89);
  assert_odds (game, "disease side=council", "none", 0.79);
  test_do (game, "end");
  assert_value (game, "winner", "league");
}

static void
test_c5_exploring (void)
{
  static const int people[] = { 250, 375, 500, 625, 750, 875, 1000, 1125, 1250, 1500 };
  g_autoptr (SandGame) game = test_game ("campaign");

  for (int face = 1; face <= 10; face++)
    {
      test_do (game, "explore piece=docks --dice %d", face);
      g_assert_cmpint (sand_get_int (test_piece (game, "docks"), sand_key_named ("population")), ==,
                       people[face - 1]);
      g_assert_cmpint (sand_get_int (test_piece (game, "docks"), sand_key_named ("fit")), ==,
                       people[face - 1] / 10);
      test_objects (game, "C5", "explore piece=docks");
      sand_history_undo (sand_game_get_history (game));
    }
}

static void
test_c6_a_militia_draws_two_secret_cards (void)
{
  static const char *const draws[][3] = { { "4D,QS", "wealth", "ruthless" },
                                          { "2C,AC", "violence", "war-leader" },
                                          { "KH,JH", "fellowship", "wise" },
                                          { "AS,KD", "power", "selfish" },
                                          { "AS,10D", "power", "" } };
  g_autoptr (SandGame) game = test_game ("campaign");
  g_autoptr (SandView) table = sand_view_new_for_table (game);

  test_objects (game, "C6", "explore piece=docks --dice 1,QS,QS");
  for (guint i = 0; i < G_N_ELEMENTS (draws); i++)
    {
      g_autofree char *reports = NULL;

      test_do (game, "explore piece=docks --dice 10,%s", draws[i][0]);
      assert_piece (game, "docks", "motive", draws[i][1]);
      assert_piece (game, "docks", "leader-trait", draws[i][2]);
      reports = dup_reports (table);
      g_assert_null (strstr (reports, "motive"));
      g_assert_false (sand_view_reveals (table, test_piece (game, "docks"), sand_key_named ("motive")));
      sand_history_undo (sand_game_get_history (game));
    }

  test_do (game, "set piece=docks side=league");
  g_assert_cmpuint (test_count_rolls (test_do (game, "explore piece=docks")), ==, 1);
}

static void
test_c7_disease (void)
{
  static const char *const diseases[] = { "none", "dysentery", "cholera", "pneumonia", "typhus", "plague" };
  static const double chances[] = { 0.79, 0.06, 0.05, 0.05, 0.04, 0.01 };
  g_autoptr (SandGame) game = test_game ("campaign");

  for (guint i = 0; i < G_N_ELEMENTS (diseases); i++)
    assert_odds (game, "disease side=league", diseases[i], chances[i]);

  g_assert_cmpstr (test_do (game, "disease side=league --dice 96,4,11")->outcome, ==, "typhus");
  assert_side (game, "league", "fit", "134");
  assert_side (game, "league", "wounded", "11");

  test_do (game, "set piece=minster fit=5");
  test_do (game, "disease side=league --dice 96,4,11");
  assert_side (game, "league", "dead", "8");
  assert_side (game, "league", "wounded", "12");
}

static void
test_c7_losses_go_by_largest_remainder (void)
{
  g_autoptr (SandGame) game = test_game ("campaign");

  /* Ten men over 149 and 51 are 7.45 and 2.55. */
  test_do (game, "set piece=docks side=league fit=51");
  test_do (game, "disease side=league --dice 80,10");
  assert_piece (game, "minster", "fit", "142");
  assert_piece (game, "docks", "fit", "48");
}

static void
test_c8_health_works_add_up (void)
{
  g_autoptr (SandGame) game = test_game ("campaign");

  g_assert_cmpstr (test_do (game, "disease side=council --dice 100,12")->outcome, ==, "cholera");
  assert_side (game, "council", "wounded", "12");
  test_do (game, "add kind=point side=council facility=infirmary");
  assert_odds (game, "disease side=council", "none", 1);
}

static void
test_c9_recruits (void)
{
  g_autoptr (SandGame) game = test_game ("campaign");

  test_do (game, "recruit piece=minster --dice 13");
  assert_side (game, "league", "fit", "162");
  test_do (game, "set piece=mills population=105");
  test_do (game, "recruit piece=mills --dice 13");
  assert_side (game, "council", "recruits", "5");
  test_do (game, "explore piece=docks");
  test_objects (game, "C9", "recruit piece=docks");
}

static void
test_c10_equipment (void)
{
  g_autoptr (SandGame) game = test_game ("campaign");

  assert_side (game, "league", "equipment-rolls", "2");
  assert_odds (game, "equip side=league class=rare", "found", 0.11);
  assert_odds (game, "equip side=league class=common", "found", 0.41);
  g_assert_cmpstr (test_do (game, "equip side=league class=scarce --dice 79")->outcome, ==, "nothing");
  test_do (game, "equip side=league class=scarce --dice 80");
  assert_piece (game, "league-equipment", "class", "scarce");
  assert_side (game, "league", "fit", "149");
  test_objects (game, "C10", "equip side=league");

  test_do (game, QUIET_MONTH);
  assert_side (game, "league", "equipment-rolls", "3");
  sand_history_undo (sand_game_get_history (game));
  test_do (game, "set equipment-once=true");
  test_do (game, QUIET_MONTH);
  assert_side (game, "league", "equipment-rolls", "1");
}

static void
test_c11_the_wounded_return (void)
{
  g_autoptr (SandGame) game = test_game ("campaign");

  test_do (game, "battle attacker=league defender=council attacker-light=7 attacker-heavy=3");
  test_objects (game, "C7", "month-end");
  for (int week = 1; week < 4; week++)
    test_do (game, "next");
  test_do (game, "month-end --dice 80,5,1,2,2");
  assert_value (game, "week", "5");
  assert_side (game, "league", "wounded", "8");
  assert_side (game, "league", "fit", "143");

  for (int week = 5; week < 9; week++)
    test_do (game, "next");
  test_objects (game, "C7", "next");
  test_do (game, "month-end --dice 1,1,2,2");
  assert_value (game, "week", "9");
  assert_side (game, "league", "wounded", "0");
  assert_side (game, "league", "fit", "153");
}

static void
test_the_books_show_every_entry (void)
{
  g_autoptr (SandGame) game = test_game ("campaign");
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);
  g_autofree char *state = NULL, *books = NULL;

  test_do (game, "battle attacker=league defender=council winner=league attacker-killed=9 attacker-heavy=3");
  test_do (game, "next");
  test_do (game, "correct side=league men=4 text=miscounted");
  state = test_state (game);
  books = dup_reports (view);

  test_assert_state (game, state);
  assert_contains (books,
                   "Fit Men by Week: 0|149|100\nFit Men by Week: 1|137|100\nFit Men by Week: 2|141|100\n");
  assert_contains (books, "The Balance: The League|149|0|0|9|4|141|3\n");
  assert_contains (books, "The League|3|Heavy wounds|End of week 8\n");
  assert_contains (books, "Ledger of the League: 1|The League defeats the Workers' Council|−9|140\n");
  assert_contains (books, "miscounted|4|144\n");
}

/* With no rulings, every man must be accounted for by a rule. */
static void
test_years_of_campaign_reconcile (void)
{
  g_autoptr (SandScenario) scenario = test_scenario ("city-at-war");
  int dead = 0, captures = 0;

  for (guint seed = 1; seed <= 12; seed++)
    {
      g_autoptr (SandGame) game = test_start (scenario, seed);
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);

      test_do (game, "set last-week=156");
      while (test_play_at_random (game, random))
        for (guint i = 0; i < sand_game_get_n_sides (game); i++)
          {
            SandSide *side = sand_game_get_side (game, i);

            dead += sand_get_int (side, sand_key_named ("dead")) > 0;
            captures += sand_get_int (side, sand_key_named ("captures")) != 0;
            g_assert_cmpint (sand_get_int (side, sand_key_named ("starting-men"))
                               + sand_get_int (side, sand_key_named ("recruits"))
                               + sand_get_int (side, sand_key_named ("captures"))
                               - sand_get_int (side, sand_key_named ("dead")),
                             ==,
                             sand_get_int (side, sand_key_named ("fit"))
                               + sand_get_int (side, sand_key_named ("wounded")));
          }

      assert_value (game, "week", "156");
    }

  g_assert_cmpint (dead, >, 0);
  g_assert_cmpint (captures, >, 0);
}

static void
test_random_campaigns_undo_and_reopen (void)
{
  test_random_games ("city-at-war", 3);
}

static void
test_c2_a_mustered_mission_is_not_dropped (void)
{
  g_autoptr (SandGame) game = test_game ("campaign");

  test_do (game, "initiative --dice 9,3");
  test_do (game, "muster side=league men=40");
  test_do (game, "mission target=mills");
  assert_side (game, "league", "mustered", "40");
  test_objects (game, "C2", "mission target=docks");
  test_objects (game, "C2", "next");
  test_do (game, "explore piece=docks");
  test_objects (game, "C2", "battle attacker=council defender=docks");
  test_do (game, "set week=4");
  test_objects (game, "C2", "month-end");

  g_assert_true (test_says (test_do (game, "mission target=docks --force"), "without a battle"));
  assert_side (game, "league", "mustered", "");
}

static void
test_c3_a_taken_militia_brings_its_wounded (void)
{
  g_autoptr (SandGame) game = test_game ("campaign");
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);
  g_autofree char *before = NULL, *after = NULL;

  test_do (game, "explore piece=docks --dice 3,2S,3S");
  test_do (game, "battle attacker=league defender=docks defender-light=8");
  before = dup_reports (view);
  assert_contains (before, " Militia|8|Light wounds|End of week 4");

  test_do (game, "hand-over piece=docks side=league");
  after = dup_reports (view);
  assert_contains (after, "The Wounded: The League, from the militia of ");
  assert_side (game, "league", "wounded", "8");
  assert_side (game, "league", "captures", "50");

  test_do (game, "month-end --force --dice 1,1,2,2,2");
  assert_side (game, "league", "wounded", "0");
  assert_side (game, "league", "captures", "50");
  assert_side (game, "league", "corrections", "0");
}

static void
test_c10_unspent_rolls_get_a_reminder (void)
{
  g_autoptr (SandGame) game = test_game ("campaign");
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);
  g_autoptr (SandPrompt) prompt = NULL;

  test_do (game, "set week=4");
  prompt = sand_prompt_new (view);
  g_assert_cmpstr (g_array_index (prompt->gauges, SandGauge, prompt->gauges->len - 1).text, ==,
                   "4 equipment rolls are about to lapse");
  g_assert_true (test_says (test_do (game, "month-end"), "The League has 2 unspent equipment rolls"));
}

static void
test_a_result_is_never_taken_on_defaults (void)
{
  g_autoptr (SandGame) game = test_game ("campaign");

  g_assert_true (sand_rules_lookup_action (sand_game_get_rules (game), "battle")->flags
                 & SAND_ACTION_DECIDES);
  g_assert_true (sand_rules_lookup_action (sand_game_get_rules (game), "equip")->flags & SAND_ACTION_DECIDES);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/campaign/c1-the-story-passes-to-the-winner", test_c1_the_story_passes_to_the_winner);
  g_test_add_func ("/campaign/c1-weekly-initiative", test_c1_weekly_initiative);
  g_test_add_func ("/campaign/c2-a-tenth-stay-at-home", test_c2_a_tenth_stay_at_home);
  g_test_add_func ("/campaign/c3-a-result-moves-men-and-ground", test_c3_a_result_moves_men_and_ground);
  g_test_add_func ("/campaign/c4-points-change-hands", test_c4_points_change_hands);
  g_test_add_func ("/campaign/c5-exploring", test_c5_exploring);
  g_test_add_func ("/campaign/c6-a-militia-draws-two-secret-cards", test_c6_a_militia_draws_two_secret_cards);
  g_test_add_func ("/campaign/c7-disease", test_c7_disease);
  g_test_add_func ("/campaign/c7-losses-go-by-largest-remainder", test_c7_losses_go_by_largest_remainder);
  g_test_add_func ("/campaign/c8-health-works-add-up", test_c8_health_works_add_up);
  g_test_add_func ("/campaign/c9-recruits", test_c9_recruits);
  g_test_add_func ("/campaign/c10-equipment", test_c10_equipment);
  g_test_add_func ("/campaign/c11-the-wounded-return", test_c11_the_wounded_return);
  g_test_add_func ("/campaign/the-books-show-every-entry", test_the_books_show_every_entry);
  g_test_add_func ("/campaign/years-of-campaign-reconcile", test_years_of_campaign_reconcile);
  g_test_add_func ("/campaign/random-campaigns-undo-and-reopen", test_random_campaigns_undo_and_reopen);

  g_test_add_func ("/campaign/C2/a-mustered-mission-is-not-dropped",
                   test_c2_a_mustered_mission_is_not_dropped);
  g_test_add_func ("/campaign/C3/a-taken-militia-brings-its-wounded",
                   test_c3_a_taken_militia_brings_its_wounded);
  g_test_add_func ("/campaign/C3/a-result-is-never-taken-on-defaults",
                   test_a_result_is_never_taken_on_defaults);
  g_test_add_func ("/campaign/C10/unspent-rolls-get-a-reminder", test_c10_unspent_rolls_get_a_reminder);
  return g_test_run ();
}
