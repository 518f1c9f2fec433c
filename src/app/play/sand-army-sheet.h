/* An army's sheet: a row for every roll, any of which can be typed; and once it is taken, the exceptions to
 * read out. It is visible only while it has one or the other to show.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-session.h"

#define SAND_TYPE_ARMY_SHEET (sand_army_sheet_get_type ())
G_DECLARE_FINAL_TYPE (SandArmySheet, sand_army_sheet, SAND, ARMY_SHEET, GtkBox)

void sand_army_sheet_attach (SandArmySheet *self, SandSession *session);
/* Takes what has been typed or, if there is nothing, rolls the rest. */
void sand_army_sheet_confirm (SandArmySheet *self);
/* Puts the exceptions away. */
void sand_army_sheet_dismiss (SandArmySheet *self);

/* FALSE, having put any exceptions away, if there are no rolls to search. */
gboolean sand_army_sheet_start_search (SandArmySheet *self);
