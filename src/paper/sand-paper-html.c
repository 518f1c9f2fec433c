/* A paper's content as one file of HTML, which needs no other and runs no script.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-paper-content.h"

#define PIXELS_TO_A_POINT 2

static const char style[] =
  "body { max-width: 52em; margin: 2em auto; padding: 0 1em; font: 16px/1.45 Cantarell, system-ui, sans-serif;\n"
  "  color: #241c14; background: #fff }\n"
  "h1 { margin-bottom: .1em } h2 { margin: 1.5em 0 .4em; font-size: 1.2em }\n"
  "p { white-space: pre-line } .note, footer { margin: .3em 0; font-size: .88em; color: #555 }\n"
  "table { width: 100%; border-collapse: collapse } img { width: 100% } footer { margin-top: 3em }\n"
  "th, td { padding: .25em .6em; text-align: start; vertical-align: top; border-bottom: 1px solid #ddd }\n"
  "th { border-color: #241c14 }\n";

static void
append_text (GString *html, const char *before, const char *text, const char *after)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);

  g_string_append_printf (html, "%s%s%s", before, escaped, after);
}

static void
append_table (GString *html, GPtrArray *rows)
{
  g_string_append (html, "<table>\n");
  for (guint i = 0; i < rows->len; i++)
    {
      g_string_append (html, "<tr>");
      for (char **cell = rows->pdata[i]; *cell != NULL; cell++)
        append_text (html, i == 0 ? "<th>" : "<td>", *cell, i == 0 ? "</th>" : "</td>");
      g_string_append (html, "</tr>\n");
    }
  g_string_append (html, "</table>\n");
}

static void
append_picture (GString *html, const SandBlock *block)
{
  cairo_surface_t *image =
    cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) ceil (block->picture.width * PIXELS_TO_A_POINT),
                                (int) ceil (block->picture.height * PIXELS_TO_A_POINT));
  g_autoptr (cairo_t) cr = cairo_create (image);
  g_autoptr (GByteArray) png = g_byte_array_new ();
  g_autofree char *encoded = NULL;

  sand_set_colour (cr, SAND_WHITE, 1);
  cairo_paint (cr);
  cairo_scale (cr, PIXELS_TO_A_POINT, PIXELS_TO_A_POINT);
  block->picture.draw (cr, block->picture.data);
  cairo_surface_write_to_png_stream (image, sand_append_bytes, png);
  cairo_surface_destroy (image);

  encoded = g_base64_encode (png->data, png->len);
  append_text (html, "<img alt=\"", block->text, "\"");
  g_string_append_printf (html, " src=\"data:image/png;base64,%s\">\n", encoded);
}

char *
sand_paper_content_to_html (const SandPaperContent *self)
{
  static const char *const tags[][2] = {
    [SAND_BLOCK_TITLE] = { "<h1>", "</h1>\n" },
    [SAND_BLOCK_HEADING] = { "<h2>", "</h2>\n" },
    [SAND_BLOCK_PROSE] = { "<p>", "</p>\n" },
    [SAND_BLOCK_NOTE] = { "<p class=\"note\">", "</p>\n" },
  };
  g_autofree char *footer = sand_paper_content_dup_footer (self);
  GString *html = g_string_new ("<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n"
                                "<meta name=\"viewport\" content=\"width=device-width\">\n");

  append_text (html, "<title>", self->title, "</title>\n");
  g_string_append_printf (html, "<style>\n%s</style>\n</head>\n<body>\n", style);
  for (guint i = 0; i < self->blocks->len; i++)
    {
      const SandBlock *block = &g_array_index (self->blocks, SandBlock, i);

      if (block->type == SAND_BLOCK_TABLE)
        append_table (html, block->rows);
      else if (block->type == SAND_BLOCK_PICTURE)
        append_picture (html, block);
      else if (block->text != NULL)
        append_text (html, tags[block->type][0], block->text, tags[block->type][1]);
    }
  append_text (html, "<footer>", footer, "</footer>\n</body>\n</html>\n");
  return g_string_free (html, FALSE);
}
