/* The shortest ways across a grid.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-grid.h"

G_BEGIN_DECLS

#define SAND_NO_ROUTE G_MAXINT

/* The shortest ways from one square. */
typedef struct _SandRoutes SandRoutes;

/* Looks up to @most steps away, which may be SAND_NO_ROUTE for no limit. */
SandRoutes *sand_routes_new (const SandGrid *grid, SandCell from, int most);
/* Looks as far as it takes to reach @to, if there is a way. */
SandRoutes *sand_routes_new_towards (const SandGrid *grid, SandCell from, SandCell to);
/* The squares where a newcomer to @near might be put down, past any figures. */
SandRoutes *sand_routes_new_around (const SandGrid *grid, SandCell near);
/* From whichever of several squares is nearest, with no limit. */
SandRoutes *sand_routes_new_from_any (const SandGrid *grid, const SandCell *from, guint n_from);
/* Makes routes from sand_routes_new_towards() look on until they reach another square, and so all that are
 * nearer. Their grid must be as it was. Gives the steps, or SAND_NO_ROUTE. */
int sand_routes_seek (SandRoutes *self, SandCell to);
void sand_routes_free (SandRoutes *self);
/* In steps, or SAND_NO_ROUTE. */
int sand_routes_get_length (const SandRoutes *self, SandCell to);
/* The squares reached, nearest first, from the start itself. */
guint sand_routes_count_cells (const SandRoutes *self);
SandCell sand_routes_get_cell (const SandRoutes *self, guint index);
/* Each SandCell on the way to @to, leaving out the start. Empty if there is no way. */
GArray *sand_routes_dup_path (const SandRoutes *self, SandCell to);
/* The square up to @steps back towards the start from @from, which must have been reached. */
SandCell sand_routes_retrace (const SandRoutes *self, SandCell from, int steps);
/* Of the squares reached that are free on @grid, and the start, the one nearest to @goal's start. */
SandCell sand_routes_approach (const SandRoutes *self, const SandGrid *grid, const SandRoutes *goal);

/* The nearest free square that can be walked to from @near, past any figures; @near if there is none. */
SandCell sand_grid_find_room (const SandGrid *self, SandCell near);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandRoutes, sand_routes_free)

G_END_DECLS
