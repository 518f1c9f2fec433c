/* An action's sheet, such as that for fire: a row for each unit that may take the action, and one box in
 * which to type what is called out. Each row taken is an ordinary step. It is visible only while it is open.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-session.h"

#define SAND_TYPE_UNIT_SHEET (sand_unit_sheet_get_type ())
G_DECLARE_FINAL_TYPE (SandUnitSheet, sand_unit_sheet, SAND, UNIT_SHEET, GtkBox)

void sand_unit_sheet_attach (SandUnitSheet *self, SandSession *session);
/* Opens the sheet that the phase calls for or, if one is open already, the next that has anyone on it. */
void sand_unit_sheet_open (SandUnitSheet *self);
/* Whatever has been typed in its rows is kept. */
void sand_unit_sheet_close (SandUnitSheet *self);
/* FALSE if it is not open. */
gboolean sand_unit_sheet_start_search (SandUnitSheet *self);
