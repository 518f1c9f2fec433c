/* Actions typed as they are called out, taken by several pieces together, and left undone.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-call.h"
#include "sand-test.h"

/* Muskets are close to 5″, where they need 4, and reach 12″, needing 6. A target that stood is one easier. */
static const char armies[] =
  "title: Armies\n"
  "rules: rebellion\n"
  "game: {midday: false, phase: %s}\n"
  "sides: [{id: company}, {id: rebels}]\n"
  "pieces:\n"
  "  - {id: sikhs, number: 112, side: company, group: Van, kind: infantry, troops: sikh, ce: 4, weapon: musket}\n"
  "  - {id: guides, number: 113, side: company, group: Van, kind: infantry, troops: sikh, ce: 1, weapon: musket}\n"
  "  - {id: guns, number: 114, side: company, group: Van, kind: artillery, troops: sikh, ce: 3, weapon: field-gun, order: move}\n"
  "  - {id: colonel, number: 115, side: company, group: Van, kind: leader, troops: european, ldr: 4}\n"
  "  - {id: rear, number: 121, side: company, kind: infantry, troops: sikh, ce: 4, weapon: musket, disorder: 2}\n"
  "  - {id: sepoys, number: 504, side: rebels, kind: infantry, troops: rebel, ce: 3, weapon: musket, ranks: 1}\n";

static const char club[] =
  "title: Club\n"
  "rules: custom\n"
  "rule-set:\n"
  "  values: [{id: strength, type: track, default: 6}]\n"
  "  kinds: [{id: foot, symbol: infantry, move: 6}]\n"
  "  sequence: {phases: [{id: volley, allows: [shoot]}, {id: march, allows: [move]}]}\n"
  "  tests:\n"
  "    - {id: shoot, by: foot, target: enemy, range: 12, dice: 3, need: 4,\n"
  "       modifiers: [{id: far, add: -1, when: long-range}, {id: flank, dice: 2}],\n"
  "       each-success: {change: target.strength, by: -1}}\n"
  "sides: [{id: red}, {id: blue}]\n"
  "pieces:\n"
  "  - {id: left, number: 11, side: red, group: Line, kind: foot}\n"
  "  - {id: right, number: 12, side: red, group: Line, kind: foot}\n"
  "  - {id: foe, number: 21, side: blue, kind: foot}\n";

static SandGame *
game_in (const char *phase)
{
  g_autofree char *text = g_strdup_printf (armies, phase);

  return test_game_from_text (text);
}

static SandCall *
call_new (SandGame *game, const char *line)
{
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);

  return sand_call_new (view, line, FALSE);
}

static SandStep *
take (SandGame *game, const char *line)
{
  g_autoptr (SandCall) call = call_new (game, line);
  g_autoptr (SandVerdict) verdict = NULL;

  g_assert_no_error (call->error);
  verdict = sand_request_perform (call->request);
  g_assert_cmpstr (verdict->message, ==, NULL);
  return sand_history_get_last (sand_game_get_history (game));
}

static void
undo (SandGame *game)
{
  g_assert_true (sand_history_undo (sand_game_get_history (game)));
}

static void
test_a_line_is_the_same_as_the_command (void)
{
  static const struct
  {
    const char *phase, *line, *command;
  } cases[] = {
    { "stationary-fire", "112 504 8 3", "fire piece=sikhs target=sepoys range=8 --dice 3" },
    { "stationary-fire", "112  504 8 6 5 1 2 ", "fire piece=sikhs target=sepoys range=8 --dice 2" },
    { "stationary-fire", "112 504 8 6/5/1/2", "fire piece=sikhs target=sepoys range=8 --dice 2" },
    { "stationary-fire", "112 sepoys 8 1 soft",
      "fire piece=sikhs target=sepoys range=8 cover=soft --dice 1" },
    { "stationary-fire", "112 504 cover=soft 8 1",
      "fire piece=sikhs target=sepoys range=8 cover=soft --dice 1" },
    { "stationary-fire", "112f 504 c 4", "fire piece=sikhs target=sepoys range=5 --dice 4" },
    { "stationary-fire", "113 504 8 5", "fire piece=guides target=sepoys range=8 --dice 1" },
    { "stationary-fire", "113 504 8 1", "fire piece=guides target=sepoys range=8 --dice 0" },
    { "declare", "112 504", "declare piece=sikhs target=sepoys" },
    { "declare", "112 charge 504", "declare piece=sikhs target=sepoys" },
    { "declare", "112s", "order piece=sikhs order=stand" },
    { "declare", "114 move", "order piece=guns order=move" },
    { "declare", "112 square", "change-formation piece=sikhs formation=square" },
    { "rally", "121 1", "rally piece=rear --dice 1" },
    { "move", "112 ", "move piece=sikhs" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SandGame) typed = game_in (cases[i].phase);
      g_autoptr (SandGame) commanded = game_in (cases[i].phase);
      g_autofree char *expected = NULL;

      g_test_message ("%s", cases[i].line);
      test_do (commanded, "%s", cases[i].command);
      expected = test_state (commanded);
      take (typed, cases[i].line);
      test_assert_state (typed, expected);
    }
}

static void
test_close_and_long_stand_for_a_range (void)
{
  g_autoptr (SandGame) game = game_in ("stationary-fire");
  g_autoptr (SandGame) own = test_game_from_text (club);

  assert_roll (take (game, "112 504 close"), 0, 4, 3);
  undo (game);
  assert_roll (take (game, "112 504 long"), 0, 4, 5);
  undo (game);
  assert_roll (test_do (game, "fire range=long target=504 piece=114"), 0, 3, 5);
  assert_roll (test_do (game, "fire range=close target=504 piece=112"), 0, 4, 3);

  assert_roll (take (own, "11 21 close"), 0, 3, 4);
  assert_roll (take (own, "12 21 long flank 5"), 0, 5, 5);
}

static void
test_a_declared_target_need_not_be_said_again (void)
{
  g_autoptr (SandGame) game = game_in ("declare");
  g_autoptr (SandCall) call = NULL;

  take (game, "112 504");
  test_do (game, "set phase=melee");
  call = call_new (game, "112 6");
  g_assert_no_error (call->error);
  g_assert_cmpstr (sand_request_get_action (call->request)->name, ==, "charge");
  g_assert_true (sand_request_get_piece (call->request, ARG_TARGET) == test_piece (game, "sepoys"));
  g_assert_cmpfloat (sand_value_get_number (sand_request_get (call->request, sand_key_named ("range"))), ==,
                     6);
}

static void
test_a_wrong_word_is_named (void)
{
  static const char *const cases[][2] = {
    { "999 504", "999" },
    { "112 599 8", "599" },
    { "112 504 far", "far" },
    { "112 504 8 5", "0 to 4" },
    { "112 504 8 3 2", "“2” is left over" },
    { "112 504 8 cover 2", "none, soft, hard" },
    { "112-999", "112-999" },
    { "113 504 8 0", "1 to 6" },
    { "112 \xff", "\xef\xbf\xbd" },
  };
  g_autoptr (SandGame) game = game_in ("stationary-fire");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SandCall) call = call_new (game, cases[i][0]);

      g_assert_nonnull (call->error);
      assert_contains (call->error->message, cases[i][1]);
    }
}

static void
test_any_line_can_be_read (void)
{
  static const char *const words[] = { "112",   "504", "11", "21", "-",      "+",       ",", " ",
                                       " ",     " ",   "3",  "8",  "s",      "long",    "y", "=",
                                       "range", "h",   "/",  "é",  "target", "together" };
  static const char *const phases[] = { "honour", "rally",       "control", "declare",
                                        "move",   "moving-fire", "melee" };

  for (guint i = 0; i <= G_N_ELEMENTS (phases); i++)
    {
      g_autoptr (SandGame) game =
        i < G_N_ELEMENTS (phases) ? game_in (phases[i]) : test_game_from_text (club);
      g_autofree char *before = test_state (game);
      g_autoptr (GRand) random = g_rand_new_with_seed (i);

      for (guint n = 0; n < 300; n++)
        {
          g_autoptr (GString) line = g_string_new (n % 8 == 0                  ? ""
                                                   : i < G_N_ELEMENTS (phases) ? "112"
                                                                               : "11");

          for (guint length = n % 9; length > 0; length--)
            g_string_append (line, words[g_rand_int_range (random, 0, G_N_ELEMENTS (words))]);
          sand_call_free (call_new (game, line->str));
        }
      test_assert_state (game, before);
    }
}

static void
test_several_pieces_act_as_one_step (void)
{
  g_autoptr (SandGame) game = game_in ("declare");
  g_autofree char *before = test_state (game);
  g_autoptr (SandGame) own = test_game_from_text (club);

  g_assert_true (test_says (take (game, "115+ stand"), "Van: Stand"));
  assert_piece (game, "sikhs", "order", "stand");
  assert_piece (game, "guns", "order", "stand");
  assert_piece (game, "rear", "order", "move");
  undo (game);
  test_assert_state (game, before);

  take (game, "113-121 504");
  assert_piece (game, "sikhs", "charging", "");
  assert_piece (game, "guides", "charging", "sepoys");
  assert_piece (game, "rear", "charging", "sepoys");
  test_refuses (game, "is not for", "declare piece=sikhs together=guns target=sepoys");

  take (own, "11,12 21 6 1 3");
  assert_piece (own, "foe", "strength", "2");
  g_assert_cmpuint (sand_history_get_length (sand_game_get_history (own)), ==, 1);
}

static void
test_a_unit_that_may_not_obey_is_left_out (void)
{
  g_autoptr (SandGame) game = game_in ("declare");
  g_autoptr (SandCall) call = NULL;

  test_do (game, "set piece=sikhs status=reluctant");
  call = call_new (game, "112+ 504");
  g_assert_cmpuint (call->left_out->len, ==, 1);
  g_assert_true (call->left_out->pdata[0] == test_piece (game, "sikhs"));
  g_assert_true (sand_request_get_piece (call->request, ARG_PIECE) == test_piece (game, "guides"));
  test_objects (game, "R7", "declare piece=guides together=sikhs target=sepoys");
}

static void
assert_left_over (SandGame *game, SandVerdictType type, const char *text, const char *id)
{
  g_autoptr (SandRequest) next = test_request (game, "next");
  g_autoptr (SandVerdict) verdict = sand_request_preview (next);
  const SandLeftover *leftover = &g_array_index (verdict->leftovers, SandLeftover, 0);

  g_assert_cmpint (verdict->type, ==, type);
  g_assert_cmpuint (verdict->leftovers->len, ==, 1);
  g_assert_cmpstr (leftover->text, ==, text);
  g_assert_true (leftover->pieces->pdata[0] == test_piece (game, id));
}

static void
test_the_end_of_a_phase_lists_what_is_left (void)
{
  g_autoptr (SandGame) firing = game_in ("stationary-fire");
  g_autoptr (SandGame) charging = game_in ("declare");
  g_autoptr (SandGame) own = test_game_from_text (club);
  g_autoptr (SandGame) excited = game_in ("declare");
  g_autoptr (SandCall) halt = call_new (excited, "112 halt");

  assert_contains (halt->error->message, "move, half, stand, retire");
  test_do (excited, "set piece=rear status=excited");
  assert_left_over (excited, SAND_VERDICT_READY,
                    "1 excited unit declared no charge, and must if an enemy is within reach", "rear");
  assert_left_over (firing, SAND_VERDICT_READY, "1 gun did not fire", "guns");

  take (charging, "112 504");
  test_do (charging, "set phase=melee");
  assert_left_over (charging, SAND_VERDICT_OBJECTION, "1 charge has not been settled.", "sikhs");

  take (own, "11 21 6");
  assert_left_over (own, SAND_VERDICT_READY, "1 unit did not attack", "right");
}

static void
test_a_cell_is_a_place_or_the_enemy_in_it (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    "title: Hexes\nrules: custom\nsides: [{id: red}, {id: blue}]\nmap: {hexes: ., size: [12, 6]}\n"
    "rule-set:\n  values: [{id: steps, type: track, default: 9}]\n  kinds: [{id: foot, move: 3}]\n"
    "  sequence: {phases: [{id: march, allows: [move]}, {id: fight, allows: [attack]}]}\n"
    "  actions: [{id: attack, several: true, target: enemy, range: 3,\n"
    "             steps: [{id: die, roll: d6}, {do: {change: target.steps, by: -die}}]}]\n"
    "pieces:\n  - {id: a, number: 11, side: red, kind: foot, at: '0802'}\n"
    "  - {id: b, number: 12, side: red, kind: foot, at: '0803'}\n"
    "  - {id: fallen, number: 21, side: blue, kind: foot, at: '1103', steps: 0, full-steps: 2}\n"
    "  - {id: foe, number: 903, side: blue, kind: foot, at: '1103'}\n");
  g_autoptr (SandCall) empty = NULL;

  take (game, "11 1002");
  take (game, "12 0903");
  assert_piece (game, "a", "at", "9,1");
  assert_piece (game, "b", "at", "8,2");

  test_do (game, "next");
  empty = call_new (game, "11 0903");
  g_assert_cmpstr (empty->error->message, ==, "There is no enemy in 0903.");
  take (game, "11,12 1103 5");
  assert_piece (game, "foe", "steps", "4");
}

static void
test_on_a_grid_the_dice_follow_the_target (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    "title: T\nrules: custom\nrule-set: operational\nsides: [{id: red}, {id: blue}]\ngame: {phase: combat}\n"
    "map: {hexes: ., stagger: odd-rows, size: [5, 3]}\npieces:\n"
    "- {id: a, number: 11, side: red, kind: infantry, at: [0, 1]}\n"
    "- {id: z, number: 21, side: blue, kind: infantry, at: [1, 1]}\n");

  /* At 1:1 a 4 is an exchange. */
  take (game, "11 21 4");
  assert_piece (game, "a", "steps", "1");
  assert_piece (game, "z", "steps", "1");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/call/a-line-is-the-same-as-the-command", test_a_line_is_the_same_as_the_command);
  g_test_add_func ("/call/close-and-long-stand-for-a-range", test_close_and_long_stand_for_a_range);
  g_test_add_func ("/call/a-declared-target-need-not-be-said-again",
                   test_a_declared_target_need_not_be_said_again);
  g_test_add_func ("/call/a-wrong-word-is-named", test_a_wrong_word_is_named);
  g_test_add_func ("/call/any-line-can-be-read", test_any_line_can_be_read);
  g_test_add_func ("/call/several-pieces-act-as-one-step", test_several_pieces_act_as_one_step);
  g_test_add_func ("/call/a-unit-that-may-not-obey-is-left-out", test_a_unit_that_may_not_obey_is_left_out);
  g_test_add_func ("/call/the-end-of-a-phase-lists-what-is-left", test_the_end_of_a_phase_lists_what_is_left);
  g_test_add_func ("/call/on-a-grid-the-dice-follow-the-target", test_on_a_grid_the_dice_follow_the_target);
  g_test_add_func ("/call/a-cell-is-a-place-or-the-enemy-in-it", test_a_cell_is_a_place_or_the_enemy_in_it);
  return g_test_run ();
}
