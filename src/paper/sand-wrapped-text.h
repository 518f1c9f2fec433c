/* Text of any length, broken into lines. None of it is left out, and the cost follows its length.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-paint.h"

typedef struct
{
  PangoLayoutLine *glyphs;
  gsize start; /* in bytes from the start of the text */
  double width, height, baseline;
} SandTextLine;

typedef struct
{
  GArray *lines;        /* of SandTextLine; there is always one */
  double width, height; /* of the widest line, and of them all */
  GPtrArray *layouts;   /* which own the glyphs */
} SandWrappedText;

SandWrappedText *sand_wrapped_text_new (const char *text, SandFont font, double size, double width);
void sand_wrapped_text_free (SandWrappedText *self);

/* Each draws in the current colour, down from @at, and returns where it ends. @align is 0 for lines that
 * start at @at, 0.5 to centre them on it, and 1 to end there. With no @cr, they only measure. */
double sand_text_line_draw (const SandTextLine *self, cairo_t *cr, SandPoint at, double align);
double sand_wrapped_text_draw (const SandWrappedText *self, cairo_t *cr, SandPoint at, double align);

static inline const SandTextLine *
sand_wrapped_text_get_line (const SandWrappedText *self, guint index)
{
  return &g_array_index (self->lines, SandTextLine, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandWrappedText, sand_wrapped_text_free)
