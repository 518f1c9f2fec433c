/* Escape from Old Delhi at a show: secret deeds, parties, buildings, and a mob phase for a real table.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-news-items.h"
#include "sand-test.h"

#define HEAD "title: T\nrules: delhi\nsides: [{id: british}, {id: city}]\n"
/* A long street, and a house with its door at C3. */
#define STREET                                                                                               \
  HEAD "map:\n  squares: |\n    #####.........................\n    #___#.........................\n"        \
       "    ##+##.........................\n    ..............................\n"                            \
       "  terrain: [{kind: zone, name: Bank, area: [[-0.5, -0.5], [4.5, -0.5], [4.5, 2.5], [-0.5, 2.5]]}]\n" \
       "pieces:\n- {id: able, side: british, kind: officer, at: [6, 3]}\n"
#define BAKER "- {id: baker, side: british, kind: officer, at: [7, 3]}\n"

static void
assert_seen (SandGame *game, const char *audience, const char *id, const char *name, const char *expected)
{
  g_autoptr (SandView) view = sand_view_new_by_name (game, audience, NULL);
  g_autoptr (SandValue) value = sand_view_dup (view, test_piece (game, id), sand_key_named (name));
  g_autofree char *text = sand_value_to_text (value);

  g_assert_cmpstr (text, ==, expected);
}

static gboolean
last_step_tells (SandGame *game, const char *audience, const char *words)
{
  g_autoptr (SandView) view = sand_view_new_by_name (game, audience, NULL);

  return test_says (sand_history_get_last (sand_game_get_history (sand_view_get_game (view))), words);
}

static void
do_as (SandGame *game, const char *seat, const char *command)
{
  g_autoptr (SandView) view = sand_view_new_by_name (game, seat, NULL);
  g_autoptr (SandRequest) request = test_request (sand_view_get_game (view), command);
  g_autoptr (SandVerdict) verdict = NULL;

  sand_request_set_asker (request, view);
  verdict = sand_request_perform (request);
  g_assert_cmpstr (verdict->message, ==, NULL);
  g_assert_false (sand_step_is_referral (verdict->step));
}

static void
test_an_accidents_wound_shows_in_the_mob_phase (void)
{
  g_autoptr (SandGame) game = test_game_from_text (STREET BAKER);

  test_do (game, "set piece=baker wounds=3");
  test_do (game, "accident piece=able target=baker means=shot --dice 1,6,6");
  assert_seen (game, "table", "able", "action-points", "2");
  assert_seen (game, "baker", "baker", "wounds", "3");
  assert_piece (game, "baker", "status", "ok");
  g_assert_true (last_step_tells (game, "able", "shoots at Baker"));
  g_assert_false (last_step_tells (game, "baker", "Baker"));

  test_do (game, "mobs --force");
  g_assert_true (last_step_tells (game, "table", "Baker has been hurt"));
  g_assert_false (last_step_tells (game, "table", "Able"));
  assert_seen (game, "table", "baker", "status", "out");
  sand_history_undo (sand_game_get_history (game));
  assert_seen (game, "table", "baker", "wounds", "3");
}

static void
test_an_open_wound_does_not_give_a_secret_one_away (void)
{
  g_autoptr (SandGame) game = test_game_from_text (STREET BAKER);

  test_do (game, "accident piece=able target=baker means=sword --dice 1,6,6");
  test_do (game, "next");
  g_assert_true (test_says (test_do (game, "improvise piece=baker risk=always"), "Baker now has 1 wound"));
  assert_seen (game, "table", "baker", "wounds", "1");
  assert_piece (game, "baker", "wounds", "2");
}

static void
test_a_cad_shoots_runs_and_loads_from_his_own_seat (void)
{
  g_autoptr (SandGame) game = test_game_from_text (STREET BAKER);

  test_do (game, "set piece=able cad=6");
  do_as (game, "able", "accident piece=able target=baker means=shot moving=true");
  assert_seen (game, "able", "able", "cad", "7");
  assert_seen (game, "able", "able", "loaded", "false");
  assert_seen (game, "baker", "able", "cad", "");
  assert_seen (game, "baker", "able", "loaded", "true");
  do_as (game, "able", "move piece=able to=9,2");
  do_as (game, "able", "load piece=able");
  g_assert_true (last_step_tells (game, "baker", "does something in secret"));
  assert_seen (game, "baker", "able", "bullets", "6");
  assert_seen (game, "able", "able", "bullets", "5");
}

static void
test_the_end_tells_the_ranking_and_who_did_what (void)
{
  g_autoptr (SandGame) game =
    test_game_from_text (STREET BAKER "- {id: gold, kind: item, value: 5, at: [6, 2]}");

  test_do (game, "pick-up piece=able item=gold secret=true");
  assert_seen (game, "table", "able", "loot", "0");
  assert_seen (game, "able", "able", "loot", "5");
  test_do (game, "next");
  g_assert_true (test_says (test_do (game, "pick-up piece=baker item=gold"), "in vain"));
  assert_seen (game, "table", "gold", "at", "");
  assert_seen (game, "table", "gold", "with", "");

  test_do (game, "escape piece=baker");
  test_do (game, "escape piece=able --force");
  g_assert_true (last_step_tells (game, "table", "1. Able: Cad 1, 0 saved, loot 5"));
  g_assert_true (last_step_tells (game, "table", "in turn 1: Able picks up Gold"));
}

static void
test_a_family_is_rescued_whole_and_can_be_handed_on (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    STREET BAKER
    "- {id: pa, kind: townsperson, family: Ash, at: [6, 2]}\n"
    "- {id: ma, kind: townsperson, person: woman, family: Ash, at: [6, 0]}\n"
    "- {id: aunt, kind: townsperson, family: Ash, at: [12, 0]}\n- {id: lodger, kind: townsperson, at: [6, 2]}");

  test_do (game, "set piece=able action-points=9");
  test_do (game, "recruit piece=able target=pa");
  assert_piece (game, "able", "followed-by", "pa, ma");
  assert_piece (game, "able", "action-points", "8");
  test_objects (game, "D11", "give piece=able item=lodger target=baker");
  test_do (game, "give piece=able item=pa target=baker");
  assert_piece (game, "baker", "followed-by", "pa");
  test_do (game, "drop piece=able item=ma --dice 2");
  assert_piece (game, "able", "followed-by", "ma");
  test_do (game, "drop piece=able item=ma --dice 1");
  assert_piece (game, "ma", "at", "6,3");
  assert_piece (game, "able", "cad", "2");
}

static void
test_improvising_has_consequences (void)
{
  g_autoptr (SandGame) game = test_game_from_text (STREET "- {id: mob, kind: mob, figures: 1, at: [1, 1]}");

  test_do (game, "improvise piece=able need=4 risk=failure --dice 4");
  assert_piece (game, "able", "wounds", "0");
  test_do (game, "improvise piece=able caddish=true risk=always --dice 2");
  assert_piece (game, "able", "wounds", "0");
  test_do (game, "improvise piece=able caddish=true need=4 risk=failure noise=pistol --dice 1,3");
  assert_piece (game, "able", "wounds", "1");
  assert_piece (game, "able", "cad", "2");
  g_assert_true (test_says (test_do (game, "mobs"), "towards a noise"));
}

static void
test_a_building_is_unknown_until_somebody_is_at_its_door (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    STREET
    "- {kind: roof, id: roof, at: [2, 1]}\n- {id: clerk, kind: townsperson, at: [1, 1]}\n- {id: hoard, kind: item, hidden-from: [british], at: [3, 1]}");
  g_autoptr (SandView) table = sand_view_new_for_table (game);

  test_do (game, "move piece=able to=4,3");
  g_assert_null (sand_view_lookup_piece (table, "clerk"));
  test_do (game, "move piece=able to=0,3");
  g_assert_true (last_step_tells (game, "table", "Inside Bank: Clerk"));
  g_assert_nonnull (sand_view_lookup_piece (table, "clerk"));
  g_assert_null (sand_view_lookup_piece (table, "hoard"));
}

static void
test_nothing_absurd_comes_of_items_or_events (void)
{
  g_autoptr (SandGame) game =
    test_game_from_text (STREET BAKER "- {id: lint, kind: item, use: dressing, at: [6, 2]}\n"
                                      "- {id: tulwar, kind: item, use: sword, value: 4, at: [6, 2]}\n"
                                      "street-events: [{name: Tiles, effect: delay}]");

  test_objects (game, "D2", "use piece=able item=lint");
  test_objects (game, "D2", "use piece=able item=tulwar");
  test_do (game, "set piece=able hand-weapon=unarmed");
  test_do (game, "use piece=able item=tulwar");
  assert_piece (game, "able", "loot", "4");

  test_do (game, "place piece=able at=2,1");
  g_assert_true (test_says (test_do (game, "mobs --force"), "He loses an action point"));
  assert_piece (game, "able", "action-points", "3");
  assert_piece (game, "baker", "action-points", "2");
}

static void
test_the_mob_phase_puts_the_blast_first_and_far_mobs_nowhere (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    STREET
    "- {id: near, kind: mob, figures: 1, at: [20, 3]}\n- {id: far, kind: mob, figures: 1, at: [29, 3]}\n"
    "- {id: powder, kind: item, use: powder, fuse: 1, blast: 1, at: [2, 1]}\n- {id: gold, kind: item, at: [1, 1]}");
  g_autoptr (SandView) umpire = sand_view_new_for_umpire (game);
  g_autoptr (GArray) items = sand_view_dup_news_items (umpire, test_do (game, "mobs"));
  const SandNewsItem *move = &g_array_index (items, SandNewsItem, 1);

  g_assert_cmpuint (items->len, ==, 3);
  assert_contains (g_array_index (items, SandNewsItem, 0).text, "blows up");
  assert_contains (move->text, "Near: U4 → Q");
  g_assert_true (move->moved && move->from.x == 20 && move->to.x == 16);
  assert_contains (g_array_index (items, SandNewsItem, 2).text, "1 mob far from the officers");
  g_assert_cmpint (sand_view_get_look (umpire, test_piece (game, "powder")).symbol, ==, SAND_SYMBOL_RUIN);
  assert_piece (game, "gold", "status", "out");

  g_assert_true (test_says (test_do (game, "move piece=able to=13,0"), "Far: now at Z"));
}

static void
test_neighbours_that_go_the_same_way_share_a_line (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    STREET "- {id: first, kind: mob, at: [18, 3]}\n- {id: second, kind: mob, at: [19, 3]}\n"
           "- {id: third, kind: mob, at: [20, 3]}\n- {id: apart, kind: mob, at: [22, 3]}\n"
           "- {id: lane, kind: generator, at: [29, 0]}");
  g_autoptr (SandView) umpire = sand_view_new_for_umpire (game);
  g_autoptr (GArray) items = sand_view_dup_news_items (umpire, test_do (game, "mobs"));

  g_assert_cmpstr (g_array_index (items, SandNewsItem, 0).text, ==,
                   "First: S4 → O4, and Second and Third the same way");
  g_assert_true (last_step_tells (game, "table", "Apart: W4 → S4"));
  g_assert_true (last_step_tells (game, "table", "1 mob far from the officers"));
  g_assert_cmpuint (sand_news_items_count_moves (items), ==, 4);
}

static void
test_a_townsperson_has_no_number (void)
{
  g_autoptr (SandGame) game = test_game ("old-delhi");

  g_assert_cmpint (sand_piece_get_number (test_piece (game, "padre")), ==, 0);
  g_assert_cmpint (sand_piece_get_number (test_piece (game, "carstairs")), ==, 11);
}

static void
test_the_gate_is_shut_after_the_last_turn (void)
{
  g_autoptr (SandGame) game = test_game_from_text (STREET "game: {last-turn: 2}");

  test_do (game, "mobs");
  assert_value (game, "over", "false");
  test_do (game, "mobs");
  assert_value (game, "over", "true");
}

static void
test_a_move_on_the_map_asks_where_to (void)
{
  g_autoptr (SandGame) game = test_game_from_text (STREET);

  test_asks (game, "to", "move piece=able");
}

static void
test_a_counter_is_lifted_before_another_takes_its_square (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    HEAD
    "map: {squares: \"....................\"}\npieces:\n- {id: able, side: british, kind: officer, at: [15, 0]}\n"
    "- {id: rear, kind: mob, figures: 1, at: [1, 0]}\n- {id: van, kind: mob, figures: 1, at: [5, 0]}");
  g_autoptr (SandView) umpire = sand_view_new_for_umpire (game);
  g_autoptr (GArray) items = sand_view_dup_news_items (umpire, test_do (game, "mobs"));

  g_assert_cmpuint (items->len, ==, 3);
  assert_contains (g_array_index (items, SandNewsItem, 0).text, "Van: F1 → J1");
  assert_contains (g_array_index (items, SandNewsItem, 2).text, "Rear: B1 → F1");
}

/* It starts nine squares off, one too far to be seen (D17), and ends in contact. */
static void
test_a_counter_moves_and_then_turns_up_and_attacks (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    HEAD
    "tables: {mobs: {squares: 8}}\nmap: {squares: \"....................\"}\npieces:\n"
    "- {id: able, side: british, kind: officer, at: [15, 0]}\n- {id: van, kind: mob, figures: 1, at: [6, 0]}");
  g_autoptr (SandView) umpire = sand_view_new_for_umpire (game);
  g_autoptr (GArray) items = sand_view_dup_news_items (umpire, test_do (game, "mobs --dice 1"));
  const SandNewsItem *item = (const SandNewsItem *) (gpointer) items->data;

  g_assert_cmpuint (items->len, ==, 3);
  assert_contains (item[0].text, "Van: G1 → O1");
  assert_contains (item[1].text, "Van, face up: 1 rioter");
  assert_contains (item[2].text, "Attack by Van on Able: Miss");
  g_assert_true (item[0].moved && !item[2].moved);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/delhi-deeds/an-accidents-wound-shows-in-the-mob-phase",
                   test_an_accidents_wound_shows_in_the_mob_phase);
  g_test_add_func ("/delhi-deeds/an-open-wound-does-not-give-a-secret-one-away",
                   test_an_open_wound_does_not_give_a_secret_one_away);
  g_test_add_func ("/delhi-deeds/a-cad-shoots-runs-and-loads-from-his-own-seat",
                   test_a_cad_shoots_runs_and_loads_from_his_own_seat);
  g_test_add_func ("/delhi-deeds/the-end-tells-the-ranking-and-who-did-what",
                   test_the_end_tells_the_ranking_and_who_did_what);
  g_test_add_func ("/delhi-deeds/a-family-is-rescued-whole-and-can-be-handed-on",
                   test_a_family_is_rescued_whole_and_can_be_handed_on);
  g_test_add_func ("/delhi-deeds/improvising-has-consequences", test_improvising_has_consequences);
  g_test_add_func ("/delhi-deeds/a-building-is-unknown-until-somebody-is-at-its-door",
                   test_a_building_is_unknown_until_somebody_is_at_its_door);
  g_test_add_func ("/delhi-deeds/nothing-absurd-comes-of-items-or-events",
                   test_nothing_absurd_comes_of_items_or_events);
  g_test_add_func ("/delhi-deeds/the-mob-phase-puts-the-blast-first-and-far-mobs-nowhere",
                   test_the_mob_phase_puts_the_blast_first_and_far_mobs_nowhere);
  g_test_add_func ("/delhi-deeds/neighbours-that-go-the-same-way-share-a-line",
                   test_neighbours_that_go_the_same_way_share_a_line);
  g_test_add_func ("/delhi-deeds/a-townsperson-has-no-number", test_a_townsperson_has_no_number);
  g_test_add_func ("/delhi-deeds/the-gate-is-shut-after-the-last-turn",
                   test_the_gate_is_shut_after_the_last_turn);
  g_test_add_func ("/delhi-deeds/a-move-on-the-map-asks-where-to", test_a_move_on_the_map_asks_where_to);
  g_test_add_func ("/delhi-deeds/a-counter-is-lifted-before-another-takes-its-square",
                   test_a_counter_is_lifted_before_another_takes_its_square);
  g_test_add_func ("/delhi-deeds/a-counter-moves-and-then-turns-up-and-attacks",
                   test_a_counter_moves_and_then_turns_up_and_attacks);
  return g_test_run ();
}
