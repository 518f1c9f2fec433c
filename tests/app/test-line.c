/* A large battle by keys: the typed line, orders to several units, and the end of a phase.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-call-line.h"
#include "sand-roster-model.h"
#include "sand-settings.h"
#include "widgets.h"

static const char armies[] =
  "title: Armies\n"
  "rules: rebellion\n"
  "game: {midday: false, phase: %s}\n"
  "sides: [{id: company}, {id: rebels}]\n"
  "pieces:\n"
  "  - {id: sikhs, number: 112, side: company, group: Van, kind: infantry, troops: sikh, ce: 4, weapon: musket}\n"
  "  - {id: guns, number: 113, side: company, group: Van, kind: artillery, troops: sikh, ce: 3, weapon: field-gun, order: move}\n"
  "  - {id: horse, number: 121, side: company, kind: cavalry, troops: sikh, ce: 4, weapon: hand-weapons}\n"
  "  - {id: sepoys, number: 504, side: rebels, kind: infantry, troops: rebel, ce: 3, weapon: musket, ranks: 1}\n";

/* In a string of keys. */
#define ENTER '\n'
#define SHIFT_ENTER '\v'

static SandWindow *
window_in (const char *phase)
{
  g_autofree char *text = g_strdup_printf (armies, phase);

  return test_window_new (text);
}

/* Gives each key to the page, as the window does, and else to the text that has the focus. */
static guint
press (SandWindow *window, const char *keys)
{
  for (const char *key = keys; *key != '\0'; key++)
    {
      GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));
      guint value = *key == ENTER || *key == SHIFT_ENTER ? GDK_KEY_Return : gdk_unicode_to_keyval (*key);

      if (!sand_play_page_handle_key (sand_window_get_play_page (window), value, 0,
                                      *key == SHIFT_ENTER ? GDK_SHIFT_MASK : 0))
        {
          if (*key == SHIFT_ENTER)
            g_assert_true (gtk_widget_activate_action (focus, "line.formation", NULL));
          else if (*key == ENTER || GTK_IS_BUTTON (focus))
            g_signal_emit_by_name (focus, GTK_IS_BUTTON (focus) ? "clicked" : "activate");
          else
            {
              gtk_editable_delete_selection (GTK_EDITABLE (focus));
              g_signal_emit_by_name (focus, "insert-at-cursor", (char[]){ *key, '\0' });
            }
        }
      while (g_main_context_iteration (NULL, FALSE))
        continue;
    }
  return strlen (keys);
}

static void
click (SandWindow *window, const char *label)
{
  g_signal_emit_by_name (gtk_widget_get_ancestor (test_find_text (window, label), GTK_TYPE_BUTTON),
                         "clicked");
}

static guint
count_steps (SandWindow *window)
{
  return sand_history_get_length (sand_game_get_history (test_get_game (window)));
}

static void
test_a_new_shot_takes_at_most_thirteen_inputs (void)
{
  SandWindow *window = window_in ("stationary-fire");
  guint inputs = press (window, "112 504 10");
  GtkWidget *line = test_find (window, SAND_TYPE_CALL_LINE);

  g_assert_nonnull (test_find_text (line, "112 Sikhs"));
  g_assert_nonnull (test_find_text (line, "504 Sepoys"));
  g_assert_nonnull (test_find_text (line, "4 dice, 5+"));
  inputs += press (window, " 3\n");

  g_assert_cmpuint (inputs, <=, 13);
  g_assert_cmpuint (count_steps (window), ==, 1);
  assert_piece (test_get_game (window), "sepoys", "pending-hits", "3");
  g_assert_null (test_find (window, SAND_TYPE_CALL_LINE));

  press (window, "113 504 close 2\n");
  assert_piece (test_get_game (window), "sepoys", "pending-hits", "5");
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_a_formation_stands_in_at_most_five_inputs (void)
{
  SandWindow *window = window_in ("declare");
  SandGame *game = test_get_game (window);

  g_assert_cmpuint (press (window, "112s\v"), <=, 5);
  g_assert_cmpuint (count_steps (window), ==, 1);
  assert_piece (game, "sikhs", "order", "stand");
  assert_piece (game, "guns", "order", "stand");
  assert_piece (game, "horse", "order", "move");

  test_do (game, "set phase=moving-fire");
  g_assert_cmpstr (
    sand_view_get_look (sand_session_get_view (test_get_session (window)), test_piece (game, "guns")).state,
    ==, "Stands");
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_a_selection_takes_an_order_as_one_step (void)
{
  SandWindow *window = window_in ("declare");

  press (window, "112,121\ng");
  click (window, "Stand");
  g_assert_cmpuint (count_steps (window), ==, 1);
  assert_piece (test_get_game (window), "sikhs", "order", "stand");
  assert_piece (test_get_game (window), "horse", "order", "stand");
  assert_piece (test_get_game (window), "guns", "order", "move");
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_an_objection_waits_for_allow_anyway (void)
{
  SandWindow *window = window_in ("stationary-fire");

  press (window, "999 504\n112 504 13 2\n");
  g_assert_cmpuint (count_steps (window), ==, 0);
  click (window, "Allow Anyway");
  assert_piece (test_get_game (window), "sepoys", "pending-hits", "2");
  g_assert_true (sand_history_get_last (sand_game_get_history (test_get_game (window)))->ruling);
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_an_unfinished_line_goes_on_in_the_form (void)
{
  SandWindow *window = window_in ("stationary-fire");

  press (window, "112 504\nclose\n4\n");
  assert_roll (sand_history_get_last (sand_game_get_history (test_get_game (window))), 0, 4, 3);
  assert_piece (test_get_game (window), "sepoys", "pending-hits", "4");
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_not_yet_acted_lists_those_who_still_can (void)
{
  SandWindow *window = window_in ("stationary-fire");
  g_autoptr (SandRosterModel) model = sand_roster_model_new (test_get_session (window), NULL);
  static const char *const ids[] = { "sikhs", "horse", "guns", "sepoys" };

  press (window, "112 504 8 0\n");
  sand_roster_model_set_filter (model, SAND_FILTER_NOT_ACTED, "");
  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    g_assert_cmpint (sand_roster_model_find (model, test_piece (test_get_game (window), ids[i]), NULL), ==,
                     i >= 2);
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_an_unfired_gun_is_a_reminder (void)
{
  SandWindow *window = window_in ("moving-fire");

  press (window, "n");
  g_assert_cmpuint (count_steps (window), ==, 0);
  g_assert_nonnull (test_find_text (window, "1 gun did not fire"));
  g_assert_nonnull (test_find_text (window, "113 Guns"));
  g_assert_null (test_find_text (window, "Allow Anyway"));
  press (window, "113 504 long 1\nn");
  assert_value (test_get_game (window), "turn", "2");

  test_do (test_get_game (window), "set phase=stationary-fire");
  press (window, "n ");
  assert_value (test_get_game (window), "phase", "moving-fire");
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_empty_phases_pass_and_are_undone_together (void)
{
  SandWindow *window = window_in ("honour");
  SandGame *game = test_get_game (window);

  press (window, " ");
  assert_value (game, "phase", "declare");
  g_assert_cmpuint (count_steps (window), ==, 3);

  test_command (window, "play.undo", NULL);
  wait_until (count_steps (window) == 0);
  test_command (window, "play.redo", NULL);
  wait_until (count_steps (window) == 3);
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_the_clock_is_on_both_windows_and_starts_with_each_phase (void)
{
  SandWindow *window = window_in ("declare");
  GListModel *windows = gtk_window_get_toplevels ();
  g_autoptr (GtkWindow) players = NULL;

  g_settings_set_int (sand_settings_get (), "clock-minutes", 5);
  g_assert_null (test_find_text (window, "5:00"));
  test_command (window, "play.players", NULL);
  players = g_list_model_get_item (windows, g_list_model_get_n_items (windows) - 1);
  g_assert_true (players != GTK_WINDOW (window));

  g_settings_set_string (sand_settings_get (), "clock", "phase");
  wait_until (test_find_text (window, "5:00") != NULL);
  wait_until (test_find_text (window, "5:00") == NULL);
  test_do (test_get_game (window), "next");
  click (window, "5:00");
  g_assert_nonnull (test_find_text (players, "5:00"));

  test_command (window, "play.undo", NULL);
  g_assert_null (test_find_text (players, "5:00"));
  g_settings_reset (sand_settings_get (), "clock");
  g_settings_reset (sand_settings_get (), "clock-minutes");
  gtk_window_destroy (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  test_init_window (&argc, &argv);
  g_test_add_func ("/line/a-new-shot-takes-at-most-thirteen-inputs",
                   test_a_new_shot_takes_at_most_thirteen_inputs);
  g_test_add_func ("/line/a-formation-stands-in-at-most-five-inputs",
                   test_a_formation_stands_in_at_most_five_inputs);
  g_test_add_func ("/line/a-selection-takes-an-order-as-one-step",
                   test_a_selection_takes_an_order_as_one_step);
  g_test_add_func ("/line/an-objection-waits-for-allow-anyway", test_an_objection_waits_for_allow_anyway);
  g_test_add_func ("/line/an-unfinished-line-goes-on-in-the-form",
                   test_an_unfinished_line_goes_on_in_the_form);
  g_test_add_func ("/line/not-yet-acted-lists-those-who-still-can",
                   test_not_yet_acted_lists_those_who_still_can);
  g_test_add_func ("/line/an-unfired-gun-is-a-reminder", test_an_unfired_gun_is_a_reminder);
  g_test_add_func ("/line/empty-phases-pass-and-are-undone-together",
                   test_empty_phases_pass_and_are_undone_together);
  g_test_add_func ("/line/the-clock-is-on-both-windows-and-starts-with-each-phase",
                   test_the_clock_is_on_both_windows_and_starts_with_each_phase);
  return g_test_run ();
}
