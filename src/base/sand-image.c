/* Decoding a picture within its limits.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-image.h"

#include "sand-language.h"

#define CHUNK 16384

typedef struct
{
  int longest; /* 0 only to measure */
  int width, height;
  gboolean drawing; /* it has no pixels of its own, so it can be drawn as large as is wanted */
} Loading;

/* The type of the loader to try. A drawing may open with any amount of comment, so all text goes to that one.
 */
static const char *
sniff (GBytes *bytes)
{
  static const char *const types[][2] = {
    { "image/png", "png" }, { "image/jpeg", "jpeg" }, { "image/webp", "webp" }, { "text/plain", "svg" }
  };
  gsize size;
  const guchar *data = g_bytes_get_data (bytes, &size);
  g_autofree char *type = g_content_type_guess (NULL, data, size, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (types); i++)
    if (g_content_type_is_a (type, types[i][0]))
      return types[i][1];

  return NULL;
}

static gboolean
is_too_large (const Loading *loading)
{
  return (double) loading->width * loading->height > SAND_MAX_MEGAPIXELS * 1e6;
}

static void
on_size_prepared (GdkPixbufLoader *loader, int width, int height, Loading *loading)
{
  double scale = (double) loading->longest / MAX (MAX (width, height), 1);

  loading->width = width;
  loading->height = height;
  /* A size of nothing tells the loader to stop before it allocates. */
  if (loading->longest == 0 || is_too_large (loading))
    gdk_pixbuf_loader_set_size (loader, 0, 0);
  else if (scale < 1 || loading->drawing)
    gdk_pixbuf_loader_set_size (loader, MAX ((int) (width * scale), 1), MAX ((int) (height * scale), 1));
}

static gboolean
load (GBytes *bytes, int longest, GdkPixbuf **pixbuf, GError **error)
{
  const char *type = sniff (bytes);
  g_autoptr (GdkPixbufLoader) loader = type != NULL ? gdk_pixbuf_loader_new_with_type (type, NULL) : NULL;
  Loading loading = { longest, .drawing = g_strcmp0 (type, "svg") == 0 };
  gsize size;
  const guchar *data = g_bytes_get_data (bytes, &size);
  gboolean sound = size <= SAND_MAX_IMAGE;

  if (loader != NULL)
    {
      g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_prepared), &loading);
      for (gsize done = 0; sound && done < size && (longest > 0 || loading.width == 0); done += CHUNK)
        sound = gdk_pixbuf_loader_write (loader, data + done, MIN (CHUNK, size - done), NULL);
      sound &= gdk_pixbuf_loader_close (loader, NULL);
    }

  if (size > SAND_MAX_IMAGE || is_too_large (&loading))
    g_set_error (error, SAND_ERROR, SAND_ERROR_LIMIT,
                 _ ("The picture is too large: the limit is 64 MiB and %d megapixels."), SAND_MAX_MEGAPIXELS);
  else if (loader == NULL || (loading.drawing && loading.width == 0))
    g_set_error_literal (error, SAND_ERROR, SAND_ERROR_INVALID,
                         _ ("This computer cannot read the picture. Use PNG, JPEG or SVG."));
  else if (loading.width == 0 || (longest > 0 && (!sound || gdk_pixbuf_loader_get_pixbuf (loader) == NULL)))
    g_set_error_literal (error, SAND_ERROR, SAND_ERROR_INVALID, _ ("The picture is damaged."));
  else
    {
      if (pixbuf != NULL)
        *pixbuf = gdk_pixbuf_apply_embedded_orientation (gdk_pixbuf_loader_get_pixbuf (loader));
      return TRUE;
    }
  return FALSE;
}

gboolean
sand_image_check (GBytes *bytes, GError **error)
{
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  return load (bytes, 0, NULL, error);
}

GdkPixbuf *
sand_image_decode (GBytes *bytes, int longest, GError **error)
{
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  GdkPixbuf *pixbuf = NULL;

  load (bytes, longest, &pixbuf, error);
  return pixbuf;
}

GBytes *
sand_image_from_base64 (const char *text)
{
  gsize size;
  guchar *data = g_base64_decode (text, &size);

  return g_bytes_new_take (data, size);
}
