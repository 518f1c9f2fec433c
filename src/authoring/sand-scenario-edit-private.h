/* What the parts of an edit share.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-scenario-edit.h"

/* In inches, between pieces in a row. */
#define SAND_ROW_GAP 0.5

struct _SandScenarioEdit
{
  SandParsedScenario *parsed;
  SandGame *game;
  SandYamlEditor *yaml_editor;
  GHashTable *ids, *names; /* that are taken; NULL until they are needed */
  GPtrArray *added;
};

/* Those that are taken, for sand_id_claim(). */
GHashTable *sand_scenario_edit_get_ids (SandScenarioEdit *self);

/* Those of @pieces that are in the text, from its end to its start. */
GPtrArray *sand_scenario_edit_dup_written (SandScenarioEdit *self, GPtrArray *pieces);
SandNode *sand_scenario_edit_get_node (SandScenarioEdit *self, SandPiece *piece);
gboolean sand_scenario_edit_is_on_grid (SandScenarioEdit *self);
void sand_scenario_edit_insert_id (SandScenarioEdit *self, SandNode *node, const char *words);
SandNode *sand_scenario_edit_new_shifted_area (SandScenarioEdit *self, SandPiece *piece, SandPoint by);
SandNode *sand_scenario_edit_new_shifted_place (SandScenarioEdit *self, SandPiece *piece, SandPoint by);
/* The room that a piece takes in a row. */
double sand_scenario_edit_get_frontage (SandScenarioEdit *self, SandPiece *piece);

/* To a hundredth of an inch, or on a grid to a square. */
SandNode *sand_scenario_edit_new_point (SandScenarioEdit *self, SandPoint point);
SandNode *sand_scenario_edit_new_points (SandScenarioEdit *self, const SandPoint *points, guint n_points);

/* Each keeps the seats from listing what will not be there: the pieces whose @ids are in a set, which are
 * being deleted, or a formation or side that @pieces leave by being given @value. */
void sand_scenario_edit_unseat (SandScenarioEdit *self, GHashTable *ids);
void sand_scenario_edit_follow_values (SandScenarioEdit *self,
                                       GPtrArray *pieces,
                                       const char *name,
                                       SandValue *value);
/* Takes out the pictures that only @pieces show, apart from the one whose id is @kept, which may be NULL. */
void sand_scenario_edit_drop_pictures (SandScenarioEdit *self, GPtrArray *pieces, const char *kept);
