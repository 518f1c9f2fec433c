/* The conditions and effects of a scenario’s events, read once into formulas.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-rules.h"

/* What a club's own rules add to them. */
typedef struct
{
  GPtrArray *charts;
  GPtrArray *actions; /* the names that "run" takes */
  void (*push) (SandResolution *r, SandPiece *piece, double inches);
  void (*destroy) (SandResolution *r, SandPiece *piece);
  /* @piece and @target may be NULL. */
  void (*run) (SandResolution *r, guint action, SandPiece *piece, SandPiece *target);
} SandEventVerbs;

/* @verbs must outlive the rules. */
void sand_rules_set_event_verbs (SandRules *rules, const SandEventVerbs *verbs);

typedef struct _SandEventFormulas SandEventFormulas;

/* With @problems, and each event's node in @places, it reports their faults. */
SandEventFormulas *
sand_event_formulas_new (SandGame *game, const SandValue *events, SandNode *places, SandProblems *problems);
void sand_event_formulas_free (SandEventFormulas *self);

/* TRUE if the event has no condition. */
gboolean sand_event_formulas_hold (SandEventFormulas *self, guint event);
/* Reports an effect that has lost its piece, or has no answer. */
void
sand_event_formulas_apply (SandEventFormulas *self, guint event, SandResolution *r, SandProblems *problems);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandEventFormulas, sand_event_formulas_free)
