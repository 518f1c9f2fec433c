/* The command palette: a popover that finds any action, command or piece by a few letters of its name.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-session.h"

#define SAND_TYPE_COMMAND_PALETTE (sand_command_palette_get_type ())
G_DECLARE_FINAL_TYPE (SandCommandPalette, sand_command_palette, SAND, COMMAND_PALETTE, GtkPopover)

/* The items of @commands are offered besides the game's actions. */
void sand_command_palette_attach (SandCommandPalette *self, SandSession *session, GMenuModel *commands);
