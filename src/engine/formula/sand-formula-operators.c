/* Arithmetic, comparison and logic: the types that each operator takes, and what it gives.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-formula-private.h"

static const struct
{
  const char *shown;
  const char *spellings[3];
} operators[] = {
  [SAND_OPERATOR_OR] = { "or", {} },
  [SAND_OPERATOR_AND] = { "and", {} },
  [SAND_OPERATOR_AT_MOST] = { "≤", { "<=", "≤" } },
  [SAND_OPERATOR_AT_LEAST] = { "≥", { ">=", "≥" } },
  [SAND_OPERATOR_UNEQUAL] = { "≠", { "!=", "≠", "<>" } },
  [SAND_OPERATOR_EQUAL] = { "=", { "==", "=" } },
  [SAND_OPERATOR_LESS] = { "<", { "<" } },
  [SAND_OPERATOR_MORE] = { ">", { ">" } },
  [SAND_OPERATOR_ADD] = { "+", { "+" } },
  [SAND_OPERATOR_SUBTRACT] = { "−", { "-", "−", "–" } },
  [SAND_OPERATOR_MULTIPLY] = { "×", { "*", "×" } },
  [SAND_OPERATOR_DIVIDE] = { "÷", { "/", "÷" } },
  [SAND_OPERATOR_NOT] = { "not ", {} },
  [SAND_OPERATOR_NEGATE] = { "−", {} },
};

gboolean
sand_formula_accept_operator (SandFormulaParser *self, SandOperator sign)
{
  if (sign <= SAND_OPERATOR_AND)
    return sand_formula_accept_word (self, operators[sign].shown);

  for (guint i = 0; i < G_N_ELEMENTS (operators->spellings) && operators[sign].spellings[i] != NULL; i++)
    if (sand_formula_accept (self, operators[sign].spellings[i]))
      return TRUE;

  return FALSE;
}

void
sand_formula_require (SandFormulaParser *self, SandFormula *formula, const char *key, SandFormulaType type)
{
  char *message = NULL;

  if (formula->type == SAND_FORMULA_ANY)
    return;

  if (type == SAND_FORMULA_NUMBER && formula->type == SAND_FORMULA_TRUTH)
    message = g_strdup_printf (_ ("“%s” takes a number, and “%s” is yes or no. Write “if(%s, 1, 0)”."), key,
                               formula->text, formula->text);
  else if (type == SAND_FORMULA_NUMBER && !sand_formula_is_number (formula))
    message = g_strdup_printf (_ ("“%s” takes a number, and “%s” is not one."), key, formula->text);
  else if (type == SAND_FORMULA_WORD && formula->type != SAND_FORMULA_WORD)
    message = g_strdup_printf (_ ("“%s” takes a choice, and “%s” is not one."), key, formula->text);
  else if (type == SAND_FORMULA_TRUTH && formula->choices != NULL && !formula->numeric)
    message = sand_formula_is_constant (formula)
                ? g_strdup_printf (_ ("“%s” is only a word. Say what must be that, as in “kind = %s”."),
                                   formula->text, formula->text)
                : g_strdup_printf (_ ("Say which choice is meant, as in “%s=%s”."), formula->text,
                                   formula->choices->name != NULL ? formula->choices->name : "…");

  if (message != NULL)
    sand_formula_report (self, formula->offset, message);
}

/* Anything but nothing, divided by zero, is past every number: so a ratio against no defence is the best. */
static SandDatum
calculate (const SandFormula *self, SandFormulaContext *context)
{
  double a = sand_formula_evaluate (self->operands[0], context).number;
  double b = sand_formula_evaluate (self->operands[1], context).number, result;

  if (isnan (a) || isnan (b))
    return (SandDatum){ NAN, NULL };

  if (self->index == SAND_OPERATOR_MULTIPLY)
    result = a * b;
  else if (self->index == SAND_OPERATOR_DIVIDE)
    result = b != 0 ? a / b : a != 0 ? copysign (INFINITY, a) : 0;
  else
    {
      b = self->index == SAND_OPERATOR_ADD ? -b : b;
      result = sand_compare_numbers (a, b) == 0 ? 0 : a - b;
    }

  return (SandDatum){ isnan (result) || result == 0 ? 0 : result, NULL };
}

static SandDatum
negate (const SandFormula *self, SandFormulaContext *context)
{
  return (SandDatum){ 0 - sand_formula_evaluate (self->operands[0], context).number, NULL };
}

static SandDatum
reason (const SandFormula *self, SandFormulaContext *context)
{
  gboolean holds = sand_formula_holds (self->operands[0], context);

  if (self->index == SAND_OPERATOR_NOT)
    holds = !holds;
  else if (holds == (self->index == SAND_OPERATOR_AND))
    holds = sand_formula_holds (self->operands[1], context);

  return (SandDatum){ holds, NULL };
}

static SandDatum
judge (const SandFormula *self, int order)
{
  switch (self->index)
    {
    case SAND_OPERATOR_AT_MOST:
      return (SandDatum){ order <= 0, NULL };
    case SAND_OPERATOR_AT_LEAST:
      return (SandDatum){ order >= 0, NULL };
    case SAND_OPERATOR_UNEQUAL:
      return (SandDatum){ order != 0, NULL };
    case SAND_OPERATOR_EQUAL:
      return (SandDatum){ order == 0, NULL };
    case SAND_OPERATOR_LESS:
      return (SandDatum){ order < 0, NULL };
    default:
      return (SandDatum){ order > 0, NULL };
    }
}

static SandDatum
compare_numbers (const SandFormula *self, SandFormulaContext *context)
{
  double a = sand_formula_evaluate (self->operands[0], context).number;
  double b = sand_formula_evaluate (self->operands[1], context).number;

  return isnan (a) || isnan (b) ? (SandDatum){} : judge (self, sand_compare_numbers (a, b));
}

static SandDatum
compare_words (const SandFormula *self, SandFormulaContext *context)
{
  SandDatum a = sand_formula_evaluate (self->operands[0], context),
            b = sand_formula_evaluate (self->operands[1], context);

  return isnan (a.number) || isnan (b.number) ? (SandDatum){} : judge (self, g_strcmp0 (a.word, b.word));
}

/* Choices rank in the order that they were declared. */
static SandDatum
compare_ranks (const SandFormula *self, SandFormulaContext *context)
{
  const char *a = sand_formula_evaluate (self->operands[0], context).word;
  const char *b = sand_formula_evaluate (self->operands[1], context).word;

  if (a == NULL || b == NULL)
    return (SandDatum){};

  return judge (self, sand_choices_find (self->data, a) - sand_choices_find (self->data, b));
}

static void
explain (const SandFormula *self, SandFormulaContext *context, GString *working)
{
  if (self->n_operands == 1)
    {
      sand_formula_write_terms (self->operands[0], context,
                                g_string_append (working, operators[self->index].shown));
      return;
    }

  /* What was never read is not shown, since it may be a secret or a question. */
  sand_formula_write_terms (self->operands[0], context, working);
  if (self->index <= SAND_OPERATOR_AND
      && sand_formula_holds (self->operands[0], context) != (self->index == SAND_OPERATOR_AND))
    return;

  g_string_append_printf (working, " %s ", operators[self->index].shown);
  sand_formula_write_terms (self->operands[1], context, working);
}

static gboolean
share_a_choice (const SandChoice *a, const SandChoice *b)
{
  for (; a != NULL && b != NULL && a->name != NULL; a++)
    if (sand_choices_find (b, a->name) >= 0)
      return TRUE;

  return a == NULL || b == NULL;
}

static void
make_comparison (SandFormulaParser *self, SandFormula *formula)
{
  SandFormula *a = formula->operands[0], *b = formula->operands[1];
  gboolean ordered = formula->index != SAND_OPERATOR_EQUAL && formula->index != SAND_OPERATOR_UNEQUAL;
  gboolean words = a->type == SAND_FORMULA_WORD && b->type == SAND_FORMULA_WORD;
  gboolean numbers = sand_formula_is_number (a) && sand_formula_is_number (b);

  formula->evaluate = compare_numbers;
  if (a->type == SAND_FORMULA_ANY || b->type == SAND_FORMULA_ANY || (numbers && (ordered || !words))
      || (!ordered && a->type == SAND_FORMULA_TRUTH && b->type == SAND_FORMULA_TRUTH))
    return;

  formula->evaluate = ordered ? compare_ranks : compare_words;
  formula->data = sand_formula_is_constant (a) ? b->choices : a->choices;
  if (!words || (ordered && formula->data == NULL))
    sand_formula_report (
      self, b->offset,
      g_strdup_printf (_ ("“%s” and “%s” are not things that can be compared like this."), a->text, b->text));
  else if (!share_a_choice (a->choices, b->choices))
    sand_formula_report (self, b->offset, g_strdup_printf (_ ("“%s” cannot be “%s”."), a->text, b->text));
}

void
sand_formula_make_operation (SandFormulaParser *self, SandFormula *formula, SandOperator sign)
{
  gboolean logical = sign <= SAND_OPERATOR_AND || sign == SAND_OPERATOR_NOT;
  const char *key = operators[sign].spellings[0] != NULL ? operators[sign].spellings[0]
                    : sign == SAND_OPERATOR_NEGATE       ? "-"
                                                         : operators[sign].shown;

  formula->index = sign;
  formula->explain = explain;
  formula->type = logical || sign <= SAND_OPERATOR_MORE ? SAND_FORMULA_TRUTH : SAND_FORMULA_NUMBER;
  if (!logical && sign <= SAND_OPERATOR_MORE)
    {
      make_comparison (self, formula);
      return;
    }

  formula->evaluate = logical ? reason : sign == SAND_OPERATOR_NEGATE ? negate : calculate;
  for (guint i = 0; i < formula->n_operands; i++)
    sand_formula_require (self, formula->operands[i], key, formula->type);
}
