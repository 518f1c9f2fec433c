/* Freeing a large reading a little at a time.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-slow-release.h"

/* How many pieces go at once, which takes about a millisecond. */
#define BATCH 500

static gboolean
release_some (gpointer data)
{
  GPtrArray *remains = data;

  g_ptr_array_set_size (remains, (int) (remains->len - MIN (remains->len, BATCH)));
  return remains->len > 0;
}

static void
begin_release (gpointer remains)
{
  g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, release_some, remains, (GDestroyNotify) g_ptr_array_unref);
}

static void
keep_pieces (SandGame *game)
{
  GPtrArray *pieces = g_ptr_array_new_full (sand_game_get_n_pieces (game), g_object_unref);

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    g_ptr_array_add (pieces, g_object_ref (sand_game_get_piece (game, i)));
  g_object_set_data_full (G_OBJECT (game), "pieces-to-release", pieces, begin_release);
}

void
sand_release_slowly (SandParsedScenario *reading)
{
  SandGame *game = sand_parsed_scenario_get_game (reading);
  SandView *rehearsal = sand_parsed_scenario_get_arrivals (reading)->view;
  SandNode *written = sand_parsed_scenario_lookup (reading, "pieces");

  if (sand_node_get_length (written) <= BATCH)
    return;

  keep_pieces (game);
  if (rehearsal != NULL)
    keep_pieces (sand_view_get_game (rehearsal));
  g_object_set_data_full (G_OBJECT (game), "nodes-to-release",
                          g_ptr_array_copy (written->children, (GCopyFunc) (GCallback) sand_node_ref, NULL),
                          begin_release);
}

void
sand_release_scene (SandScene *scene)
{
  if (scene != NULL && sand_game_get_n_pieces (sand_view_get_game (sand_scene_get_view (scene))) > BATCH)
    g_idle_add_once ((GSourceOnceFunc) sand_scene_free, scene);
  else if (scene != NULL)
    sand_scene_free (scene);
}
