/* Takes connections on one address, and hands on the requests that are small enough and meant for it. A
 * client that is slow or silent is dropped in time, or sooner if its place is needed.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-reply.h"

typedef struct _SandListener SandListener;

/* It must give the message a reply, or hold it. */
typedef void (*SandListenerFunc) (SoupServerMessage *message,
                                  const char *path,
                                  GHashTable *query,
                                  gpointer data);

SandListener *
sand_listener_new (GInetAddress *address, guint16 port, SandListenerFunc func, gpointer data, GError **error);
/* Drops every connection. */
void sand_listener_free (SandListener *self);
guint16 sand_listener_get_port (SandListener *self);

/* Borrows all that was sent with @message. */
GByteArray *sand_listener_get_body (SoupServerMessage *message);
/* The socket that @message came by. */
GSocket *sand_listener_get_socket (SoupServerMessage *message);
/* Its sender has shown a token, so his connection is given longer, or with @for_good, has no limit. */
void sand_listener_trust (SoupServerMessage *message, gboolean for_good);
