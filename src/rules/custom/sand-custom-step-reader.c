/* Reading the steps of an action.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-private.h"

/* The keys that say what sort of step it is, in the order that they decide, each with the others that it
 * takes. */
static const struct
{
  const char *key;
  CustomStepType type;
  const char *others;
} sorts[] = {
  { "cards", CUSTOM_STEP_DRAW, "" },
  { "run", CUSTOM_STEP_RUN, "by target with modifiers" },
  { "ask", CUSTOM_STEP_ASK, "choices text" },
  { "is", CUSTOM_STEP_IS, "modifiers" },
  { "roll", CUSTOM_STEP_ROLL, "dice re-roll rolled-by modifiers" },
  { "die", CUSTOM_STEP_FACES, "dice re-roll rolled-by modifiers" },
  { "need", CUSTOM_STEP_POOL,
    "dice sides under explodes re-roll always-fails always-succeeds rolled-by modifiers each-success breaches" },
  { "dice", CUSTOM_STEP_FACES, "sides re-roll rolled-by modifiers" },
  { NULL, CUSTOM_STEP_PLAIN, "" },
};

#define KEYS_OF_ANY_STEP "id name text when for-each at-most results do"

static CustomStepType
find_type (CustomReader *self, CustomPart part, gboolean is_whole_action)
{
  guint sort = 0;

  while (sorts[sort].key != NULL && !custom_has (part, sand_key_named (sorts[sort].key)))
    sort++;

  for (guint i = 0; !is_whole_action && part.value != NULL && i < sand_node_get_length (part.node); i++)
    {
      SandNode *key = sand_node_get_key (part.node, i);
      g_autofree char *word = sand_word_normalize (key->text);

      if (!custom_has (part, sand_key_named (word)) || g_strcmp0 (word, sorts[sort].key) == 0
          || sand_words_include (KEYS_OF_ANY_STEP, word) || sand_words_include (sorts[sort].others, word))
        continue;
      if (sorts[sort].key != NULL)
        sand_problems_error (self->scope.problems, key,
                             _ ("A step with “%s” does not take “%s”. Put that in a step of its own."),
                             sorts[sort].key, word);
      else
        sand_problems_error (
          self->scope.problems, key,
          _ ("“%s” goes with “need”, “roll”, “is”, “run” or “ask”, and this step has none."), word);
    }

  return sorts[sort].type;
}

static void
read_is (CustomReader *self, CustomStep *step)
{
  step->is = custom_read_choice (
    self, step->part, FIELD_IS,
    custom_choices (self->rules, sand_value_lookup_field (step->part.value, FIELD_RESULTS)));
  step->raw = *step->is;

  /* A total that is the whole step goes by the step's name in the form. */
  for (guint i = 0; custom_has (step->part, FIELD_NAME) && i < self->procedure->inputs->len; i++)
    {
      CustomInput *input = self->procedure->inputs->pdata[i];

      if (input->total == step->is)
        input->argument.property.label = step->label;
    }
}

static void
read_ask (CustomReader *self, CustomStep *step)
{
  CustomPart part = step->part;
  const SandChoice *choices = custom_choices (self->rules, sand_value_get_field (part.value, FIELD_CHOICES));

  step->who = custom_read_who (self, part, FIELD_ASK, CUSTOM_OF_PIECE);
  step->raw = (SandFormula){ .type = SAND_FORMULA_WORD, .choices = choices };
  if (step->id == NULL || choices->name == NULL)
    {
      custom_report (self, part, FIELD_ASK, _ ("A question needs an “id” and a list of “choices”."));
      step->raw.type = SAND_FORMULA_ANY;
      step->raw.choices = NULL;
    }
  else if (self->procedure->declared == NULL)
    custom_report (self, part, FIELD_ASK, _ ("Only an action can ask a question."));
  else
    step->question =
      custom_add_input (self, &(SandArgument){ { step->id, step->label, custom_text (part.value, FIELD_TEXT),
                                                 SAND_VALUE_CHOICE, .choices = choices },
                                               .asked = TRUE });
}

static void
read_deck (CustomReader *self, CustomStep *step)
{
  step->drawn = custom_keep (self->rules, g_strconcat ("drawn-", self->procedure->action.name, NULL));
  self->reads.values |= CUSTOM_READS_TABLE;
  step->writes |= CUSTOM_READS_TABLE;
}

static void
read_repeats (CustomReader *self, CustomStep *step)
{
  if (!custom_has (step->part, FIELD_FOR_EACH))
    {
      if (custom_has (step->part, FIELD_AT_MOST))
        custom_report (self, step->part, FIELD_AT_MOST, _ ("“at-most” goes with “for-each”."));
      return;
    }

  step->has_bound = custom_has (step->part, FIELD_AT_MOST);
  step->most_repeats = step->has_bound ? custom_int (step->part.value, FIELD_AT_MOST) : CUSTOM_MOST_REPEATS;
  step->group = custom_read_group (self, step->part, FIELD_FOR_EACH);
  if (step->group == NULL)
    step->repeats = custom_read_formula (self, step->part, FIELD_FOR_EACH, SAND_FORMULA_NUMBER);
  self->has_each = step->group != NULL;
  step->total_slot = (int) self->procedure->n_slots++;
  step->loop_slot = (int) self->procedure->n_slots;
  self->procedure->n_slots += 2;
}

static void
read_value (CustomReader *self, CustomStep *step)
{
  if (step->type == CUSTOM_STEP_IS)
    read_is (self, step);
  else if (step->type == CUSTOM_STEP_ASK)
    read_ask (self, step);
  else if (step->type == CUSTOM_STEP_RUN)
    custom_read_run (self, step);
  else if (step->type == CUSTOM_STEP_DRAW)
    read_deck (self, step);
  else if (step->type != CUSTOM_STEP_PLAIN)
    custom_read_step_dice (self, step);
  custom_read_modifiers (self, step);
}

static void
read_consequences (CustomReader *self, CustomStep *step)
{
  self->step = step;
  self->reads = (SandFormulaReads){};
  custom_read_results (self, step, step->type == CUSTOM_STEP_DRAW ? FIELD_CARDS : FIELD_RESULTS);
  step->late_reads = self->reads;

  self->reads = (SandFormulaReads){};
  step->each_success = custom_read_effects (self, step->part, FIELD_EACH_SUCCESS);
  step->effects = custom_read_effects (self, step->part, FIELD_DO);
  step->writes |= step->each_success.writes | step->effects.writes;
  for (guint i = 0; i < step->n_results; i++)
    {
      CustomPart result =
        custom_get_part (step->part, step->type == CUSTOM_STEP_DRAW ? FIELD_CARDS : FIELD_RESULTS, i);

      step->results[i].effects = custom_read_effects (self, result, FIELD_DO);
      step->writes |= step->results[i].effects.writes;
    }
  step->effect_reads = self->reads;
  self->step = NULL;
}

/* A success that destroys the piece, or takes from one of its tracks, is its bad luck. */
static SandFavour
find_favour (CustomReader *self, const CustomStep *step)
{
  for (guint i = 0; !self->procedure->has_target && i < step->each_success.length; i++)
    {
      const CustomEffect *effect = &step->each_success.items[i];

      if (sand_value_lookup_field (effect->declared, FIELD_DESTROY) != NULL
          || (effect->place.owner == CUSTOM_OF_PIECE && effect->place.value != NULL
              && effect->place.value->is_track && effect->by != NULL && *effect->by->text == '-'))
        return SAND_FAVOURS_ENEMY;
    }

  return SAND_FAVOURS_ROLLER;
}

static void
add_reads (SandFormulaReads *all, SandFormulaReads more)
{
  sand_formula_reads_add (all, &(SandFormula){ .reads = more });
}

static void
name_step (CustomReader *self, CustomStep *step, gboolean is_whole_action)
{
  CustomProcedure *procedure = self->procedure;
  gboolean has_id = !is_whole_action && custom_has (step->part, FIELD_ID);

  step->id = has_id ? custom_id (self->rules, step->part.value) : NULL;
  step->label = has_id || custom_has (step->part, FIELD_NAME) ? custom_label (self->rules, step->part.value)
                                                              : procedure->action.label;
  step->purpose = custom_count (procedure->part.value, FIELD_STEPS) == 1 && *procedure->action.label != '\0'
                    ? procedure->action.label
                    : step->label;
  step->second_purpose = custom_keep (self->rules, sand_format (N_ ("{roll}, Again"), step->purpose));
}

void
custom_read_step (CustomReader *self, CustomPart part, gboolean is_whole_action)
{
  CustomProcedure *procedure = self->procedure;
  CustomStep *step = &procedure->steps[procedure->n_steps];
  guint n_run;

  *step = (CustomStep){ find_type (self, part, is_whole_action), .part = part, .question = -1,
                        .is_listed = !is_whole_action,
                        .tallies = g_array_new (FALSE, FALSE, sizeof (CustomTally)) };
  g_ptr_array_add (self->rules->tallies, step->tallies);
  name_step (self, step, is_whole_action);
  step->has_value = step->type != CUSTOM_STEP_PLAIN;
  step->slot = step->total_slot = (int) procedure->n_slots++;
  step->taken_slot = (int) procedure->n_slots++;

  self->reads = (SandFormulaReads){};
  if (!is_whole_action)
    {
      read_repeats (self, step);
      step->when = custom_read_formula (self, part, FIELD_WHEN, SAND_FORMULA_TRUTH);
    }
  read_value (self, step);
  step->reads = self->reads;
  step->adds_up = step->has_value && step->type != CUSTOM_STEP_DRAW
                  && (step->raw.type != SAND_FORMULA_WORD || step->raw.numeric);
  read_consequences (self, step);
  if (step->most_repeats > 0)
    step->value = (SandFormula){ .type = SAND_FORMULA_NUMBER };
  step->favours = find_favour (self, step);
  self->has_each = FALSE;

  add_reads (&procedure->reads, step->reads);
  add_reads (&procedure->reads, step->late_reads);
  add_reads (&procedure->reads, step->effect_reads);
  procedure->writes |= step->writes;
  n_run = MAX (step->most_repeats, 1)
          * (1 + (step->call.procedure != NULL ? step->call.procedure->n_steps_run : 0));
  procedure->n_steps_run = MIN (procedure->n_steps_run + n_run, CUSTOM_MOST_STEPS_RUN + 1);
  if (step->breaches > 0 && procedure->breaches < 0)
    procedure->breaches = (int) procedure->n_steps;
  procedure->n_steps++;
}

static gboolean
can_be_outcome (const CustomStep *step)
{
  return (step->has_value || step->n_results > 0 || step->most_repeats > 0)
         && (step->value.type != SAND_FORMULA_WORD || step->value.choices != NULL);
}

static gboolean
ends_in_result (const CustomStep *step)
{
  return step->n_results > 0 && step->most_repeats == 0;
}

/* Left unsaid, it is the last step with results, or else the last with a value. */
static int
find_outcome (CustomReader *self, CustomPart part)
{
  CustomProcedure *procedure = self->procedure;
  const char *id = custom_text (part.value, FIELD_OUTCOME);
  g_autofree char *word = id != NULL ? sand_word_normalize (id) : NULL;
  const CustomStep *named = word != NULL ? custom_lookup_step (self, word) : NULL;
  int last = -1;

  if (word != NULL && named == NULL)
    custom_report_unknown (self, custom_locate (part, FIELD_OUTCOME), word,
                           sand_value_get_field (part.value, FIELD_STEPS), "",
                           g_strdup_printf (_ ("The action has no step “%s”."), word));
  else if (named != NULL && !can_be_outcome (named))
    custom_report (self, part, FIELD_OUTCOME, _ ("The step “%s” has no value here."), word);
  else if (named != NULL)
    return (int) (named - procedure->steps);

  for (guint i = 0; i < procedure->n_steps; i++)
    if (can_be_outcome (&procedure->steps[i])
        && (last < 0 || !ends_in_result (&procedure->steps[last]) || ends_in_result (&procedure->steps[i])))
      last = (int) i;

  return last;
}

void
custom_finish_steps (CustomReader *self, CustomPart part)
{
  CustomProcedure *procedure = self->procedure;

  procedure->outcome = find_outcome (self, part);
  for (guint i = 0; i < procedure->n_steps; i++)
    {
      const CustomStep *step = &procedure->steps[i];

      if (step->type == CUSTOM_STEP_FACES && !custom_has (step->part, FIELD_DIE) && !step->reads_faces
          && procedure->sort == CUSTOM_ACTION)
        custom_report (self, step->part, FIELD_DICE,
                       _ ("“dice” needs “need”, “die” or “roll”, to say how they are read."));
    }

  if (procedure->n_steps_run > CUSTOM_MOST_STEPS_RUN)
    custom_report (
      self, part, FIELD_STEPS,
      _ (
        "With its repeats and all that it runs, this could pass the limit of %d steps. Give each “for-each” a lower “at-most”."),
      CUSTOM_MOST_STEPS_RUN);
  if (procedure->inputs->len > CUSTOM_MOST_INPUTS)
    custom_report (self, part, FIELD_STEPS,
                   _ ("The limit for one action is %d switches, facts and questions."), CUSTOM_MOST_INPUTS);
  if (procedure->n_steps_run > CUSTOM_MOST_STEPS_RUN || procedure->inputs->len > CUSTOM_MOST_INPUTS)
    procedure->n_steps_run = 0; /* so that whatever runs it is not blamed too */
}

void
custom_read_steps (CustomReader *self, CustomPart part)
{
  CustomProcedure *procedure = self->procedure;
  guint count = MIN (custom_count (part.value, FIELD_STEPS), CUSTOM_MOST_STEPS);

  procedure->part = part;
  procedure->secrecy = MAX (0, custom_choice (part.value, FIELD_SEEN_BY));
  if (*procedure->action.label == '\0')
    procedure->action.label = custom_label (self->rules, part.value);
  procedure->steps = custom_keep (self->rules, g_new0 (CustomStep, count + 1));
  if (count < custom_count (part.value, FIELD_STEPS))
    custom_report (self, part, FIELD_STEPS,
                   _ ("The limit for one action is %d steps. Move some to an action that this one runs."),
                   CUSTOM_MOST_STEPS);

  custom_check_ids (self, part, FIELD_STEPS, "");
  for (guint i = 0; i < count; i++)
    custom_read_step (self, custom_get_part (part, FIELD_STEPS, i), FALSE);
  if (custom_has (part, FIELD_DO))
    custom_read_step (self, part, TRUE);
  custom_finish_steps (self, part);
}
