/* The calls that only the umpire's link may make.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-call-body.h"
#include "sand-server-private.h"

static gboolean
change_and_take (const SandCall *call, SandQueuedRequest *queued, GError **error)
{
  g_autoptr (SandRequest) request = sand_queued_request_dup_request (queued, error);

  if (request == NULL || !sand_call_body_give_arguments (call->body, request, error))
    return FALSE;

  sand_request_set_forced (request, TRUE);
  return sand_queue_perform_for_umpire (request, error);
}

gboolean
sand_call_allow (const SandCall *call, GError **error)
{
  SandQueuedRequest *queued = sand_call_find_request (call);
  gboolean changes = sand_node_get_length (sand_node_lookup (call->body, "arguments")) > 0;

  if (sand_call_body_require (call->body, "request", error) == NULL
      || !sand_server_check_not_held (call->server, error))
    return FALSE;
  if (queued != NULL
      && !(changes ? change_and_take (call, queued, error) : sand_queued_request_allow (queued, error)))
    return FALSE;

  return sand_call_acknowledge (call);
}

gboolean
sand_call_refuse (const SandCall *call, GError **error)
{
  SandQueuedRequest *queued = sand_call_find_request (call);

  if (sand_call_body_require (call->body, "request", error) == NULL)
    return FALSE;

  if (queued != NULL)
    sand_queued_request_refuse (queued, sand_node_lookup_text (call->body, "reason"));
  return sand_call_acknowledge (call);
}

static void
undo (SandGame *game)
{
  SAND_SPEAK (NULL);

  sand_history_undo (sand_game_get_history (game));
}

gboolean
sand_call_undo (const SandCall *call, GError **error)
{
  const char *step = sand_call_body_require (call->body, "step", error);

  if (step == NULL || !sand_server_check_not_held (call->server, error))
    return FALSE;
  if (g_strcmp0 (step, sand_server_get_undo_id (call->server)) != 0)
    return sand_set_status_error (
      error, SOUP_STATUS_CONFLICT,
      g_strdup (_ ("That is no longer the last step, so nothing has been undone.")));

  undo (call->server->game);
  return sand_call_acknowledge (call);
}

gboolean
sand_call_mode (const SandCall *call, GError **error)
{
  SandLink *link = sand_server_lookup_link (call->server, sand_node_lookup_text (call->body, "seat"));
  int mode = sand_choices_find (sand_link_modes, sand_node_lookup_text (call->body, "mode"));

  if (link == NULL || link->side == NULL || mode < 0)
    return sand_set_status_error (error, SOUP_STATUS_BAD_REQUEST,
                                  g_strdup (_ ("Give a seat’s id, and “watch”, “propose” or “act”.")));

  sand_link_set_mode (link, mode);
  return sand_call_acknowledge (call);
}
