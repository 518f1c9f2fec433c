/* The dice of a step, with their modifiers: thrown in play, and weighed for odds.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-private.h"
#include "sand-custom-run.h"
#include "sand-throw.h"

/* A modifier that the umpire has not touched follows its "when". */
static gboolean
applies (CustomUse *use, const CustomModifier *modifier)
{
  SandValue *given = custom_get_given (use, modifier->input);

  if (given != NULL)
    return sand_value_get_boolean (given);

  return modifier->when != NULL ? sand_formula_holds (modifier->when, &use->context) : modifier->applies;
}

static char *
dup_terms (CustomUse *use, const SandFormula *formula)
{
  GString *terms = g_string_new (NULL);

  sand_formula_write_terms (formula, &use->context, terms);
  return g_string_free (terms, FALSE);
}

static void
explain_modifier (CustomUse *use, const CustomModifier *modifier, double add, int dice)
{
  const SandFormula *amount = add != 0 ? modifier->add : modifier->dice;
  g_autofree char *terms = NULL, *reason = NULL;

  if (add == 0 && dice == 0)
    return;

  terms = !sand_formula_is_constant (amount) ? dup_terms (use, amount) : NULL;
  reason = terms != NULL ? g_strdup_printf ("%s (%s)", modifier->label, terms) : g_strdup (modifier->label);
  custom_confide (use);
  if (add != 0)
    sand_explain (use->r, NULL, add > 0 ? N_ ("{reason}: +{amount}") : N_ ("{reason}: −{amount}"), reason,
                  fabs (add));
  if (dice != 0)
    sand_explain (use->r, NULL,
                  dice > 0 ? NP_ ("{modifier}: {n} more die", "{modifier}: {n} more dice")
                           : NP_ ("{modifier}: {n} die fewer", "{modifier}: {n} dice fewer"),
                  reason, ABS (dice));
}

CustomModifiers
custom_add_up_modifiers (CustomUse *use, const CustomStep *step)
{
  CustomModifiers sum = {};

  for (guint i = 0; i < step->n_modifiers; i++)
    {
      const CustomModifier *modifier = &step->modifiers[i];
      double add;
      int dice;

      if (!applies (use, modifier))
        continue;

      add = sand_formula_get_number (modifier->add, &use->context);
      add = step->type == CUSTOM_STEP_IS || step->type == CUSTOM_STEP_RUN ? add : sand_round_down (add);
      dice = sand_formula_get_whole (modifier->dice, &use->context);
      if (sand_keeps_working (use->r))
        explain_modifier (use, modifier, add, dice);
      sum.add += add;
      sum.dice += dice;
    }
  if (step->n_modifiers > 0)
    sand_count_work (use->r, 2 * step->n_modifiers);

  return sum;
}

static int
count_dice (CustomUse *use, const CustomStep *step)
{
  if (step->per_gun && use->piece != NULL && sand_is_vehicle (use->piece))
    return MAX (0, custom_sum_over_guns (use, step->dice));

  return step->dice != NULL ? custom_work_out_whole (use, step->dice, N_ ("Dice")) : 1;
}

/* A dash in a chart is a number that no die reaches. */
static int
find_need (CustomUse *use, const CustomStep *step, gboolean *possible)
{
  *possible = g_strcmp0 (sand_formula_evaluate (step->need, &use->context).word, SAND_CHART_BLANK) != 0;

  return custom_work_out_whole (use, step->need, N_ ("Need"));
}

static int
hold_need (CustomUse *use, const CustomStep *step, int need, int sides)
{
  int fails = sand_formula_get_whole (step->always_fails, &use->context);
  int succeeds = sand_formula_get_whole (step->always_succeeds, &use->context);

  custom_confide (use);
  if (succeeds > 0 && (step->under ? need < succeeds : need > succeeds))
    {
      sand_explain (use->r, NULL, N_ ("A {face} always succeeds"), succeeds);
      need = succeeds;
    }
  if (fails > 0 && (step->under ? need >= fails : need <= fails))
    {
      sand_explain (use->r, NULL, N_ ("A {face} always fails"), fails);
      need = step->under ? fails - 1 : fails + 1;
    }

  return CLAMP (need, 0, sides + 1);
}

static void
prepare_pool (CustomUse *use, const CustomStep *step, SandDice *dice, int sides)
{
  gboolean possible;
  CustomModifiers modifiers;

  dice->type = step->under ? SAND_DICE_POOL_UNDER : SAND_DICE_POOL;
  dice->explodes = step->explodes;
  dice->need = find_need (use, step, &possible);
  custom_confide (use);
  if (!possible)
    {
      dice->count = 0;
      return;
    }

  if (step->n_modifiers > 0 || use->procedure->sort == CUSTOM_TEST)
    sand_explain (use->r, NULL,
                  step->under ? NP_ ("{n} die, needing {need} or less", "{n} dice, needing {need} or less")
                              : NP_ ("{n} die, needing {need} or more", "{n} dice, needing {need} or more"),
                  dice->count, dice->need);
  modifiers = custom_add_up_modifiers (use, step);
  dice->count += modifiers.dice;
  dice->need =
    hold_need (use, step, dice->need + sand_round_down (step->under ? modifiers.add : -modifiers.add), sides);
}

/* Gives what is added to the total. */
static int
prepare_dice (CustomUse *use, const CustomStep *step, SandDice *dice)
{
  int count = count_dice (use, step);
  int sides = step->sides != NULL ? custom_work_out_whole (use, step->sides, N_ ("Sides")) : 6, more = 0;
  CustomModifiers modifiers;

  if (sides < 2 || sides > SAND_MAX_SIDES_OF_DIE)
    sand_formula_fail (step->sides, &use->context, N_ ("No die has as many sides as “{formula}” comes to."));
  sides = CLAMP (sides, 2, SAND_MAX_SIDES_OF_DIE);
  count = MAX (count, 0);
  *dice = step->type == CUSTOM_STEP_ROLL
            ? step->roll.dice
            : (SandDice){ SAND_DICE_SUM, 1, sand_dice_get_sides_for (sides), .names = step->names };
  dice->sides = step->names != NULL ? step->roll.dice.sides : dice->sides;
  dice->count = sand_round_down ((double) dice->count * count);
  dice->wants_faces = step->reads_faces;
  if (step->type == CUSTOM_STEP_POOL)
    {
      prepare_pool (use, step, dice, sides);
      return 0;
    }

  if (step->roll.more != NULL)
    more = custom_work_out_whole (use, step->roll.more, N_ ("Added"));
  modifiers = custom_add_up_modifiers (use, step);
  dice->count += modifiers.dice;
  return more + sand_round_down (modifiers.add);
}

static void
prepare_re_roll (CustomUse *use, const CustomStep *step, SandThrow *throw)
{
  SandDatum again = sand_formula_evaluate (step->re_roll, &use->context);
  int sort = again.word != NULL ? sand_choices_find (custom_re_rolls, again.word) : -1;
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  if (step->names != NULL)
    throw->face = sand_dice_find_name (
      &throw->dice, again.word != NULL ? again.word : sand_number_print (again.number, digits));
  else if (sort < 0)
    throw->face = sand_round_down (again.number);
  throw->again = throw->face > 0                    ? SAND_AGAIN_FACE
                 : step->names != NULL || sort <= 0 ? SAND_AGAIN_NONE
                 : sort == 1                        ? SAND_AGAIN_FAILURES
                                                    : SAND_AGAIN_SUCCESSES;
  if (throw->again == SAND_AGAIN_NONE || throw->dice.count == 0)
    return;

  custom_confide (use);
  if (throw->again == SAND_AGAIN_FACE)
    sand_explain (use->r, NULL, N_ ("Each {face} is rolled again, once"),
                  again.word != NULL ? again.word : sand_number_print (again.number, digits));
  else
    sand_explain (use->r, NULL,
                  throw->again == SAND_AGAIN_FAILURES ? N_ ("Each failure is rolled again, once")
                                                      : N_ ("Each success is rolled again, once"));
}

void
custom_score_face (const CustomStep *step, const SandDice *dice, int face, double *scores)
{
  if (step->type == CUSTOM_STEP_POOL)
    scores[0] = sand_dice_passes (dice, face);
  else
    scores[0] = step->scores != NULL ? step->scores[face - 1] : step->type == CUSTOM_STEP_ROLL ? face : 0;

  for (guint i = 0; i < step->tallies->len; i++)
    {
      const CustomTally *tally = &g_array_index (step->tallies, CustomTally, i);

      if (tally->type != CUSTOM_COUNT_FACES)
        scores[i + 1] = tally->type == CUSTOM_NATURAL ? face : 0;
      else
        scores[i + 1] = tally->word != NULL ? g_str_equal (step->faces[face - 1].name, tally->word)
                                            : sand_heading_takes (&tally->faces, face);
    }
}

void
custom_store_scores (CustomUse *use, const CustomStep *step, const double *scores)
{
  use->slots[step->slot] = (SandDatum){ scores[0], NULL };
  for (guint i = 0; i < step->tallies->len; i++)
    {
      const CustomTally *tally = &g_array_index (step->tallies, CustomTally, i);

      if (tally->type != CUSTOM_COUNT_RESULTS)
        use->slots[tally->slot] = (SandDatum){ scores[i + 1], NULL };
    }
}

static void
throw_dice (CustomUse *use, const CustomStep *step, const SandThrow *throw, int added)
{
  double totals[CUSTOM_MOST_FACES + 1] = {}, scores[CUSTOM_MOST_FACES + 1];
  guint16 faces[SAND_MAX_DICE];
  int n_faces, result = sand_throw (use->r, throw, faces, &n_faces);

  for (int i = 0; step->reads_faces && i < n_faces; i++)
    {
      custom_score_face (step, &throw->dice, faces[i], scores);
      for (guint j = 0; j <= step->tallies->len; j++)
        totals[j] += scores[j];
    }
  for (guint i = 0; step->type == CUSTOM_STEP_ROLL && i < step->tallies->len; i++)
    if (g_array_index (step->tallies, CustomTally, i).type == CUSTOM_NATURAL)
      totals[i + 1] = result - throw->dice.bonus;

  totals[0] = (step->type == CUSTOM_STEP_FACES ? totals[0] : result) + added;
  custom_store_scores (use, step, totals);
  if (step->faces != NULL && step->scores == NULL && n_faces == 1)
    use->slots[step->slot].word = step->faces[sand_dice_get_first_alike (&throw->dice, faces[0]) - 1].name;
  if (added != 0 || step->scores != NULL
      || (throw->again != SAND_AGAIN_NONE && n_faces > 0 && step->faces == NULL))
    sand_explain (use->r, NULL, N_ ("That makes {total}"), totals[0]);
}

/* A test that the players settled themselves. */
static gboolean
take_called_hits (CustomUse *use, const CustomStep *step)
{
  int most;

  if (use->procedure->sort != CUSTOM_TEST || use->caller != NULL || use->request == NULL
      || sand_matters_for_dice (use->request))
    return FALSE;

  most = count_dice (use, step);
  for (guint i = 0; i < step->n_modifiers; i++)
    most += MAX (0, sand_formula_get_whole (step->modifiers[i].dice, &use->context));
  custom_confide (use);
  use->slots[step->slot] = (SandDatum){ sand_take_called_hits (use->r, use->piece, most), NULL };
  return TRUE;
}

void
custom_throw_dice (CustomRun *run, CustomUse *use, const CustomStep *step)
{
  SandThrow throw = { (SandEntity *) custom_get_piece (use, step->who), step->purpose, step->favours,
                      .second_purpose = step->second_purpose };
  int added, n_others = 0;

  if (take_called_hits (use, step))
    return;

  added = prepare_dice (use, step, &throw.dice);
  for (guint i = 0; i < G_N_ELEMENTS (throw.dice.others); i++)
    n_others += throw.dice.others[i].count;
  throw.dice.count = MAX (throw.dice.count, n_others);
  if (step->re_roll != NULL)
    prepare_re_roll (use, step, &throw);
  custom_confide (use);
  if (run->paths != NULL && custom_weigh_dice (run, use, step, &throw, added))
    return;

  run->n_dice += run->paths == NULL ? MIN (throw.dice.count, SAND_MAX_DICE) : 0;
  if (run->n_dice > CUSTOM_MOST_DICE)
    {
      sand_refuse (use->r, N_ ("The limit for one action is {limit} dice."), CUSTOM_MOST_DICE);
      throw.dice = (SandDice){ .sides = 6 };
    }
  throw_dice (use, step, &throw, added);
}
