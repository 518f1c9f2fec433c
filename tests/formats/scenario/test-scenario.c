/* Reading scenarios: what people type, and what they get wrong.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-test.h"

#define HEAD "title: Ford\nrules: bundok\nsides:\n  - {id: a, cards: red}\n  - {id: b, cards: black}\n"

static void
assert_problem (const char *text, const char *expected)
{
  g_autofree char *problems = test_problems (text);

  assert_contains (problems, expected);
}

static void
test_every_shipped_scenario_is_clean (void)
{
  g_auto (GStrv) names = sand_scenario_list_shipped ();

  g_assert_true (g_strv_contains ((const char *const *) names, "wadi-halt"));
  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autoptr (SandScenario) scenario = test_scenario (names[i]);
      g_autofree char *problems = test_problems (sand_scenario_get_text (scenario));

      g_assert_cmpstr (problems, ==, "");
    }
}

static void
test_all_problems_are_located_in_one_pass (void)
{
  g_autofree char *problems =
    test_problems (HEAD "pieces:\n"
                        "  - {id: x, side: c, kind: infantry, figures: 3, wepon: rifle}\n"
                        "  - {id: x, kind: infantry, figures: 2.5, weapon: rifel, figures: 4}\n"
                        "autor: Me\n");

  assert_contains (problems, "test:7:19: error: There is no side “c”.");
  assert_contains (problems,
                   "test:7:50: error: “wepon” is not a property of “infantry”. Did you mean “weapon”?");
  assert_contains (problems, "test:8:10: error: Another piece already has the id “x”.");
  assert_contains (problems, "test:8:38: error: “figures” must be a whole number");
  assert_contains (problems, "test:8:51: error: “weapon” cannot be “rifel”. Did you mean “rifle”?");
  assert_contains (problems, "test:8:58: error: “figures” is given twice.");
  assert_contains (problems, "test:9:1: error: A scenario has no key “autor”. Did you mean “author”?");
}

static void
test_what_people_type_gives_the_same_game (void)
{
  g_autoptr (SandGame) clean = test_game_from_text (
    HEAD
    "pieces:\n- id: u\n  name: The Guides\n  kind: infantry\n  regular: true\n  figures: 4\n  at: [12, 2.5]\n");
  g_autoptr (SandGame) typed = test_game_from_text (
    HEAD
    "Pieces:\r\n- ID: u\r\n  Name: “The Guides”  \r\n  KIND: Infantry\r\n  regular: Yes\r\n  figures: '4'\r\n  at:\r\n  - 12\"\r\n  - 6,35 cm\r\n");
  g_autofree char *expected = test_state (clean);

  test_assert_state (typed, expected);
}

static void
test_words_that_look_like_values_stay_text (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    "title: 1857\nrules: bundok\nsides: [{id: no, name: No, cards: red}, {id: b, cards: black}]\npieces: [{id: 007, name: 1.50, kind: infantry, figures: 1, side: no}]");

  g_assert_cmpstr (sand_get_name (test_piece (game, "007")), ==, "1.50");
  g_assert_cmpstr (sand_get_name (sand_piece_get_side (test_piece (game, "007"))), ==, "No");
}

static void
test_the_usual_slips_are_named (void)
{
  assert_problem (HEAD "pieces:\n\t- {id: x}\n", "test:7:1: error: This line is indented with a tab");
  assert_problem (HEAD "  - {id: c, colour: #c01c28}\npieces: []\n",
                  "test:6:5: error: A colour needs quotes");
  assert_problem (HEAD "  - id: c\n    color: #c01c28\n", "test:7:5: error: A colour needs quotes");
  assert_problem (HEAD "pieces: [{kind: infantry, figures: 1, at: [1,5, 2]}]", "write decimals with a point");
  assert_problem (HEAD "pieces: [{id: x\nmap: {}\n",
                  "test:6:10: error: The bracket or quote that opens here");
  assert_problem (HEAD "map: {terrain: [{kind: wood, path: [[0, 0], [1, 1]]}]}", "“wood” is an area");
  assert_problem ("author:\u00a0Me\n" HEAD, "test:1:1: error: This line has a no-break space");
  assert_problem (HEAD "author:\u00a0Me\nbriefing: Go\n", "test:6:1: error: This line has a no-break space");
  assert_problem ("```yaml\n" HEAD "```\n", "test:1:1: error: This line of backticks");
  assert_problem ("", "This is not a scenario");
  assert_problem ("sandtable: 2\n" HEAD, "format 2");
}

static void
test_aliases_and_merges_are_expanded (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    HEAD
    "pieces:\n- &line {id: p, kind: infantry, figures: 21, weapon: rifle}\n- {<<: *line, id: q, figures: 5}\n");

  assert_piece (game, "q", "weapon", "rifle");
  assert_piece (game, "q", "figures", "5");
}

static void
test_bombs_and_deep_nesting_are_refused (void)
{
  g_autoptr (GString) bomb = g_string_new ("a0: &a0 [xxxxxxxx]\n");
  g_autoptr (GString) tower = g_string_new ("a0: &a0 [x]\n");
  g_autofree char *brackets = g_strnfill (100000, '[');

  for (int i = 1; i < 40; i++)
    {
      g_string_append_printf (bomb, "a%d: &a%d [*a%d, *a%d, *a%d, *a%d]\n", i, i, i - 1, i - 1, i - 1, i - 1);
      g_string_append_printf (tower, "a%d: &a%d [*a%d]\n", i, i, i - 1);
    }

  assert_problem (bomb->str, "limit of 16 MiB");
  assert_problem (tower->str, "limit is 32 levels");
  assert_problem (brackets, "limit is 32 levels");
}

static void
test_a_scenario_overrides_figures (void)
{
  g_autoptr (SandGame) game = test_game_from_text (HEAD "tables: {weapons: {Rifle: {range: 10}}}");

  assert_value (sand_game_get_entity (game, SAND_SCOPE_FIGURES), "weapons.rifle.range", "10");
  assert_value (sand_game_get_entity (game, SAND_SCOPE_FIGURES), "weapons.musket.range", "12");
  assert_problem (HEAD "tables: {weapon: {}}", "Did you mean “weapons”");
  assert_problem (HEAD "house-rules: {all-act-frist: true}", "Did you mean “all-act-first”");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/scenario/every-shipped-scenario-is-clean", test_every_shipped_scenario_is_clean);
  g_test_add_func ("/scenario/all-problems-are-located-in-one-pass",
                   test_all_problems_are_located_in_one_pass);
  g_test_add_func ("/scenario/what-people-type-gives-the-same-game",
                   test_what_people_type_gives_the_same_game);
  g_test_add_func ("/scenario/words-that-look-like-values-stay-text",
                   test_words_that_look_like_values_stay_text);
  g_test_add_func ("/scenario/the-usual-slips-are-named", test_the_usual_slips_are_named);
  g_test_add_func ("/scenario/aliases-and-merges-are-expanded", test_aliases_and_merges_are_expanded);
  g_test_add_func ("/scenario/bombs-and-deep-nesting-are-refused", test_bombs_and_deep_nesting_are_refused);
  g_test_add_func ("/scenario/a-scenario-overrides-figures", test_a_scenario_overrides_figures);

  return g_test_run ();
}
