/* Reading a whole sheet, stage by stage.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-import-private.h"
#include "sand-piece-reader.h"

void
sand_import_warn (SandImportResult *result, const SandImportEntry *entry, int column, char *message)
{
  if (entry != NULL && entry->row.skipped)
    g_free (message);
  else
    sand_problems_add (result->problems, SAND_SEVERITY_WARNING, entry != NULL ? entry->row.source->line : 0,
                       MAX (column, 0) + 1, message);
}

const char *
sand_import_keep (SandImportResult *result, char *text)
{
  g_autofree char *taken = text;

  return g_string_chunk_insert_const (result->strings, taken);
}

SandNode *
sand_import_copy_node (const SandNode *node)
{
  SandNode *copy;

  if (node == NULL)
    return sand_node_new_null ();
  if (node->type == SAND_NODE_SCALAR)
    return sand_node_new_scalar (node->text, node->quoted);

  copy = node->type == SAND_NODE_SEQUENCE ? sand_node_new_sequence () : sand_node_new_mapping ();
  for (guint i = 0; i < node->children->len; i++)
    g_ptr_array_add (copy->children, sand_import_copy_node (node->children->pdata[i]));
  return copy;
}

const char *
sand_import_entry_get (const SandImportEntry *entry, int column)
{
  return column >= 0 && column < (int) entry->cells->len ? entry->cells->pdata[column] : "";
}

static void
free_entry (gpointer data)
{
  SandImportEntry *entry = data;

  g_clear_pointer (&entry->row.piece, sand_node_unref);
  g_clear_pointer (&entry->row.changes, sand_node_unref);
  g_clear_pointer (&entry->row.leader, sand_node_unref);
  g_clear_pointer (&entry->said, sand_node_unref);
  g_ptr_array_unref (entry->cells);
  g_free (entry);
}

/* Its name, or else its first words, or else its first cell. */
static const char *
find_title (SandImport *self, const SandImportEntry *entry)
{
  const char *title = sand_import_entry_get (entry, sand_import_get_column (self, self->targets->name));
  double number;

  for (int any = 0; any < 2; any++)
    for (guint column = 0; *title == '\0' && column < entry->cells->len; column++)
      if (any || !sand_number_parse (entry->cells->pdata[column], &number, NULL))
        title = entry->cells->pdata[column];
  return title;
}

/* @above has the last thing written in each column. */
static SandImportEntry *
new_entry (SandImport *self, SandImportResult *result, const SandRow *row, const char **above)
{
  SandImportEntry *entry = g_new0 (SandImportEntry, 1);
  guint n_cells = g_hash_table_size (self->corrections) > 0 ? self->columns->len
                                                            : MIN (row->cells->len, self->columns->len);

  entry->row.source = row;
  entry->row.skipped = sand_import_is_skipped (self, row->line);
  entry->cells = g_ptr_array_sized_new (n_cells);
  for (guint column = 0; column < n_cells; column++)
    {
      const char *cell = sand_import_get_cell (self, row, column);

      if (cell != sand_row_get (row, column))
        cell = sand_import_keep (result, g_strdup (cell));
      if (above[column] != NULL && sand_words_include ("\" ” 〃 '' ditto Ditto do. dto.", cell))
        cell = above[column];
      above[column] = *cell != '\0' ? cell : above[column];
      g_ptr_array_add (entry->cells, (gpointer) cell);
    }
  entry->row.title = find_title (self, entry);
  if (*entry->row.title == '\0')
    entry->row.title = sand_row_get (row, row->cells->len - 1);
  return entry;
}

static SandImportResult *
new_result (SandImport *self)
{
  SandImportResult *result = g_atomic_rc_box_new0 (SandImportResult);
  g_autofree const char **above = g_new0 (const char *, self->columns->len + 1);

  result->book = sand_workbook_ref (self->book);
  result->rows = g_ptr_array_new_with_free_func (free_entry);
  result->problems = sand_problems_new (sand_workbook_get_name (self->book));
  result->missing = g_ptr_array_new ();
  result->removes = self->removes;
  result->earlier = self->earlier;
  result->strings = g_string_chunk_new (4096);
  for (guint i = 0; i < self->rows->len; i++)
    if (i < self->header_row || i >= self->first_row)
      g_ptr_array_add (result->rows, new_entry (self, result, self->rows->pdata[i], above));
  return result;
}

static void
check_sheet (SandImport *self, SandImportResult *result)
{
  const GArray *problems = sand_workbook_get_problems (self->book);
  int name = sand_import_get_column (self, self->targets->name);

  for (guint i = 0; i < problems->len; i++)
    {
      const SandProblem *problem = &g_array_index (problems, SandProblem, i);

      if (!sand_import_is_skipped (self, problem->line))
        sand_problems_add (result->problems, problem->severity, problem->line, problem->column,
                           g_strdup (problem->message));
    }
  if (sand_import_counts_men (self) && self->men_per_figure <= 0)
    sand_problems_add (
      result->problems, SAND_SEVERITY_ERROR, 0, 1,
      sand_format (N_ ("“{heading}” counts men. Say how many men one figure stands for."),
                   sand_import_get_heading (self, sand_import_get_column (self, self->targets->men))));
  if (self->n_recalled > 0)
    sand_import_warn (result, NULL, 0,
                      sand_format (NP_ ("{n} row is corrected or skipped as it was last time.",
                                        "{n} rows are corrected or skipped as they were last time."),
                                   self->n_recalled));
  for (guint column = name + 1; name >= 0 && column < self->headings->len; column++)
    if (g_str_equal (self->headings->pdata[column], self->headings->pdata[name]))
      sand_import_warn (
        result, NULL, 0,
        sand_format (N_ ("Column {column} is also “{heading}”. If a second list starts there, it is only "
                         "kept in the notes: put it below the first, or on a sheet of its own."),
                     column + 1, sand_import_get_heading (self, column)));
}

/* The pieces that the rows name, and the limit on pieces, can only be checked in a game. Numbers are left
 * out, since those that the game gave of itself will give way to them. */
static void
try_in_game (SandImport *self, SandImportResult *result)
{
  g_autoptr (SandGame) game = sand_game_copy (self->game, 0);
  g_autoptr (SandStep) step = sand_step_new (NULL);
  g_autoptr (SandNode) pieces = sand_node_new_sequence ();

  for (guint i = 0; i < result->rows->len; i++)
    {
      const SandImportRow *row = result->rows->pdata[i];
      SandNode *piece =
        row->piece != NULL && row->path == NULL ? sand_node_append (pieces, sand_node_new_mapping ()) : NULL;

      for (guint j = 0; piece != NULL && j < sand_node_get_length (row->piece); j++)
        if (!g_str_equal (sand_node_get_key (row->piece, j)->text, self->targets->number->name))
          sand_node_insert (piece, sand_node_get_key (row->piece, j)->text,
                            sand_node_ref (sand_node_get_item (row->piece, j)));
      if (piece != NULL)
        piece->line = row->source->line;
    }
  sand_piece_reader_read_pieces (step, game, pieces, NULL, result->problems);
}

static void
count_rows (SandImportResult *result)
{
  guint next = 0;

  for (guint i = 0; i < result->rows->len; i++)
    {
      SandImportRow *row = result->rows->pdata[i];

      for (; next < sand_problems_get_length (result->problems)
             && sand_problems_get (result->problems, next)->line <= row->source->line;
           next++)
        if (sand_problems_get (result->problems, next)->line == row->source->line)
          {
            row->first_problem = next - row->n_problems++;
            row->faulty |= sand_problems_get (result->problems, next)->severity == SAND_SEVERITY_ERROR;
          }
      if (row->faulty)
        result->n_faulty++;
      else if (row->piece != NULL && row->path == NULL)
        result->n_new++;
      else if (row->piece != NULL && (sand_node_get_length (row->changes) > 0 || row->seat != NULL))
        result->n_changed++;
      else
        result->n_same += row->piece != NULL;
    }
}

static gboolean
has_pieces (SandImportResult *result)
{
  for (guint i = 0; i < result->rows->len; i++)
    if (((SandImportRow *) result->rows->pdata[i])->role == SAND_ROW_PIECE
        && !((SandImportRow *) result->rows->pdata[i])->skipped)
      return TRUE;

  return FALSE;
}

SandImportResult *
sand_import_read (SandImport *self)
{
  SandImportResult *result = new_result (self);
  g_autoptr (GHashTable) numbers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) earlier = NULL;

  if (self->targets->name == NULL)
    {
      sand_problems_add (result->problems, SAND_SEVERITY_ERROR, 0, 1,
                         g_strdup (_ ("These rules have no kinds of piece yet.")));
      return result;
    }

  check_sheet (self, result);
  sand_import_decide_roles (self, result);
  sand_import_check_names (self, result);
  sand_import_find_formations (self, result);
  earlier = sand_import_match (self, result, numbers);
  sand_import_read_pieces (self, result, numbers);
  sand_import_compare (self, result, earlier);
  sand_import_find_leaders (self, result);
  sand_import_name_sides (self, result);
  try_in_game (self, result);
  if (!has_pieces (result))
    sand_problems_add (result->problems, SAND_SEVERITY_ERROR, 0, 1,
                       g_strdup (_ ("There are no rows to import.")));
  count_rows (result);
  result->record = sand_import_dup_record (self, result, earlier);
  return result;
}

SandImportResult *
sand_import_result_ref (SandImportResult *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  SandImportResult *self = data;

  g_clear_pointer (&self->record, sand_node_unref);
  g_ptr_array_unref (self->missing);
  sand_problems_free (self->problems);
  g_ptr_array_unref (self->rows);
  g_string_chunk_free (self->strings);
  sand_workbook_unref (self->book);
}

void
sand_import_result_unref (SandImportResult *self)
{
  g_atomic_rc_box_release_full (self, clear);
}
