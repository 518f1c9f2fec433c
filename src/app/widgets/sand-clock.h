/* The time that a phase or a turn has taken, or has left. It follows the settings "clock" and
 * "clock-minutes", and is no part of the game. Its properties are "text", which is NULL while it is off,
 * "overdue" and "paused".
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <gtk/gtk.h>

#include "sand-engine.h"

#define SAND_TYPE_CLOCK (sand_clock_get_type ())
G_DECLARE_FINAL_TYPE (SandClock, sand_clock, SAND, CLOCK, GObject)

SandClock *sand_clock_new (SandView *view, GSettings *settings);

/* Has every SandClockButton that appears in @window from now on show it. @self may be NULL. */
void sand_clock_set_for_window (SandClock *self, GtkWindow *window);
/* NULL if @window has none. */
SandClock *sand_clock_get_for_window (GtkWindow *window);
