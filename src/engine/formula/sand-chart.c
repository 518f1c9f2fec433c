/* Looking up a chart.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-chart.h"

static const SandChartAxis *
get_axis (const SandChart *self, guint operand)
{
  return operand == 0 ? &self->rows : &self->columns;
}

static int
find_truth (const SandChartAxis *axis, gboolean truth)
{
  return MAX (sand_choices_find (axis->words, truth ? "yes" : "no"),
              sand_choices_find (axis->words, truth ? "true" : "false"));
}

/* A word that has no heading of its own takes one called "other". */
static int
find_word (const SandChartAxis *axis, const char *word)
{
  int index = sand_choices_find (axis->words, word);

  return index >= 0 ? index : sand_choices_find (axis->words, "other");
}

/* The row or the column, or -1. No choice has none, and is no fault. */
static int
find_line (const SandFormula *call, guint operand, SandFormulaContext *context)
{
  const SandChartAxis *axis = get_axis (call->data, operand);
  const SandFormula *key = call->operands[operand];
  SandDatum datum = sand_formula_evaluate (key, context);
  int index = datum.word != NULL ? find_word (axis, datum.word) : -1;

  if (key->type == SAND_FORMULA_TRUTH)
    index = find_truth (axis, datum.number > 0);
  else if (index < 0 && sand_formula_is_number (key))
    index = sand_headings_find (axis->headings, axis->length, datum.number);

  if (index < 0 && datum.word != NULL)
    sand_formula_fail (call, context, N_ ("The chart has no heading for this case of “{formula}”."));
  return index;
}

static int
shift_column (const SandFormula *call, int column, SandFormulaContext *context)
{
  const SandChart *self = call->data;

  if (call->n_operands < 3 || column < 0)
    return column;

  column += sand_formula_get_whole (call->operands[2], context);
  return CLAMP (column, 0, (int) self->columns.length - 1);
}

static SandDatum
look_up (const SandFormula *call, SandFormulaContext *context)
{
  const SandChart *self = call->data;
  int row = find_line (call, 0, context);
  int column = call->n_operands > 1 ? shift_column (call, find_line (call, 1, context), context) : 0;

  return row >= 0 && column >= 0 ? self->cells[row * MAX (self->columns.length, 1) + column] : (SandDatum){};
}

/* A word speaks for itself, and a number needs its name. */
static char *
dup_key (const SandFormula *key, SandFormulaContext *context)
{
  GString *text;

  if (key->type != SAND_FORMULA_WORD || key->numeric || key->explain != NULL)
    return sand_formula_dup_working (key, context);

  text = g_string_new (NULL);
  sand_formula_write_datum (key, sand_formula_evaluate (key, context), text);
  return g_string_free (text, FALSE);
}

/* "Retreat (Combat: Die 4, Ratio 3.667 read as 3:1, Shift −1 gives 2:1)" */
static void
explain (const SandFormula *call, SandFormulaContext *context, GString *working)
{
  int line = -1;

  sand_formula_write_datum (call, look_up (call, context), working);
  g_string_append_printf (working, " (%s: ", call->label);
  for (guint i = 0; i < call->n_operands; i++)
    {
      g_autofree char *key = dup_key (call->operands[i], context);
      g_autofree char *reading = NULL;
      const char *heading, *value = strrchr (key, ' ');
      const char *word = sand_formula_evaluate (call->operands[i], context).word;

      line = i < 2 ? find_line (call, i, context) : shift_column (call, line, context);
      heading = line >= 0 ? get_axis (call->data, i)->words[line].label : "—";
      if (word == NULL)
        word = value != NULL ? value + 1 : key;
      if (i == 2 && sand_formula_get_whole (call->operands[i], context) == 0)
        continue;
      if (i == 2 || !sand_word_matches (word, heading))
        reading = sand_format (i == 2 ? N_ ("{shift} gives {column}") : N_ ("{value} read as {heading}"), key,
                               heading);
      g_string_append_printf (working, "%s%s", i > 0 ? ", " : "", reading != NULL ? reading : key);
    }
  g_string_append_c (working, ')');
}

static gboolean
takes_numbers (const SandChartAxis *axis)
{
  return sand_headings_find (axis->headings, axis->length, 0) >= 0;
}

static void
check_key (const SandChart *self,
           const SandChartAxis *axis,
           SandFormulaParser *parser,
           const SandFormula *key)
{
  const char *missing = NULL;
  gboolean suits = key->choices == NULL;

  for (const SandChoice *choice = key->choices; choice != NULL && choice->name != NULL; choice++)
    if (find_word (axis, choice->name) >= 0)
      suits = TRUE;
    else if (missing == NULL)
      missing = choice->name;

  if (key->type == SAND_FORMULA_ANY || axis->length == 0
      || (sand_formula_is_number (key) && takes_numbers (axis)))
    return;

  if (key->type == SAND_FORMULA_TRUTH)
    suits = find_truth (axis, TRUE) >= 0 && find_truth (axis, FALSE) >= 0;
  if (!suits || key->type == SAND_FORMULA_NUMBER)
    sand_formula_report (parser, key->offset,
                         g_strdup_printf (axis == &self->rows
                                            ? _ ("No row of “%s” is headed by what “%s” can be.")
                                            : _ ("No column of “%s” is headed by what “%s” can be."),
                                          self->id, key->text));
  else if (missing != NULL)
    sand_problems_add (parser->scope->problems, SAND_SEVERITY_WARNING, parser->source->line,
                       parser->source->column,
                       g_strdup_printf (_ ("“%s” can be “%s”, for which the chart “%s” has no heading."),
                                        key->text, missing, self->id));
}

/* A number is no use among words, so a value that shares its name with a heading gives way to that. */
static SandFormula *
prefer_heading (const SandChartAxis *axis, SandFormulaParser *parser, SandFormula *key)
{
  int index = key->type == SAND_FORMULA_NUMBER && !takes_numbers (axis)
                ? sand_choices_find (axis->words, key->text)
                : -1;
  SandFormula *heading = index >= 0 ? sand_formula_begin (parser) : key;

  if (index >= 0)
    {
      sand_formula_make_word (parser, heading, &axis->words[index]);
      heading->text = key->text;
      heading->offset = key->offset;
    }

  return heading;
}

void
sand_chart_parse_call (const SandChart *self, SandFormulaParser *parser, SandFormula *call)
{
  do
    {
      const SandChartAxis *axis = call->n_operands < 2 ? get_axis (self, call->n_operands) : NULL;
      SandFormula *operand = sand_formula_parse_any (parser, axis != NULL ? axis->words : NULL);

      if (axis != NULL)
        operand = prefer_heading (axis, parser, operand);
      sand_formula_add_operand (parser, call, operand);
      if (axis != NULL)
        check_key (self, axis, parser, operand);
      else
        sand_formula_require (parser, operand, self->id, SAND_FORMULA_NUMBER);
    }
  while (sand_formula_accept (parser, ","));

  if (self->columns.length == 0 ? call->n_operands != 1 : call->n_operands < 2 || call->n_operands > 3)
    sand_formula_report (
      parser, call->offset,
      g_strdup_printf (self->columns.length == 0
                         ? _ ("The chart “%s” has no columns, so it takes only a row.")
                         : _ ("The chart “%s” takes a row and a column, and then perhaps a shift."),
                       self->id));

  call->evaluate = look_up;
  call->explain = explain;
  call->data = self;
  call->label = self->label;
  call->type = self->words != NULL ? SAND_FORMULA_WORD
               : self->is_truth    ? SAND_FORMULA_TRUTH
                                   : SAND_FORMULA_NUMBER;
  call->choices = self->words;
  call->numeric = self->words != NULL && self->numeric;
}
