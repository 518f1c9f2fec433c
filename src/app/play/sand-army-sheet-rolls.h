/* The rows of an army's sheet, one of which is selected. "selected" follows any change of that. One that is
 * made with the pointer comes between "pressed" and "clicked".
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-pending-action.h"

#define SAND_TYPE_ARMY_SHEET_ROLLS (sand_army_sheet_rolls_get_type ())
G_DECLARE_FINAL_TYPE (SandArmySheetRolls, sand_army_sheet_rolls, SAND, ARMY_SHEET_ROLLS, AdwBin)

/* Lists the rolls of @pending, which may be NULL, for the pieces that match @search. Call it after each
 * change to the pending action, since the rolls are borrowed from its verdict. */
void sand_army_sheet_rolls_show (SandArmySheetRolls *self, SandPendingAction *pending, const char *search);
/* Counts them all, whatever is being searched for. */
void sand_army_sheet_rolls_count (SandArmySheetRolls *self, guint *n_rolls, guint *n_typed);
const SandRoll *sand_army_sheet_rolls_get_selected (SandArmySheetRolls *self);
void sand_army_sheet_rolls_move (SandArmySheetRolls *self, int rows);
void sand_army_sheet_rolls_select (SandArmySheetRolls *self, const char *key);
