/* The rows of an army's sheet, one of which is selected. "selected" follows any change of that. One that is
 * made with the pointer comes between "pressed" and "clicked".
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-draft.h"

#define SAND_TYPE_SHEET_ROLLS (sand_sheet_rolls_get_type ())
G_DECLARE_FINAL_TYPE (SandSheetRolls, sand_sheet_rolls, SAND, SHEET_ROLLS, AdwBin)

/* Lists the rolls of @draft, which may be NULL, for the pieces that match @search. Call it after each change
 * to the draft, since the rolls are borrowed from its verdict. */
void sand_sheet_rolls_show (SandSheetRolls *self, SandDraft *draft, const char *search);
/* Counts them all, whatever is being searched for. */
void sand_sheet_rolls_count (SandSheetRolls *self, guint *n_rolls, guint *n_typed);
const SandRoll *sand_sheet_rolls_get_selected (SandSheetRolls *self);
void sand_sheet_rolls_move (SandSheetRolls *self, int rows);
void sand_sheet_rolls_select (SandSheetRolls *self, const char *key);
