/* News in the history and on the banners, and the players' board.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-history-panel.h"
#include "sand-map.h"
#include "sand-news-banner.h"
#include "sand-numbers.h"
#include "sand-paged-list.h"
#include "sand-players-screen.h"
#include "widgets.h"

static GtkWindow *
show_players (SandGame *game)
{
  g_autoptr (SandView) view = sand_view_new_for_table (game);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "default-width", 1366, "default-height", 768, "child",
                                    sand_players_screen_new (view), NULL);

  gtk_window_present (window);
  wait_until (gtk_widget_get_width (gtk_window_get_child (window)) > 0);
  return window;
}

static void
test_a_loss_leads_its_row_and_has_a_banner_where_it_may_be_seen (void)
{
  SandWindow *window = test_window_new ("bundok");
  SandGame *game = test_get_game (window);
  GtkWindow *players = show_players (game);
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (window));

  test_do (game, "set piece=warband hidden-from=empire");
  test_do (game, "set piece=warband figures=0");
  g_assert_nonnull (test_find_text (test_find (window, SAND_TYPE_NEWS_BANNER), "Nobody is left of Warband"));
  g_assert_null (test_find (players, SAND_TYPE_NEWS_BANNER));
  test_command (window, "play.undo", NULL);
  g_assert_null (test_find (window, SAND_TYPE_NEWS_BANNER));

  test_do (game, "set piece=fort structure=0");
  g_assert_nonnull (test_find_text (test_find (window, SAND_TYPE_NEWS_BANNER), "The Fort collapsed"));
  g_assert_nonnull (test_find_text (test_find (players, SAND_TYPE_NEWS_BANNER), "The Fort collapsed"));
  wait_until (test_find_text (test_find (window, SAND_TYPE_HISTORY_PANEL), "The Fort collapsed") != NULL);
  g_assert_true (gtk_root_get_focus (GTK_ROOT (window)) == focus);

  test_do (game, "set piece=first hidden-from=tribes");
  g_assert_nonnull (test_find (players, SAND_TYPE_NEWS_BANNER));

  gtk_window_destroy (players);
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_a_banner_gives_way_to_the_next (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");
  GtkWindow *players = show_players (game);

  test_do (game, "set piece=warband figures=0");
  g_usleep (G_USEC_PER_SEC);
  test_do (game, "set piece=fort structure=0");
  g_assert_nonnull (test_find_text (test_find (players, SAND_TYPE_NEWS_BANNER), "The Fort collapsed"));
  g_assert_null (test_find_text (test_find (players, SAND_TYPE_NEWS_BANNER), "Warband"));
  gtk_window_destroy (players);
}

static void
test_the_players_read_symbol_dice_by_name (void)
{
  g_autoptr (SandGame) game = test_game ("cropley-green");
  GtkWindow *players = show_players (game);

  test_do (game, "strike piece=21 target=31 range=1 --dice ball/blade/smoke/smoke --force");
  wait_until (test_find_text (players, "4 dice: ball/blade/smoke/smoke") != NULL);
  gtk_window_destroy (players);
}

static void
test_a_map_that_is_squeezed_in_play_stays_whole (void)
{
  g_autoptr (SandGame) game = test_game ("old-delhi");
  GtkWindow *players = show_players (game);
  GtkWidget *map = test_find (players, SAND_TYPE_MAP);
  g_autoptr (GtkSnapshot) snapshot = gtk_snapshot_new ();
  SandPoint at;
  int height;

  GTK_WIDGET_GET_CLASS (map)->snapshot (map, snapshot);
  height = gtk_widget_get_height (map);
  gtk_widget_set_margin_bottom (map, height / 2);
  wait_until (gtk_widget_get_height (map) < height);
  GTK_WIDGET_GET_CLASS (map)->snapshot (map, snapshot);
  g_assert_true (sand_map_locate (
    SAND_MAP (map), sand_view_lookup_piece (sand_map_get_view (SAND_MAP (map)), "kabul-gate"), &at.x, &at.y));
  g_assert_cmpfloat (at.y, <, gtk_widget_get_height (map));
  gtk_window_destroy (players);
}

/* Every page in turn. */
static char *
read_board (GtkWindow *players)
{
  SandPagedList *board = test_find (players, SAND_TYPE_PAGED_LIST);
  GString *text = g_string_new ("\n");

  wait_until (gtk_widget_get_width (GTK_WIDGET (board)) > 0);
  for (guint i = 0; i < sand_paged_list_count_pages (board); i++)
    {
      g_autofree char *page = sand_paged_list_dup_text (board);

      g_string_append (text, page);
      sand_paged_list_turn_page (board);
    }
  return g_string_free (text, FALSE);
}

/* A row begins with a number, or with a run such as "101–108". */
static gboolean
is_on_board (const char *text, int number)
{
  g_auto (GStrv) rows = g_strsplit (text, "\n", -1);

  for (guint i = 0; rows[i] != NULL; i++)
    {
      char *rest;
      gint64 first = g_ascii_strtoll (rows[i], &rest, 10);
      gint64 last = g_str_has_prefix (rest, "–") ? g_ascii_strtoll (rest + strlen ("–"), NULL, 10) : first;

      if (first <= number && number <= last)
        return TRUE;
    }
  return FALSE;
}

static void
test_the_board_replaces_a_map_that_is_not_followed (void)
{
  g_autoptr (SandGame) game = test_game ("grand-battle");
  GtkWindow *players = show_players (game);
  SandPiece *hidden = sand_game_get_piece (game, 5);
  g_autofree char *text = NULL;

  test_do (game, "set follow-map=true");
  g_assert_nonnull (test_find (players, SAND_TYPE_MAP));
  test_do (game, "set follow-map=false");
  test_do (game, "set piece=%s hidden-from=rebels", sand_get_id (hidden));
  g_assert_null (test_find (players, SAND_TYPE_MAP));

  text = read_board (players);
  g_assert_cmpuint (sand_paged_list_count_pages (test_find (players, SAND_TYPE_PAGED_LIST)), >, 1);
  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *piece = sand_game_get_piece (game, i);

      if (sand_piece_get_number (piece) > 0 && sand_piece_get_side (piece) != NULL)
        g_assert_cmpint (is_on_board (text, sand_piece_get_number (piece)), ==, sand_is_known_to_all (piece));
    }
  gtk_window_destroy (players);
}

static void
test_a_crowded_board_keeps_strength_beside_markers (void)
{
  g_autoptr (SandGame) game = test_game ("grand-battle");
  GtkWindow *players = show_players (game);
  g_autofree char *text = NULL;
  guint i = 0;

  while (sand_find_property (sand_game_get_piece (game, i), sand_key_named ("disorder")) == NULL)
    i++;
  test_do (game, "set follow-map=false");
  test_do (game, "set piece=%s disorder=2", sand_get_id (sand_game_get_piece (game, i)));
  text = read_board (players);
  g_assert_true (g_regex_match_simple ("[0-9]/[0-9]+ · 2 Ds", text, 0, 0));
  gtk_window_destroy (players);
}

static void
test_a_small_board_gives_names_moves_markers_and_status (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion");
  GtkWindow *players = show_players (game);
  g_autofree char *text = NULL;

  test_do (game, "set phase=move");
  test_do (game, "set piece=sepoys disorder=2 status=excited allowance=7");
  test_do (game, "set piece=sowars allowance=-3");
  text = read_board (players);
  assert_contains (text, " Sowars −3″ 3/3\n");
  assert_contains (text, "\nRebel Army\n");
  assert_contains (text, " Sepoys 7″ 3/3 · 2 Ds Excited\n");
  gtk_window_destroy (players);
}

int
main (int argc, char **argv)
{
  test_init_window (&argc, &argv);

  g_test_add_func ("/app/news/a-loss-leads-its-row-and-has-a-banner-where-it-may-be-seen",
                   test_a_loss_leads_its_row_and_has_a_banner_where_it_may_be_seen);
  g_test_add_func ("/app/news/a-banner-gives-way-to-the-next", test_a_banner_gives_way_to_the_next);
  g_test_add_func ("/app/news/the-players-read-symbol-dice-by-name",
                   test_the_players_read_symbol_dice_by_name);
  g_test_add_func ("/app/news/a-map-that-is-squeezed-in-play-stays-whole",
                   test_a_map_that_is_squeezed_in_play_stays_whole);
  g_test_add_func ("/app/news/the-board-replaces-a-map-that-is-not-followed",
                   test_the_board_replaces_a_map_that_is_not_followed);
  g_test_add_func ("/app/news/a-crowded-board-keeps-strength-beside-markers",
                   test_a_crowded_board_keeps_strength_beside_markers);
  g_test_add_func ("/app/news/a-small-board-gives-names-moves-markers-and-status",
                   test_a_small_board_gives_names_moves_markers_and_status);

  return g_test_run ();
}
