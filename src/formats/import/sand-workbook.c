/* Telling what sort of file an order of battle is in.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-files.h"
#include "sand-workbook-private.h"

static void
free_sheet (gpointer sheet)
{
  g_ptr_array_unref (((SandWorksheet *) sheet)->rows);
  g_free (sheet);
}

static gboolean
starts_with (GBytes *bytes, const char *signature)
{
  return g_bytes_get_size (bytes) >= strlen (signature)
         && memcmp (g_bytes_get_data (bytes, NULL), signature, strlen (signature)) == 0;
}

/* Takes @sort, a sentence that says what the file is. */
static void
refuse (SandWorkbook *self, char *sort)
{
  sand_workbook_fail (
    self, SAND_ERROR_INVALID,
    g_strjoin (" ", sort, _ ("Save the order of battle as .xlsx, .ods or CSV, or as a BattleScribe roster."),
               NULL));
  g_free (sort);
}

static void
read_xml (SandWorkbook *self, GBytes *bytes, const char *part)
{
  g_autoptr (SandXml) xml = sand_xml_new (bytes, part, &self->error);

  if (!sand_xml_next (xml))
    return;
  if (sand_xml_opens (xml, "document-content") || sand_xml_opens (xml, "document"))
    sand_ods_read (self, xml);
  else if (sand_xml_opens (xml, "roster")
           && (*sand_xml_get (xml, "battleScribeVersion") != '\0'
               || *sand_xml_get (xml, "gameSystemId") != '\0'
               || strstr (sand_xml_get_namespace (xml), "battlescribe") != NULL))
    sand_battlescribe_read (self, xml);
  if (self->sheets->len == 0)
    refuse (self, g_strdup (_ ("This is XML of a sort that Sandtable does not know.")));
}

static gboolean
is_document (gpointer name, gpointer bytes, gpointer found)
{
  *(const char **) found = name;
  return g_str_equal (name, "content.xml") || g_str_has_suffix (name, ".ros");
}

static void
read_archive (SandWorkbook *self, GBytes *bytes)
{
  g_autoptr (GHashTable) parts = sand_archive_unpack (self, bytes);
  const char *name = NULL;
  GBytes *document = parts != NULL ? g_hash_table_find (parts, is_document, &name) : NULL;

  if (document != NULL)
    read_xml (self, document, name);
  else if (parts != NULL)
    sand_xlsx_read (self, parts);
  if (self->sheets->len == 0)
    refuse (self, g_strdup (_ ("This is a ZIP archive with no spreadsheet in it.")));
}

static void
read_text (SandWorkbook *self, GBytes *bytes, const char *text, char separator)
{
  g_autofree char *start = g_strndup (text + strspn (text, " \t\r\n"), 200);

  if (g_regex_match_simple ("^<([?!]|[A-Za-z][\\w:.-]*(\\s+[\\w:]+=|>\\s*<))", start, G_REGEX_RAW, 0))
    read_xml (self, bytes, NULL);
  else if (g_regex_match_simple ("^(\\{\\s*[\"}]|\\[\\s*[\\[\\]{\"])", start, G_REGEX_RAW, 0))
    refuse (self, g_strdup (_ ("This is JSON, which is not a table.")));
  else if (strlen (text) > SAND_MAX_TEXT)
    sand_workbook_fail (
      self, SAND_ERROR_LIMIT,
      sand_format (N_ ("The limit for a table in text is {size} MiB."), (int) (SAND_MAX_TEXT >> 20)));
  else
    sand_csv_read (self, text, separator);
}

/* The errors of decoding name the file themselves. */
static gboolean
read_bytes (SandWorkbook *self,
            GBytes *bytes,
            const char *path,
            const char *encoding,
            char separator,
            GError **error)
{
  g_autofree char *text = NULL;

  if (starts_with (bytes, "PK\3\4") || starts_with (bytes, "PK\5\6"))
    read_archive (self, bytes);
  else if (starts_with (bytes, "\xd0\xcf\x11\xe0"))
    refuse (self, g_strdup (_ ("This is an old .xls or .doc file, or a workbook with a password.")));
  else if (starts_with (bytes, "%PDF") || starts_with (bytes, "{\\rtf"))
    refuse (self, g_strdup (_ ("This is a PDF or RTF document, which has no cells.")));
  else if (starts_with (bytes, "<?xml"))
    read_xml (self, bytes, NULL);
  else
    {
      text = sand_text_decode (bytes, path, NULL, NULL);
      self->needs_encoding = text == NULL;
      if (text == NULL && (text = sand_text_decode (bytes, path, encoding, error)) == NULL)
        return FALSE;
      read_text (self, bytes, text, separator);
    }
  return TRUE;
}

SandWorkbook *
sand_workbook_new (GBytes *bytes, const char *path, const char *encoding, char separator, GError **error)
{
  g_autoptr (SandWorkbook) self = g_atomic_rc_box_new0 (SandWorkbook);

  self->name = path != NULL ? g_filename_display_basename (path) : NULL;
  self->sheets = g_ptr_array_new_with_free_func (free_sheet);
  self->problems = g_array_new (FALSE, FALSE, sizeof (SandProblem));
  self->strings = g_string_chunk_new (4096);
  if (!read_bytes (self, bytes, path != NULL ? path : "-", encoding, separator, error))
    return NULL;
  sand_workbook_part_lists (self);
  if (self->error == NULL)
    return g_steal_pointer (&self);

  if (self->name != NULL)
    g_prefix_error (&self->error, "%s: ", self->name);
  g_propagate_error (error, g_steal_pointer (&self->error));
  return NULL;
}

SandWorkbook *
sand_workbook_ref (SandWorkbook *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  SandWorkbook *self = data;

  g_string_chunk_free (self->strings);
  g_array_unref (self->problems);
  g_ptr_array_unref (self->sheets);
  g_free (self->name);
}

void
sand_workbook_unref (SandWorkbook *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

const char *
sand_workbook_get_name (SandWorkbook *self)
{
  return self->name;
}

char
sand_workbook_get_separator (SandWorkbook *self)
{
  return self->separator;
}

gboolean
sand_workbook_needs_encoding (SandWorkbook *self)
{
  return self->needs_encoding;
}

const GArray *
sand_workbook_get_problems (SandWorkbook *self)
{
  return self->problems;
}

guint
sand_workbook_get_n_sheets (SandWorkbook *self)
{
  return self->sheets->len;
}

const SandWorksheet *
sand_workbook_get_sheet (SandWorkbook *self, guint index)
{
  return self->sheets->pdata[index];
}

int
sand_workbook_find_sheet (SandWorkbook *self, const char *name, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autofree char *wanted = g_utf8_casefold (name, -1), *suggestion = NULL;
  guint64 number;

  for (guint i = 0; i < self->sheets->len; i++)
    {
      g_autofree char *folded = g_utf8_casefold (sand_workbook_get_sheet (self, i)->name, -1);

      if (g_str_equal (g_strstrip (folded), g_strstrip (wanted)))
        return (int) i;
      if (*folded != '\0')
        g_ptr_array_add (names, (gpointer) sand_workbook_get_sheet (self, i)->name);
    }
  if (g_ascii_string_to_unsigned (name, 10, 1, self->sheets->len, &number, NULL))
    return (int) number - 1;

  suggestion = sand_word_suggest (name, names);
  g_set_error (error, SAND_ERROR, SAND_ERROR_INVALID, _ ("There is no sheet “%s”. %s"), name, suggestion);
  return -1;
}
