/* The faults of a sequence of play.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-private.h"

static void
check_phase (CustomReader *self, CustomPart phase)
{
  for (guint i = 0; i < custom_count (phase.value, FIELD_ALLOWS); i++)
    {
      CustomPart allowed = custom_get_part (phase, FIELD_ALLOWS, i);
      const char *id = custom_id (self->rules, allowed.value);
      gboolean known = g_str_equal (id, "move") || *id == '\0';

      for (CustomSort sort = 0; sort < CUSTOM_N_SORTS; sort++)
        known |= custom_find (self->rules->declared, sand_key_named (custom_sections[sort]), id) != NULL;
      if (!known)
        custom_report_unknown (
          self, allowed.node, id, sand_value_get_field (self->rules->declared, FIELD_ACTIONS), "move",
          g_strdup_printf (_ ("The rule set has no test, table, deck or action “%s”."), id));
    }
}

static void
check_sequence (CustomReader *self, CustomPart sequence)
{
  int by = custom_choice (sequence.value, FIELD_BY);

  if (by != CUSTOM_BY_PHASES
      && (custom_has (sequence, FIELD_PHASES) || custom_has (sequence, FIELD_TOGETHER)))
    sand_problems_error (self->scope.problems, custom_locate (sequence, FIELD_BY),
                         _ ("“phases” and “together” go only with “by: phases”."));
  if ((by == CUSTOM_BY_CHITS) != (custom_count (sequence.value, FIELD_CHITS) > 0))
    sand_problems_error (self->scope.problems, custom_locate (sequence, FIELD_CHITS),
                         _ ("“by: chits” and a list of “chits” go together."));

  custom_check_ids (self, sequence, FIELD_PHASES, "");
  custom_check_ids (self, sequence, FIELD_CHITS, "");
  for (guint i = 0; i < custom_count (sequence.value, FIELD_PHASES); i++)
    check_phase (self, custom_get_part (sequence, FIELD_PHASES, i));
}

static void
read_sequence (CustomReader *self, CustomPart set)
{
  if (custom_has (set, FIELD_SEQUENCE))
    check_sequence (self, custom_get_field (set, FIELD_SEQUENCE));
}

const CustomSection custom_sequence_section = { NULL, read_sequence, custom_add_sequence };
