/* Sending events to one phone.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-event-stream.h"

#include "sand-listener.h"

/* The bytes that may wait behind the event that is being sent. A phone that is dropped catches up afresh. */
#define LONGEST_BACKLOG ((gsize) 1024 * 1024)

struct _SandEventStream
{
  SoupServerMessage *message; /* NULL once libsoup has done with it */
  GSocket *socket;
  GSource *watch;
  gsize n_unsent, largest_event;
  gboolean begun;
  SandEventStreamEnded ended;
  gpointer data;
};

static void
on_wrote (SandEventStream *self, guint size)
{
  self->n_unsent -= MIN (size, self->n_unsent);
}

static void
on_began (SandEventStream *self)
{
  self->begun = TRUE;
}

static void
forget_message (SandEventStream *self)
{
  g_signal_handlers_disconnect_by_data (self->message, self);
  g_clear_object (&self->message);
  g_source_set_ready_time (self->watch, 0);
}

/* A phone has nothing to say on this connection, so whatever can be read is its end. */
static gboolean
on_readable (GSocket *socket, GIOCondition condition, gpointer data)
{
  SandEventStream *self = data;

  self->ended (self, self->data);
  return G_SOURCE_REMOVE;
}

SandEventStream *
sand_event_stream_new (SoupServerMessage *message, SandEventStreamEnded ended, gpointer data)
{
  SoupMessageHeaders *headers = soup_server_message_get_response_headers (message);
  SandEventStream *self = g_new (SandEventStream, 1);

  *self = (SandEventStream){ .message = g_object_ref (message),
                             .socket = g_object_ref (sand_listener_get_socket (message)),
                             .ended = ended,
                             .data = data };
  self->watch = g_socket_create_source (self->socket, G_IO_IN, NULL);
  g_source_set_callback (self->watch, G_SOURCE_FUNC (on_readable), self, NULL);
  g_source_attach (self->watch, NULL);

  sand_listener_trust (message, TRUE);
  sand_reply_begin (message, SOUP_STATUS_OK, "text/event-stream; charset=utf-8");
  soup_message_headers_set_encoding (headers, SOUP_ENCODING_EOF);
  soup_message_headers_replace (headers, "Connection", "close");
  soup_message_body_set_accumulate (soup_server_message_get_response_body (message), FALSE);

  g_signal_connect_swapped (message, "wrote-headers", G_CALLBACK (on_began), self);
  g_signal_connect_swapped (message, "wrote-body-data", G_CALLBACK (on_wrote), self);
  g_signal_connect_swapped (message, "finished", G_CALLBACK (forget_message), self);
  g_signal_connect_swapped (message, "disconnected", G_CALLBACK (forget_message), self);
  return self;
}

static void
shut_down (SandEventStream *self)
{
  if (!g_socket_is_closed (self->socket))
    g_socket_shutdown (self->socket, TRUE, TRUE, NULL);
}

void
sand_event_stream_free (SandEventStream *self)
{
  shut_down (self);
  if (self->message != NULL)
    {
      soup_message_body_complete (soup_server_message_get_response_body (self->message));
      if (self->begun && self->n_unsent == 0)
        soup_server_message_unpause (self->message);
      forget_message (self);
    }

  g_source_destroy (self->watch);
  g_source_unref (self->watch);
  g_object_unref (self->socket);
  g_free (self);
}

GBytes *
sand_event_new (const char *json)
{
  char *text = json != NULL ? g_strconcat ("data: ", json, "\n\n", NULL) : g_strdup (":\n\n");

  return g_bytes_new_take (text, strlen (text));
}

void
sand_event_stream_send (SandEventStream *self, GBytes *event)
{
  gboolean is_idle = self->begun && self->n_unsent == 0;

  if (self->message == NULL)
    return;
  if (self->n_unsent > self->largest_event + LONGEST_BACKLOG)
    {
      shut_down (self);
      return;
    }

  self->n_unsent += g_bytes_get_size (event);
  self->largest_event = MAX (self->largest_event, g_bytes_get_size (event));
  soup_message_body_append_bytes (soup_server_message_get_response_body (self->message), event);
  if (is_idle)
    soup_server_message_unpause (self->message);
}
