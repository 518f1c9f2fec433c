/* What an action may ask for: its switches, its questions, and the facts that a map would give.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-private.h"

static int
add (CustomReader *self, CustomInput input)
{
  /* One past the limit is enough for it to be reported. */
  if (self->procedure->inputs->len > CUSTOM_MOST_INPUTS)
    return -1;

  input.index = -1;
  g_ptr_array_add (self->procedure->inputs, custom_keep (self->rules, g_memdup2 (&input, sizeof input)));
  return (int) self->procedure->inputs->len - 1;
}

int
custom_add_input (CustomReader *self, const SandArgument *argument)
{
  return add (self, (CustomInput){ .argument = *argument });
}

static SandArgument
describe_fact (CustomRules *rules, const CustomFact *fact, CustomOwner first)
{
  const char *name = fact->argument != NULL ? fact->argument : fact->name, *label = fact->label;
  CustomOwner usual = fact->about == CUSTOM_ABOUT_TARGET ? CUSTOM_OF_TARGET : CUSTOM_OF_PIECE;

  if (first != usual)
    {
      name = custom_keep (rules, g_strconcat (custom_owners[first].name, "-", name, NULL));
      label = custom_keep (rules, sand_format (first == CUSTOM_OF_TARGET ? N_ ("Target: {fact}")
                                               : first == CUSTOM_OF_EACH ? N_ ("Each Piece: {fact}")
                                                                         : N_ ("Own Piece: {fact}"),
                                               sand_term (label)));
    }

  return (SandArgument){ { name, label, .type = fact->type, .initial = fact->initial,
                           .choices = fact->get_choices != NULL ? fact->get_choices (rules) : NULL },
                         .recall = first == CUSTOM_OF_TARGET && fact->about <= CUSTOM_ABOUT_TARGET
                                     ? SAND_RECALL_OF_TARGET
                                     : SAND_RECALL_NOTHING };
}

int
custom_add_fact_input (CustomReader *self, const CustomFact *fact, CustomOwner first, CustomOwner second)
{
  GPtrArray *inputs = self->procedure->inputs;

  if (!fact->is_asked || first == CUSTOM_OF_NOBODY
      || (self->in_group && (first == CUSTOM_OF_EACH || second == CUSTOM_OF_EACH)))
    return -1;
  if (fact->about == CUSTOM_ABOUT_BOTH && (first == CUSTOM_OF_TARGET || second == CUSTOM_OF_EACH)
      && first != CUSTOM_OF_EACH)
    return first != second ? custom_add_fact_input (self, fact, second, first) : -1;

  for (guint i = 0; i < inputs->len; i++)
    {
      CustomInput *input = inputs->pdata[i];

      if (input->fact == fact && !input->per_actor && input->first == first && input->second == second)
        {
          input->n_reads++;
          return (int) i;
        }
    }

  return add (self, (CustomInput){ describe_fact (self->rules, fact, first), .n_reads = 1, .fact = fact,
                                   .first = first, .second = second });
}

static gboolean
has_several_and_no_map (SandRequest *request)
{
  g_autoptr (GPtrArray) actors = sand_request_dup_actors (request);

  return actors->len > 1 && !sand_matters_on_map (request);
}

static int
find_fact_list (const CustomProcedure *procedure, const CustomFact *fact, CustomOwner first)
{
  for (guint i = 0; procedure != NULL && i < procedure->inputs->len; i++)
    {
      const CustomInput *input = procedure->inputs->pdata[i];

      if (input->per_actor && input->fact == fact
          && (input->first == first || fact->about == CUSTOM_ABOUT_BOTH))
        return (int) i;
    }

  return -1;
}

void
custom_add_fact_list (CustomReader *self, const CustomFact *fact, CustomOwner first)
{
  SandProperty one =
    describe_fact (self->rules, fact, fact->about == CUSTOM_ABOUT_BOTH ? CUSTOM_OF_PIECE : first).property;
  SandProperty item = { .type = one.type, .choices = one.choices };

  if (!fact->is_asked || find_fact_list (self->procedure, fact, first) >= 0)
    return;

  add (self, (CustomInput){
               { { custom_keep (self->rules, g_strconcat ("pieces-", one.name, NULL)),
                   custom_keep (self->rules, sand_format (N_ ("Each Piece: {fact}"), sand_term (one.label))),
                   N_ ("One for each piece, in their order, with commas between."), SAND_VALUE_LIST,
                   .item = custom_keep (self->rules, g_memdup2 (&item, sizeof item)) },
                 .matters = has_several_and_no_map },
               .n_reads = 1,
               .fact = fact,
               .first = first,
               .per_actor = TRUE });
}

static gboolean
have_same_condition (const CustomModifier *a, const CustomModifier *b)
{
  return a->applies == b->applies
         && g_strcmp0 (a->when != NULL ? a->when->text : NULL, b->when != NULL ? b->when->text : NULL) == 0;
}

/* Where a fact is all that a switch follows, the switch is how the umpire gives it. */
static CustomInput *
get_sole_fact (CustomReader *self, const SandFormula *when)
{
  int index = when != NULL && when->type == SAND_FORMULA_TRUTH ? custom_get_input_read (when) : -1;

  return index >= 0 ? self->procedure->inputs->pdata[index] : NULL;
}

int
custom_add_switch (CustomReader *self, const char *id, const CustomModifier *modifier, const char *step)
{
  GPtrArray *inputs = self->procedure->inputs;
  CustomInput *fact = get_sole_fact (self, modifier->when);
  SandArgument argument = { { id, modifier->label, .type = SAND_VALUE_BOOLEAN,
                              .initial = modifier->applies ? "true" : "false" },
                            .recall = fact != NULL ? fact->argument.recall : SAND_RECALL_NOTHING };

  if (fact != NULL)
    fact->n_reads--;
  if (modifier->when != NULL && modifier->when->reads.steps != 0)
    argument.property.blurb = custom_keep (
      self->rules, sand_format (N_ ("Left alone, it applies when {condition}."), modifier->when->text));

  for (guint i = 0; i < inputs->len; i++)
    {
      const CustomInput *other = inputs->pdata[i];

      if (other->modifier != NULL && g_str_equal (other->argument.property.name, id)
          && have_same_condition (other->modifier, modifier))
        return (int) i;
    }

  return add (self, (CustomInput){ argument, .modifier = modifier, .prefix = step });
}

static CustomOwner
translate (const CustomCall *call, CustomOwner owner)
{
  CustomOwner outer = owner == CUSTOM_OF_PIECE    ? call->piece
                      : owner == CUSTOM_OF_TARGET ? call->target
                                                  : CUSTOM_OF_NOBODY;

  return outer == CUSTOM_OF_PIECES ? CUSTOM_OF_PIECE : outer;
}

static int
link_fact (CustomReader *self, const CustomCall *call, const CustomInput *inner)
{
  int index = custom_add_fact_input (self, inner->fact, translate (call, inner->first),
                                     translate (call, inner->second));

  if (index >= 0 && inner->n_reads == 0)
    ((CustomInput *) self->procedure->inputs->pdata[index])->n_reads--;
  return index;
}

/* A derived value that is read twice asks once. */
static int
find_link (CustomReader *self, const CustomCall *call, int inner)
{
  for (guint i = 0; call->procedure->n_steps == 0 && i < self->procedure->inputs->len; i++)
    {
      const CustomInput *input = self->procedure->inputs->pdata[i];

      if (input->call != NULL && input->call->procedure == call->procedure
          && input->call->piece == call->piece && input->inner == inner)
        return (int) i;
    }

  return -1;
}

void
custom_link_call (CustomReader *self, CustomCall *call, const char *prefix)
{
  GPtrArray *inputs = call->procedure->inputs;

  call->inputs = custom_keep (self->rules, g_new (int, inputs->len));
  for (guint i = 0; i < inputs->len; i++)
    {
      const CustomInput *inner = inputs->pdata[i];
      CustomInput input = { inner->argument, .call = call, .inner = (int) i, .prefix = prefix };

      input.argument.recall = SAND_RECALL_NOTHING;
      if (inner->prefix != NULL && inner->call != NULL)
        input.prefix = custom_keep (self->rules, g_strconcat (prefix, "-", inner->prefix, NULL));
      if (inner->fact != NULL && inner->first != CUSTOM_OF_EACH && !inner->per_actor)
        call->inputs[i] = link_fact (self, call, inner);
      else if (self->in_group && call->piece == CUSTOM_OF_EACH)
        call->inputs[i] = -1;
      else if ((call->inputs[i] = find_link (self, call, (int) i)) < 0)
        call->inputs[i] = add (self, input);
    }
}

const SandArgument *
custom_find_input (CustomUse *use, int input)
{
  const CustomInput *found;

  for (; use->caller != NULL && input >= 0; use = use->caller)
    input = use->call->inputs[input];
  if (input < 0 || use->request == NULL)
    return NULL;

  found = use->procedure->inputs->pdata[input];
  return found->index >= 0 ? &use->procedure->action.arguments[found->index] : NULL;
}

SandValue *
custom_get_given (CustomUse *use, int input)
{
  const SandArgument *argument = custom_find_input (use, input);

  return argument != NULL && sand_request_was_given (use->request, sand_key_named (argument->property.name))
           ? sand_request_get (use->request, sand_key_named (argument->property.name))
           : NULL;
}

SandValue *
custom_get_input (CustomUse *use, int input)
{
  const SandArgument *argument = custom_find_input (use, input);
  SandValue *value = NULL;

  if (argument != NULL && use->r != NULL)
    value = sand_argument (use->r, sand_key_named (argument->property.name));
  else if (argument != NULL)
    value = custom_get_given (use, input);

  use->guessed |= value == NULL;
  return value;
}

SandValue *
custom_get_given_for (CustomUse *use, const CustomFact *fact, CustomOwner first, SandPiece *piece)
{
  int input = use->pieces != NULL ? find_fact_list (use->procedure, fact, first) : -1;
  const SandArgument *argument = custom_find_input (use, input);
  SandValue *list = custom_get_given (use, input);
  guint place;

  if (argument == NULL || !g_ptr_array_find (use->pieces, piece, &place))
    return NULL;
  if (list == NULL && use->r != NULL && fact->initial == NULL && has_several_and_no_map (use->request))
    list = custom_get_input (use, input);
  if (list == NULL || sand_value_get_length (list) == use->pieces->len)
    return list != NULL ? sand_value_get_item (list, place) : NULL;

  if (use->r != NULL)
    sand_refuse (use->r, N_ ("“{name}” needs one for each of the pieces, in their order."),
                 argument->property.name);
  return NULL;
}
