/* A replay shows each past state exactly, and leaves the game alone.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-random-player.h"
#include "sand-test.h"

#define N_STEPS 40

static void
assert_replays (SandGame *game, GPtrArray *states)
{
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);
  g_autoptr (SandReplay) replay = sand_replay_new (view);
  SandGame *past = sand_view_get_game (sand_replay_get_view (replay));

  g_assert_cmpuint (sand_replay_get_length (replay), ==, states->len - 1);
  for (guint i = 0; i + 1 < states->len; i++)
    g_assert_cmpstr (
      sand_node_lookup_text (sand_replay_get_step (replay, i)->arguments, "piece"), ==,
      sand_node_lookup_text (sand_history_get_step (sand_game_get_history (game), i)->arguments, "piece"));
  for (guint i = 0; i < states->len; i++)
    {
      guint position = i % 2 == 0 ? i / 2 : states->len - 1 - i / 2;

      sand_replay_seek (replay, position);
      test_assert_state (past, states->pdata[position]);
    }
  test_assert_state (game, states->pdata[states->len - 1]);
}

static void
test_every_past_state_is_shown_exactly (void)
{
  g_auto (GStrv) names = sand_scenario_list_shipped ();

  for (char **name = names; *name != NULL; name++)
    {
      g_autoptr (SandGame) game = test_game (*name);
      g_autoptr (GRand) rand = g_rand_new_with_seed (3);
      g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func (g_free);
      int n_steps = sand_game_get_n_pieces (game) < 100 ? N_STEPS : N_STEPS / 8;

      g_ptr_array_add (states, test_state (game));
      for (int i = 0; i < n_steps && !sand_get_boolean (game, KEY_OVER); i++)
        {
          g_assert_true (test_play_at_random (game, rand));
          g_ptr_array_add (states, test_state (game));
        }
      assert_replays (game, states);
    }
}

static void
test_an_id_that_was_used_twice_is_replayed (void)
{
  const char *const commands[] = { "set piece=first figures=7", "remove piece=guns",
                                   "add kind=infantry id=guns figures=9", "remove piece=guns",
                                   "add kind=cavalry id=guns figures=2" };
  g_autoptr (SandGame) game = test_game ("bundok");
  g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (states, test_state (game));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      test_do (game, "%s", commands[i]);
      g_ptr_array_add (states, test_state (game));
    }
  assert_replays (game, states);
}

static void
test_a_side_replays_only_the_steps_that_it_saw (void)
{
  g_autoptr (SandGame) game = test_game ("wadi-halt");
  g_autoptr (SandView) view = sand_view_new_by_name (game, "empire", NULL);
  g_autoptr (SandReplay) replay = NULL;

  test_do (game, "note text=Ambush");
  test_do (game, "draw --dice QH");
  test_do (game, "place piece=spears at=30,9");
  replay = sand_replay_new (view);

  g_assert_cmpuint (sand_replay_get_length (replay), ==, 1);
  g_assert_cmpstr (sand_replay_get_step (replay, 0)->action, ==, "draw");
  g_assert_null (sand_view_lookup_piece (sand_replay_get_view (replay), "spears"));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/replay/every-past-state-is-shown-exactly", test_every_past_state_is_shown_exactly);
  g_test_add_func ("/replay/an-id-that-was-used-twice-is-replayed",
                   test_an_id_that_was_used_twice_is_replayed);
  g_test_add_func ("/replay/a-side-replays-only-the-steps-that-it-saw",
                   test_a_side_replays_only_the_steps_that_it_saw);
  return g_test_run ();
}
