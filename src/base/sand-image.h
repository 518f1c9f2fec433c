/* The pictures under a map and on its pieces: PNG, JPEG, WebP or SVG.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "sand-error.h"

G_BEGIN_DECLS

#define SAND_MAX_IMAGE ((gsize) 64 * 1024 * 1024)
#define SAND_MAX_MEGAPIXELS 150
/* For a piece's picture, and the size in pixels at which it is kept and drawn. */
#define SAND_SMALL_IMAGE_KIB 256
#define SAND_SMALL_IMAGE_PIXELS 1024
#define SAND_PIECE_PICTURE_SIZE 160

/* Checks the format and the limits from the size that it claims, without decoding it. */
gboolean sand_image_check (GBytes *bytes, GError **error);
/* The same for a piece's picture. */
gboolean sand_image_check_small (GBytes *bytes, GError **error);
/* Upright, and no more than @longest pixels each way unless that is 0. It may be called on any thread.
 * (transfer full) */
GdkPixbuf *sand_image_decode (GBytes *bytes, int longest, GError **error);
/* (transfer full) */
GBytes *sand_image_from_base64 (const char *text);

G_END_DECLS
