/* Letters as commands, on a keyboard that is set to another alphabet.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <gtk/gtk.h>

/* What the key at @code gives in a Latin layout, if @key is a letter of another script; otherwise @key. */
guint sand_key_to_latin (guint key, guint code);
