/* Finds a piece's property by what it means, whatever its rules call it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-view.h"

/* NULL if the kind has no such property. */
const SandProperty *sand_kind_find_role (const SandKind *kind, SandRole role);
/* Its name, or "" if the piece has none, which is no property's. */
const char *sand_piece_get_role_name (SandPiece *piece, SandRole role);
/* The stored value, borrowed, and a new one if @view reveals it. Either may be NULL. */
SandValue *sand_piece_get_role (SandPiece *piece, SandRole role);
SandValue *sand_view_dup_role (SandView *view, SandPiece *piece, SandRole role);
