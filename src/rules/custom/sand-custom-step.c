/* What one step comes to, and what follows from that.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-private.h"
#include "sand-custom-run.h"

static void
add_modifiers (CustomUse *use, const CustomStep *step, SandDatum *datum)
{
  double add = custom_add_up_modifiers (use, step).add;

  if (add == 0)
    return;

  *datum = (SandDatum){ sand_compare_numbers (datum->number, -add) == 0 ? 0 : datum->number + add, NULL };
  if (sand_keeps_working (use->r) && isfinite (datum->number))
    sand_explain (use->r, NULL, N_ ("{step}: {total} in all"), step->label,
                  round (datum->number * 1000) / 1000);
}

/* What befalls one of a group, or is a secret, does not go in the headline. */
static void
note_sequel (CustomRun *run, CustomUse *use, const CustomStep *step, const char *label)
{
  SandAudience audience = use->context.audience & use->witnesses;

  for (; use->caller != NULL && use->each == NULL; use = use->caller)
    continue;
  if (run->has_outcome && step->most_repeats == 0 && use->each == NULL && audience == use->witnesses)
    run->sequel = label;
}

static void
ask (CustomRun *run, CustomUse *use, const CustomStep *step, SandDatum *datum)
{
  const SandArgument *question = custom_find_input (use, step->question);
  SandPiece *piece = custom_get_piece (use, step->who);
  const SandChoice *answer = step->raw.choices;

  if (question != NULL)
    answer +=
      sand_ask_owner (use->r, piece != NULL ? piece : use->target, sand_key_named (question->property.name));
  *datum = (SandDatum){ 1, answer->name };
  note_sequel (run, use, step, answer->label);
  custom_confide (use);
  if (piece != NULL)
    sand_announce (use->r, NULL, N_ ("{piece} chooses: {answer}"), piece, answer->label);
}

static guint
draw_card (CustomUse *use, const CustomStep *step)
{
  SandValue *cards = sand_value_get_field (step->part.value, FIELD_CARDS);
  gconstpointer drawn = sand_key_named (step->drawn);

  custom_confide (use);
  if (custom_count_left (use->context.game, cards, drawn) <= 0)
    {
      sand_set (use->r, use->context.game, drawn, NULL);
      sand_explain (use->r, NULL, N_ ("The deck has run out, and is shuffled again"));
    }

  return custom_draw (use->r, cards, drawn, step->purpose);
}

/* Whoever runs the action may have a formula of his own for the step. */
static SandDatum
work_out (CustomUse *use, const CustomStep *step)
{
  const SandFormula *given =
    use->call != NULL && use->call->with != NULL ? use->call->with[step - use->procedure->steps] : NULL;
  SandDatum datum;

  if (given == NULL)
    return custom_work_out (use, step->is, step->label);

  use->caller->context = use->context;
  datum = custom_work_out (use->caller, given, step->label);
  use->context = use->caller->context;
  return datum;
}

void
custom_find_step_value (CustomRun *run, CustomUse *use, const CustomStep *step)
{
  SandDatum *datum = &use->slots[step->slot];

  switch (step->type)
    {
    case CUSTOM_STEP_IS:
      *datum = work_out (use, step);
      if (step->n_modifiers > 0)
        add_modifiers (use, step, datum);
      break;
    case CUSTOM_STEP_ASK:
      ask (run, use, step, datum);
      break;
    case CUSTOM_STEP_DRAW:
      *datum = (SandDatum){ draw_card (use, step) + 1, NULL };
      break;
    case CUSTOM_STEP_POOL:
    case CUSTOM_STEP_FACES:
    case CUSTOM_STEP_ROLL:
      custom_throw_dice (run, use, step);
      break;
    default:
      break;
    }
}

gboolean
custom_begin_call (CustomUse *use, const CustomStep *step)
{
  const CustomProcedure *called = step->call.procedure;
  gboolean able;
  CustomUse inner;

  custom_enter (&inner, use, &step->call);
  able = (inner.piece == NULL || !called->has_piece || called->may_lack_piece
          || custom_can_take_part (use, inner.piece))
         && custom_is_able (&inner);
  custom_leave (&inner);
  if (!sand_keeps_working (use->r) || inner.piece == NULL || !called->has_piece)
    return able;

  sand_confide (use->r, use->context.audience & use->witnesses & custom_find_witnesses (&inner));
  sand_explain (use->r, NULL, able ? N_ ("{action}, {piece}") : N_ ("{action}: not for {piece} now"),
                called->action.label, inner.piece);
  return able;
}

static void
take_outcome (CustomUse *use, const CustomStep *step)
{
  const CustomProcedure *called = step->call.procedure;
  const SandDatum *inner = use->slots + use->procedure->n_slots;

  if (called->outcome < 0)
    return;

  use->slots[step->slot] = inner[called->steps[called->outcome].total_slot];
  for (guint i = 0; i < step->tallies->len; i++)
    {
      const CustomTally *tally = &g_array_index (step->tallies, CustomTally, i);

      if (tally->type == CUSTOM_NATURAL)
        use->slots[tally->slot] = inner[tally->inner];
    }
  add_modifiers (use, step, &use->slots[step->slot]);
}

/* Each go at a step that repeats adds its number, or else 1. */
static void
add_to_totals (CustomUse *use, const CustomStep *step)
{
  SandDatum datum = use->slots[step->slot];
  gboolean truth = step->raw.type == SAND_FORMULA_TRUTH && datum.word == NULL;
  const char *word = truth ? sand_truths[datum.number > 0].name : datum.word;

  for (guint i = 0; i < step->tallies->len; i++)
    {
      const CustomTally *tally = &g_array_index (step->tallies, CustomTally, i);

      if (tally->type == CUSTOM_COUNT_RESULTS)
        use->slots[tally->slot].number += g_strcmp0 (word, tally->word) == 0;
    }
  if (step->most_repeats > 0)
    use->slots[step->total_slot].number += step->adds_up ? datum.number : 1;
}

/* The action's own outcome is in its headline. */
static void
explain_result (CustomUse *use, const CustomStep *step, const CustomResult *result)
{
  const CustomProcedure *procedure = use->procedure;
  SandPiece *subject = use->each != NULL ? use->each : use->caller != NULL ? use->piece : NULL;
  const char *deed = step - procedure->steps == procedure->outcome && step->most_repeats == 0
                       ? procedure->action.label
                       : step->purpose;
  /* Weighty news has a line of its own. */
  SandLineType type =
    custom_choice (result->declared, FIELD_NEWS) != SAND_WEIGHT_ROUTINE && use->piece != NULL
      ? SAND_LINE_WORKING
      : SAND_LINE_NEWS;

  custom_confide (use);
  if (subject != NULL && procedure->has_piece)
    sand_add_line (use->r, type, NULL,
                   SAND_PHRASE (N_ ("{action}, {piece}: {result}"), deed, subject, result->term->label));
  else if (use->caller != NULL || use->request == NULL || step->most_repeats > 0
           || step - procedure->steps != procedure->outcome)
    sand_add_line (use->r, type, NULL, SAND_PHRASE (N_ ("{action}: {result}"), deed, result->term->label));
  custom_announce_result (use, result);
}

void
custom_conclude_step (CustomRun *run, CustomUse *use, const CustomStep *step, gboolean acts)
{
  const CustomResult *result = NULL;

  if (step->type == CUSTOM_STEP_RUN)
    take_outcome (use, step);
  if (!run->at_structure || step->breaches == 0)
    result = custom_choose_result (use, step);
  if (result != NULL && sand_keeps_working (use->r))
    {
      explain_result (use, step, result);
      note_sequel (run, use, step, result->term->label);
    }
  add_to_totals (use, step);
  if (!acts)
    return;

  if (step->type != CUSTOM_STEP_ASK && step->is_listed && custom_text (step->part.value, FIELD_TEXT) != NULL)
    {
      custom_confide (use);
      sand_announce (use->r, NULL, "{text}", custom_text (step->part.value, FIELD_TEXT));
    }
  if (step->each_success.length > 0)
    custom_apply (use, &step->each_success, (int) use->slots[step->slot].number);
  if (result != NULL)
    custom_apply (use, &result->effects, 1);
  custom_apply (use, &step->effects, 1);
}
