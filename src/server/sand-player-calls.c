/* The calls by which a player acts.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-call-body.h"
#include "sand-json.h"
#include "sand-page-form.h"
#include "sand-server-private.h"

gboolean
sand_call_preview (const SandCall *call, GError **error)
{
  SandView *view = sand_link_get_view (call->link);
  g_autoptr (SandRequest) request = sand_call_body_dup_request (call->body, view, error);

  if (request != NULL)
    sand_reply_json (call->message, SOUP_STATUS_OK,
                     sand_page_describe_form (view, request, call->link->mode == SAND_LINK_PROPOSE));
  return request != NULL;
}

static void
reply_with_step (const SandCall *call, SandStep *step)
{
  SandView *view = sand_link_get_view (call->link);
  g_autoptr (SandStep) told = sand_view_dup_own_step (view, step);

  sand_reply_json (call->message, SOUP_STATUS_OK, sand_json_from_step (view, told));
}

static void
reply_with_request (const SandCall *call, SandQueuedRequest *request)
{
  SandNode *node = sand_queued_request_describe_for_sender (request);
  gboolean waits = request->state <= SAND_QUEUED_WAITING;

  if (!waits)
    sand_put_text (node, "error",
                   request->message != NULL                ? request->message
                   : request->state == SAND_QUEUED_REFUSED ? _ ("The umpire has refused this.")
                                                           : _ ("This request has been withdrawn."));
  sand_reply_json (call->message, waits ? SOUP_STATUS_ACCEPTED : SOUP_STATUS_FORBIDDEN, node);
}

gboolean
sand_call_do (const SandCall *call, GError **error)
{
  const char *key = sand_call_body_require (call->body, "key", error);
  g_autofree char *id = key != NULL ? sand_queued_request_dup_id (call->link->id, key) : NULL;

  if (key == NULL || !sand_queue_submit (call, key, error))
    return FALSE;

  if (g_hash_table_contains (call->server->steps, id))
    reply_with_step (call, g_hash_table_lookup (call->server->steps, id));
  else
    reply_with_request (call, sand_queue_lookup (call->server, id));
  sand_server_reply_once_saved (call->server, call->message);
  return TRUE;
}

SandQueuedRequest *
sand_call_find_request (const SandCall *call)
{
  SandQueuedRequest *request =
    sand_queue_lookup (call->server, sand_node_lookup_text (call->body, "request"));
  SandLink *awaited = request != NULL ? sand_queued_request_get_awaited (request) : NULL;
  const char *meant = sand_node_lookup_text (call->body, "about");
  g_autofree char *about = awaited != NULL && meant != NULL ? sand_queued_request_dup_about (request) : NULL;

  return awaited != NULL && (awaited == call->link || sand_link_is_umpires (call->link))
             && g_strcmp0 (about, meant) == 0
           ? request
           : NULL;
}

/* An answer to what no longer waits for it may be a repeat, so it is no error. Neither does the reply tell
 * whether there is such a request. */
gboolean
sand_call_answer (const SandCall *call, GError **error)
{
  SandQueuedRequest *request = sand_call_find_request (call);
  const char *value = sand_node_lookup_text (call->body, "value");
  SandWait wait = request != NULL ? sand_commitment_get_wait (request->commitment) : SAND_WAIT_NONE;

  if (sand_call_body_require (call->body, "request", error) == NULL
      || sand_call_body_require (call->body, "about", error) == NULL
      || !sand_server_check_not_held (call->server, error))
    return FALSE;

  if (wait == SAND_WAIT_ANSWER || wait == SAND_WAIT_ROLL)
    {
      if (!sand_commitment_answer (request->commitment, sand_link_get_view (call->link),
                                   value != NULL && *value != '\0' ? value : NULL, error))
        return FALSE;
      sand_queued_request_note_stage (request);
    }

  return sand_call_acknowledge (call);
}

gboolean
sand_call_withdraw (const SandCall *call, GError **error)
{
  const char *key = sand_call_body_require (call->body, "key", error);
  g_autofree char *id = key != NULL ? sand_queued_request_dup_id (call->link->id, key) : NULL;
  SandQueuedRequest *request = sand_queue_lookup (call->server, id);

  if (key == NULL)
    return FALSE;

  if (request != NULL && sand_queued_request_can_withdraw (request))
    sand_queued_request_end (request, SAND_QUEUED_WITHDRAWN, NULL);
  else if (request == NULL || request->state != SAND_QUEUED_WITHDRAWN)
    return sand_set_status_error (error, SOUP_STATUS_CONFLICT,
                                  g_strdup (_ ("It is too late to withdraw this.")));

  return sand_call_acknowledge (call);
}

gboolean
sand_call_done (const SandCall *call, GError **error)
{
  if (sand_call_body_require (call->body, "done", error) == NULL
      || !sand_server_check_not_held (call->server, error))
    return FALSE;

  sand_link_set_done (call->link, sand_node_lookup_flag (call->body, "done"));
  return sand_call_acknowledge (call);
}
