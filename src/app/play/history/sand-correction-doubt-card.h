/* The first thing that a correction leaves in doubt, with the ways to settle it.
 *
 * The "settled" signal comes once the correction has been given an answer.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-correction.h"
#include "sand-engine.h"

#define SAND_TYPE_CORRECTION_DOUBT_CARD (sand_correction_doubt_card_get_type ())
G_DECLARE_FINAL_TYPE (SandCorrectionDoubtCard,
                      sand_correction_doubt_card,
                      SAND,
                      CORRECTION_DOUBT_CARD,
                      GtkBox)

/* Call it again after each change to @correction, which may be NULL. The card hides itself when there is no
 * doubt, and when the doubt is about the corrected step's own dice, which have rows of their own. */
void sand_correction_doubt_card_show (SandCorrectionDoubtCard *self, SandCorrection *correction);
