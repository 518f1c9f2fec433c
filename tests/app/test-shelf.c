/* The shelf of games on the start page.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <fcntl.h>
#include <glib/gstdio.h>

#include "sand-save-file.h"
#include "sand-settings.h"
#include "sand-shelf.h"
#include "sand-spare-copy.h"
#include "sand-start-page-private.h"
#include "widgets.h"

static const char ford[] = "title: The Ford\n"
                           "rules: bundok\n"
                           "sides: [{id: red, name: Lancers, cards: red}, {id: blue, cards: black}]\n"
                           "map: {size: [24, 24]}\n"
                           "pieces: [{id: first, side: red, kind: infantry, figures: 20, at: [10, 10]}]\n";

static SandSave *
get_save (SandWindow *window)
{
  return sand_play_page_get_save (sand_window_get_play_page (window));
}

/* Takes a step in the open game, and gives its path. */
static char *
play (SandWindow *window)
{
  test_do (test_get_game (window), "draw --force");
  g_assert_true (sand_save_flush (get_save (window), NULL));
  return g_strdup (sand_save_get_path (get_save (window)));
}

static guint
count (SandStartPage *page, SandGroup group)
{
  return sand_shelf_section_count (page->sections[group]);
}

static SandStartPage *
show_shelf (SandWindow *window, SandGroup group, guint n_games)
{
  SandStartPage *page;

  sand_window_show_start_page (window);
  wait_until ((page = test_find (window, SAND_TYPE_START_PAGE)) != NULL);
  wait_until (count (page, group) == n_games);
  return page;
}

static void
answer (const char *response)
{
  GListModel *windows = gtk_window_get_toplevels ();
  g_autoptr (AdwMessageDialog) dialog =
    g_list_model_get_item (windows, g_list_model_get_n_items (windows) - 1);

  if (test_find (dialog, GTK_TYPE_ENTRY) != NULL)
    test_type (dialog, "Club <night> & after");
  adw_message_dialog_response (dialog, response);
  gtk_window_destroy (GTK_WINDOW (dialog));
}

static void
run (SandStartPage *page, const char *action, const char *path)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (page), action, path != NULL ? "^ay" : NULL, path));
}

static void
search (SandStartPage *page, const char *typed)
{
  gtk_editable_set_text (page->search, typed);
  g_signal_emit_by_name (page->search, "search-changed");
}

static void
assert_holds (const char *path, const char *lines)
{
  g_autoptr (GString) text = sand_save_file_read (path, NULL);

  g_assert_nonnull (text);
  g_assert_cmpstr (text->str, ==, lines);
}

static void
finish (SandWindow *window)
{
  g_autofree char *folder = sand_save_dup_games_folder (),
                  *aside = g_strdup_printf ("%s-%u", folder, g_random_int ());

  gtk_window_close (GTK_WINDOW (window));
  g_rename (folder, aside);
  g_settings_reset (sand_settings_get (), "recent-games");
}

static void
test_games_are_grouped_and_searched (void)
{
  SandWindow *window = test_window_new (ford);
  g_autofree char *path = play (window);
  g_auto (GStrv) shipped = sand_scenario_list_shipped ();
  SandStartPage *page;

  for (int i = 0; i < 8; i++)
    g_free (sand_save_duplicate (path, path, NULL));
  sand_session_edit (test_get_session (window), test_get_game (window), "over",
                     sand_value_new_boolean (TRUE));
  g_assert_true (sand_save_flush (get_save (window), NULL));
  page = show_shelf (window, SAND_GROUP_IN_PLAY, 8);
  wait_until (count (page, SAND_GROUP_FINISHED) == 1);
  g_assert_cmpuint (count (page, SAND_GROUP_SHORT) + count (page, SAND_GROUP_EVENING)
                      + count (page, SAND_GROUP_LONG),
                    ==, g_strv_length (shipped));
  g_assert_nonnull (test_find_text (page->sections[SAND_GROUP_FINISHED], "Bundok and Bayonet"));
  g_assert_null (sand_shelf_section_get_card (page->sections[SAND_GROUP_IN_PLAY], 3));

  search (page, "lancers FORD");
  g_assert_cmpuint (count (page, SAND_GROUP_IN_PLAY), ==, 8);
  g_assert_cmpuint (count (page, SAND_GROUP_SHORT), ==, 0);
  search (page, "first patrol");
  wait_until (count (page, SAND_GROUP_SHORT) == 1);
  g_assert_cmpuint (count (page, SAND_GROUP_IN_PLAY), ==, 0);
  g_signal_emit_by_name (page->search, "activate");
  wait_until (sand_window_get_play_page (window) != NULL);
  g_assert_cmpstr (sand_game_get_title (test_get_game (window)), ==, "First Patrol");
  finish (window);
}

static void
test_a_game_is_read_again_only_when_it_has_changed (void)
{
  SandWindow *window = test_window_new (ford);
  g_autofree char *path = play (window), *blanks = NULL;
  g_autoptr (SandGameSummary) first = sand_game_summary_new_for_game (path, TRUE), second = NULL,
                              third = NULL;
  GStatBuf status;

  g_free (play (window));
  second = sand_game_summary_new_for_game (path, TRUE);
  g_assert_true (g_str_has_prefix (first->facts, "1 step "));
  g_assert_true (g_str_has_prefix (second->facts, "2 steps "));

  g_stat (path, &status);
  blanks = g_strnfill (status.st_size, ' ');
  g_file_set_contents (path, blanks, -1, NULL);
  utimensat (AT_FDCWD, path, (struct timespec[]){ status.st_atim, status.st_mtim }, 0);
  third = sand_game_summary_new_for_game (path, TRUE);
  g_assert_cmpstr (third->facts, ==, second->facts);
  g_assert_nonnull (sand_game_summary_get_thumbnail (third));
  finish (window);
}

static void
test_renaming_duplicating_and_binning_leave_the_file_alone (void)
{
  SandWindow *window = test_window_new (ford);
  g_autofree char *path = play (window), *lines = sand_save_dup_lines (get_save (window));
  g_autofree char *elsewhere = test_path ("named.sandtable"), *name = NULL;
  SandStartPage *page = show_shelf (window, SAND_GROUP_IN_PLAY, 1);

  run (page, "start.rename", path);
  answer ("rename");
  g_assert_nonnull (test_find_text (page, "Club <night> & after"));
  run (page, "start.duplicate", path);
  wait_until (test_find_text (page, "Club <night> & after (copy)") != NULL);

  run (page, "start.bin", path);
  g_assert_null (test_find_text (page, "Club <night> & after"));
  run (page, "start.undo", NULL);
  g_assert_cmpuint (count (page, SAND_GROUP_IN_PLAY), ==, 2);
  run (page, "start.bin", path);
  show_shelf (window, SAND_GROUP_BIN, 1);
  assert_holds (path, lines);

  sand_window_open (window, path);
  wait_until (sand_window_get_play_page (window) != NULL);
  g_assert_false (sand_shelf_is_in_bin (path));
  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (window)), ==, "Club <night> & after");
  g_assert_true (sand_save_move (get_save (window), elsewhere, FALSE, NULL));
  name = sand_shelf_dup_name (elsewhere);
  g_assert_cmpstr (name, ==, "Club <night> & after");
  finish (window);
}

static void
test_emptying_the_bin_spares_a_game_in_use (void)
{
  SandWindow *window = test_window_new (ford);
  g_autofree char *used = play (window), *lines = sand_save_dup_lines (get_save (window));
  g_autofree char *idle = sand_save_duplicate (used, used, NULL), *name = g_path_get_basename (idle);
  g_autofree char *trashed = g_build_filename (g_get_user_data_dir (), "Trash", "files", name, NULL);
  g_autoptr (SandSave) held = g_object_ref (get_save (window));
  SandStartPage *page = show_shelf (window, SAND_GROUP_IN_PLAY, 2);

  run (page, "start.bin", used);
  run (page, "start.bin", idle);
  run (page, "start.empty-bin", NULL);
  answer ("empty");
  wait_until (count (page, SAND_GROUP_BIN) == 1);
  assert_holds (used, lines);
  assert_holds (trashed, lines);
  finish (window);
}

/* Plays a game at @path, which then goes to @moved behind the program's back. Gives its lines. */
static char *
lose_game (SandWindow *window, const char *path, const char *moved)
{
  g_free (play (window));
  g_assert_true (sand_save_move (get_save (window), path, FALSE, NULL));
  g_free (play (window));
  sand_shelf_set_name (path, "Tuesday");
  g_rename (path, moved);
  return sand_save_dup_lines (get_save (window));
}

static void
test_a_game_out_of_reach_goes_on_in_its_copy (void)
{
  SandWindow *window = test_window_new (ford);
  g_autofree char *path = test_path ("lapsed.sandtable"), *moved = test_path ("unreachable");
  g_autofree char *lines = lose_game (window, path, moved);
  SandStartPage *page = show_shelf (window, SAND_GROUP_IN_PLAY, 1);

  g_assert_nonnull (test_find_text (page, "Out of reach · Find It…"));
  sand_game_card_open (sand_shelf_section_get_card (page->sections[SAND_GROUP_IN_PLAY], 0));
  answer ("copy");
  wait_until (sand_window_get_play_page (window) != NULL);
  assert_holds (sand_save_get_path (get_save (window)), lines);
  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (window)), ==, "Tuesday");
  g_assert_false (sand_shelf_knows (path));
  finish (window);
}

static void
test_a_game_that_is_found_has_one_card (void)
{
  SandWindow *window = test_window_new (ford);
  g_autofree char *path = test_path ("before.sandtable"), *moved = test_path ("after.sandtable");
  SandStartPage *page;

  g_free (lose_game (window, path, moved));
  show_shelf (window, SAND_GROUP_IN_PLAY, 1);
  sand_window_open (window, moved);
  wait_until (sand_window_get_play_page (window) != NULL);
  g_free (play (window));
  sand_window_show_start_page (window);
  wait_until (!sand_shelf_knows (path));
  wait_until (test_find_text (window, "Tuesday") != NULL);
  page = test_find (window, SAND_TYPE_START_PAGE);
  g_assert_cmpuint (count (page, SAND_GROUP_IN_PLAY), ==, 1);
  g_assert_null (test_find_text (page, "Out of reach · Find It…"));
  finish (window);
}

static void
test_an_older_file_does_not_overwrite_the_copy (void)
{
  SandWindow *window = test_window_new (ford);
  g_autofree char *path = test_path ("synced.sandtable"), *moved = test_path ("newer");
  g_autofree char *older = sand_save_dup_lines (get_save (window)), *newer = lose_game (window, path, moved);
  g_autofree char *folder = sand_save_dup_games_folder ();
  g_autofree char *kept = g_build_filename (folder, "synced-2.sandtable", NULL);

  show_shelf (window, SAND_GROUP_IN_PLAY, 1);
  g_file_set_contents (path, older, -1, NULL);
  sand_window_open (window, path);
  wait_until (sand_window_get_play_page (window) != NULL);
  g_assert_true (sand_save_flush (get_save (window), NULL));
  assert_holds (kept, newer);
  finish (window);
}

int
main (int argc, char **argv)
{
  test_init_window (&argc, &argv);
  g_test_add_func ("/shelf/games-are-grouped-and-searched", test_games_are_grouped_and_searched);
  g_test_add_func ("/shelf/a-game-is-read-again-only-when-it-has-changed",
                   test_a_game_is_read_again_only_when_it_has_changed);
  g_test_add_func ("/shelf/renaming-duplicating-and-binning-leave-the-file-alone",
                   test_renaming_duplicating_and_binning_leave_the_file_alone);
  g_test_add_func ("/shelf/a-game-out-of-reach-goes-on-in-its-copy",
                   test_a_game_out_of_reach_goes_on_in_its_copy);
  g_test_add_func ("/shelf/a-game-that-is-found-has-one-card", test_a_game_that_is_found_has_one_card);
  g_test_add_func ("/shelf/an-older-file-does-not-overwrite-the-copy",
                   test_an_older_file_does_not_overwrite_the_copy);
  g_test_add_func ("/shelf/emptying-the-bin-spares-a-game-in-use",
                   test_emptying_the_bin_spares_a_game_in_use);
  return g_test_run ();
}
