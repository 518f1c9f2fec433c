/* Running one recorded step again, in the game as it stands.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-correction.h"

/* What the umpire has said about a step in the course of a correction. */
typedef struct
{
  SandNode *facts; /* a mapping, whose later entries win; or NULL, as the next three may be */
  char *dice;
  GHashTable *typed;  /* from a roll's key to its result */
  GHashTable *thrown; /* keys */
  gboolean allowed;
  gboolean dropped;
} SandAmendment;

typedef struct
{
  SandGame *game;
  SandStep *recorded;
  guint index;
  const SandAmendment *amendment;
  gboolean is_later;        /* than the step that is being corrected */
  gboolean throws_own_dice; /* where it threw them before, with no doubt raised */
  gboolean allows_all;
  gboolean reads_faces;
  GHashTable *reserved_ids; /* that no new piece may take, unless this step gave it before */

  /* These are added to. */
  GArray *doubts;
  GArray *facts;      /* may be NULL */
  gboolean *rethrown; /* set if the program throws other dice for a later step */
} SandRerun;

/* Gives a new step whose changes have been made, or NULL if a doubt stands in the way of any. */
SandStep *sand_rerun_step (const SandRerun *self);
/* Whether the rules, with the game as it stood before @step, still give the changes that it recorded. */
gboolean sand_step_comes_out_as_recorded (SandStep *step, SandGame *game);

/* "Step 14, Guns fire at Fort: …". Takes @cause. */
void sand_rerun_add_doubt (const SandRerun *self, SandDoubt doubt, char *cause);

/* Makes the changes that @recorded made, with no rule, as a new step. NULL if they do not fit the game. */
SandStep *sand_step_repeat_changes (SandStep *recorded, SandGame *game);
