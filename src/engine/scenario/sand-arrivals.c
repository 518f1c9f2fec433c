/* Looking ahead to the pieces that events will bring on.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-arrivals.h"

#include "sand-engine-private.h"
#include "sand-events.h"
#include "sand-piece-reader.h"

static int
get_turn (const SandValue *event)
{
  SandValue *turn = sand_value_get_field (event, FIELD_TURN);

  return turn != NULL ? sand_value_get_int (turn) : G_MAXINT;
}

static int
compare_turns (gconstpointer a, gconstpointer b)
{
  int first = get_turn (*(SandValue *const *) a), second = get_turn (*(SandValue *const *) b);

  return (first > second) - (first < second);
}

/* FALSE, with nothing changed, if it names a piece that is not there. */
static gboolean
rehearse (SandArrivals *self, SandResolution *r, const SandValue *event)
{
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);
  guint first_change = r->step->changes->len, first_piece = sand_game_get_n_pieces (r->game);
  char *cue;

  sand_piece_reader_read_pieces (
    r->step, r->game, sand_value_get_tree (sand_value_get_field (event, FIELD_BRING)), NULL, problems);
  if (sand_problems_count_errors (problems) > 0)
    {
      sand_resolution_roll_back (r, first_change);
      return FALSE;
    }

  sand_settle (r);
  sand_resolution_number (r, first_change, TRUE);
  cue = sand_event_describe_cue (r->game, event);
  g_ptr_array_add (self->cues, cue);
  for (guint i = first_piece; i < sand_game_get_n_pieces (r->game); i++)
    g_array_append_val (self->pending, ((SandArrival){ sand_game_get_piece (r->game, i), cue }));
  return TRUE;
}

/* They are taken by their turns, so that pieces with no id get the names that play will give them. One that
 * needs a later event's piece has a second try. */
static void
rehearse_all (SandArrivals *self, SandGame *game, GPtrArray *events)
{
  g_autoptr (SandGame) copy = sand_game_copy (game, 0);
  g_autoptr (SandStep) step = sand_step_new (NULL);
  guint n_events = events->len;
  SandResolution r;

  g_ptr_array_sort (events, compare_turns);
  sand_resolution_init (&r, copy, NULL, step, SAND_RUN_PLAY, FALSE);
  r.leaves_rolls = TRUE;
  for (guint i = 0; i < events->len; i++)
    if (!rehearse (self, &r, events->pdata[i]) && i < n_events)
      g_ptr_array_add (events, events->pdata[i]);
  sand_resolution_clear (&r);
  self->view = sand_view_new_for_umpire (copy);
}

SandArrivals *
sand_arrivals_new (SandView *view)
{
  g_return_val_if_fail (SAND_IS_VIEW (view), NULL);

  SandGame *game = sand_view_get_game (view);
  g_autoptr (GPtrArray) events = sand_events_dup_bringing (game);
  SandArrivals *self = g_new0 (SandArrivals, 1);

  self->pending = g_array_new (FALSE, FALSE, sizeof (SandArrival));
  self->cues = g_ptr_array_new_with_free_func (g_free);
  if (sand_view_is_umpire (view) && events->len > 0 && !sand_get_boolean (game, KEY_OVER))
    rehearse_all (self, game, events);
  return self;
}

void
sand_arrivals_free (SandArrivals *self)
{
  g_return_if_fail (self != NULL);

  g_array_unref (self->pending);
  g_ptr_array_unref (self->cues);
  g_clear_object (&self->view);
  g_free (self);
}

gboolean
sand_arrival_joins (const SandArrival *self, SandSide *side)
{
  g_return_val_if_fail (self != NULL, FALSE);

  SandSide *own = sand_piece_get_side (self->piece);

  return own != NULL && side != NULL ? sand_side_get_index (own) == sand_side_get_index (side) : own == side;
}
