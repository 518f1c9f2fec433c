/* The totals that each result of a test or a table takes.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-private.h"

static gboolean
gives (const SandValue *result, SandAnyKey field)
{
  return sand_value_get_field (result, field) != NULL;
}

int
custom_result_top (const SandValue *results, guint index)
{
  SandValue *result = sand_value_get_item (results, index);
  SandValue *next =
    index + 1 < sand_value_get_length (results) ? sand_value_get_item (results, index + 1) : NULL;

  if (gives (result, FIELD_UP_TO))
    return custom_int (result, FIELD_UP_TO);

  return gives (next, FIELD_FROM) ? custom_int (next, FIELD_FROM) - 1 : G_MAXINT;
}

/* Before modifiers. A test that takes its dice from a value has no greatest. */
static void
find_limits (const SandValue *procedure, CustomSort sort, SandDice *dice, int *least, int *greatest)
{
  double count;

  *least = 0;
  *greatest = G_MAXINT;
  if (sort == CUSTOM_TABLE && gives (procedure, FIELD_ROLL)
      && sand_dice_parse (custom_text (procedure, FIELD_ROLL), dice, NULL))
    sand_dice_get_limits (dice, least, greatest);
  else if (sort == CUSTOM_TEST && gives (procedure, FIELD_DICE)
           && custom_parse_inches (custom_text (procedure, FIELD_DICE), &count))
    *greatest = (int) CLAMP (count, 0, SAND_MAX_NUMBER);
}

/* Takes @message. */
static void
warn (SandProblems *problems, const SandNode *list, guint index, char *message)
{
  const SandNode *place = list->type == SAND_NODE_SEQUENCE ? sand_node_get_item (list, index) : list;

  sand_problems_add (problems, SAND_SEVERITY_WARNING, place->line, place->column, message);
}

void
custom_check_bands (const SandValue *procedure, CustomSort sort, SandNode *node, SandProblems *problems)
{
  SandValue *results = sand_value_get_field (procedure, FIELD_RESULTS);
  guint count = sand_value_get_length (results);
  int least, greatest, taken = G_MININT; /* the highest total that an earlier result takes */
  SandDice dice = {};

  find_limits (procedure, sort, &dice, &least, &greatest);
  for (guint i = 0; i < count; i++)
    {
      SandValue *result = sand_value_get_item (results, i);
      const char *id = custom_text (result, FIELD_ID);
      int top = custom_result_top (results, i), from = custom_int (result, FIELD_FROM);
      int missed = i > 0 && taken < G_MAXINT ? taken + 1 : least;

      while (sand_dice_skips (&dice, missed))
        missed++;
      if (top <= taken)
        warn (
          problems, node, i,
          sand_format (
            N_ ("The results overlap: earlier ones take every total of “{result}”, so it never comes up."),
            id));
      else if (gives (result, FIELD_FROM) && from <= taken)
        warn (
          problems, node, i,
          sand_format (N_ ("The results overlap: a total of {total} gives an earlier one, not “{result}”."),
                       from, id));
      else if (gives (result, FIELD_FROM) && from > missed)
        warn (
          problems, node, i,
          sand_format (N_ ("The results have a gap: none takes a total of {total}, so it gives “{result}”."),
                       missed, id));
      taken = MAX (taken, top);
      if (i + 1 == count && taken < greatest)
        warn (
          problems, node, i,
          sand_format (N_ ("The results have a gap: none takes a total of {total}, so it gives “{result}”."),
                       taken + 1, id));
    }
}
