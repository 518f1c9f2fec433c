/* Reading the sheets of an Office Open XML workbook.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-workbook-private.h"

/* Dates are counted in days, from 1900 or on old Macs from 1904. */
#define DAYS_1900_TO_1970 25569
#define DAYS_1904_TO_1970 24107
#define LAST_DAY 2958465
#define SECONDS_IN_DAY 86400

typedef enum
{
  SHOWN_AS_NUMBER,
  SHOWN_AS_PERCENT,
  SHOWN_AS_DATE,
} Shown;

typedef struct
{
  Shown shown;
  guint indent;
} Style;

typedef struct
{
  SandWorkbook *book;
  GHashTable *parts;
  GHashTable *targets; /* the name of a part, by a relationship's id and by the end of its type */
  GPtrArray *strings;
  GArray *styles;
  gboolean from_1904;
} Reader;

static SandXml *
open_part (Reader *reader, const char *name)
{
  return sand_xml_new (name != NULL ? g_hash_table_lookup (reader->parts, name) : NULL, name,
                       &reader->book->error);
}

/* Notes what the part @name refers to. */
static void
read_relationships (Reader *reader, const char *name)
{
  const char *slash = strrchr (name, '/'), *base = slash != NULL ? slash + 1 : name;
  g_autofree char *folder = g_strdup_printf ("/%.*s", (int) (base - name), name);
  g_autofree char *list = g_strconcat (folder + 1, "_rels/", base, ".rels", NULL);
  g_autoptr (SandXml) xml = open_part (reader, list);

  g_hash_table_remove_all (reader->targets);
  while (sand_xml_next (xml))
    if (sand_xml_opens (xml, "Relationship"))
      {
        g_autofree char *path = g_canonicalize_filename (sand_xml_get (xml, "Target"), folder);
        const char *type = strrchr (sand_xml_get (xml, "Type"), '/');

        g_hash_table_insert (reader->targets, g_strdup (sand_xml_get (xml, "Id")),
                             g_ascii_strdown (path + 1, -1));
        if (type != NULL)
          g_hash_table_insert (reader->targets, g_strdup (type), g_ascii_strdown (path + 1, -1));
      }
}

/* Plain or in runs, up to the end of @element. A guide to pronunciation is not part of it. */
static void
read_string (SandXml *xml, const char *element, GString *text)
{
  while (sand_xml_next (xml) && !sand_xml_closes (xml, element))
    if (sand_xml_opens (xml, "t"))
      sand_xml_read_text (xml, text);
    else if (sand_xml_opens (xml, "rPh"))
      sand_xml_skip (xml);

  g_string_replace (text, "_x000D_", "", 0);
  g_string_replace (text, "_x000A_", "\n", 0);
  g_string_replace (text, "_x005F_", "_", 0);
}

static void
read_shared_strings (Reader *reader)
{
  g_autoptr (SandXml) xml = open_part (reader, g_hash_table_lookup (reader->targets, "/sharedStrings"));
  g_autoptr (GString) text = g_string_new (NULL);

  while (sand_xml_next (xml))
    if (sand_xml_opens (xml, "si"))
      {
        read_string (xml, "si", g_string_truncate (text, 0));
        g_ptr_array_add (reader->strings, g_strdup (text->str));
      }
}

/* What is quoted, bracketed or escaped in a format is only shown. */
static Shown
read_format (const char *code)
{
  if (g_ascii_strncasecmp (code, "general", strlen ("general")) == 0)
    return SHOWN_AS_NUMBER;
  for (const char *p = code; p != NULL && *p != '\0'; p += p != NULL)
    if (*p == '"' || *p == '[')
      p = strchr (p + 1, *p == '[' ? ']' : '"');
    else if (strchr ("\\_*", *p) != NULL)
      p += p[1] != '\0';
    else if (*p == '%')
      return SHOWN_AS_PERCENT;
    else if (strchr ("ymdhs", g_ascii_tolower (*p)) != NULL)
      return SHOWN_AS_DATE;

  return SHOWN_AS_NUMBER;
}

static Shown
find_format (GHashTable *declared, guint id)
{
  gpointer shown;

  if (g_hash_table_lookup_extended (declared, GUINT_TO_POINTER (id), NULL, &shown))
    return GPOINTER_TO_UINT (shown);
  if ((id >= 14 && id <= 22) || (id >= 45 && id <= 47))
    return SHOWN_AS_DATE;
  return id == 9 || id == 10 ? SHOWN_AS_PERCENT : SHOWN_AS_NUMBER;
}

static void
read_styles (Reader *reader)
{
  g_autoptr (SandXml) xml = open_part (reader, g_hash_table_lookup (reader->targets, "/styles"));
  g_autoptr (GHashTable) formats = g_hash_table_new (NULL, NULL);
  GArray *styles = reader->styles;

  while (sand_xml_next (xml) && !sand_xml_closes (xml, "cellXfs"))
    if (sand_xml_opens (xml, "cellStyleXfs"))
      sand_xml_skip (xml);
    else if (sand_xml_opens (xml, "numFmt"))
      g_hash_table_insert (formats, GUINT_TO_POINTER (sand_xml_get_count (xml, "numFmtId", 0)),
                           GUINT_TO_POINTER (read_format (sand_xml_get (xml, "formatCode"))));
    else if (sand_xml_opens (xml, "xf"))
      g_array_append_vals (
        styles, &(Style){ .shown = find_format (formats, sand_xml_get_count (xml, "numFmtId", 0)) }, 1);
    else if (sand_xml_opens (xml, "alignment") && styles->len > 0)
      g_array_index (styles, Style, styles->len - 1).indent = 2 * sand_xml_get_count (xml, "indent", 0);
}

static char *
dup_number (Reader *reader, const char *stored, Shown shown)
{
  double days = g_ascii_strtod (stored, NULL);
  g_autoptr (GDateTime) time = NULL;

  if (shown == SHOWN_AS_DATE && *stored != '\0' && fabs (days) <= LAST_DAY)
    time = g_date_time_new_from_unix_utc (
      llround ((days - (reader->from_1904 ? DAYS_1904_TO_1970 : DAYS_1900_TO_1970)) * SECONDS_IN_DAY));
  if (time == NULL)
    return sand_workbook_dup_number (stored, shown == SHOWN_AS_PERCENT);
  return g_date_time_format (time, days >= 0 && days < 1  ? "%H:%M"
                                   : days == floor (days) ? "%F"
                                                          : "%F %H:%M");
}

/* Reads one such as "B12", and gives what follows. Without one, it changes nothing. */
static const char *
read_reference (const char *text, guint *line, guint *column)
{
  guint letters = 0;
  char *end;

  for (; g_ascii_isupper (*text); text++)
    letters = MIN (26 * letters + *text - 'A' + 1, G_MAXUINT16);
  if (letters == 0 || !g_ascii_isdigit (*text))
    return text;

  *column = letters - 1;
  *line = (guint) MIN (g_ascii_strtoull (text, &end, 10), G_MAXINT);
  return end;
}

/* A formula that was never worked out is given as written, so that it is not taken for a blank. */
static void
read_cell (Reader *reader, SandXml *xml, guint line, guint column)
{
  g_autofree char *type = g_strdup (sand_xml_get (xml, "t")), *number = NULL;
  guint index = sand_xml_get_count (xml, "s", 0);
  Style style = index < reader->styles->len ? g_array_index (reader->styles, Style, index) : (Style){ 0 };
  g_autoptr (GString) value = g_string_new (NULL), formula = g_string_new ("=");
  const char *text;

  while (sand_xml_next (xml) && !sand_xml_closes (xml, "c"))
    if (sand_xml_opens (xml, "v") || sand_xml_opens (xml, "f"))
      sand_xml_read_text (xml, sand_xml_opens (xml, "v") ? value : formula);
    else if (sand_xml_opens (xml, "is"))
      read_string (xml, "is", value);

  if (value->len == 0)
    text = formula->len > 1 && !g_str_equal (type, "str") ? formula->str : "";
  else if (g_str_equal (type, "s"))
    {
      guint64 shared = g_ascii_strtoull (value->str, NULL, 10);

      text = shared < reader->strings->len ? reader->strings->pdata[shared] : "#REF!";
    }
  else if (g_str_equal (type, "b"))
    text = g_str_equal (value->str, "0") ? "FALSE" : "TRUE";
  else if (*type == '\0' || g_str_equal (type, "n"))
    text = number = dup_number (reader, value->str, style.shown);
  else
    text = value->str;
  sand_workbook_put (reader->book, line, column, (SandSheetCell){ text, style.indent, number != NULL });
}

static void
read_merge (Reader *reader, const char *range)
{
  guint first = 0, last = 0, column = 0, last_column;
  const char *rest = read_reference (range, &first, &column);

  if (*rest == ':')
    read_reference (rest + 1, &last, &last_column);
  sand_workbook_merge_down (reader->book, first, last, column);
}

static void
read_sheet (Reader *reader, const char *part)
{
  g_autoptr (SandXml) xml = open_part (reader, part);
  guint line = 0, column = 0;
  gboolean hidden = FALSE;

  while (sand_xml_next (xml))
    if (sand_xml_opens (xml, "c"))
      {
        read_reference (sand_xml_get (xml, "r"), &line, &column);
        read_cell (reader, xml, line, column++);
      }
    else if (sand_xml_opens (xml, "row"))
      {
        line = sand_xml_get_count (xml, "r", line + 1);
        hidden = sand_xml_get_boolean (xml, "hidden");
        column = 0;
      }
    else if (sand_xml_closes (xml, "row") && hidden)
      sand_workbook_hide_row (reader->book, line);
    else if (sand_xml_opens (xml, "mergeCell"))
      read_merge (reader, sand_xml_get (xml, "ref"));
}

/* Each part is dropped once it is read, so that many sheets cannot multiply one. */
static void
add_sheet (Reader *reader, SandXml *xml)
{
  const char *part = g_hash_table_lookup (reader->targets, sand_xml_get (xml, "id"));
  const char *name = sand_xml_get (xml, "name"), *state = sand_xml_get (xml, "state");

  if (part == NULL || !g_hash_table_contains (reader->parts, part))
    sand_workbook_fail (reader->book, SAND_ERROR_INVALID,
                        sand_format (N_ ("The sheet “{sheet}” is missing from the file."), name));
  else if (sand_workbook_add_sheet (reader->book, name, *state != '\0' && !g_str_equal (state, "visible")))
    {
      read_sheet (reader, part);
      g_hash_table_remove (reader->parts, part);
    }
}

void
sand_xlsx_read (SandWorkbook *book, GHashTable *parts)
{
  g_autoptr (GHashTable) targets = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GPtrArray) strings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) styles = g_array_new (FALSE, FALSE, sizeof (Style));
  Reader reader = { book, parts, targets, strings, .styles = styles };
  g_autofree char *name = NULL;
  g_autoptr (GBytes) contents = NULL;
  g_autoptr (SandXml) xml = NULL;

  read_relationships (&reader, "");
  name = g_strdup (g_hash_table_lookup (targets, "/officeDocument"));
  if (name == NULL)
    name = g_strdup ("xl/workbook.xml");
  if (!g_hash_table_contains (parts, name))
    return;
  read_relationships (&reader, name);
  read_shared_strings (&reader);
  read_styles (&reader);

  contents = g_bytes_ref (g_hash_table_lookup (parts, name));
  xml = sand_xml_new (contents, name, &book->error);
  while (sand_xml_next (xml))
    if (sand_xml_opens (xml, "workbookPr"))
      reader.from_1904 |= sand_xml_get_boolean (xml, "date1904");
    else if (sand_xml_opens (xml, "sheet"))
      add_sheet (&reader, xml);
}
