/* The faults of a rule set's "terrain" and "grid".
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-grid.h"

#define MOST_FACTORS 4

static void
check_kind (CustomRules *self, SandNode *name, SandProblems *problems)
{
  g_autoptr (GPtrArray) kinds = g_ptr_array_new ();

  if (name->text == NULL || custom_find (self->declared, FIELD_KINDS, name->text) != NULL)
    return;

  for (guint i = 0; i < custom_count (self->declared, FIELD_KINDS); i++)
    g_ptr_array_add (kinds, (gpointer) custom_id (self, custom_item (self->declared, FIELD_KINDS, i)));
  sand_problems_unknown (problems, name, kinds, g_strdup_printf (_ ("There is no kind “%s”."), name->text));
}

static void
check_costs (CustomRules *self, SandNode *costs, SandProblems *problems)
{
  static const SandProperty cost = { "costs", .type = SAND_VALUE_NUMBER, .min = 0.1, .max = 100 };

  if (sand_node_is_null (costs))
    return;
  if (costs->type != SAND_NODE_MAPPING)
    {
      sand_problems_error (problems, costs, _ ("“costs” takes kinds and numbers, such as {tank: 3}."));
      return;
    }

  for (guint i = 0; i < sand_node_get_length (costs); i++)
    {
      g_autoptr (SandValue) number =
        sand_property_read (&cost, sand_node_get_item (costs, i), NULL, problems);

      check_kind (self, sand_node_get_key (costs, i), problems);
      if (sand_node_is_null (sand_node_get_item (costs, i)))
        sand_problems_error (problems, costs, _ ("“costs” takes kinds and numbers, such as {tank: 3}."));
    }
}

/* A list of one may be written without its brackets. */
static SandNode *
get_item (SandNode *list, guint index)
{
  return list->type == SAND_NODE_SEQUENCE ? sand_node_get_item (list, index) : list;
}

static void
check_ground (CustomRules *self, guint index, SandNode *node, SandProblems *problems)
{
  const SandValue *ground = custom_item (self->declared, FIELD_TERRAIN, index);
  const char *id = custom_text (ground, FIELD_ID), *letter = custom_text (ground, FIELD_LETTER);

  if (id != NULL && custom_find (self->declared, FIELD_TERRAIN, id) != ground)
    sand_problems_error (problems, node, _ ("Other terrain already has the id “%s”."), id);
  if (letter != NULL && (!g_ascii_isgraph (letter[0]) || letter[1] != '\0'))
    sand_problems_error (
      problems, sand_node_lookup (node, "letter"),
      _ ("“%s” cannot be a terrain’s letter. Use one of A to Z, a to z, a digit or a plain sign."), letter);
  for (guint i = 0; letter != NULL && i < index; i++)
    if (g_strcmp0 (custom_text (custom_item (self->declared, FIELD_TERRAIN, i), FIELD_LETTER), letter) == 0)
      sand_problems_error (problems, sand_node_lookup (node, "letter"),
                           _ ("Other terrain already has the letter “%s”."), letter);

  check_costs (self, sand_node_lookup (node, "costs"), problems);
  for (guint i = 0; i < custom_count (ground, FIELD_CLOSED_TO); i++)
    {
      SandNode *list = sand_node_lookup (node, "closed-to");
      g_autoptr (SandNode) name =
        sand_node_new_text (sand_value_get_text (custom_item (ground, FIELD_CLOSED_TO, i)));

      name->line = get_item (list, i)->line;
      name->column = get_item (list, i)->column;
      check_kind (self, name, problems);
    }
}

static void
check_counter (CustomRules *self, SandNode *node, SandProblems *problems)
{
  const SandValue *grid = sand_value_get_field (self->declared, FIELD_GRID);

  if (custom_count (grid, FIELD_COUNTER) > MOST_FACTORS)
    sand_problems_error (problems, node, _ ("A counter has room for %d values."), MOST_FACTORS);

  for (guint i = 0; i < custom_count (grid, FIELD_COUNTER); i++)
    {
      const char *id = custom_id (self, custom_item (grid, FIELD_COUNTER, i));
      const SandValue *value = custom_find (self->declared, FIELD_VALUES, id);

      if (value == NULL || custom_choice (value, FIELD_TYPE) > CUSTOM_TRACK)
        sand_problems_error (problems, get_item (node, i),
                             _ ("A counter shows numbers, and “%s” is no number among the values."), id);
    }
}

static void
read_grid (CustomReader *reader, CustomPart set)
{
  CustomRules *self = reader->rules;
  SandProblems *problems = reader->scope.problems;
  SandNode *node = set.node;
  SandNode *terrain = sand_node_lookup (node, "terrain");

  if (custom_count (self->declared, FIELD_TERRAIN) > SAND_MAX_GROUNDS)
    sand_problems_error (problems, terrain, _ ("The limit is %d sorts of terrain."), SAND_MAX_GROUNDS);
  else
    for (guint i = 0; i < custom_count (self->declared, FIELD_TERRAIN); i++)
      check_ground (self, i, get_item (terrain, i), problems);

  check_counter (self, sand_node_lookup (sand_node_lookup (node, "grid"), "counter"), problems);
}

const CustomSection custom_grid_section = { NULL, read_grid, custom_add_grid };
