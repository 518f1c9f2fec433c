/* Reading pieces and values as a scenario writes them, whether at the start or as reinforcements.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-model.h"

/* Adds the pieces in a sequence, and the parts nested in them, as changes in @step. They may refer to each
 * other in any order. @places, if given, receives the SandNode that each came from. */
void sand_piece_reader_read_pieces (SandStep *step,
                                    SandGame *game,
                                    SandNode *sequence,
                                    GHashTable *places,
                                    SandProblems *problems);

/* Stores every value in a mapping, but for the keys in @skip, which are separated by spaces. */
void sand_piece_reader_read_values (SandStep *step,
                                    SandEntity *entity,
                                    SandNode *mapping,
                                    const char *skip,
                                    SandProblems *problems);
/* Stores one, and gives its property, or NULL after reporting why not. */
const SandProperty *sand_piece_reader_read_value (SandStep *step,
                                                  SandEntity *entity,
                                                  SandNode *key,
                                                  SandNode *value,
                                                  SandProblems *problems);
/* Reports each required property that @mapping leaves out. */
void sand_piece_reader_check (SandEntity *entity, SandNode *mapping, SandProblems *problems);

/* The kind that a scalar names, or NULL after reporting why not. */
const SandKind *sand_piece_reader_read_kind (SandGame *game, SandNode *name, SandProblems *problems);
/* Whether one of the scenario's events brings on a piece with this id. */
gboolean sand_events_bring_piece (SandGame *game, const char *id);

/* The entity that `set` means by a name given for the game: its house rules or figures, or else itself. */
SandEntity *sand_game_find_setting (SandGame *game, const char *name);
