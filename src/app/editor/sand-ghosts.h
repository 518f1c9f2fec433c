/* The pieces that events will bring on, drawn faintly where they will arrive. One can be dragged elsewhere.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-document.h"
#include "sand-map.h"
#include "sand-overlay-strokes.h"

typedef struct _SandGhosts SandGhosts;

SandGhosts *sand_ghosts_new (SandParsedScenario *parsed);
void sand_ghosts_free (SandGhosts *self);
void
sand_ghosts_snapshot (SandGhosts *self, GtkSnapshot *snapshot, SandMap *map, SandOverlayStrokes *strokes);

/* Points are on the table. The first gives FALSE if there is none at @point to take hold of. */
gboolean sand_ghosts_take (SandGhosts *self, SandPoint point);
void sand_ghosts_drag_to (SandGhosts *self, SandPoint point);
/* The edit that this makes may free @self. */
void sand_ghosts_drop (SandGhosts *self, SandDocument *document);
