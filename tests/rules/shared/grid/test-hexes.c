/* Distance, sight, ways and references, on each shape of grid.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-grid-pieces.h"
#include "sand-grid-ways.h"
#include "sand-test.h"

#define SIZE 12
#define N_SHAPES 5

static SandGame *
make_board (SandGridShape shape, const char *rows, const char *more)
{
  static const char *const staggers[] = { "odd-columns", "odd-columns", "even-columns", "odd-rows",
                                          "even-rows" };
  g_autofree char *text = g_strdup_printf (
    "title: T\nrules: custom\nsides: [{id: a}]\nmap: {%s: \"%s\", stagger: %s%s}\n"
    "rule-set:\n  kinds: [{id: foot}]\n  terrain:\n    - {id: clear, letter: .}\n"
    "    - {id: wood, letter: w, cost: 2, blocks-sight: true}\n    - {id: road, letter: r, cost: 0.5}\n"
    "    - {id: lake, letter: l, impassable: true}\n",
    shape == SAND_GRID_SQUARES ? "squares" : "hexes", rows, staggers[shape], more);

  return test_game_from_text (text);
}

static SandGame *
make_random_board (SandGridShape shape, GRand *random)
{
  g_autoptr (GString) rows = g_string_new (NULL);

  for (int i = 0; i < SIZE * SIZE; i++)
    g_string_append_printf (rows, "%c%s", "....wrl"[g_rand_int_range (random, 0, 7)],
                            i % SIZE == SIZE - 1 ? "\\n" : "");
  return make_board (shape, rows->str, "");
}

static SandCell
pick (SandGridShape shape, GRand *random)
{
  int x = g_rand_int_range (random, 0, SIZE);

  return (SandCell){ x, g_rand_int_range (random, 0, SIZE), shape };
}

static SandCell
hex (int x, int y)
{
  return (SandCell){ x, y, SAND_GRID_ODD_COLUMNS };
}

static void
test_the_staggered_lines_sit_half_a_hex_on (void)
{
  /* For each shape of hex, the neighbour of [2, 2] that shares neither its column nor its row, on the left.
   */
  static const int diagonals[][2] = { { 1, 1 }, { 1, 3 }, { 1, 1 }, { 3, 1 } };

  for (SandGridShape shape = SAND_GRID_ODD_COLUMNS; shape < N_SHAPES; shape++)
    {
      SandCell middle = { 2, 2, shape }, near = { diagonals[shape - 1][0], diagonals[shape - 1][1], shape };

      g_assert_cmpint (sand_cell_distance (middle, near), ==, 1);
      g_assert_cmpint (sand_cell_distance (middle, (SandCell){ 4 - near.x, 4 - near.y, shape }), ==, 2);
    }
}

static void
test_neighbours_share_a_side_and_lie_one_apart (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < 200; i++)
    {
      SandCell cell = pick (i % N_SHAPES, random), neighbours[SAND_MOST_NEIGHBOURS];
      SandPoint centre = sand_cell_get_centre (cell), corners[SAND_MOST_CORNERS];
      SandPoint place = sand_grid_shape_find_place (cell.shape, centre);
      guint n_sides = sand_cell_get_corners (cell, corners);

      g_assert_true (place.x == cell.x && place.y == cell.y);
      sand_cell_get_neighbours (cell, neighbours);
      for (guint side = 0; side < n_sides; side++)
        {
          SandPoint beyond = sand_cell_get_centre (neighbours[side]);

          g_assert_cmpfloat_with_epsilon (sand_point_distance (centre, beyond), 1, 1e-9);
          g_assert_cmpfloat (
            sand_point_distance (sand_point_between (centre, beyond, 0.5),
                                 sand_point_between (corners[side], corners[(side + 1) % n_sides], 0.5)),
            <, 1e-9);
          g_assert_true (sand_cell_equal (
            sand_cell_at (cell.shape, sand_point_between (centre, corners[side], 0.99)), cell));
          g_assert_true (sand_cell_equal (sand_cell_step (cell, sand_cell_bearing (cell, neighbours[side])),
                                          neighbours[side]));
        }
    }
}

static void
test_distance_is_symmetric_and_counts_the_fewest_steps (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (SandGridShape shape = 0; shape < N_SHAPES; shape++)
    {
      g_autoptr (SandGame) game = make_board (shape, ".", ", size: [12, 12]");
      g_autoptr (SandGrid) grid = sand_grid_new_for (game);

      for (int i = 0; i < 200; i++)
        {
          SandCell a = pick (shape, random), b = pick (shape, random);
          g_autoptr (SandRoutes) routes = sand_routes_new_towards (grid, a, b);

          g_assert_cmpint (sand_cell_distance (a, b), ==, sand_cell_distance (b, a));
          g_assert_cmpint (sand_cell_distance (a, b), ==, sand_routes_get_length (routes, b));
          g_assert_true (sand_cell_equal (sand_routes_retrace (routes, b, SIZE * 2), a));
        }
    }
}

/* Walks a line that lies a hair to one side of the true one, in small steps. */
static gboolean
is_clear_beside (const SandGrid *grid, SandCell a, SandCell b, double hair)
{
  double aside = sand_cell_bearing (a, b) + 90;

  for (int i = 1; i < 1000; i += 2)
    {
      SandPoint point = sand_point_between (sand_cell_get_centre (a), sand_cell_get_centre (b), i / 1000.0);
      SandCell cell = sand_cell_at (a.shape, sand_point_advance (point, aside, hair));

      if (!sand_cell_equal (cell, a) && !sand_cell_equal (cell, b)
          && sand_grid_get (grid, cell) & SAND_GRID_SCREEN)
        return FALSE;
    }

  return TRUE;
}

static void
test_sight_is_symmetric_and_follows_the_straight_line (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  int n_clear = 0;

  for (int board = 0; board < 8; board++)
    {
      SandGridShape shape = SAND_GRID_ODD_COLUMNS + board % 4;
      g_autoptr (SandGame) game = make_random_board (shape, random);
      g_autoptr (SandGrid) grid = sand_grid_new_for (game);

      for (int i = 0; i < 250; i++)
        {
          SandCell a = pick (shape, random), b = pick (shape, random);
          gboolean clear = sand_grid_sees (grid, a, b);

          g_assert_cmpint (clear, ==, sand_grid_sees (grid, b, a));
          g_assert_cmpint (clear, ==,
                           is_clear_beside (grid, a, b, 1e-6) || is_clear_beside (grid, a, b, -1e-6));
          n_clear += clear;
        }
    }

  g_assert_cmpint (n_clear, >, 500);
  g_assert_cmpint (n_clear, <, 1500);
}

static void
test_a_line_along_a_side_is_blocked_only_from_both_sides (void)
{
  g_autoptr (SandGame) game = make_board (SAND_GRID_ODD_COLUMNS, ".w.w.\\n...w.\\n.....", "");
  g_autoptr (SandGrid) grid = sand_grid_new_for (game);

  g_assert_true (sand_grid_sees (grid, hex (0, 1), hex (2, 1)));
  g_assert_false (sand_grid_sees (grid, hex (2, 1), hex (4, 1)));
}

static void
test_a_hex_has_three_in_front_two_flanks_and_one_behind (void)
{
  static const SandArc arcs[] = { SAND_ARC_FRONT, SAND_ARC_FRONT, SAND_ARC_FLANK,
                                  SAND_ARC_REAR,  SAND_ARC_FLANK, SAND_ARC_FRONT };
  SandCell neighbours[SAND_MOST_NEIGHBOURS];

  sand_cell_get_neighbours (hex (3, 3), neighbours);
  for (int i = 0; i < 6; i++)
    g_assert_cmpint (sand_cell_get_arc (hex (3, 3), 0, neighbours[i]), ==, arcs[i]);

  /* Facing a corner, it has two of each. */
  g_assert_cmpint (sand_cell_get_arc (hex (3, 3), 30, neighbours[5]), ==, SAND_ARC_FLANK);
  g_assert_cmpint (sand_cell_get_arc (hex (3, 3), 30, neighbours[4]), ==, SAND_ARC_REAR);
}

static SandMobility *
make_crowded (SandGame *game, SandGridShape shape, GRand *random)
{
  SandMobility *mobility = sand_mobility_new (sand_game_get_board (game));

  mobility->zones = SAND_ZONES_STOP;
  mobility->sidesteps = TRUE;
  for (int i = 0; i < 24; i++)
    sand_grid_mark (mobility->grid, pick (shape, random), i % 3 ? SAND_GRID_ZONE : SAND_GRID_BODY);
  return mobility;
}

static double
check_path (const SandMobility *mobility, SandCell from, GArray *path)
{
  double cost = 0;

  for (guint i = 0; i < path->len; i++)
    {
      SandCell to = g_array_index (path, SandCell, i);

      g_assert_cmpint (sand_cell_distance (from, to), ==, 1);
      g_assert_false (sand_board_get_ground (mobility->board, to)->impassable);
      g_assert_false (sand_grid_get (mobility->grid, to) & SAND_GRID_BODY);
      g_assert_false (i + 1 < path->len && sand_grid_get (mobility->grid, to) & SAND_GRID_ZONE);
      cost += sand_board_get_ground (mobility->board, to)->cost;
      from = to;
    }
  return cost;
}

static void
test_no_way_crosses_what_it_may_not_and_each_is_the_cheapest (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  guint n_steps = 0;

  for (int board = 0; board < 20; board++)
    {
      g_autoptr (SandGame) game = make_random_board (board % N_SHAPES, random);
      g_autoptr (SandMobility) mobility = make_crowded (game, board % N_SHAPES, random);
      SandCell from = pick (board % N_SHAPES, random);
      g_autoptr (SandWays) all = sand_ways_new (mobility, from, INFINITY);

      for (int i = 0; i < 30; i++)
        {
          SandCell to = pick (from.shape, random), neighbours[SAND_MOST_NEIGHBOURS];
          g_autoptr (SandWays) one = sand_ways_new_towards (mobility, from, to, FALSE);
          g_autoptr (GArray) path = sand_ways_dup_path (one, to);
          double cost = sand_ways_get_cost (all, to);

          g_assert_cmpfloat (sand_ways_get_cost (one, to), ==, cost);
          if (isinf (cost))
            continue;

          g_assert_cmpfloat (check_path (mobility, from, path), ==, cost);
          n_steps += path->len;
          for (guint j = sand_cell_get_neighbours (to, neighbours); j-- > 0;)
            if (!(sand_grid_get (mobility->grid, to) & SAND_GRID_ZONE))
              g_assert_cmpfloat (sand_ways_get_cost (all, neighbours[j]), <=,
                                 cost + sand_mobility_get_cost (mobility, to, neighbours[j]));
        }
    }

  g_assert_cmpuint (n_steps, >, 1000);
}

static void
test_a_retreat_leads_ever_further_and_through_no_zone (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  guint n_steps = 0;

  for (int board = 0; board < 10; board++)
    {
      g_autoptr (SandGame) game = make_random_board (board % N_SHAPES, random);
      g_autoptr (SandMobility) mobility = make_crowded (game, board % N_SHAPES, random);

      for (int i = 0; i < 50; i++)
        {
          SandCell from = pick (board % N_SHAPES, random);
          SandCell threat = sand_cell_step (from, g_rand_int_range (random, 0, 360));
          g_autoptr (GArray) path = sand_mobility_dup_retreat (mobility, from, threat, 0, 3);

          check_path (mobility, from, path);
          g_assert_cmpuint (path->len, <=, 3);
          for (guint j = 0; j < path->len; j++)
            {
              g_assert_cmpint (sand_cell_distance (threat, g_array_index (path, SandCell, j)), ==, j + 2);
              g_assert_false (sand_grid_get (mobility->grid, g_array_index (path, SandCell, j))
                              & SAND_GRID_ZONE);
            }
          n_steps += path->len;
        }
    }

  g_assert_cmpuint (n_steps, >, 500);
}

static void
test_references_follow_the_first (void)
{
  static const struct
  {
    SandGridShape shape;
    const char *more, *reference;
    int x, y;
  } cases[] = {
    { SAND_GRID_SQUARES, ", size: [30, 9]", "C7", 2, 6 },
    { SAND_GRID_SQUARES, ", size: [30, 9]", "AB1", 27, 0 },
    { SAND_GRID_ODD_COLUMNS, ", size: [9, 9]", "0305", 2, 4 },
    { SAND_GRID_ODD_COLUMNS, ", size: [99, 9]", "9901", 98, 0 },
    { SAND_GRID_ODD_ROWS, ", size: [100, 9]", "003005", 2, 4 },
    { SAND_GRID_ODD_ROWS, ", size: [9, 9], numbered-from: 1000", "1204", 2, 4 },
    { SAND_GRID_EVEN_ROWS, ", size: [9, 9], numbered-from: B0", "D4", 2, 4 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SandGame) game = make_board (cases[i].shape, ".", cases[i].more);
      SandCell cell = { cases[i].x, cases[i].y, cases[i].shape }, read;
      g_autofree char *reference = sand_dup_cell_reference (game, cell);

      g_assert_cmpstr (reference, ==, cases[i].reference);
      g_assert_true (sand_board_read_reference (sand_game_get_board (game), reference, &read));
      g_assert_true (sand_cell_equal (read, cell));
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/hexes/the-staggered-lines-sit-half-a-hex-on",
                   test_the_staggered_lines_sit_half_a_hex_on);
  g_test_add_func ("/hexes/neighbours-share-a-side-and-lie-one-apart",
                   test_neighbours_share_a_side_and_lie_one_apart);
  g_test_add_func ("/hexes/distance-is-symmetric-and-counts-the-fewest-steps",
                   test_distance_is_symmetric_and_counts_the_fewest_steps);
  g_test_add_func ("/hexes/sight-is-symmetric-and-follows-the-straight-line",
                   test_sight_is_symmetric_and_follows_the_straight_line);
  g_test_add_func ("/hexes/a-line-along-a-side-is-blocked-only-from-both-sides",
                   test_a_line_along_a_side_is_blocked_only_from_both_sides);
  g_test_add_func ("/hexes/a-hex-has-three-in-front-two-flanks-and-one-behind",
                   test_a_hex_has_three_in_front_two_flanks_and_one_behind);
  g_test_add_func ("/hexes/no-way-crosses-what-it-may-not-and-each-is-the-cheapest",
                   test_no_way_crosses_what_it_may_not_and_each_is_the_cheapest);
  g_test_add_func ("/hexes/a-retreat-leads-ever-further-and-through-no-zone",
                   test_a_retreat_leads_ever_further_and_through_no_zone);
  g_test_add_func ("/hexes/references-follow-the-first", test_references_follow_the_first);
  return g_test_run ();
}
