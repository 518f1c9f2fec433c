/* Typesetting: blocks flow down the page, tables repeat their headings, and a heading stays with what
 * follows.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-paper-pages.h"

#include <math.h>

#define MARGIN 36
#define FOOTER_ROOM 14
#define FOOTER_SIZE 7.5
#define FOLIO_ROOM 80
#define MOST_FOOTER_LINES 2
#define TABLE_SIZE 8.5
#define CELL_PADDING 4
#define ROW_PADDING 1.5
#define CUT_ROOM 10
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
  const SandPicture *picture;
  SandPoint at;
  double scale;
} Placed;

typedef struct
{
  cairo_t *text;    /* on a recording */
  GArray *pictures; /* of Placed */
} Page;

struct _SandPages
{
  SandPaperContent *content;
  char *footer;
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

static double
get_bottom (const SandPages *self)
{
  return self->size.y - MARGIN - FOOTER_ROOM;
}

/* Returns TRUE if that took a new page. */
static gboolean
make_room (SandPages *self, double height)
{
  if (self->y <= MARGIN || self->y + height <= get_bottom (self) + 0.01)
    return FALSE;
  begin_page (self);
  return TRUE;
}

double
sand_pages_measure_text (SandBlockType type, const char *words, double width)
{
  g_autoptr (SandWrappedText) text =
    sand_wrapped_text_new (words, styles[type].font, styles[type].size, width);

  return text->height + styles[type].after;
}

static void
set_text (SandPages *self, SandBlockType type, const char *words)
{
  g_autoptr (SandWrappedText) text =
    sand_wrapped_text_new (words, styles[type].font, styles[type].size, self->width);

  self->y += self->y > MARGIN ? styles[type].before : 0;
  for (guint i = 0; i < text->lines->len; i++)
    {
      const SandTextLine *line = sand_wrapped_text_get_line (text, i);

      make_room (self, line->height);
      sand_set_colour (get_page (self)->text, type == SAND_BLOCK_NOTE ? 0x444444 : SAND_BLACK, 1);
      sand_text_line_draw (line, get_page (self)->text, (SandPoint){ self->left, self->y }, 0);
      self->y += line->height * (line->width > 0 ? 1 : 0.45);
    }
  self->y += styles[type].after;
}

static double
measure (const char *words, SandFont font)
{
  g_autoptr (SandWrappedText) text = sand_wrapped_text_new (words, font, TABLE_SIZE, SAND_TEXT_HEIGHT);

  return ceil (text->width) + 2 * CELL_PADDING + 1;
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

/* The SandWrappedText of each cell of a row. */
static GPtrArray *
lay_out_row (GStrv cells, const double *widths, SandFont font, double *height)
{
  GPtrArray *texts = g_ptr_array_new_with_free_func ((GDestroyNotify) sand_wrapped_text_free);

  *height = 0;
  for (guint i = 0; cells[i] != NULL; i++)
    {
      SandWrappedText *text =
        sand_wrapped_text_new (cells[i], font, TABLE_SIZE, widths[i] - 2 * CELL_PADDING);

      *height = fmax (*height, text->height + 2 * ROW_PADDING);
      g_ptr_array_add (texts, text);
    }
  return texts;
}

/* Sets as much of a cell as the page has room for, from line @next on, and returns where that ends. */
static double
set_cell (SandPages *self, const SandWrappedText *text, double x, guint *next)
{
  SandPoint at = { x + CELL_PADDING, self->y + ROW_PADDING };

  sand_set_colour (get_page (self)->text, SAND_BLACK, 1);
  for (guint first = *next; *next < text->lines->len; ++*next)
    {
      const SandTextLine *line = sand_wrapped_text_get_line (text, *next);

      if (*next > first && at.y + line->height > get_bottom (self))
        break;
      at.y = sand_text_line_draw (line, get_page (self)->text, at, 0);
    }
  return at.y + ROW_PADDING;
}

/* One that is higher than the page runs on to the next. */
static void
set_row (SandPages *self, GPtrArray *texts, const double *widths, gboolean heading)
{
  g_autofree guint *next = g_new0 (guint, texts->len);

  for (gboolean more = TRUE; more;)
    {
      double x = self->left, bottom = self->y;

      more = FALSE;
      for (guint i = 0; i < texts->len; x += widths[i++])
        {
          const SandWrappedText *text = texts->pdata[i];

          bottom = fmax (bottom, set_cell (self, text, x, &next[i]));
          more |= next[i] < text->lines->len;
        }
      self->y = bottom;
      if (more)
        begin_page (self);
    }
  sand_trace_line (get_page (self)->text, self->left, self->y, self->left + self->width, self->y);
  sand_stroke (get_page (self)->text, heading ? SAND_BLACK : 0xaaaaaa, 1, heading ? 0.8 : 0.3);
}

static void
set_table (SandPages *self, GPtrArray *rows)
{
  g_autofree double *widths = share_width (rows, self->width);
  double head_height, height, half_page = (get_bottom (self) - MARGIN) / 2;
  g_autoptr (GPtrArray) head = lay_out_row (rows->pdata[0], widths, SAND_FONT_BOLD, &head_height);

  for (guint i = 1; i < rows->len; i++)
    {
      g_autoptr (GPtrArray) row = lay_out_row (rows->pdata[i], widths, SAND_FONT_PLAIN, &height);
      double kept_together = height + (i == 1 ? head_height : 0);
      gboolean turned = make_room (self, kept_together < half_page ? kept_together : LEAST_FOLLOWING);

      if (i == 1 || (turned && head_height < half_page))
        set_row (self, head, widths, TRUE);
      set_row (self, row, widths, FALSE);
    }
  self->y += 4;
}

/* One that is higher than the page is made smaller. */
static void
set_picture (SandPages *self, const SandPicture *picture)
{
  double scale = MIN (1, (get_bottom (self) - MARGIN + 0.01) / picture->height);
  Placed placed;

  make_room (self, scale * picture->height);
  placed = (Placed){ picture, { (self->size.x - scale * picture->width) / 2, self->y }, scale };
  g_array_append_val (get_page (self)->pictures, placed);
  self->y += scale * picture->height;
}

static double
measure_following (const SandBlock *next)
{
  return next != NULL && next->type == SAND_BLOCK_PICTURE ? next->picture.height : LEAST_FOLLOWING;
}

static double
measure_table (const SandPages *self, GPtrArray *rows)
{
  g_autofree double *widths = share_width (rows, self->width);
  double total = 0, height;

  for (guint i = 0; i < rows->len; i++)
    {
      g_ptr_array_unref (
        lay_out_row (rows->pdata[i], widths, i == 0 ? SAND_FONT_BOLD : SAND_FONT_PLAIN, &height));
      total += height;
    }
  return total;
}

/* The text and tables from the cut at @index to the next. */
static double
measure_part (const SandPages *self, guint index)
{
  GArray *blocks = self->content->blocks;
  double height = 0;

  while (++index < blocks->len && g_array_index (blocks, SandBlock, index).type != SAND_BLOCK_CUT)
    {
      const SandBlock *block = &g_array_index (blocks, SandBlock, index);

      if (block->type == SAND_BLOCK_TABLE)
        height += measure_table (self, block->rows);
      else if (block->type <= SAND_BLOCK_NOTE)
        height +=
          styles[block->type].before + sand_pages_measure_text (block->type, block->text, self->width);
    }
  return height;
}

static void
set_cut (SandPages *self, guint index)
{
  cairo_t *cr = get_page (self)->text;

  if (self->y <= MARGIN || make_room (self, CUT_ROOM + MAX (measure_part (self, index), 2 * LEAST_FOLLOWING)))
    return;

  self->y += CUT_ROOM;
  cairo_set_dash (cr, (const double[]){ 4, 3 }, 2, 0);
  sand_trace_line (cr, 0, self->y, self->size.x, self->y);
  sand_stroke (cr, SAND_BLACK, 1, 0.5);
  cairo_set_dash (cr, NULL, 0, 0);
}

static SandWrappedText *
wrap_footer (const SandPages *self, const char *words)
{
  return sand_wrapped_text_new (words, SAND_FONT_PLAIN, FOOTER_SIZE, self->width - FOLIO_ROOM);
}

static gboolean
fits_footer (const SandPages *self, const char *words)
{
  g_autoptr (SandWrappedText) text = wrap_footer (self, words);

  return text->lines->len <= MOST_FOOTER_LINES;
}

/* A footer too long for every page is printed once, at the end, and the pages say only whom they are for. */
static void
set_footer (SandPages *self)
{
  g_autofree char *whole = sand_paper_content_dup_footer (self->content);

  if (fits_footer (self, whole))
    {
      self->footer = g_steal_pointer (&whole);
      return;
    }
  self->y += FOOTER_ROOM;
  set_text (self, SAND_BLOCK_NOTE, whole);
  self->footer = g_strdup (fits_footer (self, self->content->reader) ? self->content->reader : "");
}

SandPages *
sand_pages_new (SandPaperContent *content, SandPoint sheet)
{
  SandPages *self = g_new0 (SandPages, 1);
  GArray *blocks = content->blocks;

  self->content = content;
  self->size = content->landscape ? (SandPoint){ sheet.y, sheet.x } : sheet;
  self->width = content->landscape ? self->size.x - 2 * MARGIN : SAND_TEXT_WIDTH;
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
      else if (block->type == SAND_BLOCK_CUT)
        set_cut (self, i);
      else if (block->type == SAND_BLOCK_TABLE)
        set_table (self, block->rows);
      else if (block->type == SAND_BLOCK_PICTURE)
        set_picture (self, &block->picture);
      else
        set_text (self, block->type, block->text);
    }
  set_footer (self);
  return self;
}

void
sand_pages_free (SandPages *self)
{
  g_array_unref (self->pages);
  sand_paper_content_free (self->content);
  g_free (self->footer);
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
  g_autoptr (PangoLayout) number = sand_text_new (folio, SAND_FONT_PLAIN, FOOTER_SIZE, 0);
  g_autoptr (SandWrappedText) footer = wrap_footer (self, self->footer);
  double baseline = self->size.y - MARGIN;

  cairo_save (cr);
  cairo_set_source_surface (cr, cairo_get_target (page->text), 0, 0);
  cairo_paint (cr);
  for (guint i = 0; i < page->pictures->len; i++)
    {
      const Placed *placed = &g_array_index (page->pictures, Placed, i);

      cairo_save (cr);
      cairo_translate (cr, round (placed->at.x), round (placed->at.y));
      cairo_scale (cr, placed->scale, placed->scale);
      placed->picture->draw (cr, placed->picture->data);
      cairo_restore (cr);
    }
  sand_set_colour (cr, 0x555555, 1);
  sand_wrapped_text_draw (footer, cr, (SandPoint){ self->left, baseline - footer->height / 2 }, 0);
  sand_text_show (cr, number, (SandPoint){ self->left + self->width, baseline }, 1);
  cairo_restore (cr);
}
