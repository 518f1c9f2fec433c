/* Every piece by side and formation, with a search and filters. It can widen into a sortable table.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-session.h"

#define SAND_TYPE_ROSTER (sand_roster_get_type ())
G_DECLARE_FINAL_TYPE (SandRoster, sand_roster, SAND, ROSTER, GtkBox)

void sand_roster_attach (SandRoster *self, SandSession *session);
void sand_roster_set_wide (SandRoster *self, gboolean wide);
void sand_roster_start_search (SandRoster *self);
