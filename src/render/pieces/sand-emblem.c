/* A piece's picture, or else its symbol.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-emblem.h"

#include "sand-counter-art.h"
#include "sand-image.h"
#include "sand-piece-picture.h"
#include "sand-pixels.h"

/* A view's table from each SandValue of base64 to its surface, which is NULL if it cannot be decoded. */
#define DECODED "sand-decoded-pictures"
G_LOCK_DEFINE_STATIC (decoded);

static cairo_surface_t *
decode (const char *data)
{
  g_autoptr (GBytes) bytes = sand_image_from_base64 (data);
  g_autoptr (GdkPixbuf) pixbuf =
    sand_image_check_small (bytes, NULL) ? sand_image_decode (bytes, SAND_PIECE_PICTURE_SIZE, NULL) : NULL;

  if (pixbuf == NULL)
    return NULL;

  return sand_surface_new_from_pixbuf (
    pixbuf, (cairo_rectangle_int_t){ 0, 0, gdk_pixbuf_get_width (pixbuf), gdk_pixbuf_get_height (pixbuf) },
    1);
}

cairo_surface_t *
sand_view_peek_picture (SandView *view, SandPiece *piece)
{
  SandValue *data = sand_view_get_picture (view, piece);
  cairo_surface_t *picture;
  GHashTable *table;

  if (data == NULL)
    return NULL;

  G_LOCK (decoded);
  table = g_object_get_data (G_OBJECT (view), DECODED);
  if (table == NULL)
    {
      table = g_hash_table_new_full (NULL, NULL, (GDestroyNotify) sand_value_unref,
                                     (GDestroyNotify) cairo_surface_destroy);
      g_object_set_data_full (G_OBJECT (view), DECODED, table, (GDestroyNotify) g_hash_table_unref);
    }
  if (!g_hash_table_contains (table, data))
    g_hash_table_insert (table, sand_value_ref (data), decode (sand_value_get_text (data)));
  picture = g_hash_table_lookup (table, data);
  G_UNLOCK (decoded);
  return picture;
}

void
sand_paint_emblem (cairo_t *cr, const SandCounter *counter, double size)
{
  double width, height, scale;

  if (counter->picture == NULL)
    {
      sand_paint_symbol (cr, counter->look.veiled ? SAND_SYMBOL_BLIND : counter->look.symbol, size);
      return;
    }

  width = cairo_image_surface_get_width (counter->picture);
  height = cairo_image_surface_get_height (counter->picture);
  scale = MIN (size * 1.25 / width, size / height);
  cairo_save (cr);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, counter->picture, -width / 2, -height / 2);
  cairo_paint_with_alpha (cr, counter->look.condition == SAND_CONDITION_WRECKED ? 0.4 : 1);
  cairo_restore (cr);
}
