/* Sentences that several games say.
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
