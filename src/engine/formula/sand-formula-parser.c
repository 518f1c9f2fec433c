/* The grammar of a formula, from the loosest operator to the tightest.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-formula-private.h"

typedef SandFormula *(*Rule) (SandFormulaParser *self);

gpointer
sand_formula_keep (SandFormulaParser *self, gpointer memory)
{
  g_ptr_array_add (self->scope->memory, memory);

  return memory;
}

static SandDatum
give_constant (const SandFormula *self, SandFormulaContext *context)
{
  return self->constant;
}

SandFormula *
sand_formula_begin (SandFormulaParser *self)
{
  SandFormula *formula = sand_formula_keep (self, g_new (SandFormula, 1));

  sand_formula_skip_spaces (self);
  *formula = (SandFormula){ give_constant, .type = SAND_FORMULA_ANY, .text = "",
                            .offset = self->at - self->text, .n_terms = 1 };
  return formula;
}

SandFormula *
sand_formula_end (SandFormulaParser *self, SandFormula *formula)
{
  const char *start = self->text + formula->offset;

  formula->text = sand_formula_keep (self, g_strchomp (g_strndup (start, self->at - start)));
  return formula;
}

void
sand_formula_add_operand (SandFormulaParser *self, SandFormula *formula, SandFormula *operand)
{
  SandFormula **operands = sand_formula_keep (self, g_new (SandFormula *, formula->n_operands + 1));

  for (guint i = 0; i < formula->n_operands; i++)
    operands[i] = formula->operands[i];
  operands[formula->n_operands++] = operand;
  formula->operands = operands;
  formula->n_terms = MIN (formula->n_terms + operand->n_terms, SAND_FORMULA_MOST_TERMS + 1);
  sand_formula_reads_add (&formula->reads, operand);
}

void
sand_formula_make_constant (SandFormula *formula, SandFormulaType type, double number)
{
  formula->type = type;
  formula->constant.number = number;
}

void
sand_formula_make_word (SandFormulaParser *self, SandFormula *formula, const SandChoice *word)
{
  formula->type = SAND_FORMULA_WORD;
  formula->constant.word = word->name;
  formula->choices = sand_formula_keep (self, g_memdup2 ((SandChoice[]){ *word, {} }, 2 * sizeof *word));
}

SandFormula *
sand_formula_operate (SandFormulaParser *self, SandOperator sign, SandFormula *left, SandFormula *right)
{
  SandFormula *formula = sand_formula_begin (self);

  formula->offset = left->offset;
  sand_formula_add_operand (self, formula, left);
  sand_formula_add_operand (self, formula, right);
  sand_formula_make_operation (self, sand_formula_end (self, formula), sign);
  return formula;
}

/* The first of the operators from @first to @last that comes next, or -1. */
static int
accept_among (SandFormulaParser *self, SandOperator first, SandOperator last)
{
  for (SandOperator sign = first; sign <= last; sign++)
    if (sand_formula_accept_operator (self, sign))
      return (int) sign;

  return -1;
}

static SandFormula *
parse_chain (SandFormulaParser *self, SandOperator first, SandOperator last, Rule parse_operand)
{
  SandFormula *formula = parse_operand (self);

  for (int found; (found = accept_among (self, first, last)) >= 0;)
    formula = sand_formula_operate (self, found, formula, parse_operand (self));

  return formula;
}

static SandFormula *
parse_deeper (SandFormulaParser *self, Rule rule)
{
  SandFormula *formula;

  if (++self->depth > SAND_FORMULA_MOST_DEPTH)
    sand_formula_give_up (self, g_strdup_printf (_ ("This is nested too deeply: the limit is %d levels."),
                                                 SAND_FORMULA_MOST_DEPTH));
  formula = self->lost ? sand_formula_begin (self) : rule (self);
  self->depth--;

  return formula;
}

static SandFormula *
parse_prefixed (SandFormulaParser *self, const char *start, SandOperator prefix, Rule rule)
{
  SandFormula *formula = sand_formula_begin (self);

  formula->offset = start - self->text;
  sand_formula_add_operand (self, formula, parse_deeper (self, rule));
  sand_formula_make_operation (self, sand_formula_end (self, formula), prefix);
  return formula;
}

void
sand_formula_close_bracket (SandFormulaParser *self)
{
  if (!sand_formula_accept (self, ")"))
    sand_formula_give_up (self, g_strdup (_ ("A closing bracket is missing here.")));
}

static SandFormula *
parse_factor (SandFormulaParser *self)
{
  SandFormula *formula;
  const char *start;

  sand_formula_skip_spaces (self);
  start = self->at;
  if (sand_formula_accept_operator (self, SAND_OPERATOR_SUBTRACT))
    return parse_prefixed (self, start, SAND_OPERATOR_NEGATE, parse_factor);
  sand_formula_accept (self, "+");
  if (!sand_formula_accept (self, "("))
    return sand_formula_parse_term (self);

  formula = sand_formula_parse_any (self, self->expected);
  sand_formula_close_bracket (self);
  formula->bracketed = TRUE;
  formula->offset = start - self->text;
  return sand_formula_end (self, formula);
}

static SandFormula *
parse_product (SandFormulaParser *self)
{
  return parse_chain (self, SAND_OPERATOR_MULTIPLY, SAND_OPERATOR_DIVIDE, parse_factor);
}

SandFormula *
sand_formula_parse_sum (SandFormulaParser *self)
{
  return parse_chain (self, SAND_OPERATOR_ADD, SAND_OPERATOR_SUBTRACT, parse_product);
}

static SandFormula *
parse_comparison (SandFormulaParser *self)
{
  SandFormula *left = sand_formula_parse_sum (self), *right = NULL;
  int found = accept_among (self, SAND_OPERATOR_AT_MOST, SAND_OPERATOR_MORE);
  const SandChoice *expected = self->expected;

  if (found < 0)
    return left;

  if (found == SAND_OPERATOR_EQUAL || found == SAND_OPERATOR_UNEQUAL || !sand_formula_is_number (left))
    right = sand_formula_parse_setting (self, left);
  self->expected = left->choices;
  if (right == NULL)
    right = sand_formula_parse_sum (self);
  self->expected = expected;

  left = sand_formula_operate (self, found, left, right);
  if (accept_among (self, SAND_OPERATOR_AT_MOST, SAND_OPERATOR_MORE) >= 0)
    sand_formula_give_up (self,
                          g_strdup (_ ("Compare two things at a time, and join the tests with “and”.")));
  return left;
}

/* A value may be called "not", and then nothing that could be negated follows it. */
static SandFormula *
parse_negation (SandFormulaParser *self)
{
  const char *start;

  sand_formula_skip_spaces (self);
  start = self->at;
  if (sand_formula_accept_word (self, "not"))
    {
      sand_formula_skip_spaces (self);
      if (strchr ("=<>!*/+,)", *self->at) == NULL)
        return parse_prefixed (self, start, SAND_OPERATOR_NOT, parse_negation);
      self->at = start;
    }

  return parse_comparison (self);
}

static SandFormula *
parse_conjunction (SandFormulaParser *self)
{
  return parse_chain (self, SAND_OPERATOR_AND, SAND_OPERATOR_AND, parse_negation);
}

static SandFormula *
parse_alternatives (SandFormulaParser *self)
{
  return parse_chain (self, SAND_OPERATOR_OR, SAND_OPERATOR_OR, parse_conjunction);
}

SandFormula *
sand_formula_parse_any (SandFormulaParser *self, const SandChoice *expected)
{
  const SandChoice *outer = self->expected;
  SandFormula *formula;

  self->expected = expected;
  formula = parse_deeper (self, parse_alternatives);
  self->expected = outer;

  return formula;
}

/* A lone number may be written as any distance may, or as the "4+" of a rule book. */
static SandFormula *
parse_lone_number (SandFormulaParser *self)
{
  static const SandProperty distance = { "", .type = SAND_VALUE_DISTANCE, .min = -SAND_MAX_NUMBER };
  g_autofree char *text = g_strndup (self->text, strlen (self->text) - g_str_has_suffix (self->text, "+"));
  g_autoptr (SandValue) value = NULL;
  SandFormula *formula;

  if (g_ascii_isalpha (*text) || !sand_property_parse (&distance, text, NULL, &value, NULL) || value == NULL)
    return NULL;

  formula = sand_formula_begin (self);
  sand_formula_make_constant (formula, SAND_FORMULA_NUMBER, sand_value_get_number (value));
  self->at = strchr (self->at, '\0');
  return sand_formula_end (self, formula);
}

SandFormula *
sand_formula_parse (SandFormulaScope *scope,
                    const SandNode *source,
                    const char *key,
                    SandFormulaType type,
                    const SandChoice *expected)
{
  g_return_val_if_fail (scope != NULL && source != NULL && source->text != NULL, NULL);

  SandFormulaParser self = { scope, source, source->text, .at = source->text };
  SandFormula *formula;

  if (g_utf8_strlen (self.text, -1) > SAND_FORMULA_MOST_CHARACTERS)
    sand_formula_give_up (&self, g_strdup_printf (_ ("The limit for one formula is %d characters."),
                                                  SAND_FORMULA_MOST_CHARACTERS));
  formula = self.lost ? NULL : parse_lone_number (&self);
  if (formula == NULL)
    formula = sand_formula_parse_any (&self, expected);

  sand_formula_skip_spaces (&self);
  if (*self.at != '\0')
    sand_formula_give_up (
      &self, *self.at == ')'
               ? g_strdup (_ ("This bracket closes nothing."))
               : g_strdup_printf (_ ("The formula cannot go on with “%s”. Is a sign, “and” or “or” missing?"),
                                  self.at));
  if (formula->n_terms > SAND_FORMULA_MOST_TERMS)
    sand_formula_report (
      &self, 0,
      g_strdup_printf (_ ("With the derived values that it reads, this is past the limit of %d terms."),
                       SAND_FORMULA_MOST_TERMS));
  sand_formula_require (&self, formula, key, type);

  if (self.faulty)
    *formula = (SandFormula){ give_constant, .type = SAND_FORMULA_ANY, .text = formula->text };
  return formula;
}
