/* The names that formulas have besides a rule set’s own, and how one is found: as it was given, from the game
 * or its map, or by asking.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-grid.h"
#include "sand-paths.h"

#define WORK_OF_MEASURING 20

static gboolean
give_word (SandDatum *datum, const char *word)
{
  *datum = (SandDatum){ word != NULL, word };

  return TRUE;
}

static gboolean
find_kind (CustomUse *use, SandPiece *piece, SandPiece *other, SandDatum *datum)
{
  return give_word (datum, sand_kind_get_name (sand_get_kind (piece)));
}

static const SandChoice *
get_kinds (CustomRules *rules)
{
  return rules->kind_choices;
}

static gboolean
find_side (CustomUse *use, SandPiece *piece, SandPiece *other, SandDatum *datum)
{
  return give_word (datum, sand_get_reference_id (piece, KEY_SIDE));
}

static gboolean
find_group (CustomUse *use, SandPiece *piece, SandPiece *other, SandDatum *datum)
{
  return give_word (datum, sand_get_text (piece, KEY_GROUP));
}

static gboolean
find_in_play (CustomUse *use, SandPiece *piece, SandPiece *other, SandDatum *datum)
{
  datum->number = custom_is_in_play (piece);

  return TRUE;
}

static gboolean
find_turn (CustomUse *use, SandPiece *piece, SandPiece *other, SandDatum *datum)
{
  datum->number = sand_get_int (use->context.game, KEY_TURN);

  return TRUE;
}

static gboolean
find_phase (CustomUse *use, SandPiece *piece, SandPiece *other, SandDatum *datum)
{
  SandGame *game = use->context.game;

  return give_word (datum, sand_has (game, KEY_PHASE) ? sand_get_term (game, KEY_PHASE)->name : NULL);
}

static const SandChoice *
get_phases (CustomRules *rules)
{
  return custom_choices (
    rules, sand_value_get_field (sand_value_get_field (rules->declared, FIELD_SEQUENCE), FIELD_PHASES));
}

static const CustomFact game_facts[] = {
  { "kind", N_ ("Kind"), SAND_VALUE_CHOICE, CUSTOM_ABOUT_PIECE, find_kind, .get_choices = get_kinds },
  { "side", N_ ("Side"), SAND_VALUE_TEXT, CUSTOM_ABOUT_PIECE, .measure = find_side },
  { "group", N_ ("Group"), SAND_VALUE_TEXT, CUSTOM_ABOUT_PIECE, .measure = find_group },
  { "in-play", N_ ("In Play"), SAND_VALUE_BOOLEAN, CUSTOM_ABOUT_PIECE, .measure = find_in_play },
  { "turn", N_ ("Turn"), SAND_VALUE_INTEGER, CUSTOM_ABOUT_GAME, .measure = find_turn },
  { "phase", N_ ("Phase"), SAND_VALUE_CHOICE, CUSTOM_ABOUT_GAME, find_phase, .get_choices = get_phases },
  {},
};

static const CustomFact *const tables[] = { game_facts, custom_table_facts, custom_grid_facts };

const CustomFact *
custom_lookup_fact (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    for (const CustomFact *fact = tables[i]; fact->name != NULL; fact++)
      if (g_str_equal (fact->name, name))
        return fact;

  return NULL;
}

void
custom_list_facts (CustomReader *self, GPtrArray *names)
{
  gboolean has_piece = self->procedure->has_piece, has_target = self->procedure->has_target;

  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    for (const CustomFact *fact = tables[i]; fact->name != NULL; fact++)
      {
        gboolean of_one = fact->about <= CUSTOM_ABOUT_TARGET;

        if (fact->about == CUSTOM_ABOUT_GAME || (has_piece && (of_one || has_target)))
          g_ptr_array_add (names, g_strdup (fact->name));
        if (has_target && of_one)
          g_ptr_array_add (names, g_strconcat ("target.", fact->name, NULL));
      }
}

SandDatum
custom_read_fact (CustomUse *use, const CustomFact *fact, CustomOwner first, CustomOwner second, int input)
{
  SandValue *own = use->singly && (first == CUSTOM_OF_PIECE || second == CUSTOM_OF_PIECE)
                     ? custom_get_given_for (use, fact, first, use->piece)
                     : NULL;
  SandValue *given = own == NULL && input >= 0 ? custom_get_given (use, input) : own;
  gboolean of_two = fact->about == CUSTOM_ABOUT_PAIR || fact->about == CUSTOM_ABOUT_BOTH;
  /* Range and sight are to a building itself, and not to whoever is in it. */
  SandPiece *a = of_two && first == CUSTOM_OF_TARGET ? use->target : custom_get_piece (use, first);
  SandPiece *b = second == CUSTOM_OF_TARGET ? use->target : custom_get_piece (use, second);
  SandDatum datum = {};

  if (given != NULL)
    return sand_datum_from_value (given);
  if (fact->about != CUSTOM_ABOUT_GAME && (a == NULL || (of_two && b == NULL)))
    return datum;

  use->context.audience &=
    (a != NULL ? sand_get_audience (a) : SAND_EVERYONE) & (b != NULL ? sand_get_audience (b) : SAND_EVERYONE);
  if (use->r != NULL && fact->is_asked)
    sand_count_work (use->r, WORK_OF_MEASURING);
  if (fact->measure (use, a, b, &datum))
    return datum;

  return fact->initial != NULL ? (SandDatum){ g_str_equal (fact->initial, "true"), NULL }
                               : sand_datum_from_value (custom_get_input (use, input));
}

typedef struct
{
  const CustomFact *fact;
  CustomOwner first, second;
} Reading;

static SandDatum
read_fact (const SandFormula *self, SandFormulaContext *context)
{
  const Reading *reading = self->data;

  return custom_read_fact ((CustomUse *) context, reading->fact, reading->first, reading->second,
                           self->index);
}

/* In a total over those that act, each in turn stands as the piece. */
static SandDatum
read_actors_fact (const SandFormula *self, SandFormulaContext *context)
{
  CustomUse *use = (CustomUse *) context;
  SandPiece *piece = use->piece;
  gboolean singly = use->singly;
  SandDatum datum;

  use->piece = use->each;
  use->singly = TRUE;
  datum = read_fact (self, context);
  use->piece = piece;
  use->singly = singly;
  return datum;
}

int
custom_get_input_read (const SandFormula *formula)
{
  return formula->evaluate == read_fact ? formula->index : -1;
}

static Reading
find_subjects (CustomReader *self, const CustomFact *fact, CustomOwner owner)
{
  if (fact->about == CUSTOM_ABOUT_GAME)
    return (Reading){ fact, CUSTOM_OF_GAME, CUSTOM_OF_NOBODY };

  if (owner == CUSTOM_OF_NOBODY)
    owner = self->in_group                                                      ? CUSTOM_OF_EACH
            : fact->about == CUSTOM_ABOUT_TARGET && self->procedure->has_target ? CUSTOM_OF_TARGET
                                                                                : CUSTOM_OF_PIECE;
  if (fact->about <= CUSTOM_ABOUT_TARGET)
    return (Reading){ fact, owner, CUSTOM_OF_NOBODY };

  return (Reading){ fact, owner, owner == CUSTOM_OF_PIECE ? CUSTOM_OF_TARGET : CUSTOM_OF_PIECE };
}

static gboolean
is_about_actors (CustomReader *self, const CustomFact *fact, CustomOwner owner)
{
  gboolean of_two = fact->about == CUSTOM_ABOUT_PAIR || fact->about == CUSTOM_ABOUT_BOTH;

  return self->in_actors && fact->about != CUSTOM_ABOUT_GAME && (!of_two || self->procedure->has_target)
         && (owner == CUSTOM_OF_NOBODY || owner == CUSTOM_OF_EACH || (of_two && owner == CUSTOM_OF_TARGET));
}

/* In what ticks a modifier nothing is asked, since the umpire has the switch. */
static void
bind_to_actors (CustomReader *self, SandFormula *formula, const Reading *reading)
{
  formula->evaluate = read_actors_fact;
  if (self->in_switch && formula->index >= 0)
    ((CustomInput *) self->procedure->inputs->pdata[formula->index])->n_reads--;
  else if (!self->in_switch && self->procedure->several)
    custom_add_fact_list (
      self, formula->reads.others & CUSTOM_READS_RANGE ? custom_table_facts : reading->fact, reading->first);
}

static SandDatum
read_front (const SandFormula *self, SandFormulaContext *context)
{
  return (SandDatum){
    !sand_formula_holds (self->operands[0], context) && !sand_formula_holds (self->operands[1], context), NULL
  };
}

/* It is neither of the other two, so that no answer can contradict them. */
static void
bind_front (SandFormulaParser *parser, SandFormula *formula, CustomOwner owner)
{
  static const char *const others[] = { "flank", "rear" };

  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    {
      SandFormula *other = sand_formula_begin (parser);

      custom_bind_fact (parser, other, custom_lookup_fact (others[i]), owner);
      sand_formula_add_operand (parser, formula, other);
    }
  formula->evaluate = read_front;
}

void
custom_bind_fact (SandFormulaParser *parser, SandFormula *formula, const CustomFact *fact, CustomOwner owner)
{
  CustomReader *self = (CustomReader *) parser->scope;
  gboolean of_actors = is_about_actors (self, fact, owner);
  Reading reading =
    find_subjects (self, fact, of_actors && owner != CUSTOM_OF_TARGET ? CUSTOM_OF_PIECE : owner);
  char *message = custom_explain_owner (self, reading.first);

  if (message == NULL)
    message = custom_explain_owner (self, reading.second);
  if (message == NULL && fact->about != CUSTOM_ABOUT_GAME && reading.first >= CUSTOM_OF_PIECES)
    message = g_strdup_printf (_ ("“%s” is about one piece. Start with “piece.” or “target.”."), fact->name);
  if (message != NULL)
    {
      sand_formula_report (parser, formula->offset, message);
      return;
    }

  sand_formula_take_type (
    formula,
    &(SandProperty){ .type = fact->type,
                     .choices = fact->get_choices != NULL ? fact->get_choices (self->rules) : NULL });
  formula->evaluate = read_fact;
  formula->data = custom_keep (self->rules, g_memdup2 (&reading, sizeof reading));
  formula->index = custom_add_fact_input (self, fact, reading.first, reading.second);
  formula->label = custom_label_for (self->rules, owner, _ (fact->label));
  formula->reads =
    (SandFormulaReads){ 0, CUSTOM_READS_TABLE,
                        CUSTOM_READS_OWNER (reading.first) | CUSTOM_READS_OWNER (reading.second)
                          | (fact->is_asked ? CUSTOM_READS_INPUT : 0) };
  if (g_str_equal (fact->name, "in-play"))
    formula->reads.values = custom_find_in_play_reads (self->rules);
  if (g_str_equal (fact->name, "long-range"))
    formula->reads = (SandFormulaReads){ 0, CUSTOM_WRITES_ALL, formula->reads.others | CUSTOM_READS_RANGE };
  if (g_str_equal (fact->name, "long-range") && self->procedure != NULL)
    self->procedure->has_long_range = TRUE;
  self->rules->reads_moved |= g_str_equal (fact->name, "moved");
  if (g_str_equal (fact->name, "front"))
    bind_front (parser, formula, owner);
  else if (of_actors)
    bind_to_actors (self, formula, &reading);
}
