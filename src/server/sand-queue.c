/* What becomes of a phone's request: it is taken once, refused, or left in the queue.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-call-body.h"
#include "sand-page-form.h"
#include "sand-server-private.h"

/* Of each link's requests. */
#define MOST_WAITING 50
#define MOST_REMEMBERED 200

GListModel *
sand_server_get_queue (SandServer *self)
{
  g_return_val_if_fail (SAND_IS_SERVER (self), NULL);

  return G_LIST_MODEL (self->queue);
}

SandQueuedRequest *
sand_queue_lookup (SandServer *self, const char *id)
{
  for (guint i = 0; i < self->requests->len; i++)
    if (g_strcmp0 (SAND_QUEUED_REQUEST (self->requests->pdata[i])->id, id) == 0)
      return self->requests->pdata[i];

  return NULL;
}

static void
note_step (SandServer *self, SandStep *step)
{
  g_autofree char *id = step->key != NULL ? sand_queued_request_dup_id (step->giver, step->key) : NULL;
  SandQueuedRequest *request = id != NULL ? sand_queue_lookup (self, id) : NULL;

  if (id != NULL && !g_hash_table_contains (self->steps, id))
    g_hash_table_insert (self->steps, g_steal_pointer (&id), step);

  if (request != NULL && request->state <= SAND_QUEUED_WAITING)
    sand_queued_request_end (request,
                             request->commitment == NULL
                                 || sand_commitment_get_wait (request->commitment) == SAND_WAIT_NONE
                               ? SAND_QUEUED_TAKEN
                               : SAND_QUEUED_CHANGED,
                             NULL);
}

static void
on_moved (SandServer *self, const SandHistoryMove *move)
{
  if (move->motion == SAND_MOTION_DO)
    note_step (self, move->step);
}

void
sand_queue_start (SandServer *self)
{
  g_autoptr (GPtrArray) steps = sand_history_dup_every_step (sand_game_get_history (self->game));

  for (guint i = 0; i < steps->len; i++)
    note_step (self, steps->pdata[i]);
  g_signal_connect_object (sand_game_get_history (self->game), "moved", G_CALLBACK (on_moved), self,
                           G_CONNECT_SWAPPED);
}

static void
list (SandServer *self, SandQueuedRequest *request)
{
  SAND_SPEAK (NULL);

  if (request->state == SAND_QUEUED_WAITING)
    g_list_store_append (self->queue, request);
}

/* The place that @request has, or would have, among those of its link that have had to wait. It only ever
 * rises, and tells nothing of another link's. */
static guint
find_order (SandQueuedRequest *request)
{
  GPtrArray *requests = request->link->server->requests;
  guint latest = 0;

  for (guint i = 0; i < requests->len; i++)
    if (SAND_QUEUED_REQUEST (requests->pdata[i])->link == request->link)
      latest = MAX (latest, SAND_QUEUED_REQUEST (requests->pdata[i])->order);

  return request->order > 0 ? request->order : latest + 1;
}

void
sand_queue_add (SandServer *self, SandQueuedRequest *request)
{
  guint n_ended = 0;

  request->order = find_order (request);
  for (guint i = self->requests->len; i-- > 0;)
    {
      SandQueuedRequest *other = self->requests->pdata[i];

      if (other->link != request->link)
        continue;

      /* The key of one that was taken is kept with its step. */
      if (other->state > SAND_QUEUED_WAITING
          && ++n_ended > (other->state < SAND_QUEUED_REFUSED ? SAND_MOST_ENDED_SHOWN : MOST_REMEMBERED))
        g_ptr_array_remove_index (self->requests, i);
    }

  g_ptr_array_add (self->requests, g_object_ref (request));
  list (self, request);
}

static gboolean
check_room (SandLink *link, GError **error)
{
  guint n_waiting = 0;

  for (guint i = 0; i < link->server->requests->len; i++)
    {
      SandQueuedRequest *other = link->server->requests->pdata[i];

      n_waiting += other->link == link && other->state <= SAND_QUEUED_WAITING;
    }

  return n_waiting < MOST_WAITING
         || sand_set_status_error (
           error, SOUP_STATUS_CONFLICT,
           g_strdup (_ ("Too many of your requests are waiting. Speak to the umpire.")));
}

/* A second try would be a way to throw again the dice that the first has shown. */
static gboolean
check_actors_free (SandServer *self, SandRequest *request, GError **error)
{
  for (guint i = 0; i < self->requests->len; i++)
    {
      SandQueuedRequest *other = self->requests->pdata[i];

      if (other->state == SAND_QUEUED_WAITING && sand_commitment_has_begun (other->commitment)
          && !sand_link_is_umpires (other->link) && sand_commitment_shares_actor (other->commitment, request))
        return sand_set_status_error (
          error, SOUP_STATUS_CONFLICT,
          g_strdup (_ ("Its last request is still waiting. That must be settled first.")));
    }

  return TRUE;
}

gboolean
sand_queue_perform_for_umpire (SandRequest *request, GError **error)
{
  g_autoptr (SandVerdict) preview = sand_request_preview (request);
  SAND_SPEAK (NULL);
  g_autoptr (SandVerdict) verdict =
    sand_verdict_propagate (preview, error) ? sand_request_perform (request) : NULL;

  return verdict != NULL && sand_verdict_propagate (verdict, error);
}

/* Leaves @queued waiting, unless it @has_leave and its step can be taken at once. */
static void
begin (SandQueuedRequest *queued, SandRequest *request, gboolean has_leave)
{
  g_free (queued->title);
  queued->title = sand_page_dup_title (request, TRUE);
  if (has_leave)
    sand_commitment_go_on (queued->commitment);
  if (sand_commitment_get_wait (queued->commitment) != SAND_WAIT_NONE)
    queued->state = SAND_QUEUED_WAITING;
}

static gboolean
commit (SandQueuedRequest *queued, SandRequest *request, GError **error)
{
  g_autoptr (SandVerdict) verdict = sand_request_preview (request);
  gboolean objected = verdict->type == SAND_VERDICT_OBJECTION;
  gboolean needs_leave = objected || queued->link->mode == SAND_LINK_PROPOSE;

  if (!objected && !sand_verdict_asks_another (verdict, request) && !sand_verdict_propagate (verdict, error))
    return FALSE;
  if (!check_actors_free (queued->link->server, request, error))
    return FALSE;
  if (needs_leave && queued->order == 0 && !check_room (queued->link, error))
    return FALSE;

  queued->message = objected ? g_strdup (verdict->message) : NULL;
  queued->commitment = sand_commitment_new (request, find_order (queued));
  begin (queued, request, !needs_leave);
  return TRUE;
}

/* What the rule asks or objects to only once dice have fallen is left in his own queue. */
static gboolean
commit_for_umpire (SandQueuedRequest *queued, SandRequest *request, GError **error)
{
  g_autoptr (SandVerdict) preview = sand_request_preview (request);

  if (!sand_verdict_propagate (preview, NULL)
      || (sand_request_get_action (request)->flags & SAND_ACTION_UMPIRE))
    return sand_queue_perform_for_umpire (request, error);

  queued->commitment = sand_commitment_new_for_seat (request, SAND_UMPIRE_LINK, find_order (queued));
  begin (queued, request, TRUE);
  return TRUE;
}

static gboolean
judge (SandQueuedRequest *queued, SandNode *body, GError **error)
{
  SandLink *link = queued->link;
  g_autoptr (SandRequest) request = sand_link_check_may_act (link, error)
                                      ? sand_call_body_dup_request (body, sand_link_get_view (link), error)
                                      : NULL;

  if (request == NULL)
    return FALSE;

  sand_request_sign (request, link->side != NULL ? link->id : NULL, queued->key);
  return sand_link_is_umpires (link) ? commit_for_umpire (queued, request, error)
                                     : commit (queued, request, error);
}

static SandQueuedRequest *
find_held (SandServer *self)
{
  for (guint i = 0; i < self->requests->len; i++)
    if (SAND_QUEUED_REQUEST (self->requests->pdata[i])->state == SAND_QUEUED_HELD)
      return self->requests->pdata[i];

  return NULL;
}

static void
take_held (SandServer *self)
{
  while (!self->held && find_held (self) != NULL)
    {
      g_autoptr (SandQueuedRequest) queued = g_object_ref (find_held (self));
      g_autoptr (SandNode) body = g_steal_pointer (&queued->body);
      g_autoptr (GError) error = NULL;
      SAND_SPEAK (queued->language);

      if (!judge (queued, body, &error))
        sand_queued_request_end (queued, SAND_QUEUED_REFUSED, error->message);
      list (self, queued);
      sand_server_note_change (self);
    }
}

static gboolean
on_resume (gpointer data)
{
  SandServer *self = data;

  self->resuming = 0;
  take_held (self);
  return G_SOURCE_REMOVE;
}

void
sand_queue_resume (SandServer *self)
{
  if (self->resuming == 0 && self->listener != NULL && !self->held)
    self->resuming = g_idle_add (on_resume, self);
}

/* The game that is in sight is not the one that it will be judged against, so only its action is checked. */
static gboolean
hold (SandQueuedRequest *queued, SandNode *body, GError **error)
{
  SandView *view = sand_link_get_view (queued->link);
  const SandAction *action;

  if (!sand_link_check_may_act (queued->link, error) || !check_room (queued->link, error))
    return FALSE;

  action = sand_call_body_find_action (body, view, error);
  if (action == NULL)
    return FALSE;

  queued->title = g_strdup (_ (action->label));
  queued->body = sand_node_ref (body);
  return TRUE;
}

static void
keep_if_waiting (SandServer *self, SandQueuedRequest *queued)
{
  if (g_hash_table_contains (self->steps, queued->id))
    return;

  sand_queue_add (self, queued);
  sand_server_note_change (self);
}

/* A phone that could not send a request at once says which phase it was made in. */
static gboolean
check_phase (const SandCall *call, GError **error)
{
  const char *phase = sand_node_lookup_text (call->body, "phase");

  if (phase == NULL)
    return TRUE;

  return sand_server_check_not_held (call->server, error)
         && (g_str_equal (phase, sand_server_get_phase (call->server))
             || sand_set_status_error (error, SOUP_STATUS_PRECONDITION_FAILED,
                                       g_strdup (_ ("Play has moved on since you asked for this."))));
}

gboolean
sand_queue_submit (const SandCall *call, const char *key, GError **error)
{
  SandServer *self = call->server;
  g_autoptr (SandQueuedRequest) queued =
    sand_queued_request_new (call->link, key, sand_find_language (call->message));

  take_held (self);
  if (g_hash_table_contains (self->steps, queued->id) || sand_queue_lookup (self, queued->id) != NULL)
    return TRUE;

  if (!check_phase (call, error)
      || !(self->held ? hold (queued, call->body, error) : judge (queued, call->body, error)))
    return FALSE;

  keep_if_waiting (self, queued);
  return TRUE;
}

SandLink *
sand_server_find_answerer (SandServer *self, const SandVerdict *verdict)
{
  g_return_val_if_fail (SAND_IS_SERVER (self), NULL);

  const SandRoll *roll = verdict->type == SAND_VERDICT_ROLL ? verdict->next_roll : NULL;
  SandPiece *piece = verdict->type == SAND_VERDICT_QUESTION ? verdict->question_for
                     : roll != NULL && !sand_dice_is_draw (&roll->dice)
                       ? sand_game_lookup_piece (self->game, roll->piece)
                       : NULL;
  const SandSeat *seat = piece != NULL ? sand_piece_get_seat (piece) : NULL;
  SandLink *link = seat != NULL ? sand_server_lookup_link (self, seat->id) : NULL;

  return link != NULL && link->n_streams > 0 && link->mode != SAND_LINK_WATCH ? link : NULL;
}

void
sand_server_hand_over (SandServer *self, SandRequest *request, SandLink *answerer)
{
  g_return_if_fail (SAND_IS_SERVER (self));
  g_return_if_fail (SAND_IS_LINK (answerer));

  g_autofree char *key = sand_dup_random_text ();
  g_autoptr (SandQueuedRequest) queued = sand_queued_request_new (
    sand_server_lookup_link (self, SAND_UMPIRE_LINK), key, sand_lookup_language (NULL));

  sand_request_sign (request, NULL, key);
  queued->commitment = sand_commitment_new_for_seat (request, answerer->id, find_order (queued));
  begin (queued, request, TRUE);
  keep_if_waiting (self, queued);
}
