/* Prison Break once the cells are open: running for it, keeping the seals, and the aftermath.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-carry-over.h"
#include "sand-news-items.h"
#include "sand-test.h"

#define HEAD "title: T\nrules: prison\nsides: [{id: cult}, {id: prison}]\n"
#define CORRIDOR                                                                                             \
  HEAD "map: {squares: \"..............................\"}\npieces:\n"                                       \
       "- {id: drain, kind: entry, at: [0, 0]}\n- {id: chute, kind: entry, way: side, at: [29, 0]}\n"        \
       "- {id: last, kind: fighter, role: prisoner, group: A, at: [10, 0]}\n"                                \
       "- {id: second, kind: fighter, role: prisoner, group: A, at: [9, 0]}\n"                               \
       "- {id: first, kind: fighter, role: prisoner, group: A, at: [8, 0]}\n"

static void
go_to_next_turn (SandGame *game)
{
  int turn = sand_get_int (game, sand_key_named ("turn"));

  while (sand_get_int (game, sand_key_named ("turn")) == turn)
    test_do (game, "next --force");
}

static void
assert_first_button (SandGame *game, const char *action)
{
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);
  g_autoptr (SandPrompt) prompt = sand_prompt_new (view);

  g_assert_cmpuint (prompt->buttons->len, >, 0);
  g_assert_cmpstr (sand_request_get_action (g_array_index (prompt->buttons, SandButton, 0).request)->name, ==,
                   action);
}

static void
test_one_order_runs_a_cell_out_nearest_first (void)
{
  g_autoptr (SandGame) game = test_game_from_text (CORRIDOR);

  g_assert_false (test_do (game, "run piece=last exit=drain")->ruling);
  assert_piece (game, "first", "status", "escaped");
  assert_piece (game, "second", "at", "1,0");
  assert_piece (game, "last", "at", "2,0");
  assert_piece (game, "last", "facing", "270");
  test_objects (game, "P5", "run");

  go_to_next_turn (game);
  assert_first_button (game, "run");
  test_do (game, "run");
  assert_value (game, "escaped", "3");
}

static void
test_the_order_stands_though_another_way_is_nearer (void)
{
  g_autoptr (SandGame) game = test_game_from_text (CORRIDOR);

  test_do (game, "run piece=last together=second exit=chute");
  assert_piece (game, "first", "at", "8,0");
  go_to_next_turn (game);
  test_do (game, "run");
  assert_piece (game, "last", "at", "26,0");
  assert_piece (game, "second", "at", "25,0");
  assert_piece (game, "first", "at", "8,0");
}

static void
test_runners_stop_at_a_shut_door_and_short_of_a_warden (void)
{
  g_autoptr (SandGame) shut = test_game_from_text (CORRIDOR "- {id: door, kind: door, at: [4, 0]}");
  g_autoptr (SandGame) held =
    test_game_from_text (CORRIDOR "- {id: warden, kind: fighter, role: warden, at: [3, 0]}");

  test_do (shut, "run exit=drain");
  assert_piece (shut, "first", "at", "5,0");
  assert_piece (shut, "last", "at", "7,0");
  test_do (held, "run exit=drain");
  assert_piece (held, "first", "at", "5,0");
  assert_piece (held, "first", "pace", "walk");
}

static void
test_a_fighter_faces_the_way_he_went (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    HEAD
    "map:\n  squares: |\n    .......\n    .......\n    .......\npieces: [{id: ash, kind: fighter, at: [0, 1]}]");

  test_do (game, "move piece=ash to=6,1");
  assert_piece (game, "ash", "facing", "90");
}

static void
test_last_turns_seals_are_kept_in_one_step (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    HEAD
    "pieces: [{id: ash, kind: fighter}, {id: control, kind: room, purpose: control, neutralised: true},\n"
    "  {id: a, kind: door}, {id: b, kind: door}, {id: c, kind: door}]");

  test_objects (game, "P11", "keep-seals");
  test_do (game, "lock-out target=a");
  test_do (game, "lock-out target=b");
  go_to_next_turn (game);
  test_do (game, "open target=b");
  test_objects (game, "P11", "keep-seals side=prison");
  test_do (game, "keep-seals");
  assert_piece (game, "a", "locked-out", "true");
  assert_piece (game, "b", "locked-out", "false");
  assert_piece (game, "c", "locked-out", "false");
}

#define BAND                                                                                                     \
  HEAD                                                                                                           \
    "pieces:\n- {id: ash, side: cult, kind: fighter, experience: 24}\n- {id: dead, side: cult, kind: fighter}\n" \
    "- {id: caught, side: cult, kind: fighter}\n- {id: hurt, side: cult, kind: fighter}\n"

static void
test_the_aftermath_shapes_the_next_game (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    BAND "- {id: keen, kind: fighter, role: prisoner}\n- {id: shy, kind: fighter, role: prisoner}");
  g_autoptr (SandGame) next = test_game_from_text (BAND);

  test_do (game, "set piece=dead status=out");
  test_do (game, "set piece=caught status=down");
  test_do (game, "set piece=hurt status=out");
  test_do (game, "escape piece=keen together=shy");
  test_objects (game, "P21", "aftermath");
  test_do (game, "escape piece=ash --dice 1,1");
  assert_first_button (game, "aftermath");
  test_do (game, "aftermath --dice 1,2,3,6,5,4");
  assert_piece (game, "hurt", "experience", "6");
  test_objects (game, "P21", "aftermath");

  /* 24, and 1 for surviving and 5 for escaping. */
  test_do (game, "advance piece=ash gain=strength");
  test_objects (game, "P23", "advance piece=ash gain=toughness");
  test_do (game, "advance piece=ash gain=initiative");
  test_objects (game, "P23", "advance piece=ash gain=initiative");

  g_assert_true (sand_game_carry_over (next, game, NULL));
  assert_piece (next, "ash", "strength", "4");
  assert_piece (next, "ash", "initiative", "4");
  assert_piece (next, "hurt", "resting", "true");
  assert_piece (next, "keen", "role", "cultist");
  g_assert_null (sand_game_lookup_piece (next, "dead"));
  g_assert_null (sand_game_lookup_piece (next, "caught"));
  g_assert_null (sand_game_lookup_piece (next, "shy"));
}

static void
test_a_move_on_the_map_asks_where_to (void)
{
  g_autoptr (SandGame) game = test_game_from_text (CORRIDOR);

  test_asks (game, "to", "move piece=last");
  test_do (game, "move piece=last facing=90");
  assert_piece (game, "last", "at", "10,0");
}

static void
test_what_is_in_the_way_is_named (void)
{
  g_autoptr (SandGame) game =
    test_game_from_text (CORRIDOR "- {id: door, name: Grille, kind: door, at: [7, 0]}");
  g_autoptr (SandRequest) request = test_request (game, "move piece=first to=5,0");
  g_autoptr (SandVerdict) verdict = sand_request_perform (request);

  g_assert_nonnull (strstr (verdict->message, "no way to that square past Grille"));
  g_assert_true (test_says (test_do (game, "run exit=drain"), "held up at I1 by Grille"));
}

static void
test_a_move_on_to_a_way_out_is_an_escape (void)
{
  g_autoptr (SandGame) game = test_game_from_text (CORRIDOR);

  test_do (game, "move piece=first to=0,0");
  assert_piece (game, "first", "status", "escaped");
  test_do (game, "move piece=second to=1,0");
  assert_value (game, "escaped", "1");
}

static void
test_shooting_is_skipped_with_no_target_in_sight (void)
{
  g_autoptr (SandGame) game =
    test_game_from_text (CORRIDOR "- {id: ash, kind: fighter, at: [12, 0], facing: 270}\n"
                                  "- {id: warden, kind: fighter, role: warden, at: [20, 0], facing: 90}");

  test_do (game, "next brisk=true");
  assert_value (game, "acting", "prison");
  go_to_next_turn (game);
  test_do (game, "move piece=ash facing=90");
  test_do (game, "next brisk=true");
  assert_value (game, "phase", "shoot");
}

static void
test_a_fight_that_goes_on_is_brought_up (void)
{
  g_autoptr (SandGame) game =
    test_game_from_text (CORRIDOR "- {id: warden, kind: fighter, role: warden, at: [11, 0], facing: 90}");

  test_do (game, "next");
  assert_first_button (game, "fight");
  /* Each has weapon skill 3, and both hits fail to wound. */
  g_assert_true (
    test_says (test_do (game, "fight piece=last target=warden --dice 5,3,1,1"), "lands 2 hits, by 8 to 6"));
  assert_first_button (game, "next");
}

static void
test_the_man_in_control_works_any_door (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    HEAD "map: {squares: \"___.......\"}\npieces:\n"
         "- {id: control, kind: room, purpose: control, neutralised: true, at: [1, 0]}\n"
         "- {id: near, kind: door, room: control, at: [3, 0]}\n- {id: far, kind: door, at: [9, 0]}\n"
         "- {id: ash, kind: fighter, at: [0, 0]}\n- {id: bo, kind: fighter, at: [5, 0]}");

  test_objects (game, "P8", "open piece=bo target=far");
  test_objects (game, "P11", "lock-out piece=bo target=far");
  g_assert_false (test_do (game, "open piece=ash target=near")->ruling);
  g_assert_false (test_do (game, "lock-out piece=ash target=far")->ruling);
  assert_piece (game, "far", "locked-out", "true");
}

static void
test_a_player_runs_all_his_prisoners (void)
{
  g_autoptr (SandGame) game = test_game_from_text (CORRIDOR);
  g_autoptr (SandView) cult = sand_view_new_for_side (sand_game_lookup_side (game, "cult"));
  g_autoptr (SandView) staff = sand_view_new_for_side (sand_game_lookup_side (game, "prison"));
  const SandAction *action = sand_rules_get_action (sand_game_get_rules (game), sand_key_named ("run-all"));

  g_assert_true (sand_view_offers (cult, action, NULL));
  g_assert_false (sand_view_offers (staff, action, NULL));
  test_do (game, "run-all side=cult");
  assert_piece (game, "first", "status", "escaped");
  assert_piece (game, "last", "at", "2,0");
  g_assert_false (sand_view_offers (cult, action, NULL));
}

static void
test_several_doors_are_worked_in_one_step (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    HEAD
    "pieces: [{id: ash, kind: fighter}, {id: control, kind: room, purpose: control, neutralised: true},\n"
    "  {id: a, kind: door}, {id: b, kind: door}, {id: c, kind: door}]");

  g_assert_false (test_do (game, "lock-out piece=a together=b")->ruling);
  assert_piece (game, "a", "locked-out", "true");
  assert_piece (game, "b", "locked-out", "true");
  assert_piece (game, "c", "locked-out", "false");
}

static void
test_the_staff_head_for_one_place (void)
{
  g_autoptr (SandGame) game =
    test_game_from_text (CORRIDOR "- {id: rear, kind: fighter, role: warden, at: [22, 0]}\n"
                                  "- {id: van, kind: fighter, role: warden, at: [17, 0]}");

  test_objects (game, "P5", "head-for piece=rear together=van target=last");
  test_do (game, "set alarm=true acting=prison");
  test_do (game, "head-for piece=rear together=van target=last");
  assert_piece (game, "van", "at", "12,0");
  assert_piece (game, "rear", "at", "14,0");
}

static void
test_the_news_of_a_run_goes_round_the_corner (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    HEAD "map:\n  squares: |\n    ....\n    ###.\n    ....\npieces:\n- {id: drain, kind: entry, at: [0, 2]}\n"
         "- {id: ash, kind: fighter, at: [0, 0]}");
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);
  g_autoptr (GArray) items = NULL;
  GArray *way = NULL;

  test_do (game, "set alarm=true");
  items = sand_view_dup_news_items (view, test_do (game, "run piece=ash"));
  for (guint i = 0; i < items->len && way == NULL; i++)
    way = g_array_index (items, SandNewsItem, i).way;
  g_assert_nonnull (way);
  g_assert_cmpuint (way->len, ==, 3);
  g_assert_cmpfloat (sand_point_distance (g_array_index (way, SandPoint, 0), (SandPoint){ 3, 0 }), ==, 0);
  g_assert_cmpfloat (sand_point_distance (g_array_index (way, SandPoint, 1), (SandPoint){ 3, 2 }), ==, 0);
}

static void
test_a_prisoner_is_named_by_his_number (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    HEAD
    "pieces: [{id: ash, kind: fighter}, {id: cell, kind: room, purpose: cell}, {id: a, kind: door, room: cell}]");
  g_autofree char *name = NULL, *expected = NULL;
  SandPiece *prisoner;

  test_do (game, "force-door piece=ash target=a --dice 6");
  prisoner = sand_game_lookup_piece (game, "prisoner-2");
  name = sand_piece_dup_numbered_name (prisoner);
  expected = g_strdup_printf ("Prisoner %d", sand_piece_get_number (prisoner));
  g_assert_cmpstr (name, ==, expected);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/prison-getaway/one-order-runs-a-cell-out-nearest-first",
                   test_one_order_runs_a_cell_out_nearest_first);
  g_test_add_func ("/prison-getaway/the-order-stands-though-another-way-is-nearer",
                   test_the_order_stands_though_another_way_is_nearer);
  g_test_add_func ("/prison-getaway/runners-stop-at-a-shut-door-and-short-of-a-warden",
                   test_runners_stop_at_a_shut_door_and_short_of_a_warden);
  g_test_add_func ("/prison-getaway/a-fighter-faces-the-way-he-went", test_a_fighter_faces_the_way_he_went);
  g_test_add_func ("/prison-getaway/last-turns-seals-are-kept-in-one-step",
                   test_last_turns_seals_are_kept_in_one_step);
  g_test_add_func ("/prison-getaway/the-aftermath-shapes-the-next-game",
                   test_the_aftermath_shapes_the_next_game);
  g_test_add_func ("/prison-getaway/a-move-on-the-map-asks-where-to", test_a_move_on_the_map_asks_where_to);
  g_test_add_func ("/prison-getaway/what-is-in-the-way-is-named", test_what_is_in_the_way_is_named);
  g_test_add_func ("/prison-getaway/a-move-on-to-a-way-out-is-an-escape",
                   test_a_move_on_to_a_way_out_is_an_escape);
  g_test_add_func ("/prison-getaway/shooting-is-skipped-with-no-target-in-sight",
                   test_shooting_is_skipped_with_no_target_in_sight);
  g_test_add_func ("/prison-getaway/a-fight-that-goes-on-is-brought-up",
                   test_a_fight_that_goes_on_is_brought_up);
  g_test_add_func ("/prison-getaway/the-man-in-control-works-any-door",
                   test_the_man_in_control_works_any_door);
  g_test_add_func ("/prison-getaway/a-player-runs-all-his-prisoners", test_a_player_runs_all_his_prisoners);
  g_test_add_func ("/prison-getaway/several-doors-are-worked-in-one-step",
                   test_several_doors_are_worked_in_one_step);
  g_test_add_func ("/prison-getaway/the-staff-head-for-one-place", test_the_staff_head_for_one_place);
  g_test_add_func ("/prison-getaway/the-news-of-a-run-goes-round-the-corner",
                   test_the_news_of_a_run_goes_round_the_corner);
  g_test_add_func ("/prison-getaway/a-prisoner-is-named-by-his-number",
                   test_a_prisoner_is_named_by_his_number);
  return g_test_run ();
}
