/* Escape from Old Delhi on the grid: how mobs move, who may be moved, and what counts as a charge.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-test.h"

#define ROW "    ................\n"
#define HEAD "title: T\nrules: delhi\nsides: [{id: british}, {id: city}]\n"
#define SQUARE HEAD "map:\n  squares: |\n" ROW ROW ROW ROW ROW ROW ROW "pieces:\n"
#define LANE HEAD "map: {squares: \"..........\"}\npieces:\n"

static void
test_mobs_hide_nobody_from_each_other (void)
{
  g_autoptr (SandGame) game =
    test_game_from_text (SQUARE "- {id: able, side: british, kind: officer, at: [0, 4]}\n"
                                "- {id: m, side: city, kind: mob, figures: 2, revealed: true, at: [5, 3]}\n"
                                "- {id: n, side: city, kind: mob, figures: 2, revealed: true, at: [7, 4]}\n"
                                "- {id: k, side: city, kind: mob, figures: 2, revealed: true, at: [6, 5]}\n");

  test_do (game, "mobs --dice 1");
  assert_piece (game, "m", "at", "1,3");
  assert_piece (game, "k", "at", "2,5");
  assert_piece (game, "n", "at", "3,4");
}

static void
test_the_mob_behind_follows_up_the_one_in_front (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    LANE "- {id: able, side: british, kind: officer, at: [0, 0]}\n"
         "- {id: rear, side: city, kind: mob, figures: 4, revealed: true, at: [4, 0]}\n"
         "- {id: front, side: city, kind: mob, figures: 4, revealed: true, at: [3, 0]}\n");

  test_do (game, "mobs --dice 1");
  assert_piece (game, "front", "at", "1,0");
  assert_piece (game, "rear", "at", "2,0");
}

static void
test_a_queue_closes_up_into_one_square (void)
{
  g_autoptr (SandGame) game =
    test_game_from_text (SQUARE "- {id: able, side: british, kind: officer, at: [0, 1]}\n"
                                "- {id: m, side: city, kind: mob, figures: 2, revealed: true, at: [3, 1]}\n"
                                "- {id: n, side: city, kind: mob, figures: 2, revealed: true, at: [4, 1]}\n");

  assert_roll (test_do (game, "mobs --dice 1"), 0, 1, 3);
  assert_piece (game, "n", "at", "1,1");
}

static void
test_mutineers_do_not_fire_through_a_mob (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    LANE "- {id: able, side: british, kind: officer, at: [0, 0]}\n"
         "- {id: front, side: city, kind: mob, figures: 4, revealed: true, at: [4, 0]}\n"
         "- {id: sepoys, side: city, kind: mob, figures: 4, revealed: true, at: [6, 0], mutineers: true}\n");

  test_objects (game, "D3", "mob-attack piece=sepoys target=able muskets=true");
  test_do (game, "mobs --dice 1");
  assert_piece (game, "sepoys", "loaded", "true");
  assert_piece (game, "sepoys", "at", "2,0");
}

static void
test_the_surplus_of_a_square_stands_further_back (void)
{
  g_autoptr (SandGame) game =
    test_game_from_text (LANE "- {id: able, side: british, kind: officer, at: [0, 0]}\n"
                              "- {id: m, kind: mob, figures: 7, at: [3, 0]}\n");

  assert_piece (game, "m", "figures", "4");
  assert_piece (game, "m-2", "figures", "3");
  assert_piece (game, "m-2", "at", "4,0");

  test_do (game, "set piece=m-2 figures=10");
  assert_piece (game, "m-2", "figures", "4");
  assert_piece (game, "m-2-2", "at", "5,0");
  assert_piece (game, "m-2-3", "figures", "2");

  test_do (game, "place piece=m-2-3 at=3,0");
  assert_piece (game, "m", "at", "3,0");
  assert_piece (game, "m-2-3", "at", "6,0");
}

static void
test_a_charge_counts_against_anybody (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    SQUARE
    "- {id: able, side: british, kind: officer, at: [0, 1], hand-weapon: improvised, action-points: 9, cad: 6}\n"
    "- {id: man, kind: townsperson, at: [4, 1]}\n"
    "- {id: baker, side: british, kind: officer, at: [8, 1]}\n");

  test_do (game, "move piece=able to=3,1");
  assert_roll (test_do (game, "fight piece=able target=man --dice 1"), 0, 1, 2);
  test_do (game, "move piece=able to=7,1");
  assert_roll (test_do (game, "accident piece=able target=baker means=sword --dice 1"), 0, 1, 2);
}

static void
test_a_charge_counts_only_against_those_just_met (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    SQUARE "- {id: able, side: british, kind: officer, at: [0, 1], hand-weapon: improvised}\n"
           "- {id: old, side: city, kind: mob, figures: 1, revealed: true, at: [1, 0]}\n"
           "- {id: new, side: city, kind: mob, figures: 1, revealed: true, at: [2, 2]}\n");

  test_do (game, "move piece=able to=1,1");
  assert_roll (test_do (game, "fight piece=able target=old --dice 1"), 0, 1, 4);
}

static void
test_passing_a_mob_gives_it_a_free_attack_unless_there_is_a_way_round (void)
{
  g_autoptr (SandGame) game =
    test_game_from_text (SQUARE "- {id: able, side: british, kind: officer, at: [0, 1], action-points: 9}\n"
                                "- {id: m, side: city, kind: mob, figures: 1, revealed: true, at: [3, 0]}\n");
  g_autoptr (SandGame) narrow =
    test_game_from_text (HEAD "map: {squares: \"###.###\\n.......\"}\npieces:\n"
                              "- {id: able, side: british, kind: officer, at: [0, 1]}\n"
                              "- {id: m, side: city, kind: mob, figures: 1, revealed: true, at: [3, 0]}\n");

  g_assert_cmpuint (test_count_rolls (test_do (game, "move piece=able to=6,1")), ==, 0);
  assert_roll (test_do (narrow, "move piece=able to=6,1 --dice 1"), 0, 1, 6);
}

static void
test_escaping_is_no_way_round_a_mob (void)
{
  g_autoptr (SandGame) game =
    test_game_from_text (SQUARE "- {id: able, side: british, kind: officer, at: [0, 1], wounds: 3}\n"
                                "- {id: m, side: city, kind: mob, figures: 1, revealed: true, at: [1, 1]}\n"
                                "- {id: gate, kind: gate, at: [1, 1]}\n");

  test_objects (game, "D14", "escape piece=able");
  test_do (game, "place piece=gate at=0,0");
  test_do (game, "escape piece=able --dice 6,5");
  assert_piece (game, "able", "status", "out");
}

static void
test_every_piece_has_its_move_judged (void)
{
  g_autoptr (SandGame) game =
    test_game_from_text (SQUARE "- {id: able, side: british, kind: officer, at: [0, 1]}\n"
                                "- {id: m, side: city, kind: mob, figures: 1, revealed: true, at: [3, 1]}\n"
                                "- {id: man, kind: townsperson, at: [5, 5]}\n"
                                "- {id: boy, kind: townsperson, with: able}\n"
                                "- {id: gold, kind: item, at: [6, 6]}\n");

  test_objects (game, "D16", "move piece=m to=2,1");
  test_objects (game, "D11", "move piece=man to=5,4");
  test_objects (game, "D11", "move piece=boy to=5,4");
  g_assert_true (test_says (test_do (game, "move piece=gold to=6,5 --force"), "cannot move by itself"));
  assert_piece (game, "gold", "at", "6,5");
  test_do (game, "shoot piece=able target=m --dice 1");
  test_objects (game, "D6", "move piece=able to=0,2");

  test_do (game, "set follow-map=false");
  test_do (game, "mobs");
  test_do (game, "move piece=m to=1,1");
  assert_piece (game, "m", "at", "1,1");
}

static void
test_a_mob_in_contact_attacks_once_in_a_turn (void)
{
  g_autoptr (SandGame) game =
    test_game_from_text (SQUARE "- {id: able, side: british, kind: officer, at: [0, 1]}\n"
                                "- {id: m, side: city, kind: mob, figures: 1, revealed: true, at: [1, 1]}\n");

  test_do (game, "set phase=checklist");
  test_objects (game, "D18", "next");
  test_do (game, "mob-attack piece=m target=able --dice 1");
  test_objects (game, "D18", "mob-attack piece=m target=able");
  test_do (game, "next");
  test_do (game, "next");
  test_do (game, "mob-attack piece=m target=able --dice 1");
  g_assert_cmpuint (test_count_rolls (test_do (game, "mobs")), ==, 0);
}

static void
test_a_hidden_mob_is_no_target_until_it_attacks (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    SQUARE
    "- {id: able, side: british, kind: officer, at: [0, 1]}\n"
    "- {id: m, side: city, kind: mob, figures: 1, revealed: true, at: [1, 1], hidden-from: [british]}\n");

  test_objects (game, NULL, "fight piece=able target=m");
  test_objects (game, NULL, "shoot piece=able target=m");
  test_do (game, "mobs --dice 1");
  assert_piece (game, "m", "hidden-from", "");
}

static void
test_a_move_is_measured_along_its_way (void)
{
  g_autoptr (SandGame) game =
    test_game_from_text (HEAD "map: {squares: \".#.\\n.#.\\n.#.\\n.#.\\n...\"}\npieces:\n"
                              "- {id: able, side: british, kind: officer, at: [0, 0]}\n");
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);

  g_assert_cmpint (sand_view_count_steps (view, test_piece (game, "able"), (SandPoint){ 2, 0 }), ==, 10);
  g_assert_true (test_says (test_do (game, "move piece=able to=2,0 --force"), "10 squares take 4 points"));
}

static void
test_mobs_beyond_the_bag_are_singles (void)
{
  g_autoptr (GString) text = g_string_new (HEAD "pieces:\n");
  g_autoptr (SandGame) game = NULL;
  int figures = 0;

  for (int i = 0; i < 200; i++)
    g_string_append (text, "- {kind: mob}\n");
  game = test_game_from_text (text->str);
  for (guint i = 0; i < 200; i++)
    figures += sand_get_int (sand_game_get_piece (game, i), sand_key_named ("figures"));

  g_assert_cmpint (figures, ==, 30 + 10 * 2 + 10 * 4 + 150);
  g_assert_cmpuint (sand_value_get_length (sand_get (game, sand_key_named ("bag-drawn"))), ==, 50);
}

static void
test_a_mob_far_down_a_street_comes_on_at_full_pace (void)
{
  g_autofree char *row = g_strnfill (100, '.');
  g_autofree char *text = g_strdup_printf (
    HEAD
    "map: {squares: %s}\npieces:\n"
    "- {id: able, kind: officer, at: [0, 0]}\n"
    "- {id: rear, kind: mob, figures: 4, at: [99, 0]}\n- {id: front, kind: mob, figures: 4, at: [95, 0]}",
    row);
  g_autoptr (SandGame) game = test_game_from_text (text);

  test_do (game, "mobs");
  assert_piece (game, "front", "at", "91,0");
  assert_piece (game, "rear", "at", "95,0");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/delhi-streets/mobs-hide-nobody-from-each-other", test_mobs_hide_nobody_from_each_other);
  g_test_add_func ("/delhi-streets/the-mob-behind-follows-up-the-one-in-front",
                   test_the_mob_behind_follows_up_the_one_in_front);
  g_test_add_func ("/delhi-streets/a-queue-closes-up-into-one-square",
                   test_a_queue_closes_up_into_one_square);
  g_test_add_func ("/delhi-streets/mutineers-do-not-fire-through-a-mob",
                   test_mutineers_do_not_fire_through_a_mob);
  g_test_add_func ("/delhi-streets/the-surplus-of-a-square-stands-further-back",
                   test_the_surplus_of_a_square_stands_further_back);
  g_test_add_func ("/delhi-streets/a-charge-counts-against-anybody", test_a_charge_counts_against_anybody);
  g_test_add_func ("/delhi-streets/a-charge-counts-only-against-those-just-met",
                   test_a_charge_counts_only_against_those_just_met);
  g_test_add_func ("/delhi-streets/passing-a-mob-gives-it-a-free-attack-unless-there-is-a-way-round",
                   test_passing_a_mob_gives_it_a_free_attack_unless_there_is_a_way_round);
  g_test_add_func ("/delhi-streets/escaping-is-no-way-round-a-mob", test_escaping_is_no_way_round_a_mob);
  g_test_add_func ("/delhi-streets/every-piece-has-its-move-judged", test_every_piece_has_its_move_judged);
  g_test_add_func ("/delhi-streets/a-mob-in-contact-attacks-once-in-a-turn",
                   test_a_mob_in_contact_attacks_once_in_a_turn);
  g_test_add_func ("/delhi-streets/a-hidden-mob-is-no-target-until-it-attacks",
                   test_a_hidden_mob_is_no_target_until_it_attacks);
  g_test_add_func ("/delhi-streets/a-move-is-measured-along-its-way", test_a_move_is_measured_along_its_way);
  g_test_add_func ("/delhi-streets/mobs-beyond-the-bag-are-singles", test_mobs_beyond_the_bag_are_singles);
  g_test_add_func ("/delhi-streets/a-mob-far-down-a-street-comes-on-at-full-pace",
                   test_a_mob_far_down_a_street_comes_on_at_full_pace);

  return g_test_run ();
}
