/* Taking actions in the window: dice, sheets, questions, targets and drags do what was meant.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-army-sheet-rolls.h"
#include "sand-army-sheet.h"
#include "sand-dice-entry.h"
#include "sand-field.h"
#include "sand-map-pane.h"
#include "sand-map-private.h"
#include "sand-players-window.h"
#include "sand-random-player.h"
#include "widgets.h"

static const char skirmish[] =
  "title: Skirmish\n"
  "rules: bundok\n"
  "sides: [{id: red, cards: red}, {id: blue, cards: black}]\n"
  "map: {size: [72, 48]}\n"
  "pieces:\n"
  "  - {id: first, side: red, kind: infantry, figures: 20, weapon: musket, at: [10, 10]}\n"
  "  - {id: near, side: blue, kind: infantry, figures: 20, weapon: musket, at: [10, 20]}\n"
  "  - {id: far, side: blue, kind: infantry, figures: 20, weapon: musket, at: [64, 40]}\n";

/* In its rally phase. */
static const char line[] =
  "title: Line\n"
  "rules: rebellion\n"
  "game: {midday: false, phase: rally}\n"
  "sides: [{id: company}, {id: rebels}]\n"
  "pieces:\n"
  "  - {id: sikhs, side: company, kind: infantry, troops: sikh, ce: 4, weapon: musket, disorder: 3}\n"
  "  - {id: sepoys, side: rebels, kind: infantry, troops: rebel, ce: 3, weapon: musket, disorder: 2}\n"
  "  - {id: levy, side: rebels, kind: infantry, troops: rebel, ce: 1, weapon: musket, disorder: 1}\n";

static SandPendingAction *
get_pending (SandWindow *window)
{
  return sand_session_get_pending (test_get_session (window));
}

static guint
count_steps (SandWindow *window)
{
  return sand_history_get_length (sand_game_get_history (test_get_game (window)));
}

static SandStep *
get_last (SandWindow *window)
{
  return sand_history_get_last (sand_game_get_history (test_get_game (window)));
}

static void
click (SandWindow *window, const char *label)
{
  g_signal_emit_by_name (gtk_widget_get_ancestor (test_find_text (window, label), GTK_TYPE_BUTTON),
                         "clicked");
}

static gboolean
press_key (SandWindow *window, guint key)
{
  return sand_play_page_handle_key (sand_window_get_play_page (window), key, 0, 0);
}

static void
test_letters_work_on_a_russian_keyboard (void)
{
  SandWindow *window = test_window_new (skirmish);
  SandSession *session = test_get_session (window);
  const guint f_key = 41;

  sand_session_select (session, sand_game_get_piece (test_get_game (window), 0));
  gtk_window_set_focus (GTK_WINDOW (window), NULL);
  /* A Latin letter is itself, wherever the layout puts it. */
  g_assert_false (sand_play_page_handle_key (sand_window_get_play_page (window), GDK_KEY_eacute, f_key, 0));
  g_assert_true (
    sand_play_page_handle_key (sand_window_get_play_page (window), GDK_KEY_Cyrillic_a, f_key, 0));
  g_assert_cmpstr (sand_pending_action_get_action (sand_session_get_pending (session))->name, ==, "fire");
  gtk_window_destroy (GTK_WINDOW (window));
}

/* Dice */

static void
test_one_die_is_typed_as_its_face (void)
{
  static const struct
  {
    const char *dice, *typed;
    int result;
  } cases[] = { { "1d6>=4", "1", 0 }, { "1d6>=4", "5", 1 }, { "1d6<=3", "6", 0 }, { "d6+2", "3", 5 },
                { "d66", "35", 35 },  { "3d6>=4", "1", 1 }, { "2d6+1", "7", 7 } };
  SandWindow *window = test_window_new (skirmish);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *command = g_strconcat ("roll dice=", cases[i].dice, NULL);
      g_autoptr (SandRequest) request = test_request (test_get_game (window), command);

      sand_session_unfold (test_get_session (window), request);
      test_enter_dice (window, cases[i].typed);
      g_assert_cmpuint (count_steps (window), ==, i + 1);
      g_assert_cmpint (test_roll (get_last (window), 0)->result, ==, cases[i].result);
    }

  /* A script still gives the hits. */
  g_assert_cmpint (test_roll (test_do (test_get_game (window), "roll dice=1d6>=4 --dice 1"), 0)->result, ==,
                   1);
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_undo_takes_back_the_last_typed_roll (void)
{
  SandWindow *window = test_window_new (line);
  g_autoptr (SandRequest) melee =
    test_request (test_get_game (window), "melee piece=sikhs target=sepoys --force");
  g_autofree char *first = NULL;
  GtkWidget *entry;

  test_do (test_get_game (window), "note text=Earlier");
  sand_session_unfold (test_get_session (window), melee);
  first = g_strdup (sand_pending_action_get_verdict (get_pending (window))->next_roll->key);
  test_enter_dice (window, "1");
  g_assert_cmpstr (sand_pending_action_get_verdict (get_pending (window))->next_roll->key, !=, first);

  /* Ctrl+Z goes to the entry before it goes to the page. */
  entry = test_find (test_find (window, SAND_TYPE_DICE_ENTRY), GTK_TYPE_TEXT);
  gtk_widget_activate_action (entry, "text.undo", NULL);
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (entry)), ==, "");
  test_command (window, "play.undo", NULL);
  g_assert_cmpstr (sand_pending_action_get_verdict (get_pending (window))->next_roll->key, ==, first);
  g_assert_cmpuint (count_steps (window), ==, 1);
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_a_card_that_was_turned_can_be_allowed (void)
{
  SandWindow *window = test_window_new (skirmish);

  test_do (test_get_game (window), "draw --dice QH");
  test_do (test_get_game (window), "pass");
  test_command (window, "play.real-card", NULL);
  gtk_editable_set_text (GTK_EDITABLE (gtk_root_get_focus (GTK_ROOT (window))), "QH");
  g_signal_emit_by_name (gtk_root_get_focus (GTK_ROOT (window)), "activate");
  g_assert_cmpint (sand_pending_action_get_verdict (get_pending (window))->type, ==, SAND_VERDICT_OBJECTION);

  click (window, "Allow Anyway");
  g_assert_cmpuint (count_steps (window), ==, 3);
  g_assert_true (get_last (window)->ruling);
  g_assert_cmpint (test_roll (get_last (window), 0)->result, ==, sand_card_parse ("QH"));
  gtk_window_destroy (GTK_WINDOW (window));
}

/* Sheets */

static void
test_a_sheet_keeps_its_dice_until_the_phase_ends (void)
{
  SandWindow *window = test_window_new (line);

  test_command (window, "play.act-for-game", "rally");
  test_enter_dice (window, "1 2 6 6");
  test_type (test_find (window, SAND_TYPE_DICE_ENTRY), "1");
  test_command (window, "play.escape", NULL);
  g_assert_null (get_pending (window));
  test_do (test_get_game (window), "note text=Meanwhile");

  press_key (window, GDK_KEY_space);
  g_assert_cmpuint (sand_pending_action_get_typed_keys (get_pending (window))->len, ==, 2);
  test_command (window, "play.escape", NULL);

  test_do (test_get_game (window), "next --force");
  test_command (window, "play.act-for-game", "rally");
  g_assert_cmpuint (sand_pending_action_get_typed_keys (get_pending (window))->len, ==, 0);
  gtk_window_destroy (GTK_WINDOW (window));
}

/* R4: a die for each point of CE and each advantage, and each that shows CE or less sheds a D. */
static void
test_a_row_shows_its_ds_and_takes_its_advantages (void)
{
  SandWindow *window = test_window_new (line);
  SandArmySheetRolls *rolls;

  test_command (window, "play.act-for-game", "rally");
  rolls = test_find (window, SAND_TYPE_ARMY_SHEET_ROLLS);
  wait_until (test_find_text (rolls, "3 Ds") != NULL);

  test_enter_dice (window, "6 6 6 6");
  test_enter_dice (window, "1 6 6");
  test_enter_dice (window, "2");
  sand_army_sheet_rolls_move (rolls, -2);

  /* Only the dice that this makes impossible are forgotten. */
  test_type (test_find_row (window, "advantages"), "1");
  g_signal_emit_by_name (gtk_root_get_focus (GTK_ROOT (window)), "activate");
  g_assert_cmpint (sand_army_sheet_rolls_get_selected (rolls)->dice.count, ==, 5);
  g_assert_cmpuint (sand_pending_action_get_typed_keys (get_pending (window))->len, ==, 2);

  test_enter_dice (window, "6 6 5 4 1");
  click (window, "Finish");
  assert_piece (test_get_game (window), "sikhs", "disorder", "1");
  assert_piece (test_get_game (window), "sepoys", "disorder", "1");
  assert_piece (test_get_game (window), "levy", "disorder", "1");
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_undo_brings_back_a_row_that_was_left_no_dice (void)
{
  SandWindow *window = test_window_new (line);
  guint n_rolls, n_typed;

  test_command (window, "play.act-for-game", "rally");
  test_type (test_find_row (window, "disadvantages"), "4");
  sand_session_flush (test_get_session (window));
  sand_army_sheet_rolls_count (test_find (window, SAND_TYPE_ARMY_SHEET_ROLLS), &n_rolls, &n_typed);
  g_assert_cmpuint (n_rolls, ==, 2);

  test_command (window, "play.undo", NULL);
  sand_army_sheet_rolls_count (test_find (window, SAND_TYPE_ARMY_SHEET_ROLLS), &n_rolls, &n_typed);
  g_assert_cmpuint (n_rolls, ==, 3);
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_a_sheet_asks_its_question (void)
{
  SandWindow *window = test_window_new (line);
  int height;

  test_do (test_get_game (window), "set piece=sepoys disorder=8");
  test_do (test_get_game (window), "set piece=sikhs advancing=true");
  test_do (test_get_game (window), "set piece=levy advancing=true");
  test_do (test_get_game (window), "next --force");
  test_command (window, "play.act-for-game", "control");
  test_enter_dice (window, "1");
  g_assert_nonnull (test_find_text (window, "Is the Enemy Nearest a Reluctant Unit Advancing?"));
  gtk_widget_measure (test_find (window, SAND_TYPE_ARMY_SHEET), GTK_ORIENTATION_VERTICAL, -1, &height, NULL,
                      NULL, NULL);
  g_assert_cmpint (height, <, 400);
  click (window, "No");
  click (window, "Finish");
  assert_piece (test_get_game (window), "sepoys", "status", "reluctant");
  gtk_window_destroy (GTK_WINDOW (window));
}

/* Decisions */

static void
test_leaving_the_move_phase_asks_who_moved (void)
{
  SandWindow *window = test_window_new (line);
  SandGame *game = test_get_game (window);

  for (int phase = 0; phase < 3; phase++)
    test_do (game, "next --force");
  assert_value (game, "phase", "move");
  press_key (window, GDK_KEY_n);
  assert_value (game, "phase", "move");
  click (window, "Yes");
  g_assert_null (get_pending (window));
  assert_piece (game, "sikhs", "moved", "true");
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_a_result_is_never_booked_unseen (void)
{
  SandWindow *window = test_window_new ("campaign");
  SandGame *game = test_get_game (window);
  guint n_steps;

  test_do (game, "initiative --dice 9,3");
  test_do (game, "mission target=mills");
  test_do (game, "muster side=league men=50");
  test_do (game, "muster side=council men=50");
  n_steps = count_steps (window);
  click (window, "Enter a Result");
  g_assert_cmpstr (sand_pending_action_get_action (get_pending (window))->name, ==, "battle");
  press_key (window, GDK_KEY_space);
  g_assert_cmpuint (count_steps (window), ==, n_steps);
  g_assert_nonnull (gtk_widget_get_ancestor (gtk_root_get_focus (GTK_ROOT (window)), SAND_TYPE_FIELD));
  gtk_window_destroy (GTK_WINDOW (window));
}

/* A fact that is shown, and that neither the button nor the game supplies, is a decision. */
static void
assert_leaves_nothing_to_decide (SandRequest *request)
{
  const SandAction *action = sand_request_get_action (request);
  g_autoptr (SandPendingAction) pending = sand_pending_action_new (request);

  if ((action->flags & SAND_ACTION_DECIDES)
      || !sand_verdict_propagate (sand_pending_action_get_verdict (pending), NULL))
    return;

  for (guint i = 0; i < sand_action_count_arguments (action); i++)
    if (sand_pending_action_shows (pending, &action->arguments[i]) && action->arguments[i].supply == NULL
        && !sand_request_was_given (request, sand_key_named (action->arguments[i].property.name)))
      g_test_fail_printf ("“%s” would be taken with a default for “%s”", action->name,
                          action->arguments[i].property.name);
}

static void
test_no_button_decides_by_default (void)
{
  static const char *const names[] = { "wadi-halt",    "rebellion",   "old-delhi",
                                       "prison-break", "city-at-war", "crossroads" };
  g_autoptr (GRand) random = g_rand_new_with_seed (1857);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (SandGame) game = test_game (names[i]);
      g_autoptr (SandView) view = sand_view_new_for_umpire (game);

      for (guint step = 0; step < 150 && test_play_at_random (game, random); step++)
        {
          g_autoptr (SandPrompt) prompt = sand_prompt_new (view);

          for (guint b = 0; b < prompt->buttons->len; b++)
            assert_leaves_nothing_to_decide (g_array_index (prompt->buttons, SandButton, b).request);
        }
    }
}

static void
test_words_go_to_the_form (void)
{
  SandWindow *window = test_window_new ("delhi");

  test_command (window, "play.choose", "carstairs");
  g_assert_true (press_key (window, GDK_KEY_i));
  g_assert_true (
    gtk_widget_is_ancestor (gtk_root_get_focus (GTK_ROOT (window)), test_find_row (window, "text")));
  g_assert_false (press_key (window, GDK_KEY_space));
  g_assert_false (press_key (window, GDK_KEY_n));
  g_assert_cmpuint (count_steps (window), ==, 0);
  gtk_window_destroy (GTK_WINDOW (window));
}

/* The map */

static SandMap *
get_map (SandWindow *window)
{
  SandMap *map = sand_play_page_get_map (sand_window_get_play_page (window));

  wait_until (sand_map_is_drawn (map));
  return map;
}

static void
drag (SandWindow *window, SandPoint from, SandPoint to, GdkModifierType held)
{
  SandMap *map = get_map (window);

  sand_map_press (map, sand_map_from_table (map, from), held, FALSE);
  sand_map_drag_to (map, sand_map_from_table (map, to), held);
  sand_map_release (map);
}

static void
test_a_target_out_of_range_draws_the_objection (void)
{
  const SandPoint near = { 10, 20 }, far = { 64, 40 };
  SandWindow *window = test_window_new (skirmish);

  test_do (test_get_game (window), "draw --dice QH");
  test_command (window, "play.choose", "first");
  press_key (window, GDK_KEY_f);
  for (int round = 0; round < 2; round++)
    {
      drag (window, far, far, 0);
      g_assert_cmpint (sand_pending_action_get_verdict (get_pending (window))->type, ==,
                       SAND_VERDICT_OBJECTION);
      g_assert_nonnull (test_find_text (window, "Allow Anyway"));
      drag (window, near, near, 0);
      g_assert_cmpint (sand_pending_action_get_verdict (get_pending (window))->type, ==, SAND_VERDICT_ROLL);
    }
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_the_only_choice_is_filled_in_but_not_taken (void)
{
  SandWindow *window =
    test_window_new ("title: Gift\nrules: delhi\nsides: [{id: british}, {id: city}]\npieces:\n"
                     "- {id: able, side: british, kind: officer}\n"
                     "- {id: baker, side: british, kind: officer}\n"
                     "- {id: gold, kind: item, with: able}\n");

  test_command (window, "play.choose", "able");
  press_key (window, GDK_KEY_g);
  g_assert_cmpint (sand_pending_action_get_verdict (get_pending (window))->type, ==, SAND_VERDICT_READY);
  g_assert_cmpuint (count_steps (window), ==, 0);
  g_assert_true (sand_pending_action_take (get_pending (window)));
  assert_piece (test_get_game (window), "gold", "with", "baker");
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_a_drag_is_a_move_and_placing_is_marked (void)
{
  SandWindow *window = test_window_new (skirmish);
  SandGame *game = test_get_game (window);

  test_do (game, "draw --dice QH");
  drag (window, (SandPoint){ 10, 20 }, (SandPoint){ 20, 20 }, 0);
  g_assert_cmpint (sand_pending_action_get_verdict (get_pending (window))->type, ==, SAND_VERDICT_OBJECTION);
  assert_piece (game, "near", "at", "10,20");

  drag (window, (SandPoint){ 10, 20 }, (SandPoint){ 20, 20 }, GDK_CONTROL_MASK);
  assert_piece (game, "near", "at", "20,20");
  g_assert_true (get_last (window)->ruling);
  test_command (window, "play.escape", NULL);

  sand_map_pane_set_placing (test_find (window, SAND_TYPE_MAP_PANE), TRUE);
  drag (window, (SandPoint){ 20, 20 }, (SandPoint){ 30, 20 }, 0);
  assert_piece (game, "near", "at", "30,20");
  g_assert_true (get_last (window)->ruling);
  test_command (window, "play.escape", NULL);

  drag (window, (SandPoint){ 10, 10 }, (SandPoint){ 16, 10 }, 0);
  test_enter_dice (window, "9");
  assert_piece (game, "first", "at", "16,10");
  g_assert_false (get_last (window)->ruling);
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_a_drag_can_be_tried_again (void)
{
  SandWindow *window = test_window_new ("delhi");

  test_do (test_get_game (window), "remove piece=crowd");
  drag (window, (SandPoint){ 2, 1 }, (SandPoint){ 8, 2 }, 0);
  g_assert_cmpint (sand_pending_action_get_verdict (get_pending (window))->type, ==, SAND_VERDICT_OBJECTION);
  drag (window, (SandPoint){ 2, 1 }, (SandPoint){ 4, 1 }, 0);
  assert_piece (test_get_game (window), "carstairs", "at", "4,1");
  g_assert_false (get_last (window)->ruling);
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_a_group_can_be_dragged_again (void)
{
  SandWindow *window = test_window_new (skirmish);

  test_do (test_get_game (window), "draw --dice QH");
  drag (window, (SandPoint){ 2, 2 }, (SandPoint){ 20, 26 }, 0);
  g_assert_cmpuint (sand_session_get_selection (test_get_session (window))->len, ==, 2);
  for (int across = 4; across <= 8; across += 4)
    {
      drag (window, (SandPoint){ 10, 20 }, (SandPoint){ 10 + across, 20 }, 0);
      g_assert_cmpfloat (sand_value_get_point (sand_pending_action_get_given (get_pending (window), "by")).x,
                         ==, across);
    }

  /* One of the two has not got the card. */
  sand_pending_action_take (get_pending (window));
  g_assert_cmpint (sand_pending_action_get_verdict (get_pending (window))->type, ==, SAND_VERDICT_OBJECTION);
  g_assert_cmpuint (count_steps (window), ==, 1);
  gtk_window_destroy (GTK_WINDOW (window));
}

/* The players' window */

static SandPlayersWindow *
find_players_window (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *item = windows; item != NULL; item = item->next)
    if (SAND_IS_PLAYERS_WINDOW (item->data))
      return item->data;
  return NULL;
}

static void
test_the_players_window_follows_the_game (void)
{
  static const char *const next[] = { skirmish, skirmish };
  SandWindow *window = test_window_new (skirmish);
  SandPlayersWindow *players;
  GtkDropDown *audience;

  test_command (window, "play.players", NULL);
  players = find_players_window ();
  audience = test_find (players, GTK_TYPE_DROP_DOWN);
  gtk_drop_down_set_selected (audience, 2);

  for (guint i = 0; i < G_N_ELEMENTS (next); i++)
    {
      g_autoptr (SandScenario) scenario = sand_scenario_new ("next", next[i]);
      g_autoptr (SandGame) game = test_start (scenario, 2);
      g_autoptr (SandSave) save = sand_save_new (game, scenario);
      g_autoptr (SandView) expected = NULL;

      /* In a game that does not follow from this one, a side of the same id may be another player's. */
      sand_window_play_on (window, save, i == 0 ? SAND_SEQUEL_NEXT : SAND_SEQUEL_NONE);
      g_assert_true (find_players_window () == players);
      expected =
        sand_view_new_by_name (game, i == 0 ? sand_get_id (sand_game_get_side (game, 1)) : "table", NULL);
      g_assert_true (sand_view_get_game (sand_players_window_get_view (players))
                     == sand_view_get_game (expected));
      g_assert_cmpuint (gtk_drop_down_get_selected (audience), ==, i == 0 ? 2 : 0);
    }

  test_command (window, "win.close-game", NULL);
  g_assert_null (find_players_window ());
  gtk_window_destroy (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  test_init_window (&argc, &argv);
  g_test_add_func ("/actions/one-die-is-typed-as-its-face", test_one_die_is_typed_as_its_face);
  g_test_add_func ("/actions/undo-takes-back-the-last-typed-roll", test_undo_takes_back_the_last_typed_roll);
  g_test_add_func ("/actions/a-card-that-was-turned-can-be-allowed",
                   test_a_card_that_was_turned_can_be_allowed);
  g_test_add_func ("/actions/a-sheet-keeps-its-dice-until-the-phase-ends",
                   test_a_sheet_keeps_its_dice_until_the_phase_ends);
  g_test_add_func ("/actions/a-row-shows-its-ds-and-takes-its-advantages",
                   test_a_row_shows_its_ds_and_takes_its_advantages);
  g_test_add_func ("/actions/undo-brings-back-a-row-that-was-left-no-dice",
                   test_undo_brings_back_a_row_that_was_left_no_dice);
  g_test_add_func ("/actions/a-sheet-asks-its-question", test_a_sheet_asks_its_question);
  g_test_add_func ("/actions/leaving-the-move-phase-asks-who-moved",
                   test_leaving_the_move_phase_asks_who_moved);
  g_test_add_func ("/actions/a-result-is-never-booked-unseen", test_a_result_is_never_booked_unseen);
  g_test_add_func ("/actions/no-button-decides-by-default", test_no_button_decides_by_default);
  g_test_add_func ("/actions/the-only-choice-is-filled-in-but-not-taken",
                   test_the_only_choice_is_filled_in_but_not_taken);
  g_test_add_func ("/actions/words-go-to-the-form", test_words_go_to_the_form);
  g_test_add_func ("/actions/a-target-out-of-range-draws-the-objection",
                   test_a_target_out_of_range_draws_the_objection);
  g_test_add_func ("/actions/a-drag-is-a-move-and-placing-is-marked",
                   test_a_drag_is_a_move_and_placing_is_marked);
  g_test_add_func ("/actions/a-drag-can-be-tried-again", test_a_drag_can_be_tried_again);
  g_test_add_func ("/actions/a-group-can-be-dragged-again", test_a_group_can_be_dragged_again);
  g_test_add_func ("/actions/the-players-window-follows-the-game", test_the_players_window_follows_the_game);
  g_test_add_func ("/actions/letters-work-on-a-russian-keyboard", test_letters_work_on_a_russian_keyboard);
  return g_test_run ();
}
