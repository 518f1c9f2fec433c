/* Prison Break on the grid: escaping, breaking off, the sentries, and what may not be skipped.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-test.h"

#define HEAD "title: T\nrules: prison\nsides: [{id: cult}, {id: prison}]\n"
#define CORRIDOR                                                                                             \
  "map:\n  squares: |\n    ................\n    ################\n    ................\npieces:\n"
#define CULTS_TURN HEAD CORRIDOR
#define PRISONS_TURN HEAD "game: {acting: prison}\n" CORRIDOR

static void
test_escaping_is_a_move_within_the_allowance (void)
{
  g_autoptr (SandGame) game =
    test_game_from_text (CULTS_TURN "- {id: ash, side: cult, kind: fighter, at: [8, 0]}\n"
                                    "- {id: bo, kind: fighter, at: [9, 0]}\n"
                                    "- {id: far, side: cult, kind: fighter, at: [0, 2]}\n"
                                    "- {id: drain, kind: entry, at: [0, 0]}\n");

  test_objects (game, "P18", "escape piece=bo");
  test_do (game, "escape piece=ash");
  assert_piece (game, "ash", "status", "escaped");
  test_do (game, "move piece=bo to=1,0");
  test_objects (game, "P18", "escape piece=bo");
  test_objects (game, "P5", "move piece=bo to=0,0");
}

static void
test_a_standing_enemy_blocks_the_way_out (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    CULTS_TURN "- {id: ash, side: cult, kind: fighter, at: [3, 0]}\n"
               "- {id: warden, side: prison, kind: fighter, role: warden, at: [0, 0], facing: 270}\n"
               "- {id: far, side: cult, kind: fighter, at: [0, 2]}\n"
               "- {id: drain, kind: entry, at: [0, 0]}\n");

  test_objects (game, "P18", "escape piece=ash");
  test_do (game, "set piece=warden status=down");
  test_do (game, "escape piece=ash");
}

static void
test_he_who_tried_a_door_cannot_charge (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    CULTS_TURN "- {id: ash, side: cult, kind: fighter, at: [1, 0]}\n"
               "- {id: warden, side: prison, kind: fighter, role: warden, at: [5, 0], facing: 90}\n"
               "- {id: door, kind: door, at: [2, 0]}\n");

  test_do (game, "force-door piece=ash target=door --dice 5");
  test_objects (game, "P9", "move piece=ash to=4,0");
  test_do (game, "move piece=ash to=4,0 --force");
  assert_piece (game, "ash", "pace", "charge");
}

static void
test_nobody_walks_out_of_a_melee (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    CULTS_TURN
    "- {id: ash, side: cult, kind: fighter, at: [4, 0]}\n"
    "- {id: sentry, side: prison, kind: fighter, role: warden, at: [5, 0], sentry: true, facing: 90}\n"
    "- {id: drain, kind: entry, at: [0, 0]}\n");

  test_objects (game, "P17", "move piece=ash to=2,0");
  test_objects (game, "P17", "escape piece=ash");
  test_do (game, "set acting=prison");
  test_do (game, "sentries --dice 3,4,4");
  assert_piece (game, "sentry", "at", "5,0");
  test_do (game, "raise-alarm");
  test_objects (game, "P17", "move piece=sentry to=7,0");
}

static void
test_without_security_help_comes_in_the_turn_after_the_alarm (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    PRISONS_TURN
    "- {id: ash, side: cult, kind: fighter, at: [0, 0]}\n"
    "- {id: sentry, side: prison, kind: fighter, role: warden, at: [12, 0], sentry: true, facing: 90}\n"
    "- {id: security, kind: room, purpose: security, neutralised: true}\n");

  test_do (game, "sentries --dice 5,1");
  assert_value (game, "alarm", "true");
  assert_value (game, "reinforcements-from", "2");
}

static void
test_a_door_shuts_behind_a_sentry_even_a_forced_one (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    PRISONS_TURN
    "- {id: far, side: cult, kind: fighter, at: [0, 2]}\n"
    "- {id: sentry, side: prison, kind: fighter, role: warden, at: [8, 0], sentry: true, facing: 90}\n"
    "- {id: door, kind: door, at: [6, 0], open: true, forced: true}\n"
    "- {id: next, kind: door, at: [4, 0], open: true}\n");

  test_do (game, "sentries --dice 1,4,4");
  assert_piece (game, "door", "open", "false");
  assert_piece (game, "door", "forced", "true");
  assert_piece (game, "sentry", "at", "4,0");
  assert_piece (game, "next", "open", "true");
  test_do (game, "sentries --dice 1,1,4 --force");
  assert_piece (game, "next", "open", "false");
}

static void
test_the_foremost_sentry_walks_first (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    PRISONS_TURN
    "- {id: far, side: cult, kind: fighter, at: [0, 2]}\n"
    "- {id: rear, side: prison, kind: fighter, role: warden, at: [9, 0], sentry: true, facing: 90}\n"
    "- {id: front, side: prison, kind: fighter, role: warden, at: [8, 0], sentry: true, facing: 90}\n");

  test_do (game, "sentries --dice 1,3,4,1,4,4");
  assert_piece (game, "front", "at", "4,0");
  assert_piece (game, "rear", "at", "6,0");
}

static void
test_a_sentry_who_steps_aside_lets_another_see (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    HEAD
    "game: {acting: prison}\nmap: {squares: \"........\\n........\\n........\\n........\\n........\"}\npieces:\n"
    "- {id: ash, side: cult, kind: fighter, at: [0, 0]}\n"
    "- {id: sentry, kind: fighter, role: warden, sentry: true, at: [0, 2], facing: 180}\n"
    "- {id: warden, kind: fighter, role: warden, at: [0, 4]}\n");

  assert_value (game, "alarm", "false");
  g_assert_true (test_says (test_do (game, "sentries --dice 3,6,4"), "Warden sees Ash"));
  assert_piece (game, "sentry", "at", "1,2");
}

static void
test_what_must_happen_does_not_lapse_in_silence (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    CULTS_TURN
    "- {id: ash, side: cult, kind: fighter, at: [0, 0]}\n"
    "- {id: sentry, side: prison, kind: fighter, role: warden, at: [5, 0], sentry: true, facing: 90}\n");

  test_do (game, "move piece=ash to=4,0");
  test_do (game, "next");
  assert_value (game, "phase", "fight");
  test_objects (game, "P17", "next");
  test_do (game, "next --force");
  test_objects (game, "P6", "next");
  test_do (game, "sentries --dice 5,1");
  test_do (game, "set turn=2");
  test_objects (game, "P12", "next");
  test_do (game, "reinforce");
  test_do (game, "next");
}

static void
test_fixtures_stay_put_and_walls_stop_prisoners (void)
{
  g_autoptr (SandGame) game =
    test_game_from_text (CULTS_TURN "- {id: ash, side: cult, kind: fighter, at: [0, 0], role: prisoner}\n"
                                    "- {id: cell, kind: room, at: [3, 2]}\n");

  test_objects (game, NULL, "move piece=cell to=3,0");
  test_objects (game, "P5", "move piece=ash to=0,2");
  test_do (game, "move piece=ash pace=run");
  test_do (game, "move piece=ash to=1,0");
  assert_piece (game, "ash", "pace", "run");
}

static void
test_an_attacker_who_loses_can_be_recorded (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    CULTS_TURN "- {id: ash, side: cult, kind: fighter, at: [4, 0]}\n"
               "- {id: warden, side: prison, kind: fighter, role: warden, at: [5, 0], facing: 90}\n"
               "- {id: far, side: cult, kind: fighter, at: [0, 2]}\n");

  test_do (game, "set phase=fight");
  g_assert_cmpstr (test_do (game, "fight piece=ash target=warden result=repulsed suffered=out")->outcome, ==,
                   "repulsed");
  assert_piece (game, "ash", "status", "out");
  assert_piece (game, "ash", "spared", "true");
  assert_piece (game, "warden", "status", "ok");
}

static void
test_hiding_bars_a_shot_and_ends_with_one (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    CULTS_TURN
    "- {id: ash, side: cult, kind: fighter, at: [0, 0], facing: 90, hidden-from: [prison]}\n"
    "- {id: warden, side: prison, kind: fighter, role: warden, at: [5, 0], facing: 90, hidden-from: [cult]}\n");

  test_do (game, "set phase=shoot");
  test_objects (game, NULL, "shoot piece=ash target=warden reveal=true");
  test_do (game, "set piece=warden hidden-from=");
  test_objects (game, NULL, "shoot piece=ash target=warden");
  test_do (game, "shoot piece=ash target=warden reveal=true");
  assert_piece (game, "ash", "hidden-from", "");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/prison-corridors/escaping-is-a-move-within-the-allowance",
                   test_escaping_is_a_move_within_the_allowance);
  g_test_add_func ("/prison-corridors/a-standing-enemy-blocks-the-way-out",
                   test_a_standing_enemy_blocks_the_way_out);
  g_test_add_func ("/prison-corridors/he-who-tried-a-door-cannot-charge",
                   test_he_who_tried_a_door_cannot_charge);
  g_test_add_func ("/prison-corridors/nobody-walks-out-of-a-melee", test_nobody_walks_out_of_a_melee);
  g_test_add_func ("/prison-corridors/without-security-help-comes-in-the-turn-after-the-alarm",
                   test_without_security_help_comes_in_the_turn_after_the_alarm);
  g_test_add_func ("/prison-corridors/a-door-shuts-behind-a-sentry-even-a-forced-one",
                   test_a_door_shuts_behind_a_sentry_even_a_forced_one);
  g_test_add_func ("/prison-corridors/the-foremost-sentry-walks-first", test_the_foremost_sentry_walks_first);
  g_test_add_func ("/prison-corridors/a-sentry-who-steps-aside-lets-another-see",
                   test_a_sentry_who_steps_aside_lets_another_see);
  g_test_add_func ("/prison-corridors/what-must-happen-does-not-lapse-in-silence",
                   test_what_must_happen_does_not_lapse_in_silence);
  g_test_add_func ("/prison-corridors/fixtures-stay-put-and-walls-stop-prisoners",
                   test_fixtures_stay_put_and_walls_stop_prisoners);
  g_test_add_func ("/prison-corridors/an-attacker-who-loses-can-be-recorded",
                   test_an_attacker_who_loses_can_be_recorded);
  g_test_add_func ("/prison-corridors/hiding-bars-a-shot-and-ends-with-one",
                   test_hiding_bars_a_shot_and_ends_with_one);

  return g_test_run ();
}
