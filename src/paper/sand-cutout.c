/* Fitting words to things that are cut out, and drawing them.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-cutout.h"

#include <math.h>

#include "sand-paper-private.h"
#include "sand-render.h"

/* In points. */
#define LEAST_SIZE 6
#define MOST_HEIGHT 222
#define FRAME_INSET 7
#define MOST_BOXES_HEIGHT 110
#define NUMBER_SIZE 22
#define NUMBER_WIDTH 48 /* which holds three digits at that size */
/* Shares of a paragraph's own size. */
#define SHRINK 0.05
#define N_SHRINKS 8
#define RUNNING_ON 0.8
/* In bytes. A longer title is not repeated. */
#define LONGEST_REPEATED 100

static const struct
{
  guint across;
  double height;
  SandBounds margins;
  double align;
  SandPoint badge;
  double badge_width;
} shapes[] = {
  [SAND_CUTOUT_CARD] = { 3, MOST_HEIGHT, { 14, 43, 14, 14 }, 0.5, { 72, 17 }, 30 },
  [SAND_CUTOUT_COUNTER] = { 9, 58, { 3, 3, 3, 3 }, 0.5 },
  [SAND_CUTOUT_LABEL] = { 3, 30, { 28, 3, 3, 3 }, 0, { 5, 8 }, 19 },
};

typedef struct
{
  char *text;
  SandParagraphStyle style;
} Paragraph;

struct _SandCutout
{
  SandCutoutShape shape;
  GArray *paragraphs;
  SandView *view; /* may be NULL, as may the next two */
  SandPiece *piece;
  GArray *boxes;
  int number;
  double scale;  /* of its text… */
  double filled; /* …and the height of that */
};

static void
clear_paragraph (gpointer paragraph)
{
  g_free (((Paragraph *) paragraph)->text);
}

SandCutout *
sand_cutout_new (SandCutoutShape shape)
{
  SandCutout *self = g_new0 (SandCutout, 1);

  self->shape = shape;
  self->paragraphs = g_array_new (FALSE, FALSE, sizeof (Paragraph));
  g_array_set_clear_func (self->paragraphs, clear_paragraph);
  return self;
}

static void
free_cutout (gpointer data)
{
  g_autofree SandCutout *self = data;

  g_array_unref (self->paragraphs);
  g_clear_pointer (&self->boxes, g_array_unref);
  g_clear_object (&self->view);
}

void
sand_cutout_add_text (SandCutout *self, const char *text, SandParagraphStyle style)
{
  if (text != NULL && *text != '\0')
    g_array_append_val (self->paragraphs, ((Paragraph){ g_strdup (text), style }));
}

void
sand_cutout_set_badge (SandCutout *self, SandView *view, SandPiece *piece)
{
  g_set_object (&self->view, view);
  self->piece = piece;
}

void
sand_cutout_set_number (SandCutout *self, int number)
{
  self->number = number;
}

void
sand_cutout_take_boxes (SandCutout *self, GArray *boxes)
{
  self->boxes = boxes;
}

static double
get_width (const SandCutout *self)
{
  return (SAND_TEXT_WIDTH - 1.0) / shapes[self->shape].across;
}

static double
get_text_width (const SandCutout *self)
{
  return get_width (self) - shapes[self->shape].margins.left - shapes[self->shape].margins.right
         - (self->number > 0 ? NUMBER_WIDTH : 0);
}

static double
measure_boxes (const SandCutout *self)
{
  return self->boxes != NULL ? sand_boxes_draw (NULL, self->boxes, (SandPoint){ 0, 0 }, get_text_width (self))
                             : 0;
}

/* The part of its height that is not for text. */
static double
measure_margins (const SandCutout *self)
{
  return shapes[self->shape].margins.top + shapes[self->shape].margins.bottom
         + fmin (measure_boxes (self), MOST_BOXES_HEIGHT);
}

static SandWrappedText *
wrap (const SandCutout *self, const Paragraph *paragraph)
{
  return sand_wrapped_text_new (paragraph->text, paragraph->style.font,
                                MAX (paragraph->style.size * self->scale, LEAST_SIZE), get_text_width (self));
}

/* Returns where it ends. With no @cr, it only measures. */
static double
draw_text (const SandCutout *self, cairo_t *cr, double top)
{
  double left = shapes[self->shape].margins.left, align = shapes[self->shape].align, gap = 0;

  for (guint i = 0; i < self->paragraphs->len; i++)
    {
      const Paragraph *paragraph = &g_array_index (self->paragraphs, Paragraph, i);
      g_autoptr (SandWrappedText) text = wrap (self, paragraph);

      top = sand_wrapped_text_draw (text, cr, (SandPoint){ left + align * get_text_width (self), top + gap },
                                    align);
      gap = paragraph->style.after * self->scale;
      if (cr != NULL && paragraph->style.ruled)
        {
          sand_trace_line (cr, left, top + gap / 2, left + get_text_width (self), top + gap / 2);
          sand_stroke (cr, SAND_BLACK, 1, 0.5);
        }
    }
  return top;
}

/* Chooses the size of its text, and returns whether it can be made high enough to hold that. */
static gboolean
fit (SandCutout *self)
{
  double margins = measure_margins (self);

  for (int i = 0; i <= N_SHRINKS; i++)
    {
      self->scale = 1 - i * SHRINK;
      self->filled = draw_text (self, NULL, 0);
      if (margins + self->filled <= shapes[self->shape].height)
        break;
    }
  return margins + self->filled <= MOST_HEIGHT;
}

/* Adds to @parts one that goes on from @whole. The first has its tick boxes, and the others say whose they
 * are. */
static SandCutout *
add_part (SandCutout *whole, GPtrArray *parts, guint number)
{
  const char *title = g_array_index (whole->paragraphs, Paragraph, 0).text;
  gboolean repeated = whole->shape == SAND_CUTOUT_CARD && strlen (title) <= LONGEST_REPEATED;
  g_autofree char *heading = repeated ? sand_format (N_ ("{title}, part {number}"), title, number)
                                      : sand_format (N_ ("Part {number}"), number);
  SandCutout *part = sand_cutout_new (whole->shape);

  part->scale = whole->scale;
  part->number = whole->number;
  sand_cutout_set_badge (part, whole->view, whole->piece);
  sand_cutout_take_boxes (part, g_steal_pointer (&whole->boxes));
  sand_cutout_add_text (part, number > 1 ? heading : NULL,
                        (SandParagraphStyle){ SAND_FONT_BOLD, 10, 8, TRUE });
  part->filled = number > 1 ? draw_text (part, NULL, 0) + 8 : 0;
  g_ptr_array_add (parts, part);
  return part;
}

static void
add_excerpt (SandCutout *part, const Paragraph *paragraph, gsize start, gsize end)
{
  g_autofree char *excerpt = g_strndup (paragraph->text + start, end - start);

  sand_cutout_add_text (part, g_strchomp (excerpt), paragraph->style);
}

/* Shares its lines among as many as they need. */
static void
divide (SandCutout *self, GPtrArray *parts)
{
  guint number = 1;
  SandCutout *part;

  self->scale = RUNNING_ON;
  part = add_part (self, parts, number);
  for (guint i = 0; i < self->paragraphs->len; i++)
    {
      const Paragraph *paragraph = &g_array_index (self->paragraphs, Paragraph, i);
      g_autoptr (SandWrappedText) text = wrap (self, paragraph);
      gsize start = 0;

      for (guint j = 0; j < text->lines->len; j++)
        {
          const SandTextLine *line = sand_wrapped_text_get_line (text, j);

          if (measure_margins (part) + part->filled + line->height > MOST_HEIGHT)
            {
              add_excerpt (part, paragraph, start, line->start);
              start = line->start;
              part = add_part (self, parts, ++number);
            }
          part->filled += line->height;
        }
      add_excerpt (part, paragraph, start, strlen (paragraph->text));
      part->filled += paragraph->style.after * self->scale;
    }
}

static void
draw_boxes (const SandCutout *self, cairo_t *cr, double bottom)
{
  double height = measure_boxes (self), scale = MIN (1, MOST_BOXES_HEIGHT / MAX (height, 1));

  cairo_save (cr);
  cairo_translate (cr, shapes[self->shape].margins.left, bottom - scale * height);
  cairo_scale (cr, scale, scale);
  sand_boxes_draw (cr, self->boxes, (SandPoint){ 0, 0 }, get_text_width (self));
  cairo_restore (cr);
}

static void
draw_number (const SandCutout *self, cairo_t *cr, double height)
{
  g_autofree char *digits = g_strdup_printf ("%d", self->number);
  g_autoptr (SandWrappedText) text = sand_wrapped_text_new (
    digits, SAND_FONT_BOLD, NUMBER_SIZE * MIN (1, 3.0 / (double) strlen (digits)), get_width (self));
  SandPoint right = { get_width (self) - shapes[self->shape].margins.right - 1, 0 };

  right.y = (height - sand_wrapped_text_draw (text, NULL, right, 1)) / 2;
  sand_wrapped_text_draw (text, cr, right, 1);
}

static void
draw_cutout (const SandCutout *self, cairo_t *cr, double height)
{
  SandBounds margins = shapes[self->shape].margins;
  gboolean card = self->shape == SAND_CUTOUT_CARD;

  cairo_rectangle (cr, 0, 0, get_width (self), height);
  sand_stroke (cr, 0x888888, 1, 0.4);
  if (card)
    sand_trace_rounded (cr, FRAME_INSET, FRAME_INSET, get_width (self) - 2 * FRAME_INSET,
                        height - 2 * FRAME_INSET, FRAME_INSET);
  sand_stroke (cr, SAND_BLACK, 1, 1.1);

  draw_text (self, cr, card ? margins.top : (height - self->filled) / 2);
  if (self->number > 0)
    draw_number (self, cr, height);
  if (self->boxes != NULL)
    draw_boxes (self, cr, height - margins.bottom);
  if (self->piece != NULL)
    {
      cairo_save (cr);
      cairo_translate (cr, shapes[self->shape].badge.x, shapes[self->shape].badge.y);
      sand_render_badge (cr, self->view, self->piece, shapes[self->shape].badge_width,
                         shapes[self->shape].badge_width * 0.75);
      cairo_restore (cr);
    }
}

/* They are all as high as the highest, so that one cut parts them from the next row. */
static double
measure_row (GPtrArray *row)
{
  double height = 0;

  for (guint i = 0; i < row->len; i++)
    {
      const SandCutout *cutout = row->pdata[i];

      height =
        fmax (height, fmax (shapes[cutout->shape].height, ceil (measure_margins (cutout) + cutout->filled)));
    }
  return MIN (height, MOST_HEIGHT);
}

static void
draw_row (cairo_t *cr, gpointer data)
{
  GPtrArray *row = data;
  double height = measure_row (row);

  cairo_translate (cr, 0.5, 0.5);
  for (guint i = 0; i < row->len; i++)
    {
      draw_cutout (row->pdata[i], cr, height);
      cairo_translate (cr, get_width (row->pdata[i]), 0);
    }
}

void
sand_paper_content_take_cutouts (SandPaperContent *paper, const char *heading, GPtrArray *cutouts)
{
  g_autoptr (GPtrArray) fitted = g_ptr_array_new ();

  for (guint i = 0; i < cutouts->len; i++)
    if (fit (cutouts->pdata[i]))
      g_ptr_array_add (fitted, cutouts->pdata[i]);
    else
      {
        divide (cutouts->pdata[i], fitted);
        free_cutout (cutouts->pdata[i]);
      }
  g_ptr_array_unref (cutouts);

  sand_paper_content_add (paper, SAND_BLOCK_HEADING, fitted->len > 0 ? heading : NULL);
  for (guint next = 0; next < fitted->len;)
    {
      guint across = shapes[((const SandCutout *) fitted->pdata[next])->shape].across;
      GPtrArray *row = g_ptr_array_new_with_free_func (free_cutout);

      while (row->len < across && next < fitted->len)
        g_ptr_array_add (row, fitted->pdata[next++]);
      sand_paper_content_add_picture (paper, heading,
                                      (SandPicture){ draw_row, row, (GDestroyNotify) g_ptr_array_unref,
                                                     SAND_TEXT_WIDTH, measure_row (row) });
    }
}
