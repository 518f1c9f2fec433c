/* Undo in a game that players have a hand in. One of their steps can land just before the umpire's key, so
 * it is named, and taken back only once he has seen that.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-phones.h"
#include "sand-session.h"

/* What the Undo button would do, for its tooltip. */
char *sand_describe_undo (SandGame *game);
/* @page is the play page, whose actions it uses. */
void sand_undo_among_players (GtkWidget *page, SandSession *session, SandPhones *phones);
