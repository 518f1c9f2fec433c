/* One step in the history: a line with its dice, which unfolds into the working.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-model.h"

#define SAND_TYPE_STEP_ROW (sand_step_row_get_type ())
G_DECLARE_FINAL_TYPE (SandStepRow, sand_step_row, SAND, STEP_ROW, GtkBox)

/* @number counts from 1. @step may be NULL. */
void sand_step_row_show (SandStepRow *self, SandView *view, SandStep *step, guint number);
void sand_step_row_toggle (SandStepRow *self);
