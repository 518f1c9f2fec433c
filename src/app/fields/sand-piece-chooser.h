/* A short list of pieces that narrows as a name is typed. Enter takes the first. The "chosen" signal
 * carries the piece.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-engine.h"

#define SAND_TYPE_PIECE_CHOOSER (sand_piece_chooser_get_type ())
G_DECLARE_FINAL_TYPE (SandPieceChooser, sand_piece_chooser, SAND, PIECE_CHOOSER, GtkBox)

/* Lists @pieces or, for NULL, all that @property can name. Typing a name finds any of the latter, since the
 * umpire may allow what the rules do not. With an @origin on the map, the nearest come first, each with its
 * distance. What has been typed and the piece that is marked both stay. */
void sand_piece_chooser_offer (SandPieceChooser *self,
                               SandGame *game,
                               const SandProperty *property,
                               GPtrArray *pieces,
                               SandPiece *origin);
/* Makes it ready for another question. */
void sand_piece_chooser_clear (SandPieceChooser *self);
/* For an attack that was offered no targets: names the nearest enemy, and what the rules have against it. */
void sand_piece_chooser_explain_no_target (SandPieceChooser *self, SandRequest *request);
