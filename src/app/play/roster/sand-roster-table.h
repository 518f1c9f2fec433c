/* The roster as a sortable table, for when the map is hidden.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-roster-model.h"

#define SAND_TYPE_ROSTER_TABLE (sand_roster_table_get_type ())
G_DECLARE_FINAL_TYPE (SandRosterTable, sand_roster_table, SAND, ROSTER_TABLE, AdwBin)

GtkWidget *sand_roster_table_new (SandSession *session);
SandRosterModel *sand_roster_table_get_model (SandRosterTable *self);
