/* Unpacking a ZIP archive, in memory alone.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <archive.h>
#include <archive_entry.h>

#include "sand-workbook-private.h"

#define MOST_ENTRIES 10000

typedef struct archive Archive;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Archive, archive_read_free)

static void
fail (SandWorkbook *book, Archive *archive)
{
  const char *cause = archive_error_string (archive);
  g_autofree char *text = g_utf8_make_valid (cause != NULL ? cause : "?", -1);

  sand_workbook_fail (
    book, SAND_ERROR_INVALID,
    sand_format (N_ ("The file is damaged ({cause}). Save it again from the program that made it."),
                 g_strstrip (text)));
}

/* The size that an entry declares may be false, so it is what comes out that is counted. */
static GBytes *
unpack_entry (SandWorkbook *book, Archive *archive, gsize *total)
{
  GByteArray *bytes = g_byte_array_new ();
  guint8 buffer[16384];
  la_ssize_t length = 0;

  while (*total <= SAND_MAX_WORKBOOK && (length = archive_read_data (archive, buffer, sizeof buffer)) > 0)
    {
      g_byte_array_append (bytes, buffer, (guint) length);
      *total += length;
    }
  if (length < 0)
    fail (book, archive);
  else if (*total > SAND_MAX_WORKBOOK)
    sand_workbook_fail (
      book, SAND_ERROR_LIMIT,
      sand_format (N_ ("It unpacks to more than the limit of {size} MiB. Save the order of battle "
                       "in a workbook of its own."),
                   (int) (SAND_MAX_WORKBOOK >> 20)));
  return g_byte_array_free_to_bytes (bytes);
}

/* NULL for a picture or anything else that is not read. A name that the locale cannot spell is withheld by
 * libarchive, and only a roster's is not plain ASCII. */
static char *
dup_wanted_name (struct archive_entry *entry)
{
  const char *path = archive_entry_pathname (entry);
  g_autofree char *valid = g_utf8_make_valid (path != NULL ? path : "roster.ros", -1);
  g_autofree char *name = g_strdelimit (g_ascii_strdown (valid, -1), "\\", '/');

  if (g_str_has_prefix (name, "__macosx/") || strstr (name, "pivotcache") != NULL)
    return NULL;
  return g_str_has_suffix (name, ".xml") || g_str_has_suffix (name, ".rels")
             || g_str_has_suffix (name, ".ros")
           ? g_steal_pointer (&name)
           : NULL;
}

GHashTable *
sand_archive_unpack (SandWorkbook *book, GBytes *bytes)
{
  g_autoptr (GHashTable) parts =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  g_autoptr (Archive) archive = archive_read_new ();
  gsize total = 0;

  /* The seekable reader goes by the archive's index, and so unpacks nothing that it passes over. */
  archive_read_support_format_zip_seekable (archive);
  if (archive_read_open_memory (archive, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes))
      != ARCHIVE_OK)
    fail (book, archive);

  for (guint n_entries = 0; book->error == NULL; n_entries++)
    {
      struct archive_entry *entry;
      int status = archive_read_next_header (archive, &entry);
      char *name;

      if (status == ARCHIVE_EOF)
        return g_steal_pointer (&parts);
      if (status < ARCHIVE_WARN)
        fail (book, archive);
      else if (n_entries == MOST_ENTRIES)
        sand_workbook_fail (book, SAND_ERROR_LIMIT,
                            sand_format (N_ ("The limit for an archive is {n} files."), MOST_ENTRIES));
      else if ((name = dup_wanted_name (entry)) != NULL)
        g_hash_table_insert (parts, name, unpack_entry (book, archive, &total));
    }
  return NULL;
}
