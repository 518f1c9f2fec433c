/* A request as a phone shows it: its form, working, next roll and odds. See docs/phone-calls.md.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-engine.h"

/* Each takes a request that was made on the view's own game, and gives a new tree. */

/* With @proposes, it would go to the umpire whatever the rules say. */
SandNode *sand_page_describe_form (SandView *view, SandRequest *request, gboolean proposes);
SandNode *sand_page_describe_field (SandView *view, SandRequest *request, const SandArgument *argument);
/* Those that have been given. */
SandNode *sand_page_describe_arguments (SandRequest *request);
/* "Fire: 112 3rd Sepoys → 204 Rifles", and with @facts, the others that have been given. */
char *sand_page_dup_title (SandRequest *request, gboolean facts);

/* A list of @lines, each a const SandLine. */
SandNode *sand_page_describe_lines (GPtrArray *lines);
/* One that has no result yet. */
SandNode *sand_page_describe_roll (const SandRoll *roll, gboolean is_readers);
