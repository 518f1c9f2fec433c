/* Reading the dice of a step, and its modifiers.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-private.h"

#define TAKEN_ARGUMENTS "piece pieces target range aim in-sight side to"

const SandChoice custom_re_rolls[] = { { "none", N_ ("None") },
                                       { "failures", N_ ("Failures") },
                                       { "successes", N_ ("Successes") },
                                       {} };

static gboolean
is_plain_number (const SandFormula *formula)
{
  return formula != NULL && sand_formula_is_constant (formula) && formula->type == SAND_FORMULA_NUMBER;
}

static int
get_constant (const SandFormula *formula)
{
  return sand_formula_get_whole (formula, &(SandFormulaContext){});
}

static void
read_own_die (CustomReader *self, CustomStep *step)
{
  const char *id = custom_text (step->part.value, FIELD_DIE);
  SandValue *die = custom_find (self->rules->declared, FIELD_DICE, id);
  guint n_faces = custom_count (die, FIELD_FACES);
  g_autoptr (GString) names = g_string_new (NULL);
  gboolean numbered = TRUE;

  if (die == NULL)
    custom_report_unknown (self, custom_locate (step->part, FIELD_DIE), id,
                           sand_value_get_field (self->rules->declared, FIELD_DICE), "",
                           g_strdup_printf (_ ("The rule set has no die “%s”."), id));

  step->faces = custom_choices (self->rules, sand_value_get_field (die, FIELD_FACES));
  step->scores = custom_keep (self->rules, g_new0 (double, n_faces + 1));
  for (guint i = 0; i < n_faces; i++)
    {
      g_string_append_printf (names, "%s%s", i > 0 ? "/" : "", step->faces[i].name);
      numbered &= sand_number_parse (step->faces[i].name, &step->scores[i], NULL);
    }
  step->names = g_intern_string (names->str);
  step->roll.dice.sides = (int) n_faces;
  step->reads_faces = TRUE;
  if (numbered)
    return;

  step->scores = NULL;
  step->has_value = step->dice == NULL || (is_plain_number (step->dice) && get_constant (step->dice) == 1);
  step->raw = (SandFormula){ .type = SAND_FORMULA_WORD, .choices = step->faces };
}

static void
read_re_roll (CustomReader *self, CustomStep *step)
{
  const SandChoice *words = step->faces != NULL && step->scores == NULL ? step->faces : custom_re_rolls;
  const SandFormula *again = step->re_roll = custom_read_choice (self, step->part, FIELD_RE_ROLL, words);
  gboolean suits = again == NULL || again->type != SAND_FORMULA_TRUTH;

  for (const SandChoice *word = again != NULL ? again->choices : NULL; word != NULL && word->name != NULL;
       word++)
    suits &=
      sand_choices_find (words, word->name) >= 0
      && (step->type == CUSTOM_STEP_POOL || words != custom_re_rolls || g_str_equal (word->name, "none"));

  if (!suits)
    custom_report (self, step->part, FIELD_RE_ROLL,
                   _ ("“re-roll” takes a face or, with “need”, “failures” or “successes”."));
  else if (again != NULL && (step->explodes > 0 || !sand_dice_is_plain (&step->roll.dice)))
    custom_report (self, step->part, FIELD_RE_ROLL,
                   _ ("Dice that are mixed, kept or exploding cannot be rolled again too."));
}

static void
check_numbers (CustomReader *self, CustomStep *step)
{
  int sides = is_plain_number (step->sides) ? get_constant (step->sides) : 6;
  gconstpointer faces[] = { FIELD_RE_ROLL, FIELD_ALWAYS_FAILS, FIELD_ALWAYS_SUCCEEDS };
  const SandFormula *given[] = { step->re_roll, step->always_fails, step->always_succeeds };

  if (sides < 2 || sides > SAND_MAX_SIDES_OF_DIE)
    custom_report (self, step->part, FIELD_SIDES, _ ("A die has from 2 to %d sides."), SAND_MAX_SIDES_OF_DIE);
  if (self->procedure->sort == CUSTOM_ACTION && is_plain_number (step->dice)
      && get_constant (step->dice) > SAND_MAX_DICE)
    custom_report (self, step->part, FIELD_DICE, _ ("The limit for one roll is %d dice."), SAND_MAX_DICE);

  for (guint i = 0; step->type == CUSTOM_STEP_POOL && i < G_N_ELEMENTS (faces); i++)
    if (is_plain_number (given[i]) && (step->sides == NULL || is_plain_number (step->sides))
        && (get_constant (given[i]) < 1 || get_constant (given[i]) > sides))
      custom_report (self, step->part, faces[i], _ ("“%s” is not a face of this die, which shows %d to %d."),
                     given[i]->text, 1, sides);
}

/* A vehicle's guns each roll the dice that are their own. */
static gboolean
is_per_gun (CustomReader *self, const CustomStep *step)
{
  if (step->dice == NULL || sand_formula_is_constant (step->dice))
    return self->procedure->n_steps == 0;

  return step->dice->reads.steps == 0 && step->dice->reads.others & CUSTOM_READS_OWNER (CUSTOM_OF_PIECE);
}

void
custom_read_step_dice (CustomReader *self, CustomStep *step)
{
  CustomPart part = step->part;

  step->dice = custom_read_formula (self, part, FIELD_DICE, SAND_FORMULA_NUMBER);
  step->sides = custom_read_formula (self, part, FIELD_SIDES, SAND_FORMULA_NUMBER);
  step->need = custom_read_formula (self, part, FIELD_NEED, SAND_FORMULA_NUMBER);
  step->always_fails = custom_read_formula (self, part, FIELD_ALWAYS_FAILS, SAND_FORMULA_NUMBER);
  step->always_succeeds = custom_read_formula (self, part, FIELD_ALWAYS_SUCCEEDS, SAND_FORMULA_NUMBER);
  step->under = custom_flag (part.value, FIELD_UNDER);
  step->explodes = custom_int (part.value, FIELD_EXPLODES);
  step->breaches = custom_int (part.value, FIELD_BREACHES);
  step->who =
    custom_read_who (self, part, FIELD_ROLLED_BY, step->group != NULL ? CUSTOM_OF_EACH : CUSTOM_OF_PIECE);
  step->per_gun = step->type != CUSTOM_STEP_ROLL && step->who == CUSTOM_OF_PIECE && is_per_gun (self, step);
  step->has_value = step->type != CUSTOM_STEP_FACES || custom_has (part, FIELD_DIE);

  if (step->type == CUSTOM_STEP_ROLL)
    step->roll = custom_read_roll (self, part, FIELD_ROLL);
  else if (custom_has (part, FIELD_DIE))
    read_own_die (self, step);
  if (step->type == CUSTOM_STEP_ROLL && step->roll.dice.count == 0 && step->roll.more != NULL
      && step->roll.more->type != SAND_FORMULA_ANY)
    custom_report (self, part, FIELD_ROLL, _ ("“%s” takes dice to add up, such as 2d6."), "roll");
  if (step->breaches > 0)
    custom_check_owner (self, CUSTOM_OF_TARGET, custom_locate (part, FIELD_BREACHES));

  read_re_roll (self, step);
  check_numbers (self, step);
}

static void
read_modifier (CustomReader *self, CustomStep *step, CustomPart part, CustomModifier *modifier)
{
  gboolean rolls = step->type >= CUSTOM_STEP_POOL && step->type <= CUSTOM_STEP_ROLL;

  modifier->label = custom_label (self->rules, part.value);
  modifier->add = custom_read_formula (self, part, FIELD_ADD, SAND_FORMULA_NUMBER);
  modifier->dice = custom_read_formula (self, part, FIELD_DICE, SAND_FORMULA_NUMBER);
  self->in_switch = TRUE;
  modifier->when = custom_read_formula (self, part, FIELD_WHEN, SAND_FORMULA_TRUTH);
  self->in_switch = FALSE;
  modifier->applies = modifier->when == NULL
                      && ((modifier->add != NULL && !sand_formula_is_constant (modifier->add))
                          || (modifier->dice != NULL && !sand_formula_is_constant (modifier->dice)));
  modifier->input = custom_add_switch (self, custom_id (self->rules, part.value), modifier, step->id);

  if (part.value != NULL && modifier->add == NULL && modifier->dice == NULL)
    sand_problems_error (self->scope.problems, part.node, _ ("A modifier needs “add” or “dice”."));
  if (modifier->dice != NULL && !rolls)
    custom_report (self, part, FIELD_DICE, _ ("This step rolls no dice, so its modifiers can only “add”."));
  if (modifier->add != NULL && (!sand_formula_is_number (&step->raw) || !step->has_value))
    custom_report (self, part, FIELD_ADD, _ ("This step is no number, so nothing can be added to it."));
}

void
custom_read_modifiers (CustomReader *self, CustomStep *step)
{
  step->n_modifiers = custom_count (step->part.value, FIELD_MODIFIERS);
  step->modifiers = custom_keep (self->rules, g_new0 (CustomModifier, step->n_modifiers));
  custom_check_ids (self, step->part, FIELD_MODIFIERS, TAKEN_ARGUMENTS);
  for (guint i = 0; i < step->n_modifiers; i++)
    read_modifier (self, step, custom_get_part (step->part, FIELD_MODIFIERS, i), &step->modifiers[i]);
}
