/* Reading cells from text.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-csv.h"
#include "sand-workbook-private.h"

#define ROWS_SAMPLED 200

typedef struct
{
  const char *at;
  guint line;
  char separator;
  SandWorkbook *book; /* NULL while only sampling */
} Reader;

/* How a separator divides the first rows. */
typedef struct
{
  guint n_rows, n_divided;
  guint score;
  gboolean first_divided;
  gboolean tight; /* some cell follows it with no space, as none does in prose */
} Sample;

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
  if (reader->book != NULL && (*ahead.at == '\0' || ahead.line != reader->line))
    sand_workbook_add_problem (reader->book, SAND_SEVERITY_ERROR, reader->line,
                               g_strdup (_ ("A quote opens in this row and is not closed.")));
  g_string_truncate (cell, 0);
  return FALSE;
}

/* Any space before an unquoted cell is kept, as its indent. */
static void
read_cell (Reader *reader, GString *cell)
{
  Reader quoted = *reader;

  g_string_truncate (cell, 0);
  quoted.at = skip_spaces (reader->at);
  if (*quoted.at == '"' && read_quoted (&quoted, cell))
    *reader = quoted;
  for (; !ends_cell (reader, *reader->at); reader->at++)
    g_string_append_c (cell, *reader->at);

  if (cell->str[0] == '\'' && cell->len > 1 && strchr (SAND_FORMULA_STARTS, cell->str[1]) != NULL)
    g_string_erase (cell, 0, 1);
}

static gboolean
skip_separator (Reader *reader)
{
  if (reader->separator == SAND_NO_SEPARATOR || *reader->at != reader->separator)
    return FALSE;
  reader->at++;
  return TRUE;
}

static Sample
take_sample (const char *text, char separator)
{
  g_autoptr (GString) cell = g_string_new (NULL);
  Reader reader = { text, 1, separator, NULL };
  Sample sample = { 0 };

  for (; *reader.at != '\0' && sample.n_rows < ROWS_SAMPLED; skip_line_end (&reader))
    {
      guint n_cells = 1;

      for (read_cell (&reader, cell); skip_separator (&reader); read_cell (&reader, cell), n_cells++)
        sample.tight |= *reader.at != ' ';
      sample.first_divided |= sample.n_rows == 0 && n_cells > 1;
      sample.n_rows += n_cells > 1 || cell->len > 0;
      sample.n_divided += n_cells > 1;
      sample.score += n_cells > 1 ? 4 + MIN (n_cells, 8) : 0;
    }
  return sample;
}

/* A list of names may have a comma here and there, as in "1st Battalion, Marsh Fencibles". */
static gboolean
makes_table (const Sample *sample)
{
  if (sample->tight)
    return sample->first_divided || 4 * sample->n_divided > sample->n_rows;
  return 3 * sample->n_divided >= 2 * sample->n_rows;
}

/* The separator that divides the most rows, and then into the most cells. Commas come after semicolons,
 * since they also mark decimals. */
static char
guess_separator (const char *text)
{
  char best = SAND_NO_SEPARATOR;
  guint best_score = 0;

  for (const char *separator = "\t;,|"; *separator != '\0'; separator++)
    {
      Sample sample = take_sample (text, *separator);

      if (sample.score > best_score && makes_table (&sample))
        {
          best = *separator;
          best_score = sample.score;
        }
    }
  return best;
}

void
sand_csv_read (SandWorkbook *book, const char *text, char separator)
{
  g_autoptr (GString) cell = g_string_new (NULL);
  Reader reader = { text, 1, separator, book };

  if (g_str_has_prefix (text, "sep=") && strcspn (text, "\r\n") == strlen ("sep=;")
      && g_ascii_isgraph (text[strlen ("sep=")]) != (text[strlen ("sep=")] == '\t'))
    {
      reader.separator = separator != '\0' ? separator : text[strlen ("sep=")];
      reader.at += strlen ("sep=;");
    }
  else if (separator == '\0')
    reader.separator = guess_separator (text);
  book->separator = reader.separator;

  sand_workbook_add_sheet (book, "", FALSE);
  for (; *reader.at != '\0' && book->error == NULL; skip_line_end (&reader))
    {
      guint line = reader.line, column = 0;

      do
        read_cell (&reader, cell);
      while (sand_workbook_put (book, line, column++, (SandSheetCell){ .text = cell->str })
             && skip_separator (&reader));
    }
}
