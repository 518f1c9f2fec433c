/* Reading a rule set's "terrain" and "grid", and their faults.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-grid.h"

static void
check_costs (CustomReader *reader, CustomPart ground)
{
  static const SandProperty cost = { "costs", .type = SAND_VALUE_NUMBER, .min = 0.1, .max = 100 };
  SandNode *costs = custom_locate (ground, FIELD_COSTS);

  if (!custom_has (ground, FIELD_COSTS))
    return;

  for (guint i = 0; i < MAX (sand_node_get_length (costs), costs->type != SAND_NODE_MAPPING); i++)
    {
      SandNode *kind;

      if (costs->type != SAND_NODE_MAPPING || sand_node_is_null (sand_node_get_item (costs, i)))
        {
          custom_report (reader, ground, FIELD_COSTS,
                         _ ("“costs” takes kinds and numbers, such as {tank: 3}."));
          return;
        }

      kind = sand_node_get_key (costs, i);
      sand_value_unref (
        sand_property_read (&cost, sand_node_get_item (costs, i), NULL, reader->scope.problems));
      if (custom_find (reader->rules->declared, FIELD_KINDS, kind->text) == NULL)
        custom_report_unknown (reader, kind, kind->text,
                               sand_value_get_field (reader->rules->declared, FIELD_KINDS), "",
                               g_strdup_printf (_ ("The rule set has no kind “%s”."), kind->text));
    }
}

static void
check_letter (CustomReader *reader, CustomPart set, guint index)
{
  CustomPart ground = custom_get_part (set, FIELD_TERRAIN, index);
  const char *letter = custom_text (ground.value, FIELD_LETTER);

  if (letter != NULL && (!g_ascii_isgraph (letter[0]) || letter[1] != '\0'))
    custom_report (
      reader, ground, FIELD_LETTER,
      _ ("“%s” cannot be a terrain’s letter. Use one of A to Z, a to z, a digit or a plain sign."), letter);

  for (guint i = 0; letter != NULL && i < index; i++)
    if (g_strcmp0 (custom_text (custom_item (set.value, FIELD_TERRAIN, i), FIELD_LETTER), letter) == 0)
      custom_report (reader, ground, FIELD_LETTER, _ ("Other terrain already has the letter “%s”."), letter);
}

static void
check_terrain (CustomReader *reader, CustomPart set)
{
  if (custom_count (set.value, FIELD_TERRAIN) > SAND_MAX_GROUNDS)
    {
      custom_report (reader, set, FIELD_TERRAIN, _ ("The limit is %d sorts of terrain."), SAND_MAX_GROUNDS);
      return;
    }

  custom_check_ids (reader, set, FIELD_TERRAIN, "");
  for (guint i = 0; i < custom_count (set.value, FIELD_TERRAIN); i++)
    {
      check_letter (reader, set, i);
      check_costs (reader, custom_get_part (set, FIELD_TERRAIN, i));
      custom_check_kinds (reader, custom_get_part (set, FIELD_TERRAIN, i), FIELD_CLOSED_TO, "");
    }
}

static void
check_counter (CustomReader *reader, CustomPart grid)
{
  if (custom_count (grid.value, FIELD_COUNTER) > CUSTOM_MOST_FACTORS)
    custom_report (reader, grid, FIELD_COUNTER, _ ("A counter has room for %d values."), CUSTOM_MOST_FACTORS);

  for (guint i = 0; i < custom_count (grid.value, FIELD_COUNTER); i++)
    {
      const char *id = custom_id (reader->rules, custom_item (grid.value, FIELD_COUNTER, i));
      const CustomValue *value = custom_lookup_value (reader->rules, id);

      if (value == NULL || value->property.type != SAND_VALUE_INTEGER)
        custom_report (reader, grid, FIELD_COUNTER,
                       _ ("A counter shows numbers, and “%s” is no number among the values."), id);
    }
}

static void
read_grid (CustomReader *reader, CustomPart set)
{
  CustomPart part = custom_get_field (set, FIELD_GRID);
  CustomGrid *grid = custom_get_grid (reader->rules);

  check_terrain (reader, set);
  check_counter (reader, part);
  custom_begin_procedure (reader, TRUE, FALSE);
  grid->zones_when = custom_read_formula (reader, part, FIELD_ZONES_WHEN, SAND_FORMULA_TRUTH);
  grid->stack_size = custom_read_formula (reader, part, FIELD_STACK_SIZE, SAND_FORMULA_NUMBER);
}

const CustomSection custom_grid_section = { NULL, read_grid, custom_add_grid };
