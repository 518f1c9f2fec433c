/* What a scenario remembers of each import: how the sheet was read, and what it gave each piece. Anything
 * there that makes no sense is passed over, since the text may have been edited.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-import-private.h"

static const SandNode *
get_record (SandImport *self, int index)
{
  return index >= 0 ? sand_node_get_item (sand_node_lookup (self->scenario, "imports"), index) : NULL;
}

static const char *
get_text (const SandNode *node)
{
  return sand_node_is_null (node) || node->text == NULL ? "" : node->text;
}

static const char *
get_field (const SandNode *record, const char *key)
{
  return get_text (sand_node_lookup (record, key));
}

guint
sand_import_count_earlier (SandImport *self)
{
  const SandNode *records = sand_node_lookup (self->scenario, "imports");

  return records != NULL && records->type == SAND_NODE_SEQUENCE ? sand_node_get_length (records) : 0;
}

char *
sand_import_describe_earlier (SandImport *self, guint index)
{
  const char *file = get_field (get_record (self, (int) index), "file"),
             *sheet = get_field (get_record (self, (int) index), "sheet");

  return *sheet != '\0' ? g_strdup_printf ("%s (%s)", sheet, file) : g_strdup (file);
}

int
sand_import_get_earlier (SandImport *self)
{
  return self->earlier;
}

void
sand_import_set_earlier (SandImport *self, int index)
{
  self->earlier = index;
}

SandNode *
sand_import_dup_earlier_rows (SandImport *self, int index)
{
  const SandNode *keys = sand_node_lookup (get_record (self, index), "keys"),
                 *rows = sand_node_lookup (get_record (self, index), "rows");
  SandNode *pieces = sand_node_new_mapping ();

  for (guint i = 0; i < sand_node_get_length (rows); i++)
    {
      const SandNode *row = sand_node_get_item (rows, i), *values = sand_node_lookup (row, "gave");
      SandNode *said = sand_node_insert (pieces, get_field (row, "piece"), sand_node_new_mapping ());

      for (guint j = 0; j < MIN (sand_node_get_length (keys), sand_node_get_length (values)); j++)
        if (!sand_node_is_null (sand_node_get_item (values, j)))
          sand_node_insert (said, get_text (sand_node_get_item (keys, j)),
                            sand_import_copy_node (sand_node_get_item (values, j)));
    }
  return pieces;
}

/* Finding it again */

/* "Army v2 (1).xlsx" gives "army". */
static char *
dup_stem (const char *file)
{
  g_autoptr (GRegex) version =
    g_regex_new ("(\\.\\w+$|\\(\\d+\\)|\\d{4}-?\\d\\d-?\\d\\d|(?<![a-z])(v|rev|version)[ .]?\\d+)",
                 G_REGEX_CASELESS, 0, NULL);
  g_autofree char *bare = g_regex_replace_literal (version, file, -1, 0, "", 0, NULL);

  return sand_import_dup_words (bare != NULL ? bare : "");
}

static gboolean
are_related (const char *file, const char *other)
{
  g_autofree char *a = dup_stem (file), *b = dup_stem (other);

  return g_str_has_prefix (a, b) || g_str_has_prefix (b, a);
}

static gboolean
has_most_names (SandImport *self, int index)
{
  g_autoptr (SandNode) rows = sand_import_dup_earlier_rows (self, index);
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  int column = sand_import_get_column (self, self->targets->name);
  guint n_found = 0;

  for (guint i = self->first_row; column >= 0 && i < self->rows->len; i++)
    g_hash_table_add (names, (gpointer) sand_row_get (self->rows->pdata[i], column));
  for (guint i = 0; i < sand_node_get_length (rows); i++)
    n_found += g_hash_table_contains (names, get_field (sand_node_get_item (rows, i), "name"));
  return 2 * n_found > sand_node_get_length (rows);
}

static gboolean
is_for_side (SandImport *self, const SandNode *record, const char *side)
{
  const char *before = get_field (sand_node_lookup (record, "defaults"), "side");

  return side == NULL || *before == '\0'
         || sand_import_find_side (self, side) == sand_import_find_side (self, before);
}

int
sand_import_find_earlier (SandImport *self, const char *file, const char *side)
{
  const char *name = file != NULL ? file : sand_workbook_get_name (self->book);
  const char *sheet = sand_workbook_get_sheet (self->book, self->sheet)->name;
  int found = -1;

  for (int i = 0; name != NULL && self->targets->name != NULL && i < (int) sand_import_count_earlier (self);
       i++)
    {
      const SandNode *record = get_record (self, i);
      gboolean same_file = g_str_equal (get_field (record, "file"), name);
      gboolean same_sheet = g_str_equal (get_field (record, "sheet"), sheet);

      if (!is_for_side (self, record, side)
          || (!same_sheet && sand_workbook_find_sheet (self->book, get_field (record, "sheet"), NULL) >= 0))
        continue;
      if (same_file && (same_sheet || file != NULL))
        return i;
      if (file == NULL && are_related (get_field (record, "file"), name) && has_most_names (self, i))
        found = i;
    }
  return found;
}

int
sand_import_find_fresh_sheet (SandImport *self)
{
  for (guint i = 0; i < sand_workbook_get_n_sheets (self->book); i++)
    {
      const SandWorksheet *sheet = sand_workbook_get_sheet (self->book, i);
      gboolean fresh = !sheet->hidden && i != self->sheet;
      guint n_known;

      for (int j = 0; fresh && j < (int) sand_import_count_earlier (self); j++)
        fresh = !g_str_equal (get_field (get_record (self, j), "sheet"), sheet->name);
      if (fresh && sand_import_find_header (self, sheet->rows, &n_known) > 0 && n_known >= 2)
        return (int) i;
    }
  return -1;
}

int
sand_import_find_next_sheet (SandImport *self)
{
  for (guint i = self->sheet + 1; self->earlier >= 0 && i < sand_workbook_get_n_sheets (self->book); i++)
    for (int j = 0; j < (int) sand_import_count_earlier (self); j++)
      if (g_str_equal (get_field (get_record (self, j), "sheet"),
                       sand_workbook_get_sheet (self->book, i)->name)
          && are_related (get_field (get_record (self, j), "file"),
                          get_field (get_record (self, self->earlier), "file")))
        return (int) i;

  return self->earlier < 0 ? sand_import_find_fresh_sheet (self) : -1;
}

static void
recall_words (GHashTable *table, const SandNode *mapping)
{
  for (guint i = 0;
       mapping != NULL && mapping->type == SAND_NODE_MAPPING && i < sand_node_get_length (mapping); i++)
    g_hash_table_insert (table, g_strdup (get_text (sand_node_get_key (mapping, i))),
                         g_strdup (get_text (sand_node_get_item (mapping, i))));
}

void
sand_import_recall (SandImport *self)
{
  const SandNode *record = get_record (self, self->earlier), *columns = sand_node_lookup (record, "columns");
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  if (record == NULL)
    return;
  for (guint i = 0; i < sand_node_get_length (columns); i++)
    {
      const SandNode *pair = sand_node_get_item (columns, i);
      const char *heading = sand_node_get_length (pair) == 2 ? get_text (sand_node_get_item (pair, 0)) : "";
      const char *target = *heading != '\0' ? get_text (sand_node_get_item (pair, 1)) : "";
      guint column;

      if (g_ptr_array_find_with_equal_func (self->headings, heading, g_str_equal, &column)
          && g_hash_table_add (seen, GUINT_TO_POINTER (column)))
        sand_import_set_target (self, column,
                                *target != '\0' ? sand_import_find_target (self, target, NULL) : NULL);
    }
  recall_words (self->meanings, sand_node_lookup (record, "words"));
  recall_words (self->defaults, sand_node_lookup (record, "defaults"));
  sand_number_parse (get_field (record, "men-per-figure"), &self->men_per_figure, NULL);
  self->kinds_from_names = g_str_equal (get_field (record, "kinds-from-names"), "true");
  sand_import_recall_mends (self, record);
}

/* Writing it */

static void
insert_words (SandNode *record, const char *key, GHashTable *table)
{
  g_autoptr (GList) words = g_list_sort (g_hash_table_get_keys (table), (GCompareFunc) strcmp);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (SandNode) mapping = sand_node_new_mapping ();

  /* Two spellings of one key would not be read back. */
  for (const GList *word = words; word != NULL; word = word->next)
    if (g_hash_table_lookup (table, word->data) != NULL
        && g_hash_table_add (seen, sand_word_normalize (word->data)))
      sand_node_insert (mapping, word->data, sand_node_new_text (g_hash_table_lookup (table, word->data)));
  if (sand_node_get_length (mapping) > 0)
    sand_node_insert (record, key, g_steal_pointer (&mapping));
}

static SandNode *
new_columns (SandImport *self)
{
  SandNode *columns = sand_node_new_sequence ();

  for (guint i = 0; i < self->columns->len; i++)
    {
      const SandProperty *target = self->columns->pdata[i];
      SandNode *pair = sand_node_append (columns, sand_node_new_sequence ());

      sand_node_append (pair, sand_node_new_text (self->headings->pdata[i]));
      sand_node_append (pair, sand_node_new_text (target != NULL ? target->name : NULL));
    }
  return columns;
}

/* @keys gains any that are new. */
static void
append_row (SandNode *rows, SandNode *keys, const char *id, const SandNode *said)
{
  SandNode *row = sand_node_append (rows, sand_node_new_mapping ()), *values;

  for (guint i = 0; i < sand_node_get_length (said); i++)
    {
      guint known = 0;

      while (known < sand_node_get_length (keys)
             && !g_str_equal (sand_node_get_item (keys, known)->text, sand_node_get_key (said, i)->text))
        known++;
      if (known == sand_node_get_length (keys))
        sand_node_append (keys, sand_node_new_text (sand_node_get_key (said, i)->text));
    }
  sand_node_insert (row, "piece", sand_node_new_text (id));
  values = sand_node_insert (row, "gave", sand_node_new_sequence ());
  for (guint i = 0; i < sand_node_get_length (keys); i++)
    sand_node_append (values,
                      sand_import_copy_node (sand_node_lookup (said, sand_node_get_item (keys, i)->text)));
}

static void
insert_rows (SandNode *record, SandImportResult *result, GPtrArray *earlier)
{
  SandNode *keys = sand_node_insert (record, "keys", sand_node_new_sequence ());
  SandNode *rows = sand_node_insert (record, "rows", sand_node_new_sequence ());

  for (guint i = 0; i < result->rows->len; i++)
    {
      const SandImportEntry *entry = result->rows->pdata[i];

      if (entry->row.piece != NULL)
        append_row (rows, keys, sand_node_lookup_text (entry->row.piece, "id"), entry->said);
      else if (entry->earlier != NULL)
        append_row (rows, keys, entry->earlier->id, entry->earlier->said);
    }
  for (guint i = 0; i < earlier->len; i++)
    {
      const SandEarlierPiece *piece = earlier->pdata[i];

      if (!piece->matched && !result->removes)
        append_row (rows, keys, piece->id, piece->said);
    }
}

SandNode *
sand_import_dup_record (SandImport *self, SandImportResult *result, GPtrArray *earlier)
{
  const char *file = sand_workbook_get_name (self->book),
             *sheet = sand_workbook_get_sheet (self->book, self->sheet)->name;
  g_autoptr (SandNode) mends = sand_import_dup_mends (self);
  SandNode *record;

  if (file == NULL && self->earlier < 0)
    return NULL;
  record = sand_node_new_mapping ();
  sand_node_insert (
    record, "file",
    sand_node_new_text (file != NULL ? file : get_field (get_record (self, self->earlier), "file")));
  if (file == NULL)
    sheet = get_field (get_record (self, self->earlier), "sheet");
  if (*sheet != '\0')
    sand_node_insert (record, "sheet", sand_node_new_text (sheet));
  if (sand_import_counts_men (self))
    sand_node_insert (record, "men-per-figure", sand_node_new_number (self->men_per_figure));
  if (self->kinds_from_names)
    sand_node_insert (record, "kinds-from-names", sand_node_new_boolean (TRUE));
  sand_node_insert (record, "columns", new_columns (self));
  insert_words (record, "words", self->meanings);
  insert_words (record, "defaults", self->defaults);
  if (sand_node_get_length (mends) > 0)
    sand_node_insert (record, "mends", g_steal_pointer (&mends));
  insert_rows (record, result, earlier);
  return record;
}
