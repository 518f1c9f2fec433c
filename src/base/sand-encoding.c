/* Bytes into text.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-encoding.h"

#include "sand-language.h"
#include "sand-location.h"

typedef struct
{
  const char *encoding;
  const char *bytes;
  gsize length;
} Mark;

/* The longer come first, since UTF-32's begins with UTF-16's. */
static const Mark marks[] = {
  { "UTF-32LE", "\xff\xfe\0\0", 4 }, { "UTF-32BE", "\0\0\xfe\xff", 4 }, { "UTF-8", "\xef\xbb\xbf", 3 },
  { "UTF-16LE", "\xff\xfe", 2 },     { "UTF-16BE", "\xfe\xff", 2 },
};

typedef struct
{
  char *path;
  guint line;
} SandEncodingErrorPrivate;

static void
sand_encoding_error_private_init (SandEncodingErrorPrivate *details)
{
  *details = (SandEncodingErrorPrivate){ 0 };
}

static void
sand_encoding_error_private_copy (const SandEncodingErrorPrivate *from, SandEncodingErrorPrivate *to)
{
  *to = (SandEncodingErrorPrivate){ g_strdup (from->path), from->line };
}

static void
sand_encoding_error_private_clear (SandEncodingErrorPrivate *details)
{
  g_free (details->path);
}

G_DEFINE_EXTENDED_ERROR (SandEncodingError, sand_encoding_error)

const char *
sand_encoding_error_get_path (const GError *error)
{
  return sand_encoding_error_get_private (error)->path;
}

guint
sand_encoding_error_get_line (const GError *error)
{
  return sand_encoding_error_get_private (error)->line;
}

gboolean
sand_encoding_is_known (const char *encoding)
{
  GIConv converter;

  /* To iconv, no name means the locale's, and a slash starts options that drop characters. */
  if (*encoding == '\0' || strchr (encoding, '/') != NULL)
    return FALSE;

  converter = g_iconv_open ("UTF-8", encoding);
  return (gintptr) converter != -1 && g_iconv_close (converter) == 0;
}

static const Mark *
find_mark (const char *data, gsize length)
{
  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    if (length >= marks[i].length && memcmp (data, marks[i].bytes, marks[i].length) == 0)
      return &marks[i];

  return NULL;
}

/* Sets @text to as much as is text in @encoding, and returns whether that is all. */
static gboolean
convert (const char *data, gsize length, const char *encoding, char **text)
{
  gsize n_read = 0, n_written = 0;
  const char *end;

  *text = g_convert (data, (gssize) length, "UTF-8", encoding, &n_read, &n_written, NULL);
  if (*text == NULL)
    *text = g_convert (data, (gssize) n_read, "UTF-8", encoding, NULL, &n_written, NULL);
  if (*text == NULL)
    *text = g_strdup ("");
  else if (g_utf8_validate_len (*text, n_written, &end))
    return n_read == length;
  else
    (*text)[end - *text] = '\0';

  return FALSE;
}

/* The fault lies just after @text. */
static GError *
new_error (const char *text, const char *path, const char *declared)
{
  g_autofree char *name = sand_file_dup_display_name (path);
  guint line = 1;
  GError *error;

  for (const char *end; (end = strchr (text, '\n')) != NULL; line++)
    text = end + 1;

  if (declared != NULL)
    error = g_error_new (SAND_ERROR, SAND_ERROR_INVALID, _ ("This line is not text in %s."), declared);
  else
    {
      error = g_error_new_literal (
        SAND_ENCODING_ERROR, SAND_ENCODING_ERROR_UNDECLARED,
        _ ("This line is not UTF-8. Say which encoding the file is in, or save it as UTF-8."));
      *sand_encoding_error_get_private (error) = (SandEncodingErrorPrivate){ g_strdup (path), line };
    }
  g_prefix_error (&error, "%s:%u:%ld: error: ", name, line, g_utf8_strlen (text, -1) + 1);
  return error;
}

char *
sand_text_decode (GBytes *bytes, const char *path, const char *encoding, GError **error)
{
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  gsize length = g_bytes_get_size (bytes);
  const char *data = length > 0 ? g_bytes_get_data (bytes, NULL) : "";
  const Mark *mark = find_mark (data, length);
  gsize start = mark != NULL ? mark->length : 0;
  const char *declared = mark != NULL ? mark->encoding : encoding;
  g_autofree char *text = NULL;

  if (mark == NULL && g_utf8_validate_len (data, length, NULL))
    return g_strndup (data, length);
  if (convert (data + start, length - start, declared != NULL ? declared : "UTF-8", &text))
    return g_steal_pointer (&text);

  g_propagate_error (error, new_error (text, path, declared));
  return NULL;
}
