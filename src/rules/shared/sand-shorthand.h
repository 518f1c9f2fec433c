/* What the rules of every game would otherwise each spell out.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-engine.h"

G_BEGIN_DECLS

/* Rows for a table of properties: a public switch that starts off, and a public count that starts at zero. */
#define SAND_SWITCH(name, label, blurb, extra)                                                               \
  {                                                                                                          \
    name, label, blurb, SAND_VALUE_BOOLEAN, .flags = SAND_PUBLIC | (extra), .initial = "false"               \
  }
#define SAND_COUNT(name, label, blurb, extra)                                                                \
  {                                                                                                          \
    name, label, blurb, SAND_VALUE_INTEGER, .flags = SAND_PUBLIC | (extra), .initial = "0"                   \
  }

/* Gives @amount back, with a line of working such as "Cover: −1" unless it is zero. */
int sand_explain_modifier (SandResolution *r, const char *citation, SandArg reason, int amount);

/* Objects that @piece is out of the game unless it is @present, and gives whether it is. */
gboolean sand_require_present (SandResolution *r, SandPiece *piece, gboolean present);

/* Whether no side is kept from knowing of @piece. A count that everyone sees must leave out the rest. */
gboolean sand_is_known_to_all (SandPiece *piece);

G_END_DECLS
