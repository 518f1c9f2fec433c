/* Two armies side by side on one sheet, which are known by their headings coming twice. Each cell keeps its
 * line and column, so that a problem still points at it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-workbook-private.h"

#define ROWS_SEARCHED 30
#define FEWEST_HEADINGS 4

static guint
find_cell (const SandRow *row, guint from)
{
  while (from < row->cells->len && *sand_row_get (row, from) == '\0')
    from++;
  return from;
}

/* The column at which the first two cells of @row come again, or 0. */
static guint
find_repeat (const SandRow *row)
{
  guint first = find_cell (row, 0), second = find_cell (row, first + 1);

  if (g_ascii_strcasecmp (sand_row_get (row, first), sand_row_get (row, second)) == 0)
    return 0;
  for (guint column = second + 1; column < row->cells->len; column++)
    if (g_ascii_strcasecmp (sand_row_get (row, column), sand_row_get (row, first)) == 0
        && g_ascii_strcasecmp (sand_row_get (row, find_cell (row, column + 1)), sand_row_get (row, second))
             == 0)
      return column;

  return 0;
}

/* Only the first wide row can be the headings, and only if it has no numbers. */
static guint
find_second_list (GPtrArray *rows)
{
  for (guint i = 0; i < MIN (rows->len, ROWS_SEARCHED); i++)
    {
      const SandRow *row = rows->pdata[i];
      guint n_cells = 0, n_numbers = 0;
      double number;

      for (guint column = 0; column < row->cells->len; column++)
        {
          n_cells += *sand_row_get (row, column) != '\0';
          n_numbers += sand_number_parse (sand_row_get (row, column), &number, NULL);
        }
      if (n_cells >= FEWEST_HEADINGS)
        return n_numbers == 0 ? find_repeat (row) : 0;
    }
  return 0;
}

/* Moves the cells of @row from column @first on to the last sheet. Those that were merged stay so. */
static void
move_cells (SandWorkbook *self, SandRow *row, guint first)
{
  guint end = MIN (first, row->cells->len);

  for (guint column = first; column < row->cells->len; column++)
    sand_workbook_put_kept (self, row->line, column, sand_row_get_cell (row, column));
  if (row->hidden)
    sand_workbook_hide_row (self, row->line);
  while (end > 0 && *sand_row_get (row, end - 1) == '\0')
    end--;
  g_array_set_size (row->cells, end);
}

static void
part (SandWorkbook *self, SandWorksheet *sheet, guint column)
{
  g_autofree char *name = *sheet->name != '\0' ? g_strdup_printf ("%s (2)", sheet->name) : g_strdup ("2");
  guint n_kept = 0;

  if (*sheet->name == '\0')
    sheet->name = "1";
  sand_workbook_add_sheet (self, name, sheet->hidden);
  for (guint i = 0; i < sheet->rows->len; i++)
    {
      SandRow *row = sheet->rows->pdata[i];

      move_cells (self, row, column);
      if (row->cells->len == 0)
        continue;
      sheet->rows->pdata[i] = sheet->rows->pdata[n_kept];
      sheet->rows->pdata[n_kept++] = row;
    }
  g_ptr_array_set_size (sheet->rows, (int) n_kept);
  sand_workbook_add_problem (
    self, SAND_SEVERITY_WARNING, 0,
    sand_format (N_ ("Two lists stand side by side, and are read as the sheets “{left}” and “{right}”."),
                 sheet->name, name));
}

void
sand_workbook_part_lists (SandWorkbook *self)
{
  for (guint i = 0; self->error == NULL && i < self->sheets->len; i++)
    {
      SandWorksheet *sheet = self->sheets->pdata[i];
      guint column = find_second_list (sheet->rows);

      if (column > 0)
        part (self, sheet, column);
    }
}
