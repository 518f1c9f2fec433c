/* Telling the rows of units from headings, titles, totals and footnotes.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-import-private.h"

#define ROWS_SUMMED 200

typedef struct
{
  SandImport *import;
  SandImportResult *result;
  int name, kind, strength; /* columns, or -1 */
  gboolean is_list;         /* most rows have a name and no more */
  gboolean has_kinds;       /* most rows give one */
} Sorter;

static SandImportEntry *
get_entry (const Sorter *sorter, guint index)
{
  return index < sorter->result->rows->len ? sorter->result->rows->pdata[index] : NULL;
}

static guint
count_cells (const SandImportEntry *entry)
{
  guint count = 0;

  for (guint column = 0; column < entry->cells->len; column++)
    count += *sand_import_entry_get (entry, (int) column) != '\0';
  return count;
}

static gboolean
lacks (const SandImportEntry *entry, int column)
{
  return *sand_import_entry_get (entry, column) == '\0';
}

static gboolean
repeats_header (SandImport *import, const SandRow *row)
{
  guint n_same = 0;

  for (guint column = 0; column < MIN (row->cells->len, import->headings->len); column++)
    if (*sand_row_get (row, column) == '\0')
      continue;
    else if (g_ascii_strcasecmp (sand_row_get (row, column), import->headings->pdata[column]) == 0
             || g_ascii_strcasecmp (sand_row_get (row, column), sand_row_get (import->header, column)) == 0)
      n_same++;
    else
      return FALSE;

  return n_same >= MIN (import->header->cells->len, 2);
}

static gboolean
read_strength (const Sorter *sorter, const SandImportEntry *entry, double *strength)
{
  gboolean marked;

  return sand_import_parse_number (sand_import_entry_get (entry, sorter->strength), TRUE, strength, &marked);
}

static gboolean
is_total (const Sorter *sorter, const SandImportEntry *entry)
{
  guint n_numbers = 0, n_words = 0;
  gboolean says_so = FALSE, marked;
  double number;

  for (int column = 0; column < (int) entry->cells->len; column++)
    {
      const char *cell = sand_import_entry_get (entry, column);
      const SandProperty *target = sand_import_get_target (sorter->import, column);
      gboolean names = column == sorter->name || lacks (entry, sorter->name);

      if (sand_import_is_nothing (cell))
        continue;
      if (sand_import_parse_number (cell, TRUE, &number, &marked) && column != sorter->name)
        n_numbers++;
      else if (names && sand_import_is_total (cell))
        says_so = TRUE;
      else
        n_words += target != sorter->import->targets->group && target != sorter->import->targets->side;
    }
  if (says_so)
    return lacks (entry, sorter->kind) || lacks (entry, sorter->name);
  return n_numbers > 0 && n_words == 0 && sorter->name >= 0
         && lacks (entry, sand_import_get_column (sorter->import, sorter->import->targets->name_end));
}

/* Whether its strength is that of the units below it, added up. */
static gboolean
sums_rows_below (const Sorter *sorter, guint index, double total)
{
  double sum = 0, strength;

  for (guint i = index + 1; i < index + ROWS_SUMMED && get_entry (sorter, i) != NULL && sum < total; i++)
    if (read_strength (sorter, get_entry (sorter, i), &strength)
        && sand_import_get_rank (sand_import_entry_get (get_entry (sorter, i), sorter->name)) == 0)
      {
        sum += strength;
        if (sum == total)
          return i > index + 1;
      }
  return FALSE;
}

static gboolean
overhangs_next (const Sorter *sorter, guint index)
{
  const SandImportEntry *entry = get_entry (sorter, index), *next = get_entry (sorter, index + 1);

  return next != NULL && sorter->name >= 0
         && sand_row_get_cell (next->row.source, sorter->name)->indent
              > sand_row_get_cell (entry->row.source, sorter->name)->indent;
}

/* In a list of names, "Rifle Brigade" is a unit and "2nd Brigade" a formation. */
static gboolean
heads_list (const Sorter *sorter, guint index)
{
  const SandImportEntry *entry = get_entry (sorter, index),
                        *above = index > 0 ? get_entry (sorter, index - 1) : NULL;
  const char *title = entry->row.title;

  return g_str_has_suffix (title, ":") || overhangs_next (sorter, index)
         || (sand_import_get_rank (title) > 0
             && (above == NULL || above->row.role != SAND_ROW_PIECE
                 || above->row.source->line + 1 < entry->row.source->line || g_ascii_isdigit (*title)));
}

/* A heading may have its commander or its total beside it. */
static gboolean
is_heading (const Sorter *sorter, guint index)
{
  const SandImportEntry *entry = get_entry (sorter, index);
  const SandTargets *targets = sorter->import->targets;
  double strength;
  gboolean counted = read_strength (sorter, entry, &strength), named;

  if (!lacks (entry, sorter->kind) && !(count_cells (entry) == 1 && lacks (entry, sorter->name)))
    return FALSE;
  if (sorter->name >= 0 && lacks (entry, sorter->name))
    return !counted && lacks (entry, sand_import_get_column (sorter->import, targets->name_end));
  if (count_cells (entry) == 1)
    return !sorter->is_list || heads_list (sorter, index);

  named = sand_import_get_rank (entry->row.title) > 0;
  if (counted)
    return ((named || overhangs_next (sorter, index))
            && (sorter->has_kinds || sums_rows_below (sorter, index, strength)))
           || (named && overhangs_next (sorter, index));
  return (overhangs_next (sorter, index) && sand_import_find_arm (sorter->import, entry->row.title) == NULL)
         || (named && (sorter->has_kinds || sorter->strength >= 0 || overhangs_next (sorter, index)));
}

static gboolean
is_footnote (const SandImportEntry *entry)
{
  return count_cells (entry) == 1
         && g_regex_match_simple ("^([*†‡^¹²³]|(notes?|sources?|n\\.?b\\.?) ?:)", entry->row.title,
                                  G_REGEX_CASELESS, 0);
}

/* A merged cell shares its text with the row above. */
static gboolean
is_merged (const Sorter *sorter, guint index, int column)
{
  return index > 0 && column >= 0 && !lacks (get_entry (sorter, index), column)
         && sand_row_get (get_entry (sorter, index)->row.source, column)
              == sand_row_get (get_entry (sorter, index - 1)->row.source, column);
}

/* A unit may be given two rows, for its remarks. A regiment over its battalions has a strength for each. */
static gboolean
continues_unit (const Sorter *sorter, guint index)
{
  const int columns[] = { sorter->kind, sorter->strength,
                          sand_import_get_column (sorter->import, sorter->import->targets->name_end) };

  for (gsize i = 0; i < G_N_ELEMENTS (columns); i++)
    if (!lacks (get_entry (sorter, index), columns[i]) && !is_merged (sorter, index, columns[i]))
      return FALSE;

  return is_merged (sorter, index, sorter->name);
}

static SandRowRole
leave_out (const Sorter *sorter, const SandImportEntry *entry, char *reason)
{
  sand_import_warn (sorter->result, entry, 0, reason);
  return SAND_ROW_LEFT_OUT;
}

/* The first formation's heading may stand over the header, which each later one then repeats. */
static gboolean
heads_header (const Sorter *sorter, guint index)
{
  for (guint i = index; i < sorter->import->header_row; i++)
    {
      const SandImportEntry *entry = get_entry (sorter, i);
      guint rank = sand_import_get_rank (entry->row.title);

      if (sand_import_find_side (sorter->import, entry->row.title) == NULL
          && (rank == 0 || rank == SAND_RANK_ARMY || count_cells (entry) > 2))
        return FALSE;
    }
  return TRUE;
}

static SandRowRole
decide (const Sorter *sorter, guint index)
{
  const SandImportEntry *entry = get_entry (sorter, index);
  const char *title = entry->row.title;

  if (index < sorter->import->header_row)
    return index + ROWS_SUMMED > sorter->import->header_row && heads_header (sorter, index)
             ? SAND_ROW_FORMATION
             : leave_out (
               sorter, entry,
               sand_format (N_ ("“{cell}” is above the header, so its row is not imported."), title));
  if (sorter->import->header != NULL && repeats_header (sorter->import, entry->row.source))
    return leave_out (sorter, entry, g_strdup (_ ("This row repeats the header, so it is not imported.")));
  if (count_cells (entry) == 0 || is_total (sorter, entry))
    return leave_out (sorter, entry,
                      sand_format (N_ ("“{cell}” looks like a total, so its row is not imported."), title));
  if (continues_unit (sorter, index))
    return leave_out (
      sorter, entry,
      sand_format (N_ ("“{cell}” is merged with the row above, so this row is not imported."), title));
  if (is_footnote (entry))
    return leave_out (sorter, entry,
                      sand_format (N_ ("“{cell}” looks like a footnote, so it is not imported."), title));
  if (sand_import_is_nothing (title) && sand_import_is_nothing (sand_import_entry_get (entry, sorter->kind)))
    return leave_out (sorter, entry, g_strdup (_ ("This row names no unit, so it is not imported.")));
  return is_heading (sorter, index) ? SAND_ROW_FORMATION : SAND_ROW_PIECE;
}

static void
survey (Sorter *sorter)
{
  guint n_rows = 0, n_lone = 0, n_kinds = 0;

  for (guint i = sorter->import->header_row; i < sorter->result->rows->len; i++)
    {
      const SandImportEntry *entry = get_entry (sorter, i);

      if (lacks (entry, sorter->kind) && sand_import_get_rank (entry->row.title) > 0)
        continue;
      n_rows++;
      n_lone += count_cells (entry) == 1;
      n_kinds += !lacks (entry, sorter->kind);
    }
  sorter->is_list = 2 * n_lone > n_rows && sorter->kind < 0 && sorter->strength < 0;
  sorter->has_kinds = n_kinds > 0 && 2 * n_kinds >= n_rows;
}

void
sand_import_decide_roles (SandImport *self, SandImportResult *result)
{
  Sorter sorter = { self,
                    result,
                    sand_import_get_column (self, self->targets->name),
                    sand_import_get_column (self, &self->targets->kind),
                    sand_import_get_column (self, sand_import_counts_men (self) ? self->targets->men
                                                                                : self->targets->figures),
                    .is_list = FALSE };

  survey (&sorter);
  for (guint i = 0; i < result->rows->len; i++)
    {
      SandImportEntry *entry = get_entry (&sorter, i);

      entry->row.role =
        GPOINTER_TO_UINT (g_hash_table_lookup (self->roles, GUINT_TO_POINTER (entry->row.source->line)));
      if (entry->row.role == SAND_ROW_UNDECIDED)
        entry->row.role = decide (&sorter, i);
    }
}
