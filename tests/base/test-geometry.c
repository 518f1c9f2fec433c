/* Distances and shapes on the table.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-test.h"

static void
test_facings_run_clockwise_from_the_top (void)
{
  SandPoint east = sand_point_advance ((SandPoint){ 1, 1 }, 90, 2);

  g_assert_cmpfloat_with_epsilon (east.x, 3, 1e-9);
  g_assert_cmpfloat_with_epsilon (sand_point_bearing ((SandPoint){ 0, 0 }, (SandPoint){ -1, 1 }), 225, 1e-9);
  g_assert_cmpfloat (sand_angle_between (350, 10), ==, 20);
  g_assert_cmpfloat (sand_angle_normalize (-90), ==, 270);
}

static void
test_range_is_from_edge_to_edge (void)
{
  SandBox line = { { 0, 0 }, 4, 2, 0 };

  g_assert_cmpfloat_with_epsilon (sand_box_distance (&line, &(SandBox){ { 10, 0 }, 4, 2, 90 }, NULL, NULL), 7,
                                  1e-9);
  g_assert_cmpfloat_with_epsilon (sand_box_distance (&line, &(SandBox){ { 6, 6 }, 2, 2, 0 }, NULL, NULL), 5,
                                  1e-9);
  g_assert_cmpfloat_with_epsilon (sand_box_distance (&line, &(SandBox){ { 0, 5 }, 2, 2, 45 }, NULL, NULL),
                                  4 - sqrt (2), 1e-9);
  g_assert_cmpfloat (sand_box_distance (&line, &(SandBox){ { 0, 0 }, 1, 8, 0 }, NULL, NULL), ==, 0);
  g_assert_cmpfloat (sand_box_distance (&line, &(SandBox){ { 1, 0 }, 0.5, 0.5, 0 }, NULL, NULL), ==, 0);
}

static void
test_a_path_is_measured_along_its_bends (void)
{
  SandPath path = { (SandPoint[]){ { 0, 0 }, { 3, 4 }, { 3, 10 } }, 3, FALSE };
  double heading, gap;

  g_assert_cmpfloat (sand_path_get_length (&path), ==, 11);
  g_assert_cmpfloat_with_epsilon (sand_path_get_point (&path, 7, &heading).y, 6, 1e-9);
  g_assert_cmpfloat_with_epsilon (heading, 180, 1e-9);
  g_assert_cmpfloat_with_epsilon (sand_path_project (&path, (SandPoint){ 5, 8 }, &gap), 9, 1e-9);
  g_assert_cmpfloat_with_epsilon (gap, 2, 1e-9);
}

static void
test_an_area_holds_only_what_is_inside_it (void)
{
  SandPath ell = { (SandPoint[]){ { 0, 0 }, { 4, 0 }, { 4, 2 }, { 2, 2 }, { 2, 4 }, { 0, 4 } }, 6, TRUE };

  g_assert_true (sand_path_encloses (&ell, (SandPoint){ 1, 3 }));
  g_assert_false (sand_path_encloses (&ell, (SandPoint){ 3, 3 }));
  g_assert_true (sand_path_crosses (&ell, (SandPoint){ -1, 1 }, (SandPoint){ 1, 1 }));
  g_assert_false (sand_path_crosses (&ell, (SandPoint){ 3, 3 }, (SandPoint){ 5, 5 }));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/geometry/facings-run-clockwise-from-the-top", test_facings_run_clockwise_from_the_top);
  g_test_add_func ("/geometry/range-is-from-edge-to-edge", test_range_is_from_edge_to_edge);
  g_test_add_func ("/geometry/a-path-is-measured-along-its-bends", test_a_path_is_measured_along_its_bends);
  g_test_add_func ("/geometry/an-area-holds-only-what-is-inside-it",
                   test_an_area_holds_only_what_is_inside_it);

  return g_test_run ();
}
