/* Keeping a page up to date.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-page-private.h"

#include "sand-page-map.h"
#include "sand-seats.h"

/* A game of no more pieces is all gone over at once. */
#define FEW_PIECES 64

SandPage *
sand_page_new (SandView *view, SandPageParts *parts)
{
  SandPage *self = g_new (SandPage, 1);

  *self = (SandPage){ .view = g_object_ref (view),
                      .parts = parts,
                      .stepped = TRUE,
                      .upheaval = TRUE,
                      .touched = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                      .looks = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                      .steps = g_ptr_array_new_with_free_func (g_object_unref),
                      .told = g_array_new (FALSE, FALSE, sizeof (guint)) };
  sand_page_parts_set_entries (parts, "pieces", sand_node_new_mapping ());
  sand_page_parts_set_entries (parts, "news", sand_node_new_mapping ());
  sand_page_catch_up (self);
  return self;
}

void
sand_page_free (SandPage *self)
{
  g_clear_pointer (&self->prompt, sand_prompt_free);
  g_hash_table_unref (self->touched);
  g_hash_table_unref (self->looks);
  g_ptr_array_unref (self->steps);
  g_array_unref (self->told);
  g_object_unref (self->view);
  g_free (self);
}

/* Only the umpire sees the count of rolls, which changes with nearly every step and nothing else with it. */
static gboolean
moves_game_on (const SandChange *change)
{
  return SAND_IS_GAME (change->entity)
         && !sand_key_has_name (KEY_ROLL_COUNT,
                                sand_kind_get_property (sand_get_kind (change->entity), change->slot)->name);
}

void
sand_page_note_step (SandPage *self, SandStep *step)
{
  self->stepped = TRUE;
  self->upheaval |= sand_step_changes_seats (step);
  for (guint i = 0; i < step->changes->len; i++)
    {
      const SandChange *change = &g_array_index (step->changes, SandChange, i);

      if (SAND_IS_PIECE (change->entity))
        g_hash_table_add (self->touched, g_strdup (sand_get_id (change->entity)));
      else
        self->upheaval |= moves_game_on (change);
    }
}

static void
update_map (SandPage *self)
{
  sand_page_parts_set (self->parts, "map", sand_page_describe_map (self->view, self->map_version));
}

static void
update_touched (SandPage *self)
{
  GHashTableIter iter;
  gpointer id;

  for (g_hash_table_iter_init (&iter, self->touched); g_hash_table_iter_next (&iter, &id, NULL);)
    {
      SandPiece *piece = sand_view_lookup_piece (self->view, id);

      if (piece != NULL)
        sand_page_update_piece (self, piece, TRUE);
    }
  g_hash_table_remove_all (self->touched);
}

gboolean
sand_page_catch_up (SandPage *self)
{
  SandGame *game = sand_view_get_game (self->view);

  if (!self->stepped)
    return FALSE;

  self->stepped = FALSE;
  sand_page_update_prompt (self);
  sand_page_update_news (self);
  update_touched (self);
  update_map (self);

  self->n_to_go_over = sand_game_get_n_pieces (game);
  if (self->upheaval)
    sand_page_forget_absent_pieces (self);
  if (self->upheaval || self->n_to_go_over <= FEW_PIECES)
    sand_page_go_over (self, G_MAXINT64);
  self->upheaval = FALSE;
  return TRUE;
}

gboolean
sand_page_go_over (SandPage *self, gint64 deadline)
{
  SandGame *game = sand_view_get_game (self->view);

  sand_page_catch_up (self);
  if (self->n_to_go_over == 0 && !self->upheaval)
    return TRUE;

  for (; self->n_to_go_over > 0; self->n_to_go_over--)
    {
      if (g_get_monotonic_time () > deadline)
        return FALSE;

      self->next = (self->next + 1) % sand_game_get_n_pieces (game);
      sand_page_update_piece (self, sand_game_get_piece (game, self->next), FALSE);
    }

  sand_page_update_setting (self);
  update_map (self);
  return TRUE;
}
