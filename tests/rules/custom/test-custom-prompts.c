/* What the umpire of a club's rules is offered and told, tried on the shipped games.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-call.h"
#include "sand-drag.h"
#include "sand-telling-rolls.h"
#include "sand-test.h"

static SandGame *
game_of (const char *rule_set, const char *rest)
{
  g_autofree char *text =
    g_strdup_printf ("title: T\nrules: custom\nrule-set: %s\nsides: [{id: %s}, {id: %s}]\n%s", rule_set,
                     g_str_equal (rule_set, "platoon") ? "attacker" : "red",
                     g_str_equal (rule_set, "platoon") ? "defender" : "blue", rest);

  return test_game_from_text (text);
}

static void
take_call (SandGame *game, const char *line)
{
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);
  g_autoptr (SandCall) call = sand_call_new (view, line, FALSE);
  g_autoptr (SandVerdict) verdict = NULL;

  g_assert_no_error (call->error);
  verdict = sand_request_perform (call->request);
  g_assert_cmpstr (verdict->message, ==, NULL);
}

/* Guns throw two dice, so "2 1" could also be their faces. At close range they hit on 4. */
static void
test_hits_and_saves_are_not_taken_for_faces (void)
{
  static const struct
  {
    const char *line, *strength;
  } calls[] = { { "1 2 9 2 1", "5" },
                { "1 2 9 2 0", "4" },
                { "1 2 9 1 3", "5" },
                { "1 2 9 1 4", "6" },
                { "1 2 9 3 3", "6" } };

  for (guint i = 0; i < G_N_ELEMENTS (calls); i++)
    {
      g_autoptr (SandGame) game = game_of (
        "horse-and-musket", "game: {phase: fire}\npieces: [{id: guns, number: 1, side: red, kind: guns},"
                            " {id: foot, number: 2, side: blue, kind: foot}]\n");

      take_call (game, calls[i].line);
      assert_piece (game, "foot", "strength", calls[i].strength);
    }
}

static void
test_a_village_is_cover (void)
{
  g_autoptr (SandGame) game = test_game ("morning-at-erlbach");

  test_do (game, "place piece=guards at=28,17");
  g_assert_true (
    test_says (test_do (game, "fire piece=blue-guns target=guards range=3 --force"), "Target in Cover: −1"));
}

static void
test_brigadiers_who_have_not_rolled_are_listed (void)
{
  g_autoptr (SandGame) game = test_game ("heights-of-aldern");
  g_autoptr (SandRequest) next = test_request (game, "next");
  g_autoptr (SandVerdict) before = sand_request_preview (next), after = NULL;

  g_assert_cmpuint (g_array_index (before->leftovers, SandLeftover, 0).pieces->len, ==, 6);
  take_call (game, "130 9");
  after = sand_request_preview (next);
  g_assert_cmpstr (g_array_index (after->leftovers, SandLeftover, 0).text, ==,
                   "5 pieces made no command roll");
}

static void
test_only_the_umpire_is_told_the_keys (void)
{
  g_autoptr (SandGame) game = test_game ("orchard-farm");
  g_autoptr (SandView) umpire = sand_view_new_for_umpire (game), table = sand_view_new_for_table (game);
  g_autoptr (SandPrompt) his = sand_prompt_new (umpire), theirs = sand_prompt_new (table);

  assert_contains (his->detail, "press F");
  g_assert_cmpstr (theirs->detail, ==, "Each chit is for one unit.");
}

static void
test_a_target_that_a_condition_rules_out_is_not_offered (void)
{
  g_autoptr (SandGame) game = game_of (
    "platoon", "pieces: [{id: a, side: attacker, kind: tank}, {id: y, side: defender, kind: section},"
               " {id: z, side: defender, kind: tank}]\n");
  g_autoptr (SandRequest) request = test_request (game, "fire-at-armour piece=a");
  g_autoptr (GPtrArray) targets = sand_request_dup_candidates (request, ARG_TARGET);

  g_assert_cmpuint (targets->len, ==, 1);
  g_assert_true (targets->pdata[0] == test_piece (game, "z"));
}

static void
test_a_report_goes_to_the_only_commander (void)
{
  g_autoptr (SandGame) game = test_game ("morning-at-erlbach");

  test_asks (game, "message", "send-report piece=hussars");
  test_asks (game, "target", "send-orders piece=harnau");
  /* The hussars are less than a turn's ride from him. */
  g_assert_true (test_says (test_do (game, "send-report piece=hussars message=Quiet --dice 4"),
                            "Gen. Harnau: Arrives next turn"));
}

static void
test_a_drag_onto_an_enemy_is_an_attack_only_where_no_move_is_due (void)
{
  g_autoptr (SandGame) game = game_of (
    "operational",
    "map: {hexes: ., stagger: odd-rows, size: [5, 3]}\npieces:\n"
    "- {id: a, side: red, kind: infantry, at: [0, 1]}\n- {id: z, side: blue, kind: infantry, at: [1, 1]}\n");
  g_autoptr (GPtrArray) dragged = g_ptr_array_new ();
  g_autoptr (SandRequest) attack = NULL;

  g_ptr_array_add (dragged, test_piece (game, "a"));
  g_assert_null (sand_request_new_attack_by_drag (dragged, (SandPoint){ 1, 0 }));
  test_do (game, "set phase=combat");
  g_assert_null (sand_request_new_attack_by_drag (dragged, (SandPoint){ 2, 0 }));
  attack = sand_request_new_attack_by_drag (dragged, (SandPoint){ 1, 0 });
  g_assert_cmpstr (sand_request_get_action (attack)->name, ==, "attack");
  g_assert_true (sand_request_get_piece (attack, ARG_TARGET) == test_piece (game, "z"));
}

static void
test_the_history_has_symbol_dice_and_the_answer (void)
{
  g_autoptr (SandGame) game =
    game_of ("quick-battle", "pieces: [{id: a, side: red, kind: horse}, {id: z, side: blue, kind: pikes}]\n");
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);
  SandStep *step =
    test_do (game, "strike piece=a target=z range=1 answer=give-ground --dice blade/drum --force");
  g_autoptr (GPtrArray) rolls = sand_view_dup_telling_rolls (view, step);
  g_autofree char *headline = sand_step_dup_headline (step);

  g_assert_cmpuint (rolls->len, ==, 1);
  assert_contains (headline, "Hits 1 · Give Ground");
}

static void
test_a_chart_is_read_out_in_words (void)
{
  g_autoptr (SandGame) game = game_of (
    "kriegsspiel", "pieces: [{id: a, side: red, kind: battalion}, {id: z, side: blue, kind: battery}]\n");
  SandStep *step = test_do (game, "charge piece=a target=z range=1 --dice 3 --force");

  g_assert_true (
    test_says (step, "Carried (Shock: Die 3, Ratio 1.333 read as 1:1, Column Shift 1 gives 3:2)"));
}

static void
test_the_automatic_player_goes_where_orders_send_it (void)
{
  g_autoptr (SandGame) game = game_of (
    "kriegsspiel",
    "game: {phase: march}\nmap:\n  size: [60, 60]\n  terrain:\n"
    "  - {kind: field, name: Mill, area: [[0, 28], [4, 28], [4, 32], [0, 32]]}\n"
    "  - {kind: field, name: Old Mill, area: [[56, 40], [60, 40], [60, 44], [56, 44]]}\n"
    "  - {kind: field, name: Mill Lea, area: [[56, 10], [60, 10], [60, 14], [56, 14]]}\n"
    "  - {kind: field, name: Millbrook, area: [[56, 28], [60, 28], [60, 32], [56, 32]]}\npieces:\n"
    "- {id: d, side: red, kind: battalion, at: [30, 42], orders: Take the old mill.}\n"
    "- {id: e, side: red, kind: battalion, at: [30, 12], orders: Take Mill Lea.}\n"
    "- {id: a, name: Guards, side: red, kind: battalion, at: [30, 30], orders: Leave Millbrook for the mill.}\n"
    "- {id: b, side: red, kind: battalion, at: [30, 36], orders: Follow the guards.}\n"
    "- {id: c, side: red, kind: battalion, at: [30, 24], orders: Take Millbrook.}\n"
    "- {id: z, side: blue, kind: battalion, at: [30, 58]}\n");

  test_do (game, "autoplay side=red");
  g_assert_cmpfloat (sand_get_point (test_piece (game, "a"), KEY_AT).x, <, 26);
  g_assert_cmpfloat (sand_get_point (test_piece (game, "b"), KEY_AT).x, <, 26);
  g_assert_cmpfloat (sand_get_point (test_piece (game, "c"), KEY_AT).x, >, 34);
  g_assert_cmpfloat (sand_get_point (test_piece (game, "d"), KEY_AT).x, >, 34);
  g_assert_cmpfloat (sand_get_point (test_piece (game, "e"), KEY_AT).x, >, 34);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/custom-prompts/hits-and-saves-are-not-taken-for-faces",
                   test_hits_and_saves_are_not_taken_for_faces);
  g_test_add_func ("/custom-prompts/a-village-is-cover", test_a_village_is_cover);
  g_test_add_func ("/custom-prompts/brigadiers-who-have-not-rolled-are-listed",
                   test_brigadiers_who_have_not_rolled_are_listed);
  g_test_add_func ("/custom-prompts/only-the-umpire-is-told-the-keys", test_only_the_umpire_is_told_the_keys);
  g_test_add_func ("/custom-prompts/a-target-that-a-condition-rules-out-is-not-offered",
                   test_a_target_that_a_condition_rules_out_is_not_offered);
  g_test_add_func ("/custom-prompts/a-report-goes-to-the-only-commander",
                   test_a_report_goes_to_the_only_commander);
  g_test_add_func ("/custom-prompts/a-drag-onto-an-enemy-is-an-attack-only-where-no-move-is-due",
                   test_a_drag_onto_an_enemy_is_an_attack_only_where_no_move_is_due);
  g_test_add_func ("/custom-prompts/the-history-has-symbol-dice-and-the-answer",
                   test_the_history_has_symbol_dice_and_the_answer);
  g_test_add_func ("/custom-prompts/a-chart-is-read-out-in-words", test_a_chart_is_read_out_in_words);
  g_test_add_func ("/custom-prompts/the-automatic-player-goes-where-orders-send-it",
                   test_the_automatic_player_goes_where_orders_send_it);
  return g_test_run ();
}
