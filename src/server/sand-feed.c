/* Keeping each link's page up to date, and pushing what changes to its phones.
 *
 * A page hears only its own view's signals, and sends only what has come out differently. So neither a push,
 * nor its length, nor the lack of one tells of a secret.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-event-stream.h"
#include "sand-feed-parts.h"
#include "sand-json.h"
#include "sand-page.h"

#define MOST_STREAMS_OF_LINK 40
#define HEARTBEAT_SECONDS 10
/* Before the window draws the step, which takes far longer. */
#define PUSH_PRIORITY G_PRIORITY_DEFAULT
#define GOING_OVER_DELAY_MS 250
#define GOING_OVER_SLICE_US 2000

/* One link's page in one language. */
typedef struct
{
  SandLink *link;
  SandView *view;
  const SandLanguage *language;
  SandPageParts *parts;
  guint revision;
  SandPage *page;
  GPtrArray *streams;
} Feed;

static void
on_stepped (Feed *self, SandStep *step)
{
  sand_page_note_step (self->page, step);
}

static Feed *
feed_new (SandLink *link, const SandLanguage *language)
{
  Feed *self = g_new (Feed, 1);

  *self = (Feed){ .link = link,
                  .view = g_object_ref (sand_link_get_view (link)),
                  .language = language,
                  .parts = sand_page_parts_new (),
                  .streams = g_ptr_array_new_with_free_func ((GDestroyNotify) sand_event_stream_free) };
  self->page = sand_page_new (self->view, self->parts);
  sand_feed_parts_update (self->parts, link, &self->revision);
  g_signal_connect_swapped (self->view, "stepped", G_CALLBACK (on_stepped), self);
  return self;
}

static void
feed_free (Feed *self)
{
  for (guint i = 0; i < self->streams->len; i++)
    sand_link_count_stream (self->link, -1);

  g_signal_handlers_disconnect_by_data (self->view, self);
  g_ptr_array_unref (self->streams);
  sand_page_free (self->page);
  sand_page_parts_free (self->parts);
  g_object_unref (self->view);
  g_free (self);
}

/* With NULL, a sign of life. */
static void
send_to_all (Feed *self, const char *json)
{
  g_autoptr (GBytes) event = sand_event_new (json);

  for (guint i = 0; i < self->streams->len; i++)
    sand_event_stream_send (self->streams->pdata[i], event);
}

static void
send_changes (Feed *self)
{
  g_autofree char *changes = sand_page_parts_take_changes (self->parts);

  if (changes != NULL)
    send_to_all (self, changes);
}

static gboolean
go_over (gpointer data)
{
  SandServer *server = data;
  gint64 deadline = g_get_monotonic_time () + GOING_OVER_SLICE_US;

  server->going_over = 0;
  for (guint i = 0; i < server->feeds->len && server->going_over == 0; i++)
    {
      Feed *self = server->feeds->pdata[i];
      SAND_SPEAK (self->language);

      if (sand_page_go_over (self->page, deadline))
        send_changes (self);
      else
        server->going_over = g_idle_add_full (G_PRIORITY_LOW, go_over, server, NULL);
    }

  return G_SOURCE_REMOVE;
}

static gboolean
push (gpointer data)
{
  SandServer *server = data;

  server->pushing = 0;
  for (guint i = 0; i < server->feeds->len; i++)
    {
      Feed *self = server->feeds->pdata[i];
      SAND_SPEAK (self->language);

      if (sand_page_catch_up (self->page) && server->going_over == 0)
        server->going_over = g_timeout_add_full (G_PRIORITY_LOW, GOING_OVER_DELAY_MS, go_over, server, NULL);
      sand_feed_parts_update (self->parts, self->link, &self->revision);
      send_changes (self);
    }

  return G_SOURCE_REMOVE;
}

void
sand_feeds_push_soon (SandServer *server)
{
  if (server->pushing == 0 && server->feeds->len > 0)
    server->pushing = g_idle_add_full (PUSH_PRIORITY, push, server, NULL);
}

static gboolean
beat (gpointer data)
{
  SandServer *server = data;

  for (guint i = 0; i < server->feeds->len; i++)
    send_to_all (server->feeds->pdata[i], NULL);
  return G_SOURCE_CONTINUE;
}

static void
remove_feed (SandServer *server, Feed *self)
{
  g_ptr_array_remove (server->feeds, self);
  feed_free (self);
  if (server->feeds->len > 0)
    return;

  g_clear_handle_id (&server->pushing, g_source_remove);
  g_clear_handle_id (&server->going_over, g_source_remove);
  g_clear_handle_id (&server->heartbeat, g_source_remove);
}

void
sand_feeds_close (SandServer *server, SandLink *link)
{
  for (guint i = server->feeds->len; i-- > 0;)
    if (link == NULL || ((Feed *) server->feeds->pdata[i])->link == link)
      remove_feed (server, server->feeds->pdata[i]);
  sand_feeds_push_soon (server);
}

static void
on_stream_ended (SandEventStream *stream, gpointer data)
{
  Feed *self = data;
  SandServer *server = self->link->server;

  g_ptr_array_remove (self->streams, stream);
  sand_link_count_stream (self->link, -1);
  if (self->streams->len == 0)
    remove_feed (server, self);
  sand_feeds_push_soon (server);
}

/* Wholly up to date, with nothing left to send. */
static Feed *
ensure_feed (SandServer *server, SandLink *link, const SandLanguage *language)
{
  Feed *self = NULL;

  for (guint i = 0; i < server->feeds->len; i++)
    if (((Feed *) server->feeds->pdata[i])->link == link
        && ((Feed *) server->feeds->pdata[i])->language == language)
      self = server->feeds->pdata[i];

  if (self == NULL)
    {
      self = feed_new (link, language);
      g_ptr_array_add (server->feeds, self);
    }

  sand_page_go_over (self->page, G_MAXINT64);
  sand_feed_parts_update (self->parts, link, &self->revision);
  send_changes (self);
  return self;
}

gboolean
sand_call_events (const SandCall *call, GError **error)
{
  SandServer *server = call->server;
  Feed *self = ensure_feed (server, call->link, sand_find_language (call->message));
  g_autofree char *json = sand_page_parts_dup_all (self->parts);
  g_autoptr (GBytes) event = sand_event_new (json);
  SandEventStream *stream = sand_event_stream_new (call->message, on_stream_ended, self);

  g_ptr_array_add (self->streams, stream);
  sand_event_stream_send (stream, event);
  sand_link_count_stream (call->link, 1);

  /* A phone that has gone out of range leaves its stream behind. */
  if (self->streams->len > MOST_STREAMS_OF_LINK)
    on_stream_ended (self->streams->pdata[0], self);
  if (server->heartbeat == 0)
    server->heartbeat = g_timeout_add_seconds (HEARTBEAT_SECONDS, beat, server);
  sand_feeds_push_soon (server);
  return TRUE;
}

gboolean
sand_call_state (const SandCall *call, GError **error)
{
  Feed *self = feed_new (call->link, sand_find_language (call->message));
  g_autoptr (SandNode) state = sand_json_from_state (self->view);
  g_autofree char *shown = sand_node_dup_json (state);
  g_autofree char *page = sand_page_parts_dup_all (self->parts);

  /* The page goes in before the closing brace. */
  sand_reply_json_text (call->message, SOUP_STATUS_OK,
                        g_strdup_printf ("%.*s,\"page\":%s}", (int) strlen (shown) - 1, shown, page));
  feed_free (self);
  return TRUE;
}
