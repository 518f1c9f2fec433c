/* A formula, such as "men * 2" or "target.quality = raw", parsed and type-checked once into a tree. What its
 * names mean is up to a scope; see sand-formula-parser.h.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-model.h"

#define SAND_FORMULA_MOST_CHARACTERS 1000
#define SAND_FORMULA_MOST_DEPTH 32       /* of brackets and signs */
#define SAND_FORMULA_MOST_TERMS 5000     /* with those of the derived values that it reads */
#define SAND_FORMULA_MOST_PIECES 1000000 /* that one run of a rule may look over */

typedef enum
{
  SAND_FORMULA_NUMBER,
  SAND_FORMULA_TRUTH, /* its number is 1 or 0 */
  SAND_FORMULA_WORD,
  SAND_FORMULA_ANY, /* whichever is written; also the type of a part whose fault has been reported */
} SandFormulaType;

/* What a formula comes to. It holds if its number is above zero. */
typedef struct
{
  double number;    /* NAN for a value that is not there, of which no comparison holds */
  const char *word; /* NULL for no choice */
} SandDatum;

/* A truth as a word, by its number. */
extern const SandChoice sand_truths[];

/* What a formula reads. The scope gives the bits their meaning, and with none set it is a constant. */
typedef struct
{
  guint64 steps, values;
  guint others;
} SandFormulaReads;

typedef struct _SandFormula SandFormula;

/* One evaluation, or several in a row. A scope puts this first in a struct of its own. */
typedef struct
{
  SandGame *game;
  SandAudience audience; /* of everything that has been read */
  guint n_pieces_read;
  const SandFormula *faulty; /* the first part that had no answer, or NULL */
  const char *fault;         /* N_(), with a place for {formula} */
} SandFormulaContext;

typedef SandDatum (*SandFormulaFunc) (const SandFormula *self, SandFormulaContext *context);

struct _SandFormula
{
  SandFormulaFunc evaluate;
  /* Writes its part of the working. Without this, that is its label and then its value. */
  void (*explain) (const SandFormula *self, SandFormulaContext *context, GString *working);

  SandFormulaType type;
  const SandChoice *choices; /* that a word can be; NULL for any text */
  gboolean numeric;          /* a word that has a number too, as a roll with results does */

  const char *text; /* as it was written */
  const char *label;
  guint offset; /* in bytes, within the whole */
  gboolean bracketed;

  SandFormula **operands;
  guint n_operands;
  SandFormulaReads reads;
  guint n_terms;

  /* For whatever made it. */
  SandDatum constant;
  gconstpointer data;
  int index, owner;
};

static inline SandDatum
sand_formula_evaluate (const SandFormula *self, SandFormulaContext *context)
{
  return self->evaluate (self, context);
}

static inline gboolean
sand_formula_holds (const SandFormula *self, SandFormulaContext *context)
{
  return self->evaluate (self, context).number > 0;
}

/* These two give 0 for NULL, and note a fault for a division by zero. The second rounds down. */
double sand_formula_get_number (const SandFormula *self, SandFormulaContext *context);
int sand_formula_get_whole (const SandFormula *self, SandFormulaContext *context);
/* @number rounded down, and held to SAND_MAX_NUMBER either way. */
int sand_round_down (double number);
/* Less than, equal to or greater than zero. Two ways of reaching one fraction are equal. */
int sand_compare_numbers (double a, double b);

gboolean sand_formula_is_constant (const SandFormula *self);
/* Whether arithmetic can be done with it. */
gboolean sand_formula_is_number (const SandFormula *self);
void sand_formula_reads_add (SandFormulaReads *self, const SandFormula *formula);

/* Notes that @self has no answer, unless something else has had none. */
void sand_formula_fail (const SandFormula *self, SandFormulaContext *context, const char *fault);
/* The fault in the umpire's words, or NULL. */
char *sand_formula_dup_fault (const SandFormulaContext *context);

/* Each term with its value, and what they come to: "Men 10 × 2 = 20". */
char *sand_formula_dup_working (const SandFormula *self, SandFormulaContext *context);
/* The terms alone, and a value of @self alone. */
void sand_formula_write_terms (const SandFormula *self, SandFormulaContext *context, GString *working);
void sand_formula_write_datum (const SandFormula *self, SandDatum datum, GString *working);

/* Gives @self the type of a property, or returns FALSE if no formula can read such a one. */
gboolean sand_formula_take_type (SandFormula *self, const SandProperty *property);
/* Its word is borrowed from @value, which may be NULL. */
SandDatum sand_datum_from_value (const SandValue *value);
/* A new value of @property, or NULL if @datum is no choice of it. */
SandValue *sand_datum_to_value (SandDatum datum, const SandProperty *property);
