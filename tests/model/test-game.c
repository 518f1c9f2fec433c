/* A game's signals, indexes and views.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-test.h"

static void
count (guint *counter)
{
  (*counter)++;
}

static void
test_only_steps_that_stand_send_signals (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");
  g_autoptr (SandRequest) shot =
    test_request (game, "fire piece=guns target=fort aim=structure range=10 --force --dice 2");
  guint steps = 0, fort = 0, dhow = 0;

  g_signal_connect_swapped (game, "stepped", G_CALLBACK (count), &steps);
  g_signal_connect_swapped (test_piece (game, "fort"), "touched", G_CALLBACK (count), &fort);
  g_signal_connect_swapped (test_piece (game, "dhow"), "touched", G_CALLBACK (count), &dhow);

  sand_verdict_free (sand_request_preview (shot));
  sand_odds_free (sand_odds_new (shot, NULL));
  g_assert_cmpuint (steps + fort, ==, 0);

  sand_verdict_free (sand_request_perform (shot));
  sand_history_undo (sand_game_get_history (game));
  g_assert_cmpuint (steps, ==, 2);
  g_assert_cmpuint (fort, ==, 2);
  g_assert_cmpuint (dhow, ==, 0);
}

static void
mirror (GListModel *model, guint position, guint removed, guint added, GPtrArray *copy)
{
  g_ptr_array_remove_range (copy, position, removed);
  for (guint i = 0; i < added; i++)
    g_ptr_array_insert (copy, (int) (position + i), g_list_model_get_item (model, position + i));
}

static void
assert_indexes_hold (SandGame *game, GPtrArray *copy)
{
  guint n_infantry = 0;

  g_assert_cmpuint (copy->len, ==, sand_game_get_n_pieces (game));
  for (guint i = 0; i < copy->len; i++)
    {
      SandPiece *piece = sand_game_get_piece (game, i);
      g_autoptr (GPtrArray) carried = sand_piece_dup_carried (piece);
      guint n_carried = 0;

      g_assert_true (copy->pdata[i] == piece && sand_piece_get_index (piece) == i);
      if (sand_is_kind (piece, sand_key_named ("infantry")))
        g_assert_true (sand_game_get_pieces_of_kind (game, sand_key_named ("infantry"))->pdata[n_infantry++]
                       == piece);

      for (guint j = 0; j < copy->len; j++)
        n_carried += sand_piece_get_carrier (copy->pdata[j]) == piece;
      g_assert_cmpuint (carried->len, ==, n_carried);
    }
}

static void
test_indexes_and_the_list_model_follow_any_history (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");
  g_autoptr (GPtrArray) copy = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  SandHistory *history = sand_game_get_history (game);

  mirror (G_LIST_MODEL (game), 0, 0, sand_game_get_n_pieces (game), copy);
  g_signal_connect (game, "items-changed", G_CALLBACK (mirror), copy);

  for (int i = 0; i < 300; i++)
    {
      int choice = copy->len == 0 ? 0 : g_rand_int_range (random, 0, 4);

      if (choice == 0)
        test_do (game, "add kind=infantry figures=2 %s",
                 sand_game_lookup_piece (game, "dhow") != NULL ? "in=dhow" : "");
      else if (choice == 1)
        test_do (game, "remove piece=%s",
                 sand_get_id (copy->pdata[g_rand_int_range (random, 0, (int) copy->len)]));
      else
        sand_history_go_to (history,
                            g_rand_int_range (random, 0, (int) sand_history_get_length (history) + 4));
      assert_indexes_hold (game, copy);
    }
}

static void
test_a_hidden_piece_hides_its_parts_and_passengers (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");
  g_autoptr (SandView) tribes = sand_view_new_by_name (game, "tribes", NULL);
  g_autoptr (SandView) empire = sand_view_new_by_name (game, "empire", NULL);
  g_autoptr (SandView) table = sand_view_new_for_table (game);

  test_do (game, "set piece=first in=coach");
  test_do (game, "set piece=mail hidden-from=tribes");

  g_assert_null (sand_view_lookup_piece (tribes, "coach"));
  g_assert_null (sand_view_lookup_piece (tribes, "pell"));
  g_assert_null (sand_view_lookup_piece (table, "first"));
  g_assert_nonnull (sand_view_lookup_piece (empire, "pell"));
  g_assert_false (sand_view_reveals (empire, test_piece (game, "mail"), KEY_HIDDEN_FROM));
}

static void
test_notes_reach_only_their_audience (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");
  g_autoptr (SandView) tribes = sand_view_new_by_name (game, "tribes", NULL);
  g_autoptr (SandView) table = sand_view_new_for_table (game);
  g_autoptr (GPtrArray) seen = NULL;
  g_autoptr (GPtrArray) seen_by_all = NULL;

  test_do (game, "note text=Mined");
  test_do (game, "note text=Ambush audience=tribes");
  test_do (game, "note text=Dusk audience=tribes,empire");
  seen = sand_view_dup_steps (tribes);
  seen_by_all = sand_view_dup_steps (table);
  g_assert_cmpuint (seen->len, ==, 2);
  g_assert_cmpuint (seen_by_all->len, ==, 1);

  test_do (game, "set piece=fort notes=Empty");
  g_assert_false (sand_view_reveals (tribes, test_piece (game, "fort"), KEY_NOTES));
  test_do (game, "set piece=fort notes-for=tribes");
  g_assert_true (sand_view_reveals (tribes, test_piece (game, "fort"), KEY_NOTES));
  g_assert_false (sand_view_reveals (table, test_piece (game, "fort"), KEY_NOTES));
}

static void
test_a_game_with_a_history_is_freed (void)
{
  SandGame *game = test_game ("bundok");
  SandPiece *removed = g_object_ref (test_piece (game, "mail"));

  test_do (game, "draw");
  test_do (game, "remove piece=mail");
  g_assert_finalize_object (game);
  g_assert_finalize_object (removed);
}

static void
assert_near_pieces_are_found (SandGame *game, SandPoint point, double inches)
{
  g_autoptr (GPtrArray) near = sand_game_dup_pieces_near (game, point, inches);
  SandBox box, spot = { .centre = point, .width = 0.001, .depth = 0.001 };

  for (guint i = 0; i < near->len; i++)
    g_assert_true (sand_piece_is_in_game (near->pdata[i]) && sand_piece_get_carrier (near->pdata[i]) == NULL);

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *piece = sand_game_get_piece (game, i);

      if (sand_piece_get_carrier (piece) == NULL && sand_piece_get_box (piece, &box)
          && sand_box_distance (&box, &spot, NULL, NULL) < inches - 0.001)
        g_assert_true (g_ptr_array_find (near, piece, NULL));
    }
}

static void
test_pieces_near (void)
{
  g_autoptr (SandGame) game = test_game ("badli-ki-serai");
  g_autoptr (GRand) random = g_rand_new_with_seed (8);

  for (int i = 0; i < 400; i++)
    {
      SandPiece *piece =
        sand_game_get_piece (game, g_rand_int_range (random, 0, (int) sand_game_get_n_pieces (game)));
      int x = g_rand_int_range (random, 0, 72), y = g_rand_int_range (random, 0, 48);

      if (i % 7 == 6)
        sand_history_undo (sand_game_get_history (game));
      else if (i % 7 == 5)
        test_do (game, "remove piece=%s", sand_get_id (piece));
      else if (i % 7 == 4)
        test_do (game, "add kind=infantry at=%d,%d figures=%d", x, y, 1 + i / 4);
      else
        test_do (game, "place piece=%s at=%d,%d", sand_get_id (piece), x, y);

      assert_near_pieces_are_found (game, (SandPoint){ y, x }, i % 12);
    }
}

static void
note_name (GString *names, const char *name)
{
  g_string_append_printf (names, "%s ", name);
}

static void
test_a_change_signals_its_property (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");
  SandHistory *history = sand_game_get_history (game);
  g_autoptr (GString) all = g_string_new (NULL);
  SandPiece *guns = test_piece (game, "guns");
  guint facing = 0, notes = 0, touched = 0;

  g_signal_connect_swapped (guns, "changed", G_CALLBACK (note_name), all);
  g_signal_connect_swapped (guns, "changed::facing", G_CALLBACK (count), &facing);
  g_signal_connect_swapped (guns, "changed::notes", G_CALLBACK (count), &notes);
  g_signal_connect_swapped (guns, "touched", G_CALLBACK (count), &touched);

  test_do (game, "set piece=guns name=Battery facing=180");
  g_assert_cmpstr (all->str, ==, "name facing seat ");
  g_assert_cmpuint (touched, ==, 1);

  test_do (game, "set piece=guns notes=Short facing=180");
  g_assert_cmpuint (facing, ==, 1);
  g_assert_cmpuint (notes, ==, 1);

  sand_history_undo (history);
  g_assert_cmpuint (facing, ==, 1);
  g_assert_cmpuint (notes, ==, 2);

  sand_history_undo (history);
  sand_history_redo (history);
  g_assert_cmpuint (facing, ==, 3);
  g_assert_cmpuint (notes, ==, 2);
}

static void
test_a_passenger_signals_what_his_carrier_derives (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");
  guint aboard = 0, flotation = 0;

  g_signal_connect_swapped (test_piece (game, "dhow"), "changed::aboard", G_CALLBACK (count), &aboard);
  g_signal_connect_swapped (test_piece (game, "dhow"), "changed::flotation", G_CALLBACK (count), &flotation);

  test_do (game, "set piece=crew in=");
  assert_piece (game, "dhow", "aboard", "0");
  g_assert_cmpuint (aboard, ==, 1);
  g_assert_cmpuint (flotation, ==, 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/game/only-steps-that-stand-send-signals", test_only_steps_that_stand_send_signals);
  g_test_add_func ("/game/a-change-signals-its-property", test_a_change_signals_its_property);
  g_test_add_func ("/game/a-passenger-signals-what-his-carrier-derives",
                   test_a_passenger_signals_what_his_carrier_derives);
  g_test_add_func ("/game/indexes-and-the-list-model-follow-any-history",
                   test_indexes_and_the_list_model_follow_any_history);
  g_test_add_func ("/game/a-hidden-piece-hides-its-parts-and-passengers",
                   test_a_hidden_piece_hides_its_parts_and_passengers);
  g_test_add_func ("/game/notes-reach-only-their-audience", test_notes_reach_only_their_audience);
  g_test_add_func ("/game/a-game-with-a-history-is-freed", test_a_game_with_a_history_is_freed);

  g_test_add_func ("/game/the-grid-finds-what-a-search-of-every-piece-does", test_pieces_near);
  return g_test_run ();
}
