/* Attacks on hidden pieces, and by them. Any game can use these, on a measured table or a grid.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-engine.h"
#include "sand-shared-keys.h"

/* A row for the arguments of every attack. Forms show it while "piece" is hidden. */
#define SAND_REVEAL_ARGUMENT                                                                                 \
  {                                                                                                          \
    { "reveal", N_ ("Reveal the Attacker"), N_ ("A hidden piece gives itself away by attacking."),           \
      SAND_VALUE_BOOLEAN, .initial = "true" },                                                               \
      .matters = sand_matters_when_hidden                                                                    \
  }

gboolean sand_matters_when_hidden (SandRequest *request);

/* Whether the side of @piece knows of @other. */
gboolean sand_knows_of (SandPiece *piece, SandPiece *other);

/* Objects if @target, which may be NULL, is hidden from the side of @attacker. Objects too if @attacker is
 * hidden, unless the request itself says to reveal it, and then reveals it unless the request says not to.
 * Call it before the rule says or rolls anything, so that everyone may read what follows. */
void sand_attack_openly (SandResolution *r, SandPiece *attacker, SandPiece *target);

/* Shows a piece to every side, with whatever it is in or part of. For an attack that the rules make by
 * themselves. */
void sand_reveal (SandResolution *r, SandPiece *piece);
