/* The facts that an action asks for, as its arguments.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-private.h"

#define MOST_FIXED_ARGUMENTS 10

static gboolean
can_do (SandRequest *request, SandPiece *piece)
{
  CustomUse use = custom_use_for (sand_get_game (piece), NULL, piece, NULL);

  use.procedure = (const CustomProcedure *) sand_request_get_action (request);
  return sand_is_in_play (piece) && (!sand_is_vehicle (piece) || custom_count_guns (&use) > 0);
}

static gboolean
can_join (SandRequest *request, SandPiece *candidate)
{
  SandPiece *first = sand_request_get_piece (request, ARG_PIECE);

  return can_do (request, candidate)
         && (first == NULL || sand_piece_get_side (first) == sand_piece_get_side (candidate));
}

static gboolean
is_target (SandRequest *request, SandPiece *candidate)
{
  CustomUse use = custom_use (request);

  use.target = candidate;
  if (!sand_is_in_play (candidate) || !custom_is_fair_target (&use) || !custom_is_known (&use))
    return FALSE;

  return (use.piece == NULL || use.procedure->range == NULL
          || custom_may_be_within (use.piece, candidate, custom_get_reach (&use)))
         && custom_target_meets_conditions (&use);
}

static gboolean
is_receiver (SandRequest *request, SandPiece *candidate)
{
  return candidate != sand_request_get_piece (request, ARG_PIECE) && is_target (request, candidate);
}

static gboolean
sends_message (const CustomProcedure *procedure)
{
  for (guint i = 0; i < procedure->inputs->len; i++)
    if (((const CustomInput *) procedure->inputs->pdata[i])->argument.property.flags & SAND_PROSE)
      return TRUE;

  return FALSE;
}

/* A message that only one piece could receive needs no address. */
static SandValue *
supply_receiver (SandRequest *request)
{
  g_autoptr (GPtrArray) receivers = sand_request_dup_candidates (request, ARG_TARGET);

  return receivers->len == 1 ? sand_value_new_text (sand_get_id (receivers->pdata[0])) : NULL;
}

static SandValue *
supply_side (SandRequest *request)
{
  return sand_dup (sand_request_get_game (request), KEY_ACTIVE_SIDE);
}

static gboolean
lacks_piece (SandRequest *request)
{
  return sand_request_get (request, ARG_PIECE) == NULL;
}

/* Either of "piece" and "pieces" is enough for an action that several can take. */
static SandValue *
supply_first (SandRequest *request)
{
  SandValue *pieces =
    sand_request_was_given (request, ARG_PIECES) ? sand_request_get (request, ARG_PIECES) : NULL;

  return sand_value_get_length (pieces) > 0 ? sand_value_ref (sand_value_get_item (pieces, 0)) : NULL;
}

static SandValue *
supply_alone (SandRequest *request)
{
  SandValue *piece = sand_request_get (request, ARG_PIECE);

  return piece != NULL ? sand_value_append (NULL, sand_value_ref (piece)) : NULL;
}

/* What the form shows for an input that has not been given. The rule itself looks afresh. */
static gboolean
foresee (CustomUse *use, const CustomInput *input, SandDatum *datum)
{
  CustomUse inner;
  gboolean known;

  if (input->per_actor)
    return FALSE;
  if (input->fact != NULL)
    {
      *datum = custom_read_fact (use, input->fact, input->first, input->second, -1);
      return !use->guessed && use->piece != NULL && input->first != CUSTOM_OF_EACH
             && (use->target != NULL
                 || (input->first != CUSTOM_OF_TARGET && input->second != CUSTOM_OF_TARGET));
    }
  if (input->total != NULL)
    return input->total->reads.steps == 0 && custom_measure_total (input->total, use, datum);
  if (input->modifier != NULL && input->modifier->when != NULL && input->modifier->when->reads.steps == 0)
    {
      *datum = sand_formula_evaluate (input->modifier->when, &use->context);
      return !use->guessed;
    }
  if (input->call == NULL)
    return FALSE;

  custom_enter (&inner, use, input->call);
  known = foresee (&inner, input->call->procedure->inputs->pdata[input->inner], datum);
  custom_leave (&inner);
  return known;
}

static SandValue *
supply_input (SandRequest *request)
{
  const SandArgument *sought = sand_request_get_sought (request);
  CustomUse use = custom_use (request);
  g_autoptr (GPtrArray) pieces = use.procedure->several ? sand_request_dup_actors (request) : NULL;
  const CustomInput *input = use.procedure->input_at[sought - use.procedure->action.arguments];
  SandDatum datum;

  use.pieces = pieces;
  return foresee (&use, input, &datum) ? sand_datum_to_value (datum, &sought->property) : NULL;
}

static SandReach
find_reach (SandRequest *request)
{
  CustomUse use = custom_use (request);
  double range = use.piece != NULL ? custom_get_reach (&use) : 0;

  return (SandReach){ .short_range = use.procedure->has_long_range ? range / 2 : 0, .long_range = range };
}

typedef struct
{
  CustomRules *rules;
  CustomProcedure *procedure;
  SandArgument *rows;
  int length;
} Table;

static int
find_row (const Table *self, const char *name)
{
  for (int i = 0; i < self->length; i++)
    if (g_str_equal (self->rows[i].property.name, name))
      return i;

  return -1;
}

static guint
count_namesakes (const Table *self, const char *name, gboolean with_facts)
{
  GPtrArray *inputs = self->procedure->inputs;
  guint count = 0;

  for (guint i = 0; i < inputs->len; i++)
    {
      const CustomInput *input = inputs->pdata[i];

      count += (input->fact == NULL || (with_facts && input->n_reads > 0))
               && g_str_equal (input->argument.property.name, name);
    }

  return count;
}

/* A switch or a question may have had the name first. */
static void
add_usual (Table *self, SandArgument argument)
{
  if (count_namesakes (self, argument.property.name, FALSE) == 0)
    self->rows[self->length++] = argument;
}

static void
add_actors (Table *self)
{
  const CustomProcedure *procedure = self->procedure;
  SandKinds kinds = procedure->has_target ? custom_join_kinds (self->rules, procedure->kinds,
                                                               SAND_KINDS (KIND_TRAIN, KIND_WAGON, KIND_BOAT))
                                          : procedure->kinds;
  SandProperty item = { .type = SAND_VALUE_PIECE, .kinds = kinds };

  self->rows[self->length++] =
    (SandArgument){ { "piece", N_ ("Piece"), .type = SAND_VALUE_PIECE,
                      .flags = procedure->may_lack_piece ? 0 : SAND_REQUIRED, .kinds = kinds },
                    .suits = can_do,
                    .supply = procedure->several ? supply_first : NULL };
  if (procedure->several)
    self->rows[self->length++] =
      (SandArgument){ { "pieces", N_ ("Pieces"), N_ ("All that take part."), SAND_VALUE_LIST,
                        .item = custom_keep (self->rules, g_memdup2 (&item, sizeof item)) },
                      .suits = can_join,
                      .supply = supply_alone };
}

static void
add_input (Table *self, CustomInput *input)
{
  SandProperty *property = &self->rows[self->length].property;
  const char *name = input->argument.property.name, *prefix = input->fact != NULL ? "is" : input->prefix;

  self->rows[self->length] = input->argument;
  if (prefix != NULL
      && (find_row (self, name) >= 0 || (input->call != NULL && count_namesakes (self, name, TRUE) > 1)))
    {
      g_autofree char *title = sand_word_to_title (prefix);

      property->name = custom_keep (self->rules, g_strconcat (prefix, "-", name, NULL));
      if (input->fact == NULL)
        property->label = custom_keep (self->rules, g_strconcat (title, ": ", property->label, NULL));
    }
  for (int number = 2; find_row (self, property->name) >= 0; number++)
    property->name = custom_keep (self->rules, g_strdup_printf ("%s-%d", name, number));

  if (input->fact != NULL || input->total != NULL || input->call != NULL
      || (input->modifier != NULL && input->modifier->when != NULL))
    self->rows[self->length].supply = supply_input;
  self->procedure->input_at[self->length] = input;
  input->index = self->length++;
}

static void
add_aiming (Table *self)
{
  CustomProcedure *procedure = self->procedure;
  SandKinds kinds = custom_join_kinds (self->rules, custom_kinds (self->rules, NULL, NULL),
                                       SAND_KINDS (KIND_TRAIN, KIND_WAGON, KIND_BOAT, KIND_BUILDING));

  self->rows[self->length++] = (SandArgument){ { "target", N_ ("Target"), .type = SAND_VALUE_PIECE,
                                                 .flags = SAND_REQUIRED, .kinds = kinds },
                                               .suits = sends_message (procedure) ? is_receiver : is_target,
                                               .supply = sends_message (procedure) ? supply_receiver : NULL,
                                               .recall = SAND_RECALL_OF_PIECE };
  if (procedure->range_input >= 0)
    {
      CustomInput *range = procedure->inputs->pdata[procedure->range_input];

      range->argument = (SandArgument) SAND_RANGE_ARGUMENT (0);
      range->argument.reach = find_reach;
      add_input (self, range);
    }
  if (procedure->needs_sight)
    {
      CustomInput *sight = procedure->inputs->pdata[procedure->range_input + 1];

      sight->argument = (SandArgument) SAND_SIGHT_ARGUMENT;
      sight->argument.matters = sight->n_reads > 1 ? NULL : sight->argument.matters;
      add_input (self, sight);
    }
  if (procedure->breaches >= 0)
    self->rows[self->length++] = (SandArgument) SAND_AIM_ARGUMENT;
  if (procedure->sort == CUSTOM_TEST)
    add_usual (self, (SandArgument) SAND_HITS_ARGUMENT);
  if (procedure->has_piece)
    add_usual (self, (SandArgument) SAND_REVEAL_ARGUMENT);
}

/* A switch that has a fact's name, and follows that fact alone, is the way to give it. */
static gboolean
share_switch (Table *self, CustomInput *fact, int number)
{
  int row = find_row (self, fact->argument.property.name);
  const CustomInput *other = row >= 0 ? self->procedure->input_at[row] : NULL;

  if (other == NULL || other->modifier == NULL || other->modifier->when == NULL
      || custom_get_input_read (other->modifier->when) != number)
    return FALSE;

  fact->index = row;
  return TRUE;
}

const SandArgument *
custom_new_arguments (CustomRules *rules, CustomProcedure *procedure)
{
  GPtrArray *inputs = procedure->inputs;
  guint most = MOST_FIXED_ARGUMENTS + inputs->len + 1;
  Table self = { rules, procedure, custom_keep (rules, g_new0 (SandArgument, most)), 0 };

  procedure->input_at = custom_keep (rules, g_new0 (const CustomInput *, most));
  if (procedure->has_piece)
    add_actors (&self);
  if (!procedure->has_piece || procedure->may_lack_piece)
    self.rows[self.length++] = (SandArgument){ { "side", N_ ("Side"), .type = SAND_VALUE_SIDE },
                                               .supply = supply_side,
                                               .matters = procedure->has_piece ? lacks_piece : NULL };
  if (procedure->has_target)
    add_aiming (&self);
  if (procedure->has_piece && !procedure->several)
    add_usual (&self, (SandArgument) SAND_TOGETHER_ARGUMENT);

  for (guint i = 0; i < inputs->len; i++)
    if (((CustomInput *) inputs->pdata[i])->fact == NULL)
      add_input (&self, inputs->pdata[i]);
  for (guint i = 0; i < inputs->len; i++)
    {
      CustomInput *input = inputs->pdata[i];

      if (input->index < 0 && !share_switch (&self, input, (int) i) && input->n_reads > 0)
        add_input (&self, input);
    }

  return self.rows;
}
