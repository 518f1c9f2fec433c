/* Dispatches: one page for each faction of a campaign, made from that faction's own view.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-dispatch.h"
#include "sand-paper-private.h"

#define MOST_MAP_HEIGHT 320
#define LEAST_MAP_HEIGHT 230
#define MAP_STEP 30
#define BLANK_HEIGHT 20
#define CAPTION_SIZE 8.5

static void
add_blanks (SandPaperContent *paper, GPtrArray *captions)
{
  g_autoptr (cairo_t) cr = NULL;

  sand_paper_content_add (paper, SAND_BLOCK_HEADING, _ ("Your Orders"));
  cr = sand_paper_content_record_picture (paper, _ ("Your Orders"), SAND_TEXT_WIDTH,
                                          captions->len * BLANK_HEIGHT);
  for (guint i = 0; i < captions->len; i++)
    {
      g_autoptr (SandWrappedText) caption =
        sand_wrapped_text_new (captions->pdata[i], SAND_FONT_PLAIN, CAPTION_SIZE, SAND_TEXT_WIDTH);
      double line = (i + 1) * BLANK_HEIGHT - 1;

      sand_set_colour (cr, 0x444444, 1);
      sand_wrapped_text_draw (caption, cr, (SandPoint){ 0, line - caption->height }, 0);
      sand_trace_line (cr, 0, line, SAND_TEXT_WIDTH, line);
      sand_stroke (cr, 0x888888, 1, 0.4);
    }
}

/* A report of one column is plain lines. */
static void
add_section (SandPaperContent *paper, SandView *view, const SandReport *report)
{
  if (g_strv_length (report->columns) > 1)
    {
      sand_paper_content_add_report (paper, view, report);
      return;
    }

  sand_paper_content_add (paper, SAND_BLOCK_HEADING, report->rows->len > 0 ? report->title : NULL);
  for (guint i = 0; i < report->rows->len; i++)
    sand_paper_content_add (paper, SAND_BLOCK_NOTE, ((GStrv) report->rows->pdata[i])[0]);
}

/* A trial leaves the map's room empty, since the map is slow to draw. */
static void
compose (SandPaperContent *paper,
         SandView *view,
         const SandDispatch *dispatch,
         int map_height,
         guint n_left_out,
         gboolean trial)
{
  sand_paper_content_take (paper, SAND_BLOCK_TITLE,
                           sand_format (N_ ("Dispatch to {side}"), sand_view_get_own_side (view)));
  sand_paper_content_add (paper, SAND_BLOCK_PROSE, dispatch->moment);
  if (!trial)
    sand_paper_content_add_map (paper, view, NULL, map_height);
  else if (sand_view_get_board (view) != NULL)
    cairo_destroy (sand_paper_content_record_picture (paper, "", SAND_TEXT_WIDTH, map_height));

  for (guint i = 0; i < dispatch->reports->len; i++)
    add_section (paper, view, dispatch->reports->pdata[i]);
  if (n_left_out > 0)
    sand_paper_content_take (
      paper, SAND_BLOCK_NOTE,
      sand_format (NP_ ("{n} older item of news did not fit. Ask the umpire for it.",
                        "{n} older items of news did not fit. Ask the umpire for them."),
                   n_left_out));
  add_blanks (paper, dispatch->blanks);
}

static gboolean
fits (SandView *view, const SandDispatch *dispatch, int map_height, guint n_left_out, SandPoint sheet)
{
  SandPaperContent *paper = sand_paper_content_new (g_strdup (""), g_strdup (""));
  g_autoptr (SandPages) pages = NULL;

  compose (paper, view, dispatch, map_height, n_left_out, TRUE);
  pages = sand_pages_new (paper, sheet);

  return sand_pages_get_length (pages) == 1;
}

/* To keep to one page, the map gives way first, and then the oldest news. */
static void
add_dispatch (SandPaperContent *paper, SandView *view, SandPoint sheet)
{
  g_autoptr (SandDispatch) dispatch = sand_dispatch_new (view);
  GPtrArray *news = ((SandReport *) dispatch->reports->pdata[dispatch->reports->len - 1])->rows;
  guint n_news = news->len;
  int map_height = MOST_MAP_HEIGHT;

  while (!fits (view, dispatch, map_height, n_news - news->len, sheet)
         && (map_height > LEAST_MAP_HEIGHT || news->len > 1))
    if (map_height > LEAST_MAP_HEIGHT)
      map_height -= MAP_STEP;
    else
      g_ptr_array_remove_range (news, news->len - 1 - news->len / 20, 1 + news->len / 20);

  sand_paper_content_break_page (paper);
  compose (paper, view, dispatch, map_height, n_news - news->len, FALSE);
}

gboolean
sand_write_dispatches (SandPaperContent *paper, SandView *view, const SandPaperOrder *order, GError **error)
{
  SandGame *game = sand_view_get_game (view);

  if (!sand_game_has_dispatches (game))
    {
      g_set_error_literal (error, SAND_ERROR, SAND_ERROR_INVALID,
                           _ ("Only a campaign has dispatches. For a battle, print the slips."));
      return FALSE;
    }
  if (sand_view_get_own_side (view) != NULL)
    {
      add_dispatch (paper, view, order->sheet);
      return TRUE;
    }
  if (!sand_view_is_umpire (view))
    {
      g_set_error_literal (error, SAND_ERROR, SAND_ERROR_INVALID,
                           _ ("A dispatch is secret. Choose one faction, or the umpire for them all."));
      return FALSE;
    }

  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    {
      g_autoptr (SandView) own = sand_view_new_for_side (sand_game_get_side (game, i));

      add_dispatch (paper, own, order->sheet);
    }

  return TRUE;
}
