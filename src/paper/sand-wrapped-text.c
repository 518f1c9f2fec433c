/* Text broken into lines.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-wrapped-text.h"

/* Pango's time for a paragraph grows as the square of its length, so it is given this many bytes at a time.
 */
#define STRETCH 2000

static void
add_line (SandWrappedText *self, PangoLayoutLine *glyphs, gsize offset)
{
  PangoRectangle extents;
  SandTextLine line;

  pango_layout_line_get_extents (glyphs, NULL, &extents);
  line = (SandTextLine){ glyphs, offset + glyphs->start_index, pango_units_to_double (extents.width),
                         pango_units_to_double (extents.height), -pango_units_to_double (extents.y) };
  self->width = MAX (self->width, line.width);
  self->height += line.height;
  g_array_append_val (self->lines, line);
}

/* Returns where the next stretch starts. Its last line may be unfinished, and so is left for that one. */
static gsize
add_stretch (SandWrappedText *self, const char *text, gsize start, SandFont font, double size, double width)
{
  gsize length = strnlen (text + start, STRETCH);
  g_autofree char *stretch = NULL;
  PangoLayout *layout;
  GSList *first;

  if (text[start + length] != '\0')
    length = g_utf8_prev_char (text + start + length + 1) - (text + start);
  stretch = g_strndup (text + start, length);
  layout = sand_text_new (stretch, font, size, 0);
  sand_text_wrap (layout, width);
  g_ptr_array_add (self->layouts, layout);

  first = pango_layout_get_lines_readonly (layout);
  for (GSList *line = first; line != NULL; line = line->next)
    {
      PangoLayoutLine *glyphs = line->data;

      if (line->next == NULL && line != first && text[start + length] != '\0')
        return start + glyphs->start_index;
      add_line (self, glyphs, start);
    }
  return start + length;
}

SandWrappedText *
sand_wrapped_text_new (const char *text, SandFont font, double size, double width)
{
  SandWrappedText *self = g_new0 (SandWrappedText, 1);
  gsize start = 0;

  self->lines = g_array_new (FALSE, FALSE, sizeof (SandTextLine));
  self->layouts = g_ptr_array_new_with_free_func (g_object_unref);
  do
    start = add_stretch (self, text, start, font, size, width);
  while (text[start] != '\0');
  return self;
}

void
sand_wrapped_text_free (SandWrappedText *self)
{
  g_array_unref (self->lines);
  g_ptr_array_unref (self->layouts);
  g_free (self);
}

double
sand_text_line_draw (const SandTextLine *self, cairo_t *cr, SandPoint at, double align)
{
  if (cr != NULL)
    {
      cairo_move_to (cr, at.x - align * self->width, at.y + self->baseline);
      pango_cairo_show_layout_line (cr, self->glyphs);
      cairo_new_path (cr);
    }
  return at.y + self->height;
}

double
sand_wrapped_text_draw (const SandWrappedText *self, cairo_t *cr, SandPoint at, double align)
{
  for (guint i = 0; i < self->lines->len; i++)
    at.y = sand_text_line_draw (sand_wrapped_text_get_line (self, i), cr, at, align);
  return at.y;
}
