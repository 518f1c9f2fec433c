/* What the two halves of the board share.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-model-private.h"

/* How the cells are numbered, as the reference of the first one shows. */
typedef struct
{
  gboolean lettered;
  int column, row; /* of the first cell; A is 1 */
  int digits;      /* for each half of a reference that is not lettered */
} SandCellNumbering;

struct _SandBoard
{
  SandBounds bounds;
  SandValue *source; /* which owns the ids and names */
  GArray *terrain;
  double bin_size;
  int n_bins;       /* each way; the outer ones also hold whatever lies beyond them */
  GPtrArray **bins; /* the terrain that reaches into each */
  SandMapStyle style;

  guint8 *cells; /* each one's ground in the legend, row by row; NULL on a measured table */
  int columns, rows;
  SandGridShape shape;
  SandLegend legend;
  SandCellNumbering numbering;
};

void sand_board_lay_cells (SandBoard *self, SandEntity *map);
