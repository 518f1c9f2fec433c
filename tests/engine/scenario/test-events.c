/* A scenario's events.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-test.h"

#define OUTPOST                                                                                              \
  "title: Outpost\nrules: bundok\nsides: [{id: a, cards: red}, {id: b, cards: black}]\n"                     \
  "pieces: [{id: post, side: a, kind: infantry, figures: 10}]\nevents:\n"

static void
test_a_turn_brings_on_reinforcements_once (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    OUTPOST "- {turn: 2, say: Bugles!, bring: [{id: relief, side: a, kind: cavalry, figures: 4}]}");

  test_do (game, "draw");
  g_assert_null (sand_game_lookup_piece (game, "relief"));
  g_assert_true (test_says (test_do (game, "draw --force"), "Bugles!"));
  assert_piece (game, "relief", "starting-figures", "4");
  g_assert_false (test_says (test_do (game, "draw --force"), "Bugles!"));

  sand_history_go_to (sand_game_get_history (game), 1);
  g_assert_null (sand_game_lookup_piece (game, "relief"));
  g_assert_true (test_says (test_do (game, "draw --force"), "Bugles!"));
}

static void
test_events_that_set_each_other_off_come_to_an_end (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    OUTPOST
    "- {when: {piece: post, property: figures, is: 9}, set: {piece: post, figures: 4}}\n"
    "- {when: {piece: post, property: figures, at-most: 5}, set: [{piece: post, figures: 9}, {all-act-first: true}]}\n");

  test_do (game, "set piece=post figures=5");
  assert_piece (game, "post", "figures", "4");
  g_assert_true (sand_house_rule (game, sand_key_named ("all-act-first")));
}

static void
test_a_reminder_is_for_the_umpire_alone (void)
{
  g_autoptr (SandGame) game =
    test_game_from_text (OUTPOST "- {turn: 1, name: Mine, remind: The bridge is mined}");
  g_autoptr (SandView) view = sand_view_new_by_name (game, "a", NULL);
  g_autofree char *log = NULL;

  g_assert_true (test_says (test_do (game, "draw"), "The bridge is mined"));
  log = sand_json_print (sand_json_from_log (view));
  g_assert_null (strstr (log, "mined"));
  g_assert_null (strstr (log, "Mine"));
}

static void
test_an_event_that_has_lost_its_piece_does_not_stop_play (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    OUTPOST "- {turn: 1, bring: [{id: late, kind: infantry, figures: 3}], set: {piece: post, figures: 1}}");

  test_do (game, "remove piece=post");
  g_assert_true (test_says (test_do (game, "draw"), "could not change the game"));
  g_assert_null (sand_game_lookup_piece (game, "late"));
}

static void
test_faults_in_events_are_located (void)
{
  g_autofree char *problems = test_problems (OUTPOST "- {say: Never}\n"
                                                     "- {when: {piece: post, property: figurs, is: 2}}\n"
                                                     "- {turn: 1, bring: [{kind: infantry, figures: many}]}\n"
                                                     "- {turn: 1, set: {piece: ghost, figures: 2}}\n");

  assert_contains (problems, "test:6:3: error: An event needs");
  assert_contains (problems, "test:7:34: error: “figurs”");
  assert_contains (problems, "test:8:47: error: “figures” must be a number");
  assert_contains (problems, "test:9:26: error: There is no piece “ghost”");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/events/a-turn-brings-on-reinforcements-once", test_a_turn_brings_on_reinforcements_once);
  g_test_add_func ("/events/events-that-set-each-other-off-come-to-an-end",
                   test_events_that_set_each_other_off_come_to_an_end);
  g_test_add_func ("/events/a-reminder-is-for-the-umpire-alone", test_a_reminder_is_for_the_umpire_alone);
  g_test_add_func ("/events/an-event-that-has-lost-its-piece-does-not-stop-play",
                   test_an_event_that_has_lost_its_piece_does_not_stop_play);
  g_test_add_func ("/events/faults-in-events-are-located", test_faults_in_events_are_located);

  return g_test_run ();
}
