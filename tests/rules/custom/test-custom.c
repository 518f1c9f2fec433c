/* The club's own rules.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <glib/gstdio.h>

#include "sand-random-player.h"
#include "sand-test.h"

#define HEAD "title: T\nrules: custom\nsides: [{id: red}, {id: blue}]\n"
#define PIECES                                                                                               \
  "pieces: [{id: a, side: red, kind: foot, group: Left}, {id: b, side: red, kind: foot}, {id: z, side: blue, kind: foot}]\n"
#define KINDS "  kinds: [{id: foot, move: 6}]\n"
#define VALUES                                                                                               \
  "  values: [{id: men, type: track, default: 4}, {id: mood, type: choice, choices: [calm, wild]}]\n"
#define RULES(more) HEAD PIECES "rule-set:\n" KINDS VALUES "  " more "\n"

static void
assert_odds (SandGame *game, const char *command, const char *outcome, double expected)
{
  g_autoptr (SandOdds) odds = test_odds (game, command);

  g_assert_true (odds->exact);
  g_assert_cmpfloat_with_epsilon (test_chance (odds, outcome), expected, 1e-9);
}

static void
test_a_test_rolls_a_value_and_follows_its_modifiers (void)
{
  g_autoptr (SandGame) game = test_game ("crossroads");
  SandStep *step;

  test_do (game, "next");
  test_refuses (game, "cannot be", "volley piece=dragoons target=line");
  assert_odds (game, "volley piece=guards target=line range=5 in-sight=true cover=false", "stands", 5.0 / 16);

  test_do (game, "set piece=guards shaken=true");
  step = test_do (game, "volley piece=guards target=line range=6 in-sight=true cover=true --dice 2");
  assert_roll (step, 0, 2, 6);
  g_assert_true (test_says (step, "Long Range: −1"));
  assert_piece (game, "line", "strength", "4");
  assert_piece (game, "line", "shaken", "true");
  sand_history_undo (sand_game_get_history (game));
  assert_piece (game, "line", "strength", "6");
}

static void
assert_objects (SandGame *game, const char *words, const char *command)
{
  g_autoptr (SandRequest) request = test_request (game, command);
  g_autoptr (SandVerdict) verdict = sand_request_perform (request);

  g_assert_cmpint (verdict->type, ==, SAND_VERDICT_OBJECTION);
  assert_contains (verdict->message, words);
}

static void
test_phases_come_in_turn (void)
{
  g_autoptr (SandGame) game = test_game ("crossroads");

  assert_objects (game, "phase “Fire”", "volley piece=battery target=line");
  assert_objects (game, "turn of the Duchy", "move piece=line");
  test_do (game, "move piece=guards to=30,15");
  assert_piece (game, "guards", "at", "18,15");
  assert_objects (game, "had a go", "move piece=guards");
  test_do (game, "fortune --dice 2");
  assert_value (game, "rain", "true");

  test_do (game, "next");
  assert_objects (game, "out of range", "volley piece=guards target=line");
  assert_objects (game, "no target", "volley piece=guards target=fusiliers");
  for (int i = 1; i < 4; i++)
    test_do (game, "next");
  assert_value (game, "active-side", "republic");
  for (int i = 4; i < 8; i++)
    test_do (game, "next");
  assert_value (game, "turn", "2");
  assert_value (game, "rain", "false");
  for (int i = 8; i < 48; i++)
    test_do (game, "next");
  assert_value (game, "over", "true");
}

static void
test_a_table_looks_up_its_total (void)
{
  g_autoptr (SandGame) game = test_game ("crossroads");

  test_do (game, "set phase=melee follow-map=false");
  assert_odds (game, "charge piece=guards target=line range=1", "repulsed", 10.0 / 36);
  assert_odds (game, "charge piece=dragoons target=line range=1 flank=true", "overrun", 10.0 / 36);
  test_do (game, "charge piece=dragoons target=line range=1 --dice 11");
  assert_piece (game, "line", "status", "destroyed");
  test_do (game, "charge piece=guards target=levy range=1 --dice 5");
  assert_piece (game, "guards", "strength", "5");
  test_do (game, "set piece=guards acted=false");
  assert_objects (game, "“Shaken” rules out", "charge piece=guards target=levy range=1");

  /* A track mends no further than its full length. */
  test_do (game, "speech piece=guards --dice 6");
  test_do (game, "speech piece=guards --dice 6");
  assert_piece (game, "guards", "strength", "6");
  assert_objects (game, "needs “Nerve”", "speech piece=guards");
}

static void
test_a_deck_runs_down_and_is_shuffled_again (void)
{
  g_autoptr (SandGame) game = test_game ("crossroads");

  assert_odds (game, "fortune", "rumour", 1.0 / 9);
  test_do (game, "fortune --dice 4");
  assert_value (sand_game_lookup_side (game, "duchy"), "nerve", "1");
  test_objects (game, NULL, "fortune --dice 4");
  test_refuses (game, "to draw", "fortune --dice 40 --force");
  for (int i = 1; i < 9; i++)
    test_do (game, "fortune");
  assert_odds (game, "fortune", "quiet", 4.0 / 9);
}

static void
test_secrets_stay_out_of_the_working (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    HEAD PIECES
    "rule-set:\n" KINDS
    "  values: [{id: men, type: track, default: 4, seen-by: owner}]\n  tests: [{id: shoot, target: enemy, dice: men, need: 3, under: true, sides: 10, each-success: {change: target.men, by: -1}}]\n");
  g_autoptr (SandView) table = sand_view_new_for_table (game);
  SandStep *step;

  assert_odds (game, "shoot piece=a target=z", "4", 0.0081);
  step = test_do (game, "shoot piece=a target=z --dice 2");
  g_assert_true (sand_view_is_among (table, step->audience));
  for (guint i = 0; i < step->lines->len; i++)
    g_assert_false (sand_view_is_among (table, g_array_index (step->lines, SandLine, i).audience));
  g_assert_cmpint (sand_view_get_look (table, test_piece (game, "z")).full_strength, ==, 0);
}

static void
test_cards_drive_a_sequence (void)
{
  g_autoptr (SandGame) game = test_game_from_text (RULES ("sequence: {by: cards, turns: 2}"));

  test_objects (game, "B1", "move piece=a");
  test_do (game, "draw --dice 2H");
  test_do (game, "move piece=a");
  test_objects (game, "B1", "move piece=b");
  for (int i = 0; i < 2 * 51 + 1; i++)
    test_do (game, "next");
  assert_value (game, "turn", "2");
  assert_value (game, "cards-left", "52");
}

static void
test_chits_drive_a_sequence (void)
{
  g_autoptr (SandGame) game = test_game_from_text (RULES (
    "sequence: {by: chits, chits: [{id: left, side: red, group: Left}, {id: one, side: red, pieces: 1, copies: 2}, {id: tea}]}"));

  assert_objects (game, "Draw a chit", "move piece=a");
  test_do (game, "next --dice 1");
  assert_objects (game, "only Left", "move piece=b");
  test_do (game, "move piece=a");
  test_objects (game, NULL, "next --dice 1");
  test_do (game, "next --dice 2");
  assert_objects (game, "had a go", "move piece=a");
  test_do (game, "move piece=b");
  assert_value (game, "activations-left", "0");
  test_do (game, "next --dice 3");
  assert_value (game, "turn", "2");
  test_do (game, "next --dice 1");
  test_do (game, "move piece=a");
}

static void
test_boats_and_buildings_come_with_it (void)
{
  g_autoptr (SandGame) game = test_game ("crossroads");
  int sound = sand_get_int (test_piece (game, "mill"), sand_key_named ("structure"));

  test_do (game, "set follow-map=false");
  test_do (game, "load piece=mill cargo=line --force");
  test_do (game,
           "add kind=boat id=launch side=duchy propulsion=oars hull=wood length=6 beam=2 guns=guns,guns");
  test_do (game, "set phase=fire");
  assert_roll (test_do (game, "bombard piece=launch target=mill range=20 aim=structure --dice 3"), 0, 6, 5);
  g_assert_cmpint (sand_get_int (test_piece (game, "mill"), sand_key_named ("structure")), ==, sound - 6);
  assert_roll (test_do (game, "volley piece=battery target=mill range=5 --dice 1"), 0, 3, 5);
  assert_piece (game, "line", "strength", "5");
}

static void
test_faults_are_located (void)
{
  static const char *const faults[][2] = {
    { HEAD, "2:8: error: These rules need a “rule-set”" },
    { HEAD "rule-set: gone.yaml", "4:11: error: There is no rule set “gone.yaml”" },
    { HEAD "rule-set: {kinds: []}", "4:19: error: “kinds” cannot be empty" },
    { HEAD "rule-set: {kinds: [{id: boat}]}", "4:25: error: Sandtable uses the word “boat”" },
    { HEAD "rule-set: {kinds: [{id: a}, {id: A}]}", "4:34: error: Something else" },
    { HEAD "rule-set: {kinds: [{id: a, move: far}]}", "4:34: error:" },
    { HEAD "rule-set: {kinds: [{id: a, defaults: {x: 1}}]}", "4:39: error: The rule set has no value “x”" },
    { HEAD "rule-set: {kinds: [{id: a}], values: [{id: side}]}", "4:44: error: Sandtable uses" },
    { HEAD "rule-set: {kinds: [{id: a}], values: [{id: v, type: choice}]}", "4:39: error: “type: choice”" },
    { HEAD "rule-set: {kinds: [{id: a}], values: [{id: v, default: x}]}",
      "4:56: error: “v” must be a number" },
    { RULES ("tsets: []"), "8:3: error: “rule-set” has no key “tsets”. Did you mean “tests”" },
    { RULES ("tests: [{id: t}]"), "8:11: error: This part of “tests” needs “need”" },
    { RULES ("tests: [{id: t, need: man}]"),
      "8:25: error: The rule set has no value “man”. Did you mean “men”" },
    { RULES ("tests: [{id: t, need: mood}]"), "8:25: error: “need” takes a number" },
    { RULES ("tests: [{id: t, need: target.men}]"), "8:25: error: This has no target" },
    { RULES ("tests: [{id: t, need: side.men}]"), "8:25: error: “men” does not belong" },
    { RULES ("tests: [{id: load, need: 4}]"), "8:16: error: Sandtable uses" },
    { RULES ("tests: [{id: t, need: 4, by: fool}]"), "8:32: error: The rule set has no kind “fool”" },
    { RULES ("tests: [{id: t, need: 4, unless: mood=sad}]"), "8:41: error: “mood” cannot be “sad”" },
    { RULES ("tests: [{id: t, need: 4, each-success: {change: men}}]"), "8:42: error: A change needs" },

    { RULES ("decks: [{id: d, cards: {id: a, do: {destroy: piece}}}]"), "8:48: error: No piece does this" },
    { RULES ("sequence: {phases: [{id: p, allows: [mvoe]}]}"), "8:40: error: The rule set has no action" },
    { RULES ("sequence: {by: chits, chits: [{id: c, side: green}]}"), "3:8: error: The chit “c”" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autofree char *problems = test_problems (faults[i][0]);

      assert_contains (problems, faults[i][1]);
    }
}

static void
test_a_rule_set_in_its_own_file_is_embedded (void)
{
  g_autofree char *path = test_path ("a.scenario.yaml"), *rules = test_path ("club.yaml"),
                  *saved = test_path ("a.sandtable");
  g_autoptr (SandScenario) scenario = sand_scenario_new (path, HEAD PIECES "rule-set: club.yaml\n");
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);
  g_autofree char *missing = sand_scenario_dup_missing_rule_set (scenario);
  g_autoptr (SandGame) game = NULL;
  g_autoptr (SandSave) save = NULL;

  g_assert_cmpstr (missing, ==, "club.yaml");
  g_assert_true (g_file_set_contents (rules, KINDS "  valeus: []\n", -1, NULL));
  g_assert_null (sand_scenario_start (scenario, 1, problems));
  assert_contains (sand_problems_get (problems, 0)->message, "club.yaml:2:3: ");

  g_assert_true (g_file_set_contents (rules, KINDS VALUES, -1, NULL));
  game = test_start (scenario, 1);
  save = sand_save_new (game, scenario);
  g_assert_true (sand_save_move (save, saved, FALSE, NULL));
  g_clear_object (&save);
  g_assert_cmpint (g_remove (rules), ==, 0);

  save = sand_save_open (saved, SAND_SAVE_READ, NULL);
  assert_piece (sand_save_get_game (save), "a", "men", "4");
}

/* With any word of a rule set put in place of another, it is either refused at some line or can be played. */
static void
test_slips_of_the_pen_never_crash (void)
{
  g_autoptr (SandScenario) sound = test_scenario ("crossroads");
  g_auto (GStrv) words = g_regex_split_simple ("([\\w.=-]+)", sand_scenario_get_text (sound), 0, 0);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  int first = 0, count = 0, n_played = 0;

  while (!g_str_equal (words[first], "values"))
    first++;
  while (!g_str_equal (words[first + 2 * count], "sides"))
    count++;

  for (int i = 0; i < (g_test_thorough () ? 4000 : 100); i++)
    {
      int place = first + 2 * g_rand_int_range (random, 0, count);
      char *original = words[place];
      g_autoptr (SandProblems) problems = sand_problems_new (NULL);
      g_autoptr (SandScenario) scenario = NULL;
      g_autoptr (SandGame) game = NULL;
      g_autofree char *text = NULL;

      words[place] = words[first + 2 * g_rand_int_range (random, 0, count)];
      text = g_strjoinv ("", words);
      words[place] = original;
      scenario = sand_scenario_new ("slip", text);
      game = sand_scenario_start (scenario, 1, problems);
      if (game == NULL)
        g_assert_cmpuint (sand_problems_get (problems, 0)->line, >, 0);
      for (int step = 0; game != NULL && step < 60 && test_play_at_random (game, random); step++)
        n_played++;
    }
  g_assert_cmpint (n_played, >, 0);
}

static void
test_random_games_finish (void)
{
  test_random_games ("crossroads", 12);
}

static void
test_rough_ground_halves_a_move (void)
{
  g_autoptr (SandGame) game = test_game_from_text (RULES (""));

  test_do (game, "move piece=a ground=rough");
  assert_piece (game, "a", "allowance", "3");
}

static void
test_a_success_that_harms_the_piece_is_bad_luck (void)
{
  g_autoptr (SandGame) game = test_game_from_text (RULES (
    "tests: [{id: fever, dice: 2, need: 4, each-success: {change: men, by: -1}}, {id: rally, dice: 2, need: 4, each-success: {change: men, by: 1}}]"));

  g_assert_cmpint (test_roll (test_do (game, "fever piece=a --force"), 0)->favours, ==, SAND_FAVOURS_ENEMY);
  g_assert_cmpint (test_roll (test_do (game, "rally piece=b --force"), 0)->favours, ==, SAND_FAVOURS_ROLLER);
}

#define GRID(more)                                                                                           \
  HEAD                                                                                                       \
    "map: {squares: \"........\\n........\\n...~....\\n........\\n........\\n...#....\"}\n"                  \
    "pieces: [{id: a, side: red, kind: foot, at: [1, 1]}, {id: z, side: blue, kind: foot, at: [3, 3]" more   \
    "}]\n"                                                                                                   \
    "rule-set:\n  kinds: [{id: foot, move: 1, size: [0.9, 0.9]}]\n"                                          \
    "  tests: [{id: fire, target: enemy, range: 3, need: 5, each-success: {push: target, by: 1}}]\n"

static void
test_on_a_grid_a_diagonal_is_one_square (void)
{
  g_autoptr (SandGame) game = test_game_from_text (GRID (""));

  g_assert_true (test_says (test_do (game, "move piece=a to=2,2"), "moves 1 square"));
  assert_piece (game, "a", "at", "2,2");
  test_do (game, "fire piece=a target=z --dice 1 --force");
  assert_piece (game, "z", "at", "4,4");
  test_do (game, "fire piece=a target=z --dice 1 --force");
  test_do (game, "fire piece=a target=z --dice 1 --force");
  assert_piece (game, "z", "at", "5,5");
  test_do (game, "place piece=a at=0.8,1.3");
  assert_piece (game, "a", "at", "1,1");
  g_assert_true (
    test_says (test_do (game, "fire piece=a target=z --dice 0 --force"), "4 squares is out of range"));
}

static void
test_on_a_grid_water_stops_a_move_and_a_wall_a_shot (void)
{
  g_autoptr (SandGame) game = test_game_from_text (GRID (""));

  test_do (game, "place piece=a at=2,5");
  test_do (game, "place piece=z at=4,5");
  test_objects (game, NULL, "fire piece=a target=z");
  test_objects (game, NULL, "move piece=a to=3,2");
  test_do (game, "move piece=a");
  test_objects (game, NULL, "move piece=a to=4,4");
  test_do (game, "move piece=a to=2,4");
  assert_piece (game, "a", "at", "2,4");
  test_objects (game, NULL, "move piece=a to=3,4");
}

static void
test_hiding_bars_an_attack_and_ends_with_one (void)
{
  g_autoptr (SandGame) game = test_game_from_text (GRID (", hidden-from: [red]"));

  test_objects (game, NULL, "fire piece=a target=z");
  test_do (game, "next");
  test_objects (game, NULL, "fire piece=z target=a");
  test_do (game, "fire piece=z target=a reveal=true");
  assert_piece (game, "z", "hidden-from", "");
}

#define MISHAP                                                                                               \
  RULES (                                                                                                    \
    "tables: [{id: mishap, roll: d66, results: [{id: lost, from: 11, up-to: 16}, {id: late, from: 21, up-to: 36}, {id: fine, from: 41, up-to: 66}]}]")

static void
test_a_d66_table_has_thirty_six_rows_and_no_gaps (void)
{
  g_autoptr (SandGame) game = test_game_from_text (MISHAP);
  g_autofree char *problems = test_problems (MISHAP);

  g_assert_null (strstr (problems, "gap"));
  assert_odds (game, "mishap", "lost", 1 / 6.0);
  assert_odds (game, "mishap", "late", 1 / 3.0);
  assert_odds (game, "mishap", "fine", 1 / 2.0);
  g_assert_cmpstr (test_do (game, "mishap --dice 3/5")->outcome, ==, "late");
}

static void
test_a_loaded_gun_is_part_of_a_warships_armament (void)
{
  g_autoptr (SandGame) game =
    test_game_from_text ("title: T\nrules: custom\nsides: [{id: red}, {id: blue}]\n"
                         "rule-set:\n"
                         "  values: [{id: power, type: number, default: 2}]\n"
                         "  kinds: [{id: foot}, {id: cannon, symbol: artillery}]\n"
                         "  tests: [{id: fire, by: [cannon], target: enemy, dice: power, need: 4}]\n"
                         "pieces:\n"
                         "  - {id: ship, side: red, kind: boat, purpose: warship, guns: [cannon]}\n"
                         "  - {id: ferry, side: red, kind: boat, purpose: merchant}\n"
                         "  - {id: mounted, side: red, kind: cannon, power: 5, in: ship}\n"
                         "  - {id: stowed, side: red, kind: cannon, in: ferry}\n"
                         "  - {id: z, side: blue, kind: foot}\n");

  test_objects (game, NULL, "fire piece=ferry target=z");
  g_assert_cmpint (test_roll (test_do (game, "fire piece=ship target=z"), 0)->dice.count, ==, 2 + 5);
  test_objects (game, NULL, "fire piece=mounted target=z");
}

static void
test_a_range_on_a_grid_is_shown_and_typed_in_squares (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    "title: T\nrules: custom\nsides: [{id: red}, {id: blue}]\nmap: {squares: \"....\\n....\"}\n"
    "rule-set: {kinds: [{id: foot}], tests: [{id: fire, target: enemy, range: 3, need: 5}]}\n");
  const SandAction *fire = sand_rules_lookup_action (sand_game_get_rules (game), "fire");
  const SandProperty *range =
    &fire->arguments[sand_action_find_argument (fire, sand_key_named ("range"))].property;
  g_autoptr (SandValue) value = NULL;
  g_autofree char *shown = NULL, *typed = NULL;

  sand_units_set_metric (TRUE);
  g_assert_true (sand_property_parse_typed (range, "3", game, &value, NULL));
  shown = sand_property_display (range, value, game);
  typed = sand_units_dup_typed (range, value, game);
  sand_units_set_metric (FALSE);
  g_assert_cmpstr (shown, ==, "3 squares");
  g_assert_cmpstr (typed, ==, "3");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/custom/a-test-rolls-a-value-and-follows-its-modifiers",
                   test_a_test_rolls_a_value_and_follows_its_modifiers);
  g_test_add_func ("/custom/phases-come-in-turn", test_phases_come_in_turn);
  g_test_add_func ("/custom/a-table-looks-up-its-total", test_a_table_looks_up_its_total);
  g_test_add_func ("/custom/a-deck-runs-down-and-is-shuffled-again",
                   test_a_deck_runs_down_and_is_shuffled_again);
  g_test_add_func ("/custom/secrets-stay-out-of-the-working", test_secrets_stay_out_of_the_working);
  g_test_add_func ("/custom/cards-drive-a-sequence", test_cards_drive_a_sequence);
  g_test_add_func ("/custom/chits-drive-a-sequence", test_chits_drive_a_sequence);
  g_test_add_func ("/custom/boats-and-buildings-come-with-it", test_boats_and_buildings_come_with_it);
  g_test_add_func ("/custom/faults-are-located", test_faults_are_located);
  g_test_add_func ("/custom/a-rule-set-in-its-own-file-is-embedded",
                   test_a_rule_set_in_its_own_file_is_embedded);
  g_test_add_func ("/custom/slips-of-the-pen-never-crash", test_slips_of_the_pen_never_crash);
  g_test_add_func ("/custom/random-games-finish", test_random_games_finish);

  g_test_add_func ("/custom/rough-ground-halves-a-move", test_rough_ground_halves_a_move);
  g_test_add_func ("/custom/a-success-that-harms-the-piece-is-bad-luck",
                   test_a_success_that_harms_the_piece_is_bad_luck);
  g_test_add_func ("/custom/on-a-grid-a-diagonal-is-one-square", test_on_a_grid_a_diagonal_is_one_square);
  g_test_add_func ("/custom/on-a-grid-water-stops-a-move-and-a-wall-a-shot",
                   test_on_a_grid_water_stops_a_move_and_a_wall_a_shot);
  g_test_add_func ("/custom/hiding-bars-an-attack-and-ends-with-one",
                   test_hiding_bars_an_attack_and_ends_with_one);
  g_test_add_func ("/custom/a-d66-table-has-thirty-six-rows-and-no-gaps",
                   test_a_d66_table_has_thirty_six_rows_and_no_gaps);

  g_test_add_func ("/custom/a-loaded-gun-is-part-of-a-warships-armament",
                   test_a_loaded_gun_is_part_of_a_warships_armament);
  g_test_add_func ("/custom/a-range-on-a-grid-is-shown-and-typed-in-squares",
                   test_a_range_on_a_grid_is_shown_and_typed_in_squares);
  return g_test_run ();
}
