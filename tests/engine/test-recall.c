/* What the window remembers of earlier shots.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-recall.h"
#include "sand-test.h"

static const char field[] =
  "title: Field\n"
  "rules: rebellion\n"
  "game: {phase: stationary-fire, follow-map: false}\n"
  "sides: [{id: a}, {id: b}]\n"
  "map: {size: [48, 48]}\n"
  "pieces:\n"
  "  - {id: rifles, side: a, kind: infantry, troops: european, ce: 6, weapon: rifle, at: [10, 10]}\n"
  "  - {id: gun, side: a, kind: artillery, troops: european, ce: 4, weapon: field-gun, at: [20, 10]}\n"
  "  - {id: foe, side: b, kind: infantry, troops: rebel, ce: 3, weapon: musket, at: [10, 16]}\n"
  "  - {id: guard, side: b, kind: infantry, troops: rebel, ce: 3, weapon: musket, in: fort}\n"
  "  - {id: fort, kind: building, size: [6, 6], at: [20, 20]}\n";

/* @expected is the target, range, aim and cover, with "-" for none. */
static void
assert_request (SandRequest *request, const char *expected)
{
  static const char *const names[] = { "target", "range", "aim", "cover" };
  g_autoptr (GString) actual = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *text = sand_value_to_text (sand_request_get (request, sand_key_named (names[i])));

      g_string_append_printf (actual, "%s%s", i > 0 ? " " : "", *text != '\0' ? text : "-");
    }
  g_assert_cmpstr (actual->str, ==, expected);
}

static void
assert_recalls (SandGame *game, const char *command, const char *expected)
{
  g_autoptr (SandRequest) request = test_request (game, command);

  sand_request_recall (request);
  assert_request (request, expected);
}

static SandGame *
start_after_a_shot (void)
{
  SandGame *game = test_game_from_text (field);

  test_do (game, "fire piece=rifles target=foe range=8 cover=soft --dice 0");
  test_do (game, "set piece=rifles fired=false");
  return game;
}

static void
test_a_piece_remembers_its_target_and_range (void)
{
  g_autoptr (SandGame) game = start_after_a_shot ();

  assert_recalls (game, "fire piece=rifles", "foe 8 occupants soft");
  assert_recalls (game, "fire piece=rifles range=3 cover=none", "foe 3 occupants none");
  assert_recalls (game, "fire piece=rifles target=guard", "guard - occupants hard");
  assert_recalls (game, "fire piece=gun", "- - occupants none");
  assert_recalls (game, "fire piece=gun target=foe", "foe - occupants soft");
}

static void
test_another_target_withdraws_what_was_recalled (void)
{
  g_autoptr (SandGame) game = start_after_a_shot ();
  g_autoptr (SandRequest) request = test_request (game, "fire piece=rifles");

  sand_request_recall (request);
  sand_request_set_piece (request, ARG_TARGET, test_piece (game, "guard"));
  sand_request_recall_of_target (request);
  assert_request (request, "guard - occupants hard");
}

static void
test_the_step_records_it_and_a_script_is_told_nothing (void)
{
  g_autoptr (SandGame) game = start_after_a_shot ();
  g_autoptr (SandRequest) request = test_request (game, "fire piece=rifles");
  g_autoptr (SandVerdict) verdict = NULL;

  test_asks (game, "range", "fire piece=rifles target=foe");
  g_assert_false (test_says (test_do (game, "fire piece=gun target=foe range=8"), "Soft cover"));

  sand_request_recall (request);
  verdict = sand_request_perform (request);
  g_assert_cmpstr (sand_node_lookup_text (verdict->step->arguments, "range"), ==, "8");
  g_assert_cmpstr (sand_node_lookup_text (verdict->step->arguments, "cover"), ==, "soft");
}

static void
test_what_is_undone_is_forgotten (void)
{
  g_autoptr (SandGame) game = start_after_a_shot ();

  test_do (game, "fire piece=rifles target=foe range=5 cover=hard --dice 0");
  assert_recalls (game, "fire piece=rifles", "foe 5 occupants hard");
  sand_history_undo (sand_game_get_history (game));
  test_do (game, "note text=Tea");
  assert_recalls (game, "fire piece=rifles", "foe 8 occupants soft");
}

static void
test_the_game_knows_better (void)
{
  g_autoptr (SandGame) game = start_after_a_shot ();
  g_autoptr (SandRequest) request = test_request (game, "fire piece=rifles");

  test_do (game, "set piece=foe in=fort");
  assert_recalls (game, "fire piece=rifles", "foe 8 occupants hard");
  test_do (game, "set piece=foe in=");
  assert_recalls (game, "fire piece=rifles", "foe 8 occupants none");

  test_do (game, "set follow-map=true");
  sand_request_recall (request);
  g_assert_false (sand_request_was_recalled (request, sand_key_named ("range")));

  test_do (game, "remove piece=foe");
  assert_recalls (game, "fire piece=rifles", "- - occupants none");
}

static void
test_the_aim_is_remembered_for_those_who_can_take_it (void)
{
  g_autoptr (SandGame) game = test_game_from_text (field);

  test_do (game, "fire piece=gun target=guard range=9 aim=structure --dice 0");
  test_do (game, "set piece=gun fired=false");
  assert_recalls (game, "fire piece=gun", "guard 9 structure hard");
  assert_recalls (game, "fire piece=rifles target=guard range=6", "guard 6 occupants hard");
}

static void
test_a_clubs_own_target_remembers_its_cover (void)
{
  g_autoptr (SandGame) game = test_game ("crossroads");
  g_autoptr (SandRequest) request = test_request (game, "volley piece=guards");

  test_do (game, "set follow-map=false");
  test_do (game, "next");
  test_do (game, "volley piece=guards target=line range=6 cover=true --dice 0");
  sand_request_recall (request);
  g_assert_true (sand_request_get_piece (request, ARG_TARGET) == test_piece (game, "line"));
  g_assert_true (sand_value_get_boolean (sand_request_get (request, sand_key_named ("cover"))));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/recall/a-piece-remembers-its-target-and-range",
                   test_a_piece_remembers_its_target_and_range);
  g_test_add_func ("/recall/another-target-withdraws-what-was-recalled",
                   test_another_target_withdraws_what_was_recalled);
  g_test_add_func ("/recall/the-step-records-it-and-a-script-is-told-nothing",
                   test_the_step_records_it_and_a_script_is_told_nothing);
  g_test_add_func ("/recall/what-is-undone-is-forgotten", test_what_is_undone_is_forgotten);
  g_test_add_func ("/recall/the-game-knows-better", test_the_game_knows_better);
  g_test_add_func ("/recall/the-aim-is-remembered-for-those-who-can-take-it",
                   test_the_aim_is_remembered_for_those_who_can_take_it);
  g_test_add_func ("/recall/a-clubs-own-target-remembers-its-cover",
                   test_a_clubs_own_target_remembers_its_cover);
  return g_test_run ();
}
