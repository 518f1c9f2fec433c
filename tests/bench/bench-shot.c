/* A shot and its undo in the umpire's window, in a long battle against a short one with 25 pieces.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "frames.h"
#include "sand-application.h"
#include "sand-window.h"

#define TRAITS "figures: 20, weapon: rifle"
#define N_SHOTS 12
#define STEPS_OF_HISTORY 1000

typedef struct
{
  SandWindow *window;
  SandSave *save;
  gboolean painted; /* whether the frames that show the two are timed with them */
  GArray *handling; /* the time of each shot and undo alone */
} Battle;

static SandSave *
start_battle (int n_pieces, int n_steps)
{
  g_autofree char *text = bench_dup_battle ("bundok", TRAITS, n_pieces);
  g_autoptr (SandScenario) scenario = sand_scenario_new ("battle", text);
  g_autoptr (SandGame) game = bench_start ("shot", "bundok", text);
  SandSave *save = game != NULL ? sand_save_new (game, scenario) : NULL;

  for (int i = 0; save != NULL && i < n_steps; i++)
    {
      g_autofree char *command = g_strdup_printf ("set piece=u%d figures=19", n_pieces - 1 - i);
      g_autoptr (SandRequest) request = bench_request (game, command);

      bench_perform (request);
    }

  return save;
}

static void
shoot_or_undo (gpointer data, int frame)
{
  Battle *battle = data;
  SandGame *game = sand_save_get_game (battle->save);
  double began = bench_now (), taken;

  if (frame % 2 == 0)
    {
      g_autoptr (SandRequest) shot = bench_request (game, "fire piece=u10 target=u11");

      bench_perform (shot);
    }
  else
    sand_history_undo (sand_game_get_history (game));

  taken = bench_now () - began;
  g_array_append_val (battle->handling, taken);
}

/* Selects the firer, and looks at it as closely whatever the size of the table. */
static void
show_battle (Battle *battle)
{
  SandPiece *firer = sand_game_lookup_piece (sand_save_get_game (battle->save), "u10");
  SandPlayPage *page;
  SandMap *map;
  double x, y;

  sand_window_play (battle->window, battle->save);
  page = sand_window_get_play_page (battle->window);
  map = sand_play_page_get_map (page);
  sand_session_select (sand_play_page_get_session (page), firer);
  while (!sand_map_is_drawn (map))
    bench_rest (50);

  sand_map_locate (map, firer, &x, &y);
  sand_map_zoom_about (map, 12 * (sand_map_to_table (map, 1, 0).x - sand_map_to_table (map, 0, 0).x), x, y);
  do
    bench_rest (400);
  while (!sand_map_is_drawn (map));
}

static double
measure_shot (gpointer data)
{
  Battle *battle = data;
  g_autoptr (GArray) handling = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) pairs = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) frames = NULL;
  const GArray *times;

  show_battle (battle);
  battle->handling = handling;
  frames = bench_time_frames (GTK_WIDGET (battle->window), shoot_or_undo, battle, 2 * N_SHOTS);
  battle->handling = NULL;

  times = battle->painted ? frames : handling;
  for (guint i = 0; i + 1 < times->len; i += 2)
    {
      double both = g_array_index (times, double, i) + g_array_index (times, double, i + 1);

      g_array_append_val (pairs, both);
    }

  return bench_percentile (pairs, 0.5);
}

static void
run_rows (SandWindow *window, int n_pieces)
{
  for (int painted = 0; painted < 2; painted++)
    {
      g_autofree char *name =
        g_strdup_printf ("shot and undo, %s, %d pieces", painted ? "with frames" : "alone", n_pieces);
      g_autoptr (SandSave) large = bench_wants (name) ? start_battle (n_pieces, STEPS_OF_HISTORY) : NULL;
      g_autoptr (SandSave) small = large != NULL ? start_battle (25, 0) : NULL;

      if (small != NULL)
        bench_compare ((BenchRow){ name, "ms", 2 },
                       (BenchProbe){ measure_shot, &(Battle){ window, large, painted, NULL } },
                       (BenchProbe){ measure_shot, &(Battle){ window, small, painted, NULL } });
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (GApplication) application = NULL;
  SandWindow *window;

  bench_init (argc, argv);
  application = sand_application_new ();
  g_application_set_flags (application, G_APPLICATION_NON_UNIQUE);
  g_application_register (application, NULL, NULL);

  window = sand_window_new (GTK_APPLICATION (application));
  gtk_window_set_default_size (GTK_WINDOW (window), BENCH_WIDTH, BENCH_HEIGHT);
  gtk_window_present (GTK_WINDOW (window));

  run_rows (window, 2500);
  run_rows (window, 20000);
  gtk_window_destroy (GTK_WINDOW (window));

  return 0;
}
