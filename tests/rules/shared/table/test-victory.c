/* Scoring a scenario's objectives.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-test.h"

#define BATTLE                                                                                                                 \
  "title: T\nrules: bundok\nsides: [{id: red}, {id: black}]\n"                                                                 \
  "map: {size: [40, 40], terrain: [{kind: zone, id: hill, name: The Hill, area: [[10, 10], [20, 10], [20, 20], [10, 20]]}]}\n" \
  "pieces:\n"                                                                                                                  \
  "  - {id: fort, kind: building, at: [30, 30]}\n"                                                                             \
  "  - {id: a, side: red, kind: infantry, figures: 10, at: [15, 15]}\n"                                                        \
  "  - {id: gold, side: red, kind: transport, at: [22, 22]}\n"                                                                 \
  "  - {id: z, side: black, kind: infantry, figures: 10, in: fort}\n"
#define PLACES BATTLE "victory: [{hold: hill, points: 2}, {hold: fort, points: 3}]\n"

static void
assert_result (SandGame *game, const char *red, const char *black, const char *winner)
{
  test_do (game, "end");
  assert_value (sand_game_lookup_side (game, "red"), "points", red);
  assert_value (sand_game_lookup_side (game, "black"), "points", black);
  assert_value (game, "winner", winner);
  test_do (game, "set over=false");
  assert_value (game, "winner", "");
}

static void
test_places (void)
{
  g_autoptr (SandGame) game = test_game_from_text (PLACES);

  assert_result (game, "2", "3", "black");
  test_do (game, "place piece=z at=12,12");
  assert_result (game, "0", "0", "");
  test_do (game, "set side=red holds=fort");
  assert_result (game, "3", "0", "red");
  g_assert_true (test_says (test_do (game, "set side=black holds=hill"), "The Hill"));
}

static void
test_losses (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    BATTLE
    "victory: [{losses: figures}, {losses: units, points: 10}, {side: black, destroy: gold, points: 100}]\n");

  test_do (game, "set piece=z figures=7");
  test_do (game, "set piece=gold status=routed");
  assert_result (game, "3", "114", "black");
}

static void
test_bringing_off (void)
{
  g_autoptr (SandGame) game =
    test_game_from_text (BATTLE "victory: [{bring-off: gold, points: 4}]\ngame: {cards-left: 1}\n");
  g_autoptr (SandView) view = sand_view_new_for_table (game);
  g_autoptr (SandPrompt) prompt = NULL;

  test_do (game, "place piece=gold at=3,22");
  test_do (game, "draw --dice 2H");
  test_do (game, "leave piece=gold");
  prompt = sand_prompt_new (view);
  g_assert_cmpstr (prompt->headline, ==, "Victory to Red");
  g_assert_cmpstr (prompt->detail, ==, "Red: 4 points · Black: 0 points");
  g_assert_cmpint (sand_view_get_look (view, test_piece (game, "gold")).condition, ==, SAND_CONDITION_GONE);
}

static char *
dup_first_row (SandView *view)
{
  g_autoptr (GPtrArray) reports = sand_reports_new (view);
  SandReport *score = g_ptr_array_index (reports, 0);

  return g_strjoinv ("|", g_ptr_array_index (score->rows, 0));
}

static void
test_score_keeps_secrets (void)
{
  g_autoptr (SandGame) game = test_game_from_text (PLACES);
  g_autoptr (SandView) umpire = sand_view_new_for_umpire (game);
  g_autoptr (SandView) table = sand_view_new_for_table (game);
  g_autofree char *whole = NULL, *public = NULL;

  test_do (game, "set piece=a hidden-from=black");
  whole = dup_first_row (umpire);
  public = dup_first_row (table);
  g_assert_cmpstr (whole, ==, "Hold the Hill|2|0");
  g_assert_cmpstr (public, ==, "Hold the Hill|0|0");
}

static void
test_faulty_objectives (void)
{
  g_autofree char *problems = test_problems (
    BATTLE "victory: [{hold: moon}, {side: blue, losses: units}, {points: 1}, {destroy: y}]\n");

  assert_contains (problems, "warning: The map has no place called “moon”");
  assert_contains (problems, "error: An objective names the side “blue”");
  assert_contains (problems, "error: Each objective needs exactly one");
  assert_contains (problems, "warning: An objective names the piece “y”");
}

static void
test_a_vast_score_stops_at_a_million (void)
{
  g_autoptr (GString) text = g_string_new (
    "title: T\nrules: bundok\nsides: [{id: a}, {id: b}]\nvictory: [{losses: figures, points: 1000}]\npieces:\n");
  g_autoptr (SandGame) game = NULL;

  for (int i = 0; i < 2200; i++)
    g_string_append (text, "- {side: b, kind: infantry, figures: 1000, status: routed}\n");
  game = test_game_from_text (text->str);
  test_do (game, "end");
  assert_value (game, "winner", "a");
  assert_value (sand_game_lookup_side (game, "a"), "points", "1000000");
}

static void
test_an_objective_may_name_a_reinforcement (void)
{
  g_autofree char *problems = test_problems (
    "title: T\nrules: bundok\nsides: [{id: a, cards: red}, {id: b, cards: black}]\n"
    "events: [{turn: 3, bring: [{id: late, side: a, kind: infantry, figures: 5}]}]\nvictory: [{destroy: late}, {destroy: never}]");

  assert_contains (problems, "“never”");
  g_assert_null (strstr (problems, "“late”"));
}

static void
answer (SandGame *game, const char *question, guint button)
{
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);
  g_autoptr (SandPrompt) prompt = sand_prompt_new (view);

  assert_value (game, "result", "unscored");
  g_assert_cmpstr (prompt->headline, ==, question);
  g_assert_cmpuint (prompt->buttons->len, ==, 3);
  sand_verdict_free (sand_request_perform (g_array_index (prompt->buttons, SandButton, button).request));
}

static void
test_places_with_no_map (void)
{
  g_autoptr (SandGame) game = test_game_from_text (PLACES);

  test_do (game, "set follow-map=false");
  test_do (game, "end");

  /* The fort has a garrison, which speaks for it. */
  answer (game, "Who holds the Hill?", 0);
  assert_value (sand_game_lookup_side (game, "red"), "points", "2");
  assert_value (game, "winner", "black");

  sand_history_undo (sand_game_get_history (game));
  test_do (game, "set piece=z in=");
  answer (game, "Who holds the Hill?", 0);
  answer (game, "Who holds Fort?", 2);
  assert_value (sand_game_lookup_side (game, "black"), "points", "0");
  assert_value (game, "winner", "red");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/victory/places-score-for-the-only-side-in-them", test_places);
  g_test_add_func ("/victory/losses-score-for-the-enemy", test_losses);
  g_test_add_func ("/victory/the-last-activation-can-bring-a-piece-off", test_bringing_off);
  g_test_add_func ("/victory/the-score-keeps-secrets", test_score_keeps_secrets);
  g_test_add_func ("/victory/faulty-objectives-are-reported", test_faulty_objectives);
  g_test_add_func ("/victory/a-vast-score-stops-at-a-million", test_a_vast_score_stops_at_a_million);
  g_test_add_func ("/victory/an-objective-may-name-a-reinforcement",
                   test_an_objective_may_name_a_reinforcement);
  g_test_add_func ("/victory/with-no-map-the-umpire-is-asked-who-holds-each-place", test_places_with_no_map);
  return g_test_run ();
}
