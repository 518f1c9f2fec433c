/* Decoding a picture within its limits.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-image.h"

#include <math.h>

#include "sand-image-size.h"
#include "sand-language.h"

#define CHUNK 16384
/* A drawing has no pixels of its own. It gets this many in all, and no more than so many along one side. */
#define DRAWING_PIXELS 40e6
#define LONGEST_DRAWING 16384

typedef struct
{
  const char *content_type, *loader;
  SandImageSize (*get_size) (const guchar *data, gsize length); /* NULL for a drawing */
} Format;

/* A drawing may open with any amount of comment, so all text is taken for one. */
static const Format formats[] = {
  { "image/png", "png", sand_png_get_size },
  { "image/jpeg", "jpeg", sand_jpeg_get_size },
  { "image/webp", "webp", sand_webp_get_size },
  { "text/plain", "svg", NULL },
};

static const Format *
sniff (GBytes *bytes)
{
  gsize size;
  const guchar *data = g_bytes_get_data (bytes, &size);
  g_autofree char *type = g_content_type_guess (NULL, data, size, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_content_type_is_a (type, formats[i].content_type))
      return &formats[i];

  return NULL;
}

typedef struct
{
  const Format *format;
  int longest; /* 0 for its own size */
  SandImageSize size;
} Loading;

static void
on_size_prepared (GdkPixbufLoader *loader, int width, int height, Loading *loading)
{
  double scale = (double) loading->longest / MAX (MAX (width, height), 1);

  loading->size = (SandImageSize){ width, height };
  if (scale > 0 && (scale < 1 || loading->format->get_size == NULL))
    gdk_pixbuf_loader_set_size (loader, MAX ((int) (width * scale), 1), MAX ((int) (height * scale), 1));
}

static GdkPixbuf *
load (GBytes *bytes, Loading *loading)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type (loading->format->loader, NULL);
  gsize size;
  const guchar *data = g_bytes_get_data (bytes, &size);
  gboolean sound = TRUE;

  if (loader == NULL)
    return NULL;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_prepared), loading);
  for (gsize done = 0; sound && done < size; done += CHUNK)
    sound = gdk_pixbuf_loader_write (loader, data + done, MIN (CHUNK, size - done), NULL);
  sound &= gdk_pixbuf_loader_close (loader, NULL);
  return sound && gdk_pixbuf_loader_get_pixbuf (loader) != NULL
           ? gdk_pixbuf_apply_embedded_orientation (gdk_pixbuf_loader_get_pixbuf (loader))
           : NULL;
}

static gboolean
is_installed (const Format *format)
{
  g_autoptr (GSList) installed = gdk_pixbuf_get_formats ();
  gboolean found = FALSE;

  for (GSList *link = installed; link != NULL && !found; link = link->next)
    {
      g_autofree char *name = gdk_pixbuf_format_get_name (link->data);

      found = g_str_equal (name, format->loader);
    }
  return found;
}

static gboolean
is_too_large (SandImageSize size)
{
  return (double) size.width * size.height > SAND_MAX_MEGAPIXELS * 1e6;
}

/* A drawing can have a scan inside it, which is decoded whole however small the drawing is drawn. */
static gboolean
embeds_too_large (GBytes *drawing)
{
  static const char mark[] = ";base64,";
  g_autofree char *text = g_strndup (g_bytes_get_data (drawing, NULL), g_bytes_get_size (drawing));

  for (const char *at = text; at != NULL && (at = strstr (at, mark)) != NULL;)
    {
      gsize length = strcspn (at += strlen (mark), "\"')");
      g_autofree char *written = g_strndup (at, length), *base64 = NULL;
      g_auto (GStrv) lines = g_strsplit (written, "&#10;", -1);
      g_autoptr (GBytes) bytes = sand_image_from_base64 (base64 = g_strjoinv ("", lines));
      const Format *format = sniff (bytes);

      if (format != NULL && format->get_size != NULL
          && is_too_large (format->get_size (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes))))
        return TRUE;
      at += length;
    }
  return FALSE;
}

/* No pixel is decoded, and a drawing is drawn one pixel across. */
static gboolean
measure (GBytes *bytes, Loading *found, GError **error)
{
  gsize length = g_bytes_get_size (bytes);
  const Format *format = length <= SAND_MAX_IMAGE ? sniff (bytes) : NULL;
  gboolean readable = format != NULL && is_installed (format);
  gboolean too_large =
    length > SAND_MAX_IMAGE || (readable && format->get_size == NULL && embeds_too_large (bytes));

  *found = (Loading){ .format = format, .longest = 1 };
  if (readable && format->get_size != NULL)
    found->size = format->get_size (g_bytes_get_data (bytes, NULL), length);
  else if (readable && !too_large)
    {
      g_autoptr (GdkPixbuf) dot = load (bytes, found);

      readable = dot != NULL;
    }

  if (too_large || is_too_large (found->size))
    g_set_error (error, SAND_ERROR, SAND_ERROR_LIMIT,
                 _ ("The picture is too large: the limit is 64 MiB and %d megapixels."), SAND_MAX_MEGAPIXELS);
  else if (!readable)
    g_set_error_literal (error, SAND_ERROR, SAND_ERROR_INVALID,
                         _ ("This computer cannot read the picture. Use PNG, JPEG or SVG."));
  else if (found->size.width == 0 || found->size.height == 0)
    g_set_error_literal (error, SAND_ERROR, SAND_ERROR_INVALID, _ ("The picture is damaged."));
  else
    return TRUE;
  return FALSE;
}

gboolean
sand_image_check (GBytes *bytes, GError **error)
{
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  return measure (bytes, &(Loading){ 0 }, error);
}

gboolean
sand_image_check_small (GBytes *bytes, GError **error)
{
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  gboolean light = g_bytes_get_size (bytes) <= (gsize) SAND_SMALL_IMAGE_KIB * 1024;
  Loading found = { 0 };

  if (light && !measure (bytes, &found, error))
    return FALSE;
  if (light && MAX (found.size.width, found.size.height) <= SAND_SMALL_IMAGE_PIXELS)
    return TRUE;

  g_set_error (
    error, SAND_ERROR, SAND_ERROR_LIMIT,
    _ (
      "A piece’s picture may be up to %d KiB, and %d pixels each way. Choose it in the editor, which shrinks it."),
    SAND_SMALL_IMAGE_KIB, SAND_SMALL_IMAGE_PIXELS);
  return FALSE;
}

static int
choose_drawing_size (SandImageSize size)
{
  double shape = (double) MAX (size.width, size.height) / MIN (size.width, size.height);

  return (int) MIN (sqrt (DRAWING_PIXELS * shape), LONGEST_DRAWING);
}

GdkPixbuf *
sand_image_decode (GBytes *bytes, int longest, GError **error)
{
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  GdkPixbuf *pixbuf;
  Loading loading;

  if (!measure (bytes, &loading, error))
    return NULL;

  loading.longest =
    longest == 0 && loading.format->get_size == NULL ? choose_drawing_size (loading.size) : longest;
  pixbuf = load (bytes, &loading);
  if (pixbuf == NULL)
    g_set_error_literal (error, SAND_ERROR, SAND_ERROR_INVALID, _ ("The picture is damaged."));
  return pixbuf;
}

GBytes *
sand_image_from_base64 (const char *text)
{
  gsize size;
  guchar *data = g_base64_decode (text, &size);

  return g_bytes_new_take (data, size);
}
