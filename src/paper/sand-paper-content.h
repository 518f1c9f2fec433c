/* What a document says, before it is set in pages or written as HTML. All text is plain, and sizes are in
 * points.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-engine.h"
#include "sand-wrapped-text.h"

/* What fits on both A4 and Letter, within the margins. */
#define SAND_TEXT_WIDTH 522
#define SAND_TEXT_HEIGHT 706

typedef enum
{
  SAND_BLOCK_TITLE,
  SAND_BLOCK_HEADING,
  SAND_BLOCK_PROSE,
  SAND_BLOCK_NOTE, /* small print */
  SAND_BLOCK_TABLE,
  SAND_BLOCK_PICTURE,
  SAND_BLOCK_NEW_PAGE,
  SAND_BLOCK_CUT,
} SandBlockType;

/* Draws a picture with its top left corner at the origin. */
typedef void SandPictureFunc (cairo_t *cr, gpointer data);

typedef struct
{
  SandPictureFunc *draw;
  gpointer data;
  GDestroyNotify free;
  double width, height;
} SandPicture;

typedef struct
{
  SandBlockType type;
  char *text;      /* of a picture, what it shows */
  GPtrArray *rows; /* of a table, each a GStrv; the first has the headings */
  SandPicture picture;
} SandBlock;

typedef struct
{
  char *title;
  char *reader; /* whom it is for */
  gboolean landscape;
  GArray *blocks; /* of SandBlock */
} SandPaperContent;

/* Takes both. */
SandPaperContent *sand_paper_content_new (char *title, char *reader);
void sand_paper_content_free (SandPaperContent *self);

/* Each of these two adds nothing for NULL or "". The second takes @text. */
void sand_paper_content_add (SandPaperContent *self, SandBlockType type, const char *text);
void sand_paper_content_take (SandPaperContent *self, SandBlockType type, char *text);
void sand_paper_content_break_page (SandPaperContent *self);
/* Begins a part that will be cut out, and so is kept on one page if it fits on one. */
void sand_paper_content_add_cut (SandPaperContent *self);
/* Takes every block out of @self, and puts it at the end of @to. */
void sand_paper_content_move (SandPaperContent *self, SandPaperContent *to);
/* Adds a report under its title, as a chart if it is best so. One with no rows is left out. */
void sand_paper_content_add_report (SandPaperContent *self, SandView *view, const SandReport *report);
void sand_paper_content_add_reports (SandPaperContent *self,
                                     SandView *view,
                                     GPtrArray *reports,
                                     SandReportUse use);
/* Takes its data. It is drawn only when its page is, which keeps a document of thousands small. */
void sand_paper_content_add_picture (SandPaperContent *self, const char *description, SandPicture picture);
/* For a picture of what will not last: returns a context to draw it on now, and then destroy. */
cairo_t *sand_paper_content_record_picture (SandPaperContent *self,
                                            const char *description,
                                            double width,
                                            double height);

/* Its reader and its title. */
char *sand_paper_content_dup_footer (const SandPaperContent *self);

/* One file, with its pictures inside it. */
char *sand_paper_content_to_html (const SandPaperContent *self);

/* A cairo_write_func_t for a GByteArray. */
cairo_status_t sand_append_bytes (void *array, const unsigned char *bytes, unsigned int length);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandPaperContent, sand_paper_content_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
