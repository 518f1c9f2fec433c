/* Prison Break: the worked examples, and each rule.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-test.h"

/* A corridor with a door in it, and a station off its south side. */
#define WING                                                                                                                                                                                                \
  "title: T\nrules: prison\nsides: [{id: cult}, {id: prison}]\nmap:\n  squares: |\n    ________________\n    ______#_________\n    ##_#############\n    #___############\n    #___############\npieces:\n" \
  "- {id: gate, kind: door, at: [6, 0]}\n- {id: hatch, kind: door, room: control, at: [2, 2]}\n- {id: control, kind: room, purpose: control, operator: clerk, at: [2, 3]}\n"                                \
  "- {id: clerk, kind: fighter, role: guard, at: [2, 4]}\n- {id: drain, kind: entry, at: [0, 0]}\n- {id: ash, kind: fighter, at: [2, 1], facing: 90}\n"
#define SENTRY "- {id: sentry, kind: fighter, role: warden, sentry: true, at: [9, 0], facing: 90}\n"

static int
count_role (SandGame *game, const char *role, const char *status)
{
  GPtrArray *fighters = sand_game_get_pieces_of_kind (game, sand_key_named ("fighter"));
  int count = 0;

  for (guint i = 0; i < fighters->len; i++)
    count += g_str_equal (sand_get_text (fighters->pdata[i], sand_key_named ("role")), role)
             && g_str_equal (sand_get_text (fighters->pdata[i], sand_key_named ("status")), status);

  return count;
}

static void
test_a_cell_door_is_forced_on_five (void)
{
  g_autoptr (SandGame) game = test_game ("prison");

  test_do (game, "force-door piece=ash target=cell-door --dice 4");
  assert_piece (game, "cell-door", "open", "false");
  assert_value (game, "alarm", "false");
  test_objects (game, "P9", "force-door piece=ash target=cell-door");

  test_do (game, "force-door piece=ash target=cell-door --dice 5 --force");
  assert_piece (game, "cell-door", "open", "true");
  g_assert_cmpint (count_role (game, "prisoner", "ok"), ==, 9);
  assert_piece (game, "prisoner", "side", "cult");
  assert_piece (game, "prisoner", "weapons", "knife");
  assert_value (game, "alarm", "true");
}

static void
test_with_security_down_a_cell_opens_quietly (void)
{
  g_autoptr (SandGame) game = test_game ("prison");

  test_do (game, "set piece=security neutralised=true");
  test_do (game, "force-door piece=ash target=cell-door --dice 5");
  assert_piece (game, "cell-door", "open", "true");
  assert_value (game, "alarm", "false");
}

static void
test_a_shot_is_heard_on_ten (void)
{
  for (int total = 9; total <= 10; total++)
    {
      g_autoptr (SandGame) game = test_game ("prison");

      test_do (game, "shoot piece=ash target=sentry result=out --dice %d --force", total);
      test_do (game, "next");
      assert_value (game, "alarm", total == 10 ? "true" : "false");
    }
}

static void
test_an_attack_is_judged_at_the_end_of_its_phase (void)
{
  g_autoptr (SandGame) game = test_game ("prison");

  test_do (game, "next");
  test_do (game, "shoot piece=ash target=sentry result=down --dice 2");
  assert_value (game, "alarm", "false");
  test_do (game, "next");
  assert_value (game, "alarm", "true");
}

static void
test_reinforcements_roll_kind_then_leaders_then_entry (void)
{
  g_autoptr (SandGame) game = test_game ("prison");

  g_assert_cmpint (count_role (game, "warden", "reserve"), ==, 15);
  g_assert_cmpint (count_role (game, "guard", "reserve"), ==, 5);
  test_objects (game, "P12", "reinforce");
  test_do (game, "set alarm=true");
  test_do (game, "reinforce --dice 3,5,1,2,6,1,6,1,1 --force");
  assert_piece (game, "guard-1", "entry", "side");
  assert_piece (game, "guard-1", "carapace", "true");
  assert_piece (game, "warden-1", "entry", "far");
  assert_piece (game, "chief-warden", "entry", "far");
  assert_piece (game, "warden-2", "status", "reserve");
  assert_value (game, "reserve", "19");
}

static void
test_the_reserve_runs_out_at_twenty_two (void)
{
  g_autoptr (SandGame) game = test_game ("prison");

  test_do (game, "set alarm=true");
  for (int i = 0; i < 31; i++)
    test_do (game, "reinforce --force");
  g_assert_cmpuint (test_count_rolls (test_do (game, "reinforce --force")), ==, 0);
  assert_value (game, "reserve", "0");
  g_assert_cmpint (count_role (game, "warden", "ok") - 2 + count_role (game, "guard", "ok")
                     + count_role (game, "chief-warden", "ok") + count_role (game, "commander", "ok"),
                   ==, 22);
}

static void
test_without_security_fewer_come_and_later (void)
{
  g_autoptr (SandGame) game = test_game ("prison");

  test_do (game, "set piece=watcher status=out");
  assert_piece (game, "security", "neutralised", "true");
  test_do (game, "raise-alarm");
  test_do (game, "set acting=prison");
  test_objects (game, "P12", "reinforce");
  test_do (game, "set turn=2");
  g_assert_cmpint (test_roll (test_do (game, "reinforce"), 0)->dice.sides, ==, 3);
  test_objects (game, "P12", "reinforce");
}

static void
test_the_result_goes_by_prisoners_escaped (void)
{
  static const struct
  {
    int escaped;
    const char *result;
  } bands[] = {
    { 0, "dismal" }, { 5, "poor" }, { 6, "good" }, { 10, "good" }, { 11, "solid" }, { 20, "hero" }
  };
  g_autoptr (SandGame) game = test_game ("prison");

  for (guint i = 0; i < G_N_ELEMENTS (bands); i++)
    {
      test_do (game, "set escaped=%d", bands[i].escaped);
      assert_value (game, "result", bands[i].result);
    }
}

static void
test_the_raid_ends_with_experience (void)
{
  g_autoptr (SandGame) game = test_game ("prison");

  test_do (game, "fight piece=ash target=sentry result=out --force");
  test_do (game, "force-door piece=ash target=cell-door --dice 6");
  test_do (game, "escape piece=prisoner");
  test_objects (game, "P18", "call-off");
  test_do (game, "escape piece=ash");
  assert_value (game, "escaped", "1");
  test_do (game, "call-off --dice 3");
  assert_piece (game, "ash", "experience", "18");
  test_do (game, "set over=false");
  assert_piece (game, "ash", "experience", "0");
}

static void
test_a_fighter_walks_four_or_runs_eight (void)
{
  g_autoptr (SandGame) game = test_game_from_text (WING);

  test_objects (game, "P5", "move piece=ash to=7,0");
  test_do (game, "move piece=ash to=5,0");
  assert_piece (game, "ash", "pace", "walk");
  test_do (game, "force-door piece=ash target=gate --dice 5");
  test_objects (game, "P5", "move piece=ash to=7,0");
  test_do (game, "set piece=ash tried-door=false");
  test_objects (game, "P5", "move piece=ash to=11,0");
  test_do (game, "move piece=ash to=10,0");
  assert_piece (game, "ash", "pace", "run");
  test_objects (game, "P18", "escape piece=ash");
}

static void
test_the_pinned_are_crossed_but_not_stopped_on (void)
{
  g_autoptr (SandGame) game =
    test_game_from_text (WING "- {id: bo, kind: fighter, at: [3, 0]}\n- {id: cy, kind: fighter, at: [3, 1]}");

  test_objects (game, "P5", "move piece=ash to=4,1");
  test_do (game, "set piece=cy status=pinned");
  test_objects (game, "P5", "move piece=ash to=3,1");
  test_do (game, "move piece=ash to=4,1");
  assert_roll (test_do (game, "get-up piece=cy --dice 3"), 0, 1, 3);
  assert_piece (game, "cy", "status", "ok");
}

static void
test_a_sentry_walks_through_doors_and_looks_at_every_step (void)
{
  g_autoptr (SandGame) game = test_game_from_text (WING SENTRY);

  test_do (game, "set acting=prison");
  test_do (game, "sentries --dice 3,6,1");
  assert_piece (game, "sentry", "at", "15,0");
  assert_piece (game, "sentry", "facing", "270");
  test_objects (game, "P6", "sentries");
  test_do (game, "sentries --dice 1,6,4 --force");
  assert_piece (game, "sentry", "facing", "90");
  assert_value (game, "alarm", "false");
  test_do (game, "place piece=ash at=1,0");
  test_do (game, "sentries --dice 2,5 --force");
  assert_value (game, "alarm", "true");
  assert_piece (game, "gate", "open", "false");
}

static void
test_a_sentry_sees_only_ahead (void)
{
  g_autoptr (SandGame) game = test_game_from_text (WING SENTRY);

  test_do (game, "place piece=ash at=7,0");
  assert_value (game, "alarm", "false");
  test_do (game, "move piece=ash to=11,1");
  assert_value (game, "alarm", "true");
}

static void
test_an_operator_waits_for_the_end_of_the_turn (void)
{
  for (int at_once = FALSE; at_once <= TRUE; at_once++)
    {
      g_autoptr (SandGame) game = test_game_from_text (WING);

      test_do (game, "set operators-alarm-at-once=%s", at_once ? "true" : "false");
      test_do (game, "force-door piece=ash target=hatch --dice 6");
      assert_value (game, "alarm", at_once ? "true" : "false");
      test_do (game, "next");
      test_do (game, "next");
      assert_value (game, "alarm", "true");
    }
}

static void
test_control_works_and_seals_doors (void)
{
  g_autoptr (SandGame) game = test_game_from_text (WING SENTRY);

  test_objects (game, "P11", "open target=gate");
  test_objects (game, "P8", "open piece=ash target=hatch");
  test_do (game, "remove piece=clerk");
  test_do (game, "force-door piece=ash target=hatch --dice 6");
  test_do (game, "move piece=ash to=2,3");
  assert_piece (game, "control", "neutralised", "true");
  test_do (game, "open target=gate");
  test_do (game, "close piece=gate");
  test_do (game, "lock-out target=gate");

  test_do (game, "set acting=prison");
  test_do (game, "sentries --dice 1,6,6");
  assert_piece (game, "sentry", "at", "7,0");
  test_do (game, "next");
  assert_piece (game, "gate", "locked-out", "false");
  assert_value (game, "turn", "2");
}

static void
test_an_operator_does_nothing_until_his_door_opens (void)
{
  g_autoptr (SandGame) game = test_game_from_text (WING SENTRY);

  test_do (game, "set acting=prison");
  test_objects (game, "P6", "move piece=sentry to=8,0");
  test_do (game, "raise-alarm");
  test_objects (game, "P10", "move piece=clerk to=1,3");
  test_do (game, "move piece=sentry to=5,0");
  test_do (game, "open piece=sentry target=gate");
  assert_piece (game, "gate", "open", "true");
}

static void
test_a_shot_needs_seven_less_skill (void)
{
  g_autoptr (SandGame) game = test_game ("prison");
  g_autoptr (SandOdds) odds = NULL;
  SandStep *step;

  test_do (game, "set alarm=true phase=shoot");
  test_asks (game, "range", "shoot piece=ash target=sentry");
  test_objects (game, "P15", "shoot piece=ash target=sentry range=17");
  odds = test_odds (game, "shoot piece=ash target=sentry range=8");
  g_assert_cmpfloat_with_epsilon (test_chance (odds, "miss"), 1 / 6.0, 1e-9);
  g_assert_cmpfloat_with_epsilon (test_chance (odds, "down"), 5 / 6.0 * 1 / 2 * 4 / 6, 1e-9);

  test_do (game, "set piece=ash weapons=revolver flesh-wounds=2");
  step = test_do (game, "shoot piece=ash target=sentry range=9 cover=full --dice 6,5,3");
  assert_roll (step, 0, 1, 6);
  assert_roll (step, 1, 1, 5);
  assert_piece (game, "sentry", "status", "pinned");
}

static void
test_carapace_saves_and_the_down_roll_again (void)
{
  g_autoptr (SandGame) game = test_game ("prison");
  SandStep *step;

  test_do (game, "set alarm=true phase=shoot");
  test_do (game, "set piece=sentry carapace=true");
  test_do (game, "set piece=ash weapons=heavy-rifle");
  step = test_do (game, "shoot piece=ash target=sentry range=20 --dice 3,3,4,2");
  assert_roll (step, 1, 1, 3);
  assert_roll (step, 2, 1, 5);
  assert_piece (game, "sentry", "status", "down");
  test_do (game, "set acting=prison phase=recover");
  test_do (game, "next --dice 1");
  assert_piece (game, "sentry", "flesh-wounds", "1");
}

static void
test_hand_to_hand_is_won_by_the_margin (void)
{
  g_autoptr (SandGame) game = test_game ("prison");
  SandStep *step;

  /* Ash: 6, 6 and skill 4 make 11. The sentry's 6 is parried to a 5, making 8. */
  test_do (game, "set phase=fight");
  step = test_do (game, "fight piece=ash target=sentry --dice 6/6,6,5,1,1,4,2");
  g_assert_true (test_says (step, "Ash lands 3 hits"));
  assert_piece (game, "sentry", "status", "out");

  /* Ash: 2 and skill 4 make 6. The watcher: 3, skill 3 and Ash's 1 make 7, and his staff wounds on 2. */
  step = test_do (game, "fight piece=ash target=watcher --dice 1/2,6,3,2,3 --force");
  g_assert_cmpstr (step->outcome, ==, "repulsed");
  assert_piece (game, "ash", "status", "out");
  assert_piece (game, "ash", "spared", "true");
  assert_value (game, "over", "true");
}

static void
test_blips_come_from_the_bag (void)
{
  g_autoptr (SandGame) game = test_game ("prison-break");
  GPtrArray *rooms = sand_game_get_pieces_of_kind (game, sand_key_named ("room"));
  int counts[4] = { 0 };

  for (guint i = 0; i < rooms->len; i++)
    for (guint j = 0; j < sand_value_get_length (sand_get (rooms->pdata[i], sand_key_named ("blips"))); j++)
      counts[sand_value_get_int (
        sand_value_get_item (sand_get (rooms->pdata[i], sand_key_named ("blips")), j))]++;

  g_assert_cmpint (counts[1] + counts[2] + counts[3], ==, 16);
  g_assert_true (counts[1] <= 9 && counts[2] <= 4 && counts[3] <= 9);
}

static void
test_a_map_that_departs_from_the_rules_is_warned_of (void)
{
  g_autofree char *problems = test_problems (WING SENTRY "- {id: cell, kind: room, at: [12, 0]}");

  assert_contains (problems, "A cell has two doors");
  assert_contains (problems, "A cell has nine squares");
  assert_contains (problems, "at least two doors between");
  assert_contains (problems, "way: side");
}

static void
test_random_games_finish (void)
{
  test_random_games ("prison-break", 3);
  test_random_games ("prison-break-large", 2);
}

static void
test_nobody_opens_a_full_cell_in_passing (void)
{
  g_autoptr (SandGame) game = test_game_from_text (WING);

  test_do (game, "remove piece=clerk");
  test_do (game, "set piece=control purpose=cell blips=1");
  test_do (game, "set piece=hatch forced=true");
  test_objects (game, "P5", "move piece=ash to=2,3");
  test_do (game, "open piece=ash target=hatch");
  assert_value (game, "freed", "1");
}

static void
test_a_leader_who_misses_the_raid_earns_nothing (void)
{
  g_autoptr (SandGame) game = test_game ("prison");

  test_do (game, "set escaped=6");
  test_do (game, "set piece=ash status=out resting=true");
  assert_value (game, "over", "true");
  assert_piece (game, "ash", "experience", "0");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/prison/a-cell-door-is-forced-on-five", test_a_cell_door_is_forced_on_five);
  g_test_add_func ("/prison/with-security-down-a-cell-opens-quietly",
                   test_with_security_down_a_cell_opens_quietly);
  g_test_add_func ("/prison/a-shot-is-heard-on-ten", test_a_shot_is_heard_on_ten);
  g_test_add_func ("/prison/an-attack-is-judged-at-the-end-of-its-phase",
                   test_an_attack_is_judged_at_the_end_of_its_phase);
  g_test_add_func ("/prison/reinforcements-roll-kind-then-leaders-then-entry",
                   test_reinforcements_roll_kind_then_leaders_then_entry);
  g_test_add_func ("/prison/the-reserve-runs-out-at-twenty-two", test_the_reserve_runs_out_at_twenty_two);
  g_test_add_func ("/prison/without-security-fewer-come-and-later",
                   test_without_security_fewer_come_and_later);
  g_test_add_func ("/prison/the-result-goes-by-prisoners-escaped", test_the_result_goes_by_prisoners_escaped);
  g_test_add_func ("/prison/the-raid-ends-with-experience", test_the_raid_ends_with_experience);
  g_test_add_func ("/prison/a-fighter-walks-four-or-runs-eight", test_a_fighter_walks_four_or_runs_eight);
  g_test_add_func ("/prison/the-pinned-are-crossed-but-not-stopped-on",
                   test_the_pinned_are_crossed_but_not_stopped_on);
  g_test_add_func ("/prison/a-sentry-walks-through-doors-and-looks-at-every-step",
                   test_a_sentry_walks_through_doors_and_looks_at_every_step);
  g_test_add_func ("/prison/a-sentry-sees-only-ahead", test_a_sentry_sees_only_ahead);
  g_test_add_func ("/prison/an-operator-waits-for-the-end-of-the-turn",
                   test_an_operator_waits_for_the_end_of_the_turn);
  g_test_add_func ("/prison/control-works-and-seals-doors", test_control_works_and_seals_doors);
  g_test_add_func ("/prison/an-operator-does-nothing-until-his-door-opens",
                   test_an_operator_does_nothing_until_his_door_opens);
  g_test_add_func ("/prison/a-shot-needs-seven-less-skill", test_a_shot_needs_seven_less_skill);
  g_test_add_func ("/prison/carapace-saves-and-the-down-roll-again",
                   test_carapace_saves_and_the_down_roll_again);
  g_test_add_func ("/prison/hand-to-hand-is-won-by-the-margin", test_hand_to_hand_is_won_by_the_margin);
  g_test_add_func ("/prison/blips-come-from-the-bag", test_blips_come_from_the_bag);
  g_test_add_func ("/prison/a-map-that-departs-from-the-rules-is-warned-of",
                   test_a_map_that_departs_from_the_rules_is_warned_of);
  g_test_add_func ("/prison/random-games-finish", test_random_games_finish);
  g_test_add_func ("/prison/nobody-opens-a-full-cell-in-passing", test_nobody_opens_a_full_cell_in_passing);
  g_test_add_func ("/prison/a-leader-who-misses-the-raid-earns-nothing",
                   test_a_leader_who_misses_the_raid_earns_nothing);
  return g_test_run ();
}
