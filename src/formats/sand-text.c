/* Text files as people save them.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-text.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "sand-data.h"

#define CHUNK 65536
#define RESOURCE_PREFIX "/sandtable/"

gboolean
sand_file_error (GError **error, const char *format, const char *path)
{
  int cause = errno;
  g_autofree char *name = g_filename_display_name (path);

  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (cause), format, name, g_strerror (cause));
  return FALSE;
}

gint64
sand_file_get_time (const char *path)
{
  struct stat status;

  return stat (path, &status) == 0 ? status.st_mtime : 0;
}

static int
compare_latest_first (gconstpointer a, gconstpointer b)
{
  gint64 first = sand_file_get_time (*(char *const *) a), second = sand_file_get_time (*(char *const *) b);

  return (first < second) - (first > second);
}

void
sand_files_sort_latest_first (GPtrArray *paths)
{
  g_ptr_array_sort (paths, compare_latest_first);
}

GByteArray *
sand_read_limited (int fd, const char *path, gsize limit, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  g_autofree guint8 *chunk = g_malloc (CHUNK);
  off_t size = lseek (fd, 0, SEEK_END);
  gboolean too_large = size > 0 && size < G_MAXINT64 && (guint64) size > limit;
  gssize length = 1;

  lseek (fd, 0, SEEK_SET);
  while (!too_large && length != 0)
    {
      length = read (fd, chunk, CHUNK);
      if (length < 0 && errno != EINTR)
        {
          sand_file_error (error, _ ("Could not read %s: %s"), path);
          return NULL;
        }

      g_byte_array_append (bytes, chunk, MAX (length, 0));
      too_large = bytes->len > limit;
    }

  if (too_large)
    {
      g_autofree char *name = g_filename_display_name (path);
      g_autofree char *amount = g_format_size_full (limit, G_FORMAT_SIZE_IEC_UNITS);

      g_set_error (error, SAND_ERROR, SAND_ERROR_LIMIT,
                   _ ("%s is too large: the limit for this kind of file is %s."), name, amount);
      return NULL;
    }

  return g_steal_pointer (&bytes);
}

static const char *
guess_encoding (const guint8 *bytes, gsize length)
{
  if (length >= 2 && ((bytes[0] == 0xff && bytes[1] == 0xfe) || (bytes[0] != 0 && bytes[1] == 0)))
    return "UTF-16LE";
  if (length >= 2 && ((bytes[0] == 0xfe && bytes[1] == 0xff) || (bytes[0] == 0 && bytes[1] != 0)))
    return "UTF-16BE";

  return g_utf8_validate_len ((const char *) bytes, length, NULL) ? NULL : "WINDOWS-1252";
}

char *
sand_text_decode (const guint8 *bytes, gsize length, GError **error)
{
  static const char mark[] = "\xef\xbb\xbf";
  const char *encoding = guess_encoding (bytes, length);
  g_autofree char *text = NULL;

  if (length == 0)
    return g_strdup ("");

  text = encoding != NULL
           ? g_convert ((const char *) bytes, (gssize) length, "UTF-8", encoding, NULL, &length, NULL)
           : g_strndup ((const char *) bytes, length);
  if (text == NULL || strlen (text) != length)
    {
      g_set_error_literal (error, SAND_ERROR, SAND_ERROR_INVALID,
                           _ ("This is not text in UTF-8, UTF-16 or Windows-1252."));
      return NULL;
    }

  return g_str_has_prefix (text, mark) ? g_strdup (text + strlen (mark)) : g_steal_pointer (&text);
}

char *
sand_text_load (const char *path, GError **error)
{
  return sand_text_load_up_to (path, SAND_MAX_TEXT, error);
}

char *
sand_text_load_up_to (const char *path, gsize limit, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GByteArray) bytes = NULL;
  int fd = open (path, O_RDONLY | O_CLOEXEC);
  char *text;

  if (fd < 0)
    {
      sand_file_error (error, _ ("Could not read %s: %s"), path);
      return NULL;
    }

  bytes = sand_read_limited (fd, path, limit, error);
  close (fd);
  if (bytes == NULL)
    return NULL;

  text = sand_text_decode (bytes->data, bytes->len, error);
  if (text == NULL)
    g_prefix_error (error, "%s: ", name);
  return text;
}

/* @text in the encoding of @old, and with a byte order mark if that has one. */
static char *
encode_like (const guint8 *old, gsize old_length, const char *text, gsize *length)
{
  const char *encoding = old_length > 0 ? guess_encoding (old, old_length) : NULL;
  gboolean marked = old_length > 2 && (memcmp (old, "\xef\xbb\xbf", 3) == 0 || MIN (old[0], old[1]) == 0xfe);
  g_autofree char *whole = g_strconcat (marked ? "\xef\xbb\xbf" : "", text, NULL);
  char *encoded = encoding != NULL ? g_convert (whole, -1, encoding, "UTF-8", NULL, length, NULL) : NULL;

  if (encoded != NULL)
    return encoded;
  *length = strlen (whole);
  return g_steal_pointer (&whole);
}

gboolean
sand_text_save (const char *path, const char *text, GError **error)
{
  g_autofree char *target = realpath (path, NULL);
  struct stat status = { .st_mode = 0666 };
  g_autofree char *old = NULL;
  g_autofree char *encoded = NULL;
  gsize old_length = 0, length;

  if (target != NULL && (stat (target, &status) != 0 || access (target, W_OK) != 0))
    return sand_file_error (error, _ ("Could not write %s: %s"), path);
  if (target != NULL && S_ISREG (status.st_mode))
    g_file_get_contents (target, &old, &old_length, NULL);
  else if (target != NULL)
    {
      errno = S_ISDIR (status.st_mode) ? EISDIR : EINVAL;
      return sand_file_error (error, _ ("Could not write %s: %s"), path);
    }

  encoded = encode_like ((guint8 *) old, old_length, text, &length);
  return g_file_set_contents_full (target != NULL ? target : path, encoded, (gssize) length,
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                   (int) (status.st_mode & 0777), error);
}

char *
sand_text_load_shipped (const char *name)
{
  g_autofree char *path = g_strconcat (RESOURCE_PREFIX, name, NULL);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (sand_data_get_resource (), path, 0, NULL);

  return bytes != NULL ? g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)) : NULL;
}

GStrv
sand_text_list_shipped (const char *folder)
{
  g_autofree char *path = g_strconcat (RESOURCE_PREFIX, folder, NULL);
  GStrv names = g_resource_enumerate_children (sand_data_get_resource (), path, 0, NULL);

  return names != NULL ? names : g_new0 (char *, 1);
}
