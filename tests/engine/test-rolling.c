/* Typed and generated dice, previews, rolling again, and odds.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-test.h"

#define SHELL "fire piece=guns target=fort aim=structure range=10 --force"
#define CHARGE "charge piece=first target=warband range=1 --force"

static void
assert_same_faces (const SandRoll *a, const SandRoll *b, gboolean same)
{
  g_assert_cmpint (memcmp (a->faces, b->faces, a->dice.count * sizeof *a->faces) == 0, ==, same);
}

static void
test_undo_and_the_same_action_throw_the_same_dice (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");
  g_autoptr (SandStep) first = g_object_ref (test_do (game, "roll dice=30d6"));

  sand_history_undo (sand_game_get_history (game));
  assert_same_faces (test_roll (first, 0), test_roll (test_do (game, "roll dice=30d6"), 0), TRUE);
  assert_same_faces (test_roll (first, 0), test_roll (test_do (game, "roll dice=30d6"), 0), FALSE);
}

static void
test_typing_one_roll_shifts_no_other (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");
  g_autoptr (SandStep) rolled = g_object_ref (test_do (game, CHARGE));
  SandStep *typed;

  sand_history_undo (sand_game_get_history (game));
  typed = test_do (game, CHARGE " --dice 18,0");
  g_assert_true (test_roll (typed, 1)->typed);
  assert_same_faces (test_roll (rolled, 2), test_roll (typed, 2), TRUE);
}

static void
test_rolling_again_replaces_the_step_as_a_ruling (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");
  g_autoptr (SandStep) first = NULL;
  SandStep *again;

  test_refuses (game, "rolled no dice", "roll-again");
  first = g_object_ref (test_do (game, "roll dice=30d6"));
  again = test_do (game, "roll-again");
  assert_same_faces (test_roll (first, 0), test_roll (again, 0), FALSE);
  g_assert_true (again->ruling);
  g_assert_cmpuint (sand_history_get_length (sand_game_get_history (game)), ==, 1);

  test_do (game, SHELL " --dice 4");
  test_refuses (game, "not possible", "roll-again --dice 9");
  test_do (game, "roll-again --dice 1");
  assert_piece (game, "fort", "structure", "11");
}

static void
test_results_are_typed_as_totals_or_faces (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");

  g_assert_cmpstr (test_do (game, "roll dice=2d6+1 --dice 13")->outcome, ==, "13");
  g_assert_cmpstr (test_do (game, "roll dice=2d6+1 --dice 2/5")->outcome, ==, "8");
  g_assert_cmpstr (test_do (game, "roll dice='3d6>=4' --dice 3/4/6")->outcome, ==, "2");
  g_assert_cmpstr (test_do (game, "roll dice='1d6>=4' --dice 5/")->outcome, ==, "1");
}

static void
test_impossible_and_left_over_results_are_errors (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");

  test_refuses (game, "from 3 to 13", "roll dice=2d6+1 --dice 2");
  test_refuses (game, "2 to 5", "roll dice=2av --dice 1/3");
  test_refuses (game, "2 faces", "roll dice=2d6 --dice 1/2/3");
  test_refuses (game, "left over", "roll dice=d6 --dice 1,2");
  test_refuses (game, "left over", "roll dice='4d6>=1' --dice 4");
  test_refuses (game, "1000 dice", "roll dice=1000000d6");
}

static void
test_a_preview_gives_nothing_away (void)
{
  g_autoptr (SandScenario) scenario = test_scenario ("bundok");
  g_autoptr (SandGame) one = test_start (scenario, 1);
  g_autoptr (SandGame) other = test_start (scenario, 2);
  g_autoptr (SandRequest) request = test_request (one, "roll dice=30d6");
  g_autoptr (SandRequest) other_request = test_request (other, "roll dice=30d6");
  g_autoptr (SandVerdict) preview = sand_request_preview (request);
  g_autoptr (SandVerdict) other_preview = sand_request_preview (other_request);

  g_assert_cmpint (preview->type, ==, SAND_VERDICT_ROLL);
  assert_same_faces (preview->next_roll, other_preview->next_roll, TRUE);
  assert_same_faces (preview->next_roll, test_roll (test_do (one, "roll dice=30d6"), 0), FALSE);
}

static void
test_a_thrown_roll_stands_when_the_step_is_taken (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");
  g_autoptr (SandRequest) request = test_request (game, "roll dice=30d6");
  g_autoptr (SandVerdict) waiting = sand_request_preview (request);
  g_autoptr (SandVerdict) shown = NULL;
  g_autoptr (SandVerdict) taken = NULL;

  sand_request_throw_roll (request, waiting->next_roll->key);
  shown = sand_request_preview (request);
  taken = sand_request_perform (request);
  g_assert_cmpint (shown->type, ==, SAND_VERDICT_READY);
  assert_same_faces (test_roll (shown->step, 0), test_roll (taken->step, 0), TRUE);
}

static void
test_generated_dice_are_fair (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");
  double seen[6] = { 0 }, chi_square = 0;

  for (int i = 0; i < 60; i++)
    {
      const SandRoll *roll = test_roll (test_do (game, "roll dice=1000d6"), 0);

      for (int die = 0; die < 1000; die++)
        seen[roll->faces[die] - 1]++;
    }
  for (int face = 0; face < 6; face++)
    chi_square += (seen[face] - 10000) * (seen[face] - 10000) / 10000;

  /* With five degrees of freedom, fair dice pass this 999 times in 1,000. */
  g_assert_cmpfloat (chi_square, <, 20.5);
}

static void
test_odds_count_every_way (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");
  g_autoptr (SandOdds) two = test_odds (game, "roll dice=2d6+1");
  g_autoptr (SandOdds) average = test_odds (game, "roll dice=2av");
  g_autoptr (SandOdds) pool = test_odds (game, "roll dice='3d6<=2'");

  g_assert_true (two->exact);
  g_assert_cmpuint (two->chances->len, ==, 11);
  g_assert_cmpfloat_with_epsilon (test_chance (two, "8"), 6.0 / 36, 1e-12);
  g_assert_cmpfloat_with_epsilon (test_chance (average, "7"), 10.0 / 36, 1e-12);
  g_assert_cmpfloat_with_epsilon (test_chance (pool, "1"), 12.0 / 27, 1e-12);
}

static void
test_odds_with_too_many_ways_are_sampled (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");
  g_autoptr (SandOdds) odds = test_odds (game, "roll dice=5d1000");
  double low = 0;

  for (guint i = 0; i < odds->chances->len; i++)
    if (g_ascii_strtod (g_array_index (odds->chances, SandChance, i).outcome, NULL) < 2502.5)
      low += g_array_index (odds->chances, SandChance, i).probability;

  g_assert_false (odds->exact);
  g_assert_cmpfloat_with_epsilon (low, 0.5, 2 * odds->margin);
}

static void
test_an_action_with_no_outcome_has_no_odds (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");
  g_autoptr (SandRequest) request = test_request (game, "note text=Tea");
  g_autoptr (GError) error = NULL;

  g_assert_null (sand_odds_new (request, &error));
  assert_contains (error->message, "no outcome");
}

static void
test_a_d66_is_read_as_tens_and_units (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");
  g_autoptr (SandOdds) two = test_odds (game, "roll dice=d66");
  g_autoptr (SandOdds) three = test_odds (game, "roll dice=d666");

  g_assert_cmpuint (two->chances->len, ==, 36);
  g_assert_cmpfloat_with_epsilon (test_chance (two, "61"), 1 / 36.0, 1e-9);
  g_assert_cmpuint (three->chances->len, ==, 216);
  g_assert_cmpfloat_with_epsilon (test_chance (three, "615"), 1 / 216.0, 1e-9);

  g_assert_cmpstr (test_do (game, "roll dice=d66 --dice 3/5")->outcome, ==, "35");
  g_assert_cmpstr (test_do (game, "roll dice=d66 --dice 35")->outcome, ==, "35");
  g_assert_cmpstr (test_do (game, "roll dice=d666 --dice 3/5/2")->outcome, ==, "352");
  g_assert_cmpstr (test_do (game, "roll dice=2d66+1 --dice 3/5/1/2")->outcome, ==, "48");
  g_assert_cmpstr (test_do (game, "roll dice=2d66>=41 --dice 41/36")->outcome, ==, "1");
  test_refuses (game, "not possible", "roll dice=d66 --dice 9");
  test_refuses (game, "Each digit", "roll dice=d66 --dice 27");
  test_refuses (game, "Each digit", "roll dice=d66 --dice 3/7");
  test_refuses (game, "Each digit", "roll dice=d666 --dice 305");
  for (int i = 0; i < 50; i++)
    g_assert_cmpuint (strspn (test_do (game, "roll dice=d66")->outcome, "123456"), ==, 2);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/rolling/undo-and-the-same-action-throw-the-same-dice",
                   test_undo_and_the_same_action_throw_the_same_dice);
  g_test_add_func ("/rolling/typing-one-roll-shifts-no-other", test_typing_one_roll_shifts_no_other);
  g_test_add_func ("/rolling/rolling-again-replaces-the-step-as-a-ruling",
                   test_rolling_again_replaces_the_step_as_a_ruling);
  g_test_add_func ("/rolling/results-are-typed-as-totals-or-faces",
                   test_results_are_typed_as_totals_or_faces);
  g_test_add_func ("/rolling/impossible-and-left-over-results-are-errors",
                   test_impossible_and_left_over_results_are_errors);
  g_test_add_func ("/rolling/a-preview-gives-nothing-away", test_a_preview_gives_nothing_away);
  g_test_add_func ("/rolling/a-thrown-roll-stands-when-the-step-is-taken",
                   test_a_thrown_roll_stands_when_the_step_is_taken);
  g_test_add_func ("/rolling/generated-dice-are-fair", test_generated_dice_are_fair);
  g_test_add_func ("/rolling/odds-count-every-way", test_odds_count_every_way);
  g_test_add_func ("/rolling/odds-with-too-many-ways-are-sampled", test_odds_with_too_many_ways_are_sampled);
  g_test_add_func ("/rolling/an-action-with-no-outcome-has-no-odds",
                   test_an_action_with_no_outcome_has_no_odds);
  g_test_add_func ("/rolling/a-d66-is-read-as-tens-and-units", test_a_d66_is_read_as_tens_and_units);

  return g_test_run ();
}
