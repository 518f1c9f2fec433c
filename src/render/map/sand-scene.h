/* The counters that one view puts on the table, indexed by place and kept up to date step by step.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-counter.h"

typedef struct _SandScene SandScene;

/* @view must have a board. */
SandScene *sand_scene_new (SandView *view);
/* The same with no counters, to show the ground beneath them. */
SandScene *sand_scene_new_bare (SandView *view);
void sand_scene_free (SandScene *self);

SandView *sand_scene_get_view (const SandScene *self);
/* The table with its rim. */
SandBounds sand_scene_get_bounds (const SandScene *self);

/* Catches up with a step that has been taken, undone or redone, at a cost that follows the step's size.
 * Returns the SandBounds of each counter that changed, as it was and as it is. */
GArray *sand_scene_update (SandScene *self, SandStep *step);

/* Puts a piece on top of its stack, if it is in one. Returns the same as an update. */
GArray *sand_scene_raise (SandScene *self, SandPiece *piece);
/* The pieces of @piece's stack, bottom first, or itself alone. */
GPtrArray *sand_scene_dup_stack (const SandScene *self, SandPiece *piece);
/* Off a grid, pieces may hide each other. Gives those of @counter's family that lie at @point, bottom first.
 */
GPtrArray *sand_scene_dup_pile (const SandScene *self, const SandCounter *counter, SandPoint point);

/* Counters are borrowed until the next update. NULL for a piece that is not on the map. */
const SandCounter *sand_scene_lookup (const SandScene *self, SandPiece *piece);
/* The counters whose drawings reach into @region, from the bottom up; NULL if there are more than @limit. */
GPtrArray *sand_scene_query (const SandScene *self, SandBounds region, guint limit);
/* Whether any footprint overlaps @region. */
gboolean sand_scene_is_occupied (const SandScene *self, SandBounds region);
/* The topmost counter under @point, or else the nearest within @slack of it. Unless @among is NULL, its piece
 * must be in that set. */
const SandCounter *sand_scene_pick (const SandScene *self, SandPoint point, double slack, GHashTable *among);
/* The counters of @pieces and of all that moves with them, passengers and wagons, from the bottom up. */
GPtrArray *sand_scene_dup_convoy (const SandScene *self, GPtrArray *pieces);

/* Readies @cr, whose origin is the table's, for drawing at @scale units to the inch within its present clip.
 */
SandCanvas sand_canvas_begin (cairo_t *cr, double scale);
void sand_canvas_end (const SandCanvas *canvas);

/* The table, the terrain and the counters, without names. */
void sand_scene_draw (const SandScene *self, const SandCanvas *canvas);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandScene, sand_scene_free)
