/* What the games on squares share: where a piece stands, the facts that the board supplies, and its marks.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-engine.h"
#include "sand-grid-routes.h"
#include "sand-shared-keys.h"

G_BEGIN_DECLS

/* Keeps pieces in the middle of their squares, and warns of any that starts in a wall. */
void sand_add_grid (SandRules *rules);
/* The first of those alone, for SandChapter.settle. */
void sand_keep_in_cell (SandResolution *r, SandEntity *entity);

/* Whether there is a grid, and the umpire lets it supply the facts. */
gboolean sand_follows_grid (SandAnyEntity entity);
/* On the board of @entity's game: the cell that a point is in, and a cell's reference, such as "C7". */
SandCell sand_find_cell (SandAnyEntity entity, SandPoint point);
char *sand_dup_cell_reference (SandAnyEntity entity, SandCell cell);
/* FALSE if @piece is NULL or not on a grid that is followed. A passenger is in its carrier's square. */
gboolean sand_get_cell (SandPiece *piece, SandCell *square);
void sand_set_cell (SandResolution *r, SandPiece *piece, SandCell square);
SandGrid *sand_grid_new_for (SandAnyEntity entity);
/* In squares; SAND_NO_ROUTE unless both are on the grid. */
int sand_count_cells (SandPiece *a, SandPiece *b);
/* Settles a tie by where the pieces stand, and then by their ids, and so never by the scenario's order. */
int sand_compare_by_cell (SandPiece *a, SandPiece *b);
void sand_sort_by_cell (GPtrArray *pieces);
/* A "move" of a piece that has no move of its own to be measured: puts it at the argument "to". */
void sand_move_regardless (SandResolution *r, SandPiece *piece);
/* Whether two pieces are in the same square or in touching ones. TRUE when the grid cannot tell. */
gboolean sand_may_touch (SandPiece *a, SandPiece *b);
/* Whether its ground gives any cover. */
gboolean sand_stands_in_cover (SandPiece *piece);

/* For SandArgument: the squares from "piece" to "target", and whether "piece" is on the grid. */
SandValue *sand_supply_cells (SandRequest *request);
gboolean sand_matters_on_grid (SandRequest *request);
gboolean sand_matters_off_grid (SandRequest *request);

/* For SandKindInfo.grid_marks. */
void sand_grid_marks_set (const SandGrid *grid, guint8 *marks, SandCell square, SandCellMarks mark);
/* Marks the free squares within @near steps, and those within @far as a stretch. */
void sand_grid_marks_add_reach (const SandGrid *grid, guint8 *marks, SandCell from, int near, int far);
/* Marks what can be seen: all round, or in the arc ahead of @facing if that is not negative. */
void sand_grid_marks_add_sight (const SandGrid *grid, guint8 *marks, SandCell from, double facing);

G_END_DECLS
