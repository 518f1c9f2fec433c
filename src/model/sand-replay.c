/* A game's past.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-model-private.h"
#include "sand-redacted-copy.h"
#include "sand-redaction.h"

struct _SandReplay
{
  SandGame *copy;
  SandView *view;
  GArray *shown;    /* of guint: the place in the history of each step that the view sees */
  GPtrArray *steps; /* those steps, which the history gives only while they are in force */
  SandStep *begun;  /* the step that it is part of the way through, or NULL… */
  guint n_made;     /* …and how many of its changes are made */
};

/* Makes a step's changes in the source, and gives the step that does the same to the copy. A change to the
 * game's own values, such as the turn, keeps its place between what came before and after. */
static SandStep *
take_again (SandRedactedCopy *copy, SandStep *step)
{
  SandStep *told = sand_redacted_copy_redact_step (copy, step);

  for (guint i = 0; i < step->changes->len; i++)
    {
      const SandChange *change = &g_array_index (step->changes, SandChange, i);
      gboolean divides =
        SAND_IS_GAME (change->entity)
        && sand_kind_get_property (sand_get_kind (change->entity), change->slot)->flags & SAND_PUBLIC;

      if (divides)
        sand_redacted_copy_catch_up (copy);
      sand_change_make (change, TRUE);
      sand_redacted_copy_note_change (copy, change->entity);
      if (divides)
        sand_redacted_copy_catch_up (copy);
    }

  if (told == NULL)
    {
      told = sand_step_new ("go-to");
      told->audience = SAND_UMPIRE_ONLY;
    }
  sand_redacted_copy_hand_over_changes (copy, told);
  return told;
}

/* The game is silently wound back to its start and forward again, with a new copy following it. */
SandReplay *
sand_replay_new (SandView *view)
{
  g_return_val_if_fail (SAND_IS_VIEW (view), NULL);

  SandGame *source = sand_view_get_original (view);
  SandAudience watchers =
    source != sand_view_get_game (view) ? sand_view_get_watchers (view) : SAND_UMPIRE_ONLY;
  SandHistory *history = sand_game_get_history (source), *past;
  g_autoptr (SandRedactedCopy) copy = NULL;
  SandReplay *self = g_new0 (SandReplay, 1);

  sand_history_rewind (history, 0);
  copy = sand_redacted_copy_new (source, watchers, sand_view_get_seat_key (view));
  self->copy = g_object_ref (sand_redacted_copy_catch_up (copy));
  self->shown = g_array_new (FALSE, FALSE, sizeof (guint));
  self->steps = g_ptr_array_new_with_free_func (g_object_unref);
  past = sand_game_get_history (self->copy);

  for (guint i = 0; i < sand_history_get_length (history); i++)
    {
      g_autoptr (SandStep) step = take_again (copy, sand_history_get_step (history, i));
      gboolean shown = sand_view_is_among (view, step->audience);

      if (shown)
        {
          g_array_append_val (self->shown, (guint){ sand_history_get_length (past) });
          g_ptr_array_add (self->steps, g_object_ref (step));
        }
      if (shown || step->changes->len > 0)
        sand_history_push (past, step);
    }

  self->view = sand_view_new_like (view, self->copy);
  return self;
}

void
sand_replay_free (SandReplay *self)
{
  g_return_if_fail (self != NULL);

  g_array_unref (self->shown);
  g_ptr_array_unref (self->steps);
  g_object_unref (self->view);
  g_object_unref (self->copy);
  g_free (self);
}

SandView *
sand_replay_get_view (SandReplay *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->view;
}

guint
sand_replay_get_length (SandReplay *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->shown->len;
}

SandStep *
sand_replay_get_step (SandReplay *self, guint index)
{
  g_return_val_if_fail (index < self->shown->len, NULL);

  return self->steps->pdata[index];
}

static void
make_changes (SandReplay *self, guint n_changes)
{
  while (self->n_made < n_changes)
    sand_change_make (&g_array_index (self->begun->changes, SandChange, self->n_made++), TRUE);
  while (self->n_made > n_changes)
    sand_change_make (&g_array_index (self->begun->changes, SandChange, --self->n_made), FALSE);
}

void
sand_replay_seek_within (SandReplay *self, guint index, guint n_changes)
{
  SandStep *step = sand_replay_get_step (self, index);

  g_return_if_fail (step != NULL && n_changes <= step->changes->len);

  if (self->begun != step)
    sand_replay_seek (self, index);
  self->begun = step;
  make_changes (self, n_changes);
}

void
sand_replay_seek (SandReplay *self, guint n_steps)
{
  g_return_if_fail (self != NULL);

  make_changes (self, 0);
  self->begun = NULL;
  sand_history_go_to (sand_game_get_history (self->copy),
                      n_steps < self->shown->len ? g_array_index (self->shown, guint, n_steps) : G_MAXUINT);
}
