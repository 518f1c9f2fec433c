/* A picture's size, from its header alone.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-image-size.h"

#include <string.h>

static guint32
read_big (const guchar *data, int n_bytes)
{
  guint32 number = 0;

  for (int i = 0; i < n_bytes; i++)
    number = number << 8 | data[i];
  return number;
}

static guint32
read_little (const guchar *data, int n_bytes)
{
  guint32 number = 0;

  for (int i = n_bytes; i-- > 0;)
    number = number << 8 | data[i];
  return number;
}

SandImageSize
sand_png_get_size (const guchar *data, gsize length)
{
  if (length < 24 || memcmp (data + 12, "IHDR", 4) != 0)
    return (SandImageSize){ 0 };

  return (SandImageSize){ read_big (data + 16, 4), read_big (data + 20, 4) };
}

/* The three others in this range are tables. */
static gboolean
starts_frame (guchar marker)
{
  return marker >= 0xc0 && marker <= 0xcf && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;
}

SandImageSize
sand_jpeg_get_size (const guchar *data, gsize length)
{
  for (gsize at = 2; at + 9 <= length;)
    {
      guchar marker = data[at + 1];

      /* Decoders pass over padding, and over the markers that have no segment. */
      if (data[at] != 0xff || marker == 0xff || marker <= 0x01 || (marker >= 0xd0 && marker <= 0xd8))
        at++;
      else if (starts_frame (marker))
        return (SandImageSize){ read_big (data + at + 7, 2), read_big (data + at + 5, 2) };
      else
        at += 2 + read_big (data + at + 2, 2);
    }

  return (SandImageSize){ 0 };
}

SandImageSize
sand_webp_get_size (const guchar *data, gsize length)
{
  if (length >= 30 && memcmp (data + 12, "VP8X", 4) == 0)
    return (SandImageSize){ read_little (data + 24, 3) + 1, read_little (data + 27, 3) + 1 };
  if (length >= 30 && memcmp (data + 12, "VP8 ", 4) == 0)
    return (SandImageSize){ read_little (data + 26, 2) & 0x3fff, read_little (data + 28, 2) & 0x3fff };
  if (length >= 25 && memcmp (data + 12, "VP8L", 4) == 0)
    return (SandImageSize){ (read_little (data + 21, 4) & 0x3fff) + 1,
                            (read_little (data + 21, 4) >> 14 & 0x3fff) + 1 };

  return (SandImageSize){ 0 };
}
