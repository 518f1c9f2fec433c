/* Remembering what the author did to single rows, so that a revised file does not ask it all again. A row is
 * found by its name, since it may have moved. A correction lapses when the sheet changes its cell, and a skip
 * or a role when the sheet changes any cell of the row.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-import-private.h"

static const SandChoice roles[] = {
  [SAND_ROW_UNDECIDED] = { "undecided" },
  [SAND_ROW_PIECE] = { "unit" },
  [SAND_ROW_FORMATION] = { "heading" },
  [SAND_ROW_LEFT_OUT] = { "left-out" },
  { 0 },
};

/* Its name as the sheet has it, and which of those so named it is. @counts has those above it. */
static char *
dup_key (SandImport *self, const SandRow *row, GHashTable *counts)
{
  int column = sand_import_get_column (self, self->targets->name);
  const char *name = column >= 0 ? sand_row_get (row, column) : "";
  guint count;

  for (guint i = 0; *name == '\0' && i < row->cells->len; i++)
    name = sand_row_get (row, i);
  count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, name)) + 1;
  g_hash_table_insert (counts, (gpointer) name, GUINT_TO_POINTER (count));
  return count > 1 ? g_strdup_printf ("%s #%u", name, count) : g_strdup (name);
}

static char *
dup_whole (const SandRow *row)
{
  GString *whole = g_string_new (NULL);

  for (guint column = 0; column < row->cells->len; column++)
    g_string_append_printf (whole, "%s%s", column > 0 ? "|" : "", sand_row_get (row, column));
  return g_string_free (whole, FALSE);
}

static SandNode *
add_mend (SandNode *mends, const char *key, const char *was)
{
  SandNode *mend = sand_node_append (mends, sand_node_new_mapping ());

  sand_node_insert (mend, "row", sand_node_new_text (key));
  if (*was != '\0')
    sand_node_insert (mend, "was", sand_node_new_text (was));
  return mend;
}

static void
write_row (SandImport *self, const SandRow *row, const char *key, SandNode *mends)
{
  guint role = GPOINTER_TO_UINT (g_hash_table_lookup (self->roles, GUINT_TO_POINTER (row->line)));
  gboolean skipped = sand_import_is_skipped (self, row->line);
  g_autofree char *whole = skipped || role != SAND_ROW_UNDECIDED ? dup_whole (row) : NULL;

  if (whole != NULL)
    sand_node_insert (add_mend (mends, key, whole), "is",
                      sand_node_new_text (skipped ? "skipped" : roles[role].name));
  for (guint column = 0; column < self->columns->len; column++)
    {
      const char *was = sand_row_get (row, column), *now = sand_import_get_cell (self, row, column);
      gboolean noted = g_hash_table_contains (self->noted, sand_import_get_place (row->line, column));
      SandNode *mend = noted || !g_str_equal (was, now) ? add_mend (mends, key, was) : NULL;

      if (mend == NULL)
        continue;
      sand_node_insert (mend, "column", sand_node_new_text (self->headings->pdata[column]));
      if (*now != '\0')
        sand_node_insert (mend, "now", sand_node_new_text (now));
      if (noted)
        sand_node_insert (mend, "is", sand_node_new_text ("note"));
    }
}

SandNode *
sand_import_dup_mends (SandImport *self)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (g_str_hash, g_str_equal);
  SandNode *mends = sand_node_new_sequence ();
  guint n_mends = g_hash_table_size (self->roles) + g_hash_table_size (self->skipped)
                  + g_hash_table_size (self->corrections) + g_hash_table_size (self->noted);

  for (guint i = 0; n_mends > 0 && i < self->rows->len; i++)
    {
      g_autofree char *key = dup_key (self, self->rows->pdata[i], counts);

      write_row (self, self->rows->pdata[i], key, mends);
    }
  return mends;
}

static const char *
get_field (const SandNode *mend, const char *key)
{
  const char *text = sand_node_lookup_text (mend, key);

  return text != NULL ? text : "";
}

/* What has been said of the row this time comes first. */
static gboolean
recall_row (SandImport *self, const SandRow *row, const SandNode *mend)
{
  g_autofree char *whole = dup_whole (row);
  int role = sand_choices_find (roles, get_field (mend, "is"));

  if (!g_str_equal (whole, get_field (mend, "was"))
      || g_hash_table_contains (self->roles, GUINT_TO_POINTER (row->line))
      || g_hash_table_contains (self->skipped, GUINT_TO_POINTER (row->line)))
    return FALSE;
  if (role >= 0)
    sand_import_set_role (self, row->line, role);
  else
    sand_import_set_skipped (self, row->line, TRUE);
  return TRUE;
}

static gboolean
recall_cell (SandImport *self, const SandRow *row, const SandNode *mend)
{
  guint column;

  if (!g_ptr_array_find_with_equal_func (self->headings, get_field (mend, "column"), g_str_equal, &column)
      || !g_str_equal (sand_import_get_cell (self, row, column), get_field (mend, "was")))
    return FALSE;
  sand_import_correct (self, row->line, column, get_field (mend, "now"));
  if (g_str_equal (get_field (mend, "is"), "note"))
    sand_import_keep_as_note (self, row->line, column);
  return TRUE;
}

void
sand_import_recall_mends (SandImport *self, const SandNode *record)
{
  const SandNode *mends = sand_node_lookup (record, "mends");
  g_autoptr (GHashTable) counts = g_hash_table_new (g_str_hash, g_str_equal),
                         mended = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) rows = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; mends != NULL && i < self->rows->len; i++)
    g_hash_table_insert (rows, dup_key (self, self->rows->pdata[i], counts), self->rows->pdata[i]);
  for (guint i = 0; i < sand_node_get_length (mends); i++)
    {
      const SandNode *mend = sand_node_get_item (mends, i);
      SandRow *row = g_hash_table_lookup (rows, get_field (mend, "row"));

      if (row != NULL && (*get_field (mend, "column") != '\0' ? recall_cell : recall_row) (self, row, mend))
        g_hash_table_add (mended, row);
    }
  self->n_recalled = MAX (self->n_recalled, g_hash_table_size (mended));
}
