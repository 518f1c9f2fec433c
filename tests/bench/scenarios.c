/* Scenarios of any size.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "scenarios.h"

#include <math.h>

#include "bench.h"

#define LARGE_GRID 200
#define NO_WALL (-1)

char *
bench_dup_bundok_battle (int n_pieces)
{
  return bench_dup_battle ("bundok", "figures: 20, weapon: rifle", n_pieces);
}

char *
bench_dup_rebellion_battle (int n_pieces)
{
  return bench_dup_battle ("rebellion", "troops: rebel, ce: 3, weapon: musket", n_pieces);
}

static GString *
begin (const char *rules)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "title: Large\nrules: %s\nsides: [{id: a}, {id: b}]\n", rules);
  return text;
}

static void
append_army (GString *text, int n_pieces)
{
  int row = (int) sqrt (n_pieces) + 1;

  g_string_append (text, "victory: [{losses: units}]\npieces:\n");
  for (int i = 0; i < n_pieces; i++)
    g_string_append_printf (
      text, "  - {id: p%d, side: %c, kind: infantry, figures: 12, weapon: rifle, at: [%d, %d]}\n", i,
      'a' + i % 2, 3 + i % row * 6, 3 + i / row * 6);
}

char *
bench_dup_army (int n_pieces)
{
  GString *text = begin ("bundok");
  int size = ((int) sqrt (n_pieces) + 1) * 7;

  g_string_append_printf (text, "map: {size: [%d, %d]}\n", size, size);
  append_army (text, n_pieces);
  return g_string_free (text, FALSE);
}

/* The hand that traced it shook by a tenth of an inch. */
static void
append_ring (GString *text, const char *kind, SandPoint centre, int n_points)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  g_string_append_printf (text, "    - {kind: %s, area: [", kind);
  for (int i = 0; i < n_points; i++)
    {
      SandPoint at = sand_point_advance (centre, 360.0 * i / n_points, 15 + g_rand_double (rand) / 10);

      g_string_append_printf (text, "[%.3f, %.3f], ", at.x, at.y);
    }
  g_string_append (text, "]}\n");
}

char *
bench_dup_outlines (int n_points)
{
  GString *text = begin ("bundok");

  g_string_append (text, "map:\n  size: [72, 48]\n  terrain:\n");
  append_ring (text, "wood", (SandPoint){ 18, 24 }, n_points);
  append_ring (text, "hill, levels: 3", (SandPoint){ 54, 24 }, n_points);
  g_string_append (text, "    - {kind: river, path: [");
  for (int i = 0; i < n_points; i++)
    g_string_append_printf (text, "[%.4f, %.3f], ", 72.0 * i / n_points, 44 + 2 * sin (30.0 * i / n_points));
  g_string_append (text, "]}\n");
  append_army (text, 2);
  return g_string_free (text, FALSE);
}

char *
bench_dup_word (int n_letters)
{
  g_autofree char *word = g_strnfill (n_letters, 'x');
  GString *text = begin ("bundok");

  g_string_append_printf (text, "briefing: %s\n", word);
  append_army (text, 2);
  return g_string_free (text, FALSE);
}

static gboolean
is_solid (int x, int y, int wall)
{
  return (x % 5 > 2 && y % 5 > 2) || (y == wall && x > 0);
}

/* City blocks, with a wall along one row, and then the start of the pieces: @count of @piece, each in a
 * square of its own below that wall. */
static void
append_streets (GString *text, int size, int wall, const char *piece, int count)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autofree gboolean *taken = g_new0 (gboolean, (gsize) size * size);

  g_string_append (text, "map:\n  squares: |");
  for (int y = 0; y < size; y++)
    {
      g_string_append (text, "\n    ");
      for (int x = 0; x < size; x++)
        g_string_append_c (text, is_solid (x, y, wall) ? '#' : '.');
    }

  g_string_append (text, "\npieces:\n");
  while (count > 0)
    {
      int x = g_rand_int_range (rand, 2, size), y = g_rand_int_range (rand, MAX (2, wall + 2), size);

      if (is_solid (x, y, wall) || taken[y * size + x])
        continue;
      g_string_append_printf (text, "  - {side: b, %s, at: [%d, %d]}\n", piece, x, y);
      taken[y * size + x] = TRUE;
      count--;
    }
}

static char *
dup_delhi (int size, int n_mobs)
{
  GString *text = begin ("delhi");

  append_streets (text, size, NO_WALL, "kind: mob", n_mobs);
  g_string_append_printf (text,
                          "  - {id: officer, side: a, kind: officer, at: [1, 1]}\n"
                          "  - {kind: gate, at: [%d, %d]}\n"
                          "  - {kind: generator, at: [10, 10]}\n",
                          size - 5, size - 5);
  return g_string_free (text, FALSE);
}

char *
bench_dup_mobs (int n_mobs)
{
  return dup_delhi (LARGE_GRID, n_mobs);
}

char *
bench_dup_city (int n_squares)
{
  return dup_delhi (n_squares, 20);
}

char *
bench_dup_sentries (int n_sentries)
{
  GString *text = begin ("prison");

  append_streets (text, LARGE_GRID, 4, "kind: fighter, role: warden, sentry: true", n_sentries);
  g_string_append (text, "  - {side: a, kind: fighter, role: cult-leader, at: [2, 1]}\n"
                         "  - {kind: entry, way: cult, at: [0, 0]}\n"
                         "  - {kind: entry, way: far, at: [195, 195]}\n");
  return g_string_free (text, FALSE);
}
