/* What one scene looks like, in brief, so that the next edition of it need only be redrawn where it differs.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-scene.h"

/* Works it out, which is slow, and keeps it with the scene's view. It is true until the game takes a step. */
void sand_scene_digest (const SandScene *scene);
/* The SandBounds of each counter that only one of two digested scenes has. NULL if the ground under them may
 * differ too, or they are a great many. */
GArray *sand_scene_dup_differences (const SandScene *before, const SandScene *after);
