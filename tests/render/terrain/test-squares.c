/* Grids and town plans: what is drawn where, and what a click there finds.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "pixels.h"
#include "sand-grid-marks-art.h"
#include "sand-render.h"
#include "sand-scene.h"
#include "toy-game.h"

static const char town[] = "WWWWWWWWWWWWWWWWWW\n"
                           "WWWWWWWWWWWWWWWWWW\n"
                           "WWWWWWWWWWWWWWWWWW\n"
                           "WWW===============\n"
                           "WWW=,=========,===\n"
                           "WWW==#####.###.~~.\n"
                           "=====#___#,###.~~.\n"
                           "=====+_,_#.###....\n"
                           "WWW==#___#...,.##.\n"
                           "WWW==##+##.###.##.\n"
                           "WWW===============\n";

static SandGame *
grid_new (const char *style)
{
  SandGame *game = toy_game_new (1, 1);

  toy_map (game, "style=%s 'squares=%s'", style, town);
  return game;
}

static SandGame *
hexes_new (const char *stagger)
{
  SandGame *game = toy_game_new (14, 6);

  toy_map (game, "stagger=%s 'hexes=.wwwhhhhh~~~~.\n===w=hhrr~~~..\nmm.=T=b==.,,ff\nrrrrrr..=====f\n'",
           stagger);
  return game;
}

static const SandCounter *
counter_of (SandScene *scene, const char *id)
{
  return sand_scene_lookup (scene, sand_view_lookup_piece (sand_scene_get_view (scene), id));
}

static void
test_a_door_lines_up_with_its_wall (void)
{
  g_autoptr (SandGame) game = grid_new ("steel");
  g_autoptr (SandView) view = sand_view_new_for_table (game);
  g_autoptr (SandScene) scene = NULL;

  toy_add (game, "west symbol=shut-door size=1,1 at=5,7");
  toy_add (game, "south symbol=open-door size=1,1 at=7,9 facing=90");
  toy_add (game, "double symbol=shut-door size=1,1 at=1,6");
  scene = sand_scene_new (view);

  g_assert_cmpfloat (counter_of (scene, "west")->box.facing, ==, 90);
  g_assert_cmpfloat (counter_of (scene, "south")->box.facing, ==, 0);
  g_assert_cmpfloat (counter_of (scene, "double")->box.facing, ==, 90);
}

static void
update (SandScene *scene, SandStep *step)
{
  g_array_unref (sand_scene_update (scene, step));
}

static void
test_figures_in_one_square_can_each_be_picked (void)
{
  g_autoptr (SandGame) game = grid_new ("sand");
  g_autoptr (SandView) view = sand_view_new_for_table (game);
  g_autoptr (SandScene) scene = NULL;
  const char *ids[] = { "a", "b", "c", "d" };

  for (int i = 0; i < 4; i++)
    toy_add (game, "%s symbol=civilian size=1,1 at=4,6", ids[i]);
  scene = sand_scene_new (view);
  for (int i = 0; i < 4; i++)
    g_assert_true (sand_scene_pick (scene, counter_of (scene, ids[i])->box.centre, 0, NULL)
                   == counter_of (scene, ids[i]));

  /* Whoever is left alone has the square again, and a hidden figure takes no room in it. */
  g_signal_connect_swapped (view, "stepped", G_CALLBACK (update), scene);
  toy_set (game, "a at=4,7");
  toy_remove (game, "b");
  toy_set (game, "c hidden-from=red");
  g_assert_cmpfloat (counter_of (scene, "d")->box.width, ==, 1);
  g_assert_cmpfloat (counter_of (scene, "d")->box.centre.x, ==, 4);
}

static void
test_a_face_down_counter_shows_the_number_in_its_name (void)
{
  g_autoptr (SandGame) game = grid_new ("sand");
  g_autoptr (SandView) view = sand_view_new_for_table (game);
  SandCounter counter;

  sand_counter_init (&counter, view, toy_add (game, "mob-3 symbol=blind 'name=Counter 17' at=4,6"));
  g_assert_cmpstr (counter.tag, ==, "#17");
}

static void
test_a_region_is_picked_by_its_outline (void)
{
  g_autoptr (SandGame) game = toy_game_new (20, 20);
  g_autoptr (SandView) view = sand_view_new_for_table (game);
  g_autoptr (SandScene) scene = NULL;

  SandValue *corners[] = { sand_value_new_point ((SandPoint){ 0, 0 }),
                           sand_value_new_point ((SandPoint){ 20, 0 }),
                           sand_value_new_point ((SandPoint){ 0, 20 }) };
  SandPiece *wedge;

  toy_map (game, "style=town-plan");
  wedge = toy_add (game, "wedge symbol=region size=1,1 side=red");
  sand_entity_store (SAND_ENTITY (wedge), sand_kind_find (sand_get_kind (wedge), "area"),
                     sand_value_new_list (corners, 3));
  toy_add (game, "pumps symbol=works size=1,1 at=3,3");
  scene = sand_scene_new (view);

  g_assert_true (sand_scene_pick (scene, (SandPoint){ 17, 1 }, 0.2, NULL) == counter_of (scene, "wedge"));
  g_assert_true (sand_scene_pick (scene, (SandPoint){ 3.6, 3 }, 0.2, NULL) == counter_of (scene, "pumps"));
  g_assert_null (sand_scene_pick (scene, (SandPoint){ 12, 12 }, 0.2, NULL));
}

static void
test_every_symbol_is_told_apart_at_the_size_of_a_whole_city (void)
{
  g_autoptr (GPtrArray) pictures = g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_destroy);
  g_autoptr (SandGame) game = grid_new ("sand");
  g_autoptr (SandView) view = sand_view_new_for_table (game);
  SandCounter counter;

  sand_counter_init (&counter, view, toy_add (game, "one side=red symbol=civilian size=1,1 at=0.5,0.5"));
  for (SandSymbol symbol = SAND_SYMBOL_SWORDSMAN; symbol <= SAND_SYMBOL_WORKS; symbol++)
    {
      cairo_t *cr = pixels_new (18, 18);
      SandCanvas canvas = sand_canvas_begin (cr, 18);

      counter.look.symbol = symbol;
      counter.family = sand_symbol_get_family (symbol);
      sand_counter_draw (&counter, &canvas);
      sand_canvas_end (&canvas);
      for (guint i = 0; i < pictures->len; i++)
        g_assert_cmpint (pixels_count_differences (cr, pictures->pdata[i], 40), >, 15);
      g_ptr_array_add (pictures, cr);
    }
}

static void
draw_part (SandScene *scene, cairo_t *cr, int left, int width)
{
  SandCanvas canvas;

  cairo_save (cr);
  cairo_rectangle (cr, left, 0, width, 200);
  cairo_clip (cr);
  canvas = sand_canvas_begin (
    cr, sand_board_has_hexes (sand_view_get_board (sand_scene_get_view (scene))) ? 43.3 : 19.3);
  sand_scene_draw (scene, &canvas);
  sand_canvas_end (&canvas);
  cairo_restore (cr);
}

static void
test_a_grid_drawn_in_tiles_has_no_seams (void)
{
  for (int sort = 0; sort < 4; sort++)
    {
      g_autoptr (SandGame) game =
        sort < 2 ? grid_new (sort ? "steel" : "sand") : hexes_new (sort == 2 ? "odd-columns" : "even-rows");
      g_autoptr (SandView) view = sand_view_new_for_table (game);
      g_autoptr (SandScene) scene = sand_scene_new (view);
      g_autoptr (cairo_t) whole = pixels_new (320, 200);
      g_autoptr (cairo_t) tiled = pixels_new (320, 200);

      draw_part (scene, whole, 0, 320);
      for (int left = 0; left < 320; left += 64)
        draw_part (scene, tiled, left, 64);
      g_assert_cmpint (pixels_count_differences (whole, tiled, 24), <, 20);
    }
}

static void
test_a_grid_marks_shades_what_is_unseen_and_tints_what_is_in_reach (void)
{
  g_autoptr (SandGame) game = grid_new ("sand");
  g_autoptr (cairo_t) cr = pixels_new (360, 220);
  guint8 marks[18 * 11] = { [3 * 18 + 5] = SAND_CELL_IN_SIGHT,
                            [3 * 18 + 8] = SAND_CELL_IN_SIGHT | SAND_CELL_IN_REACH };
  SandCanvas canvas = sand_canvas_begin (cr, 20);

  sand_grid_marks_draw (&canvas, sand_game_get_board (game), marks);
  sand_canvas_end (&canvas);

  g_assert_cmphex (pixels_get (cr, 100, 60), ==, 0);
  g_assert_cmphex (pixels_get (cr, 20, 20), ==, 0);
  g_assert_cmphex (pixels_get (cr, 240, 60), !=, 0);
  g_assert_cmpuint (pixels_get (cr, 160, 60) >> 8 & 0xff, >, pixels_get (cr, 160, 60) >> 16 & 0xff);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/squares/a-door-lines-up-with-its-wall", test_a_door_lines_up_with_its_wall);
  g_test_add_func ("/squares/figures-in-one-square-can-each-be-picked",
                   test_figures_in_one_square_can_each_be_picked);
  g_test_add_func ("/squares/a-face-down-counter-shows-the-number-in-its-name",
                   test_a_face_down_counter_shows_the_number_in_its_name);
  g_test_add_func ("/squares/a-region-is-picked-by-its-outline", test_a_region_is_picked_by_its_outline);
  g_test_add_func ("/squares/every-symbol-is-told-apart-at-the-size-of-a-whole-city",
                   test_every_symbol_is_told_apart_at_the_size_of_a_whole_city);
  g_test_add_func ("/squares/a-grid-drawn-in-tiles-has-no-seams", test_a_grid_drawn_in_tiles_has_no_seams);
  g_test_add_func ("/squares/grid-marks-shade-what-is-unseen-and-tint-what-is-in-reach",
                   test_a_grid_marks_shades_what_is_unseen_and_tints_what_is_in_reach);
  return g_test_run ();
}
