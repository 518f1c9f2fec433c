/* A view's copy of a game is kept in step with it, holds no secret, and signals only what its audience sees.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-correction.h"
#include "sand-random-player.h"
#include "sand-test.h"

#define N_MOVES 60

/* All but the count of steps, which a copy of a game lacks. */
static char *
print_state (SandView *view)
{
  g_autoptr (SandNode) state = sand_json_from_state (view);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < sand_node_get_length (state); i++)
    if (!g_str_equal (sand_node_get_key (state, i)->text, "steps"))
      sand_node_write_json (sand_node_get_item (state, i), FALSE, text);

  return g_string_free (text, FALSE);
}

static void
assert_in_step (SandView *view, SandGame *game, const char *audience)
{
  g_autoptr (SandGame) copy = sand_game_copy (game, 0);
  g_autoptr (SandView) fresh = sand_view_new_by_name (copy, audience, NULL);
  g_autofree char *kept = print_state (view), *made = print_state (fresh);
  SandHistory *history = sand_game_get_history (game),
              *seen = sand_game_get_history (sand_view_get_game (view));
  guint n_seen = 0;

  g_assert_cmpstr (kept, ==, made);
  for (guint i = 0; i < sand_history_get_length (history); i++)
    if (sand_view_is_among (view, sand_history_get_step (history, i)->audience))
      g_assert_true (sand_message_equal (sand_history_get_step (history, i)->headline,
                                         sand_history_get_step (seen, n_seen++)->headline));
  g_assert_cmpuint (sand_history_get_length (seen), ==, n_seen);
}

static void
edit_at_random (SandGame *game, GRand *random, const char *audience)
{
  SandPiece *piece =
    sand_game_get_piece (game, g_rand_int_range (random, 0, (int) sand_game_get_n_pieces (game)));
  g_autofree char *command = g_rand_int_range (random, 0, 6) == 0
                               ? g_strdup_printf ("remove piece=%s", sand_get_id (piece))
                               : g_strdup_printf ("set piece=%s hidden-from=%s", sand_get_id (piece),
                                                  sand_has (piece, KEY_HIDDEN_FROM) ? "" : audience);
  g_autoptr (SandRequest) request = test_request (game, command);

  sand_verdict_free (sand_request_perform (request));
}

/* Whatever is hidden, the rules must cope with what is left. */
static void
use_rules (SandView *view)
{
  SandGame *game = sand_view_get_game (view);
  GPtrArray *actions = sand_rules_get_actions (sand_game_get_rules (game));

  sand_prompt_free (sand_prompt_new (view));
  g_ptr_array_unref (sand_reports_new (view));
  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *piece = sand_game_get_piece (game, i);

      sand_view_get_look (view, piece);
      sand_view_get_reach (view, piece);
      g_free (sand_view_describe (view, piece));
      for (guint j = 0; j < actions->len; j++)
        sand_view_offers (view, actions->pdata[j], piece);
    }
}

static void
test_it_keeps_in_step (gconstpointer name)
{
  g_autoptr (SandGame) game = test_game (name);
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  const char *audience = sand_get_id (sand_game_get_side (game, 0));
  g_autoptr (SandView) view = sand_view_new_by_name (game, audience, NULL);
  SandHistory *history = sand_game_get_history (game);

  for (int i = 0; i < N_MOVES; i++)
    {
      switch (g_rand_int_range (random, 0, 10))
        {
        case 0:
        case 1:
          edit_at_random (game, random, audience);
          break;
        case 2:
          sand_history_go_to (
            history, MAX ((int) sand_history_get_length (history) - g_rand_int_range (random, 1, 4), 0));
          break;
        case 3:
          sand_history_redo (history);
          break;
        default:
          test_play_at_random (game, random);
        }
      assert_in_step (view, game, audience);
      use_rules (view);
    }

  test_do (game, "end --force");
  assert_in_step (view, game, audience);
}

/* A public value that is worked out from a secret would come out wrong in the copy. */
static void
test_what_is_derived_is_true (gconstpointer name)
{
  g_autoptr (SandGame) game = test_game (name);
  g_autoptr (SandView) view = sand_view_new_for_side (sand_game_get_side (game, 0));
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  g_autofree char *state = NULL;
  guint n_withheld_reads;

  for (int i = 0; i < N_MOVES; i++)
    test_play_at_random (game, random);

  n_withheld_reads = sand_game_count_withheld_reads (sand_view_get_game (view));
  state = print_state (view);
  g_assert_cmpuint (sand_game_count_withheld_reads (sand_view_get_game (view)), ==, n_withheld_reads);
}

static void
test_a_piece_that_is_added_again_takes_its_new_place (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");
  g_autoptr (SandView) view = sand_view_new_by_name (game, "empire", NULL);

  test_do (game, "remove piece=warband");
  test_do (game, "remove piece=first");
  test_do (game, "add kind=infantry id=first figures=3");
  test_do (game, "add kind=infantry id=warband figures=3");
  for (guint length = 0; length <= 4; length += 4)
    {
      sand_history_go_to (sand_game_get_history (game), length);
      assert_in_step (view, game, "empire");
    }
}

static void
test_nothing_in_it_is_secret_or_leads_back (void)
{
  g_autoptr (SandGame) game = test_game ("delhi");
  g_autoptr (SandView) view = sand_view_new_by_name (game, "british", NULL);
  SandGame *known = sand_view_get_game (view);
  SandStep *step;

  test_do (game, "set piece=crowd hidden-from=british");
  test_do (game, "set piece=carstairs cad=5");
  test_do (game, "shoot piece=carstairs target=widow --dice 1,1 --force");
  step = sand_history_get_last (sand_game_get_history (known));

  g_assert_true (known != game && sand_get_game (test_piece (known, "carstairs")) == known);
  g_assert_cmpuint (sand_game_get_seed (known), !=, sand_game_get_seed (game));
  g_assert_null (sand_game_lookup_piece (known, "crowd"));
  assert_piece (known, "lurkers", "figures", "");
  assert_piece (known, "carstairs", "cad", "1");
  g_assert_cmpuint (sand_history_get_length (sand_game_get_history (known)), ==, 1);
  g_assert_true (test_says (step, "To hit"));
  g_assert_false (test_says (step, "Cad"));
  g_assert_cmpuint (step->changes->len + sand_node_get_length (step->arguments), ==, 0);
}

static void
record_signal (GString *signals, SandStep *step, SandMotion motion)
{
  g_string_append_printf (signals, "%s/%u ", step->action, step->changes->len);
}

static void
assert_signals (GString *signals, const char *expected)
{
  g_assert_cmpstr (signals->str, ==, expected);
  g_string_truncate (signals, 0);
}

static void
amend (SandGame *game, guint index, const char *name, const char *text)
{
  g_autoptr (SandCorrection) correction = sand_correction_new (game, index);

  sand_correction_set_fact (correction, index, name, sand_node_new_text (text));
  g_assert_true (sand_correction_keep (correction, NULL));
}

static void
test_it_signals_only_what_its_audience_sees (void)
{
  g_autoptr (SandGame) game = test_game ("wadi-halt");
  g_autoptr (SandView) view = sand_view_new_by_name (game, "empire", NULL);
  g_autoptr (GString) signals = g_string_new (NULL);
  SandHistory *history = sand_game_get_history (game);

  g_signal_connect_swapped (view, "stepped", G_CALLBACK (record_signal), signals);
  test_do (game, "place piece=spears at=30,9");
  test_do (game, "note text=Ambush audience=tribes");
  sand_history_undo (history);
  sand_history_go_to (history, 0);
  sand_history_go_to (history, 2);
  assert_signals (signals, "");

  test_do (game, "set side=empire name=Column");
  assert_signals (signals, "set/1 ");

  amend (game, 0, "at", "31,9");
  sand_history_undo (history);
  sand_history_redo (history);
  assert_signals (signals, "");

  amend (game, 2, "name", "Convoy");
  assert_signals (signals, "amend/1 ");

  test_do (game, "set piece=spears hidden-from=");
  g_assert_true (g_str_has_prefix (signals->str, "go-to/"));
  g_assert_nonnull (sand_view_lookup_piece (view, "spears"));
}

int
main (int argc, char **argv)
{
  static const char *const scenarios[] = { "wadi-halt",    "rebellion-field", "old-delhi",
                                           "prison-break", "city-at-war",     "crossroads" };

  test_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (scenarios); i++)
    {
      g_autofree char *in_step = g_strconcat ("/view/it-keeps-in-step/", scenarios[i], NULL);
      g_autofree char *derived = g_strconcat ("/view/what-is-derived-is-true/", scenarios[i], NULL);

      g_test_add_data_func (in_step, scenarios[i], test_it_keeps_in_step);
      g_test_add_data_func (derived, scenarios[i], test_what_is_derived_is_true);
    }
  g_test_add_func ("/view/a-piece-that-is-added-again-takes-its-new-place",
                   test_a_piece_that_is_added_again_takes_its_new_place);
  g_test_add_func ("/view/nothing-in-it-is-secret-or-leads-back", test_nothing_in_it_is_secret_or_leads_back);
  g_test_add_func ("/view/it-signals-only-what-its-audience-sees",
                   test_it_signals_only_what_its_audience_sees);
  return g_test_run ();
}
