/* Hedges, fences, trenches and wire, and a rule set's own terrain on a measured table.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-table-facts.h"
#include "sand-test.h"

/* The foot are at [10, 10] and the horse at [10, 20], and each moves 8″. The enemy is at [30, 10]. */
static SandGame *
new_game (const char *terrain)
{
  g_autofree char *text = g_strdup_printf (
    "title: T\nrules: custom\nsides: [{id: a}, {id: b}]\nmap: {size: [48, 36], terrain: [%s]}\n"
    "rule-set:\n  kinds: [{id: foot, move: 8, size: [1, 1]}, {id: horse, move: 8, size: [1, 1]}]\n"
    "  terrain:\n  - {id: vineyard, cost: 2, cover: soft, closed-to: [horse]}\n"
    "  - {id: high-hedge, cover: hard, blocks-sight: true}\n  - {id: stream, cost: 2}\n"
    "  - {id: cliff, impassable: true}\n  - {id: bog, costs: {horse: 3}}\n  - {id: ditch, ends-move: true}\n"
    "pieces:\n- {id: foot, side: a, kind: foot, at: [10, 10]}\n- {id: horse, side: a, kind: horse, at: [10, 20]}\n"
    "- {id: enemy, side: b, kind: foot, at: [30, 10]}\n",
    terrain);

  return test_game_from_text (text);
}

static void
test_each_obstacle_has_its_cover_and_going (void)
{
  static const struct
  {
    const char *kind;
    SandCover within, beside;
    const char *reached;
  } rows[] = {
    { "hedge", SAND_COVER_SOFT, SAND_COVER_SOFT, "14,20" },
    { "fence", SAND_COVER_SOFT, SAND_COVER_SOFT, "14,20" },
    { "trench", SAND_COVER_HARD, SAND_COVER_NONE, "14,20" },
    { "wire", SAND_COVER_NONE, SAND_COVER_NONE, "14,20" },
    { "wall", SAND_COVER_HARD, SAND_COVER_HARD, "18,20" },
    { "high-hedge", SAND_COVER_HARD, SAND_COVER_HARD, "18,20" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *terrain = g_strdup_printf (
        "{kind: %s, path: [[30, 5], [30, 15]]}, {kind: %s, path: [[10.9, 5], [10.9, 15]]}, {kind: %s, path: [[12, 17], [12, 25]]}",
        rows[i].kind, rows[i].kind, rows[i].kind);
      g_autoptr (SandGame) game = new_game (terrain);

      g_assert_cmpint (sand_get_cover (test_piece (game, "enemy")), ==, rows[i].within);
      g_assert_cmpint (sand_get_cover (test_piece (game, "foot")), ==, rows[i].beside);
      g_assert_cmpint (sand_can_see (test_piece (game, "foot"), test_piece (game, "enemy")), ==,
                       !g_str_equal (rows[i].kind, "high-hedge"));
      test_do (game, "move piece=horse to=18,20");
      assert_piece (game, "horse", "at", rows[i].reached);
    }
}

static void
test_declared_terrain_is_closed_only_to_the_kinds_that_it_names (void)
{
  g_autoptr (SandGame) game = new_game ("{kind: vineyard, area: [[13, 2], [20, 2], [20, 30], [13, 30]]}");

  test_objects (game, NULL, "move piece=horse to=16,20");
  test_do (game, "move piece=foot to=16,10");
  g_assert_cmpint (sand_get_cover (test_piece (game, "foot")), ==, SAND_COVER_SOFT);
  g_assert_true (sand_is_rough (test_piece (game, "foot"), (SandPoint){ 16, 10 }));
}

static void
test_declared_terrain_does_only_what_it_declares (void)
{
  g_autoptr (SandGame) game = new_game (
    "{kind: stream, width: 1, path: [[13, 0], [13, 15]]}, {kind: cliff, area: [[12, 17], [14, 17], [14, 23], [12, 23]]}");

  test_do (game, "move piece=foot to=16,10");
  assert_piece (game, "foot", "at", "16,10");
  test_objects (game, NULL, "move piece=horse to=13,20");
}

static void
test_a_kinds_own_cost_is_rough_going_for_it_alone (void)
{
  g_autoptr (SandGame) game = new_game ("{kind: bog, area: [[5, 5], [25, 5], [25, 25], [5, 25]]}");

  test_do (game, "move piece=foot to=18,10");
  assert_piece (game, "foot", "at", "18,10");
  test_do (game, "move piece=horse to=18,20");
  assert_piece (game, "horse", "at", "14,20");
}

static void
test_ground_that_ends_a_move_cannot_be_crossed_in_one (void)
{
  g_autoptr (SandGame) game = new_game ("{kind: ditch, area: [[12, 5], [15, 5], [15, 25], [12, 25]]}");

  test_objects (game, NULL, "move piece=foot to=18,10");
  test_do (game, "move piece=foot to=14,10");
  assert_piece (game, "foot", "at", "14,10");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/terrain/each-obstacle-has-its-cover-and-going",
                   test_each_obstacle_has_its_cover_and_going);
  g_test_add_func ("/terrain/declared-terrain-is-closed-only-to-the-kinds-that-it-names",
                   test_declared_terrain_is_closed_only_to_the_kinds_that_it_names);
  g_test_add_func ("/terrain/declared-terrain-does-only-what-it-declares",
                   test_declared_terrain_does_only_what_it_declares);
  g_test_add_func ("/terrain/a-kinds-own-cost-is-rough-going-for-it-alone",
                   test_a_kinds_own_cost_is_rough_going_for_it_alone);
  g_test_add_func ("/terrain/ground-that-ends-a-move-cannot-be-crossed-in-one",
                   test_ground_that_ends_a_move_cannot_be_crossed_in_one);
  return g_test_run ();
}
