/* A board of squares with what stands in the way at one moment, and sight across it.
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
double sand_square_bearing (SandSquare from, SandSquare to);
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
SandGrid *sand_grid_copy (const SandGrid *self);
void sand_grid_free (SandGrid *self);
int sand_grid_get_width (const SandGrid *self);
int sand_grid_get_height (const SandGrid *self);
gboolean sand_grid_contains (const SandGrid *self, SandSquare square);
SandGridObstacles sand_grid_get (const SandGrid *self, SandSquare square);
/* The same for @n squares of a row, from @first. They must all be on the board. */
void sand_grid_get_row (const SandGrid *self, SandSquare first, int n, guint8 *obstacles);
void sand_grid_mark (SandGrid *self, SandSquare square, SandGridObstacles marks);
void sand_grid_unmark (SandGrid *self, SandSquare square, SandGridObstacles marks);
gboolean sand_grid_is_free (const SandGrid *self, SandSquare square);

/* From centre to centre, and the same both ways. Grazing one corner is clear, but passing between two is not.
 * What stands at either end does not matter. */
gboolean sand_grid_sees (const SandGrid *self, SandSquare a, SandSquare b);
/* Whether two squares are the same, or neighbours that two walls do not part. */
gboolean sand_grid_touches (const SandGrid *self, SandSquare a, SandSquare b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandGrid, sand_grid_free)

G_END_DECLS
