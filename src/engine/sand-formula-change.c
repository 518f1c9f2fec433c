/* Changing a value by a formula, and saying so.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-formula-change.h"

#include "sand-paths.h"

static SandFormula *
new_setting (SandFormulaScope *scope, const SandNode *source, const SandProperty *property, SandValue *value)
{
  SandFormulaParser parser = { scope, source, source->text, .at = source->text };
  SandFormula *formula = sand_formula_begin (&parser);

  sand_formula_take_type (formula, property);
  formula->constant = sand_datum_from_value (value);
  formula->constant.word = sand_formula_keep (&parser, g_strdup (formula->constant.word));
  parser.at = strchr (parser.at, '\0');
  return sand_formula_end (&parser, formula);
}

static SandFormula *
try_word (SandFormulaScope *scope, const SandNode *source)
{
  g_autoptr (SandProblems) unheard = sand_problems_new (NULL);
  SandProblems *problems = scope->problems;
  SandFormula *formula;

  scope->problems = unheard;
  formula = sand_formula_parse (scope, source, "to", SAND_FORMULA_WORD, NULL);
  scope->problems = problems;

  return formula;
}

/* Text is a formula only if it reads other text. */
static gboolean
reads_as_text (SandFormulaScope *scope, const SandNode *source)
{
  SandFormula *formula = try_word (scope, source);

  return formula->type == SAND_FORMULA_WORD && !sand_formula_is_constant (formula)
         && (formula->choices == NULL || formula->n_operands > 0 || formula->reads.steps != 0);
}

static void
check_choices (SandFormulaScope *scope,
               const SandNode *source,
               const SandProperty *property,
               const SandFormula *to)
{
  for (const SandChoice *choice = to->choices; choice != NULL && choice->name != NULL; choice++)
    if (sand_choices_find (property->choices, choice->name) >= 0)
      return;

  if (to->choices != NULL)
    sand_problems_error (scope->problems, source, _ ("“%s” cannot be “%s”."), property->name, to->text);
}

SandFormula *
sand_formula_parse_new_value (SandFormulaScope *scope, const SandNode *source, const SandProperty *property)
{
  g_return_val_if_fail (scope != NULL && source != NULL && source->text != NULL, NULL);

  g_autoptr (SandValue) value = NULL;
  g_autoptr (GError) error = NULL;
  gboolean is_setting = sand_property_parse (property, source->text, NULL, &value, &error);
  SandFormula wanted = {}, *formula;

  sand_formula_take_type (&wanted, property);
  if (is_setting && !(property->type == SAND_VALUE_TEXT && reads_as_text (scope, source)))
    return new_setting (scope, source, property, value);

  if (property->choices != NULL && strpbrk (source->text, " (.") == NULL
      && (formula = try_word (scope, source))->type == SAND_FORMULA_ANY)
    {
      sand_problems_error (scope->problems, source, "%s", error->message);
      return formula;
    }

  formula = sand_formula_parse (scope, source, "to", wanted.type, property->choices);
  if (property->choices != NULL)
    check_choices (scope, source, property, formula);
  else if (!is_setting && sand_formula_is_constant (formula) && formula->n_operands == 0)
    sand_problems_error (scope->problems, source, "%s", error->message);

  return formula;
}

static SandAudience
confide_value (SandResolution *r, SandAnyEntity entity, const SandProperty *property)
{
  SandAudience audience = sand_confide (r, SAND_EVERYONE);

  sand_confide (r, audience & sand_get_property_audience (entity, property));
  return audience;
}

static double
hold_to_track (SandAnyEntity entity, const SandProperty *property, double number)
{
  g_autofree char *full = g_strconcat ("full-", property->name, NULL);

  return sand_has (entity, sand_key_named (full))
           ? MIN (number, sand_get_number (entity, sand_key_named (full)))
           : number;
}

void
sand_change_by (SandResolution *r, SandAnyEntity entity, const SandProperty *property, double amount)
{
  g_return_if_fail (r != NULL);

  gconstpointer key = sand_key_named (property->name);
  SandAudience audience;
  double before, after;

  /* Adding to a secret is no reading of it. */
  if (sand_is_withheld (entity, key))
    return;

  before = sand_get_number (entity, key);
  after = before + (property->type == SAND_VALUE_INTEGER ? sand_round_down (amount) : amount);
  sand_set_number (r, entity, key, after > before ? hold_to_track (entity, property, after) : after);
  if (!sand_keeps_working (r) || (after = sand_get_number (entity, key)) == before)
    return;

  audience = confide_value (r, entity, property);
  sand_announce (r, NULL,
                 after < before ? N_ ("{owner}: {value} down from {before} to {after}")
                                : N_ ("{owner}: {value} up from {before} to {after}"),
                 entity.base, sand_term (property->label), before, after);
  sand_confide (r, audience);
}

void
sand_change_to (SandResolution *r, SandAnyEntity entity, const SandProperty *property, SandDatum datum)
{
  g_return_if_fail (r != NULL);

  gconstpointer key = sand_key_named (property->name);
  g_autoptr (SandValue) value = sand_property_fit (property, sand_datum_to_value (datum, property));
  g_autofree char *shown = NULL;
  SandAudience audience;

  if ((value == NULL && property->type == SAND_VALUE_CHOICE)
      || (!sand_is_withheld (entity, key) && sand_value_equal (value, sand_get (entity, key))))
    return;

  sand_set (r, entity, key, sand_value_ref (value));
  if (!sand_keeps_working (r))
    return;

  shown = sand_property_display (property, value, sand_get_game (entity));
  audience = confide_value (r, entity, property);
  if (property->type == SAND_VALUE_BOOLEAN)
    sand_announce (
      r, NULL, sand_value_get_boolean (value) ? N_ ("{owner}: now {flag}") : N_ ("{owner}: no longer {flag}"),
      entity.base, sand_term (property->label));
  else
    sand_announce (r, NULL,
                   property->flags & SAND_PROSE ? N_ ("{owner}, {value}: “{setting}”")
                                                : N_ ("{owner}: {value} is now {setting}"),
                   entity.base, sand_term (property->label), shown);
  sand_confide (r, audience);
}
