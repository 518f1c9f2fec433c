/* The scenario's story, each side's orders and the umpire's own briefing, each of which folds.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-model.h"

#define SAND_TYPE_BRIEFINGS (sand_briefings_get_type ())
G_DECLARE_FINAL_TYPE (SandBriefings, sand_briefings, SAND, BRIEFINGS, GtkBox)

/* It hides itself unless @subject is a game. */
void sand_briefings_show (SandBriefings *self, SandEntity *subject);
/* Unfolds them all. */
void sand_briefings_unfold (SandBriefings *self);
