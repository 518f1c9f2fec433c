/* One phone's stream of events. It never waits for the phone, and ends if that falls too far behind.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-reply.h"

typedef struct _SandEventStream SandEventStream;

/* Comes from the main loop, and must free @stream. */
typedef void (*SandEventStreamEnded) (SandEventStream *stream, gpointer data);

SandEventStream *
sand_event_stream_new (SoupServerMessage *message, SandEventStreamEnded ended, gpointer data);
/* Drops the connection. */
void sand_event_stream_free (SandEventStream *self);

/* The bytes of an event that holds @json, or with NULL, of a sign of life. */
GBytes *sand_event_new (const char *json);
void sand_event_stream_send (SandEventStream *self, GBytes *event);
