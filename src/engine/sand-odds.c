/* Odds, by walking every result of every roll with its weight.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-engine-private.h"

#include <math.h>

#define MOST_PATHS 20000
#define MOST_SAMPLES 10000
#define LEAST_SAMPLES 40
#define N_PROBES 32

/* For a rule that merges its paths, in units of about 20 ns: enough for a thousand dice through three rolls,
 * and what fits in a frame. */
#define PATIENT_WORK 12000000
#define PROMPT_WORK 200000
#define WORK_OF_A_RUN 100

typedef struct
{
  SandRequest *request;
  SandStep *step;
  SandOracle oracle;
  const SandArgument *question;
  char *error;
  int n_samples;
} Search;

/* Runs the rule down the oracle's path, and gives whether it stated an outcome. */
static gboolean
try_path (Search *search)
{
  SandOracle *oracle = &search->oracle;
  SandResolution r;

  oracle->depth = 0;
  sand_resolution_init (&r, search->request->game, search->request, search->step, SAND_RUN_TRIAL, FALSE);
  r.oracle = oracle;
  sand_resolution_run (&r);
  sand_step_roll_back (search->step, 0);

  if (search->question == NULL)
    search->question = r.question;
  if (oracle->merging && search->error == NULL)
    search->error = g_steal_pointer (&r.error);
  if (oracle->sampling || !oracle->merging)
    sand_oracle_tally (oracle, r.has_outcome ? r.outcome : "none", r.outcome_number,
                       sand_oracle_weigh_path (oracle));
  sand_resolution_clear (&r);
  return r.has_outcome;
}

/* Many actions have no outcome, and a few tries at random tell that sooner than a walk would. */
static gboolean
states_outcome (Search *search)
{
  gboolean stated = try_path (search);

  sand_oracle_start_over (&search->oracle, TRUE);
  for (int i = 0; !stated && i < N_PROBES; i++)
    stated = try_path (search);

  return stated;
}

static gboolean
walk (Search *search)
{
  SandOracle *oracle = &search->oracle;

  sand_oracle_start_over (oracle, FALSE);
  for (int n_paths = 0; n_paths < MOST_PATHS; n_paths++)
    {
      try_path (search);
      if (oracle->overflowed)
        break;
      if (!sand_oracle_turn_to_next_path (oracle))
        return TRUE;
    }

  return FALSE;
}

static void
sample (Search *search)
{
  SandOracle *oracle = &search->oracle;

  sand_oracle_start_over (oracle, TRUE);
  while (
    search->n_samples < MOST_SAMPLES
    && (search->n_samples < LEAST_SAMPLES || !oracle->merging || sand_oracle_spend (oracle, WORK_OF_A_RUN)))
    {
      try_path (search);
      search->n_samples++;
    }
}

static int
compare_tallies (gconstpointer first, gconstpointer second)
{
  const SandTally *a = first, *b = second;

  if (a->rank != b->rank)
    return a->rank - b->rank;

  return a->number != b->number ? (a->number > b->number) - (a->number < b->number)
                                : g_strcmp0 (a->name, b->name);
}

static void
clear_chance (gpointer chance)
{
  g_free (((SandChance *) chance)->outcome);
}

static GArray *
add_up (GArray *tallies, const SandChoice *outcomes, double whole)
{
  GArray *chances = g_array_new (FALSE, FALSE, sizeof (SandChance));
  SandTally *all = (SandTally *) tallies->data;
  double weight = 0;

  g_array_set_clear_func (chances, clear_chance);
  for (guint i = 0; i < tallies->len; i++)
    if (all[i].name != NULL)
      all[i].rank = outcomes != NULL ? sand_choices_find (outcomes, all[i].name) : -1;
  g_array_sort (tallies, compare_tallies);

  for (guint i = 0; i < tallies->len; i++)
    {
      SandChance chance;

      weight += all[i].weight;
      if (i + 1 < tallies->len && compare_tallies (&all[i], &all[i + 1]) == 0)
        continue;

      chance.outcome = all[i].name != NULL ? g_strdup (all[i].name) : g_strdup_printf ("%d", all[i].number);
      chance.probability = MIN (weight / whole, 1);
      g_array_append_val (chances, chance);
      weight = 0;
    }

  return chances;
}

static char *
describe_answers (SandRequest *request, GPtrArray *questions)
{
  GString *note = g_string_new (NULL);

  for (guint i = 0; i < questions->len; i++)
    {
      const SandProperty *question = &((const SandArgument *) questions->pdata[i])->property;
      int answer = sand_value_get_choice (sand_request_get (request, sand_key_named (question->name)));
      g_autofree char *sentence = sand_format (
        answer >= 0
          ? N_ ("These odds take the answer given for “{question}”: {answer}.")
          : N_ ("No answer is given for “{question}”, so these odds take the first choice: {answer}."),
        question->name, &question->choices[MAX (answer, 0)]);

      g_string_append_printf (note, "%s%s", i > 0 ? " " : "", sentence);
    }

  return g_string_free (note, note->len == 0);
}

static SandOdds *
find_odds (Search *search)
{
  SandOdds *self = g_new0 (SandOdds, 1);

  self->exact = walk (search);
  if (!self->exact)
    sample (search);
  self->margin = self->exact ? 0 : 1.96 * sqrt (0.25 / search->n_samples);
  self->chances =
    add_up (search->oracle.tallies, search->request->action->outcomes, MAX (search->n_samples, 1));
  self->note = describe_answers (search->request, search->oracle.answers);

  return self;
}

static gboolean
judge (Search *search, gboolean has_odds, gboolean read_secret, GError **error)
{
  if (read_secret)
    g_set_error_literal (error, SAND_ERROR, SAND_ERROR_FORBIDDEN,
                         _ ("The odds depend on a secret, so only the umpire has them."));
  else if (search->question != NULL)
    g_set_error (error, SAND_ERROR, SAND_ERROR_INVALID, _ ("The odds depend on “%s”, so give that too."),
                 search->question->property.name);
  else if (search->error != NULL)
    g_set_error_literal (error, SAND_ERROR, SAND_ERROR_INVALID, search->error);
  else if (!has_odds)
    g_set_error (error, SAND_ERROR, SAND_ERROR_INVALID, _ ("“%s” has no outcome to give the odds of."),
                 search->request->action->name);
  else
    return TRUE;

  return FALSE;
}

static SandOdds *
seek (SandRequest *request, guint64 most_work, GError **error)
{
  g_autoptr (SandVerdict) verdict = sand_request_preview (request);
  g_autoptr (SandStep) step = sand_step_new (NULL);
  g_autoptr (GPtrArray) answers = g_ptr_array_new ();
  Search search = { request, .step = step };
  gboolean whole_army =
    request->action->flags & SAND_ACTION_SHEET
    && !(sand_action_takes_piece (request->action) && sand_request_get (request, ARG_PIECE) != NULL);
  guint n_withheld_reads = sand_game_count_withheld_reads (request->game);
  SandOdds *self = NULL;

  if (!(verdict->type == SAND_VERDICT_QUESTION && verdict->question_for != NULL)
      && !sand_verdict_propagate (verdict, error))
    return NULL;

  /* The arguments are supplied afresh, since that may read a secret too. */
  sand_request_settle (request);
  sand_oracle_init (&search.oracle);
  search.oracle.most_work = most_work;
  search.oracle.answers = answers;
  if (!whole_army && (verdict->step->outcome != NULL || states_outcome (&search))
      && !(request->action->flags & SAND_ACTION_REPEATS))
    self = find_odds (&search);
  sand_oracle_clear (&search.oracle);

  if (!judge (&search, self != NULL, sand_game_count_withheld_reads (request->game) != n_withheld_reads,
              error))
    g_clear_pointer (&self, sand_odds_free);
  g_free (search.error);
  return self;
}

SandOdds *
sand_odds_new (SandRequest *request, GError **error)
{
  g_return_val_if_fail (request != NULL, NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  return seek (request, PATIENT_WORK, error);
}

SandOdds *
sand_odds_new_promptly (SandRequest *request, GError **error)
{
  g_return_val_if_fail (request != NULL, NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  return seek (request, PROMPT_WORK, error);
}

void
sand_odds_free (SandOdds *self)
{
  g_return_if_fail (self != NULL);

  g_array_unref (self->chances);
  g_free (self->note);
  g_free (self);
}
