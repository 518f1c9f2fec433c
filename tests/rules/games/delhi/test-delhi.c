/* Escape from Old Delhi: the worked examples, and each rule.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-test.h"

#define assert_chance(odds, outcome, chance)                                                                 \
  g_assert_cmpfloat_with_epsilon (test_chance (odds, outcome), chance, 1e-9)

/* One long street, with a house on its north side. */
#define STREET                                                                                               \
  "title: T\nrules: delhi\nsides: [{id: british}, {id: city}]\nmap:\n  squares: |\n    ....###.............\n    ....###.............\n    ....................\n    ..,.................\npieces:\n"
#define ABLE "- {id: able, side: british, kind: officer, at: [0, 2]}\n"
#define NO_MAP                                                                                               \
  "title: T\nrules: delhi\nsides: [{id: british}, {id: city}]\npieces:\n- {id: able, side: british, kind: officer}\n"

static void
test_a_moving_shot_into_cover_needs_a_six (void)
{
  g_autoptr (SandGame) game = test_game ("delhi");

  test_do (game, "set piece=carstairs moved=true");
  assert_roll (test_do (game, "shoot piece=carstairs target=crowd range=3 cover=true --dice 6,4"), 0, 1, 6);
  assert_piece (game, "crowd", "figures", "3");
  assert_piece (game, "carstairs", "bullets", "5");
  assert_piece (game, "carstairs", "loaded", "false");
  assert_piece (game, "carstairs", "action-points", "2");
  test_objects (game, "D6", "shoot piece=carstairs target=crowd");
  test_do (game, "load piece=carstairs");
  assert_piece (game, "carstairs", "loaded", "true");
}

static void
test_a_pistol_reaches_three_squares (void)
{
  g_autoptr (SandGame) game = test_game ("delhi");

  test_objects (game, "D6", "shoot piece=carstairs target=crowd range=4");
  test_do (game, "set piece=carstairs firearm=rifled-musket");
  test_objects (game, "D6", "shoot piece=carstairs target=crowd range=9");
  test_do (game, "shoot piece=carstairs target=crowd range=8");
  test_objects (game, "D6", "move piece=carstairs to=1,1");
}

static void
test_the_odds_of_a_mob_and_of_a_sword (void)
{
  g_autoptr (SandGame) game = test_game ("delhi");
  g_autoptr (SandOdds) mob = test_odds (game, "mob-attack piece=crowd target=carstairs --force");
  g_autoptr (SandOdds) sword = test_odds (game, "fight piece=carstairs target=crowd");

  assert_chance (mob, "miss", 1 / 3.0);
  assert_chance (mob, "hit", 4 / 9.0);
  assert_chance (mob, "wound", 2 / 9.0);
  assert_chance (sword, "miss", 1 / 6.0);
  assert_chance (sword, "hit", 5 / 12.0);
  assert_chance (sword, "wound", 5 / 12.0);
}

static void
test_shrugging_follows_the_table (void)
{
  static const int after[3][6] = { { 2, 1, 0, 0, 0, 0 }, { 3, 2, 2, 1, 1, 1 }, { 4, 3, 3, 3, 2, 2 } };

  for (int wounds = 1; wounds <= 3; wounds++)
    for (int face = 1; face <= 6; face++)
      {
        g_autoptr (SandGame) game = test_game ("delhi");

        test_do (game, "set piece=carstairs wounds=%d", wounds);
        test_do (game, "shrug piece=carstairs --dice %d", face);
        g_assert_cmpint (sand_get_int (test_piece (game, "carstairs"), sand_key_named ("wounds")), ==,
                         after[wounds - 1][face - 1]);
        assert_piece (game, "carstairs", "status", wounds == 3 && face == 1 ? "out" : "ok");
      }
}

static void
test_shooting_a_woman_takes_a_cad_test (void)
{
  g_autoptr (SandGame) game = test_game ("delhi");
  SandStep *step = test_do (game, "shoot piece=carstairs target=widow range=1 --dice 2");

  g_assert_cmpstr (step->outcome, ==, "refused");
  assert_piece (game, "carstairs", "bullets", "6");
  assert_piece (game, "carstairs", "cad", "1");
  assert_piece (game, "carstairs", "action-points", "2");

  step = test_do (game, "shoot piece=carstairs target=widow range=1 --dice 1,4");
  assert_roll (step, 1, 1, 5);
  g_assert_cmpstr (step->outcome, ==, "miss");
  assert_piece (game, "carstairs", "cad", "2");
}

static void
test_fighting_modifiers_add_up (void)
{
  g_autoptr (SandGame) game = test_game ("delhi");

  test_do (game, "set piece=carstairs hand-weapon=unarmed action-points=9");
  assert_roll (test_do (game, "fight piece=carstairs target=crowd --dice 1"), 0, 1, 5);
  test_do (game, "set piece=crowd shield=true");
  assert_roll (test_do (game, "fight piece=carstairs target=crowd charged=true cover=true --dice 1"), 0, 1,
               5);
  test_do (game, "set piece=carstairs hand-weapon=sword wounds=2");
  assert_roll (test_do (game, "fight piece=carstairs target=widow --dice 1,1"), 1, 1, 5);
}

static void
test_officers_go_in_turn_with_three_points (void)
{
  g_autoptr (SandGame) game =
    test_game_from_text (STREET ABLE "- {id: baker, side: british, kind: officer, wounds: 3, at: [0, 3]}");

  test_objects (game, "D4", "move piece=baker to=1,3");
  test_objects (game, "D4", "move piece=able to=10,2");
  test_do (game, "move piece=able to=4,2");
  assert_piece (game, "able", "action-points", "1");
  test_do (game, "improvise piece=able text=Whistles");
  test_objects (game, "D4", "improvise piece=able");
  test_objects (game, "D15", "mobs");
  test_do (game, "next");
  test_do (game, "move piece=baker to=3,3");
  assert_piece (game, "baker", "action-points", "1");
  test_do (game, "mobs");
  assert_value (game, "turn", "2");
  assert_value (game, "active-piece", "able");
  assert_piece (game, "able", "action-points", "3");
}

static void
test_figures_and_buildings_block_sight_and_clutter_is_cover (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    STREET ABLE
    "- {id: man, kind: townsperson, at: [1, 2]}\n- {id: far, kind: mob, figures: 1, revealed: true, at: [3, 2]}\n- {id: near, kind: mob, figures: 1, revealed: true, at: [2, 3]}");

  test_objects (game, "D3", "shoot piece=able target=far");
  test_do (game, "remove piece=man");
  assert_roll (test_do (game, "shoot piece=able target=near --dice 1"), 0, 1, 5);
}

static void
test_moving_into_contact_is_a_charge_and_leaving_it_a_risk (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    STREET
    "- {id: able, side: british, kind: officer, hand-weapon: improvised, action-points: 9, at: [0, 2]}\n- {id: mob, kind: mob, figures: 2, revealed: true, at: [4, 2]}");

  test_do (game, "move piece=able to=3,2");
  assert_roll (test_do (game, "fight piece=able target=mob --dice 1"), 0, 1, 2);
  assert_roll (test_do (game, "fight piece=able target=mob --dice 1"), 0, 1, 4);
  assert_roll (test_do (game, "move piece=able to=1,2 --dice 5,5"), 0, 1, 5);
  assert_piece (game, "able", "wounds", "1");
  test_do (game, "set free-disengage=true");
  test_do (game, "move piece=able to=3,2");
  g_assert_cmpuint (test_count_rolls (test_do (game, "move piece=able to=1,2")), ==, 0);
}

static void
test_followers_and_loot_go_with_their_officer (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    STREET ABLE "- {id: man, kind: townsperson, at: [1, 2]}\n- {id: gold, kind: item, value: 7, at: [0, 3]}");

  test_do (game, "recruit piece=able target=man");
  test_do (game, "pick-up piece=able item=gold");
  test_do (game, "move piece=able to=3,2");
  assert_piece (game, "able", "followers", "1");
  assert_piece (game, "able", "loot", "7");
  test_do (game, "set piece=able wounds=4");
  assert_piece (game, "man", "at", "3,2");
  assert_piece (game, "gold", "with", "");
  assert_value (game, "over", "true");
}

static void
test_a_disloyal_guard_turns_on_his_officer (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    STREET ABLE "- {id: guard, kind: townsperson, arms: musket, loyalty: disloyal, at: [1, 2]}");

  test_do (game, "recruit piece=able target=guard");
  assert_piece (game, "able", "followers", "0");
  assert_piece (game, "mob-1", "mutineers", "true");
  assert_piece (game, "mob-1", "at", "1,2");
}

static void
test_the_cannon_fires_once_at_a_whole_square (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    STREET ABLE
    "- {id: gun, kind: item, use: cannon, at: [0, 3]}\n- {id: rifle, kind: item, use: rifled-musket, at: [0, 3]}\n- {id: mob, kind: mob, figures: 4, revealed: true, at: [12, 2]}");

  test_objects (game, "D2", "pick-up piece=able item=gun");
  test_do (game, "use piece=able item=gun target=mob --dice 4,4,4,3,6");
  assert_piece (game, "mob", "figures", "1");
  assert_piece (game, "gun", "status", "out");
  test_do (game, "use piece=able item=rifle");
  assert_piece (game, "able", "firearm", "rifled-musket");
}

static void
test_an_accident_needs_no_witness_and_stays_secret (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    STREET ABLE
    "- {id: baker, side: british, kind: officer, at: [1, 2]}\n- {id: charlie, side: british, kind: officer, at: [3, 0]}");
  SandStep *step;

  test_objects (game, "D13", "accident piece=able target=baker means=sword");
  test_do (game, "place piece=charlie at=7,0");
  step = test_do (game, "accident piece=able target=baker means=sword --dice 1,6,5");
  assert_roll (step, 2, 1, 5);
  g_assert_cmpuint (step->n_secret_lines, ==, step->lines->len);
  assert_piece (game, "baker", "wounds", "1");
  g_assert_cmpuint (test_do (game, "shoot piece=able target=baker --dice 6")->n_secret_lines, >, 0);
}

static void
test_the_lowest_cad_wins_then_people_saved_then_loot (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    NO_MAP
    "- {id: cad, kind: officer, cad: 2}\n- {id: rich, kind: officer}\n- {id: kind, kind: officer}\n- {id: late, kind: officer}\n"
    "- {id: man, kind: townsperson, with: kind}\n- {id: boy, kind: townsperson, with: cad}\n- {id: gold, kind: item, value: 1, with: rich}");
  static const char *const order[] = { "able", "cad", "rich", "kind", "late" };

  for (guint i = 0; i < G_N_ELEMENTS (order); i++)
    {
      assert_value (game, "over", "false");
      test_do (game, "escape piece=%s --force", order[i]);
    }
  assert_value (game, "ranking", "kind, rich, able, late, cad");
  assert_piece (game, "man", "status", "escaped");
}

static void
test_escape_is_by_the_gate (void)
{
  g_autoptr (SandGame) game = test_game_from_text (STREET ABLE "- {id: gate, kind: gate, at: [4, 2]}");

  test_objects (game, "D14", "escape piece=able");
  test_do (game, "move piece=able to=3,2");
  test_do (game, "escape piece=able");
  assert_value (game, "winner", "able");
}

static void
test_the_bag_holds_fifty_counters (void)
{
  g_autoptr (SandGame) game = test_game_from_text (NO_MAP "- {id: well, kind: generator}");
  int sizes[5] = { 0 };
  GPtrArray *mobs;

  for (int turn = 0; turn < 52; turn++)
    test_do (game, "mobs --force");
  mobs = sand_game_get_pieces_of_kind (game, sand_key_named ("mob"));
  for (guint i = 0; i < mobs->len; i++)
    sizes[sand_get_int (mobs->pdata[i], sand_key_named ("figures"))]++;
  g_assert_cmpint (sizes[1], ==, 30);
  g_assert_cmpint (sizes[2], ==, 10);
  g_assert_cmpint (sizes[4], ==, 10);

  test_do (game, "reveal piece=mob-7");
  test_do (game, "mobs --force");
  g_assert_cmpint (sand_get_int (test_piece (game, "mob-51"), sand_key_named ("figures")), ==,
                   sand_get_int (test_piece (game, "mob-7"), sand_key_named ("figures")));
}

static void
test_a_mob_follows_sight_then_noise_or_stands (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    STREET ABLE
    "- {id: seeing, kind: mob, figures: 1, at: [19, 2]}\n- {id: deaf, kind: mob, figures: 1, at: [7, 0]}\n- {id: dummy, kind: townsperson, at: [0, 0]}");

  test_do (game, "mobs");
  assert_piece (game, "seeing", "at", "15,2");
  assert_piece (game, "seeing", "revealed", "false");
  assert_piece (game, "deaf", "at", "7,0");

  test_do (game, "shoot piece=able target=dummy --dice 1");
  test_do (game, "mobs");
  assert_piece (game, "deaf", "at", "5,2");
  assert_piece (game, "deaf", "revealed", "true");
  assert_value (game, "noises", "");
}

static void
test_a_counter_is_revealed_even_in_passing (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    STREET
    "- {id: able, side: british, kind: officer, at: [3, 0]}\n- {id: mob, kind: mob, figures: 2, at: [8, 0]}");

  assert_piece (game, "mob", "revealed", "false");
  test_do (game, "move piece=able to=7,3");
  assert_piece (game, "mob", "revealed", "true");
}

static void
test_a_square_holds_four_and_rolls_once (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    "title: T\nrules: delhi\nsides: [{id: british}]\nmap: {squares: \"......\"}\npieces:\n- {id: able, kind: officer, at: [0, 0]}\n"
    "- {id: a, kind: mob, figures: 2, at: [3, 0]}\n- {id: b, kind: mob, figures: 1, at: [4, 0]}\n- {id: c, kind: mob, figures: 2, at: [5, 0]}");
  SandStep *step;

  test_do (game, "set piece=b revealed=true");
  test_do (game, "set piece=c revealed=true");
  test_do (game, "shoot piece=able target=a --dice 1");
  step = test_do (game, "mobs --dice 1");
  assert_piece (game, "a", "at", "1,0");
  assert_piece (game, "b", "at", "1,0");
  assert_piece (game, "c", "at", "2,0");
  g_assert_cmpuint (test_count_rolls (step), ==, 1);
  assert_roll (step, 0, 1, 4);
}

static void
test_mutineers_fire_and_load_by_turns (void)
{
  g_autoptr (SandGame) game =
    test_game_from_text (STREET ABLE "- {id: sepoys, kind: mob, figures: 2, mutineers: true, at: [6, 2]}");

  assert_roll (test_do (game, "mobs --dice 5,5"), 0, 1, 5);
  assert_piece (game, "able", "wounds", "1");
  g_assert_cmpuint (test_count_rolls (test_do (game, "mobs")), ==, 0);
  g_assert_cmpuint (test_count_rolls (test_do (game, "mobs --dice 1")), ==, 1);
}

static void
test_without_a_map_the_mob_phase_is_a_checklist (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    NO_MAP
    "- {id: seen, kind: mob, figures: 1, revealed: true}\n- {id: blind, kind: mob, figures: 4}\n- {id: man, kind: townsperson, with: able}");
  SandStep *step;

  test_asks (game, "range", "shoot piece=able target=seen");
  test_do (game, "shoot piece=able target=seen range=2 --dice 1");
  step = test_do (game, "mobs");
  g_assert_true (test_says (step, "Noise near Able: Pistol"));
  g_assert_true (test_says (step, "Under Blind: 4 figures"));
  assert_roll (test_do (game, "mob-attack piece=seen target=man --dice 6,4"), 1, 1, 4);
  assert_piece (game, "man", "status", "out");
  test_do (game, "next");
  assert_value (game, "turn", "2");
}

static void
test_the_fuse_burns_down_and_street_events_are_dealt (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    STREET ABLE "- {id: powder, kind: item, use: powder, fuse: 2, blast: 2, at: [2, 2]}\n"
                "street-events: [{name: Pouch, effect: bullets}, {name: Bullock, effect: delay}]");

  test_do (game, "mobs --dice 1");
  assert_piece (game, "able", "bullets", "9");
  g_assert_true (test_says (test_do (game, "mobs --dice 5"), "blows up"));
  assert_piece (game, "able", "wounds", "1");
  assert_piece (game, "able", "action-points", "2");
}

static void
test_players_come_and_go_in_mid_game (void)
{
  g_autoptr (SandGame) game = test_game ("old-delhi");

  test_do (game, "seat name=Gale");
  assert_piece (game, "officer", "at", "30,0");
  assert_piece (game, "officer", "action-points", "3");
  test_do (game, "unseat piece=carstairs");
  assert_value (game, "active-piece", "fane");
}

static void
test_the_shipped_city_has_the_authors_cast (void)
{
  g_autoptr (SandGame) game = test_game ("old-delhi");

  g_assert_cmpfloat (sand_board_get_width (sand_game_get_board (game)), ==, 36);
  g_assert_cmpfloat (sand_board_get_height (sand_game_get_board (game)), ==, 24);
  g_assert_cmpuint (sand_board_get_n_terrain (sand_game_get_board (game)), ==, 8);
  g_assert_cmpuint (sand_game_get_pieces_of_kind (game, sand_key_named ("officer"))->len, ==, 6);
  g_assert_cmpuint (sand_game_get_pieces_of_kind (game, sand_key_named ("townsperson"))->len, ==,
                    4 + 5 + 8 + 2 + 3 + 5);
}

static void
test_random_games_finish (void)
{
  test_random_games ("old-delhi", 6);
}

static void
test_a_fallen_officer_draws_no_more_fire (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    STREET
    "- {id: able, side: british, kind: officer, wounds: 3, at: [10, 2]}\n- {id: baker, side: british, kind: officer, at: [0, 0]}\n"
    "- {id: first, kind: mob, figures: 1, mutineers: true, at: [13, 2]}\n- {id: second, kind: mob, figures: 1, mutineers: true, at: [10, 0]}");

  g_assert_cmpuint (test_count_rolls (test_do (game, "mobs --dice 5,5 --force")), ==, 2);
  assert_piece (game, "able", "status", "out");
  assert_piece (game, "first", "loaded", "true");
}

static void
test_a_cannon_attacks_everyone_in_the_square (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    STREET ABLE
    "- {id: gun, kind: item, use: cannon, at: [0, 3]}\n- {id: baker, side: british, kind: officer, at: [5, 2]}\n"
    "- {id: clerk, kind: townsperson, with: baker}\n- {id: father, kind: townsperson, at: [0, 0]}\n- {id: girl, kind: townsperson, person: child, at: [0, 0]}");
  SandStep *step = test_do (game, "use piece=able item=gun target=clerk --dice 2");

  g_assert_cmpstr (step->outcome, ==, "refused");
  g_assert_cmpuint (step->n_secret_lines, ==, step->lines->len);
  test_objects (game, "D6", "use piece=able item=gun target=father range=13");
  g_assert_cmpstr (test_do (game, "use piece=able item=gun target=father --dice 2")->outcome, ==, "refused");
}

static void
test_play_goes_on_when_an_officer_is_taken_away (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    NO_MAP "- {id: baker, side: british, kind: officer}\n- {id: charlie, side: british, kind: officer}");

  test_do (game, "escape piece=able");
  test_do (game, "next");
  test_do (game, "remove piece=baker");
  assert_value (game, "active-piece", "charlie");
  test_do (game, "unseat piece=charlie");
  assert_value (game, "over", "true");
  assert_value (game, "winner", "able");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/delhi/a-moving-shot-into-cover-needs-a-six", test_a_moving_shot_into_cover_needs_a_six);
  g_test_add_func ("/delhi/a-pistol-reaches-three-squares", test_a_pistol_reaches_three_squares);
  g_test_add_func ("/delhi/the-odds-of-a-mob-and-of-a-sword", test_the_odds_of_a_mob_and_of_a_sword);
  g_test_add_func ("/delhi/shrugging-follows-the-table", test_shrugging_follows_the_table);
  g_test_add_func ("/delhi/shooting-a-woman-takes-a-cad-test", test_shooting_a_woman_takes_a_cad_test);
  g_test_add_func ("/delhi/fighting-modifiers-add-up", test_fighting_modifiers_add_up);
  g_test_add_func ("/delhi/officers-go-in-turn-with-three-points",
                   test_officers_go_in_turn_with_three_points);
  g_test_add_func ("/delhi/figures-and-buildings-block-sight-and-clutter-is-cover",
                   test_figures_and_buildings_block_sight_and_clutter_is_cover);
  g_test_add_func ("/delhi/moving-into-contact-is-a-charge-and-leaving-it-a-risk",
                   test_moving_into_contact_is_a_charge_and_leaving_it_a_risk);
  g_test_add_func ("/delhi/followers-and-loot-go-with-their-officer",
                   test_followers_and_loot_go_with_their_officer);
  g_test_add_func ("/delhi/a-disloyal-guard-turns-on-his-officer",
                   test_a_disloyal_guard_turns_on_his_officer);
  g_test_add_func ("/delhi/the-cannon-fires-once-at-a-whole-square",
                   test_the_cannon_fires_once_at_a_whole_square);
  g_test_add_func ("/delhi/an-accident-needs-no-witness-and-stays-secret",
                   test_an_accident_needs_no_witness_and_stays_secret);
  g_test_add_func ("/delhi/the-lowest-cad-wins-then-people-saved-then-loot",
                   test_the_lowest_cad_wins_then_people_saved_then_loot);
  g_test_add_func ("/delhi/escape-is-by-the-gate", test_escape_is_by_the_gate);
  g_test_add_func ("/delhi/the-bag-holds-fifty-counters", test_the_bag_holds_fifty_counters);
  g_test_add_func ("/delhi/a-mob-follows-sight-then-noise-or-stands",
                   test_a_mob_follows_sight_then_noise_or_stands);
  g_test_add_func ("/delhi/a-counter-is-revealed-even-in-passing",
                   test_a_counter_is_revealed_even_in_passing);
  g_test_add_func ("/delhi/a-square-holds-four-and-rolls-once", test_a_square_holds_four_and_rolls_once);
  g_test_add_func ("/delhi/mutineers-fire-and-load-by-turns", test_mutineers_fire_and_load_by_turns);
  g_test_add_func ("/delhi/without-a-map-the-mob-phase-is-a-checklist",
                   test_without_a_map_the_mob_phase_is_a_checklist);
  g_test_add_func ("/delhi/the-fuse-burns-down-and-street-events-are-dealt",
                   test_the_fuse_burns_down_and_street_events_are_dealt);
  g_test_add_func ("/delhi/players-come-and-go-in-mid-game", test_players_come_and_go_in_mid_game);
  g_test_add_func ("/delhi/the-shipped-city-has-the-authors-cast",
                   test_the_shipped_city_has_the_authors_cast);
  g_test_add_func ("/delhi/random-games-finish", test_random_games_finish);
  g_test_add_func ("/delhi/a-fallen-officer-draws-no-more-fire", test_a_fallen_officer_draws_no_more_fire);
  g_test_add_func ("/delhi/a-cannon-attacks-everyone-in-the-square",
                   test_a_cannon_attacks_everyone_in_the_square);
  g_test_add_func ("/delhi/play-goes-on-when-an-officer-is-taken-away",
                   test_play_goes_on_when_an_officer_is_taken_away);
  return g_test_run ();
}
