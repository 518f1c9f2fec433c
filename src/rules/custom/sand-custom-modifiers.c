/* Modifiers in play: which are ticked, and what they add up to.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-private.h"
#include "sand-custom-run.h"

gboolean
custom_is_ticked (CustomUse *use, const CustomModifier *modifier)
{
  SandValue *given = custom_get_given (use, modifier->input);

  if (given != NULL)
    return sand_value_get_boolean (given);

  return modifier->when != NULL ? sand_formula_holds (modifier->when, &use->context) : modifier->applies;
}

static gboolean
is_whole (double number)
{
  return sand_compare_numbers (number, sand_round_down (number)) == 0;
}

static double
shorten (double number)
{
  return round (number * 1000) / 1000;
}

static char *
dup_reason (CustomUse *use, const CustomModifier *modifier, const SandFormula *amount)
{
  GString *reason = g_string_new (modifier->label);

  if (!sand_formula_is_constant (amount))
    {
      sand_formula_write_terms (amount, &use->context, g_string_append (reason, " ("));
      g_string_append_c (reason, ')');
    }
  return g_string_free (reason, FALSE);
}

static void
explain_modifier (CustomUse *use, const CustomModifier *modifier, double add, double dice)
{
  g_autofree char *reason = dup_reason (use, modifier, add != 0 ? modifier->add : modifier->dice);

  custom_confide (use);
  if (add != 0)
    sand_explain (use->r, NULL, add > 0 ? N_ ("{reason}: +{amount}") : N_ ("{reason}: −{amount}"), reason,
                  shorten (fabs (add)));
  if (!is_whole (dice))
    sand_explain (use->r, NULL, dice > 0 ? N_ ("{reason}: +{amount} dice") : N_ ("{reason}: −{amount} dice"),
                  reason, shorten (fabs (dice)));
  else if (dice != 0)
    sand_explain (use->r, NULL,
                  dice > 0 ? NP_ ("{modifier}: {n} more die", "{modifier}: {n} more dice")
                           : NP_ ("{modifier}: {n} die fewer", "{modifier}: {n} dice fewer"),
                  reason, ABS (sand_round_down (dice)));
}

static int
round_total (CustomUse *use, const char *label, double total)
{
  if (!is_whole (total))
    sand_explain (use->r, NULL, N_ ("{label}: {working}, rounded down to {whole}"), sand_term (label),
                  shorten (total), sand_round_down (total));

  return sand_round_down (total);
}

/* They are added exactly, and only their total is rounded. */
CustomModifiers
custom_add_up_modifiers (CustomUse *use, const CustomStep *step)
{
  double all_added = 0, all_dice = 0;

  for (guint i = 0; i < step->n_modifiers; i++)
    {
      const CustomModifier *modifier = &step->modifiers[i];
      double add, dice;

      if (!custom_is_ticked (use, modifier))
        continue;

      add = sand_formula_get_number (modifier->add, &use->context);
      dice = sand_formula_get_number (modifier->dice, &use->context);
      if (sand_keeps_working (use->r) && (add != 0 || dice != 0))
        explain_modifier (use, modifier, add, dice);
      all_added = sand_compare_numbers (all_added, -add) == 0 ? 0 : all_added + add;
      all_dice = sand_compare_numbers (all_dice, -dice) == 0 ? 0 : all_dice + dice;
    }
  if (step->n_modifiers == 0)
    return (CustomModifiers){};

  sand_count_work (use->r, 2 * step->n_modifiers);
  custom_confide (use);
  if (step->type != CUSTOM_STEP_IS && step->type != CUSTOM_STEP_RUN)
    all_added = round_total (use, N_ ("Modifiers"), all_added);
  return (CustomModifiers){ all_added, round_total (use, N_ ("Dice"), all_dice) };
}

static SandDatum
read_switch (const SandFormula *self, SandFormulaContext *context)
{
  return (SandDatum){ custom_is_ticked ((CustomUse *) context, self->data), NULL };
}

/* Of two with one id, it is the nearer above. */
static void
parse_ticked (SandFormulaParser *parser, SandFormula *call)
{
  GPtrArray *inputs = ((CustomReader *) parser->scope)->procedure->inputs;
  guint offset = parser->at - parser->text;
  g_autofree char *word = sand_formula_scan_word (parser);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  const CustomModifier *modifier = NULL;

  for (guint i = 0; i < inputs->len; i++)
    {
      const CustomInput *input = inputs->pdata[i];

      if (input->modifier == NULL)
        continue;
      g_ptr_array_add (names, (gpointer) input->argument.property.name);
      if (g_strcmp0 (input->argument.property.name, word) == 0)
        modifier = input->modifier;
    }
  if (word == NULL)
    sand_formula_give_up (parser, g_strdup_printf (_ ("Write this as “%s”."), "ticked(MODIFIER)"));
  else if (modifier == NULL)
    sand_formula_report_unknown (parser, offset, word, names,
                                 g_strdup_printf (_ ("There is no modifier “%s” above this."), word));
  if (modifier == NULL)
    return;

  if (modifier->when != NULL)
    sand_formula_add_operand (parser, call, modifier->when);
  call->reads.others |= CUSTOM_READS_INPUT;
  call->type = SAND_FORMULA_TRUTH;
  call->evaluate = read_switch;
  call->explain = NULL;
  call->label = modifier->label;
  call->data = modifier;
}

const SandFunction custom_modifier_functions[] = {
  { "ticked", "ticked(MODIFIER)", .parse = parse_ticked },
  {},
};
