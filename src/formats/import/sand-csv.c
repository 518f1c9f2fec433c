/* Reading and writing CSV.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-csv.h"

#include "sand-arrivals.h"
#include "sand-engine.h"

#define FORMULA_STARTS "=+-@\t\r"
#define ROWS_SAMPLED 200

typedef struct
{
  const char *at;
  guint line;
  char separator;
  SandProblems *problems; /* NULL while only sampling */
} Reader;

static void
free_row (gpointer row)
{
  g_strfreev (((SandCsvRow *) row)->cells);
  g_free (row);
}

const char *
sand_csv_row_get (const SandCsvRow *self, guint column)
{
  return column < self->n_cells ? self->cells[column] : "";
}

static gboolean
skip_line_end (Reader *reader)
{
  if (*reader->at != '\r' && *reader->at != '\n')
    return FALSE;
  reader->at += g_str_has_prefix (reader->at, "\r\n") ? 2 : 1;
  reader->line++;
  return TRUE;
}

static gboolean
ends_cell (const Reader *reader, char c)
{
  return c == reader->separator || c == '\r' || c == '\n' || c == '\0';
}

static const char *
skip_spaces (const char *text)
{
  while (*text == ' ')
    text++;
  return text;
}

/* Reads from an opening quote to its closing one. FALSE, having read nothing, if it does not enclose a cell.
 */
static gboolean
read_quoted (Reader *reader, GString *cell)
{
  Reader ahead = *reader;

  for (ahead.at++; *ahead.at != '\0' && (ahead.at[0] != '"' || ahead.at[1] == '"');)
    if (skip_line_end (&ahead))
      g_string_append_c (cell, '\n');
    else
      {
        g_string_append_c (cell, *ahead.at);
        ahead.at += *ahead.at == '"' ? 2 : 1;
      }

  if (*ahead.at == '"' && ends_cell (reader, *skip_spaces (ahead.at + 1)))
    {
      *reader = ahead;
      reader->at++;
      return TRUE;
    }

  /* A nickname in quotes, such as "Old Bold" Fusiliers, is only text. */
  if (reader->problems != NULL && (*ahead.at == '\0' || ahead.line != reader->line))
    sand_problems_add (reader->problems, SAND_SEVERITY_ERROR, reader->line, 1,
                       g_strdup (_ ("A quote opens in this row and is not closed.")));
  g_string_truncate (cell, 0);
  return FALSE;
}

static char *
read_cell (Reader *reader)
{
  GString *cell = g_string_new (NULL);

  reader->at = skip_spaces (reader->at);
  if (*reader->at == '"')
    read_quoted (reader, cell);
  for (; !ends_cell (reader, *reader->at); reader->at++)
    g_string_append_c (cell, *reader->at);

  g_string_replace (cell, "\xc2\xa0", " ", 0);
  if (cell->str[0] == '\'' && cell->len > 1 && strchr (FORMULA_STARTS, cell->str[1]) != NULL)
    g_string_erase (cell, 0, 1);
  return g_strstrip (g_string_free (cell, FALSE));
}

static GPtrArray *
read_rows (Reader reader, guint most)
{
  GPtrArray *rows = g_ptr_array_new_with_free_func (free_row);

  while (*reader.at != '\0' && rows->len < most)
    {
      GPtrArray *cells = g_ptr_array_new ();
      SandCsvRow *row = g_new (SandCsvRow, 1);
      gboolean blank = TRUE;

      row->line = reader.line;
      for (;; reader.at++)
        {
          char *cell = read_cell (&reader);

          blank &= *cell == '\0';
          g_ptr_array_add (cells, cell);
          if (*reader.at != reader.separator)
            break;
        }
      skip_line_end (&reader);
      row->n_cells = cells->len;
      g_ptr_array_add (cells, NULL);
      row->cells = (GStrv) g_ptr_array_free (cells, FALSE);
      if (blank)
        free_row (row);
      else
        g_ptr_array_add (rows, row);
    }
  return rows;
}

/* The separator that divides the most rows, and then into the most cells. Commas come last, since they also
 * mark decimals. */
static char
guess_separator (const char *text)
{
  char best = ',';
  guint best_score = 0;

  for (const char *separator = "\t;,"; *separator != '\0'; separator++)
    {
      g_autoptr (GPtrArray) rows = read_rows ((Reader){ text, 1, *separator, NULL }, ROWS_SAMPLED);
      guint score = 0;

      for (guint i = 0; i < rows->len; i++)
        {
          const SandCsvRow *row = rows->pdata[i];

          score += row->n_cells > 1 ? 4 + MIN (row->n_cells, 8) : 0;
        }
      if (score > best_score)
        {
          best = *separator;
          best_score = score;
        }
    }
  return best;
}

GPtrArray *
sand_csv_parse (const char *text, SandProblems *problems)
{
  Reader reader = { text, 1, '\0', problems };

  if (g_str_has_prefix (text, "sep=") && strcspn (text, "\r\n") == strlen ("sep=;"))
    {
      reader.separator = text[strlen ("sep=")];
      reader.at += strlen ("sep=;");
    }
  else
    reader.separator = guess_separator (text);
  return read_rows (reader, G_MAXUINT);
}

/* Appends a cell, quoted if need be. Text that a spreadsheet would run as a formula gets an apostrophe first,
 * which sand_csv_parse() takes off again. */
static void
append_cell (GString *out, const char *text)
{
  g_autoptr (GString) cell = g_string_new (text);
  const char *first = skip_spaces (text);
  double number;

  if (*first != '\0' && strchr (FORMULA_STARTS, *first) != NULL && !sand_number_parse (text, &number, NULL))
    g_string_prepend_c (cell, '\'');
  if (strpbrk (text, ",;\t\"\r\n") == NULL)
    {
      g_string_append (out, cell->str);
      return;
    }
  g_string_replace (cell, "\"", "\"\"", 0);
  g_string_append_printf (out, "\"%s\"", cell->str);
}

void
sand_csv_append_row (GString *out, const char *const *cells)
{
  for (guint i = 0; cells[i] != NULL; i++)
    append_cell (g_string_append (out, i > 0 ? "," : ""), cells[i]);
  g_string_append (out, "\r\n");
}

static char *
dup_cell (SandView *view, SandPiece *piece, const char *name)
{
  g_autoptr (SandValue) value = sand_view_dup (view, piece, sand_key_named (name));

  if (sand_is_left_to_roll (piece, name))
    return g_strdup ("");
  return g_str_equal (name, "name") ? g_strdup (sand_get_name (piece)) : sand_value_to_text (value);
}

/* Adds to @names each property that the piece has a value for, unless it is among those @seen. */
static void
add_columns (GPtrArray *names, GHashTable *seen, SandView *view, SandPiece *piece)
{
  for (guint slot = 0; slot < sand_kind_get_n_properties (sand_get_kind (piece)); slot++)
    {
      const SandProperty *property = sand_kind_get_property (sand_get_kind (piece), slot);
      gboolean wanted = !(property->flags & SAND_INTERNAL) && property->link == NULL
                        && !g_hash_table_contains (seen, property->name);
      g_autofree char *cell = wanted ? dup_cell (view, piece, property->name) : NULL;

      if (cell != NULL && *cell != '\0' && g_hash_table_add (seen, (gpointer) property->name))
        g_ptr_array_add (names, (gpointer) property->name);
    }
}

/* @cue is NULL in a roster that has no column for it. */
static void
append_piece (GString *out, GPtrArray *names, SandView *view, SandPiece *piece, const char *cue)
{
  append_cell (g_string_append (out, "\r\n"), sand_get_id (piece));
  append_cell (g_string_append_c (out, ','), sand_kind_get_name (sand_get_kind (piece)));
  for (guint column = 0; column < names->len; column++)
    {
      g_autofree char *cell = dup_cell (view, piece, names->pdata[column]);

      append_cell (g_string_append_c (out, ','), cell);
    }
  if (cue != NULL)
    append_cell (g_string_append_c (out, ','), cue);
}

char *
sand_csv_dup_roster (SandView *view)
{
  g_autoptr (GPtrArray) pieces = sand_view_dup_pieces (view);
  g_autoptr (SandArrivals) arrivals = sand_arrivals_new (view);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  GArray *later = arrivals->pending;
  GString *out = g_string_new (SAND_CSV_START "id,kind");

  for (guint i = 0; i < pieces->len; i++)
    add_columns (names, seen, view, pieces->pdata[i]);
  for (guint i = 0; i < later->len; i++)
    add_columns (names, seen, arrivals->view, g_array_index (later, SandArrival, i).piece);
  for (guint column = 0; column < names->len; column++)
    append_cell (g_string_append_c (out, ','), names->pdata[column]);
  g_string_append (out, later->len > 0 ? ",arrives" : "");

  for (guint i = 0; i < pieces->len; i++)
    append_piece (out, names, view, pieces->pdata[i], later->len > 0 ? "" : NULL);
  for (guint i = 0; i < later->len; i++)
    append_piece (out, names, arrivals->view, g_array_index (later, SandArrival, i).piece,
                  g_array_index (later, SandArrival, i).cue);
  return g_string_free (g_string_append (out, "\r\n"), FALSE);
}
