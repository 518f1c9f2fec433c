/* A scenario's text, and the games that start from it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-engine.h"

#define SAND_SCENARIO_FORMAT 1
#define SAND_SCENARIO_SUFFIX ".scenario.yaml"
/* What the editor suggests, since a Flatpak cannot claim the other from the editors of YAML. */
#define SAND_SCENARIO_OWN_SUFFIX ".sandscenario"

typedef struct _SandScenario SandScenario;

/* @source is a path or a shipped scenario's name. This fails only when there is no text to read. @encoding is
 * as for sand_text_decode(), and holds for its rule set too. */
SandScenario *sand_scenario_load (const char *source, const char *encoding, GError **error);
/* @file names @text in messages, and a rule set is looked for beside it. */
SandScenario *sand_scenario_new (const char *file, const char *text);
void sand_scenario_free (SandScenario *self);

void sand_scenario_set_encoding (SandScenario *self, const char *encoding);
const char *sand_scenario_get_encoding (const SandScenario *self);

const char *sand_scenario_get_file (const SandScenario *self);
/* NULL unless it was loaded from a file. */
const char *sand_scenario_get_path (const SandScenario *self);
/* An embedded picture is kept apart from the text, in base64. NULL if there is none. */
const char *sand_scenario_get_picture (const SandScenario *self);
const char *sand_scenario_get_text (const SandScenario *self);

/* A rule set in a file of its own is looked for by sand_file_dup_neighbour(), and then among those shipped.
 * If it cannot be read, the first gives its name. The second takes its text from elsewhere. */
char *sand_scenario_dup_missing_rule_set (const SandScenario *self);
void sand_scenario_supply_rule_set (SandScenario *self, const char *text);
/* The name of the map's picture, if that is not embedded and the portal keeps it out of reach. */
char *sand_scenario_dup_unreached_picture (const SandScenario *self);
/* Fails, with a SAND_ENCODING_ERROR, only if that file is waiting to be told its encoding. */
gboolean sand_scenario_check_encoding (const SandScenario *self, GError **error);

/* A new game, or NULL if the text has errors. Every error and warning is added to @problems. */
SandGame *sand_scenario_start (const SandScenario *self, guint64 seed, SandProblems *problems);
/* The same for paper, with nothing rolled; see sand-unrolled.h. */
SandGame *sand_scenario_start_unrolled (const SandScenario *self, SandProblems *problems);

/* The same from its tree, without its picture. @places receives the SandNode that each entity came from. */
SandGame *sand_scenario_read (const SandScenario *self,
                              SandNode *root,
                              guint64 seed,
                              GHashTable *places,
                              SandProblems *problems);

/* Writes a scenario as sand_text_save() does, embedding @picture unless that is NULL. */
gboolean sand_scenario_save (const char *path, const char *text, const char *picture, GError **error);

/* The names of the shipped scenarios, in alphabetical order. */
GStrv sand_scenario_list_shipped (void);
/* The text that a new scenario under those rules, or that shipped rule set, starts from, or NULL if there is
 * none. */
char *sand_scenario_dup_template (const char *rules);

guint64 sand_seed_new (void);

/* From now on, starting or reading it plays its rule set's examples too, and reports those that fail as
 * @severity. */
void sand_scenario_play_examples (SandScenario *self, SandSeverity severity);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandScenario, sand_scenario_free)
