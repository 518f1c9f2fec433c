/* Activation by playing cards (B1 to B3). The game that uses it says what happens when the pack runs out.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-troops.h"

/* Adds the pack, the sides' suits and the house rules, and lets the troops and vehicles be activated. */
void sand_add_activation (SandRules *rules);

/* Adds "draw" and "pass", for a game that turns cards throughout. Any other makes its own from these. */
void sand_add_card_actions (SandRules *rules);
void sand_check_draw (SandResolution *r, SandPiece *piece);
void sand_draw (SandResolution *r);
void sand_check_pass (SandResolution *r, SandPiece *piece);
void sand_pass (SandResolution *r);
/* For "next": gives up what is left of the card showing, or if nothing is, turns another. */
void sand_pass_or_draw (SandResolution *r);

/* Puts every card back. */
void sand_gather_pack (SandResolution *r);
/* Whether the turned card can still activate something, and whether the last card has been played out. */
gboolean sand_card_is_live (SandGame *game);
gboolean sand_pack_is_spent (SandGame *game);

/* The piece whose activation it takes for this one to act: sand_get_actor(), or the vehicle that it arms. */
SandPiece *sand_get_activated (SandPiece *piece);
/* Objects unless the turned card can activate @piece. */
void sand_check_activation (SandResolution *r, SandPiece *piece);
void sand_activate (SandResolution *r, SandPiece *piece);
/* Bars a piece from acting again on this card, and spends nothing. */
void sand_mark_activated (SandResolution *r, SandPiece *piece);
/* Whether it was activated by the card now showing, and whether it must wait for another. */
gboolean sand_was_activated (SandPiece *piece);
gboolean sand_must_wait (SandPiece *piece);

/* Fills in the card, who is up, and the buttons. */
void sand_prompt_for_cards (SandGame *game, SandPrompt *prompt);
/* Warns of suits that nobody owns, and of sides too big for the pack. */
void sand_audit_cards (SandAudit *audit, SandGame *game);
