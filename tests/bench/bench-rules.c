/* The rules' heaviest work: a whole army's rally, the odds of a great melee, a city full of mobs, and a
 * correction.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "frames.h"
#include "sand-player.h"

#define ODDS_REPEATS 21
#define STEP_REPEATS 5
#define N_MOBS 50
#define STEPS_BACK 300

/* The median time of a step, which is undone each time. */
static double
measure_step (SandGame *game, const char *command)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));

  for (int i = 0; i < STEP_REPEATS; i++)
    {
      g_autoptr (SandRequest) request = bench_request (game, command);
      double began = bench_now (), taken;

      bench_perform (request);
      taken = bench_now () - began;
      g_array_append_val (times, taken);
      sand_history_undo (sand_game_get_history (game));
    }
  return bench_percentile (times, 0.5);
}

static double
measure_rally (gpointer game)
{
  return measure_step (game, "rally");
}

static SandGame *
start_shaken_army (const char *name, int n_pieces)
{
  g_autofree char *text =
    bench_dup_battle ("rebellion", "troops: rebel, ce: 3, weapon: musket, disorder: 4", n_pieces);

  return bench_start (name, "rebellion", text);
}

static void
run_rally (int n_pieces)
{
  g_autofree char *name = g_strdup_printf ("rally, %d pieces against %d", n_pieces, n_pieces / 10);
  g_autoptr (SandGame) large = bench_wants (name) ? start_shaken_army (name, n_pieces) : NULL;
  g_autoptr (SandGame) small = large != NULL ? start_shaken_army (name, n_pieces / 10) : NULL;

  if (small != NULL)
    bench_compare ((BenchRow){ name, "ms", 12 }, (BenchProbe){ measure_rally, large },
                   (BenchProbe){ measure_rally, small });
}

static double
measure_odds (gpointer request)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));

  for (int i = 0; i < ODDS_REPEATS; i++)
    {
      double began = bench_now ();
      g_autoptr (SandOdds) odds = sand_odds_new_promptly (request, NULL);
      double taken = bench_now () - began;

      g_assert (odds != NULL && odds->exact);
      g_array_append_val (times, taken);
    }

  return bench_percentile (times, 0.5);
}

static void
run_odds (void)
{
  const char *name = "odds, 24 dice against 8";
  g_autoptr (SandGame) game = bench_start (
    name, "rebellion",
    "title: Benchmark\n"
    "rules: rebellion\n"
    "sides: [{id: north}, {id: south}]\n"
    "pieces:\n"
    "  - {id: tuskers, side: north, kind: elephants, troops: loyal, ce: 6}\n"
    "  - {id: ghazis, side: south, kind: infantry, troops: irregular, fighters: fierce, ce: 4}\n");
  g_autoptr (SandRequest) melee =
    game != NULL ? bench_request (game, "melee piece=tuskers target=ghazis") : NULL;

  if (melee != NULL)
    bench_compare ((BenchRow){ name, "ms", 0.02 }, (BenchProbe){ measure_odds, melee }, bench_floor_frame);
}

static SandGame *
start_chain (const char *name, int n_dice)
{
  g_autofree char *text = g_strdup_printf (
    "title: Benchmark\n"
    "rules: custom\n"
    "sides: [{id: north}, {id: south}]\n"
    "pieces: [{id: rifles, side: north, kind: squad}, {id: raiders, side: south, kind: squad}]\n"
    "rule-set:\n"
    "  values: [{id: men, type: track, default: %d}, {id: pins}, {id: punch, default: 4}, {id: armour, default: 5}]\n"
    "  kinds: [{id: squad}]\n"
    "  charts: [{id: to-wound, columns: [4 or less, 5+], rows: {3 or less: [4, 5], 4+: [3, 4]}}]\n"
    "  actions:\n"
    "    - id: shoot\n"
    "      target: enemy\n"
    "      steps:\n"
    "        - {id: hits, dice: men, need: 3, always-fails: 1, modifiers: [{id: pinned, add: -pins}]}\n"
    "        - {id: wounds, dice: hits, need: 'to-wound(punch, target.armour)', re-roll: 1}\n"
    "        - {id: saves, rolled-by: target, dice: wounds, need: target.armour}\n"
    "        - {id: killed, is: wounds - saves, do: {change: target.men, by: -killed}}\n",
    n_dice);

  return bench_start (name, "custom", text);
}

/* There are too many ways for a thousand dice to fall, so the window's odds give up, and sample. */
static double
measure_sampling (gpointer request)
{
  double began = bench_now ();

  sand_odds_free (sand_odds_new_promptly (request, NULL));
  return bench_now () - began;
}

static void
run_chain (int n_dice, double (*measure) (gpointer request), double target)
{
  g_autofree char *name = g_strdup_printf ("odds, %d dice through hit, wound and save", n_dice);
  g_autoptr (SandGame) game = start_chain (name, n_dice);
  g_autoptr (SandRequest) shot =
    game != NULL ? bench_request (game, "shoot piece=rifles target=raiders") : NULL;

  if (shot != NULL)
    bench_compare ((BenchRow){ name, "ms", target }, (BenchProbe){ measure, shot }, bench_floor_frame);
}

/* The whole bag is on the streets, in sight of officers who have come out to meet it. */
static SandGame *
start_crowded_city (void)
{
  g_autoptr (SandScenario) scenario = sand_scenario_load ("old-delhi", NULL, NULL);
  SandGame *game = bench_start ("mobs", "delhi", sand_scenario_get_text (scenario));
  g_autoptr (SandRequest) sally = bench_request (game, "place piece=carstairs at=13,11");

  bench_perform (sally);
  for (int i = 0; sand_game_get_pieces_of_kind (game, sand_key_named ("mob"))->len < N_MOBS; i++)
    {
      g_autofree char *command =
        g_strdup_printf ("add kind=mob side=city at=%d,%d", 4 + i / 2, i % 2 == 0 ? 18 : 5);
      g_autoptr (SandRequest) arrival = bench_request (game, command);

      bench_perform (arrival);
    }
  return game;
}

static double
measure_mobs (gpointer game)
{
  return measure_step (game, "mobs");
}

static void
run_mobs (void)
{
  const char *name = "mob phase, 50 counters";
  g_autoptr (SandGame) game = bench_wants (name) ? start_crowded_city () : NULL;

  if (game != NULL)
    bench_compare ((BenchRow){ name, "ms", 1 }, (BenchProbe){ measure_mobs, game }, bench_floor_frame);
}

typedef struct
{
  SandGame *game;
  guint index;
} Mistake;

/* The first preview, which also tries each later step as it was. */
static double
measure_correction (gpointer data)
{
  const Mistake *mistake = data;
  double began = bench_now ();
  g_autoptr (SandCorrection) correction = sand_correction_new (mistake->game, mistake->index);

  sand_correction_set_fact (correction, mistake->index, "cover", sand_node_new_text ("hard"));
  g_assert (sand_correction_preview (correction)->amended != NULL);
  return bench_now () - began;
}

/* The first shot after @n_before steps of a playtest is corrected, with STEPS_BACK steps after it. */
static void
run_correction (guint n_before)
{
  g_autofree char *name =
    g_strdup_printf ("correction, %d steps back, after %u in grand-battle", STEPS_BACK, n_before);
  g_autoptr (SandScenario) scenario =
    bench_wants (name) ? sand_scenario_load ("grand-battle", NULL, NULL) : NULL;
  g_autoptr (SandGame) game =
    scenario != NULL ? bench_start (name, "rebellion", sand_scenario_get_text (scenario)) : NULL;
  Mistake mistake = { game, n_before };
  SandHistory *history;

  if (game == NULL)
    return;

  sand_play_out (game, 0, FALSE, NULL);
  history = sand_game_get_history (game);
  while (!g_str_equal (sand_history_get_step (history, mistake.index)->action, "fire"))
    mistake.index++;
  g_assert (mistake.index + STEPS_BACK < sand_history_get_length (history));
  sand_history_go_to (history, mistake.index + 1 + STEPS_BACK);

  bench_compare ((BenchRow){ name, "ms", 10 }, (BenchProbe){ measure_correction, &mistake },
                 bench_floor_frame);
}

int
main (int argc, char **argv)
{
  bench_init (argc, argv);
  adw_init ();

  run_rally (2500);
  run_rally (20000);
  run_odds ();
  run_chain (100, measure_odds, 0.5);
  run_chain (1000, measure_sampling, 2);
  run_mobs ();
  run_correction (100);
  run_correction (1500);

  return 0;
}
