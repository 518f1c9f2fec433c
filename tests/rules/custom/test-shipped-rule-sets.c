/* The rule sets that come with the program, and the scenarios and templates that name them.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-player.h"
#include "sand-rules-title.h"
#include "sand-shipped-rule-sets.h"
#include "sand-standing.h"
#include "sand-telling-rolls.h"
#include "sand-test.h"

#define N_GAMES 4
#define NAMING(name) "title: T\nrules: custom\nrule-set: " name "\nsides: [{id: red}, {id: blue}]\n"

static char *
dup_scenario_for (const char *rule_set)
{
  g_auto (GStrv) names = sand_scenario_list_shipped ();
  g_autofree char *line = g_strdup_printf ("\nrule-set: %s\n", rule_set);

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autoptr (SandScenario) scenario = sand_scenario_load (names[i], NULL, NULL);

      if (strstr (sand_scenario_get_text (scenario), line) != NULL)
        return g_strdup (names[i]);
    }
  g_error ("No shipped scenario names “%s”", rule_set);
}

static void
assert_sound (const char *text)
{
  g_autoptr (SandScenario) scenario = sand_scenario_new ("test", text);
  g_autoptr (SandProblems) problems = sand_problems_new ("test");
  g_autoptr (SandGame) game = NULL;

  sand_scenario_play_examples (scenario, SAND_SEVERITY_ERROR);
  game = sand_scenario_start (scenario, 1, problems);
  for (guint i = 0; i < sand_problems_get_length (problems); i++)
    g_test_fail_printf ("%s", sand_problems_get (problems, i)->message);
  g_assert_nonnull (game);
}

static void
test_it_has_a_page_a_template_and_examples_that_come_out (gconstpointer name)
{
  g_autofree char *rules = sand_shipped_rule_set_dup_text (name),
                  *title = sand_shipped_rule_set_dup_title (name);
  g_autofree char *file = g_strdup_printf ("games/%s.md", (const char *) name);
  g_autofree char *page = sand_text_load_shipped (file), *template = sand_scenario_dup_template (name);
  g_autofree char *copied = sand_shipped_rule_set_write_into (template);

  assert_contains (rules, "\nexamples:\n");
  assert_contains (page, title);
  assert_sound (template);
  assert_contains (copied, "\n  examples:\n");
  assert_sound (copied);
}

/* It takes the two sides by turns. */
static void
test_its_automatic_player_beats_the_random_one (gconstpointer name)
{
  g_autofree char *shipped = dup_scenario_for (name);
  g_autoptr (SandScenario) scenario = test_scenario (shipped);
  guint wins = 0;

  for (guint seed = 1; seed <= N_GAMES; seed++)
    {
      g_autoptr (SandGame) game = test_start (scenario, seed);
      g_autoptr (SandValue) winner = NULL;

      g_assert_true (sand_play_out (game, ~(1U << seed % 2), TRUE, NULL));
      winner = sand_dup (game, sand_key_named ("winner"));
      wins +=
        g_strcmp0 (sand_value_get_text (winner), sand_get_id (sand_game_get_side (game, seed % 2))) == 0;
    }
  g_assert_cmpuint (wins, >, N_GAMES * 2 / 3);
}

static void
test_a_misspelt_name_gets_a_suggestion (void)
{
  g_autofree char *problems = test_problems (NAMING ("ancient"));

  assert_contains (problems, "test:3:11: error: There is no rule set “ancient”");
  assert_contains (problems, "“ancients”");
}

static void
test_a_file_beside_the_scenario_comes_first (void)
{
  g_autofree char *rules = test_path ("ancients"), *path = test_path ("ours.scenario.yaml");
  g_autoptr (SandScenario) scenario =
    sand_scenario_new (path, NAMING ("ancients") "pieces: [{id: a, kind: ogre}]");
  g_autoptr (SandGame) game = NULL;

  g_assert_true (g_file_set_contents (rules, "kinds: [{id: ogre}]", -1, NULL));
  game = test_start (scenario, 1);
  g_assert_nonnull (test_piece (game, "a"));
}

static void
test_a_copy_keeps_comments_and_line_ends (void)
{
  g_autofree char *copied = sand_shipped_rule_set_write_into (
    "title: T\r\nrule-set: 'ancients' # ours\r\nrules: custom\r\nsides: [{id: red}, {id: blue}]\r\n");

  g_assert_true (g_str_has_prefix (copied, "title: T\r\nrule-set: # ours\r\n  # "));
  g_assert_false (g_regex_match_simple ("[^\r]\n", copied, G_REGEX_NEWLINE_LF, 0));
  assert_sound (copied);
  g_assert_null (sand_shipped_rule_set_write_into (NAMING ("ours.yaml")));
}

static void
test_an_army_that_breaks_ends_the_game_and_is_scored (void)
{
  g_autoptr (SandGame) game = test_game ("plain-of-herons");

  test_do (game, "set side=king resolve=2");
  test_do (game, "set piece=lancers cohesion=0");
  assert_value (game, "over", "false");
  test_do (game, "set piece=riders cohesion=0");
  assert_value (game, "over", "true");
  assert_value (game, "winner", "city");
}

static void
test_pins_show_as_markers (void)
{
  g_autoptr (SandGame) game = test_game ("orchard-farm");
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);
  SandStanding standing;

  test_do (game, "set piece=one pins=3");
  standing = sand_view_read_standing (view, test_piece (game, "one"));
  g_assert_cmpstr (standing.markers, ==, "Pins 3");
  sand_standing_clear (&standing);
  g_assert_cmpint (sand_view_get_look (view, test_piece (game, "two")).markers, ==, 0);
}

static void
test_a_leader_follows_his_formation (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    "title: T\nrules: custom\nsides: [{id: red}, {id: blue}]\nmap: {size: [60, 60]}\n"
    "rule-set: {kinds: [{id: foot}, {id: chief, symbol: leader, move: 30}]}\npieces:\n"
    "- {id: chief, side: red, kind: chief, group: A, at: [50, 50]}\n"
    "- {side: red, kind: foot, group: A, at: [25, 40]}\n- {side: red, kind: foot, group: A, at: [35, 40]}\n"
    "- {side: red, kind: foot, group: B, at: [5, 55]}\n- {side: blue, kind: foot, at: [30, 5]}\n");

  test_do (game, "autoplay side=red");
  g_assert_cmpfloat (
    sand_point_distance (sand_get_point (test_piece (game, "chief"), KEY_AT), (SandPoint){ 30, 44 }), <,
    0.01);
}

static void
test_a_rule_set_gives_the_game_its_title_and_its_markers (void)
{
  g_autoptr (SandGame) game = test_game ("plain-of-herons");
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);
  g_autoptr (SandPrompt) prompt = sand_prompt_new (view);
  GPtrArray *facts = g_array_index (prompt->strips, SandStrip, 0).facts;

  g_assert_cmpstr (sand_game_get_rules_title (game), ==, "Ancient Battles");
  g_assert_cmpuint (facts->len, ==, 2);
  g_assert_cmpstr (facts->pdata[1], ==, "Resolve: 6");
}

static void
test_moves_that_nobody_reports_draw_no_reminder (void)
{
  for (int follows = 0; follows < 2; follows++)
    {
      g_autoptr (SandGame) game = test_game ("heights-of-aldern");

      if (!follows)
        test_do (game, "set follow-map=false");
      test_do (game, "order piece=130 --dice 9");
      g_assert_cmpint (test_says (test_do (game, "next"), "5 units did not use all their goes"), ==, follows);
    }
}

static void
test_the_board_shows_granted_moves_and_the_history_a_joint_volley_s_hits (void)
{
  g_autoptr (SandGame) game = test_game ("heights-of-aldern");
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);
  g_autoptr (GPtrArray) rolls = NULL;

  test_do (game, "set follow-map=false");
  test_do (game, "order piece=130 --dice 9");
  g_assert_cmpfloat (sand_view_get_look (view, test_piece (game, "guards-1")).move, ==, 2 * 5);
  test_do (game, "next");
  rolls =
    sand_view_dup_telling_rolls (view, test_do (game, "fire pieces=131,132 target=231 range=5 --dice 2,1"));
  g_assert_cmpint (((SandRoll *) rolls->pdata[0])->result, ==, 2);
}

static char *
dup_reports (SandGame *game, const char *audience)
{
  g_autoptr (SandView) view = sand_view_new_by_name (game, audience, NULL);
  g_autoptr (GPtrArray) reports = sand_reports_new (view);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < reports->len; i++)
    {
      const SandReport *report = reports->pdata[i];

      for (guint row = 0; row < report->rows->len; row++)
        for (char **cell = report->rows->pdata[row]; *cell != NULL; cell++)
          g_string_append_printf (text, "%s|", *cell);
    }
  return g_string_free (text, FALSE);
}

static gboolean
blue_is_told (SandStep *step, SandGame *game, const char *words)
{
  g_autoptr (SandView) view = sand_view_new_by_name (game, "blue-general", NULL);
  g_autoptr (SandStep) told = sand_view_dup_own_step (view, step);

  return test_says (told, words);
}

static void
test_a_general_cannot_read_a_report_before_it_comes (void)
{
  g_autoptr (SandGame) game = test_game ("morning-at-erlbach");

  g_assert_true (
    blue_is_told (test_do (game, "send-orders piece=harnau target=landwehr message=Dig"), game, "Dig"));
  g_assert_false (blue_is_told (
    test_do (game, "send-report piece=hussars target=harnau range=10 message=Guns --dice 4"), game, "Guns"));
  test_do (game, "next");
  test_do (game, "next");
  g_assert_true (blue_is_told (test_do (game, "next"), game, "Guns"));
}

static void
test_orders_to_an_enemy_are_no_attack (void)
{
  g_autoptr (SandGame) game = test_game ("morning-at-erlbach");

  test_do (game, "send-orders piece=harnau target=guards message=Yield --force");
  assert_piece (game, "harnau", "hidden-from", "red");
}

static void
test_each_side_reads_only_its_own_orders (void)
{
  g_autoptr (SandGame) game = test_game ("morning-at-erlbach");
  g_autofree char *ours = NULL, *theirs = NULL;

  g_assert_true (test_says (test_do (game, "send-orders piece=harnau target=landwehr message=Dig"),
                            "The message reads “Dig”"));
  ours = dup_reports (game, "blue");
  theirs = dup_reports (game, "red");
  /* The list of what is on its way would tell the sender when it arrives. */
  assert_contains (ours, "Grenadiers|");
  g_assert_null (strstr (ours, "Landwehr|Dig|"));
  assert_contains (theirs, "Carabiniers|");
  g_assert_null (strstr (theirs, "Landwehr"));
  g_assert_false (test_says (test_do (game, "next"), "did not attack"));
}

static void
test_the_working_says_how_it_rounds (void)
{
  g_autoptr (SandGame) game = test_game ("morning-at-erlbach");

  g_assert_true (test_says (test_do (game, "send-orders piece=harnau target=landwehr range=20 message=Dig"),
                            "÷ 12, rounded up)"));
}

static void
test_the_working_has_words_for_its_functions (void)
{
  static const char *const cases[][2] = {
    { "max(0, men - 7)", "(Men 5 − 7, but at least 0) = 0" },
    { "min(men, 3)", "(Men 5, but at most 3) = 3" },
    { "min(men, turn)", "(the lowest of Men 5, Turn 1) = 1" },
    { "round(men / 2)", "(Men 5 ÷ 2, rounded) = 3" },
    { "abs(2 - men)", "(2 − Men 5, without its sign) = 3" },
    { "sum(friends.men) + 1", "the total of friends’ men (5) + 1 = 6" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text =
        g_strdup_printf ("title: T\nrules: custom\nsides: [{id: red}]\n"
                         "pieces: [{id: a, side: red, kind: foot}, {id: b, side: red, kind: foot}]\n"
                         "rule-set:\n  kinds: [{id: foot}]\n  values: [{id: men, default: 5}]\n"
                         "  actions: [{id: act, steps: [{id: amount, is: '%s'}]}]\n",
                         cases[i][0]);
      g_autoptr (SandGame) game = test_game_from_text (text);

      g_test_message ("%s", cases[i][0]);
      g_assert_true (test_says (test_do (game, "act piece=a"), cases[i][1]));
    }
}

static void
test_only_rules_with_a_long_range_have_a_short_one (void)
{
  g_autoptr (SandGame) ancients = test_game ("plain-of-herons"), platoon = test_game ("orchard-farm");
  g_autoptr (SandView) old = sand_view_new_for_umpire (ancients), modern = sand_view_new_for_umpire (platoon);

  g_assert_cmpfloat (sand_view_get_reach (old, test_piece (ancients, "islanders")).long_range, ==, 10);
  g_assert_cmpfloat (sand_view_get_reach (old, test_piece (ancients, "islanders")).short_range, ==, 0);
  g_assert_cmpfloat (sand_view_get_reach (modern, test_piece (platoon, "badger")).short_range, ==, 18);
}

static void
test_a_mortar_reaches_what_it_cannot_see (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    "title: T\nrules: custom\nrule-set: platoon\nsides: [{id: attacker}, {id: defender}]\n"
    "map: {size: [48, 48], terrain: [{kind: wood, area: [[0, 15], [48, 15], [48, 30], [0, 30]]}]}\n"
    "pieces: [{id: tube, side: attacker, kind: mortar, at: [24, 5]},\n"
    "  {id: men, side: defender, kind: section, at: [24, 40]}]\n");
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);

  g_assert_cmpfloat (sand_view_get_reach (view, test_piece (game, "tube")).long_range, ==, 42);
  test_do (game, "next --dice 1");
  /* Unseen, the fours miss. */
  test_do (game, "bombard piece=tube target=men --dice 4/4/4/5,1");
  assert_piece (game, "men", "men", "7");
}

static void
test_only_a_leader_may_end_his_move_on_a_friend (void)
{
  g_autoptr (SandGame) game = test_game ("morning-at-erlbach");
  g_autoptr (SandRequest) request = test_request (game, "move piece=grenadiers to=20,24");
  g_autoptr (SandVerdict) verdict = NULL;

  test_do (game, "next");
  test_do (game, "set piece=landwehr at=20,24");
  test_do (game, "set piece=grenadiers at=20,28");
  test_do (game, "set piece=harnau at=16,24");
  verdict = sand_request_perform (request);
  g_assert_cmpstr (verdict->message, ==, "Grenadiers would end its move on top of Landwehr.");
  test_do (game, "move piece=harnau to=20,24");
  test_do (game, "move piece=grenadiers to=20,26");
}

static void
test_a_commander_is_not_offered_his_own_orders (void)
{
  g_autoptr (SandGame) game = test_game ("morning-at-erlbach");
  g_autoptr (SandRequest) request = test_request (game, "send-orders piece=harnau");
  g_autoptr (GPtrArray) receivers = sand_request_dup_candidates (request, ARG_TARGET);

  g_assert_cmpuint (receivers->len, ==, 6);
  g_assert_false (g_ptr_array_find (receivers, test_piece (game, "harnau"), NULL));
}

/* The attackers come from the west, and the defenders' stack is worth 4 + 3. */
static void
test_a_stack_defends_and_retreats_together (void)
{
  g_autoptr (SandGame) game = test_game_from_text (NAMING (
    "operational") "game: {phase: combat}\nmap: {hexes: ., stagger: odd-rows, size: [5, 3]}\npieces:\n"
                   "- {id: a, side: red, kind: infantry, fresh-attack: 14, at: [0, 1]}\n"
                   "- {id: y, side: blue, kind: infantry, at: [1, 1]}\n- {id: z, side: blue, kind: armour, at: [1, 1]}\n");

  test_do (game, "attack pieces=a target=y follow-up=advance --dice 5");
  assert_piece (game, "y", "at", "2,1");
  assert_piece (game, "y", "steps", "2");
  assert_piece (game, "z", "at", "2,1");
  assert_piece (game, "a", "at", "1,1");
}

static void
test_an_objection_can_be_in_the_rule_set_s_words (void)
{
  g_autoptr (SandGame) game = test_game ("orchard-farm");
  g_autoptr (SandRequest) request = test_request (game, "fire piece=heavy target=badger range=6");
  g_autoptr (SandVerdict) verdict = sand_request_perform (request);

  assert_contains (verdict->message, "Small arms cannot hurt a tank or an armoured car.");
}

static void
test_a_joint_attack_reads_plainly (void)
{
  g_autoptr (SandGame) game = test_game ("bridges-of-the-orva");
  g_autoptr (SandRequest) request =
    test_request (game, "attack pieces=guards,grenadiers target=north-bridge range=1");
  g_autoptr (SandVerdict) verdict = sand_request_perform (request);
  const SandAction *action = sand_request_get_action (request);
  int stacked = sand_action_find_argument (action, sand_key_named ("sum-enemies-defence-within-0-of-target"));

  g_assert_cmpstr (verdict->message, ==, "That belongs to the phase “Combat”.");
  g_assert_cmpstr (action->arguments[stacked].property.label, ==, "Others in the Hex");
}

static void
add_for (const char *name, const char *title, GTestDataFunc test)
{
  g_autofree char *path = g_strdup_printf ("/shipped-rule-sets/%s/%s", name, title);

  g_test_add_data_func_full (path, g_strdup (name), test, g_free);
}

int
main (int argc, char **argv)
{
  g_auto (GStrv) names = NULL;

  test_init (&argc, &argv);
  names = sand_list_shipped_rule_sets ();
  for (guint i = 0; names[i] != NULL; i++)
    {
      add_for (names[i], "has-a-page-a-template-and-examples-that-come-out",
               test_it_has_a_page_a_template_and_examples_that_come_out);
      add_for (names[i], "its-automatic-player-beats-the-random-one",
               test_its_automatic_player_beats_the_random_one);
    }
  g_test_add_func ("/shipped-rule-sets/a-misspelt-name-gets-a-suggestion",
                   test_a_misspelt_name_gets_a_suggestion);
  g_test_add_func ("/shipped-rule-sets/a-file-beside-the-scenario-comes-first",
                   test_a_file_beside_the_scenario_comes_first);
  g_test_add_func ("/shipped-rule-sets/a-copy-keeps-comments-and-line-ends",
                   test_a_copy_keeps_comments_and_line_ends);
  g_test_add_func ("/shipped-rule-sets/an-army-that-breaks-ends-the-game-and-is-scored",
                   test_an_army_that_breaks_ends_the_game_and_is_scored);
  g_test_add_func ("/shipped-rule-sets/pins-show-as-markers", test_pins_show_as_markers);
  g_test_add_func ("/shipped-rule-sets/a-leader-follows-his-formation", test_a_leader_follows_his_formation);
  g_test_add_func ("/shipped-rule-sets/a-rule-set-gives-the-game-its-title-and-its-markers",
                   test_a_rule_set_gives_the_game_its_title_and_its_markers);
  g_test_add_func ("/shipped-rule-sets/moves-that-nobody-reports-draw-no-reminder",
                   test_moves_that_nobody_reports_draw_no_reminder);
  g_test_add_func ("/shipped-rule-sets/the-board-shows-granted-moves-and-the-history-a-joint-volleys-hits",
                   test_the_board_shows_granted_moves_and_the_history_a_joint_volley_s_hits);
  g_test_add_func ("/shipped-rule-sets/an-objection-can-be-in-the-rule-sets-words",
                   test_an_objection_can_be_in_the_rule_set_s_words);
  g_test_add_func ("/shipped-rule-sets/each-side-reads-only-its-own-orders",
                   test_each_side_reads_only_its_own_orders);
  g_test_add_func ("/shipped-rule-sets/the-working-says-how-it-rounds", test_the_working_says_how_it_rounds);
  g_test_add_func ("/shipped-rule-sets/a-stack-defends-and-retreats-together",
                   test_a_stack_defends_and_retreats_together);
  g_test_add_func ("/shipped-rule-sets/the-working-has-words-for-its-functions",
                   test_the_working_has_words_for_its_functions);
  g_test_add_func ("/shipped-rule-sets/only-rules-with-a-long-range-have-a-short-one",
                   test_only_rules_with_a_long_range_have_a_short_one);
  g_test_add_func ("/shipped-rule-sets/a-mortar-reaches-what-it-cannot-see",
                   test_a_mortar_reaches_what_it_cannot_see);
  g_test_add_func ("/shipped-rule-sets/a-general-cannot-read-a-report-before-it-comes",
                   test_a_general_cannot_read_a_report_before_it_comes);
  g_test_add_func ("/shipped-rule-sets/orders-to-an-enemy-are-no-attack",
                   test_orders_to_an_enemy_are_no_attack);
  g_test_add_func ("/shipped-rule-sets/only-a-leader-may-end-his-move-on-a-friend",
                   test_only_a_leader_may_end_his_move_on_a_friend);
  g_test_add_func ("/shipped-rule-sets/a-commander-is-not-offered-his-own-orders",
                   test_a_commander_is_not_offered_his_own_orders);
  g_test_add_func ("/shipped-rule-sets/a-joint-attack-reads-plainly", test_a_joint_attack_reads_plainly);
  return g_test_run ();
}
