/* One group of cards on the start page, under its heading. It makes cards only for the first so many.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-game-card.h"

#define SAND_TYPE_SHELF_SECTION (sand_shelf_section_get_type ())
G_DECLARE_FINAL_TYPE (SandShelfSection, sand_shelf_section, SAND, SHELF_SECTION, GtkBox)

SandShelfSection *sand_shelf_section_new (GListModel *items, SandGroup group);

/* Sorts the items out again, and shows at most @limit of those that match @typed. With none, it is hidden. */
void sand_shelf_section_update (SandShelfSection *self, const char *typed, guint limit);
/* How many match. */
guint sand_shelf_section_count (SandShelfSection *self);
/* NULL if it shows fewer. */
SandGameCard *sand_shelf_section_get_card (SandShelfSection *self, guint position);
/* Where the card of @item is, or G_MAXUINT. */
guint sand_shelf_section_find (SandShelfSection *self, SandShelfItem *item);
