/* The way from a view back to the game itself.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-view-source.h"

#include "sand-model-private.h"

SandGame *
sand_view_get_source (SandView *self)
{
  g_return_val_if_fail (SAND_IS_VIEW (self), NULL);

  return sand_view_get_original (self);
}

SandStep *
sand_view_redact_step (SandView *self, SandStep *step)
{
  g_return_val_if_fail (SAND_IS_VIEW (self), NULL);

  return sand_view_dup_redacted_step (self, step);
}
