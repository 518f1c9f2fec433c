/* Shots that the players settle themselves.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-test.h"

static SandGame *
start_in_phase (const char *phase)
{
  SandGame *game = test_game ("rebellion");

  test_do (game, "set phase=%s", phase);
  return game;
}

static void
test_called_hits_need_no_range_and_no_dice (void)
{
  g_autoptr (SandGame) game = start_in_phase ("stationary-fire");

  test_asks (game, "range", "fire piece=fusiliers target=sepoys");
  g_assert_cmpuint (test_count_rolls (test_do (game, "fire piece=fusiliers target=sepoys hits=2")), ==, 0);
  test_objects (game, "R15", "fire piece=fusiliers target=sepoys hits=1");
  test_do (game, "next");
  assert_piece (game, "sepoys", "disorder", "2");
}

static void
assert_too_many (SandGame *game, const char *words, const char *command)
{
  g_autoptr (SandRequest) request = test_request (game, command);
  g_autoptr (SandVerdict) verdict = sand_request_perform (request);

  g_assert_cmpint (verdict->type, ==, SAND_VERDICT_OBJECTION);
  assert_contains (verdict->message, words);
}

/* A heavy gun of regulars with CE 4 has twice that at close range, and one more. */
static void
test_the_rules_still_object (void)
{
  g_autoptr (SandGame) game = start_in_phase ("stationary-fire");

  assert_too_many (game, "only 6 dice", "fire piece=fusiliers target=sepoys hits=7");
  assert_too_many (game, "only 9 dice", "fire piece=siege target=sepoys hits=10");
  test_objects (game, "R13", "fire piece=fusiliers target=sikhs hits=1");
  test_objects (game, "R13", "fire piece=sikhs target=sepoys range=90 hits=0");
  test_do (game, "fire piece=siege target=sepoys hits=9");
}

static void
test_hits_called_on_chargers_slow_them (void)
{
  g_autoptr (SandGame) game = start_in_phase ("declare");

  test_do (game, "declare piece=ghazis target=fusiliers");
  test_do (game, "declare piece=tuskers target=sepoys");
  test_do (game, "next");
  test_do (game, "move piece=ghazis");
  test_do (game, "move piece=tuskers");
  test_do (game, "set phase=stationary-fire");
  test_do (game, "fire piece=fusiliers target=ghazis hits=2");
  test_do (game, "fire piece=sepoys target=tuskers hits=1");
  assert_piece (game, "ghazis", "charge-hits", "2");
  assert_piece (game, "ghazis", "melee-hits", "2");
  assert_piece (game, "tuskers", "charge-hits", "1");
}

static void
test_bundok_takes_called_hits (void)
{
  g_autoptr (SandGame) game =
    test_bundok_game ("", "{id: rifles, side: a, kind: infantry, figures: 20, weapon: rifle},"
                          "{id: foe, side: b, kind: infantry, figures: 20}");

  test_do (game, "fire piece=rifles target=foe hits=3");
  assert_piece (game, "foe", "figures", "17");
}

static void
test_a_clubs_own_test_takes_called_hits (void)
{
  g_autoptr (SandGame) game = test_game ("crossroads");

  test_do (game, "set follow-map=false");
  test_do (game, "next");
  assert_too_many (game, "dice to roll", "volley piece=guards target=line hits=30");
  g_assert_cmpuint (test_count_rolls (test_do (game, "volley piece=guards target=line hits=2")), ==, 0);
  assert_piece (game, "line", "strength", "4");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/called-hits/need-no-range-and-no-dice", test_called_hits_need_no_range_and_no_dice);
  g_test_add_func ("/called-hits/the-rules-still-object", test_the_rules_still_object);
  g_test_add_func ("/called-hits/on-chargers-slow-them", test_hits_called_on_chargers_slow_them);
  g_test_add_func ("/called-hits/bundok-takes-them", test_bundok_takes_called_hits);
  g_test_add_func ("/called-hits/a-clubs-own-test-takes-them", test_a_clubs_own_test_takes_called_hits);
  return g_test_run ();
}
