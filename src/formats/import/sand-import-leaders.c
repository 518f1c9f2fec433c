/* Leaders for the formations that have none, since an order of battle seldom gives a brigadier a row.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-import-private.h"
#include "sand-seating.h"

static gboolean
is_leader (const SandKind *kind)
{
  return kind != NULL && sand_kind_get_info (kind)->symbol == SAND_SYMBOL_LEADER;
}

static const SandKind *
find_leader_kind (SandSchema *schema)
{
  GPtrArray *kinds = sand_schema_get_kinds (schema);

  for (guint i = 0; i < kinds->len; i++)
    if (is_leader (kinds->pdata[i]))
      return kinds->pdata[i];

  return NULL;
}

/* NULL if @piece is of no side's formation. */
static char *
dup_formation (const SandNode *piece)
{
  const char *side = sand_node_lookup_text (piece, "side"), *group = sand_node_lookup_text (piece, "group");

  return side != NULL && group != NULL ? sand_formation_dup_key (side, group) : NULL;
}

/* Adds the formation of each leader at or below @node to @led, and every id to @ids. */
static void
survey (SandSchema *schema, const SandNode *node, GHashTable *led, GHashTable *ids)
{
  const char *kind = sand_node_lookup_text (node, "kind"), *id = sand_node_lookup_text (node, "id");
  g_autofree char *formation = kind != NULL ? dup_formation (node) : NULL;

  if (id != NULL && !g_hash_table_contains (ids, id))
    g_hash_table_insert (ids, g_strdup (id), NULL);
  if (formation != NULL && is_leader (sand_schema_lookup_kind (schema, kind)))
    g_hash_table_add (led, g_steal_pointer (&formation));
  for (guint i = 0; i < sand_node_get_length (node); i++)
    survey (schema, sand_node_get_item (node, i), led, ids);
}

static SandNode *
new_leader (const SandKind *kind, const SandNode *unit, GHashTable *ids)
{
  const char *group = sand_node_lookup_text (unit, "group");
  g_autofree char *name = g_strjoin (", ", _ (sand_kind_get_info (kind)->label), group, NULL);
  SandNode *leader = sand_node_new_mapping ();

  sand_node_insert (leader, "id", sand_node_new_text (sand_id_claim (ids, name)));
  sand_node_insert (leader, "kind", sand_node_new_text (sand_kind_get_name (kind)));
  sand_node_insert (leader, "name", sand_node_new_text (name));
  sand_node_insert (leader, "group", sand_node_new_text (group));
  sand_node_insert (leader, "side", sand_node_new_text (sand_node_lookup_text (unit, "side")));
  return leader;
}

void
sand_import_find_leaders (SandImport *self, SandImportResult *result)
{
  SandSchema *schema = sand_game_get_schema (self->game);
  const SandKind *kind = find_leader_kind (schema);
  g_autoptr (GHashTable) led = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) ids = sand_game_dup_ids (self->game);

  if (kind == NULL)
    return;
  survey (schema, sand_node_lookup (self->scenario, "pieces"), led, ids);
  survey (schema, sand_node_lookup (self->scenario, "events"), led, ids);
  for (guint i = 0; i < result->rows->len; i++)
    survey (schema, ((SandImportRow *) result->rows->pdata[i])->piece, led, ids);

  for (guint i = 0; i < result->rows->len; i++)
    {
      SandImportRow *row = result->rows->pdata[i];
      gboolean arrives_later = row->path != NULL && g_str_has_prefix (row->path, "events/");
      char *formation = arrives_later ? NULL : dup_formation (row->piece);

      if (formation == NULL || !g_hash_table_add (led, formation))
        continue;
      result->n_unled++;
      if (self->adds_leaders)
        row->leader = new_leader (kind, row->piece, ids);
    }
  result->n_leaders = self->adds_leaders ? result->n_unled : 0;
}
