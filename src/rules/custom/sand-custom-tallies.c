/* The functions that read more of a step than its value: count(STEP, FACE), natural(STEP) and doubles(STEP).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-private.h"

static gboolean
are_alike (const CustomTally *a, const CustomTally *b)
{
  return a->type == b->type && g_strcmp0 (a->word, b->word) == 0 && a->faces.least == b->faces.least
         && a->faces.most == b->faces.most;
}

static int
add_tally (CustomProcedure *procedure, CustomStep *step, CustomTally tally)
{
  for (guint i = 0; i < step->tallies->len; i++)
    if (are_alike (&g_array_index (step->tallies, CustomTally, i), &tally))
      return g_array_index (step->tallies, CustomTally, i).slot;

  if (step->tallies->len == CUSTOM_MOST_FACES)
    return -1;

  tally.slot = (int) procedure->n_slots++;
  g_array_append_val (step->tallies, tally);
  return tally.slot;
}

static void
bind_tally (SandFormulaParser *parser, SandFormula *call, const CustomStep *step, int slot, char *label)
{
  call->label = sand_formula_keep (parser, label);
  call->explain = NULL;
  call->type = SAND_FORMULA_NUMBER;
  custom_bind_step ((CustomReader *) parser->scope, call, step, slot);
  if (slot < 0)
    sand_formula_report (
      parser, call->offset,
      g_strdup_printf (_ ("The limit is %d things counted in one step."), CUSTOM_MOST_FACES));
}

static gboolean
has_faces (const CustomStep *step)
{
  return step->most_repeats == 0
         && (step->type == CUSTOM_STEP_POOL || step->type == CUSTOM_STEP_FACES
             || step->type == CUSTOM_STEP_ROLL);
}

static gboolean
can_show (const CustomStep *step, const SandHeading *faces)
{
  const SandFormula *sides = step->sides;

  if (step->type == CUSTOM_STEP_ROLL)
    return !sand_dice_is_plain (&step->roll.dice)
           || faces->least
                <= sand_dice_get_face (&step->roll.dice, sand_dice_count_faces (&step->roll.dice) - 1);

  return sides == NULL ? faces->least <= 6
                       : !sand_formula_is_constant (sides) || sides->n_operands > 0
                           || faces->least <= sides->constant.number;
}

/* Reads a face, or one of the step's results. */
static gboolean
parse_face (SandFormulaParser *parser, const CustomStep *step, CustomTally *tally, const char **label)
{
  const char *start = parser->at, *end = start + strcspn (start, ")");
  g_autofree char *text = g_strstrip (g_strndup (start, end - start));
  const SandChoice *words = has_faces (step) && step->faces != NULL ? step->faces : step->result_words;
  int index = words != NULL ? sand_choices_find (words, text) : -1;
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  parser->at = end;
  *tally = (CustomTally){ words == step->faces ? CUSTOM_COUNT_FACES : CUSTOM_COUNT_RESULTS,
                          .word = index >= 0 ? words[index].name : NULL };
  *label = index >= 0 ? words[index].label : sand_formula_keep (parser, g_strdup (text));
  if (index >= 0)
    return TRUE;

  *tally = (CustomTally){ CUSTOM_COUNT_FACES, .faces = sand_heading_parse (text) };
  if (has_faces (step) && step->faces == NULL && tally->faces.type == SAND_HEADING_NUMBERS
      && tally->faces.most >= 1 && can_show (step, &tally->faces))
    return TRUE;

  for (; words != NULL && words->name != NULL; words++)
    if (!g_ptr_array_find_with_equal_func (names, words->name, g_str_equal, NULL))
      g_ptr_array_add (names, (gpointer) words->name);
  sand_formula_report_unknown (
    parser, start - parser->text, text, names,
    g_strdup_printf (_ ("The step “%s” has no face or result “%s”."), step->id, text));
  return FALSE;
}

static CustomStep *
scan_step (SandFormulaParser *parser, const char *word, guint offset)
{
  CustomReader *reader = (CustomReader *) parser->scope;
  CustomStep *step = custom_lookup_step (reader, word);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  if (step != NULL)
    return step;

  for (guint i = 0; i < reader->procedure->n_steps; i++)
    if (reader->procedure->steps[i].id != NULL)
      g_ptr_array_add (names, (gpointer) reader->procedure->steps[i].id);
  sand_formula_report_unknown (parser, offset, word, names,
                               g_strdup_printf (_ ("There is no step “%s” above this one."), word));
  parser->at += strcspn (parser->at, ")");
  return NULL;
}

/* With no comma it counts pieces, which is for another table's function. */
static void
parse_count (SandFormulaParser *parser, SandFormula *call)
{
  CustomReader *reader = (CustomReader *) parser->scope;
  const char *start = parser->at, *label;
  g_autofree char *word = sand_formula_scan_word (parser);
  CustomTally tally;
  CustomStep *step;

  if (word == NULL || !sand_formula_accept (parser, ","))
    {
      parser->at = start;
      return;
    }

  sand_formula_skip_spaces (parser);
  step = scan_step (parser, word, start - parser->text);
  if (step == NULL || !parse_face (parser, step, &tally, &label))
    return;

  step->reads_faces |= tally.type == CUSTOM_COUNT_FACES;
  bind_tally (parser, call, step, add_tally (reader->procedure, step, tally),
              sand_format (N_ ("{step} showing {face}:"), step->label, label));
}

/* The slot, or G_MININT if the step has no dice. */
static int
add_natural (CustomProcedure *procedure, CustomStep *step)
{
  CustomProcedure *inner = (CustomProcedure *) step->call.procedure;
  CustomTally tally = { .type = CUSTOM_NATURAL };

  if (step->type == CUSTOM_STEP_RUN && step->most_repeats == 0 && inner != NULL && inner->outcome >= 0)
    tally.inner = add_natural (inner, &inner->steps[inner->outcome]);
  else if (!has_faces (step) || step->faces != NULL)
    return G_MININT;

  step->reads_faces |= step->type == CUSTOM_STEP_POOL || step->type == CUSTOM_STEP_FACES;
  return tally.inner < 0 ? tally.inner : add_tally (procedure, step, tally);
}

static void
parse_natural (SandFormulaParser *parser, SandFormula *call)
{
  guint offset = parser->at - parser->text;
  g_autofree char *word = sand_formula_scan_word (parser);
  CustomStep *step = word != NULL ? scan_step (parser, word, offset) : NULL;
  int slot = step != NULL ? add_natural (((CustomReader *) parser->scope)->procedure, step) : 0;

  if (word == NULL)
    sand_formula_give_up (parser, g_strdup_printf (_ ("Write this as “%s”."), "natural(STEP)"));
  else if (slot == G_MININT)
    sand_formula_report (parser, offset,
                         g_strdup_printf (_ ("The step “%s” is not one roll of numbered dice."), word));
  else if (step != NULL)
    bind_tally (parser, call, step, slot, sand_format (N_ ("Natural {step}"), step->label));
}

static SandDatum
has_doubles (const SandFormula *self, SandFormulaContext *context)
{
  for (guint i = 0; i < self->n_operands; i++)
    if (sand_formula_evaluate (self->operands[i], context).number >= 2)
      return (SandDatum){ TRUE, NULL };

  return (SandDatum){};
}

/* The highest face of any of its dice, or 0 if that is not known before play. */
static int
find_top_face (const CustomStep *step)
{
  const SandDice *dice = &step->roll.dice;
  int top;

  if (step->faces != NULL)
    return dice->sides;
  if (step->type != CUSTOM_STEP_ROLL)
    return step->sides == NULL ? 6
           : sand_formula_is_constant (step->sides)
             ? sand_formula_get_whole (step->sides, &(SandFormulaContext){})
             : 0;

  top = dice->count > 0 ? sand_dice_get_face (dice, sand_dice_count_faces (dice) - 1) : 0;
  for (guint i = 0; i < G_N_ELEMENTS (dice->others) && dice->others[i].count > 0; i++)
    top = MAX (top, dice->others[i].sides);
  return top;
}

static void
parse_doubles (SandFormulaParser *parser, SandFormula *call)
{
  guint offset = parser->at - parser->text;
  g_autofree char *word = sand_formula_scan_word (parser);
  CustomStep *step = word != NULL ? scan_step (parser, word, offset) : NULL;
  int top = step != NULL && has_faces (step) ? find_top_face (step) : 0;

  if (word == NULL)
    sand_formula_give_up (parser, g_strdup_printf (_ ("Write this as “%s”."), "doubles(STEP)"));
  else if (step != NULL && top <= 0)
    sand_formula_report (parser, offset,
                         g_strdup_printf (_ ("The step “%s” is not one roll of numbered dice."), word));
  if (top <= 0)
    return;

  for (int face = 1, slot = 0; face <= top && slot >= 0; face++)
    {
      SandFormula *count = sand_formula_begin (parser);
      CustomTally tally = { CUSTOM_COUNT_FACES,
                            .word = step->faces != NULL ? step->faces[face - 1].name : NULL };

      if (tally.word == NULL)
        tally.faces = (SandHeading){ .type = SAND_HEADING_NUMBERS, .least = face, .most = face };
      slot = add_tally (((CustomReader *) parser->scope)->procedure, step, tally);
      bind_tally (parser, count, step, slot, NULL);
      sand_formula_add_operand (parser, call, count);
    }
  step->reads_faces = TRUE;
  call->type = SAND_FORMULA_TRUTH;
  call->evaluate = has_doubles;
  call->explain = NULL;
  call->label = sand_formula_keep (parser, sand_format (N_ ("{step} showing doubles:"), step->label));
}

const SandFunction custom_step_functions[] = {
  { "count", "count(STEP, FACE)", .parse = parse_count },
  { "natural", "natural(STEP)", .parse = parse_natural },
  { "doubles", "doubles(STEP)", .parse = parse_doubles },
  {},
};
