/* Correcting a step, and restoring what was set aside, in the window.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-branches-dialog.h"
#include "sand-correction-dialog.h"
#include "sand-correction-doubt-card.h"
#include "sand-correction-rolls.h"
#include "sand-history-panel.h"
#include "widgets.h"

/* B6: eight rifles throw four dice, which need 4 at short range and 5 beyond. */
static const char duel[] = "title: Duel\n"
                           "rules: bundok\n"
                           "sides: [{id: red, cards: red}, {id: blue, cards: black}]\n"
                           "pieces:\n"
                           "  - {id: a, side: red, kind: infantry, figures: 8, weapon: rifle}\n"
                           "  - {id: b, side: blue, kind: infantry, figures: 20, weapon: rifle}\n";

static SandWindow *
start_duel (void)
{
  SandWindow *window = test_window_new (duel);

  test_do (test_get_game (window), "draw --dice KH");
  test_do (test_get_game (window), "fire piece=a target=b range=2 --dice 3");
  test_do (test_get_game (window), "fire piece=b target=a range=2 --dice 2 --force");
  return window;
}

static void
command (SandWindow *window, const char *action, guint number)
{
  g_assert_true (
    gtk_widget_activate_action (test_find (window, SAND_TYPE_HISTORY_PANEL), action, "u", number));
}

static GtkWidget *
find_dialog (GType type)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i);

      if (G_TYPE_CHECK_INSTANCE_TYPE (window, type))
        return window;
    }

  return NULL;
}

static void
press (GtkWidget *dialog, const char *label)
{
  g_signal_emit_by_name (gtk_widget_get_ancestor (test_find_text (dialog, label), GTK_TYPE_BUTTON),
                         "clicked");
}

static void
test_a_correction_asks_shows_the_table_and_is_one_undo (void)
{
  SandWindow *window = start_duel ();
  SandGame *game = test_get_game (window);
  g_autofree char *before = test_state (game);
  GtkWidget *dialog, *entry;

  command (window, "play.correct", 2);
  dialog = find_dialog (SAND_TYPE_CORRECTION_DIALOG);
  test_type (test_find (dialog, SAND_TYPE_CORRECTION_ROLLS), "1");

  /* With 19 men, and not 17, B has a tenth die. */
  entry = test_find (test_find (dialog, SAND_TYPE_CORRECTION_DOUBT_CARD), GTK_TYPE_ENTRY);
  test_type (entry, "11");
  g_signal_emit_by_name (entry, "activate");
  g_assert_null (test_find_text (dialog, "Change on the Table"));
  test_type (entry, "3");
  g_signal_emit_by_name (entry, "activate");
  g_assert_nonnull (test_find_text (dialog, "B · Figures: 19, not 17"));
  g_assert_nonnull (test_find_text (dialog, "A · Figures: 5, not 6"));
  test_assert_state (game, before);

  press (dialog, "Correct");
  g_assert_null (find_dialog (SAND_TYPE_CORRECTION_DIALOG));
  assert_piece (game, "a", "figures", "5");
  wait_until (test_find_text (window, "corrected") != NULL);

  test_command (window, "play.undo", NULL);
  test_assert_state (game, before);
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_a_step_can_be_dropped (void)
{
  SandWindow *window = start_duel ();

  test_do (test_get_game (window), "note text=Later");
  command (window, "play.drop", 3);
  press (find_dialog (SAND_TYPE_CORRECTION_DIALOG), "Drop");
  assert_piece (test_get_game (window), "a", "figures", "8");
  g_assert_cmpstr (sand_history_get_last (sand_game_get_history (test_get_game (window)))->action, ==,
                   "note");
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
hear (SandSession *session, const char *notice, char **heard)
{
  g_free (*heard);
  *heard = g_strdup (notice);
}

static void
test_going_back_and_acting_says_what_is_set_aside_and_restores_it (void)
{
  SandWindow *window = start_duel ();
  SandGame *game = test_get_game (window);
  g_autofree char *before = test_state (game);
  g_autofree char *heard = NULL;
  GtkWidget *list;

  g_signal_connect (test_get_session (window), "notice", G_CALLBACK (hear), (gpointer) &heard);
  command (window, "play.go-to", 1);
  test_do (game, "note text=Instead");
  assert_contains (heard, "2 steps have been set aside");

  press (GTK_WIDGET (window), "Set Aside (1)");
  list = find_dialog (SAND_TYPE_BRANCHES_DIALOG);
  g_assert_nonnull (test_find_text (list, "2 steps after step 1"));
  press (list, "Restore");
  test_assert_state (game, before);
  g_assert_nonnull (test_find_text (window, "B · Figures: 17, not 20"));
  gtk_window_destroy (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  test_init_window (&argc, &argv);

  g_test_add_func ("/app/history/a-correction-asks-shows-the-table-and-is-one-undo",
                   test_a_correction_asks_shows_the_table_and_is_one_undo);
  g_test_add_func ("/app/history/a-step-can-be-dropped", test_a_step_can_be_dropped);
  g_test_add_func ("/app/history/going-back-and-acting-says-what-is-set-aside-and-restores-it",
                   test_going_back_and_acting_says_what_is_set_aside_and_restores_it);

  return g_test_run ();
}
