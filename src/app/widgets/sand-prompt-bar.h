/* Who is up and what comes next, as one view may know it: the card, the phase and the gauges.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-engine.h"

#define SAND_TYPE_PROMPT_BAR (sand_prompt_bar_get_type ())
G_DECLARE_FINAL_TYPE (SandPromptBar, sand_prompt_bar, SAND, PROMPT_BAR, GtkBox)

void sand_prompt_bar_show (SandPromptBar *self, const SandPrompt *prompt, SandView *view);
/* Stands it on end, with a large card, for a television. */
void sand_prompt_bar_stand (SandPromptBar *self);
