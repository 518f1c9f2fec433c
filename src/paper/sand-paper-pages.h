/* A paper's content set in pages, ready for a printer or a PDF file.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-paper-content.h"

typedef struct _SandPages SandPages;

/* For upright sheets of that size, in points. Takes @content. */
SandPages *sand_pages_new (SandPaperContent *content, SandPoint sheet);
void sand_pages_free (SandPages *self);

/* The height that a block of text takes at the top of a page. */
double sand_pages_measure_text (SandBlockType type, const char *words, double width);

guint sand_pages_get_length (const SandPages *self);
/* Wider than it is high if the sheets are turned. */
SandPoint sand_pages_get_size (const SandPages *self);
void sand_pages_draw (const SandPages *self, guint index, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandPages, sand_pages_free)
