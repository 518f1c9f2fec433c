/* Running the steps of an action.
 *
 * Every step is cut into stages. In play each stage runs once. For exact odds it runs for every path, and
 * paths merge between stages. So that one order of stages serves them all, no stage is ever jumped over: a
 * path on which a step is skipped carries that in a slot, and its stages do nothing there.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-run.h"

#include "sand-custom-private.h"

#define WORK_OF_A_STEP 10

typedef struct _Frame Frame;

struct _Frame
{
  CustomRun *run;
  CustomUse *use;
  Frame *caller;
  const CustomStep *step;
  CustomNeed need;
  guint n_held; /* of the run's kept slots, those that are the callers' */
};

static guint64
get_bit (const Frame *self)
{
  return G_GUINT64_CONSTANT (1) << (self->step - self->use->procedure->steps);
}

static SandDatum *
get_slot (const Frame *self, int slot)
{
  return &self->use->slots[slot];
}

/* Whether this path takes the action at all, and then whether it takes this go at the step. */
static gboolean
is_open (const Frame *self)
{
  return self->caller == NULL || get_slot (self->caller, self->caller->step->taken_slot)->number > 0;
}

static gboolean
is_taken (const Frame *self)
{
  return get_slot (self, self->step->taken_slot)->number > 0;
}

static gboolean
is_looping (const Frame *self)
{
  return get_slot (self, self->step->loop_slot)->number > 0;
}

/* The piece in hand differs from path to path, and so may those of every action that is run for it. */
static void
find_pieces (Frame *self)
{
  CustomUse *use = self->use;

  if (self->caller != NULL)
    {
      find_pieces (self->caller);
      use->piece = custom_get_piece (use->caller, use->call->piece);
      use->target = use->call->target == CUSTOM_OF_TARGET ? use->caller->target
                                                          : custom_get_piece (use->caller, use->call->target);
    }

  use->each =
    self->step->group != NULL && is_looping (self)
      ? sand_game_get_piece (use->context.game, (guint) get_slot (self, self->step->loop_slot)->number - 1)
      : NULL;
}

typedef struct
{
  Frame *frame;
  void (*func) (Frame *frame);
} Stage;

static void
run_stage (gpointer data)
{
  Stage *stage = data;
  CustomUse *use = stage->frame->use;

  find_pieces (stage->frame);
  use->context.n_pieces_read = stage->frame->run->paths != NULL ? 0 : use->context.n_pieces_read;
  stage->func (stage->frame);
  if (use->context.faulty != NULL)
    custom_refuse_fault (use);
}

static void
keep (Frame *self, int slot)
{
  guint index = get_slot (self, slot) - self->run->slots;

  g_array_append_val (self->run->kept, index);
}

static void
keep_slots (Frame *self, gboolean within_step)
{
  const CustomStep *step = self->step, *steps = self->use->procedure->steps;
  guint64 needed = self->need.steps;

  if (within_step)
    needed |= get_bit (self) | step->late_reads.steps | (self->need.acts ? step->effect_reads.steps : 0)
              | (step->most_repeats > 0 || step->type == CUSTOM_STEP_RUN ? step->reads.steps : 0);

  g_array_set_size (self->run->kept, self->n_held);
  for (const CustomStep *other = steps; other <= step; other++)
    if (needed & G_GUINT64_CONSTANT (1) << (other - steps))
      {
        keep (self, other->total_slot);
        for (guint i = 0; i < other->tallies->len; i++)
          keep (self, g_array_index (other->tallies, CustomTally, i).slot);
      }
  if (!within_step)
    return;

  keep (self, step->taken_slot);
  if (step->most_repeats > 0)
    {
      keep (self, step->slot);
      keep (self, step->loop_slot);
      keep (self, step->loop_slot + 1);
    }
}

static void
advance (Frame *self, void (*func) (Frame *frame), gboolean within_step)
{
  Stage stage = { self, func };

  if (self->run->paths == NULL)
    {
      run_stage (&stage);
      return;
    }

  keep_slots (self, within_step);
  sand_paths_advance (self->run->paths, run_stage, &stage, self->run->kept);
}

static void
clear_step (Frame *self)
{
  *get_slot (self, self->step->total_slot) = *get_slot (self, self->step->slot) = (SandDatum){};
  for (guint i = 0; i < self->step->tallies->len; i++)
    *get_slot (self, g_array_index (self->step->tallies, CustomTally, i).slot) = (SandDatum){};
}

static gboolean
keep_to_limit (Frame *self)
{
  if (self->run->paths != NULL || sand_spend (self->use->r, SAND_BUDGET_STEPS, 1) <= CUSTOM_MOST_STEPS_IN_ALL)
    return TRUE;

  sand_refuse (
    self->use->r,
    N_ ("The limit for all that happens at once is {limit} steps. Give each “for-each” a lower “at-most”."),
    CUSTOM_MOST_STEPS_IN_ALL);
  return FALSE;
}

static void
begin_step (Frame *self)
{
  const CustomStep *step = self->step;
  gboolean taken = step->most_repeats > 0 ? is_looping (self) : is_open (self);

  if (step->most_repeats == 0)
    clear_step (self);
  taken = taken && keep_to_limit (self)
          && (step->when == NULL || sand_formula_holds (step->when, &self->use->context))
          && (step->type != CUSTOM_STEP_RUN || custom_begin_call (self->use, step));
  *get_slot (self, step->taken_slot) = (SandDatum){ taken, NULL };
  if (self->run->paths == NULL)
    sand_count_work (self->use->r, WORK_OF_A_STEP);
  if (taken && step->type != CUSTOM_STEP_RUN)
    custom_find_step_value (self->run, self->use, step);
}

static void
end_step (Frame *self)
{
  const CustomStep *step = self->step;

  if (is_taken (self))
    custom_conclude_step (self->run, self->use, step, self->need.acts);
  if (step->most_repeats > 0)
    *get_slot (self, step->slot) = *get_slot (self, step->taken_slot) = (SandDatum){};
}

static guint64
find_call_reads (const CustomStep *step)
{
  SandFormulaReads reads = {};

  for (guint i = 0; i < step->n_modifiers; i++)
    {
      sand_formula_reads_add (&reads, step->modifiers[i].add);
      sand_formula_reads_add (&reads, step->modifiers[i].when);
    }
  for (guint i = 0; step->call.with != NULL && i < step->call.procedure->n_steps; i++)
    sand_formula_reads_add (&reads, step->call.with[i]);

  return reads.values;
}

static void run_procedure (Frame *caller, CustomRun *run, CustomUse *use, guint64 values_needed);

static void
call (Frame *self)
{
  const CustomStep *step = self->step;
  CustomUse inner;

  if (self->run->paths == NULL && !is_taken (self))
    return;

  custom_enter (&inner, self->use, &step->call);
  inner.witnesses &= custom_find_witnesses (&inner);
  inner.context.audience &= inner.witnesses;
  run_procedure (self, self->run, &inner,
                 self->need.values | step->late_reads.values | step->effect_reads.values
                   | find_call_reads (step));
  custom_leave (&inner);
}

static void
take_step (Frame *self)
{
  const CustomStep *step = self->step;
  gboolean looped = step->most_repeats > 0;
  gboolean has_end = self->run->paths == NULL || looped || step->type == CUSTOM_STEP_RUN
                     || step->n_results > 0 || self->need.acts || step->tallies->len > 0;

  advance (self, begin_step, has_end);
  if (step->type == CUSTOM_STEP_RUN)
    call (self);
  if (has_end)
    advance (self, end_step, looped);
}

/* The first of a loop's slots is the piece in hand from 1, or the goes that are left; the second counts its
 * goes. */
static void
turn_loop (Frame *self, gboolean first)
{
  const CustomStep *step = self->step;
  CustomUse *use = self->use;
  SandDatum *state = get_slot (self, step->loop_slot);
  SandPiece *next;

  if (step->group != NULL)
    {
      next = custom_group_next (step->group, use, first ? NULL : use->each);
      state[0].number = next != NULL ? sand_piece_get_index (next) + 1 : 0;
    }
  else
    state[0].number = first ? custom_work_out_whole (use, step->repeats, N_ ("Times")) : state[0].number - 1;

  if (state[0].number > 0 && ++state[1].number > step->most_repeats)
    {
      custom_confide (use);
      if (step->has_bound)
        sand_explain (use->r, NULL, N_ ("{step}: no more than {limit}"), step->label, step->most_repeats);
      else
        sand_refuse (use->r, N_ ("The limit for “for-each” is {limit} times."), step->most_repeats);
      state[0].number = 0;
    }
  if (state[0].number <= 0)
    state[0] = state[1] = (SandDatum){};
  self->run->is_looping |= state[0].number > 0;
}

static void
begin_loop (Frame *self)
{
  SandDatum *state = get_slot (self, self->step->loop_slot);

  clear_step (self);
  state[0] = state[1] = *get_slot (self, self->step->taken_slot) = (SandDatum){};
  if (is_open (self))
    turn_loop (self, TRUE);
}

static void
continue_loop (Frame *self)
{
  if (is_looping (self))
    turn_loop (self, FALSE);
}

static void
do_nothing (Frame *self)
{
}

static void
repeat_step (Frame *self)
{
  CustomRun *run = self->run;

  *get_slot (self, self->step->loop_slot) = (SandDatum){};
  run->is_looping = FALSE;
  advance (self, begin_loop, TRUE);
  while (run->is_looping)
    {
      take_step (self);
      run->is_looping = FALSE;
      advance (self, continue_loop, TRUE);
    }
  advance (self, do_nothing, FALSE);
  *get_slot (self, self->step->loop_slot) = (SandDatum){};
}

static int
find_outcome (const CustomRun *run, const CustomUse *use)
{
  return run->at_structure && use->caller == NULL ? use->procedure->breaches : use->procedure->outcome;
}

static void
run_procedure (Frame *caller, CustomRun *run, CustomUse *use, guint64 values_needed)
{
  const CustomProcedure *procedure = use->procedure;
  Frame self = { run, use, caller, .n_held = run->paths != NULL ? run->kept->len : 0 };
  int outcome = find_outcome (run, use);
  int last = caller == NULL && (run->for_odds || run->at_structure) ? outcome : (int) procedure->n_steps - 1;
  CustomNeed needs[CUSTOM_MOST_STEPS + 1];

  if (run->for_odds && last >= 0)
    custom_plan_steps (use, last, values_needed, needs);
  for (int i = 0; i <= last; i++)
    {
      self.step = &procedure->steps[i];
      self.need = run->for_odds ? needs[i] : (CustomNeed){ TRUE, .acts = !run->at_structure };
      if (!self.need.wanted)
        continue;

      if (self.step->most_repeats > 0)
        repeat_step (&self);
      else
        take_step (&self);
      if (caller == NULL && i == outcome)
        {
          run->audience = use->context.audience;
          run->has_outcome = TRUE;
        }
    }
  use->each = NULL;
}

static guint
count_slots (const CustomProcedure *procedure)
{
  guint most = 0;

  for (guint i = 0; procedure->depth > 0 && i < procedure->n_steps; i++)
    if (procedure->steps[i].call.procedure != NULL)
      {
        guint inner = count_slots (procedure->steps[i].call.procedure);

        most = MAX (most, inner);
      }

  return procedure->n_slots + most;
}

static void
name_truth (gpointer data)
{
  SandDatum *outcome = data;

  outcome->word = sand_truths[outcome->number > 0].name;
}

SandDatum
custom_run_steps (CustomRun *run, CustomUse *use)
{
  const CustomProcedure *procedure = use->procedure;
  g_autofree SandDatum *slots = g_new0 (SandDatum, count_slots (procedure) + 1);
  g_autoptr (SandPaths) paths = run->for_odds ? sand_paths_new (use->r, slots) : NULL;
  g_autoptr (GArray) kept = paths != NULL ? g_array_new (FALSE, FALSE, sizeof (guint)) : NULL;
  const CustomStep *step = find_outcome (run, use) >= 0 ? &procedure->steps[find_outcome (run, use)] : NULL;
  SandDatum *outcome = step != NULL ? &slots[step->total_slot] : &(SandDatum){};

  run->paths = paths;
  run->kept = kept;
  run->slots = use->slots = slots;
  run->audience = use->context.audience;
  run_procedure (NULL, run, use, 0);

  if (step != NULL && step->value.type == SAND_FORMULA_TRUTH && paths != NULL)
    sand_paths_advance (paths, name_truth, outcome, kept);
  else if (step != NULL && step->value.type == SAND_FORMULA_TRUTH)
    name_truth (outcome);
  if (paths != NULL && step != NULL)
    sand_paths_conclude (paths, step->total_slot,
                         step->value.type != SAND_FORMULA_NUMBER && !run->at_structure);

  run->has_stated_odds = paths != NULL;
  run->paths = NULL;
  run->kept = NULL;
  run->slots = use->slots = NULL;
  return *outcome;
}

SandDatum
custom_perform (SandResolution *r,
                const CustomProcedure *procedure,
                SandPiece *piece,
                SandPiece *target,
                SandSide *side)
{
  CustomUse use = custom_use_for (sand_resolution_get_game (r), r, piece, target);
  SandAudience audience = sand_confide (r, SAND_EVERYONE);
  SandDatum outcome;

  use.procedure = procedure;
  use.side = side;
  use.lost = piece != NULL && !custom_is_in_play (piece) ? piece : NULL;
  use.context.audience = use.witnesses = custom_find_witnesses (&use);
  use.context.audience &= audience;
  outcome = custom_run_steps (&(CustomRun){}, &use);
  sand_confide (r, audience);
  return outcome;
}
