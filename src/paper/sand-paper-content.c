/* What a document says.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-paper-content.h"

#include "sand-line-chart.h"

#define CHART_HEIGHT 190
#define CHART_SCALE 0.78

static void
clear_block (gpointer data)
{
  SandBlock *block = data;

  g_free (block->text);
  g_clear_pointer (&block->rows, g_ptr_array_unref);
  g_clear_pointer (&block->picture.data, block->picture.free);
}

SandPaperContent *
sand_paper_content_new (char *title, char *reader)
{
  SandPaperContent *self = g_new0 (SandPaperContent, 1);

  self->title = title;
  self->reader = reader;
  self->blocks = g_array_new (FALSE, FALSE, sizeof (SandBlock));
  g_array_set_clear_func (self->blocks, clear_block);
  return self;
}

void
sand_paper_content_free (SandPaperContent *self)
{
  g_free (self->title);
  g_free (self->reader);
  g_array_unref (self->blocks);
  g_free (self);
}

static void
append (SandPaperContent *self, SandBlock block)
{
  g_array_append_val (self->blocks, block);
}

void
sand_paper_content_add (SandPaperContent *self, SandBlockType type, const char *text)
{
  if (text != NULL && *text != '\0')
    append (self, (SandBlock){ type, .text = type == SAND_BLOCK_PROSE ? sand_prose_reflow (text)
                                                                      : g_strdup (text) });
}

void
sand_paper_content_take (SandPaperContent *self, SandBlockType type, char *text)
{
  sand_paper_content_add (self, type, text);
  g_free (text);
}

void
sand_paper_content_break_page (SandPaperContent *self)
{
  append (self, (SandBlock){ .type = SAND_BLOCK_NEW_PAGE });
}

void
sand_paper_content_add_cut (SandPaperContent *self)
{
  append (self, (SandBlock){ .type = SAND_BLOCK_CUT });
}

void
sand_paper_content_move (SandPaperContent *self, SandPaperContent *to)
{
  gsize length;
  g_autofree SandBlock *blocks = g_array_steal (self->blocks, &length);

  g_array_append_vals (to->blocks, blocks, length);
}

static gboolean
is_blank_column (const SandReport *report, guint column)
{
  for (guint i = 0; i < report->rows->len; i++)
    if (*((GStrv) report->rows->pdata[i])[column] != '\0')
      return FALSE;
  return column > 0;
}

/* The headings and then each row, without the columns that have nothing in them. */
static GPtrArray *
dup_rows (const SandReport *report)
{
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  guint n_kept = 0;

  for (guint i = 0; i <= report->rows->len; i++)
    g_ptr_array_add (rows, g_new0 (char *, g_strv_length (report->columns) + 1));
  for (guint column = 0; report->columns[column] != NULL; column++)
    {
      if (is_blank_column (report, column))
        continue;
      for (guint i = 0; i < rows->len; i++)
        ((GStrv) rows->pdata[i])[n_kept] =
          g_strdup ((i == 0 ? report->columns : (GStrv) report->rows->pdata[i - 1])[column]);
      n_kept++;
    }
  return rows;
}

void
sand_paper_content_add_report (SandPaperContent *self, SandView *view, const SandReport *report)
{
  g_autoptr (cairo_t) cr = NULL;

  if (report->rows->len == 0)
    return;
  sand_paper_content_add (self, SAND_BLOCK_HEADING, report->title);
  if (report->charted && sand_chart_has_room (report->columns, report->rows, SAND_TEXT_WIDTH / CHART_SCALE))
    {
      cr = sand_paper_content_record_picture (self, report->title, SAND_TEXT_WIDTH, CHART_HEIGHT);
      cairo_scale (cr, CHART_SCALE, CHART_SCALE);
      sand_render_chart (cr, view, report->columns, report->rows, SAND_THEME_LIGHT,
                         SAND_TEXT_WIDTH / CHART_SCALE, CHART_HEIGHT / CHART_SCALE);
      return;
    }

  append (self, (SandBlock){ SAND_BLOCK_TABLE, .rows = dup_rows (report) });
}

void
sand_paper_content_add_reports (SandPaperContent *self, SandView *view, GPtrArray *reports, SandReportUse use)
{
  for (guint i = 0; i < reports->len; i++)
    if (((const SandReport *) reports->pdata[i])->use == use)
      sand_paper_content_add_report (self, view, reports->pdata[i]);
}

void
sand_paper_content_add_picture (SandPaperContent *self, const char *description, SandPicture picture)
{
  append (self, (SandBlock){ SAND_BLOCK_PICTURE, g_strdup (description), .picture = picture });
}

static void
paint_recording (cairo_t *cr, gpointer recording)
{
  cairo_set_source_surface (cr, recording, 0, 0);
  cairo_paint (cr);
}

cairo_t *
sand_paper_content_record_picture (SandPaperContent *self,
                                   const char *description,
                                   double width,
                                   double height)
{
  /* A little over, so that a line along its edge is whole. */
  cairo_surface_t *recording = cairo_recording_surface_create (
    CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, width + 2, height + 2 });

  sand_paper_content_add_picture (
    self, description,
    (SandPicture){ paint_recording, recording, (GDestroyNotify) cairo_surface_destroy, width, height });
  return cairo_create (recording);
}

char *
sand_paper_content_dup_footer (const SandPaperContent *self)
{
  return g_strjoin (" · ", self->reader, self->title, NULL);
}

cairo_status_t
sand_append_bytes (void *array, const unsigned char *bytes, unsigned int length)
{
  g_byte_array_append (array, bytes, length);
  return CAIRO_STATUS_SUCCESS;
}
