/* Editing a scenario's seats, and keeping them true as its pieces change.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-scenario-edit-private.h"
#include "sand-seating.h"

/* What is about to happen to some pieces. */
typedef struct
{
  SandGame *game;
  GHashTable *pieces; /* their ids */
  GHashTable *formations;
  SandValue *group; /* their new one, or NULL if they are leaving their side or formation */
} Change;

static SandValue *
get_seats (SandScenarioEdit *self)
{
  return sand_get (sand_game_get_entity (self->game, SAND_SCOPE_SCENARIO), KEY_SEATS);
}

static SandNode *
new_record (const SandValue *record)
{
  SandNode *node = sand_node_new_mapping ();

  for (const SandProperty *field = sand_seat_fields; field->name != NULL; field++)
    {
      SandValue *value = sand_value_get_field (record, sand_key_named (field->name));

      if (value != NULL && (field->type != SAND_VALUE_LIST || sand_value_get_length (value) > 0))
        sand_node_insert (node, field->name, sand_value_to_node (value));
    }

  return node;
}

/* Only the seats that differ are written again, so that the author's comments among the rest are kept. */
void
sand_scenario_edit_set_seats (SandScenarioEdit *self, const SandValue *seating)
{
  SandValue *seats = get_seats (self);
  SandNode *written = sand_parsed_scenario_lookup (self->parsed, "seats");
  guint n_written =
    written != NULL && written->type == SAND_NODE_SEQUENCE ? sand_value_get_length (seats) : 0;

  if (sand_value_equal (seats, seating))
    return;
  if (n_written == 0 && written != NULL)
    sand_yaml_editor_remove (self->yaml_editor, "seats");

  for (guint i = n_written; i-- > 0;)
    {
      g_autofree char *path = g_strdup_printf ("seats/#%u", i);

      if (i >= sand_value_get_length (seating))
        sand_yaml_editor_remove (self->yaml_editor, path);
      else if (!sand_value_equal (sand_value_get_item (seats, i), sand_value_get_item (seating, i)))
        sand_yaml_editor_set (self->yaml_editor, path, new_record (sand_value_get_item (seating, i)));
    }
  for (guint i = n_written; i < sand_value_get_length (seating); i++)
    sand_scenario_edit_append (self, "seats", new_record (sand_value_get_item (seating, i)));
}

void
sand_scenario_edit_add_seat (SandScenarioEdit *self, SandSide *side)
{
  g_autofree char *id = sand_game_dup_free_seat_id (self->game, "player");
  g_autofree char *name = sand_format (N_ ("Player {number}"), sand_value_get_length (get_seats (self)) + 1);
  g_autoptr (SandValue) seating = sand_seating_add (get_seats (self), id, name, side);

  sand_scenario_edit_set_seats (self, seating);
}

static gboolean
changes_all (const Change *change, GPtrArray *members)
{
  for (guint i = 0; members != NULL && i < members->len; i++)
    if (!g_hash_table_contains (change->pieces, sand_get_id (members->pdata[i])))
      return FALSE;

  return members != NULL;
}

/* A formation that is renamed whole keeps its seat, unless it is joining another. */
static SandValue *
follow_group (SandValue *group, const char *side, gpointer data)
{
  const Change *change = data;
  g_autofree char *key = sand_formation_dup_key (side, sand_value_get_text (group));
  g_autofree char *new_key =
    change->group != NULL ? sand_formation_dup_key (side, sand_value_get_text (change->group)) : NULL;

  if (sand_value_equal (group, change->group)
      || !changes_all (change, g_hash_table_lookup (change->formations, key)))
    return sand_value_ref (group);
  if (new_key == NULL || g_hash_table_contains (change->formations, new_key))
    return NULL;

  g_hash_table_insert (change->formations, g_steal_pointer (&new_key), g_ptr_array_new ());
  return sand_value_ref (change->group);
}

static SandValue *
follow_piece (SandValue *text, const char *side, gpointer data)
{
  const Change *change = data;
  SandPiece *piece = sand_game_find_piece (change->game, sand_value_get_text (text));

  return piece != NULL && g_hash_table_contains (change->pieces, sand_get_id (piece)) ? NULL
                                                                                      : sand_value_ref (text);
}

static void
follow (SandScenarioEdit *self, GHashTable *ids, SandSeatingFilter pieces, SandValue *group)
{
  g_autoptr (GHashTable) formations = NULL;
  g_autoptr (SandValue) seating = NULL;

  if (get_seats (self) == NULL)
    return;
  formations = sand_game_dup_formations (self->game);
  seating = sand_seating_filter (get_seats (self), follow_group, pieces,
                                 &(Change){ self->game, ids, formations, group });
  sand_scenario_edit_set_seats (self, seating);
}

void
sand_scenario_edit_unseat (SandScenarioEdit *self, GHashTable *ids)
{
  follow (self, ids, follow_piece, NULL);
}

void
sand_scenario_edit_follow_values (SandScenarioEdit *self,
                                  GPtrArray *pieces,
                                  const char *name,
                                  SandValue *value)
{
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  gboolean side = sand_key_has_name (KEY_SIDE, name);

  if (!side && !sand_key_has_name (KEY_GROUP, name))
    return;

  for (guint i = 0; i < pieces->len; i++)
    if (!sand_value_equal (sand_get (pieces->pdata[i], sand_key_named (name)), value))
      g_hash_table_add (ids, (gpointer) sand_get_id (pieces->pdata[i]));
  follow (self, ids, side ? follow_piece : NULL, side ? NULL : value);
}
