/* The game's log, latest first. A click on a step shows its working.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-session.h"

#define SAND_TYPE_HISTORY_PANEL (sand_history_panel_get_type ())
G_DECLARE_FINAL_TYPE (SandHistoryPanel, sand_history_panel, SAND, HISTORY_PANEL, GtkBox)

void sand_history_panel_attach (SandHistoryPanel *self, SandSession *session);
