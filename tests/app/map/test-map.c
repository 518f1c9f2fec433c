/* The map widget, in a window of its own: what the pointer does, and what ends up on the screen.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "pixels.h"
#include "sand-map-private.h"
#include "sand-texture.h"
#include "toy-game.h"

#define WIDTH 800
#define HEIGHT 540

typedef struct
{
  SandGame *game;
  GtkWindow *window;
  SandMap *map;
  GString *heard; /* the signals so far */
} Fixture;

static void
append_ids (GString *text, GPtrArray *pieces)
{
  for (guint i = 0; i < pieces->len; i++)
    g_string_append_printf (text, " %s", sand_get_id (g_ptr_array_index (pieces, i)));
}

static void
on_selected (Fixture *f)
{
  g_string_append (f->heard, "selected");
  append_ids (f->heard, sand_map_get_selection (f->map));
  g_string_append (f->heard, ";");
}

static void
on_dragged (Fixture *f, GPtrArray *pieces, double dx, double dy)
{
  g_string_append (f->heard, "dragged");
  append_ids (f->heard, pieces);
  g_string_append_printf (f->heard, " by %g,%g;", dx, dy);
}

static void
on_turned (Fixture *f, SandPiece *piece, double facing)
{
  g_string_append_printf (f->heard, "turned %s to %g;", sand_get_id (piece), facing);
}

static void
on_piece_picked (Fixture *f, SandPiece *piece)
{
  g_string_append_printf (f->heard, "picked %s;", sand_get_id (piece));
}

static void
on_point_picked (Fixture *f, double x, double y)
{
  g_string_append_printf (f->heard, "picked %g,%g;", x, y);
}

static void
set_up (Fixture *f, gconstpointer data)
{
  g_autoptr (SandView) view = NULL;

  f->game = toy_game_new_showcase ();
  f->heard = g_string_new (NULL);
  view = sand_view_new_by_name (f->game, "red", NULL);
  f->map = g_object_ref_sink (g_object_new (SAND_TYPE_MAP, "view", view, NULL));
  g_signal_connect_swapped (f->map, "selection-changed", G_CALLBACK (on_selected), f);
  g_signal_connect_swapped (f->map, "pieces-dragged", G_CALLBACK (on_dragged), f);
  g_signal_connect_swapped (f->map, "piece-turned", G_CALLBACK (on_turned), f);
  g_signal_connect_swapped (f->map, "piece-picked", G_CALLBACK (on_piece_picked), f);
  g_signal_connect_swapped (f->map, "point-picked", G_CALLBACK (on_point_picked), f);

  f->window = g_object_new (GTK_TYPE_WINDOW, "child", f->map, "decorated", FALSE, "default-width", WIDTH,
                            "default-height", HEIGHT, "can-target", FALSE, NULL);
  gtk_window_present (f->window);
  while (!sand_map_is_drawn (f->map))
    g_main_context_iteration (NULL, TRUE);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  gtk_window_set_child (f->window, NULL);
  gtk_window_destroy (f->window);
  g_assert_finalize_object (f->map);
  g_assert_finalize_object (f->game);
  g_string_free (f->heard, TRUE);
}

#define assert_heard(f, expected)                                                                            \
  G_STMT_START                                                                                               \
  {                                                                                                          \
    g_assert_cmpstr ((f)->heard->str, ==, expected);                                                         \
    g_string_truncate ((f)->heard, 0);                                                                       \
  }                                                                                                          \
  G_STMT_END

static SandPiece *
piece (Fixture *f, const char *id)
{
  return sand_view_lookup_piece (sand_map_get_view (f->map), id);
}

static gboolean
snapshot_tile_layer (SandMap *map, GtkSnapshot *snapshot)
{
  return sand_tile_layer_snapshot (map->tile_layer, snapshot, &map->camera,
                                   &(SandPixelGrid){ 1, 1, { 0, 0 } }, map->names);
}

/* Where a name stands depends on what has gone before, so they are not placed afresh. */
static void
draw_names (SandNames *names, cairo_t *cr)
{
  GPtrArray *placed = sand_names_get_placed (names);

  g_assert_cmpuint (placed->len, >, 0);
  for (guint i = 0; i < placed->len; i++)
    {
      const SandName *name = g_ptr_array_index (placed, i);

      cairo_save (cr);
      cairo_translate (cr, name->place.left, name->place.top);
      sand_label_draw (&name->label, cr);
      cairo_restore (cr);
    }
}

/* What some layers show once they have nothing left to draw. */
static cairo_t *
photograph (Fixture *f, gboolean (*layers) (SandMap *map, GtkSnapshot *snapshot))
{
  cairo_t *cr = pixels_new (WIDTH, HEIGHT);
  GskRenderNode *node = NULL;

  for (gboolean finished = FALSE; !finished;)
    {
      GtkSnapshot *snapshot = gtk_snapshot_new ();

      g_clear_pointer (&node, gsk_render_node_unref);
      finished = layers (f->map, snapshot);
      node = gtk_snapshot_free_to_node (snapshot);
      /* Missing tiles are begun between frames. */
      if (!finished)
        g_main_context_iteration (NULL, FALSE);
    }
  gsk_render_node_draw (node, cr);
  gsk_render_node_unref (node);

  return cr;
}

/* From one point on the table to another, with a frame drawn on the way. */
static void
drag (Fixture *f, SandPoint from, SandPoint to, GdkModifierType held)
{
  sand_map_press (f->map, sand_map_from_table (f->map, from), held, FALSE);
  sand_map_drag_to (f->map, sand_map_from_table (f->map, to), held);
  cairo_destroy (photograph (f, sand_map_snapshot_layers));
  sand_map_release (f->map);
}

static void
click (Fixture *f, double x, double y, GdkModifierType held)
{
  drag (f, (SandPoint){ x, y }, (SandPoint){ x + 0.1, y }, held);
}

static void
test_clicks_select (Fixture *f, gconstpointer data)
{
  click (f, 8, 16, 0);
  assert_heard (f, "selected battery;");
  click (f, 8, 16, 0);
  assert_heard (f, "");
  click (f, 32, 17, GDK_SHIFT_MASK);
  assert_heard (f, "selected battery warband;");
  click (f, 8, 16, GDK_CONTROL_MASK);
  assert_heard (f, "selected warband;");
  click (f, 20, 2, 0);
  assert_heard (f, "selected;");
}

static void
test_band_selects (Fixture *f, gconstpointer data)
{
  drag (f, (SandPoint){ 5, 12 }, (SandPoint){ 10, 19 }, 0);
  assert_heard (f, "selected battery;");

  /* It covers three buildings too. */
  drag (f, (SandPoint){ 38, 23 }, (SandPoint){ 50, 33 }, GDK_SHIFT_MASK);
  assert_heard (f, "selected battery tuskers;");
  drag (f, (SandPoint){ 38, 23 }, (SandPoint){ 42, 28 }, 0);
  assert_heard (f, "selected shed;");
}

static void
test_drags_are_reported (Fixture *f, gconstpointer data)
{
  drag (f, (SandPoint){ 8, 16 }, (SandPoint){ 11, 12 }, 0);
  assert_heard (f, "selected battery;dragged battery by 3,-4;");
  g_assert_cmpuint (sand_history_get_length (sand_game_get_history (f->game)), ==, 0);

  click (f, 32, 17, GDK_SHIFT_MASK);
  drag (f, (SandPoint){ 32, 17 }, (SandPoint){ 30, 17 }, 0);
  assert_heard (f, "selected battery warband;dragged battery warband by -2,0;");

  /* The sappers are in the middle of the coach. */
  drag (f, (SandPoint){ 14, 6 }, (SandPoint){ 16, 6 }, 0);
  assert_heard (f, "selected coach;dragged coach by 2,0;");
}

static void
test_handle_turns (Fixture *f, gconstpointer data)
{
  SandPoint handle;

  click (f, 8, 16, 0);
  g_assert_true (sand_map_find_handle (f->map, &handle));
  handle = sand_map_to_table (f->map, handle.x, handle.y);
  g_assert_cmpfloat_with_epsilon (sand_point_bearing ((SandPoint){ 8, 16 }, handle), 90, 0.01);

  drag (f, handle, (SandPoint){ 8.2, 24 }, 0);
  assert_heard (f, "selected battery;turned battery to 180;");
  drag (f, handle, sand_point_advance ((SandPoint){ 8, 16 }, 26, 8), GDK_SHIFT_MASK);
  assert_heard (f, "turned battery to 30;");
}

static void
test_picking (Fixture *f, gconstpointer data)
{
  g_autoptr (GPtrArray) candidates = g_ptr_array_new ();

  g_ptr_array_add (candidates, piece (f, "fort"));
  sand_map_pick_piece (f->map, piece (f, "battery"), candidates);
  /* It is no candidate, but the rules can say why. */
  click (f, 32, 17, 0);
  assert_heard (f, "picked warband;");
  /* The garrison stands on top, but is no candidate. */
  click (f, 43, 17.5, 0);
  assert_heard (f, "picked fort;");

  sand_map_pick_point (f->map, piece (f, "battery"));
  click (f, 32, 17, 0);
  assert_heard (f, "picked 32,17;");

  sand_map_stop_picking (f->map);
  click (f, 32, 17, 0);
  assert_heard (f, "selected warband;");
}

static void
test_read_only_and_ruler_move_nothing (Fixture *f, gconstpointer data)
{
  g_autoptr (cairo_t) before = photograph (f, sand_map_snapshot_layers), measured = NULL;
  SandPoint there = sand_map_from_table (f->map, (SandPoint){ 12, 20 });
  double x, y;

  sand_map_set_measuring (f->map, TRUE);
  drag (f, (SandPoint){ 8, 16 }, (SandPoint){ 32, 17 }, 0);
  measured = photograph (f, sand_map_snapshot_layers);
  g_assert_cmpint (pixels_count_differences (before, measured, 40), >, 200);

  sand_map_set_measuring (f->map, FALSE);
  sand_map_set_read_only (f->map, TRUE);
  click (f, 8, 16, 0);
  drag (f, (SandPoint){ 8, 16 }, (SandPoint){ 12, 20 }, 0);
  assert_heard (f, "");

  /* The table was dragged instead. */
  g_assert_true (sand_map_locate (f->map, piece (f, "battery"), &x, &y));
  g_assert_cmpfloat (sand_point_distance ((SandPoint){ x, y }, there), <, 1.5);
}

static void
test_departed_pieces_are_dropped (Fixture *f, gconstpointer data)
{
  click (f, 8, 16, 0);
  click (f, 32, 17, GDK_SHIFT_MASK);
  g_string_truncate (f->heard, 0);

  toy_set (f->game, "warband hidden-from=red");
  assert_heard (f, "selected battery;");

  sand_map_press (f->map, sand_map_from_table (f->map, (SandPoint){ 8, 16 }), 0, FALSE);
  sand_map_drag_to (f->map, (SandPoint){ 300, 300 }, 0);
  toy_remove (f->game, "battery");
  sand_map_release (f->map);
  assert_heard (f, "selected;");
}

static void
test_camera (Fixture *f, gconstpointer data)
{
  SandPoint still = sand_map_to_table (f->map, 300, 200);
  SandBounds sight;
  double x, y;

  sand_map_zoom_about (f->map, 5, 300, 200);
  g_assert_cmpfloat (sand_point_distance (sand_map_to_table (f->map, 300, 200), still), <, 0.1);

  sand_map_reveal (f->map, piece (f, "skiff"));
  sand_map_locate (f->map, piece (f, "skiff"), &x, &y);
  g_assert_cmpfloat (sand_point_distance ((SandPoint){ x, y }, (SandPoint){ WIDTH / 2.0, HEIGHT / 2.0 }), <,
                     1);

  sand_map_pan (f->map, 1e9, -1e9);
  sight = sand_camera_get_region (&f->map->camera);
  g_assert_true (sand_bounds_contain (&sight, (SandPoint){ 72, 0 }));

  gtk_widget_activate_action (GTK_WIDGET (f->map), "map.zoom-fit", NULL);
  sight = sand_camera_get_region (&f->map->camera);
  g_assert_true (sand_bounds_enclose (&sight, &(SandBounds){ 0, 0, 72, 48 }));
}

static void
test_a_growing_bar_moves_nothing (void)
{
  SandCamera camera = { .table = { 0, 0, 72, 48 }, .width = 900, .height = 400 };
  SandPoint under;

  sand_camera_fit (&camera);
  under = sand_camera_to_table (&camera, (SandPoint){ 300, 200 });
  sand_camera_move_top (&camera, 380);
  g_assert_cmpfloat (sand_point_distance (sand_camera_to_table (&camera, (SandPoint){ 300, 180 }), under), ==,
                     0);

  /* A quarter of the table is not left hidden. */
  sand_camera_move_top (&camera, 300);
  g_assert_cmpfloat (sand_camera_get_region (&camera).top, <=, 0);
}

static GskRenderNode *
peek_at_tile_layer (Fixture *f)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  snapshot_tile_layer (f->map, snapshot);
  return gtk_snapshot_free_to_node (snapshot);
}

static gboolean
is_one_picture (Fixture *f)
{
  g_autoptr (GskRenderNode) node = peek_at_tile_layer (f);

  return gsk_render_node_get_node_type (node) == GSK_TEXTURE_NODE;
}

static void
raise_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

static void
rest (void)
{
  gboolean rested = FALSE;

  g_timeout_add_once (200, raise_flag, &rested);
  while (!rested)
    g_main_context_iteration (NULL, TRUE);
}

static int
count_differences_at_once (Fixture *f, cairo_t *before)
{
  g_autoptr (GskRenderNode) node = peek_at_tile_layer (f);
  g_autoptr (cairo_t) after = pixels_new (WIDTH, HEIGHT);

  gsk_render_node_draw (node, after);
  return pixels_count_differences (before, after, 40);
}

/* The first frame at a new scale has only old tiles to show. */
static void
test_a_zoom_shows_nothing_hidden (Fixture *f, gconstpointer data)
{
  g_autoptr (cairo_t) shown = pixels_new (WIDTH, HEIGHT);
  g_autoptr (GskRenderNode) node = NULL;

  sand_map_zoom_about (f->map, 1.01, 0, 0);
  node = peek_at_tile_layer (f);
  gsk_render_node_draw (node, shown);

  sand_map_zoom_about (f->map, 1.0001, 0, 0);
  g_assert_cmpint (count_differences_at_once (f, shown), <, 20);

  toy_set (f->game, "warband hidden-from=red");
  sand_map_zoom_about (f->map, 1 / 1.0001, 0, 0);
  g_assert_cmpint (count_differences_at_once (f, shown), >, 200);
}

static void
test_tiles_match_a_fresh_drawing (Fixture *f, gconstpointer data)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (int round = 0; round < 6; round++)
    {
      g_autoptr (cairo_t) cached = NULL, fresh = pixels_new (WIDTH, HEIGHT);
      g_autoptr (SandScene) scene = NULL;
      SandPoint offset;
      SandCanvas canvas;

      if (round % 3 == 2)
        sand_map_zoom_about (f->map, 1.3, 200, 200);
      for (int i = 0; i < 12; i++)
        {
          toy_change_at_random (f->game, rand);
          sand_map_pan (f->map, g_rand_int_range (rand, -30, 31), g_rand_int_range (rand, -30, 31));
          if (i % 4 == 0)
            cairo_destroy (photograph (f, sand_map_snapshot_layers));
        }

      /* A map that has been left alone becomes one picture. */
      while (round % 2 == 1 && !is_one_picture (f))
        rest ();
      cached = photograph (f, snapshot_tile_layer);
      scene = sand_scene_new (sand_map_get_view (f->map));
      offset = sand_camera_get_offset (&f->map->camera);
      cairo_translate (fresh, offset.x, offset.y);
      canvas = sand_canvas_begin (fresh, f->map->camera.scale);
      sand_scene_draw (scene, &canvas);
      sand_canvas_end (&canvas);
      draw_names (f->map->names, fresh);

      /* Cairo smooths an edge a little differently once it has been clipped. */
      g_assert_cmpint (pixels_count_differences (cached, fresh, 40), <, 20);
    }
}

/* At a new scale the ground has only its sketch to show, which is 768 pixels across. */
static int
count_errors_in_sketch (SandTileLayer *tile_layer, SandScene *scene)
{
  SandBounds table = sand_scene_get_bounds (scene);
  SandCamera camera = { table, WIDTH, HEIGHT, .scale = 1 };
  g_autoptr (SandNames) names = sand_names_new (scene, 1);
  g_autoptr (cairo_t) shown = pixels_new (WIDTH, HEIGHT), fresh = pixels_new (WIDTH, HEIGHT);
  g_autoptr (GskRenderNode) node = NULL;
  SandCanvas canvas;

  for (int frame = 0; frame < 2; frame++)
    {
      GtkSnapshot *snapshot = gtk_snapshot_new ();

      camera.scale = (frame == 0 ? 100 : 768) / (table.right - table.left);
      sand_tile_layer_snapshot (tile_layer, snapshot, &camera, &(SandPixelGrid){ 1, 1, { 0, 0 } }, names);
      g_clear_pointer (&node, gsk_render_node_unref);
      node = gtk_snapshot_free_to_node (snapshot);
    }
  gsk_render_node_draw (node, shown);

  canvas = sand_canvas_begin (fresh, camera.scale);
  sand_scene_draw (scene, &canvas);
  sand_canvas_end (&canvas);
  return pixels_count_differences (shown, fresh, 40);
}

static void
assert_sketch_is_true (SandGame *game, const char *audience)
{
  g_autoptr (SandView) view = sand_view_new_by_name (game, audience, NULL);
  g_autoptr (SandScene) scene = sand_scene_new (view);
  SandTileLayer *tile_layer = sand_tile_layer_new (scene);

  sand_tile_layer_sketch (tile_layer);
  for (int tries = 0; count_errors_in_sketch (tile_layer, scene) >= 20; tries++)
    {
      g_assert_cmpint (tries, <, 100);
      rest ();
    }
  sand_tile_layer_free (tile_layer);
}

static void
test_a_sketch_shows_what_its_view_may_see (void)
{
  g_autoptr (SandGame) game = toy_game_new_showcase ();

  toy_set (game, "warband hidden-from=red");
  assert_sketch_is_true (game, "red");
  assert_sketch_is_true (game, "umpire");
}

/* The table fills the widget, so any pixel that is not opaque is in a seam. */
static int
count_seam_pixels (GskRenderNode *node, const SandPixelGrid *grid)
{
  g_autoptr (cairo_t) cr = sand_texture_begin (WIDTH, HEIGHT, 1);
  cairo_surface_t *surface = cairo_get_target (cr);
  int count = 0;

  cairo_scale (cr, grid->scale, grid->scale);
  cairo_translate (cr, grid->corner.x, grid->corner.y);
  gsk_render_node_draw (node, cr);
  cairo_surface_flush (surface);
  for (int y = 8; y < HEIGHT; y++)
    for (int x = 8; x < WIDTH; x++)
      count += ((guint32 *) cairo_image_surface_get_data (surface))[y * WIDTH + x] >> 24 < 0xfe;
  return count;
}

/* From bare ground, through stretched tiles, to sharp ones. */
static void
test_no_frame_has_seams_at_a_fractional_scale (void)
{
  static const SandPixelGrid grids[] = { { 2, 1.25, { 1, 3 } }, { 2, 4.0 / 3, { 2, 0 } } };
  g_autoptr (SandGame) game = toy_game_new_showcase ();
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);
  g_autoptr (SandScene) scene = sand_scene_new (view);
  SandTileLayer *tile_layer = sand_tile_layer_new (scene);

  sand_tile_layer_sketch (tile_layer);
  for (gsize i = 0; i < G_N_ELEMENTS (grids); i++)
    for (gboolean finished = FALSE; !finished; rest ())
      {
        SandCamera camera = { sand_scene_get_bounds (scene), WIDTH, HEIGHT, 31.0 + 6.0 * i,
                              .origin = { -37, -21 } };
        GtkSnapshot *snapshot = gtk_snapshot_new ();
        g_autoptr (GskRenderNode) node = NULL;

        finished = sand_tile_layer_snapshot (tile_layer, snapshot, &camera, &grids[i], NULL);
        node = gtk_snapshot_free_to_node (snapshot);
        g_assert_cmpint (count_seam_pixels (node, &grids[i]), ==, 0);
      }
  sand_tile_layer_free (tile_layer);
}

static void
test_a_stack_of_counters (Fixture *f, gconstpointer data)
{
  g_autoptr (SandGame) game = toy_game_new (12, 8);
  g_autoptr (SandView) view = NULL;
  SandPoint middle = { 2 * SAND_HEX_PITCH, 2 };

  toy_map (game, "hexes=.");
  for (int id = 'a'; id <= 'c'; id++)
    toy_add (game, "%c side=red symbol=infantry size=1,1 at=2,2", id);
  view = sand_view_new_for_umpire (game);
  g_object_set (f->map, "view", view, NULL);
  while (!sand_map_is_drawn (f->map))
    g_main_context_iteration (NULL, TRUE);

  for (int i = 0; i < 4; i++)
    drag (f, middle, middle, 0);
  assert_heard (f, "selected c;selected a;selected b;selected c;");

  drag (f, middle, (SandPoint){ middle.x + 0.7, middle.y + 0.3 }, 0);
  assert_heard (f, "dragged c by 0.866025,0.5;");

  for (int i = 0; i < 3; i++)
    drag (f, middle, middle, GDK_CONTROL_MASK);
  assert_heard (f, "selected c b;selected c b a;selected;");
}

static void
test_a_pile_on_a_measured_table (Fixture *f, gconstpointer data)
{
  g_autoptr (SandGame) game = toy_game_new (12, 8);
  g_autoptr (SandView) view = NULL;
  g_auto (GStrv) heard = NULL;
  g_autofree char *dragged = NULL;
  SandPoint middle = { 4, 4 };

  for (int id = 'a'; id <= 'c'; id++)
    toy_add (game, "%c side=red symbol=infantry size=2,1 at=4,4", id);
  view = sand_view_new_for_umpire (game);
  g_object_set (f->map, "view", view, NULL);
  while (!sand_map_is_drawn (f->map))
    g_main_context_iteration (NULL, TRUE);

  for (int i = 0; i < 5; i++)
    drag (f, middle, middle, 0);
  heard = g_strsplit (f->heard->str, ";", -1);
  for (int i = 0; i < 3; i++)
    g_assert_cmpstr (heard[i], !=, heard[(i + 1) % 3]);
  g_assert_cmpstr (heard[3], ==, heard[0]);

  /* The second from the top is selected now. */
  g_string_truncate (f->heard, 0);
  drag (f, middle, (SandPoint){ 6, 4 }, 0);
  dragged = g_strdup_printf ("dragged %s by ", heard[1] + strlen ("selected "));
  g_assert_true (g_str_has_prefix (f->heard->str, dragged));
}

#define ADD(path, test) g_test_add (path, Fixture, NULL, set_up, test, tear_down)

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);

  ADD ("/map/clicks-select", test_clicks_select);
  ADD ("/map/a-band-selects-troops-before-buildings", test_band_selects);
  ADD ("/map/drags-are-reported-and-change-nothing", test_drags_are_reported);
  ADD ("/map/on-hexes-clicks-go-through-a-stack-and-drags-snap", test_a_stack_of_counters);
  ADD ("/map/clicks-go-through-a-pile-and-a-drag-takes-the-chosen-one", test_a_pile_on_a_measured_table);
  ADD ("/map/the-handle-turns", test_handle_turns);
  ADD ("/map/only-candidates-can-be-picked", test_picking);
  ADD ("/map/read-only-and-the-ruler-move-nothing", test_read_only_and_ruler_move_nothing);
  ADD ("/map/departed-pieces-leave-the-selection", test_departed_pieces_are_dropped);
  ADD ("/map/the-camera-zooms-about-a-point-and-keeps-the-table", test_camera);
  g_test_add_func ("/map/a-growing-bar-moves-nothing", test_a_growing_bar_moves_nothing);
  ADD ("/map/a-zoom-shows-nothing-hidden", test_a_zoom_shows_nothing_hidden);
  ADD ("/map/tiles-match-a-fresh-drawing", test_tiles_match_a_fresh_drawing);
  g_test_add_func ("/map/a-sketch-shows-what-its-view-may-see", test_a_sketch_shows_what_its_view_may_see);
  g_test_add_func ("/map/no-frame-has-seams-at-a-fractional-scale",
                   test_no_frame_has_seams_at_a_fractional_scale);

  return g_test_run ();
}
