/* Taking connections, and turning away what should not come in.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-listener.h"

#include <netinet/in.h>
#include <netinet/tcp.h>

#include "sand-call-body.h"
#include "sand-page-files.h"
#include "sand-page-json.h"

#define MOST_CONNECTIONS 400
#define MOST_FROM_ONE_ADDRESS 200
#define STRANGERS_SECONDS 15
#define PLAYERS_SECONDS 60
/* How long what has been sent may go without being received. */
#define OUT_OF_RANGE_SECONDS 30

#define CLIENT "sand-client"
#define RECEIVED "sand-received"

/* It belongs to the object that stands for its address, which libsoup keeps with the connection. */
typedef struct
{
  GSocket *socket;
  GInetAddress *address;
  gint64 deadline; /* monotonic */
} Client;

struct _SandListener
{
  GSocketService *service;
  SoupServer *server;
  guint16 port;
  GPtrArray *clients;
  guint reaper;
  SandListenerFunc func;
  gpointer data;
};

static void
clear_client (gpointer data)
{
  Client *client = data;

  g_object_unref (client->socket);
  g_object_unref (client->address);
}

static void
release_client (gpointer client)
{
  g_rc_box_release_full (client, clear_client);
}

static Client *
get_client (SoupServerMessage *message)
{
  return g_object_get_data (G_OBJECT (soup_server_message_get_remote_address (message)), CLIENT);
}

GSocket *
sand_listener_get_socket (SoupServerMessage *message)
{
  return get_client (message)->socket;
}

void
sand_listener_trust (SoupServerMessage *message, gboolean for_good)
{
  get_client (message)->deadline =
    for_good ? G_MAXINT64 : g_get_monotonic_time () + PLAYERS_SECONDS * G_TIME_SPAN_SECOND;
}

/* libsoup then finds the connection ended, and closes it. */
static void
drop (SandListener *self, guint index)
{
  Client *client = self->clients->pdata[index];

  if (!g_socket_is_closed (client->socket))
    g_socket_shutdown (client->socket, TRUE, TRUE, NULL);
  g_ptr_array_remove_index_fast (self->clients, index);
}

static gboolean
reap (gpointer data)
{
  SandListener *self = data;

  for (guint i = self->clients->len; i-- > 0;)
    {
      Client *client = self->clients->pdata[i];

      if (g_socket_is_closed (client->socket) || client->deadline < g_get_monotonic_time ())
        drop (self, i);
    }

  return G_SOURCE_CONTINUE;
}

/* Of those from @address, or with NULL of all, drops the one whose time is nearest up if there are @most.
 * FALSE if there is still no room. */
static gboolean
make_room (SandListener *self, GInetAddress *address, guint most)
{
  gint64 earliest = G_MAXINT64;
  guint count = 0, weakest = 0;

  for (guint i = 0; i < self->clients->len; i++)
    {
      Client *client = self->clients->pdata[i];

      if (address != NULL && !g_inet_address_equal (client->address, address))
        continue;

      count++;
      if (client->deadline < earliest)
        {
          earliest = client->deadline;
          weakest = i;
        }
    }

  if (count >= most && earliest < G_MAXINT64)
    drop (self, weakest);
  return count < most || earliest < G_MAXINT64;
}

static gboolean
on_incoming (SandListener *self, GSocketConnection *connection)
{
  g_autoptr (GSocketAddress) local = g_socket_connection_get_local_address (connection, NULL);
  g_autoptr (GSocketAddress) peer = g_socket_connection_get_remote_address (connection, NULL);
  g_autoptr (GSocketAddress) remote = NULL;
  GInetAddress *address =
    peer != NULL ? g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (peer)) : NULL;
  Client *client;

  reap (self);
  if (local == NULL || address == NULL || !make_room (self, address, MOST_FROM_ONE_ADDRESS)
      || !make_room (self, NULL, MOST_CONNECTIONS))
    return TRUE;

  client = g_rc_box_new (Client);
  *client = (Client){ g_object_ref (g_socket_connection_get_socket (connection)), g_object_ref (address),
                      g_get_monotonic_time () + STRANGERS_SECONDS * G_TIME_SPAN_SECOND };
  g_ptr_array_add (self->clients, client);
  g_socket_set_option (client->socket, IPPROTO_TCP, TCP_NODELAY, TRUE, NULL);
  g_socket_set_option (client->socket, IPPROTO_TCP, TCP_USER_TIMEOUT, OUT_OF_RANGE_SECONDS * 1000, NULL);

  /* The socket holds its own address, so that one could not hold the socket. */
  remote = g_inet_socket_address_new (address, g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (peer)));
  g_object_set_data_full (G_OBJECT (remote), CLIENT, g_rc_box_acquire (client), release_client);
  soup_server_accept_iostream (self->server, G_IO_STREAM (connection), local, remote, NULL);
  return TRUE;
}

/* libsoup would read the whole body before it replied, however long that took. */
static void
refuse_as_too_large (SoupServerMessage *message)
{
  SAND_SPEAK (sand_find_language (message));
  g_autoptr (SandNode) node = sand_node_new_mapping ();
  g_autofree char *body = NULL;
  g_autofree char *reply = NULL;

  sand_put_new_text (
    node, "error",
    sand_format (N_ ("This is too large: the limit is {limit} kB."), (int) (SAND_MAX_BODY / 1024)));
  body = sand_node_dup_json (node);
  reply = g_strdup_printf (
    "HTTP/1.1 413 Content Too Large\r\nConnection: close\r\nX-Content-Type-Options: nosniff\r\n"
    "Content-Type: application/json; charset=utf-8\r\nContent-Length: %zu\r\n\r\n%s",
    strlen (body), body);
  g_socket_send_with_blocking (sand_listener_get_socket (message), reply, strlen (reply), FALSE, NULL, NULL);
  g_socket_shutdown (sand_listener_get_socket (message), FALSE, TRUE, NULL);

  get_client (message)->deadline = g_get_monotonic_time () + G_TIME_SPAN_SECOND;
  soup_server_message_set_status (message, SOUP_STATUS_REQUEST_ENTITY_TOO_LARGE, NULL);
}

static void
on_chunk (SoupServerMessage *message, GBytes *chunk, GByteArray *received)
{
  if (soup_server_message_get_status (message) != SOUP_STATUS_NONE)
    return;

  if (received->len + g_bytes_get_size (chunk) > SAND_MAX_BODY)
    refuse_as_too_large (message);
  else
    g_byte_array_append (received, g_bytes_get_data (chunk, NULL), g_bytes_get_size (chunk));
}

static void
on_headers (SoupServerMessage *message)
{
  SoupMessageHeaders *headers = soup_server_message_get_request_headers (message);

  /* libsoup would copy the reply for each of any number of ranges. */
  soup_message_headers_remove (headers, "Range");
  if (soup_message_headers_get_content_length (headers) > (goffset) SAND_MAX_BODY)
    refuse_as_too_large (message);
}

/* The body is gathered here, since libsoup would keep all of one that it had already refused. */
static void
on_request_started (SoupServer *server, SoupServerMessage *message)
{
  GByteArray *received = g_byte_array_new ();

  g_object_set_data_full (G_OBJECT (message), RECEIVED, received, (GDestroyNotify) g_byte_array_unref);
  soup_message_body_set_accumulate (soup_server_message_get_request_body (message), FALSE);
  g_signal_connect (message, "got-headers", G_CALLBACK (on_headers), NULL);
  g_signal_connect (message, "got-chunk", G_CALLBACK (on_chunk), received);
}

GByteArray *
sand_listener_get_body (SoupServerMessage *message)
{
  return g_object_get_data (G_OBJECT (message), RECEIVED);
}

/* Another site could point its own name at this address, and so have a browser treat the page as its own. */
static gboolean
is_own_host (SoupServerMessage *message, const char *host)
{
  GInetSocketAddress *local = G_INET_SOCKET_ADDRESS (soup_server_message_get_local_address (message));
  g_autofree char *by_number = g_socket_connectable_to_string (G_SOCKET_CONNECTABLE (local));
  g_autofree char *by_name = g_strdup_printf ("localhost:%u", g_inet_socket_address_get_port (local));
  g_autofree char *with_port = host != NULL ? g_strconcat (host, ":80", NULL) : NULL;

  return g_strcmp0 (host, by_number) == 0 || g_strcmp0 (with_port, by_number) == 0
         || (g_strcmp0 (host, by_name) == 0
             && g_inet_address_get_is_loopback (g_inet_socket_address_get_address (local)));
}

static gboolean
is_from_own_page (SoupServerMessage *message)
{
  SoupMessageHeaders *headers = soup_server_message_get_request_headers (message);
  const char *host = soup_message_headers_get_list (headers, "Host");
  const char *origin = soup_message_headers_get_list (headers, "Origin");

  return is_own_host (message, host)
         && (origin == NULL
             || (g_str_has_prefix (origin, "http://") && g_str_equal (origin + strlen ("http://"), host)));
}

static void
handle (SoupServer *server, SoupServerMessage *message, const char *path, GHashTable *query, gpointer data)
{
  SandListener *self = data;
  SAND_SPEAK (sand_find_language (message));

  if (is_from_own_page (message))
    self->func (message, path, query, self->data);
  else
    sand_reply_refusal (message, SOUP_STATUS_FORBIDDEN, _ ("Open the link just as the umpire gave it."));
}

SandListener *
sand_listener_new (GInetAddress *address, guint16 port, SandListenerFunc func, gpointer data, GError **error)
{
  g_autoptr (GSocketService) service = g_socket_service_new ();
  g_autoptr (GSocketAddress) wanted = g_inet_socket_address_new (address, port);
  g_autoptr (GSocketAddress) bound = NULL;
  SandListener *self;

  g_socket_listener_set_backlog (G_SOCKET_LISTENER (service), MOST_CONNECTIONS);
  if (!g_socket_listener_add_address (G_SOCKET_LISTENER (service), wanted, G_SOCKET_TYPE_STREAM,
                                      G_SOCKET_PROTOCOL_TCP, NULL, &bound, error))
    return NULL;

  self = g_new (SandListener, 1);
  *self = (SandListener){ .service = g_steal_pointer (&service),
                          .server = soup_server_new (NULL, NULL),
                          .port = g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (bound)),
                          .clients = g_ptr_array_new_with_free_func (release_client),
                          .reaper = g_timeout_add_seconds (2, reap, self),
                          .func = func,
                          .data = data };
  soup_server_add_handler (self->server, NULL, handle, self, NULL);
  g_signal_connect (self->server, "request-started", G_CALLBACK (on_request_started), NULL);
  g_signal_connect_swapped (self->service, "incoming", G_CALLBACK (on_incoming), self);
  return self;
}

void
sand_listener_free (SandListener *self)
{
  g_signal_handlers_disconnect_by_data (self->service, self);
  g_socket_service_stop (self->service);
  g_socket_listener_close (G_SOCKET_LISTENER (self->service));
  g_object_unref (self->service);

  while (self->clients->len > 0)
    drop (self, 0);
  soup_server_disconnect (self->server);
  g_object_unref (self->server);
  g_ptr_array_unref (self->clients);
  g_source_remove (self->reaper);
  g_free (self);
}

guint16
sand_listener_get_port (SandListener *self)
{
  return self->port;
}
