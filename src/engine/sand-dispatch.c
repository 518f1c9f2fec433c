/* A faction's dispatch.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-dispatch.h"

#define WRITER "dispatch-writer"

static SandDispatchFunc **
get_writer (SandGame *game)
{
  return g_object_get_data (G_OBJECT (sand_game_get_rules (game)), WRITER);
}

void
sand_rules_set_dispatch (SandRules *rules, SandDispatchFunc *write)
{
  g_return_if_fail (SAND_IS_RULES (rules));

  g_object_set_data_full (G_OBJECT (rules), WRITER, g_memdup2 (&write, sizeof write), g_free);
}

gboolean
sand_game_has_dispatches (SandGame *game)
{
  g_return_val_if_fail (SAND_IS_GAME (game), FALSE);

  return get_writer (game) != NULL;
}

SandDispatch *
sand_dispatch_new (SandView *view)
{
  g_return_val_if_fail (sand_game_has_dispatches (sand_view_get_game (view)), NULL);
  g_return_val_if_fail (sand_view_get_own_side (view) != NULL, NULL);

  SandDispatch *self = g_new0 (SandDispatch, 1);

  self->reports = sand_reports_new_empty ();
  self->blanks = g_ptr_array_new_with_free_func (g_free);
  (*get_writer (sand_view_get_game (view))) (view, self);

  return self;
}

void
sand_dispatch_free (SandDispatch *self)
{
  g_free (self->moment);
  g_ptr_array_unref (self->reports);
  g_ptr_array_unref (self->blanks);
  g_free (self);
}
