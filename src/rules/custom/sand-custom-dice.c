/* The dice of a step, with their modifiers: thrown in play, and weighed for odds.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-private.h"
#include "sand-custom-run.h"
#include "sand-throw.h"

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

/* What a step throws: its dice so many times over, and then what is added to their total. */
typedef struct
{
  int times, added;
} Throws;

/* Dice of which only some are kept cannot be thrown together with others. */
static int
repeat_roll (SandDice *dice, int times)
{
  if (dice->keep != 0 && times > 0)
    return times;

  dice->keep = 0;
  dice->count = sand_round_down ((double) dice->count * times);
  dice->bonus = sand_round_down ((double) dice->bonus * times);
  for (guint i = 0; i < G_N_ELEMENTS (dice->others); i++)
    dice->others[i].count = sand_round_down ((double) dice->others[i].count * times);
  return 1;
}

static Throws
prepare_roll (CustomUse *use, const CustomStep *step, SandDice *dice)
{
  int times = count_dice (use, step), n_others = 0;
  int more = step->roll.more != NULL ? custom_work_out_whole (use, step->roll.more, N_ ("Added")) : 0;
  CustomModifiers modifiers = custom_add_up_modifiers (use, step);

  *dice = step->roll.dice;
  for (guint i = 0; i < G_N_ELEMENTS (dice->others); i++)
    n_others += dice->others[i].count;
  if (step->dice != NULL)
    times = MAX (MAX (times, 0) + modifiers.dice, 0);
  else
    dice->count = MAX (dice->count + modifiers.dice, n_others);

  return (Throws){ repeat_roll (dice, times), sand_round_down ((double) more * times + modifiers.add) };
}

static Throws
prepare_dice (CustomUse *use, const CustomStep *step, SandDice *dice)
{
  int count = count_dice (use, step);
  int sides = step->sides != NULL ? custom_work_out_whole (use, step->sides, N_ ("Sides")) : 6;
  CustomModifiers modifiers = {};

  if (sides < 2 || sides > SAND_MAX_SIDES_OF_DIE)
    sand_formula_fail (step->sides, &use->context, N_ ("No die has as many sides as “{formula}” comes to."));
  sides = CLAMP (sides, 2, SAND_MAX_SIDES_OF_DIE);
  *dice = (SandDice){ SAND_DICE_SUM, MAX (count, 0),
                      step->names != NULL ? step->roll.dice.sides : sand_dice_get_sides_for (sides),
                      .names = step->names };
  if (step->type == CUSTOM_STEP_POOL)
    prepare_pool (use, step, dice, sides);
  else
    modifiers = custom_add_up_modifiers (use, step);

  dice->count = MAX (dice->count + modifiers.dice, 0);
  return (Throws){ 1, sand_round_down (modifiers.add) };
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
throw_dice (CustomUse *use, const CustomStep *step, const SandThrow *throw, Throws throws)
{
  double totals[CUSTOM_MOST_FACES + 1] = {}, scores[CUSTOM_MOST_FACES + 1], result = 0;
  guint16 faces[SAND_MAX_DICE];
  int n_faces = 0;

  for (int time = 0; time < throws.times; time++)
    {
      result += sand_throw (use->r, throw, faces, &n_faces);
      for (int i = 0; step->reads_faces && i < n_faces; i++)
        {
          custom_score_face (step, &throw->dice, faces[i], scores);
          for (guint j = 0; j <= step->tallies->len; j++)
            totals[j] += scores[j];
        }
    }
  for (guint i = 0; step->type == CUSTOM_STEP_ROLL && i < step->tallies->len; i++)
    if (g_array_index (step->tallies, CustomTally, i).type == CUSTOM_NATURAL)
      totals[i + 1] = result - (double) throw->dice.bonus * throws.times;

  totals[0] = (step->type == CUSTOM_STEP_FACES ? totals[0] : result) + throws.added;
  custom_store_scores (use, step, totals);
  if (step->faces != NULL && step->scores == NULL && n_faces == 1)
    use->slots[step->slot].word = step->faces[sand_dice_get_first_alike (&throw->dice, faces[0]) - 1].name;
  if (throws.added != 0 || throws.times > 1 || step->scores != NULL
      || (throw->again != SAND_AGAIN_NONE && n_faces > 0 && step->faces == NULL))
    sand_explain (use->r, NULL, N_ ("That makes {total}"), totals[0]);
}

/* For odds, each path's dice are bounded only as one roll's are. */
static gboolean
keep_to_limits (CustomRun *run, CustomUse *use, const SandDice *dice, int times)
{
  int n_dice = sand_round_down ((double) MIN (dice->count, SAND_MAX_DICE) * times);
  int n_counted = run->paths == NULL ? n_dice : 0;

  run->n_dice = MIN (run->n_dice + n_counted, CUSTOM_MOST_DICE + 1);
  if (n_dice > SAND_MAX_DICE)
    sand_refuse (use->r, N_ ("The limit for one roll is {limit} dice."), SAND_MAX_DICE);
  else if (run->n_dice > CUSTOM_MOST_DICE)
    sand_refuse (use->r, N_ ("The limit for one action is {limit} dice."), CUSTOM_MOST_DICE);
  else if (sand_spend (use->r, SAND_BUDGET_DICE, n_counted) > CUSTOM_MOST_DICE_IN_ALL)
    sand_refuse (use->r, N_ ("The limit for all that happens at once is {limit} dice."),
                 CUSTOM_MOST_DICE_IN_ALL);
  else
    return TRUE;

  return FALSE;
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
    most += MAX (0, -sand_round_down (-sand_formula_get_number (step->modifiers[i].dice, &use->context)));
  custom_confide (use);
  use->slots[step->slot] = (SandDatum){ sand_take_called_hits (use->r, use->piece, most), NULL };
  return TRUE;
}

void
custom_throw_dice (CustomRun *run, CustomUse *use, const CustomStep *step)
{
  SandThrow throw = { (SandEntity *) custom_get_piece (use, step->who), step->purpose, step->favours,
                      .second_purpose = step->second_purpose };
  Throws throws;

  if (take_called_hits (use, step))
    return;

  throws = step->type == CUSTOM_STEP_ROLL ? prepare_roll (use, step, &throw.dice)
                                          : prepare_dice (use, step, &throw.dice);
  throw.dice.wants_faces = step->reads_faces;
  throw.dice.not_hits = throw.dice.type == SAND_DICE_POOL && use->procedure->sort != CUSTOM_TEST
                        && step->id != NULL && strstr (step->id, "hit") == NULL;
  if (step->re_roll != NULL)
    prepare_re_roll (use, step, &throw);
  custom_confide (use);
  if (run->paths != NULL && custom_weigh_dice (run, use, step, &throw, throws.added))
    return;

  if (!keep_to_limits (run, use, &throw.dice, throws.times))
    throws.times = 0;
  throw_dice (use, step, &throw, throws);
}
