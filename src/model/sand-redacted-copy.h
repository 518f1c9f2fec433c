/* A second game that holds only what one audience knows of the first, and has no way back to it. It is told
 * which entities have changed, and catches up with those alone.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-game.h"

typedef struct _SandRedactedCopy SandRedactedCopy;

/* It holds no reference to @source, and starts with no history. See sand-redaction.h for the rest. */
SandRedactedCopy *sand_redacted_copy_new (SandGame *source, SandAudience watchers, const char *seat);
void sand_redacted_copy_free (SandRedactedCopy *self);
gboolean sand_redacted_copy_is_for (SandRedactedCopy *self, SandAudience watchers, const char *seat);
/* As sand_redact_step(), for its audience. */
SandStep *sand_redacted_copy_redact_step (SandRedactedCopy *self, SandStep *step);

/* One of the source's entities has a new value, or has come or gone. */
void sand_redacted_copy_note_change (SandRedactedCopy *self, SandEntity *entity);
/* Makes the changes that follow from those, silently, and borrows the copy. */
SandGame *sand_redacted_copy_catch_up (SandRedactedCopy *self);
/* Catches up, and gives @step, which has none, every change made since they were last handed over. */
void sand_redacted_copy_hand_over_changes (SandRedactedCopy *self, SandStep *step);

/* Lists the source's steps in the copy's history. TRUE if that then reads differently. */
gboolean sand_redacted_copy_follow_history (SandRedactedCopy *self);
/* Has the copy send its own signals for a move of the source's history, unless nothing in it has changed. */
void sand_redacted_copy_announce (SandRedactedCopy *self, SandStep *step, SandMotion motion);

/* The one that @source keeps in step for @watchers, which lasts as long as it does. Changes are kept for the
 * next signal only while somebody holds it, so a game that sends no signals gathers none. */
SandRedactedCopy *sand_game_get_redacted_copy (SandGame *source, SandAudience watchers, const char *seat);
void sand_redacted_copy_hold (SandRedactedCopy *self);
void sand_redacted_copy_release (SandRedactedCopy *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandRedactedCopy, sand_redacted_copy_free)
