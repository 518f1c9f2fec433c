/* Formulas about a whole game, as an event has: "turn >= 3 and guards.figures < 5". A bare name is the
 * game’s, and a piece or a side goes by its id. No comparison holds of a piece that is not in the game.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-formula-parser.h"

typedef struct _SandGameScope SandGameScope;

/* @charts may be NULL. Unless it is @strict, a piece may be one that the game does not have now. */
SandGameScope *
sand_game_scope_new (SandGame *game, GPtrArray *charts, gboolean strict, SandProblems *problems);
void sand_game_scope_free (SandGameScope *self);
SandFormulaScope *sand_game_scope_get_scope (SandGameScope *self);

/* What its formulas are evaluated with. The words that they give last until it is next asked for. */
SandFormulaContext *sand_game_scope_begin (SandGameScope *self);

/* That the value @word of the piece or side with @id, or with NULL of the game, is what is typed as @is and
 * lies between @least and @most. Any of those three may be NULL. */
SandFormula *sand_game_scope_watch (SandGameScope *self,
                                    SandScope scope,
                                    const char *id,
                                    const char *word,
                                    const char *is,
                                    const SandValue *least,
                                    const SandValue *most);
/* For a formula that is only a name: its property, or else NULL, and whose it is now. */
const SandProperty *sand_game_scope_get_property (const SandFormula *name);
SandEntity *sand_game_scope_find_owner (const SandFormula *formula, SandGame *game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandGameScope, sand_game_scope_free)
