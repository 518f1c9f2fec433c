/* The command palette: a popover that finds any action, command or piece by a few letters of its name.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-desk.h"

#define SAND_TYPE_PALETTE (sand_palette_get_type ())
G_DECLARE_FINAL_TYPE (SandPalette, sand_palette, SAND, PALETTE, GtkPopover)

/* The items of @commands are offered besides the game's actions. */
void sand_palette_attach (SandPalette *self, SandDesk *desk, GMenuModel *commands);
