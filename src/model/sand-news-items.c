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
  g_clear_pointer (&item->way, g_array_unref);
  g_clear_pointer (&item->companions, g_ptr_array_unref);
}

/* From each piece whose place the step changed, to the values that it had before each change. */
static GHashTable *
dup_starts (SandStep *step)
{
  GHashTable *starts = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);

  for (guint i = 0; i < step->changes->len; i++)
    {
      const SandChange *change = &g_array_index (step->changes, SandChange, i);

      if (change->type != SAND_CHANGE_VALUE || !SAND_IS_PIECE (change->entity)
          || (int) change->slot != sand_kind_find_key (sand_get_kind (change->entity), KEY_AT))
        continue;

      if (!g_hash_table_contains (starts, change->entity))
        g_hash_table_insert (starts, change->entity, g_ptr_array_new ());
      g_ptr_array_add (g_hash_table_lookup (starts, change->entity), change->before);
    }

  return starts;
}

static void
set_move (SandNewsItem *item, GPtrArray *places)
{
  item->moved = TRUE;
  item->from = item->to = sand_get_point (item->piece, KEY_AT);
  if (places->pdata[0] == NULL)
    return;

  item->from = sand_value_get_point (places->pdata[0]);
  item->way = g_array_new (FALSE, FALSE, sizeof (SandPoint));
  for (guint i = 1; i < places->len; i++)
    if (places->pdata[i] != NULL)
      {
        SandPoint point = sand_value_get_point (places->pdata[i]);

        g_array_append_val (item->way, point);
      }
  g_array_append_val (item->way, item->to);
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
      GPtrArray *places = g_hash_table_lookup (starts, item->piece);

      if (places == NULL || !sand_has (item->piece, KEY_AT)
          || (board != NULL && !names_its_cell (item, board)))
        continue;

      set_move (item, places);
      g_hash_table_remove (starts, item->piece);
    }
}

/* Gives @item the moves in @starts that run beside its own, of the other pieces that its @message names. */
static void
add_companions (SandView *view, SandNewsItem *item, const SandMessage *message, GHashTable *starts)
{
  for (guint i = 1; item->moved && sand_message_get_piece (message, i) != NULL; i++)
    {
      SandPiece *piece = sand_view_lookup_piece (view, sand_message_get_piece (message, i));
      GPtrArray *places = g_hash_table_lookup (starts, piece);
      SandPoint from, to;

      if (places == NULL || places->pdata[0] == NULL || !sand_has (piece, KEY_AT))
        continue;

      from = sand_value_get_point (places->pdata[0]);
      to = sand_get_point (piece, KEY_AT);
      if (to.x - from.x != item->to.x - item->from.x || to.y - from.y != item->to.y - item->from.y)
        continue;

      if (item->companions == NULL)
        item->companions = g_ptr_array_new_with_free_func (g_object_unref);
      g_ptr_array_add (item->companions, g_object_ref (piece));
      g_hash_table_remove (starts, piece);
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
  for (guint i = 0; i < items->len; i++)
    add_companions (view, &g_array_index (items, SandNewsItem, i),
                    ((const SandLine *) lines->pdata[i])->message, starts);
  add_moves (items, starts, NULL);
  return items;
}

guint
sand_news_items_count_moves (GArray *items)
{
  guint count = 0;

  for (guint i = 0; i < items->len; i++)
    {
      const SandNewsItem *item = &g_array_index (items, SandNewsItem, i);

      count += item->moved + (item->companions != NULL ? item->companions->len : 0);
    }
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
