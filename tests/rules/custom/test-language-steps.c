/* What a step of the rule language comes to where a rule book leaves no doubt. Each figure is worked out by
 * hand.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-test.h"

#define HEAD "title: T\nrules: custom\nsides: [{id: red}, {id: blue}]\n"
#define UNPLACED                                                                                             \
  "pieces: [{id: a, side: red, kind: foot}, {id: b, side: red, kind: foot, men: 3}, {id: z, side: blue, kind: foot, men: 2}]\n"
/* A wood stands between a and z, which are 3 apart. b is next to z. */
#define PLACED                                                                                               \
  "map: {squares: \".T...\\n.....\"}\n"                                                                      \
  "pieces: [{id: a, side: red, kind: foot, at: [0, 0]}, {id: b, side: red, kind: foot, men: 3, at: [4, 0]}, {id: z, side: blue, kind: foot, men: 2, at: [3, 0]}]\n"
#define RULES                                                                                                \
  "rule-set:\n"                                                                                              \
  "  kinds: [{id: foot, move: 6, defaults: {save: 5+}}]\n"                                                   \
  "  terrain: [{id: open, letter: .}, {id: wood, letter: T, blocks-sight: true}]\n"                          \
  "  values: [{id: men, type: track, default: 4}, {id: pins}, {id: skill, default: 4+}, {id: save},\n"       \
  "           {id: quality, type: choice, choices: [raw, line, guard], default: line}]\n"                    \
  "  actions:\n"                                                                                             \
  "  - {id: strike, offered: false, target: enemy, steps: [{id: bonus, is: 1}, {is: bonus * 10}]}\n"
#define ACTION(keys, steps) "  - {id: act, free: true, target: enemy, " keys "steps: [" steps "]}\n"
#define GAME(steps) test_game_from_text (HEAD UNPLACED RULES ACTION ("", steps))
#define ACT "act piece=a target=z "
#define KILL "{id: hits, dice: 2, need: 4}, {do: {change: target.men, by: -hits}}, "

static void
test_steps_have_their_chances (void)
{
  static const struct
  {
    const char *steps, *arguments, *outcome;
    double chance;
  } cases[] = {
    { "{dice: 3, roll: d6+1}", "", "6", 1 / 216.0 },
    { "{dice: 3, roll: d6+1}", "", "21", 1 / 216.0 },
    { "{dice: pins, roll: d6+1}", "", "0", 1 },
    { "{dice: pins, roll: d6 + men}", "", "0", 1 },
    { "{dice: 2, roll: d6 + men}", "", "10", 1 / 36.0 },
    { "{dice: 2, roll: d6+1, re-roll: 1}", "", "4", 1 / 1296.0 },
    { "{dice: 3, roll: d6 + d8}", "", "42", 1 / (216.0 * 512) },
    { "{dice: 3, roll: 2d6kh1}", "", "18", 11 * 11 * 11 / (36.0 * 36 * 36) },
    { "{dice: pins, roll: 2d6kh1}", "", "0", 1 },
    { "{dice: 1, roll: d6+1, modifiers: [{id: m, dice: 1, add: 10}]}", "m=true", "14", 1 / 36.0 },
    { "{id: r, dice: 2, roll: 2d6kh1+1}, {is: natural(r)}", "", "2", 1 / 1296.0 },
    { "{is: distance, results: [{id: near, up-to: 6}, {id: far}]}", "range=6.9", "far", 1 },
    { "{is: distance, results: [{id: near, up-to: 6}, {id: far}]}", "range=6", "near", 1 },
    { "{is: distance, results: [{id: near}, {id: far, from: 7}]}", "range=6.9", "near", 1 },
    { "{is: 7 / 4, results: [{id: even, up-to: 1.5}, {id: better}]}", "", "better", 1 },
    { "{is: 7 / 4, results: [{id: even, up-to: men / 3}, {id: better}]}", "", "better", 1 },
    { KILL "{is: count(enemies)}", "", "0", 0.25 },
    { KILL "{run: strike, by: target}", "", "0", 0.25 },
    { "{roll: d6, modifiers: [{id: m, add: men / 8}, {id: n, add: men / 8}]}", "", "7", 1 / 6.0 },
    { "{dice: 1, need: 4, modifiers: [{id: m, dice: men / 8}, {id: n, dice: men / 8}]}", "", "2", 0.25 },
    { "{run: strike}", "", "10", 1 },
    { "{id: r, roll: d6}, {run: strike, by: target, with: {bonus: r + men}}", "", "50", 1 / 6.0 },
    { "{id: r, roll: 2d6}, {is: doubles(r)}", "", "true", 1 / 6.0 },
    { "{id: r, dice: 3, need: 4}, {is: doubles(r)}", "", "false", 120 / 216.0 },
    { "{id: r, roll: d6 + d8}, {is: doubles(r)}", "", "true", 6 / 48.0 },
    { "{do: {change: quality, by: -1}}, {is: quality}", "", "raw", 1 },
    { "{do: {change: quality, by: 5}}, {is: quality}", "", "guard", 1 },
    { "{is: 0, modifiers: [{id: m, add: 1}, {id: n, add: 10, when: not ticked(m)}]}", "", "10", 1 },
    { "{is: 0, modifiers: [{id: m, add: 1}, {id: n, add: 10, when: not ticked(m)}]}", "m=true", "1", 1 },
    { "{is: skill * 10 + save}", "", "45", 1 },
    { "{is: front}", "rear=true", "false", 1 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strdup_printf (HEAD UNPLACED RULES ACTION ("", "%s"), cases[i].steps);
      g_autofree char *command = g_strconcat (ACT, cases[i].arguments, NULL);
      g_autoptr (SandGame) game = test_game_from_text (text);
      g_autoptr (SandOdds) odds = test_odds (game, command);

      g_test_message ("%s", cases[i].steps);
      g_assert_true (odds->exact);
      g_assert_cmpfloat_with_epsilon (test_chance (odds, cases[i].outcome), cases[i].chance, 1e-9);
    }
}

static void
test_kept_dice_are_thrown_one_roll_at_a_time (void)
{
  g_autoptr (SandGame) game = GAME ("{dice: 3, roll: 2d6kh1}");

  g_assert_cmpstr (test_do (game, ACT "--dice 1/6,2/3,4/4")->outcome, ==, "13");
}

#define VOLLEY ACTION ("several: true, range: 12, ", "{is: 'sum(pieces.men * if(distance = 1, 2, 1))'}")

static void
test_each_of_several_has_its_own_facts (void)
{
  g_autoptr (SandGame) game = test_game_from_text (HEAD PLACED RULES VOLLEY);
  SandStep *step;

  g_assert_cmpstr (test_do (game, "act pieces=a,b target=z --force")->outcome, ==, "10");
  g_assert_cmpstr (test_do (game, "act pieces=b,a target=z --force")->outcome, ==, "10");
  g_assert_cmpstr (test_do (game, "act pieces=b target=z range=8")->outcome, ==, "3");

  step = test_do (game, "act pieces=a,b target=z range=8 --force");
  g_assert_cmpstr (step->outcome, ==, "7");
  g_assert_true (test_says (step, "A cannot see Z"));
  g_assert_false (test_says (step, "B cannot see Z"));
}

static void
test_with_no_map_each_of_several_is_asked_for (void)
{
  g_autoptr (SandGame) game = test_game_from_text (HEAD UNPLACED RULES VOLLEY);

  test_asks (game, "pieces-range", "act pieces=a,b target=z range=3");
  g_assert_cmpstr (test_do (game, "act pieces=a,b target=z pieces-range=3,1")->outcome, ==, "10");
  g_assert_cmpstr (test_do (game, "act pieces=b target=z range=1")->outcome, ==, "6");
  test_objects (game, NULL, "act pieces=a,b target=z pieces-range=1,13");
  test_refuses (game, "one for each", "act pieces=a,b target=z range=3 pieces-range=3");
}

static void
test_the_working_shows_rounding_and_the_branch_taken (void)
{
  g_autoptr (SandGame) game = GAME ("{id: n, is: 'if(pins, 4, if(rear, 3, if(flank, 2, 1)))'}, "
                                    "{roll: d6, modifiers: [{id: m, add: men / 8}]}");
  SandStep *step = test_do (game, ACT "flank=true");

  g_assert_true (test_says (step, "N: 2 (On the Flank)"));
  g_assert_true (test_says (step, "M (Men 4 ÷ 8): +0.5"));
  g_assert_true (test_says (step, "Modifiers: 0.5, rounded down to 0"));
}

static void
test_a_lost_piece_acts_in_its_own_trigger (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    HEAD UNPLACED RULES ACTION ("", KILL) "  - {id: burst, steps: [{do: {change: pins, to: 9}}]}\n"
                                          "  triggers: [{id: t, at: loss, steps: [{run: burst}]}]");

  test_do (game, ACT "--dice 2");
  assert_piece (game, "z", "pins", "9");
}

static void
test_triggers_share_one_limit (void)
{
  g_autoptr (GString) text = g_string_new (
    HEAD RULES
    "  - {id: idle, steps: [{for-each: 90, at-most: 90, is: 1}]}\n"
    "  triggers: [{id: t, at: turn-end, by: piece, steps: [{for-each: 90, at-most: 90, run: idle}]}]\npieces:\n");
  g_autoptr (SandGame) game = NULL;

  for (int i = 0; i < 20; i++)
    g_string_append_printf (text, "- {id: p%d, side: red, kind: foot}\n", i);
  game = test_game_from_text (text->str);
  test_do (game, "next --force");
  test_refuses (game, "all that happens at once", "next --force");
}

static void
test_one_group_is_asked_for_once (void)
{
  g_autoptr (SandGame) game = GAME ("{for-each: friends within 6, do: {change: each.pins, by: 1}}, "
                                    "{for-each: friends within 6, do: {change: each.pins, by: 2}}");

  test_do (game, ACT "friends-within-6=b");
  assert_piece (game, "b", "pins", "3");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/language-steps/steps-have-their-chances", test_steps_have_their_chances);
  g_test_add_func ("/language-steps/kept-dice-are-thrown-one-roll-at-a-time",
                   test_kept_dice_are_thrown_one_roll_at_a_time);
  g_test_add_func ("/language-steps/each-of-several-has-its-own-facts",
                   test_each_of_several_has_its_own_facts);
  g_test_add_func ("/language-steps/with-no-map-each-of-several-is-asked-for",
                   test_with_no_map_each_of_several_is_asked_for);
  g_test_add_func ("/language-steps/the-working-shows-rounding-and-the-branch-taken",
                   test_the_working_shows_rounding_and_the_branch_taken);
  g_test_add_func ("/language-steps/a-lost-piece-acts-in-its-own-trigger",
                   test_a_lost_piece_acts_in_its_own_trigger);
  g_test_add_func ("/language-steps/triggers-share-one-limit", test_triggers_share_one_limit);
  g_test_add_func ("/language-steps/one-group-is-asked-for-once", test_one_group_is_asked_for_once);

  return g_test_run ();
}
