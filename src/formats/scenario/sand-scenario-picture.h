/* A scenario's picture: embedded in base64 under the last key, "picture-data", or in a file beside it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-files.h"
#include "sand-image.h"
#include "sand-model.h"

G_BEGIN_DECLS

/* The text, and a picture in base64 with the indentation and ends of its lines. */
#define SAND_MAX_SCENARIO_FILE (SAND_MAX_TEXT + SAND_MAX_IMAGE * 3 / 2)

/* Cuts an embedded picture off the end of @text, and gives its base64; NULL if there is none. */
char *sand_picture_detach (char *text);
/* The reverse. @picture may be NULL. */
char *sand_picture_attach (const char *text, const char *picture);

/* The base64 of a file that is a picture within the limits. */
char *sand_picture_load (const char *path, GError **error);
/* Whether @name is in the folder of @scenario_path, or below it. A scenario that someone has sent must not
 * draw on the reader's other pictures. */
gboolean sand_picture_is_named_within (const char *scenario_path, const char *name);
/* Loads one that is. @scenario_path may be NULL. */
char *sand_picture_load_beside (const char *scenario_path, const char *name, GError **error);
/* Stores the map's picture in a new game, so that the game needs no other file. @root is the scenario's tree.
 */
void sand_picture_embed (SandGame *game,
                         SandNode *root,
                         const char *embedded,
                         const char *scenario_path,
                         SandProblems *problems);

G_END_DECLS
