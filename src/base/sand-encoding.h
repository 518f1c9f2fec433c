/* Bytes into text. An encoding is never guessed: a file is UTF-8, or what its byte order mark declares, or
 * else what the user says that it is.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-error.h"

/* The error of a file that can be read only once the user has named its encoding. */
#define SAND_ENCODING_ERROR (sand_encoding_error_quark ())

typedef enum
{
  SAND_ENCODING_ERROR_UNDECLARED,
} SandEncodingError;

GQuark sand_encoding_error_quark (void);
/* Which file it was, and its first line that is not UTF-8. */
const char *sand_encoding_error_get_path (const GError *error);
guint sand_encoding_error_get_line (const GError *error);

gboolean sand_encoding_is_known (const char *encoding);

/* UTF-8 with no byte order mark, and its line ends left alone. @encoding is for bytes that have no mark and
 * are not UTF-8, and may be NULL. An error reads "PATH:LINE:COLUMN: error: …", and is a SAND_ENCODING_ERROR
 * or SAND_ERROR_INVALID. */
char *sand_text_decode (GBytes *bytes, const char *path, const char *encoding, GError **error);
