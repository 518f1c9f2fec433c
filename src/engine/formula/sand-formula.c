/* Evaluating a formula, and writing its working.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-formula.h"

/* The numbers in a game have four places and stay within a million, so fractions that differ do so by far
 * more than this, and only the binary rounding of a division is less. */
#define ROUNDING_ERROR 1e-12

const SandChoice sand_truths[] = { { "false", N_ ("No") }, { "true", N_ ("Yes") }, {} };

int
sand_compare_numbers (double a, double b)
{
  if (a == b || (isfinite (a - b) && fabs (a - b) <= ROUNDING_ERROR * MAX (fabs (a), fabs (b))))
    return 0;

  return a < b ? -1 : 1;
}

int
sand_round_down (double number)
{
  double held = CLAMP (number, -SAND_MAX_NUMBER, SAND_MAX_NUMBER);
  int whole = (int) held;

  if (whole == held)
    return whole;

  return (int) (sand_compare_numbers (held, ceil (held)) == 0 ? ceil (held) : floor (held));
}

void
sand_formula_fail (const SandFormula *self, SandFormulaContext *context, const char *fault)
{
  if (context->faulty != NULL)
    return;

  context->faulty = self;
  context->fault = fault;
}

char *
sand_formula_dup_fault (const SandFormulaContext *context)
{
  return context->faulty != NULL
           ? sand_format_phrase (context->fault, (SandArg[]){ sand_arg_text (context->faulty->text), {} })
           : NULL;
}

double
sand_formula_get_number (const SandFormula *self, SandFormulaContext *context)
{
  double number = self != NULL ? sand_formula_evaluate (self, context).number : 0;

  if (isfinite (number))
    return number;

  sand_formula_fail (self, context, N_ ("“{formula}” divides by zero."));
  return 0;
}

int
sand_formula_get_whole (const SandFormula *self, SandFormulaContext *context)
{
  return sand_round_down (sand_formula_get_number (self, context));
}

gboolean
sand_formula_is_constant (const SandFormula *self)
{
  return self->type != SAND_FORMULA_ANY && (self->reads.steps | self->reads.values | self->reads.others) == 0;
}

gboolean
sand_formula_is_number (const SandFormula *self)
{
  return self->type == SAND_FORMULA_NUMBER || self->type == SAND_FORMULA_ANY || self->numeric;
}

void
sand_formula_reads_add (SandFormulaReads *self, const SandFormula *formula)
{
  if (formula == NULL)
    return;

  self->steps |= formula->reads.steps;
  self->values |= formula->reads.values;
  self->others |= formula->reads.others;
}

void
sand_formula_write_datum (const SandFormula *self, SandDatum datum, GString *working)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  int choice =
    self->choices != NULL && datum.word != NULL ? sand_choices_find (self->choices, datum.word) : -1;

  if (self->type == SAND_FORMULA_TRUTH)
    g_string_append (working, datum.number > 0 ? _ ("yes") : _ ("no"));
  else if (datum.word != NULL)
    g_string_append (working, choice >= 0 ? self->choices[choice].label : datum.word);
  else if (!sand_formula_is_number (self) || isnan (datum.number))
    g_string_append (working, "—");
  else
    g_string_append_printf (working, "%s%s", datum.number < 0 ? "−" : "",
                            isfinite (datum.number * 1000)
                              ? sand_number_print (round (fabs (datum.number) * 1000) / 1000, digits)
                              : "∞");
}

void
sand_formula_write_terms (const SandFormula *self, SandFormulaContext *context, GString *working)
{
  g_string_append (working, self->bracketed ? "(" : "");
  if (self->explain != NULL)
    self->explain (self, context, working);
  else
    {
      if (self->label != NULL)
        g_string_append_printf (working, "%s ", self->label);
      sand_formula_write_datum (self, sand_formula_evaluate (self, context), working);
    }
  g_string_append (working, self->bracketed ? ")" : "");
}

char *
sand_formula_dup_working (const SandFormula *self, SandFormulaContext *context)
{
  GString *working = g_string_new (NULL);
  g_autoptr (GString) value = g_string_new (NULL);

  sand_formula_write_terms (self, context, working);
  if (self->explain == NULL)
    return g_string_free (working, FALSE);

  /* A call that gives its value and then the reason for it, as a chart does, need not give it again. */
  sand_formula_write_datum (self, sand_formula_evaluate (self, context), value);
  if (self->label == NULL || !g_str_has_prefix (working->str, value->str)
      || !g_str_has_prefix (working->str + value->len, " ("))
    g_string_append_printf (working, "%s%s", self->type == SAND_FORMULA_TRUTH ? ": " : " = ", value->str);

  return g_string_free (working, FALSE);
}

gboolean
sand_formula_take_type (SandFormula *self, const SandProperty *property)
{
  switch (property->type)
    {
    case SAND_VALUE_BOOLEAN:
      self->type = SAND_FORMULA_TRUTH;
      return TRUE;
    case SAND_VALUE_INTEGER:
    case SAND_VALUE_NUMBER:
    case SAND_VALUE_DISTANCE:
    case SAND_VALUE_ANGLE:
      self->type = SAND_FORMULA_NUMBER;
      return TRUE;
    case SAND_VALUE_POINT:
    case SAND_VALUE_LIST:
    case SAND_VALUE_RECORD:
    case SAND_VALUE_TREE:
      return FALSE;
    default:
      self->type = SAND_FORMULA_WORD;
      self->choices = property->choices;
      return TRUE;
    }
}

SandDatum
sand_datum_from_value (const SandValue *value)
{
  const char *word = sand_value_get_text (value);

  return (SandDatum){ word != NULL ? 1 : sand_value_get_number (value), word };
}

SandValue *
sand_datum_to_value (SandDatum datum, const SandProperty *property)
{
  int index;

  switch (property->type)
    {
    case SAND_VALUE_BOOLEAN:
      return sand_value_new_boolean (datum.number > 0);
    case SAND_VALUE_INTEGER:
      return sand_value_new_int (sand_round_down (datum.number));
    case SAND_VALUE_NUMBER:
    case SAND_VALUE_DISTANCE:
    case SAND_VALUE_ANGLE:
      return sand_value_new_number (CLAMP (datum.number, -SAND_MAX_NUMBER, SAND_MAX_NUMBER));
    case SAND_VALUE_CHOICE:
      index = datum.word != NULL ? sand_choices_find (property->choices, datum.word) : -1;
      return index >= 0 ? sand_value_new_choice (property->choices, index) : NULL;
    default:
      return sand_value_new_text (datum.word);
    }
}
