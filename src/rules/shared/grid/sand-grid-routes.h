/* Sight and routes on a board of squares, given what stands in the way at one moment.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-model.h"

G_BEGIN_DECLS

typedef struct
{
  int x, y;
} SandSquare;

/* The square that a point is in, and a square's centre. */
SandSquare sand_square_at (SandPoint point);
SandPoint sand_square_get_centre (SandSquare square);
gboolean sand_square_equal (SandSquare a, SandSquare b);
/* A diagonal counts one. */
int sand_square_distance (SandSquare a, SandSquare b);
/* In reading order: by rows from the top, and from the left in each. */
int sand_square_compare (SandSquare a, SandSquare b);
/* For a hash table of the squares of a board. */
gpointer sand_square_to_key (SandSquare square);
/* The neighbour that lies most nearly on @bearing. */
SandSquare sand_square_step (SandSquare square, double bearing);
/* Whether @other is in the quarter circle ahead of one who stands at @square; its edges count. */
gboolean sand_square_faces (SandSquare square, double facing, SandSquare other);

typedef enum
{
  SAND_GRID_WALL = 1 << 0,   /* nobody enters it, or cuts its corner */
  SAND_GRID_SCREEN = 1 << 1, /* nobody sees across it */
  SAND_GRID_BODY = 1 << 2,   /* nobody enters it */
  SAND_GRID_TAKEN = 1 << 3,  /* it can be crossed, but not stopped on */
} SandGridObstacles;

typedef struct _SandGrid SandGrid;

/* The bare board, to which a game adds its doors and figures. */
SandGrid *sand_grid_new (const SandBoard *board);
void sand_grid_free (SandGrid *self);
int sand_grid_get_width (const SandGrid *self);
int sand_grid_get_height (const SandGrid *self);
gboolean sand_grid_contains (const SandGrid *self, SandSquare square);
SandGridObstacles sand_grid_get (const SandGrid *self, SandSquare square);
void sand_grid_mark (SandGrid *self, SandSquare square, SandGridObstacles marks);
void sand_grid_unmark (SandGrid *self, SandSquare square, SandGridObstacles marks);
gboolean sand_grid_is_free (const SandGrid *self, SandSquare square);

/* From centre to centre, and the same both ways. Grazing one corner is clear, but passing between two is not.
 * What stands at either end does not matter. */
gboolean sand_grid_sees (const SandGrid *self, SandSquare a, SandSquare b);
/* Whether two squares are the same, or neighbours that two walls do not part. */
gboolean sand_grid_touches (const SandGrid *self, SandSquare a, SandSquare b);

#define SAND_NO_ROUTE G_MAXINT

/* The shortest ways from one square. */
typedef struct _SandRoutes SandRoutes;

/* Looks up to @most steps away, which may be SAND_NO_ROUTE for no limit. */
SandRoutes *sand_routes_new (const SandGrid *grid, SandSquare from, int most);
/* Looks as far as it takes to reach @to, if there is a way. */
SandRoutes *sand_routes_new_towards (const SandGrid *grid, SandSquare from, SandSquare to);
/* The squares where a newcomer to @near might be put down, past any figures. */
SandRoutes *sand_routes_new_around (const SandGrid *grid, SandSquare near);
/* From whichever of several squares is nearest, with no limit. */
SandRoutes *sand_routes_new_from_any (const SandGrid *grid, const SandSquare *from, guint n_from);
void sand_routes_free (SandRoutes *self);
/* In steps, or SAND_NO_ROUTE. */
int sand_routes_get_length (const SandRoutes *self, SandSquare to);
/* What a move to @to counts as: the steps of the way there, or with no way, the straight distance. */
int sand_routes_count_steps (const SandRoutes *self, SandSquare from, SandSquare to);
/* The steps to the furthest square reached, and whether looking further would reach no more. */
int sand_routes_get_reach (const SandRoutes *self);
gboolean sand_routes_are_complete (const SandRoutes *self);
/* The squares reached, nearest first, from the start itself. */
guint sand_routes_count_squares (const SandRoutes *self);
SandSquare sand_routes_get_square (const SandRoutes *self, guint index);
/* Each SandSquare on the way to @to, leaving out the start. Empty if there is no way. */
GArray *sand_routes_dup_path (const SandRoutes *self, SandSquare to);
/* The square up to @steps back towards the start from @from, which must have been reached. */
SandSquare sand_routes_retrace (const SandRoutes *self, SandSquare from, int steps);
/* Of the squares reached that are free on @grid, and the start, the one nearest to @goal's start. */
SandSquare sand_routes_approach (const SandRoutes *self, const SandGrid *grid, const SandRoutes *goal);

/* The nearest free square that can be walked to from @near, past any figures; @near if there is none. */
SandSquare sand_grid_find_room (const SandGrid *self, SandSquare near);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandGrid, sand_grid_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandRoutes, sand_routes_free)

G_END_DECLS
