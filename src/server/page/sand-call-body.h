/* Reading what a phone has sent. None of it is trusted.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-engine.h"

#define SAND_MAX_BODY ((gsize) 64 * 1024)
/* Of the body of a "do" or a "preview". */
#define SAND_REQUEST_KEYS "key action arguments dice rolls force recall"

/* A JSON object whose keys are all among @allowed, which are separated by spaces, and whose values are of the
 * types that docs/phone-calls.md gives them. */
SandNode *sand_call_body_read (const char *text, gsize length, const char *allowed, GError **error);
/* NULL unless the body has this key, and it is not empty. */
const char *sand_call_body_require (SandNode *body, const char *key, GError **error);

/* The action that the body of a "do" or a "preview" names, and the request that it makes as the viewer's. */
const SandAction *sand_call_body_find_action (SandNode *body, SandView *view, GError **error);
SandRequest *sand_call_body_dup_request (SandNode *body, SandView *view, GError **error);
/* Gives @request the body's arguments. */
gboolean sand_call_body_give_arguments (SandNode *body, SandRequest *request, GError **error);
