/* Reading a spreadsheet's rows as pieces.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-import-private.h"
#include "sand-piece-reader.h"

#define FOOTNOTE_MARKS "* † ‡ + ? ** ***"

typedef struct
{
  SandImport *import;
  SandProblems *problems;
  GHashTable *ids;
  GRegex *thousands;
  const SandCsvRow *row;
  const SandKind *kind;
  SandNode *piece;
  GString *notes;
} Reader;

static void
warn (Reader *reader, guint column, char *message)
{
  sand_problems_add (reader->problems, SAND_SEVERITY_WARNING, reader->row->line, column + 1, message);
}

static SandNode *
place (Reader *reader, guint column, SandNode *node)
{
  node->line = reader->row->line;
  node->column = column + 1;
  return node;
}

static void
keep_note (Reader *reader, const char *heading, const char *cell)
{
  g_string_append (reader->notes, reader->notes->len > 0 ? "; " : "");
  if (heading != NULL)
    g_string_append_printf (reader->notes, "%s: ", heading);
  g_string_append (reader->notes, cell);
}

/* Takes the separators out of "1,200", and the footnote mark off "2*". */
static void
tidy_number (Reader *reader, const SandProperty *property, guint column, char *text)
{
  const char *heading = sand_import_get_heading (reader->import, column), *rest;
  double number;

  if (property->type == SAND_VALUE_INTEGER && g_regex_match (reader->thousands, text, 0, NULL))
    {
      char *end = text;

      for (const char *p = text; *p != '\0'; p++)
        if (g_ascii_isdigit (*p))
          *end++ = *p;
      *end = '\0';
    }
  else if (sand_number_parse (text, &number, &rest) && sand_words_include (FOOTNOTE_MARKS, rest))
    {
      keep_note (reader, heading, text);
      warn (reader, column,
            sand_format (N_ ("“{cell}” under “{heading}” is read as {number}, and kept in the notes."), text,
                         heading, number));
      text[rest - text] = '\0';
    }
}

static void
store (Reader *reader, const SandProperty *property, guint column, const char *text)
{
  g_autoptr (SandNode) typed = place (reader, column, sand_node_new_text (text));
  g_autoptr (SandValue) value = sand_property_read (property, typed, NULL, reader->problems);

  if (value != NULL)
    sand_node_insert (reader->piece, property->name, place (reader, column, sand_value_to_node (value)));
}

/* The row's own kind has the last word on a property's type and choices. */
static const SandProperty *
find_own (Reader *reader, const SandProperty *target)
{
  int slot = target != NULL ? sand_kind_find (reader->kind, target->name) : -1;
  const SandProperty *own = slot >= 0 ? sand_kind_get_property (reader->kind, slot) : NULL;

  return own != NULL && !sand_property_is_derived (own) ? own : NULL;
}

static void
read_cell (Reader *reader, guint column)
{
  const SandProperty *target = sand_import_get_target (reader->import, column),
                     *own = find_own (reader, target);
  const char *cell = sand_csv_row_get (reader->row, column);
  g_autofree char *meaning = own != NULL ? sand_import_dup_meaning (reader->import, own, cell) : NULL;

  if (*cell == '\0' || (target != NULL && sand_words_include ("id kind", target->name)))
    return;
  if (reader->import->header != NULL && column >= reader->import->header->n_cells)
    warn (
      reader, column,
      sand_format (N_ ("This row has more cells than the header, so “{cell}” is kept in the notes."), cell));

  if (own == NULL || g_str_equal (own->name, "notes"))
    keep_note (reader, own == NULL ? sand_import_get_heading (reader->import, column) : NULL, cell);
  else if (*meaning != '\0')
    {
      if (sand_property_is_number (own))
        tidy_number (reader, own, column, meaning);
      store (reader, own, column, meaning);
    }
}

/* What the row gives for one of the targets that every piece has, or else the default, or "". */
static char *
dup_given (Reader *reader, const char *name, guint *column)
{
  const SandProperty *target = NULL;
  const char *fallback;
  char *meaning;

  for (guint i = 0; target == NULL; i++)
    if (g_str_equal (((SandProperty *) reader->import->targets->pdata[i])->name, name))
      target = reader->import->targets->pdata[i];
  *column = 0;
  meaning = sand_import_dup_meaning (reader->import, target,
                                     g_ptr_array_find (reader->import->columns, target, column)
                                       ? sand_csv_row_get (reader->row, *column)
                                       : "");
  fallback = g_hash_table_lookup (reader->import->defaults, target);
  if (*meaning != '\0' || fallback == NULL)
    return meaning;
  g_free (meaning);
  return sand_import_dup_meaning (reader->import, target, fallback);
}

static const SandKind *
read_kind (Reader *reader)
{
  guint column;
  g_autofree char *name = dup_given (reader, "kind", &column);
  g_autoptr (SandNode) node = place (reader, column, sand_node_new_text (name));

  if (*name != '\0')
    return sand_piece_reader_read_kind (reader->import->game, node, reader->problems);
  sand_problems_error (reader->problems, node,
                       _ ("The row that starts “%s” does not say what kind of piece it is."),
                       reader->row->cells[0]);
  return NULL;
}

static void
read_id (Reader *reader)
{
  guint column;
  g_autofree char *name = dup_given (reader, "name", &column);
  g_autofree char *given = dup_given (reader, "id", &column);
  const char *id = given;

  if (sand_id_is_valid (given) && !g_hash_table_contains (reader->ids, given))
    g_hash_table_insert (reader->ids, g_strdup (given), NULL);
  else
    id = sand_id_claim (reader->ids, *given != '\0'  ? given
                                     : *name != '\0' ? name
                                                     : sand_kind_get_name (reader->kind));
  if (*given != '\0' && id != given)
    warn (
      reader, column,
      sand_format (N_ ("The id “{given}” is taken or cannot be used, so this piece is “{id}”."), given, id));
  sand_node_insert (reader->piece, "id", sand_node_new_text (id));
}

static SandNode *
read_row (Reader *reader)
{
  SandImport *import = reader->import;

  if ((reader->kind = read_kind (reader)) == NULL)
    return NULL;
  reader->piece = place (reader, 0, sand_node_new_mapping ());
  g_string_truncate (reader->notes, 0);
  read_id (reader);
  sand_node_insert (reader->piece, "kind", sand_node_new_text (sand_kind_get_name (reader->kind)));
  for (guint column = 0; column < MIN (import->columns->len, reader->row->n_cells); column++)
    read_cell (reader, column);

  for (guint i = 0; i < import->targets->len; i++)
    {
      const char *fallback = g_hash_table_lookup (import->defaults, import->targets->pdata[i]);
      const SandProperty *own = fallback != NULL ? find_own (reader, import->targets->pdata[i]) : NULL;
      g_autofree char *meaning = own != NULL ? sand_import_dup_meaning (import, own, fallback) : NULL;

      if (own != NULL && g_str_equal (own->name, "notes"))
        keep_note (reader, NULL, fallback);
      else if (own != NULL && sand_node_lookup (reader->piece, own->name) == NULL)
        store (reader, own, 0, meaning);
    }
  if (reader->notes->len > 0)
    sand_node_insert (reader->piece, "notes", sand_node_new_text (reader->notes->str));
  return reader->piece;
}

static gboolean
is_data (Reader *reader, guint index)
{
  const SandCsvRow *header = reader->import->header;

  if (index + 1 < reader->import->first_row)
    warn (
      reader, 0,
      sand_format (N_ ("“{cell}” is above the header, so its row is not imported."), reader->row->cells[0]));
  else if (index >= reader->import->first_row && header != NULL
           && g_strv_equal ((const char **) header->cells, (const char **) reader->row->cells))
    warn (reader, 0, g_strdup (_ ("This row repeats the header, so it is not imported.")));
  else
    return index >= reader->import->first_row;
  return FALSE;
}

/* The sides and pieces that the rows name, and the limit on pieces, can only be checked in a game. */
static void
try_in_game (SandImport *self, SandNode *pieces, SandProblems *problems)
{
  g_autoptr (SandGame) game = sand_game_copy (self->game, 0);
  g_autoptr (SandStep) step = sand_step_new (NULL);

  sand_piece_reader_read_pieces (step, game, pieces, NULL, problems);
}

SandNode *
sand_import_read (SandImport *self, SandProblems *problems)
{
  g_autoptr (GHashTable) ids = sand_game_dup_ids (self->game);
  g_autoptr (GRegex) thousands = g_regex_new ("^[1-9][0-9]{0,2}([,. '][0-9]{3})+$", 0, 0, NULL);
  g_autoptr (GString) notes = g_string_new (NULL);
  Reader reader = { self, problems, ids, thousands, .notes = notes };
  SandNode *pieces = sand_node_new_sequence ();

  for (guint i = 0; i < sand_problems_get_length (self->faults); i++)
    {
      const SandProblem *fault = sand_problems_get (self->faults, i);

      sand_problems_add (problems, fault->severity, fault->line, fault->column, g_strdup (fault->message));
    }
  if (self->first_row == self->rows->len)
    sand_problems_add (problems, SAND_SEVERITY_ERROR, MAX (sand_import_get_header (self), 1), 1,
                       g_strdup (_ ("There are no rows to import.")));
  for (guint i = 0; i < self->rows->len && sand_node_get_length (pieces) <= SAND_MAX_PIECES; i++)
    {
      reader.row = self->rows->pdata[i];
      if (is_data (&reader, i) && read_row (&reader) != NULL)
        sand_node_append (pieces, reader.piece);
    }
  try_in_game (self, pieces, problems);
  return pieces;
}
