/* A quick way through the lines of a saved game, which are most of the wait when a long one opens.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-model.h"

/* The same tree that libyaml gives for one line of compact JSON. NULL for anything else, right or wrong:
 * libyaml is many times slower, but it reads all the rest and explains what it cannot. */
SandNode *sand_json_scan (const char *text, gsize length, guint most_depth);
