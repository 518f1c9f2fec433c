/* A picture's size, from its header alone. Some loaders decode the whole picture before they will tell.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <glib.h>

typedef struct
{
  guint32 width, height; /* 0 if the header is damaged */
} SandImageSize;

SandImageSize sand_png_get_size (const guchar *data, gsize length);
SandImageSize sand_jpeg_get_size (const guchar *data, gsize length);
SandImageSize sand_webp_get_size (const guchar *data, gsize length);
