/* The one way from a view back to the game itself. Only the model and the engine are built with this folder,
 * so that a player's request can be committed; nothing that shows a game can include it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-view.h"

/* Borrows the game that the view was made for, with all its secrets. */
SandGame *sand_view_get_source (SandView *self);
/* What the viewer may read of one of that game's steps, as a new step; NULL if he may not know of it. */
SandStep *sand_view_redact_step (SandView *self, SandStep *step);
