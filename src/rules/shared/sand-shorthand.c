/* What the rules of every game would otherwise each spell out.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-shorthand.h"

int
sand_explain_modifier (SandResolution *r, const char *citation, SandArg reason, int amount)
{
  if (amount != 0)
    sand_explain (r, citation, amount > 0 ? N_ ("{reason}: +{amount}") : N_ ("{reason}: −{amount}"), reason,
                  ABS (amount));

  return amount;
}

gboolean
sand_require_present (SandResolution *r, SandPiece *piece, gboolean present)
{
  return sand_require (r, present, NULL, N_ ("{piece} is out of the game."), piece);
}

gboolean
sand_is_known_to_all (SandPiece *piece)
{
  return sand_get_audience (piece) == SAND_EVERYONE;
}
