/* The news on a page: the latest steps that concern its reader, and every note.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-page-private.h"

#include "sand-dispatch.h"
#include "sand-news.h"

#define MOST_STEPS 40
/* A step with more news than this, such as an army's sheet, is cut down to what concerns the reader. */
#define FEW_LINES 8

static gboolean
is_note (SandStep *step)
{
  return g_str_equal (step->action, ACTION_NOTE->base.name);
}

static gboolean
is_readers (SandView *view, SandStep *step)
{
  return step->giver != NULL ? g_strcmp0 (step->giver, sand_view_get_seat (view)) == 0
                             : sand_view_is_umpire (view);
}

static gboolean
names_own_piece (SandPage *self, const SandMessage *message)
{
  const char *id;

  if (message == NULL || sand_view_get_own_side (self->view) == NULL)
    return FALSE;

  for (guint i = 0; (id = sand_message_get_piece (message, i)) != NULL; i++)
    {
      SandPiece *piece = sand_view_lookup_piece (self->view, id);

      if (piece != NULL && sand_view_commands (self->view, piece))
        return TRUE;
    }

  return FALSE;
}

/* In a campaign, whatever a faction may know of concerns it, whoever holds the place. */
static gboolean
concerns_reader (SandPage *self, const SandMessage *message)
{
  return message == NULL || sand_message_get_piece (message, 0) == NULL || names_own_piece (self, message)
         || sand_game_has_dispatches (sand_view_get_game (self->view));
}

static GPtrArray *
dup_lines (SandPage *self, SandStep *step)
{
  g_autoptr (GPtrArray) all = sand_view_dup_news (self->view, step, SAND_WEIGHT_ROUTINE);
  GPtrArray *lines = g_ptr_array_new ();
  gboolean wants_all =
    all->len <= FEW_LINES
    && (sand_view_get_own_side (self->view) == NULL || names_own_piece (self, step->headline));

  for (guint i = 0; i < all->len; i++)
    {
      const SandLine *line = all->pdata[i];

      if (wants_all || line->weight >= SAND_WEIGHT_LEADING || concerns_reader (self, line->message))
        g_ptr_array_add (lines, all->pdata[i]);
    }

  sand_news_sort (lines);
  return lines;
}

/* NULL if it does not concern the reader. */
static SandNode *
describe (SandPage *self, SandStep *step)
{
  g_autoptr (GPtrArray) lines = dup_lines (self, step);
  SandNode *node, *list;

  if (lines->len == 0 && sand_view_get_own_side (self->view) != NULL
      && !concerns_reader (self, step->headline))
    return NULL;

  node = sand_node_new_mapping ();
  sand_put_new_text (node, "headline", sand_step_dup_headline (step));
  sand_put_flag (node, "note", is_note (step));
  sand_put_flag (node, "yours", is_readers (self->view, step));
  sand_put_flag (node, "personal", names_own_piece (self, step->headline));
  sand_put_text (node, "from", sand_view_is_umpire (self->view) ? step->giver : NULL);
  sand_put_flag (node, "corrected", sand_view_sees_correction (self->view, step));

  list = sand_put_list (node, "lines");
  for (guint i = 0; i < lines->len; i++)
    {
      const SandLine *line = lines->pdata[i];
      SandNode *item = sand_append_mapping (list);

      sand_put_new_text (item, "text", sand_line_translate (line));
      sand_put_text (item, "weight", sand_weights[line->weight].name);
    }

  return node;
}

static void
set_entry (SandPage *self, guint index, SandNode *node)
{
  g_autofree char *number = g_strdup_printf ("%u", index + 1);

  sand_page_parts_set_entry (self->parts, "news", number, node);
}

static void
forget_undone (SandPage *self, SandHistory *history)
{
  while (self->steps->len > 0
         && self->steps->pdata[self->steps->len - 1] != sand_history_get_step (history, self->steps->len - 1))
    {
      g_ptr_array_remove_index (self->steps, self->steps->len - 1);
      set_entry (self, self->steps->len, NULL);
    }

  while (self->told->len > 0 && g_array_index (self->told, guint, self->told->len - 1) >= self->steps->len)
    g_array_set_size (self->told, self->told->len - 1);
}

void
sand_page_update_news (SandPage *self)
{
  SandHistory *history = sand_game_get_history (sand_view_get_game (self->view));
  guint first, n_older;

  forget_undone (self, history);
  first = self->steps->len;
  n_older = self->told->len;
  while (self->steps->len < sand_history_get_length (history))
    g_ptr_array_add (self->steps, g_object_ref (sand_history_get_step (history, self->steps->len)));

  for (guint i = self->steps->len; i-- > first;)
    {
      SandStep *step = self->steps->pdata[i];
      SandNode *node =
        is_note (step) || self->told->len - n_older < MOST_STEPS ? describe (self, step) : NULL;

      if (node != NULL && !is_note (step))
        g_array_insert_val (self->told, n_older, i);
      if (node != NULL)
        set_entry (self, i, node);
    }

  for (; self->told->len > MOST_STEPS; g_array_remove_index (self->told, 0))
    set_entry (self, g_array_index (self->told, guint, 0), NULL);
}
