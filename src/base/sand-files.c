/* Text files as people save them.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-files.h"

#include <errno.h>
#include <gio/gunixinputstream.h>
#include <sys/stat.h>
#include <unistd.h>

#include "sand-data.h"
#include "sand-language.h"
#include "sand-location.h"

#define CHUNK 65536
#define RESOURCE_PREFIX "/sandtable/"

gboolean
sand_file_error (GError **error, const char *format, const char *path)
{
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  int cause = errno;
  g_autofree char *name = sand_file_dup_display_name (path);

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

/* GLib's own sentence names the file by its path here. The system's reason ends it. */
static void
restate (GError **error, const char *format, const char *path, const GError *cause)
{
  g_autofree char *name = sand_file_dup_display_name (path);
  const char *reason = g_strrstr (cause->message, ": ");

  g_set_error (error, cause->domain, cause->code, format, name, reason != NULL ? reason + 2 : cause->message);
}

static GByteArray *
fail_to_read (const char *path, const GError *cause, GError **error)
{
  restate (error, _ ("Could not read %s: %s"), path, cause);
  return NULL;
}

static GByteArray *
refuse_as_too_large (const char *path, gsize limit, GError **error)
{
  g_autofree char *name = sand_file_dup_display_name (path);
  g_autofree char *amount = g_format_size_full (limit, G_FORMAT_SIZE_IEC_UNITS);

  g_set_error (error, SAND_ERROR, SAND_ERROR_LIMIT,
               _ ("%s is too large: the limit for this kind of file is %s."), name, amount);
  return NULL;
}

static GByteArray *
read_stream (GInputStream *stream, const char *path, gsize limit, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  g_autofree guint8 *chunk = g_malloc (CHUNK);
  g_autoptr (GError) cause = NULL;
  struct stat status;
  gssize length;

  if (stat (path, &status) == 0 && (guint64) status.st_size > limit)
    return refuse_as_too_large (path, limit, error);

  /* A pipe or a device has no size to ask for. */
  while ((length = g_input_stream_read (stream, chunk, CHUNK, NULL, &cause)) > 0)
    if (g_byte_array_append (bytes, chunk, length)->len > limit)
      return refuse_as_too_large (path, limit, error);

  return length == 0 ? g_steal_pointer (&bytes) : fail_to_read (path, cause, error);
}

GByteArray *
sand_read_limited (int fd, const char *path, gsize limit, GError **error)
{
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  g_autoptr (GInputStream) stream = g_unix_input_stream_new (fd, FALSE);

  lseek (fd, 0, SEEK_SET);
  return read_stream (stream, path, limit, error);
}

GBytes *
sand_file_load (const char *path, gsize limit, GError **error)
{
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  /* The default file system would start a thread for the session bus, and a playtest forks. */
  g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), path);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, &cause);
  GByteArray *bytes = stream != NULL ? read_stream (G_INPUT_STREAM (stream), path, limit, error)
                                     : fail_to_read (path, cause, error);

  return bytes != NULL ? g_byte_array_free_to_bytes (bytes) : NULL;
}

char *
sand_text_load (const char *path, gsize limit, const char *encoding, GError **error)
{
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  g_autoptr (GBytes) bytes = sand_file_load (path, limit, error);

  return bytes != NULL ? sand_text_decode (bytes, path, encoding, error) : NULL;
}

/* Not g_file_replace_contents(), which puts half a file in the place of the old one when the disk is full. */
gboolean
sand_file_save (const char *path, const char *contents, gsize length, GError **error)
{
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  g_autofree char *target = realpath (path, NULL);
  g_autoptr (GError) cause = NULL;
  struct stat status = { .st_mode = 0666 };

  if (target != NULL && (stat (target, &status) != 0 || access (target, W_OK) != 0))
    return sand_file_error (error, _ ("Could not write %s: %s"), path);
  if (target != NULL && !S_ISREG (status.st_mode))
    {
      errno = S_ISDIR (status.st_mode) ? EISDIR : EINVAL;
      return sand_file_error (error, _ ("Could not write %s: %s"), path);
    }

  if (g_file_set_contents_full (target != NULL ? target : path, contents, (gssize) length,
                                G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                (int) (status.st_mode & 0777), &cause))
    return TRUE;

  restate (error, _ ("Could not write %s: %s"), path, cause);
  return FALSE;
}

gboolean
sand_text_save (const char *path, const char *text, GError **error)
{
  return sand_file_save (path, text, strlen (text), error);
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
