/* The playing cards that a piece holds, face up: one for each of its properties that is a card.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <gtk/gtk.h>

#include "sand-engine.h"

#define SAND_TYPE_HAND (sand_hand_get_type ())
G_DECLARE_FINAL_TYPE (SandHand, sand_hand, SAND, HAND, GtkBox)

/* It hides while there are none to show, as when @piece is NULL. */
void sand_hand_show (SandHand *self, SandView *view, SandPiece *piece);
