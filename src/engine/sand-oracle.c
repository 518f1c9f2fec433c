/* Picking the results of a trial run: each in turn with its weight, or at random.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-oracle.h"

#define MOST_DEPTH 64
#define MOST_RESULTS 4096

/* One roll on the path being walked: the chance of each result from @least up, and the one now taken. */
typedef struct
{
  double *weights;
  int least, n_results, taken;
} Fork;

static Fork
new_fork (int least, int n_results)
{
  return (Fork){ g_new0 (double, n_results), least, n_results, -1 };
}

static void
clear_fork (gpointer fork)
{
  g_free (((Fork *) fork)->weights);
}

static Fork
new_certainty (int result)
{
  Fork fork = new_fork (result, 1);

  fork.weights[0] = 1;
  return fork;
}

/* Adds @count dice, each of which scores @least + i with the chance @die[i]. */
static void
convolve (Fork *fork, int count, int least, const double *die, int n_scores)
{
  int n_results = fork->n_results;

  fork->least += count * least;
  fork->n_results += count * (n_scores - 1);
  fork->weights = g_renew (double, fork->weights, fork->n_results);

  for (; count > 0; count--, n_results += n_scores - 1)
    for (int total = n_results + n_scores - 2; total >= 0; total--)
      {
        double weight = 0;

        for (int score = MAX (0, total - n_results + 1); score < n_scores && score <= total; score++)
          weight += fork->weights[total - score] * die[score];
        fork->weights[total] = weight;
      }
}

static Fork
weigh_dice (const SandDice *dice, gboolean pass_only)
{
  int n_faces = sand_dice_count_faces (dice), lowest = sand_dice_get_face (dice, 0);
  int n_scores = sand_dice_get_face (dice, n_faces - 1) - lowest + 1;
  double chance = sand_dice_get_chance (dice);
  Fork fork = new_certainty (dice->bonus);
  g_autofree double *die = NULL;

  if (sand_dice_is_pool (dice))
    convolve (&fork, dice->count, 0, (double[]){ 1 - chance, chance }, 2);
  else if (pass_only && dice->type == SAND_DICE_TEST)
    convolve (&fork, 1, dice->need - 1, (double[]){ 1 - chance, chance }, 2);
  else if (pass_only)
    convolve (&fork, 1, dice->need, (double[]){ chance, 1 - chance }, 2);
  else
    {
      die = g_new0 (double, n_scores);
      for (int i = 0; i < n_faces; i++)
        die[sand_dice_get_face (dice, i) - lowest] += 1.0 / n_faces;
      convolve (&fork, dice->count, lowest, die, n_scores);
    }

  return fork;
}

static Fork
weigh_unusual_dice (const SandDice *dice)
{
  int least, greatest;

  sand_dice_get_limits (dice, &least, &greatest);
  return (Fork){ sand_dice_weigh (dice), least, greatest - least + 1, -1 };
}

static Fork
weigh_draw (const int *left, int n_left)
{
  Fork fork = new_fork (0, n_left);
  double total = 0;

  for (int i = 0; i < n_left; i++)
    total += left[i];
  for (int i = 0; i < n_left; i++)
    fork.weights[i] = left[i] / total;

  return fork;
}

static gboolean
take_next (Fork *fork)
{
  do
    fork->taken++;
  while (fork->taken < fork->n_results && fork->weights[fork->taken] <= 0);

  return fork->taken < fork->n_results;
}

static gboolean
is_sampling (SandOracle *self, int n_results)
{
  self->overflowed |= self->depth >= MOST_DEPTH || n_results > MOST_RESULTS;
  if ((self->sampling || self->overflowed) && self->random == NULL)
    self->random = g_rand_new_with_seed (1);

  return self->sampling || self->overflowed;
}

static int
pick (gpointer random, int n_faces)
{
  return g_rand_int_range (random, 0, n_faces);
}

static int
sample_dice (SandOracle *self, const SandDice *dice)
{
  guint16 faces[SAND_MAX_DICE];

  self->work += dice->count;
  sand_dice_throw (dice, pick, self->random, faces);
  return sand_dice_read_faces (dice, faces);
}

static int
sample_draw (SandOracle *self, const int *left, int n_left)
{
  int total = 0, index = 0;

  for (int i = 0; i < n_left; i++)
    total += left[i];
  for (int place = g_rand_int_range (self->random, 0, total); place >= left[index]; index++)
    place -= left[index];

  return index;
}

static gboolean
is_new_ground (SandOracle *self)
{
  return self->depth == self->forks->len;
}

static void
open_fork (SandOracle *self, Fork fork)
{
  self->work += fork.n_results * (1 + fork.n_results / 64);
  take_next (&fork);
  g_array_append_val (self->forks, fork);
}

static int
follow_fork (SandOracle *self)
{
  const Fork *fork = &g_array_index (self->forks, Fork, self->depth++);

  return fork->least + fork->taken;
}

static int
count_totals (const SandDice *dice)
{
  int least, greatest;

  if (dice->type != SAND_DICE_SUM)
    return 0;
  if (sand_dice_is_plain (dice))
    return dice->count * (sand_dice_count_faces (dice) - 1);

  sand_dice_get_limits (dice, &least, &greatest);
  /* Each total is much more work when many dice are kept. */
  return (greatest - least) * CLAMP (ABS (dice->keep), 1, 8);
}

int
sand_oracle_roll (SandOracle *self, const SandDice *dice, gboolean pass_only, const int *left, int n_left)
{
  if (is_sampling (self, count_totals (dice)))
    return left != NULL ? sample_draw (self, left, n_left) : sample_dice (self, dice);

  if (is_new_ground (self))
    open_fork (self, left != NULL                ? weigh_draw (left, n_left)
                     : sand_dice_is_plain (dice) ? weigh_dice (dice, pass_only)
                                                 : weigh_unusual_dice (dice));

  return follow_fork (self);
}

static SandDice
get_dice (const SandPool *pool)
{
  return (SandDice){ SAND_DICE_POOL, pool->count, 6, pool->need, .bonus = 0 };
}

static Fork
weigh_contest (const SandPool *pools, guint n_pools)
{
  Fork fork = new_certainty (0);

  for (guint i = 0; i < n_pools; i++)
    {
      SandDice dice = get_dice (&pools[i]);
      double chance = sand_dice_get_chance (&dice);

      if (pools[i].hits < 0 && pools[i].against)
        convolve (&fork, dice.count, -1, (double[]){ chance, 1 - chance }, 2);
      else if (pools[i].hits < 0)
        convolve (&fork, dice.count, 0, (double[]){ 1 - chance, chance }, 2);
    }

  return fork;
}

void
sand_oracle_contest (SandOracle *self, SandPool *pools, guint n_pools)
{
  gboolean sampling = is_sampling (self, 0);
  int margin;

  if (!sampling && is_new_ground (self))
    open_fork (self, weigh_contest (pools, n_pools));
  margin = sampling ? 0 : follow_fork (self);

  for (guint i = 0; i < n_pools; i++)
    {
      SandDice dice = get_dice (&pools[i]);
      int sign = pools[i].against ? -1 : 1;

      if (pools[i].hits >= 0)
        continue;

      pools[i].hits = sampling ? sample_dice (self, &dice) : CLAMP (sign * margin, 0, dice.count);
      margin -= sign * pools[i].hits;
    }
}

int
sand_oracle_pick_face (gpointer data, int n_faces)
{
  SandOracle *self = data;

  self->work++;
  if (is_sampling (self, n_faces))
    return pick (self->random, n_faces);

  if (is_new_ground (self))
    {
      Fork fork = new_fork (0, n_faces);

      for (int i = 0; i < n_faces; i++)
        fork.weights[i] = 1.0 / n_faces;
      open_fork (self, fork);
    }

  return follow_fork (self);
}

void
sand_oracle_init (SandOracle *self)
{
  *self = (SandOracle){ .forks = g_array_new (FALSE, FALSE, sizeof (Fork)),
                        .tallies = g_array_new (FALSE, FALSE, sizeof (SandTally)) };
  g_array_set_clear_func (self->forks, clear_fork);
}

void
sand_oracle_clear (SandOracle *self)
{
  g_array_unref (self->forks);
  g_array_unref (self->tallies);
  g_clear_pointer (&self->random, g_rand_free);
}

void
sand_oracle_start_over (SandOracle *self, gboolean sampling)
{
  g_array_set_size (self->tallies, 0);
  g_array_set_size (self->forks, 0);
  self->depth = 0;
  self->work = 0;
  self->sampling = sampling;
  self->overflowed = FALSE;
}

double
sand_oracle_weigh_path (SandOracle *self)
{
  double weight = 1;

  for (guint i = 0; i < self->forks->len; i++)
    {
      const Fork *fork = &g_array_index (self->forks, Fork, i);

      weight *= fork->weights[fork->taken];
    }

  return weight;
}

gboolean
sand_oracle_turn_to_next_path (SandOracle *self)
{
  self->depth = 0;
  while (self->forks->len > 0 && !take_next (&g_array_index (self->forks, Fork, self->forks->len - 1)))
    g_array_set_size (self->forks, self->forks->len - 1);

  return self->forks->len > 0;
}

gboolean
sand_oracle_spend (SandOracle *self, guint work)
{
  self->work += work;
  self->overflowed |= self->work > self->most_work;

  return !self->overflowed;
}

void
sand_oracle_tally (SandOracle *self, const char *name, int number, double weight)
{
  g_array_append_val (self->tallies, ((SandTally){ name, number, 0, weight }));
}
