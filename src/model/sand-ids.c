/* Making ids.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-ids.h"

#include "sand-game.h"

static void
note_ids (GHashTable *ids, const SandNode *node)
{
  if (sand_node_lookup_text (node, "id") != NULL)
    g_hash_table_insert (ids, g_strdup (sand_node_lookup_text (node, "id")), NULL);
  for (guint i = 0; i < sand_node_get_length (node); i++)
    note_ids (ids, sand_node_get_item (node, i));
}

GHashTable *
sand_game_dup_ids (SandGame *game)
{
  g_return_val_if_fail (SAND_IS_GAME (game), NULL);

  GHashTable *ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (SandNode) terrain =
    sand_value_to_node (sand_get (sand_game_get_entity (game, SAND_SCOPE_MAP), KEY_TERRAIN));
  g_autoptr (SandNode) events =
    sand_value_to_node (sand_get (sand_game_get_entity (game, SAND_SCOPE_SCENARIO), KEY_EVENTS));

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    g_hash_table_insert (ids, g_strdup (sand_get_id (sand_game_get_piece (game, i))), NULL);
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    g_hash_table_insert (ids, g_strdup (sand_get_id (sand_game_get_side (game, i))), NULL);
  note_ids (ids, terrain);
  note_ids (ids, events);
  return ids;
}

const char *
sand_id_claim (GHashTable *taken, const char *words)
{
  g_autofree char *stem = sand_words_to_stem (words, "piece");
  /* Each stem remembers its last number, so that thousands of namesakes are not counted through again. */
  guint number = MAX (GPOINTER_TO_UINT (g_hash_table_lookup (taken, stem)), 1);
  char *id = g_strdup (stem);

  while (g_hash_table_contains (taken, id))
    {
      g_free (id);
      id = g_strdup_printf ("%s-%u", stem, ++number);
    }
  g_hash_table_insert (taken, id, NULL);
  g_hash_table_insert (taken, g_steal_pointer (&stem), GUINT_TO_POINTER (number));
  return id;
}
