/* A move is judged alike in one step and in two, for troops, trains and boats.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-test.h"

#define RAILWAY "{kind: railway, path: [[0, 8], [72, 8]]}"
#define RIVER "{kind: river, width: 6, path: [[0, 24], [50, 24], [50, 48]]}"
#define FOOT "{id: foot, side: a, kind: infantry, figures: 6, at: [10, 16], facing: 90}"
#define TRAIN "{id: mail, side: a, kind: train, at: [20, 8], stock: [{id: coach}]}"

static void
test_a_rolled_move_is_finished_once (void)
{
  g_autoptr (SandGame) game = test_bundok_game ("", FOOT);

  test_do (game, "move piece=foot --dice 9");
  test_objects (game, "B2", "move piece=foot");
  g_assert_cmpuint (test_count_rolls (test_do (game, "move piece=foot to=30,16")), ==, 0);
  assert_piece (game, "foot", "at", "19,16");
  assert_value (game, "activations-left", "1");
  test_objects (game, "B2", "move piece=foot to=20,16");
}

static void
test_a_rolled_move_lapses_with_its_card (void)
{
  g_autoptr (SandGame) game = test_bundok_game ("", FOOT);

  test_do (game, "move piece=foot --dice 9");
  test_do (game, "pass");
  test_do (game, "draw --dice 2S");
  test_objects (game, "B1", "move piece=foot to=12,16");
}

static void
test_open_dice_do_not_enter_a_wood (void)
{
  g_autoptr (SandGame) game =
    test_bundok_game ("{kind: wood, area: [[14, 10], [24, 10], [24, 20], [14, 20]]}", FOOT);

  test_do (game, "move piece=foot --dice 9");
  test_objects (game, "B5", "move piece=foot to=16,16");
}

static void
test_troops_do_not_walk_through_enemies (void)
{
  g_autoptr (SandGame) game =
    test_bundok_game ("", FOOT ", {id: foe, side: b, kind: infantry, figures: 6, at: [18, 16]}");

  test_objects (game, "B5", "move piece=foot to=26,16 --dice 16");
  test_do (game, "move piece=foot to=26,16 --dice 4");
  assert_piece (game, "foot", "at", "14,16");
}

static void
test_a_charge_does_not_cross_a_river (void)
{
  g_autoptr (SandGame) game =
    test_bundok_game (RIVER, FOOT ", {id: foe, side: b, kind: infantry, figures: 6, at: [10, 30]}");

  test_objects (game, "B7", "charge piece=foot target=foe");
}

static void
test_any_vehicle_blocks_the_line (void)
{
  g_autoptr (SandGame) game =
    test_bundok_game (RAILWAY, TRAIN ", {id: truck, kind: wagon, at: [30, 8], facing: 90}");

  /* The locomotive's front is at 21.6, and the truck's near end at 28.65. */
  test_objects (game, "B11", "move piece=mail to=27.5,8");
  test_objects (game, "B11", "move piece=mail to=40,8");
  test_objects (game, "B1", "move piece=truck to=32,8");
  test_do (game, "move piece=mail to=27,8 --dice 20");
  assert_piece (game, "mail", "at", "27,8");
}

static void
test_a_wagon_takes_its_train_along (void)
{
  g_autoptr (SandGame) game = test_bundok_game (RAILWAY, TRAIN);

  assert_piece (game, "coach", "at", "16.85,8");
  test_do (game, "move piece=coach to=21.85,8 --dice 12");
  assert_piece (game, "mail", "at", "25,8");
}

static void
test_a_hidden_cut_stops_a_train (void)
{
  g_autoptr (SandGame) game =
    test_bundok_game (RAILWAY, TRAIN ", {id: cut, kind: track-cut, at: [30, 8], hidden-from: [a]}");

  test_do (game, "move piece=mail to=40,8 --dice 20");
  assert_piece (game, "mail", "at", "27.9,8");
}

static void
test_a_halted_train_cannot_leave (void)
{
  g_autoptr (SandGame) game = test_bundok_game (
    RAILWAY, "{id: mail, side: a, kind: train, at: [68, 8], stock: [{id: coach, structure: 0}]}");

  test_objects (game, "B13", "leave piece=mail");
}

static void
test_a_boat_does_not_cross_land (void)
{
  g_autoptr (SandGame) game = test_bundok_game ("{kind: lake, area: [[0, 0], [20, 0], [20, 20], [0, 20]]},"
                                                "{kind: lake, area: [[24, 0], [40, 0], [40, 20], [24, 20]]}",
                                                "{id: boat, side: a, kind: boat, at: [14, 10], facing: 90}");

  test_objects (game, "B17", "move piece=boat to=22,10");
  test_objects (game, "B17", "move piece=boat to=28,10");
}

static void
test_a_quarter_turn_does_not_reverse_a_boat (void)
{
  g_autoptr (SandGame) game =
    test_bundok_game (RIVER, "{id: boat, side: a, kind: boat, propulsion: sail, at: [36, 24], facing: 90}");

  test_objects (game, "B18", "move piece=boat turn=90 to=20,24 --dice 10");
  test_do (game, "move piece=boat turn=90 --dice 10");
  test_objects (game, "B18", "move piece=boat to=20,24");
  test_objects (game, "B18", "move piece=boat to=40,24 turn=90");
  test_do (game, "move piece=boat to=40,24");
  assert_piece (game, "boat", "facing", "180");
}

static void
test_a_boat_turns_by_its_helm_and_the_bends (void)
{
  g_autoptr (SandGame) game =
    test_bundok_game (RIVER, "{id: tug, side: a, kind: boat, propulsion: screw, at: [26, 24], facing: 90},"
                             "{id: gig, side: a, kind: boat, propulsion: screw, at: [38, 24], facing: 100}");

  test_do (game, "move piece=tug turn=60 to=34,24 --dice 10");
  assert_piece (game, "tug", "facing", "150");
  test_do (game, "move piece=gig to=50,36 --dice 24");
  assert_piece (game, "gig", "at", "50,36");
  assert_piece (game, "gig", "facing", "190");
}

static void
test_a_detachment_does_not_act_twice_by_rejoining (void)
{
  g_autoptr (SandGame) game = test_bundok_game (
    "", FOOT ", {id: part, side: a, kind: infantry, figures: 3, detached-from: foot, at: [10, 19]}");

  test_do (game, "move piece=part --dice 3");
  test_do (game, "rejoin piece=part");
  test_objects (game, "B2", "move piece=foot");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/moves/B5/a-rolled-move-is-finished-once", test_a_rolled_move_is_finished_once);
  g_test_add_func ("/moves/B5/a-rolled-move-lapses-with-its-card", test_a_rolled_move_lapses_with_its_card);
  g_test_add_func ("/moves/B5/open-dice-do-not-enter-a-wood", test_open_dice_do_not_enter_a_wood);
  g_test_add_func ("/moves/B5/troops-do-not-walk-through-enemies", test_troops_do_not_walk_through_enemies);
  g_test_add_func ("/moves/B7/a-charge-does-not-cross-a-river", test_a_charge_does_not_cross_a_river);
  g_test_add_func ("/moves/B11/any-vehicle-blocks-the-line", test_any_vehicle_blocks_the_line);
  g_test_add_func ("/moves/B11/a-wagon-takes-its-train-along", test_a_wagon_takes_its_train_along);
  g_test_add_func ("/moves/B13/a-hidden-cut-stops-a-train", test_a_hidden_cut_stops_a_train);
  g_test_add_func ("/moves/B13/a-halted-train-cannot-leave", test_a_halted_train_cannot_leave);
  g_test_add_func ("/moves/B17/a-boat-does-not-cross-land", test_a_boat_does_not_cross_land);
  g_test_add_func ("/moves/B18/a-quarter-turn-does-not-reverse-a-boat",
                   test_a_quarter_turn_does_not_reverse_a_boat);
  g_test_add_func ("/moves/B18/a-boat-turns-by-its-helm-and-the-bends",
                   test_a_boat_turns_by_its_helm_and_the_bends);
  g_test_add_func ("/moves/B10/a-detachment-does-not-act-twice-by-rejoining",
                   test_a_detachment_does_not_act_twice_by_rejoining);
  return g_test_run ();
}
