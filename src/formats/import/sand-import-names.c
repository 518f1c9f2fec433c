/* The names of units, formations and players. Any text will do for one, so a slip would quietly make a new
 * brigade.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-import-private.h"

static char *
dup_spelling (const char *cell)
{
  g_autofree char *plain = g_utf8_normalize (cell, -1, G_NORMALIZE_ALL);
  char *folded = g_utf8_casefold (plain != NULL ? plain : "", -1), *end = folded;

  for (const char *p = folded; *p != '\0'; p++)
    if (!g_ascii_isspace (*p) && (*p != '.' || g_ascii_isdigit (p[1])))
      *end++ = *p;
  *end = '\0';
  return folded;
}

/* @spellings has the first way that each name in the column was written. */
static void
respell (SandImportResult *result, SandImportEntry *entry, int column, GHashTable *spellings)
{
  const char *cell = sand_import_entry_get (entry, column);
  g_autofree char *spelling = dup_spelling (cell);
  const char *first = g_hash_table_lookup (spellings, spelling);

  if (first == NULL)
    g_hash_table_insert (spellings, g_steal_pointer (&spelling), (gpointer) cell);
  else if (!g_str_equal (first, cell))
    {
      entry->cells->pdata[column] = g_string_chunk_insert (result->strings, first);
      sand_import_warn (result, entry, column,
                        sand_format (N_ ("“{cell}” is taken to be the same as “{name}”."), cell, first));
    }
}

static void
check_column (SandImport *self, SandImportResult *result, int column, gboolean shared)
{
  g_autoptr (GHashTable) spellings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < result->rows->len; i++)
    {
      SandImportEntry *entry = result->rows->pdata[i];
      const char *cell = sand_import_entry_get (entry, column);

      if (*cell == '\0' || entry->row.role == SAND_ROW_LEFT_OUT)
        continue;
      if (sand_words_include ("#REF! #N/A #NAME? #VALUE! #DIV/0! #NUM! #NULL! #SPILL!", cell))
        sand_import_warn (
          result, entry, column,
          sand_format (N_ ("“{cell}” under “{heading}” is a formula that failed. Check this name."), cell,
                       sand_import_get_heading (self, column)));
      else if (shared)
        respell (result, entry, column, spellings);
    }
}

void
sand_import_check_names (SandImport *self, SandImportResult *result)
{
  /* A roster with ids is one that Sandtable wrote, whose names are exact. */
  for (guint column = 0; sand_import_get_column (self, self->targets->id) < 0 && column < self->columns->len;
       column++)
    {
      const SandProperty *target = self->columns->pdata[column];

      if (target == self->targets->name || target == self->targets->group || target == self->targets->seat)
        check_column (self, result, (int) column, target != self->targets->name);
    }
}
