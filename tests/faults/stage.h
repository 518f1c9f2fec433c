/* The whole application, inside the test's own process. It must be run by tests/app/headless.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-test.h"
#include "sand-window.h"

/* Starts the application in place of test_init(), and gives its window, which cannot be closed. */
SandWindow *stage_init (int *argc, char ***argv);

/* Runs the main loop until it is idle and @window has drawn a frame. */
void stage_settle (gpointer window);
/* Each waits until its page is showing. */
void stage_play (SandWindow *window, const char *source);
void stage_edit (SandWindow *window, const char *source);
void stage_leave (SandWindow *window);

/* The first widget of @type that is showing within @widget, or NULL. */
GtkWidget *stage_find (gpointer widget, GType type);
