/* Whatever is selected: its name and state, its actions, the one that is unfolded or the latest result, its
 * drawing, and its properties. With nothing selected it shows the game and the briefings.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-session.h"

#define SAND_TYPE_INSPECTOR (sand_inspector_get_type ())
G_DECLARE_FINAL_TYPE (SandInspector, sand_inspector, SAND, INSPECTOR, AdwBin)

void sand_inspector_attach (SandInspector *self, SandSession *session);
/* Confirms the action that is unfolded. */
void sand_inspector_confirm (SandInspector *self);
void sand_inspector_show_briefings (SandInspector *self);
/* For an umpire who is working down a sheet: each result comes after the sheet's own, with no rules' numbers.
 */
void sand_inspector_set_brief (SandInspector *self, gboolean brief);
