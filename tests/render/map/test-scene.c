/* The scene and its names: kept up step by step, they must match ones made afresh.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "pixels.h"
#include "sand-name-placement.h"
#include "toy-game.h"

static const SandBounds everywhere = { -1000, -1000, 1000, 1000 };

typedef struct
{
  SandGame *game;
  SandView *view;
  SandScene *scene;
  GArray *changed; /* by the last step */
} Fixture;

static void
on_stepped (Fixture *f, SandStep *step)
{
  g_array_unref (f->changed);
  f->changed = sand_scene_update (f->scene, step);
}

static void
set_up (Fixture *f, gconstpointer audience)
{
  f->game = toy_game_new_showcase ();
  f->view = sand_view_new_by_name (f->game, audience, NULL);
  f->scene = sand_scene_new (f->view);
  f->changed = g_array_new (FALSE, FALSE, sizeof (SandBounds));
  g_signal_connect_swapped (f->view, "stepped", G_CALLBACK (on_stepped), f);
}

static void
tear_down (Fixture *f, gconstpointer audience)
{
  g_array_unref (f->changed);
  sand_scene_free (f->scene);
  g_assert_finalize_object (f->view);
  g_object_unref (f->game);
}

static const SandCounter *
counter_of (Fixture *f, const char *id)
{
  return sand_scene_lookup (f->scene, sand_view_lookup_piece (f->view, id));
}

static void
draw (const SandScene *scene, cairo_t *cr, double scale, SandBounds pixels)
{
  SandCanvas canvas;

  cairo_save (cr);
  cairo_rectangle (cr, pixels.left, pixels.top, pixels.right - pixels.left, pixels.bottom - pixels.top);
  cairo_clip (cr);
  canvas = sand_canvas_begin (cr, scale);
  sand_scene_draw (scene, &canvas);
  sand_canvas_end (&canvas);
  cairo_restore (cr);
}

static void
test_follows_steps (Fixture *f, gconstpointer audience)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 1500; i++)
    {
      g_autoptr (SandScene) fresh = NULL;
      g_autoptr (GPtrArray) kept = NULL, made = NULL;

      toy_change_at_random (f->game, rand);
      fresh = sand_scene_new (f->view);
      kept = sand_scene_query (f->scene, everywhere, G_MAXUINT);
      made = sand_scene_query (fresh, everywhere, G_MAXUINT);

      g_assert_cmpuint (kept->len, ==, made->len);
      for (guint j = 0; j < kept->len; j++)
        g_assert_true (sand_counter_equal (g_ptr_array_index (kept, j), g_ptr_array_index (made, j)));
    }
}

static void
test_reports_only_changes (Fixture *f, gconstpointer audience)
{
  toy_set (f->game, "battery at=9,17");
  g_assert_cmpuint (f->changed->len, ==, 2);

  /* The boat, her marines and their captain, each before and after. */
  toy_set (f->game, "lotus at=12,37");
  g_assert_cmpuint (f->changed->len, ==, 6);

  toy_set (f->game, "battery notes=Thirsty");
  g_assert_cmpuint (f->changed->len, ==, 0);

  toy_set (f->game, "green colour=#112233");
  g_assert_cmpuint (f->changed->len, ==, 2);
  g_assert_cmphex (counter_of (f, "tuskers")->colour, ==, 0x112233);
}

/* If a drawing strayed beyond its bounds, a moved piece would leave crumbs behind. */
static void
test_counters_keep_within_bounds (Fixture *f, gconstpointer audience)
{
  static const double scales[] = { 2, 6, 11, 40 };
  g_autoptr (GPtrArray) counters = sand_scene_query (f->scene, everywhere, G_MAXUINT);
  g_autoptr (cairo_t) blank = pixels_new (640, 640);

  for (gsize s = 0; s < G_N_ELEMENTS (scales); s++)
    for (guint i = 0; i < counters->len; i++)
      {
        const SandCounter *counter = g_ptr_array_index (counters, i);
        SandBounds allowed =
          sand_bounds_grow (sand_bounds_scale (counter->bounds, scales[s]), SAND_COUNTER_FRINGE);
        g_autoptr (cairo_t) cr = pixels_new (640, 640);
        SandCanvas canvas;

        cairo_translate (cr, 320 - counter->box.centre.x * scales[s],
                         320 - counter->box.centre.y * scales[s]);
        canvas = sand_canvas_begin (cr, scales[s]);
        sand_counter_draw (counter, &canvas);
        sand_canvas_end (&canvas);
        g_assert_cmphex (pixels_get (cr, 320, 320), !=, 0);

        cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
        cairo_rectangle (cr, allowed.left, allowed.top, allowed.right - allowed.left,
                         allowed.bottom - allowed.top);
        cairo_fill (cr);
        g_assert_cmpint (pixels_count_differences (cr, blank, 0), ==, 0);
      }
}

static void
test_parts_match_the_whole (Fixture *f, gconstpointer audience)
{
  static const double scales[] = { 4, 12.3 };
  const int part = 96;

  for (gsize s = 0; s < G_N_ELEMENTS (scales); s++)
    {
      int width = (int) (72 * scales[s]), height = (int) (48 * scales[s]);
      g_autoptr (cairo_t) whole = pixels_new (width, height), parts = pixels_new (width, height);

      draw (f->scene, whole, scales[s], (SandBounds){ 0, 0, width, height });
      for (int y = 0; y < height; y += part)
        for (int x = 0; x < width; x += part)
          draw (f->scene, parts, scales[s], (SandBounds){ x, y, x + part, y + part });

      /* Cairo smooths an edge a little differently once it has been clipped. */
      g_assert_cmpint (pixels_count_differences (whole, parts, 24), <, 20);
    }
}

static void
test_index_finds_what_a_search_would (Fixture *f, gconstpointer audience)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int i = 0; i < 300; i++)
    {
      double x = g_rand_double_range (rand, -20, 80), y = g_rand_double_range (rand, -20, 60);
      SandBounds region = { x, y, x + g_rand_double_range (rand, 0, 30),
                            y + g_rand_double_range (rand, 0, 30) };
      g_autoptr (GPtrArray) found = NULL;
      guint expected = 0;

      toy_change_at_random (f->game, rand);
      found = sand_scene_query (f->scene, region, G_MAXUINT);
      for (guint j = 0; j < sand_game_get_n_pieces (sand_view_get_game (f->view)); j++)
        {
          const SandCounter *counter =
            sand_scene_lookup (f->scene, sand_game_get_piece (sand_view_get_game (f->view), j));

          if (counter != NULL && sand_bounds_overlap (&counter->bounds, &region))
            {
              g_assert_true (g_ptr_array_find (found, counter, NULL));
              expected++;
            }
        }
      g_assert_cmpuint (found->len, ==, expected);
    }
}

static void
test_picks_the_topmost (Fixture *f, gconstpointer audience)
{
  g_autoptr (GHashTable) among = g_hash_table_new (NULL, NULL);
  SandPoint middle_of_fort = { 43, 17.5 };

  g_assert_true (sand_scene_pick (f->scene, middle_of_fort, 0, NULL) == counter_of (f, "garrison"));
  g_hash_table_add (among, counter_of (f, "fort")->piece);
  g_assert_true (sand_scene_pick (f->scene, middle_of_fort, 0, among) == counter_of (f, "fort"));

  /* The battery is two inches square about 8,16. */
  g_assert_null (sand_scene_pick (f->scene, (SandPoint){ 8, 14.7 }, 0.2, NULL));
  g_assert_true (sand_scene_pick (f->scene, (SandPoint){ 8, 14.7 }, 0.4, NULL) == counter_of (f, "battery"));
}

static void
test_hidden_carrier_hides_passengers (Fixture *f, gconstpointer audience)
{
  g_assert_true (sand_box_contains (&counter_of (f, "dhow")->box, counter_of (f, "crew")->box.centre));

  toy_set (f->game, "dhow hidden-from=red");
  g_assert_null (counter_of (f, "dhow"));
  g_assert_null (counter_of (f, "crew"));
}

static const SandName *
find_name (SandNames *names, const char *text)
{
  GPtrArray *placed = sand_names_get_placed (names);

  for (guint i = 0; i < placed->len; i++)
    if (g_str_equal (pango_layout_get_text (((SandName *) g_ptr_array_index (placed, i))->label.text), text))
      return g_ptr_array_index (placed, i);

  return NULL;
}

static void
test_names_keep_clear (Fixture *f, gconstpointer audience)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (SandNames) names = sand_names_new (f->scene, 1);
  GPtrArray *placed = sand_names_get_placed (names);
  double scale = 11;

  for (int i = 0; i < 200; i++)
    {
      toy_change_at_random (f->game, rand);
      sand_names_disturb (names, f->changed);
      scale = i % 20 == 19 ? g_rand_double_range (rand, 8, 30) : scale;
      g_assert_true (sand_names_arrange (names, sand_scene_get_bounds (f->scene), scale, G_MAXINT64));
      g_assert_cmpuint (placed->len, >, 10);

      for (guint j = 0; j < placed->len; j++)
        {
          const SandName *name = g_ptr_array_index (placed, j);

          g_assert_false (sand_scene_is_occupied (
            f->scene, sand_bounds_scale (sand_bounds_grow (name->place, -1), 1 / scale)));
          for (guint k = 0; k < j; k++)
            g_assert_false (
              sand_bounds_overlap (&name->place, &((SandName *) g_ptr_array_index (placed, k))->place));
        }
    }
}

static void
test_names_follow_their_pieces (Fixture *f, gconstpointer audience)
{
  g_autoptr (SandNames) names = sand_names_new (f->scene, 1);
  SandBounds table = sand_scene_get_bounds (f->scene);
  SandBox place;

  sand_names_arrange (names, table, 10, G_MAXINT64);
  g_assert_nonnull (find_name (names, "Emir"));
  g_assert_nonnull (find_name (names, "Signal Hill"));

  toy_set (f->game, "emir name='<b>&=1+1 %%s' at=20,2");
  sand_names_disturb (names, f->changed);
  sand_names_arrange (names, table, 10, G_MAXINT64);
  g_assert_null (find_name (names, "Emir"));
  place = sand_bounds_to_box (find_name (names, "<b>&=1+1 %s")->place);
  g_assert_cmpfloat (sand_point_distance (place.centre, (SandPoint){ 200, 20 }), <, 25);

  toy_set (f->game, "emir hidden-from=red");
  sand_names_disturb (names, f->changed);
  sand_names_arrange (names, table, 10, G_MAXINT64);
  g_assert_null (find_name (names, "<b>&=1+1 %s"));
}

#define ADD(path, audience, test) g_test_add (path, Fixture, audience, set_up, test, tear_down)

static void
test_the_index_finds_the_terrain_that_a_search_would (void)
{
  g_autoptr (SandGame) game = toy_game_new_showcase ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  const SandBoard *board = sand_game_get_board (game);

  for (int i = 0; i < 300; i++)
    {
      SandPoint at = { g_rand_double_range (rand, -20, 90), g_rand_double_range (rand, -20, 70) };
      SandBounds region = sand_bounds_grow (sand_bounds_between (at, at), i % 30);
      g_autoptr (GPtrArray) found = sand_board_dup_terrain_in (board, region);
      guint n_found = 0;

      for (guint j = 0; j < sand_board_get_n_terrain (board); j++)
        if (sand_bounds_overlap (&sand_board_get_terrain (board, j)->bounds, &region))
          g_assert_true (n_found < found->len
                         && found->pdata[n_found++] == sand_board_get_terrain (board, j));
      g_assert_cmpuint (found->len, ==, n_found);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  ADD ("/scene/follows-random-steps-for-the-umpire", "umpire", test_follows_steps);
  ADD ("/scene/follows-random-steps-for-a-side", "red", test_follows_steps);
  ADD ("/scene/reports-only-what-a-step-changed", "umpire", test_reports_only_changes);
  ADD ("/scene/counters-keep-within-their-bounds", "umpire", test_counters_keep_within_bounds);
  ADD ("/scene/parts-drawn-alone-match-the-whole", "umpire", test_parts_match_the_whole);
  ADD ("/scene/the-index-finds-what-a-search-would", "umpire", test_index_finds_what_a_search_would);
  ADD ("/scene/a-click-picks-the-topmost", "umpire", test_picks_the_topmost);
  ADD ("/scene/a-hidden-carrier-hides-its-passengers", "red", test_hidden_carrier_hides_passengers);
  ADD ("/names/keep-clear-of-pieces-and-each-other", "umpire", test_names_keep_clear);
  ADD ("/names/follow-their-pieces", "red", test_names_follow_their_pieces);

  g_test_add_func ("/scene/the-index-finds-the-terrain-that-a-search-would",
                   test_the_index_finds_the_terrain_that_a_search_would);

  return g_test_run ();
}
