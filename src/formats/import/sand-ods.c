/* Reading the sheets of an OpenDocument spreadsheet.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-workbook-private.h"

#define MOST_SPACES 100
#define POINTS_TO_A_SPACE 4

typedef struct
{
  SandSheetCell cell; /* which owns its text */
  guint column, n_columns;
} Run;

typedef struct
{
  guint line, last, column;
} Merge;

typedef struct
{
  SandWorkbook *book;
  SandXml *xml;
  GHashTable *indents, *hidden; /* by the name of a style of cell, and of sheet */
  GArray *column_indents, *merges;
  guint line;
} Reader;

static guint
read_indent (const char *length)
{
  char *unit;
  double number = g_ascii_strtod (length, &unit);
  double points = number
                  * (g_str_equal (unit, "in")   ? 72
                     : g_str_equal (unit, "cm") ? 28.35
                     : g_str_equal (unit, "mm") ? 2.835
                                                : 1);

  return points > 0 ? (guint) MIN (ceil (points / POINTS_TO_A_SPACE), MOST_SPACES) : 0;
}

static void
read_style (Reader *reader)
{
  SandXml *xml = reader->xml;
  g_autofree char *name = g_strdup (sand_xml_get (xml, "name"));

  while (sand_xml_next (xml) && !sand_xml_closes (xml, "style"))
    if (sand_xml_opens (xml, "paragraph-properties"))
      g_hash_table_insert (reader->indents, g_strdup (name),
                           GUINT_TO_POINTER (read_indent (sand_xml_get (xml, "margin-left"))));
    else if (sand_xml_opens (xml, "table-properties") && g_str_equal (sand_xml_get (xml, "display"), "false"))
      g_hash_table_add (reader->hidden, g_strdup (name));
}

static guint
find_indent (Reader *reader, const char *attribute)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (reader->indents, sand_xml_get (reader->xml, attribute)));
}

static void
read_column (Reader *reader)
{
  guint indent = find_indent (reader, "default-cell-style-name");

  for (guint n = sand_xml_get_count (reader->xml, "number-columns-repeated", 1);
       n > 0 && reader->column_indents->len < SAND_MAX_COLUMNS; n--)
    g_array_append_val (reader->column_indents, indent);
}

static void
read_paragraph (SandXml *xml, GString *text)
{
  while (sand_xml_next (xml) && !sand_xml_closes (xml, "p"))
    if (sand_xml_get_text (xml) != NULL)
      g_string_append (text, sand_xml_get_text (xml));
    else if (sand_xml_opens (xml, "s"))
      g_string_append_printf (text, "%*s", (int) MIN (sand_xml_get_count (xml, "c", 1), MOST_SPACES), "");
    else if (sand_xml_opens (xml, "tab") || sand_xml_opens (xml, "line-break"))
      g_string_append_c (text, sand_xml_opens (xml, "tab") ? '\t' : '\n');
}

/* What a cell holds, if it is stored apart from how it is shown. */
static char *
dup_value (SandXml *xml)
{
  const char *type = sand_xml_get (xml, "value-type"), *date = sand_xml_get (xml, "date-value");

  if (sand_words_include ("float currency percentage", type))
    return sand_workbook_dup_number (sand_xml_get (xml, "value"), g_str_equal (type, "percentage"));
  if (g_str_equal (type, "boolean"))
    return g_strdup (sand_xml_get_boolean (xml, "boolean-value") ? "TRUE" : "FALSE");
  if (g_str_equal (type, "date") && g_str_is_ascii (date))
    return g_strdelimit (g_strndup (date, strlen ("1815-06-18T11:30")), "T", ' ');
  return NULL;
}

/* Comments and drawings lie within a cell too, and are not part of it. */
static SandSheetCell
read_cell (Reader *reader, guint column)
{
  SandXml *xml = reader->xml;
  g_autofree char *value = dup_value (xml);
  g_autoptr (GString) text = g_string_new (NULL);
  gboolean plain = *sand_xml_get (xml, "style-name") == '\0' && column < reader->column_indents->len;
  guint indent =
    plain ? g_array_index (reader->column_indents, guint, column) : find_indent (reader, "style-name");

  while (sand_xml_next (xml) && !sand_xml_closes (xml, "table-cell"))
    if (sand_xml_opens (xml, "p"))
      read_paragraph (xml, g_string_append (text, text->len > 0 ? "\n" : ""));
    else if (sand_xml_get_text (xml) == NULL)
      sand_xml_skip (xml);

  /* A formula that failed has a value of 0. */
  if (value == NULL || (*text->str == '#' && text->str[1] != '#') || g_str_has_prefix (text->str, "Err:"))
    return (SandSheetCell){ g_strdup (text->str), indent, FALSE };
  return (SandSheetCell){ g_steal_pointer (&value), indent, TRUE };
}

static void
clear_run (gpointer run)
{
  g_free ((char *) ((Run *) run)->cell.text);
}

/* The cells of a row that are not blank. */
static GArray *
read_runs (Reader *reader)
{
  SandXml *xml = reader->xml;
  GArray *runs = g_array_new (FALSE, FALSE, sizeof (Run));
  guint column = 0;

  g_array_set_clear_func (runs, clear_run);
  while (sand_xml_next (xml) && !sand_xml_closes (xml, "table-row"))
    if (sand_xml_opens (xml, "table-cell") || sand_xml_opens (xml, "covered-table-cell"))
      {
        Run run = { { NULL }, column, MAX (sand_xml_get_count (xml, "number-columns-repeated", 1), 1) };
        Merge merge = { reader->line, reader->line + sand_xml_get_count (xml, "number-rows-spanned", 1) - 1,
                        column };

        if (merge.last > merge.line)
          g_array_append_val (reader->merges, merge);
        if (sand_xml_opens (xml, "table-cell"))
          run.cell = read_cell (reader, column);
        else
          sand_xml_skip (xml);
        if (run.cell.text != NULL && *run.cell.text != '\0')
          g_array_append_val (runs, run);
        else
          clear_run (&run);
        column = MIN (column + run.n_columns, SAND_MAX_COLUMNS);
      }
  return runs;
}

/* A sheet often ends with a million blank rows, written once. */
static void
read_row (Reader *reader)
{
  guint n_rows = sand_xml_get_count (reader->xml, "number-rows-repeated", 1);
  gboolean hidden = sand_words_include ("collapse filter", sand_xml_get (reader->xml, "visibility"));
  g_autoptr (GArray) runs = read_runs (reader);

  for (guint line = reader->line; runs->len > 0 && line < reader->line + n_rows; line++)
    {
      for (const Run *run = (Run *) runs->data; run < (Run *) runs->data + runs->len; run++)
        for (guint i = 0; i < run->n_columns; i++)
          if (!sand_workbook_put (reader->book, line, run->column + i, run->cell))
            return;
      if (hidden)
        sand_workbook_hide_row (reader->book, line);
    }
  reader->line = MIN (reader->line + n_rows, G_MAXINT);
}

static void
read_sheet (Reader *reader)
{
  SandXml *xml = reader->xml;

  sand_workbook_add_sheet (reader->book, sand_xml_get (xml, "name"),
                           g_hash_table_contains (reader->hidden, sand_xml_get (xml, "style-name")));
  reader->line = 1;
  g_array_set_size (reader->column_indents, 0);
  g_array_set_size (reader->merges, 0);
  while (sand_xml_next (xml) && !sand_xml_closes (xml, "table"))
    if (sand_xml_opens (xml, "table-row"))
      read_row (reader);
    else if (sand_xml_opens (xml, "table-column"))
      read_column (reader);
    else if (sand_xml_opens (xml, "shapes"))
      sand_xml_skip (xml);

  for (guint i = 0; i < reader->merges->len && reader->book->error == NULL; i++)
    {
      const Merge *merge = &g_array_index (reader->merges, Merge, i);

      sand_workbook_merge_down (reader->book, merge->line, merge->last, merge->column);
    }
}

void
sand_ods_read (SandWorkbook *book, SandXml *xml)
{
  g_autoptr (GHashTable) indents = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) hidden = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GArray) column_indents = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) merges = g_array_new (FALSE, FALSE, sizeof (Merge));
  Reader reader = { book, xml, indents, hidden, column_indents, .merges = merges };

  while (sand_xml_next (xml))
    if (sand_xml_opens (xml, "style"))
      read_style (&reader);
    else if (sand_xml_opens (xml, "table"))
      read_sheet (&reader);
}
