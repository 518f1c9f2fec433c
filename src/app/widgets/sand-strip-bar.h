/* A strip for each player’s piece or side, whose state stays in sight. It hides itself when there are none.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-engine.h"

#define SAND_TYPE_STRIP_BAR (sand_strip_bar_get_type ())
G_DECLARE_FINAL_TYPE (SandStripBar, sand_strip_bar, SAND, STRIP_BAR, GtkBox)

/* The "chosen" signal, with the SandEntity, follows a click on a strip. */
void sand_strip_bar_show (SandStripBar *self, const SandPrompt *prompt, SandView *view);
