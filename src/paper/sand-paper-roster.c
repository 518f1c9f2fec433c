/* The roster: a sheet for each side, with enough on it to finish the game in pencil.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-arrivals.h"
#include "sand-paper-private.h"
#include "sand-render.h"

/* Where each column starts, in points. */
#define NAME_COLUMN 24
#define FACTS_COLUMN 178
#define BOXES_COLUMN 370
#define GUTTER 8
#define PADDING 3
/* What a cell has beyond these runs on below its row. */
#define MOST_LINES 14

typedef struct
{
  SandView *view;
  SandPiece *piece;
  char *cue; /* of a piece that has yet to arrive, or NULL */
} Row;

static void
append_line (GString *text, const char *line)
{
  if (line != NULL && *line != '\0')
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", line);
}

static char *
dup_particulars (SandView *view, SandPiece *piece, GArray *boxes)
{
  g_autofree char *facts = sand_view_dup_facts (view, piece, boxes, " · ");
  g_autofree char *notes = sand_view_display (view, piece, "notes");
  g_autoptr (SandValue) at = sand_view_dup (view, piece, KEY_AT);
  SandPoint point = sand_value_get_point (at);
  g_autofree char *cell =
    sand_units_dup_reference (sand_find_property (piece, KEY_AT), at, sand_view_get_game (view));
  g_autofree char *place =
    cell != NULL ? sand_format (N_ ("In {cell}"), cell)
                 : sand_format (N_ ("At {x}, {y}"), round (point.x * 10) / 10, round (point.y * 10) / 10);
  GString *text = g_string_new (facts);

  if (at != NULL)
    g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", place);
  append_line (text, notes);
  return g_string_free (text, FALSE);
}

/* Returns where it ends. With no @cr it only measures, and adds whatever does not fit to @rest. */
static double
draw_cell (cairo_t *cr, const char *words, SandFont font, double size, SandBounds room, GString *rest)
{
  g_autoptr (SandWrappedText) text =
    sand_wrapped_text_new (words, font, size, room.right - room.left - GUTTER);

  for (guint i = 0; i < MIN (text->lines->len, MOST_LINES); i++)
    room.top =
      sand_text_line_draw (sand_wrapped_text_get_line (text, i), cr, (SandPoint){ room.left, room.top }, 0);
  if (cr == NULL && text->lines->len > MOST_LINES)
    append_line (rest, words + sand_wrapped_text_get_line (text, MOST_LINES)->start);
  return room.top;
}

static char *
describe_row (const Row *row)
{
  SandLook look = sand_view_get_look (row->view, row->piece);
  g_autofree char *description = sand_view_describe_on_paper (row->view, row->piece);
  g_autofree char *under = g_strjoin (" · ", description, look.state != NULL ? _ (look.state) : NULL, NULL);
  g_autofree char *arrival = row->cue != NULL ? sand_format (N_ ("Arrives: {when}"), row->cue) : NULL;

  return g_strjoin ("\n", under, arrival, NULL);
}

/* Returns their height, and treats @cr and @rest as draw_cell() does. */
static double
draw_cells (cairo_t *cr, const Row *row, GString *rest)
{
  g_autoptr (GArray) boxes = sand_view_dup_boxes (row->view, row->piece);
  int number = sand_piece_get_number (row->piece);
  g_autofree char *name = number > 0 ? g_strdup_printf ("%d · %s", number, sand_get_name (row->piece))
                                     : g_strdup (sand_get_name (row->piece));
  g_autofree char *description = describe_row (row);
  g_autofree char *particulars = dup_particulars (row->view, row->piece, boxes);
  SandBounds names = { NAME_COLUMN, PADDING, FACTS_COLUMN, 0 };
  SandBounds facts = { FACTS_COLUMN, PADDING + 1, boxes->len > 0 ? BOXES_COLUMN : SAND_TEXT_WIDTH, 0 };
  double bottom;

  names.top = draw_cell (cr, name, SAND_FONT_BOLD, 9.5, names, rest);
  bottom = draw_cell (cr, description, SAND_FONT_PLAIN, 7.5, names, rest);
  bottom = fmax (bottom, draw_cell (cr, particulars, SAND_FONT_PLAIN, 7.5, facts, rest));
  bottom = fmax (bottom, sand_boxes_draw (cr, boxes, (SandPoint){ BOXES_COLUMN, PADDING },
                                          SAND_TEXT_WIDTH - BOXES_COLUMN));
  return ceil (bottom + PADDING);
}

static void
draw_row (cairo_t *cr, gpointer data)
{
  const Row *row = data;
  double height;

  sand_set_colour (cr, SAND_BLACK, 1);
  height = draw_cells (cr, row, NULL);
  sand_trace_line (cr, 0, height, SAND_TEXT_WIDTH, height);
  sand_stroke (cr, 0x999999, 1, 0.4);
  cairo_translate (cr, 0, PADDING + 2);
  sand_render_badge (cr, row->view, row->piece, 19, 15);
}

static void
free_row (gpointer data)
{
  g_autofree Row *row = data;

  g_object_unref (row->view);
  g_free (row->cue);
}

static void
add_piece (SandPaperContent *paper, SandView *view, SandPiece *piece, const char *cue)
{
  Row row = { g_object_ref (view), piece, g_strdup (cue) };
  g_autoptr (GString) rest = g_string_new (NULL);

  sand_paper_content_add_picture (paper, sand_get_name (piece),
                                  (SandPicture){ draw_row, g_memdup2 (&row, sizeof row), free_row,
                                                 SAND_TEXT_WIDTH, draw_cells (NULL, &row, rest) });
  sand_paper_content_add (paper, SAND_BLOCK_NOTE, rest->str);
}

static gboolean
awaits_any (const SandArrivals *arrivals, SandSide *side)
{
  for (guint i = 0; i < arrivals->pending->len; i++)
    if (sand_arrival_joins (&g_array_index (arrivals->pending, SandArrival, i), side))
      return TRUE;
  return FALSE;
}

static void
add_arrivals (SandPaperContent *paper, const SandArrivals *arrivals, SandSide *side)
{
  sand_paper_content_add (paper, SAND_BLOCK_HEADING,
                          awaits_any (arrivals, side) ? _ ("Still to Arrive") : NULL);
  for (guint i = 0; i < arrivals->pending->len; i++)
    {
      const SandArrival *arrival = &g_array_index (arrivals->pending, SandArrival, i);

      if (sand_arrival_joins (arrival, side))
        add_piece (paper, arrivals->view, arrival->piece, arrival->cue);
    }
}

static const char *
get_group (SandView *view, SandPiece *piece)
{
  return sand_view_reveals (view, piece, KEY_GROUP) ? sand_get_text (piece, KEY_GROUP) : NULL;
}

/* With the seat of its @first piece, unless that says nothing more. */
static char *
name_formation (const char *group, SandPiece *first)
{
  const SandSeat *seat = sand_piece_get_seat (first);

  return seat != NULL && !g_str_equal (seat->name, group)
             && !g_str_equal (seat->name, sand_get_name (seat->side))
           ? g_strjoin (" · ", group, seat->name, NULL)
           : g_strdup (group);
}

/* Each group in the order that it first appears, after the pieces that are in none. */
static void
add_pieces (SandPaperContent *paper, SandView *view, GPtrArray *pieces)
{
  g_autoptr (GHashTable) members =
    g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GPtrArray) groups = g_ptr_array_new ();

  for (guint i = 0; i < pieces->len; i++)
    {
      gpointer group = (gpointer) get_group (view, pieces->pdata[i]);

      if (group == NULL)
        {
          add_piece (paper, view, pieces->pdata[i], NULL);
          continue;
        }
      if (!g_hash_table_contains (members, group))
        {
          g_hash_table_insert (members, group, g_ptr_array_new ());
          g_ptr_array_add (groups, group);
        }
      g_ptr_array_add (g_hash_table_lookup (members, group), pieces->pdata[i]);
    }
  for (guint i = 0; i < groups->len; i++)
    {
      GPtrArray *group = g_hash_table_lookup (members, groups->pdata[i]);

      sand_paper_content_take (paper, SAND_BLOCK_HEADING, name_formation (groups->pdata[i], group->pdata[0]));
      for (guint j = 0; j < group->len; j++)
        add_piece (paper, view, group->pdata[j], NULL);
    }
}

static char *
describe_moment (SandView *view)
{
  g_autoptr (SandPrompt) prompt = sand_prompt_new (view);
  GString *text = g_string_new (prompt->headline);

  for (guint i = 0; i < prompt->gauges->len; i++)
    g_string_append_printf (text, " · %s", g_array_index (prompt->gauges, SandGauge, i).text);
  return g_string_free (text, FALSE);
}

static void
add_side (SandPaperContent *paper, SandView *view, const SandArrivals *arrivals, SandSide *side)
{
  g_autoptr (GPtrArray) everyone = sand_view_dup_pieces (view);
  g_autoptr (GPtrArray) pieces = g_ptr_array_new ();

  for (guint i = 0; i < everyone->len; i++)
    if (sand_view_get_side (view, everyone->pdata[i]) == side)
      g_ptr_array_add (pieces, everyone->pdata[i]);
  if (side == NULL && pieces->len == 0 && !awaits_any (arrivals, side))
    return;

  if (sand_view_is_umpire (view))
    sand_paper_content_break_page (paper);
  sand_paper_content_add (paper, SAND_BLOCK_TITLE, side != NULL ? sand_get_name (side) : _ ("On No Side"));
  sand_paper_content_take (paper, SAND_BLOCK_NOTE, describe_moment (view));
  if (side != NULL)
    sand_paper_content_take (paper, SAND_BLOCK_PROSE, sand_view_dup_facts (view, side, NULL, " · "));
  add_pieces (paper, view, pieces);
  add_arrivals (paper, arrivals, side);
}

static void
add_sides (SandPaperContent *paper, SandView *view, const SandArrivals *arrivals, gboolean own)
{
  SandGame *game = sand_view_get_game (view);

  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    if (sand_view_is_among (view, sand_side_get_audience (sand_game_get_side (game, i))) == own)
      add_side (paper, view, arrivals, sand_game_get_side (game, i));
}

void
sand_write_roster (SandPaperContent *paper, SandView *view)
{
  SandGame *game = sand_view_get_game (view);
  g_autoptr (GPtrArray) reports = sand_reports_new (view);
  g_autoptr (SandArrivals) arrivals = sand_arrivals_new (view);
  g_autofree char *facts = sand_view_dup_facts (view, game, NULL, " · ");

  /* A side's own sheet and the tables come first, and then what it knows of the others. */
  add_sides (paper, view, arrivals, TRUE);
  sand_paper_content_add (paper, SAND_BLOCK_HEADING, *facts != '\0' ? _ ("The Game") : NULL);
  sand_paper_content_add (paper, SAND_BLOCK_PROSE, facts);
  sand_paper_content_add_reports (paper, view, reports, SAND_USE_READING);
  add_sides (paper, view, arrivals, FALSE);
  add_side (paper, view, arrivals, NULL);
}
