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
}
