/* Reading a step that runs another action.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-private.h"

static void
check_call (CustomReader *self, CustomStep *step, const CustomProcedure *called)
{
  const SandNode *place = custom_locate (step->part, FIELD_RUN);

  if (called->has_piece && !called->may_lack_piece)
    custom_check_owner (self, step->call.piece, place);
  if (called->has_target)
    custom_check_owner (self, step->call.target, place);
  if (called->has_target && step->call.piece == step->call.target && !custom_has (step->part, FIELD_TARGET))
    step->call.target = CUSTOM_OF_PIECE;
}

static void
read_given (CustomReader *self, CustomStep *step, const SandNode *key, const SandNode *given)
{
  const CustomProcedure *called = step->call.procedure;

  for (guint i = 0; i < called->n_steps; i++)
    {
      const CustomStep *inner = &called->steps[i];

      if (inner->is == NULL || inner->is->type == SAND_FORMULA_WORD || inner->id == NULL
          || !sand_word_matches (key->text, inner->id))
        continue;
      if (given->text == NULL)
        sand_problems_error (self->scope.problems, given, _ ("“%s” takes a single value."), key->text);
      else
        step->call.with[i] = sand_formula_parse (&self->scope, given, inner->id, inner->is->type, NULL);
      sand_formula_reads_add (&self->reads, step->call.with[i]);
      return;
    }

  sand_problems_error (self->scope.problems, key,
                       _ ("“%s” has no step to take this. Start its steps with “{id: %s, is: 0}”."),
                       called->action.name, key->text);
}

static void
read_with (CustomReader *self, CustomStep *step)
{
  SandNode *with = custom_locate (step->part, FIELD_WITH);

  if (with->type != SAND_NODE_MAPPING)
    {
      sand_problems_error (self->scope.problems, with, _ ("“%s” takes keys and values."), "with");
      return;
    }

  step->call.with = custom_keep (self->rules, g_new0 (SandFormula *, step->call.procedure->n_steps + 1));
  for (guint i = 0; i < sand_node_get_length (with); i++)
    read_given (self, step, sand_node_get_key (with, i), sand_node_get_item (with, i));
}

void
custom_read_run (CustomReader *self, CustomStep *step)
{
  CustomProcedure *called = custom_read_action_name (self, step->part, FIELD_RUN), *caller = self->procedure;
  CustomOwner usual = step->group != NULL ? CUSTOM_OF_EACH : CUSTOM_OF_PIECE;

  step->raw.type = SAND_FORMULA_ANY;
  step->call.target = custom_read_who (self, step->part, FIELD_TARGET, CUSTOM_OF_TARGET);
  step->call.piece = custom_read_who (self, step->part, FIELD_BY,
                                      step->call.target == CUSTOM_OF_EACH ? CUSTOM_OF_PIECE : usual);
  if (called == NULL)
    return;

  custom_read_action (self, called);
  if (called->progress == CUSTOM_READING)
    custom_report (self, step->part, FIELD_RUN, _ ("“%s” would run itself, and so never end."),
                   called->action.name);
  else if (called->progress == CUSTOM_UNREAD || called->depth >= CUSTOM_MOST_DEPTH)
    custom_report (self, step->part, FIELD_RUN, _ ("The limit for actions that run one another is %d deep."),
                   CUSTOM_MOST_DEPTH);
  if (called->progress != CUSTOM_READ || called->depth >= CUSTOM_MOST_DEPTH)
    return;

  step->call.procedure = called;
  check_call (self, step, called);
  if (custom_has (step->part, FIELD_WITH))
    read_with (self, step);
  custom_link_call (self, &step->call, step->id != NULL ? step->id : called->action.name);
  caller->depth = MAX (caller->depth, called->depth + 1);
  self->reads.values |= called->reads.values;
  if (called->has_piece && !called->may_lack_piece)
    self->reads.values |= custom_find_in_play_reads (self->rules);
  step->writes |= called->writes;
  step->has_value = called->outcome >= 0;
  if (step->has_value)
    step->raw = called->steps[called->outcome].value;
}
