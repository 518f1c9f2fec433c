/* Reading a formula, and all that a scope needs to give it names and functions of its own.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-formula.h"

typedef struct _SandFormulaScope SandFormulaScope;

typedef struct
{
  SandFormulaScope *scope;
  const SandNode *source;
  const char *text, *at;
  const SandChoice *expected; /* words that make sense here, though they name nothing; may be NULL */
  guint depth;
  gboolean faulty; /* something has been reported */
  gboolean lost;   /* and the rest cannot be made out */
} SandFormulaParser;

/* Tables of these end with an empty row. */
typedef struct
{
  const char *name;
  const char *usage; /* "min(a, b)" */
  /* Without @parse, it takes so many numbers and gives one. */
  guint least, most;
  SandFormulaFunc evaluate;
  /* Reads what is between the brackets, and fills in @call. */
  void (*parse) (SandFormulaParser *parser, SandFormula *call);
} SandFunction;

/* A scope puts this first in a struct of its own. */
struct _SandFormulaScope
{
  GPtrArray *memory; /* keeps the trees, and frees with g_free() */
  SandProblems *problems;

  /* Fills in @formula if @name, which is normalised and may have full stops, means anything here. It reports
   * a name that is known but out of place, and says nothing of one that is not known. */
  gboolean (*bind) (SandFormulaParser *parser, SandFormula *formula, const char *name);
  /* Adds a new string for each name that is worth suggesting. */
  void (*list) (SandFormulaScope *self, GPtrArray *names);
  const SandFunction *const *functions; /* tables besides the usual one, ending with NULL; may be NULL */
  GPtrArray *charts;                    /* of SandChart; may be NULL */
  const char *unknown;                  /* N_(), with a place for the {name} that means nothing */
};

/* Reads the scalar @source, which is given for @key, and reports each slip at its own column. @expected is as
 * in the parser. A faulty formula has the type SAND_FORMULA_ANY, and must not be evaluated. */
SandFormula *sand_formula_parse (SandFormulaScope *scope,
                                 const SandNode *source,
                                 const char *key,
                                 SandFormulaType type,
                                 const SandChoice *expected);
/* Every name, chart and function that a formula may use; the last two end with their opening bracket. */
GPtrArray *sand_formula_scope_dup_names (SandFormulaScope *scope);
/* In {is: max(a, b)}, YAML ends the formula at the comma. Reports each such formula within @node, and joins
 * it up again so that its other slips can be found. */
void sand_formula_report_unquoted (SandNode *node, SandProblems *problems);

/* Building the tree. All of it belongs to the scope's memory. */

gpointer sand_formula_keep (SandFormulaParser *self, gpointer memory);
/* A part that starts where the parser stands. Ending it records its text. */
SandFormula *sand_formula_begin (SandFormulaParser *self);
SandFormula *sand_formula_end (SandFormulaParser *self, SandFormula *formula);
void sand_formula_add_operand (SandFormulaParser *self, SandFormula *formula, SandFormula *operand);
void sand_formula_make_constant (SandFormula *formula, SandFormulaType type, double number);
void sand_formula_make_word (SandFormulaParser *self, SandFormula *formula, const SandChoice *word);

/* Reading parts. */

SandFormula *sand_formula_parse_any (SandFormulaParser *self, const SandChoice *expected);
/* Stops before any comparison, "and" or "or". */
SandFormula *sand_formula_parse_sum (SandFormulaParser *self);
/* Reports it unless @formula will do where @key wants @type. */
void
sand_formula_require (SandFormulaParser *self, SandFormula *formula, const char *key, SandFormulaType type);

/* Each of these passes spaces, and then what it seeks if that is next. */
void sand_formula_skip_spaces (SandFormulaParser *self);
gboolean sand_formula_accept (SandFormulaParser *self, const char *sign);
gboolean sand_formula_accept_word (SandFormulaParser *self, const char *word);
/* Normalised, or NULL. */
char *sand_formula_scan_word (SandFormulaParser *self);
const SandChoice *sand_formula_scan_choice (SandFormulaParser *self, const SandChoice *choices);
/* With any unit of length, or as a ratio. */
gboolean sand_formula_scan_number (SandFormulaParser *self, double *number);

/* Reporting. @offset is in bytes, and these take @message. The second suggests the nearest of @words to
 * @word, and the third gives up on the rest of the formula. */
void sand_formula_report (SandFormulaParser *self, guint offset, char *message);
void sand_formula_report_unknown (SandFormulaParser *self,
                                  guint offset,
                                  const char *word,
                                  GPtrArray *words,
                                  char *message);
void sand_formula_give_up (SandFormulaParser *self, char *message);
