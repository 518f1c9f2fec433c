/* A button for each action that suits the selection, or the game, and a menu for the occasional ones.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-session.h"

#define SAND_TYPE_OFFER_BAR (sand_offer_bar_get_type ())
G_DECLARE_FINAL_TYPE (SandOfferBar, sand_offer_bar, SAND, OFFER_BAR, GtkBox)

/* Call it again when the selection or the game changes. */
void sand_offer_bar_show (SandOfferBar *self, SandSession *session);

/* Has @button, which must not outlive the bar, open the menu. */
void sand_offer_bar_serve_menu (SandOfferBar *self, GtkMenuButton *button);

/* A GArray of SandOffer, without those that the window does in its own way: for the selection, or for the
 * game. */
GArray *sand_session_dup_offers (SandSession *session, gboolean for_selection);
