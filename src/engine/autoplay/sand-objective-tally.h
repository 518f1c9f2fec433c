/* How a scenario's objectives fared over a playtest, and which of them decided its games.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-rules.h"

G_BEGIN_DECLS

typedef struct
{
  char *name;     /* translated */
  SandSide *side; /* the only one that can score it, or NULL */
  int points[SAND_MAX_SIDES];
} SandObjectiveScore;

/* Appends a SandObjectiveScore for each objective, as the game stands. */
typedef void SandObjectivesFunc (SandGame *game, GArray *scores);
void sand_rules_set_objectives (SandRules *rules, SandObjectivesFunc *list);

/* The points of a game that is over: for each objective, a list with each side's. (transfer full) */
SandNode *sand_objectives_record (SandGame *game);

typedef struct _SandObjectiveTally SandObjectiveTally;

SandObjectiveTally *sand_objective_tally_new (SandGame *start);
void sand_objective_tally_free (SandObjectiveTally *self);
void sand_objective_tally_add (SandObjectiveTally *self, const SandNode *record);
/* Adds "objectives" and "deciders" to a playtest's findings. */
void sand_objective_tally_write (SandObjectiveTally *self, SandNode *findings);

G_END_DECLS
