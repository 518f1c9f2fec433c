/* Odds, by walking every result of every roll with its weight.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-engine-private.h"

#include <math.h>

#define MOST_PATHS 20000
#define MOST_DEPTH 64
#define MOST_RESULTS 4096
#define N_SAMPLES 10000
#define N_PROBES 32

/* One roll on the path being walked: the chance of each result from @least up, and the one now taken. */
typedef struct
{
  double *weights;
  int least, n_results, taken;
} Fork;

struct _SandOracle
{
  GArray *forks;
  guint depth;
  gboolean overflowed; /* too deep or too wide to walk */
  gboolean sampling;
  GRand *random;
};

typedef struct
{
  SandRequest *request;
  SandStep *step;
  SandOracle oracle;
  GArray *tallies;
  const SandArgument *question;
} Search;

typedef struct
{
  const char *name;
  int number;
  int rank; /* its place among the action's outcomes */
  double weight;
} Tally;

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

static void
add_tally (Search *search, const SandResolution *r, double weight)
{
  const SandChoice *outcomes = search->request->action->outcomes;
  Tally tally = { r->has_outcome ? r->outcome : "none", r->outcome_number, 0, weight };

  for (guint i = search->tallies->len; i-- > 0;)
    {
      Tally *known = &g_array_index (search->tallies, Tally, i);

      if (known->number == tally.number && g_strcmp0 (known->name, tally.name) == 0)
        {
          known->weight += weight;
          return;
        }
    }

  if (tally.name != NULL)
    tally.rank = outcomes != NULL ? sand_choices_find (outcomes, tally.name) : -1;
  g_array_append_val (search->tallies, tally);
}

/* Runs the rule down the oracle's path, and gives whether it stated an outcome. */
static gboolean
try_path (Search *search)
{
  SandOracle *oracle = &search->oracle;
  double weight = 1;
  SandResolution r;

  oracle->depth = 0;
  sand_resolution_init (&r, search->request->game, search->request, search->step, SAND_RUN_TRIAL, FALSE);
  r.oracle = oracle;
  sand_resolution_run (&r);
  sand_step_roll_back (search->step, 0);

  for (guint i = 0; i < oracle->forks->len; i++)
    {
      const Fork *fork = &g_array_index (oracle->forks, Fork, i);

      weight *= fork->weights[fork->taken];
    }

  if (search->question == NULL)
    search->question = r.question;
  add_tally (search, &r, oracle->sampling ? 1.0 / N_SAMPLES : weight);
  sand_resolution_clear (&r);
  return r.has_outcome;
}

static gboolean
turn_to_next_path (GArray *forks)
{
  while (forks->len > 0 && !take_next (&g_array_index (forks, Fork, forks->len - 1)))
    g_array_set_size (forks, forks->len - 1);

  return forks->len > 0;
}

static void
start_over (Search *search, gboolean sampling)
{
  g_array_set_size (search->tallies, 0);
  g_array_set_size (search->oracle.forks, 0);
  search->oracle.sampling = sampling;
  search->oracle.overflowed = FALSE;
}

/* Many actions have no outcome, and a few tries at random tell that sooner than a walk would. */
static gboolean
states_outcome (Search *search)
{
  gboolean stated = try_path (search);

  start_over (search, TRUE);
  for (int i = 0; !stated && i < N_PROBES; i++)
    stated = try_path (search);

  return stated;
}

static gboolean
walk (Search *search)
{
  start_over (search, FALSE);
  for (int n_paths = 0; n_paths < MOST_PATHS; n_paths++)
    {
      try_path (search);
      if (search->oracle.overflowed)
        break;
      if (!turn_to_next_path (search->oracle.forks))
        return TRUE;
    }

  start_over (search, TRUE);
  for (int i = 0; i < N_SAMPLES; i++)
    try_path (search);

  return FALSE;
}

static int
compare_tallies (gconstpointer first, gconstpointer second)
{
  const Tally *a = first, *b = second;

  return a->rank != b->rank ? a->rank - b->rank : (a->number > b->number) - (a->number < b->number);
}

static void
clear_chance (gpointer chance)
{
  g_free (((SandChance *) chance)->outcome);
}

static SandOdds *
find_odds (Search *search)
{
  SandOdds *self = g_new0 (SandOdds, 1);

  self->exact = walk (search);
  self->margin = self->exact ? 0 : 1.96 * sqrt (0.25 / N_SAMPLES);
  self->chances = g_array_new (FALSE, FALSE, sizeof (SandChance));
  g_array_set_clear_func (self->chances, clear_chance);

  g_array_sort (search->tallies, compare_tallies);
  for (guint i = 0; i < search->tallies->len; i++)
    {
      const Tally *tally = &g_array_index (search->tallies, Tally, i);
      SandChance chance = { tally->name != NULL ? g_strdup (tally->name)
                                                : g_strdup_printf ("%d", tally->number),
                            MIN (tally->weight, 1) };

      g_array_append_val (self->chances, chance);
    }

  return self;
}

SandOdds *
sand_odds_new (SandRequest *request, GError **error)
{
  g_return_val_if_fail (request != NULL, NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  g_autoptr (SandVerdict) verdict = sand_request_preview (request);
  g_autoptr (SandStep) step = sand_step_new (NULL);
  g_autoptr (GArray) forks = g_array_new (FALSE, FALSE, sizeof (Fork));
  g_autoptr (GArray) tallies = g_array_new (FALSE, FALSE, sizeof (Tally));
  Search search = { request, step, { .forks = forks }, tallies, NULL };
  gboolean whole_army =
    request->action->flags & SAND_ACTION_SHEET
    && !(sand_action_takes_piece (request->action) && sand_request_get (request, ARG_PIECE) != NULL);
  guint n_withheld_reads = sand_game_count_withheld_reads (request->game);
  SandOdds *self = NULL;

  if (!sand_verdict_propagate (verdict, error))
    return NULL;

  /* The arguments are supplied afresh, since that may read a secret too. */
  sand_request_settle (request);
  g_array_set_clear_func (forks, clear_fork);
  if (!whole_army && (verdict->step->outcome != NULL || states_outcome (&search))
      && !(request->action->flags & SAND_ACTION_REPEATS))
    self = find_odds (&search);
  g_clear_pointer (&search.oracle.random, g_rand_free);

  if (sand_game_count_withheld_reads (request->game) != n_withheld_reads)
    {
      g_set_error_literal (error, SAND_ERROR, SAND_ERROR_FORBIDDEN,
                           _ ("The odds depend on a secret, so only the umpire has them."));
      g_clear_pointer (&self, sand_odds_free);
    }
  else if (search.question != NULL)
    {
      g_set_error (error, SAND_ERROR, SAND_ERROR_INVALID, _ ("The odds depend on “%s”, so give that too."),
                   search.question->property.name);
      g_clear_pointer (&self, sand_odds_free);
    }
  else if (self == NULL)
    g_set_error (error, SAND_ERROR, SAND_ERROR_INVALID, _ ("“%s” has no outcome to give the odds of."),
                 request->action->name);

  return self;
}

void
sand_odds_free (SandOdds *self)
{
  g_return_if_fail (self != NULL);

  g_array_unref (self->chances);
  g_free (self);
}
