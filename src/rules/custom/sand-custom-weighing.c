/* The exact chances of a throw. Faces that the rule cannot tell apart are one sort, and the dice are shared
 * out among the sorts in every way.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-run.h"

#define MOST_SORTS 24

typedef struct
{
  double chance;
  double scores[CUSTOM_MOST_FACES + 1]; /* to the step's value, and then to each of its tallies */
} Sort;

typedef struct
{
  CustomRun *run;
  CustomUse *use;
  const CustomStep *step;
  guint n_scores, n_sorts;
  Sort sorts[MOST_SORTS];
} Weighing;

static gboolean
sort_faces (Weighing *self, const SandThrow *throw)
{
  int n_faces = sand_dice_count_faces (&throw->dice);
  double chances[SAND_MAX_SIDES_OF_DIE];

  sand_throw_weigh_faces (throw, chances);
  sand_count_work (self->use->r, n_faces);
  for (int i = 0; i < n_faces; i++)
    {
      Sort sort = {};
      guint place = 0;

      custom_score_face (self->step, &throw->dice, sand_dice_get_face (&throw->dice, i), sort.scores);
      while (place < self->n_sorts
             && memcmp (self->sorts[place].scores, sort.scores, self->n_scores * sizeof (double)) != 0)
        place++;
      if (place == MOST_SORTS)
        return FALSE;
      if (place == self->n_sorts)
        self->sorts[self->n_sorts++] = sort;
      self->sorts[place].chance += chances[i];
    }

  return TRUE;
}

/* The binomial distribution, worked outwards from its peak so that nothing that matters underflows. */
static void
weigh_counts (int n_dice, double chance, double others, double *weights)
{
  int peak = MIN (n_dice, (int) ((n_dice + 1) * chance / (chance + others)));
  double sum = weights[peak] = 1;

  for (int i = peak; i < n_dice; i++)
    sum += weights[i + 1] = weights[i] * (n_dice - i) / (i + 1) * chance / others;
  for (int i = peak; i > 0; i--)
    sum += weights[i - 1] = weights[i] * i / (n_dice - i + 1) * others / chance;
  for (int i = 0; i <= n_dice; i++)
    weights[i] /= sum;
}

static gboolean
share_out (Weighing *self, guint first, int n_dice, const double *totals, double chance)
{
  const Sort *sort = &self->sorts[first];
  double sums[CUSTOM_MOST_FACES + 1], others = 0;
  g_autofree double *weights = NULL;

  if (first + 1 == self->n_sorts || n_dice == 0)
    {
      for (guint j = 0; j < self->n_scores; j++)
        sums[j] = totals[j] + n_dice * sort->scores[j];
      custom_store_scores (self->use, self->step, sums);
      return sand_paths_branch (self->run->paths, chance);
    }

  for (guint i = first + 1; i < self->n_sorts; i++)
    others += self->sorts[i].chance;
  weights = g_new (double, n_dice + 1);
  weigh_counts (n_dice, sort->chance, others, weights);
  for (int count = 0; count <= n_dice; count++)
    {
      for (guint j = 0; j < self->n_scores; j++)
        sums[j] = totals[j] + count * sort->scores[j];
      if (weights[count] > 0 && !share_out (self, first + 1, n_dice - count, sums, chance * weights[count]))
        return FALSE;
    }

  return TRUE;
}

gboolean
custom_weigh_dice (CustomRun *run, CustomUse *use, const CustomStep *step, const SandThrow *throw, int added)
{
  double totals[CUSTOM_MOST_FACES + 1] = { added + throw->dice.bonus };
  gboolean is_one_word = step->faces != NULL && step->scores == NULL && throw->dice.count == 1;
  gboolean is_bare_total =
    step->type == CUSTOM_STEP_ROLL && !step->reads_faces && throw->again == SAND_AGAIN_NONE;
  Weighing self;

  if (is_one_word || is_bare_total || !sand_dice_is_plain (&throw->dice) || throw->dice.count > SAND_MAX_DICE
      || sand_throw_is_given (use->r, throw))
    return FALSE;

  self.run = run;
  self.use = use;
  self.step = step;
  self.n_scores = step->tallies->len + 1;
  self.n_sorts = 0;
  if (!sort_faces (&self, throw))
    return FALSE;

  share_out (&self, 0, throw->dice.count, totals, 1);
  return TRUE;
}
