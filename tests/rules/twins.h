/* Comparing all that two games tell one audience.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-test.h"

/* A command as the viewer would make it, or NULL. */
SandRequest *twins_request (SandView *view, const char *command, GError **error);
/* What the viewer is told when he asks for a command's preview and odds. */
char *twins_ask (SandView *view, const char *command);
/* The text of every sheet of one kind of paper. */
char *twins_read_paper (SandView *view, const char *kind);

/* The JSON, the prompt, the reports and how each piece looks. */
char *twins_tell_state (SandView *view);
void twins_assert_states_alike (SandGame *a, SandGame *b, const char *audience);
/* Those, and the offers, previews, errors, odds, paper, map and replay too. */
void twins_assert_alike (SandGame *a, SandGame *b, const char *audience);
void twins_assert_different (SandGame *a, SandGame *b);

#define do_both(a, b, ...) (test_do (a, __VA_ARGS__), test_do (b, __VA_ARGS__))
