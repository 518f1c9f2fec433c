/* Replying to a phone.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-reply.h"

#include "sand-page-json.h"

#define WORTH_COMPRESSING 1024
#define WANTED "sand-reply-wanted"

static const char *const standing_headers[][2] = {
  { "Content-Security-Policy",
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob: data:; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'" },
  { "X-Content-Type-Options", "nosniff" },
  { "Referrer-Policy", "no-referrer" },
  { "Cross-Origin-Resource-Policy", "same-origin" },
  { "Cache-Control", "no-store" },
};

G_DEFINE_QUARK (sand - status - error - quark, sand_status_error)

gboolean
sand_set_status_error (GError **error, guint status, char *sentence)
{
  g_set_error_literal (error, SAND_STATUS_ERROR, (int) status, sentence);
  g_free (sentence);
  return FALSE;
}

void
sand_reply_begin (SoupServerMessage *message, guint status, const char *content_type)
{
  SoupMessageHeaders *headers = soup_server_message_get_response_headers (message);

  soup_server_message_set_status (message, status,
                                  status == SAND_STATUS_TOO_MANY_REQUESTS ? "Too Many Requests" : NULL);
  soup_message_body_truncate (soup_server_message_get_response_body (message));
  soup_message_headers_remove (headers, "Content-Encoding");
  soup_message_headers_replace (headers, "Content-Type", content_type);
  for (gsize i = 0; i < G_N_ELEMENTS (standing_headers); i++)
    soup_message_headers_replace (headers, standing_headers[i][0], standing_headers[i][1]);

  if (status == SOUP_STATUS_UNAUTHORIZED)
    soup_message_headers_replace (headers, "WWW-Authenticate", "Bearer");
  if (status == SAND_STATUS_TOO_MANY_REQUESTS || status == SOUP_STATUS_SERVICE_UNAVAILABLE)
    soup_message_headers_replace (headers, "Retry-After", "1");
}

static GBytes *
compress (GBytes *plain)
{
  g_autoptr (GZlibCompressor) compressor = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, 3);
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
  g_autoptr (GOutputStream) stream = g_converter_output_stream_new (memory, G_CONVERTER (compressor));

  g_output_stream_write_all (stream, g_bytes_get_data (plain, NULL), g_bytes_get_size (plain), NULL, NULL,
                             NULL);
  g_output_stream_close (stream, NULL, NULL);
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (memory));
}

void
sand_reply_bytes (SoupServerMessage *message, guint status, const char *content_type, GBytes *body)
{
  gboolean compresses =
    g_bytes_get_size (body) > WORTH_COMPRESSING && !g_str_equal (content_type, "image/jpeg")
    && soup_message_headers_header_contains (soup_server_message_get_request_headers (message),
                                             "Accept-Encoding", "gzip");
  g_autoptr (GBytes) sent = compresses ? compress (body) : g_bytes_ref (body);

  sand_reply_begin (message, status, content_type);
  if (compresses)
    soup_message_headers_replace (soup_server_message_get_response_headers (message), "Content-Encoding",
                                  "gzip");
  soup_message_body_append_bytes (soup_server_message_get_response_body (message), sent);
}

void
sand_reply_json_text (SoupServerMessage *message, guint status, char *json)
{
  g_autoptr (GBytes) body = g_bytes_new_take (json, strlen (json));

  sand_reply_bytes (message, status, "application/json; charset=utf-8", body);
}

void
sand_reply_json (SoupServerMessage *message, guint status, SandNode *node)
{
  sand_reply_json_text (message, status, sand_node_dup_json (node));
  sand_node_unref (node);
}

void
sand_reply_refusal (SoupServerMessage *message, guint status, const char *sentence)
{
  SandNode *node = sand_node_new_mapping ();

  sand_put_text (node, "error", sentence);
  sand_reply_json (message, status, node);
}

void
sand_reply_error (SoupServerMessage *message, const GError *error)
{
  guint status = error->domain == SAND_STATUS_ERROR                          ? (guint) error->code
                 : g_error_matches (error, SAND_ERROR, SAND_ERROR_FORBIDDEN) ? SOUP_STATUS_FORBIDDEN
                 : g_error_matches (error, SAND_ERROR, SAND_ERROR_OBJECTION) ? SOUP_STATUS_CONFLICT
                                                                             : SOUP_STATUS_BAD_REQUEST;

  sand_reply_refusal (message, status, error->message);
}

static void
on_gone (SoupServerMessage *message)
{
  g_object_set_data (G_OBJECT (message), WANTED, NULL);
}

void
sand_reply_hold (SoupServerMessage *message, GPtrArray *held)
{
  g_object_set_data (G_OBJECT (message), WANTED, message);
  g_signal_connect (message, "finished", G_CALLBACK (on_gone), NULL);
  g_signal_connect (message, "disconnected", G_CALLBACK (on_gone), NULL);
  soup_server_message_pause (message);
  g_ptr_array_add (held, g_object_ref (message));
}

gboolean
sand_reply_is_wanted (SoupServerMessage *message)
{
  return g_object_get_data (G_OBJECT (message), WANTED) != NULL;
}

void
sand_replies_release (GPtrArray *held)
{
  for (guint i = 0; i < held->len; i++)
    if (sand_reply_is_wanted (held->pdata[i]))
      soup_server_message_unpause (held->pdata[i]);

  g_ptr_array_set_size (held, 0);
}
