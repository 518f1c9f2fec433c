/* The pictures that a scenario's pieces carry, which are small enough to stand in its text.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-model.h"

/* A picture file, shrunk, as lines of base64. That is slow for a large one, and may be done on any thread. */
char *sand_piece_picture_load (const char *path, GError **error);
/* Reports pictures that cannot be drawn, and pieces that ask for one that is not there. @places gives each
 * piece's node. */
void sand_piece_pictures_check (SandGame *game, SandNode *root, GHashTable *places, SandProblems *problems);
