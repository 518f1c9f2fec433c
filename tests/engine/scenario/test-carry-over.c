/* Survivors who go on to another game, and battles that go back to a campaign.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-carry-over.h"
#include "sand-random-player.h"
#include "sand-test.h"

#define SIDES "title: T\nsides: [{id: red}, {id: blue}]\n"
#define REBELS                                                                                               \
  SIDES "rules: rebellion\npieces:\n"                                                                        \
        "  - {id: foot, side: red, kind: infantry, ce: 4}\n"                                                 \
        "  - {id: khan, name: The Khan, side: red, kind: leader, ldr: 5}\n"                                  \
        "  - {id: raja, name: The Raja, side: blue, kind: leader, ldr: 4}\n"                                 \
        "  - {id: major, side: blue, kind: leader, ldr: 3}\n"

static SandGame *
follow (SandGame *game, SandGame *earlier)
{
  g_autoptr (GError) error = NULL;

  if (!sand_get_boolean (earlier, KEY_OVER))
    test_do (earlier, "end");
  sand_game_carry_over (game, earlier, &error);
  g_assert_no_error (error);

  return game;
}

static void
test_characters_keep_their_cards_and_units_their_losses (void)
{
  g_autoptr (SandGame) earlier = test_game ("first-patrol");
  g_autoptr (SandGame) game = test_game ("first-patrol");
  g_autofree char *fresh = test_state (game);
  SandValue *history;

  test_do (earlier, "set piece=marsh traits=caution");
  test_do (earlier, "set piece=a-company figures=6");
  test_do (earlier, "set piece=scouts figures=0");
  test_do (earlier, "set piece=swordsmen status=routed");
  test_do (earlier, "set follow-map=false");
  test_do (earlier, "load piece=tower cargo=matchlocks figures=3 --force");
  test_do (earlier, "add kind=cavalry id=lancers side=patrol figures=7");
  follow (game, earlier);

  history = sand_get (test_piece (game, "marsh"), sand_key_named ("history"));
  assert_piece (game, "marsh", "traits", "caution");
  g_assert_cmpuint (sand_value_get_length (history), ==, 2);
  g_assert_cmpstr (sand_value_get_text (sand_value_get_item (history, 1)), ==, "Came through First Patrol");
  assert_piece (game, "a-company", "figures", "6");
  assert_piece (game, "a-company", "starting-figures", "6");
  assert_piece (game, "swordsmen", "status", "ok");
  assert_piece (game, "matchlocks", "figures", "8");
  assert_piece (game, "lancers", "figures", "7");
  g_assert_null (sand_game_lookup_piece (game, "scouts"));
  g_assert_cmpuint (sand_game_get_n_pieces (game), ==, 8);

  sand_history_undo (sand_game_get_history (game));
  test_assert_state (game, fresh);
}

static void
test_units_keep_lost_ce_and_heirs_their_honour (void)
{
  g_autoptr (SandGame) earlier = test_game_from_text (REBELS);
  g_autoptr (SandGame) game = test_game_from_text (REBELS);

  test_do (earlier, "set piece=foot ce=2 disorder=1");
  test_do (earlier, "set piece=khan honour=9 status=killed");
  test_do (earlier, "heir piece=khan name=Nephew --force");
  test_do (earlier, "set piece=raja honour=4 status=killed");
  test_do (earlier, "set piece=major ldr=2 wounds=1");
  follow (game, earlier);

  assert_piece (game, "foot", "ce", "2");
  assert_piece (game, "foot", "disorder", "0");
  assert_piece (game, "khan", "name", "Nephew");
  assert_piece (game, "khan", "honour", "9");
  assert_piece (game, "khan", "ldr", "4");
  assert_piece (game, "raja", "name", "Heir of the Raja");
  assert_piece (game, "raja", "honour", "4");
  assert_piece (game, "raja", "ldr", "3");
  assert_piece (game, "major", "ldr", "3");
  g_assert_cmpuint (sand_game_get_n_pieces (game), ==, 4);
}

static void
test_cultists_keep_their_experience_and_wounds (void)
{
  g_autoptr (SandGame) earlier = test_game ("prison-break");
  g_autoptr (SandGame) game = test_game ("prison-break");
  g_autoptr (SandGame) third = test_game ("prison-break");
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  test_do (earlier, "set piece=brand flesh-wounds=1 experience=20");
  test_do (earlier, "set piece=cinder status=out");
  test_do (earlier, "set piece=ember status=out spared=true");
  test_do (earlier, "set piece=flint old-wound=true experience=30");
  test_do (earlier, "add kind=fighter id=novice side=cult");
  follow (game, earlier);

  assert_piece (game, "brand", "flesh-wounds", "1");
  g_assert_cmpint (sand_get_int (test_piece (game, "brand"), sand_key_named ("experience")), ==,
                   20 + sand_get_int (test_piece (earlier, "brand"), sand_key_named ("earned")));
  g_assert_null (sand_game_lookup_piece (game, "cinder"));
  assert_piece (game, "ember", "status", "ok");
  assert_piece (game, "flint", "status", "out");
  for (int i = 0; i < 60 && !sand_get_boolean (game, KEY_OVER); i++)
    g_assert_true (test_play_at_random (game, random));

  follow (third, game);
  assert_piece (third, "flint", "status", "ok");
  g_assert_cmpint (sand_get_int (test_piece (third, "flint"), sand_key_named ("experience")), >, 30);
}

static void
test_a_club_keeps_its_tracks (void)
{
  g_autoptr (SandGame) earlier = test_game ("crossroads");
  g_autoptr (SandGame) game = test_game ("crossroads");

  test_do (earlier, "set piece=guards strength=2 shaken=true");
  follow (game, earlier);
  assert_piece (game, "guards", "strength", "2");
  assert_piece (game, "guards", "shaken", "false");
}

static void
assert_no_next_game (SandGame *earlier, const char *scenario, const char *words)
{
  g_autoptr (SandGame) game = test_game (scenario);
  g_autofree char *fresh = test_state (game);
  g_autoptr (GError) error = NULL;

  g_assert_false (sand_game_carry_over (game, earlier, &error));
  assert_contains (error->message, words);
  test_assert_state (game, fresh);
}

static void
test_what_cannot_follow_is_refused (void)
{
  g_autoptr (SandGame) earlier =
    test_game_from_text (SIDES "rules: bundok\npieces: [{id: a, side: red, kind: infantry}]");

  assert_no_next_game (earlier, "first-patrol", "not over");
  test_do (earlier, "end");
  assert_no_next_game (earlier, "crossroads", "different rules");
  assert_no_next_game (earlier, "first-patrol", "No survivor");
}

static void
assert_not_recalled (SandGame *game, SandGame *battle, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (sand_recall_battle (game, battle, &error));
  assert_contains (error->message, words);
}

static void
test_a_battle_comes_back_once (void)
{
  g_autoptr (SandScenario) scenario = test_scenario ("campaign");
  g_autoptr (SandGame) game = test_start (scenario, 1), other = test_start (scenario, 2);
  g_autoptr (SandSave) campaign = sand_save_new (game, scenario), staged = NULL;
  g_autoptr (SandRequest) request = NULL;
  g_autoptr (SandVerdict) first = NULL, second = NULL;
  SandGame *battle;

  test_do (game, "initiative --dice 9,1");
  test_do (game, "add kind=equipment id=mortar side=council");
  test_refuses (game, "mission first", "fight");
  test_do (game, "mission text=Raid target=mills");
  test_do (game, "muster side=league men=100");
  test_refuses (game, "no men mustered", "fight");
  test_do (game, "muster side=council men=40 equipment=mortar");
  test_do (game, "fight");
  test_objects (game, "C3", "fight");

  /* Three men to a figure: 2 + 32 in four sections, against 2 + 12 in two pickets. */
  staged = sand_stage_battle (campaign, NULL);
  battle = sand_save_get_game (staged);
  assert_piece (battle, "attacker-4", "men", "8");
  g_assert_null (sand_game_lookup_piece (battle, "defender-3"));
  test_do (battle, "set piece=attacker-1 men=5");
  test_do (battle, "set piece=defender-1 men=0");
  test_do (battle, "set piece=defender-officer men=1");
  test_do (battle, "set piece=defender.mortar men=0");
  test_do (battle, "set side=attacker holds=square");
  assert_not_recalled (game, battle, "not over");
  test_do (battle, "end");
  assert_not_recalled (other, battle, "not part of this campaign");

  test_do (game, "next");
  request = sand_recall_battle (game, battle, NULL);
  first = sand_request_perform (request);
  g_assert_cmpint (first->type, ==, SAND_VERDICT_READY);
  assert_value (sand_game_lookup_side (game, "league"), "dead", "3");
  assert_value (sand_game_lookup_side (game, "league"), "wounded", "6");
  assert_value (sand_game_lookup_side (game, "council"), "dead", "6");
  assert_piece (game, "mills", "side", "league");
  assert_piece (game, "mortar", "lost", "true");

  assert_not_recalled (game, battle, "entered already");
  sand_request_set_forced (request, TRUE);
  second = sand_request_perform (request);
  g_assert_cmpint (second->type, ==, SAND_VERDICT_ERROR);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/carry-over/characters-keep-their-cards-and-units-their-losses",
                   test_characters_keep_their_cards_and_units_their_losses);
  g_test_add_func ("/carry-over/units-keep-lost-ce-and-heirs-their-honour",
                   test_units_keep_lost_ce_and_heirs_their_honour);
  g_test_add_func ("/carry-over/cultists-keep-their-experience-and-wounds",
                   test_cultists_keep_their_experience_and_wounds);
  g_test_add_func ("/carry-over/a-club-keeps-its-tracks", test_a_club_keeps_its_tracks);
  g_test_add_func ("/carry-over/what-cannot-follow-is-refused", test_what_cannot_follow_is_refused);
  g_test_add_func ("/carry-over/a-battle-comes-back-once", test_a_battle_comes_back_once);

  return g_test_run ();
}
