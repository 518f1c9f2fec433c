/* Freeing a large reading a little at a time, since all at once would hold up the window.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-parsed-scenario.h"
#include "sand-scene.h"

/* Has the pieces of @reading and their part of its tree outlive its game, and go while the main loop is idle.
 * It does nothing for a small one. */
void sand_release_slowly (SandParsedScenario *reading);
/* Frees @scene, which may be NULL, in a later turn of the main loop. */
void sand_release_scene (SandScene *scene);
