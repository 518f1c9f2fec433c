/* Reading the kinds of piece.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-private.h"

/* Names that the shared trains, boats and buildings give a meaning to. */
#define TAKEN_KINDS "side game train wagon boat building track-cut"

static void
declare (CustomReader *self, CustomPart set)
{
  if (custom_has (set, FIELD_KINDS) && custom_count (set.value, FIELD_KINDS) == 0)
    custom_report (self, set, FIELD_KINDS, _ ("“%s” cannot be empty."), "kinds");
  custom_check_ids (self, set, FIELD_KINDS, TAKEN_KINDS);
  self->rules->kind_choices = custom_choices (self->rules, sand_value_get_field (set.value, FIELD_KINDS));
  custom_add_words (self->rules, self->rules->kind_choices);
}

static void
check_defaults (CustomReader *self, CustomPart kind)
{
  SandNode *defaults = sand_value_get_tree (sand_value_get_field (kind.value, FIELD_DEFAULTS));
  const char *id = custom_id (self->rules, kind.value);

  if (defaults != NULL && defaults->type != SAND_NODE_MAPPING)
    {
      sand_problems_error (self->scope.problems, defaults, _ ("“%s” takes keys and values."), "defaults");
      return;
    }

  for (guint i = 0; i < sand_node_get_length (defaults); i++)
    {
      SandNode *key = sand_node_get_key (defaults, i), *given = sand_node_get_item (defaults, i);
      g_autofree char *name = sand_word_normalize (key->text);
      const CustomValue *value = custom_lookup_value (self->rules, name);

      if (value == NULL)
        custom_report_unknown (self, key, key->text,
                               sand_value_get_field (self->rules->declared, FIELD_VALUES), "",
                               g_strdup_printf (_ ("The rule set has no value “%s”."), key->text));
      else if (!custom_value_is_of (value->part.value, id))
        sand_problems_error (self->scope.problems, key,
                             _ ("“%s” does not belong to “%s”. Add that to its “of”."), key->text, id);
      else
        custom_check_setting (self, value, given->text, given);
    }
}

static CustomRoll
read_kind (CustomReader *self, CustomPart kind)
{
  SandPoint size = sand_value_get_point (sand_value_get_field (kind.value, FIELD_SIZE));
  CustomRoll move;

  if (custom_has (kind, FIELD_SIZE) && (MIN (size.x, size.y) < 0.1 || MAX (size.x, size.y) > 100))
    custom_report (self, kind, FIELD_SIZE, _ ("A piece must be from 0.1 to 100 inches each way."));
  check_defaults (self, kind);

  custom_begin_procedure (self, TRUE, FALSE);
  move = custom_read_roll (self, kind, FIELD_MOVE);
  if (move.dice.count == 0 && move.more != NULL && sand_formula_is_constant (move.more)
      && sand_formula_get_number (move.more, &(SandFormulaContext){}) < 0)
    custom_report (self, kind, FIELD_MOVE, _ ("A move cannot be less than nothing."));

  return move;
}

static void
read_kinds (CustomReader *self, CustomPart set)
{
  guint count = custom_count (set.value, FIELD_KINDS);

  self->rules->moves = custom_keep (self->rules, g_new (CustomRoll, count));
  for (guint i = 0; i < count; i++)
    self->rules->moves[i] = read_kind (self, custom_get_part (set, FIELD_KINDS, i));
}

const CustomSection custom_kinds_section = { declare, read_kinds, custom_add_pieces };
