/* What the parts of the formula parser tell each other.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-chart.h"

typedef enum
{
  SAND_OPERATOR_OR,
  SAND_OPERATOR_AND,
  SAND_OPERATOR_AT_MOST,
  SAND_OPERATOR_AT_LEAST,
  SAND_OPERATOR_UNEQUAL,
  SAND_OPERATOR_EQUAL,
  SAND_OPERATOR_LESS,
  SAND_OPERATOR_MORE,
  SAND_OPERATOR_ADD,
  SAND_OPERATOR_SUBTRACT,
  SAND_OPERATOR_MULTIPLY,
  SAND_OPERATOR_DIVIDE,
  SAND_OPERATOR_NOT,
  SAND_OPERATOR_NEGATE,
} SandOperator;

extern const SandFunction sand_usual_functions[];

gboolean sand_formula_accept_operator (SandFormulaParser *self, SandOperator sign);
/* Checks the types of @formula's operands, and makes it that operation. */
void sand_formula_make_operation (SandFormulaParser *self, SandFormula *formula, SandOperator sign);
SandFormula *
sand_formula_operate (SandFormulaParser *self, SandOperator sign, SandFormula *left, SandFormula *right);
const SandChoice *
sand_formula_join_choices (SandFormulaParser *parser, const SandChoice *a, const SandChoice *b);

/* A number, a name, a word or a call. */
SandFormula *sand_formula_parse_term (SandFormulaParser *self);
/* What follows a comparison's sign, if that is one of the things that @left can be; else NULL. */
SandFormula *sand_formula_parse_setting (SandFormulaParser *self, const SandFormula *left);
/* After the opening bracket. */
void sand_formula_parse_call (SandFormulaParser *self, SandFormula *call, const char *name);
void sand_formula_close_bracket (SandFormulaParser *self);

/* The end of the word that starts at @start, which is @start if none does. */
const char *sand_formula_find_word_end (const char *start);
/* The ends of the next few words that only spaces divide, and how many there are. */
#define SAND_FORMULA_MOST_WORDS 6
guint sand_formula_find_word_ends (const char *start, const char *ends[SAND_FORMULA_MOST_WORDS]);
char *sand_formula_dup_word (const char *start, const char *end);
