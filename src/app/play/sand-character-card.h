/* The card of a piece that has traits, a statement or a history. It hides itself for any other.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-model.h"

#define SAND_TYPE_CHARACTER_CARD (sand_character_card_get_type ())
G_DECLARE_FINAL_TYPE (SandCharacterCard, sand_character_card, SAND, CHARACTER_CARD, GtkBox)

/* @piece may be NULL. */
void sand_character_card_show (SandCharacterCard *self, SandView *view, SandPiece *piece);
