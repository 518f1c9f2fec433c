/* Filling a workbook, within its limits.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-workbook-private.h"

#define NO_BREAK_SPACE "\xc2\xa0"
#define NARROW_SPACE "\xe2\x80\xaf"

static const SandSheetCell blank = { .text = "" };

const SandSheetCell *
sand_row_get_cell (const SandRow *self, guint column)
{
  return column < self->cells->len ? &g_array_index (self->cells, SandSheetCell, column) : &blank;
}

const char *
sand_row_get (const SandRow *self, guint column)
{
  return sand_row_get_cell (self, column)->text;
}

gboolean
sand_workbook_fail (SandWorkbook *self, SandError code, char *message)
{
  if (self->error == NULL)
    self->error = g_error_new_literal (SAND_ERROR, code, message);
  g_free (message);
  return FALSE;
}

void
sand_workbook_add_problem (SandWorkbook *self, SandSeverity severity, guint line, char *message)
{
  SandProblem problem = { severity, line, 1, g_string_chunk_insert (self->strings, message) };

  g_array_append_val (self->problems, problem);
  g_free (message);
}

static void
free_row (gpointer row)
{
  g_array_unref (((SandRow *) row)->cells);
  g_free (row);
}

gboolean
sand_workbook_add_sheet (SandWorkbook *self, const char *name, gboolean hidden)
{
  SandWorksheet sheet = { g_string_chunk_insert (self->strings, name), hidden,
                          g_ptr_array_new_with_free_func (free_row) };

  g_ptr_array_add (self->sheets, g_memdup2 (&sheet, sizeof sheet));
  if (self->sheets->len > SAND_MAX_SHEETS)
    sand_workbook_fail (self, SAND_ERROR_LIMIT,
                        sand_format (N_ ("The limit for a workbook is {n} sheets."), SAND_MAX_SHEETS));
  return self->error == NULL;
}

static SandWorksheet *
get_sheet (SandWorkbook *self)
{
  return self->sheets->pdata[self->sheets->len - 1];
}

static SandRow *
get_last_row (SandWorkbook *self)
{
  GPtrArray *rows = get_sheet (self)->rows;

  return rows->len > 0 ? rows->pdata[rows->len - 1] : NULL;
}

/* Takes @cause. */
static gboolean
fail_at (SandWorkbook *self, SandError code, guint line, char *cause)
{
  g_autofree char *sentence = cause;
  const char *sheet = get_sheet (self)->name;

  return sand_workbook_fail (
    self, code,
    *sheet != '\0' ? sand_format (N_ ("Sheet “{sheet}”, row {line}: {problem}"), sheet, line, sentence)
                   : sand_format (N_ ("Line {line}: {problem}"), line, sentence));
}

static gboolean
count (SandWorkbook *self, guint line, gsize n_cells, gsize n_bytes)
{
  self->n_cells += n_cells;
  self->n_bytes += n_bytes;
  if (self->n_rows > SAND_MAX_ROWS || self->n_cells > SAND_MAX_CELLS || self->n_bytes > SAND_MAX_WORKBOOK)
    return fail_at (
      self, SAND_ERROR_LIMIT, line,
      sand_format (N_ ("The limit for a workbook is {rows} rows, {cells} cells and {size} MiB of text."),
                   SAND_MAX_ROWS, SAND_MAX_CELLS, (int) (SAND_MAX_WORKBOOK >> 20)));
  return TRUE;
}

static gboolean
store (SandWorkbook *self, SandRow *row, guint column, const SandSheetCell *cell)
{
  if (column >= SAND_MAX_COLUMNS)
    return fail_at (self, SAND_ERROR_LIMIT, row->line,
                    sand_format (N_ ("The limit for a sheet is {n} columns."), SAND_MAX_COLUMNS));

  if (!count (self, row->line, MAX (column, row->cells->len) + 1 - row->cells->len, strlen (cell->text)))
    return FALSE;

  while (row->cells->len <= column)
    g_array_append_val (row->cells, blank);
  g_array_index (row->cells, SandSheetCell, column) = *cell;
  return TRUE;
}

gboolean
sand_workbook_put_kept (SandWorkbook *self, guint line, guint column, const SandSheetCell *cell)
{
  SandRow *row = get_last_row (self);

  if (self->error != NULL || *cell->text == '\0')
    return self->error == NULL;
  if (row == NULL || row->line < line)
    {
      row = g_memdup2 (&(SandRow){ line, FALSE, g_array_new (FALSE, FALSE, sizeof (SandSheetCell)) },
                       sizeof *row);
      g_ptr_array_add (get_sheet (self)->rows, row);
      self->n_rows++;
    }
  return store (self, row, column, cell);
}

gboolean
sand_workbook_put (SandWorkbook *self, guint line, guint column, SandSheetCell cell)
{
  g_autoptr (GString) text = NULL;
  SandRow *row = get_last_row (self);

  if (self->error != NULL || *cell.text == '\0')
    return self->error == NULL;
  if (line == 0 || (row != NULL && row->line > line))
    return fail_at (self, SAND_ERROR_INVALID, line, g_strdup (_ ("The rows are out of order.")));

  text = g_string_new (cell.text);
  if (!g_str_is_ascii (text->str))
    {
      g_string_replace (text, NO_BREAK_SPACE, " ", 0);
      g_string_replace (text, NARROW_SPACE, " ", 0);
    }
  cell.indent += strspn (text->str, " \t");
  if (*g_strstrip (text->str) == '\0')
    return count (self, line, 1, text->len);

  cell.text = g_string_chunk_insert (self->strings, text->str);
  return sand_workbook_put_kept (self, line, column, &cell);
}

void
sand_workbook_hide_row (SandWorkbook *self, guint line)
{
  SandRow *row = get_last_row (self);

  if (row != NULL && row->line == line)
    row->hidden = TRUE;
}

static int
compare_line (const void *line, const void *row)
{
  guint wanted = *(const guint *) line, found = (*(SandRow *const *) row)->line;

  return (wanted > found) - (wanted < found);
}

gboolean
sand_workbook_merge_down (SandWorkbook *self, guint line, guint last, guint column)
{
  GPtrArray *rows = get_sheet (self)->rows;
  gpointer *first =
    rows->len > 0 ? bsearch (&line, rows->pdata, rows->len, sizeof (gpointer), compare_line) : NULL;
  const SandSheetCell *cell = first != NULL ? sand_row_get_cell (*first, column) : &blank;

  if (*cell->text == '\0')
    return self->error == NULL;
  for (gpointer *row = first + 1; row < rows->pdata + rows->len && ((SandRow *) *row)->line <= last; row++)
    if (!store (self, *row, column, cell))
      break;
  return self->error == NULL;
}

char *
sand_workbook_dup_number (const char *stored, gboolean percent)
{
  char figures[G_ASCII_DTOSTR_BUF_SIZE], *end;
  double number = g_ascii_strtod (stored, &end);

  if (end == stored || *end != '\0')
    return g_strdup (stored);
  g_ascii_formatd (figures, sizeof figures, "%.15g", percent ? 100 * number : number);
  return g_strconcat (figures, percent ? "%" : "", NULL);
}
