/* The prompt with the umpire's controls: the buttons that move the game on, and a place to type a real
 * card.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-session.h"

#define SAND_TYPE_SEQUENCER (sand_sequencer_get_type ())
G_DECLARE_FINAL_TYPE (SandSequencer, sand_sequencer, SAND, SEQUENCER, GtkBox)

void sand_sequencer_attach (SandSequencer *self, SandSession *session);

/* Presses one of the prompt's buttons, if it has so many. The primary one is 0. */
void sand_sequencer_press (SandSequencer *self, guint index);
void sand_sequencer_ask_for_card (SandSequencer *self);
/* Whether Space presses the first button. */
gboolean sand_sequencer_has_primary (SandSequencer *self);
