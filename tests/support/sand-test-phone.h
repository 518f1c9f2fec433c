/* Calling a server of this process as a phone would, on loopback, while the main loop runs.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-page-json.h"
#include "sand-server.h"

/* A server that is running. */
SandServer *test_serve (SandSave *save);

/* Sends a request for @path, which is a POST if there is a @body, and gives its connection. @headers may be
 * "". */
GSocket *test_phone_send (SandLink *link, const char *path, const char *headers, const char *body);
/* All that is sent in reply, headers included. */
GString *test_phone_fetch (SandLink *link, const char *path, const char *headers, const char *body);
/* Gives the status of a call under /api/, trying again if it is too soon. @reply may be NULL. */
guint test_phone_call (SandLink *link, const char *call, const char *body, SandNode **reply);
/* One part of the link's page. */
SandNode *test_phone_dup_part (SandLink *link, const char *part);
