/* What the program remembers between runs.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <gio/gio.h>

/* The one GSettings. Its schema may be beside the program, in its prefix, or wherever GLib looks. */
GSettings *sand_settings_get (void);

/* Puts the unit into force, now and whenever it changes. */
void sand_settings_apply_unit (void);
/* The same for the size of text and high contrast. GTK must have started. */
void sand_settings_apply_looks (void);
gboolean sand_settings_ask_for_dice (void);
