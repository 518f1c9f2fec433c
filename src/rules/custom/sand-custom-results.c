/* The results of a step: reading them, warning of gaps, and choosing one.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-private.h"
#include "sand-custom-run.h"
#include "sand-nearest-word.h"

const SandChoice custom_no_result = { "none", N_ ("No result") };

/* Before modifiers. Dice that come from a value have no greatest. */
static void
find_limits (const CustomStep *step, int *least, int *greatest)
{
  *least = step->type == CUSTOM_STEP_POOL ? 0 : G_MININT;
  *greatest = G_MAXINT;
  if (step->type == CUSTOM_STEP_ROLL && step->roll.dice.count > 0 && step->dice == NULL)
    sand_dice_get_limits (&step->roll.dice, least, greatest);
  else if (step->type == CUSTOM_STEP_POOL && (step->dice == NULL || sand_formula_is_constant (step->dice)))
    *greatest = step->dice != NULL ? sand_formula_get_whole (step->dice, &(SandFormulaContext){}) : 1;
  else if (step->type != CUSTOM_STEP_POOL)
    *greatest = G_MININT;
}

#define warn(self, place, ...)                                                                               \
  sand_problems_add ((self)->scope.problems, SAND_SEVERITY_WARNING, (place)->line, (place)->column,          \
                     sand_format (__VA_ARGS__))

static gboolean
is_whole_number (const SandFormula *formula)
{
  double number =
    sand_formula_is_constant (formula) ? sand_formula_get_number (formula, &(SandFormulaContext){}) : NAN;

  return number == floor (number);
}

static void
check_bands (CustomReader *self, const CustomStep *step)
{
  int least, greatest, taken = G_MININT; /* the highest total that an earlier result takes */

  find_limits (step, &least, &greatest);
  for (guint i = 0; i < step->n_results; i++)
    {
      const CustomResult *result = &step->results[i];
      CustomPart part = custom_get_part (step->part, FIELD_RESULTS, i);
      const char *id = result->term->name;
      int from = custom_int (part.value, FIELD_FROM),
          missed = taken > G_MININT && taken < G_MAXINT ? taken + 1 : least;

      if ((result->up_to != NULL && !is_whole_number (result->up_to)) || result->by_id)
        return;
      if (result->when != NULL)
        continue;

      while (step->roll.dice.count > 0 && sand_dice_skips (&step->roll.dice, missed))
        missed++;
      if (result->top <= taken)
        warn (self, part.node,
              N_ ("The results overlap: earlier ones take every total of “{result}”, so it never comes up."),
              id);
      else if (custom_has (part, FIELD_FROM) && from <= taken)
        warn (self, part.node,
              N_ ("The results overlap: a total of {total} gives an earlier one, not “{result}”."), from, id);
      else if (custom_has (part, FIELD_FROM) && from > missed && missed > G_MININT)
        warn (self, part.node,
              N_ ("The results have a gap: none takes a total of {total}, so it gives “{result}”."), missed,
              id);
      taken = MAX (taken, result->top);
      if (i + 1 == step->n_results && taken < greatest)
        warn (self, part.node,
              N_ ("The results have a gap: none takes a total of {total}, so it gives “{result}”."),
              taken + 1, id);
    }
}

static void
read_band (CustomReader *self, CustomStep *step, CustomPart part, guint index)
{
  CustomResult *result = &step->results[index];
  CustomPart next =
    index + 1 < step->n_results ? custom_get_part (step->part, FIELD_RESULTS, index + 1) : (CustomPart){};
  SandFormula *top = custom_read_formula (self, part, FIELD_UP_TO, SAND_FORMULA_NUMBER);

  result->top = custom_has (next, FIELD_FROM) && result->when == NULL
                  ? custom_int (next.value, FIELD_FROM) - 1
                  : G_MAXINT;
  if (top != NULL && sand_formula_is_constant (top))
    result->top = sand_formula_get_whole (top, &(SandFormulaContext){});
  result->up_to = top;

  if ((top != NULL || custom_has (part, FIELD_FROM))
      && !(step->has_value && sand_formula_is_number (&step->raw)))
    custom_report (self, part, top != NULL ? (gconstpointer) FIELD_UP_TO : FIELD_FROM,
                   _ ("This step has no number to compare. Give it “is”, or give the result a “when”."));
}

static const SandChoice *
get_raw_words (const CustomStep *step)
{
  return !step->has_value ? NULL : step->raw.type == SAND_FORMULA_TRUTH ? sand_truths : step->raw.choices;
}

/* The words that the step's value can be, and that no result has for its id. */
static GPtrArray *
dup_unclaimed (const CustomStep *step, const SandChoice *terms)
{
  GPtrArray *words = g_ptr_array_new ();

  for (const SandChoice *word = get_raw_words (step); word != NULL && word->name != NULL; word++)
    if (sand_choices_find (terms, word->name) < 0)
      g_ptr_array_add (words, (gpointer) word->name);

  return words;
}

static gboolean
is_near_miss (const char *word, GPtrArray *words)
{
  const char *nearest = strlen (word) > 4 ? sand_word_find_nearest (word, words) : NULL;

  return nearest != NULL && ABS ((int) strlen (word) - (int) strlen (nearest)) <= 2;
}

/* The last may take whatever is left. */
static void
match_by_id (CustomReader *self, CustomStep *step, CustomPart part, guint index, GPtrArray *unclaimed)
{
  CustomResult *result = &step->results[index];
  const SandChoice *words = get_raw_words (step);
  const char *id = result->term->name;
  gboolean is_last = index + 1 == step->n_results;
  double number;

  if (result->when != NULL || result->up_to != NULL || result->top < G_MAXINT || custom_has (part, FIELD_FROM)
      || *id == '\0')
    return;

  if (words == NULL)
    result->by_id =
      self->procedure->sort == CUSTOM_ACTION && step->has_value && sand_number_parse (id, &number, NULL);
  else if (sand_choices_find (words, id) >= 0 || (words == sand_truths && sand_words_include ("yes no", id)))
    result->by_id = TRUE;
  else if (!is_last || is_near_miss (id, unclaimed))
    custom_report_unknown (
      self, custom_locate (part, FIELD_ID), id, NULL,
      custom_keep (self->rules, g_strjoinv (" ", (char **) unclaimed->pdata)),
      g_strdup_printf (_ ("“%s” cannot be “%s”."), step->is != NULL ? step->is->text : step->label, id));
}

/* A word that no result takes stays the step's value. */
static const SandChoice *
list_words (CustomReader *self, const CustomStep *step, const SandChoice *terms)
{
  const CustomResult *last = &step->results[step->n_results - 1];
  GArray *words = g_array_new (TRUE, FALSE, sizeof (SandChoice));

  g_array_append_vals (words, terms, step->n_results);
  for (const SandChoice *word = step->has_value ? step->raw.choices : NULL;
       (last->by_id || last->when != NULL) && word != NULL && word->name != NULL; word++)
    if (sand_choices_find ((SandChoice *) words->data, word->name) < 0)
      g_array_append_val (words, *word);

  return custom_keep (self->rules, g_array_free (words, FALSE));
}

void
custom_read_results (CustomReader *self, CustomStep *step, SandAnyKey list)
{
  const SandChoice *terms = custom_choices (self->rules, sand_value_lookup_field (step->part.value, list));
  g_autoptr (GPtrArray) unclaimed = dup_unclaimed (step, terms);

  step->n_results = custom_count (step->part.value, list);
  step->results = custom_keep (self->rules, g_new0 (CustomResult, step->n_results));
  step->value = step->raw;
  step->result_words = get_raw_words (step);
  if (step->n_results == 0)
    return;

  /* For joining, it ends with NULL just past its length. */
  g_ptr_array_add (unclaimed, NULL);
  unclaimed->len--;
  custom_check_ids (self, step->part, list, "");
  for (guint i = 0; i < step->n_results; i++)
    {
      CustomPart part = custom_get_part (step->part, list, i);

      step->results[i] =
        (CustomResult){ &terms[i], part.value,
                        custom_read_formula (self, part, FIELD_WHEN, SAND_FORMULA_TRUTH), .top = G_MAXINT };
      if (step->type == CUSTOM_STEP_DRAW)
        continue;
      read_band (self, step, part, i);
      match_by_id (self, step, part, i, unclaimed);
    }
  if (step->type != CUSTOM_STEP_DRAW && get_raw_words (step) == NULL && step->raw.type != SAND_FORMULA_ANY)
    check_bands (self, step);

  step->result_words = list_words (self, step, terms);
  step->value = (SandFormula){ .type = SAND_FORMULA_WORD,
                               .choices = step->result_words,
                               .numeric = step->has_value && step->type != CUSTOM_STEP_DRAW
                                          && sand_formula_is_number (&step->raw) };
  if (!step->has_value || step->value.numeric)
    step->raw = step->value;
  step->has_value = TRUE;
}

static gboolean
has_id (const CustomStep *step, const CustomResult *result, SandDatum datum)
{
  double number;

  if (step->raw.type == SAND_FORMULA_TRUTH)
    return sand_words_include (datum.number > 0 ? "true yes" : "false no", result->term->name);

  return datum.word != NULL ? g_str_equal (datum.word, result->term->name)
                            : step->value.numeric && sand_number_parse (result->term->name, &number, NULL)
                                && number == sand_round_down (datum.number);
}

/* With no "up-to", it takes all that is short of the next result's "from". */
static gboolean
is_within_band (CustomUse *use, const CustomResult *result, double number)
{
  if (result->up_to == NULL)
    return sand_round_down (number) <= result->top;

  custom_work_out (use, result->up_to, result->term->label);
  return sand_compare_numbers (number, sand_formula_get_number (result->up_to, &use->context)) <= 0;
}

static gboolean
matches (CustomUse *use, const CustomStep *step, const CustomResult *result, SandDatum datum)
{
  gboolean takes_the_rest = result == &step->results[step->n_results - 1] && result->when == NULL
                            && (result->up_to == NULL || sand_formula_is_constant (result->up_to));

  if (result->by_id)
    return has_id (step, result, datum);
  if (!takes_the_rest && !is_within_band (use, result, datum.number))
    return FALSE;
  if (result->when != NULL && !sand_formula_holds (result->when, &use->context))
    return FALSE;

  if (result->when != NULL && sand_keeps_working (use->r))
    custom_work_out (use, result->when, result->term->label);
  return TRUE;
}

const CustomResult *
custom_choose_result (CustomUse *use, const CustomStep *step)
{
  SandDatum *datum = &use->slots[step->slot];

  for (guint i = 0; i < step->n_results; i++)
    if (step->type == CUSTOM_STEP_DRAW ? datum->number == i + 1
                                       : matches (use, step, &step->results[i], *datum))
      {
        datum->word = step->results[i].term->name;
        return &step->results[i];
      }

  return NULL;
}

/* Weighty news befalls the target, or else the piece. With neither, the result's own words carry the weight.
 */
void
custom_announce_result (CustomUse *use, const CustomResult *result)
{
  SandWeight weight = custom_choice (result->declared, FIELD_NEWS);
  SandPiece *subject = use->each != NULL ? use->each : use->target != NULL ? use->target : use->piece;
  const char *text = custom_text (result->declared, FIELD_TEXT), *label = result->term->label;

  if (weight != SAND_WEIGHT_ROUTINE && subject != NULL)
    sand_announce_as (use->r, weight, NULL, N_ ("{piece}: {result}"), subject, label);
  else if (weight != SAND_WEIGHT_ROUTINE && text == NULL)
    text = label;
  if (text != NULL)
    sand_announce_as (use->r, subject == NULL ? weight : SAND_WEIGHT_ROUTINE, NULL, "{text}", text);
}
