/* The kinds of paper, and the formats of file that they go in.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <locale.h>
#include <math.h>

#include "sand-csv.h"
#include "sand-files.h"
#include "sand-paper-private.h"
#include "sand-render.h"

/* The longer side of a map in a file of its own: in the units that it is laid out in, and in pixels. */
#define PICTURE_SIZE 1200.0
#define PNG_SIZE 2400.0

const SandChoice sand_paper_kinds[] = {
  [SAND_PAPER_BRIEFING] = { "briefing", N_ ("Briefing") },
  [SAND_PAPER_ROSTER] = { "roster", N_ ("Roster") },
  [SAND_PAPER_CARDS] = { "cards", N_ ("Cards and Counters") },
  [SAND_PAPER_REFERENCE] = { "reference", N_ ("Reference Sheet") },
  [SAND_PAPER_MAP] = { "map", N_ ("Map") },
  [SAND_PAPER_REPORT] = { "report", N_ ("After-Action Report") },
  [SAND_PAPER_SLIPS] = { "slips", N_ ("Slips") },
  [SAND_PAPER_HISTORY] = { "history", N_ ("History") },
  [SAND_PAPER_DISPATCH] = { "dispatch", N_ ("Dispatches") },
  { 0 },
};

static const struct
{
  SandPaperWriter *write;
  const char *formats;
  const char *blurb;
} papers[] = {
  [SAND_PAPER_BRIEFING] = { sand_write_briefing, "pdf",
                            N_ ("The story, the objectives and the set-up map.") },
  [SAND_PAPER_ROSTER] = { sand_write_roster, "pdf csv",
                          N_ ("Each piece as it stands now, with boxes to tick.") },
  [SAND_PAPER_CARDS] = { sand_write_cards, "pdf", N_ ("Cards, counters and labels to cut out.") },
  [SAND_PAPER_REFERENCE] = { sand_write_reference, "pdf", N_ ("Tonight’s tables and house rules.") },
  [SAND_PAPER_MAP] = { NULL, "pdf png svg", N_ ("The table, on one sheet or at true scale.") },
  [SAND_PAPER_REPORT] = { sand_write_report, "pdf html",
                          N_ (
                            "The result, the turning points, losses, luck, rulings and each turn’s moves.") },
  [SAND_PAPER_SLIPS] = { sand_write_slips, "pdf",
                         N_ ("This phase’s news and moves, on a slip for each seat.") },
  [SAND_PAPER_HISTORY] = { sand_write_history, "csv pdf",
                           N_ ("Every step, with its rolls and news, for a spreadsheet.") },
  [SAND_PAPER_DISPATCH] = { NULL, "pdf",
                            N_ (
                              "A page for each faction, with its map, strength and news, and room for orders.") },
};

gboolean
sand_paper_order_equal (const SandPaperOrder *a, const SandPaperOrder *b)
{
  return a->kind == b->kind && a->sheet.x == b->sheet.x && a->sheet.y == b->sheet.y && a->tiled == b->tiled
         && a->square == b->square;
}

SandPoint
sand_paper_get_usual_sheet (void)
{
  const char *locale = setlocale (LC_PAPER, NULL);
  g_autofree char *country =
    locale != NULL && strchr (locale, '_') != NULL ? g_strndup (strchr (locale, '_') + 1, 2) : g_strdup ("");

  return sand_words_include ("US CA MX PR PH CL CO CR GT NI PA SV VE", country) ? SAND_SHEET_LETTER
                                                                                : SAND_SHEET_A4;
}

const char *
sand_paper_get_blurb (SandPaperKind kind)
{
  return _ (papers[kind].blurb);
}

const char *
sand_paper_get_formats (SandPaperKind kind)
{
  return papers[kind].formats;
}

static char *
describe_reader (SandView *view, SandPaperKind kind)
{
  SandGame *game = sand_view_get_game (view);

  if (sand_view_is_umpire (view) && kind == SAND_PAPER_SLIPS)
    return g_strdup (_ ("Each slip is for its own seat"));
  if (sand_view_is_umpire (view) && kind == SAND_PAPER_DISPATCH)
    return g_strdup (_ ("For this faction’s eyes only"));
  if (sand_view_is_umpire (view))
    return g_strdup (_ ("For the umpire’s eyes only"));
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    if (sand_view_is_among (view, sand_side_get_audience (sand_game_get_side (game, i))))
      return sand_format (N_ ("For {side}"), sand_game_get_side (game, i));
  return g_strdup (_ ("For the whole table"));
}

static gboolean
check_has_map (SandView *view, const SandPaperOrder *order, GError **error)
{
  if (order->kind != SAND_PAPER_MAP || sand_view_get_board (view) != NULL)
    return TRUE;
  g_set_error_literal (error, SAND_ERROR, SAND_ERROR_INVALID, _ ("This game has no map."));
  return FALSE;
}

static SandPaperContent *
compose (SandView *view, const SandPaperOrder *order, GError **error)
{
  char *title = g_strjoin (" · ", sand_game_get_title (sand_view_get_game (view)),
                           _ (sand_paper_kinds[order->kind].label), NULL);
  g_autoptr (SandPaperContent) paper = sand_paper_content_new (title, describe_reader (view, order->kind));

  if (order->kind == SAND_PAPER_DISPATCH)
    return sand_write_dispatches (paper, view, order, error) ? g_steal_pointer (&paper) : NULL;
  if (order->kind != SAND_PAPER_MAP)
    papers[order->kind].write (paper, view);
  else if (!check_has_map (view, order, error) || !sand_write_map (paper, view, order, error))
    return NULL;
  return g_steal_pointer (&paper);
}

SandPages *
sand_paper_typeset (SandView *view, const SandPaperOrder *order, GError **error)
{
  SandPaperContent *paper = compose (view, order, error);

  return paper != NULL ? sand_pages_new (paper, order->sheet) : NULL;
}

/* Takes @cr, and finishes the surface that it draws on. */
static gboolean
finish (cairo_t *cr, GError **error)
{
  cairo_surface_t *surface = cairo_get_target (cr);
  cairo_status_t status = cairo_status (cr);

  cairo_destroy (cr);
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);
  if (status != CAIRO_STATUS_SUCCESS)
    g_set_error (error, SAND_ERROR, SAND_ERROR_INVALID, _ ("The pages could not be drawn: %s"),
                 cairo_status_to_string (status));
  return status == CAIRO_STATUS_SUCCESS;
}

static gboolean
write_pdf (GByteArray *bytes, SandView *view, const SandPaperOrder *order, GError **error)
{
  g_autoptr (SandPages) pages = sand_paper_typeset (view, order, error);
  cairo_surface_t *surface;
  cairo_t *cr;

  if (pages == NULL)
    return FALSE;
  surface = cairo_pdf_surface_create_for_stream (sand_append_bytes, bytes, sand_pages_get_size (pages).x,
                                                 sand_pages_get_size (pages).y);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE,
                                  sand_game_get_title (sand_view_get_game (view)));
  cr = cairo_create (surface);
  for (guint i = 0; i < sand_pages_get_length (pages); i++)
    {
      sand_pages_draw (pages, i, cr);
      cairo_show_page (cr);
    }
  return finish (cr, error);
}

static gboolean
write_picture (GByteArray *bytes, SandView *view, gboolean png, GError **error)
{
  SandPoint size = sand_render_fit_map (view, PICTURE_SIZE, PICTURE_SIZE);
  double scale = png ? PNG_SIZE / PICTURE_SIZE : 1;
  cairo_surface_t *surface =
    png ? cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) ceil (size.x * scale),
                                      (int) ceil (size.y * scale))
        : cairo_svg_surface_create_for_stream (sand_append_bytes, bytes, size.x, size.y);
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, scale, scale);
  if (png)
    {
      sand_render_map (cr, view, size.x, size.y);
      cairo_surface_write_to_png_stream (surface, sand_append_bytes, bytes);
    }
  else
    sand_render_map_on_paper (cr, view, NULL, size.x, size.y);
  return finish (cr, error);
}

static char *
dup_text (SandView *view, const SandPaperOrder *order)
{
  g_autoptr (SandPaperContent) paper = NULL;

  if (order->kind == SAND_PAPER_ROSTER)
    return sand_csv_dup_roster (view);
  if (order->kind == SAND_PAPER_HISTORY)
    return sand_history_dup_csv (view);
  paper = compose (view, order, NULL);
  return sand_paper_content_to_html (paper);
}

static gboolean
write_bytes (GByteArray *bytes,
             SandView *view,
             const SandPaperOrder *order,
             const char *format,
             GError **error)
{
  g_autofree char *text = NULL;

  if (g_str_equal (format, "pdf"))
    return write_pdf (bytes, view, order, error);
  if (order->kind == SAND_PAPER_MAP && order->tiled)
    {
      g_set_error_literal (error, SAND_ERROR, SAND_ERROR_INVALID,
                           _ ("Only a PDF file can hold a tiled map."));
      return FALSE;
    }
  if (order->kind == SAND_PAPER_MAP)
    return check_has_map (view, order, error)
           && write_picture (bytes, view, g_str_equal (format, "png"), error);

  text = dup_text (view, order);
  g_byte_array_append (bytes, (const guint8 *) text, strlen (text));
  return TRUE;
}

gboolean
sand_paper_export (SandView *view, const SandPaperOrder *order, const char *path, GError **error)
{
  const char *dot = strrchr (path, '.');
  g_autofree char *format = g_ascii_strdown (dot != NULL ? dot + 1 : "", -1);
  g_autoptr (GByteArray) bytes = g_byte_array_new ();

  if (*format == '\0' || !sand_words_include (papers[order->kind].formats, format))
    {
      g_autoptr (GString) endings = g_string_new (papers[order->kind].formats);

      g_string_replace (endings, " ", ", .", 0);
      g_set_error (error, SAND_ERROR, SAND_ERROR_INVALID, _ ("The file’s name must end in one of these: .%s"),
                   endings->str);
      return FALSE;
    }
  return write_bytes (bytes, view, order, format, error)
         && sand_file_save (path, (const char *) bytes->data, bytes->len, error);
}
