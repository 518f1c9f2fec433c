/* One line of an action's sheet: a unit's row, a seat's name, or the columns' titles. Its size does not
 * depend on its text, so typing lays nothing out afresh.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-sheet-row.h"

#define SAND_TYPE_SHEET_CELLS (sand_sheet_cells_get_type ())
G_DECLARE_FINAL_TYPE (SandSheetCells, sand_sheet_cells, SAND, SHEET_CELLS, GtkWidget)

/* @item is a SandSheetRow, a GtkStringObject or NULL. Call it again when a row has changed. Nothing is worked
 * out until it is in sight. */
void sand_sheet_cells_show (SandSheetCells *self, gpointer item);
void sand_sheet_cells_show_titles (SandSheetCells *self, const SandAction *action);
