/* Sight and routes on squares.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-grid-pieces.h"
#include "sand-test.h"

#define SIZE 12

static SandGame *
make_board (const char *rows)
{
  g_autofree char *text =
    g_strdup_printf ("title: T\nrules: delhi\nsides: [{id: a}]\nmap:\n  squares: |\n%s", rows);

  return test_game_from_text (text);
}

static SandGame *
make_random_board (GRand *random)
{
  g_autoptr (GString) rows = g_string_new (NULL);

  for (int y = 0; y < SIZE; y++)
    {
      g_string_append (rows, "    ");
      for (int x = 0; x < SIZE; x++)
        g_string_append_c (rows, g_rand_int_range (random, 0, 4) == 0 ? '#' : '.');
      g_string_append_c (rows, '\n');
    }

  return make_board (rows->str);
}

static SandCell
square (int x, int y)
{
  return (SandCell){ x, y, SAND_GRID_SQUARES };
}

static SandCell
pick (GRand *random)
{
  return square (g_rand_int_range (random, 0, SIZE), g_rand_int_range (random, 0, SIZE));
}

static void
test_grazing_one_corner_is_clear_and_two_are_not (void)
{
  g_autoptr (SandGame) game = make_board ("    .#..#\n    ...#.\n    .....\n");
  g_autoptr (SandGrid) grid = sand_grid_new_for (game);

  g_assert_true (sand_grid_sees (grid, square (0, 0), square (2, 2)));
  g_assert_false (sand_grid_sees (grid, square (3, 0), square (4, 1)));
  g_assert_false (sand_grid_sees (grid, square (0, 0), square (2, 0)));
  g_assert_false (sand_grid_touches (grid, square (3, 0), square (4, 1)));
}

static void
test_a_diagonal_counts_one_and_cuts_no_corner (void)
{
  g_autoptr (SandGame) game = make_board ("    .#..\n    ....\n    ....\n");
  g_autoptr (SandGrid) grid = sand_grid_new_for (game);
  g_autoptr (SandRoutes) routes = sand_routes_new (grid, square (0, 0), SAND_NO_ROUTE);

  g_assert_cmpint (sand_routes_get_length (routes, square (1, 1)), ==, 2);
  g_assert_cmpint (sand_routes_get_length (routes, square (1, 2)), ==, 2);
  g_assert_cmpint (sand_routes_get_length (routes, square (2, 0)), ==, 4);
  g_assert_cmpint (sand_routes_get_length (routes, square (1, 0)), ==, SAND_NO_ROUTE);
}

static void
test_the_front_arc_is_a_quarter_circle (void)
{
  g_assert_true (sand_cell_faces (square (5, 5), 90, square (8, 2)));
  g_assert_false (sand_cell_faces (square (5, 5), 90, square (8, 1)));
  g_assert_false (sand_cell_faces (square (5, 5), 90, square (4, 5)));
}

/* Walks the line in small steps, which finds any square that it passes through the inside of. */
static gboolean
passes_through_screen (const SandGrid *grid, SandCell a, SandCell b)
{
  for (int i = 1; i < 2000; i += 2)
    {
      SandPoint point = sand_point_between (sand_cell_get_centre (a), sand_cell_get_centre (b), i / 2000.0);
      SandCell cell = sand_cell_at (SAND_GRID_SQUARES, point);

      if (ABS (point.x - cell.x) < 0.499 && ABS (point.y - cell.y) < 0.499 && !sand_cell_equal (cell, a)
          && !sand_cell_equal (cell, b) && sand_grid_get (grid, cell) & SAND_GRID_SCREEN)
        return TRUE;
    }

  return FALSE;
}

static void
test_sight_is_symmetric_and_never_crosses_a_screen (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  int n_clear = 0;

  for (int board = 0; board < 20; board++)
    {
      g_autoptr (SandGame) game = make_random_board (random);
      g_autoptr (SandGrid) grid = sand_grid_new_for (game);

      for (int i = 0; i < 6; i++)
        sand_grid_mark (grid, pick (random), SAND_GRID_SCREEN);
      for (int i = 0; i < 300; i++)
        {
          SandCell a = pick (random), b = pick (random);
          gboolean clear = sand_grid_sees (grid, a, b);

          g_assert_cmpint (clear, ==, sand_grid_sees (grid, b, a));
          g_assert_false (clear && passes_through_screen (grid, a, b));
          n_clear += clear;
        }
    }

  g_assert_cmpint (n_clear, >, 500);
}

static void
check_path (const SandGrid *grid, SandCell from, GArray *path)
{
  for (guint i = 0; i < path->len; i++)
    {
      SandCell to = g_array_index (path, SandCell, i);

      g_assert_cmpint (sand_cell_distance (from, to), ==, 1);
      g_assert_false (sand_grid_get (grid, to) & (SAND_GRID_WALL | SAND_GRID_BODY));
      if (from.x != to.x && from.y != to.y)
        g_assert_false (
          (sand_grid_get (grid, square (from.x, to.y)) | sand_grid_get (grid, square (to.x, from.y)))
          & SAND_GRID_WALL);
      from = to;
    }
}

static void
test_no_path_crosses_a_wall_or_a_shut_door (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  guint n_steps = 0;

  for (int board = 0; board < 40; board++)
    {
      g_autoptr (SandGame) game = make_random_board (random);
      g_autoptr (SandGrid) grid = sand_grid_new_for (game);
      g_autoptr (SandRoutes) routes = NULL;
      SandCell from = pick (random);

      for (int i = 0; i < 8; i++)
        sand_grid_mark (grid, pick (random), i % 2 ? SAND_GRID_WALL : SAND_GRID_BODY);
      routes = sand_routes_new (grid, from, board % 2 ? SAND_NO_ROUTE : 5);
      for (guint i = 0; i < sand_routes_count_cells (routes); i++)
        {
          g_autoptr (GArray) path = sand_routes_dup_path (routes, sand_routes_get_cell (routes, i));

          check_path (grid, from, path);
          n_steps += path->len;
        }
    }

  g_assert_cmpuint (n_steps, >, 1000);
}

static void
test_seeking_finds_what_a_whole_search_does (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);

  for (int board = 0; board < 40; board++)
    {
      g_autoptr (SandGame) game = make_random_board (random);
      g_autoptr (SandGrid) grid = sand_grid_new_for (game);
      SandCell from = pick (random);
      g_autoptr (SandRoutes) whole = sand_routes_new (grid, from, SAND_NO_ROUTE);
      g_autoptr (SandRoutes) sought = sand_routes_new_towards (grid, from, from);

      for (int i = 0; i < 8; i++)
        {
          SandCell to = pick (random);

          g_assert_cmpint (sand_routes_seek (sought, to), ==, sand_routes_get_length (whole, to));
        }
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/grid-routes/grazing-one-corner-is-clear-and-two-are-not",
                   test_grazing_one_corner_is_clear_and_two_are_not);
  g_test_add_func ("/grid-routes/a-diagonal-counts-one-and-cuts-no-corner",
                   test_a_diagonal_counts_one_and_cuts_no_corner);
  g_test_add_func ("/grid-routes/the-front-arc-is-a-quarter-circle", test_the_front_arc_is_a_quarter_circle);
  g_test_add_func ("/grid-routes/sight-is-symmetric-and-never-crosses-a-screen",
                   test_sight_is_symmetric_and_never_crosses_a_screen);
  g_test_add_func ("/grid-routes/no-path-crosses-a-wall-or-a-shut-door",
                   test_no_path_crosses_a_wall_or_a_shut_door);
  g_test_add_func ("/grid-routes/seeking-finds-what-a-whole-search-does",
                   test_seeking_finds_what_a_whole_search_does);
  return g_test_run ();
}
