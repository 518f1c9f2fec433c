/* Amending and dropping steps, in cases whose results follow from the rules.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-test.h"

static const char duel[] = "title: Duel\n"
                           "rules: bundok\n"
                           "sides: [{id: red, cards: red}, {id: blue, cards: black}]\n"
                           "pieces:\n"
                           "  - {id: a, side: red, kind: infantry, figures: 8, weapon: rifle}\n"
                           "  - {id: b, side: blue, kind: infantry, figures: 20, weapon: rifle}\n"
                           "  - {id: c, side: red, kind: infantry, figures: 8, weapon: rifle}\n"
                           "  - {id: spy, side: red, kind: infantry, figures: 4, hidden-from: [blue]}\n";

static SandHistory *
get_history (SandGame *game)
{
  return sand_game_get_history (game);
}

/* B6: eight rifles throw four dice, which need 4 at short range and 5 against soft cover. */
static SandGame *
start_duel (const char *dice)
{
  SandGame *game = test_game_from_text (duel);

  test_do (game, "draw --dice KH");
  test_do (game, "fire piece=a target=b range=2 %s", dice);
  return game;
}

static SandCorrection *
amend (SandGame *game, guint number, const char *name, const char *value)
{
  SandCorrection *correction = sand_correction_new (game, number - 1);

  sand_correction_set_fact (correction, number - 1, name, sand_node_new_text (value));
  return correction;
}

static void
keep (SandCorrection *correction)
{
  g_autoptr (GError) error = NULL;

  sand_correction_keep (correction, &error);
  g_assert_no_error (error);
}

static const SandDoubt *
assert_doubt (SandCorrection *correction, SandDoubtType type, guint number)
{
  GArray *doubts = sand_correction_preview (correction)->doubts;

  g_assert_false (sand_correction_keep (correction, NULL));
  g_assert_cmpint (g_array_index (doubts, SandDoubt, 0).type, ==, type);
  g_assert_cmpuint (g_array_index (doubts, SandDoubt, 0).index + 1, ==, number);
  return &g_array_index (doubts, SandDoubt, 0);
}

static void
test_faces_are_read_again_and_later_steps_are_kept (void)
{
  g_autoptr (SandGame) game = start_duel ("--dice 4/4/5/1");
  g_autoptr (SandCorrection) correction = NULL;
  g_autofree char *before = NULL;

  test_do (game, "fire piece=c target=b range=2 --dice 1 --force");
  assert_piece (game, "b", "figures", "16");
  before = test_state (game);

  correction = amend (game, 2, "cover", "soft");
  g_assert_true (test_says (sand_correction_preview (correction)->notice, "B · Figures: 18, not 16"));
  test_assert_state (game, before);

  keep (correction);
  assert_piece (game, "b", "figures", "18");
  g_assert_cmpuint (sand_history_get_length (get_history (game)), ==, 3);
  g_assert_cmpuint (sand_history_count_branches (get_history (game)), ==, 0);

  sand_history_undo (get_history (game));
  test_assert_state (game, before);
  sand_history_redo (get_history (game));
  assert_piece (game, "b", "figures", "18");
}

static void
test_a_count_of_hits_is_asked_for_again_when_the_roll_changes (void)
{
  g_autoptr (SandGame) game = start_duel ("--dice 3");
  g_autoptr (SandCorrection) correction = amend (game, 2, "cover", "soft");
  g_autoptr (SandCorrection) back = NULL;

  sand_correction_type_roll (correction, 1, assert_doubt (correction, SAND_DOUBT_DICE, 2)->roll->key, "1");
  keep (correction);
  assert_piece (game, "b", "figures", "19");

  back = amend (game, 2, "cover", NULL);
  keep (back);
  assert_piece (game, "b", "figures", "17");
}

/* With 17 men B throws nine dice, and with 19 ten. */
static void
test_a_later_step_that_needs_other_dice_is_asked_about (void)
{
  g_autoptr (SandGame) game = start_duel ("--dice 4/4/5/1");
  g_autoptr (SandCorrection) correction = NULL;
  const SandDoubt *doubt;

  test_do (game, "fire piece=b target=a range=2 --dice 2 --force");
  correction = amend (game, 2, "cover", "soft");
  sand_correction_throw_own_rolls (correction);
  doubt = assert_doubt (correction, SAND_DOUBT_DICE, 3);
  g_assert_cmpint (doubt->earlier->dice.count, ==, 9);
  g_assert_cmpint (doubt->roll->dice.count, ==, 10);

  sand_correction_type_roll (correction, 2, doubt->roll->key, "3");
  keep (correction);
  assert_piece (game, "a", "figures", "5");
}

static void
test_the_programs_faces_are_kept_when_it_throws_more (void)
{
  g_autoptr (SandGame) game = start_duel ("--dice 4/4/5/1");
  const SandRoll *first = test_roll (test_do (game, "fire piece=b target=a range=2 --force"), 0), *second;
  g_autoptr (SandCorrection) correction = sand_correction_new (game, 1);

  sand_correction_set_dropped (correction, 1, TRUE);
  assert_doubt (correction, SAND_DOUBT_DICE, 3);
  sand_correction_throw_own_rolls (correction);
  keep (correction);

  second = test_roll (sand_history_get_last (get_history (game)), 0);
  g_assert_cmpint (second->dice.count, ==, 10);
  g_assert_cmpmem (second->faces, 9 * sizeof (guint16), first->faces, 9 * sizeof (guint16));
}

static void
test_a_new_objection_must_be_allowed (void)
{
  g_autoptr (SandGame) game = start_duel ("--dice 3");
  g_autoptr (SandCorrection) correction = sand_correction_new (game, 0);

  sand_correction_set_dice (correction, 0, "KS");
  assert_doubt (correction, SAND_DOUBT_OBJECTION, 2);
  sand_correction_allow (correction, 1);
  keep (correction);
  g_assert_true (sand_history_get_last (get_history (game))->ruling);
}

static void
test_the_dice_go_to_the_piece_that_really_fired (void)
{
  g_autoptr (SandGame) game = start_duel ("--dice 3");
  g_autoptr (SandCorrection) correction = amend (game, 2, "piece", "c");

  keep (correction);
  assert_piece (game, "b", "figures", "17");
  g_assert_cmpstr (test_roll (sand_history_get_last (get_history (game)), 0)->piece, ==, "c");
}

static void
test_a_step_about_a_piece_that_never_came_must_be_dropped (void)
{
  g_autoptr (SandGame) game = test_game_from_text (duel);
  g_autoptr (SandCorrection) correction = NULL;

  test_do (game, "add kind=infantry id=late side=red figures=5");
  test_do (game, "set piece=late figures=4");
  correction = sand_correction_new (game, 0);
  sand_correction_set_dropped (correction, 0, TRUE);
  assert_doubt (correction, SAND_DOUBT_NONSENSE, 2);

  sand_correction_set_dropped (correction, 1, TRUE);
  g_assert_true (test_says (sand_correction_preview (correction)->notice, "Late: take it off the table"));
  keep (correction);
  g_assert_null (sand_game_lookup_piece (game, "late"));

  sand_history_undo (get_history (game));
  assert_piece (game, "late", "figures", "4");
}

static void
test_later_steps_stay_with_the_pieces_that_they_named (void)
{
  g_autoptr (SandGame) game = test_game_from_text (duel);
  g_autoptr (SandCorrection) correction = NULL;

  for (int i = 1; i <= 3; i++)
    test_do (game, "add kind=infantry side=red figures=10 name=No.%d", i);
  test_do (game, "set piece=infantry-2 figures=4");

  correction = sand_correction_new (game, 0);
  sand_correction_set_dropped (correction, 0, TRUE);
  keep (correction);
  assert_piece (game, "infantry-2", "name", "No.2");
  assert_piece (game, "infantry-2", "figures", "4");
  assert_piece (game, "infantry-3", "figures", "10");
  g_assert_cmpuint (sand_history_get_step (get_history (game), 0)->dropped->len, ==, 1);
}

static void
test_a_note_that_is_sent_to_another_side_is_new_to_it (void)
{
  g_autoptr (SandGame) game = test_game_from_text (duel);
  g_autoptr (SandView) blue = sand_view_new_by_name (game, "blue", NULL);
  g_autoptr (SandCorrection) correction = NULL;

  test_do (game, "note text=Hello audience=red");
  correction = amend (game, 1, "audience", "blue");
  sand_correction_set_fact (correction, 0, "text", sand_node_new_text ("Goodbye"));
  keep (correction);
  g_assert_false (sand_view_sees_correction (blue, sand_history_get_last (get_history (game))));
}

/* As if the rule of that day had taken two men for each hit. */
static void
test_a_step_that_a_mended_rule_would_not_give_keeps_its_changes (void)
{
  g_autoptr (SandGame) game = start_duel ("--dice 4/4/5/1");
  SandStep *old = test_do (game, "fire piece=c target=b range=2 --dice 1 --force");
  SandEntity *b = SAND_ENTITY (test_piece (game, "b"));
  g_autoptr (SandCorrection) correction = NULL;

  sand_step_store (old, b, sand_kind_find (sand_get_kind (b), "figures"), sand_value_new_int (15));
  correction = amend (game, 2, "cover", "soft");
  keep (correction);
  assert_piece (game, "b", "figures", "17");
}

static void
test_each_audience_learns_only_of_what_it_could_see (void)
{
  g_autoptr (SandGame) game = start_duel ("--dice 3");
  g_autoptr (SandView) red = sand_view_new_by_name (game, "red", NULL);
  g_autoptr (SandView) blue = sand_view_new_by_name (game, "blue", NULL);
  g_autoptr (SandCorrection) correction = NULL;
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  test_do (game, "set piece=spy figures=3");
  test_do (game, "roll dice=2d6");
  before = sand_json_print (sand_json_from_log (blue));

  correction = amend (game, 3, "figures", "2");
  g_assert_true (sand_view_is_among (red, sand_correction_preview (correction)->notice->audience));
  g_assert_false (sand_view_is_among (blue, sand_correction_preview (correction)->notice->audience));
  keep (correction);

  after = sand_json_print (sand_json_from_log (blue));
  g_assert_cmpstr (after, ==, before);
  g_assert_true (sand_view_sees_correction (red, sand_history_get_step (get_history (game), 2)));
}

static void
test_going_back_and_rolling_again_leave_a_correction_in_force (void)
{
  g_autoptr (SandGame) game = start_duel ("--dice 4/4/5/1");
  g_autoptr (SandCorrection) correction = NULL;

  test_do (game, "note text=One");
  test_do (game, "roll dice=2d6");
  correction = amend (game, 2, "cover", "soft");
  keep (correction);

  sand_history_go_to (get_history (game), 2);
  assert_piece (game, "b", "figures", "19");
  sand_history_go_to (get_history (game), 4);
  test_do (game, "roll-again");
  assert_piece (game, "b", "figures", "19");
  g_assert_cmpuint (sand_history_get_length (get_history (game)), ==, 4);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/corrections/faces-are-read-again-and-later-steps-are-kept",
                   test_faces_are_read_again_and_later_steps_are_kept);
  g_test_add_func ("/corrections/a-count-of-hits-is-asked-for-again-when-the-roll-changes",
                   test_a_count_of_hits_is_asked_for_again_when_the_roll_changes);
  g_test_add_func ("/corrections/a-later-step-that-needs-other-dice-is-asked-about",
                   test_a_later_step_that_needs_other_dice_is_asked_about);
  g_test_add_func ("/corrections/the-programs-faces-are-kept-when-it-throws-more",
                   test_the_programs_faces_are_kept_when_it_throws_more);
  g_test_add_func ("/corrections/a-new-objection-must-be-allowed", test_a_new_objection_must_be_allowed);
  g_test_add_func ("/corrections/the-dice-go-to-the-piece-that-really-fired",
                   test_the_dice_go_to_the_piece_that_really_fired);
  g_test_add_func ("/corrections/a-step-about-a-piece-that-never-came-must-be-dropped",
                   test_a_step_about_a_piece_that_never_came_must_be_dropped);
  g_test_add_func ("/corrections/later-steps-stay-with-the-pieces-that-they-named",
                   test_later_steps_stay_with_the_pieces_that_they_named);
  g_test_add_func ("/corrections/a-note-that-is-sent-to-another-side-is-new-to-it",
                   test_a_note_that_is_sent_to_another_side_is_new_to_it);
  g_test_add_func ("/corrections/a-step-that-a-mended-rule-would-not-give-keeps-its-changes",
                   test_a_step_that_a_mended_rule_would_not_give_keeps_its_changes);
  g_test_add_func ("/corrections/each-audience-learns-only-of-what-it-could-see",
                   test_each_audience_learns_only_of_what_it_could_see);
  g_test_add_func ("/corrections/going-back-and-rolling-again-leave-a-correction-in-force",
                   test_going_back_and_rolling_again_leave_a_correction_in_force);

  return g_test_run ();
}
