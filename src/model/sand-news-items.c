/* A step's news, a line at a time.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-news-items.h"

#include "sand-board.h"
#include "sand-news.h"

static void
clear_item (gpointer data)
{
  SandNewsItem *item = data;

  g_free (item->text);
  g_clear_object (&item->piece);
}

/* From each piece that the step took from one place to another, to the value of the first. */
static GHashTable *
dup_starts (SandStep *step)
{
  GHashTable *starts = g_hash_table_new (NULL, NULL);

  for (guint i = step->changes->len; i-- > 0;)
    {
      const SandChange *change = &g_array_index (step->changes, SandChange, i);

      if (change->type == SAND_CHANGE_VALUE && SAND_IS_PIECE (change->entity)
          && (int) change->slot == sand_kind_find_key (sand_get_kind (change->entity), KEY_AT))
        g_hash_table_insert (starts, change->entity, change->before);
    }

  return starts;
}

static gboolean
names_its_cell (const SandNewsItem *item, const SandBoard *board)
{
  g_autofree char *reference = NULL;

  if (item->piece == NULL || !sand_has (item->piece, KEY_AT) || !sand_board_is_grid (board))
    return FALSE;

  reference =
    sand_board_dup_reference (board, sand_board_find_cell (board, sand_get_point (item->piece, KEY_AT)));
  return strstr (item->text, reference) != NULL;
}

/* Gives each move in @starts to the last line about its piece; with a @board, the last that says where it is.
 */
static void
add_moves (GArray *items, GHashTable *starts, const SandBoard *board)
{
  for (guint i = items->len; i-- > 0;)
    {
      SandNewsItem *item = &g_array_index (items, SandNewsItem, i);
      gpointer start;

      if (board != NULL && !names_its_cell (item, board))
        continue;
      if (!g_hash_table_steal_extended (starts, item->piece, NULL, &start) || !sand_has (item->piece, KEY_AT))
        continue;

      item->moved = TRUE;
      item->to = sand_get_point (item->piece, KEY_AT);
      item->from = start != NULL ? sand_value_get_point (start) : item->to;
    }
}

GArray *
sand_view_dup_news_items (SandView *view, SandStep *step)
{
  g_return_val_if_fail (SAND_IS_VIEW (view), NULL);

  g_autoptr (GPtrArray) lines = sand_view_dup_news (view, step, SAND_WEIGHT_ROUTINE);
  g_autoptr (GHashTable) starts = dup_starts (step);
  GArray *items = g_array_sized_new (FALSE, FALSE, sizeof (SandNewsItem), lines->len);

  g_array_set_clear_func (items, clear_item);
  sand_news_sort (lines);
  for (guint i = 0; i < lines->len; i++)
    {
      const SandLine *line = lines->pdata[i];
      SandNewsItem item = { .text = sand_line_translate (line) };

      g_set_object (&item.piece, sand_view_lookup_piece (view, sand_message_get_piece (line->message, 0)));
      g_array_append_val (items, item);
    }

  add_moves (items, starts, sand_view_get_board (view));
  add_moves (items, starts, NULL);
  return items;
}

guint
sand_news_items_count_moves (GArray *items)
{
  guint count = 0;

  for (guint i = 0; i < items->len; i++)
    count += g_array_index (items, SandNewsItem, i).moved;
  return count;
}

static void
add_named (SandView *view, const SandMessage *message, GHashTable *seen, GPtrArray *pieces)
{
  for (guint i = 0; message != NULL && sand_message_get_piece (message, i) != NULL; i++)
    {
      SandPiece *piece = sand_view_lookup_piece (view, sand_message_get_piece (message, i));

      if (piece != NULL && g_hash_table_add (seen, piece))
        g_ptr_array_add (pieces, g_object_ref (piece));
    }
}

GPtrArray *
sand_view_dup_named_pieces (SandView *view, SandStep *step)
{
  g_return_val_if_fail (SAND_IS_VIEW (view), NULL);

  g_autoptr (GPtrArray) lines = sand_view_dup_news (view, step, SAND_WEIGHT_ROUTINE);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GPtrArray *pieces = g_ptr_array_new_with_free_func (g_object_unref);

  sand_news_sort (lines);
  add_named (view, step->headline, seen, pieces);
  for (guint i = 0; i < lines->len; i++)
    add_named (view, ((const SandLine *) lines->pdata[i])->message, seen, pieces);
  return pieces;
}
