/* The word that a slip of the keys was meant for.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <glib.h>

/* The one of @words that is nearest to @typed, or NULL if none is near enough to have been meant. */
const char *sand_word_find_nearest (const char *typed, GPtrArray *words);
