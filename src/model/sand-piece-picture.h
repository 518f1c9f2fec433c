/* The flags and other pictures that pieces carry. Their ids and the scenario's list of them are the umpire's
 * secrets, so a player learns of a picture only by seeing a piece that has it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-view.h"

/* The row that names a piece's picture, whatever it is called in these rules. */
const SandProperty *sand_kind_get_picture_property (const SandKind *kind);
/* The id that the piece asks for, or NULL. */
const char *sand_piece_get_picture_id (SandPiece *self);
/* The base64 text of one of the scenario's pictures, or NULL. */
SandValue *sand_game_lookup_picture (SandGame *self, const char *id);
/* The same for the picture of a piece that the view shows face up. */
SandValue *sand_view_get_picture (SandView *self, SandPiece *piece);
