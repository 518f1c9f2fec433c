/* Who a link is, what it has asked, and what waits for it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-feed-parts.h"

#include "sand-page-form.h"

#define UNDO_ID "sand-undo-id"

static SandNode *
describe_link (SandLink *link)
{
  SandNode *node = sand_node_new_mapping ();

  sand_put_text (node, "id", link->id);
  sand_put_text (node, "name", sand_link_get_name (link));
  sand_put_text (node, "side", link->side != NULL ? sand_get_id (link->side) : NULL);
  sand_put_text (node, "mode", sand_link_modes[link->mode].name);
  sand_put_flag (node, "done", link->done);
  return node;
}

static SandNode *
describe_reader (SandLink *link)
{
  SandNode *node = describe_link (link);

  sand_put_text (node, "role", link->side != NULL ? "seat" : link->id);
  sand_put_text (node, "game", link->server->game_name);
  sand_put_text (node, "phase", sand_server_get_phase (link->server));
  sand_put_flag (node, "held", link->server->held);
  return node;
}

/* What came of a request that has been taken. */
static void
put_result (SandNode *node, SandQueuedRequest *request)
{
  SandStep *step = g_hash_table_lookup (request->link->server->steps, request->id);
  g_autoptr (SandStep) told =
    step != NULL ? sand_view_dup_own_step (sand_link_get_view (request->link), step) : NULL;
  g_autoptr (GPtrArray) lines = g_ptr_array_new ();

  if (told == NULL)
    return;

  for (guint i = 0; i < told->lines->len; i++)
    g_ptr_array_add (lines, &g_array_index (told->lines, SandLine, i));
  sand_node_insert (node, "working", sand_page_describe_lines (lines));
}

static SandNode *
describe_requests (SandLink *link)
{
  GPtrArray *requests = link->server->requests;
  SandNode *node = sand_node_new_mapping ();
  guint n_ended = 0;

  for (guint i = requests->len; i-- > 0;)
    {
      SandQueuedRequest *request = requests->pdata[i];
      gboolean ended = request->state > SAND_QUEUED_WAITING;
      SandNode *entry;

      if (request->link != link || (ended && ++n_ended > SAND_MOST_ENDED_SHOWN))
        continue;

      entry = sand_node_insert (node, request->key, sand_queued_request_describe_for_sender (request));
      if (ended && n_ended == 1)
        put_result (entry, request);
    }

  return node;
}

static SandNode *
describe_asks (SandLink *link)
{
  GPtrArray *requests = link->server->requests;
  SandNode *node = sand_node_new_mapping ();

  for (guint i = 0; i < requests->len; i++)
    {
      SandQueuedRequest *request = requests->pdata[i];
      SandLink *awaited = sand_queued_request_get_awaited (request);
      guint order = sand_node_get_length (node) + 1;

      if (awaited == link || (awaited != NULL && sand_link_is_umpires (link)))
        sand_put_number (
          sand_node_insert (node, request->id, sand_queued_request_describe_as_ask (request, link)), "order",
          order);
    }

  return node;
}

static SandNode *
describe_players (SandServer *server)
{
  SandNode *list = sand_node_new_sequence ();

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (server->seats)); i++)
    {
      g_autoptr (SandLink) link = g_list_model_get_item (G_LIST_MODEL (server->seats), i);

      sand_put_flag (sand_node_append (list, describe_link (link)), "connected", link->n_streams > 0);
    }

  return list;
}

/* A number would pass to the next step that was taken in its place. */
const char *
sand_server_get_undo_id (SandServer *self)
{
  SandStep *step = sand_history_peek_undo (sand_game_get_history (self->game));

  if (step != NULL && g_object_get_data (G_OBJECT (step), UNDO_ID) == NULL)
    g_object_set_data_full (G_OBJECT (step), UNDO_ID, sand_dup_random_text (), g_free);
  return step != NULL ? g_object_get_data (G_OBJECT (step), UNDO_ID) : NULL;
}

static SandNode *
describe_undo (SandServer *server)
{
  SandStep *step = sand_history_peek_undo (sand_game_get_history (server->game));
  SandNode *node = step != NULL ? sand_node_new_mapping () : sand_node_new_null ();

  if (step != NULL)
    {
      sand_put_text (node, "step", sand_server_get_undo_id (server));
      sand_put_new_text (node, "headline", sand_step_dup_headline (step));
      sand_put_text (node, "seat", sand_step_get_giver_name (step, server->game));
    }

  return node;
}

void
sand_feed_parts_update (SandPageParts *parts, SandLink *link, guint *revision)
{
  sand_page_parts_set (parts, "you", describe_reader (link));
  if (*revision != link->server->revision)
    sand_page_parts_set_entries (parts, "requests", describe_requests (link));
  *revision = link->server->revision;
  sand_page_parts_set_entries (parts, "asks", describe_asks (link));
  if (sand_link_is_umpires (link))
    {
      sand_page_parts_set (parts, "players", describe_players (link->server));
      sand_page_parts_set (parts, "undo", describe_undo (link->server));
    }
}
