/* The exact chance of each result of a roll.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-dice.h"

#include <math.h>

/* Dice of one sort, with the chance of each score from 0 up for one of them. */
typedef struct
{
  int count;
  gboolean subtracted;
  int n_scores;
  double *chances;
} Sort;

static void
weigh_die (const SandDice *die, Sort *sort)
{
  int n_faces = sand_dice_count_faces (die), top = sand_dice_get_face (die, n_faces - 1);
  gboolean pool = sand_dice_is_pool (die);
  double each = 1.0 / n_faces;

  sort->n_scores = (pool ? 1 : top) * (1 + die->explodes) + 1;
  sort->chances = g_new0 (double, sort->n_scores);
  for (int depth = 0, so_far = 0; depth <= die->explodes; depth++, each /= n_faces)
    {
      for (int i = 0; i < n_faces - (depth < die->explodes); i++)
        {
          int face = sand_dice_get_face (die, i);

          sort->chances[so_far + (pool ? sand_dice_passes (die, face) : face)] += each;
        }
      so_far += pool ? sand_dice_passes (die, top) : top;
    }
}

static int
list_sorts (const SandDice *dice, Sort *sorts)
{
  int n_sorts = 1, first = 0;

  sorts[0].count = dice->count;
  for (; n_sorts < SAND_MAX_SORTS_OF_DICE && dice->others[n_sorts - 1].count > 0; n_sorts++)
    {
      sorts[n_sorts].count = dice->others[n_sorts - 1].count;
      sorts[0].count -= sorts[n_sorts].count;
    }
  for (int i = 0; i < n_sorts; first += sorts[i++].count)
    {
      SandDice die = sand_dice_get_die (dice, first, &sorts[i].subtracted);

      weigh_die (&die, &sorts[i]);
    }

  return n_sorts;
}

/* Gives the chances of the totals from *@lowest up. */
static double *
add_all (const Sort *sorts, int n_sorts, int *lowest)
{
  double *totals = g_memdup2 (&(double){ 1 }, sizeof (double));
  int n_totals = 1;

  for (const Sort *sort = sorts; sort < sorts + n_sorts; sort++)
    for (int die = 0; die < sort->count; die++)
      {
        g_autofree double *before = totals;
        int top = sort->n_scores - 1;

        totals = g_new0 (double, n_totals + top);
        for (int score = 0; score <= top; score++)
          for (int total = 0; sort->chances[score] > 0 && total < n_totals; total++)
            totals[total + (sort->subtracted ? top - score : score)] += before[total] * sort->chances[score];
        n_totals += top;
        *lowest -= sort->subtracted ? top : 0;
      }

  return totals;
}

/* Dice are kept by going through the scores from the best to the worst, and deciding how many show each. A
 * state says how many of each sort have been decided, as the digits of one number. */
typedef struct
{
  const Sort *sorts;
  int n_sorts, n_kept, n_states, n_totals;
  int strides[SAND_MAX_SORTS_OF_DICE];
  double *open;     /* for each state with fewer than @n_kept decided, the chance of each total */
  double *finished; /* the chance of each total of @n_kept */
} Keeping;

static int
count_decided (const Keeping *k, int state, int sort)
{
  return state / k->strides[sort] % (k->sorts[sort].count + 1);
}

/* Each undecided die of @sort shows @score with the chance @p. */
static void
decide (Keeping *k, int state, int sort, int score, double p)
{
  double *from = k->open + (gsize) state * k->n_totals, ways = 1, none;
  int left = k->sorts[sort].count - count_decided (k, state, sort), room = k->n_kept;

  for (int i = 0; i < k->n_sorts; i++)
    room -= count_decided (k, state, i);
  if (room <= 0)
    return;

  for (int n = 1; n <= left; n++)
    {
      double *to = n >= room ? k->finished : from + (gsize) n * k->strides[sort] * k->n_totals, chance;

      ways = ways * (left - n + 1) / n;
      chance = ways * pow (p, n) * pow (1 - p, left - n);
      for (int total = 0, gain = MIN (n, room) * score; total + gain < k->n_totals; total++)
        to[total + gain] += from[total] * chance;
    }
  none = pow (1 - p, left);
  for (int total = 0; total < k->n_totals; total++)
    from[total] *= none;
}

/* The chance of @score for a die that shows no better one. */
static double
weigh_among_the_rest (const Sort *sort, int score, gboolean highest)
{
  double rest = 0;

  if (score >= sort->n_scores || sort->chances[score] == 0)
    return 0;
  for (int i = highest ? 0 : score; i < (highest ? score + 1 : sort->n_scores); i++)
    rest += sort->chances[i];

  return sort->chances[score] / rest;
}

/* Gives the chances of the totals from 0 up. */
static double *
add_kept (const Sort *sorts, int n_sorts, int keep)
{
  Keeping k = { sorts, n_sorts, ABS (keep), .n_states = 1 };
  int top = 0;

  for (int i = 0; i < n_sorts; i++)
    {
      top = MAX (top, sorts[i].n_scores - 1);
      k.strides[i] = k.n_states;
      k.n_states *= sorts[i].count + 1;
    }
  k.n_totals = top * k.n_kept + 1;
  k.finished = g_new0 (double, k.n_totals);
  k.open = g_new0 (double, (gsize) k.n_states *k.n_totals);
  k.open[0] = 1;

  for (int i = 0; i <= top; i++)
    for (int sort = 0; sort < n_sorts; sort++)
      {
        int score = keep > 0 ? top - i : i;
        double p = weigh_among_the_rest (&sorts[sort], score, keep > 0);

        for (int state = k.n_states; p > 0 && state-- > 0;)
          decide (&k, state, sort, score, p);
      }

  g_free (k.open);
  return k.finished;
}

double *
sand_dice_weigh (const SandDice *self)
{
  g_return_val_if_fail (self != NULL && !sand_dice_is_draw (self), NULL);

  Sort sorts[SAND_MAX_SORTS_OF_DICE] = {};
  int n_sorts = list_sorts (self, sorts), lowest = sand_dice_is_pool (self) ? 0 : self->bonus, least,
      greatest;
  g_autofree double *totals =
    self->keep != 0 ? add_kept (sorts, n_sorts, self->keep) : add_all (sorts, n_sorts, &lowest);

  for (int i = 0; i < n_sorts; i++)
    g_free (sorts[i].chances);
  sand_dice_get_limits (self, &least, &greatest);

  return g_memdup2 (totals + (least - lowest), (greatest - least + 1) * sizeof *totals);
}
