/* Questions about an action's row.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-action.h"

gboolean
sand_argument_is_called (const SandArgument *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->called || (self->property.flags & SAND_REQUIRED);
}

guint
sand_action_count_arguments (const SandAction *self)
{
  g_return_val_if_fail (self != NULL, 0);

  guint count = 0;

  while (self->arguments != NULL && self->arguments[count].property.name != NULL)
    count++;

  return count;
}

int
sand_action_find_argument (const SandAction *self, SandAnyKey key)
{
  g_return_val_if_fail (self != NULL, -1);

  for (int i = 0; self->arguments != NULL && self->arguments[i].property.name != NULL; i++)
    if (sand_key_has_name (key, self->arguments[i].property.name))
      return i;

  return -1;
}

gboolean
sand_action_takes_piece (const SandAction *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return sand_action_find_argument (self, ARG_PIECE) == 0;
}

gboolean
sand_action_needs_piece (const SandAction *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return sand_action_takes_piece (self) && self->arguments->property.flags & SAND_REQUIRED;
}

const char *
sand_action_get_outcome_label (const SandAction *self, const char *outcome)
{
  g_return_val_if_fail (self != NULL, NULL);

  int index = self->outcomes != NULL ? sand_choices_find (self->outcomes, outcome) : -1;

  if (index < 0)
    return g_strcmp0 (outcome, "none") == 0 ? _ ("Nothing") : outcome;

  return _ (self->outcomes[index].label);
}
