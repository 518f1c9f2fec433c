/* What has been typed in the rows of the actions' sheets, and no step has taken. It is good for one turn.
 *
 * The "changed" signal follows each change.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-engine.h"

#define SAND_TYPE_SHEET_TEXTS (sand_sheet_texts_get_type ())
G_DECLARE_FINAL_TYPE (SandSheetTexts, sand_sheet_texts, SAND, SHEET_TEXTS, GObject)

SandSheetTexts *sand_sheet_texts_new (void);
/* "" if there is nothing. */
const char *sand_sheet_texts_get (SandSheetTexts *self, const SandAction *action, SandPiece *piece);
void
sand_sheet_texts_set (SandSheetTexts *self, const SandAction *action, SandPiece *piece, const char *text);

/* A new mapping of them all, or NULL if there are none; and the reverse, which takes NULL too. */
SandNode *sand_sheet_texts_to_node (SandSheetTexts *self);
void sand_sheet_texts_read (SandSheetTexts *self, const SandNode *node);
