/* The map's frames while panning, dragging and zooming, against a window that shows one texture.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "frames.h"
#include "sand-backdrop.h"
#include "sand-map-private.h"
#include "scenarios.h"

#define N_FRAMES 40
#define N_ZOOM_FRAMES 80
/* Pixels to the inch: as an ordinary table fills a laptop's screen, with every name and symbol drawn. */
#define CLOSE_SCALE 14
/* The same for hexes, with every tree and reference. */
#define CLOSE_HEX_SCALE 48
/* And for a scan, at which each of its pixels is one of the screen's. */
#define CLOSE_SCAN_SCALE 25
#define HEXES_ACROSS 200

typedef struct
{
  SandMap *map;
  gboolean close;
  double scale; /* when close */
} Shot;

/* Shows the map, as it is once it has been left alone for a moment. */
static void
prepare (const Shot *shot)
{
  SandMap *map = shot->map;

  bench_show (GTK_WIDGET (map));
  sand_map_set_selection (map, NULL);
  bench_rest (50);
  sand_map_zoom_fit (map);
  if (shot->close)
    sand_map_zoom_about (map, shot->scale / map->camera.scale, BENCH_WIDTH / 2.0, BENCH_HEIGHT / 2.0);

  do
    bench_rest (400);
  while (!sand_map_is_drawn (map));
}

/* Close up, always on to fresh ground. */
static void
pan (gpointer data, int frame)
{
  const Shot *shot = data;

  sand_map_pan (shot->map, shot->close ? 20 : 12 * cos (frame / 4.0),
                shot->close ? 8 : 12 * sin (frame / 4.0));
}

static double
measure_pan (gpointer data)
{
  const Shot *shot = data;
  g_autoptr (GArray) times = NULL;

  prepare (shot);
  times = bench_time_frames (GTK_WIDGET (shot->map), pan, data, N_FRAMES);

  return bench_percentile (times, 0.5);
}

static void
drag (gpointer map, int frame)
{
  sand_map_drag_to (map, (SandPoint){ BENCH_WIDTH / 2.0 + 7 * frame, BENCH_HEIGHT / 2.0 + 3 * frame }, 0);
}

static double
measure_drag (gpointer data)
{
  const Shot *shot = data;
  SandMap *map = shot->map;
  g_autoptr (GArray) times = NULL;
  const SandCounter *nearest;

  prepare (shot);
  nearest =
    sand_scene_pick (map->scene, sand_map_to_table (map, BENCH_WIDTH / 2.0, BENCH_HEIGHT / 2.0), 12, NULL);
  sand_map_press (map, sand_map_from_table (map, nearest->box.centre), 0, FALSE);
  times = bench_time_frames (GTK_WIDGET (map), drag, map, N_FRAMES);
  g_assert (map->drag.drag_image != NULL);
  sand_map_cancel_drag (map);

  return bench_percentile (times, 0.5);
}

/* From the whole table to close up and back, in notches of a wheel with frames between to draw tiles in. */
static void
zoom (gpointer data, int frame)
{
  const int pause = 4, notches = N_ZOOM_FRAMES / 2 / pause;
  const Shot *shot = data;
  SandMap *map = shot->map;
  SandCamera whole = map->camera;

  sand_camera_fit (&whole);
  if (frame % pause == 0)
    sand_map_zoom_about (
      map, pow (2 * shot->scale / whole.scale, (frame < N_ZOOM_FRAMES / 2 ? 1.0 : -1.0) / notches),
      BENCH_WIDTH * 0.45, BENCH_HEIGHT * 0.55);
  gtk_widget_queue_draw (GTK_WIDGET (map));
}

static double
measure_zoom (gpointer data)
{
  const Shot *shot = data;
  g_autoptr (GArray) times = NULL;

  prepare (shot);
  times = bench_time_frames (GTK_WIDGET (shot->map), zoom, data, N_ZOOM_FRAMES);

  return bench_percentile (times, 0.95);
}

static void
run_rows (SandGame *game, const char *subject, double close_scale)
{
  static const struct
  {
    const char *name;
    double (*measure) (gpointer data);
    gboolean close;
    double target;
  } rows[] = {
    { "pan, whole table", measure_pan, FALSE, 1.3 },
    { "pan, close up", measure_pan, TRUE, 1.3 },
    { "drag, close up", measure_drag, TRUE, 1.3 },
    { "zoom, 95th percentile", measure_zoom, FALSE, 2 },
  };
  g_autoptr (SandView) view = game != NULL ? sand_view_new_for_umpire (game) : NULL;
  g_autoptr (SandMap) map = g_object_ref_sink (g_object_new (SAND_TYPE_MAP, "view", view, NULL));

  for (gsize i = 0; i < G_N_ELEMENTS (rows) && game != NULL; i++)
    {
      g_autofree char *name = g_strdup_printf ("%s, %s", rows[i].name, subject);

      bench_compare ((BenchRow){ name, "ms", rows[i].target },
                     (BenchProbe){ rows[i].measure, &(Shot){ map, rows[i].close, close_scale } },
                     bench_floor_frame);
    }
}

static void
run_battle (int n_pieces)
{
  g_autofree char *text = bench_dup_battle ("bundok", "figures: 20, weapon: rifle", n_pieces);
  g_autofree char *subject = g_strdup_printf ("%d pieces", n_pieces);
  g_autoptr (SandGame) game = bench_start ("map", "bundok", text);

  run_rows (game, subject, CLOSE_SCALE);
}

/* Half of it is woods, hills, fields and marsh, in patches, between roads and rivers that meet at towns. */
static char
choose_ground (int x, int y)
{
  if (x % 25 == 12)
    return y % 16 == 8 ? 'b' : 'r';
  if (y % 16 == 8)
    return x % 10 == 5 ? 'T' : '=';

  return "......wwhfm,"[(int) (12 * sand_noise (1, (x + y % 2) / 3, (y + x % 3) / 3))];
}

static void
run_hexes (void)
{
  g_autoptr (GString) text =
    g_string_new ("title: Hexes\nrules: custom\nsides: [{id: red}, {id: blue}]\n"
                  "rule-set:\n  values: [{id: steps, type: track, default: 2}, {id: attack, default: 4}]\n"
                  "  kinds: [{id: division, move: 6}]\n  grid: {zones-of-control: stop, stack-limit: 3}\n"
                  "map:\n  hexes: |\n");
  g_autoptr (SandGame) game = NULL;

  for (int y = 0; y < HEXES_ACROSS; y++)
    {
      g_string_append (text, "    ");
      for (int x = 0; x < HEXES_ACROSS; x++)
        g_string_append_c (text, choose_ground (x, y));
      g_string_append_c (text, '\n');
    }
  g_string_append (text, "pieces:\n");
  for (int i = 0; i < 1600; i++)
    g_string_append_printf (text, "  - {id: d%d, side: %s, kind: division, at: [%d, %d]}\n", i,
                            i < 800 ? "red" : "blue", i % 40 * 5, i / 40 * 5);

  game = bench_start ("map", "custom", text->str);
  run_rows (game, "200 by 200 hexes", CLOSE_HEX_SCALE);
}

static void
run_scan (void)
{
  g_autofree char *path = bench_write_scanned_battle ();
  g_autoptr (SandScenario) scenario = sand_scenario_load (path, NULL, NULL);
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);
  g_autoptr (SandGame) game = sand_scenario_start (scenario, 1, problems);

  if (sand_backdrop_get (game) == NULL)
    g_error ("The scan was not decoded");
  run_rows (game, "a scan of 75 megapixels", CLOSE_SCAN_SCALE);
}

int
main (int argc, char **argv)
{
  bench_init (argc, argv);
  adw_init ();

  run_battle (2500);
  run_battle (20000);
  run_hexes ();
  run_scan ();

  return 0;
}
