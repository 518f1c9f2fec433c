/* How a piece seems after a secret deed has changed it. The game holds the truth, and every view but the
 * umpire's and that of the doer's seat shows the values as they were, until the rules let them show or the
 * game is over. A count goes on following its open changes.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-step.h"

/* For each kind whose pieces can be changed in secret. */
extern const SandProperty sand_semblance_properties[];

/* Whether any of its values is not what it seems. FALSE in a redacted game, which cannot tell. */
gboolean sand_has_semblances (SandAnyEntity entity);
/* What a value that is truly @truth seems to be to the seat with the key @seat, which may be NULL. Takes
 * @truth, and gives a reference. */
SandValue *sand_dup_semblance (SandAnyEntity entity, guint slot, SandValue *truth, const char *seat);
/* The same for a count, as it seems to the table. */
int sand_get_seeming_int (SandAnyEntity entity, const SandIntKey *key);
/* Whether a value is not what it seems to the table. */
gboolean sand_is_masked (SandAnyEntity entity, SandAnyKey key);

/* Keeps a change from all but @seat, if its entity is of such a kind. @change is copied first. */
void sand_step_mask_change (SandStep *step, SandChange change, const char *seat);
/* Lets one value be seen as it is. */
void sand_step_unmask (SandStep *step, SandEntity *entity, guint slot);
