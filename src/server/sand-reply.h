/* Replying to a phone. Each message is answered in the language that is being spoken.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <libsoup/soup.h>

#include "sand-node.h"

/* An error of this domain has an HTTP status as its code. */
#define SAND_STATUS_ERROR (sand_status_error_quark ())
#define SAND_STATUS_TOO_MANY_REQUESTS 429

GQuark sand_status_error_quark (void);
/* Takes @sentence. Returns FALSE. */
gboolean sand_set_status_error (GError **error, guint status, char *sentence);

/* Gives the status, and the headers that every reply has. */
void sand_reply_begin (SoupServerMessage *message, guint status, const char *content_type);
void sand_reply_bytes (SoupServerMessage *message, guint status, const char *content_type, GBytes *body);
/* Each takes its last argument. */
void sand_reply_json_text (SoupServerMessage *message, guint status, char *json);
void sand_reply_json (SoupServerMessage *message, guint status, SandNode *node);
void sand_reply_refusal (SoupServerMessage *message, guint status, const char *sentence);
void sand_reply_error (SoupServerMessage *message, const GError *error);

/* Keeps the reply back, and adds a reference to @held. The second lets all of those go, and empties it. */
void sand_reply_hold (SoupServerMessage *message, GPtrArray *held);
void sand_replies_release (GPtrArray *held);
/* Whether there is still somebody to reply to. */
gboolean sand_reply_is_wanted (SoupServerMessage *message);
