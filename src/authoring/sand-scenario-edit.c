/* Editing a scenario: its values, sides and map.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-scenario-edit-private.h"

SandScenarioEdit *
sand_scenario_edit_new (SandParsedScenario *parsed)
{
  SandScenarioEdit *self = g_new0 (SandScenarioEdit, 1);

  self->parsed = sand_parsed_scenario_ref (parsed);
  self->game = sand_parsed_scenario_get_game (parsed);
  self->yaml_editor = sand_yaml_editor_new (sand_parsed_scenario_get_text (parsed));
  self->added = g_ptr_array_new ();
  return self;
}

void
sand_scenario_edit_free (SandScenarioEdit *self)
{
  g_ptr_array_unref (self->added);
  g_clear_pointer (&self->names, g_hash_table_unref);
  g_clear_pointer (&self->ids, g_hash_table_unref);
  g_clear_pointer (&self->yaml_editor, sand_yaml_editor_free);
  sand_parsed_scenario_unref (self->parsed);
  g_free (self);
}

SandParsedScenario *
sand_scenario_edit_get_parsed (SandScenarioEdit *self)
{
  return self->parsed;
}

SandYamlEditor *
sand_scenario_edit_get_yaml_editor (SandScenarioEdit *self)
{
  return self->yaml_editor;
}

SandYamlEditor *
sand_scenario_edit_steal_yaml_editor (SandScenarioEdit *self)
{
  return g_steal_pointer (&self->yaml_editor);
}

GHashTable *
sand_scenario_edit_get_ids (SandScenarioEdit *self)
{
  if (self->ids == NULL)
    self->ids = sand_game_dup_ids (self->game);
  return self->ids;
}

GPtrArray *
sand_scenario_edit_get_added (SandScenarioEdit *self)
{
  return self->added;
}

SandParsedScenario *
sand_scenario_edit_finish (SandScenarioEdit *self, GError **error)
{
  const char *text = sand_yaml_editor_get_text (self->yaml_editor, error);
  g_autoptr (SandParsedScenario) parsed =
    text != NULL ? sand_parsed_scenario_new (sand_parsed_scenario_get_file (self->parsed), text,
                                             sand_parsed_scenario_get_encoding (self->parsed))
                 : NULL;

  for (guint i = 0; parsed != NULL && sand_parsed_scenario_get_game (parsed) == NULL; i++)
    {
      const SandProblem *problem = sand_problems_get (sand_parsed_scenario_get_problems (parsed), i);

      if (problem->severity == SAND_SEVERITY_ERROR)
        {
          g_set_error_literal (error, SAND_ERROR, SAND_ERROR_INVALID, problem->message);
          return NULL;
        }
    }
  return g_steal_pointer (&parsed);
}

void
sand_scenario_edit_set (SandScenarioEdit *self, const char *path, SandValue *value)
{
  /* A figure that is left out would take its usual value. */
  if (value != NULL || g_str_has_prefix (path, "tables/"))
    sand_yaml_editor_set (self->yaml_editor, path, sand_value_to_node (value));
  else
    sand_yaml_editor_remove (self->yaml_editor, path);
}

void
sand_scenario_edit_append (SandScenarioEdit *self, const char *path, SandNode *item)
{
  SandNode *items = sand_node_new_sequence ();

  sand_node_append (items, item);
  sand_yaml_editor_insert (self->yaml_editor, path, G_MAXUINT, items);
}

static SandNode *
new_point (SandScenarioEdit *self, SandPoint point)
{
  SandPoint place =
    sand_grid_shape_find_place (sand_board_get_shape (sand_game_get_board (self->game)), point);
  g_autoptr (SandValue) value =
    sand_value_new_point ((SandPoint){ round (place.x * 100) / 100, round (place.y * 100) / 100 });

  return sand_value_to_node (value);
}

SandNode *
sand_scenario_edit_new_point (SandScenarioEdit *self, SandPoint point)
{
  return new_point (self, sand_board_snap (sand_game_get_board (self->game), point));
}

SandNode *
sand_scenario_edit_new_points (SandScenarioEdit *self, const SandPoint *points, guint n_points)
{
  SandNode *list = sand_node_new_sequence ();

  for (guint i = 0; i < n_points; i++)
    sand_node_append (list, new_point (self, points[i]));
  return list;
}

void
sand_scenario_edit_set_points (SandScenarioEdit *self,
                               const char *path,
                               const SandPoint *points,
                               guint n_points)
{
  sand_yaml_editor_set (self->yaml_editor, path, sand_scenario_edit_new_points (self, points, n_points));
}

void
sand_scenario_edit_add_side (SandScenarioEdit *self)
{
  SandNode *side = sand_node_new_mapping ();

  sand_node_insert (side, "id",
                    sand_node_new_text (sand_id_claim (sand_scenario_edit_get_ids (self), "side")));
  sand_node_insert (side, "name", sand_node_new_text (_ ("New Side")));
  sand_scenario_edit_append (self, "sides", side);
}

void
sand_scenario_edit_add_terrain (SandScenarioEdit *self,
                                const char *kind,
                                const SandPoint *points,
                                guint n_points)
{
  SandSchema *schema =
    sand_game_get_schema (sand_parsed_scenario_get_game (sand_scenario_edit_get_parsed (self)));
  SandNode *terrain = sand_node_new_mapping ();

  sand_node_insert (terrain, "kind", sand_node_new_text (kind));
  sand_node_insert (terrain, "id",
                    sand_node_new_text (sand_id_claim (sand_scenario_edit_get_ids (self), kind)));
  sand_node_insert (
    terrain,
    sand_terrain_kind_is_line (MAX (sand_schema_find_terrain_kind (schema, kind), 0)) ? "path" : "area",
    sand_scenario_edit_new_points (self, points, n_points));
  sand_scenario_edit_append (self, "map/terrain", terrain);
}
