/* A board of squares or hexes with what stands in the way at one moment, and sight across it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-model.h"

G_BEGIN_DECLS

typedef enum
{
  SAND_GRID_WALL = 1 << 0,   /* nobody enters it, or cuts its corner */
  SAND_GRID_SCREEN = 1 << 1, /* nobody sees across it */
  SAND_GRID_BODY = 1 << 2,   /* nobody enters it */
  SAND_GRID_TAKEN = 1 << 3,  /* it can be crossed, but not stopped on */
  /* Only a SandMobility heeds these. */
  SAND_GRID_ZONE = 1 << 4, /* an enemy controls it */
  SAND_GRID_FRIEND = 1 << 5,
} SandGridObstacles;

typedef struct _SandGrid SandGrid;

/* The bare board, to which a game adds its doors and figures. */
SandGrid *sand_grid_new (const SandBoard *board);
SandGrid *sand_grid_copy (const SandGrid *self);
void sand_grid_free (SandGrid *self);
int sand_grid_get_width (const SandGrid *self);
int sand_grid_get_height (const SandGrid *self);
SandGridShape sand_grid_get_shape (const SandGrid *self);
gboolean sand_grid_contains (const SandGrid *self, SandCell square);
SandGridObstacles sand_grid_get (const SandGrid *self, SandCell square);
/* The same, but for zones and friends, for @n cells of a row, from @first. They must all be on the board. */
void sand_grid_get_row (const SandGrid *self, SandCell first, int n, guint8 *obstacles);
void sand_grid_mark (SandGrid *self, SandCell square, SandGridObstacles marks);
void sand_grid_unmark (SandGrid *self, SandCell square, SandGridObstacles marks);
gboolean sand_grid_is_free (const SandGrid *self, SandCell square);

/* Along sand_cell_has_line_to(). What stands at either end does not matter. */
gboolean sand_grid_sees (const SandGrid *self, SandCell a, SandCell b);
/* Whether two squares are the same, or neighbours that two walls do not part. */
gboolean sand_grid_touches (const SandGrid *self, SandCell a, SandCell b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandGrid, sand_grid_free)

G_END_DECLS
