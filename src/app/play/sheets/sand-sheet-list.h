/* The lines of an action's sheet, of which one unit's row is selected. "selected" follows a change of that.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-sheet-model.h"

#define SAND_TYPE_SHEET_LIST (sand_sheet_list_get_type ())
G_DECLARE_FINAL_TYPE (SandSheetList, sand_sheet_list, SAND, SHEET_LIST, GtkBox)

/* @model may be NULL. */
void sand_sheet_list_set_model (SandSheetList *self, SandSheetModel *model);
/* Brings the model up to date and shows it. If the selected row has gone, the next that is open is selected.
 */
void sand_sheet_list_update (SandSheetList *self);
/* Shows what has been typed in one row. */
void sand_sheet_list_update_row (SandSheetList *self, SandSheetRow *row);

/* NULL when there are no rows. */
SandSheetRow *sand_sheet_list_get_selected (SandSheetList *self);
/* FALSE if it is not listed. */
gboolean sand_sheet_list_select (SandSheetList *self, SandSheetRow *row);
/* Goes up or down, for a @way of -1 or 1, by one row or to the first row of a seat. */
void sand_sheet_list_move (SandSheetList *self, int way);
void sand_sheet_list_move_to_seat (SandSheetList *self, int way);
/* Goes down, and round from the top, to a row that has not been taken, if there is one. */
void sand_sheet_list_move_to_open (SandSheetList *self);
