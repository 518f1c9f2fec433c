/* Which steps and effects the odds of an action rest on.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-run.h"

void
custom_plan_steps (const CustomUse *use, int last, guint64 values, CustomNeed *needs)
{
  const CustomProcedure *procedure = use->procedure;
  int outcome = use->caller == NULL ? last : procedure->outcome;
  guint64 steps = outcome >= 0 ? G_GUINT64_CONSTANT (1) << outcome : 0;

  for (int i = last; i >= 0; i--)
    {
      const CustomStep *step = &procedure->steps[i];
      guint64 own = step->reads.values | step->late_reads.values;
      gboolean acts;

      values |= step->most_repeats > 0 ? own | step->effect_reads.values : 0;
      acts = (step->writes & values) != 0;
      needs[i] = (CustomNeed){ acts || steps & G_GUINT64_CONSTANT (1) << i || sand_has_real_dice (use->r),
                               acts, steps, values };
      if (!needs[i].wanted)
        continue;

      steps |= step->reads.steps | step->late_reads.steps | (acts ? step->effect_reads.steps : 0);
      values |= own | (acts ? step->effect_reads.values : 0);
    }
}
