/* Turning a game in progress into a scenario.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-arrivals.h"
#include "sand-scenario-edit-private.h"
#include "sand-seating.h"
#include "sand-yaml.h"

/* What the text says of a property, before the rules fill anything in. */
static SandValue *
dup_written (SandScenarioEdit *self, SandAnyEntity original, const SandProperty *property, const char *path)
{
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);
  SandNode *node = sand_parsed_scenario_lookup (self->parsed, path);
  SandPiece *whole = SAND_IS_PIECE (original.base) ? sand_piece_get_whole (original.piece) : NULL;
  gboolean from_whole =
    whole != NULL
    && (property->type == SAND_VALUE_SIDE
        || g_strcmp0 (sand_value_get_text (sand_get (original, sand_key_named (property->name))),
                      sand_get_id (whole))
             == 0);

  if (sand_get_scope (original) == SAND_SCOPE_FIGURES || (node == NULL && from_whole))
    return sand_dup (original, sand_key_named (property->name));
  return node != NULL ? sand_property_read (property, node, NULL, problems)
                      : sand_property_dup_initial (property);
}

/* The two games have a schema each, so their values are compared as they would be typed. */
static gboolean
is_same (const SandValue *a, const SandValue *b)
{
  g_autofree char *first = sand_value_to_text (a), *second = sand_value_to_text (b);

  return g_str_equal (first, second);
}

static void
write_change (SandScenarioEdit *self,
              SandAnyEntity original,
              SandAnyEntity present,
              const SandProperty *property)
{
  g_autofree char *path = NULL;
  g_autoptr (SandValue) written = NULL;
  SandValue *value;

  if (sand_property_is_derived (property)
      || sand_find_property (present, sand_key_named (property->name)) == NULL
      || g_str_equal (property->name, "over")
      || (property->item != NULL && property->item->fields == sand_seat_fields))
    return;
  path = sand_parsed_scenario_dup_path (self->parsed, original, property->name);
  written = dup_written (self, original, property, path);
  value = sand_get (present, sand_key_named (property->name));
  if (is_same (written, value))
    return;
  if (value == NULL && sand_parsed_scenario_lookup (self->parsed, path) == NULL)
    sand_yaml_editor_set (self->yaml_editor, path, sand_node_new_null ());
  else
    sand_scenario_edit_set (self, path, value);
}

static void
write_changes (SandScenarioEdit *self, SandAnyEntity original, SandAnyEntity present)
{
  for (guint slot = 0; slot < sand_kind_get_n_properties (sand_get_kind (original)); slot++)
    write_change (self, original, present, sand_kind_get_property (sand_get_kind (original), slot));
}

static SandNode *
new_piece (SandPiece *piece)
{
  const SandKind *kind = sand_get_kind (piece);
  SandNode *node = sand_node_new_mapping ();

  sand_node_insert (node, "id", sand_node_new_text (sand_get_id (piece)));
  sand_node_insert (node, "kind", sand_node_new_text (sand_kind_get_name (kind)));
  for (guint slot = 0; slot < sand_kind_get_n_properties (kind); slot++)
    {
      SandValue *value = sand_entity_get_slot (SAND_ENTITY (piece), slot);

      if (value != NULL && !sand_value_equal (value, sand_kind_get_initial (kind, slot)))
        sand_node_insert (node, sand_kind_get_property (kind, slot)->name, sand_value_to_node (value));
    }
  return node;
}

/* Whether a piece of the scenario is still in @game, and can stay where it is in the text. */
static gboolean
stays (SandScenarioEdit *self, SandPiece *original, SandGame *game)
{
  SandPiece *present = original != NULL ? sand_game_lookup_piece (game, sand_get_id (original)) : NULL;

  return present != NULL && sand_parsed_scenario_get_path (self->parsed, original) != NULL
         && sand_is_kind (present, sand_kind_get_key (sand_get_kind (original)))
         && (sand_piece_get_whole (original) == NULL || stays (self, sand_piece_get_whole (original), game));
}

/* One property of each piece at a time, since a second edit to a piece would have the text read again. */
static void
update_pieces (SandScenarioEdit *self, SandGame *game, GPtrArray *last_first)
{
  guint n_slots = 0;

  for (guint i = 0; i < last_first->len; i++)
    {
      g_autofree char *path = sand_parsed_scenario_dup_path (self->parsed, last_first->pdata[i], "id");

      sand_yaml_editor_set (self->yaml_editor, path, sand_node_new_text (sand_get_id (last_first->pdata[i])));
      n_slots = MAX (n_slots, sand_kind_get_n_properties (sand_get_kind (last_first->pdata[i])));
    }
  for (guint slot = 0; slot < n_slots; slot++)
    for (guint i = 0; i < last_first->len; i++)
      {
        SandPiece *original = last_first->pdata[i];

        if (slot < sand_kind_get_n_properties (sand_get_kind (original)))
          write_change (self, original, sand_game_lookup_piece (game, sand_get_id (original)),
                        sand_kind_get_property (sand_get_kind (original), slot));
      }
}

static void
write_pieces (SandScenarioEdit *self, SandGame *game)
{
  g_autoptr (GPtrArray) staying = g_ptr_array_new (), leaving = g_ptr_array_new ();
  SandNode *arrivals = sand_node_new_sequence ();

  for (guint i = sand_game_get_n_pieces (self->game); i-- > 0;)
    {
      SandPiece *original = sand_game_get_piece (self->game, i);

      if (sand_parsed_scenario_get_path (self->parsed, original) != NULL)
        g_ptr_array_add (stays (self, original, game) ? staying : leaving, original);
    }
  update_pieces (self, game, staying);
  for (guint i = 0; i < leaving->len; i++)
    sand_yaml_editor_remove (self->yaml_editor,
                             sand_parsed_scenario_get_path (self->parsed, leaving->pdata[i]));
  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *piece = sand_game_get_piece (game, i);

      if (!stays (self, sand_game_lookup_piece (self->game, sand_get_id (piece)), game))
        sand_node_append (arrivals, new_piece (piece));
    }
  sand_yaml_editor_insert (self->yaml_editor, "pieces", G_MAXUINT, arrivals);
}

/* The seats may list pieces that have gone, and those that have yet to arrive. */
static void
write_seats (SandScenarioEdit *self, SandGame *game)
{
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);
  g_autoptr (SandArrivals) arrivals = sand_arrivals_new (view);
  g_autoptr (SandValue) seating = sand_seating_tidy (
    sand_game_get_seating (game), arrivals->view != NULL ? sand_view_get_game (arrivals->view) : game);

  if (sand_game_get_seating (game) != NULL)
    sand_scenario_edit_set_seats (self, seating);
}

/* An event that has happened would happen again, or bring pieces that are already there. */
static void
drop_past_events (SandScenarioEdit *self, SandGame *game)
{
  SandValue *past = sand_get (game, KEY_EVENTS_PAST);

  for (guint number =
         sand_value_get_length (sand_get (sand_game_get_entity (game, SAND_SCOPE_SCENARIO), KEY_EVENTS));
       number > 0; number--)
    for (guint i = 0; i < sand_value_get_length (past); i++)
      {
        g_autofree char *path = g_strdup_printf ("events/#%u", number - 1);

        if (sand_value_get_int (sand_value_get_item (past, i)) == (int) number)
          sand_yaml_editor_remove (self->yaml_editor, path);
      }
}

char *
sand_game_dup_source (SandGame *game, const char *source, GError **error)
{
  SandEntity *description = sand_game_get_entity (game, SAND_SCOPE_SCENARIO);
  g_autoptr (SandYamlEditor) yaml_editor = sand_yaml_editor_new (source != NULL ? source : "");
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);
  g_autoptr (SandNode) root = sand_yaml_parse (source != NULL ? source : "", problems);

  if (sand_has (description, KEY_RULE_SET) && sand_node_lookup_text (root, "rule-set") != NULL)
    sand_yaml_editor_set (yaml_editor, "rule-set", sand_value_to_node (sand_get (description, KEY_RULE_SET)));

  return g_strdup (sand_yaml_editor_get_text (yaml_editor, error));
}

char *
sand_game_dup_scenario_text (SandGame *game, const char *source, GError **error)
{
  g_autofree char *whole = sand_game_dup_source (game, source, error);
  g_autoptr (SandParsedScenario) parsed = whole != NULL ? sand_parsed_scenario_new (NULL, whole, NULL) : NULL;
  g_autoptr (SandScenarioEdit) edit = NULL;

  if (parsed == NULL || !sand_problems_propagate (sand_parsed_scenario_get_problems (parsed), error))
    return NULL;
  edit = sand_scenario_edit_new (parsed);
  write_pieces (edit, game);
  for (guint i = 0; i < MIN (sand_game_get_n_sides (game), sand_game_get_n_sides (edit->game)); i++)
    write_changes (edit, sand_game_get_side (edit->game, i), sand_game_get_side (game, i));
  for (int scope = SAND_SCOPE_GAME; scope <= SAND_SCOPE_FIGURES; scope++)
    write_changes (edit, sand_game_get_entity (edit->game, scope), sand_game_get_entity (game, scope));
  write_seats (edit, game);
  drop_past_events (edit, game);
  sand_yaml_editor_remove (edit->yaml_editor, "game/events-past");
  return g_strdup (sand_yaml_editor_get_text (edit->yaml_editor, error));
}
