/* The strength that each piece has lost in a game, for the report's tables by seat and by unit.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-paper-content.h"

typedef struct _SandLossRecord SandLossRecord;

/* Borrows a replay's view. */
SandLossRecord *sand_loss_record_new (SandView *view);
void sand_loss_record_free (SandLossRecord *self);

/* @piece, which has a side, has gone from one strength to the other. A gain makes up for no loss. */
void sand_loss_record_note (SandLossRecord *self, SandPiece *piece, int before, int after);

/* Each adds a table, if anything was lost. */
void sand_loss_record_add_seats (SandLossRecord *self, SandPaperContent *paper);
void sand_loss_record_add_units (SandLossRecord *self, SandPaperContent *paper);
