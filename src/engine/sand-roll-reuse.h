/* Making an earlier roll serve for one that a rule asks for again, perhaps with other dice.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-model.h"

/* Whether @earlier says all that @dice ask; and, if so, the putting of it into @roll. */
gboolean sand_roll_will_do (const SandRoll *earlier, const SandDice *dice);
void sand_roll_reuse (SandRoll *roll, const SandRoll *earlier);

/* Otherwise: whether some of its dice may lie as they fell, and the putting of those in place of the ones
 * that the program has just thrown for @roll. */
gboolean sand_roll_will_partly_do (const SandRoll *earlier, const SandDice *dice);
void sand_roll_reuse_part (SandRoll *roll, const SandRoll *earlier);
