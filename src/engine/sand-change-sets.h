/* All that a trial run has changed, as one value that equals any other way of changing the same.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-resolution.h"

typedef struct _SandChangeSets SandChangeSets;

/* Counts from the changes that @r has made so far. */
SandChangeSets *sand_change_sets_new (SandResolution *r);
void sand_change_sets_free (SandChangeSets *self);

/* A token for the game as it now stands, which is NULL if nothing has changed. FALSE if a piece was added or
 * removed. */
gboolean sand_change_sets_capture (SandChangeSets *self, gconstpointer *token);
/* Puts the game as it stood for a token. */
void sand_change_sets_restore (SandChangeSets *self, gconstpointer token);
