/* What a scenario’s events can do under a club’s own rules.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-private.h"
#include "sand-event-formulas.h"

static void
push (SandResolution *r, SandPiece *piece, double inches)
{
  custom_push_back (r, NULL, piece, NULL, inches);
}

static void
run (SandResolution *r, guint action, SandPiece *piece, SandPiece *target)
{
  SandGame *game = sand_resolution_get_game (r);

  custom_perform (r, custom_get (game)->actions->pdata[action], piece, target,
                  sand_get_side (game, KEY_ACTIVE_SIDE));
}

static void
define (CustomRules *self)
{
  SandEventVerbs verbs = { self->charts, g_ptr_array_new (), push, custom_destroy, run };

  g_ptr_array_add (self->arrays, verbs.actions);
  for (guint i = 0; i < self->actions->len; i++)
    g_ptr_array_add (verbs.actions,
                     (gpointer) ((const CustomProcedure *) self->actions->pdata[i])->action.name);
  sand_rules_set_event_verbs (self->rules, custom_keep (self, g_memdup2 (&verbs, sizeof verbs)));
}

const CustomSection custom_events_section = { .define = define };
