/* Finds a piece's property by what it means.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-role.h"

const SandProperty *
sand_kind_find_role (const SandKind *kind, SandRole role)
{
  g_return_val_if_fail (kind != NULL, NULL);

  for (guint slot = 0; slot < sand_kind_get_n_properties (kind); slot++)
    if (sand_kind_get_property (kind, slot)->role == role)
      return sand_kind_get_property (kind, slot);

  return NULL;
}

const char *
sand_piece_get_role_name (SandPiece *piece, SandRole role)
{
  g_return_val_if_fail (SAND_IS_PIECE (piece), "");

  const SandProperty *property = sand_kind_find_role (sand_get_kind (piece), role);

  return property != NULL ? property->name : "";
}

SandValue *
sand_piece_get_role (SandPiece *piece, SandRole role)
{
  const char *name = sand_piece_get_role_name (piece, role);

  return *name != '\0' ? sand_get (piece, sand_key_named (name)) : NULL;
}

SandValue *
sand_view_dup_role (SandView *view, SandPiece *piece, SandRole role)
{
  const char *name = sand_piece_get_role_name (piece, role);

  return *name != '\0' ? sand_view_dup (view, piece, sand_key_named (name)) : NULL;
}
