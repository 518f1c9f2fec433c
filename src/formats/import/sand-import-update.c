/* Bringing the pieces of an earlier import up to date. A value changes only if the sheet has changed it, so
 * what the author has done since is kept.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-import-private.h"

/* What a row and a piece may be known by, from the surest. The side goes with each but the first. */
typedef enum
{
  BY_ID,
  BY_GROUP_AND_NAME,
  BY_NAME,
  BY_NUMBER,
  N_WAYS,
} Way;

typedef struct
{
  const char *id, *side, *group, *name, *number;
} Identity;

static void
free_earlier (gpointer piece)
{
  sand_node_unref (((SandEarlierPiece *) piece)->said);
  g_free (piece);
}

static void
note_written (SandImportResult *result, GHashTable *written, const SandNode *list, const char *path)
{
  for (guint i = 0; i < sand_node_get_length (list); i++)
    {
      const SandNode *node = sand_node_get_item (list, i);
      SandEarlierPiece piece = { sand_node_lookup_text (node, "id"), .written = node };

      if (piece.id == NULL || list->type != SAND_NODE_SEQUENCE)
        continue;
      piece.path = sand_import_keep (result, g_strdup_printf ("%s/#%u", path, i));
      g_hash_table_insert (written, (gpointer) piece.id, g_memdup2 (&piece, sizeof piece));
    }
}

/* Every piece that has an id, by that, whether it is on the table or is a reinforcement. */
static GHashTable *
dup_written (SandImport *self, SandImportResult *result)
{
  GHashTable *written = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  const SandNode *events = sand_node_lookup (self->scenario, "events");

  note_written (result, written, sand_node_lookup (self->scenario, "pieces"), "pieces");
  for (guint i = 0; i < sand_node_get_length (events); i++)
    {
      g_autofree char *path = g_strdup_printf ("events/#%u/bring", i);

      note_written (result, written, sand_node_lookup (sand_node_get_item (events, i), "bring"), path);
    }
  return written;
}

/* NULL if it cannot be known that way. */
static char *
dup_key (const Identity *identity, Way way)
{
  const char *own = way == BY_ID ? identity->id : way == BY_NUMBER ? identity->number : identity->name;
  const char *side = way != BY_ID && identity->side != NULL ? identity->side : "";
  const char *group = way == BY_GROUP_AND_NAME && identity->group != NULL ? identity->group : "";
  g_autofree char *key = g_strjoin ("\n", side, group, own != NULL ? own : "", NULL);

  return way == BY_GROUP_AND_NAME || (own != NULL && *own != '\0') ? g_utf8_casefold (key, -1) : NULL;
}

static char *
dup_earlier_key (SandImport *self, const SandNode *said, Way way)
{
  return dup_key (&(Identity){ sand_node_lookup_text (said, "id"), sand_node_lookup_text (said, "side"),
                               sand_node_lookup_text (said, "group"), sand_node_lookup_text (said, "name"),
                               sand_node_lookup_text (said, self->targets->number->name) },
                  way);
}

static char *
dup_entry_key (SandImport *self, const SandImportEntry *entry, Way way)
{
  return dup_key (
    &(Identity){ sand_import_entry_get (entry, sand_import_get_column (self, self->targets->id)),
                 *entry->side != '\0' ? sand_import_find_side (self, entry->side) : NULL, entry->group,
                 entry->name,
                 sand_import_entry_get (entry, sand_import_get_column (self, self->targets->number)) },
    way);
}

/* Namesakes are paired in their order. */
static void
match_by (SandImport *self, SandImportResult *result, GPtrArray *earlier, Way way)
{
  g_autoptr (GHashTable) waiting =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_queue_free);

  for (guint i = 0; i < earlier->len; i++)
    {
      SandEarlierPiece *piece = earlier->pdata[i];
      g_autofree char *key = piece->matched ? NULL : dup_earlier_key (self, piece->said, way);

      if (key != NULL && !g_hash_table_contains (waiting, key))
        g_hash_table_insert (waiting, g_strdup (key), g_queue_new ());
      if (key != NULL)
        g_queue_push_tail (g_hash_table_lookup (waiting, key), piece);
    }
  for (guint i = 0; g_hash_table_size (waiting) > 0 && i < result->rows->len; i++)
    {
      SandImportEntry *entry = result->rows->pdata[i];
      g_autofree char *key =
        entry->row.role == SAND_ROW_PIECE && entry->earlier == NULL ? dup_entry_key (self, entry, way) : NULL;
      GQueue *namesakes = key != NULL ? g_hash_table_lookup (waiting, key) : NULL;

      if (namesakes == NULL || (entry->earlier = g_queue_pop_head (namesakes)) == NULL)
        continue;
      entry->earlier->matched = TRUE;
      entry->row.path = entry->earlier->path;
    }
}

static void
note_numbers (SandImport *self, const SandNode *node, GHashTable *giving_way, GHashTable *numbers)
{
  const char *number = sand_node_lookup_text (node, self->targets->number->name);

  if (number != NULL && !g_hash_table_contains (giving_way, node))
    g_hash_table_add (numbers, g_strdup (number));
  for (guint i = 0; i < sand_node_get_length (node); i++)
    note_numbers (self, sand_node_get_item (node, i), giving_way, numbers);
}

GPtrArray *
sand_import_match (SandImport *self, SandImportResult *result, GHashTable *numbers)
{
  g_autoptr (SandNode) rows = sand_import_dup_earlier_rows (self, self->earlier);
  g_autoptr (GHashTable) written = dup_written (self, result), giving_way = g_hash_table_new (NULL, NULL);
  GPtrArray *earlier = g_ptr_array_new_with_free_func (free_earlier);

  for (guint i = 0; i < sand_node_get_length (rows); i++)
    {
      gpointer piece;

      if (!g_hash_table_steal_extended (written, sand_node_get_key (rows, i)->text, NULL, &piece))
        continue;
      ((SandEarlierPiece *) piece)->said = sand_node_ref (sand_node_get_item (rows, i));
      g_ptr_array_add (earlier, piece);
    }
  for (Way way = 0; way < N_WAYS; way++)
    match_by (self, result, earlier, way);

  for (guint i = 0; i < result->rows->len; i++)
    {
      const SandImportEntry *entry = result->rows->pdata[i];
      const char *name = self->targets->number->name;

      if (entry->earlier != NULL && !entry->row.skipped
          && g_strcmp0 (sand_node_lookup_text (entry->earlier->said, name),
                        sand_node_lookup_text (entry->earlier->written, name))
               == 0)
        g_hash_table_add (giving_way, (gpointer) entry->earlier->written);
    }
  note_numbers (self, sand_node_lookup (self->scenario, "pieces"), giving_way, numbers);
  note_numbers (self, sand_node_lookup (self->scenario, "events"), giving_way, numbers);
  return earlier;
}

static gboolean
are_equal (const SandNode *a, const SandNode *b)
{
  if (sand_node_is_null (a) || sand_node_is_null (b))
    return sand_node_is_null (a) == sand_node_is_null (b);
  if (a->type != b->type || g_strcmp0 (a->text, b->text) != 0
      || sand_node_get_length (a) != sand_node_get_length (b))
    return FALSE;
  for (guint i = 0; a->children != NULL && i < a->children->len; i++)
    if (!are_equal (a->children->pdata[i], b->children->pdata[i]))
      return FALSE;

  return TRUE;
}

/* The sheet's part of the notes is replaced, and the author's stays. */
static SandNode *
new_notes (const char *before, const char *now, const char *written)
{
  g_autoptr (GString) notes = g_string_new (written);

  if (before == NULL || *before == '\0' || g_string_replace (notes, before, now != NULL ? now : "", 1) == 0)
    g_string_append_printf (notes, "%s%s", notes->len > 0 && now != NULL ? "; " : "", now != NULL ? now : "");
  return sand_node_new_text (notes->len > 0 ? notes->str : NULL);
}

static void
compare_value (SandImport *self, SandImportResult *result, SandImportEntry *entry, const char *key)
{
  const SandNode *before = sand_node_lookup (entry->earlier->said, key),
                 *now = sand_node_lookup (entry->said, key);
  const SandNode *written = sand_node_lookup (entry->earlier->written, key);
  gboolean edited = !are_equal (before, written), placing = sand_words_include ("at facing", key);

  if (g_str_equal (key, self->targets->seat->name) && are_equal (before, now))
    entry->row.seat = NULL;
  if (g_str_equal (key, self->targets->seat->name) || g_str_equal (key, "id") || are_equal (now, written))
    return;

  if (g_str_equal (key, "notes"))
    {
      if (!are_equal (before, now))
        sand_node_insert (entry->row.changes, key,
                          new_notes (sand_node_lookup_text (entry->earlier->said, key),
                                     sand_node_lookup_text (entry->said, key),
                                     sand_node_lookup_text (entry->earlier->written, key)));
    }
  else if (are_equal (before, now) && !placing)
    sand_import_warn (
      result, entry, 0,
      sand_format (
        N_ ("“{name}” keeps the “{property}” that you gave it, since the sheet’s has not changed."),
        entry->row.title, key));
  else if (now == NULL ? !edited && !placing && !sand_words_include ("kind side", key) : !(edited && placing))
    {
      sand_node_insert (entry->row.changes, key, sand_import_copy_node (now));
      if (edited && before != NULL)
        sand_import_warn (
          result, entry, 0,
          sand_format (
            N_ ("The sheet has a new “{property}” for “{name}”, which replaces the one that you gave it."),
            key, entry->row.title));
    }
}

/* A piece that becomes another kind cannot keep what only the old one had. */
static void
shed_values (SandImport *self, SandImportResult *result, SandImportEntry *entry)
{
  const char *name = sand_node_lookup_text (entry->row.changes, "kind");
  const SandKind *kind =
    name != NULL ? sand_schema_lookup_kind (sand_game_get_schema (self->game), name) : NULL;

  for (guint i = 0; kind != NULL && i < sand_node_get_length (entry->earlier->written); i++)
    {
      const char *key = sand_node_get_key (entry->earlier->written, i)->text;

      if (sand_words_include ("id kind", key) || sand_kind_find_typed (kind, key) >= 0
          || sand_node_lookup (entry->row.changes, key) != NULL)
        continue;
      sand_node_insert (entry->row.changes, key, sand_node_new_null ());
      sand_import_warn (result, entry, 0,
                        sand_format (N_ ("“{name}” is now of another kind, which has no “{property}”."),
                                     entry->row.title, key));
    }
}

static const char *
get_shown (const SandNode *value)
{
  return sand_node_is_null (value) ? "–" : value->text != NULL ? value->text : "…";
}

/* Such as "Strength: 5 → 9". The notes are too long to quote. */
static char *
describe_changes (SandImport *self, const SandImportEntry *entry)
{
  GString *news = g_string_new (NULL);

  for (guint i = 0; i < sand_node_get_length (entry->row.changes); i++)
    {
      const char *key = sand_node_get_key (entry->row.changes, i)->text;
      const SandProperty *target = sand_import_find_target (self, key, NULL);

      g_string_append_printf (news, "%s%s", i > 0 ? " · " : "", target != NULL ? _ (target->label) : key);
      if (target != self->targets->notes)
        g_string_append_printf (news, ": %s → %s",
                                get_shown (sand_node_lookup (entry->earlier->written, key)),
                                get_shown (sand_node_get_item (entry->row.changes, i)));
    }
  if (entry->row.seat != NULL)
    g_string_append_printf (news, "%s%s → %s", news->len > 0 ? " · " : "", _ (self->targets->seat->label),
                            entry->row.seat);
  return g_string_free (news, FALSE);
}

static void
compare_row (SandImport *self, SandImportResult *result, SandImportEntry *entry)
{
  const SandNode *before = entry->earlier->said;

  entry->row.changes = sand_node_new_mapping ();
  for (guint i = 0; i < sand_node_get_length (entry->said); i++)
    compare_value (self, result, entry, sand_node_get_key (entry->said, i)->text);
  for (guint i = 0; i < sand_node_get_length (before); i++)
    if (sand_node_lookup (entry->said, sand_node_get_key (before, i)->text) == NULL)
      compare_value (self, result, entry, sand_node_get_key (before, i)->text);
  shed_values (self, result, entry);
  if (sand_node_get_length (entry->row.changes) > 0 || entry->row.seat != NULL)
    entry->row.news = sand_import_keep (result, describe_changes (self, entry));
}

void
sand_import_compare (SandImport *self, SandImportResult *result, GPtrArray *earlier)
{
  for (guint i = 0; i < result->rows->len; i++)
    {
      SandImportEntry *entry = result->rows->pdata[i];

      if (entry->earlier != NULL && entry->row.piece != NULL)
        compare_row (self, result, entry);
    }
  for (guint i = 0; i < earlier->len; i++)
    {
      const SandEarlierPiece *piece = earlier->pdata[i];
      const char *name = sand_node_lookup_text (piece->written, "name");
      gboolean removed = self->removes && g_str_has_prefix (piece->path, "pieces/");

      if (piece->matched)
        continue;
      g_ptr_array_add (result->missing, (gpointer) sand_import_keep (result, g_strdup (piece->id)));
      sand_import_warn (
        result, NULL, 0,
        sand_format (removed ? N_ ("“{name}” is no longer in the sheet, and is removed.")
                             : N_ ("“{name}” is no longer in the sheet, and stays in the scenario."),
                     name != NULL ? name : piece->id));
    }
}
