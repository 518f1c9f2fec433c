/* The map's names as pictures.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-name-cache.h"

#include "sand-texture.h"

/* The time that one frame may spend on names. */
#define BUDGET (2 * G_TIME_SPAN_MILLISECOND)

static cairo_surface_t *
draw_name (const SandLabel *label, int factor)
{
  cairo_t *cr = sand_texture_begin ((int) label->width, (int) label->height, factor);

  sand_label_draw (label, cr);
  return sand_texture_end_as_surface (cr);
}

gboolean
sand_name_cache_prepare (SandNames *names, const SandCamera *camera, int factor)
{
  gint64 deadline = g_get_monotonic_time () + BUDGET;
  gboolean finished = sand_names_arrange (names, sand_camera_get_region (camera), camera->scale, deadline);
  GPtrArray *placed = sand_names_get_placed (names);
  guint n_drawn = 0;

  for (guint i = 0; i < placed->len; i++)
    {
      SandName *name = g_ptr_array_index (placed, i);

      if (name->image != NULL)
        continue;
      if (n_drawn++ > 0 && g_get_monotonic_time () > deadline)
        return FALSE;
      name->image = draw_name (&name->label, factor);
    }

  return finished;
}

static gboolean
shows_in (const SandName *name, const SandBounds *area)
{
  return name->image != NULL && sand_bounds_overlap (&name->place, area);
}

static guint64
digest_name (const SandName *name)
{
  const gint64 facts[] = { g_str_hash (pango_layout_get_text (name->label.text)),
                           name->label.style,
                           (gint64) name->label.angle,
                           (gint64) name->label.width,
                           (gint64) name->place.left,
                           (gint64) name->place.top };
  guint64 digest = 1;

  for (gsize i = 0; i < G_N_ELEMENTS (facts); i++)
    {
      digest = (digest ^ (guint64) facts[i]) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
      digest ^= digest >> 32;
    }

  return digest;
}

guint64
sand_name_cache_digest (SandNames *names, SandBounds area)
{
  GPtrArray *placed = sand_names_get_placed (names);
  guint64 sum = 0;

  for (guint i = 0; i < placed->len; i++)
    if (shows_in (g_ptr_array_index (placed, i), &area))
      sum += digest_name (g_ptr_array_index (placed, i));

  return sum;
}

void
sand_name_cache_paste (SandNames *names, SandBounds area, cairo_t *cr)
{
  GPtrArray *placed = sand_names_get_placed (names);

  for (guint i = 0; i < placed->len; i++)
    {
      const SandName *name = g_ptr_array_index (placed, i);

      if (shows_in (name, &area))
        {
          cairo_set_source_surface (cr, name->image, name->place.left - area.left,
                                    name->place.top - area.top);
          cairo_paint (cr);
        }
    }
}

/* It is kept with the image, and so has a copy of the pixels: sharing them would keep both alive. */
static GdkTexture *
get_texture (cairo_surface_t *image)
{
  static const cairo_user_data_key_t key;
  GdkTexture *texture = cairo_surface_get_user_data (image, &key);

  if (texture == NULL)
    {
      int height = cairo_image_surface_get_height (image);
      gsize stride = cairo_image_surface_get_stride (image);
      g_autoptr (GBytes) pixels = g_bytes_new (cairo_image_surface_get_data (image), stride * height);

      texture = gdk_memory_texture_new (cairo_image_surface_get_width (image), height, GDK_MEMORY_DEFAULT,
                                        pixels, stride);
      cairo_surface_set_user_data (image, &key, texture, g_object_unref);
    }

  return texture;
}

gboolean
sand_name_cache_snapshot (SandNames *names, GtkSnapshot *snapshot, const SandCamera *camera, int factor)
{
  gboolean finished = sand_name_cache_prepare (names, camera, factor);
  GPtrArray *placed = sand_names_get_placed (names);
  SandPoint offset = sand_camera_get_offset (camera);

  for (guint i = 0; i < placed->len; i++)
    {
      const SandName *name = g_ptr_array_index (placed, i);
      graphene_rect_t place = sand_bounds_to_rect (name->place);

      if (name->image != NULL)
        gtk_snapshot_append_texture (snapshot, get_texture (name->image),
                                     graphene_rect_offset (&place, (float) offset.x, (float) offset.y));
    }

  return finished;
}
