/* One reading of a scenario's text: the game that it starts, its problems, and where each part is written.
 * It never changes, and may be made on any thread. It leaves out the map's picture.
 *
 * The text may instead be a rule set alone. Its game then has sides, and nothing else.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-arrivals.h"
#include "sand-engine.h"

G_BEGIN_DECLS

typedef struct _SandParsedScenario SandParsedScenario;

/* @file names @text in messages, and a rule set is sought beside it, to be read with @encoding. Both may be
 * NULL. */
SandParsedScenario *sand_parsed_scenario_new (const char *file, const char *text, const char *encoding);
SandParsedScenario *sand_parsed_scenario_ref (SandParsedScenario *self);
void sand_parsed_scenario_unref (SandParsedScenario *self);

const char *sand_parsed_scenario_get_file (SandParsedScenario *self);
const char *sand_parsed_scenario_get_encoding (SandParsedScenario *self);
const char *sand_parsed_scenario_get_text (SandParsedScenario *self);
SandProblems *sand_parsed_scenario_get_problems (SandParsedScenario *self);
/* NULL if the text has errors. */
SandGame *sand_parsed_scenario_get_game (SandParsedScenario *self);
gboolean sand_parsed_scenario_is_rule_set (SandParsedScenario *self);
/* The club's own rules, wherever they are written; NULL for a built-in game. */
SandNode *sand_parsed_scenario_get_rule_set (SandParsedScenario *self);
/* The name of the file that holds them, if this text does not. */
const char *sand_parsed_scenario_get_rule_set_file (SandParsedScenario *self);
/* The same, or else the name of the rule set that a campaign's battles use. */
const char *sand_parsed_scenario_get_named_rules (SandParsedScenario *self);
/* The path of a part of them, given from their top, if this text does. */
char *sand_parsed_scenario_dup_rule_path (SandParsedScenario *self, const char *part);

/* The pieces in the text that have no place on the map, and those that events will bring on. It must have a
 * game. */
GPtrArray *sand_parsed_scenario_get_unplaced (SandParsedScenario *self);
const SandArrivals *sand_parsed_scenario_get_arrivals (SandParsedScenario *self);
/* Where one of the second sort is written, if it has an id and a place of its own there; else NULL. */
char *sand_parsed_scenario_dup_arrival_path (SandParsedScenario *self, SandPiece *arrival);
gboolean sand_piece_is_unplaced (SandPiece *piece);

/* Where an entity is written, or would be, as a YAML editor's path. NULL for a piece that the rules added. */
const char *sand_parsed_scenario_get_path (SandParsedScenario *self, SandAnyEntity entity);
/* Where one of its properties is. */
char *sand_parsed_scenario_dup_path (SandParsedScenario *self, SandAnyEntity entity, const char *name);
/* What is written at @path, or NULL. */
SandNode *sand_parsed_scenario_lookup (SandParsedScenario *self, const char *path);
/* The path of the deepest value that starts at or before a place, counted from 1. */
char *sand_parsed_scenario_dup_path_at (SandParsedScenario *self, guint line, guint column);
/* The piece whose text @path lies in, or NULL. */
SandPiece *sand_parsed_scenario_find_piece (SandParsedScenario *self, const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandParsedScenario, sand_parsed_scenario_unref)

G_END_DECLS
