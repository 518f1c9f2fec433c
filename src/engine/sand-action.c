/* Questions about an action's row.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-action.h"

guint
sand_action_count_arguments (const SandAction *self)
{
  guint count = 0;

  while (self->arguments != NULL && self->arguments[count].property.name != NULL)
    count++;

  return count;
}

int
sand_action_find_argument (const SandAction *self, const char *name)
{
  for (int i = 0; self->arguments != NULL && self->arguments[i].property.name != NULL; i++)
    if (g_str_equal (self->arguments[i].property.name, name))
      return i;

  return -1;
}

gboolean
sand_action_takes_piece (const SandAction *self)
{
  return sand_action_find_argument (self, "piece") == 0;
}

gboolean
sand_action_needs_piece (const SandAction *self)
{
  return sand_action_takes_piece (self) && self->arguments->property.flags & SAND_REQUIRED;
}

const char *
sand_action_get_outcome_label (const SandAction *self, const char *outcome)
{
  int index = self->outcomes != NULL ? sand_choices_find (self->outcomes, outcome) : -1;

  if (index < 0)
    return g_strcmp0 (outcome, "none") == 0 ? _ ("Nothing") : outcome;

  return _ (self->outcomes[index].label);
}
