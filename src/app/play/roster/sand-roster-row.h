/* One row of the roster: a piece with its state at a glance, or a heading that folds.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-roster-model.h"

#define SAND_TYPE_ROSTER_ROW (sand_roster_row_get_type ())
G_DECLARE_FINAL_TYPE (SandRosterRow, sand_roster_row, SAND, ROSTER_ROW, GtkBox)

GtkWidget *sand_roster_row_new (SandSession *session, SandRosterModel *model);
/* @item is a SandPiece, a SandRosterHeading or NULL. */
void sand_roster_row_show (SandRosterRow *self, gpointer item);

/* "18/21", or "" for a piece with no strength to show. */
char *sand_look_dup_strength (const SandLook *look);
/* All that is out of the ordinary, the most pressing first: "3 hits", "Charging", "Move 11″", "Hidden". */
GStrv sand_look_dup_states (const SandLook *look);
