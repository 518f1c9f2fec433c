/* Working the window from inside the program.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-test.h"
#include "sand-window.h"

#define wait_until(condition)                                                                                \
  while (!(condition))                                                                                       \
  g_main_context_iteration (NULL, TRUE)

/* test_init(), and the toolkit. */
void test_init_window (int *argc, char ***argv);

/* A window that shows a new game of a scenario, given by name or as text. */
SandWindow *test_window_new (const char *scenario);
SandSession *test_get_session (SandWindow *window);
SandGame *test_get_game (SandWindow *window);
/* Activates one of the page's actions, with a string if @target is not NULL. */
void test_command (SandWindow *window, const char *action, const char *target);

/* The first widget of a type that is in sight, the row for a property, and a label's or button's text. */
gpointer test_find (gpointer widget, GType type);
gpointer test_find_row (gpointer widget, const char *property);
gpointer test_find_text (gpointer widget, const char *text);

/* Focuses the text within @widget and replaces it, without pressing Enter. */
void test_type (gpointer widget, const char *text);
/* Types a result for the dice that are asked for, and presses Enter. */
void test_enter_dice (SandWindow *window, const char *result);
