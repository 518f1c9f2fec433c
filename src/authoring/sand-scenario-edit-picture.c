/* Giving pieces a picture.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-piece-picture.h"
#include "sand-scenario-edit-private.h"

/* The id of the picture that has @data, which is added to the scenario unless it is there. */
static char *
ensure_picture (SandScenarioEdit *self, const char *name, const char *data)
{
  SandGame *game = sand_parsed_scenario_get_game (sand_scenario_edit_get_parsed (self));
  SandValue *pictures = sand_get (sand_game_get_entity (game, SAND_SCOPE_SCENARIO), KEY_PICTURES);
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *bare = g_strchomp (g_strdup (data));
  SandNode *record;
  char *id;

  for (guint i = 0; i < sand_value_get_length (pictures); i++)
    {
      SandValue *picture = sand_value_get_item (pictures, i);

      id = g_strdup (sand_value_get_text (sand_value_get_field (picture, FIELD_ID)));
      if (g_str_has_prefix (sand_value_get_text (sand_value_get_field (picture, FIELD_DATA)), bare))
        return id;
      g_hash_table_add (taken, id);
    }

  id = g_strdup (sand_id_claim (taken, name));
  record = sand_node_new_mapping ();
  sand_node_insert (record, "id", sand_node_new_text (id));
  sand_node_insert (record, "data", sand_node_new_text (data));
  sand_scenario_edit_append (self, "pictures", record);
  return id;
}

/* A piece's own key, or that of an event's or a rule's change. */
static gboolean
refers (const char *key)
{
  g_autofree char *word = sand_word_normalize (key);

  return strstr (word, "picture") != NULL || g_str_equal (word, "to");
}

/* Whether any key at or below @node may refer to @id, apart from those of the nodes in @leaving. */
static gboolean
is_shown (const SandNode *node, const char *id, GHashTable *leaving)
{
  if (g_hash_table_contains (leaving, node))
    return FALSE;
  for (guint i = 0; i < sand_node_get_length (node); i++)
    if (is_shown (sand_node_get_item (node, i), id, leaving)
        || (node->type == SAND_NODE_MAPPING && g_strcmp0 (sand_node_get_item (node, i)->text, id) == 0
            && refers (sand_node_get_key (node, i)->text)))
      return TRUE;

  return FALSE;
}

void
sand_scenario_edit_drop_pictures (SandScenarioEdit *self, GPtrArray *pieces, const char *kept)
{
  const SandNode *pictures = sand_parsed_scenario_lookup (self->parsed, "pictures");
  g_autoptr (GHashTable) leaving = g_hash_table_new (NULL, NULL),
                         ids = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; pictures != NULL && i < pieces->len; i++)
    if (sand_piece_get_picture_id (pieces->pdata[i]) != NULL
        && sand_parsed_scenario_get_path (self->parsed, pieces->pdata[i]) != NULL)
      {
        g_hash_table_add (ids, (gpointer) sand_piece_get_picture_id (pieces->pdata[i]));
        g_hash_table_add (leaving, sand_scenario_edit_get_node (self, pieces->pdata[i]));
      }
  for (guint i = sand_node_get_length (pictures), n_left = i; i-- > 0;)
    {
      const char *id = sand_node_lookup_text (sand_node_get_item (pictures, i), "id");
      g_autofree char *path = g_strdup_printf ("pictures/#%u", i);

      if (id != NULL && g_strcmp0 (id, kept) != 0 && g_hash_table_contains (ids, id)
          && !is_shown (sand_parsed_scenario_lookup (self->parsed, ""), id, leaving))
        sand_yaml_editor_remove (self->yaml_editor, --n_left == 0 && kept == NULL ? "pictures" : path);
    }
}

void
sand_scenario_edit_set_picture (SandScenarioEdit *self, GPtrArray *pieces, const char *name, const char *data)
{
  g_autofree char *id = NULL;
  g_autoptr (SandValue) value = NULL;

  if (pieces->len == 0)
    return;

  id = data != NULL ? ensure_picture (self, name, data) : NULL;
  value = id != NULL ? sand_value_new_text (id) : NULL;
  sand_scenario_edit_set_pieces (
    self, pieces, sand_kind_get_picture_property (sand_get_kind (pieces->pdata[0]))->name, value);
  sand_scenario_edit_drop_pictures (self, pieces, id);
}
