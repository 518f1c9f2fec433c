/* A game told turn by turn: the map, the news and the losses of each.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-paper-content.h"

typedef struct _SandTurnRecord SandTurnRecord;

/* Borrows @replay, and takes it back to its start. */
SandTurnRecord *sand_turn_record_new (SandReplay *replay);
void sand_turn_record_free (SandTurnRecord *self);

/* Takes the replay through its step at @index. Every step must be taken, in order. */
void sand_turn_record_take_step (SandTurnRecord *self, guint index);
void sand_turn_record_add_story (SandTurnRecord *self, SandPaperContent *paper);
/* A chart, and tables by seat and by unit, if there were any. */
void sand_turn_record_add_losses (SandTurnRecord *self, SandPaperContent *paper);
void sand_turn_record_add_turns (SandTurnRecord *self, SandPaperContent *paper);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandTurnRecord, sand_turn_record_free)
