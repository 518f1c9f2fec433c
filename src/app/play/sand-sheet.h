/* An army's sheet: a row for every roll, any of which can be typed; and once it is taken, the exceptions to
 * read out. It is visible only while it has one or the other to show.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-desk.h"

#define SAND_TYPE_SHEET (sand_sheet_get_type ())
G_DECLARE_FINAL_TYPE (SandSheet, sand_sheet, SAND, SHEET, GtkBox)

void sand_sheet_attach (SandSheet *self, SandDesk *desk);
/* Takes what has been typed or, if there is nothing, rolls the rest. */
void sand_sheet_confirm (SandSheet *self);
/* Puts the exceptions away. */
void sand_sheet_dismiss (SandSheet *self);

/* FALSE, having put any exceptions away, if there are no rolls to search. */
gboolean sand_sheet_start_search (SandSheet *self);
