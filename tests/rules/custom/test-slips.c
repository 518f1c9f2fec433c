/* The slips of a rule set: each is found in one pass, by line and column.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-test.h"

/* What follows starts on line 9. */
#define RULES                                                                                                                               \
  "title: T\nrules: custom\nsides: [{id: red}, {id: blue}]\nrule-set:\n"                                                                    \
  "  kinds: [{id: foot}]\n"                                                                                                                 \
  "  values: [{id: men, type: track, default: 4}, {id: pins}, {id: shaken, type: flag}, {id: mood, type: choice, choices: [calm, wild]}]\n" \
  "  charts: [{id: combat, columns: [1, 2+], rows: {1: [holds, routs], 2: [holds, holds]}}]\n"                                              \
  "  actions:\n"
/* A step starts on line 12, at column 7. */
#define STEP(step) RULES "  - id: act\n    target: enemy\n    steps:\n    - " step "\n"

static void
test_each_slip_has_its_place (void)
{
  static const char *const slips[][2] = {
    { STEP ("is: 2 * mne"), "12:15: error: The rule set has no value “mne”. Did you mean “men”?" },
    { STEP ("is: '2 * target.pnis'"),
      "12:16: error: The rule set has no value “target.pnis”. Did you mean “target.pins”?" },
    { STEP ("is: men-pins"),
      "12:11: error: “men-pins” is read as one name. To subtract, put spaces round the minus: “men - pins”" },
    { STEP ("is: full-men-1"), "“full-men - 1”" },
    { STEP ("{is: max(men, 2)}"),
      "12:12: error: Between braces, YAML ends this at its first comma. Put it in quotes: \"max(men, 2)\"" },
    { STEP ("is: (men + 1"), "12:19: error: A closing bracket is missing" },
    { STEP ("is: men +"), "12:16: error: The formula stops short" },
    { STEP ("is: men 2"), "12:15: error: The formula cannot go on with “2”" },
    { STEP ("is: 1 < men < 3"), "Compare two things at a time" },
    { STEP ("is: men + d6"), "12:17: error: A formula rolls no dice" },
    { STEP ("is: men + mood"), "12:17: error: “+” takes a number, and “mood” is not one" },
    { STEP ("is: men + shaken"), "Write “if(shaken, 1, 0)”" },
    { STEP ("is: mood = clam"), "12:18: error: “mood” cannot be “clam”. Did you mean “calm”?" },
    { STEP ("is: mood = foot"), "12:18: error: “mood” cannot be “foot”" },
    { STEP ("is: combta(1, 2)"),
      "12:11: error: There is no chart or function “combta”. Did you mean “combat”?" },
    { STEP ("is: combat(1)"), "takes a row and a column" },
    { STEP ("is: combat(mood, 1)"), "12:18: error: No row of “combat”" },
    { STEP ("is: up(1, 2)"), "Write this as “up(a)”" },
    { STEP ("is: later\n    - {id: later, is: 1}"), "12:11: error: A step can use only those above it" },
    { STEP ("is: pieces.men"), "Write “sum(pieces.men)”" },
    { STEP ("is: each.men"), "“each” needs a step" },
    { STEP ("{id: x, is: 1}\n    - is: natural(x)"), "13:19: error: The step “x” is not one roll" },
    { STEP ("{id: x, need: 4}\n    - is: count(x, 7)"),
      "13:20: error: The step “x” has no face or result “7”" },
    { STEP ("{is: 'combat(1, 1)', results: [{id: rout}, {id: holds}]}"), "Did you mean “routs”?" },
    { STEP ("{roll: d6, need: 4}"), "12:18: error: A step with “roll” does not take “need”" },
    { STEP ("{dice: 3}"), "“dice” needs “need”, “die” or “roll”" },
    { STEP ("{dice: 1001, need: 4}"), "12:14: error: The limit for one roll is 1000 dice" },
    { STEP ("{need: 4, re-roll: failurs}"), "Did you mean “failures”?" },
    { STEP ("{need: 4, always-fails: 7}"), "“7” is not a face" },
    { STEP ("{need: 4, rolled-by: taget}"), "Did you mean “target”?" },
    { STEP ("{die: battle}"), "12:13: error: The rule set has no die “battle”" },
    { STEP ("{ask: target}"), "A question needs" },
    { STEP ("{run: act}"), "12:13: error: “act” would run itself" },
    { STEP ("{run: atc}"), "Did you mean “act”?" },
    { STEP ("do: {change: mood, to: sad}"), "It can be: calm, wild" },
    { STEP ("do: {destroy: target, by: 1}"), "The effect “destroy” does not take “by”" },
    { RULES "  - {id: a, outcome: hist, steps: [{id: hits, need: 4}]}\n",
      "9:22: error: The action has no step “hist”. Did you mean “hits”?" },
    { RULES "  - {id: a, steps: [{run: b}]}\n  - {id: b, steps: [{run: a}]}\n",
      "10:27: error: “a” would run itself" },
    { RULES "  - {id: a, steps: [{for-each: men, run: b}]}\n  - {id: b, steps: [{for-each: men, need: 4}]}\n",
      "limit of 10000 steps" },
    { "title: T\nrules: custom\nrule-set: {kinds: [{id: k}], values: [{id: a, is: b}, {id: b, is: a + 1}]}",
      "3:67: error: “a” would follow from itself" },
    { "title: T\nrules: custom\nrule-set: {kinds: [{id: k}], charts: [{id: c, columns: [1, 2], rows: {1: [1]}}]}",
      "3:74: error: This row has 1 cell, and the chart has 2 columns" },
    { STEP ("{is: 1, modifiers: [{id: far, add: 1}, {id: b, add: 1, when: ticked(fra)}]}"),
      "There is no modifier “fra” above this. Did you mean “far”?" },
    { STEP ("{id: x, is: 1}\n    - is: doubles(x)"), "13:19: error: The step “x” is not one roll" },
    { RULES "  - {id: a, steps: [{run: b, with: {bonus: 2}}]}\n  - {id: b, steps: [{is: 1}]}\n",
      "9:37: error: “b” has no step to take this" },
    { RULES "  - {id: a, key: m, steps: [{is: 1}]}\n", "9:18: warning: The key “m” already starts Move" },
    { RULES "  - {id: a, key: x, steps: [{is: 1}]}\n  - {id: b, key: X, steps: [{is: 1}]}\n",
      "10:18: warning: The key “X” already starts A" },
    { "title: T\nrules: custom\nrule-set: {kinds: [{id: k}], charts: [{id: c, rows: {1: K/1}}], values: [{id: v, is: c(1) = K/1}]}",
      "“K/1” needs quotes" },
    { "title: T\nrules: custom\nrule-set: {kinds: [{id: k, symbol: archers}]}", "swords, bows" },
    { STEP ("is: 1") "events: [{when: trun > 2}]", "13:17: error: The game has no value “trun”" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (slips); i++)
    {
      g_autofree char *problems = test_problems (slips[i][0]);

      assert_contains (problems, slips[i][1]);
    }
}

static void
test_one_slip_is_one_message (void)
{
  g_autofree char *problems = test_problems (
    "title: T\nrules: custom\nsides: [{id: red}]\nrule-set:\n  kinds: [{id: k, defaults: {brave: true}}]\n"
    "  values: [{id: brave, type: bool, default: false}, {id: rout}]\n"
    "  actions: [{id: a, steps: [{when: brave = true, do: {change: brave, to: false}}]}]");
  g_autofree char *far_off = test_problems (STEP ("is: pines + paint"));

  assert_contains (problems, "flag");
  g_assert_null (strstr (strstr (problems, "error") + 1, "error"));
  assert_contains (far_off, "“pines”. Did you mean “pins”?");
  g_assert_null (strstr (far_off, "“paint”. Did you mean"));
}

static void
test_all_are_found_in_one_pass (void)
{
  g_autofree char *problems =
    test_problems (STEP ("{id: hits, dice: mne + pnis, need: 4, sidse: 8}\n"
                         "    - {id: saves, is: min(hits, taget.men)}\n"
                         "    - {when: saves > 0, do: {change: target.mne, by: -saves}}"));
  g_auto (GStrv) lines = g_strsplit (g_strchomp (problems), "\n", -1);

  assert_contains (problems, "12:24: error: The rule set has no value “mne”");
  assert_contains (problems, "12:30: error: The rule set has no value “pnis”");
  assert_contains (problems, "12:45: error: “steps” has no key “sidse”");
  assert_contains (problems, "13:23: error: Between braces");
  assert_contains (problems, "13:33: error: The rule set has no value “taget.men”");
  assert_contains (problems, "14:38: error: The rule set has no value “mne”");
  g_assert_cmpuint (g_strv_length (lines), ==, 6);
}

static char *
dup_problems_of (const char *before, const char *repeated, int times, const char *after)
{
  g_autoptr (GString) text = g_string_new (before);

  for (int i = 0; i < times; i++)
    {
      g_autoptr (GString) part = g_string_new (repeated);

      g_string_replace (part, "#", sand_cell (i), 0);
      g_string_replace (part, "@", sand_cell (i + 1), 0);
      g_string_append (text, part->str);
    }

  return test_problems (g_string_append (text, after)->str);
}

static void
test_limits_are_refused_at_once (void)
{
  g_autofree char *deep = dup_problems_of (RULES "  - {id: a, steps: [{is: ", "(", 500, "1}]}");
  g_autofree char *wordy = dup_problems_of (RULES "  - {id: a, steps: [{is: ", "1 + ", 5000, "1}]}");
  g_autofree char *steps = dup_problems_of (RULES "  - {id: a, steps: [", "{is: 1}, ", 61, "]}");
  g_autofree char *runs = dup_problems_of (RULES, "  - {id: a#, steps: [{run: a@}, {run: a@}]}\n", 150,
                                           "  - {id: a150, steps: [{is: 1}]}");
  g_autofree char *derived =
    dup_problems_of ("title: T\nrules: custom\nrule-set:\n  kinds: [{id: k}]\n  values:\n  - {id: v0}\n",
                     "  - {id: v@, is: v# + v# + v# + v#}\n", 150, "");

  assert_contains (deep, "the limit is 32 levels");
  assert_contains (wordy, "1000 characters");
  assert_contains (steps, "60 steps");
  assert_contains (runs, "8 deep");
  assert_contains (derived, "5000 terms");
}

static char *
dup_example_problems (const char *example)
{
  g_autofree char *text = g_strconcat (
    STEP ("{id: hits, dice: men, need: 4, each-success: {change: target.men, by: -1}}"),
    "  examples:\n  - pieces: [{id: a, side: north, kind: foot, men: 2}, {id: z, side: south, kind: foot}]\n",
    example, NULL);
  g_autoptr (SandScenario) scenario = sand_scenario_new ("test", text);
  g_autoptr (SandProblems) problems = sand_problems_new ("test");
  g_autoptr (SandGame) game = NULL;

  sand_scenario_play_examples (scenario, SAND_SEVERITY_ERROR);
  game = sand_scenario_start (scenario, 1, problems);
  return game != NULL ? g_strdup ("") : sand_problems_describe (problems, 0);
}

static void
test_examples_are_played (void)
{
  static const char *const examples[][2] = {
    { "    do: act piece=z target=a\n    dice: 1/2/3/6\n    outcome: 1\n    expect: a.men = 1\n    odds: {4: 1/16, 2: 38%}",
      NULL },
    { "    set: {piece: a, men: 1}\n    do: act piece=a target=z\n    odds: {1: 0.5}", NULL },
    { "    do: act piece=a target=a\n    objection: true", NULL },
    { "    do: act piece=a target=z\n    dice: 2\n    outcome: 1",
      "17:14: error: The rules give “2”, and the example says “1”" },
    { "    do: act piece=a target=z\n    dice: 2\n    expect: [z.men = 3]",
      "17:14: error: The example expects “z.men = 3”" },
    { "    do: act piece=a target=z\n    odds: {2: 1/3}",
      "16:15: error: The rules give “2” a chance of 25.00%" },
    { "    do: act piece=a target=z\n    outcome: 1", "gives no dice for" },
    { "    do: act piece=a target=z\n    objection: true", "expects an objection" },
    { "    do: act piece=a target=y\n    outcome: 1", "15:9: error: There is no piece “y”" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      g_autofree char *problems = dup_example_problems (examples[i][0]);

      if (examples[i][1] == NULL)
        g_assert_cmpstr (problems, ==, "");
      else
        assert_contains (problems, examples[i][1]);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/slips/one-slip-is-one-message", test_one_slip_is_one_message);
  g_test_add_func ("/slips/each-slip-has-its-place", test_each_slip_has_its_place);
  g_test_add_func ("/slips/all-are-found-in-one-pass", test_all_are_found_in_one_pass);
  g_test_add_func ("/slips/limits-are-refused-at-once", test_limits_are_refused_at_once);
  g_test_add_func ("/slips/examples-are-played", test_examples_are_played);

  return g_test_run ();
}
