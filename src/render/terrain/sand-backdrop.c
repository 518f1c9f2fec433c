/* The picture under the terrain. It is kept as it was decoded, which is the smallest that it can be, and each
 * tile converts only the part that it shows. From further off, tiles draw on a much smaller overview.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-backdrop.h"

#include "sand-image.h"
#include "sand-pixels.h"

/* The overview has one pixel to so many of the picture's, each way. */
#define OVERVIEW_SHRINK 4
#define SMALLEST_LEVEL 256

struct _SandBackdrop
{
  GdkPixbuf *image; /* NULL if it could not be decoded */
  SandBounds bounds;
  SandOverlay overlay;
};

/* The picture holds its overview, and each of those one of half its size, so that no tile has to shrink more
 * than it shows. */
#define OVERVIEW "sand-overview"
static const cairo_user_data_key_t half_key;

/* It is kept with the schema, which a game shares with its views and replays. */
#define KEY "backdrop"

static cairo_surface_t *
halve (cairo_surface_t *image)
{
  int width = cairo_image_surface_get_width (image), height = cairo_image_surface_get_height (image);
  cairo_surface_t *half = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (width + 1) / 2, (height + 1) / 2);
  cairo_t *cr = cairo_create (half);

  cairo_scale (cr, (double) cairo_image_surface_get_width (half) / width,
               (double) cairo_image_surface_get_height (half) / height);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_set_user_data (image, &half_key, half, (cairo_destroy_func_t) cairo_surface_destroy);
  return half;
}

GdkPixbuf *
sand_backdrop_decode (const char *data, GError **error)
{
  g_autoptr (GBytes) bytes = sand_image_from_base64 (data);
  GdkPixbuf *image = sand_image_decode (bytes, 0, error);
  cairo_surface_t *level;

  if (image == NULL)
    return NULL;

  g_clear_pointer (&bytes, g_bytes_unref);
  level = sand_surface_new_from_pixbuf (
    image, (cairo_rectangle_int_t){ 0, 0, gdk_pixbuf_get_width (image), gdk_pixbuf_get_height (image) },
    OVERVIEW_SHRINK);
  g_object_set_data_full (G_OBJECT (image), OVERVIEW, level, (GDestroyNotify) cairo_surface_destroy);
  while (cairo_image_surface_get_width (level) > SMALLEST_LEVEL)
    level = halve (level);
  return image;
}

static void
free_backdrop (gpointer backdrop)
{
  g_clear_object (&((SandBackdrop *) backdrop)->image);
  g_free (backdrop);
}

void
sand_backdrop_lend (SandGame *game, GdkPixbuf *image)
{
  SandValue *picture = sand_get (sand_game_get_entity (game, SAND_SCOPE_MAP), KEY_PICTURE);
  SandBackdrop *self = g_new0 (SandBackdrop, 1);

  if (image != NULL && picture != NULL)
    {
      SandValue *given = sand_value_get_field (picture, FIELD_WIDTH),
                *corner = sand_value_get_field (picture, FIELD_AT);
      SandBounds table = sand_board_get_bounds (sand_game_get_board (game));
      SandPoint at = corner != NULL ? sand_value_get_point (corner) : (SandPoint){ table.left, table.top };
      double width = given != NULL ? sand_value_get_number (given) : table.right - table.left;
      double depth = sand_value_get_field (picture, FIELD_DEPTH) != NULL
                       ? sand_value_get_number (sand_value_get_field (picture, FIELD_DEPTH))
                       : width * gdk_pixbuf_get_height (image) / gdk_pixbuf_get_width (image);

      self->image = g_object_ref (image);
      self->bounds = (SandBounds){ at.x, at.y, at.x + width, at.y + depth };
      self->overlay = sand_get_choice (sand_game_get_entity (game, SAND_SCOPE_MAP), KEY_OVERLAY);
    }
  g_object_set_data_full (G_OBJECT (sand_game_get_schema (game)), KEY, self, free_backdrop);
}

const SandBackdrop *
sand_backdrop_get (SandGame *game)
{
  const SandBackdrop *self;

  /* The editor's samples of terrain share a scenario's schema, but not its picture. */
  if (sand_get (sand_game_get_entity (game, SAND_SCOPE_MAP), KEY_PICTURE) == NULL)
    return NULL;
  if (g_object_get_data (G_OBJECT (sand_game_get_schema (game)), KEY) == NULL)
    {
      const char *data = sand_get_text (sand_game_get_entity (game, SAND_SCOPE_MAP), KEY_PICTURE_DATA);
      g_autoptr (GdkPixbuf) image = data != NULL ? sand_backdrop_decode (data, NULL) : NULL;

      sand_backdrop_lend (game, image);
    }
  self = g_object_get_data (G_OBJECT (sand_game_get_schema (game)), KEY);
  return self->image != NULL ? self : NULL;
}

SandBounds
sand_backdrop_get_bounds (const SandBackdrop *self)
{
  return self->bounds;
}

SandOverlay
sand_backdrop_get_overlay (const SandBackdrop *self)
{
  return self->overlay;
}

/* Stretches @surface over @area, in the picture's own pixels. */
static void
paint_surface (cairo_t *cr, cairo_surface_t *surface, cairo_rectangle_int_t area)
{
  if (cairo_surface_status (surface) != CAIRO_STATUS_SUCCESS)
    return;

  cairo_translate (cr, area.x, area.y);
  cairo_scale (cr, (double) area.width / cairo_image_surface_get_width (surface),
               (double) area.height / cairo_image_surface_get_height (surface));
  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint (cr);
}

static int
round_up (int number, int step)
{
  return (number + step - 1) / step * step;
}

static void
paint_overview (cairo_t *cr, GdkPixbuf *image, double shrink)
{
  int width = gdk_pixbuf_get_width (image), height = gdk_pixbuf_get_height (image);
  cairo_surface_t *level = g_object_get_data (G_OBJECT (image), OVERVIEW), *half;

  while ((half = cairo_surface_get_user_data (level, &half_key)) != NULL
         && cairo_image_surface_get_width (half) >= width / shrink)
    level = half;
  paint_surface (cr, level, (cairo_rectangle_int_t){ 0, 0, width, height });
}

/* The part starts on a multiple of @shrink, and has a margin for the filter, so that tiles meet exactly. */
static void
paint_detail (cairo_t *cr, GdkPixbuf *image, int shrink)
{
  int width = gdk_pixbuf_get_width (image), height = gdk_pixbuf_get_height (image);
  cairo_rectangle_int_t area;
  cairo_surface_t *part;
  SandBounds shown;

  cairo_clip_extents (cr, &shown.left, &shown.top, &shown.right, &shown.bottom);
  shown = sand_bounds_grow (shown, 2 * shrink);
  area.x = (int) CLAMP (shown.left, 0, width) / shrink * shrink;
  area.y = (int) CLAMP (shown.top, 0, height) / shrink * shrink;
  area.width = MIN (round_up ((int) CLAMP (shown.right, 0, width), shrink), width) - area.x;
  area.height = MIN (round_up ((int) CLAMP (shown.bottom, 0, height), shrink), height) - area.y;
  if (area.width <= 0 || area.height <= 0)
    return;

  part = sand_surface_new_from_pixbuf (image, area, shrink);
  paint_surface (
    cr, part,
    (cairo_rectangle_int_t){ area.x, area.y, round_up (area.width, shrink), round_up (area.height, shrink) });
  cairo_surface_destroy (part);
}

void
sand_backdrop_draw (const SandCanvas *canvas)
{
  const SandBackdrop *self = canvas->backdrop;
  double shrink; /* the picture's pixels to one of the canvas's */
  SandBox box;

  if (self == NULL)
    return;

  box = sand_bounds_to_box (self->bounds);
  shrink = gdk_pixbuf_get_width (self->image) * canvas->pixel / box.width;
  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, self->bounds.left, self->bounds.top);
  cairo_scale (canvas->cr, box.width / gdk_pixbuf_get_width (self->image),
               box.depth / gdk_pixbuf_get_height (self->image));
  if (shrink >= OVERVIEW_SHRINK)
    paint_overview (canvas->cr, self->image, shrink);
  else
    paint_detail (canvas->cr, self->image, shrink >= 2 ? 2 : 1);
  cairo_restore (canvas->cr);
}
