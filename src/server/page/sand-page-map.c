/* Drawing the map for a phone.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-page-map.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <math.h>

#include "sand-landscape.h"
#include "sand-page-json.h"
#include "sand-render.h"
#include "sand-workers.h"

#define LONGEST_SIDE 1600
/* Nobody pinches a television, so its names and numbers are drawn this much larger. */
#define TELEVISION_LETTERING 2

static SandPoint
get_size (SandView *view)
{
  SandPoint size = sand_render_fit_map (view, LONGEST_SIDE, LONGEST_SIDE);

  return (SandPoint){ MAX (round (size.x), 1), MAX (round (size.y), 1) };
}

SandNode *
sand_page_describe_map (SandView *view, guint version)
{
  const SandBoard *board = sand_view_get_board (view);
  SandNode *node;
  SandPoint size;
  SandBox table;
  double scale;

  if (board == NULL)
    return sand_node_new_null ();

  size = get_size (view);
  table = sand_bounds_to_box (sand_landscape_get_bounds (board));
  scale = MIN (size.x / table.width, size.y / table.depth);

  node = sand_node_new_mapping ();
  sand_put_number (node, "version", version);
  sand_put_number (node, "width", size.x);
  sand_put_number (node, "height", size.y);
  sand_put_number (node, "scale", scale);
  sand_put_point (
    node, "origin",
    (SandPoint){ round (size.x / 2 - table.centre.x * scale), round (size.y / 2 - table.centre.y * scale) });
  sand_put_flag (node, "grid", sand_board_is_grid (board));
  sand_put_flag (node, "followed", sand_game_follows_map (sand_view_get_game (view)));
  return node;
}

static GdkPixbuf *
dup_pixels (cairo_surface_t *recording)
{
  cairo_rectangle_t extents;
  cairo_surface_t *image;
  GdkPixbuf *pixbuf;
  cairo_t *cr;

  cairo_recording_surface_get_extents (recording, &extents);
  image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) extents.width, (int) extents.height);
  cr = cairo_create (image);
  cairo_set_source_rgb (cr, 0.14, 0.14, 0.14);
  cairo_paint (cr);
  cairo_set_source_surface (cr, recording, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_flush (image);

  pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, (int) extents.width, (int) extents.height);
  for (gssize y = 0; y < (gssize) extents.height; y++)
    {
      const guint32 *from =
        (gconstpointer) (cairo_image_surface_get_data (image) + y * cairo_image_surface_get_stride (image));
      guchar *to = gdk_pixbuf_get_pixels (pixbuf) + y * gdk_pixbuf_get_rowstride (pixbuf);

      for (int x = 0; x < (int) extents.width; x++)
        for (int shift = 16; shift >= 0; shift -= 8)
          *to++ = from[x] >> shift;
    }

  cairo_surface_destroy (image);
  return pixbuf;
}

static void
encode (GTask *task, gpointer object, gpointer recording, GCancellable *cancellable)
{
  g_autoptr (GdkPixbuf) pixbuf = dup_pixels (recording);
  GError *error = NULL;
  char *jpeg;
  gsize size;

  if (gdk_pixbuf_save_to_buffer (pixbuf, &jpeg, &size, "jpeg", &error, "quality", "85", NULL))
    g_task_return_pointer (task, g_bytes_new_take (jpeg, size), (GDestroyNotify) g_bytes_unref);
  else
    g_task_return_error (task, error);
}

void
sand_page_draw_map_async (SandView *view, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, data);
  SandPoint size = get_size (view);
  double lettering =
    sand_view_get_own_side (view) == NULL && !sand_view_is_umpire (view) ? TELEVISION_LETTERING : 1;
  cairo_surface_t *recording =
    cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, size.x, size.y });
  cairo_t *cr = cairo_create (recording);

  cairo_scale (cr, lettering, lettering);
  sand_render_map (cr, view, size.x / lettering, size.y / lettering);
  cairo_destroy (cr);
  g_task_set_task_data (task, recording, (GDestroyNotify) cairo_surface_destroy);
  sand_workers_run (task, encode);
}

GBytes *
sand_page_draw_map_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
