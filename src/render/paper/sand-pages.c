/* Typesetting: blocks flow down the page, tables repeat their headings, and a heading stays with what
 * follows.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-pages.h"

#include <math.h>

#define MARGIN 36
#define FOOTER_ROOM 14
#define TABLE_SIZE 8.5
#define CELL_PADDING 4
#define ROW_PADDING 1.5
/* Under a heading, there must be room for this much text. */
#define LEAST_FOLLOWING 48

static const struct
{
  SandFont font;
  double size, before, after;
} styles[] = {
  [SAND_BLOCK_TITLE] = { SAND_FONT_BOLD, 20, 22, 1 },
  [SAND_BLOCK_HEADING] = { SAND_FONT_BOLD, 12, 10, 2 },
  [SAND_BLOCK_PROSE] = { SAND_FONT_PLAIN, 10, 0, 4 },
  [SAND_BLOCK_NOTE] = { SAND_FONT_PLAIN, 8.5, 0, 3 },
};

typedef struct
{
  cairo_surface_t *surface; /* borrowed */
  SandPoint at;
} Placed;

typedef struct
{
  cairo_t *text;    /* on a recording */
  GArray *pictures; /* of Placed */
} Page;

struct _SandPages
{
  SandGalley *galley;
  SandPoint size;
  GArray *pages; /* of Page */
  double left, width, y;
};

static void
clear_page (gpointer data)
{
  cairo_destroy (((Page *) data)->text);
  g_array_unref (((Page *) data)->pictures);
}

static Page *
get_page (const SandPages *self)
{
  return &g_array_index (self->pages, Page, self->pages->len - 1);
}

static void
begin_page (SandPages *self)
{
  cairo_surface_t *surface = cairo_recording_surface_create (
    CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, self->size.x, self->size.y });
  Page page = { cairo_create (surface), g_array_new (FALSE, FALSE, sizeof (Placed)) };

  cairo_surface_destroy (surface);
  g_array_append_val (self->pages, page);
  self->y = MARGIN;
}

/* Returns TRUE if that took a new page. */
static gboolean
make_room (SandPages *self, double height)
{
  if (self->y <= MARGIN || self->y + height <= self->size.y - MARGIN - FOOTER_ROOM + 0.01)
    return FALSE;
  begin_page (self);
  return TRUE;
}

static void
set_text (SandPages *self, const SandBlock *block)
{
  g_autoptr (PangoLayout) text =
    sand_wrapped_text_new (block->text, styles[block->type].font, styles[block->type].size, self->width);

  self->y += self->y > MARGIN ? styles[block->type].before : 0;
  for (GSList *line = pango_layout_get_lines_readonly (text); line != NULL; line = line->next)
    {
      PangoRectangle extents;
      cairo_t *cr;

      pango_layout_line_get_extents (line->data, NULL, &extents);
      make_room (self, pango_units_to_double (extents.height));
      cr = get_page (self)->text;
      sand_set_colour (cr, block->type == SAND_BLOCK_NOTE ? 0x444444 : SAND_BLACK, 1);
      cairo_move_to (cr, self->left, self->y - pango_units_to_double (extents.y));
      pango_cairo_show_layout_line (cr, line->data);
      cairo_new_path (cr);
      self->y += pango_units_to_double (extents.height) * (extents.width > 0 ? 1 : 0.45);
    }
  self->y += styles[block->type].after;
}

static double
measure (const char *words, SandFont font)
{
  g_autoptr (PangoLayout) text = sand_wrapped_text_new (words, font, TABLE_SIZE, 0);
  int width;

  pango_layout_get_pixel_size (text, &width, NULL);
  return width + 2 * CELL_PADDING + 1;
}

/* A heading may wrap between its words, so that it never makes a column of figures wide. */
static double
measure_column (GPtrArray *rows, guint column)
{
  g_auto (GStrv) words = g_strsplit (((GStrv) rows->pdata[0])[column], " ", -1);
  double width = 2 * CELL_PADDING + TABLE_SIZE;

  for (char **word = words; *word != NULL; word++)
    width = fmax (width, measure (*word, SAND_FONT_BOLD));
  for (guint i = 1; i < rows->len; i++)
    width = fmax (width, measure (((GStrv) rows->pdata[i])[column], SAND_FONT_PLAIN));
  return width;
}

/* The widest columns give way when there is too little room, and all share what there is to spare. */
static double *
share_width (GPtrArray *rows, double room)
{
  guint n_columns = g_strv_length (rows->pdata[0]);
  double *widths = g_new (double, n_columns), total = G_MAXDOUBLE, limit = room;

  for (guint i = 0; i < n_columns; i++)
    widths[i] = measure_column (rows, i);
  while (total > room)
    {
      total = 0;
      for (guint i = 0; i < n_columns; i++)
        {
          widths[i] = MIN (widths[i], limit);
          total += widths[i];
        }
      limit *= 0.98;
    }
  for (guint i = 0; i < n_columns; i++)
    widths[i] += (room - total) / n_columns;
  return widths;
}

/* The layout of each cell of a row. */
static GPtrArray *
lay_out_row (GStrv cells, const double *widths, SandFont font, double *height)
{
  GPtrArray *texts = g_ptr_array_new_with_free_func (g_object_unref);

  *height = 0;
  for (guint i = 0; cells[i] != NULL; i++)
    {
      PangoLayout *text =
        sand_wrapped_text_new (cells[i], font, TABLE_SIZE, MAX (widths[i] - 2 * CELL_PADDING, 1));

      /* No cell runs off the page. */
      pango_layout_set_height (text, SAND_TEXT_HEIGHT * PANGO_SCALE * 3 / 4);
      pango_layout_set_ellipsize (text, PANGO_ELLIPSIZE_END);
      *height = fmax (*height, sand_text_get_height (text) + 2 * ROW_PADDING);
      g_ptr_array_add (texts, text);
    }
  return texts;
}

static void
set_row (SandPages *self, GPtrArray *texts, const double *widths, double height, gboolean heading)
{
  cairo_t *cr = get_page (self)->text;
  double x = self->left;

  for (guint i = 0; i < texts->len; x += widths[i++])
    sand_text_put (cr, texts->pdata[i], (SandPoint){ x + CELL_PADDING, self->y + ROW_PADDING });
  self->y += height;
  sand_trace_line (cr, self->left, self->y, x, self->y);
  sand_stroke (cr, heading ? SAND_BLACK : 0xaaaaaa, 1, heading ? 0.8 : 0.3);
}

static void
set_table (SandPages *self, GPtrArray *rows)
{
  g_autofree double *widths = share_width (rows, self->width);
  double head_height, height;
  g_autoptr (GPtrArray) head = lay_out_row (rows->pdata[0], widths, SAND_FONT_BOLD, &head_height);

  for (guint i = 1; i < rows->len; i++)
    {
      g_autoptr (GPtrArray) row = lay_out_row (rows->pdata[i], widths, SAND_FONT_PLAIN, &height);

      if (make_room (self, height + (i == 1 ? head_height : 0)) || i == 1)
        set_row (self, head, widths, head_height, TRUE);
      set_row (self, row, widths, height, FALSE);
    }
  self->y += 4;
}

static void
set_picture (SandPages *self, const SandBlock *block)
{
  Placed placed;

  make_room (self, block->height);
  placed = (Placed){ block->picture, { (self->size.x - block->width) / 2, self->y } };
  g_array_append_val (get_page (self)->pictures, placed);
  self->y += block->height;
}

static double
measure_following (const SandBlock *next)
{
  return next != NULL && next->type == SAND_BLOCK_PICTURE ? next->height : LEAST_FOLLOWING;
}

SandPages *
sand_pages_new (SandGalley *galley, SandPoint sheet)
{
  SandPages *self = g_new0 (SandPages, 1);
  GArray *blocks = galley->blocks;

  self->galley = galley;
  self->size = galley->landscape ? (SandPoint){ sheet.y, sheet.x } : sheet;
  self->width = galley->landscape ? self->size.x - 2 * MARGIN : SAND_TEXT_WIDTH;
  self->left = (self->size.x - self->width) / 2;
  self->pages = g_array_new (FALSE, FALSE, sizeof (Page));
  g_array_set_clear_func (self->pages, clear_page);
  begin_page (self);

  for (guint i = 0; i < blocks->len; i++)
    {
      const SandBlock *block = &g_array_index (blocks, SandBlock, i);

      if (block->type <= SAND_BLOCK_HEADING)
        make_room (self, (block->type == SAND_BLOCK_TITLE ? 110 : 32)
                           + measure_following (i + 1 < blocks->len ? block + 1 : NULL));
      if (block->type == SAND_BLOCK_NEW_PAGE)
        make_room (self, self->size.y);
      else if (block->type == SAND_BLOCK_TABLE)
        set_table (self, block->rows);
      else if (block->type == SAND_BLOCK_PICTURE)
        set_picture (self, block);
      else
        set_text (self, block);
    }
  return self;
}

void
sand_pages_free (SandPages *self)
{
  g_array_unref (self->pages);
  sand_galley_free (self->galley);
  g_free (self);
}

guint
sand_pages_get_length (const SandPages *self)
{
  return self->pages->len;
}

SandPoint
sand_pages_get_size (const SandPages *self)
{
  return self->size;
}

void
sand_pages_draw (const SandPages *self, guint index, cairo_t *cr)
{
  const Page *page = &g_array_index (self->pages, Page, index);
  g_autofree char *folio = sand_format (N_ ("Page {page} of {pages}"), index + 1, self->pages->len);
  g_autoptr (PangoLayout) number = sand_text_new (folio, SAND_FONT_PLAIN, 7.5, 0);
  g_autoptr (PangoLayout) footer =
    sand_text_new (self->galley->footer, SAND_FONT_PLAIN, 7.5, self->width - 80);
  double baseline = self->size.y - MARGIN;

  cairo_save (cr);
  cairo_set_source_surface (cr, cairo_get_target (page->text), 0, 0);
  cairo_paint (cr);
  for (guint i = 0; i < page->pictures->len; i++)
    {
      const Placed *placed = &g_array_index (page->pictures, Placed, i);

      cairo_set_source_surface (cr, placed->surface, round (placed->at.x), round (placed->at.y));
      cairo_paint (cr);
    }
  sand_set_colour (cr, 0x555555, 1);
  sand_text_show (cr, footer, (SandPoint){ self->left, baseline }, 0);
  sand_text_show (cr, number, (SandPoint){ self->left + self->width, baseline }, 1);
  cairo_restore (cr);
}
