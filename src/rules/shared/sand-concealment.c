/* Attacks on hidden pieces, and by them.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-concealment.h"

gboolean
sand_matters_when_hidden (SandRequest *request)
{
  SandPiece *piece = sand_request_get_piece (request, ARG_PIECE);
  SandPiece *target = sand_action_find_argument (sand_request_get_action (request), ARG_TARGET) >= 0
                        ? sand_request_get_piece (request, ARG_TARGET)
                        : NULL;

  return piece != NULL && !sand_is_known_to_all (piece)
         && (target == NULL || sand_piece_get_side (target) != sand_piece_get_side (piece));
}

gboolean
sand_knows_of (SandPiece *piece, SandPiece *other)
{
  SandSide *side = sand_piece_get_side (piece);

  return side == NULL || (sand_get_audience (other) & sand_side_get_audience (side)) != 0;
}

void
sand_reveal (SandResolution *r, SandPiece *piece)
{
  SandPiece *link = piece;

  if (sand_is_known_to_all (piece))
    return;

  while (link != NULL && !sand_is_known_to_all (link))
    {
      SandPiece *carrier = sand_piece_get_carrier (link);

      sand_set (r, link, KEY_HIDDEN_FROM, NULL);
      link = carrier != NULL ? carrier : sand_piece_get_whole (link);
    }

  sand_announce (r, NULL, N_ ("{piece} came out of hiding"), piece);
}

void
sand_attack_openly (SandResolution *r, SandPiece *attacker, SandPiece *target)
{
  if (target != NULL)
    sand_require (r, sand_knows_of (attacker, target), NULL, N_ ("{target} is hidden from {piece}."), target,
                  attacker);
  if (sand_is_known_to_all (attacker))
    return;

  if (!sand_argument_boolean (r, ARG_REVEAL))
    {
      sand_require (r, FALSE, NULL, N_ ("{piece} would attack and stay hidden."), attacker);
      return;
    }

  sand_require (r, sand_request_was_given (sand_resolution_get_request (r), ARG_REVEAL), NULL,
                N_ ("{piece} is hidden, and attacking will reveal it."), attacker);
  sand_reveal (r, attacker);
}
