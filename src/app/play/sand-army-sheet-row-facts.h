/* The facts of one unit on an army's sheet, such as its advantages in a rally. They are the fields of the
 * action's argument "rows", a list with a record for each "piece" that the umpire has corrected.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-pending-action.h"

#define SAND_TYPE_ARMY_SHEET_ROW_FACTS (sand_army_sheet_row_facts_get_type ())
G_DECLARE_FINAL_TYPE (SandArmySheetRowFacts, sand_army_sheet_row_facts, SAND, ARMY_SHEET_ROW_FACTS, GtkBox)

/* It hides if either is NULL, or if the action has no such facts. */
void
sand_army_sheet_row_facts_show (SandArmySheetRowFacts *self, SandPendingAction *pending, SandPiece *piece);
