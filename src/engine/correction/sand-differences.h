/* How two lines of play that start alike differ at their ends.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-model.h"

typedef struct _SandDifferences SandDifferences;

/* Borrows the steps of each line, which must outlive it. */
SandDifferences *
sand_differences_new (SandStep *const *earlier, guint n_earlier, SandStep *const *later, guint n_later);
void sand_differences_free (SandDifferences *self);

/* Whether they differ in anything but book-keeping that the earlier line did not keep. */
gboolean sand_differences_matter (SandDifferences *self);

/* Keeps each difference from those who could not see that value in @game as it stands. Call it at the end of
 * each line. */
void sand_differences_limit_audience (SandDifferences *self, SandGame *game);
/* Adds a line of news for each difference that shows on the table, with names from @game. */
void sand_differences_tell (SandDifferences *self, SandGame *game, SandStep *notice);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandDifferences, sand_differences_free)
