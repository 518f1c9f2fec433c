/* Things to cut out: cards the size of playing cards, counters, and labels for the pieces on the table.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-arrivals.h"
#include "sand-cutout.h"
#include "sand-paper-private.h"

#define RULE_GAP 10

static void
add_heading (SandCutout *card, const char *title, const char *under)
{
  gboolean alone = under == NULL || *under == '\0';

  sand_cutout_add_text (card, title, (SandParagraphStyle){ SAND_FONT_BOLD, 13, alone ? RULE_GAP : 0, alone });
  sand_cutout_add_text (card, under, (SandParagraphStyle){ SAND_FONT_PLAIN, 8, RULE_GAP, TRUE });
}

/* A card ends up in a player's hand, so even the umpire's copy holds only what its owner may know. */
static SandView *
dup_holder (SandView *view, SandPiece *piece)
{
  if (!sand_view_is_umpire (view))
    return g_object_ref (view);
  return sand_piece_get_side (piece) != NULL ? sand_view_new_for_side (sand_piece_get_side (piece))
                                             : sand_view_new_for_table (sand_view_get_game (view));
}

static void
add_words (SandCutout *card, SandView *view, SandPiece *piece, const char *name, SandFont font)
{
  g_autofree char *words = sand_view_display (view, piece, name);

  sand_cutout_add_text (card, words, (SandParagraphStyle){ font, 9, .after = 5 });
}

static SandCutout *
piece_card_new (SandView *reader, SandPiece *original)
{
  SandCutout *card = sand_cutout_new (SAND_CUTOUT_CARD);
  g_autoptr (SandView) view = dup_holder (reader, original);
  SandPiece *known = sand_view_lookup_piece (view, sand_get_id (original));
  SandPiece *piece = known != NULL ? known : original;
  GArray *boxes = sand_view_dup_boxes (view, piece);
  g_autofree char *name = sand_piece_dup_numbered_name (piece);
  g_autofree char *description = sand_view_describe_on_paper (view, piece);
  g_autofree char *facts = sand_view_dup_facts (view, piece, boxes, "\n");

  sand_cutout_set_badge (card, reader, original);
  sand_cutout_take_boxes (card, boxes);
  add_heading (card, name, description);
  add_words (card, view, piece, sand_piece_get_role_name (piece, SAND_ROLE_TRAITS), SAND_FONT_BOLD);
  add_words (card, view, piece, sand_piece_get_role_name (piece, SAND_ROLE_STATEMENT), SAND_FONT_PLACE);
  add_words (card, view, piece, sand_piece_get_role_name (piece, SAND_ROLE_HISTORY), SAND_FONT_PLACE);
  add_words (card, view, piece, sand_key_get_name (KEY_NOTES), SAND_FONT_PLACE);
  sand_cutout_add_text (card, facts, (SandParagraphStyle){ SAND_FONT_PLAIN, .size = 9.5 });
  return card;
}

static SandCutout *
handout_card_new (const char *set, GStrv cells)
{
  SandCutout *card = sand_cutout_new (SAND_CUTOUT_CARD);
  g_autofree char *joined = g_strjoinv ("\n\n", cells + 1);
  g_autofree char *words = sand_prose_reflow (joined);

  add_heading (card, cells[0], set);
  sand_cutout_add_text (card, g_strstrip (words), (SandParagraphStyle){ SAND_FONT_PLACE, .size = 10.5 });
  return card;
}

static SandCutout *
counter_new (GStrv cells)
{
  SandCutout *counter = sand_cutout_new (SAND_CUTOUT_COUNTER);

  sand_cutout_add_text (
    counter, cells[0],
    (SandParagraphStyle){ SAND_FONT_BOLD, .size = g_utf8_strlen (cells[0], -1) <= 3 ? 21 : 9 });
  sand_cutout_add_text (counter, cells[1], (SandParagraphStyle){ SAND_FONT_PLAIN, .size = 7 });
  return counter;
}

static SandCutout *
label_new (SandView *view, SandPiece *piece)
{
  SandCutout *label = sand_cutout_new (SAND_CUTOUT_LABEL);

  sand_cutout_set_badge (label, view, piece);
  sand_cutout_set_number (label, sand_piece_get_number (piece));
  sand_cutout_add_text (label, sand_get_name (piece), (SandParagraphStyle){ SAND_FONT_BOLD, .size = 9 });
  return label;
}

/* Characters and players' own figures get cards, as do items. */
static gboolean
has_card (SandView *view, SandPiece *piece, const SandPrompt *prompt)
{
  SandSymbol symbol = sand_view_get_look (view, piece).symbol;
  g_autoptr (SandValue) statement = sand_view_dup_role (view, piece, SAND_ROLE_STATEMENT);

  for (guint i = 0; i < prompt->strips->len; i++)
    if (g_array_index (prompt->strips, SandStrip, i).entity == SAND_ENTITY (piece))
      return TRUE;
  return statement != NULL || symbol == SAND_SYMBOL_LEADER || symbol == SAND_SYMBOL_ITEM;
}

/* Adds a card or a label for each of @pieces. One that is called by a number needs a label in any case. */
static void
add_pieces (SandView *view, GPtrArray *pieces, GPtrArray *cards, GPtrArray *labels)
{
  g_autoptr (SandPrompt) prompt = sand_prompt_new (view);

  for (guint i = 0; i < pieces->len; i++)
    {
      gboolean carded = has_card (view, pieces->pdata[i], prompt);

      if (carded)
        g_ptr_array_add (cards, piece_card_new (view, pieces->pdata[i]));
      if (!carded || sand_piece_get_number (pieces->pdata[i]) > 0)
        g_ptr_array_add (labels, label_new (view, pieces->pdata[i]));
    }
}

static void
add_arrivals (SandView *view, GPtrArray *cards, GPtrArray *labels)
{
  g_autoptr (SandArrivals) arrivals = sand_arrivals_new (view);
  g_autoptr (GPtrArray) pieces = g_ptr_array_new ();

  for (guint i = 0; i < arrivals->pending->len; i++)
    g_ptr_array_add (pieces, g_array_index (arrivals->pending, SandArrival, i).piece);
  if (pieces->len > 0)
    add_pieces (arrivals->view, pieces, cards, labels);
}

static void
add_counters (SandPaperContent *paper, const SandReport *handout)
{
  GPtrArray *counters = g_ptr_array_new ();

  for (guint i = 0; handout->use == SAND_USE_COUNTERS && i < handout->rows->len; i++)
    g_ptr_array_add (counters, counter_new (handout->rows->pdata[i]));
  sand_paper_content_take_cutouts (paper, handout->title, counters);
}

void
sand_write_cards (SandPaperContent *paper, SandView *view)
{
  g_autoptr (GPtrArray) pieces = sand_view_dup_pieces (view);
  g_autoptr (GPtrArray) handouts = sand_handouts_new (view);
  GPtrArray *cards = g_ptr_array_new (), *labels = g_ptr_array_new ();

  add_pieces (view, pieces, cards, labels);
  add_arrivals (view, cards, labels);
  for (guint i = 0; i < handouts->len; i++)
    {
      const SandReport *handout = handouts->pdata[i];

      for (guint j = 0; handout->use == SAND_USE_CARDS && j < handout->rows->len; j++)
        g_ptr_array_add (cards, handout_card_new (handout->title, handout->rows->pdata[j]));
    }

  sand_paper_content_take_cutouts (paper, _ ("Cards"), cards);
  for (guint i = 0; i < handouts->len; i++)
    add_counters (paper, handouts->pdata[i]);
  sand_paper_content_take_cutouts (paper, _ ("Labels"), labels);
  sand_paper_content_add (paper, SAND_BLOCK_NOTE,
                          paper->blocks->len == 0 ? _ ("This game has nothing to cut out.") : NULL);
}
