/* One stage of a commitment.
 *
 * Each stage runs the whole rule with real dice, and reads its lines up to the first that is somebody's to
 * give. The dice before that line are kept, and all after it is forgotten unseen.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-commitment-private.h"

#include "sand-seats.h"

static const SandLine *
get_line (SandCommitment *self, guint index)
{
  return &g_array_index (self->verdict->step->lines, SandLine, index);
}

/* The same in any language, and whatever its numbers have become. */
static char *
name_objection (const SandLine *line)
{
  return g_strjoin ("|", sand_message_get_msgid (line->message), sand_message_get_piece (line->message, 0),
                    NULL);
}

void
sand_commitment_overrule (SandCommitment *self, guint n_lines)
{
  for (guint i = 0; i < n_lines; i++)
    if (get_line (self, i)->type == SAND_LINE_OBJECTION)
      g_hash_table_add (self->allowed, name_objection (get_line (self, i)));
}

static gboolean
stands_in_the_way (SandCommitment *self, const SandLine *line)
{
  g_autofree char *name = line->type == SAND_LINE_OBJECTION ? name_objection (line) : NULL;

  return name != NULL && !g_hash_table_contains (self->allowed, name);
}

static void
run (SandCommitment *self, SandRunMode mode)
{
  g_clear_pointer (&self->verdict, sand_verdict_free);
  g_clear_pointer (&self->awaited_seat, g_free);
  self->changed = NULL;
  self->request->forced = TRUE;
  self->verdict = sand_request_resolve (self->request, mode);
  self->n_lines = self->verdict->n_settled;
  sand_step_revert (self->verdict->step);
}

static gboolean
is_of_secret_deed (SandCommitment *self, const SandLine *line)
{
  return (guint) (line - get_line (self, 0)) < self->verdict->step->n_secret_lines;
}

/* The seat whose player makes the roll on @line. NULL for a card, and for a roll that he or the asker may not
 * see. */
static const SandSeat *
find_roller (SandCommitment *self, const SandLine *line)
{
  SandView *asker = self->request->asker;
  SandGame *game = self->request->game;
  SandAudience audience = line->audience & self->verdict->step->audience;
  SandPiece *piece = sand_game_lookup_piece (game, line->roll->piece);
  const char *id = asker != NULL && sand_view_owns_roll (asker, line->roll) ? self->request->giver
                   : piece == NULL                                          ? line->roll->piece
                                                                            : NULL;
  const SandSeat *seat = id != NULL      ? sand_game_lookup_seat (game, id)
                         : piece != NULL ? sand_piece_get_seat (piece)
                                         : NULL;

  if (seat == NULL || is_of_secret_deed (self, line) || sand_dice_is_draw (&line->roll->dice)
      || !(audience & sand_side_get_audience (seat->side))
      || (asker != NULL && !sand_view_is_among (asker, audience)))
    return NULL;

  return seat;
}

/* The seat that must be asked before the roll on @line can stand, or NULL. */
static const SandSeat *
find_awaited (SandCommitment *self, const SandLine *line)
{
  SandRequest *request = self->request;
  const SandSeat *seat;

  if (line->roll == NULL || line->roll->typed || sand_request_has_fallen (request, line->roll)
      || (request->thrown != NULL && g_hash_table_contains (request->thrown, line->roll->key)))
    return NULL;

  seat = find_roller (self, line);
  return seat != NULL && !g_hash_table_contains (self->thrown_for, seat->id)
             && (self->only_seat == NULL || g_str_equal (self->only_seat, seat->id))
           ? seat
           : NULL;
}

static gboolean
is_trespass (SandCommitment *self, const SandLine *line)
{
  return line->roll != NULL && line->roll->typed && self->request->asker != NULL
         && !sand_request_has_fallen (self->request, line->roll)
         && (is_of_secret_deed (self, line) || !sand_view_may_type (self->request->asker, line));
}

/* A player who has typed dice is asked for those that he has yet to throw. */
static void
keep_dice (SandCommitment *self)
{
  for (guint i = 0; i < self->n_lines; i++)
    if (get_line (self, i)->roll != NULL)
      {
        if (get_line (self, i)->roll->typed
            && !sand_request_has_fallen (self->request, get_line (self, i)->roll)
            && self->request->giver != NULL)
          g_hash_table_remove (self->thrown_for, self->request->giver);
        sand_request_keep_fallen (self->request, get_line (self, i)->roll);
        g_clear_pointer (&self->request->dice, g_strfreev);
      }
}

/* Whether the asker can tell from what he knows that the rule must ask this. If not, it betrays a secret. */
static gboolean
is_open_question (SandCommitment *self)
{
  SandView *asker = self->request->asker;
  g_autoptr (SandRequest) known = sand_commitment_dup_request (self, asker);
  g_autoptr (SandVerdict) verdict = NULL;

  known->forced = TRUE;
  known->asker = g_object_ref (asker);
  verdict = sand_request_resolve (known, SAND_RUN_PREVIEW);
  sand_step_revert (verdict->step);
  return verdict->question == self->verdict->question;
}

/* NULL for the umpire, as when the question would betray a secret to the asker, or the step to the answerer.
 */
static const char *
find_answerer (SandCommitment *self)
{
  SandPiece *piece = self->verdict->question_for;
  const SandSeat *seat = piece != NULL ? sand_piece_get_seat (piece) : NULL;

  if (self->request->asker != NULL && !is_open_question (self))
    return NULL;
  if (piece != NULL && self->verdict->step->n_secret_lines > 0)
    return NULL;
  if (piece != NULL)
    return seat != NULL
               && (self->request->asker == NULL
                   || (self->verdict->step->audience & sand_side_get_audience (seat->side)))
             ? seat->id
             : NULL;

  return self->request->giver;
}

/* Stops the latest run at its first line that cannot stand yet. */
static void
find_stop (SandCommitment *self)
{
  for (self->n_lines = 0; self->n_lines < self->verdict->n_settled; self->n_lines++)
    {
      const SandLine *line = get_line (self, self->n_lines);

      if (stands_in_the_way (self, line) || is_trespass (self, line) || find_awaited (self, line) != NULL
          || (line->roll != NULL && sand_request_has_fallen_otherwise (self->request, line->roll)))
        break;
    }
}

/* Forgets whatever the asker gave that has turned out not to be his, or not to be possible, so that it is
 * asked for. FALSE if there was nothing. */
static gboolean
forget_unfit (SandCommitment *self)
{
  SandRequest *request = self->request;

  if (request->usurped != NULL)
    {
      sand_request_set (request, sand_key_named (request->usurped->property.name), NULL);
      return TRUE;
    }
  if (self->n_lines < self->verdict->n_settled
        ? !is_trespass (self, get_line (self, self->n_lines))
        : self->verdict->type != SAND_VERDICT_ERROR || request->asker == NULL
            || (request->dice == NULL && request->typed == NULL))
    return FALSE;

  keep_dice (self);
  g_hash_table_remove (self->thrown_for, request->giver);
  g_clear_pointer (&request->dice, g_strfreev);
  g_clear_pointer (&request->typed, g_hash_table_unref);
  return TRUE;
}

gboolean
sand_commitment_run_stage (SandCommitment *self)
{
  const SandSeat *roller;

  do
    {
      run (self, SAND_RUN_PLAY);
      find_stop (self);
    }
  while (forget_unfit (self));

  self->wait = SAND_WAIT_LEAVE;
  self->changed = sand_commitment_find_changed (self);
  if (self->changed != NULL || (self->working_changed && self->verdict->type != SAND_VERDICT_ERROR))
    {
      keep_dice (self);
      return FALSE;
    }
  if (self->n_lines == self->verdict->n_settled && self->verdict->type == SAND_VERDICT_READY)
    return TRUE;

  roller =
    self->n_lines < self->verdict->n_settled ? find_awaited (self, get_line (self, self->n_lines)) : NULL;
  keep_dice (self);
  if (roller != NULL)
    {
      self->wait = SAND_WAIT_ROLL;
      self->awaited_seat = g_strdup (roller->id);
    }
  else if (self->n_lines == self->verdict->n_settled)
    {
      self->wait = self->verdict->type == SAND_VERDICT_QUESTION ? SAND_WAIT_ANSWER : SAND_WAIT_CHANGE;
      self->awaited_seat = self->wait == SAND_WAIT_ANSWER ? g_strdup (find_answerer (self)) : NULL;
    }

  return FALSE;
}

void
sand_commitment_review (SandCommitment *self)
{
  SAND_SPEAK (NULL);

  if (self->begun)
    {
      /* It has only to be taken, and dice that have not been kept must not be seen. */
      if (sand_commitment_run_stage (self))
        self->n_lines = 0;
      return;
    }

  run (self, SAND_RUN_PREVIEW);
  self->wait = self->verdict->type == SAND_VERDICT_ERROR ? SAND_WAIT_CHANGE : SAND_WAIT_LEAVE;
}

guint
sand_commitment_count_shown (SandCommitment *self)
{
  guint n_lines = self->n_lines;

  while (self->wait == SAND_WAIT_LEAVE && n_lines < self->verdict->n_settled
         && get_line (self, n_lines)->roll == NULL)
    n_lines++;
  return n_lines;
}
