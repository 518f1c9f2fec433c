/* A chart as rows of texts.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-chart-cells.h"

#include "sand-chart.h"

/* Rows or columns, besides the headings. */
#define MOST_LINES 200

struct _SandChartCells
{
  GPtrArray *rows; /* each a GPtrArray of texts, which may end early or have gaps */
  guint n_columns;
};

static SandChartCells *
new_empty (void)
{
  SandChartCells *self = g_new0 (SandChartCells, 1);

  self->rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  return self;
}

static void
read_line (SandChartCells *self, guint row, const SandNode *cells)
{
  if (cells != NULL && cells->type == SAND_NODE_SCALAR)
    sand_chart_cells_set (self, row, 1, cells->text);
  for (guint i = 0; i < sand_node_get_length (cells); i++)
    sand_chart_cells_set (self, row, i + 1, sand_node_get_item (cells, i)->text);
}

SandChartCells *
sand_chart_cells_new (const SandNode *chart)
{
  const SandNode *rows = sand_node_lookup (chart, "rows");
  SandChartCells *self = new_empty ();

  read_line (self, 0, sand_node_lookup (chart, "columns"));
  for (guint i = 0; i < sand_node_get_length (rows) && rows->type == SAND_NODE_MAPPING; i++)
    {
      sand_chart_cells_set (self, i + 1, 0, sand_node_get_key (rows, i)->text);
      read_line (self, i + 1, sand_node_get_item (rows, i));
    }
  return self;
}

SandChartCells *
sand_chart_cells_copy (const SandChartCells *self)
{
  SandChartCells *copy = new_empty ();

  for (guint row = 0; row < self->rows->len; row++)
    for (guint column = 0; column < self->n_columns; column++)
      sand_chart_cells_set (copy, row, column, sand_chart_cells_get (self, row, column));
  return copy;
}

void
sand_chart_cells_free (SandChartCells *self)
{
  g_ptr_array_unref (self->rows);
  g_free (self);
}

gboolean
sand_chart_cells_equal (const SandChartCells *a, const SandChartCells *b)
{
  for (guint row = 0; row < MAX (a->rows->len, b->rows->len); row++)
    for (guint column = 0; column < MAX (a->n_columns, b->n_columns); column++)
      if (!g_str_equal (sand_chart_cells_get (a, row, column), sand_chart_cells_get (b, row, column)))
        return FALSE;
  return TRUE;
}

guint
sand_chart_cells_get_n_rows (const SandChartCells *self)
{
  return self->rows->len;
}

guint
sand_chart_cells_get_n_columns (const SandChartCells *self)
{
  return self->n_columns;
}

const char *
sand_chart_cells_get (const SandChartCells *self, guint row, guint column)
{
  const GPtrArray *cells = row < self->rows->len ? self->rows->pdata[row] : NULL;

  return cells != NULL && column < cells->len && cells->pdata[column] != NULL ? cells->pdata[column] : "";
}

void
sand_chart_cells_set (SandChartCells *self, guint row, guint column, const char *text)
{
  GPtrArray *cells;

  while (self->rows->len <= row)
    g_ptr_array_add (self->rows, g_ptr_array_new_with_free_func (g_free));
  cells = self->rows->pdata[row];
  g_ptr_array_set_size (cells, (int) MAX (cells->len, column + 1));
  g_free (cells->pdata[column]);
  cells->pdata[column] = text != NULL ? g_strstrip (g_strdup (text)) : NULL;
  self->n_columns = MAX (self->n_columns, column + 1);
}

/* "4" or "3-4" is followed by "5", and "3:1" by "4:1". */
static char *
dup_next_heading (const char *last, guint place)
{
  const char *dash = *last != '\0' ? strchr (last + 1, '-') : NULL, *number = dash != NULL ? dash + 1 : last;
  char *end;
  int value = (int) g_ascii_strtoll (number, &end, 10);

  if (end == number)
    return g_strdup_printf ("%s-%u", C_ ("the id of a new heading", "new"), place);
  return g_strdup_printf ("%d%s", value + 1, *end == ':' || *end == '+' ? end : "");
}

void
sand_chart_cells_add_row (SandChartCells *self)
{
  guint row = self->rows->len;
  g_autofree char *last = g_strdup (sand_chart_cells_get (self, row - 1, 0));
  g_autofree char *heading = dup_next_heading (last, row);

  sand_chart_cells_set (self, row - 1, 0, g_strchomp (g_strdelimit (last, "+", ' ')));
  sand_chart_cells_set (self, row, 0, heading);
}

void
sand_chart_cells_add_column (SandChartCells *self)
{
  guint column = self->n_columns;
  g_autofree char *last = g_strdup (
    *sand_chart_cells_get (self, 0, column - 1) != '\0' ? sand_chart_cells_get (self, 0, column - 1) : "1");
  g_autofree char *heading = dup_next_heading (last, column);

  sand_chart_cells_set (self, 0, column - 1, g_strchomp (g_strdelimit (last, "+", ' ')));
  sand_chart_cells_set (self, 0, column, heading);
}

void
sand_chart_cells_remove_row (SandChartCells *self, guint row)
{
  if (row > 0 && row < self->rows->len && self->rows->len > 2)
    g_ptr_array_remove_index (self->rows, row);
}

void
sand_chart_cells_remove_column (SandChartCells *self, guint column)
{
  if (column == 0 || column >= self->n_columns || self->n_columns <= 2)
    return;

  self->n_columns--;
  for (guint row = 0; row < self->rows->len; row++)
    if (column < ((GPtrArray *) self->rows->pdata[row])->len)
      g_ptr_array_remove_index (self->rows->pdata[row], column);
}

/* Pasting */

/* Rule books print long dashes, and spreadsheets put their own signs in. */
static char *
dup_plain_text (const char *text)
{
  static const char *const dashes[] = { "–", "—", "−" };
  GString *plain = g_string_new (text);

  for (gsize i = 0; i < G_N_ELEMENTS (dashes); i++)
    g_string_replace (plain, dashes[i], "-", 0);
  g_string_replace (plain, "\u00a0", " ", 0);
  return g_string_free (plain, FALSE);
}

static SandChartCells *
read_pasted (const char *text, GError **error)
{
  g_autofree char *plain = dup_plain_text (text);
  g_auto (GStrv) lines = g_strsplit_set (plain, "\r\n", -1);
  g_autoptr (SandChartCells) pasted = new_empty ();

  for (guint i = 0, row = 0; lines[i] != NULL; i++)
    {
      g_auto (GStrv) cells = g_strsplit (lines[i], "\t", MOST_LINES + 2);

      if (lines[i][strspn (lines[i], " \t")] == '\0')
        continue;
      if (row > MOST_LINES || g_strv_length (cells) > MOST_LINES + 1)
        {
          g_set_error (error, SAND_ERROR, SAND_ERROR_INVALID,
                       _ ("A chart can have at most %d rows and as many columns."), MOST_LINES);
          return NULL;
        }
      for (guint column = 0; cells[column] != NULL; column++)
        if (cells[column][strspn (cells[column], " ")] != '\0')
          sand_chart_cells_set (pasted, row, column, cells[column]);
      row++;
    }
  return g_steal_pointer (&pasted);
}

/* Two columns may come with no row of headings. Then the first cell is itself a number, or a range of them.
 */
static gboolean
lacks_headings (const SandChartCells *pasted)
{
  const char *corner = sand_chart_cells_get (pasted, 0, 0);

  return pasted->n_columns == 2 && g_ascii_isdigit (corner[*corner == '-']) && strpbrk (corner, "dD") == NULL;
}

gboolean
sand_chart_cells_paste (SandChartCells *self, guint row, guint column, const char *text, GError **error)
{
  g_autoptr (SandChartCells) pasted = read_pasted (text, error);

  if (pasted == NULL)
    return FALSE;
  if (row == 0 && column == 0)
    {
      if (pasted->rows->len < 2 || pasted->n_columns < 2)
        {
          g_set_error_literal (error, SAND_ERROR, SAND_ERROR_INVALID,
                               _ ("Copy the whole chart in a spreadsheet first, with its headings."));
          return FALSE;
        }
      g_ptr_array_set_size (self->rows, 0);
      self->n_columns = 0;
      row = lacks_headings (pasted);
    }

  for (guint y = 0; y < pasted->rows->len; y++)
    for (guint x = 0; x < pasted->n_columns; x++)
      sand_chart_cells_set (self, row + y, column + x, sand_chart_cells_get (pasted, y, x));
  sand_chart_cells_set (self, 0, 0, NULL);
  return TRUE;
}

/* Writing */

static SandNode *
new_cell (const SandChartCells *self, guint row, guint column)
{
  const char *text = sand_chart_cells_get (self, row, column);
  double number;

  return sand_node_new_scalar (*text != '\0' ? text : SAND_CHART_BLANK,
                               !sand_number_parse (text, &number, NULL));
}

static SandNode *
new_line (const SandChartCells *self, guint row)
{
  SandNode *cells = sand_node_new_sequence ();

  for (guint column = 1; column < self->n_columns; column++)
    sand_node_append (cells, new_cell (self, row, column));
  return cells;
}

static gboolean
has_same_rows (const SandChartCells *self, const SandNode *old)
{
  g_autoptr (SandChartCells) before = sand_chart_cells_new (old);

  for (guint row = 1; row < MAX (self->rows->len, before->rows->len); row++)
    if (!g_str_equal (sand_chart_cells_get (self, row, 0), sand_chart_cells_get (before, row, 0)))
      return FALSE;
  return TRUE;
}

void
sand_chart_cells_write (const SandChartCells *self,
                        SandYamlEditor *editor,
                        const char *path,
                        const SandNode *old)
{
  g_autofree char *columns_path = g_strconcat (path, "/columns", NULL),
                  *rows_path = g_strconcat (path, "/rows", NULL);
  gboolean has_columns =
    self->n_columns > 2
    || (sand_node_lookup (old, "columns") != NULL && *sand_chart_cells_get (self, 0, 1) != '\0');
  SandNode *rows = sand_node_new_mapping ();

  for (guint row = 1; row < self->rows->len; row++)
    {
      sand_node_append (rows, new_cell (self, row, 0));
      sand_node_append (rows, has_columns ? new_line (self, row) : new_cell (self, row, 1));
    }

  /* Keys that are set one by one would keep their old order. */
  if (!has_same_rows (self, old) || (has_columns && sand_node_lookup (old, "columns") == NULL))
    sand_yaml_editor_remove (editor, rows_path);
  if (has_columns)
    sand_yaml_editor_set (editor, columns_path, new_line (self, 0));
  else
    sand_yaml_editor_remove (editor, columns_path);
  sand_yaml_editor_set (editor, rows_path, rows);
}
