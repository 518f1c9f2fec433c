/* The drawing of a train's, a boat's or a building's damage, whose boxes can be clicked. It hides itself
 * for any other piece. The same values are in the inspector's rows, for the keyboard.
 *
 * Its "ticked" signal carries a piece, the name of a property and the number that it should become.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-model.h"

#define SAND_TYPE_DAMAGE_PANEL (sand_damage_panel_get_type ())
G_DECLARE_FINAL_TYPE (SandDamagePanel, sand_damage_panel, SAND, DAMAGE_PANEL, GtkWidget)

/* Call it again after each step. @piece may be NULL. */
/* Returns whether @piece has a drawing. */
gboolean sand_damage_panel_show (SandDamagePanel *self, SandView *view, SandPiece *piece);
