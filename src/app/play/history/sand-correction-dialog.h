/* Amending or dropping a step of the history: its facts and dice, whatever that leaves in doubt, and what to
 * change on the table.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-engine.h"

#define SAND_TYPE_CORRECTION_DIALOG (sand_correction_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SandCorrectionDialog, sand_correction_dialog, SAND, CORRECTION_DIALOG, AdwWindow)

/* For the step in force at @index, from 0. With @dropping, it opens ready to take the step out. */
GtkWindow *sand_correction_dialog_new (SandGame *game, guint index, gboolean dropping);
