/* Lines, outlines and tags over the map.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-pens.h"

#include <math.h>

#include "sand-picture.h"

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
} styles[SAND_N_PENS] = {
  [SAND_PEN_SELECTION] = { 0x1a1410, 2, 1, 0, FALSE },
  [SAND_PEN_REGION] = { 0x1a1410, 4, 1, 0, FALSE },
  [SAND_PEN_HOVER] = { SAND_WHITE, 1, 0.4, 0, FALSE },
  [SAND_PEN_CANDIDATE] = { 0xff7800, 3, 0.9, 0, FALSE },
  [SAND_PEN_AIM] = { 0xc01c28, 2, 0.9, 0, FALSE },
  [SAND_PEN_RULER] = { SAND_INK, 2, 0.8, 0, FALSE },
  [SAND_PEN_SHORT_RANGE] = { 0xb3261e, 2, 0.3, 0.26, FALSE },
  [SAND_PEN_LONG_RANGE] = { 0xb3261e, 2, 0.3, 0, TRUE },
  [SAND_PEN_ALLOWANCE] = { 0x17713f, 2, 0.6, 0.36, FALSE },
};

struct _SandPens
{
  int factor;
  GdkTexture *nibs[SAND_N_PENS];
  GdkTexture *handle;
  GHashTable *tags; /* textures by their text */
};

/* A clear row, the halo, the line, the halo, any glow, and a clear row: the clear rows smooth its edges. */
static int
nib_height (SandPen pen)
{
  return styles[pen].width + 4 + (styles[pen].glow > 0 ? GLOW : 0);
}

static GdkTexture *
draw_nib (SandPen pen, int factor)
{
  const int length = 4;
  cairo_t *cr = sand_picture_begin (length, nib_height (pen), factor);
  int width = styles[pen].width;

  cairo_rectangle (cr, 0, 1, length, width + (styles[pen].glow > 0 ? 1 : 2));
  sand_fill (cr, SAND_WHITE, styles[pen].halo);
  cairo_rectangle (cr, 0, 2, length, width);
  sand_fill (cr, styles[pen].colour, 1);

  for (int i = 0; i < GLOW && styles[pen].glow > 0; i++)
    {
      cairo_rectangle (cr, 0, 2 + width + i, length, 1);
      sand_fill (cr, styles[pen].colour, styles[pen].glow * pow (1 - (double) i / GLOW, 2));
    }

  return sand_picture_end (cr);
}

static GdkTexture *
draw_handle (int factor)
{
  cairo_t *cr = sand_picture_begin (HANDLE_SIZE, HANDLE_SIZE, factor);

  cairo_translate (cr, HANDLE_SIZE / 2.0, HANDLE_SIZE / 2.0);
  sand_trace_circle (cr, 0, 0, 9.5);
  sand_fill (cr, SAND_WHITE, 1);
  sand_trace_circle (cr, 0, 0, 8.5);
  sand_fill (cr, SAND_INK, 1);
  cairo_arc (cr, 0, 0, 4.4, 0.5, -1);
  sand_stroke (cr, SAND_WHITE, 1, 1.6);
  sand_trace_polygon (cr, 5.6, -5.4, 5.6, -0.6, 0.8, -0.6);
  sand_fill (cr, SAND_WHITE, 1);

  return sand_picture_end (cr);
}

SandPens *
sand_pens_new (int factor)
{
  SandPens *self = g_new0 (SandPens, 1);

  self->factor = factor;
  for (SandPen pen = 0; pen < SAND_N_PENS; pen++)
    self->nibs[pen] = draw_nib (pen, factor);
  self->handle = draw_handle (factor);
  self->tags = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);

  return self;
}

void
sand_pens_free (SandPens *self)
{
  for (SandPen pen = 0; pen < SAND_N_PENS; pen++)
    g_object_unref (self->nibs[pen]);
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
sand_pens_line (SandPens *self, GtkSnapshot *snapshot, SandPen pen, SandPoint from, SandPoint to)
{
  double length = sand_point_distance (from, to), top = -2 - styles[pen].width / 2.0;
  /* Plain strokes overlap a little to close their joints; where two glows overlapped, it would show. */
  double overlap = styles[pen].glow > 0 ? 0 : 0.4;
  graphene_rect_t stroke =
    sand_bounds_to_rect ((SandBounds){ -overlap, top, length + overlap, top + nib_height (pen) });

  if (length < 0.01)
    return;

  enter_frame (snapshot, from, sand_point_bearing (from, to) - 90);
  gtk_snapshot_append_texture (snapshot, self->nibs[pen], &stroke);
  gtk_snapshot_restore (snapshot);
}

void
sand_pens_arrow (SandPens *self, GtkSnapshot *snapshot, SandPen pen, SandPoint from, SandPoint to)
{
  double back = sand_point_bearing (to, from), head = MIN (12, sand_point_distance (from, to));

  sand_pens_line (self, snapshot, pen, sand_point_advance (to, back - 25, head), to);
  sand_pens_line (self, snapshot, pen, sand_point_advance (to, back + 25, head), to);
  sand_pens_line (self, snapshot, pen, from, to);
}

void
sand_pens_span (SandPens *self, GtkSnapshot *snapshot, SandPen pen, SandPoint from, SandPoint to)
{
  double across = sand_point_bearing (from, to) + 90;

  sand_pens_line (self, snapshot, pen, sand_point_advance (from, across, -6),
                  sand_point_advance (from, across, 6));
  sand_pens_line (self, snapshot, pen, sand_point_advance (to, across, -6),
                  sand_point_advance (to, across, 6));
  sand_pens_line (self, snapshot, pen, from, to);
}

/* Dashes keep their length along the straight sides, up to a number that is still quick to draw. */
static void
dash (SandPens *self, GtkSnapshot *snapshot, SandPen pen, SandPoint from, SandPoint to)
{
  int dashes = (int) CLAMP (sand_point_distance (from, to) / (2 * DASH) + 0.5, 1, 24);

  for (int i = 0; i < dashes; i++)
    sand_pens_line (self, snapshot, pen, sand_point_between (from, to, (i + 0.2) / dashes),
                    sand_point_between (from, to, (i + 0.8) / dashes));
}

void
sand_pens_outline (SandPens *self, GtkSnapshot *snapshot, SandPen pen, const SandBox *box, double gap)
{
  /* Enough chords that none strays half a pixel from the curve, or one for each dash. */
  int chords = (int) CLAMP (styles[pen].dashed ? gap * G_PI_2 / (2 * DASH) : sqrt (gap) * 0.8 + 1, 2, 48);
  SandPoint corners[4], last;

  sand_box_get_corners (box, corners);
  last = sand_point_advance (corners[3], box->facing - 90, gap);

  for (int corner = 0; corner < 4; corner++)
    for (int i = 0; i <= chords; i++)
      {
        SandPoint next =
          sand_point_advance (corners[corner], box->facing + 90 * (corner - 1 + (double) i / chords), gap);

        if (styles[pen].dashed && i == 0)
          dash (self, snapshot, pen, last, next);
        else if (styles[pen].dashed)
          sand_pens_line (self, snapshot, pen, sand_point_between (last, next, 0.2),
                          sand_point_between (last, next, 0.8));
        else
          sand_pens_line (self, snapshot, pen, last, next);
        last = next;
      }
}

void
sand_pens_tint (GtkSnapshot *snapshot, SandPen pen, const SandBox *box, double alpha)
{
  GdkRGBA colour = sand_colour_to_rgba (styles[pen].colour, alpha);
  graphene_rect_t area =
    sand_bounds_to_rect ((SandBounds){ -box->width / 2, -box->depth / 2, box->width / 2, box->depth / 2 });

  enter_frame (snapshot, box->centre, box->facing);
  gtk_snapshot_append_color (snapshot, &colour, &area);
  gtk_snapshot_restore (snapshot);
}

static void
stamp (SandPens *self, GtkSnapshot *snapshot, GdkTexture *texture, SandPoint at, const SandBounds *room)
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
sand_pens_handle (SandPens *self, GtkSnapshot *snapshot, SandPoint at)
{
  stamp (self, snapshot, self->handle, at, NULL);
}

void
sand_pens_tag (SandPens *self, GtkSnapshot *snapshot, const char *text, SandPoint at, const SandBounds *room)
{
  GdkTexture *texture = g_hash_table_lookup (self->tags, text);

  if (texture == NULL)
    {
      SandLabel label;

      if (g_hash_table_size (self->tags) >= MAX_TAGS)
        g_hash_table_remove_all (self->tags);

      sand_label_init (&label, text, SAND_LABEL_TAG, 1);
      texture = sand_picture_of_label (&label, self->factor);
      sand_label_clear (&label);
      g_hash_table_insert (self->tags, g_strdup (text), texture);
    }

  stamp (self, snapshot, texture, at, room);
}
