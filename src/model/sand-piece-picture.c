/* The pictures that pieces carry.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-piece-picture.h"

#include "sand-model-private.h"

const SandProperty *
sand_kind_get_picture_property (const SandKind *kind)
{
  g_return_val_if_fail (kind != NULL, NULL);

  return sand_kind_get_property (kind, SAND_SLOT_PICTURE);
}

const char *
sand_piece_get_picture_id (SandPiece *self)
{
  g_return_val_if_fail (SAND_IS_PIECE (self), NULL);

  return sand_value_get_text (sand_entity_get_slot (SAND_ENTITY (self), SAND_SLOT_PICTURE));
}

SandValue *
sand_game_lookup_picture (SandGame *self, const char *id)
{
  g_return_val_if_fail (SAND_IS_GAME (self), NULL);

  SandValue *pictures =
    id != NULL ? sand_get (sand_game_get_entity (self, SAND_SCOPE_SCENARIO), KEY_PICTURES) : NULL;

  for (guint i = 0; i < sand_value_get_length (pictures); i++)
    {
      SandValue *picture = sand_value_get_item (pictures, i);

      if (g_strcmp0 (sand_value_get_text (sand_value_get_field (picture, FIELD_ID)), id) == 0)
        return sand_value_get_field (picture, FIELD_DATA);
    }

  return NULL;
}

SandValue *
sand_view_get_picture (SandView *self, SandPiece *piece)
{
  g_return_val_if_fail (SAND_IS_VIEW (self), NULL);
  g_return_val_if_fail (SAND_IS_PIECE (piece), NULL);

  SandGame *source = sand_view_get_original (self);
  SandPiece *original;
  SandLook look;

  if (!sand_has (sand_game_get_entity (source, SAND_SCOPE_SCENARIO), KEY_PICTURES)
      || !sand_view_shows (self, piece))
    return NULL;

  original = sand_game_lookup_piece (source, sand_get_id (piece));
  look = sand_view_get_look (self, piece);
  if (original == NULL || look.symbol == SAND_SYMBOL_BLIND || look.veiled
      || !sand_view_reveals (self, piece, KEY_SIDE))
    return NULL;

  return sand_game_lookup_picture (source, sand_piece_get_picture_id (original));
}
