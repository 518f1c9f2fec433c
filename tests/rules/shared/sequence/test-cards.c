/* Activation by cards, and nightfall (B1 to B4).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-test.h"

#define PIECES                                                                                               \
  "pieces:\n"                                                                                                \
  "  - {id: a, side: red, group: Left, kind: infantry}\n"                                                    \
  "  - {id: b, side: red, group: Left, kind: infantry}\n"                                                    \
  "  - {id: c, side: red, kind: infantry}\n"                                                                 \
  "  - {id: z, side: black, kind: infantry}\n"
#define TWO_SIDES "title: T\nrules: bundok\nsides: [{id: red}, {id: black}]\n" PIECES

static void
test_court_card_activates_two (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");

  test_do (game, "draw --dice QH");
  assert_value (game, "card", "QH");
  assert_value (game, "active-side", "empire");
  assert_value (game, "activations-left", "2");
  assert_value (game, "cards-left", "51");

  test_do (game, "move piece=first");
  test_objects (game, "B2", "fire piece=first target=warband range=5");
  test_objects (game, "B2", "move piece=pell");
  test_do (game, "move piece=guns");
  test_objects (game, "B1", "move piece=mail");

  test_do (game, "draw --dice 2D");
  test_do (game, "move piece=first");
}

static void
test_ace_activates_one (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");

  test_objects (game, "B1", "move piece=warband");
  test_do (game, "draw --dice AS");
  assert_value (game, "active-side", "tribes");
  assert_value (game, "activations-left", "1");
  assert_value (game, "cards-left", "51");
  test_objects (game, "B1", "move piece=first");
  test_objects (game, "B1", "draw");

  test_do (game, "pass");
  test_objects (game, "B1", "move piece=warband");
  test_objects (game, "B1", "pass");
  test_objects (game, "B1", "draw --dice AS");
}

static void
test_acting_out_of_turn_spends_nothing (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");

  test_do (game, "draw --dice AS");
  test_do (game, "move piece=first --force");
  assert_value (game, "activations-left", "1");
}

static void
test_pack_gives_64_activations (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");
  int offered = 0;

  for (int i = 0; i < 52; i++)
    {
      test_do (game, "draw");
      assert_value (game, "over", "false");
      offered += sand_get_int (game, sand_key_named ("activations-left"));
      test_do (game, "pass");
    }

  g_assert_cmpint (offered, ==, 64);
  assert_value (game, "over", "true");
  assert_value (game, "turn", "52");
}

static void
test_last_card_is_played_out (void)
{
  g_autoptr (SandGame) game = test_game_from_text (TWO_SIDES "game: {cards-left: 1}\n");

  test_do (game, "draw --dice KD");
  test_do (game, "move piece=a");
  assert_value (game, "over", "false");
  g_assert_true (test_says (test_do (game, "move piece=b"), "night falls"));
  assert_value (game, "over", "true");

  test_do (game, "set over=false cards-left=2");
  test_do (game, "draw");
  assert_value (game, "over", "false");
}

static void
test_two_packs_hold_each_card_twice (void)
{
  g_autoptr (SandGame) game = test_game_from_text (TWO_SIDES "game: {packs: 2}\n");

  assert_value (game, "cards-left", "104");
  test_do (game, "draw --dice AS");
  test_do (game, "draw --dice AS --force");
  g_assert_true (test_says (test_do (game, "draw --dice AS --force"), "turned already"));
  test_do (game, "set packs=3");
  assert_value (game, "cards-left", "153");
}

static void
test_sides_own_suits (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    "title: T\nrules: bundok\nsides: [{id: red, cards: [clubs]}, {id: black, cards: [hearts]}, {id: third}]\n" PIECES);

  test_do (game, "next --dice 5C");
  assert_value (game, "active-side", "red");
  test_do (game, "next");
  test_do (game, "next --dice 5S");
  assert_value (game, "active-side", "third");
  test_do (game, "next");
  test_do (game, "next --dice KD");
  assert_value (game, "active-side", "");
  assert_value (game, "activations-left", "0");
}

static void
test_all_act_first (void)
{
  g_autoptr (SandGame) game = test_game_from_text (TWO_SIDES "house-rules: {all-act-first: true}\n");

  test_do (game, "draw --dice KH");
  test_do (game, "move piece=c");
  test_do (game, "move piece=a");
  test_do (game, "draw --dice KD");
  test_objects (game, "B2", "move piece=a");
  test_do (game, "move piece=b");
  test_do (game, "move piece=a");

  /* Nobody waits for a unit that has been lost. */
  test_do (game, "set piece=b figures=0");
  test_do (game, "set piece=c figures=0");
  test_do (game, "draw --dice 2H");
  test_do (game, "move piece=a");
}

static void
test_activate_formations (void)
{
  g_autoptr (SandGame) game = test_game_from_text (TWO_SIDES "house-rules: {activate-formations: true}\n");

  test_do (game, "draw --dice 2H");
  test_do (game, "move piece=a");
  test_objects (game, "B1", "move piece=c");
  test_do (game, "move piece=b");
  test_objects (game, "B2", "move piece=a");
  test_do (game, "draw --dice 2S");
  test_objects (game, "B1", "move piece=a");
}

static void
test_too_many_pieces_for_the_pack (void)
{
  g_autoptr (GString) text = g_string_new (TWO_SIDES);
  g_autofree char *at_limit = NULL, *past_limit = NULL, *by_formation = NULL;

  for (int i = 3; i < 32; i++)
    g_string_append_printf (text, "  - {id: u%d, side: red, group: Left, kind: infantry}\n", i);
  at_limit = test_problems (text->str);
  past_limit = test_problems (g_string_append (text, "  - {id: last, side: red, kind: cavalry}\n")->str);
  by_formation = test_problems (g_string_append (text, "house-rules: {activate-formations: true}\n")->str);

  g_assert_cmpstr (at_limit, ==, "");
  assert_contains (past_limit, "more pieces (33) than activations (32)");
  g_assert_cmpstr (by_formation, ==, "");
}

static void
test_prompt_says_who_is_up (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);
  g_autoptr (SandPrompt) prompt = NULL;

  test_do (game, "draw --dice QH");
  prompt = sand_prompt_new (view);
  g_assert_cmpstr (prompt->headline, ==, "Field Force: activate 2 pieces");
  g_assert_cmpstr (g_array_index (prompt->gauges, SandGauge, 0).text, ==, "51 cards to nightfall");
  g_assert_cmpstr (g_array_index (prompt->buttons, SandButton, 0).label, ==, "Pass");

  test_do (game, "move piece=mail");
  g_assert_true (sand_view_get_look (view, test_piece (game, "coach")).acted);
  test_do (game, "draw --force");
  g_assert_false (sand_view_get_look (view, test_piece (game, "mail")).acted);
}

static void
test_the_last_move_is_made_and_scored (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    "title: T\nrules: bundok\nsides: [{id: red}, {id: black}]\n"
    "map: {size: [48, 48], terrain: [{id: well, kind: hill, area: [[5, 5], [15, 5], [15, 15], [5, 15]]}]}\n"
    "victory: [{hold: well, points: 2}]\n"
    "pieces:\n"
    "  - {id: a, side: red, kind: infantry, at: [10, 20]}\n"
    "  - {id: b, side: red, kind: infantry, at: [40, 40]}\n");

  test_do (game, "set cards-left=1");
  test_do (game, "draw --dice 2H");
  test_do (game, "move piece=a --dice 12");
  assert_value (game, "over", "true");
  assert_value (game, "result", "draw");
  test_objects (game, NULL, "move piece=b to=40,38");

  test_do (game, "move piece=a to=10,12");
  assert_value (game, "winner", "red");
  test_objects (game, NULL, "move piece=a to=10,13");
}

static void
test_the_last_halt_unloads_everyone (void)
{
  g_autoptr (SandGame) game =
    test_game_from_text ("title: T\nrules: bundok\nsides: [{id: red}, {id: black}]\n"
                         "pieces:\n"
                         "  - {id: boat, side: red, kind: boat}\n"
                         "  - {id: a, side: red, kind: infantry, figures: 2, in: boat}\n"
                         "  - {id: b, side: red, kind: infantry, figures: 2, in: boat}\n");

  test_do (game, "set cards-left=1");
  test_do (game, "draw --dice 2H");
  test_do (game, "unload piece=boat cargo=a");
  assert_value (game, "over", "true");
  test_do (game, "unload piece=boat cargo=b");
  assert_piece (game, "b", "in", "");
  test_objects (game, NULL, "load piece=boat cargo=a");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/cards/B1/an-ace-activates-one-piece-of-its-owner", test_ace_activates_one);
  g_test_add_func ("/cards/B1/sides-own-colours-or-suits", test_sides_own_suits);
  g_test_add_func ("/cards/B1/acting-out-of-turn-spends-nothing", test_acting_out_of_turn_spends_nothing);
  g_test_add_func ("/cards/B1/the-prompt-says-who-is-up", test_prompt_says_who_is_up);
  g_test_add_func ("/cards/B2-B4/a-court-card-buys-one-action-for-each-of-two-pieces",
                   test_court_card_activates_two);
  g_test_add_func ("/cards/B2/all-act-first", test_all_act_first);
  g_test_add_func ("/cards/B3/the-pack-gives-64-activations", test_pack_gives_64_activations);
  g_test_add_func ("/cards/B3/the-last-card-is-played-out", test_last_card_is_played_out);
  g_test_add_func ("/cards/B3/two-packs-hold-each-card-twice", test_two_packs_hold_each_card_twice);
  g_test_add_func ("/cards/B3/one-activation-can-cover-a-formation", test_activate_formations);
  g_test_add_func ("/cards/B3/check-warns-of-too-many-pieces", test_too_many_pieces_for_the_pack);
  g_test_add_func ("/cards/the-last-move-is-made-and-scored", test_the_last_move_is_made_and_scored);
  g_test_add_func ("/cards/the-last-halt-unloads-everyone", test_the_last_halt_unloads_everyone);
  return g_test_run ();
}
