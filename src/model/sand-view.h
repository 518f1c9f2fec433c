/* A game as one audience knows it: the umpire, a side, or the whole table, which knows only what every side
 * does. Whatever shows a game, or plays it for a side, takes one of these.
 *
 * The umpire's view gives the game itself. Any other gives a redacted copy, which is kept in step, holds no
 * secret and does not lead back: it lacks the hidden pieces, its secret values are withheld, and its history
 * lists only the steps and lines that the audience sees, without their changes. So compare no entity or step
 * of one view with another's by pointer. The functions here take any view's entity for this one's own.
 *
 * "stepped" is as the game's, with the changes to the view's own game. It does not come for a secret step,
 * unless that changed something in sight, and then it comes as SAND_MOTION_GO_TO with nothing but the
 * changes.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-game.h"

#define SAND_TYPE_VIEW (sand_view_get_type ())
G_DECLARE_FINAL_TYPE (SandView, sand_view, SAND, VIEW, GObject)

SandView *sand_view_new_for_umpire (SandGame *game);
SandView *sand_view_new_for_table (SandGame *game);
SandView *sand_view_new_for_side (SandSide *side);
/* @name is a side's id, a seat's, "table" or "umpire". A seat sees what its side does. */
SandView *sand_view_new_by_name (SandGame *game, const char *name, GError **error);
/* A new array of the table's view, and then each side's. */
GPtrArray *sand_game_dup_players_views (SandGame *game);

/* Borrows the game as the audience knows it. */
SandGame *sand_view_get_game (SandView *self);
/* Who is looking. The side is NULL for the umpire and the table, and the seat's id for all but a seat. */
SandSide *sand_view_get_own_side (SandView *self);
const char *sand_view_get_seat (SandView *self);
/* Whether the viewer may act with @piece. The umpire may with any, and the table with none. */
gboolean sand_view_commands (SandView *self, SandPiece *piece);

gboolean sand_view_is_umpire (SandView *self);
gboolean sand_view_is_among (SandView *self, SandAudience audience);
/* Whether the viewer may know of @entity, and may see one of its properties. FALSE if it has no such
 * property. */
gboolean sand_view_shows (SandView *self, SandAnyEntity entity);
gboolean sand_view_reveals (SandView *self, SandAnyEntity entity, SandAnyKey key);
/* A reference to a value; NULL if it is unset, secret or not a property of this kind. */
SandValue *sand_view_dup (SandView *self, SandAnyEntity entity, SandAnyKey key);
/* The same, as a number; 0 where that gives NULL. */
int sand_view_get_int (SandView *self, SandAnyEntity entity, const SandIntKey *key);

const SandBoard *sand_view_get_board (SandView *self);
/* The pieces that it shows, in the game's order. */
GPtrArray *sand_view_dup_pieces (SandView *self);
SandPiece *sand_view_lookup_piece (SandView *self, const char *id);
/* The steps in force that it shows, oldest first. */
GPtrArray *sand_view_dup_steps (SandView *self);
/* Whether @step has been amended, in a way that the viewer could see. */
gboolean sand_view_sees_correction (SandView *self, SandStep *step);

SandLook sand_view_get_look (SandView *self, SandPiece *piece);
SandReach sand_view_get_reach (SandView *self, SandPiece *piece);
/* The SandCellMarks of each square, row by row; NULL if there is no grid, or the piece has nothing to mark.
 */
guint8 *sand_view_dup_grid_marks (SandView *self, SandPiece *piece);
/* On a grid, the squares that a move to @to would count. */
int sand_view_count_steps (SandView *self, SandPiece *piece, SandPoint to);
/* A translated line about the piece, or else the label of its kind. */
char *sand_view_describe (SandView *self, SandPiece *piece);
