/* A row for each roll of the step that is being corrected, where another result can be typed.
 *
 * Signals: "edited", once the correction has been given a result; and "activate", for Enter.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-correction.h"
#include "sand-engine.h"

#define SAND_TYPE_CORRECTION_ROLLS (sand_correction_rolls_get_type ())
G_DECLARE_FINAL_TYPE (SandCorrectionRolls, sand_correction_rolls, SAND, CORRECTION_ROLLS, GtkBox)

/* Call it again after each change to @correction. */
void sand_correction_rolls_show (SandCorrectionRolls *self, SandCorrection *correction);
/* Gives the focus to the first roll that must be typed again. FALSE if there is none. */
gboolean sand_correction_rolls_focus_doubt (SandCorrectionRolls *self);
