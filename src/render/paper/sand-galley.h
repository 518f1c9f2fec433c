/* What a document says, before it is set in pages or written as HTML. All text is plain, and sizes are in
 * points.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-engine.h"
#include "sand-paint.h"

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
} SandBlockType;

typedef struct
{
  SandBlockType type;
  char *text;               /* of a picture, what it shows */
  GPtrArray *rows;          /* of a table, each a GStrv; the first has the headings */
  cairo_surface_t *picture; /* a recording */
  double width, height;     /* of that */
} SandBlock;

typedef struct
{
  char *title;
  char *footer;
  gboolean landscape;
  GArray *blocks; /* of SandBlock */
} SandGalley;

/* Takes both. */
SandGalley *sand_galley_new (char *title, char *footer);
void sand_galley_free (SandGalley *self);

/* Each of these two adds nothing for NULL or "". The second takes @text. */
void sand_galley_add (SandGalley *self, SandBlockType type, const char *text);
void sand_galley_take (SandGalley *self, SandBlockType type, char *text);
void sand_galley_break_page (SandGalley *self);
/* Takes every block out of @self, and puts it at the end of @to. */
void sand_galley_move (SandGalley *self, SandGalley *to);
/* Adds a report under its title, as a chart if it is best so. One with no rows is left out. */
void sand_galley_add_report (SandGalley *self, SandView *view, const SandReport *report);
void sand_galley_add_reports (SandGalley *self, SandView *view, GPtrArray *reports, SandReportUse use);
/* Returns a context to draw the picture on, and then destroy. */
cairo_t *sand_galley_add_picture (SandGalley *self, const char *description, double width, double height);

/* One file, with its pictures inside it. */
char *sand_galley_to_html (const SandGalley *self);

/* Text that wraps at @width, and its height. */
PangoLayout *sand_wrapped_text_new (const char *text, SandFont font, double size, double width);
double sand_text_get_height (PangoLayout *text);
/* Draws it in black with its top left corner at @at, and returns where it ends. */
double sand_text_put (cairo_t *cr, PangoLayout *text, SandPoint at);

/* A cairo_write_func_t for a GByteArray. */
cairo_status_t sand_append_bytes (void *array, const unsigned char *bytes, unsigned int length);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandGalley, sand_galley_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
