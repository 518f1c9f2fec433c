/* The picture under a map: PNG, JPEG, SVG, or WebP where a loader for it is installed.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "sand-error.h"

G_BEGIN_DECLS

#define SAND_MAX_IMAGE ((gsize) 64 * 1024 * 1024)
#define SAND_MAX_MEGAPIXELS 150

/* Checks the format and the limits from the size that it claims, without decoding it. */
gboolean sand_image_check (GBytes *bytes, GError **error);
/* Upright, and no more than @longest pixels each way. It may be called on any thread. (transfer full) */
GdkPixbuf *sand_image_decode (GBytes *bytes, int longest, GError **error);
/* (transfer full) */
GBytes *sand_image_from_base64 (const char *text);

G_END_DECLS
