/* Anything that stands on the table, or could: a unit, a wagon, a building, a marker.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-entity.h"

#define SAND_TYPE_PIECE (sand_piece_get_type ())
G_DECLARE_FINAL_TYPE (SandPiece, sand_piece, SAND, PIECE, SandEntity)

/* Its place in the game's order of pieces. */
guint sand_piece_get_index (SandPiece *self);
/* FALSE once it has been removed, or its arrival undone. */
gboolean sand_piece_is_in_game (SandPiece *self);
/* NULL if it belongs to none. Also the GObject property "side". */
SandSide *sand_piece_get_side (SandPiece *self);

/* The piece named by the first SAND_CARRIER property that is set, or NULL. */
SandPiece *sand_piece_get_carrier (SandPiece *self);
/* Its footprint, at its carrier's place if it has one. FALSE if it has no position; the size is filled in
 * still. */
gboolean sand_piece_get_box (SandPiece *self, SandBox *box);
/* The piece that it is a part of, as a wagon is of a train, or NULL. */
SandPiece *sand_piece_get_whole (SandPiece *self);
/* The pieces whose @property (with NULL, any) names this one, in the game's order. The cost follows their
 * number. */
GPtrArray *sand_piece_dup_referrers (SandPiece *self, SandAnyKey property);
/* The same for the pieces whose carrier it is. */
GPtrArray *sand_piece_dup_carried (SandPiece *self);

/* Whether no side is kept from knowing of @piece. A count that everyone sees must leave out the rest. */
gboolean sand_is_known_to_all (SandPiece *piece);

/* The outline of a piece that is a region of the map, in a game that has such pieces. */
SAND_DECLARE_KEY (KEY_AREA, SandCompoundKey);
