/* A battle of any size, as a scenario's text.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "bench.h"
#include "sand-random-player.h"

/* In inches: the room for each pair of units, and for each patch of terrain. */
#define FRONTAGE 8
#define DEPTH 12
#define PATCH 36

static void
append_patch (GString *text, GRand *rand, int left, int top)
{
  static const char *const kinds[] = { "hill, levels: 2", "wood", "field", "scrub",
                                       "palms",           "hill", "marsh", "town" };

  g_string_append_printf (text, "    - {kind: %s, area: [",
                          kinds[g_rand_int_range (rand, 0, G_N_ELEMENTS (kinds))]);
  for (int corner = 0; corner < 6; corner++)
    {
      SandPoint at = sand_point_advance ((SandPoint){ left + PATCH / 2.0, top + PATCH / 2.0 }, 60 * corner,
                                         g_rand_int_range (rand, 7, 14));

      g_string_append_printf (text, "%s[%d, %d]", corner > 0 ? ", " : "", (int) at.x, (int) at.y);
    }
  g_string_append (text, "]}\n");
}

static void
append_line (GString *text, GRand *rand, const char *kind, int y, int width)
{
  g_string_append_printf (text, "    - {kind: %s, path: [[0, %d]", kind, y);
  for (int x = PATCH; x < width + PATCH; x += PATCH)
    g_string_append_printf (text, ", [%d, %d]", x, y + g_rand_int_range (rand, -6, 7));
  g_string_append (text, "]}\n");
}

char *
bench_dup_battle (const char *rules, const char *traits, int n_pieces)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  GString *text = g_string_new (NULL);
  int pairs = (n_pieces + 1) / 2;
  int columns = MAX (9, (int) ceil (sqrt (pairs * 1.75 * DEPTH / FRONTAGE)));
  int width = columns * FRONTAGE, height = MAX (4, (pairs + columns - 1) / columns) * DEPTH;

  g_string_append_printf (text,
                          "title: Benchmark\n"
                          "rules: %s\n"
                          "sides: [{id: north}, {id: south}]\n"
                          "map:\n"
                          "  size: [%d, %d]\n"
                          "  terrain:\n",
                          rules, width, height);

  for (int y = 0; y < height; y += PATCH)
    for (int x = 0; x < width; x += PATCH)
      append_patch (text, rand, x, y);
  append_line (text, rand, "river", height * 2 / 3, width);
  append_line (text, rand, "road", height / 2, width);
  append_line (text, rand, "railway", height / 4, width);

  g_string_append (text, "pieces:\n");
  for (int i = 0; i < n_pieces; i++)
    g_string_append_printf (
      text,
      "  - {id: u%d, name: Regiment %d, side: %s, group: Brigade %d, kind: infantry, at: [%d, %d], facing: %d, %s}\n",
      i, i, i % 2 == 0 ? "north" : "south", i / 24, i / 2 % columns * FRONTAGE + FRONTAGE / 2,
      i / 2 / columns * DEPTH + 3 + i % 2 * 6, (i % 2 == 0 ? 180 : 360) - g_rand_int_range (rand, 1, 10),
      traits);

  return g_string_free (text, FALSE);
}

void
bench_write_long_game (const char *path, guint n_steps)
{
  g_autoptr (SandScenario) scenario = sand_scenario_load ("wadi-halt", NULL, NULL);
  g_autoptr (SandGame) game = bench_start ("long game", "bundok", sand_scenario_get_text (scenario));
  g_autoptr (SandSave) save = sand_save_new (game, scenario);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GError) error = NULL;

  if (!sand_save_move (save, path, TRUE, &error))
    g_error ("%s", error->message);

  while (sand_history_get_length (sand_game_get_history (game)) < n_steps)
    if (!sand_play_some_at_random (game, SAND_EVERYONE, rand, FALSE))
      {
        g_autoptr (SandRequest) onward =
          bench_request (game, sand_get_boolean (game, KEY_OVER) ? "set over=false" : "draw");

        bench_perform (onward);
      }
}
