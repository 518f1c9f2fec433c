/* Lines, outlines and tags over the map.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-overlay-strokes.h"

#include <math.h>

#include "sand-texture.h"

/* In pixels. */
#define GLOW 7
#define DASH 12
#define HANDLE_SIZE 22

#define MAX_TAGS 48

static const struct
{
  SandColour colour;
  int width;
  double halo; /* the opacity of a pale line on either side */
  double glow;
  gboolean dashed;
} styles[SAND_N_STROKES] = {
  [SAND_STROKE_SELECTION] = { 0x1a1410, 2, 1, 0, FALSE },
  [SAND_STROKE_REGION] = { 0x1a1410, 4, 1, 0, FALSE },
  [SAND_STROKE_HOVER] = { SAND_WHITE, 1, 0.4, 0, FALSE },
  [SAND_STROKE_CANDIDATE] = { 0xff7800, 3, 0.9, 0, FALSE },
  [SAND_STROKE_AIM] = { 0xc01c28, 2, 0.9, 0, FALSE },
  [SAND_STROKE_RULER] = { SAND_INK, 2, 0.8, 0, FALSE },
  [SAND_STROKE_LEADER] = { SAND_INK, 1, 0.6, 0, FALSE },
  [SAND_STROKE_SHORT_RANGE] = { 0xb3261e, 2, 0.3, 0.26, FALSE },
  [SAND_STROKE_LONG_RANGE] = { 0xb3261e, 2, 0.3, 0, TRUE },
  [SAND_STROKE_ALLOWANCE] = { 0x17713f, 2, 0.6, 0.36, FALSE },
};

struct _SandOverlayStrokes
{
  int factor;
  GdkTexture *strips[SAND_N_STROKES];
  GdkTexture *handle;
  GHashTable *tags; /* textures by their text */
};

/* A clear row, the halo, the line, the halo, any glow, and a clear row: the clear rows smooth its edges. */
static int
strip_height (SandStroke stroke)
{
  return styles[stroke].width + 4 + (styles[stroke].glow > 0 ? GLOW : 0);
}

static GdkTexture *
draw_strip (SandStroke stroke, int factor)
{
  const int length = 4;
  cairo_t *cr = sand_texture_begin (length, strip_height (stroke), factor);
  int width = styles[stroke].width;

  cairo_rectangle (cr, 0, 1, length, width + (styles[stroke].glow > 0 ? 1 : 2));
  sand_fill (cr, SAND_WHITE, styles[stroke].halo);
  cairo_rectangle (cr, 0, 2, length, width);
  sand_fill (cr, styles[stroke].colour, 1);

  for (int i = 0; i < GLOW && styles[stroke].glow > 0; i++)
    {
      cairo_rectangle (cr, 0, 2 + width + i, length, 1);
      sand_fill (cr, styles[stroke].colour, styles[stroke].glow * pow (1 - (double) i / GLOW, 2));
    }

  return sand_texture_end (cr);
}

static GdkTexture *
draw_handle (int factor)
{
  cairo_t *cr = sand_texture_begin (HANDLE_SIZE, HANDLE_SIZE, factor);

  cairo_translate (cr, HANDLE_SIZE / 2.0, HANDLE_SIZE / 2.0);
  sand_trace_circle (cr, 0, 0, 9.5);
  sand_fill (cr, SAND_WHITE, 1);
  sand_trace_circle (cr, 0, 0, 8.5);
  sand_fill (cr, SAND_INK, 1);
  cairo_arc (cr, 0, 0, 4.4, 0.5, -1);
  sand_stroke (cr, SAND_WHITE, 1, 1.6);
  sand_trace_polygon (cr, 5.6, -5.4, 5.6, -0.6, 0.8, -0.6);
  sand_fill (cr, SAND_WHITE, 1);

  return sand_texture_end (cr);
}

SandOverlayStrokes *
sand_overlay_strokes_new (int factor)
{
  SandOverlayStrokes *self = g_new0 (SandOverlayStrokes, 1);

  self->factor = factor;
  for (SandStroke stroke = 0; stroke < SAND_N_STROKES; stroke++)
    self->strips[stroke] = draw_strip (stroke, factor);
  self->handle = draw_handle (factor);
  self->tags = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);

  return self;
}

void
sand_overlay_strokes_free (SandOverlayStrokes *self)
{
  for (SandStroke stroke = 0; stroke < SAND_N_STROKES; stroke++)
    g_object_unref (self->strips[stroke]);
  g_object_unref (self->handle);
  g_hash_table_unref (self->tags);
  g_free (self);
}

static void
enter_frame (GtkSnapshot *snapshot, SandPoint origin, double degrees)
{
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((float) origin.x, (float) origin.y));
  gtk_snapshot_rotate (snapshot, (float) degrees);
}

void
sand_overlay_strokes_line (SandOverlayStrokes *self,
                           GtkSnapshot *snapshot,
                           SandStroke stroke,
                           SandPoint from,
                           SandPoint to)
{
  double length = sand_point_distance (from, to), top = -2 - styles[stroke].width / 2.0;
  /* Plain strokes overlap a little to close their joints; where two glows overlapped, it would show. */
  double overlap = styles[stroke].glow > 0 ? 0 : 0.4;
  graphene_rect_t extent =
    sand_bounds_to_rect ((SandBounds){ -overlap, top, length + overlap, top + strip_height (stroke) });

  if (length < 0.01)
    return;

  enter_frame (snapshot, from, sand_point_bearing (from, to) - 90);
  gtk_snapshot_append_texture (snapshot, self->strips[stroke], &extent);
  gtk_snapshot_restore (snapshot);
}

void
sand_overlay_strokes_arrow (SandOverlayStrokes *self,
                            GtkSnapshot *snapshot,
                            SandStroke stroke,
                            SandPoint from,
                            SandPoint to)
{
  double back = sand_point_bearing (to, from), head = MIN (12, sand_point_distance (from, to));

  sand_overlay_strokes_line (self, snapshot, stroke, sand_point_advance (to, back - 25, head), to);
  sand_overlay_strokes_line (self, snapshot, stroke, sand_point_advance (to, back + 25, head), to);
  sand_overlay_strokes_line (self, snapshot, stroke, from, to);
}

void
sand_overlay_strokes_span (SandOverlayStrokes *self,
                           GtkSnapshot *snapshot,
                           SandStroke stroke,
                           SandPoint from,
                           SandPoint to)
{
  double across = sand_point_bearing (from, to) + 90;

  sand_overlay_strokes_line (self, snapshot, stroke, sand_point_advance (from, across, -6),
                             sand_point_advance (from, across, 6));
  sand_overlay_strokes_line (self, snapshot, stroke, sand_point_advance (to, across, -6),
                             sand_point_advance (to, across, 6));
  sand_overlay_strokes_line (self, snapshot, stroke, from, to);
}

/* Dashes keep their length along the straight sides, up to a number that is still quick to draw. */
static void
dash (SandOverlayStrokes *self, GtkSnapshot *snapshot, SandStroke stroke, SandPoint from, SandPoint to)
{
  int dashes = (int) CLAMP (sand_point_distance (from, to) / (2 * DASH) + 0.5, 1, 24);

  for (int i = 0; i < dashes; i++)
    sand_overlay_strokes_line (self, snapshot, stroke, sand_point_between (from, to, (i + 0.2) / dashes),
                               sand_point_between (from, to, (i + 0.8) / dashes));
}

void
sand_overlay_strokes_outline (SandOverlayStrokes *self,
                              GtkSnapshot *snapshot,
                              SandStroke stroke,
                              const SandBox *box,
                              double gap)
{
  /* Enough chords that none strays half a pixel from the curve, or one for each dash. */
  int chords = (int) CLAMP (styles[stroke].dashed ? gap * G_PI_2 / (2 * DASH) : sqrt (gap) * 0.8 + 1, 2, 48);
  SandPoint corners[4], last;

  sand_box_get_corners (box, corners);
  last = sand_point_advance (corners[3], box->facing - 90, gap);

  for (int corner = 0; corner < 4; corner++)
    for (int i = 0; i <= chords; i++)
      {
        SandPoint next =
          sand_point_advance (corners[corner], box->facing + 90 * (corner - 1 + (double) i / chords), gap);

        if (styles[stroke].dashed && i == 0)
          dash (self, snapshot, stroke, last, next);
        else if (styles[stroke].dashed)
          sand_overlay_strokes_line (self, snapshot, stroke, sand_point_between (last, next, 0.2),
                                     sand_point_between (last, next, 0.8));
        else
          sand_overlay_strokes_line (self, snapshot, stroke, last, next);
        last = next;
      }
}

void
sand_overlay_strokes_tint (GtkSnapshot *snapshot, SandStroke stroke, const SandBox *box, double alpha)
{
  GdkRGBA colour = sand_colour_to_rgba (styles[stroke].colour, alpha);
  graphene_rect_t area =
    sand_bounds_to_rect ((SandBounds){ -box->width / 2, -box->depth / 2, box->width / 2, box->depth / 2 });

  enter_frame (snapshot, box->centre, box->facing);
  gtk_snapshot_append_color (snapshot, &colour, &area);
  gtk_snapshot_restore (snapshot);
}

static void
stamp (SandOverlayStrokes *self,
       GtkSnapshot *snapshot,
       GdkTexture *texture,
       SandPoint at,
       const SandBounds *room)
{
  double width = (double) gdk_texture_get_width (texture) / self->factor;
  double height = (double) gdk_texture_get_height (texture) / self->factor;
  double left = round (at.x - width / 2), top = round (at.y - height / 2);
  graphene_rect_t place;

  if (room != NULL)
    {
      left = MAX (room->left, MIN (left, room->right - width));
      top = MAX (room->top, MIN (top, room->bottom - height));
    }

  place = sand_bounds_to_rect ((SandBounds){ left, top, left + width, top + height });
  gtk_snapshot_append_texture (snapshot, texture, &place);
}

void
sand_overlay_strokes_handle (SandOverlayStrokes *self, GtkSnapshot *snapshot, SandPoint at)
{
  stamp (self, snapshot, self->handle, at, NULL);
}

void
sand_overlay_strokes_tag (SandOverlayStrokes *self,
                          GtkSnapshot *snapshot,
                          const char *text,
                          SandPoint at,
                          const SandBounds *room)
{
  GdkTexture *texture = g_hash_table_lookup (self->tags, text);

  if (texture == NULL)
    {
      SandLabel label;

      if (g_hash_table_size (self->tags) >= MAX_TAGS)
        g_hash_table_remove_all (self->tags);

      sand_label_init (&label, text, SAND_LABEL_TAG, 1);
      texture = sand_texture_of_label (&label, self->factor);
      sand_label_clear (&label);
      g_hash_table_insert (self->tags, g_strdup (text), texture);
    }

  stamp (self, snapshot, texture, at, room);
}
