/* Calls, and the functions that every formula has.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-formula-private.h"

static SandDatum
round_down (const SandFormula *self, SandFormulaContext *context)
{
  return (SandDatum){ sand_formula_get_whole (self->operands[0], context), NULL };
}

static SandDatum
round_up (const SandFormula *self, SandFormulaContext *context)
{
  return (SandDatum){ -sand_round_down (-sand_formula_get_number (self->operands[0], context)), NULL };
}

static SandDatum
round_to_nearest (const SandFormula *self, SandFormulaContext *context)
{
  return (SandDatum){ sand_round_down (sand_formula_get_number (self->operands[0], context) + 0.5), NULL };
}

static SandDatum
find_size (const SandFormula *self, SandFormulaContext *context)
{
  return (SandDatum){ fabs (sand_formula_evaluate (self->operands[0], context).number), NULL };
}

static SandDatum
find_least (const SandFormula *self, SandFormulaContext *context)
{
  double least = INFINITY;

  for (guint i = 0; i < self->n_operands; i++)
    least = fmin (least, sand_formula_evaluate (self->operands[i], context).number);

  return (SandDatum){ least, NULL };
}

static SandDatum
find_greatest (const SandFormula *self, SandFormulaContext *context)
{
  double greatest = -INFINITY;

  for (guint i = 0; i < self->n_operands; i++)
    greatest = fmax (greatest, sand_formula_evaluate (self->operands[i], context).number);

  return (SandDatum){ greatest, NULL };
}

static const SandFormula *
get_branch (const SandFormula *self, SandFormulaContext *context)
{
  return self->operands[sand_formula_holds (self->operands[0], context) ? 1 : 2];
}

static SandDatum
choose (const SandFormula *self, SandFormulaContext *context)
{
  return sand_formula_evaluate (get_branch (self, context), context);
}

/* A flag is given by its name, and a test of a word by that word: "Kind Archers", and not
 * "Kind Archers = Archers: yes". */
static char *
dup_reason (const SandFormula *test, SandFormulaContext *context)
{
  gboolean compares_word = test->n_operands == 2 && test->operands[0]->type == SAND_FORMULA_WORD
                           && test->operands[1]->type == SAND_FORMULA_WORD && test->operands[1]->label == NULL
                           && test->operands[1]->n_operands == 0;

  if (test->type == SAND_FORMULA_TRUTH && test->explain == NULL && test->label != NULL)
    return sand_formula_holds (test, context) ? g_strdup (test->label)
                                              : sand_format (N_ ("not {condition}"), test->label);
  return sand_formula_dup_working (compares_word ? test->operands[0] : test, context);
}

/* Through any nesting, it shows the branch that is taken and the tests that held. Those that failed matter
 * only if none held after them. */
static void
explain_choice (const SandFormula *self, SandFormulaContext *context, GString *working)
{
  g_autoptr (GString) tests = g_string_new (NULL);
  const SandFormula *branch = self;
  gsize held = 0;
  gboolean bracketed;

  for (; branch->evaluate == choose; branch = get_branch (branch, context))
    {
      g_autofree char *test = dup_reason (branch->operands[0], context);
      gboolean holds = sand_formula_holds (branch->operands[0], context);

      g_string_truncate (tests, holds ? held : tests->len);
      if (strstr (tests->str, test) == NULL)
        g_string_append_printf (tests, "%s%s", tests->len > 0 ? "; " : "", test);
      held = holds ? tests->len : held;
    }

  bracketed = branch->n_operands > 1 && !branch->bracketed;
  sand_formula_write_terms (branch, context, g_string_append (working, bracketed ? "(" : ""));
  g_string_append_printf (working, "%s (%s)", bracketed ? ")" : "", tests->str);
}

const SandChoice *
sand_formula_join_choices (SandFormulaParser *parser, const SandChoice *a, const SandChoice *b)
{
  GArray *both = g_array_new (TRUE, FALSE, sizeof (SandChoice));

  for (const SandChoice *choice = a; choice != NULL && choice->name != NULL; choice++)
    g_array_append_val (both, *choice);
  for (; b != NULL && b->name != NULL; b++)
    if (a == NULL || sand_choices_find (a, b->name) < 0)
      g_array_append_val (both, *b);

  return sand_formula_keep (parser, g_array_free (both, FALSE));
}

static void
report_usage (SandFormulaParser *parser, const SandFormula *call, const char *usage)
{
  sand_formula_report (parser, call->offset, g_strdup_printf (_ ("Write this as “%s”."), usage));
}

static void
parse_if (SandFormulaParser *parser, SandFormula *call)
{
  const SandFormula *a, *b;

  do
    sand_formula_add_operand (
      parser, call, sand_formula_parse_any (parser, call->n_operands > 0 ? parser->expected : NULL));
  while (sand_formula_accept (parser, ","));
  if (call->n_operands != 3)
    {
      report_usage (parser, call, "if(test, a, b)");
      return;
    }

  a = call->operands[1];
  b = call->operands[2];
  sand_formula_require (parser, call->operands[0], "if", SAND_FORMULA_TRUTH);
  call->evaluate = choose;
  call->explain = explain_choice;
  call->type = MAX (a->type, b->type);
  if (call->type != SAND_FORMULA_ANY && (a->type == SAND_FORMULA_TRUTH) != (b->type == SAND_FORMULA_TRUTH))
    sand_formula_report (
      parser, b->offset,
      g_strdup_printf (_ ("“%s” and “%s” must be the same sort of thing."), a->text, b->text));
  if (call->type != SAND_FORMULA_WORD)
    return;

  call->numeric = sand_formula_is_number (a) || sand_formula_is_number (b);
  if ((a->choices != NULL || a->type != SAND_FORMULA_WORD)
      && (b->choices != NULL || b->type != SAND_FORMULA_WORD))
    call->choices = sand_formula_join_choices (parser, a->choices, b->choices);
}

const SandFunction sand_usual_functions[] = {
  { "up", "up(a)", 1, 1, .evaluate = round_up },
  { "down", "down(a)", 1, 1, .evaluate = round_down },
  { "round", "round(a)", 1, 1, .evaluate = round_to_nearest },
  { "abs", "abs(a)", 1, 1, .evaluate = find_size },
  { "min", "min(a, b)", 2, G_MAXUINT, .evaluate = find_least },
  { "max", "max(a, b)", 2, G_MAXUINT, .evaluate = find_greatest },
  { "if", "if(test, a, b)", .parse = parse_if },
  {},
};

static const SandFunction *
find_function (const SandFunction *table, const char *name)
{
  for (; table->name != NULL; table++)
    if (g_str_equal (table->name, name))
      return table;

  return NULL;
}

static void
list_calls (SandFormulaScope *scope, GPtrArray *names, const char *suffix)
{
  for (guint i = 0; scope->charts != NULL && i < scope->charts->len; i++)
    g_ptr_array_add (names, g_strconcat (((const SandChart *) scope->charts->pdata[i])->id, suffix, NULL));
  for (const SandFunction *function = sand_usual_functions; function->name != NULL; function++)
    g_ptr_array_add (names, g_strconcat (function->name, suffix, NULL));
  for (guint i = 0; scope->functions != NULL && scope->functions[i] != NULL; i++)
    for (const SandFunction *function = scope->functions[i]; function->name != NULL; function++)
      if (find_function (sand_usual_functions, function->name) == NULL)
        g_ptr_array_add (names, g_strconcat (function->name, suffix, NULL));
}

GPtrArray *
sand_formula_scope_dup_names (SandFormulaScope *scope)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  scope->list (scope, names);
  list_calls (scope, names, "(");
  return names;
}

static void
parse_numbers (SandFormulaParser *self, SandFormula *call, const SandFunction *function)
{
  do
    {
      SandFormula *operand = sand_formula_parse_any (self, NULL);

      sand_formula_add_operand (self, call, operand);
      sand_formula_require (self, operand, function->name, SAND_FORMULA_NUMBER);
    }
  while (sand_formula_accept (self, ","));

  call->type = SAND_FORMULA_NUMBER;
  call->evaluate = function->evaluate;
  if (call->n_operands < function->least || call->n_operands > function->most)
    report_usage (self, call, function->usage);
}

static const char *
get_wording (const SandFormula *call)
{
  if (call->evaluate == round_up)
    return N_ ("({text}, rounded up)");
  if (call->evaluate == round_down)
    return N_ ("({text}, rounded down)");
  if (call->evaluate == round_to_nearest)
    return N_ ("({text}, rounded)");
  if (call->evaluate == find_size)
    return N_ ("({text}, without its sign)");

  return call->evaluate == find_least ? N_ ("(the lowest of {text})") : N_ ("(the highest of {text})");
}

static gboolean
is_bare_number (const SandFormula *formula)
{
  return sand_formula_is_constant (formula) && formula->label == NULL;
}

/* Of the two operands of "min" or "max", the one that is a bare number; or else -1. */
static int
find_limit (const SandFormula *call)
{
  if (call->n_operands != 2 || is_bare_number (call->operands[0]) == is_bare_number (call->operands[1]))
    return -1;

  return is_bare_number (call->operands[0]) ? 0 : 1;
}

/* "(Men 5 ÷ 2, rounded up)", "(the lowest of Hits 3, Men 2)" or "(Hits 3 − Saves 4, but at least 0)" */
static void
explain_call (const SandFormula *call, SandFormulaContext *context, GString *working)
{
  g_autoptr (GString) terms = g_string_new (NULL), bound = g_string_new (NULL);
  g_autofree char *text = NULL;
  int limit = find_limit (call);

  for (guint i = 0; i < call->n_operands; i++)
    sand_formula_write_terms (call->operands[i], context,
                              (int) i == limit ? bound : g_string_append (terms, terms->len > 0 ? ", " : ""));

  if (limit < 0)
    text = sand_format (get_wording (call), terms->str);
  else
    text = sand_format (call->evaluate == find_least ? N_ ("({text}, but at most {limit})")
                                                     : N_ ("({text}, but at least {limit})"),
                        terms->str, bound->str);
  g_string_append (working, text);
}

/* A scope's function may leave a call to the usual one of its name, by reading nothing. */
static gboolean
try_function (SandFormulaParser *self, SandFormula *call, const SandFunction *function)
{
  const char *start;

  if (function == NULL)
    return FALSE;

  sand_formula_skip_spaces (self);
  start = self->at;
  call->label = function->name;
  call->explain = explain_call;
  if (function->parse != NULL)
    function->parse (self, call);
  else
    parse_numbers (self, call, function);

  return self->at != start || self->lost;
}

static gboolean
try_chart (SandFormulaParser *self, SandFormula *call, const char *name)
{
  for (guint i = 0; self->scope->charts != NULL && i < self->scope->charts->len; i++)
    if (g_str_equal (((const SandChart *) self->scope->charts->pdata[i])->id, name))
      {
        sand_chart_parse_call (self->scope->charts->pdata[i], self, call);
        return TRUE;
      }

  return FALSE;
}

void
sand_formula_parse_call (SandFormulaParser *self, SandFormula *call, const char *name)
{
  const SandFunction *const *tables = self->scope->functions;
  gboolean known = try_chart (self, call, name);

  for (guint i = 0; !known && tables != NULL && tables[i] != NULL; i++)
    known = try_function (self, call, find_function (tables[i], name));
  if (!known && !try_function (self, call, find_function (sand_usual_functions, name)))
    {
      g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

      list_calls (self->scope, names, "");
      sand_formula_report_unknown (self, call->offset, name, names,
                                   g_strdup_printf (_ ("There is no chart or function “%s”."), name));
      for (int open = 0; *self->at != '\0' && (*self->at != ')' || open > 0); self->at++)
        open += (*self->at == '(') - (*self->at == ')');
    }

  sand_formula_close_bracket (self);
}
