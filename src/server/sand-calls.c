/* Who may make which call, and the calls that only read. See docs/phone-calls.md.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-call-body.h"
#include "sand-json.h"
#include "sand-page.h"
#include "sand-server-private.h"

/* At once, and then each second. The second pair is for what one address sends without a token. */
#define LINKS_BURST 150
#define LINKS_RATE 30
#define STRANGERS_BURST 2000
#define STRANGERS_RATE 200
#define MOST_STRANGERS 1000

typedef enum
{
  FOR_ALL,
  FOR_THOSE_WHO_ACT,
  FOR_UMPIRE,
} Callers;

typedef struct
{
  const char *path;
  SandCallFunc *run;
  Callers callers;
  const char *keys; /* of its body; NULL for a GET */
} Route;

static const char *
get_parameter (const SandCall *call, const char *name)
{
  return call->query != NULL ? g_hash_table_lookup (call->query, name) : NULL;
}

/* Takes @node, which is NULL if there is no such thing. */
static gboolean
reply_if_found (const SandCall *call, SandNode *node, GError **error)
{
  if (node == NULL)
    return sand_set_status_error (error, SOUP_STATUS_NOT_FOUND,
                                  g_strdup (_ ("There is no such thing here.")));

  sand_reply_json (call->message, SOUP_STATUS_OK, node);
  return TRUE;
}

static gboolean
call_piece (const SandCall *call, GError **error)
{
  return reply_if_found (
    call, sand_page_describe_piece (sand_link_get_view (call->link), get_parameter (call, "id")), error);
}

static gboolean
call_step (const SandCall *call, GError **error)
{
  SandView *view = sand_link_get_view (call->link);
  const char *text = get_parameter (call, "number");
  guint64 number;
  SandStep *step = text != NULL && g_ascii_string_to_unsigned (text, 10, 1, G_MAXUINT, &number, NULL)
                     ? sand_history_get_step (sand_game_get_history (sand_view_get_game (view)), number - 1)
                     : NULL;

  return reply_if_found (call, step != NULL ? sand_json_from_step (view, step) : NULL, error);
}

static gboolean
call_sheet (const SandCall *call, GError **error)
{
  return reply_if_found (call, sand_page_describe_sheet (sand_link_get_view (call->link)), error);
}

static gboolean
call_reports (const SandCall *call, GError **error)
{
  return reply_if_found (call, sand_page_describe_reports (sand_link_get_view (call->link)), error);
}

static const Route routes[] = {
  { "/api/events", sand_call_events, FOR_ALL, NULL },
  { "/api/state", sand_call_state, FOR_ALL, NULL },
  { "/api/piece", call_piece, FOR_ALL, NULL },
  { "/api/step", call_step, FOR_ALL, NULL },
  { "/api/sheet", call_sheet, FOR_ALL, NULL },
  { "/api/reports", call_reports, FOR_ALL, NULL },
  { "/api/map", sand_call_map, FOR_ALL, NULL },
  { "/api/preview", sand_call_preview, FOR_ALL, SAND_REQUEST_KEYS },
  /* A key that has been seen gets its reply, whatever has become of its link. */
  { "/api/do", sand_call_do, FOR_ALL, SAND_REQUEST_KEYS " phase" },
  { "/api/answer", sand_call_answer, FOR_THOSE_WHO_ACT, "key request about value" },
  { "/api/withdraw", sand_call_withdraw, FOR_ALL, "key" },
  { "/api/done", sand_call_done, FOR_THOSE_WHO_ACT, "key done" },
  { "/api/allow", sand_call_allow, FOR_UMPIRE, "key request about arguments" },
  { "/api/refuse", sand_call_refuse, FOR_UMPIRE, "key request about reason" },
  { "/api/undo", sand_call_undo, FOR_UMPIRE, "key step" },
  { "/api/mode", sand_call_mode, FOR_UMPIRE, "key seat mode" },
};

static gboolean
check_method (SoupServerMessage *message, const char *method, GError **error)
{
  if (g_str_equal (soup_server_message_get_method (message), method))
    return TRUE;

  soup_message_headers_replace (soup_server_message_get_response_headers (message), "Allow", method);
  return sand_set_status_error (error, SOUP_STATUS_METHOD_NOT_ALLOWED,
                                sand_format (N_ ("This call is made with {method}."), method));
}

static gboolean
check_caller (const Route *route, SandLink *link, GError **error)
{
  if (route->callers == FOR_UMPIRE && !sand_link_is_umpires (link))
    return sand_set_status_error (error, SOUP_STATUS_FORBIDDEN,
                                  g_strdup (_ ("Only the umpire can do that.")));

  return route->callers != FOR_THOSE_WHO_ACT || sand_link_check_may_act (link, error);
}

/* A link outlasts its game, but what was asked in one is never done in the next. */
static gboolean
check_game (const SandCall *call, GError **error)
{
  const char *name =
    soup_message_headers_get_one (soup_server_message_get_request_headers (call->message), "Sandtable-Game");

  return name == NULL || g_str_equal (name, call->server->game_name)
         || sand_set_status_error (error, SOUP_STATUS_GONE, g_strdup (_ ("That was for another game.")));
}

static gboolean
follow (const Route *route, SandCall call, GError **error)
{
  GByteArray *sent = sand_listener_get_body (call.message);
  g_autoptr (SandNode) body = NULL;

  if (!check_method (call.message, route->keys != NULL ? "POST" : "GET", error) || !check_game (&call, error)
      || !check_caller (route, call.link, error))
    return FALSE;

  if (route->keys != NULL)
    call.body = body = sand_call_body_read ((const char *) sent->data, sent->len, route->keys, error);
  return (route->keys == NULL || body != NULL) && route->run (&call, error);
}

/* "" if it has none. */
static const char *
get_token (SoupServerMessage *message)
{
  const char *header =
    soup_message_headers_get_one (soup_server_message_get_request_headers (message), "Authorization");

  return header != NULL && g_ascii_strncasecmp (header, "Bearer ", strlen ("Bearer ")) == 0
           ? header + strlen ("Bearer ")
           : "";
}

static gboolean
admit_stranger (SandServer *self, SoupServerMessage *message)
{
  const char *address = soup_server_message_get_remote_host (message);

  if (g_hash_table_size (self->strangers) > MOST_STRANGERS)
    g_hash_table_remove_all (self->strangers);
  if (!g_hash_table_contains (self->strangers, address))
    g_hash_table_insert (self->strangers, g_strdup (address), g_new0 (SandRate, 1));
  return sand_rate_take (g_hash_table_lookup (self->strangers, address), STRANGERS_BURST, STRANGERS_RATE);
}

static gboolean
dispatch (SandCall call, const char *path, GError **error)
{
  if (call.link != NULL ? !sand_rate_take (&call.link->calls, LINKS_BURST, LINKS_RATE)
                        : !admit_stranger (call.server, call.message))
    return sand_set_status_error (error, SAND_STATUS_TOO_MANY_REQUESTS,
                                  g_strdup (_ ("This is too much at once. Wait a moment.")));

  if (!g_str_has_prefix (path, "/api/"))
    return check_method (call.message, "GET", error)
           && (sand_reply_page_file (call.message, path) || reply_if_found (&call, NULL, error));
  if (call.link == NULL && sand_server_is_unseated (call.server, get_token (call.message)))
    return sand_set_status_error (error, SOUP_STATUS_GONE, g_strdup (_ ("You have no seat in this game.")));
  if (call.link == NULL)
    return sand_set_status_error (error, SOUP_STATUS_UNAUTHORIZED,
                                  g_strdup (_ ("This link does not work. Ask the umpire for your code.")));

  sand_listener_trust (call.message, FALSE);
  for (gsize i = 0; i < G_N_ELEMENTS (routes); i++)
    if (g_str_equal (path, routes[i].path))
      return follow (&routes[i], call, error);

  return reply_if_found (&call, NULL, error);
}

static gint64
get_processor_time (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000;
}

void
sand_server_handle (SoupServerMessage *message, const char *path, GHashTable *query, gpointer server)
{
  SandLink *link = sand_server_find_link (server, get_token (message));
  gint64 began = get_processor_time ();
  g_autoptr (GError) error = NULL;

  sand_server_note_reached (server);
  if (!dispatch ((SandCall){ server, link, message, query, NULL }, path, &error))
    sand_reply_error (message, error);

  /* So that the heaviest calls, too, leave the umpire half of his time. */
  if (link != NULL)
    link->calls.free_at += 2 * (get_processor_time () - began);
}

gboolean
sand_call_acknowledge (const SandCall *call)
{
  sand_reply_json (call->message, SOUP_STATUS_OK, sand_node_new_mapping ());
  sand_server_reply_once_saved (call->server, call->message);
  return TRUE;
}
