/* The automatic players: they beat the random one, keep to their view, and play the same game aloud as
 * quietly.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-engine-private.h"
#include "sand-player.h"
#include "sand-test.h"

#ifdef __SANITIZE_ADDRESS__
#define N_GAMES 2
#else
#define N_GAMES 20
#endif

static SandGame *
play (const char *name, guint seed, SandAudience at_random, gboolean quiet)
{
  g_autoptr (SandScenario) scenario = test_scenario (name);
  SandGame *game = test_start (scenario, seed);

  g_assert_true (sand_play_out (game, at_random, quiet, NULL));
  return game;
}

/* It takes the first two sides by turns. */
static void
test_it_beats_the_random_player_nine_times_in_ten (void)
{
  static const struct
  {
    const char *name;
    guint n_games;
  } trials[] = { { "first-patrol", 5 * N_GAMES },
                 { "wadi-halt", N_GAMES },
                 { "badli-ki-serai", N_GAMES },
                 { "crossroads", N_GAMES },
                 { "city-at-war", N_GAMES } };

  for (guint i = 0; i < G_N_ELEMENTS (trials); i++)
    {
      guint wins = 0;

      for (guint seed = 1; seed <= trials[i].n_games; seed++)
        {
          g_autoptr (SandGame) game = play (trials[i].name, seed, ~(1U << seed % 2), TRUE);
          g_autoptr (SandValue) winner = sand_dup (game, sand_key_named ("winner"));

          wins +=
            g_strcmp0 (sand_value_get_text (winner), sand_get_id (sand_game_get_side (game, seed % 2))) == 0;
        }

      g_test_message ("%s: %u wins", trials[i].name, wins);
      g_assert_cmpuint (wins, >=, trials[i].n_games * 9 / 10);
    }
}

static int
count_escaped (const char *name, guint seed, SandAudience at_random)
{
  g_autoptr (SandGame) game = play (name, seed, at_random, TRUE);

  return sand_get_int (game, sand_key_named ("escaped"));
}

/* These games have no winning side, so the measure is how many get away from the same start.
 * The mobs catch every officer in some well-played games, so in Old Delhi it is the total that counts. */
static void
test_more_escape_with_a_plan_than_at_random (void)
{
  int planned = 0, at_random = 0, prisoners = 0, n_games = 5;

  for (int seed = 1; seed <= n_games; seed++)
    {
      planned += count_escaped ("old-delhi", seed, 0);
      at_random += count_escaped ("old-delhi", seed, 1);
      prisoners += count_escaped ("prison-break", seed, 2) > count_escaped ("prison-break", seed, 3);
    }

  g_test_message ("old-delhi: %d escape with a plan, and %d at random", planned, at_random);
  g_assert_cmpint (planned, >, 2 * at_random);
  g_assert_cmpint (prisoners, >=, n_games * 9 / 10);
}

static void
test_a_quiet_game_is_the_game_that_would_be_kept (void)
{
  static const char *const names[] = { "wadi-halt",    "badli-ki-serai", "old-delhi",
                                       "prison-break", "crossroads",     "city-at-war" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (SandGame) aloud = play (names[i], 5, 0, FALSE);
      g_autoptr (SandGame) quiet = play (names[i], 5, 0, TRUE);
      g_autoptr (SandGame) unrecorded = sand_game_copy (aloud, 5);
      g_autofree char *state = test_state (unrecorded);

      g_assert_cmpuint (sand_history_get_length (sand_game_get_history (aloud)), >, 20);
      test_assert_state (quiet, state);
    }
}

#define AMBUSH(hiding)                                                                                                                                                                                                         \
  "title: T\nrules: bundok\nsides: [{id: a, cards: red, automatic: true}, {id: b, cards: black}]\nmap: {size: [60, 40]}\npieces:\n"                                                                                            \
  "- {id: rifles, side: a, kind: infantry, figures: 10, weapon: rifle, at: [10, 10]}\n- {id: far, side: b, kind: infantry, figures: 10, at: [10, 32]}\n- {id: near, side: b, kind: infantry, figures: 10, at: [18, 10]" hiding \
  "}"

static void
test_a_player_shoots_at_the_best_target_that_it_knows_of (void)
{
  g_autoptr (SandGame) open = test_game_from_text (AMBUSH (""));
  g_autoptr (SandGame) hidden = test_game_from_text (AMBUSH (", hidden-from: [a]"));

  test_do (open, "draw --dice 2H");
  test_do (hidden, "draw --dice 2H");
  g_assert_true (test_says (test_do (open, "autoplay"), "fired at Near"));
  g_assert_true (test_says (test_do (hidden, "autoplay"), "fired at Far"));
}

static char *
dup_first_button (SandGame *game)
{
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);
  g_autoptr (SandPrompt) prompt = sand_prompt_new (view);

  return g_strdup (g_array_index (prompt->buttons, SandButton, 0).label);
}

static void
test_a_side_that_is_handed_over_gets_the_first_button (void)
{
  g_autoptr (SandGame) game = test_game_from_text (AMBUSH (""));
  g_autofree char *before = NULL, *during = NULL, *after = NULL;

  test_do (game, "draw --dice 2H");
  before = test_state (game);
  during = dup_first_button (game);
  g_assert_cmpstr (during, ==, "Play for A");
  test_assert_state (game, before);

  test_do (game, "autoplay");
  after = dup_first_button (game);
  g_assert_cmpstr (after, ==, "Turn Card");
  test_refuses (game, "nothing to do", "autoplay side=b");
}

static void
test_a_ruin_made_in_a_quiet_game_is_cover (void)
{
  g_autoptr (SandGame) game = test_game_from_text (AMBUSH ("") "\n- {id: hut, kind: building, at: [18, 10]}");
  g_autoptr (SandRequest) shot = test_request (game, "fire piece=rifles target=near");
  g_autoptr (SandRequest) collapse = test_request (game, "set piece=hut structure=0");

  g_assert_cmpstr (sand_value_get_text (sand_request_get (shot, sand_key_named ("cover"))), ==, "none");
  g_assert_cmpint (sand_request_try (collapse, TRUE, &(const SandArgument *){ NULL }), ==,
                   SAND_VERDICT_READY);
  sand_request_set (shot, sand_key_named ("cover"), NULL);
  g_assert_cmpstr (sand_value_get_text (sand_request_get (shot, sand_key_named ("cover"))), ==, "hard");
}

/* The nearer enemy is secretly proof against the shot. To turn to the other would be to know that. */
static void
test_a_secret_ends_the_go (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    "title: T\nrules: custom\nsides: [{id: a}, {id: b}]\nmap: {size: [24, 24]}\nrule-set:\n"
    "  values: [{id: charmed, type: flag, seen-by: owner}]\n  kinds: [{id: foot}]\n"
    "  tests: [{id: shoot, target: enemy, dice: 1, need: 4, unless: target.charmed}]\n"
    "pieces:\n  - {id: x, side: a, kind: foot, at: [2, 2]}\n"
    "  - {id: near, side: b, kind: foot, at: [8, 2], charmed: true}\n  - {id: far, side: b, kind: foot, at: [16, 2]}");

  test_refuses (game, "nothing to do", "autoplay side=a");
  test_do (game, "set piece=near charmed=false");
  g_assert_cmpstr (test_do (game, "autoplay side=a")->action, ==, "shoot");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/autoplay/it-beats-the-random-player-nine-times-in-ten",
                   test_it_beats_the_random_player_nine_times_in_ten);
  g_test_add_func ("/autoplay/more-escape-with-a-plan-than-at-random",
                   test_more_escape_with_a_plan_than_at_random);
  g_test_add_func ("/autoplay/a-quiet-game-is-the-game-that-would-be-kept",
                   test_a_quiet_game_is_the_game_that_would_be_kept);
  g_test_add_func ("/autoplay/a-player-shoots-at-the-best-target-that-it-knows-of",
                   test_a_player_shoots_at_the_best_target_that_it_knows_of);
  g_test_add_func ("/autoplay/a-side-that-is-handed-over-gets-the-first-button",
                   test_a_side_that_is_handed_over_gets_the_first_button);
  g_test_add_func ("/autoplay/a-ruin-made-in-a-quiet-game-is-cover",
                   test_a_ruin_made_in_a_quiet_game_is_cover);
  g_test_add_func ("/autoplay/a-secret-ends-the-go", test_a_secret_ends_the_go);
  return g_test_run ();
}
