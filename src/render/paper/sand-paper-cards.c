/* Things to cut out: cards the size of playing cards, counters, and labels for the pieces on the table.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-counter.h"
#include "sand-paper-private.h"
#include "sand-render.h"

#define PADDING 11

typedef struct _Cutout Cutout;

/* A size of thing, and how many go across the sheet. */
typedef struct
{
  int across;
  double height;
  void (*draw) (cairo_t *cr, SandView *view, const Cutout *cutout, SandPoint size);
} Shape;

/* A piece, or else a row of a hand-out. */
struct _Cutout
{
  SandPiece *piece;
  const char *set;
  GStrv cells;
};

/* Text that shrinks until it fits between @top and @bottom. Returns where it ends. */
static double
fit_text (cairo_t *cr,
          const char *words,
          SandFont font,
          double size,
          SandBounds room,
          PangoAlignment alignment)
{
  g_autoptr (PangoLayout) text = NULL;

  if (words == NULL || *words == '\0' || room.bottom - room.top < 6)
    return room.top;
  do
    {
      g_clear_object (&text);
      text = sand_wrapped_text_new (words, font, size, room.right - room.left);
      size -= 0.5;
    }
  while (size >= 5.5 && sand_text_get_height (text) > room.bottom - room.top);

  pango_layout_set_alignment (text, alignment);
  pango_layout_set_height (text, pango_units_from_double (room.bottom - room.top));
  pango_layout_set_ellipsize (text, PANGO_ELLIPSIZE_END);
  return sand_text_put (cr, text, (SandPoint){ room.left, room.top });
}

static void
draw_badge (cairo_t *cr, SandView *view, SandPiece *piece, SandPoint at, double width)
{
  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  sand_render_badge (cr, view, piece, width, width * 0.75);
  cairo_restore (cr);
}

/* Returns the room that is left below. */
static SandBounds
draw_heading (cairo_t *cr, const char *title, const char *under, SandBounds room)
{
  room.top = fit_text (cr, title, SAND_FONT_BOLD, 13,
                       (SandBounds){ room.left, room.top, room.right, room.top + 38 }, PANGO_ALIGN_CENTER);
  room.top = 4
             + fit_text (cr, under, SAND_FONT_PLAIN, 8,
                         (SandBounds){ room.left, room.top, room.right, room.top + 24 }, PANGO_ALIGN_CENTER);
  sand_trace_line (cr, room.left, room.top, room.right, room.top);
  sand_stroke (cr, SAND_BLACK, 1, 0.5);
  room.top += 6;
  return room;
}

/* A card ends up in a player's hand, so even the umpire's copy holds only what its owner may know. */
static SandView *
dup_holder (SandView *view, SandPiece *piece)
{
  if (!sand_view_is_umpire (view))
    return g_object_ref (view);
  return sand_piece_get_side (piece) != NULL ? sand_view_new_for_side (sand_piece_get_side (piece))
                                             : sand_view_new_for_table (sand_view_peek_game (view));
}

static void
draw_piece_card (cairo_t *cr, SandView *reader, SandPiece *piece, SandBounds room)
{
  g_autoptr (SandView) view = dup_holder (reader, piece);
  g_autoptr (GArray) boxes = sand_view_dup_boxes (view, piece);
  g_autofree char *description = sand_view_describe (view, piece);
  g_autofree char *facts = sand_view_dup_facts (view, piece, boxes, "\n");

  draw_badge (cr, reader, piece, (SandPoint){ (room.left + room.right) / 2 - 15, room.top + 3 }, 30);
  room.top += 29;
  room = draw_heading (cr, sand_get_name (piece), description, room);
  room.bottom -= sand_boxes_draw (NULL, boxes, (SandPoint){ 0, 0 }, room.right - room.left);
  sand_boxes_draw (cr, boxes, (SandPoint){ room.left, room.bottom }, room.right - room.left);

  for (const char *const *name = (const char *const[]){ "traits", "statement", "history", "notes", NULL };
       *name != NULL; name++)
    {
      g_autofree char *words = sand_view_display (view, piece, *name);
      SandBounds share = { room.left, room.top, room.right, room.top + (room.bottom - room.top) * 0.55 };

      if (words != NULL)
        room.top = 5
                   + fit_text (cr, words, g_str_equal (*name, "traits") ? SAND_FONT_BOLD : SAND_FONT_PLACE, 9,
                               share, PANGO_ALIGN_CENTER);
    }
  fit_text (cr, facts, SAND_FONT_PLAIN, 9.5, room, PANGO_ALIGN_CENTER);
}

static void
draw_card (cairo_t *cr, SandView *view, const Cutout *card, SandPoint size)
{
  SandBounds room = sand_bounds_grow ((SandBounds){ 0, 0, size.x, size.y }, -PADDING - 3);
  g_autofree char *joined = NULL, *words = NULL;

  sand_trace_rounded (cr, 7, 7, size.x - 14, size.y - 14, 7);
  sand_stroke (cr, SAND_BLACK, 1, 1.1);
  if (card->piece != NULL)
    {
      draw_piece_card (cr, view, card->piece, room);
      return;
    }

  joined = g_strjoinv ("\n\n", card->cells + 1);
  words = sand_prose_reflow (joined);
  room.top += 18;
  room = draw_heading (cr, card->cells[0], card->set, room);
  room.top += 8;
  fit_text (cr, words, SAND_FONT_PLACE, 10.5, room, PANGO_ALIGN_CENTER);
}

static void
draw_counter (cairo_t *cr, SandView *view, const Cutout *counter, SandPoint size)
{
  double top = *counter->cells[1] != '\0' ? 8 : 15;

  fit_text (cr, counter->cells[0], SAND_FONT_BOLD, g_utf8_strlen (counter->cells[0], -1) <= 3 ? 21 : 9,
            (SandBounds){ 3, top, size.x - 3, top + 30 }, PANGO_ALIGN_CENTER);
  fit_text (cr, counter->cells[1], SAND_FONT_PLAIN, 7, (SandBounds){ 3, 36, size.x - 3, size.y - 2 },
            PANGO_ALIGN_CENTER);
}

static void
draw_label (cairo_t *cr, SandView *view, const Cutout *label, SandPoint size)
{
  draw_badge (cr, view, label->piece, (SandPoint){ 5, 6 }, 19);
  fit_text (cr, sand_get_name (label->piece), SAND_FONT_BOLD, 9,
            (SandBounds){ 28, 7.5, size.x - 3, size.y - 2 }, PANGO_ALIGN_LEFT);
}

static const Shape card_shape = { 3, 222, draw_card };
static const Shape counter_shape = { 9, 58, draw_counter };
static const Shape label_shape = { 4, 27, draw_label };

static void
add_cutouts (SandGalley *paper, SandView *view, const char *heading, const Shape *shape, GArray *cutouts)
{
  SandPoint size = { (SAND_TEXT_WIDTH - 1.0) / shape->across, shape->height };

  if (cutouts->len > 0)
    sand_galley_add (paper, SAND_BLOCK_HEADING, heading);
  for (guint first = 0; first < cutouts->len; first += shape->across)
    {
      g_autoptr (cairo_t) cr = sand_galley_add_picture (paper, heading, SAND_TEXT_WIDTH, size.y);

      cairo_translate (cr, 0.5, 0.5);
      for (guint i = first; i < MIN (first + shape->across, cutouts->len); i++)
        {
          cairo_rectangle (cr, 0, 0, size.x, size.y);
          sand_stroke (cr, 0x888888, 1, 0.4);
          shape->draw (cr, view, &g_array_index (cutouts, Cutout, i), size);
          cairo_translate (cr, size.x, 0);
        }
    }
}

/* Characters and players' own figures get cards, as do items. */
static gboolean
has_card (SandView *view, SandPiece *piece, const SandPrompt *prompt)
{
  SandSymbol symbol = sand_view_get_look (view, piece).symbol;
  g_autoptr (SandValue) statement = sand_view_dup (view, piece, "statement");

  for (guint i = 0; i < prompt->strips->len; i++)
    if (g_array_index (prompt->strips, SandStrip, i).entity == SAND_ENTITY (piece))
      return TRUE;
  return statement != NULL || symbol == SAND_SYMBOL_LEADER || symbol == SAND_SYMBOL_ITEM;
}

static void
add_rows (GArray *cutouts, const SandReport *handout)
{
  for (guint i = 0; i < handout->rows->len; i++)
    g_array_append_val (cutouts, ((Cutout){ NULL, handout->title, handout->rows->pdata[i] }));
}

void
sand_write_cards (SandGalley *paper, SandView *view)
{
  g_autoptr (SandPrompt) prompt = sand_prompt_new (view);
  g_autoptr (GPtrArray) pieces = sand_view_dup_pieces (view);
  g_autoptr (GPtrArray) handouts = sand_handouts_new (view);
  g_autoptr (GArray) cards = g_array_new (FALSE, FALSE, sizeof (Cutout));
  g_autoptr (GArray) labels = g_array_new (FALSE, FALSE, sizeof (Cutout));

  for (guint i = 0; i < pieces->len; i++)
    g_array_append_val (has_card (view, pieces->pdata[i], prompt) ? cards : labels,
                        ((Cutout){ .piece = pieces->pdata[i] }));
  for (guint i = 0; i < handouts->len; i++)
    if (((const SandReport *) handouts->pdata[i])->use == SAND_USE_CARDS)
      add_rows (cards, handouts->pdata[i]);
  add_cutouts (paper, view, _ ("Cards"), &card_shape, cards);

  for (guint i = 0; i < handouts->len; i++)
    {
      const SandReport *handout = handouts->pdata[i];
      g_autoptr (GArray) counters = g_array_new (FALSE, FALSE, sizeof (Cutout));

      if (handout->use == SAND_USE_COUNTERS)
        add_rows (counters, handout);
      add_cutouts (paper, view, handout->title, &counter_shape, counters);
    }
  add_cutouts (paper, view, _ ("Labels"), &label_shape, labels);
  sand_galley_add (paper, SAND_BLOCK_NOTE,
                   paper->blocks->len == 0 ? _ ("This game has nothing to cut out.") : NULL);
}
