/* Where the result of real dice is typed, under a line that says what to throw. The "entered" signal comes
 * when Enter has given the pending action a result. With nothing typed, Enter activates "form.confirm".
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-pending-action.h"

#define SAND_TYPE_DICE_ENTRY (sand_dice_entry_get_type ())
G_DECLARE_FINAL_TYPE (SandDiceEntry, sand_dice_entry, SAND, DICE_ENTRY, GtkBox)

/* Asks for one of @pending's rolls, or with NULL, hides. */
void sand_dice_entry_ask (SandDiceEntry *self, SandPendingAction *pending, const SandRoll *roll);
/* Gives the pending action whatever has been typed, with no signal. FALSE if that would not do. */
gboolean sand_dice_entry_hand_in (SandDiceEntry *self);
/* The same, as Enter does it. FALSE if there was something, even if it would not do. */
gboolean sand_dice_entry_flush (SandDiceEntry *self);
