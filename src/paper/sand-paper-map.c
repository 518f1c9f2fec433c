/* The map on paper: within a document, on a sheet of its own, or tiled at true scale.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-backdrop.h"
#include "sand-counter-art.h"
#include "sand-landscape.h"
#include "sand-paper-private.h"
#include "sand-render.h"
#include "sand-scene.h"

/* Print is finer than a screen, so the map is laid out in units smaller than a point. */
#define FINENESS 0.62
#define KEY_HEIGHT 18
#define KEY_MARK 21
#define KEY_GAP 12
#define SCALE_ROOM 90
#define POINTS_TO_AN_INCH 72
/* In points: the margins and the footer, and what the heading leaves clear on a single sheet. */
#define ACROSS_MARGINS 72
#define DOWN_MARGINS 86
#define HEADING_GAP 14
#define TILE_CAPTION 14
#define MOST_TILES 400

/* Each side's block, whose shape tells it from the others in black and white. Returns their height, and with
 * no
 * @cr only measures. */
static double
draw_key (cairo_t *cr, SandView *view, double width)
{
  SandGame *game = sand_view_get_game (view);
  SandPoint at = { 0, 0 };
  double bottom = KEY_HEIGHT;

  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    {
      SandSide *side = sand_game_get_side (game, i);
      g_autoptr (SandWrappedText) name =
        sand_wrapped_text_new (sand_get_name (side), SAND_FONT_PLAIN, 8, width - KEY_MARK);
      double padding = (KEY_HEIGHT - sand_wrapped_text_get_line (name, 0)->height) / 2;

      if (at.x > 0 && at.x + KEY_MARK + name->width > width)
        at = (SandPoint){ 0, bottom };
      if (cr != NULL)
        {
          cairo_save (cr);
          cairo_translate (cr, at.x + 9, at.y + KEY_HEIGHT / 2.0);
          sand_paint_side_mark (cr, sand_view_get_board (view), side, 11);
          cairo_restore (cr);
          sand_set_colour (cr, SAND_BLACK, 1);
          sand_wrapped_text_draw (name, cr, (SandPoint){ at.x + KEY_MARK, at.y + padding }, 0);
        }
      bottom = MAX (bottom, at.y + name->height + 2 * padding);
      at.x += KEY_MARK + name->width + KEY_GAP;
    }
  return bottom;
}

static void
draw_size (cairo_t *cr, const SandBoard *board, double right)
{
  double across = sand_board_get_width (board), down = sand_board_get_height (board);
  g_autofree char *size =
    sand_board_is_grid (board)
      ? sand_format (sand_board_has_hexes (board) ? N_ ("{width} × {height} hexes")
                                                  : N_ ("{width} × {height} squares"),
                     sand_board_get_columns (board), sand_board_get_rows (board))
      : sand_format (N_ ("{width} × {height}"), sand_inches (across), sand_inches (down));
  g_autoptr (PangoLayout) text = sand_text_new (size, SAND_FONT_PLAIN, 8, 0);

  sand_set_colour (cr, SAND_BLACK, 1);
  if (sand_board_get_style (board) != SAND_STYLE_TOWN_PLAN)
    sand_text_show (cr, text, (SandPoint){ right, KEY_HEIGHT / 2.0 }, 1);
}

static void
add_map (SandPaperContent *paper, SandView *view, GArray *moves, SandPoint room)
{
  double key_height = draw_key (NULL, view, room.x - SCALE_ROOM);
  SandPoint size = sand_render_fit_map (view, room.x, MAX (room.y - key_height, room.y / 2));
  g_autoptr (cairo_t) cr = sand_paper_content_record_picture (paper, _ ("Map"), room.x, size.y + key_height);

  cairo_save (cr);
  cairo_scale (cr, FINENESS, FINENESS);
  sand_render_map_on_paper (cr, view, moves, room.x / FINENESS, size.y / FINENESS);
  cairo_restore (cr);
  cairo_translate (cr, 0, size.y);
  draw_key (cr, view, room.x - SCALE_ROOM);
  draw_size (cr, sand_view_get_board (view), room.x);
}

void
sand_paper_content_add_map (SandPaperContent *self, SandView *view, GArray *moves, double most_height)
{
  if (sand_view_get_board (view) != NULL)
    add_map (self, view, moves, (SandPoint){ SAND_TEXT_WIDTH, most_height });
}

/* The ground and whatever is fixed to it. Figures will stand on the sheet, so they are not printed. */
static void
draw_tile (cairo_t *cr, const SandScene *scene, double scale)
{
  SandCanvas canvas = sand_canvas_begin (cr, scale);
  g_autoptr (GPtrArray) counters = sand_scene_query (scene, canvas.region, G_MAXUINT);

  canvas.paper = TRUE;
  /* Over a scan, a grid draws no ground of its own. */
  if (sand_board_is_grid (sand_view_get_board (sand_scene_get_view (scene))))
    canvas.backdrop = sand_backdrop_get (sand_view_get_game (sand_scene_get_view (scene)));
  sand_landscape_draw (&canvas, sand_view_get_board (sand_scene_get_view (scene)), counters);
  for (guint i = 0; i < counters->len; i++)
    if (((const SandCounter *) counters->pdata[i])->family <= SAND_FAMILY_BUILDING)
      sand_counter_draw (counters->pdata[i], &canvas);
  sand_canvas_end (&canvas);
}

static void
add_tile (SandPaperContent *paper, const SandScene *scene, const char *caption, SandBounds part, double scale)
{
  SandBox tile = sand_bounds_to_box (sand_bounds_scale (part, scale));
  g_autoptr (SandWrappedText) text = sand_wrapped_text_new (caption, SAND_FONT_PLAIN, 8, SAND_TEXT_WIDTH);
  g_autoptr (cairo_t) cr = NULL;

  sand_paper_content_break_page (paper);
  cr = sand_paper_content_record_picture (paper, caption, tile.width, tile.depth + TILE_CAPTION);
  sand_wrapped_text_draw (text, cr, (SandPoint){ 0, 0 }, 0);
  cairo_rectangle (cr, 0.5, TILE_CAPTION, tile.width, tile.depth);
  sand_set_colour (cr, SAND_BLACK, 1);
  cairo_set_line_width (cr, 0.6);
  cairo_stroke_preserve (cr);
  cairo_clip (cr);
  cairo_translate (cr, 0.5 - part.left * scale, TILE_CAPTION - part.top * scale);
  draw_tile (cr, scene, scale);
}

static gboolean
add_tiles (SandPaperContent *paper, SandView *view, const SandPaperOrder *order, GError **error)
{
  const SandBoard *board = sand_view_get_board (view);
  SandBounds table = sand_board_get_bounds (board);
  double scale = POINTS_TO_AN_INCH * (sand_board_is_grid (board) ? order->square : 1);
  /* Whole inches or squares to a sheet, so that the joins fall on lines. */
  SandPoint tile = { floor ((order->sheet.x - ACROSS_MARGINS) / scale),
                     floor ((order->sheet.y - DOWN_MARGINS - TILE_CAPTION) / scale) };
  double columns = ceil (sand_board_get_width (board) / tile.x),
         rows = ceil (sand_board_get_height (board) / tile.y);
  g_autoptr (SandScene) scene = NULL;

  if (columns * rows > MOST_TILES)
    {
      g_set_error (error, SAND_ERROR, SAND_ERROR_LIMIT,
                   _ ("At true scale this map would take more than %d sheets."), MOST_TILES);
      return FALSE;
    }

  scene = sand_scene_new (view);
  for (int row = 0; row < (int) rows; row++)
    for (int column = 0; column < (int) columns; column++)
      {
        SandPoint corner = { table.left + column * tile.x, table.top + row * tile.y };
        g_autofree char *caption = sand_format (
          /* xgettext:no-c-format */
          N_ ("Row {row} of {rows}, column {column} of {columns}. Print at 100% and trim to the line."),
          row + 1, rows, column + 1, columns);

        add_tile (paper, scene, caption,
                  (SandBounds){ corner.x, corner.y, corner.x + tile.x, corner.y + tile.y }, scale);
      }
  return TRUE;
}

gboolean
sand_write_map (SandPaperContent *paper, SandView *view, const SandPaperOrder *order, GError **error)
{
  const SandBoard *board = sand_view_get_board (view);
  const char *title = sand_game_get_title (sand_view_get_game (view));
  SandPoint sheet = order->sheet, room;
  double heading;

  if (order->tiled)
    return add_tiles (paper, view, order, error);

  paper->landscape = sand_board_get_width (board) > sand_board_get_height (board);
  if (paper->landscape)
    sheet = (SandPoint){ sheet.y, sheet.x };
  room = (SandPoint){ sheet.x - ACROSS_MARGINS, sheet.y - DOWN_MARGINS };
  heading =
    HEADING_GAP
    + sand_pages_measure_text (SAND_BLOCK_HEADING, title, paper->landscape ? room.x : SAND_TEXT_WIDTH);
  room.y = MAX (room.y - heading, room.y / 2);
  sand_paper_content_add (paper, SAND_BLOCK_HEADING, title);
  add_map (paper, view, NULL, room);
  return TRUE;
}
