/* What is left of a value or a step for one audience. @watchers are the sides that are looking, all of which
 * must be allowed to. With none, which is the umpire's case, nothing is taken out. @seat is the key of the
 * seat that is looking, or NULL.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-game.h"

static inline gboolean
sand_audience_includes (SandAudience audience, SandAudience watchers)
{
  return (audience & watchers) == watchers;
}

/* A reference to what @copy should store for a slot of @entity, which they may know of. @copy must already
 * have just the pieces that they know of. */
SandValue *sand_redact_slot (SandEntity *entity, guint slot, SandAudience watchers, SandGame *copy);

/* A new step with the headline and lines that they may read, and no changes. NULL if they may not know of it.
 */
SandStep *sand_redact_step (SandStep *step, SandAudience watchers, const char *seat);
gboolean sand_steps_read_alike (SandStep *a, SandStep *b, SandAudience watchers);
/* Whether @step has been amended, in a way that they could see. */
gboolean sand_step_shows_correction (SandStep *step, SandAudience watchers);

/* Where in a history a step of the redacted one came from. */
typedef struct
{
  SandStep *step;
  guint index;
} SandListedStep;

/* Has @redacted list what they may read of @history, going back only as far as the two have parted. @listed
 * is a SandListedStep for each of its steps, kept between calls. TRUE if it then reads differently. */
gboolean sand_redact_history (SandHistory *history,
                              SandAudience watchers,
                              const char *seat,
                              SandHistory *redacted,
                              GArray *listed);
