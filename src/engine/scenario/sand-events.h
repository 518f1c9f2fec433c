/* A scenario's events.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-rules.h"

void sand_events_define (SandRules *rules);
/* Stores what an event’s "set" gives, as changes in @step. */
void sand_events_apply_settings (SandStep *step, SandGame *game, SandNode *settings, SandProblems *problems);

/* The events that have yet to happen and that bring pieces, each a borrowed SandValue. */
GPtrArray *sand_events_dup_bringing (SandGame *game);
char *sand_event_describe_cue (SandGame *game, const SandValue *event);
