/* What a window shows while work goes on off the main thread: nothing at first, and then a spinner and a
 * sentence. It may outlast the window, so it also serves as the data of an asynchronous call.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

typedef struct _SandWait SandWait;

/* @sentence is translated already. */
SandWait *sand_wait_begin (AdwToastOverlay *toasts, const char *sentence);
/* Frees it. Returns the window, or NULL if that has been closed meanwhile. */
gpointer sand_wait_end (SandWait *self);
