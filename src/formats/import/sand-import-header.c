/* Finding the headings of a sheet, among its titles and above its rows.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-import-private.h"

#define ROWS_SEARCHED 30
#define COLUMNS_SEARCHED 60

typedef struct
{
  guint n_cells, n_known, n_numbers;
  gboolean has_kind;      /* as a unit's row would */
  gboolean counts_upward; /* its numbers are 1, 2, 3 or the like */
} Survey;

static Survey
survey_row (SandImport *self, const SandRow *row)
{
  Survey survey = { .counts_upward = TRUE };
  double number, last = 0;

  for (guint i = 0; i < MIN (row->cells->len, COLUMNS_SEARCHED); i++)
    {
      const char *cell = sand_row_get (row, i);

      survey.n_cells += *cell != '\0';
      if (sand_number_parse (cell, &number, NULL))
        {
          survey.counts_upward &= survey.n_numbers++ == 0 || number == last + 1;
          last = number;
        }
      else if (*cell != '\0' && sand_import_is_heading (self, cell))
        survey.n_known++;
      else
        survey.has_kind |= sand_choices_find (self->targets->kind.choices, cell) >= 0;
    }
  return survey;
}

static gboolean
could_be_header (const Survey *survey)
{
  return survey->n_known >= 2
         || (!survey->has_kind
             && (survey->n_numbers == 0
                 || (survey->n_numbers >= 2 && survey->counts_upward && survey->n_known > 0)));
}

guint
sand_import_find_header (SandImport *self, GPtrArray *rows, guint *n_known)
{
  Survey best = { 0 };
  guint line = 0, widest = 0;
  gboolean numbers_follow = FALSE;

  for (guint i = 0; i < MIN (rows->len, ROWS_SEARCHED); i++)
    {
      const SandRow *row = rows->pdata[i];
      Survey survey = survey_row (self, row);

      widest = MAX (widest, survey.n_cells);
      if (!could_be_header (&survey))
        numbers_follow |= line > 0;
      else if (survey.n_known > best.n_known + (best.n_known > 0 && numbers_follow)
               || (survey.n_known == best.n_known && survey.n_cells > best.n_cells && !numbers_follow))
        {
          best = survey;
          line = row->line;
          numbers_follow = FALSE;
        }
    }

  /* Words that mean nothing here are headings only if they stand over numbers, and over most columns. */
  *n_known = best.n_known;
  return best.n_known > 0 || (numbers_follow && best.n_cells > 1 && 2 * best.n_cells > widest) ? line : 0;
}

/* As under a "Strength" that is merged across "Officers" and "Men". */
static gboolean
is_subheader (SandImport *self, const SandRow *row)
{
  guint n_words = 0;
  gboolean fills_gap = FALSE;
  double number;

  for (guint i = 0; i < row->cells->len; i++)
    {
      const char *upper = sand_row_get (self->header, i), *lower = sand_row_get (row, i), *rest;

      if (*lower == '\0' || g_str_equal (lower, upper))
        continue;
      if (i == 0 || sand_number_parse (lower, &number, &rest))
        return FALSE;
      n_words += sand_import_is_heading (self, lower);
      fills_gap |= *upper == '\0';
    }
  return row->line == self->header->line + 1 && n_words > 0 && fills_gap;
}

static guint
count_columns (SandImport *self)
{
  guint n_columns = 0;

  for (guint i = self->header_row; i < self->rows->len; i++)
    n_columns = MAX (n_columns, ((SandRow *) self->rows->pdata[i])->cells->len);
  return n_columns;
}

guint
sand_import_get_header (SandImport *self)
{
  return self->header != NULL ? self->header->line : 0;
}

void
sand_import_set_header (SandImport *self, guint line)
{
  const SandRow *lower = NULL;

  self->header = NULL;
  self->header_row = self->first_row = 0;
  for (guint i = 0; i < self->rows->len && ((SandRow *) self->rows->pdata[i])->line <= line; i++)
    {
      self->header = self->rows->pdata[i];
      self->header_row = i;
      self->first_row = i + 1;
    }
  if (self->header != NULL && self->first_row < self->rows->len
      && is_subheader (self, self->rows->pdata[self->first_row]))
    lower = self->rows->pdata[self->first_row++];

  g_ptr_array_set_size (self->headings, 0);
  for (guint column = 0, n_columns = count_columns (self); column < n_columns; column++)
    {
      const char *heading = lower != NULL ? sand_row_get (lower, column) : "";

      if (*heading == '\0' && self->header != NULL)
        heading = sand_row_get (self->header, column);
      g_ptr_array_add (self->headings, *heading != '\0' ? g_strdelimit (g_strdup (heading), "\n", ' ')
                                                        : g_strdup_printf (_ ("Column %u"), column + 1));
    }
  sand_import_map_columns (self);
}

int
sand_import_find_column (SandImport *self, const char *heading)
{
  guint64 number;

  for (guint column = 0; column < self->headings->len; column++)
    if (sand_import_is_term (heading, self->headings->pdata[column], NULL))
      return (int) column;
  return self->columns->len > 0
             && g_ascii_string_to_unsigned (heading, 10, 1, self->columns->len, &number, NULL)
           ? (int) number - 1
           : -1;
}

GPtrArray *
sand_import_dup_cells (SandImport *self, guint column, guint most)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *cells = g_ptr_array_new ();

  g_hash_table_add (seen, "");
  g_hash_table_add (seen, self->headings->pdata[column]);
  for (guint i = self->first_row; i < self->rows->len && cells->len < most; i++)
    if (g_hash_table_add (seen, (gpointer) sand_row_get (self->rows->pdata[i], column)))
      g_ptr_array_add (cells, (gpointer) sand_row_get (self->rows->pdata[i], column));
  return cells;
}
