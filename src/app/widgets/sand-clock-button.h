/* Shows the clock of its window, if that has one and it is on. Pressing it stops the clock, or starts it
 * again.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#define SAND_TYPE_CLOCK_BUTTON (sand_clock_button_get_type ())
G_DECLARE_FINAL_TYPE (SandClockButton, sand_clock_button, SAND, CLOCK_BUTTON, AdwBin)
