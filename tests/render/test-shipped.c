/* The shipped scenarios on the map. A scene redraws only the pieces that a step touches and their
 * neighbours by name, so this fails if a game makes a piece's look depend on anything else.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-name-placement.h"
#include "sand-random-player.h"
#include "sand-test.h"

#define N_STEPS 150

static void
assert_up_to_date (SandScene *scene, SandStep *step)
{
  SandView *view = sand_scene_get_view (scene);
  SandGame *game = sand_view_get_game (view);
  g_autoptr (GArray) changed = sand_scene_update (scene, step);
  g_autoptr (SandScene) fresh = sand_scene_new (view);

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *piece = sand_game_get_piece (game, i);
      const SandCounter *kept = sand_scene_lookup (scene, piece), *made = sand_scene_lookup (fresh, piece);

      if (kept == NULL || made == NULL ? kept != made : !sand_counter_equal (kept, made))
        g_error ("“%s” is out of date after “%s”", sand_get_id (piece), step->action);
    }
}

static void
test_map_keeps_up (gconstpointer name)
{
  g_autoptr (SandGame) game = test_game (name);
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (SandScene) scene = NULL;

  if (sand_view_get_board (view) == NULL)
    {
      g_test_skip ("It has no map");
      return;
    }

  scene = sand_scene_new (view);
  g_signal_connect_swapped (view, "stepped", G_CALLBACK (assert_up_to_date), scene);
  for (int i = 0; i < N_STEPS && !sand_get_boolean (game, KEY_OVER); i++)
    g_assert_true (test_play_at_random (game, rand));
  sand_history_go_to (sand_game_get_history (game), 0);
}

static const SandCounter *
find_region (SandScene *scene, const char *name)
{
  g_autoptr (GPtrArray) counters = sand_scene_query (scene, sand_scene_get_bounds (scene), G_MAXUINT);

  for (guint i = 0; i < counters->len; i++)
    {
      const SandCounter *counter = g_ptr_array_index (counters, i);

      if (counter->area != NULL && g_str_equal (sand_get_name (counter->piece), name))
        return counter;
    }

  return NULL;
}

static void
test_regions_hold_their_names (void)
{
  g_autoptr (SandGame) game = test_game ("city-at-war");
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);
  g_autoptr (SandScene) scene = sand_scene_new (view);
  g_autoptr (SandNames) names = sand_names_new (scene, 1);
  SandBounds table = sand_scene_get_bounds (scene);
  GPtrArray *placed = sand_names_get_placed (names);
  guint n_checked = 0;

  for (int pixels = 300; pixels <= 900; pixels += 100)
    {
      double scale = pixels / (table.right - table.left);

      sand_names_arrange (names, table, scale, G_MAXINT64);
      for (guint i = 0; i < placed->len; i++)
        {
          const SandName *name = g_ptr_array_index (placed, i);
          const SandCounter *region = find_region (scene, pango_layout_get_text (name->label.text));
          SandPath outline = region != NULL ? sand_counter_dup_outline (region) : (SandPath){ 0 };
          g_autofree SandPoint *corners = outline.points;
          SandPoint centre = sand_bounds_to_box (sand_bounds_scale (name->place, 1 / scale)).centre;
          double gap;

          if (corners == NULL)
            continue;

          /* A name is moved to the nearest whole pixel. */
          sand_path_project (&outline, centre, &gap);
          g_assert_true (sand_path_encloses (&outline, centre) || gap * scale < 1);
          n_checked++;
        }
    }
  g_assert_cmpuint (n_checked, >, 70);
}

static void
test_a_rooms_sign_is_in_its_room (void)
{
  g_autoptr (SandGame) game = test_game ("prison-break-large");
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);
  g_autoptr (SandScene) scene = sand_scene_new (view);
  g_autoptr (SandNames) names = sand_names_new (scene, 1);
  GPtrArray *rooms = sand_game_get_pieces_of_kind (game, sand_key_named ("room"));
  GPtrArray *placed = sand_names_get_placed (names);
  guint n_checked = 0;

  for (int scale = 13; scale <= 40; scale += 3)
    {
      sand_names_arrange (names, sand_scene_get_bounds (scene), scale, G_MAXINT64);
      for (guint i = 0; i < placed->len * rooms->len; i++)
        {
          const SandName *name = placed->pdata[i / rooms->len];
          SandPiece *room = rooms->pdata[i % rooms->len];
          SandPoint centre = sand_bounds_to_box (sand_bounds_scale (name->place, 1.0 / scale)).centre;

          if (name->has_leader
              || !g_str_equal (pango_layout_get_text (name->label.text), sand_get_name (room)))
            continue;

          /* A room is three squares across. */
          g_assert_cmpfloat (sand_point_distance (centre, sand_get_point (room, KEY_AT)), <, 1.5);
          n_checked++;
        }
    }
  g_assert_cmpuint (n_checked, >, 80);
}

int
main (int argc, char **argv)
{
  g_auto (GStrv) names = NULL;

  test_init (&argc, &argv);

  names = sand_scenario_list_shipped ();
  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_strconcat ("/shipped/the-map-keeps-up-with/", *name, NULL);

      g_test_add_data_func (path, *name, test_map_keeps_up);
    }
  g_test_add_func ("/shipped/a-region-holds-its-own-name", test_regions_hold_their_names);
  g_test_add_func ("/shipped/a-rooms-sign-is-in-its-room", test_a_rooms_sign_is_in_its_room);

  return g_test_run ();
}
