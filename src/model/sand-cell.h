/* A square or a hex: where it lies, its neighbours, and distance and facing among them.
 *
 * A file names a cell by its place, [column, row] from 0. On the table, the first cell's centre is at 0, 0
 * and the centres of neighbours that share a side are 1 apart. So on squares a place is also a point.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-geometry.h"

/* Hexes are named for the lines of them that are set off by half a hex: downwards, or to the right. */
typedef enum
{
  SAND_GRID_SQUARES,
  SAND_GRID_ODD_COLUMNS, /* flat tops */
  SAND_GRID_EVEN_COLUMNS,
  SAND_GRID_ODD_ROWS, /* pointed tops */
  SAND_GRID_EVEN_ROWS,
} SandGridShape;

typedef struct
{
  int x, y;
  SandGridShape shape;
} SandCell;

typedef enum
{
  SAND_ARC_FRONT,
  SAND_ARC_FLANK,
  SAND_ARC_REAR,
} SandArc;

#define SAND_MOST_NEIGHBOURS 8
#define SAND_MOST_CORNERS 6
/* Between the lines of a grid of hexes, and from a hex's centre to its corner. */
#define SAND_HEX_PITCH 0.86602540378443865
#define SAND_HEX_RADIUS 0.57735026918962576

/* From a place, whole or not, to its point on the table, and back. */
SandPoint sand_grid_shape_locate (SandGridShape shape, SandPoint place);
SandPoint sand_grid_shape_find_place (SandGridShape shape, SandPoint point);
/* The facing nearest to @bearing that looks at a neighbour. */
double sand_grid_shape_snap_bearing (SandGridShape shape, double bearing);

/* The cell that a point on the table is in. */
SandCell sand_cell_at (SandGridShape shape, SandPoint point);
SandPoint sand_cell_get_centre (SandCell cell);
/* Clockwise. Gives how many there are. */
guint sand_cell_get_corners (SandCell cell, SandPoint corners[SAND_MOST_CORNERS]);
/* Those that share a side come first, clockwise; the first two corners end the side shared with the first.
 * Gives how many there are. */
guint sand_cell_get_neighbours (SandCell cell, SandCell neighbours[SAND_MOST_NEIGHBOURS]);
gboolean sand_cell_equal (SandCell a, SandCell b);
/* In steps from neighbour to neighbour, so on squares a diagonal counts one. */
int sand_cell_distance (SandCell a, SandCell b);
/* In reading order: by rows from the top, and from the left in each. */
int sand_cell_compare (SandCell a, SandCell b);
/* For a hash table of the cells of a board. */
gpointer sand_cell_to_key (SandCell cell);
double sand_cell_bearing (SandCell from, SandCell to);
/* The neighbour that lies most nearly on @bearing. */
SandCell sand_cell_step (SandCell cell, double bearing);
/* Where @other is for one who stands at @cell. The front is a quarter of the circle on squares and a third on
 * hexes, with its edges. The rear is as wide, but on hexes its edges belong to the flanks. */
SandArc sand_cell_get_arc (SandCell cell, double facing, SandCell other);
gboolean sand_cell_faces (SandCell cell, double facing, SandCell other);

/* Whether every cell that the straight line from centre to centre crosses is clear, leaving out its ends. It
 * is the same both ways. A line that only grazes what is not clear passes, but not one that runs between two
 * such cells. */
typedef gboolean (*SandCellTest) (SandCell cell, gconstpointer data);
gboolean sand_cell_has_line_to (SandCell a, SandCell b, SandCellTest is_clear, gconstpointer data);
