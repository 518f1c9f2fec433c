/* serve: the players' phones, with no window.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-cli.h"

#include <glib-unix.h>
#include <stdio.h>

#include "sand-node-json.h"
#include "sand-server.h"

/* A bare port is on loopback, and a bare address takes the usual port. */
static GInetAddress *
read_address (const char *text, int *port, GError **error)
{
  g_autofree char *uri = g_strconcat (
    "http://", text != NULL && strspn (text, "0123456789") == strlen (text) ? ":" : "", text, NULL);
  g_autofree char *host = NULL;
  g_autofree char *path = NULL;
  GInetAddress *address = NULL;

  if (g_uri_split (uri, G_URI_FLAGS_NONE, NULL, NULL, &host, port, &path, NULL, NULL, NULL) && *path == '\0')
    address = host == NULL || *host == '\0' || g_str_equal (host, "localhost")
                ? g_inet_address_new_loopback (G_SOCKET_FAMILY_IPV4)
                : g_inet_address_new_from_string (host);
  if (address == NULL)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("--listen takes an address and a port, such as 192.168.1.20:8000, not “%s”."), text);

  *port = *port < 0 ? SAND_USUAL_PORT : *port;
  return address;
}

static void
print_link (SandLink *link, SandNode *json)
{
  if (json != NULL)
    sand_node_insert (json, sand_link_get_id (link), sand_node_new_text (sand_link_get_url (link)));
  else
    sand_print ("%s  %s", sand_link_get_url (link), sand_link_get_name (link));
}

static void
print_links (SandServer *server, gboolean as_json)
{
  GListModel *seats = sand_server_get_seats (server);
  g_autoptr (SandNode) json = as_json ? sand_node_new_mapping () : NULL;
  SandNode *by_seat = as_json ? sand_node_insert (json, "seats", sand_node_new_mapping ()) : NULL;
  g_autoptr (GString) line = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (seats); i++)
    {
      g_autoptr (SandLink) link = g_list_model_get_item (seats, i);

      print_link (link, by_seat);
    }
  print_link (sand_server_lookup_link (server, "table"), json);
  print_link (sand_server_lookup_link (server, "umpire"), json);

  if (as_json)
    sand_node_write_json (json, FALSE, line);
  else
    g_string_printf (line, "\n%s", _ ("Each link is a key, and is not encrypted. Press Ctrl+C to stop."));
  sand_print ("%s", line->str);
  fflush (stdout);
}

static gboolean
quit (gpointer loop)
{
  g_main_loop_quit (loop);
  return G_SOURCE_CONTINUE;
}

static void
on_failure (SandSave *save)
{
  if (sand_save_get_failure (save) != NULL)
    sand_print_error ("%s", sand_save_get_failure (save));
}

static gboolean
revoke_links (SandServer *server, GStrv ids, GError **error)
{
  for (guint i = 0; ids != NULL && ids[i] != NULL; i++)
    {
      if (sand_server_lookup_link (server, ids[i]) == NULL)
        {
          g_set_error (error, SAND_ERROR, SAND_ERROR_INVALID, _ ("This game has no link for “%s”."), ids[i]);
          return FALSE;
        }
      sand_link_revoke (sand_server_lookup_link (server, ids[i]));
    }

  return TRUE;
}

SandExit
sand_cli_serve (const SandInvocation *invocation, GError **error)
{
  int port = SAND_USUAL_PORT;
  g_autoptr (GInetAddress) address = read_address (invocation->listen, &port, error);
  g_autoptr (SandSave) save =
    address != NULL ? sand_cli_open (invocation->words[0], SAND_SAVE_THIS_FILE, error) : NULL;
  g_autoptr (SandServer) server = save != NULL ? sand_server_new (save) : NULL;
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);
  guint interrupt, terminate;

  if (server == NULL || !revoke_links (server, invocation->revoke, error)
      || !sand_server_start (server, address, port, error))
    return SAND_EXIT_FAILED;

  g_signal_connect (save, "notify::failure", G_CALLBACK (on_failure), NULL);
  interrupt = g_unix_signal_add (SIGINT, quit, loop);
  terminate = g_unix_signal_add (SIGTERM, quit, loop);
  print_links (server, invocation->json);
  g_main_loop_run (loop);

  g_source_remove (interrupt);
  g_source_remove (terminate);
  sand_server_stop (server);
  return sand_save_flush (save, error) ? SAND_EXIT_DONE : SAND_EXIT_FAILED;
}
