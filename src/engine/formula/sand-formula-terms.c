/* The smallest parts of a formula: numbers, names, words and text.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-formula-private.h"

static const SandChoice truths[] = {
  { "false", NULL }, { "true", NULL }, { "no", NULL }, { "yes", NULL }, { "off", NULL }, { "on", NULL }, {}
};

static void
make_text (SandFormulaParser *self, SandFormula *formula, const char *start, const char *end)
{
  formula->type = SAND_FORMULA_WORD;
  formula->constant = (SandDatum){ 1, sand_formula_keep (self, g_strstrip (g_strndup (start, end - start))) };
}

/* Quotes hold a word that could not be written bare, such as the "1/2" of a chart. */
static gboolean
scan_quoted (SandFormulaParser *self, SandFormula *formula, const SandChoice *choices)
{
  const char *end = *self->at == '"' || *self->at == '\'' ? strchr (self->at + 1, *self->at) : NULL;
  int index;

  if (end == NULL)
    return FALSE;

  make_text (self, formula, self->at + 1, end);
  self->at = end + 1;
  index = choices != NULL ? sand_choices_find (choices, formula->constant.word) : -1;
  if (index >= 0)
    sand_formula_make_word (self, formula, &choices[index]);
  return TRUE;
}

static gboolean
is_all_digits (const char *start, const char *end)
{
  return start + strspn (start, "0123456789.") >= end;
}

/* A name may be written with spaces for its hyphens, so the longest run of words comes first. */
static gboolean
scan_name (SandFormulaParser *self, SandFormula *formula)
{
  const char *ends[SAND_FORMULA_MOST_WORDS];

  for (guint i = sand_formula_find_word_ends (self->at, ends); i-- > 0;)
    {
      g_autofree char *name = sand_formula_dup_word (self->at, ends[i]);

      if (!is_all_digits (self->at, ends[i]) && self->scope->bind (self, formula, name))
        {
          self->at = ends[i];
          return TRUE;
        }
    }

  return FALSE;
}

static gboolean
scan_truth (SandFormulaParser *self, SandFormula *formula)
{
  const SandChoice *truth = sand_formula_scan_choice (self, truths);

  if (truth != NULL)
    sand_formula_make_constant (formula, SAND_FORMULA_TRUTH, (double) ((truth - truths) % 2));
  return truth != NULL;
}

/* Whether a word means anything, without a word of complaint about its being out of place. */
static gboolean
is_known (SandFormulaParser *self, const char *start, const char *end)
{
  g_autofree char *name = sand_formula_dup_word (start, end);
  SandFormulaParser quiet = *self;

  quiet.lost = TRUE;
  return is_all_digits (start, end) || self->scope->bind (&quiet, sand_formula_begin (&quiet), name);
}

/* The hyphen in @word that was meant for a minus, or NULL. */
static const char *
find_minus (SandFormulaParser *self, const char *word)
{
  for (const char *hyphen = strchr (word, '-'); hyphen != NULL; hyphen = strchr (hyphen + 1, '-'))
    {
      const char *next = hyphen + 1 + strcspn (hyphen + 1, "-");

      if (is_known (self, word, hyphen)
          && (is_known (self, hyphen + 1, strchr (word, '\0')) || is_known (self, hyphen + 1, next)))
        return hyphen;
    }

  return NULL;
}

static void
report_unknown_name (SandFormulaParser *self, guint offset, const char *word)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  gboolean helpful = sand_problems_want_suggestions (self->scope->problems);
  const char *minus = helpful ? find_minus (self, word) : NULL;
  SandDice dice;

  if (minus != NULL)
    sand_formula_report (
      self, offset,
      g_strdup_printf (_ ("“%s” is read as one name. To subtract, put spaces round the minus: “%.*s - %s”."),
                       word, (int) (minus - word), word, minus + 1));
  else if (sand_dice_parse (word, &dice, NULL))
    sand_formula_report (
      self, offset,
      g_strdup_printf (_ ("A formula rolls no dice. Add a step with “roll: %s” above, and use its id here."),
                       word));
  else
    {
      if (helpful)
        self->scope->list (self->scope, names);
      for (const SandChoice *choice = self->expected; choice != NULL && choice->name != NULL; choice++)
        g_ptr_array_add (names, g_strdup (choice->name));
      sand_formula_report_unknown (
        self, offset, word, names,
        sand_format_phrase (self->scope->unknown, (SandArg[]){ sand_arg_text (word), {} }));
    }
}

static gboolean
scan_call (SandFormulaParser *self, SandFormula *formula)
{
  const char *start = self->at;
  g_autofree char *name = sand_formula_scan_word (self);
  gboolean spaced = *self->at != '(';

  /* In "a and not (b)", and after a number, the bracket belongs to no call. */
  if (name != NULL && !is_all_digits (start, self->at) && !(spaced && sand_words_include ("and or not", name))
      && sand_formula_accept (self, "("))
    {
      sand_formula_parse_call (self, formula, name);
      return TRUE;
    }

  self->at = start;
  return FALSE;
}

static gboolean
scan_plain_number (SandFormulaParser *self, SandFormula *formula)
{
  const char *start = self->at;
  double number;

  if (!sand_formula_scan_number (self, &number))
    return FALSE;
  if (sand_formula_find_word_end (self->at) != self->at)
    {
      self->at = start;
      return FALSE;
    }

  sand_formula_make_constant (formula, SAND_FORMULA_NUMBER, number);
  return TRUE;
}

SandFormula *
sand_formula_parse_term (SandFormulaParser *self)
{
  SandFormula *formula = sand_formula_begin (self);
  g_autofree char *word = NULL;
  const SandChoice *choice;

  if (self->lost || scan_quoted (self, formula, self->expected) || scan_call (self, formula)
      || scan_name (self, formula))
    return sand_formula_end (self, formula);

  if (!is_all_digits (self->at, sand_formula_find_word_end (self->at))
      && (choice = sand_formula_scan_choice (self, self->expected)) != NULL)
    sand_formula_make_word (self, formula, choice);
  else if (scan_plain_number (self, formula) || scan_truth (self, formula))
    return sand_formula_end (self, formula);
  else if ((word = sand_formula_scan_word (self)) != NULL)
    report_unknown_name (self, formula->offset, word);
  else
    sand_formula_give_up (
      self, *self->at == '\0' ? g_strdup (_ ("The formula stops short: a number or a name must follow."))
                              : g_strdup_printf (_ ("A number or a name must come before “%s”."), self->at));

  return sand_formula_end (self, formula);
}

/* Bare text runs to the end, unless the formula plainly goes on. */
static const char *
find_text_end (const char *start)
{
  const char *end = start + strcspn (start, "=<>!(),");
  const char *joins[] = { strstr (start, " and "), strstr (start, " or ") };

  for (guint i = 0; start[strcspn (start, "=<>!(),")] != '\0' && i < G_N_ELEMENTS (joins); i++)
    if (joins[i] != NULL && joins[i] < end)
      end = joins[i];

  return end;
}

static gboolean
is_name_next (SandFormulaParser *self)
{
  const char *end = sand_formula_find_word_end (self->at);

  return end == self->at || *end == '(' || (!is_all_digits (self->at, end) && is_known (self, self->at, end));
}

static void
report_no_choice (SandFormulaParser *self, const SandFormula *left, guint offset)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autofree char *word = sand_formula_scan_word (self);

  for (const SandChoice *choice = left->choices; choice->name != NULL; choice++)
    g_ptr_array_add (names, (gpointer) choice->name);
  sand_formula_report_unknown (self, offset, word, names,
                               g_strdup_printf (_ ("“%s” cannot be “%s”."), left->text, word));
}

/* A choice such as K/1 would be read as arithmetic. */
static gboolean
report_odd_choice (SandFormulaParser *self, const SandFormula *left)
{
  const char *end = self->at + strcspn (self->at, " ),");
  g_autofree char *word = g_strndup (self->at, end - self->at);

  if (left->choices == NULL || end <= sand_formula_find_word_end (self->at)
      || (sand_formula_is_number (left) && !g_ascii_isalpha (*word))
      || sand_choices_find (left->choices, word) < 0)
    return FALSE;

  sand_formula_report (
    self, self->at - self->text,
    g_strdup_printf (_ ("“%s” needs quotes here, or it is read as arithmetic: %s = \"%s\"."), word,
                     left->text, word));
  self->at = end;
  return TRUE;
}

SandFormula *
sand_formula_parse_setting (SandFormulaParser *self, const SandFormula *left)
{
  SandFormula *formula = sand_formula_begin (self);
  gboolean is_word = left->type == SAND_FORMULA_WORD;
  const SandChoice *choice;

  if (report_odd_choice (self, left))
    return sand_formula_end (self, formula);

  choice = sand_formula_scan_choice (self, left->choices);
  if (choice != NULL)
    sand_formula_make_word (self, formula, choice);
  else if (left->type == SAND_FORMULA_TRUTH && scan_truth (self, formula))
    return sand_formula_end (self, formula);
  else if (self->lost || is_name_next (self)
           || (sand_formula_is_number (left) && g_ascii_isdigit (*self->at)))
    return NULL;
  else if (left->type == SAND_FORMULA_ANY)
    g_free (sand_formula_scan_word (self)); /* it may be a choice of what could not be made out */
  else if (is_word && left->choices != NULL)
    report_no_choice (self, left, formula->offset);
  else if (is_word)
    {
      make_text (self, formula, self->at, find_text_end (self->at));
      self->at = find_text_end (self->at);
    }
  else
    return NULL;

  return sand_formula_end (self, formula);
}
