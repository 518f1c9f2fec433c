/* Calling a server as a phone would.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-test-phone.h"

#include "sand-node-json.h"

SandServer *
test_serve (SandSave *save)
{
  g_autoptr (GInetAddress) loopback = g_inet_address_new_loopback (G_SOCKET_FAMILY_IPV4);
  g_autoptr (GError) error = NULL;
  SandServer *server = sand_server_new (save);

  sand_server_start (server, loopback, 0, &error);
  g_assert_no_error (error);
  return server;
}

GSocket *
test_phone_send (SandLink *link, const char *path, const char *headers, const char *body)
{
  g_autoptr (GUri) uri = g_uri_parse (sand_link_get_url (link), G_URI_FLAGS_NONE, NULL);
  g_autoptr (GSocketAddress) address =
    g_inet_socket_address_new_from_string ("127.0.0.1", g_uri_get_port (uri));
  g_autofree char *request = g_strdup_printf (
    "%s %s HTTP/1.1\r\nHost: 127.0.0.1:%d\r\nAuthorization: Bearer %s\r\nConnection: close\r\n%s"
    "Content-Length: %zu\r\n\r\n%s",
    body != NULL ? "POST" : "GET", path, g_uri_get_port (uri), g_uri_get_fragment (uri), headers,
    body != NULL ? strlen (body) : 0, body != NULL ? body : "");
  GSocket *socket = g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL);

  g_assert_true (g_socket_connect (socket, address, NULL, NULL));
  g_assert_cmpint (g_socket_send (socket, request, strlen (request), NULL, NULL), ==, strlen (request));
  return socket;
}

static gboolean
receive (GSocket *socket, GIOCondition condition, gpointer reply)
{
  char buffer[16384];
  gssize size = g_socket_receive (socket, buffer, sizeof buffer, NULL, NULL);

  g_string_append_len (reply, buffer, MAX (size, 0));
  return size > 0;
}

GString *
test_phone_fetch (SandLink *link, const char *path, const char *headers, const char *body)
{
  g_autoptr (GSocket) socket = test_phone_send (link, path, headers, body);
  g_autoptr (GSource) source = g_socket_create_source (socket, G_IO_IN, NULL);
  GString *reply = g_string_new (NULL);

  g_source_set_callback (source, G_SOURCE_FUNC (receive), reply, NULL);
  g_source_attach (source, NULL);
  while (!g_source_is_destroyed (source))
    g_main_context_iteration (NULL, TRUE);
  return reply;
}

guint
test_phone_call (SandLink *link, const char *call, const char *body, SandNode **reply)
{
  g_autofree char *path = g_strconcat ("/api/", call, NULL);
  g_autoptr (GString) sent = test_phone_fetch (link, path, "", body);
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);
  const char *json = strstr (sent->str, "\r\n\r\n");
  guint status = g_ascii_strtoull (sent->str + strlen ("HTTP/1.1 "), NULL, 10);

  if (status == 429)
    {
      g_usleep (G_USEC_PER_SEC);
      return test_phone_call (link, call, body, reply);
    }

  if (reply != NULL)
    *reply = sand_json_parse (json, strlen (json), problems);
  return status;
}

SandNode *
test_phone_dup_part (SandLink *link, const char *part)
{
  g_autoptr (SandNode) state = NULL;

  g_assert_cmpuint (test_phone_call (link, "state", NULL, &state), ==, 200);
  return sand_node_ref (sand_node_lookup (sand_node_lookup (state, "page"), part));
}
