/* The umpire's preferences: units, dice and the size of text.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#define SAND_TYPE_PREFERENCES (sand_preferences_get_type ())
G_DECLARE_FINAL_TYPE (SandPreferences, sand_preferences, SAND, PREFERENCES, AdwWindow)
